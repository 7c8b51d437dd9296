// The engine's review of a finished game: ask for it, wait in its queue, and show it.

import { byId, element, onPress, setText, showControl } from "../dom.js";
import { sleep } from "../net/api.js";
import { capitalised, isCancelled } from "../wording.js";
import { Graph } from "./graph.js";

const ASKING_SECONDS = 1;
const JUDGEMENTS = { inaccuracy: "an inaccuracy", mistake: "a mistake", blunder: "a blunder" };

function progressText({ status, ahead, done, total }) {
  if (status === "running") return `Reviewing: ${done} of ${total} positions`;
  return ahead ? `Waiting for ${ahead} other ${ahead === 1 ? "review" : "reviews"}` : "Waiting for a free engine";
}

function sideRow({ accuracy, moves }, color) {
  const row = element("tr");
  row.append(Object.assign(element("th", "", capitalised(color)), { scope: "row" }));
  row.append(element("td", "", accuracy[color] === null ? "–" : `${Math.round(accuracy[color])}%`));
  for (const judgement of Object.keys(JUDGEMENTS)) {
    const count = moves.filter((move) => move.color === color && move.judgement === judgement).length;
    row.append(element("td", count ? judgement : "", count));
  }
  return row;
}

export class Review {
  constructor(table, history, goTo) {
    Object.assign(this, { table, history, goTo, isAsked: false, result: null });
    onPress("ask-review", () => this.ask());
    onPress("next-error", () => goTo(this.nextError.ply));
  }

  async ask() {
    const { table } = this;
    this.isAsked = true;
    this.showProgress({ done: 0, total: 1 });
    table.unsay();
    table.onChange();
    byId("review-picture").scrollIntoView({ block: "nearest" });
    while (this.isAsked && !this.result) {
      const answer = await table.post("review").catch((error) => error);
      if (answer.status === "done") {
        this.showResult(answer);
      } else if (answer instanceof Error && (answer.reason || !answer.mayPass)) {
        this.isAsked = false;
        table.refuse(answer);
      } else {
        if (answer.status) this.showProgress(answer);
        await sleep(ASKING_SECONDS);
      }
    }
    table.onChange();
  }

  showProgress(progress) {
    setText(byId("review-progress-text"), progressText(progress));
    Object.assign(byId("review-bar"), { max: progress.total, value: progress.done });
  }

  showResult(result) {
    this.result = result;
    this.graph = new Graph(result, this.goTo);
    byId("review-sides").replaceChildren(sideRow(result, "white"), sideRow(result, "black"));
  }

  judgementOf(ply) {
    return this.result?.moves[ply - 1]?.judgement;
  }

  get shownError() {
    return this.judgementOf(this.history.ply) ? this.result.moves[this.history.ply - 1] : null;
  }

  get nextError() {
    const errors = this.result?.moves.filter((move) => move.judgement) ?? [];
    return errors.find((move) => move.ply > this.history.ply) ?? errors[0];
  }

  get betterMove() {
    return this.shownError?.best;
  }

  get comment() {
    const error = this.shownError;
    if (!error) return "";
    const [better] = error.best_line;
    return `${error.name} was ${JUDGEMENTS[error.judgement]}.${better ? ` Better was ${better}.` : ""}`;
  }

  draw() {
    const { game } = this.table;
    const { result } = this;
    showControl("ask-review", game.ply > 0 && !isCancelled(game) && !result, !this.isAsked);
    showControl("next-error", Boolean(this.nextError));
    byId("review").hidden = !this.isAsked;
    byId("review-progress").hidden = Boolean(result);
    byId("review-graph").hidden = byId("review-table").hidden = !result;
    this.graph?.point(this.history.ply);
  }
}
