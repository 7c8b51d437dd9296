// Offer, answer and follow a rematch.

import { otherSide } from "../board/position.js";
import { byId, onPress, showControl } from "../dom.js";
import { gameAddress } from "../links.js";
import { addressOf, seatInRematch, sitAt } from "../memory/seats.js";

export class Rematch {
  constructor(table) {
    this.table = table;
    for (const action of ["offer", "accept", "decline", "withdraw"]) {
      onPress(`${action}-rematch`, () => table.send("rematch", { action }));
    }
    onPress("next-game", () => this.follow());
  }

  update(before) {
    if (this.table.seat && this.table.game.rematch && !before.rematch) this.follow();
  }

  follow() {
    const { game, seat } = this.table;
    const next = seat && seatInRematch(seat, game.rematch);
    if (next) sitAt(next);
    location.assign(next ? addressOf(next) : gameAddress(game.rematch));
  }

  draw() {
    const { game, seat, color } = this.table;
    const isOpen = Boolean(seat && game.outcome && game.white && game.black) && !game.rematch;
    const isOffered = isOpen && game.rematch_offer === otherSide(color);
    const hasOffered = isOpen && game.rematch_offer === color;
    byId("afterwards").hidden = !game.outcome;
    showControl("offer-rematch", isOpen && !isOffered, !hasOffered);
    showControl("accept-rematch", isOffered);
    showControl("decline-rematch", isOffered);
    showControl("withdraw-rematch", hasOffered);
    showControl("next-game", Boolean(game.rematch));
    byId("another-game").hidden = isOffered || hasOffered;
  }
}
