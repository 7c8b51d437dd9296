// A game's state in words.

import { capitalised } from "./dom.js";

export const otherSide = (color) => (color === "white" ? "black" : "white");

export const gameAddress = (id) => new URL(`./?game=${encodeURIComponent(id)}`, location.href).href;

export function nameOf(game, color) {
  return game[color] ? (game[color].name ?? capitalised(color)) : "Open seat";
}

export function standing(game, ownColor) {
  if (game.outcome) return game.outcome.message;
  if (game.status === "waiting") return "Waiting for an opponent";
  const check = game.check ? ": check" : "";
  if (game.turn === ownColor) return `Your move${check}`;
  if (game[game.turn].level !== null) return "The engine is thinking…";
  return `${capitalised(game.turn)} to move${check}`;
}

export function terms(game, isWatching) {
  const { clocks, outcome } = game;
  const minutes = clocks && Number((clocks.initial / 60).toFixed(2));
  return [
    outcome && outcome.result !== "*" && outcome.result.replaceAll("1/2", "½").replace("-", "–"),
    clocks ? `${minutes} min + ${clocks.increment} s` : "No clock",
    game.chess960 && "Chess960",
    isWatching && "You are watching",
  ].filter(Boolean).join(" · ");
}

export function clockFace(seconds) {
  if (seconds < 10) return `0:0${(Math.floor(seconds * 10) / 10).toFixed(1)}`;
  const whole = Math.floor(seconds);
  const padded = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
