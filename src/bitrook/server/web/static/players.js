// The names and clocks above and below the board. Only the server can call a flag.

import { byId, setText } from "./dom.js";
import { clockFace, nameOf, otherSide } from "./wording.js";

const LOW_SECONDS = 20;
const TICK_MILLISECONDS = 100;

export class Players {
  constructor() {
    this.bars = {};
    setInterval(() => this.tick(), TICK_MILLISECONDS);
  }

  show(game, bottomColor, ownColor) {
    this.bars = { [bottomColor]: byId("bottom-player"), [otherSide(bottomColor)]: byId("top-player") };
    for (const [color, bar] of Object.entries(this.bars)) {
      const icon = bar.querySelector("img");
      if (icon.alt !== color) Object.assign(icon, { alt: color, src: `static/${color}-king.svg` });
      bar.classList.toggle("empty", !game[color]);
      setText(bar.querySelector(".name"), nameOf(game, color));
      setText(bar.querySelector(".tag"), color === ownColor ? "you" : "");
    }
    this.tick();
  }

  setClocks(clocks) {
    this.clocks = clocks;
    this.setAt = performance.now();
  }

  secondsLeft(color) {
    const used = this.clocks.running === color ? (performance.now() - this.setAt) / 1000 : 0;
    return Math.max(this.clocks[color] - used, 0);
  }

  // With no connection there is no knowing whether time is passing.
  stopClocks() {
    if (!this.clocks) return;
    this.setClocks({ ...this.clocks, white: this.secondsLeft("white"), black: this.secondsLeft("black"), running: null });
  }

  tick() {
    if (!this.clocks) return;
    for (const [color, bar] of Object.entries(this.bars)) {
      const face = bar.querySelector(".clock");
      const seconds = this.secondsLeft(color);
      setText(face, clockFace(seconds));
      face.classList.toggle("running", this.clocks.running === color);
      face.classList.toggle("low", seconds < Math.min(LOW_SECONDS, this.clocks.initial / 3));
    }
  }
}
