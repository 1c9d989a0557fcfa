// How each look's wheels click, and how it opens.

import type { Cue, Tone } from "../../shared/device/sound";

interface Sounds {
  /** The pitch and the wave of a wheel's click. */
  click: [number, OscillatorType];
  opening: Tone[];
}

/** Pitches one after another. */
function run(pitches: number[], step: number, tone: Omit<Tone, "pitch">): Tone[] {
  const start = tone.after ?? 0;
  return pitches.map((pitch, turn) => ({ ...tone, pitch, after: start + step * turn }));
}

const thud = (pitch: number, after = 0): Tone => ({
  pitch,
  slideTo: pitch / 3,
  length: 0.12,
  after,
  wave: "square",
  volume: 0.08,
});
const creak = (pitch: number, slideTo: number, length: number): Tone => ({
  pitch,
  slideTo,
  length,
  after: 0.1,
  wave: "sawtooth",
  volume: 0.035,
});
const tick = { length: 0.03, wave: "square", volume: 0.04 } as const;
const chime = (after: number, length = 0.7) => ({ after, length, wave: "sine" }) as const;

const SOUNDS: Record<string, Sounds> = {
  gate: {
    click: [1900, "square"],
    opening: [
      thud(240),
      creak(420, 640, 0.4),
      ...run([2637, 3136, 2637, 3520], 0.09, chime(0.5, 0.1)),
    ],
  },
  chain: {
    click: [2600, "square"],
    opening: [
      ...run([2400, 1900, 2600, 1700, 2200, 1500], 0.045, tick),
      ...run([2093, 2093], 0.16, chime(0.4)),
    ],
  },
  locker: {
    click: [1300, "square"],
    opening: [thud(330), thud(180, 0.12), ...run(Array(8).fill(1245), 0.055, chime(0.35, 0.2))],
  },
  diary: {
    click: [3000, "sine"],
    opening: run([1047, 1319, 1568, 2093, 1976, 2637], 0.13, chime(0.05)),
  },
  till: {
    click: [900, "square"],
    opening: [thud(300), thud(200, 0.09), ...run([2349, 2960], 0.02, chime(0.2, 1.1))],
  },
  briefcase: {
    click: [2300, "triangle"],
    opening: [
      ...run([1500, 1400], 0.11, tick),
      ...run([220, 262, 311, 440], 0.15, { after: 0.3, length: 0.4 }),
    ],
  },
  booth: {
    click: [1100, "sine"],
    opening: run([523, 659, 784, 1047, 784, 1047], 0.1, {
      length: 0.22,
      wave: "square",
      volume: 0.04,
    }),
  },
  chest: {
    click: [600, "square"],
    opening: [
      thud(150),
      creak(110, 190, 0.55),
      ...run([2794, 3520, 3136, 4186], 0.07, chime(0.6, 0.3)),
    ],
  },
  lighthouse: {
    click: [1500, "triangle"],
    opening: [
      thud(260),
      ...run([147, 110], 0.55, { after: 0.15, length: 0.9, wave: "sawtooth", volume: 0.07 }),
    ],
  },
  tomb: {
    click: [380, "sawtooth"],
    opening: [
      creak(75, 45, 1),
      thud(110, 0.8),
      ...run([587, 622, 740, 880], 0.17, { after: 0.5, length: 0.7 }),
    ],
  },
  clock: {
    click: [3400, "square"],
    opening: [
      ...run([1800, 1400, 1800], 0.1, tick),
      ...run([784, 622], 0.22, chime(0.35, 0.3)),
      ...run([784, 622], 0.22, chime(0.95, 0.3)),
    ],
  },
  strongroom: {
    click: [520, "triangle"],
    opening: [
      ...[0, 0.14, 0.28, 0.42].map((after) => thud(190 - 120 * after, after)),
      creak(60, 110, 1),
      ...run([392, 523, 659, 784, 1047, 1319], 0.09, chime(0.8, 1.5)),
    ],
  },
  vault: {
    click: [750, "triangle"],
    opening: [
      thud(170),
      thud(150, 0.16),
      thud(130, 0.32),
      ...run([262, 392, 523, 659, 784], 0.08, { after: 0.55, length: 1.4 }),
    ],
  },
};

export function cuesOf(look: string | null): { click: Cue; spring: Cue } | undefined {
  const sounds = Object.entries(SOUNDS).find(([name]) => name === look)?.[1];
  if (!sounds) return undefined;
  const [pitch, wave] = sounds.click;
  const volume = wave === "square" || wave === "sawtooth" ? 0.025 : 0.06;
  return {
    click: { tones: [{ pitch, slideTo: pitch / 2.7, length: 0.025, wave, volume }] },
    spring: { tones: sounds.opening, buzz: [60] },
  };
}
