import type { Task } from '../../model/repo.js';
import type { Survey } from '../survey.js';
import type { Environment } from './dependencies/environment.js';
import type { Manager } from './dependencies/install.js';
import { ISOLATING_RUNNERS } from './task-runners.js';

/** How a project's commands get at its dependencies on this machine. */
export interface Launching {
  /** The words before a program that run it in the project's environment, such as `poetry run`. */
  readonly prefix: readonly string[];
  /** They are not installed, but tox, nox or hatch is there to run the tests in an environment of its own. */
  readonly isIsolated: boolean;
  readonly onlyEvidence: (task: Task) => boolean;
}

interface Situation {
  readonly directory: string;
  readonly manager: Manager;
  /** The environment that has the dependencies, if any has. */
  readonly ready: Environment | undefined;
}

const RUN: Partial<Record<Manager, readonly string[]>> = {
  // Without the flag uv would install, and update the lockfile, unasked.
  uv: ['uv', 'run', '--no-sync'],
  poetry: ['poetry', 'run'],
  pdm: ['pdm', 'run'],
  pipenv: ['pipenv', 'run'],
};

/** `py311-django42` needs one certain Python. */
const FOR_ONE_PYTHON = /(^|-)((py|pypy)\d[\d.]*t?|pypy|\d\.\d+t?)(-|$)/;

export function launchingOf({ directory, manager, ready }: Situation, { repo, machine }: Survey): Launching {
  const isolates = ({ runner, name }: Task): boolean =>
    ISOLATING_RUNNERS.includes(runner) && !FOR_ONE_PYTHON.test(name) && machine.which(runner) !== null;
  const runsTests = (task: Task): boolean => /pytest|unittest|\btest\b/.test(task.script.join());
  // A package manager with an environment of its own is the surer way.
  if (!ready && !RUN[manager] && repo.tasksIn(directory).some((task) => runsTests(task) && isolates(task))) {
    return { prefix: [], isIsolated: true, onlyEvidence: (task) => !isolates(task) };
  }
  const isManaged = !ready || (ready.kind !== 'active' && machine.which(manager) !== null);
  return {
    prefix: (isManaged && RUN[manager]) || [],
    isIsolated: false,
    onlyEvidence: ({ runner }) => ISOLATING_RUNNERS.includes(runner) || (runner === 'pdm' && !isManaged),
  };
}
