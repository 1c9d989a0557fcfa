import { unavailable } from "../engine/failure";
import { addStyles } from "../ui/dom";
import { assetAddress } from "./assets";

/** Gives a function that fetches a bundle, its styles and its words once. After a failure it tries again. */
export function lazy<Bundle>(script: string, styles: string): () => Promise<Bundle> {
  let loading: Promise<Bundle> | undefined;
  const load = async (): Promise<Bundle> => {
    try {
      // The words first, so that the bundle can say things from the top of its modules.
      const [bundle] = await Promise.all([
        Promise.resolve(globalThis.pageWords?.load()).then(() => import(assetAddress(script))),
        addStyles(assetAddress(styles)),
      ]);
      return bundle;
    } catch {
      loading = undefined;
      throw unavailable();
    }
  };
  return () => (loading ??= load());
}
