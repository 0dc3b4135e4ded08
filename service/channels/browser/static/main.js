// Starts the page, takes in each view from the server, and draws.

import { h, patch } from "./dom.js";
import { button, iconButton } from "./parts.js";
import { follow, pause, post, send, sendWaiting } from "./server.js";
import { ANSWERS, sheet } from "./sheets.js";
import { playSound, readAloud } from "./sound.js";
import { change, dismiss, recall, redraw, remember, speak, state, t, toast } from "./state.js";
import { page, stageOf } from "./table.js";

const REVEAL_MS = 4500;
const TURNING_MS = 450;
const FRESH_SECONDS = 20;
const FAREWELLS = ["you-left", "kicked", "closed", "replaced", "forgotten", "you-were-declined", "left-line"];
const element = (id) => document.getElementById(id);
const [dialog, toasts] = [element("sheet"), element("toasts")];
const drawn = {};

function draw() {
  const { scene } = state;
  patch(element("page"), page());
  patch(dialog.firstChild, state.sheet && sheet());
  if (state.sheet && !dialog.open) dialog.showModal();
  if (!state.sheet && dialog.open) dialog.close();
  // All that is outside an open dialog is inert.
  const holder = dialog.open ? dialog : document.body;
  if (toasts.parentNode !== holder) holder.append(toasts);
  patch(toasts, state.toasts.map(toastOf));

  const moment = `${stageOf(scene)[0]} ${scene?.round} ${scene?.secret?.word} ${document.querySelectorAll(".desk").length}`;
  if (state.sheet && state.sheet !== drawn.sheet) element("sheet-title").focus();
  if (moment !== drawn.moment) arrive();
  if (state.isScreen) fitScreen();
  document.title = scene?.you?.is_awaited ? `● ${t("state.your-turn")} · Just One` : "Just One";
  Object.assign(drawn, { moment, sheet: state.sheet });
}

// Nobody scrolls a television, so a crowded stage shrinks until the page fits.
function fitScreen() {
  const whole = element("page");
  const load = `${innerWidth} ${innerHeight} ${document.fonts.status} ${document.querySelector("main").textContent}`;
  if (load === drawn.load) return;
  drawn.load = load;
  for (let percent = 100; percent >= 50; percent -= 4) {
    whole.style.setProperty("--fit", percent / 100);
    if (whole.offsetHeight <= innerHeight + 1) break;
  }
}

// A new stage is announced and given the focus. A phone's keyboard would cover it, so that waits.
function arrive() {
  const said = [...document.querySelectorAll(".stage :is(.word:not(.hidden), h1, h2, span.writing)")];
  element("news").textContent = said.map((each) => each.textContent).join(". ");
  if (state.sheet || state.isScreen) return;
  scrollTo(0, 0);
  const field = matchMedia("(pointer: coarse)").matches ? null : document.querySelector(".desk input");
  (field ?? document.querySelector("h1"))?.focus({ preventScroll: true });
}

function toastOf(notice) {
  const { table = "", step = 0 } = notice;
  const press = ({ label, text }) =>
    button(label, () => (dismiss(notice), send(text, { table, step })), { kind: "small" });
  return h(
    ".toast",
    { key: notice.text, class: notice.isBad && "bad" },
    h("p", notice.text),
    iconButton("wrong", t("menu.close"), () => dismiss(notice)),
    notice.buttons && h(".choices", notice.buttons.flat().map(press)),
  );
}

async function onScene(scene) {
  await speak(scene.language);
  const before = state.scene;
  if (scene.now) state.clockAhead = scene.now - Date.now() / 1000;
  if (scene.code && scene.code !== state.code) {
    // A seat has moved to another table, now or since the last visit; or the code was given in digits.
    const isStale = state.token && !before?.you;
    if (isStale) remember(`seat:${state.code}`, null);
    else if (state.token) remember(`seat:${scene.code}`, state.token);
    return location.replace(`/t/${isStale ? state.code : scene.code}${state.isScreen ? "/screen" : ""}`);
  }
  if (before?.step !== scene.step) {
    Object.assign(state, { isEditing: false, warning: "" });
    state.toasts = state.toasts.filter(({ buttons, perishable, isBad }) => !(buttons || perishable || isBad));
    if (state.sheet === "sure" && scene.round) state.sheet = null;
  }
  if (before?.players && scene.reveal && scene.reveal.step !== before.reveal?.step) {
    state.revealUntil = Date.now() + REVEAL_MS + scene.reveal.clues.length * TURNING_MS;
  }
  const hasPicked = before?.phase === "picking" && scene.phase !== "picking" && before.you?.is_awaited;
  if (hasPicked) state.revealUntil = 0;
  if (scene.you?.is_awaited && !before?.you?.is_awaited && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  if (state.sheet === "settings" && scene.you && before.options !== scene.options && !state.isBusy) send("/settings");
  Object.assign(state, { scene, isOffline: false, fault: "" });
  if (scene.standing === "out") leave(scene, before);
  else scene.notices.forEach((notice) => onNotice(notice, scene.now - notice.at));
  redraw();
}

function leave({ notices, error }, before) {
  const farewell = notices.findLast(({ kind }) => FAREWELLS.includes(kind));
  const kept = recall("ending"); // a closed table is gone from the server, and a reload should not lose its recap
  const ending = notices.at(-1)?.recap ?? before?.recap ?? (error && kept?.code === state.code ? kept.recap : null);
  if (ending) remember("ending", { code: state.code, recap: ending });
  Object.assign(state, { sheet: null, toasts: [], recap: ending, farewell: farewell?.text ?? (before ? "" : error) });
  state.mayReturn = !(state.isScreen || error || ["kicked", "closed", "replaced", "forgotten"].includes(farewell?.kind));
  if (!state.isScreen) ["seat", "draft", "moves"].forEach((kind) => remember(`${kind}:${state.code}`, null));
  if (farewell?.kind === "forgotten") ["token", "name", "ending"].forEach((key) => remember(key, null));
}

function onNotice(notice, age) {
  const seen = recall("seen") ?? [];
  if (seen.includes(notice.id)) return;
  remember("seen", [...seen, notice.id].slice(-40));
  const isOld = age > FRESH_SECONDS && !notice.perishable;
  if (isOld || notice.recap || FAREWELLS.includes(notice.kind)) return;
  if (notice.kind === "aloud") readAloud(notice);
  else if (notice.kind === "sound") playSound(notice);
  else if (notice.kind === "clue-warning") state.warning = notice.text;
  else if (!(notice.kind in ANSWERS)) toast({ ...notice, isBad: notice.kind.startsWith("refused") });
  else {
    state.answers[ANSWERS[notice.kind]] = notice;
    if (notice.kind !== "settings") state.sheet ??= ANSWERS[notice.kind];
  }
}

// A link's secret is in the fragment, which no server or log is sent. It is good for one token.
async function redeem(secret) {
  const { token, error, status } = await post(`tables/${state.code}/links`, { secret }, null);
  if (!status || status >= 500) throw new Error(error);
  history.replaceState(null, "", location.pathname);
  if (token) remember(`seat:${state.code}`, token);
  else if (!recall(`seat:${state.code}`)) change({ scene: { standing: "out" }, farewell: error });
}

async function learnAbilities() {
  change({ abilities: await (await fetch("/api/abilities")).json() });
}

async function prepare() {
  await Promise.all([speak(), document.fonts.load("800 1em Inter").catch(() => {})]);
  if (state.code && location.hash.length > 1) await redeem(location.hash.slice(1));
  await learnAbilities();
}

async function start() {
  while (await prepare().then(() => false, () => true)) await pause(2000);
  addEventListener("redraw", draw);
  addEventListener("hashchange", () => location.reload());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  dialog.onclose = () => dialog.open || change({ sheet: null });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.documentElement.classList.toggle("for-a-room", state.isScreen);
  draw();
  if (!state.code || state.scene) return;
  setInterval(() => state.scene?.players && draw(), 500);
  setInterval(() => state.token && learnAbilities().catch(() => {}), 60_000);
  state.token = state.isScreen ? null : recall(`seat:${state.code}`);
  if (state.token) sendWaiting();
  if (state.isScreen) navigator.wakeLock?.request().catch(() => {});
  await follow(state.token ? "events" : `tables/${state.code}/events`, onScene);
}

start();
