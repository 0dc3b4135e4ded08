// Describing elements, and bringing the page into line with a description.
// Text only ever becomes a text node, so nothing that a player writes is read as markup.

const SVG = "http://www.w3.org/2000/svg";
const DRAWN = new Set(["svg", "path", "circle"]);

// h("button.big", { onclick }, "Begin"). A changed `key` makes a new element, and so replays its
// animation. Attributes that begin with -- are CSS variables.
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const hasAttributes = rest[0]?.constructor === Object && !rest[0].tag;
  const attributes = hasAttributes ? { ...rest.shift() } : {};
  attributes.class = [...classes, attributes.class].filter(Boolean).join(" ") || null;
  return { tag: tag || "div", attributes, children: rest };
}

export function patch(parent, children) {
  const wanted = [children].flat(Infinity).filter((each) => each || each === 0);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const identity = child.tag && `${child.tag} ${child.attributes.key ?? child.attributes.class?.split(" ")[0]}`;
    const index = spare.findIndex((node) => node.identity === identity);
    const node = index < 0 ? create(child) : spare.splice(index, 1)[0];
    node.identity = identity;
    if (child.tag) update(node, child);
    else if (node.data !== String(child)) node.data = child;
    return node;
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  return DRAWN.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, { attributes, children }) {
  const before = node.described ?? {};
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (name === "value") {
      if (node.value !== value) node.value = value ?? "";
    } else if (name === "key" || value === before[name]) continue;
    else if (name.startsWith("on")) node[name] = value;
    else if (name.startsWith("--")) node.style.setProperty(name, value ?? "");
    else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  node.described = attributes;
  patch(node, children);
}

export const ICONS = {
  right: "m5 12.5 4.5 4.5L19 7.5",
  wrong: "m6.5 6.5 11 11m0-11-11 11",
  passed: "M5 12h14m-6-6 6 6-6 6",
  cancelled: "M6 12h12",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  robot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2Zm6 0V4M9 13v1m6-1v1",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0Zm-4 5a7 7 0 0 0 14 0m-7 7v3",
  sound: "M4 10v4h3l5 4V6l-5 4Zm12-1a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  screen: "M3 5h18v12H3Zm5 16h8",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  pause: "M9 6v12m6-12v12",
  cards: "M8 7h12v13H8ZM4 16V3h12",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.3m0 4v.1",
  chart: "M6 20v-7m6 7V4m6 16V9",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0ZM4 21a8 6 0 0 1 16 0",
  lock: "M5 11h14v9H5Zm3 0V8a4 4 0 0 1 8 0v3",
  leave: "M10 4H5v16h5m0-8h10m-4-4 4 4-4 4",
  type: "m5 7 5 5-5 5m8 0h6",
};

export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}
