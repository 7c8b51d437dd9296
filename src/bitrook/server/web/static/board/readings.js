// The premoves, in UCI, that a typed move could mean. Which of them is legal shows only when its turn comes.

import { colorOf, endsOf, fileOf, isKingToRook } from "./position.js";
import { premoveTargets } from "./reach.js";

const CASTLING = /^[o0]-?[o0](-?[o0])?$/i;
const MOVE = /^([KQRBNkqrn])?([a-h])?([1-8])?[x:-]?([a-h][1-8])=?([QRBNqrbn])?$/;

function allPremoves(placement, color, game) {
  const origins = [...placement.keys()].filter((name) => colorOf(placement.get(name)) === color);
  return origins.flatMap((from) => premoveTargets(placement, from, game).map((to) => from + to));
}

function castlingsAmong(moves, placement, isLong) {
  return moves.filter((move) => {
    const [from, to] = endsOf(move);
    return isKingToRook(placement, from, to) && fileOf(to) < fileOf(from) === isLong;
  });
}

function matchesAmong(moves, placement, [, letter, file, rank, target, promotion = ""]) {
  const isBySquares = Boolean(file && rank && !letter);
  const fits = (move) => {
    const [from, to] = endsOf(move);
    const kind = placement.get(from).toLowerCase();
    const promotes = kind === "p" && "18".includes(to[1]);
    if (to !== target || promotes !== Boolean(promotion)) return false;
    if (isBySquares) return from === file + rank;
    const castles = kind === "k" && (isKingToRook(placement, from, to) || Math.abs(fileOf(to) - fileOf(from)) > 1);
    const wantedFile = file ?? (kind === "p" ? to[0] : from[0]);
    return !castles && kind === (letter ?? "p").toLowerCase() && from === wantedFile + (rank ?? from[1]);
  };
  return moves.filter(fits).map((move) => move + promotion.toLowerCase());
}

export function readingsOf(text, placement, color, game) {
  const bare = text.replace(/[+#!?]+$/, "");
  const moves = allPremoves(placement, color, game);
  const castling = bare.match(CASTLING);
  if (castling) return castlingsAmong(moves, placement, Boolean(castling[1]));
  // A small b is a pawn's file if it can be, and otherwise a bishop.
  const spellings = [bare, bare.replace(/^b/, "B")].map((spelling) => spelling.match(MOVE)).filter(Boolean);
  return spellings.map((parts) => matchesAmong(moves, placement, parts)).find((found) => found.length) ?? [];
}
