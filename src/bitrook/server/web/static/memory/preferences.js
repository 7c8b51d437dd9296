// The player's name, and the last game that they asked for.

import { browserStore } from "./storage.js";

const KEY = "bitrook-preferences";

export const preferences = () => browserStore.read(KEY) ?? {};

export const keepPreferences = (chosen) => browserStore.write(KEY, { ...preferences(), ...chosen });
