/** Keeps the screen on, where the browser can, and gives what lets it sleep again. */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  // A browser lets go of the lock whenever the tab is hidden.
  const hold = (): void => {
    if (!document.hidden) held = navigator.wakeLock?.request().catch(() => undefined);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    held?.then((lock) => lock?.release());
  };
}
