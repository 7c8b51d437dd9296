// The seats that this browser holds, as {id, color, token, invite}. None is ever dropped.
// Each has a key of its own, so tabs cannot overwrite each other. A tab also notes which seat it
// plays, since the browser may hold both.

import { otherSide } from "../board/position.js";
import { gameAddress, privateAddress } from "../links.js";
import { browserStore, tabStore } from "./storage.js";

const SEAT = "bitrook-seat:";

const isSeat = (stored) => Boolean(stored?.id && stored.color && stored.token);

// Earlier releases kept one seat a game, under a key with no colour.
function storedSeat(id, color) {
  const found = [`${SEAT}${id}:${color}`, SEAT + id].map(browserStore.read);
  return found.find((seat) => isSeat(seat) && seat.color === color);
}

export const seatsIn = (id) => ["white", "black"].flatMap((color) => storedSeat(id, color) ?? []);

export const seatOfTab = (id) => [tabStore.read(SEAT + id)].find(isSeat);

export const isKept = ({ id, color, token }) => storedSeat(id, color)?.token === token;

export function keepSeat(seat) {
  if (!isKept(seat)) browserStore.write(`${SEAT}${seat.id}:${seat.color}`, seat);
}

export function sitAt(seat) {
  keepSeat(seat);
  tabStore.write(SEAT + seat.id, seat);
}

// Where the browser keeps nothing, the address has to carry the seat.
export const addressOf = (seat) => (isKept(seat) ? gameAddress(seat.id) : privateAddress(seat.id, seat));

export function gamesPlayed() {
  for (const key of tabStore.keysUnder(SEAT)) [tabStore.read(key)].filter(isSeat).forEach(keepSeat);
  const seats = browserStore.keysUnder(SEAT).map(browserStore.read).filter(isSeat);
  return [...new Set(seats.map((seat) => seat.id))];
}

// In a rematch the same tokens play the other colours.
export const seatInRematch = ({ color, token }, id) => ({ id, color: otherSide(color), token });

export function passSeatsOn(id, rematchId) {
  for (const seat of seatsIn(id)) keepSeat(seatInRematch(seat, rematchId));
  if (seatOfTab(id) && !seatOfTab(rematchId)) sitAt(seatInRematch(seatOfTab(id), rematchId));
}
