// The buttons of a game in play. Each element has one meaning for good: when another is needed,
// another is shown, and styles/panel.css keeps it from being pressed at once.

import { otherSide } from "../board/position.js";
import { byId, isShowing, onPress, setText, showControl } from "../dom.js";

// By the button that asks it. A question is dropped as soon as it no longer applies.
const QUESTIONS = {
  cancel: { text: "Cancel this game?", route: "cancel", applies: (game) => game.status === "waiting" },
  resign: { text: "Resign this game?", route: "resign", applies: (game) => game.status === "playing" },
  "offer-draw": { text: "Offer a draw?", route: "draw", applies: (game) => !game.outcome && !game.draw_offer },
};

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
  }

  ask(id) {
    this.asker = id;
    this.table.unsay();
    this.table.onChange();
    byId("no").focus({ preventScroll: true });
  }

  confirm() {
    const { table } = this;
    const { route, applies } = QUESTIONS[this.asker];
    this.asker = null;
    table.onChange();
    // A resignation stands whatever the opponent plays meanwhile.
    table.send(route, undefined, route === "resign" ? () => applies(table.game) : undefined);
  }

  dropQuestion() {
    const button = byId(this.asker);
    this.asker = null;
    this.table.onChange();
    if (button && isShowing(button)) button.focus({ preventScroll: true });
  }

  draw() {
    const { game, seat, color, isPlaying } = this.table;
    if (!QUESTIONS[this.asker]?.applies(game)) this.asker = null;
    byId("question").hidden = !this.asker;
    byId("actions").hidden = Boolean(this.asker || game.outcome) || !seat;
    setText(byId("question-text"), QUESTIONS[this.asker]?.text ?? "");

    const mayClaim = game.may_claim_draw.includes(color);
    const hasMoved = game.ply > (game.turn === color ? 1 : 0);
    const hasAsked = game.takeback_offer === color;
    showControl("cancel", game.status === "waiting");
    showControl("hint", isPlaying && game[otherSide(color)].level !== null, this.mover.hasTurn);
    showControl("offer-takeback", isPlaying && game.takebacks && !hasAsked, hasMoved && !game.takeback_offer);
    showControl("withdraw-takeback", isPlaying && hasAsked);
    showControl("offer-draw", isPlaying && !mayClaim, game.may_agree_draw && !game.draw_offer);
    showControl("claim-draw", mayClaim);
    showControl("resign", isPlaying);
    this.drawOffers();
  }

  drawOffers() {
    const { game, color, isPlaying } = this.table;
    const isOffered = (offer) => isPlaying && offer === otherSide(color);
    byId("draw-offer").hidden = !isOffered(game.draw_offer);
    byId("takeback-offer").hidden = !isOffered(game.takeback_offer) || isOffered(game.draw_offer);
    showControl("accept-draw", true, game.may_agree_draw);
  }
}
