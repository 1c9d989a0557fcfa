// Padlock once the engine is here: which lock is on show, and how to get to another.

import * as lockDoor from "../../generated/lockDoor";
import type { LockScreen, Wanted } from "../../generated/types";
import { onChangeElsewhere } from "../shared/device/storage";
import {
  type Door,
  loadWhole,
  onceWhole,
  play,
  playWhole,
  startEngine,
} from "../shared/engine/play";
import { warmHints, warmTools } from "../shared/engine/tools";
import { addFaces } from "../shared/look/faces";
import { offerInSettings, withExtras } from "../shared/site/extras";
import { pageAt } from "../shared/site/frame";
import { isNewer, refuseEmbed, refuseLink } from "../shared/site/refusal";
import { clearLink, isFramed, onNewLink, SITE_ROOT } from "../shared/site/root";
import { sharePuzzle } from "../shared/site/sharing";
import { byId, set } from "../shared/ui/dom";
import { guardTaps } from "../shared/ui/guard";
import { toastError } from "../shared/ui/toast";
import { loadWords } from "../shared/words/load";
import { connectControls } from "./controls";
import { dailyLock } from "./daily";
import { newEndlessLock, wishes } from "./endless";
import { settleOnLiveGame, showLiveMenu, startLiveGame } from "./live";
import { loadArt } from "./load-art";
import { loadDialogs, showClosing, showMap, showSettings } from "./overlays";
import { Panels } from "./panels/panels";
import { redraw } from "./redraw";
import { type Destination, openLock, Session } from "./session";
import type { Stage } from "./stage/stage";
import { keepTime } from "./timer";
import { addHiddenTools } from "./tools";

interface Handover {
  stage: Stage;
  engine: Promise<Response>;
  /** What was tried on the first lock, if that is on the stage already. */
  tries: number[][] | undefined;
}

const DOOR: Door = { module: lockDoor, words: DOOR_WORDS, exit: "leaveLockDoor" };

const shortcut = () => play("shortcut", location.hash.slice(1));

/** The code of the heist whose vault the address names. */
function vaultInAddress(): string | undefined {
  const named = shortcut();
  return typeof named === "object" ? named?.vault : undefined;
}

function leaveFor(address: string): Promise<never> {
  location.replace(pageAt(address));
  return new Promise(() => {});
}

/** The address of whatever link there is in `text`, from the site's root. */
async function addressIn(text: string): Promise<string> {
  await loadWhole();
  return playWhole("readLink", text).address;
}

async function nextWithPins(): Promise<Wanted> {
  await loadWhole();
  const pack = playWhole("nextWithPins", null);
  return pack ? { pack } : { endless: await newEndlessLock({ ...wishes(), pins: true }) };
}

/** Whether the address that was last followed brings a friend's result. */
let bringsResult = false;

/** What the address asks for. Rejects with a message for the player if it leads nowhere. */
async function linked(): Promise<Destination> {
  bringsResult = false;
  const vault = vaultInAddress();
  if (vault !== undefined) return { vault };
  if (shortcut() === "anyPins") return nextWithPins().finally(clearLink);
  if (shortcut() === "anyLive") await loadWhole().then(settleOnLiveGame);
  // Reading a link proves its lock, so one that is in order is read only once.
  const direct = play("lockLink", location.href);
  const address = direct ? location.href : await addressIn(location.href);
  const link = direct ?? play("lockLink", address);
  if (!link) return leaveFor(address);
  // After midnight, "today's lock" would no longer be the one under way.
  if (!link.isLasting) clearLink();
  bringsResult = link.hasResult;
  const dailyId = link.day === null ? null : await dailyLock(link.day);
  return { link: { address, dailyId } };
}

/** If a link brings a friend's result for a lock already finished, compares the two at once. */
function compareIfFinished(session: Session): void {
  if (session.screen.canCompare && bringsResult) onceWhole(() => sharePuzzle(session.sharing()));
}

async function arrive({ stage, tries }: Handover): Promise<LockScreen> {
  if (tries) return openLock({ first: { tries, dial: stage.dial } });
  try {
    if (location.hash) return await openLock(await linked());
  } catch (error) {
    const vault = vaultInAddress();
    // Its heist is still to be played on this device.
    if (vault !== undefined) return leaveFor(`breach/#${vault}`);
    if (isFramed()) return refuseEmbed(error);
    refuseLink(error);
    if (!isNewer(error)) clearLink();
  }
  return openLock("last");
}

export async function start(handover: Handover): Promise<void> {
  const { stage } = handover;
  // Stored art loads as fast as the engine, so wait for it and never show a bare lock.
  const storedArt =
    navigator.serviceWorker?.controller &&
    loadWords()
      .then(loadArt)
      .catch(() => {});
  await Promise.all([startEngine(handover.engine, DOOR), storedArt]);
  addHiddenTools();
  const session = new Session(await arrive(handover));
  const panels = new Panels(stage, session);
  session.onChange = (before) => redraw(stage, panels, session, before);
  redraw(stage, panels, session, handover.tries ? "staged" : undefined);
  connectControls(stage, panels, session);
  keepTime(session);
  guardTaps();
  compareIfFinished(session);

  const visit = async (wanted: Wanted | Promise<Wanted>): Promise<void> => {
    if (await session.open(wanted)) clearLink();
  };
  const goOn = async (): Promise<void> => {
    await loadWhole();
    const { live, points, vault } = session.screen;
    if (vault) return location.assign(`${SITE_ROOT}breach/#${vault.heist}`);
    if (live && points === null) return startLiveGame(live.shape);
    const next = playWhole("nextLock", null);
    await visit(next ? { pack: next } : newEndlessLock().then((endless) => ({ endless })));
  };
  const followLink = async (): Promise<void> => {
    try {
      if (location.hash && (await session.open(linked()))) compareIfFinished(session);
    } catch (error) {
      // Reload an embed, so that its previous lock is not mistaken for the one in the address.
      if (isFramed()) location.reload();
      else refuseLink(error);
    }
  };
  onNewLink(followLink);
  onChangeElsewhere(() => session.look());
  byId("next").onclick = () =>
    (session.screen.ending?.closing ? showClosing(goOn) : goOn()).catch(toastError);
  byId("map").onclick = () =>
    showMap(
      session,
      (wanted) => visit(wanted).catch(toastError),
      () => showLiveMenu().catch(toastError),
    ).catch(toastError);
  byId("settings").onclick = () => showSettings().catch(toastError);
  for (const id of ["map", "settings", "legend"]) set(byId(id), { disabled: false });
  // A link may have come while the engine was on its way.
  if (handover.tries) followLink();

  // Fetched ahead, the most pressing first. A failure shows when the thing is asked for.
  addFaces();
  await Promise.allSettled([warmHints(), loadWhole().then(() => session.look()), loadDialogs()]);
  warmTools();
  withExtras((extras) => {
    extras.onCatalogue((catalogue) =>
      onceWhole(() => {
        playWhole("addPacks", catalogue);
        session.look();
      }),
    );
    extras.keepFresh(offerInSettings);
  });
}
