/** Call the result for the milliseconds since. Not `performance`, which takes a dozen modules to load. */
export function startStopwatch(): () => number {
  const began = process.uptime();
  return () => (process.uptime() - began) * 1000;
}
