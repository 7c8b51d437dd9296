// The browser's two stores. Either may be full or forbidden, and then a write answers false.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const storeNamed = (name) => ({
  isAllowed: () => attempt(() => Boolean(window[name]), false),
  read: (key) => attempt(() => JSON.parse(window[name].getItem(key)), null),
  write: (key, value) => attempt(() => window[name].setItem(key, JSON.stringify(value)) ?? true, false),
  remove: (key) => attempt(() => window[name].removeItem(key)),
  keysUnder: (prefix) => attempt(() => Object.keys(window[name]).filter((key) => key.startsWith(prefix)), []),
});

export const browserStore = storeNamed("localStorage");
export const tabStore = storeNamed("sessionStorage");
