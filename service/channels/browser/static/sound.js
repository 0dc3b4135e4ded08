// Reading aloud, and the microphone.

import { authorised, upload } from "./server.js";
import { change, t, toast } from "./state.js";

const LONGEST_MS = 9000; // the speech process takes ten seconds
const player = new Audio();
const playsOgg = player.canPlayType("audio/ogg; codecs=opus");
let playing = Promise.resolve();

// With no speech process, a voice on this device reads. A remote one would be sent the word.
export function readAloud({ text, has_sound }) {
  if ((has_sound && playsOgg) || !window.speechSynthesis) return;
  const { lang } = document.documentElement;
  const voice = speechSynthesis.getVoices().find((each) => each.localService && each.lang.startsWith(lang));
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang }));
  else if (!readAloud.hasWarned) toast({ text: t("state.no-voice") });
  readAloud.hasWarned ||= !voice;
}
window.speechSynthesis?.getVoices(); // they are loaded on first asking

export function playSound({ text: name }) {
  if (!playsOgg) return;
  playing = playing
    .then(async () => {
      const response = await fetch(`/api/sounds/${name}`, { headers: authorised() });
      URL.revokeObjectURL(player.src);
      player.src = URL.createObjectURL(await response.blob());
      await player.play();
      await new Promise((resolve) => (player.onended = player.onerror = player.onpause = resolve));
    })
    .catch(() => {}); // a page that has not been touched may not play, and the words are on it
}

export const hasMicrophone = Boolean(navigator.mediaDevices && window.MediaRecorder);
let recorder = null;

export async function toggleRecording() {
  if (recorder?.state === "recording") return recorder.stop();
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => null);
  if (!stream) return toast({ text: t("state.no-microphone"), isBad: true });
  player.pause();
  recorder = new MediaRecorder(stream);
  const timer = setTimeout(() => recorder.stop(), LONGEST_MS);
  recorder.ondataavailable = ({ data }) => {
    clearTimeout(timer);
    stream.getTracks().forEach((track) => track.stop());
    change({ isRecording: false });
    upload("voice", data);
  };
  recorder.start();
  change({ isRecording: true });
}
