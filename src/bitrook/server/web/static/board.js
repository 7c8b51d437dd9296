// Draw a position. The board knows squares and letters, but no rule of chess.

import { element } from "./dom.js";

const FILES = "abcdefgh";
const SLIDE_MILLISECONDS = 140;
export const PIECE_NAMES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

export const colorOf = (letter) => (letter < "a" ? "white" : "black");

// The letter on each occupied square.
function placement(fen) {
  const rows = fen.split(" ")[0].replace(/\d/g, (gap) => " ".repeat(gap)).split("/");
  const entries = rows.flatMap((row, down) => [...row].map((letter, file) => [FILES[file] + (8 - down), letter]));
  return new Map(entries.filter(([, letter]) => letter !== " "));
}

export class Board {
  constructor(container) {
    this.container = container;
    this.squares = new Map();
    this.letters = new Map();
  }

  orient(bottomColor) {
    if (bottomColor === this.bottomColor) return;
    this.bottomColor = bottomColor;
    const cells = Array.from({ length: 64 }, (_, place) => {
      const index = bottomColor === "white" ? place : 63 - place;
      const [file, rank] = [index % 8, 8 - Math.floor(index / 8)];
      const square = element("div", (file + rank) % 2 ? "square dark" : "square");
      square.dataset.square = FILES[file] + rank;
      square.setAttribute("role", "img");
      if (place % 8 === 0) square.append(element("span", "rank", rank));
      if (place >= 56) square.append(element("span", "file", FILES[file]));
      square.append(element("div", "piece"));
      this.squares.set(square.dataset.square, square);
      return square;
    });
    this.container.replaceChildren(...cells);
  }

  show(fen) {
    this.letters = placement(fen);
    for (const name of this.squares.keys()) this.put(name, this.letters.get(name));
  }

  put(name, letter) {
    const square = this.squares.get(name);
    const occupant = letter ? `${colorOf(letter)} ${PIECE_NAMES[letter.toLowerCase()]}` : "empty";
    this.pieceOn(name).dataset.piece = letter ?? "";
    square.classList.toggle("occupied", Boolean(letter));
    square.setAttribute("aria-label", `${name}, ${occupant}`);
  }

  pieceOn(name) {
    return this.squares.get(name).lastChild;
  }

  // Give a class to these squares, and to no others.
  mark(className, names) {
    for (const [name, square] of this.squares) square.classList.toggle(className, names.includes(name));
  }

  squareAt(x, y) {
    return document.elementFromPoint(x, y)?.closest(".square")?.dataset.square;
  }

  centreOf(name) {
    const box = this.squares.get(name).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  slide(from, to) {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const [start, end] = [this.centreOf(from), this.centreOf(to)];
    const frames = { translate: [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"], zIndex: [2, 2] };
    this.pieceOn(to).animate(frames, { duration: SLIDE_MILLISECONDS, easing: "ease-out" });
  }
}
