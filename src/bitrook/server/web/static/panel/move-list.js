// The moves, and the buttons that step through them.

import { byId, element, onPress, setText, showControl } from "../dom.js";
import { capitalised, spoken } from "../wording.js";

const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export class MoveList {
  constructor(history, review, goTo) {
    Object.assign(this, { history, review, list: byId("moves"), buttons: [] });
    this.list.addEventListener("click", ({ target }) => target.matches(".move") && goTo(Number(target.value)));
    onPress("first", () => goTo(0));
    onPress("previous", () => goTo(history.ply - 1));
    onPress("next", () => goTo(history.ply + 1));
    onPress("last", () => goTo(Infinity));
    new ResizeObserver(() => this.reveal()).observe(this.list);
  }

  button(san, ply) {
    const judgement = this.review.judgementOf(ply);
    const button = element("button", `move ${judgement ?? ""}`, san + (MARKS[judgement] ?? ""));
    const name = `${capitalised(this.history.moverOf(ply))}: ${spoken(san)}`;
    button.value = ply;
    button.setAttribute("aria-label", judgement ? `${name}, ${judgement}` : name);
    return button;
  }

  rebuild({ san, start_fen: startFen }) {
    const [, firstTurn, , , , firstNumber] = startFen.split(" ");
    this.buttons = san.map((word, index) => this.button(word, index + 1));
    const cells = firstTurn === "b" && san.length ? [element("span", "gap", "…"), ...this.buttons] : this.buttons;
    const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, index) => {
      const row = element("li");
      row.append(element("span", "number", `${Number(firstNumber) + index}.`));
      row.append(...cells.slice(2 * index, 2 * index + 2));
      return row;
    });
    this.list.replaceChildren(...rows);
  }

  get current() {
    return this.buttons[this.history.ply - 1];
  }

  // Not scrollIntoView, which would scroll the page as well.
  reveal() {
    const { list, current } = this;
    const centred = (start, size, room) => start + size / 2 - room / 2;
    list.scrollTop = current ? centred(current.offsetTop, current.offsetHeight, list.clientHeight) : 0;
    list.scrollLeft = current ? centred(current.offsetLeft, current.offsetWidth, list.clientWidth) : 0;
  }

  draw() {
    const { game, ply, isAtEnd } = this.history;
    byId("last").classList.toggle("primary", !isAtEnd && !game.outcome);
    const contents = `${game.san} ${Boolean(this.review.result)}`;
    if (contents === this.contents && ply === this.ply) return;
    const hasFocus = this.list.contains(document.activeElement);
    if (contents !== this.contents) this.rebuild(game);
    Object.assign(this, { contents, ply });
    const tabStop = this.current ?? this.buttons[0];
    for (const button of this.buttons) {
      button.tabIndex = button === tabStop ? 0 : -1;
      button.setAttribute("aria-current", button === this.current);
    }
    if (hasFocus) tabStop?.focus({ preventScroll: true });
    this.reveal();
    for (const id of ["first", "previous"]) showControl(id, true, ply > 0);
    for (const id of ["next", "last"]) showControl(id, true, !isAtEnd);
    setText(byId("spoken-move"), this.current?.getAttribute("aria-label") ?? "The starting position");
  }
}
