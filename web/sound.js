// The speakers. A browser allows them only after a gesture, and they sleep after a silence.

const LINGER_MS = 2000;

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
let speakers;
let [playing, timer] = [0, 0];

function wake() {
  if (!speakers) {
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0.001 });
    limiter.connect(context.destination);
    speakers = { context, limiter };
  }
  void speakers.context.resume();
  sleepSoon();
}

function sleepSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => playing === 0 && speakers?.context.suspend(), LINGER_MS);
}

for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) addEventListener(gesture, wake, true);

/** @param {string} name */
export const hasSound = (name) => sounds.has(name);

/**
 * @param {string} name
 * @param {number} sampleRate
 * @param {Float32Array} frames Left, right, left and so on.
 */
export function addSound(name, sampleRate, frames) {
  const buffer = new AudioBuffer({ numberOfChannels: 2, length: Math.max(frames.length / 2, 1), sampleRate });
  for (const side of [0, 1]) buffer.getChannelData(side).set(frames.filter((_, index) => index % 2 === side));
  sounds.set(name, buffer);
}

/**
 * @param {Uint8Array} file
 * @param {number} sampleRate
 * @param {number} mostFrames
 * @param {(channels: number, interleaved?: Float32Array) => void} then Gets no samples if the file cannot be decoded.
 */
export async function decodeSound(file, sampleRate, mostFrames, then) {
  // The bytes are the program's own memory, and decoding takes its buffer away.
  const copy = file.slice().buffer;
  const buffer = await new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(copy).catch(() => undefined);
  if (!buffer) return then(0);
  const channels = buffer.numberOfChannels;
  const planes = Array.from({ length: channels }, (_, channel) => buffer.getChannelData(channel));
  const interleaved = new Float32Array(Math.min(buffer.length, mostFrames) * channels);
  then(channels, interleaved.map((_, index) => planes[index % channels][Math.floor(index / channels)]));
}

/**
 * @param {string} name
 * @param {number} volume
 * @param {number} pitch
 * @param {number} pan
 */
export function playSound(name, volume, pitch, pan) {
  // Before a gesture, sounds would pile up, and all be played at it.
  const isAllowed = navigator.userActivation?.hasBeenActive ?? speakers !== undefined;
  const buffer = sounds.get(name);
  if (!isAllowed || !buffer || !Number.isFinite(volume + pitch + pan)) return;
  wake();
  if (!speakers) return;
  const { context, limiter } = speakers;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: Math.min(Math.max(pitch, 0.25), 4) });
  const gain = new GainNode(context, { gain: Math.min(volume, 4) });
  source.connect(gain).connect(new StereoPannerNode(context, { pan })).connect(limiter);
  source.onended = () => {
    playing -= 1;
    sleepSoon();
  };
  playing += 1;
  source.start();
}
