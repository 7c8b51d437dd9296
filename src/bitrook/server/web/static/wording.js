// A game's state in words.

import { PIECE_NAMES } from "./board/position.js";
import { duration, timeControl } from "./durations.js";

const SPOKEN_SIGNS = {
  ...Object.fromEntries(Object.entries(PIECE_NAMES).map(([kind, name]) => [kind.toUpperCase(), name])),
  "O-O": "castles kingside",
  "O-O-O": "castles queenside",
  x: "takes",
  "=": "promotes to",
  "+": "check",
  "#": "checkmate",
};

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

export function nameOf(game, color) {
  return game[color] ? (game[color].name ?? capitalised(color)) : "Open seat";
}

export const isCancelled = (game) => game.outcome?.result === "*";

export function score(game) {
  return game.outcome && !isCancelled(game) ? game.outcome.result.replaceAll("1/2", "½").replace("-", "–") : "";
}

export function standing(game, ownColor) {
  if (game.outcome) return game.outcome.message;
  if (game.status === "waiting") return "Waiting for an opponent";
  const check = game.check ? ": check" : "";
  if (game.turn === ownColor) return `Your move${check}`;
  if (game[game.turn].level !== null) return "The engine is thinking…";
  return `${capitalised(game.turn)} to move${check}`;
}

export function terms(game) {
  return dotted(timeControl(game.clocks), game.chess960 && "Chess960", game.takebacks && "Takebacks");
}

export function firstMoveRule(seconds) {
  return `Clocks start once both sides have moved. If a first move takes over ${duration(seconds)}, the game is cancelled.`;
}

// For a screen reader, which makes little of "Nxf7+".
export function spoken(san) {
  return san.match(/O-O-O|O-O|[a-h][1-8]|./g).map((sign) => SPOKEN_SIGNS[sign] ?? sign).join(" ");
}
