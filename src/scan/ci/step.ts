import type { CiStep } from '../../model/repo.js';

const PLAIN: CiStep = {
  line: 1,
  directory: '.',
  name: null,
  gates: true,
  run: null,
  uses: null,
  inputs: {},
  envNames: [],
  secretNames: [],
};

export function ciStep(step: Partial<CiStep>): CiStep {
  return { ...PLAIN, ...step };
}

/** `docker.io/library/postgres:16` is `postgres`. */
export function serviceName(image: string): string {
  return image.replace(/^.*\//, '').replace(/[:@].*/, '');
}
