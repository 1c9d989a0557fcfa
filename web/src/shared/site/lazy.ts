import { unavailable } from "../engine/failure";
import { addStyles } from "../ui/dom";

/** Gives a function that fetches a bundle, its styles and its words once. After a failure it tries again. */
export function lazy<Bundle>(script: string, styles: string): () => Promise<Bundle> {
  let loading: Promise<Bundle> | undefined;
  // Every page's icon is in `assets/`, however deep the page lies.
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
  const load = async (): Promise<Bundle> => {
    try {
      const [bundle] = await Promise.all([
        import(new URL(script, icon).href),
        addStyles(new URL(styles, icon).href),
        globalThis.pageWords?.load(),
      ]);
      return bundle;
    } catch {
      loading = undefined;
      throw unavailable();
    }
  };
  return () => (loading ??= load());
}
