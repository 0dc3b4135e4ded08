// One message as a bubble, with its formatting, media and buttons.

import { button, count, el } from "./dom.js";

const TAGS = {
  bold: "strong",
  italic: "em",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "code",
  blockquote: "q",
  spoiler: "mark",
  mention: "var",
  text_mention: "var",
};
const TAPPABLE = /((?:https:\/\/)?t\.me\/\w+(?:\?start=[\w-]+)?|(?<![\w/])\/[a-z]\w*(?:@\w+)?(?![\w/]))/i;
const TABLE_PAGE = /(https?:\/\/[\w.:-]+\/t\/\w+(?:#[\w-]+)?)/;
const clock = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export function renderMessage(message, pane) {
  if (message.joined?.length) {
    return el("p", { className: "notice" }, `${message.joined.join(", ")} joined the group`);
  }
  if (message.left) return el("p", { className: "notice" }, `${message.left} left the group`);
  const viewer = pane.state.players[message.viewer];
  const fromPlayer = typeof message.from === "number";
  const author = fromPlayer
    ? pane.state.players[message.from].name
    : { bot: "Just One", twilio: "Twilio" }[message.from];
  const named = pane.isGroup || message.from === "twilio";
  const details = [
    message.segments && count(message.segments, "segment"),
    message.edited && "edited",
    clock.format(message.at * 1000),
  ];
  const bubble = el(
    "div",
    { className: "bubble" },
    el("b", { className: named ? "author" : "unseen" }, author),
    viewer && el("span", { className: "only" }, `Only ${viewer.name} sees this`),
    message.quote && el("span", { className: "quote", dir: "auto" }, message.quote),
    message.media && renderMedia(message.media),
    el("span", { className: "text", dir: "auto" }, ...renderText(message, pane)),
    el("small", { ariaHidden: "true" }, details.filter(Boolean).join(" · ")),
    pane.isGroup && button("link reply", "Reply", () => pane.replyTo(message.id)),
  );
  const rows = (message.buttons ?? []).map((labels, row) => {
    const tap = (label, column) => pane.act("tap", { message: message.id, label, row, column });
    const keys = labels.map((label, column) => button("key", label, () => tap(label, column)));
    return el("div", { className: "keys" }, ...keys);
  });
  const side = fromPlayer ? `mine colour-${message.from % 7}` : "theirs";
  return el("div", { className: `message ${side}${viewer ? " ephemeral" : ""}` }, bubble, ...rows);
}

function renderMedia({ kind, name, url }) {
  if (kind === "voice") {
    return el("audio", { src: url, controls: true, preload: "metadata", ariaLabel: "Voice note" });
  }
  if (kind === "photo") {
    return el("a", { href: url, target: "_blank" }, el("img", { src: url, alt: "Picture" }));
  }
  return el("a", { className: "document", href: url, download: name }, name || "File");
}

// Entities count UTF-16 units, as JavaScript strings do.
function renderText({ text, entities }, pane) {
  if (!entities) return withAddresses(text, (rest) => [rest]);
  const edges = entities.flatMap(({ offset, length }) => [offset, offset + length]);
  const cuts = [...new Set([0, text.length, ...edges])].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((end, index) => {
    const start = cuts[index];
    const piece = text.slice(start, end);
    const active = entities.filter(({ offset, length }) => offset <= start && end <= offset + length);
    const url = active.find((entity) => entity.url)?.url;
    const inner = url ? [link(piece, url, pane)] : withAddresses(piece, (rest) => tappable(rest, pane));
    return active
      .filter(({ type }) => type in TAGS)
      .reduce((nodes, { type }) => [el(TAGS[type], {}, ...nodes)], inner);
  });
}

// A lobby's link, or one from /link, opens that seat beside the sandbox.
function withAddresses(text, renderRest) {
  const anchor = (href) => el("a", { className: "link", href, target: "_blank", rel: "noreferrer" }, href);
  return text.split(TABLE_PAGE).flatMap((part, index) => (index % 2 ? anchor(part) : renderRest(part)));
}

function tappable(text, pane) {
  return text.split(TAPPABLE).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("/") ? button("link", part, () => pane.command(part)) : link(part, part, pane);
  });
}

function link(label, url, pane) {
  return button("link", label, () => pane.act("follow", { url }));
}
