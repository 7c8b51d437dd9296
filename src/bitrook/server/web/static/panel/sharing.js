// The links to a game: to join it, to watch it, and to take a seat to another device.

import { byId, copyText, onPress, setText, showControl } from "../dom.js";
import { gameAddress, privateAddress } from "../links.js";
import { isKept, seatsIn } from "../memory/seats.js";
import { capitalised } from "../wording.js";

export class Sharing {
  constructor(table) {
    this.table = table;
    byId("pgn").href = `${table.path}/pgn`;
    for (const id of ["invite-link", "private-link"]) byId(id).addEventListener("focus", () => byId(id).select());
    onPress("copy-invite", () => this.copy(byId("invite-link").value, "The invitation is copied."));
    onPress("copy-watch", () => this.copy(gameAddress(table.game.id), "Copied. Anyone with this link can watch."));
    onPress("show-private", () => this.showPrivateLink());
    onPress("copy-private", async () => {
      const isCopied = await copyText(byId("private-link").value);
      setText(byId("private-copied"), isCopied ? "Copied." : "Select the link, and copy it yourself.");
    });
    onPress("switch-seat", () => location.replace(privateAddress(table.game.id, this.otherSeat)));
    addEventListener("storage", table.onChange);
  }

  get otherSeat() {
    const { seat, game } = this.table;
    return seat && seatsIn(game.id).find(({ color }) => color !== seat.color);
  }

  async copy(link, confirmation) {
    const isCopied = await copyText(link);
    this.table.say({ text: isCopied ? confirmation : link, isLasting: !isCopied });
    byId("notice").scrollIntoView({ block: "nearest" });
  }

  showPrivateLink() {
    const { game, seat } = this.table;
    byId("private-link").value = privateAddress(game.id, { ...seat, invite: game.status === "waiting" && seat.invite });
    byId("nothing-kept").hidden = isKept(seat);
    setText(byId("private-copied"), "");
    byId("private").showModal();
  }

  draw() {
    const { game, seat } = this.table;
    const isNewSeat = seat !== this.seatDrawn;
    this.seatDrawn = seat;
    const { otherSeat } = this;
    showControl("show-private", Boolean(seat));
    showControl("switch-seat", Boolean(otherSeat));
    if (otherSeat) setText(byId("switch-seat"), `Play ${capitalised(otherSeat.color)}`);
    // Later on, the link has been offered before, and a clock may be running.
    if (isNewSeat && !isKept(seat) && game.ply < 2 && !game.outcome) this.showPrivateLink();
  }
}
