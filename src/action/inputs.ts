import { getInput } from '@actions/core';
import { UsageProblem } from '../model/problem.js';
import { INPUT_NAMES, type RawInputs } from '../model/settings.js';

export interface ActionInputs {
  /** Those that the pipeline reads and validates. */
  readonly raw: RawInputs;
  readonly check: boolean;
  readonly comment: boolean;
  readonly upload: boolean;
  readonly token: string;
  /** A wrong `check`, `comment` or `upload`, for the pipeline to halt with. */
  readonly problem: UsageProblem | undefined;
}

function readSwitch(name: string, fallback: boolean): { on: boolean; problem?: UsageProblem } {
  const value = getInput(name);
  if (/^(true|false|)$/i.test(value)) return { on: value ? value.toLowerCase() === 'true' : fallback };
  const cause = `The input \`${name}\` is ${JSON.stringify(value)}, which is neither true nor false.`;
  return { on: false, problem: new UsageProblem(cause, `Write \`${name}: true\` or \`${name}: false\`.`) };
}

export function readInputs(): ActionInputs {
  const given = INPUT_NAMES.map((name) => [name, getInput(name)] as const).filter(
    ([, value]) => value !== '',
  );
  const check = readSwitch('check', true);
  const comment = readSwitch('comment', false);
  const upload = readSwitch('upload', false);
  return {
    raw: Object.fromEntries(given),
    check: check.on,
    comment: comment.on,
    upload: upload.on,
    token: getInput('token'),
    problem: check.problem ?? comment.problem ?? upload.problem,
  };
}
