// The address chooses the screen: ./?game=ID is a game, and anything else is the lobby.

import { openGame } from "./game.js";
import { openLobby } from "./lobby.js";

const gameId = new URLSearchParams(location.search).get("game");
if (gameId) openGame(gameId);
else openLobby();
