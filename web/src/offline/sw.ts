// The service worker. It serves one release whole from its cache, and the catalogue from another.

import { INCOMING, incomingCache, type Order, type Report } from "./messages";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build: the release's name, which every file without a hash contains. */
declare const RELEASE: string;
/** Filled in by the build: every address of the release, from the site's root. */
declare const FILES: string[];
/** Filled in by the build: each language's files, stored once that language has been used. */
declare const LANGUAGE_FILES: Record<string, string[]>;

const ROOT = self.registration.scope;
const CATALOGUE = `${ROOT}catalogue.json`;
// The root is in each name, since other copies of the site may share the origin.
const RELEASES = `picklock ${ROOT} `;
const OWN = RELEASES + RELEASE;
const OPEN_TABS_KEEP = 5;
/** It has an empty entry for each language that has been used, and outlasts a release. */
const LANGUAGES = `picklock-languages ${ROOT}`;
const PACKS = `picklock-packs ${ROOT}`;

self.addEventListener("install", (event) => event.waitUntil(wantedFiles().then(store)));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOldReleases()])),
);
self.addEventListener("message", (event) => {
  const order: Order = event.data;
  event.waitUntil(
    order === "take over" ? self.skipWaiting() : checkStore(order.checkStore, event.source),
  );
});
self.addEventListener("periodicsync", (event) =>
  (event as ExtendableEvent).waitUntil(
    Promise.allSettled([self.registration.update(), fetchCatalogue()]),
  ),
);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (request.method === "POST" && address === `${ROOT}solve/`) event.respondWith(receive(request));
  else if (request.method === "GET" && address.startsWith(ROOT))
    event.respondWith(respond(address, request));
});

/** Keeps what the phone's share sheet has sent, and opens the page that takes it. */
async function receive(request: Request): Promise<Response> {
  const cache = await caches.open(incomingCache(ROOT));
  await cache.put(ROOT + INCOMING, new Response(await request.formData()));
  return Response.redirect(`${ROOT}solve/#${INCOMING}`, 303);
}

async function wantedFiles(): Promise<string[]> {
  const used = await (await caches.open(LANGUAGES)).keys();
  return [...FILES, ...used.flatMap(({ url }) => LANGUAGE_FILES[url.slice(ROOT.length)] ?? [])];
}

/** Nothing is stored until all has come, so a download that breaks off changes nothing. */
async function store(names: string[]): Promise<void> {
  const files = await Promise.all(names.map(async (name) => [name, await download(name)] as const));
  const cache = await caches.open(OWN);
  await Promise.all(files.map(([name, response]) => cache.put(ROOT + name, response)));
  // The packs are no part of a release.
  await fetchCatalogue().catch(() => {});
}

/** Other apps on the origin commonly delete every cache but their own. */
async function checkStore(language: string, page: ExtendableMessageEvent["source"]): Promise<void> {
  if (language in LANGUAGE_FILES)
    await (await caches.open(LANGUAGES)).put(ROOT + language, new Response());
  const stored = new Set((await (await caches.open(OWN)).keys()).map(({ url }) => url));
  const missing = (await wantedFiles()).filter((name) => !stored.has(ROOT + name));
  const report = (isStored: boolean): void => page?.postMessage({ isStored } satisfies Report);
  report(!missing.length);
  // Offline, or with the host on a later release, the next look tries again.
  if (missing.length)
    await store(missing).then(
      () => report(true),
      () => {},
    );
}

/** A host in the middle of an upload, or a cache on the way, may give a file of another release. */
async function download(name: string): Promise<Response> {
  const hash = /-([0-9a-f]{10})\.\w+$/.exec(name)?.[1];
  for (const cache of hash ? (["default", "reload"] as const) : (["reload"] as const)) {
    const response = await fetch(ROOT + name, { cache });
    const bytes = await response.arrayBuffer();
    const belongs = hash
      ? (await sha256(bytes)).startsWith(hash)
      : new TextDecoder().decode(bytes).includes(RELEASE);
    // A new response, since one that was redirected may not answer a navigation.
    if (belongs) return new Response(bytes, { headers: response.headers });
  }
  throw new Error(`${name} is not of release ${RELEASE}`);
}

async function sha256(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function fetchCatalogue(): Promise<void> {
  const response = await fetch(CATALOGUE, { cache: "no-cache" });
  // An error page, or half a file, must not replace the packs.
  const { packs } = await response.clone().json();
  if (Array.isArray(packs)) await (await caches.open(PACKS)).put(CATALOGUE, response);
}

async function respond(address: string, request: Request): Promise<Response> {
  const name = address.slice(ROOT.length);
  if (FILES.includes(`${name}/`)) return Response.redirect(`${address}/`);
  if (address === CATALOGUE && request.cache === "no-cache") await fetchCatalogue().catch(() => {});
  // Paper may be in another language than the page.
  const language = Object.keys(LANGUAGE_FILES).find((it) => LANGUAGE_FILES[it]?.includes(name));
  if (language) await checkStore(language, null);
  // Pages come from this release only. An asset's name has its hash, so any cache may give it,
  // and a tab still open on the last release finds its own.
  const cacheName = address === CATALOGUE ? PACKS : name.startsWith("assets/") ? undefined : OWN;
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/**
 * The release before this one stays, since a tab may still be using it, and one that is still
 * opening cannot be seen from here. More stay while several tabs are open.
 */
async function dropOldReleases(): Promise<void> {
  const [names, tabs] = await Promise.all([
    caches.keys(),
    self.clients.matchAll({ includeUncontrolled: true }),
  ]);
  // Caches are listed from the oldest.
  const releases = names.filter((name) => name.startsWith(RELEASES));
  const earlier = releases.slice(0, Math.max(0, releases.indexOf(OWN)));
  const kept = tabs.filter(({ url }) => url.startsWith(ROOT)).length > 1 ? OPEN_TABS_KEEP : 1;
  await Promise.all(earlier.slice(0, -kept).map((name) => caches.delete(name)));
}
