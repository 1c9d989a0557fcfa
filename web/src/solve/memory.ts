// This tab's work: through a reload, or a visit to "play this".

import { NO_WORK, type State } from "./state";

/** The box's text, which is all that any other release can be sure to read. */
const TEXT_KEY = "picklock.solve";
/** An edit names a row, and another release may read the text into other rows. */
const WORK_KEY = `picklock.solve.${document.querySelector<HTMLMetaElement>("meta[name=release]")?.content}`;

type Memory = Pick<State, "work" | "shelf" | "goal">;

export function remember({ work, shelf, goal }: Memory): void {
  try {
    sessionStorage.removeItem(WORK_KEY);
    sessionStorage.setItem(TEXT_KEY, work.text);
    sessionStorage.setItem(WORK_KEY, JSON.stringify({ work, shelf, goal }));
  } catch {
    // Storage is blocked or full, and the page still has the work.
  }
}

export function recall(): Partial<Memory> {
  try {
    const text = sessionStorage.getItem(TEXT_KEY) ?? "";
    const kept: Memory | null = JSON.parse(sessionStorage.getItem(WORK_KEY) ?? "null");
    return kept?.work.text === text ? kept : { work: { ...NO_WORK, text } };
  } catch {
    return {};
  }
}
