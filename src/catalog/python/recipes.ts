import type { Evidence } from '../../model/harness.js';
import { isWithin } from '../../model/paths.js';
import type { CiJob, Task } from '../../model/repo.js';
import type { Survey } from '../survey.js';

/** A task or a CI job, read for just two things: which programs it names and what it installs for them. */
export interface Recipe {
  /** Its commands, less those that install. */
  readonly text: string;
  /** As pip takes them, and `--group name`, `--extra name`; the name `*` is all of them. */
  readonly installs: readonly string[];
  /** It starts from an empty environment, so nothing else is needed. */
  readonly isComplete: boolean;
  readonly evidence: Omit<Evidence, 'what'>;
}

const INSTALL = /\b(?:pip3? install|uv sync|poetry install|pdm (?:install|sync))\b([^;&|#\n]*)/g;
const OPTION_WITH_VALUE =
  /^(-[rcefiGEp]|--(requirement|constraint|editable|group|only-group|with|without|extras?|python|find-links|\S*index\S*|(only|no)-binary|upgrade-strategy|resolution|package|no-install-package))$/;
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^--requirement /, '-r '],
  [/^--editable /, '-e '],
  [/^(--with|-G) /, '--group '],
  [/^(--extras|-E) /, '--extra '],
  [/^--all-extras$/, '--extra *'],
  [/^--all-groups$/, '--group *'],
];

function installsOf(script: string): string[] {
  const runFlags = [
    ...script.matchAll(/\buv run((?:\s+--(?:all-extras|locked|frozen|(?:group|extra|python)[ =]\S+))+)/g),
  ];
  return [...script.matchAll(INSTALL), ...runFlags].flatMap(([, args = '']) => {
    const words = (
      args.replace(/(\s--[\w-]+)=|(\s-r)(?=\S)/g, '$1$2 ').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []
    ).map((word) => word.replace(/^(["'])(.*)\1$|["'](?=\[|$)/g, '$2'));
    return words
      .flatMap((word, index) => {
        if (OPTION_WITH_VALUE.test(word))
          return (words[index + 1] ?? '').split(/,(?![^[]*\])/).map((value) => `${word} ${value}`);
        return OPTION_WITH_VALUE.test(words[index - 1] ?? '') ? [] : word;
      })
      .map((entry) => SYNONYMS.reduce((text, [pattern, usual]) => text.replace(pattern, usual), entry));
  });
}

function recipeOf(
  scripts: readonly string[],
  evidence: Recipe['evidence'],
  installs?: readonly string[],
): Recipe {
  const script = scripts
    .join('\n')
    .replaceAll('\\\n', ' ')
    .replace(/^\s*(#|echo\b).*/gm, '');
  return {
    text: script.replace(INSTALL, ''),
    installs: [...(installs ?? []), ...installsOf(script)],
    isComplete: Boolean(installs?.length),
    evidence,
  };
}

function jobRecipe({ file, steps }: CiJob, directory: string): Recipe[] {
  const own = steps.filter((step) => isWithin(directory, step.directory) || step.run?.includes(directory));
  const scripts = own.flatMap(({ run }) => run ?? []);
  return scripts.length > 0 ? [recipeOf(scripts, { file, line: own[0]?.line ?? null })] : [];
}

function taskRecipe({ script, file, line, installs }: Task): Recipe {
  return recipeOf(script, { file, line }, installs);
}

/** CI's first, then the tasks that say what they need. None that serves releases, benchmarks or other projects. */
export function recipesOf({ repo }: Survey, directory: string): Recipe[] {
  const isAside = (name: string): boolean =>
    /releas|publish|deploy|nightly|bench|downstream|upstream|docs|wheel/i.test(name);
  const jobs = repo.ciJobs().filter(({ file, name }) => !isAside(`${file} ${name}`));
  const tasks = repo.tasksIn(directory).filter(({ name }) => !isAside(name));
  const ofTasks = tasks.map(taskRecipe).sort((a, b) => Number(b.isComplete) - Number(a.isComplete));
  return [...jobs.flatMap((job) => jobRecipe(job, directory)), ...ofTasks];
}

/** Matches a program's name where it stands as a word of a command. */
export function naming(program: string): RegExp {
  return new RegExp(`(^|[\\s/])(${program})(\\s|$)`, 'm');
}
