// A game that is waiting: the creator's link to send, and the invitee's form.

import { otherSide } from "../board/position.js";
import { byId, onPress, onSubmit, setText, showControl } from "../dom.js";
import { gameAddress, showAddress } from "../links.js";
import { forgetJoin, joinToken, newToken, noteJoin } from "../memory/joins.js";
import { keepPreferences, preferences } from "../memory/preferences.js";
import { addressOf, isKept, sitAt } from "../memory/seats.js";
import { call, persist } from "../net/api.js";
import { capitalised, firstMoveRule } from "../wording.js";

export class Invitation {
  constructor(table, { invitation, isOwnInvitation }) {
    Object.assign(this, { table, invitation, isOwnInvitation, isJoining: false });
    byId("join-name").value = preferences().player ?? "";
    onSubmit("join", () => {
      keepPreferences({ player: byId("join-name").value });
      this.join(byId("join-name").value);
    });
    onPress("join-own", () => {
      this.invitation ??= { invite: table.seat.invite, color: otherSide(table.color) };
      this.join("");
    });
  }

  get isInvited() {
    return Boolean(this.invitation) && !this.table.seat;
  }

  get offeredColor() {
    return this.invitation?.color;
  }

  async join(name) {
    if (this.isJoining) return;
    const { table, invitation } = this;
    const { id } = table.game;
    const { invite } = invitation;
    const token = (invitation.token ??= joinToken(id) ?? newToken());
    if (!noteJoin(id, token)) showAddress(gameAddress(id, { invite, joining: token }));
    const trying = { text: "Joining…", isLasting: true };
    const request = () => call("POST", `${table.path}/join`, { body: { invite, name, token } });
    this.isJoining = true;
    table.say(trying);
    try {
      const { color } = await persist(request, { onTrouble: () => table.say(trying) });
      table.seat = { id, color, token };
      sitAt(table.seat);
      forgetJoin(id);
      showAddress(addressOf(table.seat));
      table.unsay(trying);
    } catch (error) {
      this.isTooLate = ["SEAT_TAKEN", "GAME_OVER"].includes(error.reason);
      table.refuse(error);
    }
    this.isJoining = false;
    table.onChange();
  }

  draw() {
    const { game, seat } = this.table;
    const isWaiting = game.status === "waiting";
    // Opening the link afresh finds out who has the seat: it may be another tab of this browser.
    if (this.isInvited && !this.isJoining && (!isWaiting || this.isTooLate)) location.reload();
    const link = seat?.invite ? gameAddress(game.id, { invite: seat.invite }) : "";
    byId("invitation").hidden = !(isWaiting && link);
    byId("own-invitation").hidden = !(isWaiting && link && this.isOwnInvitation);
    byId("join-own").hidden = !seat || !isKept(seat); // or it would take the place of the first
    byId("uninvited").hidden = !isWaiting || Boolean(seat) || this.isInvited;
    byId("join").hidden = !(isWaiting && this.isInvited);
    if (byId("invite-link").value !== link) byId("invite-link").value = link;
    showControl("join-game", true, !this.isJoining);
    const rule = game.first_move_time ? firstMoveRule(game.first_move_time) : "";
    setText(byId("invitation-rule"), rule && `${rule} Send the link when you are ready to play.`);
    if (!this.isInvited) return;
    const clocks = rule || (game.clocks ? "The clocks start when you join." : "");
    setText(byId("join-text"), `You will play ${capitalised(this.offeredColor)}. ${clocks}`.trim());
  }
}
