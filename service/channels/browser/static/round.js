// A round, as one seat or the room sees it.

import { h, icon } from "./dom.js";
import { button, colourOf, dots, easel, easels, form, heading, iconButton } from "./parts.js";
import { isMe, widthOf, listOf, shown, wordCard } from "./parts.js";
import { send } from "./server.js";
import { hasMicrophone, toggleRecording } from "./sound.js";
import { change, recall, redraw, remember, state, t } from "./state.js";

const guesserOf = (scene) => ({ name: shown(scene.guesser) });

export function picking(scene) {
  const isMine = isMe(scene.guesser);
  const number = (n) =>
    button(n, `/pick ${n}`, { kind: `number c${n - 1}`, disabled: !scene.numbers.includes(n) });
  const numbers = isMine && h(".numbers", [1, 2, 3, 4, 5].map(number));
  const title = isMine ? t("round.you-pick") : t("round.picking", guesserOf(scene));
  const hint = isMine ? t("round.you-pick-hint") : t("round.picking-hint");
  if (!scene.reveal) return [heading(title, hint), numbers || hiddenWord()];
  return [revealed(scene), h(".next", h("h2", title, !isMine && dots()), isMine && h("p.hint", hint), numbers)];
}

export function cluing(scene) {
  if (scene.secret) return writing(scene);
  const board = (author) => {
    const isWriting = scene.awaited.includes(author);
    const face = [isWriting ? dots() : icon("right"), h("span.unseen", t(isWriting ? "state.thinking" : "state.ready"))];
    return easel({ key: author, author, face, kind: "back" });
  };
  const title = isMe(scene.guesser) ? t("round.you-guess") : t("round.guesser-is", guesserOf(scene));
  const hint = scene.you && !isMe(scene.guesser) ? t("round.next-round") : t("round.writing");
  return [heading(title, hint), hiddenWord(), easels(scene.givers.map(board))];
}

function hiddenWord() {
  return h("p.word.hidden", { "aria-hidden": true }, h("strong", "?"));
}

function writing(scene) {
  const { word, clues_each, own_clues } = scene.secret;
  const card = [wordCard(word, t("round.the-word")), state.warning && h("p.call.bad", { role: "alert" }, state.warning)];
  if (own_clues.length === clues_each && !state.isEditing) {
    const mine = own_clues.map((text) => easel({ text, colour: colourOf(scene.you.name) }));
    const waiting = scene.awaited.length && t("round.waiting-for", { names: listOf(scene.awaited) });
    const edit = button(t("round.change"), () => change({ isEditing: true }), { kind: state.warning && "main" });
    return [card, heading(t("round.sent"), waiting || ""), easels(mine), h(".actions", edit)];
  }
  const [title, label] = clues_each > 1 ? ["round.write-two", "round.send-two"] : ["round.write", "round.send"];
  const submit = async (words) => {
    state.warning = "";
    if (await send(`/clue ${words}`)) change({ isEditing: false });
  };
  return [
    card,
    heading(t(title, guesserOf(scene)), t("round.write-hint")),
    writingDesk(scene, { count: clues_each, given: own_clues, name: t("round.your-clue"), label: t(label), submit }),
    button(t("round.unknown"), asking("round.unknown-sure", "/unknown"), { kind: "quiet" }),
  ];
}

// What is typed is stored at each key, and belongs to one word or one guess.
function writingDesk(scene, { count, given = [], name, label, submit }) {
  const [key, purpose] = [`draft:${scene.code}`, `${scene.game} ${scene.round_step} ${scene.secret?.word}`];
  const stored = recall(key);
  const words = Array.from({ length: count }, (_, index) => (stored?.purpose === purpose ? stored.words : given)[index] ?? "");
  const field = (value, index) => {
    const oninput = ({ target }) => {
      words[index] = target.value;
      remember(key, { purpose, words });
      redraw();
    };
    const title = count > 1 ? `${name} ${index + 1}` : name;
    const face = h("input.writing", {
      ...{ value, oninput, "aria-label": title, placeholder: title, "--width": widthOf(value || title) },
      ...{ required: true, maxlength: 40, dir: "auto", autocomplete: "off", autocapitalize: "none", enterkeyhint: "send" },
    });
    return easel({ key: index, tag: "label", colour: colourOf(scene.you.name), face });
  };
  const microphone =
    hasMicrophone &&
    state.abilities.hears &&
    iconButton("microphone", t("round.speak"), toggleRecording, { "aria-pressed": state.isRecording });
  return form(
    ".desk",
    () => submit(words.map((word) => word.trim()).join(" ")),
    h(".easels", { "data-count": count }, words.map(field)),
    h(".actions", button(label, null, { kind: "main", type: "submit", "aria-busy": state.isBusy }), microphone),
  );
}

export function asking(question, command) {
  const stamp = { table: state.code, step: state.scene.step };
  return ({ currentTarget }) =>
    change({ sheet: "sure", question: { title: currentTarget.textContent, text: t(question), command, stamp } });
}

export function comparing(scene) {
  const boards = scene.givers.map((author) => easel({ key: author, author, face: dots(), kind: "back" }));
  return [heading(t("round.comparing"), t("round.comparing-hint")), easels(boards)];
}

export function review(scene) {
  if (!scene.secret) return comparing(scene);
  const board = ({ text, author, survives, why, is_the_word }, index) => {
    const [label, verb] = survives ? ["round.cancel", "drop"] : ["round.restore", "keep"];
    const overrule = button(t(label), `/${verb} ${index + 1}`, { kind: "small", "aria-label": `${t(label)}: ${text}` });
    const note = [why && h("span", why), !is_the_word && overrule];
    return easel({ key: index, text, author, note, kind: survives ? "" : "fallen" });
  };
  return [
    wordCard(scene.secret.word, t("round.the-word"), "slim"),
    heading(t("round.review"), t("round.review-hint", guesserOf(scene))),
    easels(scene.secret.review.map(board)),
    scene.you.is_awaited
      ? h(".actions.stuck", button(t("round.fair"), "/ok", { kind: "main" }))
      : h("p.hint", t("round.waiting-for", { names: listOf(scene.awaited) })),
  ];
}

export function guessing(scene) {
  const isMine = isMe(scene.guesser);
  // They are all of one colour, which does not tell who wrote which.
  const boards = scene.surviving_clues.map((text, order) => easel({ key: order, text, order, kind: "turning" }));
  for (let n = 0; n < scene.fallen_count; n++) {
    boards.push(easel({ key: `fallen ${n}`, face: icon("wrong"), kind: "back fallen", "aria-hidden": true }));
  }
  const submit = (word) => send(`/guess ${word}`);
  return [
    scene.secret && wordCard(scene.secret.word, t("round.the-word"), "slim"),
    heading(isMine ? t("round.guess") : t("round.guessing", guesserOf(scene)), scene.fallen_count ? scene.captions.fallen : isMine && t("round.guess-lead")),
    easels(boards),
    isMine && [
      writingDesk(scene, { count: 1, name: t("round.your-guess"), label: t("round.send-guess"), submit }),
      h("p.hint", t("round.guess-hint")),
      button(t("round.pass"), asking("round.pass-sure", "/pass"), { kind: "quiet" }),
    ],
  ];
}

function verdict({ outcome, guesser, guess, clues }) {
  const key = clues.length || outcome === "right" ? outcome : "no-clues";
  return t(`round.${key}`, { name: shown(guesser), guess });
}

function acceptButton({ reveal, you }, kind) {
  const isOpen = you?.may_accept && reveal.outcome === "wrong";
  return isOpen && button(t("round.accept", { guess: reveal.guess }), "/accept", { kind });
}

function revealed(scene) {
  const { step, word, outcome, clues, penalty } = scene.reveal;
  const board = ({ text, author, survives, why }, order) =>
    easel({ text, author, order, note: why, kind: survives ? "turning" : "turning fallen" });
  return h(
    ".reveal",
    { key: `reveal ${step}`, class: outcome },
    h(".verdict", h("span.mark", { key: outcome, class: outcome }, icon(outcome)), heading(verdict(scene.reveal), penalty)),
    wordCard(word, t("round.the-word-was"), "slim"),
    easels(clues.map(board)),
    scene.phase !== "last-call" && acceptButton(scene, ""),
  );
}

// Play has gone on, but the reveal is given its moment.
export function lingering(scene) {
  const onward = button(t("round.continue"), () => change({ revealUntil: 0 }), { kind: "main" });
  return [revealed(scene), scene.you && h(".actions.stuck", onward)];
}

export function lastRound(scene) {
  const { reveal } = scene;
  const mark = h("span.mark", { class: reveal.outcome }, icon(reveal.outcome));
  return h(".last-round", mark, h("p", h("b", reveal.word), " ", verdict(reveal)), acceptButton(scene, "small"));
}

export function lastCall(scene) {
  const answers = h(".actions", acceptButton(scene, "main"), button(t("round.let-stand"), "/ok"));
  const question = h("h2", t("round.last-call", { guess: scene.reveal.guess }));
  const waiting = h("p.hint", t("round.waiting-for", { names: listOf(scene.awaited) }));
  return [revealed(scene), h(".next", question, scene.you?.is_awaited ? answers : waiting)];
}

export function paused(scene) {
  const isShort = scene.paused === "too-few";
  const action = isShort
    ? button(t("lobby.add-computer"), "/addbot", { kind: "main", symbol: "robot" })
    : button(t("round.resume"), "/resume", { kind: "main" });
  const hint = scene.paused !== "asked" && t(`round.paused-${scene.paused}`);
  return [h("span.mark.cancelled.large", icon("pause")), heading(t("round.paused"), hint), scene.you && h(".actions", action)];
}
