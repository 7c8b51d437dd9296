// A placement is a Map from a square's name to a FEN letter. Which moves are legal, only the server knows.

export const FILES = "abcdefgh";
export const PIECE_NAMES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };
const PIECE_VALUES = { k: 0, q: 9, r: 5, b: 3, n: 3, p: 1 };

export const otherSide = (color) => (color === "white" ? "black" : "white");
export const colorOf = (letter) => (letter < "a" ? "white" : "black");
export const letterOf = (kind, color) => (color === "white" ? kind.toUpperCase() : kind);
export const homeRank = (color) => (color === "white" ? "1" : "8");
export const endsOf = (move) => (move ? [move.slice(0, 2), move.slice(2, 4)] : []);
export const fileOf = (name) => FILES.indexOf(name[0]);
export const rankOf = (name) => Number(name[1]) - 1;

// As White sees them, from the top left.
export const SQUARES = [..."87654321"].flatMap((rank) => [...FILES].map((file) => file + rank));

export function placementOf(fen) {
  const letters = fen.split(" ")[0].replaceAll("/", "").replace(/\d/g, (gap) => " ".repeat(gap));
  return new Map(SQUARES.map((name, index) => [name, letters[index]]).filter(([, letter]) => letter !== " "));
}

export function isKingToRook(placement, from, to) {
  const color = colorOf(placement.get(from));
  const isAtHome = from[1] === homeRank(color) && to[1] === from[1];
  return isAtHome && placement.get(from) === letterOf("k", color) && placement.get(to) === letterOf("r", color);
}

// The move, in UCI, must be legal.
export function afterMove(placement, move) {
  const [from, to] = endsOf(move);
  const letter = placement.get(from);
  const [kind, color, rank] = [letter.toLowerCase(), colorOf(letter), from[1]];
  const across = fileOf(to) - fileOf(from);
  const isOntoRook = isKingToRook(placement, from, to);
  const after = new Map(placement);
  after.delete(from);
  if (isOntoRook || (kind === "k" && Math.abs(across) === 2)) {
    const [corner, kingFile, rookFile] = across > 0 ? "hgf" : "acd";
    after.delete(isOntoRook ? to : corner + rank);
    return after.set(kingFile + rank, letter).set(rookFile + rank, letterOf("r", color));
  }
  if (kind === "p" && across && !placement.has(to)) after.delete(to[0] + rank);
  return after.set(to, letterOf(move[4] ?? kind, color));
}

export function materialLead(placement, color) {
  const worth = (letter) => PIECE_VALUES[letter.toLowerCase()] * (colorOf(letter) === color ? 1 : -1);
  return [...placement.values()].reduce((lead, letter) => lead + worth(letter), 0);
}
