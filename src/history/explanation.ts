import type { PastRun } from '../model/history.js';
import { originText } from '../model/plain-text.js';
import type { Step } from '../model/plan.js';
import { whyAlwaysRuns } from './affected.js';
import type { Fingerprints } from './fingerprints.js';
import type { StepInputs } from './graph.js';

interface Clues {
  readonly runs: readonly PastRun[];
  readonly fingerprints: Fingerprints;
  /** Null if git does not have the commit. */
  readonly changedSince: (commit: string | null) => readonly string[] | null;
}

/** The edges from the step's project to another, in order. */
function routeTo(project: string, { projects }: StepInputs): string[] {
  const edge = projects.get(project);
  if (!edge) return [];
  const text = edge.file ? `${edge.file} names ${project}` : `${edge.from} depends on ${project}`;
  return [...routeTo(edge.from, { projects, loose: [] }), text];
}

/** Why a step is not unaffected: which file changed, along which edge. */
export function whyItRuns(
  step: Step,
  fingerprint: string,
  { runs, fingerprints, changedSince }: Clues,
): string {
  const always = whyAlwaysRuns(step);
  if (always) return always;
  const past = runs.flatMap((run) =>
    run.steps.flatMap((each) => (each.id === step.id ? { run, ...each } : [])),
  );
  const same = past.find((each) => each.fingerprint === fingerprint);
  if (same?.outcome === 'failed') return 'It failed when it last ran on these inputs.';
  if (same) return 'Another step that runs needs it.';
  const last = past.find(({ outcome }) => outcome !== 'failed')?.run;
  if (!last) return 'It has not passed before.';
  const inputs = fingerprints.inputsOf(step);
  const changed = [...inputs.projects.keys()].filter(
    (project) => last.projects[project] !== fingerprints.hashOfProject(project),
  );
  const { graph } = fingerprints;
  const candidates = (changedSince(last.commit) ?? []).filter(
    (file) => graph.isLoose(file) || changed.includes(graph.ownerOf(file)),
  );
  const file = fingerprints.firstInputAmong(step, candidates);
  const project = file ? graph.ownerOf(file) : changed[0];
  const since = `since it was green ${originText(last)}`;
  if (project === undefined) return `Its command, settings, tools, variables or paths have changed ${since}.`;
  const route = routeTo(project, inputs).join(', and ');
  const shared = project === '.' && step.project !== '.' ? ' No project owns that file.' : '';
  return `${file ?? `A file of ${project}`} has changed ${since}${route && `: ${route}`}.${shared}`;
}
