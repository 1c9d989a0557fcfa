// What the phone's share sheet has sent to the installed app. The service worker holds it meanwhile.

import { INCOMING, incomingCache } from "../offline/messages";
import { clearLink, SITE_ROOT } from "../shared/site/root";

export function hasIncoming(): boolean {
  return location.hash === `#${INCOMING}`;
}

/** A picture or a text, once. */
export async function takeIncoming(): Promise<File | string> {
  clearLink();
  const cache = await caches.open(incomingCache(SITE_ROOT));
  const form = await (await cache.match(SITE_ROOT + INCOMING))?.formData();
  await cache.delete(SITE_ROOT + INCOMING);
  const file = form?.get("file");
  if (file instanceof File && file.size) return file;
  return ["text", "url"]
    .map((name) => form?.get(name) ?? "")
    .filter(Boolean)
    .join("\n");
}
