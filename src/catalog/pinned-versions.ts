import { textAt } from '../system/manifest/data.js';
import { readToml } from '../system/manifest/toml.js';
import { fileAtOrAbove, type Survey } from './survey.js';

/** The version of a tool in the nearest `.tool-versions` or mise config. */
export function toolVersion(tool: string, directory: string, survey: Survey): string | null {
  const asdf = fileAtOrAbove(survey, directory, /^\.tool-versions$/);
  const mise = fileAtOrAbove(survey, directory, /^\.?mise\.toml$/);
  const listed = asdf && new RegExp(`^(?:${tool})\\s+(\\S+)`, 'm').exec(survey.repo.read(asdf) ?? '')?.[1];
  return listed ?? (mise && textAt(readToml(survey.repo, mise)?.data, 'tools', tool));
}

/** What CI gives as one input to one action. Where steps that gate a pull request do, only they count. */
export function actionInputs({ repo }: Survey, action: string, input: string): string[] {
  const given = repo.ciJobs().flatMap((job) =>
    job.steps.flatMap(({ uses, inputs, gates }) => {
      const value = uses?.toLowerCase() === action && inputs[input];
      return value ? [{ value, gates: gates && job.gates }] : [];
    }),
  );
  const gating = given.filter(({ gates }) => gates);
  return (gating.length > 0 ? gating : given).map(({ value }) => value);
}

/** The highest plain version among them: `20.x` counts, `lts/*` and `3.15-dev` do not. */
export function newestOf(versions: readonly string[]): string | undefined {
  return versions
    .filter((version) => /^\d+(\.\d+)*(\.x)?$/.test(version))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .at(-1);
}

/** The actions that bring a linter from PyPI, each with the input that gives its version. */
const VERSION_INPUTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  ruff: { 'astral-sh/ruff-action': 'version', 'chartboost/ruff-action': 'version' },
  flake8: { 'py-actions/flake8': 'flake8-version' },
  pyright: { 'jakebailey/pyright-action': 'version' },
};

/** The version of a linter that CI gives to its action, as pip takes it after `==`. */
export function versionOfAction(program: string, survey: Survey): string | undefined {
  const given = Object.entries(VERSION_INPUTS[program] ?? {}).flatMap(([action, input]) =>
    actionInputs(survey, action, input),
  );
  return newestOf(given.map((version) => version.replace(/^(v|==)/, '')))?.replace(/x$/, '*');
}
