// Tell taps from drags and swipes. Nothing is decided until the pointer lifts, since until then a
// touch may still become a scroll.

const LIFT_PIXELS = 4;
const SLIP_OF_A_SQUARE = 0.35; // a press that strays less is a tap on the square where it began

export function listenToPointer(board, selection) {
  const surface = board.container;
  let press = null;

  function begin(event) {
    if (!event.isPrimary) return abandon();
    if (event.button !== 0) return;
    const name = board.squareAt(event.clientX, event.clientY);
    if (!name) return;
    press = { name, x: event.clientX, y: event.clientY, travel: 0 };
    surface.setPointerCapture(event.pointerId);
    if (!selection.targets.includes(name)) selection.lift(name);
    press.mayDrag = selection.isOwn(name);
  }

  function move({ clientX: x, clientY: y, isPrimary }) {
    if (!press || !isPrimary) return;
    press.travel = Math.max(press.travel, Math.hypot(x - press.x, y - press.y));
    if (!press.mayDrag || press.travel <= LIFT_PIXELS) return;
    if (selection.lifted !== press.name) selection.lift(press.name);
    board.carry(press.name, { x, y });
  }

  function end(event) {
    if (!press || !event.isPrimary) return;
    move(event);
    const { name, travel, mayDrag } = press;
    const landing = board.squareAt(event.clientX, event.clientY);
    const isLooseClick = event.pointerType === "mouse" && landing === name && !mayDrag;
    abandon();
    if (travel < SLIP_OF_A_SQUARE * board.squareSize || isLooseClick) return selection.tap(name);
    if (!mayDrag) return;
    board.droppedOn = landing;
    selection.drop(name, landing);
    board.droppedOn = null;
  }

  function abandon() {
    if (!press) return;
    board.carry(press.name, null);
    press = null;
    selection.lift(null);
  }

  surface.addEventListener("pointerdown", begin);
  surface.addEventListener("pointermove", move);
  surface.addEventListener("pointerup", end);
  surface.addEventListener("pointercancel", abandon);
  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (event.pointerType !== "touch") selection.cancel();
  });
  // With the focus on a square, the arrow keys would stop stepping through the moves.
  surface.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (surface.contains(document.activeElement)) document.activeElement.blur();
  });
  selection.onInterruption = abandon;
}
