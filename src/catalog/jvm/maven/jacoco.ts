import { elementsAt, elementText } from '../../../system/manifest/xml.js';
import { percentOf } from '../../thresholds/settings.js';
import { executionsWith, goalOf, usesOf, type PluginUse } from './plugins.js';
import { inheritedSections, interpolated } from './pom.js';
import type { Reactor } from './reactor.js';

/** The modules whose tests run under JaCoCo's agent. */
export function jacocoUses(reactor: Reactor, profiles: readonly string[]): PluginUse[] {
  return usesOf(reactor, 'jacoco-maven-plugin', profiles).filter(
    (use) => executionsWith(use, 'prepare-agent').length > 0 && use.valueOf('skip', 'jacoco.skip') !== 'true',
  );
}

export function hasRules(use: PluginUse): boolean {
  return executionsWith(use, 'check').length > 0;
}

/** Where every module has the same executions of a goal, the command line can name them. Otherwise null. */
export function commonGoals(uses: readonly PluginUse[], goal: string): string[] | null {
  const lists = uses.map((use) =>
    executionsWith(use, goal).map((execution) => goalOf(`jacoco:${goal}`, execution)),
  );
  const [first = []] = lists;
  return lists.every((list) => list.join() === first.join()) ? first : null;
}

function lineMinimum(use: PluginUse): number {
  // A rule over fewer classes than the report has says nothing of the report's figure.
  if (!hasRules(use) || use.settings('excludes').length > 0 || use.valueOf('haltOnFailure') === 'false')
    return 0;
  const limit = use
    .settings('rules', 'rule')
    .filter((rule) => (elementText(rule, 'element') ?? 'BUNDLE') === 'BUNDLE')
    .flatMap((rule) => elementsAt(rule, 'limits', 'limit'))
    .find(
      (each) =>
        elementText(each, 'counter') === 'LINE' &&
        (elementText(each, 'value') ?? 'COVEREDRATIO') === 'COVEREDRATIO',
    );
  const minimum = interpolated(
    elementText(limit, 'minimum') ?? '',
    inheritedSections(use.module, use.profiles),
  );
  return (minimum.endsWith('%') ? parseFloat(minimum) : percentOf(Number(minimum))) || 0;
}

/** The share of lines that every module must cover, in percent. */
export function lineThreshold(uses: readonly PluginUse[]): number | null {
  return (uses.length > 0 && Math.min(...uses.map(lineMinimum))) || null;
}
