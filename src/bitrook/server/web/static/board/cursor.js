// The board by keyboard: it is one stop for Tab, the arrows go from square to square, and Enter taps.

import { isByKeyboard } from "../dom.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function listenToKeyboard(board, selection) {
  const surface = board.container;
  surface.addEventListener("focusin", ({ target }) => {
    for (const square of board.squares.values()) square.tabIndex = square === target ? 0 : -1;
  });
  surface.addEventListener("keydown", (event) => {
    if (!DIRECTIONS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [across, down] = DIRECTIONS[event.key];
    const { column, row } = board.cellOf(event.target.dataset.square);
    board.squares.get(board.nameAt(column + across, row + down))?.focus();
  });
  surface.addEventListener("click", (event) => {
    const name = event.target.dataset.square;
    if (name && isByKeyboard(event)) selection.tap(name);
  });
}
