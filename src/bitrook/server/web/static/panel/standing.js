// How the game stands, and the notice that covers it for a while. Their room is fixed, so nothing jumps.

import { otherSide } from "../board/position.js";
import { byId, setText } from "../dom.js";
import { clockFace } from "../durations.js";
import { capitalised, dotted, score, standing, terms } from "../wording.js";

export function showStanding({ game, seat, color, remark }, isInvited, isLookingBack) {
  const status = isInvited ? "You are invited to a game" : standing(game, color);
  setText(byId("status"), isLookingBack ? "This is an earlier position" : status);
  setText(byId("terms"), dotted(score(game), terms(game), !seat && !isInvited && "You are watching"));
  setText(byId("notice"), remark?.text ?? "");
  byId("notice").classList.toggle("refusal", Boolean(remark?.isRefusal));
  document.title = `${status} · bitrook`;
}

function firstMoveWarning({ game, color }, seconds) {
  const subject = game.turn === color ? "You have" : `${capitalised(game.turn)} has`;
  return seconds === null ? "" : `${subject} ${clockFace(seconds)} for a first move`;
}

function openOffer({ game, color }) {
  if (!color) return "";
  if (game.rematch_offer === otherSide(color)) return "Your opponent offers a rematch";
  if (game.rematch_offer === color) return "You have offered a rematch";
  if (game.takeback_offer === color) return "You have asked to take back a move";
  return game.draw_offer === color ? "You have offered a draw" : "";
}

function meanwhile({ game, color }) {
  const isOwnClockRunning = Boolean(color) && game.clocks?.running === color;
  return isOwnClockRunning ? "It is your move, and your clock is running" : `In the game: ${standing(game, color)}`;
}

export function showDetail(table, clocks, comment, isLookingBack) {
  setText(byId("detail"), isLookingBack ? meanwhile(table) : comment || openOffer(table));
  setText(byId("countdown"), firstMoveWarning(table, clocks.secondsForFirstMove));
}
