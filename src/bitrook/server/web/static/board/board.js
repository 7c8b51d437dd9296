// Draw a placement, with marks on its squares and perhaps an arrow.

import { byId, element } from "../dom.js";
import { PIECE_NAMES, SQUARES, colorOf, endsOf, fileOf, rankOf } from "./position.js";

const SLIDE_MILLISECONDS = 160;
const KINGS_PAWN = 52; // the place where the keyboard starts
const SPOKEN_MARKS = { selected: "selected", target: "possible move", premove: "premove", check: "in check" };

const distance = (one, other) => Math.hypot(fileOf(one) - fileOf(other), rankOf(one) - rankOf(other));

export class Board {
  constructor() {
    this.container = byId("board");
    this.squares = new Map();
    this.placement = new Map();
  }

  orient(bottomColor) {
    if (bottomColor === this.bottomColor) return;
    this.bottomColor = bottomColor;
    this.order = bottomColor === "white" ? SQUARES : [...SQUARES].reverse();
    const focused = document.activeElement.dataset.square;
    const cells = this.order.map((name, place) => {
      const square = element("button", (fileOf(name) + rankOf(name)) % 2 ? "square" : "square dark");
      square.dataset.square = name;
      square.tabIndex = (focused ? name === focused : place === KINGS_PAWN) ? 0 : -1;
      if (place % 8 === 0) square.append(element("span", "rank", name[1]));
      if (place >= 56) square.append(element("span", "file", name[0]));
      square.append(element("span", "piece"));
      this.squares.set(name, square);
      return square;
    });
    this.container.replaceChildren(...cells);
    this.squares.get(focused)?.focus();
  }

  // `marks` gives the squares of each class.
  show(placement, marks) {
    for (const [name, square] of this.squares) {
      const letter = placement.get(name);
      const said = [name, letter ? `${colorOf(letter)} ${PIECE_NAMES[letter.toLowerCase()]}` : "empty"];
      for (const [mark, names] of Object.entries(marks)) {
        if (square.classList.toggle(mark, names.includes(name)) && SPOKEN_MARKS[mark]) said.push(SPOKEN_MARKS[mark]);
      }
      this.pieceOn(name).dataset.piece = letter ?? "";
      square.classList.toggle("occupied", Boolean(letter));
      square.setAttribute("aria-label", said.join(", "));
    }
    this.slideTo(placement);
  }

  // Each piece that has appeared comes from the nearest square that its like has left.
  slideTo(placement) {
    const before = this.placement;
    this.placement = placement;
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    for (const [to, letter] of placement) {
      if (before.get(to) === letter || to === this.droppedOn) continue;
      const left = [...before.keys()].filter((name) => before.get(name) === letter && placement.get(name) !== letter);
      const [from] = left.sort((one, other) => distance(one, to) - distance(other, to));
      if (!from) continue;
      const [start, end] = [this.cellOf(from), this.cellOf(to)];
      const translate = [`${(start.column - end.column) * 100}% ${(start.row - end.row) * 100}%`, "0 0"];
      this.pieceOn(to).animate({ translate, zIndex: [2, 2] }, { duration: SLIDE_MILLISECONDS, easing: "ease-out" });
    }
  }

  showArrow(move) {
    byId("arrow").classList.toggle("shown", Boolean(move));
    if (!move) return;
    const [start, end] = endsOf(move).map((name) => this.cellOf(name));
    const [across, down] = [end.column - start.column, end.row - start.row];
    const tip = Math.hypot(across, down);
    const turn = (Math.atan2(down, across) * 180) / Math.PI;
    const outline = byId("arrow").firstElementChild;
    outline.setAttribute("d", `M.2 -.09H${tip - 0.42}V-.26L${tip} 0L${tip - 0.42} .26V.09H.2Z`);
    outline.setAttribute("transform", `translate(${start.column + 0.5} ${start.row + 0.5}) rotate(${turn})`);
  }

  pieceOn(name) {
    return this.squares.get(name).lastChild;
  }

  cellOf(name) {
    const place = this.order.indexOf(name);
    return { column: place % 8, row: Math.floor(place / 8) };
  }

  nameAt(column, row) {
    return [column, row].every((index) => index >= 0 && index < 8) ? this.order[row * 8 + column] : undefined;
  }

  get squareSize() {
    return this.container.getBoundingClientRect().width / 8;
  }

  squareAt(x, y) {
    const { left, top } = this.container.getBoundingClientRect();
    return this.nameAt(Math.floor((x - left) / this.squareSize), Math.floor((y - top) / this.squareSize));
  }

  // Hold a piece at a point of the screen, or with none, put it back.
  carry(name, point) {
    const box = this.squares.get(name).getBoundingClientRect();
    const under = point && this.squareAt(point.x, point.y);
    const piece = this.pieceOn(name);
    piece.classList.toggle("carried", Boolean(point));
    piece.style.translate = point ? `${point.x - box.x - box.width / 2}px ${point.y - box.y - box.height / 2}px` : "";
    for (const [each, square] of this.squares) square.classList.toggle("under", each === under);
  }
}
