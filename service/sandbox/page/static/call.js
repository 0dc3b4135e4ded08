// A plain phone's call pad. Silence is timed here, so that it can wait for speech and for typing.

import { button, el, fromTemplate, setText } from "./dom.js";

const ENDINGS = { busy: "Busy", "no-answer": "Not answered", failed: "Call failed" };

export class CallPad {
  #call = null;
  #open = false;
  #heard = 0;
  #timer;

  constructor(pane) {
    this.pane = pane;
    this.root = fromTemplate("call");
    this.lines = this.root.querySelector(".lines");
    this.aloud = this.root.querySelector(".aloud");
    this.input = this.root.querySelector("[name=text]");
    this.toggle = button("pill dial", "Call", () => this.#toggle());
    pane.find("header").append(this.toggle);
    pane.find(".screen").append(this.root);

    const keys = [..."123456789*0#"].map((key) => button("", key, () => this.#press(key)));
    this.root.querySelector(".keypad").append(...keys);
    this.root.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.aloud.parentElement.hidden = !window.speechSynthesis;
    this.aloud.onchange = () => speechSynthesis.cancel();
  }

  draw(call) {
    if (!call) return;
    const previous = this.#call;
    this.#call = call;
    if (call.sid !== previous?.sid) {
      this.lines.replaceChildren();
      this.#heard = 0;
    }
    this.#open ||= !call.ended;
    this.#layOut();
    for (const line of call.lines.filter(({ index }) => index >= this.#heard)) this.#add(line);
    if (call.sid !== previous?.sid || call.step !== previous.step) this.#keepSilent();
  }

  #layOut() {
    const call = this.#call;
    const live = call && !call.ended;
    this.root.hidden = !this.#open;
    this.pane.root.classList.toggle("calling", this.#open);
    this.toggle.classList.toggle("danger", Boolean(live));
    setText(this.toggle, live ? "Hang up" : this.#open ? "Back" : "Call");
    if (!call) return;
    const listening = call.speech ? "Listening" : call.keys ? "Use the keys" : "On hold";
    setText(this.root.querySelector(".call-state"), live ? listening : (ENDINGS[call.status] ?? "Call ended"));
    this.input.placeholder = call.speech ? "Type what you say" : "Keys";
    for (const control of this.root.querySelectorAll("button, [name=text]")) control.disabled = !live;
  }

  #toggle() {
    if (this.#call && !this.#call.ended) {
      window.speechSynthesis?.cancel();
      return this.pane.act("call", { action: "hang_up" });
    }
    this.#open = !this.#open;
    this.#layOut();
    if (this.#open) this.pane.act("call", { action: "dial" });
  }

  #add({ index, who, text, language }) {
    this.#heard = index + 1;
    if (who === "bot" && this.lines.lastChild?.textContent === text) return; // the wait loop
    this.lines.append(el("p", { className: who === "bot" ? "heard" : "spoken", lang: language }, text));
    this.lines.scrollTop = this.lines.scrollHeight;
    if (who === "bot" && this.aloud.checked) {
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
    }
  }

  #press(key) {
    this.input.value += key;
    const { digits, finish } = this.#call;
    if (key === finish || this.input.value.length === digits) this.#submit();
  }

  #submit() {
    const text = this.input.value.trim();
    this.input.value = "";
    if (!text) return;
    if (this.aloud.checked) speechSynthesis.cancel();
    const keyed = this.#call.keys && /^[\d*#]+$/.test(text);
    this.pane.act("call", { action: keyed ? "press" : "say", text });
  }

  #keepSilent() {
    clearTimeout(this.#timer);
    const { step, patience } = this.#call;
    this.#timer = setTimeout(() => {
      if (this.#call.ended) return;
      const busy = this.input.value || (this.aloud.checked && speechSynthesis.speaking);
      if (busy) this.#keepSilent();
      else this.pane.act("call", { action: "wait", step });
    }, Math.max(patience, 1) * 1000);
  }
}
