// Text only ever enters the page as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

// Screen readers announce every write, even of the same words.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

// Unlike `disabled`, this leaves the focus where it is.
export function showControl(id, isShown, isEnabled = true) {
  byId(id).hidden = !isShown;
  byId(id).setAttribute("aria-disabled", !isEnabled);
}

export function onPress(id, action) {
  byId(id).addEventListener("click", () => byId(id).getAttribute("aria-disabled") === "true" || action());
}

export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export const isByKeyboard = (click) => click.detail === 0;

export const isShowing = (target) => target.getClientRects().length > 0;

export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A club's own network is often plain HTTP, which has no navigator.clipboard.
    const focused = document.activeElement;
    const source = Object.assign(element("input", "unseen"), { value: text, readOnly: true });
    focused.after(source);
    source.select();
    const isCopied = document.execCommand("copy");
    source.remove();
    focused.focus();
    return isCopied;
  }
}
