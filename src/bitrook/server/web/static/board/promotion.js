// Ask what a pawn is to become, with the choices stacked on its file.

import { byId, element, isByKeyboard } from "../dom.js";
import { capitalised } from "../wording.js";
import { PIECE_NAMES, letterOf } from "./position.js";

const KINDS = [..."qnrb"];
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class Promotion {
  constructor(board) {
    this.board = board;
    this.picker = byId("promotion");
    this.picker.addEventListener("pointerdown", () => (this.wasPressed = true));
    this.picker.addEventListener("click", (event) => this.choose(event));
    this.picker.addEventListener("keydown", (event) => this.moveFocus(event));
  }

  ask(square, color, onChoice) {
    const { column, row } = this.board.cellOf(square);
    const buttons = KINDS.map((kind, index) => {
      const button = Object.assign(element("button"), { value: kind });
      button.appendChild(element("span", "piece")).dataset.piece = letterOf(kind, color);
      button.setAttribute("aria-label", capitalised(PIECE_NAMES[kind]));
      button.style.gridArea = `${Math.abs(row - index) + 1} / ${column + 1}`;
      return button;
    });
    Object.assign(this, { onChoice, wasPressed: false, opener: document.activeElement });
    this.picker.replaceChildren(...buttons);
    this.picker.hidden = false;
    buttons[0].focus({ preventScroll: true });
  }

  choose(event) {
    // The tap that opens the picker ends with a click on it.
    if (!this.wasPressed && !isByKeyboard(event)) return;
    this.close();
    if (event.target.value) this.onChoice(event.target.value);
  }

  moveFocus(event) {
    const step = event.key === "Tab" ? (event.shiftKey ? -1 : 1) : STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...this.picker.children];
    buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  }

  close() {
    if (this.picker.hidden) return;
    this.picker.hidden = true;
    this.opener.focus({ preventScroll: true });
  }
}
