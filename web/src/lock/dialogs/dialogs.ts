// The dialogs that are only read. They load apart, since playing does not need them.

export { openLegend } from "./legend";
export { openSolution } from "./solution";
