import init from "../../generated/play";

/** `download` is begun by the page, so that it runs alongside this script's own. */
export async function startEngine(download: Promise<Response>): Promise<void> {
  await init({ module_or_path: download });
}
