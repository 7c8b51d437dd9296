// What this browser remembers: its seats, and the last game that it asked for.

const SEAT = "bitrook-seat:";

// Storage may be full or forbidden. A seat then lasts only while the page stays open.
function read(store, key) {
  try {
    return JSON.parse(window[store].getItem(key));
  } catch {
    return null;
  }
}

function write(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

// A tab's own seat comes first, so that two tabs of one browser can play each other.
export const seatOfTab = (id) => read("sessionStorage", SEAT + id);
export const seatOfBrowser = (id) => read("localStorage", SEAT + id);

export function keepSeat(id, seat) {
  const dated = { ...seat, id, taken: Date.now() };
  if (!seatOfBrowser(id)) write("localStorage", SEAT + id, dated);
  return write("sessionStorage", SEAT + id, dated);
}

export function latestSeats(count) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SEAT));
    const seats = keys.map((key) => read("localStorage", key));
    return seats.sort((one, other) => other.taken - one.taken).slice(0, count);
  } catch {
    return [];
  }
}

export const preferences = () => read("localStorage", "bitrook-preferences") ?? {};
export const keepPreferences = (chosen) =>
  write("localStorage", "bitrook-preferences", { ...preferences(), ...chosen });
