import type { Made } from "../../generated/Made";
import type { Tools } from "../shared/worker";

/** One game's part of the form. */
export interface Maker {
  /** Above the verdict: what nearly everyone needs. */
  main: HTMLElement[];
  /** Below it, tucked away. */
  more: HTMLElement[];
  /** The name of the tool that deals or reviews what the draft asks for, then its arguments. */
  request(): Request;
  /** Gives the buttons that go with the verdict. */
  show(made: Made): HTMLElement[];
}

type ToolName = "dealLocks" | "reviewLock" | "dealBoards" | "reviewBoard";
export type Request = { [Name in ToolName]: [Name, ...Parameters<Tools[Name]>] }[ToolName];
