// The address chooses the screen: ./?game=ID is a game, and anything else is the lobby.

import { openGame } from "./game/open.js";
import { readAddress } from "./links.js";
import { openNewGame } from "./lobby/new-game.js";
import { openYourGames } from "./lobby/your-games.js";

const address = readAddress();
if (address.id === null) {
  openNewGame();
  openYourGames();
} else {
  addEventListener("hashchange", () => location.reload());
  openGame(address);
}
