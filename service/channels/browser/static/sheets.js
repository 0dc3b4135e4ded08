// The menu, and the sheets that open from it.

import { h } from "./dom.js";
import { avatar, button, form, iconButton, invitation, isMe, opener, shown } from "./parts.js";
import { asking } from "./round.js";
import { send, upload } from "./server.js";
import { change, state, t, toast } from "./state.js";

const close = opener(null);

// These show what the server answers to a command. The key is the kind of that answer.
export const ANSWERS = { settings: "settings", "stats-heading": "stats", "stats-none": "stats", privacy: "privacy", help: "command", link: "command" };

export function ask(sheet) {
  return () => {
    change({ sheet });
    send(`/${sheet}`);
  };
}

function andClose(command, stamp) {
  return () => {
    close();
    send(command, stamp);
  };
}

export function playerList(scene) {
  const row = (name) => {
    const mayRemove = scene.you && !isMe(name) && (scene.you.is_host || scene.computers.includes(name));
    const remove = () =>
      scene.computers.includes(name)
        ? send(`/kick ${name}`)
        : change({ sheet: "sure", question: { title: t("lobby.remove", { name }), text: t("lobby.remove-sure"), command: `/kick ${name}` } });
    const tags = [isMe(name) && "you", name === scene.host && "host", scene.away.includes(name) && "away"];
    return h(
      "li.player",
      { key: name },
      avatar(name),
      h(".who", h("bdi", shown(name)), tags.map((tag) => tag && h("span.tag", t(`state.${tag}`)))),
      mayRemove && iconButton("wrong", t("lobby.remove", { name: shown(name) }), remove),
    );
  };
  const empty = Array.from({ length: scene.missing }, () => h("li.player.empty", h("span.avatar"), t("lobby.empty-seat")));
  const list = h("ul.players", { "aria-label": t("lobby.players") }, scene.players.map(row), empty);
  return [list, scene.captions.line && h("p.hint", scene.captions.line)];
}

function field(label, attributes, tag = "input") {
  return h("label.field", label, h(tag, { name: "text", required: true, autocomplete: "off", ...attributes }));
}

const submit = (label) => button(label, null, { kind: "main", type: "submit" });
const prose = (text) => text?.split(/\n+/).map((line) => h("p", line));
const headless = (text) => prose(text?.slice(text.indexOf("\n") + 1));

// A list that is refused can then be mended.
const keepPasted = ({ target }) => (state.pasted = target.value);

async function sendDeck(file) {
  if (!(file && (await upload("deck", file)))) return;
  close();
  toast({ text: t("menu.deck-reading") });
}

const SHEETS = {
  menu: ({ you, round, paused }) => [
    h(
      ".menu",
      button(t("menu.rules"), opener("rules"), { symbol: "help" }),
      button(t("menu.players"), opener("players"), { symbol: "plus" }),
      button(t("menu.settings"), ask("settings"), { symbol: "settings" }),
      button(t("menu.deck"), opener("deck"), { symbol: "cards" }),
      button(t("menu.aloud"), `/voice ${you.hears ? "off" : "on"}`, { symbol: "sound", "aria-pressed": you.hears }),
      round > 0 && !paused && button(t("menu.pause"), andClose("/pause"), { symbol: "pause" }),
      button(t("menu.screen"), opener("screen"), { symbol: "screen" }),
      button(t("menu.stats"), ask("stats"), { symbol: "chart" }),
      button(t("menu.name"), opener("name"), { symbol: "person" }),
      button(t("menu.command"), opener("command"), { symbol: "type" }),
      button(t("menu.privacy"), ask("privacy"), { symbol: "lock" }),
      button(t("menu.leave"), asking("menu.leave-sure", "/leave"), { symbol: "leave", kind: "grave" }),
      you.is_host && button(t("menu.end"), asking("menu.end-sure", "/endgame"), { symbol: "wrong", kind: "grave" }),
    ),
  ],
  rules: () => [h("ol.steps", [1, 2, 3, 4].map((step) => h("li", { class: `c${step - 1}` }, t(`home.step-${step}`)))), h("p", t("home.scoring")), h("p.hint", t("home.unofficial"))],
  players: (scene) => [invitation(scene), playerList(scene), button(t("lobby.add-computer"), "/addbot", { symbol: "robot" })],
  // The same buttons as a chat is sent, gathered under their settings' names.
  settings() {
    const { buttons = [], table = "", step = 0 } = state.answers.settings ?? {};
    const groups = new Map();
    for (const choice of buttons.flat()) groups.set(choice.heading, [...(groups.get(choice.heading) ?? []), choice]);
    const choose = ({ label, text, is_chosen = false, heading }) =>
      button(label, () => send(text, { table, step }), { key: text, kind: "small", "aria-pressed": heading && is_chosen });
    return [...groups].map(([name, choices]) => h("fieldset", { key: name }, name && h("legend", name), choices.map(choose)));
  },
  deck: ({ you, host }) =>
    you.is_host
      ? [
          h("p", t("menu.deck-hint")),
          form(".stack", ({ text }) => sendDeck(new Blob([text.value])), field(t("menu.deck-paste"), { rows: 5, value: state.pasted, oninput: keepPasted }, "textarea"), submit(t("menu.deck-use"))),
          field(t("menu.deck-file"), { type: "file", required: false, onchange: ({ target }) => sendDeck(target.files[0]) }),
        ]
      : h("p", t("menu.deck-host", { name: host })),
  screen: ({ address, code }) => [
    h("p", t("menu.screen-hint")),
    h("p", h("b", `${(address ?? location.origin).replace(/^https?:\/\//, "")}/t/${code}/screen`)),
    h("a.button", { href: `/t/${code}/screen`, target: "_blank" }, t("menu.screen-here")),
  ],
  stats: () => headless(state.answers.stats?.text),
  name: () => form(".stack", ({ text }) => andClose(`/name ${text.value}`)(), field(t("home.name"), { maxlength: 24 }), submit(t("menu.save"))),
  privacy: () => [prose(state.answers.privacy?.text), button(t("menu.forget"), asking("menu.forget-sure", "/forgetme"), { kind: "grave" })],
  command: () => [
    form(".stack", ({ text }) => andClose(text.value, {})(), field(t("menu.command-hint"), { autocapitalize: "none" }), submit(t("menu.send"))),
    prose(state.answers.command?.text),
  ],
  sure() {
    const { title, text, command, stamp } = state.question;
    return [h("p", text), h(".actions", button(title, andClose(command, stamp), { kind: "main" }), button(t("menu.back"), close))];
  },
};

export function sheet() {
  const title = state.sheet === "sure" ? t("menu.sure") : t(`menu.${state.sheet}`);
  return h(
    ".sheet",
    { key: state.sheet },
    h(".title", h("h2", { id: "sheet-title", tabindex: -1 }, title), iconButton("wrong", t("menu.close"), close)),
    SHEETS[state.sheet](state.scene),
  );
}
