// The page makes the token for a Join and notes it before sending, so a lost answer loses no seat.

import { call, gamePath } from "../net/api.js";
import { keepSeat } from "./seats.js";
import { browserStore } from "./storage.js";

const JOINING = "bitrook-joining:";
const TOKEN_BYTES = 24;

export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const joinToken = (id) => browserStore.read(JOINING + id);
export const noteJoin = (id, token) => browserStore.write(JOINING + id, token);
export const forgetJoin = (id) => browserStore.remove(JOINING + id);
export const unansweredJoins = () => browserStore.keysUnder(JOINING).map((key) => key.slice(JOINING.length));

// The seat that the server says this token holds, or null.
export async function seatHeldBy(id, token) {
  try {
    const { color } = await call("GET", `${gamePath(id)}/seat`, { token });
    return { id, color, token };
  } catch (error) {
    if (error.mayPass) throw error;
    return null;
  }
}

// While the game is waiting, the Join may still be on its way.
export async function settleJoin(game, token = joinToken(game.id)) {
  const seat = token && (await seatHeldBy(game.id, token));
  if (seat) keepSeat(seat);
  if (seat || game.status !== "waiting") forgetJoin(game.id);
  return seat;
}
