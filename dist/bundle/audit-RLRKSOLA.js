import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  findChange
} from "./chunk-MWR3RO4S.js";
import "./chunk-CTW4EJM7.js";
import {
  baseRef
} from "./chunk-VQEEXSJT.js";
import "./chunk-63HPGF4Y.js";
import {
  runPlan
} from "./chunk-PVFBD2CS.js";
import {
  planCheckout
} from "./chunk-QKBHDNVH.js";
import "./chunk-4LIJP6FX.js";
import "./chunk-QUHOZLKU.js";
import "./chunk-VDHO5HOC.js";
import {
  utcStamp
} from "./chunk-O5MLJHUB.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-WNPIH7H4.js";
import "./chunk-EX2UFJKY.js";
import {
  rangesOf,
  talliesByPath
} from "./chunk-T3PGVIDV.js";
import "./chunk-JK4HSUAM.js";
import "./chunk-PZQHQGAW.js";
import "./chunk-ITJZSOCV.js";
import {
  risk
} from "./chunk-4S5QCSRX.js";
import "./chunk-MNVEII3L.js";
import {
  isWithin
} from "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-TLIWDB3F.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import "./chunk-KMKHLWXA.js";
import {
  commandText
} from "./chunk-HWOE756H.js";
import {
  counted,
  firstLine,
  percentText
} from "./chunk-MSPLEYIW.js";
import "./chunk-E2RXIV5V.js";
import "./chunk-RKJNNV37.js";
import "./chunk-YGCYTDRO.js";
import {
  Problem,
  UsageProblem
} from "./chunk-DYBNH22Y.js";
import "./chunk-WGYG45EJ.js";
import "./chunk-OBL6MVIO.js";

// src/measure/audit/coverage-surveys.ts
function projectsUnderTarget({ coverage }) {
  if (!coverage?.projects.some(({ target }) => target !== null)) return null;
  return coverage.projects.flatMap(
    ({ directory, metric, covered, total, percent, target, at_least: atLeast }) => {
      if (target === null || percent >= target) return [];
      const counts = total === null ? "" : ` (${covered} of ${total})`;
      const subject = atLeast ? "In its least covered part, " : "";
      return {
        severity: "High",
        title: `${directory === "." ? "The root project" : directory} is under its coverage target`,
        evidence: `${subject}${percentText(percent)} of ${metric} ran${counts}; the target is ${target}%.`,
        impact: "A fault in code that never runs cannot fail a test.",
        fix: "Add tests, starting with the least covered files."
      };
    }
  );
}
function filesOf({ coverage }) {
  return [...talliesByPath(coverage?.files ?? [])].map(([file, tally]) => ({
    ...tally.toRecord(file, "."),
    tally
  }));
}
function unrunFunctions(measurements) {
  const files = filesOf(measurements).filter((file) => file.never_ran?.functions);
  if (files.length === 0) return null;
  return files.flatMap(
    ({ file, never_ran: neverRan }) => (neverRan?.functions ?? []).map(({ name, line }) => ({
      file,
      line,
      severity: "Medium",
      title: /^$|anonymous/.test(name) ? "A function never ran" : `The function ${name} never ran`,
      evidence: "The coverage report counts no call to it.",
      impact: "It could do anything, and the tests would still pass.",
      fix: "Call it from a test and check its result, or delete it if nothing uses it."
    }))
  );
}
function unrunBranches(measurements) {
  const files = filesOf(measurements).filter((file) => file.never_ran?.branches ?? file.blocks);
  if (files.length === 0) return null;
  return files.flatMap(
    (measured) => (measured.blocks ? unrunBlocks(measured) : unrunWays(measured)).map((place) => ({
      ...place,
      file: measured.file,
      severity: "Low",
      impact: "A fault on that path cannot fail a test.",
      fix: "Add a case whose input takes it."
    }))
  );
}
function unrunBlocks({ tally }) {
  const missed = [...tally.coverableLines()].filter(([, ran]) => !ran).map(([line]) => line);
  return rangesOf(missed).map(({ first, last }) => ({
    line: first,
    title: "A block never ran",
    evidence: `The coverage profile counts no run of ${first === last ? `line ${first}` : `lines ${first} to ${last}`}.`
  }));
}
function unrunWays({ never_ran: neverRan, tally }) {
  const { functions = [], branches = [] } = neverRan ?? {};
  const linesThatRan = [...tally.coverableLines()].filter(([, ran]) => ran).map(([line]) => line);
  const isInUnrunFunction = (line) => {
    const start = functions.findLast((unrun) => unrun.line < line)?.line;
    return start !== void 0 && !linesThatRan.some((ran) => ran > start && ran <= line);
  };
  const countByLine = /* @__PURE__ */ new Map();
  for (const { line } of branches) countByLine.set(line, (countByLine.get(line) ?? 0) + 1);
  return [...countByLine].filter(([line]) => !isInUnrunFunction(line)).map(([line, count]) => ({
    line,
    title: "A branch was never taken",
    evidence: `The coverage report counts no run of ${counted(count, "branch", "branches")} on this line.`
  }));
}

// src/measure/audit/test-surveys.ts
var SURVIVED = {
  severity: "High",
  impact: "The code can be wrong in this way, and the tests still pass.",
  fix: "Add an assertion that fails for this change."
};
var UNCOVERED = {
  severity: "Medium",
  impact: "No test runs this code, so none can notice a fault in it.",
  fix: "Add a test that runs it and checks its result."
};
var SKIPPED = {
  severity: "Low",
  impact: "What a skipped test would check is not checked.",
  fix: "Mend it and run it again, or delete it."
};
function undetectedMutants({ mutation, findings }) {
  if (!mutation) return null;
  const kinds = [
    { rule: "survived", count: mutation.survived, outcome: "survived", wording: SURVIVED },
    { rule: "no-coverage", count: mutation.no_coverage, outcome: "reached by no test", wording: UNCOVERED }
  ];
  return kinds.flatMap(({ rule, count, outcome, wording }) => {
    const listed = findings.filter((finding) => finding.kind === "mutant" && finding.rule === rule).map(({ file, line, title: title2, message }) => ({ ...wording, file, line, title: title2, evidence: message }));
    const title = `${counted(count - listed.length, "mutant")} ${outcome}`;
    const unlisted = { ...wording, title, evidence: "The tool printed the count, and no places." };
    return count > listed.length ? [...listed, unlisted] : listed;
  });
}
function skippedTests({ counts, skipped }) {
  if (!counts) return null;
  const named = skipped.map(({ test_name: name, error_message: reason, file, line }) => ({
    ...SKIPPED,
    file,
    line,
    title: `The test "${name}" is skipped`,
    evidence: `The runner reported it as skipped${reason ? `: ${firstLine(reason)}` : "."}`
  }));
  const title = `${counted(counts.skipped - named.length, "test")} skipped`;
  const unnamed = { ...SKIPPED, title, evidence: "The runner printed the count, and no names." };
  return counts.skipped > named.length ? [...named, unnamed] : named;
}

// src/measure/audit/audit.ts
var SURVEYS = [
  ["coverage", projectsUnderTarget],
  ["mutation", undetectedMutants],
  ["functions", unrunFunctions],
  ["branches", unrunBranches],
  ["skipped-tests", skippedTests]
];
var RANK = { Critical: 0, High: 1, Medium: 2, Low: 3 };
function auditOf(measurements, terms) {
  const surveyed = SURVEYS.map(([name, survey]) => ({ name, observed: survey(measurements) }));
  const findings = surveyed.flatMap(({ name, observed }) => (observed ?? []).map((one) => ({ ...one, dimension: name }))).sort((a, b) => RANK[a.severity] - RANK[b.severity] || byPlace(a, b)).map((observed, index) => confirmed(observed, index + 1, terms));
  const dimensions = surveyed.map(({ name, observed }) => {
    if (observed?.length) return { name, status: "findings" };
    return { name, status: observed && !terms.incomplete ? "clean" : "not-measured" };
  });
  return { findings, dimensions, buckets: bucketsOf(findings) };
}
function byPlace(a, b) {
  const [first, second] = [a.file ?? "", b.file ?? ""];
  return first === second ? (a.line ?? 0) - (b.line ?? 0) : first < second ? -1 : 1;
}
function confirmed(observed, sequence, { stamp, isInRepository }) {
  const { severity, dimension, file, line, title, evidence, impact, fix } = observed;
  const place = file && line && isInRepository(file) ? { file, line } : null;
  return {
    id: `TAU-${stamp}-${String(sequence).padStart(3, "0")}`,
    severity,
    dimension,
    ...place ?? { locus: "suite" },
    title,
    evidence: place || !file ? evidence : `${evidence} (${file}${line ? `:${line}` : ""})`,
    impact,
    fix,
    verdict: "confirmed"
  };
}
function bucketsOf(findings) {
  const buckets = /* @__PURE__ */ new Map();
  for (const { id, file = null, severity, dimension } of findings) {
    const key = file ? `file ${file}` : dimension;
    const bucket = buckets.get(key) ?? { file, severity, dimensions: [], findings: [] };
    buckets.set(key, bucket);
    bucket.findings.push(id);
    if (!bucket.dimensions.includes(dimension)) bucket.dimensions.push(dimension);
  }
  return [...buckets.values()].sort(
    (a, b) => RANK[a.severity] - RANK[b.severity] || b.findings.length - a.findings.length
  );
}

// src/pipeline/audit-files.ts
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var FOLDER = "findings";
var STEM = "findings-confirmed";
var SHARD_BYTES = 1e5;
function shardsOf(findings) {
  const full = [];
  let shard = "";
  let bytes = 0;
  for (const finding of findings) {
    const line = `${JSON.stringify(finding)}
`;
    if (bytes > 0 && bytes + Buffer.byteLength(line) > SHARD_BYTES) {
      full.push(shard);
      [shard, bytes] = ["", 0];
    }
    shard += line;
    bytes += Buffer.byteLength(line);
  }
  return [...full, shard];
}
function writeAuditFindings(outputDirectory, findings) {
  const folder = join(outputDirectory, FOLDER);
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder))
    if (name.startsWith(STEM) && name.endsWith(".jsonl")) rmSync(join(folder, name));
  return shardsOf(findings).map((shard, index) => {
    const name = `${STEM}${index === 0 ? "" : `-${index + 1}`}.jsonl`;
    writeFileSync(join(folder, name), shard);
    return `${FOLDER}/${name}`;
  });
}

// src/pipeline/audit-plan.ts
var AUDITED = ["coverage", "mutation"];
function auditSettings(settings, byChange) {
  const { inputs, config } = settings;
  const tiers = AUDITED.filter(
    (tier) => inputs.tiers?.includes(tier) ?? config.tiers[tier]?.enabled !== false
  );
  const foreign = inputs.tiers?.find((tier) => !AUDITED.includes(tier));
  if (foreign)
    throw new UsageProblem(
      `tiers names ${foreign}, which an audit does not run.`,
      "Name only coverage and mutation."
    );
  return { ...settings, inputs: { ...inputs, tiers, projects: byChange ? null : inputs.projects } };
}
function holders(directories, files) {
  const innermostFirst = directories.toSorted(
    (a, b) => Number(a === ".") - Number(b === ".") || b.length - a.length
  );
  return new Set(
    files.flatMap((file) => innermostFirst.find((directory) => isWithin(directory, file)) ?? [])
  );
}
function leftOut(step, why) {
  return {
    step,
    by: "selection",
    reason: `${step.id} (\`${commandText(step.command)}\`) did not run: ${why}`
  };
}
function unchangedSteps(steps, changed) {
  return AUDITED.flatMap((tier) => {
    const ofTier = steps.filter((step) => step.tier === tier);
    const touched = holders(
      ofTier.map(({ project }) => project),
      changed
    );
    return ofTier.filter(({ project }) => !touched.has(project)).map((step) => leftOut(step, "its project has not changed."));
  });
}
function unavailableMutation({ plan, detection }, { config }) {
  if (config.tiers.mutation?.enabled) return [];
  return plan.steps.flatMap((step) => {
    const lacks = detection.harnesses.find((harness) => harness === step.profile)?.lacks;
    return step.tier === "mutation" && lacks ? leftOut(step, `it needs ${lacks}.`) : [];
  });
}
function noCoverage({ config, inputs }) {
  const setting = config.file?.endsWith("skills.config.json") ? `commands.coverage in ${config.file}` : `tiers.coverage in ${config.file ?? "tiergate.yml"}`;
  const isDeselected = inputs.skip.includes("coverage") || inputs.tiers?.includes("coverage") === false;
  if (isDeselected)
    return new UsageProblem("An audit needs coverage, which is left out.", "Correct tiers or skip.");
  return new Problem({
    cause: `An audit needs coverage, and no coverage command is configured${inputs.projects ? " for the selected projects" : ""}.`,
    remedy: `Set ${setting} to a command that measures it.`,
    category: "BLOCKED"
  });
}
function planAudit(context, changed) {
  const { settings } = context;
  const planned = planCheckout(context, auditSettings(settings, changed !== null));
  const { plan, detection } = planned;
  const dropped = new Map(
    [...unavailableMutation(planned, settings), ...changed ? unchangedSteps(plan.steps, changed) : []].map(
      (left) => [left.step, left]
    )
  );
  const steps = plan.steps.filter((step) => !dropped.has(step));
  const measuring = steps.filter(({ tier }) => tier === "coverage");
  const testSteps = plan.leftOut.map(({ step }) => step).filter(({ tier }) => tier === "unit");
  const tested = testSteps.map(({ project }) => project);
  const unmeasured = [...changed ? holders(tested, changed) : new Set(tested)].filter(
    (project) => !plan.steps.some((step) => step.tier === "coverage" && isWithin(step.project, project))
  );
  const isAnyConfigured = plan.steps.some(({ tier }) => tier === "coverage");
  if (measuring.length === 0 && (!isAnyConfigured || unmeasured.length > 0)) throw noCoverage(settings);
  const others = plan.leftOut.map(
    (left) => AUDITED.includes(left.step.tier) ? left : leftOut(left.step, "an audit runs only coverage and mutation.")
  );
  const isNamed = settings.inputs.projects !== null && changed === null;
  const risks = [
    ...plan.risks,
    ...steps.length === 0 ? ["No project with coverage has changed, so nothing was audited."] : [],
    ...unmeasured.length > 0 && !isNamed ? [`Not audited, as no coverage is configured: ${unmeasured.join(", ")}.`] : []
  ];
  return { detection, plan: { ...plan, steps, leftOut: [...dropped.values(), ...others], risks } };
}

// src/pipeline/audit.ts
async function changedFiles(context) {
  if (context.settings.inputs.projects?.join().toLowerCase() !== "changed") return null;
  const ref = baseRef(context);
  const change = ref === null ? null : await findChange(ref, context);
  if (change)
    return change.files.flatMap(({ oldPath, path }) => [oldPath, path]).filter((path) => path !== null);
  throw new UsageProblem(
    'projects is "changed", but there is no base commit to compare with.',
    "Run it on a pull request, or name a branch or commit as base."
  );
}
async function performAudit(context) {
  const { results, redactor, tree } = context;
  const stamp = utcStamp(/* @__PURE__ */ new Date());
  const changed = await changedFiles(context);
  const skipped = [];
  results.ledger.observers.push((row) => void (row.status === "SKIP" && skipped.push(row)));
  await runPlan(() => planAudit(context, changed), context);
  if (results.tiers?.some(({ name, status }) => name === "mutation" && status === "unavailable")) {
    const unavailable = "Mutation is UNAVAILABLE, as nothing is configured for it";
    results.accept(
      risk(`${unavailable}: the audit shows what ran, not whether the tests would notice a fault.`)
    );
  }
  const audit = auditOf(
    {
      coverage: results.coverage,
      mutation: results.mutationTally.summarise(),
      findings: results.findings,
      counts: results.ledger.counts,
      skipped
    },
    { stamp, isInRepository: (file) => tree.has(file), incomplete: results.reasons.length > 0 }
  );
  const findings = audit.findings.map((finding) => ({
    ...finding,
    title: redactor.text(finding.title),
    evidence: redactor.text(finding.evidence)
  }));
  results.audit = { ...audit, findings };
  results.files.push(...writeAuditFindings(context.outputDirectory, findings));
}
export {
  performAudit
};
