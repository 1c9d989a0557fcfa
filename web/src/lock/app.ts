// Padlock once the engine is here: which lock is on show, and how to get to another.

import type { PackView } from "../../generated/PackView";
import { openDialog } from "../shared/dialog";
import { byId, set } from "../shared/dom";
import { startEngine } from "../shared/engine";
import { store } from "../shared/saves";
import { readJson } from "../shared/storage";
import { switches } from "../shared/switches";
import { toastError } from "../shared/toast";
import { warmTools } from "../shared/tools";
import { Campaign } from "./campaign";
import { newEndlessLock } from "./endless";
import { CURRENT, EARLY_TRIES } from "./keys";
import { loadDialogs, showMap } from "./overlays";
import { Session, type Visit } from "./session";
import type { Stage } from "./stage/stage";
import { Table } from "./table";

export interface Handover {
  stage: Stage;
  engine: Promise<Response>;
  pack: PackView;
  /** Whether the first lock is on the stage already. */
  isFirstVisit: boolean;
  /** What was tried on it. Storage has the same, unless it is blocked. */
  tries: number[][];
}

export async function start({ stage, engine, pack, isFirstVisit, tries }: Handover): Promise<void> {
  await startEngine(engine);
  const campaign = new Campaign(pack);
  const table = new Table(stage, campaign);
  const first: Visit = { id: campaign.levels[0]?.id ?? "", source: "pack" };

  const visit = (wanted: Visit, keepStage = false): void => {
    const session = new Session(wanted, campaign);
    table.seat(session, keepStage);
    store(CURRENT, JSON.stringify(session.visit));
    if (location.hash.slice(1) !== wanted.id)
      history.replaceState(null, "", location.pathname + location.search);
  };
  /** Tells whether the address held a lock that opens. */
  const followLink = (): boolean => {
    const id = location.hash.slice(1);
    const last = lastVisit();
    try {
      if (id) visit(id === last?.id ? last : { id, source: "link" });
      return !!id;
    } catch (error) {
      toastError(error);
      return false;
    }
  };
  const goOn = async (): Promise<void> => {
    const { id, source } = table.session?.visit ?? first;
    const next = source === "endless" ? undefined : campaign.nextAfter(id);
    visit(
      next ? { id: next.id, source: "pack" } : { id: await newEndlessLock(), source: "endless" },
    );
  };

  const stored = readJson(EARLY_TRIES);
  const early: number[][] = isFirstVisit || !Array.isArray(stored) ? tries : stored;
  if (isFirstVisit || early.length) {
    const session = new Session(first, campaign);
    session.replay(early);
    if (isFirstVisit) session.turnTo(stage.dial);
    store(EARLY_TRIES, null);
  }
  if (!followLink()) {
    try {
      visit(isFirstVisit ? first : (lastVisit() ?? first), isFirstVisit);
    } catch {
      visit(first);
    }
  }

  addEventListener("hashchange", followLink);
  byId("next").onclick = () => goOn().catch(toastError);
  byId("map").onclick = () => showMap(campaign, table.session?.visit.id, visit).catch(toastError);
  byId("settings").onclick = () => openDialog("Settings", ...switches());
  for (const id of ["map", "settings", "legend"]) set(byId(id), { disabled: false });
  warmTools();
  // Fetched ahead; a failure shows when a dialog is asked for.
  loadDialogs().catch(() => {});
}

function lastVisit(): Visit | undefined {
  const visit = readJson(CURRENT) as Partial<Visit> | null;
  return visit?.id ? { id: visit.id, source: visit.source ?? "link" } : undefined;
}
