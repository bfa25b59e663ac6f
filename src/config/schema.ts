import { z } from 'zod';
import { MOST_BURN_IN, MOST_CONCURRENCY, MOST_RETRIES } from '../model/defaults.js';
import { EXPORT_FORMATS, MUTATION_SCOPES, PROVE_LEVELS } from '../model/settings.js';
import { TIERS, type Tier } from '../model/tiers.js';
import { CONCURRENCY_HINT } from './quantities.js';
import {
  argv,
  choice,
  command,
  duration,
  flag,
  percent,
  section,
  text,
  textList,
  toolVersions,
  variables,
  wholeNumber,
} from './values.js';

const tierOptions = section({
  run: command.describe('The command. Without it, the options apply to the detected one.'),
  directory: text.describe('Where it runs, relative to its project.'),
  timeout: duration.describe('Such as 90s, 20m or 1h.'),
  env: variables.describe('Variables for all of its commands.'),
  reports: textList.describe('Globs of the report files that it must write.'),
  evidence: textList.describe("Globs of files to keep in the run's folder."),
  paths: textList.describe('Globs of files outside its project that it depends on.'),
  requires: section({ tools: toolVersions, env: textList })
    .partial()
    .describe('Checked before anything runs.'),
  setup: command.describe('Runs first.'),
  'on-failure': command.describe('Diagnostics after a failure, before the teardown.'),
  teardown: command.describe('Always runs once the step has begun.'),
  'verify-teardown': command.describe('Fails if anything is left.'),
  shards: wholeNumber(1, 256).describe('How many matrix jobs `mode: plan` spreads it over.'),
  'allow-empty': flag.describe('Excuses it from having tests.'),
  listen: flag.describe('false: no listener is loaded into the runner.'),
  scope: choice(MUTATION_SCOPES).describe(
    'For mutation. changed: mutate only the lines that differ from the base.',
  ),
}).partial();

const CHECK_NAME = 'Name a check with letters, digits, dots, hyphens and underscores.';
const checks = z
  .record(
    z.string().regex(/^\w[\w.-]*$/),
    section({ ...tierOptions.shape, tier: choice(TIERS), run: command.describe('The command.') }),
    {
      error: (issue) =>
        issue.code === 'invalid_key'
          ? CHECK_NAME
          : 'Give a mapping from names to checks, each with the keys tier and run.',
    },
  )
  .nullable()
  .describe('Named steps, beside those of `tiers` and detection.');

const tier = z.union([z.boolean(), text, argv, tierOptions], {
  error: 'Give a command, a mapping with run, true for the detected command, or false to leave the tier out.',
});

const tiers = section(
  Object.fromEntries(TIERS.map((name) => [name, tier])) as Record<Tier, typeof tier>,
).partial();

const project = section({ tiers: tiers.nullable(), checks, build: command }).partial();

/** `tiergate.yml`. A section whose entries are all commented out is null. */
export const configSchema = section({
  $schema: z.string(),
  version: z.literal([1, '1'], {
    error: 'This release reads version 1. Write "version: 1", or update Tiergate.',
  }),
  detect: flag.describe('false: run only what is written here.'),
  tiers: tiers.nullable(),
  checks,
  projects: z
    .record(z.string(), project.nullable(), {
      error: 'Give a mapping from directories or globs to their tiers.',
    })
    .nullable()
    .describe('Each directory, or each match of a glob, is a project with these tiers.'),
  build: command.describe('Runs before the tiers.'),
  ignore: textList.nullable().describe('Globs that detection leaves alone.'),
  coverage: section({ target: percent, 'changed-lines': percent }).partial().nullable(),
  concurrency: z
    .union([wholeNumber(1, MOST_CONCURRENCY), z.literal('auto', { error: CONCURRENCY_HINT })], {
      error: CONCURRENCY_HINT,
    })
    .describe('How many steps run at once. auto: one for each core, where that is safe.'),
  'fail-fast': flag.describe('Start nothing more after the first red step.'),
  retries: wholeNumber(0, MOST_RETRIES).describe('How often failed tests are run again.'),
  'fail-on-flaky': flag,
  history: flag.describe('Remember earlier runs. The default is true for the modes run and merge.'),
  affected: z
    .union(
      [
        z.boolean(),
        z.literal('tests'),
        section({
          tests: flag.describe('Also skip single test files.'),
          ignore: textList.nullable().describe('Globs of files that affect no step.'),
        }).partial(),
      ],
      { error: 'Give true, false, tests, or a mapping with tests and ignore.' },
    )
    .describe('Skip the steps that have passed on the same inputs. tests: also skip such test files.'),
  guard: choice(['fail', 'warn', 'off']).describe('What a change that weakens the gate gets.'),
  prove: choice(PROVE_LEVELS).describe('What a change gets whose new tests also pass without it.'),
  'burn-in': wholeNumber(1, MOST_BURN_IN).describe('How often the tests of added or edited test files run.'),
  redact: textList.nullable().describe('More variable names whose values are secret.'),
  export: z
    .preprocess((value) => [value].flat(), z.array(choice(EXPORT_FORMATS)))
    .describe('Further formats to write the test results in.'),
}).partial();

export type TiersDocument = z.output<typeof tiers>;
export type ChecksDocument = z.output<typeof checks>;

/** Only the sections of `skills.config.json` that are ours; it has others. */
export const skillsSchema = z.object({
  configVersion: z.literal(1, { error: 'This release reads configVersion 1.' }),
  commands: z
    .object(
      {
        test: argv.nullish(),
        testUnit: argv.nullish(),
        testAll: argv.nullish(),
        lint: argv.nullish(),
        coverage: argv.nullish(),
        mutation: argv.nullish(),
      },
      { error: 'Give an object whose values are lists of words.' },
    )
    .nullish(),
  coverage: z.object({ target: percent.nullish() }, { error: 'Give an object with a target.' }).nullish(),
});
