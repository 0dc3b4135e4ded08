// The page: follows the sandbox's state and keeps a pane for the group and for each player.

import { CallPad } from "./call.js";
import { button, count, el, post, setText } from "./dom.js";
import { Pane } from "./pane.js";

const WELCOME = "The real bot on a pretend Telegram. Press Demo, or play every seat yourself.";
const DEMO_STEPS = {
  starting: () => "Starting the demo…",
  open: (name) => `${name} opens a table.`,
  join: (name) => `${name} takes a seat.`,
  begin: (name) => `${name} begins the game.`,
  resume: () => "Waking up the table.",
  pick: (name) => `${name} will guess, and picks a word without seeing it.`,
  clue: (name) => `${name} writes in secret. Clues that match cancel out.`,
  review: (name) => `${name} checks the referee’s rulings.`,
  guess: (name) => `${name} sees only the clues that survived, and guesses.`,
  last_call: (name) => `${name} lets the last guess stand.`,
  waiting: () => "The demo is waiting for someone with a plain phone, or for the clock.",
  done: () => "That was one round. The game goes on, and every phone is yours.",
  stopped: () => "Demo stopped. Every phone is yours.",
  stuck: () => `The demo cannot go on. ${state.demo.why}`,
};
const GROUP_STEPS = ["open", "join", "begin", "done"];
const SPARE_NAMES = ["Dev", "Liv", "Eli", "Fay", "Gus", "Hana", "Ivar", "Jo", "Kari", "Leo", "Mo"];

const byId = (id) => document.getElementById(id);
const dollars = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const phones = [];
let state;
let awaited = null; // the place of a player who was just added here

const group = new Pane(0, "Group chat", showPhone);
group.isGroup = true;
group.root.classList.add("group");
const speakers = el("div", { className: "speakers", role: "radiogroup", ariaLabel: "Whose copy of the group this is" });
speakers.append(el("span", { ariaHidden: "true" }, "Seen by"));
group.find(".screen").before(speakers);
addPane(group, byId("group"), "Group");
select(group);

function addPane(pane, parent, label) {
  pane.tab = button("", label, () => select(pane));
  byId("tabs").append(pane.tab);
  parent.append(pane.root);
}

// A narrow screen shows one pane at a time.
function select(chosen) {
  for (const pane of [group, ...phones]) {
    pane.root.classList.toggle("selected", pane === chosen);
    pane.tab.ariaCurrent = pane === chosen;
  }
  chosen.tab.classList.remove("news");
  chosen.root.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function showPhone(place) {
  select(phones[place]);
  phones[place].log.focus();
}

function addPhone(player, place) {
  const pane = new Pane(place, `${player.name}’s phone`, showPhone);
  const colour = `colour-${place % 7}`;
  const plain = player.kind === "phone";
  const subtitle = plain ? player.number : `Telegram · ${player.language === "nb" ? "Norwegian" : "private chat"}`;
  pane.root.classList.add("phone", colour);
  pane.heading([...player.name][0].toUpperCase(), player.name, subtitle);
  pane.input.placeholder = plain ? "Text" : "Message";
  const remove = Object.assign(pane.find(".remove"), { hidden: false, title: `Remove ${player.name}` });
  remove.onclick = async () => {
    if (!(await agrees(`${player.name} will leave the game and the page.`, "Remove"))) return;
    const { error } = await post("remove", { player: place });
    if (error) pane.toast(error);
  };
  if (plain) {
    pane.callPad = new CallPad(pane);
  } else {
    const choice = el("input", { type: "radio", name: "speaker", checked: place === group.place });
    choice.onchange = () => {
      group.handTo(place);
      drawGroup();
    };
    pane.speaker = el("label", { className: colour }, choice, el("span", {}, player.name));
    speakers.append(pane.speaker);
  }
  addPane(pane, byId("phones"), player.name);
  phones.push(pane);
}

function drawPane(pane, chat, extras) {
  const fresh = pane.draw(state, chat, extras);
  if (fresh && !pane.root.classList.contains("selected")) pane.tab.classList.add("news");
}

function drawGroup() {
  const isMember = ({ kind, gone }) => kind === "telegram" && !gone;
  if (!isMember(state.players[group.place])) {
    return phones[state.players.findIndex(isMember)].speaker.querySelector("input").click();
  }
  const members = count(state.players.filter(isMember).length, "member");
  group.heading("🎲", state.group.title, `Telegram group · ${members} and @${state.bot}`);
  group.input.placeholder = `Message as ${state.players[group.place].name}`;
  const hints = state.ready && !state.code ? ["/newgame"] : [];
  const messages = state.group.messages.filter(({ viewer }) => viewer === null || viewer === group.place);
  const { replyBox } = state.players[group.place];
  drawPane(group, { ...state.group, messages }, { empty: "The bot joins as soon as it is up.", hints, replyBox });
  phones.forEach((phone, place) => {
    const newest = state.group.messages.findLast(({ viewer }) => viewer === place)?.id;
    if (place === group.place) phone.seenInGroup = newest;
    phone.speaker?.classList.toggle("news", newest !== undefined && newest !== phone.seenInGroup);
  });
}

function drawPhone(player, place) {
  if (!phones[place]) addPhone(player, place);
  const { name, kind, messages, call, gone } = player;
  if (gone) {
    const { root, tab, speaker } = phones[place];
    if (root.isConnected && root.classList.contains("selected")) select(group);
    return [root, tab, speaker].forEach((node) => node?.remove());
  }
  const opener = kind === "telegram" ? "/start" : state.code ? `JOIN ${state.code} ${name}` : `NEW ${name}`;
  const empty =
    kind === "telegram"
      ? `${name} has not opened the bot’s private chat yet.`
      : `${name} has no app, and plays by texting or calling ${state.sms.number}.`;
  drawPane(phones[place], player, { empty, hints: messages.length ? [] : [opener] });
  phones[place].callPad?.draw(call);
}

function drawHeader(previous) {
  const { running, step, player } = state.demo;
  const idle = state.ready ? WELCOME : "Waiting for the bot to start…";
  setText(byId("status"), step ? DEMO_STEPS[step](state.players[player]?.name) : idle);
  setText(byId("meter"), `SMS: ${count(state.sms.segments, "segment")} · ${dollars.format(state.sms.cost)}`);
  setText(byId("demo").querySelector("span"), running ? "Stop demo" : "Demo");
  byId("demo").querySelector("use").setAttribute("href", running ? "#i-stop" : "#i-play");

  const stage = GROUP_STEPS.includes(step) ? group : phones[player];
  for (const pane of [group, ...phones]) pane.root.classList.toggle("acting", running && pane === stage);
  if (stage && previous && JSON.stringify(previous.demo) !== JSON.stringify(state.demo)) select(stage);
}

async function follow() {
  let seen = "";
  for (;;) {
    const response = await fetch(`/api/state?seen=${seen}`).catch(() => null);
    if (response?.status === 204) continue;
    const next = response?.ok && (await response.json().catch(() => null));
    if (!next) {
      seen = "";
      setText(byId("status"), "The sandbox has stopped. This page comes back when it does.");
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    if (state && state.run !== next.run) return location.reload();
    const previous = state;
    state = next;
    seen = `${state.run}.${state.version}`;
    state.players.forEach(drawPhone);
    drawGroup();
    drawHeader(previous);
    if (phones[awaited]) {
      showPhone(awaited);
      awaited = null;
    }
  }
}

function agrees(text, action) {
  const question = byId("question");
  setText(byId("question-text"), text);
  setText(question.querySelector(".danger"), action);
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => (question.onclose = () => resolve(question.returnValue === "yes")));
}

// A double click does once what the page offers. The bot's own keys take every tap, as in Telegram.
function ignoreRepeat(event) {
  if (event.detail < 2 || !event.target.closest("button:not(.key, .keypad *)")) return;
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("click", ignoreRepeat, true);

const dialog = byId("newcomer");
const form = dialog.querySelector("form");

byId("demo").onclick = () => post("demo", { on: !state?.demo.running });
byId("afresh").onclick = async () => {
  if (await agrees("This clears the page’s games, chats and players.", "Clear them")) post("afresh", {});
};
byId("add").onclick = () => {
  const taken = state?.players.filter(({ gone }) => !gone).map(({ name }) => name) ?? [];
  form.elements.name.value = SPARE_NAMES.find((name) => !taken.includes(name)) ?? "";
  setText(form.querySelector(".problem"), "");
  dialog.showModal();
  form.elements.name.select();
};
form.elements.cancel.onclick = () => dialog.close();
form.onsubmit = async (event) => {
  event.preventDefault();
  const submit = form.querySelector(".primary");
  submit.disabled = true;
  const { error, player } = await post("players", Object.fromEntries(new FormData(form)));
  submit.disabled = false;
  if (error) return setText(form.querySelector(".problem"), error);
  dialog.close();
  if (phones[player]) showPhone(player);
  else awaited = player;
};

follow();
