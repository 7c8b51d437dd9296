// What a player should be told of a change that the board does not show.

import { otherSide } from "../board/position.js";

export function newsOf(before, game, color) {
  const hasLapsed = (offer, side) => before[offer] === side && !game[offer];
  if (game.taken_back > before.taken_back) {
    return before.ply - game.ply > 1 ? "Two moves were taken back." : "A move was taken back.";
  }
  if (!game.outcome) {
    if (hasLapsed("draw_offer", color)) return "Your draw offer was declined.";
    if (hasLapsed("takeback_offer", color) && game.ply === before.ply) return "Your takeback was declined.";
  } else if (!game.rematch) {
    if (hasLapsed("rematch_offer", color)) return "Your rematch offer was declined.";
    if (hasLapsed("rematch_offer", otherSide(color))) return "The rematch is off.";
  }
  return null;
}
