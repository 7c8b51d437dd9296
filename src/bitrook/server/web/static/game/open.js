// Open a game's address: the game itself, or one message that says why not.

import { byId, element } from "../dom.js";
import { gameAddress, privateAddress } from "../links.js";
import { call, gamePath, persist } from "../net/api.js";
import { capitalised } from "../wording.js";
import { admit } from "./admission.js";
import { GameScreen, showConnection } from "./screen.js";

const SLOW_MILLISECONDS = 3000;
const ASK_AGAIN = "It may have been cut short when it was copied. Ask for the whole link again.";
const OBSTACLES = {
  NO_SUCH_GAME: ["There is no game at this link", ASK_AGAIN],
  WRONG_INVITE: ["This invitation is not complete", ASK_AGAIN],
  WRONG_SEAT: ["This private link is not complete", "Copy the whole of it again from the device that has your seat."],
  SEAT_TAKEN: [
    "Someone has already accepted this invitation",
    "If that was you, carry on in that browser, or open its private link here.",
  ],
  GAME_OVER: ["This game was cancelled", "Ask for a new invitation, or start a game yourself."],
};
OBSTACLES.NOT_FOUND = OBSTACLES.METHOD_NOT_ALLOWED = OBSTACLES.NO_SUCH_GAME;

const link = (text, href) => Object.assign(element("a", "button", text), { href });

function showMessage([title, text], ways) {
  document.title = `${title} · bitrook`;
  byId("message-title").textContent = title;
  byId("message-text").textContent = text;
  byId("message-ways").replaceChildren(...ways);
  byId("message").hidden = false;
  byId("message-title").focus();
}

function showObstacle(id, { reason, message }) {
  const watching = reason === "SEAT_TAKEN" ? [link("Watch the game", gameAddress(id))] : [];
  showMessage(OBSTACLES[reason] ?? ["This game cannot be opened", message], [...watching, link("New game", "./")]);
}

function askWhichSeat(id, seats) {
  const choice = (seat) => {
    const button = element("button", "", `Play ${capitalised(seat.color)}`);
    button.addEventListener("click", () => location.replace(privateAddress(id, seat)));
    return button;
  };
  showMessage(["This browser holds both seats", "Which side is this tab to play?"], seats.map(choice));
}

async function arrive(address) {
  const game = await call("GET", gamePath(address.id));
  return { game, ...(await admit(game, address)) };
}

export async function openGame(address) {
  const onTrouble = () => showConnection(false);
  const slowness = setTimeout(onTrouble, SLOW_MILLISECONDS);
  const visit = await persist(() => arrive(address), { onTrouble }).catch((obstacle) => ({ obstacle }));
  clearTimeout(slowness);
  showConnection(true);
  if (visit.obstacle) showObstacle(address.id, visit.obstacle);
  else if (visit.choices) askWhichSeat(address.id, visit.choices);
  else new GameScreen(visit);
}
