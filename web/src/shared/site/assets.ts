/** Where a file of `ASSETS` is. Every page's icon lies beside it, however deep the page is. */
export function assetAddress(name: string): string {
  return new URL(name, document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href).href;
}
