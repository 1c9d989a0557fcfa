// What passes between a page and the service worker.

/** To check the store, a page gives its language. */
export type Order = "take over" | { checkStore: string };

/** The answer to a check. It comes again once a missing file has been fetched. */
export interface Report {
  isStored: boolean;
}

/** What a share sheet has sent waits under this address, in a cache of this name, for Solve. */
export const INCOMING = "incoming";
export const incomingCache = (root: string): string => `picklock-${INCOMING} ${root}`;
