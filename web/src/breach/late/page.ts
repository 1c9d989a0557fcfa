export type Host = typeof import("../host");

/** The page that has loaded this bundle. */
export let page: Host;

export function connect(host: Host): void {
  page = host;
}
