import { ancestorsOf } from '../catalog/survey.js';
import { uniqueBy } from '../model/collections.js';
import type { Inspect } from '../model/harness.js';
import { isTestTier } from '../model/tiers.js';
import type { Context } from './context.js';
import type { SetupsOf } from './profile/ci-setup.js';
import { profileOf } from './profile/profile.js';
import { isCommon } from './projects/sites.js';
import { type Link, runsTests } from './script/invocation.js';

/** A language's tool or package manager, as against the shell, or its runtime with a file that we cannot read. */
function needsItsProject({ ecosystem, reading, tool }: Link): boolean {
  return ecosystem !== null && !isCommon(ecosystem) && (tool !== null || reading.launches !== undefined);
}

/** Explains a declared command as detection would. */
export function inspector(context: Context, setupsOf: SetupsOf): Inspect {
  return (command, directory, tier) => {
    // The tests that a declared command runs are its tier's, whatever their runner's usually are.
    const role = tier !== 'coverage' && isTestTier(tier) ? tier : null;
    const invocations = context
      .read(command, directory)
      .map((invocation) => (role && runsTests(invocation) ? { ...invocation, role } : invocation));
    const links = invocations.flatMap(({ chain }) => chain).filter(needsItsProject);
    const needs = uniqueBy(links.map(context.siteOf)).filter((site) => site !== null);
    const around = ancestorsOf(directory)
      .map((each) => context.sites.at(each))
      .find((sites) => sites.length > 0);
    return profileOf(
      { tier, invocations, needs, sites: needs.length > 0 ? needs : (around ?? []), isDeclared: true },
      context,
      setupsOf,
    );
  };
}
