// Every sound, synthesised: a piece on wood is a click and a few quickly damped partials.
import { settings } from '../state/settings';

/** Hertz, when it starts, how long it rings (both in seconds), and how loud. */
type Tone = readonly [frequency: number, start: number, length: number, gain: number];

const knock = (start: number, pitch: number, gain: number): Tone[] => [
  [190 * pitch, start, 0.09, 0.5 * gain],
  [520 * pitch, start, 0.07, 0.45 * gain],
  [1130 * pitch, start, 0.045, 0.35 * gain],
  [1870 * pitch, start, 0.03, 0.25 * gain],
  [3300 * pitch, start, 0.015, 0.2 * gain],
];

const chime = (start: number, step: number, notes: number[]): Tone[] =>
  notes.flatMap((note, index): Tone[] => [
    [note, start + index * step, 0.7, 0.2],
    [note * 2, start + index * step, 0.3, 0.05],
  ]);

const SOUNDS = {
  move: knock(0, 1, 0.55),
  capture: [...knock(0, 1.35, 0.45), ...knock(0.055, 0.9, 0.65)],
  pass: [...knock(0, 0.7, 0.3), ...knock(0.13, 0.7, 0.3)],
  click: knock(0, 2.2, 0.22),
  clash: knock(0, 2.6, 0.55),
  drop: [...knock(0, 0.6, 0.45), ...knock(0.11, 0.66, 0.2)],
  alert: [...knock(0, 1, 0.55), ...chime(0.08, 0.11, [784, 1047])],
  start: chime(0, 0.13, [392, 587]),
  ask: chime(0, 0.1, [659, 880]),
  win: chime(0.35, 0.13, [523, 587, 784, 1047]),
  end: chime(0.35, 0.2, [440, 392, 294]),
  tick: [[1320, 0, 0.08, 0.2]],
  lastTick: [[1760, 0, 0.18, 0.35]],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

// Browsers let sound start only from a gesture, and a phone suspends it again in its sleep.
for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(gesture, () => {
    if (!settings.value.sound) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
  });
}

export function play(sound: Sound): void {
  if (!settings.value.sound || audio?.state !== 'running') return;
  for (const [frequency, delay, length, gain] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const oscillator = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + 0.001);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
