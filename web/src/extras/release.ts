// Offline play and updates: the page's end of the service worker.

import type { Order, Report } from "../offline/messages";
import { installWindow } from "../shared/site/install";
import { SITE_ROOT } from "../shared/site/root";
import { button, fill, h } from "../shared/ui/dom";
import { toast } from "../shared/ui/toast";
import { language } from "../shared/words/language";
import { say, worded } from "../shared/words/say";
import { catalogueArrives, readCatalogue } from "./catalogue";

/** Chromium's additions. */
interface Registration extends ServiceWorkerRegistration {
  periodicSync?: { register(tag: string, options: { minInterval: number }): Promise<void> };
}

const HOUR_MS = 3_600_000;

/** Missing where the page is not on HTTPS or localhost. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
const line = h("p", { class: "release note" });
let registration: Registration | undefined;
/** Whether the service worker has the whole site stored. */
let isStored = false;
let isOutdated = false;

/**
 * Looks for a new release and new packs now, on coming into view and hourly. A game passes `offer`
 * to make its own quiet mention of a release, in place of the notice.
 */
export async function keepFresh(
  offer = (): unknown => toast(say("site-offer"), updateButton()),
): Promise<void> {
  const look = (): void => {
    checkStore();
    if (!navigator.onLine) return;
    // Whatever cannot be reached now is tried again later.
    Promise.allSettled([registration?.update(), readCatalogue("no-cache")]);
  };
  const outdate = (): void => {
    if (!isOutdated) worded().then(offer);
    isOutdated = true;
    drawLine();
  };
  addEventListener("beforeinstallprompt", drawLine);
  await Promise.allSettled([catalogueArrives(), register(outdate)]);
  look();
  setInterval(look, HOUR_MS);
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

async function register(outdate: () => void): Promise<void> {
  if (!workers) return;
  let wasServed = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    // Another tab has taken the update.
    if (wasServed) outdate();
    wasServed = true;
    checkStore();
  });
  workers.onmessage = ({ data }: MessageEvent<Report>) => {
    isStored = data.isStored;
    drawLine();
  };
  registration = await workers.register(`${SITE_ROOT}sw.js`);
  const check = (): void => {
    if (registration?.waiting && wasServed) outdate();
    registration?.installing?.addEventListener("statechange", check, { once: true });
  };
  registration.onupdatefound = check;
  check();
  workers.ready
    .then(() => registration?.periodicSync?.register("look", { minInterval: 12 * HOUR_MS }))
    // It is granted to installed apps only.
    .catch(() => {});
}

/** Another app on the origin may have deleted the cache. The service worker then fills it again. */
function checkStore(): void {
  workers?.controller?.postMessage({ checkStore: language() } satisfies Order);
}

function updateButton(): HTMLElement {
  return button({}, () => takeOver(registration?.waiting), say("site-update"));
}

/** Reloads the page, in the `waiting` release if there is one. */
function takeOver(waiting: ServiceWorker | null | undefined): void {
  workers?.addEventListener("controllerchange", () => location.reload());
  if (waiting) waiting.postMessage("take over" satisfies Order);
  else location.reload();
}

/** Checks for a release now, and reloads into it. Rejects with a message if there is none. */
export async function updateNow(): Promise<void> {
  const own = workers?.controller && (await workers.getRegistration(SITE_ROOT));
  // With nothing stored, a reload brings whatever the host has.
  if (!own) return location.reload();
  await own.update().catch(() => {});
  const { installing } = own;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  if (!own.waiting && !isOutdated) throw new Error(say("site-none-newer"));
  takeOver(own.waiting);
}

/** The version, and whatever can be done about it. It keeps itself up to date. */
export function releaseLine(): HTMLElement {
  drawLine();
  return line;
}

async function drawLine(): Promise<void> {
  await worded();
  const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";
  const install = (): void => {
    installWindow.installOffer?.prompt();
    installWindow.installOffer = undefined;
    drawLine();
  };
  fill(
    line,
    say("site-version", { release }),
    isStored && ` ${say("site-offline")}`,
    isOutdated && ` ${say("site-offer")}`,
    isOutdated && updateButton(),
    installWindow.installOffer && button({}, install, say("site-install")),
  );
}
