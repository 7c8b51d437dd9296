// Follow a game. The server sends each state, and between states a pulse, so silence means trouble.

import { call, gamePath, pause } from "./api.js";

const OPENING_SECONDS = 10;
const SILENCE_SECONDS = 4.5;

function listenUntilLost(address, onMessage, onSilence) {
  return new Promise((resume) => {
    const socket = new WebSocket(address);
    const listening = new AbortController();
    let watchdog;

    function hangUp() {
      clearTimeout(watchdog);
      listening.abort();
      socket.close();
      resume();
    }

    function expectWithin(seconds) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => {
        onSilence();
        hangUp();
      }, seconds * 1000);
    }

    const on = (target, type, action) => target.addEventListener(type, action, { signal: listening.signal });
    on(socket, "close", hangUp);
    on(socket, "message", ({ data }) => {
      expectWithin(SILENCE_SECONDS);
      onMessage(JSON.parse(data));
    });
    // A phone that has slept may hold a socket that is dead but not closed.
    on(document, "visibilitychange", () => document.hidden || hangUp());
    on(window, "online", hangUp);
    expectWithin(OPENING_SECONDS);
  });
}

// Where no socket can be opened, asking takes its place.
export async function follow(id, { onState, onPulse, onConnection }) {
  const address = new URL(`${gamePath(id)}/live?pulse=1`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const reportLoss = () => onConnection(false);
  let attempt = 0;

  function report(message) {
    onConnection(true);
    (message.pulse ? onPulse : onState)(message);
  }

  function hear(message) {
    attempt = 0;
    report(message);
  }

  for (;;) {
    await listenUntilLost(address, hear, reportLoss);
    await call("GET", gamePath(id)).then(report, reportLoss);
    await pause(attempt++);
  }
}
