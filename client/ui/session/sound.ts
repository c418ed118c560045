import type { Cue } from '../../table/scene-api.ts';
import { hasSound } from './preferences.ts';

export type Sound = Cue | 'turn' | 'win' | 'buzz' | 'chat';

/** A rustle is filtered noise, as of card on felt; a chime is a sine. Pitches are in hertz, times in seconds. */
interface Recipe {
  voice: 'rustle' | 'chime';
  pitches: number[];
  length: number;
  gap: number;
  volume: number;
}

const RECIPES: Record<Sound, Recipe> = {
  lift: { voice: 'rustle', pitches: [3200], length: 0.05, gap: 0, volume: 0.06 },
  place: { voice: 'rustle', pitches: [900], length: 0.08, gap: 0, volume: 0.3 },
  flip: { voice: 'rustle', pitches: [2600, 1200], length: 0.06, gap: 0.06, volume: 0.15 },
  deal: { voice: 'rustle', pitches: [1900, 1700, 2000, 1600], length: 0.06, gap: 0.08, volume: 0.15 },
  shuffle: {
    voice: 'rustle',
    pitches: [18, 22, 19, 24, 20, 26, 21, 28].map((n) => n * 100),
    length: 0.04,
    gap: 0.04,
    volume: 0.14,
  },
  roll: { voice: 'rustle', pitches: [700, 950, 600, 800], length: 0.03, gap: 0.07, volume: 0.4 },
  chips: { voice: 'chime', pitches: [2400, 2900], length: 0.04, gap: 0.05, volume: 0.03 },
  ping: { voice: 'chime', pitches: [1175], length: 0.4, gap: 0, volume: 0.05 },
  chat: { voice: 'chime', pitches: [880], length: 0.15, gap: 0, volume: 0.04 },
  turn: { voice: 'chime', pitches: [587, 880], length: 0.35, gap: 0.11, volume: 0.06 },
  win: { voice: 'chime', pitches: [523, 659, 784, 1047], length: 0.5, gap: 0.12, volume: 0.06 },
  buzz: { voice: 'chime', pitches: [988, 784], length: 0.3, gap: 0.13, volume: 0.1 },
};

const SHORTEST_REPEAT = 0.06;
const playedAt = new Map<Sound, number>();
let audio: { context: AudioContext; noise: AudioBuffer } | null = null;

/** Browsers let sound begin only inside a gesture. */
function unlockAudio(): void {
  if (!hasSound.peek() || !('AudioContext' in window)) return;
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    audio = { context, noise };
  }
  if (audio.context.state !== 'running') void audio.context.resume().catch(() => {});
}

addEventListener('pointerup', unlockAudio);
addEventListener('keydown', unlockAudio);

export function playSound(sound: Sound): void {
  if (!hasSound.peek() || audio?.context.state !== 'running') return;
  const { context, noise } = audio;
  const now = context.currentTime;
  if (now - (playedAt.get(sound) ?? -1) < SHORTEST_REPEAT) return;
  playedAt.set(sound, now);
  const { voice, pitches, length, gap, volume } = RECIPES[sound];
  pitches.forEach((frequency, index) => {
    const start = now + index * gap;
    const source =
      voice === 'chime'
        ? new OscillatorNode(context, { frequency })
        : new AudioBufferSourceNode(context, { buffer: noise });
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + length);
    source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency })).connect(loudness);
    loudness.connect(context.destination);
    source.start(start);
    source.stop(start + length);
  });
}
