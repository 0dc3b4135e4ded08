// One chat on the page: the group, a private chat, or a plain phone's texts.

import { record, secondsOf } from "./audio.js";
import { button, el, fromTemplate, post, setText } from "./dom.js";
import { renderMessage } from "./message.js";

const UNSEEN = "Privacy mode: in a group the bot sees only replies to it, and commands addressed to it.";

export class Pane {
  isGroup = false;
  #shown = new Map(); // message id -> { node, json }
  #drawn = {};
  #messages = [];
  #replies = new Map(); // place -> { to, forced, draft }; `forced` is the id that the bot asked for
  #atEnd = true;
  #toastTimer;
  #recording;

  // `place` is the player who acts here. `show(place)` brings a player's phone into view.
  constructor(place, title, show) {
    this.place = place;
    this.show = show;
    this.root = fromTemplate("pane");
    this.log = this.find(".log");
    this.form = this.find(".composer");
    this.input = this.form.elements.text;
    this.root.ariaLabel = title;
    this.log.ariaLabel = `${title}: messages`;
    this.input.ariaLabel = `${title}: write a message`;

    this.form.onsubmit = async (event) => {
      event.preventDefault();
      const [text, place] = [this.input.value, this.place];
      this.input.value = "";
      this.input.focus();
      if (!text.trim()) return;
      const { error } = await this.say(text, this.#takeReply());
      if (error && place === this.place) this.input.value ||= text;
    };
    this.input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.form.requestSubmit();
    };
    this.find(".replying button").onclick = () => this.replyTo(null);
    const picker = this.form.elements.file;
    picker.onchange = () => {
      if (picker.files.length) this.#upload(picker.files[0], this.place, this.#takeReply());
      picker.value = "";
    };
    this.find(".attach").onclick = () => picker.click();
    this.find(".record").onclick = () => this.#toggleRecording();
    this.find(".commands").onclick = () => this.#openMenu(this.find(".menu").hidden);
    this.root.onkeydown = ({ key }) => {
      if (key !== "Escape" || this.find(".menu").hidden) return;
      this.#openMenu(false);
      this.find(".commands").focus();
    };

    // Stay at the newest message, unless the reader has scrolled back.
    let lastTop = 0;
    this.log.onscroll = () => {
      const { scrollHeight, scrollTop, clientHeight } = this.log;
      const nearEnd = scrollHeight - scrollTop - clientHeight < 40;
      this.#atEnd = nearEnd || (this.#atEnd && scrollTop >= lastTop);
      lastTop = scrollTop;
    };
    this.log.addEventListener("load", () => this.#follow(), true);
    new ResizeObserver(() => this.#follow()).observe(this.log);
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  heading(avatar, title, subtitle) {
    setText(this.find(".avatar"), avatar);
    setText(this.find("h2"), title);
    setText(this.find(".subtitle"), subtitle);
  }

  // Returns whether a new message came.
  draw(state, { messages, menu = {} }, { empty, hints, replyBox = null }) {
    this.state = state;
    this.#messages = messages;
    if (this.#reply.forced !== replyBox) {
      this.#reply.to = replyBox ?? (this.#reply.to === this.#reply.forced ? null : this.#reply.to);
      this.#reply.forced = replyBox;
    }
    this.#drawReply();
    this.log.dataset.empty = empty;
    this.#redraw(".hints", hints, () => hints.map((text) => this.#hint(text)));
    this.#redraw(".menu", menu, () => Object.entries(menu).map((entry) => this.#menuItem(...entry)));
    this.find(".commands").hidden = !Object.keys(menu).length;

    const isNews = messages.length > 0 && !this.#shown.has(messages.at(-1).id);
    const current = new Set(messages.map(({ id }) => id));
    for (const [id, { node }] of this.#shown) {
      if (!current.has(id) && this.#shown.delete(id)) node.remove();
    }
    messages.forEach((message, index) => this.#place(message, index));
    this.#follow();
    return isNews;
  }

  say(text, reply = {}) {
    this.#atEnd = true;
    return this.act("say", { text, ...reply });
  }

  replyTo(id) {
    this.#reply.to = id;
    this.#drawReply();
    this.input.focus();
  }

  // The group as another member has it. An alert or a draft was the last one's alone.
  handTo(place) {
    this.#reply.draft = this.input.value;
    this.place = place;
    this.input.value = this.#reply.draft ?? "";
    this.#atEnd = true;
    this.find(".toast").replaceChildren();
  }

  // As in Telegram, a command tapped in a group is addressed to the bot.
  command(text) {
    return this.say(this.isGroup && !text.includes("@") ? `${text}@${this.state.bot}` : text);
  }

  async act(action, details) {
    const player = this.place;
    const answer = await post(action, { player, group: this.isGroup, ...details });
    if (answer.opened) this.show(player);
    if (player === this.place) this.#report(answer);
    return answer;
  }

  toast(text, sticky = false) {
    const toast = this.find(".toast");
    const close = () => toast.replaceChildren();
    const dismiss = () => (close(), this.log.focus());
    const viewer = sticky && this.isGroup && this.state.players[this.place].name;
    const only = viewer && el("span", { className: "only" }, `Only ${viewer} sees this`);
    toast.replaceChildren(el("p", { role: sticky ? "alert" : null }, only, text, sticky && button("link", "OK", dismiss)));
    clearTimeout(this.#toastTimer);
    if (!sticky) this.#toastTimer = setTimeout(close, 5000);
  }

  #report({ error, text, alert, unseen, failed }) {
    if (error || text) this.toast(error || text, alert);
    else if (failed === 0) this.toast("The bot is not answering.");
    else if (failed) this.toast(`The bot’s webhook answered ${failed}.`);
    else if (unseen && this.isGroup && this.state.ready) this.toast(UNSEEN);
  }

  get #reply() {
    if (!this.#replies.has(this.place)) this.#replies.set(this.place, { to: null, forced: null });
    return this.#replies.get(this.place);
  }

  #takeReply() {
    const { to } = this.#reply;
    this.replyTo(null);
    return to === null ? {} : { reply_to: to };
  }

  #drawReply() {
    const { to } = this.#reply;
    const message = this.#messages.find(({ id }) => id === to);
    this.find(".replying").hidden = to === null;
    setText(this.find(".replying b"), to < 0 ? "Reply for the bot alone" : "Reply for everyone");
    setText(this.find(".replying span"), message?.text ?? "The message is gone.");
  }

  #place(message, index) {
    const json = JSON.stringify(message);
    const old = this.#shown.get(message.id);
    if (old?.json === json) return;
    const node = renderMessage(message, this);
    this.#shown.set(message.id, { node, json });
    if (!old) return this.log.insertBefore(node, this.log.children[index] ?? null);

    // An edit must not throw a keyboard user back to the top of the page.
    const focused = old.node.contains(document.activeElement) && document.activeElement.textContent;
    node.classList.add("settled");
    old.node.replaceWith(node);
    if (focused) {
      const same = [...node.querySelectorAll("button")].find((key) => key.textContent === focused);
      (same ?? this.log).focus({ preventScroll: true });
    }
  }

  #redraw(selector, data, render) {
    const json = JSON.stringify(data);
    if (this.#drawn[selector] === json) return;
    this.#drawn[selector] = json;
    const holder = this.find(selector);
    if (holder.contains(document.activeElement)) this.log.focus();
    holder.replaceChildren(...render());
  }

  #hint(text) {
    return button("hint", text, () => (text.startsWith("/") ? this.command(text) : this.say(text)));
  }

  #menuItem(name, description) {
    const item = button("", el("b", {}, `/${name}`), () => {
      this.#openMenu(false);
      this.log.focus();
      this.command(`/${name}`);
    });
    item.append(" ", el("span", {}, description));
    return item;
  }

  #openMenu(open) {
    this.find(".menu").hidden = !open;
    this.find(".commands").ariaExpanded = open;
    if (open) this.find(".menu button").focus();
  }

  #follow() {
    if (this.#atEnd) this.log.scrollTop = this.log.scrollHeight;
  }

  async #upload(file, player, reply) {
    const seconds = /^audio|ogg/.test(file.type) ? await secondsOf(file) : 1;
    const query = new URLSearchParams({ player, group: this.isGroup, name: file.name, seconds, ...reply });
    this.#atEnd = true;
    this.#report(await post(`upload?${query}`, file));
  }

  async #toggleRecording() {
    if (this.#recording) return this.#recording.then(({ stop }) => stop(), () => {});
    const control = this.find(".record");
    try {
      const [player, { to }] = [this.place, this.#reply];
      this.#recording = record();
      const { note } = await this.#recording;
      control.ariaPressed = true;
      this.toast("Recording. Press the microphone again to send.");
      this.#upload(await note, player, to === null ? {} : { reply_to: to });
      if (player === this.place) this.replyTo(null);
      this.find(".toast").replaceChildren();
    } catch (error) {
      this.toast(`Could not record (${error.message}). You can send an audio file instead.`);
    } finally {
      this.#recording = null;
      control.ariaPressed = false;
    }
  }
}
