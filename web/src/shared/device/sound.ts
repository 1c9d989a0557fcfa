import { afterPaint } from "../ui/dom";
import { settings } from "./settings";

/** A tone that starts at once and dies away. Pitches are in hertz and times in seconds. */
export interface Tone {
  pitch: number;
  length: number;
  slideTo?: number;
  after?: number;
  wave?: OscillatorType;
  volume?: number;
}

export interface Cue {
  tones: Tone[];
  /** A vibration pattern, in milliseconds. */
  buzz?: number[];
}

let audio: AudioContext | undefined;

/** A laptop's browser may have the function, but it has nothing to shake. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** Plays after the next paint, since opening the audio device can take longer than a frame. */
export function cue({ tones, buzz }: Cue): void {
  // Browsers refuse both, and complain, until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  afterPaint(() => {
    const { sound, vibration } = settings();
    if (vibration && buzz) navigator.vibrate?.(buzz);
    if (sound && "AudioContext" in window) play(tones);
  });
}

function play(tones: Tone[]): void {
  audio ??= new AudioContext();
  // Also "interrupted", as on iOS after a call.
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const tone of tones) {
    const { pitch, length, slideTo = pitch, after = 0, wave = "triangle", volume = 0.1 } = tone;
    const start = audio.currentTime + after;
    const oscillator = new OscillatorNode(audio, { type: wave });
    const gain = new GainNode(audio);
    oscillator.frequency
      .setValueAtTime(pitch, start)
      .exponentialRampToValueAtTime(slideTo, start + length);
    gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, start + length);
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
