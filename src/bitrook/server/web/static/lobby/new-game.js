// The form for a new game.

import { byId, onPress, onSubmit } from "../dom.js";
import { keepPreferences, preferences } from "../memory/preferences.js";
import { addressOf, sitAt } from "../memory/seats.js";
import { call } from "../net/api.js";
import { firstMoveRule } from "../wording.js";

const CLOCK_FIELDS = ["clock", "minutes", "unit", "increment", "incrementUnit"];
const REMEMBERED_FIELDS = ["player", "opponent", "level", "color", ...CLOCK_FIELDS];
const FIELDS_AT_FAULT = { BAD_FEN: "fen", BAD_NAME: "player" };
const LONGEST_CLOCK_SECONDS = 30 * 24 * 3600;
const LONGEST_INCREMENT_SECONDS = 24 * 3600;

const form = byId("new-game");
const fields = form.elements;
let isCreating = false;

function showChoices() {
  byId("level-field").hidden = fields.opponent.value !== "engine";
  byId("custom-clock").hidden = byId("custom-clock").disabled = fields.clock.value !== "custom";
  byId("first-move-rule").hidden = !fields.clock.value;
  byId("level-shown").textContent = fields.level.value;
  fields.minutes.max = LONGEST_CLOCK_SECONDS / fields.unit.value;
  fields.increment.max = LONGEST_INCREMENT_SECONDS / fields.incrementUnit.value;
}

function showError(error) {
  const field = fields[FIELDS_AT_FAULT[error?.reason]];
  byId("lobby-error").textContent = error?.message ?? "";
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  (field?.parentElement ?? fields.create).after(byId("lobby-error"));
  field?.setAttribute("aria-invalid", true);
  field?.focus();
  if (error) byId("lobby-error").scrollIntoView({ block: "nearest" });
}

function showWarning(warning) {
  byId("fen-warning").hidden = !warning;
  byId("fen-warning-text").textContent = warning ?? "";
  if (warning) byId("fen-warning").scrollIntoView({ block: "nearest" });
}

async function warningAbout({ fen, chess960 }) {
  return fen && (await call("POST", "api/start-position", { body: { fen, chess960 } })).warning;
}

function chosenClock() {
  if (fields.clock.value !== "custom") return fields.clock.value || null;
  return {
    initial: fields.minutes.valueAsNumber * fields.unit.value,
    increment: fields.increment.valueAsNumber * fields.incrementUnit.value,
  };
}

async function create({ isWarned = false } = {}) {
  if (isCreating) return;
  isCreating = true;
  const chosen = Object.fromEntries(REMEMBERED_FIELDS.map((name) => [name, fields[name].value]));
  keepPreferences({ ...chosen, takebacks: fields.takebacks.checked });
  const body = {
    name: fields.player.value,
    opponent: fields.opponent.value,
    level: fields.level.valueAsNumber,
    color: fields.color.value,
    clock: chosenClock(),
    clock_starts: "after_first_moves",
    takebacks: fields.takebacks.checked,
    chess960: fields.chess960.checked,
    fen: fields.fen.value.trim() || null,
  };
  try {
    const warning = !isWarned && (await warningAbout(body));
    if (warning) {
      isCreating = false;
      return showWarning(warning);
    }
    const seat = await call("POST", "api/games", { body });
    sitAt(seat);
    location.assign(addressOf(seat));
  } catch (error) {
    isCreating = false;
    showError(error);
  }
}

export function openNewGame() {
  const chosen = preferences();
  for (const name of REMEMBERED_FIELDS) {
    if (name in chosen) fields[name].value = chosen[name];
  }
  fields.takebacks.checked = Boolean(chosen.takebacks);
  byId("first-move-rule").textContent = firstMoveRule(Number(byId("first-move-rule").dataset.seconds));
  onSubmit("new-game", create);
  onPress("create-anyway", () => form.reportValidity() && create({ isWarned: true }));
  form.addEventListener("input", () => {
    showWarning(null);
    showError(null);
    showChoices();
  });
  addEventListener("pageshow", () => {
    isCreating = false;
    showError(null);
    showChoices();
  });
  showChoices();
  byId("lobby").hidden = false;
}
