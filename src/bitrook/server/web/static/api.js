// Talk to the server. Addresses are relative, so the page works under any prefix.

const ANSWER_MILLISECONDS = 30_000;
const LONGEST_PAUSE_MILLISECONDS = 3000;
const PASSING_STATUSES = [0, 408, 429, 502, 503, 504];

export class Refusal extends Error {
  constructor(status, { reason, message, squares } = {}) {
    super(message ?? "The server cannot be reached.");
    this.status = status;
    this.reason = reason;
    this.squares = squares ?? [];
    this.mayPass = PASSING_STATUSES.includes(status);
  }
}

export const gamePath = (id) => `api/games/${encodeURIComponent(id)}`;

export async function call(method, path, { body, token } = {}) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
  const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new Refusal(response && !response.ok ? response.status : 0, answer);
}

function pause(attempt) {
  const longest = Math.min(250 * 2 ** attempt, LONGEST_PAUSE_MILLISECONDS);
  return new Promise((resume) => setTimeout(resume, longest * (0.5 + Math.random() / 2)));
}

// For requests that do no harm if they arrive twice.
export async function persist(request, onTrouble) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!error.mayPass) throw error;
      onTrouble();
      await pause(attempt);
    }
  }
}

// Report every state of a game. Where no socket can be opened, asking takes its place.
export async function follow(id, onState, onConnection) {
  const address = new URL(`${gamePath(id)}/live`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const ask = () => call("GET", gamePath(id)).then(report, () => onConnection(false));
  let socket;
  let attempt = 0;

  function report(state) {
    onConnection(true);
    onState(state);
  }

  // A phone that has slept may hold a socket that is dead but not closed.
  let wake;
  const reconnect = () => document.hidden || wake();
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);

  for (;;) {
    await new Promise((resume) => {
      socket = new WebSocket(address);
      socket.onmessage = (message) => {
        attempt = 0;
        report(JSON.parse(message.data));
      };
      socket.onclose = wake = resume;
    });
    socket.close();
    await ask();
    await pause(attempt++);
  }
}
