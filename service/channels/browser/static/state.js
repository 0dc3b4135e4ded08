// What the page knows. Whatever changes it calls `redraw`.

const [, typed, screen] = location.pathname.match(/^\/t\/([^/]+)(\/screen)?/) ?? [];

export const state = {
  code: typed?.toUpperCase(),
  isScreen: Boolean(screen),
  token: null,
  scene: null, // the server's latest view
  clockAhead: 0,
  isOffline: false,
  abilities: {},
  fault: "",
  farewell: null, // the last that we were told, once the seat is gone
  mayReturn: false,
  recap: null,
  sheet: null,
  answers: {}, // the latest notice of each kind that a sheet shows
  pasted: "",
  toasts: [],
  revealUntil: 0,
  isEditing: false,
  warning: "", // that a clue which has been sent is going to be cancelled
  isRecording: false,
  isBusy: false,
};

export const redraw = () => dispatchEvent(new Event("redraw"));

export function change(values) {
  Object.assign(state, values);
  redraw();
}

// What must outlast a reload. A browser that refuses to store still plays, until one.
const unsaved = new Map();

export function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    if (value == null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

let words = {};

export async function speak(language = "") {
  if (words.language && [words.language, ""].includes(language.replace("_", "-"))) return;
  words = await (await fetch(`/api/words?language=${language}`)).json();
  Object.assign(document.documentElement, { lang: words.language, dir: words.direction });
}

export function t(key, blanks = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
}

const TOAST_SECONDS = 7;

export function toast(notice) {
  state.toasts = [...state.toasts.filter(({ text }) => text !== notice.text), notice].slice(-2);
  if (!notice.buttons) setTimeout(() => dismiss(notice), TOAST_SECONDS * 1000 + notice.text.length * 30);
  redraw();
}

export function dismiss(notice) {
  change({ toasts: state.toasts.filter((each) => each !== notice) });
}
