// Small helpers. Strings only ever become text nodes, so nothing a player writes is markup.

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, label, onclick) {
  return el("button", { type: "button", className, onclick }, label);
}

export function fromTemplate(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

// Rewriting the same text would make a screen reader say it again.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

// Resolves to the sandbox's answer, which has `error` if the action failed.
export async function post(action, body) {
  try {
    const payload = body instanceof Blob ? body : JSON.stringify(body);
    return await (await fetch(`/api/${action}`, { method: "POST", body: payload })).json();
  } catch {
    return { error: "The sandbox is not answering." };
  }
}
