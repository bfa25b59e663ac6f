import { withdraw } from './environment.cjs';
import type { Sighting } from './hook.cjs';

/** For a tool that has no hook: the runners that it or its tests start are still not part of the suite. */
export function listen({ settings }: Sighting): void {
  withdraw(settings);
}
