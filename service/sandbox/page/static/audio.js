// The microphone. Browsers record in different formats, so every note leaves as a WAV.

const RATE = 16000;
const LONGEST_MS = 30000;

// Resolves to `{ stop, note }` once recording; `note` resolves to the file when it has stopped.
export async function record() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  const stop = () => {
    clearTimeout(timer);
    recorder.stop();
    stream.getTracks().forEach((track) => track.stop());
  };
  const timer = setTimeout(stop, LONGEST_MS);
  recorder.start();
  return { stop, note: recorded.then(decode).then(toWav) };
}

// A format that the browser cannot read, such as AMR, is still the bot's to judge.
export async function secondsOf(file) {
  const sound = await decode(file).catch(() => null);
  return Math.max(1, Math.round(sound?.duration ?? 1));
}

async function decode(blob) {
  return new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer());
}

function toWav(sound) {
  const samples = Int16Array.from(sound.getChannelData(0), (x) => Math.max(-1, Math.min(1, x)) * 0x7fff);
  const u16 = (...values) => Uint16Array.from(values);
  const u32 = (...values) => Uint32Array.from(values);
  const format = ["fmt ", u32(16), u16(1, 1), u32(RATE, RATE * 2), u16(2, 16)]; // PCM, mono, 16 bits
  const data = ["data", u32(samples.byteLength), samples];
  const parts = ["RIFF", u32(36 + samples.byteLength), "WAVE", ...format, ...data];
  return new File(parts, "voice.wav", { type: "audio/wav" });
}
