// White's winning chances through a game. Pointing at it goes to that move.

import { byId, element, setText, shape } from "../dom.js";

export class Graph {
  constructor({ positions, moves }, goTo) {
    this.positions = positions;
    this.frame = byId("review-graph");
    const plies = positions.length - 1;
    const heights = positions.map((position) => 100 - position.white_chances);
    const picture = shape("svg", { viewBox: `0 0 ${plies} 100`, preserveAspectRatio: "none" });
    const curve = heights.map((height, ply) => `L${ply} ${height}`).join("");
    picture.append(shape("path", { class: "white-share", d: `M0 100${curve}V100Z` }));
    picture.append(shape("path", { class: "level", d: `M0 50H${plies}` }));
    const dots = moves.filter((move) => move.judgement).map(({ ply, judgement }) => {
      const dot = element("span", `dot ${judgement}`);
      Object.assign(dot.style, { left: `${(100 * ply) / plies}%`, top: `${heights[ply]}%` });
      return dot;
    });
    this.cursor = element("span", "cursor");
    this.score = element("span", "score");
    this.frame.replaceChildren(picture, this.cursor, ...dots, this.score);
    this.frame.setAttribute("aria-valuemax", plies);

    const seek = ({ clientX }) => {
      const { left, width } = this.frame.getBoundingClientRect();
      goTo(Math.round(((clientX - left) / width) * plies));
    };
    this.frame.addEventListener("click", seek);
    this.frame.addEventListener("pointermove", (event) => {
      const isSideways = Math.abs(event.movementX) > Math.abs(event.movementY); // and so not a scroll
      if (event.buttons && isSideways) seek(event);
    });
  }

  point(ply) {
    const { score, white_chances: chances } = this.positions[ply];
    this.cursor.style.left = `${(100 * ply) / (this.positions.length - 1)}%`;
    setText(this.score, score === "#" ? "Mate" : score);
    this.frame.setAttribute("aria-valuenow", ply);
    this.frame.setAttribute("aria-valuetext", `White's chances are ${Math.round(chances)}%`);
  }
}
