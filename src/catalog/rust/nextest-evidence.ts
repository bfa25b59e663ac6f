import type { Evidence } from '../../model/harness.js';
import { joinPath } from '../../model/paths.js';
import { fileEvidence } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Crate } from './project.js';

const PLAIN_CARGO_TEST = /\bcargo\s+test\b(?!.*--(doc|no-run))/;
const NEXTEST = /\bcargo\s+(llvm-cov\s+)?nextest\b/;

/** Why the tests are to be run by nextest. Null also where CI shows that `cargo test`, which is always there, will do. */
export function nextestEvidence({ directory }: Crate, { repo }: Survey): Evidence | null {
  const steps = repo
    .ciJobs()
    .flatMap(({ file, steps }) => steps.map(({ line, run }) => ({ file, line, text: run ?? '' })));
  if (steps.some(({ text }) => PLAIN_CARGO_TEST.test(text))) return null;
  const tasks = repo
    .tasksIn(directory)
    .map(({ file, line, script }) => ({ file, line, text: script.join('\n') }));
  const use = [...steps, ...tasks].find(({ text }) => NEXTEST.test(text));
  if (use) return { file: use.file, line: use.line, what: 'runs cargo nextest' };
  const config = joinPath(directory, '.config/nextest.toml');
  return fileEvidence(repo.has(config) ? config : null, 'configures nextest');
}
