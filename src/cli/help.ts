export const HELP = `Tiergate detects how a repository is tested, runs every configured tier and gives one verdict.

Usage
  tiergate [run]            run the tiers: typecheck, unit, integration, e2e, coverage, lint, mutation
  tiergate unit lint        run only these tiers
  tiergate unit -- ARGS     give more arguments to the one selected runner
  tiergate detect           show what would run, and why; runs nothing
  tiergate report FILE…     judge existing test, coverage, lint and mutation reports
  tiergate plan             split the run into the jobs of a matrix
  tiergate merge FILE…      join the results.json of each job into one verdict
  tiergate audit            ask whether the tests would fail if the code were wrong
  tiergate migrate          have Tiergate observe the jobs of your GitHub workflows; prints a diff
    --write                 apply it
    --gate                  also add one job that gives the verdict for all of them
    --action OWNER/REPO@REF how the workflows reference the action
  tiergate observe [SHELL] SCRIPT
                            the shell of an observed job: runs one step as the runner would
  tiergate init [--pin]     write a workflow, and with --pin a tiergate.yml that fixes the plan

Flags
  --working-directory DIR   the root to test (default: .)
  --config FILE             default: tiergate.yml, .github/tiergate.yml or skills.config.json
  --command COMMAND         replaces the unit tier's steps
  --tiers LIST              run exactly these tiers; each must exist
  --skip LIST               leave these tiers out
  --projects LIST           run only these project directories
  --checks LIST             run exactly these named checks
  --failed                  run only what failed last in this checkout
  --leg LEG                 run one matrix job of the plan
  --install                 install the project's dependencies first
  --concurrency N|auto      how many steps run at once (default: 1)
  --retries N               run failed tests again, up to N times
  --fail-fast               start nothing more after the first red step
  --affected [tests]        skip the steps, or test files, that have passed on the same inputs
  --history false           neither read nor keep the history of runs
  --timeout TIME            for each step: 90s, 20m, 1h
  --coverage-target PERCENT 0 sets no target
  --reports GLOBS           the files that --command writes
  --needs JSON              for merge: the results of other jobs, as a workflow's needs context
  --allowed-skips LIST      those of them that may be skipped
  --base REF                guard against a weaker gate than REF has, and measure changed lines
  --prove warn|fail|off     with --base: check that the new tests fail without the change
  --burn-in N               with --base: run the tests of changed test files N times
  --baseline FILE           an earlier results.json to compare with
  --name NAME               names the record
  --output-directory DIR    default: a new folder under the temporary directory
  --json                    print the record alone on stdout
  --brief                   print a few kilobytes of JSON: the verdict, and the failures by cause
  -q, --quiet               print only the progress, the causes and the verdict
  -h, --help   -v, --version

Exit codes: 0 green, 1 red, 2 wrong usage or config. NO_COLOR turns colour off.
`;
