// The panel beside the board: the standing, the move list, and the buttons that now apply.

import { byId, capitalised, element, setText } from "./dom.js";
import { gameAddress, otherSide, standing, terms } from "./wording.js";

export function notify(text, { isRefusal = false } = {}) {
  byId("notice").textContent = text;
  byId("notice").classList.toggle("refusal", isRefusal);
}

export function showMoves({ san, start_fen: startFen }) {
  const [, firstTurn, , , , firstNumber] = startFen.split(" ");
  const words = firstTurn === "b" && san.length ? ["…", ...san] : san;
  const rows = [];
  words.forEach((word, index) => {
    if (index % 2 === 0) {
      rows.push(element("li"));
      rows.at(-1).append(element("span", "number", `${Number(firstNumber) + index / 2}.`));
    }
    rows.at(-1).append(element("span", index === words.length - 1 ? "move latest" : "move", word));
  });
  byId("moves").replaceChildren(...rows);
  byId("moves").scrollTop = byId("moves").scrollHeight;
}

// `question` is null, or {text, yes: [label, action], no: [label, action]}.
export function showQuestion(question) {
  const isNew = byId("question").hidden;
  byId("question").hidden = !question;
  if (!question) return;
  setText(byId("question-text"), question.text);
  for (const answer of ["yes", "no"]) {
    const [label, action] = question[answer];
    Object.assign(byId(answer), { textContent: label, onclick: action });
  }
  // On a phone it would be below the screen, and the next move would decline it unseen.
  if (isNew) byId("question").scrollIntoView({ block: "nearest" });
}

function showInvitation(game, seat, invite) {
  const isWaiting = game.status === "waiting";
  byId("invitation").hidden = !(isWaiting && seat?.invite);
  byId("invite-link").value = seat?.invite ? `${gameAddress(game.id)}#invite=${seat.invite}` : "";
  byId("join").hidden = !(isWaiting && invite && !seat);
  const openSide = capitalised(game.white ? "black" : "white");
  const clock = game.clocks ? " The clocks start when you join." : "";
  setText(byId("join-text"), `You are invited to play ${openSide}.${clock}`);
}

function showButtons(game, color) {
  const isPlaying = Boolean(color) && game.status === "playing";
  const mayClaim = game.may_claim_draw.includes(color);
  const mayRematch = Boolean(color && game.outcome && !game.rematch) && game.outcome.result !== "*";
  const button = (id, isShown, label, isDisabled = false) => {
    Object.assign(byId(id), { hidden: !isShown, disabled: isDisabled });
    setText(byId(id), label);
  };
  const hasOffered = game.draw_offer === color;
  const rematchLabels = { [color]: "Rematch offered…", [otherSide(color)]: "Accept rematch" };
  byId("typed").hidden = !isPlaying;
  button("hint", isPlaying && game[otherSide(color)].level !== null, "Hint", game.turn !== color);
  button("claim-draw", mayClaim, "Claim draw");
  button("offer-draw", isPlaying && !mayClaim, hasOffered ? "Draw offered" : "Offer draw", hasOffered);
  button("resign", Boolean(color) && !game.outcome, isPlaying ? "Resign" : "Cancel game");
  button("rematch", mayRematch, rematchLabels[game.rematch_offer] ?? "Rematch", game.rematch_offer === color);
  Object.assign(byId("next-game"), { hidden: !game.rematch, href: gameAddress(game.rematch ?? "") });
}

export function showPanel(game, seat, invite) {
  showInvitation(game, seat, invite);
  showButtons(game, seat?.color);
  const isInvited = !byId("join").hidden;
  const status = isInvited ? "A game is waiting for you" : standing(game, seat?.color);
  setText(byId("status"), status);
  setText(byId("terms"), terms(game, !seat && !isInvited));
  document.title = `${status} · bitrook`;
  byId("game").dataset.status = game.status;
}
