// What the late bundle may use of the page. Bundles share no modules, so anything that holds state
// is passed through here.

export { playWhole } from "../shared/engine/play";
export { ask } from "../shared/engine/tools";
export { addReleaseLine } from "../shared/site/extras";
export { keptText, offerUpdate } from "../shared/site/refusal";
export { sharePuzzle } from "../shared/site/sharing";
export { raiseShield } from "../shared/ui/guard";
export { goTo, pause, send, share, showBoard, showLobby, tick, undo } from "./actions";
export { openLink } from "./links";
export { boardOf, hasPrize, state, update } from "./state";
