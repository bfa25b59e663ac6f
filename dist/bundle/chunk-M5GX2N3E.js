import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  FileTally,
  combine,
  percentOf,
  pool,
  talliesByPath
} from "./chunk-T3PGVIDV.js";
import {
  TestLedger
} from "./chunk-77725Y4J.js";

// src/measure/coverage.ts
var CoverageTally = class {
  projects = /* @__PURE__ */ new Map();
  addFile(project, file, observation) {
    this.fileTally(project, file).add(observation);
  }
  addTotal(project, { metric, percent, covered, total }) {
    if (total === 0) return;
    this.projectTally(project).totals.push(
      covered === void 0 || total === void 0 ? { metric, covered: null, total: null, percent } : { metric, covered, total, percent: percentOf(covered, total) }
    );
  }
  addRecord({ projects, files }) {
    for (const file of files) this.fileTally(file.project, file.file).addRecord(file);
    for (const { directory, metric, covered, total, percent, at_least: atLeast } of projects) {
      this.projectTally(directory).totals.push({
        metric,
        covered,
        total,
        percent,
        ...atLeast && { at_least: true }
      });
    }
  }
  figureOf(project) {
    const tally = this.projects.get(project);
    if (!tally) return null;
    return poolFiles(tally.files) ?? combine(withoutRepeats(tally.totals));
  }
  summarise(targetOf) {
    const projects = [...this.projects.keys()].sort().flatMap((directory) => {
      const figure = this.figureOf(directory);
      return figure ? [{ directory, ...figure, target: targetOf(directory) }] : [];
    });
    const files = this.fileRecords();
    const withFiles = new Set(files.map(({ project }) => project));
    const ofFiles = poolFiles(talliesByPath(files));
    const printed = [...this.projects].flatMap(
      ([directory, { totals }]) => withFiles.has(directory) ? [] : withoutRepeats(totals)
    );
    const whole = combine(ofFiles ? [ofFiles, ...printed] : printed);
    if (!whole) return null;
    const [target = null, ...otherTargets] = new Set(projects.map((project) => project.target));
    return {
      ...whole,
      target: otherTargets.length > 0 ? null : target,
      changed_lines: null,
      projects,
      files
    };
  }
  fileRecords() {
    return [...this.projects].flatMap(([project, { files }]) => [...files].map(([file, tally]) => tally.toRecord(file, project))).filter(({ total }) => total > 0).sort((a, b) => a.percent - b.percent || b.total - a.total || (a.file < b.file ? -1 : 1));
  }
  projectTally(project) {
    const tally = this.projects.get(project) ?? { files: /* @__PURE__ */ new Map(), totals: [] };
    this.projects.set(project, tally);
    return tally;
  }
  fileTally(project, file) {
    const { files } = this.projectTally(project);
    const tally = files.get(file) ?? new FileTally();
    files.set(file, tally);
    return tally;
  }
};
function poolFiles(files) {
  return pool([...files.values()].map((file) => file.counts()));
}
function withoutRepeats(totals) {
  const ascending = totals.toSorted((a, b) => a.percent - b.percent);
  return [...new Map(ascending.map((figure) => [figure.total ?? figure, figure])).values()];
}

// src/measure/mutation.ts
var MutationTally = class {
  counts = { killed: 0, survived: 0, no_coverage: 0, timeout: 0 };
  add({ status }) {
    this.counts[status === "no-coverage" ? "no_coverage" : status] += 1;
  }
  addRecord(mutation) {
    for (const status of ["killed", "survived", "no_coverage", "timeout"]) {
      this.counts[status] += mutation[status];
    }
  }
  /** A mutant that made the tests time out was noticed, so it scores like a killed one. */
  summarise() {
    const { killed, survived, no_coverage: uncovered, timeout } = this.counts;
    const total = killed + survived + uncovered + timeout;
    return total > 0 ? { ...this.counts, score: percentOf(killed + timeout, total) } : null;
  }
};

// src/pipeline/context.ts
var Results = class {
  ledger;
  coverageTally = new CoverageTally();
  mutationTally = new MutationTally();
  reasons = [];
  risks = [];
  notes = [];
  blockers = [];
  findings = [];
  /** Versions of runners and tools, by name. */
  versions = {};
  runtimeVersion = null;
  /** Further files in the run's folder. */
  files = [];
  steps = [];
  leftOut = [];
  preparations = [];
  reports = [];
  /** Null while unknown. */
  tiers = null;
  coverage = null;
  audit;
  change = null;
  comparison = null;
  matrix = null;
  leg = null;
  /** Where a leg's value, and not the inputs, chose the tiers. */
  selection = {};
  constructor(folder) {
    this.ledger = new TestLedger(folder);
  }
  accept({ reasons, risks, blockers }) {
    this.reasons.push(...reasons);
    this.risks.push(...risks);
    this.blockers.push(...blockers);
  }
  addFindings(findings) {
    for (const finding of findings) this.findings.push(finding);
  }
};
function baseRef({ settings, host }) {
  return settings.inputs.base ?? host.change?.baseSha ?? null;
}

export {
  Results,
  baseRef
};
