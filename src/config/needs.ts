import { UsageProblem } from '../model/problem.js';
import type { Inputs } from '../model/settings.js';
import { nearestName } from '../model/spelling.js';
import { isTable, textAt } from '../system/manifest/data.js';

const AS_JSON = 'Write `needs: ${{ toJSON(needs) }}`.';

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Errors never quote the text, since it holds the outputs of other jobs. */
function resultsIn(text: string): Map<string, string> {
  const context = jsonIn(text);
  const results = Object.entries(isTable(context) ? context : {}).map(
    ([job, entry]) => [job, textAt(entry, 'result') ?? ''] as const,
  );
  if (!isTable(context) || results.some(([, result]) => result === ''))
    throw new UsageProblem('The needs input is not the `needs` context as JSON.', AS_JSON);
  if (results.length === 0)
    throw new UsageProblem(
      'The needs input is empty, so this job waits for no other.',
      "List the jobs to judge under this job's own `needs` key.",
    );
  return new Map(results);
}

/** `needs` is the context of that name: https://docs.github.com/en/actions/reference/workflows-and-actions/contexts#needs-context */
export function parseNeeds(
  needsText: string | null,
  skipsText: string | null,
): Pick<Inputs, 'needs' | 'allowedSkips'> {
  const needs = needsText === null ? null : resultsIn(needsText);
  // re-actors/alls-green also takes a JSON list, or the `needs` context for all jobs.
  const json = jsonIn(skipsText ?? '');
  const names = isTable(json) ? Object.keys(json) : (skipsText?.match(/[^\s,"'[\]]+/g) ?? []);
  const jobs = [...(needs?.keys() ?? [])];
  if (!needs && names.length > 0)
    throw new UsageProblem('allowed-skips has no effect without needs.', AS_JSON);
  const allowedSkips = names.map((name) => {
    const job = jobs.find((id) => id.toLowerCase() === name.toLowerCase());
    if (job) return job;
    throw new UsageProblem(
      `allowed-skips names "${name}", which this job does not need.`,
      nearestName(name, jobs),
    );
  });
  return { needs, allowedSkips };
}
