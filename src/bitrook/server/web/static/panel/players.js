// The names and clocks above and below the board.

import { materialLead, otherSide } from "../board/position.js";
import { byId, setText } from "../dom.js";
import { clockFace } from "../durations.js";
import { capitalised, dotted, nameOf } from "../wording.js";

const LOW_SECONDS = 20;

function showClock(face, clocks, color) {
  face.hidden = !clocks.clocks;
  if (face.hidden) return;
  const seconds = clocks.secondsLeft(color);
  setText(face, clockFace(seconds));
  face.classList.toggle("running", clocks.running === color);
  face.classList.toggle("low", seconds < Math.min(LOW_SECONDS, clocks.clocks.initial / 3));
}

export function showPlayers({ game, color: ownColor }, clocks, placement, bottomColor) {
  const bars = { [bottomColor]: byId("bottom-player"), [otherSide(bottomColor)]: byId("top-player") };
  for (const [color, bar] of Object.entries(bars)) {
    const [icon, face] = [bar.querySelector("img"), bar.querySelector(".clock")];
    if (icon.alt !== color) {
      Object.assign(icon, { alt: color, src: `static/${color}-king.svg` });
      face.setAttribute("aria-label", `${capitalised(color)}'s clock`);
    }
    const lead = materialLead(placement, color);
    bar.classList.toggle("empty", !game[color]);
    bar.classList.toggle("to-move", game.status === "playing" && game.turn === color);
    setText(bar.querySelector(".name"), nameOf(game, color));
    setText(bar.querySelector(".tag"), dotted(color === ownColor && "you", lead > 0 && `+${lead}`));
    showClock(face, clocks, color);
  }
}
