// What passes between a page and the service worker.

export type Order = "take over" | "check store";

/** The answer to "check store". It comes again once a missing file has been fetched. */
export interface Report {
  isStored: boolean;
}

/** What a share sheet has sent waits under this address, in a cache of this name, for Solve. */
export const INCOMING = "incoming";
export const incomingCache = (root: string): string => `picklock-${INCOMING} ${root}`;
