// The game's positions, and which of them is on the board.

import { afterMove, endsOf, letterOf, otherSide, placementOf } from "../board/position.js";

export class History {
  constructor(game) {
    this.earlierPly = null;
    this.update(game);
  }

  // A new move leaves someone who is looking back where they are, but a takeback does not.
  update(game) {
    if (game.taken_back !== this.game?.taken_back) this.earlierPly = null;
    this.game = game;
    this.placements = [placementOf(game.start_fen)];
    for (const move of game.moves) this.placements.push(afterMove(this.placements.at(-1), move));
  }

  get ply() {
    return this.earlierPly ?? this.game.ply;
  }

  get isAtEnd() {
    return this.earlierPly === null;
  }

  goTo(ply) {
    const wanted = Math.max(ply, 0);
    this.earlierPly = wanted < this.game.ply ? wanted : null;
  }

  get placement() {
    return this.placements[this.ply];
  }

  get lastMove() {
    return endsOf(this.game.moves[this.ply - 1]);
  }

  moverOf(ply) {
    return (this.game.ply - ply) % 2 ? this.game.turn : otherSide(this.game.turn);
  }

  get checkedKing() {
    if (this.isAtEnd) return this.game.check;
    if (!this.game.san[this.ply - 1]?.endsWith("+")) return null;
    const king = letterOf("k", this.moverOf(this.ply + 1));
    return [...this.placement.keys()].find((name) => this.placement.get(name) === king);
  }
}
