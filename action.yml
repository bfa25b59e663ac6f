name: Tiergate
description: Detects how a repository is tested, runs every configured tier, and gives one verdict with a summary and annotations.
branding:
  icon: check-circle
  color: green

inputs:
  mode:
    description: '`run` runs the tiers. `observe` reports on the steps that the job runs itself. `report` reads existing report files. `plan` spreads a run over a matrix. `merge` gives one verdict for several jobs. `audit` asks whether the tests would fail if the code were wrong.'
    default: run
  working-directory:
    description: The root to test, within the workspace.
    default: .
  config:
    description: The config file. Without it, the first of `tiergate.yml`, `.github/tiergate.yml` and `skills.config.json` is read, if there is one.
  command:
    description: A command that replaces the unit tier's steps. It runs like a `run:` line with `shell` set to bash.
  tiers:
    description: Run exactly these tiers, each of which must be configured; with `observe`, the job must run them. The tiers are typecheck, unit, integration, e2e, coverage, lint and mutation. Without it, all that are configured run.
  skip:
    description: Leave these tiers out. They show as `not-selected`.
  projects:
    description: The project directories to run; an unknown one fails before anything runs. Without it, all run.
  checks:
    description: Run exactly these named checks of the config file; an unknown name fails before anything runs.
  leg:
    description: The `leg` value of one entry of the plan's matrix.
  install:
    description: Install the project's dependencies first, and build it where its CI builds before testing.
    default: 'false'
  concurrency:
    description: How many steps run at once. `auto` uses the machine's cores for the steps that can safely overlap. Defaults to the config's value, or else 1.
  retries:
    description: How often failed tests are run again. Defaults to the config's value, or else 0.
  fail-fast:
    description: Start nothing more after the first red step. Defaults to the config's value, or else `false`.
  history:
    description: Remember earlier runs in the Actions cache, for the baseline, flaky tests and times. Defaults to the config's value, or else `true` for `run`, `observe` and `merge`.
  affected:
    description: On a pull request, skip the steps that have passed on the same inputs. `tests` also skips such test files. Defaults to the config's value, or else `false`.
  timeout:
    description: The time limit of each step, such as `90s`, `20m` or `1h`. Without it, lint, typecheck and unit have 5m, mutation 60m and the rest 10m.
  coverage-target:
    description: The percentage under which coverage is red; `0` sets no target. Defaults to the config's value, or else the repository's own threshold, else 80 for a declared tier.
  reports:
    description: Globs for the files that `report` and `merge` read, or for those that `command` writes. Without it, `merge` downloads the records that this workflow run has uploaded.
  upload:
    description: Upload the record for `merge`, and `report.html` for the summary to link, as artifacts.
    default: 'false'
  needs:
    description: For `merge`, the `needs` context as JSON. A job in it that failed, was cancelled or was skipped is red.
  allowed-skips:
    description: The jobs in `needs` that may be skipped.
  baseline:
    description: An earlier `results.json` to compare with.
  prove:
    description: Run a pull request's new tests without its source changes. If they all still pass, `warn` annotates them and `fail` is red. Defaults to the config's value, or else `off`.
  burn-in:
    description: How often the tests of added or edited test files run, to find flaky ones. Defaults to the config's value, or else 1.
  name:
    description: Names the check, the comment and the record. Without it, the name comes from the job and its matrix.
  check:
    description: Post a check run with up to 1,000 annotations, where the token allows it.
    default: 'true'
  comment:
    description: Keep one short comment with the verdict on the pull request.
    default: 'false'
  token:
    description: The token for the check run, the comment and the pull request's labels. Tests never see it.
    default: ${{ github.token }}
  output-directory:
    description: Where the run's files go. Without it, a new UTC-stamped folder under the temporary directory.
  job-matrix:
    description: Internal. The job's matrix values, for the default name.
    default: ${{ toJSON(matrix) }}
  job-index:
    description: Internal. The job's place in its matrix, by which `merge` finds a missing job.
    default: ${{ strategy.job-index }}
  job-total:
    description: Internal. The size of the job's matrix.
    default: ${{ strategy.job-total }}
  job-status:
    description: Internal. Whether the job has failed, for the post step of `observe`.
    default: ${{ job.status }}
  job-container:
    description: Internal. The id of the job's container, in which the default shell is sh.
    default: ${{ job.container.id }}

outputs:
  verdict:
    description: '`green` or `red`.'
  total:
    description: The number of tests, which is passed + failed + errors + skipped.
  passed:
    description: Tests that passed, flaky ones included.
  failed:
    description: Tests that failed.
  errors:
    description: Tests that ended in an error, and files that could not be loaded or compiled.
  skipped:
    description: Tests that were skipped.
  flaky:
    description: Tests that both passed and failed, on a retry or in a burn-in.
  coverage:
    description: The coverage in percent, rounded down to two decimals.
  unavailable:
    description: The tiers that are not configured, separated by commas.
  results-file:
    description: The absolute path of `results.json`.
  output-directory:
    description: The absolute path of the folder with the record, the uncut summary, the logs and the evidence.
  matrix:
    description: 'In `plan` mode, the jobs as JSON for `strategy.matrix`: `{"include":[{"leg":…},…]}`.'

runs:
  using: node24
  main: dist/index.js
  post: dist/post.js
