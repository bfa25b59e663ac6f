import { delimiter } from 'path';
import type { Settings } from './hook.cjs';

const INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER';

function setVariable(name: string, value: string | undefined): void {
  if (value) process.env[name] = value;
  else delete process.env[name];
}

export function isInsideRunner(): boolean {
  return Boolean(process.env[INSIDE_RUNNER]);
}

/** Keeps the preload for the processes that node:test starts for its files. Gives the way back. */
export function followIntoTestFiles(): () => void {
  setVariable(INSIDE_RUNNER, 'node-test');
  return () => setVariable(INSIDE_RUNNER, undefined);
}

/**
 * Takes the preload and the shim out of the environment, so that tests find it as it would be without us,
 * and a runner that they start is not counted. Gives the way back, for a script that starts another afterwards.
 */
export function withdraw({ option, folder }: Settings): () => void {
  const { NODE_OPTIONS: options, PATH: path } = process.env;
  const folders = path?.split(delimiter).filter((entry) => entry !== folder);
  setVariable(INSIDE_RUNNER, '1');
  setVariable('NODE_OPTIONS', options?.split(option).join('').trim());
  setVariable('PATH', folders?.join(delimiter));
  return () => {
    setVariable(INSIDE_RUNNER, undefined);
    setVariable('NODE_OPTIONS', options);
    setVariable('PATH', path);
  };
}
