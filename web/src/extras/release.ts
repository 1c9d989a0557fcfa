// Offline play and updates: the page's end of the service worker.

import { SITE_ROOT } from "../shared/address";
import { button, fill, h } from "../shared/dom";
import { toast } from "../shared/toast";
import { catalogueArrives, readCatalogue } from "./catalogue";

/** Chromium's additions. */
interface Registration extends ServiceWorkerRegistration {
  periodicSync?: { register(tag: string, options: { minInterval: number }): Promise<void> };
}
interface InstallEvent extends Event {
  prompt(): Promise<unknown>;
}

const HOUR_MS = 3_600_000;
const OFFER = "A new version of Picklock is ready.";

/** Missing where the page is not on HTTPS or localhost. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
const line = h("p", { class: "release" });
let registration: Registration | undefined;
let installer: InstallEvent | undefined;
let isOutdated = false;

/**
 * Looks for a new release and new packs now, on coming into view and hourly. A game passes `offer`
 * to make its own quiet mention of a release, in place of the notice.
 */
export async function keepFresh(
  offer = (): unknown => toast(OFFER, updateButton()),
): Promise<void> {
  const look = (): void => {
    if (!navigator.onLine) return;
    // Whatever cannot be reached now is tried again later.
    Promise.allSettled([registration?.update(), readCatalogue("no-cache")]);
  };
  const outdate = (): void => {
    if (!isOutdated) offer();
    isOutdated = true;
    drawLine();
  };
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installer = event as InstallEvent;
    drawLine();
  });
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
    drawLine();
  });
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

function updateButton(): HTMLElement {
  const update = (): void => {
    workers?.addEventListener("controllerchange", () => location.reload());
    if (registration?.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  return button({}, update, "Update");
}

/** The version, and whatever can be done about it. It keeps itself up to date. */
export function releaseLine(): HTMLElement {
  drawLine();
  return line;
}

function drawLine(): void {
  const install = (): void => {
    installer?.prompt();
    installer = undefined;
    drawLine();
  };
  fill(
    line,
    `Version ${document.querySelector<HTMLMetaElement>("meta[name=release]")?.content}.`,
    workers?.controller && " Works offline.",
    isOutdated && ` ${OFFER}`,
    isOutdated && updateButton(),
    installer && button({}, install, "Install the app"),
  );
}
