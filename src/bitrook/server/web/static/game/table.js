// The game as the server last gave it, this tab's seat, and the one remark that is up.

import { call, gamePath, persist } from "../net/api.js";
import { newsOf } from "./news.js";

const REMARK_SECONDS = 5;
const REFUSAL_SECONDS = 12;
const SLOW_SECONDS = 1.5;

export const isSameMoment = (one, other) =>
  ["ply", "taken_back", "status"].every((field) => one[field] === other[field]);

export class Table {
  constructor(game, seat, { onState, onChange }) {
    Object.assign(this, { game, seat, onState, onChange, remark: null });
    this.path = gamePath(game.id);
    this.withdrawals = 0;
  }

  get color() {
    return this.seat?.color;
  }

  get isPlaying() {
    return Boolean(this.seat) && this.game.status === "playing";
  }

  // What ties a request to its position, so that it is safe to resend.
  get moment() {
    return { ply: this.game.ply, taken_back: this.game.taken_back };
  }

  receive(game) {
    const before = this.game;
    if (game.version < before.version) return;
    this.game = game;
    if (!isSameMoment(before, game)) this.remark = null;
    this.onState(before);
    this.tellNews(before);
    this.onChange();
  }

  tellNews(before) {
    const text = this.seat && !this.withdrawals && newsOf(before, this.game, this.color);
    if (text) this.say({ text });
  }

  // A remark is {text, isRefusal, squares, arrow}. It goes with its position, with the player's next
  // action, or unless it is lasting, after a while.
  say(remark) {
    this.remark = remark;
    const seconds = remark.isRefusal ? REFUSAL_SECONDS : REMARK_SECONDS;
    if (!remark.isLasting) setTimeout(() => this.unsay(remark), seconds * 1000);
    this.onChange();
  }

  unsay(remark = this.remark) {
    if (!remark || remark !== this.remark) return;
    this.remark = null;
    this.onChange();
  }

  refuse({ message, squares }) {
    this.say({ text: message, isRefusal: true, squares });
  }

  post(route, body, patience) {
    return call("POST", `${this.path}/${route}`, { body, patience, token: this.seat?.token });
  }

  // Resend until the server answers, but by default not into a game that has changed meanwhile.
  // Tells whether the request escaped refusal.
  async send(route, body, isWanted) {
    const sentAt = this.game;
    const isWithdrawal = body?.action === "withdraw";
    const waiting = { text: route === "moves" ? "Sending your move…" : "Sending…", isLasting: true };
    isWanted ??= () => this.game.version === sentAt.version;
    const onTrouble = () => isWanted() && this.say(waiting);
    const slowness = setTimeout(onTrouble, SLOW_SECONDS * 1000);
    this.unsay();
    this.withdrawals += isWithdrawal;
    try {
      const answer = await persist(() => this.post(route, body), { onTrouble, isWanted });
      if (answer?.version < this.game.version && isSameMoment(answer, this.game)) this.tellNews(answer);
      else if (answer) this.receive(answer);
      return true;
    } catch (error) {
      // A refusal may mean that this page is behind. If so, the new state says more than it would.
      await call("GET", this.path).then((game) => this.receive(game), () => {});
      if (isSameMoment(sentAt, this.game)) this.refuse(error);
      return false;
    } finally {
      clearTimeout(slowness);
      this.withdrawals -= isWithdrawal;
      this.unsay(waiting);
    }
  }
}
