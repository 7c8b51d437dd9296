// Moves typed in SAN or UCI. The server reads them, and a refused one comes back to be mended.
// On the opponent's turn they are premoves.

import { byId, onSubmit } from "../dom.js";

export class TypedMoves {
  constructor(table, mover, history, goTo) {
    Object.assign(this, { table, mover, history, goTo, input: byId("typed-move") });
    onSubmit("typed", () => this.play());
    this.input.addEventListener("input", () => table.remark?.isRefusal && table.unsay());
  }

  async play() {
    const { table, mover, input } = this;
    const text = input.value.trim();
    if (!text) return;
    if (!this.history.isAtEnd) {
      this.goTo(Infinity);
      return table.say({ text: "You were looking at an earlier position. Send the move again to play it here." });
    }
    input.value = "";
    const isTaken = mover.hasTurn ? await mover.play(text) : mover.premoveTyped(text);
    if (isTaken || input.value) return;
    input.value = text;
    if (document.activeElement === input) input.select();
    byId("notice").scrollIntoView({ block: "nearest" });
  }

  draw() {
    byId("typed").hidden = !this.table.isPlaying;
  }
}
