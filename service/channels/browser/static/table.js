// The whole page: which stage it shows, and what stands around that.

import { h } from "./dom.js";
import { gone, home, inLine, joining, knocking } from "./door.js";
import { button, clock, heading, iconButton, invitation, logo, opener, progress, seats } from "./parts.js";
import { recap } from "./recap.js";
import * as round from "./round.js";
import { ask, playerList } from "./sheets.js";
import { state, t } from "./state.js";

function lobby(scene) {
  const hint = scene.missing ? scene.captions.missing : t("lobby.ready");
  const room = h(".room", heading(t("lobby.title"), hint), playerList(scene));
  if (!scene.you) return [invitation(scene), room];
  return [
    invitation(scene),
    room,
    h(
      ".menu",
      button(t("lobby.add-computer"), "/addbot", { symbol: "robot" }),
      button(t("menu.settings"), ask("settings"), { symbol: "settings" }),
      button(t("menu.rules"), opener("rules"), { symbol: "help" }),
      button(t("menu.screen"), opener("screen"), { symbol: "screen" }),
    ),
    h(scene.missing ? ".actions" : ".actions.stuck", button(t("lobby.begin"), "/begin", { kind: "main", disabled: scene.missing > 0 })),
  ];
}

const STAGES = {
  lobby,
  picking: round.picking,
  cluing: round.cluing,
  "ruling-clues": round.comparing,
  review: round.review,
  guessing: round.guessing,
  "ruling-guess": round.guessing,
  "last-call": round.lastCall,
  finished: (scene) => recap(scene.recap, scene.you && button(t("end.again"), "/again", { kind: "main" })),
};

// The stage's name, and what draws it. Stages of one name share their elements.
export function stageOf(scene) {
  if (!state.code) return ["home", home];
  if (!scene) return ["loading", () => heading(state.fault || t("state.loading"))];
  if (scene.standing === "out") return ["gone", gone];
  if (scene.standing === "knocking") return ["knocking", knocking];
  if (scene.standing === "in-line") return ["in-line", inLine];
  if (!scene.you && !state.isScreen) return ["joining", joining];
  if (scene.paused) return ["paused", round.paused];
  if (scene.reveal && ["picking", "last-call"].includes(scene.phase)) return ["reveal", STAGES[scene.phase]];
  if (scene.reveal && Date.now() < state.revealUntil) return ["reveal", round.lingering];
  return [scene.phase.replace("ruling-guess", "guessing"), STAGES[scene.phase]];
}

function calls({ you, away }) {
  const knock = ([id, name]) =>
    h(
      ".call",
      { key: id, role: "alert" },
      h("p", t("state.knock", { name })),
      h(".answers", button(t("state.admit"), `/admit ${id}`, { kind: "small main" }), button(t("state.decline"), `/decline ${id}`, { kind: "small" })),
    );
  const back = button(t("state.back"), "/chatter", { kind: "small main" });
  return [away.includes(you.name) && h(".call", { role: "alert" }, h("p", t("state.you-are-away")), back), Object.entries(you.knocks).map(knock)];
}

export function page() {
  const { scene } = state;
  const [name, draw] = stageOf(scene);
  const isAtTable = scene?.players && name !== "joining";
  const isPlaying = isAtTable && !["lobby", "finished"].includes(name);
  return h(
    ".page",
    { class: `at-${name} ${state.isScreen ? "screen" : ""}` },
    h(
      "header.top",
      isPlaying ? progress(scene) : logo(),
      isPlaying && clock(scene),
      scene?.you && iconButton("menu", t("menu.menu"), opener("menu")),
    ),
    h(
      "main",
      state.isOffline && h("p.call.bad", { role: "alert" }, t("state.offline")),
      scene?.you && calls(scene),
      h(".stage", { key: name, class: name }, draw(scene)),
      name === "cluing" && scene.reveal && round.lastRound(scene),
    ),
    isPlaying && h("footer.bottom", seats(scene), state.isScreen && invitation(scene)),
  );
}
