// Runs inside a page, in any browser, so it names nothing outside itself.

/**
 * Scrolls the first wheel natively by each number of rows in turn. Once it has come to rest after
 * each, gives the symbol in its middle and the value that it reports.
 */
export async function spin(turns: number[]): Promise<string[]> {
  const until = async (condition: () => unknown) => {
    while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  await until(
    () => document.querySelector("#map:enabled") && document.querySelector(".drum").scrollTop,
  );
  const drum = document.querySelector(".drum");
  const row = () => drum.scrollHeight / drum.children.length;
  const middleRow = () => (drum.scrollTop + drum.clientHeight / 2) / row() - 0.5;
  const isHome = () => {
    const isCentred = Math.abs(middleRow() - Math.round(middleRow())) < 0.06;
    return (
      isCentred &&
      !drum.matches(".driven") &&
      Math.abs(middleRow() - (drum.children.length - 1) / 2) < 5
    );
  };
  const results = [];
  for (const rows of turns) {
    await until(isHome);
    drum.scrollTo(0, drum.scrollTop + rows * row());
    await until(isHome);
    results.push(
      `${drum.children[Math.round(middleRow())].textContent}=${drum.getAttribute("aria-valuetext")}`,
    );
  }
  return results;
}

/** Several full turns each way, more in all than the list is long, and where they end. */
export const TURNS = [33, 95, 101, -47, -98, -111];
export const ENDS = ["3=3", "8=8", "9=9", "2=2", "4=4", "3=3"];
