// Text only ever enters the page as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Screen readers announce every write, even of the same words.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A club's own network is often plain HTTP, which has no navigator.clipboard.
    const source = Object.assign(element("input"), { value: text, readOnly: true });
    document.activeElement.after(source);
    source.select();
    const isCopied = document.execCommand("copy");
    source.remove();
    return isCopied;
  }
}
