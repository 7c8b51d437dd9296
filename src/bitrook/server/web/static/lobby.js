// The form for a new game, and the games that this browser has played.

import { call, gamePath } from "./api.js";
import { byId, element } from "./dom.js";
import { keepPreferences, keepSeat, latestSeats, preferences } from "./memory.js";
import { gameAddress, nameOf, standing } from "./wording.js";

const REMEMBERED_FIELDS = ["player", "opponent", "level", "color", "clock", "minutes", "increment"];
const GAMES_LISTED = 8;

const form = byId("new-game");
const fields = form.elements;

function showChoices() {
  byId("level-field").hidden = fields.opponent.value !== "engine";
  byId("custom-clock").hidden = byId("custom-clock").disabled = fields.clock.value !== "custom";
  fields.shown.value = fields.level.value;
}

function chosenClock() {
  if (fields.clock.value !== "custom") return fields.clock.value || null;
  return { initial: 60 * fields.minutes.valueAsNumber, increment: fields.increment.valueAsNumber };
}

async function create(event) {
  event.preventDefault();
  keepPreferences(Object.fromEntries(REMEMBERED_FIELDS.map((name) => [name, fields[name].value])));
  const body = {
    name: fields.player.value,
    opponent: fields.opponent.value,
    level: fields.level.valueAsNumber,
    color: fields.color.value,
    clock: chosenClock(),
    chess960: fields.chess960.checked,
  };
  fields.create.disabled = true;
  try {
    const seat = await call("POST", "api/games", { body });
    if (!keepSeat(seat.id, seat)) throw new Error("To keep your seat, let this site store data.");
    location.assign(gameAddress(seat.id));
  } catch (error) {
    byId("lobby-error").textContent = error.message;
  } finally {
    fields.create.disabled = false;
  }
}

async function listGames() {
  const rows = latestSeats(GAMES_LISTED).map(async ({ id, color }) => {
    const game = await call("GET", gamePath(id));
    const link = element("a", "", `${nameOf(game, "white")} – ${nameOf(game, "black")}`);
    link.href = gameAddress(id);
    const summary = game.outcome?.result.replace("*", "Cancelled") ?? standing(game, color);
    const row = element("li");
    row.append(link, element("span", "quiet", summary));
    return row;
  });
  const found = (await Promise.allSettled(rows)).flatMap((row) => row.value ?? []);
  byId("recent").querySelector("ul").replaceChildren(...found);
  byId("recent").hidden = found.length === 0;
}

export function openLobby() {
  const chosen = preferences();
  for (const name of REMEMBERED_FIELDS) {
    if (name in chosen) fields[name].value = chosen[name];
  }
  form.addEventListener("input", showChoices);
  form.addEventListener("submit", create);
  addEventListener("pageshow", showChoices);
  showChoices();
  byId("lobby").hidden = false;
  listGames();
}
