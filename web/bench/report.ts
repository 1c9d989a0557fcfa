export function report(label: string, times: number[]) {
  const at = (share: number) =>
    times.toSorted((a, b) => a - b)[Math.floor(share * times.length)].toFixed(1);
  console.log(`${label}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times.length}`);
}
