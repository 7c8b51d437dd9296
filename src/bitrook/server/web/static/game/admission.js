// Who has come to a game: a player, an invitee or a spectator.

import { showAddress } from "../links.js";
import { seatHeldBy, settleJoin } from "../memory/joins.js";
import { addressOf, gamesPlayed, passSeatsOn, seatOfTab, seatsIn, sitAt } from "../memory/seats.js";
import { Refusal, call, gamePath, summariesOf } from "../net/api.js";

// The browser may have missed any number of rematches.
async function inheritSeats({ id, rematch_of: earlierId }) {
  if (!earlierId || !gamesPlayed().length) return;
  if (!seatsIn(earlierId).length && !seatsIn(id).length) {
    for (const earlier of await summariesOf([earlierId])) await inheritSeats(earlier);
  }
  passSeatsOn(earlierId, id);
}

function seated(seat) {
  sitAt(seat);
  showAddress(addressOf(seat));
  return { seat };
}

// A private link that was cut short, or gained a full stop, still shows which seat of this browser it meant.
async function seatsMeantBy(game, damagedToken) {
  await inheritSeats(game);
  const [start] = damagedToken.match(/^[\w-]*/);
  return seatsIn(game.id).filter(({ token }) => token.startsWith(start));
}

// Gives {seat, isOwnInvitation}, {choices}, {invitation}, or nothing for a spectator. A link that leads nowhere throws.
export async function admit(game, address) {
  const { id } = game;
  if (address.seat !== null) {
    const held = address.seat && (await seatHeldBy(id, address.seat));
    const seats = held ? [held] : await seatsMeantBy(game, address.seat);
    if (seats.length > 1) return { choices: seats };
    const [seat] = seats;
    if (!seat) throw new Refusal(403, { reason: "WRONG_SEAT" });
    return seated({ ...seat, invite: seatsIn(id).find(({ token }) => token === seat.token)?.invite ?? address.invite });
  }
  await inheritSeats(game);
  const own = (await settleJoin(game, address.joining ?? undefined)) || seatOfTab(id);
  const seats = own ? [own] : seatsIn(id);
  if (seats.length > 1) return { choices: seats };
  if (seats.length) return { ...seated(seats[0]), isOwnInvitation: address.hasSecrets && game.status === "waiting" };
  if (!address.hasSecrets) return {};
  if (!/^[\w-]+$/.test(address.invite ?? "")) throw new Refusal(403, { reason: "WRONG_INVITE" });
  const { color } = await call("POST", `${gamePath(id)}/invitation`, { body: { invite: address.invite } });
  return { invitation: { color, invite: address.invite, token: address.joining } };
}
