import type { Cue } from "../../shared/device/sound";

const run = (pitches: number[], gap: number, length: number, start = 0): Cue["tones"] =>
  pitches.map((pitch, turn) => ({
    pitch,
    length,
    after: start + gap * turn,
    wave: "square",
    volume: 0.04,
  }));

export const CUES = {
  planned: { tones: [{ pitch: 660, length: 0.05, wave: "sine", volume: 0.06 }] },
  decrypt: { tones: run([1200, 1900, 1400, 2200, 1600, 2500, 1300, 2093], 0.09, 0.05) },
  shutters: {
    tones: [
      { pitch: 90, slideTo: 140, length: 0.6, wave: "sawtooth", volume: 0.05 },
      { pitch: 120, slideTo: 35, length: 0.35, after: 0.55, wave: "square", volume: 0.12 },
    ],
    buzz: [0, 550, 80],
  },
  refused: { tones: run([150, 120], 0.07, 0.07), buzz: [20, 40, 20] },
  // A defence powers down under the notes.
  uploaded: {
    tones: [
      ...run([880, 1175, 1760], 0.05, 0.12),
      { pitch: 420, slideTo: 50, length: 0.45, after: 0.1 },
    ],
    buzz: [25],
  },
  // Two voices that slide into one chord.
  overlap: {
    tones: [
      { pitch: 587, slideTo: 1175, length: 0.35, wave: "sine" },
      { pitch: 2349, slideTo: 1760, length: 0.35, wave: "sine", volume: 0.06 },
    ],
    buzz: [12, 30, 12],
  },
  failed: {
    tones: [{ pitch: 220, slideTo: 60, length: 0.25, wave: "sawtooth", volume: 0.07 }],
    buzz: [60],
  },
  won: { tones: run([587, 880, 1175, 1480, 1760], 0.07, 0.3), buzz: [25, 40, 25, 40, 70] },
  // Two heartbeats, and then the win an octave wider.
  lastSlot: {
    tones: [
      ...[0, 0.18].map((after) => ({ pitch: 110, slideTo: 45, length: 0.16, after, volume: 0.3 })),
      ...run([587, 880, 1175, 1480, 1760, 2349, 2960], 0.06, 0.5, 0.42),
    ],
    buzz: [40, 140, 40, 200, 160],
  },
  // The line drops, and a siren starts.
  lost: {
    tones: [
      { pitch: 260, slideTo: 40, length: 0.4, wave: "sawtooth", volume: 0.08 },
      ...[0.3, 0.65, 1].map((after) => ({ pitch: 520, slideTo: 880, length: 0.34, after })),
    ],
    buzz: [140, 160, 60, 290, 60],
  },
  low: { tones: [{ pitch: 1320, length: 0.05, wave: "sine", volume: 0.05 }] },
} satisfies Record<string, Cue>;

/** It climbs an octave as the buffer fills. */
export function pickCue(fullness: number): Cue {
  return { tones: run([587 * 2 ** fullness], 0, 0.06), buzz: [8] };
}
