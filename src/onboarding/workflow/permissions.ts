import { isMap, isNode, type YAMLMap } from 'yaml';
import { isTable, listAt, type Table, textAt, valueAt } from '../../system/manifest/data.js';
import { type Edit, endOf, indentedYaml, lineStart } from './edits.js';

// https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax#permissions

const NEEDED = { contents: 'read', checks: 'write', 'pull-requests': 'read' };
const SCOPES =
  'actions attestations checks contents deployments discussions issues packages pages pull-requests security-events statuses';

interface Job {
  readonly text: string;
  readonly workflow: Table;
  readonly job: Table;
  readonly node: YAMLMap;
}

/** A block of permissions takes away all that it does not name, and nothing shows which defaults these rely on. */
function mayRelyOnDefaults({ job, workflow }: Job): boolean {
  const others = listAt(job, 'steps').filter(
    (step) => !/^actions\/(checkout|setup-|cache)|\/setup-|-setup@/.test(textAt(step, 'uses') ?? ''),
  );
  const usesToken = /secrets\.GITHUB_TOKEN|github\.token|git push/.test(
    JSON.stringify([workflow.env, { ...job, steps: others }]),
  );
  return (
    usesToken ||
    others.some((step) =>
      /comment|report|codeql|sarif|reviewdog|label|commit-action|pages|github-script/i.test(
        textAt(step, 'uses') ?? '',
      ),
    )
  );
}

/** The edit that gives the job what Tiergate needs, or why there is none. Null if it has it. */
export function permissionsEdit(given: Job): Edit | string | null {
  const { text, workflow, job, node } = given;
  const now = job.permissions ?? workflow.permissions;
  const current =
    now === 'read-all' ? Object.fromEntries(SCOPES.split(' ').map((scope) => [scope, 'read'])) : now;
  const missing = Object.entries(NEEDED).filter(
    ([scope, level]) => ![level, 'write'].includes(textAt(current, scope) ?? ''),
  );
  if (now === 'write-all' || missing.length === 0) return null;
  if (JSON.stringify(workflow.on).includes('workflow_call'))
    return 'a called workflow may not ask for more than its caller has';
  if (!isTable(current) && mayRelyOnDefaults(given))
    return 'its other steps may rely on the default permissions';

  const pairOf = (key: string): YAMLMap['items'][number] | undefined =>
    node.items.find((pair) => String(pair.key) === key);
  const own = pairOf('permissions');
  const { key } = own ?? pairOf('steps') ?? {};
  const offset = isNode(key) ? (key.range?.[0] ?? 0) : 0;
  const start = lineStart(text, offset);
  const [first] = isMap(own?.value) && !own.value.flow ? own.value.items : [];
  if (
    isNode(own?.value) &&
    isNode(first?.key) &&
    missing.every(([scope]) => valueAt(current, scope) === undefined)
  ) {
    const [end, column] = [endOf(text, own.value), first.key.range?.[0] ?? 0];
    return {
      start: end,
      end,
      text: indentedYaml(text, Object.fromEntries(missing), column - lineStart(text, column)),
    };
  }
  const permissions = { ...(isTable(current) && current), ...Object.fromEntries(missing) };
  return {
    start,
    end: isNode(own?.value) ? endOf(text, own.value) : start,
    text: indentedYaml(text, { permissions }, offset - start),
  };
}
