// Every game in which this browser holds a seat, kept up to date.

import { byId, onPress, setText } from "../dom.js";
import { settleJoin, unansweredJoins } from "../memory/joins.js";
import { gamesPlayed, passSeatsOn, seatsIn } from "../memory/seats.js";
import { browserStore } from "../memory/storage.js";
import { summariesOf } from "../net/api.js";
import { fillRow, newRow } from "./game-row.js";

const REFRESH_MILLISECONDS = 4000;

const rows = new Map();
let latestLoad = 0;
let timer;

// A rematch may have begun, and even ended, since this browser last looked.
async function loadGames() {
  for (const game of await summariesOf(unansweredJoins())) await settleJoin(game);
  const [games, asked] = [[], new Set()];
  for (let ids = gamesPlayed(); ids.length; ids = gamesPlayed().filter((id) => !asked.has(id))) {
    for (const id of ids) asked.add(id);
    for (const game of await summariesOf(ids)) {
      games.push(game);
      if (game.rematch) passSeatsOn(game.id, game.rematch);
    }
  }
  return { games, missing: asked.size - games.length };
}

function unfinishedThenNewest(one, other) {
  const isRematchOf = (game, earlier) => game.rematch_of === earlier.id;
  return (
    Boolean(one.outcome) - Boolean(other.outcome) ||
    Date.parse(other.created_at) - Date.parse(one.created_at) ||
    isRematchOf(other, one) - isRematchOf(one, other)
  );
}

function noteOn(games, missing) {
  if (missing) return `${missing} of your games ${missing === 1 ? "is" : "are"} not on this server.`;
  if (!browserStore.isAllowed()) return "This browser stores nothing. To come back to a game, use its private link.";
  return games.length ? "" : "Games that you play in this browser will be listed here.";
}

function showGames({ games, missing }) {
  const list = byId("game-list");
  const wanted = games.sort(unfinishedThenNewest).map((game) => {
    if (!rows.has(game.id)) rows.set(game.id, newRow(game));
    fillRow(rows.get(game.id), game, seatsIn(game.id).map((seat) => seat.color));
    return rows.get(game.id);
  });
  if (wanted.length !== list.children.length || wanted.some((row, index) => row !== list.children[index])) {
    const focused = document.activeElement;
    list.replaceChildren(...wanted);
    focused.focus({ preventScroll: true });
  }
  setText(byId("games-note"), noteOn(games, missing));
}

async function refresh() {
  const load = ++latestLoad;
  clearTimeout(timer);
  const loaded = await loadGames().catch(() => null);
  if (load !== latestLoad) return;
  byId("games-trouble").hidden = Boolean(loaded);
  if (loaded) showGames(loaded);
  else setText(byId("games-note"), "");
  timer = setTimeout(refreshIfSeen, REFRESH_MILLISECONDS);
}

const refreshIfSeen = () => document.hidden || refresh();

export function openYourGames() {
  onPress("retry-games", refresh);
  addEventListener("storage", refreshIfSeen);
  addEventListener("online", refreshIfSeen);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  document.addEventListener("visibilitychange", refreshIfSeen);
  refresh().then(() => location.hash === "#games" && byId("games").scrollIntoView());
}
