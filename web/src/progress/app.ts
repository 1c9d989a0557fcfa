import type { CardView } from "../../generated/types";
import { onNewDay } from "../shared/device/calendar";
import { onChangeElsewhere } from "../shared/device/storage";
import { playWhole, startEngine } from "../shared/engine/play";
import { addresses } from "../shared/site/address";
import { assetAddress } from "../shared/site/assets";
import { loadExtras } from "../shared/site/extras";
import { isNewer, offerUpdate } from "../shared/site/refusal";
import { clearLink, onNewLink } from "../shared/site/root";
import { prepareSharing } from "../shared/site/sharing";
import { byId, set } from "../shared/ui/dom";
import { toastError, toastWithUndo } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { offerExport, offerImport, offerReset } from "./backup";
import { drawFigures } from "./figures";
import { drawFriends } from "./friends";
import { drawMonth } from "./month";
import { drawSkill, findTechniques } from "./skill";

const name = byId("name") as HTMLInputElement;

function redraw(): void {
  const view = playWhole("profile", null);
  drawFigures(view);
  drawSkill(view);
  drawMonth(view.attempts);
  drawFriends(view, (card) => run(() => removeFriend(card)));
  name.maxLength = view.maxName;
  name.defaultValue = view.own.name;
}

function removeFriend(card: CardView): void {
  const link = playWhole("removeFriend", card.player);
  if (link)
    toastWithUndo(say("progress-friend-removed", { name: card.name }), () =>
      run(() => playWhole("addFriend", link)),
    );
}

/** Does some work on the saves, and shows what they then hold. */
async function run(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    toastError(error);
  }
  redraw();
}

/** Fills in the techniques of older results. The page works without, so a failure is ignored. */
function studyLocks(): void {
  const view = playWhole("profile", null);
  if (view.unstudied.length) findTechniques(view).then(redraw, () => {});
}

function takeCardFromLink(): void {
  const { hash, href } = location;
  if (!hash) return;
  try {
    playWhole("addFriend", href);
  } catch (error) {
    if (isNewer(error)) return void offerUpdate(error);
    clearLink();
    throw error;
  }
  clearLink();
  byId("friends").scrollIntoView({ block: "center" });
}

export async function start(): Promise<void> {
  await startEngine(fetch(assetAddress(ASSETS.play)));
  redraw();
  // There is room for them beside the score.
  const open = matchMedia("(width >= 850px)").matches;
  for (const game of ["padlock", "breach"]) set(byId(game), { open });
  run(takeCardFromLink);
  studyLocks();
  onNewLink(() => run(takeCardFromLink));
  onChangeElsewhere(redraw);
  onNewDay(redraw);

  name.onfocus = prepareSharing;
  byId("card").onsubmit = (event) => {
    event.preventDefault();
    run(async () => (await loadExtras()).share(playWhole("shareCard", name.value), addresses));
  };
  byId("export").onclick = () => offerExport(run);
  byId("import").onclick = () => offerImport(() => run(studyLocks));
  byId("reset").onclick = () => offerReset(run);
}
