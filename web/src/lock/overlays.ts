import type { Idea, LockScreen, Wanted, WorkedSolution } from "../../generated/types";
import { loadWhole, playWhole } from "../shared/engine/play";
import { ask } from "../shared/engine/tools";
import { addReleaseLine } from "../shared/site/extras";
import { lazy } from "../shared/site/lazy";
import { toastError } from "../shared/ui/toast";
import { newEndlessLock, wishes } from "./endless";
import { loadArt } from "./load-art";
import type { Session } from "./session";

export const loadDialogs = lazy<typeof import("./dialogs/dialogs")>(
  ASSETS.dialogs,
  ASSETS.dialogStyles,
);

export async function showLegend(screen: LockScreen): Promise<void> {
  (await loadDialogs()).openLegend(screen, showGuide);
}

export async function showReview(session: Session): Promise<void> {
  const { lock } = session.screen;
  const [dialogs, review] = await Promise.all([loadDialogs(), session.review()]);
  if (!document.querySelector("dialog")) dialogs.openReview(lock, review);
}

/** After a master lock. */
export async function showClosing(goOn: () => Promise<void>): Promise<void> {
  const [art] = await Promise.all([loadArt(), loadWhole()]);
  const view = playWhole("closing", null);
  if (view && !document.querySelector("dialog"))
    art.openClosing(view, () => goOn().catch(toastError));
}

export async function showSettings(): Promise<void> {
  addReleaseLine((await loadDialogs()).openLockSettings());
}

export function showGuide(idea?: Idea): void {
  loadDialogs()
    .then(({ openGuide }) => openGuide(ask, idea?.name))
    .catch(toastError);
}

export function showOverview(worked: WorkedSolution, goTo: (step: number) => void): void {
  loadDialogs().then(({ openOverview }) => openOverview(worked, goTo), toastError);
}

export async function showMap(
  session: Session,
  visit: (wanted: Wanted) => void,
  showLiveMenu: () => void,
): Promise<void> {
  const [{ openMap }, art] = await Promise.all([loadDialogs(), loadArt(), loadWhole()]);
  if (document.querySelector("dialog")) return;
  openMap({
    view: playWhole("lockMap", null),
    art,
    wishes: wishes(),
    showLiveMenu,
    play: (id) => visit({ pack: id }),
    makeEndless: newEndlessLock,
    playEndless: (id) => visit({ endless: id }),
  });
  // No pack is new any more.
  session.look();
}
