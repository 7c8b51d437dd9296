// The time left, counted on from the server's last word. Only the server can call a flag.

export class Clocks {
  constructor(game) {
    this.set(game);
  }

  set({ clocks, first_move_within: firstMoveWithin }) {
    Object.assign(this, { clocks, firstMoveWithin, setAt: performance.now(), stoppedAt: null });
  }

  // With no word from the server there is no knowing whether time is passing.
  stop() {
    this.stoppedAt ??= performance.now();
  }

  get running() {
    return this.stoppedAt === null ? this.clocks.running : null;
  }

  get elapsed() {
    return ((this.stoppedAt ?? performance.now()) - this.setAt) / 1000;
  }

  secondsLeft(color) {
    return Math.max(this.clocks[color] - (this.clocks.running === color ? this.elapsed : 0), 0);
  }

  get secondsForFirstMove() {
    return this.firstMoveWithin === null ? null : Math.max(this.firstMoveWithin - this.elapsed, 0);
  }
}
