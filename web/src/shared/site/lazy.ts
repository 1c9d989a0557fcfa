import { unavailable } from "../engine/failure";
import { addStyles } from "../ui/dom";
import { assetAddress } from "./assets";

/** Gives a function that fetches a bundle, its styles and its words once. After a failure it tries again. */
export function lazy<Bundle>(script: string, styles: string): () => Promise<Bundle> {
  let loading: Promise<Bundle> | undefined;
  const load = async (): Promise<Bundle> => {
    try {
      const [bundle] = await Promise.all([
        import(assetAddress(script)),
        addStyles(assetAddress(styles)),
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
