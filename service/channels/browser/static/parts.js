// The pieces that every stage is made of.

import { h, icon } from "./dom.js";
import { send } from "./server.js";
import { change, state, t, toast } from "./state.js";

export const shown = (name) => name.replace(/ 🤖/u, "");
export const colourOf = (name) => `c${Math.max(0, state.scene.players.indexOf(name)) % 12}`;
export const isMe = (name) => name === state.scene.you?.name;

const ruler = document.createElement("canvas").getContext("2d");

// In ems, so that the style sheet can fit a word to its board.
export function widthOf(text) {
  ruler.font = "800 100px Inter, system-ui, sans-serif";
  return Math.max(1, ruler.measureText(text).width / 100).toFixed(2);
}

export function listOf(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names.map(shown));
}

// `action` is a function, or a command to send.
export function button(label, action, { kind = "", symbol, ...attributes } = {}) {
  const onclick = typeof action === "string" ? () => send(action) : action;
  return h("button.button", { type: "button", class: kind, onclick, ...attributes }, symbol && icon(symbol), label);
}

export function iconButton(symbol, label, action, attributes) {
  return button("", action, { kind: "round", symbol, "aria-label": label, title: label, ...attributes });
}

export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.elements, event.submitter?.name);
  };
  return h(`form${selector}`, { onsubmit }, children);
}

export const opener = (sheet) => () => change({ sheet });

export function heading(title, hint) {
  return h(".heading", h("h1", { tabindex: -1 }, title), hint && h("p.hint", hint));
}

export function logo() {
  return h("span.logo", { translate: "no", dir: "ltr" }, "Just", h("b", "One"));
}

export function avatar(name, badge) {
  const face = state.scene.computers.includes(name) ? icon("robot") : [...name][0].toUpperCase();
  return h("span.avatar", { class: colourOf(name), "aria-hidden": true }, face, badge);
}

export function dots() {
  return h("span.dots", { "aria-hidden": true }, h("i"), h("i"), h("i"));
}

// The board that a clue is written on. `order` staggers its turning over.
export function easel({ text, face, author, colour, note, kind = "", order = 0, tag = "li", ...attributes }) {
  const writing = face ?? h("span.writing", { dir: "auto", translate: "no" }, text);
  const colours = colour ?? (author ? colourOf(author) : "plain");
  return h(
    `${tag}.easel`,
    { class: `${colours} ${kind}`, "--order": order, "--width": text && widthOf(text), ...attributes },
    h("span.board", h("span.face", writing)),
    h("span.stand", author && h("bdi", shown(author))),
    note && h("span.note", note),
  );
}

export function easels(list) {
  return h("ul.easels", { "data-count": list.length }, list);
}

export function wordCard(word, label, kind = "") {
  const text = h("strong", { "--width": widthOf(word), dir: "auto", translate: "no" }, word);
  return h("p.word", { class: kind, key: word }, h("span", label), " ", text);
}

// One slice for each card: won, lost or still to play.
export function ring(cards, score, total = cards.length) {
  const slice = (_, index) =>
    h("circle", {
      class: cards[index] ?? "to-play",
      ...{ cx: 20, cy: 20, r: 17, pathLength: total },
      ...{ "stroke-dasharray": `0.84 ${total}`, "stroke-dashoffset": -index - 0.08 },
    });
  const slices = h("svg", { viewBox: "0 0 40 40" }, Array.from({ length: total }, slice));
  return h("span.ring", { "aria-hidden": true }, slices, h("b", { key: score }, score));
}

export function progress({ outcomes, score, cards, captions }) {
  const spent = outcomes.flatMap(([outcome, penalty]) => (penalty === "pile" ? [outcome, "lost"] : outcome));
  if (outcomes.at(-1)?.[1] === "won") spent[spent.lastIndexOf("right")] = "lost";
  const said = [h("b", captions.round), " ", h("span", { "aria-hidden": true }, captions.left), h("span.unseen", captions.score)];
  return h(".progress", ring(spent, score, cards), h("p", said));
}

export function clock({ deadline, seconds, phase, step }) {
  if (!deadline) return null;
  const left = Math.max(0, Math.min(seconds, Math.ceil(deadline - Date.now() / 1000 - state.clockAhead)));
  const [big, small] = left >= 3600 ? [left / 3600, (left / 60) % 60] : [left / 60, left % 60];
  const digits = [big, small, ...(left >= 3600 ? [left % 60] : [])].map(Math.floor);
  const text = digits.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
  const attributes = { key: step, role: "timer", "aria-label": t("round.time-left"), "--left": left / seconds };
  return h(".clock", { ...attributes, class: left <= 10 && phase !== "picking" && "short" }, h("i"), h("b", text));
}

export function seats(scene) {
  const seat = (name) => {
    const isAsked = ["cluing", "review"].includes(scene.phase) && scene.givers.includes(name) && !scene.paused;
    const [status, mark] = scene.away.includes(name)
      ? ["away", icon("pause")]
      : name === scene.guesser
        ? ["guesser", icon("help")]
        : isAsked
          ? scene.awaited.includes(name)
            ? ["thinking", dots()]
            : ["ready", icon("right")]
          : [];
    const badge = status && h("span.badge", { key: status, class: status }, mark);
    const said = status && h("span.unseen", `: ${t(`state.${status}`)}`);
    return h("li.seat", { key: name, class: status }, avatar(name, badge), h("bdi", isMe(name) ? t("state.you") : shown(name)), said);
  };
  return h("ul.seats", { class: scene.players.length > 7 && "many", "aria-label": t("lobby.players") }, scene.players.map(seat));
}

export function invitation({ code, address, captions }) {
  const root = address ?? location.origin;
  const isOnlyHere = /^(localhost|127\.|\[::1\])/.test(new URL(root).hostname);
  return h(
    ".invitation",
    h("img", { src: `/t/${code}/qr.svg`, alt: t("lobby.qr"), width: 140, height: 140 }),
    h(
      "div",
      h("p.hint", t("lobby.join-at", { name: root.replace(/^https?:\/\//, "") })),
      h("p.code", { translate: "no", dir: "ltr" }, code),
      !state.isScreen && button(t("lobby.invite"), () => invite(`${root}/t/${code}`), { kind: "small", symbol: "share" }),
    ),
    captions.phone && h("p.aside", captions.phone),
    isOnlyHere && h("p.aside", withCommand(t("lobby.only-here"))),
  );
}

// A line must not break between a flag's hyphens.
const withCommand = (text) => text.split(/(justone run --lan)/).map((part, index) => (index % 2 ? h("code", part) : part));

// A page on plain HTTP may neither share nor copy, so there the link is shown.
async function invite(url) {
  if (navigator.share) return navigator.share({ title: "Just One", url }).catch(() => {});
  const copied = await navigator.clipboard?.writeText(url).then(() => t("lobby.copied"), () => "");
  toast({ text: [copied, url].filter(Boolean).join("\n") });
}
