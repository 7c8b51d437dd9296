// The keys that work anywhere on a game's screen.

const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -Infinity, Home: -Infinity, ArrowDown: Infinity, End: Infinity };

export function listenToKeys({ step, flip, escape }) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog")) return;
    const isInField = target.matches("input");
    if (key === "Escape") {
      escape();
    } else if (key === "f" && !isInField) {
      flip();
    } else if (key in STEPS && !(isInField && target.value)) {
      event.preventDefault();
      step(STEPS[key]);
    }
  });
}
