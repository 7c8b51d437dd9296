// One game on the screen: draw each state that the server sends, and send it what the player does.

import { call, follow, gamePath, persist } from "./api.js";
import { Board } from "./board.js";
import { byId, copyText } from "./dom.js";
import { Gestures } from "./gestures.js";
import { keepPreferences, keepSeat, preferences, seatOfBrowser, seatOfTab } from "./memory.js";
import { notify, showMoves, showPanel, showQuestion } from "./panel.js";
import { Players } from "./players.js";
import { gameAddress, otherSide } from "./wording.js";

const endsOf = (move) => (move ? [move.slice(0, 2), move.slice(2, 4)] : []);
const showConnection = (isUp) => (byId("connection").hidden = isUp);

class GameScreen {
  constructor(game) {
    this.path = gamePath(game.id);
    this.invite = new URLSearchParams(location.hash.slice(1)).get("invite");
    const isInvited = this.invite && game.status === "waiting";
    this.seat = seatOfTab(game.id) ?? (isInvited ? null : seatOfBrowser(game.id));
    this.isFlipped = false;
    this.board = new Board(byId("board"));
    this.gestures = new Gestures(this.board, (move) => this.play(move));
    this.players = new Players();
    this.listen();
    byId("game").hidden = false;
    this.receive(game);
    if (this.invite && !isInvited && !this.seat) notify("This invitation is no longer open, so you are watching.");
    follow(game.id, (state) => this.receive(state), (isUp) => this.noteConnection(isUp));
  }

  listen() {
    const on = (id, type, action) =>
      byId(id).addEventListener(type, (event) => {
        event.preventDefault();
        action();
      });
    on("typed", "submit", () => this.playTyped());
    on("join", "submit", () => this.join());
    on("hint", "click", () => this.askForHint());
    on("offer-draw", "click", () => this.act("draw", { action: "offer" }));
    on("claim-draw", "click", () => this.act("draw", { action: "claim" }));
    on("resign", "click", () => this.askToResign(true));
    on("rematch", "click", () => this.act("rematch"));
    on("next-game", "click", () => this.goToRematch());
    on("flip", "click", () => this.flip());
    on("invite-link", "focus", () => byId("invite-link").select());
    on("copy-invite", "click", () => this.copy(byId("invite-link").value, "The invitation is copied."));
    on("copy-watch", "click", () => this.copy(gameAddress(this.game.id), "Copied. Anyone with this link can watch."));
    addEventListener("hashchange", () => location.reload());
    byId("pgn").href = `${this.path}/pgn`;
    byId("join-name").value = preferences().player ?? "";
  }

  noteConnection(isUp) {
    showConnection(isUp);
    if (!isUp) this.players.stopClocks();
  }

  receive(game) {
    const before = this.game;
    if (game.version < before?.version) return;
    this.game = game;
    this.players.setClocks(game.clocks);
    const hasMoved = game.ply !== before?.ply;
    if (hasMoved || game.status !== before.status) this.clearRemarks();
    const wasDeclined = this.seat && before?.draw_offer === this.seat.color && !game.draw_offer && !game.outcome;
    if (wasDeclined) notify("Your draw offer was declined.");
    const isOwnMove = game.moves.at(-1) === this.pending?.move;
    if (hasMoved || game.outcome) this.pending = null;
    this.draw();
    if (hasMoved) showMoves(game);
    if (game.ply === before?.ply + 1 && !isOwnMove) this.board.slide(...endsOf(game.moves.at(-1)));
    if (game.rematch && before && !before.rematch && this.seat) this.goToRematch();
  }

  clearRemarks() {
    notify("");
    this.board.mark("blamed", []);
    this.board.mark("hinted", []);
  }

  draw() {
    const { game, board, pending } = this;
    const color = this.seat?.color;
    const nearSide = color ?? (this.invite && !game.black ? "black" : "white");
    const bottom = this.isFlipped ? otherSide(nearSide) : nearSide;
    board.orient(bottom);
    board.show(game.fen);
    board.mark("last", endsOf(game.moves.at(-1)));
    board.mark("check", [game.check]);
    if (game.legal_moves.includes(pending?.move)) {
      const [from, to] = endsOf(pending.move); // so that a dropped piece does not spring back
      board.put(to, board.letters.get(from));
      board.put(from, null);
    }
    const mayMove = game.status === "playing" && game.turn === color && !pending;
    this.gestures.allow(mayMove ? color : null, game.legal_moves);
    this.players.show(game, bottom, color);
    showPanel(game, this.seat, this.invite);
    showQuestion(this.openQuestion());
  }

  openQuestion() {
    if (!this.seat || this.game.outcome) return null;
    if (this.isResigning) {
      return {
        text: this.game.status === "waiting" ? "Cancel this game?" : "Resign this game?",
        yes: ["Yes", () => this.act("resign")],
        no: ["No", () => this.askToResign(false)],
      };
    }
    if (this.game.draw_offer !== otherSide(this.seat.color)) return null;
    return {
      text: "Your opponent offers a draw.",
      yes: ["Accept", () => this.act("draw", { action: "accept" })],
      no: ["Decline", () => this.act("draw", { action: "decline" })],
    };
  }

  askToResign(isResigning) {
    this.isResigning = isResigning;
    this.draw();
  }

  flip() {
    this.gestures.reset();
    this.isFlipped = !this.isFlipped;
    this.draw();
  }

  async copy(link, confirmation) {
    notify((await copyText(link)) ? confirmation : link);
  }

  refuse(error) {
    notify(error.message, { isRefusal: true });
    this.board.mark("blamed", error.squares ?? []);
  }

  post(route, body) {
    return call("POST", `${this.path}/${route}`, { body, token: this.seat?.token });
  }

  async act(route, body) {
    await this.post(route, body).then((game) => this.receive(game), (error) => this.refuse(error));
  }

  // The ply makes a move safe to resend, so it is sent until the server answers.
  async play(move) {
    if (this.pending) return false;
    const pending = (this.pending = { move, ply: this.game.ply });
    this.clearRemarks();
    this.draw();
    try {
      this.receive(await persist(() => this.post("moves", pending), () => notify("Sending your move…")));
      return true;
    } catch (error) {
      this.refuse(error);
      if (error.reason === "STALE_PLY") call("GET", this.path).then((game) => this.receive(game), () => {});
      return false;
    } finally {
      if (this.pending === pending) this.pending = null;
      this.draw();
    }
  }

  async playTyped() {
    const input = byId("typed-move");
    const text = input.value;
    if (!text.trim() || this.pending) return;
    input.value = "";
    if (!(await this.play(text)) && !input.value) {
      input.value = text;
      input.select();
    }
  }

  async askForHint() {
    notify("Thinking…");
    try {
      const hint = await this.post("hint");
      if (hint.ply !== this.game.ply) return;
      notify(`Try ${hint.san}.`);
      this.board.mark("hinted", endsOf(hint.move));
    } catch (error) {
      if (error.reason !== "HINT_PENDING") this.refuse(error);
    }
  }

  async join() {
    const name = byId("join-name").value;
    keepPreferences({ player: name });
    byId("join-game").disabled = true;
    try {
      this.seat = await this.post("join", { invite: this.invite, name });
      keepSeat(this.game.id, this.seat);
      history.replaceState(null, "", gameAddress(this.game.id));
      this.draw();
    } catch (error) {
      this.refuse(error);
    } finally {
      byId("join-game").disabled = false;
    }
  }

  goToRematch() {
    const { seat, game } = this;
    if (seat) keepSeat(game.rematch, { token: seat.token, color: otherSide(seat.color) });
    location.assign(gameAddress(game.rematch));
  }
}

export async function openGame(id) {
  const game = await persist(() => call("GET", gamePath(id)), () => showConnection(false)).catch(() => null);
  showConnection(true);
  if (game) new GameScreen(game);
  else byId("missing").hidden = false;
}
