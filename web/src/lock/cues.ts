import type { Cue } from "../shared/device/sound";

export const CUES = {
  click: { tones: [{ pitch: 1900, slideTo: 700, length: 0.025, wave: "square", volume: 0.025 }] },
  pencil: { tones: [{ pitch: 620, slideTo: 420, length: 0.05, volume: 0.06 }] },
  rattle: {
    tones: [0, 0.09, 0.18, 0.27].map((after) => ({
      pitch: 330 - 200 * after,
      slideTo: 90,
      length: 0.07,
      after,
      wave: "square",
      volume: 0.06,
    })),
    buzz: [30, 60, 30],
  },
  spring: {
    tones: [
      { pitch: 240, slideTo: 70, length: 0.09, wave: "square" },
      ...[659, 880, 1319].map((pitch, turn) => ({ pitch, length: 0.6, after: 0.15 * (turn + 1) })),
    ],
    buzz: [60],
  },
} satisfies Record<string, Cue>;
