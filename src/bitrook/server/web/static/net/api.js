// Ask the server. Addresses are relative, so the page works under any prefix.

const ANSWER_SECONDS = 10;
const LONGEST_PAUSE_SECONDS = 3;
const PASSING_STATUSES = [0, 408, 429, 502, 503, 504];
const MOST_SUMMARIES = 200;

export class Refusal extends Error {
  constructor(status, { reason, message, squares } = {}) {
    super(message ?? "The server cannot be reached.");
    this.reason = reason;
    this.squares = squares ?? [];
    this.mayPass = PASSING_STATUSES.includes(status);
  }
}

export const gamePath = (id) => `api/games/${encodeURIComponent(id)}`;

export async function call(method, path, { body, token, patience = ANSWER_SECONDS } = {}) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${encodeURIComponent(token)}`;
  const signal = AbortSignal.timeout(patience * 1000);
  const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new Refusal(response && !response.ok ? response.status : 0, answer);
}

export const sleep = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

export const pause = (attempt) => sleep(Math.min(2 ** attempt / 4, LONGEST_PAUSE_SECONDS) * (0.5 + Math.random() / 2));

// For requests that do no harm if they arrive twice. Gives null once the request is no longer wanted.
export async function persist(request, { onTrouble, isWanted = () => true }) {
  for (let attempt = 0; isWanted(); attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!error.mayPass) throw error;
      if (isWanted()) onTrouble();
      await pause(attempt);
    }
  }
  return null;
}

export async function summariesOf(ids) {
  const games = [];
  for (let start = 0; start < ids.length; start += MOST_SUMMARIES) {
    const batch = ids.slice(start, start + MOST_SUMMARIES).map(encodeURIComponent);
    games.push(...(await call("GET", `api/summaries?ids=${batch}`)).games);
  }
  return games;
}
