// One game on the screen. Every change of state ends in `draw`, which shows the whole of it.

import { Board } from "../board/board.js";
import { listenToKeyboard } from "../board/cursor.js";
import { listenToPointer } from "../board/pointer.js";
import { endsOf, otherSide } from "../board/position.js";
import { Selection } from "../board/selection.js";
import { byId, isShowing, onPress } from "../dom.js";
import { follow } from "../net/live.js";
import { Actions } from "../panel/actions.js";
import { Invitation } from "../panel/invitation.js";
import { listenToKeys } from "../panel/keys.js";
import { MoveList } from "../panel/move-list.js";
import { showPlayers } from "../panel/players.js";
import { Rematch } from "../panel/rematch.js";
import { Review } from "../panel/review.js";
import { Sharing } from "../panel/sharing.js";
import { showDetail, showStanding } from "../panel/standing.js";
import { TypedMoves } from "../panel/typed-moves.js";
import { Clocks } from "./clocks.js";
import { History } from "./history.js";
import { Mover } from "./mover.js";
import { Table } from "./table.js";

const TICK_MILLISECONDS = 100;

export const showConnection = (isUp) => (byId("connection").hidden = isUp);

export class GameScreen {
  constructor({ game, seat, ...arrival }) {
    const onChange = () => this.draw();
    const goTo = (ply) => this.goTo(ply);
    const table = (this.table = new Table(game, seat, { onChange, onState: (before) => this.update(before) }));
    this.history = new History(game);
    this.clocks = new Clocks(game);
    this.mover = new Mover(table, this.history);
    this.board = new Board();
    this.selection = new Selection(this.board, this.mover, onChange);
    this.invitation = new Invitation(table, arrival);
    this.actions = new Actions(table, this.mover, () => goTo(Infinity));
    this.rematch = new Rematch(table);
    this.review = new Review(table, this.history, goTo);
    this.panels = [
      this.invitation,
      this.actions,
      this.rematch,
      this.review,
      new MoveList(this.history, this.review, goTo),
      new TypedMoves(table, this.mover, this.history, goTo),
      new Sharing(table),
    ];
    this.isFlipped = false;
    byId("game").hidden = false;
    this.listen();
    this.draw();
  }

  listen() {
    const { table, clocks, selection } = this;
    listenToPointer(this.board, selection);
    listenToKeyboard(this.board, selection);
    listenToKeys({
      step: (plies) => this.goTo(this.history.ply + plies),
      flip: () => this.flip(),
      escape: () => {
        selection.cancel();
        this.actions.dropQuestion();
        table.unsay();
      },
    });
    onPress("flip", () => this.flip());
    onPress("notice", () => table.unsay());
    // An earlier position takes no moves, so a touch on it leads back to the game.
    this.board.container.addEventListener("click", () => table.isPlaying && this.goTo(Infinity));
    setInterval(() => this.drawTime(), TICK_MILLISECONDS);
    follow(table.game.id, {
      onState: (game) => table.receive(game),
      onPulse: (pulse) => pulse.version === table.game.version && clocks.set(pulse),
      onConnection: (isUp) => {
        showConnection(isUp);
        if (!isUp) clocks.stop();
      },
    });
  }

  update(before) {
    const { game } = this.table;
    this.history.update(game);
    this.clocks.set(game);
    this.mover.update(before);
    if (game.taken_back !== before.taken_back) this.selection.clear();
    if (before.status === "waiting" && game.status === "playing") scrollTo(0, 0);
    this.rematch.update(before);
  }

  goTo(ply) {
    const before = this.history.ply;
    this.history.goTo(ply);
    if (this.history.ply === before) return;
    this.table.unsay();
    this.selection.clear();
  }

  flip() {
    this.isFlipped = !this.isFlipped;
    this.selection.clear();
  }

  get bottomColor() {
    const nearSide = this.table.color ?? this.invitation.offeredColor ?? "white";
    return this.isFlipped ? otherSide(nearSide) : nearSide;
  }

  get isLookingBack() {
    return this.table.game.status === "playing" && !this.history.isAtEnd;
  }

  draw() {
    const focused = document.activeElement;
    byId("game").dataset.status = this.table.game.status;
    this.selection.dropIfGone();
    this.drawBoard();
    showStanding(this.table, this.invitation.isInvited, this.isLookingBack);
    for (const panel of this.panels) panel.draw();
    this.drawTime();
    // Never onto a button, which a key meant for the vanished one would press.
    const isFocusLost = !isShowing(focused) && [focused, document.body].includes(document.activeElement);
    if (isFocusLost) byId("status").focus({ preventScroll: true });
  }

  drawBoard() {
    const { board, history, mover, selection } = this;
    const { remark } = this.table;
    const { placement, moveShownEarly } = mover;
    board.orient(this.bottomColor);
    board.show(placement, {
      last: moveShownEarly ? endsOf(moveShownEarly) : history.lastMove,
      check: moveShownEarly ? [] : [history.checkedKing],
      movable: [...placement.keys()].filter((name) => selection.isOwn(name)),
      selected: [selection.shown],
      target: selection.targets,
      premove: history.isAtEnd && mover.premove ? mover.premove.flatMap(endsOf) : [],
      blamed: remark?.squares ?? [],
    });
    board.showArrow(remark?.arrow ?? this.review.betterMove);
    board.container.classList.toggle("premoving", !mover.hasTurn);
  }

  drawTime() {
    showPlayers(this.table, this.clocks, this.board.placement, this.bottomColor);
    showDetail(this.table, this.clocks, this.review.comment, this.isLookingBack);
  }
}
