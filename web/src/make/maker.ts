import type { Made, ToolRequests } from "../../generated/types";
import { askLatest } from "../shared/engine/tools";

/** One game's part of the form. */
export interface Maker {
  /** Above the verdict: what nearly everyone needs. */
  main: HTMLElement[];
  /** Below it, tucked away. */
  more: HTMLElement[];
  /** Deals or reviews what the draft asks for. */
  make(): Promise<Made>;
  /** Gives the buttons that go with the verdict. */
  show(made: Made): HTMLElement[];
}

type MakingTool = "dealLocks" | "reviewLock" | "dealBoards" | "reviewBoard";

let last: { question: string; made: Made } | undefined;

/** Asks only if the request has changed: a new title or paper size needs no new puzzles. */
export async function askToMake<Tool extends MakingTool>(
  tool: Tool,
  request: ToolRequests[Tool][0],
): Promise<Made> {
  const question = JSON.stringify([tool, request]);
  if (last?.question !== question) last = { question, made: await askLatest(tool, request) };
  return last.made;
}
