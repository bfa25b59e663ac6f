import { realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { ECOSYSTEMS } from '../catalog/catalog.js';
import { idOnDisk } from './working-files.js';
import { commandText } from '../model/command.js';
import { memoise } from '../model/memo.js';
import type { Step } from '../model/plan.js';
import { childEnvironment } from '../step/child-environment.js';
import { probeVersion, type Prober } from '../step/prepare/versions.js';
import { toolsOf } from '../catalog/step-tools.js';
import { pathWithin } from '../system/native-path.js';
import { findProgram } from '../system/process/program.js';

/** A larger program is known by its size. */
const MOST_HASHED_BYTES = 1024 * 1024;

/** A linter names no runtime, but runs on that of its ecosystem. */
function runtimesOf(step: Step): string[] {
  const tools = toolsOf(step);
  const own = tools.flatMap(({ runtimeVersion }) => runtimeVersion?.join(' ') ?? []);
  const usual = ECOSYSTEMS.filter((ecosystem) =>
    ecosystem.tools.some((tool) => tools.includes(tool)),
  ).flatMap(
    (ecosystem) => ecosystem.tools.find((tool) => tool.runtimeVersion)?.runtimeVersion?.join(' ') ?? [],
  );
  return own.length > 0 ? own : usual;
}

/**
 * Tells the versions of what a step starts from outside the checkout. Within it, the lockfiles tell.
 * Programs are asked from outside the project, so that no code of the project runs.
 */
export function versionProbe(context: Prober & { readonly root: string }): (step: Step) => Promise<unknown> {
  const place = { env: childEnvironment(context.host.env, { variables: {}, path: [] }), directory: tmpdir() };
  const outside = memoise((program: string): string | null => {
    const file = findProgram(program, place);
    return file !== null && pathWithin(context.root, file) === null ? file : null;
  });
  const identityOf = memoise((program: string): unknown => {
    const file = outside(program);
    const size = file && statSync(file).size;
    return file && Number(size) <= MOST_HASHED_BYTES ? idOnDisk(realpathSync(file)) : size;
  });
  const answerTo = memoise(async (question: string): Promise<string | null> => {
    const [program = '', ...args] = question.split(' ');
    const file = outside(program) ?? outside(`${program}3`);
    return file && probeVersion({ command: [file, ...args], ...place }, context);
  });
  return async (step) => {
    const required = Object.keys(step.options.requires.tools);
    const questions = [...runtimesOf(step), ...required.map((tool) => `${tool} --version`)];
    const programs = [...step.profile.tools, ...required, commandText(step.command).split(/\s/, 1)[0] ?? ''];
    return [await Promise.all(questions.map(answerTo)), programs.map(identityOf)];
  };
}
