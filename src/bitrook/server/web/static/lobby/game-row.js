// One line of "Your games".

import { otherSide } from "../board/position.js";
import { element, setText } from "../dom.js";
import { gameAddress } from "../links.js";
import { dotted, isCancelled, nameOf, score, terms } from "../wording.js";

function dateOf(game) {
  const created = new Date(game.created_at);
  const year = created.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return created.toLocaleString([], { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

// Its words, and whether the game is waiting for this player.
function stateOf(game, colors) {
  const isOffered = (offer) => Boolean(offer) && colors.includes(otherSide(offer));
  if (game.status === "waiting") return ["Waiting", false];
  if (game.outcome) {
    const { winner } = game.outcome;
    const verdict = !winner ? "Drawn" : colors.length > 1 ? "" : colors.includes(winner) ? "Won" : "Lost";
    const result = isCancelled(game) ? "Cancelled" : `${verdict} ${score(game)}`.trim();
    return isOffered(game.rematch_offer) ? [dotted(result, "Rematch?"), true] : [result, false];
  }
  if (isOffered(game.draw_offer)) return ["Draw offered", true];
  if (isOffered(game.takeback_offer)) return ["Takeback asked", true];
  return colors.includes(game.turn) ? ["Your move", true] : ["Their move", false];
}

export function newRow(game) {
  const link = Object.assign(element("a"), { href: gameAddress(game.id) });
  link.appendChild(element("span", "names")).append(element("bdi"), " – ", element("bdi"));
  link.append(element("span", "state"), element("span", "details quiet"));
  const row = element("li");
  row.append(link);
  return row;
}

export function fillRow(row, game, colors) {
  const [state, isUrgent] = stateOf(game, colors);
  const [white, black] = row.querySelectorAll("bdi");
  const shownName = (color) => (colors.includes(color) && !game[color]?.name ? "You" : nameOf(game, color));
  setText(white, shownName("white"));
  setText(black, shownName("black"));
  setText(row.querySelector(".state"), state);
  setText(row.querySelector(".details"), dotted(dateOf(game), terms(game), colors.length > 1 && "Both seats"));
  row.classList.toggle("urgent", isUrgent);
}
