// Padlock once the engine is here: which lock is on show, and how to get to another.

import type { Wanted } from "../../generated/types";
import { onChangeElsewhere } from "../shared/device/storage";
import { play, startEngine } from "../shared/engine/play";
import { warmTools } from "../shared/engine/tools";
import { offerInSettings, withExtras } from "../shared/site/extras";
import { pageAt } from "../shared/site/frame";
import { isNewer, refuseEmbed, refuseLink } from "../shared/site/refusal";
import { clearLink, isFramed, SITE_ROOT } from "../shared/site/root";
import { sharePuzzle } from "../shared/site/sharing";
import { byId, set } from "../shared/ui/dom";
import { guardTaps } from "../shared/ui/guard";
import { toastError } from "../shared/ui/toast";
import { connectControls } from "./controls";
import { dailyLock } from "./daily";
import { newEndlessLock } from "./endless";
import { ANY_LIVE, settleOnLiveGame, showLiveMenu, startLiveGame } from "./live";
import { loadDialogs, showMap, showSettings } from "./overlays";
import { Panels } from "./panels/panels";
import { redraw } from "./redraw";
import { loadArt } from "./scenery";
import { Session } from "./session";
import type { Stage } from "./stage/stage";
import { keepTime } from "./timer";

interface Handover {
  stage: Stage;
  engine: Promise<Response>;
  /** What was tried on the first lock, if that is on the stage already. */
  tries: number[][] | undefined;
}

const VAULT = "#vault=";

function leaveFor(address: string): Promise<never> {
  location.replace(pageAt(address));
  return new Promise(() => {});
}

/** What the address asks for. Rejects with a message for the player if it leads nowhere. */
async function linked(): Promise<Wanted> {
  if (location.hash.startsWith(VAULT)) return { vault: location.hash.slice(VAULT.length) };
  if (location.hash === ANY_LIVE) settleOnLiveGame();
  const address = location.href;
  const link = play("readLink", address);
  if (link.page !== "lock") return leaveFor(link.address);
  // After midnight, "today's lock" would no longer be the one under way.
  if (!link.isLasting) clearLink();
  const dailyId = link.day === null ? null : await dailyLock(link.day);
  return { link: { address, dailyId } };
}

/** A friend's result for a lock that was finished before needs no replay. */
function compareIfFinished(session: Session): void {
  if (session.screen.canCompare && location.hash && play("readLink", location.href).hasResult)
    sharePuzzle(session.sharing());
}

async function arrive({ stage, tries }: Handover): Promise<Session> {
  if (tries) return new Session({ first: { tries, dial: stage.dial } });
  try {
    if (location.hash) return new Session(await linked());
  } catch (error) {
    // Its heist is still to be played on this device.
    if (location.hash.startsWith(VAULT))
      return leaveFor(`breach/#${location.hash.slice(VAULT.length)}`);
    if (isFramed()) return refuseEmbed(error);
    refuseLink(error);
    if (!isNewer(error)) clearLink();
  }
  return new Session("last");
}

export async function start(handover: Handover): Promise<void> {
  const { stage } = handover;
  // Stored art comes as soon as the engine does, and the lock is then never seen without it.
  const storedArt = navigator.serviceWorker?.controller && loadArt().catch(() => {});
  await Promise.all([startEngine(handover.engine), storedArt]);
  const session = await arrive(handover);
  const panels = new Panels(stage, session);
  session.onChange = (before) => redraw(stage, panels, session, before);
  redraw(stage, panels, session, handover.tries ? "staged" : undefined);
  connectControls(stage, panels, session);
  keepTime(session);
  guardTaps();
  compareIfFinished(session);

  const visit = (wanted: Wanted): void => {
    session.open(wanted);
    clearLink();
  };
  const goOn = async (): Promise<void> => {
    const { live, points, vault } = session.screen;
    if (vault) return location.assign(`${SITE_ROOT}breach/#${vault.heist}`);
    if (live && points === null) return startLiveGame(live.shape);
    const next = play("nextLock", null);
    if (next) return visit({ pack: next });
    if (await session.openOnceMade(newEndlessLock().then((endless) => ({ endless })))) clearLink();
  };
  const followLink = async (): Promise<void> => {
    try {
      if (location.hash && (await session.openOnceMade(linked()))) compareIfFinished(session);
    } catch (error) {
      // An embed starts afresh, so that its last lock does not pass for the one in the address.
      if (isFramed()) location.reload();
      else refuseLink(error);
    }
  };
  addEventListener("hashchange", followLink);
  onChangeElsewhere(() => session.look());
  byId("next").onclick = () => goOn().catch(toastError);
  byId("map").onclick = () =>
    showMap(session, visit, () => showLiveMenu().catch(toastError)).catch(toastError);
  byId("settings").onclick = () => showSettings().catch(toastError);
  for (const id of ["map", "settings", "legend"]) set(byId(id), { disabled: false });
  // A link may have come while the engine was on its way.
  if (handover.tries) followLink();

  // Fetched ahead; a failure shows when the thing is asked for.
  warmTools();
  loadDialogs().catch(() => {});
  withExtras((extras) => {
    extras.onCatalogue((catalogue) => {
      play("addPacks", catalogue);
      session.look();
    });
    extras.keepFresh(offerInSettings);
  });
}
