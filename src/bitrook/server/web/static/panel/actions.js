// The buttons of a game in play. Each element has one meaning for good: when another is needed,
// another is shown, and styles/panel.css keeps it from being pressed at once.

import { otherSide } from "../board/position.js";
import { byId, isShowing, onPress, setText, showControl } from "../dom.js";
import { OBSTACLES } from "./obstacles.js";

// By the button that asks it. A question is dropped as soon as it no longer applies, or its player moves.
const QUESTIONS = {
  cancel: { text: "Cancel this game?", verb: "cancel", route: "cancel", applies: (game) => game.status === "waiting" },
  abort: { text: "Abort this game?", verb: "abort", route: "abort", applies: mayAbort },
  resign: { text: "Resign this game?", verb: "resign", route: "resign", applies: (game) => game.status === "playing" },
  "offer-draw": {
    text: "Offer a draw?",
    verb: "offer",
    route: "draw",
    isHarmless: true,
    applies: (game) => !game.outcome && !game.draw_offer,
  },
};

function mayAbort(game, color) {
  return game.may_abort.includes(color);
}

export class Actions {
  constructor(table, mover, goToEnd) {
    Object.assign(this, { table, mover, asker: null });
    for (const id of Object.keys(QUESTIONS)) onPress(id, () => this.ask(id));
    onPress("yes", () => this.confirm());
    onPress("no", () => this.dropQuestion());
    onPress("hint", () => {
      goToEnd();
      mover.askForHint();
    });
    for (const action of ["accept", "decline", "claim"]) {
      onPress(`${action}-draw`, () => table.send("draw", { action }));
    }
    for (const action of ["offer", "accept", "decline", "withdraw"]) {
      onPress(`${action}-takeback`, () => table.send("takeback", { action, ...table.moment }));
    }
    for (const id of Object.keys(OBSTACLES)) byId(id).addEventListener("click", () => this.explain(id));
  }

  obstacleTo(id) {
    return OBSTACLES[id](this.table.game, this.table.color);
  }

  explain(id) {
    const text = this.obstacleTo(id);
    if (text) this.table.say({ text });
  }

  ask(id) {
    this.asker = id;
    this.ownPlyWhenAsked = this.mover.latestOwnPly;
    this.table.unsay();
    this.table.onChange();
    byId("no").focus({ preventScroll: true });
  }

  confirm() {
    const { table } = this;
    const { route, applies, isHarmless } = QUESTIONS[this.asker];
    this.asker = null;
    table.onChange();
    // Leaving the game stands whatever the opponent plays meanwhile.
    table.send(route, undefined, isHarmless ? undefined : () => applies(table.game, table.color));
  }

  dropQuestion() {
    const button = byId(this.asker);
    this.asker = null;
    this.table.onChange();
    if (button && isShowing(button)) button.focus({ preventScroll: true });
  }

  draw() {
    const { game, seat, color, isPlaying } = this.table;
    this.drawQuestion();
    byId("actions").hidden = Boolean(this.asker || game.outcome) || !seat;

    const mayClaim = game.may_claim_draw.includes(color);
    const hasAsked = game.takeback_offer === color;
    showControl("cancel", game.status === "waiting");
    showControl("hint", isPlaying && game[otherSide(color)].level !== null, this.mover.hasTurn);
    this.showOfferButton("offer-takeback", isPlaying && game.takebacks && !hasAsked);
    showControl("withdraw-takeback", isPlaying && hasAsked);
    this.showOfferButton("offer-draw", isPlaying && !mayClaim);
    showControl("claim-draw", mayClaim);
    showControl("abort", mayAbort(game, color));
    showControl("resign", isPlaying && !mayAbort(game, color));
    this.drawOffers();
  }

  showOfferButton(id, isShown) {
    const obstacle = this.obstacleTo(id);
    showControl(id, isShown, !obstacle);
    byId(id).title = obstacle;
  }

  drawQuestion() {
    const { game, color } = this.table;
    const question = QUESTIONS[this.asker];
    if (!question?.applies(game, color) || this.mover.latestOwnPly > this.ownPlyWhenAsked) this.asker = null;
    byId("question").hidden = !this.asker;
    if (!this.asker) return;
    setText(byId("question-text"), question.text);
    setText(byId("yes"), `Yes, ${question.verb}`);
    byId("yes").className = question.isHarmless ? "primary" : "destructive";
  }

  drawOffers() {
    const { game, color, isPlaying } = this.table;
    const isOffered = (offer) => isPlaying && offer === otherSide(color);
    byId("draw-offer").hidden = !isOffered(game.draw_offer);
    byId("takeback-offer").hidden = !isOffered(game.takeback_offer);
    byId("standing").classList.toggle("two-offers", isOffered(game.draw_offer) && isOffered(game.takeback_offer));
    showControl("accept-draw", true, game.may_agree_draw);
  }
}
