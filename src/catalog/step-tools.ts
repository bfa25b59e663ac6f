import { toolById } from './catalog.js';
import type { Tool } from './tool.js';
import type { Step } from '../model/plan.js';

export function toolsOf(step: Step): Tool[] {
  return step.profile.tools.flatMap((id) => toolById(id) ?? []);
}

/** The runners that its command is known to start, and whose results can be read. */
export function runnersOf(step: Step): Tool[] {
  return toolsOf(step).filter((tool) => tool.countsTests);
}

export function startsChecker(step: Step): boolean {
  return toolsOf(step).some(({ tiers }) => tiers.includes('lint') || tiers.includes('typecheck'));
}
