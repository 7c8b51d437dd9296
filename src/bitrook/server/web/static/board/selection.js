// Turn taps and drops into moves, whichever device they came from.

import { colorOf, homeRank, isKingToRook, otherSide } from "./position.js";
import { Promotion } from "./promotion.js";

export class Selection {
  constructor(board, mover, onChange) {
    Object.assign(this, { mover, onChange, selected: null, lifted: null });
    this.promotion = new Promotion(board);
  }

  // A piece under the pointer is shown as chosen before it is.
  get shown() {
    return this.lifted ?? this.selected;
  }

  get targets() {
    return this.isOwn(this.shown) ? this.mover.targetsOf(this.shown) : [];
  }

  isOwn(name) {
    const letter = this.mover.placement.get(name);
    return Boolean(letter) && colorOf(letter) === this.mover.movableColor;
  }

  lift(name) {
    this.lifted = this.isOwn(name) ? name : null;
    this.onChange();
  }

  select(name) {
    this.selected = this.isOwn(name) ? name : null;
    this.onChange();
  }

  tap(name) {
    const from = this.selected;
    if (from && (!this.isOwn(name) || this.targets.includes(name))) return this.propose(from, name);
    this.mover.startAfresh();
    this.select(name === from ? null : name);
    if (from && isKingToRook(this.mover.placement, from, name)) this.mover.submit(from + name);
  }

  drop(from, to) {
    if (to && to !== from) return this.propose(from, to);
    this.mover.startAfresh();
    this.select(to);
  }

  propose(from, to) {
    const { mover } = this;
    const color = mover.movableColor;
    const isPawn = mover.placement.get(from).toLowerCase() === "p";
    const promotes = isPawn && to[1] === homeRank(otherSide(color)) && mover.targetsOf(from).includes(to);
    mover.startAfresh();
    this.select(null);
    if (!promotes) return mover.submit(from + to);
    this.promoting = from;
    this.promotion.ask(to, color, (kind) => mover.submit(from + to + kind));
  }

  // What is in hand survives the opponent's move, unless that took the piece.
  dropIfGone() {
    if (this.promoting && !this.isOwn(this.promoting)) {
      this.promoting = null;
      this.promotion.close();
    }
    if (this.selected && !this.isOwn(this.selected)) this.selected = null;
    if (this.lifted && !this.isOwn(this.lifted)) this.onInterruption();
  }

  clear() {
    this.onInterruption();
    this.promotion.close();
    this.select(null);
  }

  cancel() {
    this.mover.premove = null;
    this.clear();
  }
}
