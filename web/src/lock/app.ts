// Padlock once the engine is here: which lock is on show, and how to get to another.

import type { PackView } from "../../generated/PackView";
import { byId, set } from "../shared/dom";
import { startEngine } from "../shared/engine";
import { offerInSettings, withExtras } from "../shared/extras";
import { clearLink, readLink } from "../shared/link";
import { progress } from "../shared/results";
import { isOvertaken, store } from "../shared/saves";
import { onChangeElsewhere, readJson } from "../shared/storage";
import { toastError } from "../shared/toast";
import { warmTools } from "../shared/tools";
import { Campaign } from "./campaign";
import { newEndlessLock } from "./endless";
import { CURRENT, EARLY_TRIES, gameKey } from "./keys";
import { loadDialogs, showMap, showSettings } from "./overlays";
import { Session } from "./session";
import type { Stage } from "./stage/stage";
import { Table } from "./table";
import { lastVisit, type Visit, visitFor } from "./visit";

export interface Handover {
  stage: Stage;
  engine: Promise<Response>;
  pack: PackView;
  /** Whether the first lock is on the stage already. */
  isFirstVisit: boolean;
  /** What was tried on it. Storage has the same, unless it is blocked. */
  tries: number[][];
}

export async function start(handover: Handover): Promise<void> {
  const { stage, isFirstVisit } = handover;
  await startEngine(handover.engine);
  const campaign = new Campaign(handover.pack);
  const table = new Table(stage, campaign);
  const first: Visit = { id: campaign.levels[0]?.id ?? "", source: "pack" };

  const visit = (wanted: Visit, keepStage = false): void => {
    table.seat(new Session(wanted, campaign), keepStage);
    store(CURRENT, JSON.stringify(wanted));
    if (!location.hash.startsWith(`#${wanted.id}`)) clearLink();
  };
  /** Tells whether the address held a lock that opens. */
  const followLink = async (): Promise<boolean> => {
    try {
      const link = readLink();
      if (link) visit(await visitFor(link));
      return !!link;
    } catch (error) {
      toastError(error);
      return false;
    }
  };
  const resume = (): void => {
    const stored = readJson(EARLY_TRIES);
    const early: number[][] = isFirstVisit || !Array.isArray(stored) ? handover.tries : stored;
    if (isFirstVisit || early.length) {
      const session = new Session(first, campaign);
      session.replay(early);
      if (isFirstVisit) session.turnTo(stage.dial);
      store(EARLY_TRIES, null);
    }
    try {
      visit(isFirstVisit ? first : (lastVisit() ?? first), isFirstVisit);
    } catch {
      visit(first);
    }
  };
  const goOn = async (): Promise<void> => {
    const { id, source } = table.session?.visit ?? first;
    const next = source === "endless" ? undefined : campaign.nextAfter(id);
    visit(
      next ? { id: next.id, source: "pack" } : { id: await newEndlessLock(), source: "endless" },
    );
  };

  addEventListener("hashchange", followLink);
  if (!(await followLink())) resume();

  onChangeElsewhere(() => {
    const shown = table.session?.visit;
    if (shown && isOvertaken(gameKey(shown.id))) table.seat(new Session(shown, campaign), false);
  });
  campaign.onChange = () => {
    table.drawHeading();
    // To someone who has just come, everything is new.
    const hasNew = progress().packs.locks > 0 && campaign.packs.some(({ isNew }) => isNew);
    set(byId("map"), { "aria-description": hasNew && "There is a new pack" });
  };
  byId("next").onclick = () => goOn().catch(toastError);
  byId("map").onclick = () => showMap(campaign, table.session?.visit.id, visit).catch(toastError);
  byId("settings").onclick = () => showSettings().catch(toastError);
  for (const id of ["map", "settings", "legend"]) set(byId(id), { disabled: false });

  // Fetched ahead; a failure shows when the thing is asked for.
  warmTools();
  loadDialogs().catch(() => {});
  withExtras((extras) => {
    extras.onPacks((packs) => campaign.setBonus(packs));
    extras.keepFresh(offerInSettings);
  });
}
