// Turn drags and taps into moves. The server's list of legal moves decides what is marked, and a
// move that is not on it is sent all the same, so that the server can say what is wrong with it.

import { PIECE_NAMES, colorOf } from "./board.js";
import { byId, capitalised, element } from "./dom.js";

const DRAG_PIXELS = 5;

export class Gestures {
  constructor(board, onMove) {
    this.board = board;
    this.onMove = onMove;
    this.color = null;
    this.legalMoves = [];
    const surface = board.container;
    surface.addEventListener("pointerdown", (event) => this.press(event));
    surface.addEventListener("pointermove", (event) => this.drag(event));
    surface.addEventListener("pointerup", (event) => this.release(event));
    surface.addEventListener("pointercancel", () => this.drop());
    // Not on click: the tap that opens the picker ends with a click on it.
    byId("promotion").addEventListener("pointerdown", (event) => {
      this.hasPressedPicker = true;
      if (event.target === event.currentTarget) this.reset();
    });
    addEventListener("keydown", (event) => event.key === "Escape" && this.reset());
  }

  // `color` is null while no move may be made.
  allow(color, legalMoves) {
    if (color !== this.color || String(legalMoves) !== String(this.legalMoves)) this.reset();
    this.color = color;
    this.legalMoves = legalMoves;
    this.board.mark("movable", [...this.board.letters.keys()].filter((name) => this.isOwn(name)));
  }

  reset() {
    this.drop();
    this.select(null);
    byId("promotion").hidden = true;
  }

  isOwn(name) {
    const letter = this.board.letters.get(name);
    return Boolean(letter) && colorOf(letter) === this.color;
  }

  movesStarting(squares) {
    return this.legalMoves.filter((move) => move.startsWith(squares));
  }

  select(name) {
    this.selected = name;
    this.board.mark("selected", [name]);
    this.board.mark("target", name ? this.movesStarting(name).map((move) => move.slice(2, 4)) : []);
  }

  press(event) {
    const name = this.board.squareAt(event.clientX, event.clientY);
    if (!name || !event.isPrimary) return;
    if (event.button !== 0) return this.reset();
    const from = this.selected;
    if (from && (!this.isOwn(name) || this.movesStarting(from + name).length)) {
      this.propose(from, name);
    } else if (this.isOwn(name)) {
      this.held = { name, x: event.clientX, y: event.clientY, wasSelected: name === from };
      this.select(name);
      this.board.container.setPointerCapture(event.pointerId);
    }
  }

  drag({ clientX: x, clientY: y, isPrimary }) {
    const { held, board } = this;
    if (!held || !isPrimary) return;
    held.isDragged ||= Math.hypot(x - held.x, y - held.y) > DRAG_PIXELS;
    if (!held.isDragged) return;
    const home = board.centreOf(held.name);
    board.pieceOn(held.name).classList.add("moving");
    board.pieceOn(held.name).style.translate = `${x - home.x}px ${y - home.y}px`;
    board.mark("under", [board.squareAt(x, y)]);
  }

  release(event) {
    const { held } = this;
    if (!held || !event.isPrimary) return;
    this.drop();
    const name = this.board.squareAt(event.clientX, event.clientY);
    if (name && name !== held.name) this.propose(held.name, name);
    else if (!name || held.wasSelected) this.select(null);
  }

  drop() {
    if (!this.held) return;
    const piece = this.board.pieceOn(this.held.name);
    piece.classList.remove("moving");
    piece.style.translate = "";
    this.board.mark("under", []);
    this.held = null;
  }

  propose(from, to) {
    this.select(null);
    const choices = this.movesStarting(from + to);
    if (choices.length > 1) this.offerPromotions(choices);
    else this.onMove(from + to);
  }

  offerPromotions(moves) {
    const buttons = moves.map((move) => {
      const button = element("button");
      const piece = button.appendChild(element("div", "piece"));
      piece.dataset.piece = this.color === "white" ? move[4].toUpperCase() : move[4];
      button.setAttribute("aria-label", capitalised(PIECE_NAMES[move[4]]));
      button.addEventListener("click", (event) => {
        const isByKeyboard = event.detail === 0;
        if (!this.hasPressedPicker && !isByKeyboard) return;
        this.reset();
        this.onMove(move);
      });
      return button;
    });
    this.hasPressedPicker = false;
    byId("promotion").replaceChildren(...buttons);
    byId("promotion").hidden = false;
    buttons[0].focus({ preventScroll: true });
  }
}
