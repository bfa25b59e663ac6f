import { uniqueBy } from '../model/collections.js';
import { isWithin } from '../model/paths.js';
import type { CiEntry } from '../model/record/ci.js';
import type { Remark } from '../model/record/remarks.js';
import type { StepResult } from '../model/record/steps.js';
import type { TestResult } from '../model/record/tests.js';
import type { FileTree } from '../model/repo.js';

interface Ran {
  readonly ci: readonly CiEntry[];
  readonly steps: readonly StepResult[];
  /** The failed ones. */
  readonly tests: readonly TestResult[];
}

/** Read by runtimes and libraries, so the project need not name them. */
const READ_UNSEEN =
  /^(TZ|LANG|LC_\w+|PG\w+|NODE_(ENV|OPTIONS)|(RAILS|RACK|MIX|APP)_ENV|DJANGO_\w+|PYTHON(PATH|UTF8)|CGO_\w+|(DATABASE|REDIS)_URL|AWS_\w+|SPRING_\w+)$/;
/** The configs of tox and Turborepo only pass them on. */
const CANNOT_READ_VARIABLES =
  /^\.(github|circleci|gitlab|travis)|(^|\/)(\.env[^/]*|tox\.(ini|toml)|pyproject\.toml|turbo\.json)$|\.(md|rst|txt|lock|svg|png|jpe?g|snap)$|lock\.(json|yaml)$/;
const MOST_FILES = 5000;

/** The variables that the project's code or the failure names. */
function plausible(
  names: readonly string[],
  { project }: StepResult,
  { output, tree }: { output: string; tree: FileTree },
): string[] {
  const open = new Set(names.filter((name) => !READ_UNSEEN.test(name)));
  const strike = (text: string): void => {
    for (const name of open) if (text.includes(name) && text.split(/\W+/).includes(name)) open.delete(name);
  };
  strike(output);
  const files =
    open.size > 0
      ? tree.files.filter((file) => isWithin(project, file) && !CANNOT_READ_VARIABLES.test(file))
      : [];
  for (const file of files.slice(0, MOST_FILES)) if (open.size > 0) strike(tree.read(file) ?? '');
  return names.filter((name) => !open.has(name));
}

/** For each step that failed or skipped tests: what CI has in place first, and this run had not. */
export function hintsFor({ ci, steps, tests }: Ran, tree: FileTree): Remark[] {
  const troubled = steps.filter(
    (step) => step.served_by === null && !step.leg && (step.status === 'failed' || step.counts?.skipped),
  );
  return troubled.flatMap((step) => {
    const entries = ci.filter((entry) => entry.steps.includes(step.id));
    // What one job does without, the step does not need.
    const ofAll = (key: 'first' | 'services' | 'variables'): string[] =>
      step.status === 'failed' && entries.some((entry) => !entry[key])
        ? []
        : uniqueBy(entries.flatMap((entry) => entry[key] ?? []));
    const failures = tests.filter((test) => test.step === step.id);
    const output = [
      step.output_tail,
      ...failures.flatMap((test) => [test.error_message, test.stack_trace]),
    ].join('\n');
    const variables = plausible(ofAll('variables'), step, { output, tree });
    const facts = [
      ofAll('first').length > 0 &&
        `CI first runs ${ofAll('first')
          .map((command) => `\`${command}\``)
          .join(', ')}.`,
      ofAll('services').length > 0 && `CI starts the services ${ofAll('services').join(', ')}.`,
      variables.length > 0 && `CI sets ${variables.join(', ')}.`,
    ].filter(Boolean);
    const trouble = step.status === 'failed' ? 'it failed' : 'it skipped tests';
    return facts.length > 0
      ? {
          code: 'ci-hint',
          step: step.id,
          text: `${facts.join(' ')} This run did not do that, which may be why ${trouble}.`,
        }
      : [];
  });
}
