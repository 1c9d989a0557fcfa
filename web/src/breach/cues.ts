import type { BoardView } from "../../generated/types";
import type { Cue } from "../shared/device/sound";

const run = (pitches: number[], gap: number, length: number): Cue["tones"] =>
  pitches.map((pitch, turn) => ({
    pitch,
    length,
    after: gap * turn,
    wave: "square",
    volume: 0.04,
  }));

export const CUES = {
  pick: { tones: run([880], 0, 0.06), buzz: [8] },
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
  uploaded: { tones: run([880, 1175, 1760], 0.05, 0.12), buzz: [25] },
  failed: {
    tones: [{ pitch: 220, slideTo: 60, length: 0.25, wave: "sawtooth", volume: 0.07 }],
    buzz: [60],
  },
  won: { tones: run([587, 880, 1175, 1480, 1760], 0.07, 0.3), buzz: [25, 40, 25, 40, 70] },
  lost: {
    tones: [0, 0.12, 0.2].map((after) => ({
      pitch: 260 - 500 * after,
      slideTo: 45,
      length: 0.3,
      after,
      wave: "sawtooth",
      volume: 0.06,
    })),
    buzz: [140],
  },
  low: { tones: [{ pitch: 1320, length: 0.05, wave: "sine", volume: 0.05 }] },
} satisfies Record<string, Cue>;

/** The sound of a move. */
export function cueFor(before: BoardView, after: BoardView): Cue {
  const became = (state: string): boolean =>
    after.daemons.some(
      (daemon, index) => daemon.state === state && before.daemons[index]?.state !== state,
    );
  if (after.outcome) return after.outcome === "won" ? CUES.won : CUES.lost;
  if (became("failed")) return CUES.failed;
  return became("uploaded") ? CUES.uploaded : CUES.pick;
}
