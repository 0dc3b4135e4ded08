// The way in, and the way out: opening a table, joining one, waiting for its host, and leaving.

import { h } from "./dom.js";
import { button, dots, easel, easels, form, heading, opener } from "./parts.js";
import { recap } from "./recap.js";
import { newId, post, send } from "./server.js";
import { change, recall, remember, state, t } from "./state.js";

const attempt = newId(); // so that trying again takes no second seat

async function enter(name, way, typed) {
  if (state.isBusy) return;
  const code = typed?.replace(/\s/g, "").toUpperCase();
  if (["join", "watch"].includes(way) && !code) return change({ fault: t("home.which-code") });
  if (way === "watch") return location.assign(`/t/${encodeURIComponent(code)}/screen`);
  if (way === "join" && !state.code && recall(`seat:${code}`)) return location.assign(`/t/${code}`);
  change({ isBusy: true, fault: "" });
  remember("name", name);
  const path = way === "join" ? `tables/${encodeURIComponent(code)}/seats` : "tables";
  const { token, error, code: found } = await post(path, { name, id: attempt }, recall("token"));
  if (!token) return change({ isBusy: false, fault: error });
  remember("token", token);
  remember(`seat:${found}`, token);
  if (way === "solo") await post("actions", { id: found, text: "/solo" }, token);
  location.assign(`/t/${found}`);
}

function field(label, attributes) {
  return h("label.field", label, h("input", { autocomplete: "off", spellcheck: "false", ...attributes }));
}

function nameField() {
  const oninput = ({ target }) => remember("name", target.value);
  return field(t("home.name"), { name: "who", required: true, maxlength: 24, autocomplete: "nickname", value: recall("name") ?? "", oninput });
}

const fault = () => h("p.fault", { role: "alert" }, state.fault);
const way = (name, label, kind, symbol) => button(label, null, { type: "submit", name, kind, symbol });
const rules = () => button(t("menu.rules"), opener("rules"), { kind: "quiet", symbol: "help" });

// One round in a glance: two clues match, and fall.
function example() {
  const clue = (key, order, kind = "") => easel({ text: t(`home.${key}`), colour: `c${order}`, order, kind: `turning ${kind}` });
  const clues = [clue("example-match", 0, "fallen"), clue("example-match", 1, "fallen"), clue("example-clue", 2)];
  return h(".example", { "aria-hidden": true }, easels(clues));
}

export function home() {
  const mayOpen = state.abilities.opens_tables;
  const code = field(t("home.code"), { name: "code", maxlength: 9, autocapitalize: "characters", class: "code-field" });
  return [
    heading(t("home.title"), t("home.lead")),
    example(),
    form(
      ".panel",
      ({ who, code }, chosen) => enter(who.value, chosen || "join", code.value),
      nameField(),
      h(".joining", code, way("join", t("home.join"), "main")),
      fault(),
      mayOpen
        ? [h("p.or", t("home.or")), way("open", t("home.open"), "", "plus"), way("solo", t("home.solo"), "", "robot")]
        : h("p.hint", t("home.join-only")),
      button(t("home.watch"), null, { type: "submit", name: "watch", kind: "quiet", symbol: "screen", formnovalidate: true }),
    ),
    rules(),
  ];
}

export function joining({ host, code }) {
  return [
    heading(t("home.invited", { name: host }), t("home.lead")),
    example(),
    form(".panel", ({ who }) => enter(who.value, "join", code), nameField(), way("join", t("home.sit"), "main"), fault()),
    rules(),
  ];
}

export function knocking({ host }) {
  return [h("span.mark.cancelled.large", dots()), heading(t("home.knocking", { name: host }), t("home.knocking-hint"))];
}

export function inLine() {
  const title = heading(t("home.in-line"), t("home.in-line-hint"));
  return [h("span.mark.cancelled.large", dots()), title, button(t("home.leave-line"), () => send("/leave", {}), { kind: "quiet" })];
}

export function gone() {
  const onward = !state.isScreen && button(t("end.home"), () => location.assign("/"), { kind: "main" });
  if (state.recap) return recap(state.recap, onward);
  const back = state.mayReturn && button(t("end.return"), () => location.reload());
  return [heading(state.farewell || t(state.isScreen ? "end.closed" : "end.gone")), h(".actions", onward, back)];
}
