// The player's own moves: the one on its way to the server, and the premove that waits for its turn.
// A premove is a list of readings, since a typed one such as Rd1 may fit two pieces until then.

import { afterMove, endsOf, isKingToRook, otherSide } from "../board/position.js";
import { premoveTargets } from "../board/reach.js";
import { readingsOf } from "../board/readings.js";
import { call } from "../net/api.js";
import { isSameMoment } from "./table.js";

const HINT_PATIENCE_SECONDS = 60;
// Outside Chess960 the server lists castling by the king's square alone.
const CASTLING_BY_ROOK = { e1h1: "e1g1", e1a1: "e1c1", e8h8: "e8g8", e8a8: "e8c8" };

export class Mover {
  constructor(table, history) {
    Object.assign(this, { table, history, pending: null, premove: null });
  }

  get movableColor() {
    return this.table.isPlaying && this.history.isAtEnd ? this.table.color : null;
  }

  get hasTurn() {
    return this.table.isPlaying && this.table.game.turn === this.table.color && !this.pending;
  }

  // It counts a move that is still on its way.
  get latestOwnPly() {
    const { game, color } = this.table;
    if (this.pending) return this.pending.ply + 1;
    return game.turn === color ? game.ply - 1 : game.ply;
  }

  // A move is shown before the server confirms it, so that a dropped piece does not spring back.
  get moveShownEarly() {
    return this.history.isAtEnd && this.table.game.legal_moves.includes(this.pending?.move) ? this.pending.move : null;
  }

  get placement() {
    return this.moveShownEarly ? afterMove(this.history.placement, this.moveShownEarly) : this.history.placement;
  }

  legalForm(move) {
    const { legal_moves: legalMoves, chess960 } = this.table.game;
    const placement = this.history.placements.at(-1);
    const [from, to] = endsOf(move);
    const isByRook = !chess960 && placement.has(from) && isKingToRook(placement, from, to);
    return legalMoves.find((legal) => legal === (isByRook ? CASTLING_BY_ROOK[move] : move));
  }

  targetsOf(from) {
    const { game } = this.table;
    if (!this.hasTurn) return premoveTargets(this.placement, from, game);
    const moves = [...game.legal_moves, ...Object.keys(CASTLING_BY_ROOK)];
    return moves.filter((move) => move.startsWith(from) && this.legalForm(move)).map((move) => endsOf(move)[1]);
  }

  // Touching the board takes away a premove or an old refusal.
  startAfresh() {
    if (this.history.isAtEnd) this.premove = null;
    if (this.table.remark?.isRefusal) this.table.unsay();
  }

  submit(move) {
    const [from, to] = endsOf(move);
    if (this.hasTurn) return this.legalForm(move) ? this.play(this.legalForm(move)) : this.explain(move);
    if (this.targetsOf(from).includes(to)) this.premove = [move];
    this.table.onChange();
  }

  // Tells whether the text could be a move.
  premoveTyped(text) {
    const { table } = this;
    const readings = readingsOf(text, this.placement, table.color, table.game);
    this.premove = readings.length ? readings : null;
    if (this.premove) table.say({ text: `${text} is your premove.` });
    else table.refuse({ message: "None of your pieces could make that move next." });
    return Boolean(this.premove);
  }

  update(before) {
    const { game } = this.table;
    if (isSameMoment(before, game)) return;
    this.pending = null;
    if (game.outcome || game.taken_back !== before.taken_back) this.premove = null;
    if (this.hasTurn && this.premove) this.playPremove();
  }

  playPremove() {
    const { table } = this;
    const moves = this.premove.flatMap((reading) => this.legalForm(reading) ?? []);
    this.premove = null;
    if (moves.length !== 1) return;
    // A move declines an offer, which its player may not have seen.
    const isOfferOpen = [table.game.draw_offer, table.game.takeback_offer].includes(otherSide(table.color));
    if (isOfferOpen) table.say({ text: "Your premove was dropped, so that you can answer." });
    else this.play(moves[0]);
  }

  async play(move) {
    const { table } = this;
    const pending = (this.pending = { move, ...table.moment });
    const sending = table.send("moves", pending, () => this.pending === pending);
    table.onChange();
    const isAccepted = await sending;
    if (this.pending === pending) this.pending = this.premove = null;
    table.onChange();
    return isAccepted;
  }

  async explain(move) {
    const { table } = this;
    const { game } = table;
    const body = { fen: game.fen, chess960: game.chess960, move };
    const verdict = await call("POST", "api/validate", { body }).catch(() => ({}));
    if (!isSameMoment(game, table.game) || this.pending) return;
    if (verdict.legal) this.play(move);
    else table.refuse({ message: verdict.message ?? "That move is not legal.", squares: verdict.squares });
  }

  async askForHint() {
    const { table } = this;
    const thinking = { text: "Thinking…", isLasting: true };
    if (table.remark?.text === thinking.text) return;
    table.say(thinking);
    const answer = await table.post("hint", undefined, HINT_PATIENCE_SECONDS).catch((error) => error);
    if (table.remark !== thinking) return;
    if (answer instanceof Error) table.refuse(answer);
    else table.say({ text: `Try ${answer.san}.`, arrow: answer.move, isLasting: true });
  }
}
