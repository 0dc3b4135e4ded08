// Talking to the server, over a network that comes and goes.

import { change, recall, remember, state, t, toast } from "./state.js";

const SILENCE_MS = 40_000; // the server pings every 15 s
const PATIENCE_MS = 10_000;
const STALE_MS = 600_000;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const newId = () => crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(24, "-");

export function authorised(token = state.token) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

// Resolves to the answer, with its status. That is 0 if none came.
export async function post(path, body, token) {
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(`/api/${path}`, {
      method: "POST",
      headers: { ...authorised(token), "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS * (isFile ? 6 : 1)),
    });
    return { ...(await response.json()), status: response.status };
  } catch {
    return { status: 0, error: t("state.unreachable") };
  }
}

// A move waits in storage until the server has answered. Its id makes a repeat count once, and
// its step keeps it out of a later round.
export function send(text, stamp = { table: state.code, step: state.scene.step }) {
  const waiting = recall(`moves:${state.code}`) ?? [];
  if (waiting.some((move) => move.text === text)) return sendWaiting(); // a double tap
  remember(`moves:${state.code}`, [...waiting, { id: newId(), text, ...stamp, made: Date.now() }]);
  return sendWaiting();
}

let sending = null;

// Resolves to whether the last move was taken.
export function sendWaiting() {
  return (sending ??= drain(`moves:${state.code}`).finally(() => (sending = null)));
}

async function drain(key) {
  let answer = {};
  change({ isBusy: true });
  for (let move; (move = recall(key)?.[0]); ) {
    answer = Date.now() - move.made < STALE_MS ? await post("actions", move) : {};
    if (answer.status === 0 || answer.status >= 500) {
      await pause(1000);
      continue;
    }
    const rest = (recall(key) ?? []).filter(({ id }) => id !== move.id);
    remember(key, rest.length ? rest : null);
    if (answer.error) toast({ text: answer.error, isBad: true });
  }
  change({ isBusy: false });
  return Boolean(answer.ok);
}

export async function upload(path, file) {
  const { error, status } = await post(path, file);
  if (error) toast({ text: status === 413 ? t("state.too-big") : error, isBad: true });
  return !error;
}

// Calls `onScene` with each view, until there is no seat or table left. EventSource cannot send
// a token except in the address, so the stream is read by hand.
export async function follow(path, onScene) {
  for (let failures = 0; ; failures++) {
    const line = new AbortController();
    const cut = () => line.abort();
    let heard = Date.now();
    // Timers stand still in a locked phone, so silence is measured by the clock.
    const watch = setInterval(() => Date.now() - heard > SILENCE_MS && cut(), 1000);
    addEventListener("offline", cut);
    try {
      const response = await fetch(`/api/${path}`, { headers: authorised(), signal: line.signal });
      if ([401, 404].includes(response.status)) {
        const { reason, error } = await response.json(); // a proxy's own 404 throws here
        return onScene({ standing: "out", notices: [], error: reason === "wrong-code" && error });
      }
      if (response.status === 429) change({ fault: (await response.json()).error });
      if (!response.ok) throw new Error(response.statusText);
      for await (const event of eventsOf(response)) {
        [heard, failures] = [Date.now(), 0];
        if (!event.startsWith("data: ")) continue;
        const scene = JSON.parse(event.slice(6));
        await onScene(scene);
        if (scene.standing === "out") return;
      }
    } catch {
      change({ isOffline: failures > 0 || !navigator.onLine });
    } finally {
      clearInterval(watch);
      removeEventListener("offline", cut);
      cut();
    }
    await pause(Math.min(250 * 2 ** failures, 3000) * (1 + Math.random()));
  }
}

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const events = (rest + chunk.value).split("\n\n");
    rest = events.pop();
    yield* events;
  }
}
