// Where a premove may aim: wherever the piece could go on an empty board, since anything may change.

import { SQUARES, colorOf, fileOf, homeRank, isKingToRook, rankOf } from "./position.js";

const isStraight = (across, ahead) => across === 0 || ahead === 0;
const isDiagonal = (across, ahead) => across === Math.abs(ahead);

const PATTERNS = {
  p: (across, ahead, rank) => (ahead === 1 && across <= 1) || (ahead === 2 && across === 0 && rank === 1),
  n: (across, ahead) => across * Math.abs(ahead) === 2,
  b: isDiagonal,
  r: isStraight,
  q: (across, ahead) => isStraight(across, ahead) || isDiagonal(across, ahead),
  k: (across, ahead) => across <= 1 && Math.abs(ahead) <= 1,
};

export function premoveTargets(placement, from, { fen, chess960 }) {
  const letter = placement.get(from);
  const [kind, color] = [letter.toLowerCase(), colorOf(letter)];
  const ownRank = (name) => (color === "white" ? rankOf(name) : 7 - rankOf(name));
  const hasRights = [...fen.split(" ")[2]].some((right) => right !== "-" && colorOf(right) === color);
  const usualCastling = chess960 ? [] : ["c", "g"].map((file) => file + homeRank(color));
  const castles = (to) =>
    kind === "k" && hasRights && (isKingToRook(placement, from, to) || usualCastling.includes(to));
  const fits = (to) => PATTERNS[kind](Math.abs(fileOf(to) - fileOf(from)), ownRank(to) - ownRank(from), ownRank(from));
  return SQUARES.filter((to) => to !== from && (fits(to) || castles(to)));
}
