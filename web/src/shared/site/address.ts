// Where links for other people should lead.

import { PUBLIC_ADDRESS, SHARED_ADDRESS } from "../../../generated/keys";
import { read, write } from "../device/storage";
import { ask } from "../engine/tools";
import { loadExtras } from "./extras";
import { SITE_ROOT } from "./root";

export interface Addresses {
  /** A root that others can open, ending in a slash: the one typed, the host's, or else this one. */
  publicRoot(): Promise<string | null>;
  /** Remembers the address of a public copy, and rejects if it is none. Empty text forgets it. */
  setPublicRoot(typed: string): Promise<void>;
}

/** Other copies of the site may share the origin, and so the storage. */
const KEY = `${PUBLIC_ADDRESS}${new URL(SITE_ROOT).pathname}` as const;

let known: { question: string; root: Promise<string | null> } | undefined;

export const addresses: Addresses = {
  async publicRoot() {
    const inherited = read(SHARED_ADDRESS);
    if (inherited && write(KEY, inherited)) write(SHARED_ADDRESS, undefined);
    const catalogue = await loadExtras().then(
      (extras) => extras.catalogueArrives(),
      () => null,
    );
    const request = { typed: read(KEY), catalogue, own: SITE_ROOT };
    const question = JSON.stringify(request);
    if (known?.question !== question) known = { question, root: ask("publicRoot", request) };
    return known.root.catch((error) => {
      known = undefined;
      throw error;
    });
  },
  async setPublicRoot(typed) {
    write(KEY, typed.trim() ? await ask("checkAddress", typed) : undefined);
  },
};
