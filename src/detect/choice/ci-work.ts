import { groupBy } from '../../model/collections.js';
import type { CiRun } from '../ci.js';
import type { Context } from '../context.js';
import type { Layout } from '../projects/layout.js';
import type { Site } from '../projects/sites.js';
import type { Invocation } from '../script/invocation.js';

/** Something that a step of CI does. */
export interface CiWork {
  readonly run: CiRun;
  readonly invocation: Invocation;
}

/** A member of a reactor or a solution is no project of its own. */
export function owningSite(site: Site | null, { rootOf }: Layout): Site | null {
  const root = site && rootOf.get(site);
  return root?.project.absorbsMembers ? root : site;
}

/** All that CI does, by the project in which it works. */
export function ciWorkBySite(context: Context, layout: Layout): ReadonlyMap<Site | null, readonly CiWork[]> {
  const all = context.ci().flatMap((run) => run.invocations.map((invocation) => ({ run, invocation })));
  return groupBy(all, ({ invocation }) =>
    owningSite(context.siteOf(invocation) ?? context.siteOf({ ...invocation, ecosystem: null }), layout),
  );
}
