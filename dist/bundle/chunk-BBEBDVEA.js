import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  sumCounts
} from "./chunk-TLIWDB3F.js";
import {
  TIERS,
  isTestTier
} from "./chunk-CLFCMXFP.js";
import {
  clip,
  clipBytes,
  firstFew,
  firstLines,
  lastLines,
  oneLine
} from "./chunk-KZDQGFJB.js";
import {
  counted,
  durationText,
  firstLine,
  percentText,
  plainText
} from "./chunk-MSPLEYIW.js";

// src/render/grouping.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group2 = groups.get(key);
    if (group2) group2.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
function distinct(items) {
  return [...new Set(items)].filter((item) => item !== null);
}
function sumOf(items, amountOf) {
  return items.reduce((sum, item) => sum + (amountOf(item) ?? 0), 0);
}

// src/render/inventory.ts
var LEAST_FOR_ONE_CAUSE = 3;
var STACK_FRAME = /^\s+at .*$/gm;
var NOUNS = { type: "type error", test: "test failure", lint: "lint problem", format: "format problem" };
function failuresText(kind, count) {
  return counted(count, NOUNS[kind]);
}
function failuresOf(record) {
  const steps = new Map(record.steps.map((step) => [step.id, step]));
  const tests2 = new Map(record.test_results.map((test) => [test.tc_id, test]));
  return record.findings.map((finding) => ({
    finding,
    test: tests2.get(finding.tc_id ?? ""),
    step: steps.get(finding.step ?? "")
  }));
}
function causeOf({ finding, test }) {
  if (!test) return `${finding.rule}
${finding.message}`;
  const message = test.error_message?.replace(STACK_FRAME, "").trim();
  return message ? `${message}
${test.expected_result}
${test.actual_result}` : finding.id;
}
function causesOf(failures2) {
  const shared = groupBy(failures2, causeOf).filter((cause) => cause.length >= LEAST_FOR_ONE_CAUSE);
  const grouped = new Set(shared.flat());
  const single = failures2.filter((failure) => !grouped.has(failure)).map((failure) => [failure]);
  return [...shared.sort((a, b) => b.length - a.length), ...single];
}
function kindOf({ finding }) {
  return finding.kind === "test" ? "test" : finding.category ?? "lint";
}
function inventoryOf(record) {
  const all = failuresOf(record).filter(
    ({ finding }) => finding.kind === "test" || finding.kind === "diagnostic"
  );
  const stepsWithErrors = new Set(
    all.filter(({ finding }) => finding.level === "error").map(({ step }) => step)
  );
  const fails = ({ finding, step }) => {
    if (finding.kind === "test" || !step) return finding.level === "error";
    return step.status === "failed" && (finding.level === "error" || !stepsWithErrors.has(step));
  };
  const groups = groupBy(all.filter(fails), (one) => `${kindOf(one)} ${one.step?.tier} ${one.step?.project}`);
  return {
    groups: groups.map((failures2) => ({
      kind: kindOf(failures2[0]),
      step: failures2[0].step,
      count: failures2.length,
      causes: causesOf(failures2)
    })),
    warnings: all.filter((one) => one.finding.kind === "diagnostic" && !fails(one)).map((one) => one.finding)
  };
}

// src/render/wording.ts
var STATUS_WORDS = {
  passed: "passed",
  partial: "partial",
  failed: "failed",
  blocked: "blocked",
  unavailable: "UNAVAILABLE",
  "not-selected": "not selected"
};
function isRed(status) {
  return status === "failed" || status === "blocked";
}
function isKnockOn(step, steps) {
  return steps.some(({ id, status }) => id === step.served_by && isRed(status));
}
function projectName(directory) {
  return directory === "." ? "(root)" : directory;
}
function joined(parts, separator = " \xB7 ") {
  return parts.filter(Boolean).join(separator);
}
function ifAny(count, noun, plural = noun) {
  return count ? counted(count, noun, plural) : "";
}
function countsText(counts) {
  const parts = [
    ifAny(counts.failed, "failed"),
    ifAny(counts.errors, "error", "errors"),
    ifAny(counts.passed, "passed") + (counts.flaky ? ` (${ifAny(counts.flaky, "flaky")})` : ""),
    ifAny(counts.skipped, "skipped")
  ];
  return joined(parts, ", ") || "no tests";
}
function placeText({ file, line, end_line: end }) {
  if (file === null || line === null) return file ?? "";
  return end !== void 0 && end > line ? `${file}:${line}-${end}` : `${file}:${line}`;
}
function stepScope(step) {
  const shard = step.shard && `shard ${step.shard.index}/${step.shard.total}`;
  return joined([step.project !== "." && step.project, shard], ", ");
}
function stepLabel(step) {
  return joined([step.tier, stepScope(step)]);
}
function endingText(step) {
  if (step.timed_out) return "timed out";
  if (step.signal) return `ended by ${step.signal}`;
  return step.exit_code === null ? "did not run" : `exit ${step.exit_code}`;
}
function figureText({ percent, at_least: atLeast }) {
  return `${atLeast ? "at least " : ""}${percentText(percent)}`;
}
function coverageText(coverage2) {
  return `${figureText(coverage2)} of ${coverage2.metric}${coverage2.target ? ` (target ${coverage2.target}%)` : ""}`;
}
function changedLinesText({
  covered,
  total,
  percent
}) {
  if (percent === null) return "no coverable line changed";
  return `${percentText(percent)} of changed lines (${covered} of ${total})`;
}
function mutationText(mutation2) {
  const counts = [
    counted(mutation2.killed, "killed", "killed"),
    counted(mutation2.survived, "survived", "survived"),
    ifAny(mutation2.no_coverage, "uncovered"),
    ifAny(mutation2.timeout, "timed out")
  ];
  return joined(
    [mutation2.score !== null && `score ${percentText(mutation2.score)}`, joined(counts, ", ")],
    ": "
  );
}
function comparisonText(comparison) {
  const { coverage_change: coverage2, duration_change_ms: time } = comparison;
  const points = Number(coverage2?.toFixed(2));
  const parts = [
    ifAny(comparison.new_failures, "new failure", "new failures"),
    ifAny(comparison.already_failing, "already failing"),
    ifAny(comparison.added.count, "test added", "tests added"),
    ifAny(comparison.removed.count, "test removed", "tests removed"),
    ifAny(comparison.newly_skipped.count, "newly skipped")
  ];
  return joined([
    joined(parts) || "no change in the tests",
    coverage2 !== null && (points ? `coverage ${points > 0 ? "+" : ""}${points} points` : "coverage unchanged"),
    time ? `${durationText(Math.abs(time))} ${time > 0 ? "slower" : "faster"}` : ""
  ]);
}
function bar(percent, cells = 10) {
  const filled = Math.min(cells, Math.max(0, Math.floor(percent * cells / 100)));
  return "\u2588".repeat(filled) + "\u2591".repeat(cells - filled);
}

// src/render/annotations.ts
var TITLE_WIDTH = 255;
var VALUE_WIDTH = 1e3;
var LEVELS = ["error", "warning", "notice"];
function isInRepository(file) {
  return !/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.test(file);
}
function messageOf({ finding, test }) {
  const message = plainText(finding.message).trim() || oneLine(finding.title);
  const { expected_result: expected = null, actual_result: actual = null } = test ?? {};
  if (expected === null || actual === null || message.includes(expected) && message.includes(actual))
    return message;
  return plainText(
    `${message}
Expected: ${clip(expected, VALUE_WIDTH)}
Actual: ${clip(actual, VALUE_WIDTH)}`
  );
}
function annotationOf(failure) {
  const { finding, test } = failure;
  const file = finding.file && isInRepository(finding.file) ? finding.file : null;
  const line = file && finding.line && finding.line > 0 ? finding.line : null;
  const endLine = line && Math.max(line, finding.end_line ?? line);
  return {
    level: finding.level,
    title: clip(oneLine(finding.title), TITLE_WIDTH),
    message: messageOf(failure),
    details: plainText(joined([test?.stack_trace, test?.reproduce && `Reproduce: ${test.reproduce}`], "\n\n")) || null,
    file,
    line,
    endLine,
    column: line && endLine === line && finding.column && finding.column > 0 ? finding.column : null
  };
}
function inTurns(failures2) {
  return groupBy(
    failures2,
    ({ finding, step }) => finding.kind === "guard" ? "guard" : step?.tier ?? finding.kind
  ).flatMap((queue) => queue.map((failure, turn) => ({ failure, turn }))).sort((a, b) => a.turn - b.turn).map(({ failure }) => failure);
}
function byUse(failures2) {
  const changed = failures2.filter(({ finding }) => finding.on_changed_line);
  const elsewhere = failures2.filter(({ finding }) => !finding.on_changed_line);
  return [changed, elsewhere].flatMap((some) => {
    const roots = new Set(groupBy(some, causeOf).map(([first]) => first));
    return [...inTurns([...roots]), ...inTurns(some.filter((failure) => !roots.has(failure)))];
  });
}
function annotationsOf(record) {
  const failures2 = failuresOf(record);
  const ordered = LEVELS.flatMap((level) => byUse(failures2.filter(({ finding }) => finding.level === level)));
  const alike = groupBy(
    ordered.map(annotationOf),
    (one) => [one.file, one.line, one.title, one.message].join("\n")
  );
  return alike.map(([first]) => first);
}

// src/render/headline.ts
function diagnosticCounts({ groups }) {
  return groupBy(groups, (group2) => group2.kind).filter(([{ kind }]) => kind !== "test").map(
    (same) => failuresText(
      same[0].kind,
      sumOf(same, (group2) => group2.count)
    )
  );
}
function otherRedTiers({ steps }, { groups }) {
  const tallied = new Set(groups.map((group2) => group2.step?.tier));
  const others = steps.filter(
    (step) => isRed(step.status) && !tallied.has(step.tier) && !step.counts?.failed && !isKnockOn(step, steps)
  );
  const endingOf = (step) => step.timed_out ? "timed out" : step.status;
  return groupBy(others, endingOf).map((same) => {
    const tiers2 = distinct(same.map((step) => step.tier)).join(", ");
    return `${tiers2.replace(/, (\w+)$/, " and $1")} ${endingOf(same[0])}`;
  });
}
function whatBroke(record, inventory) {
  if (record.run.cancelled) return "the run was cancelled";
  const { failed, errors } = record.execution_summary;
  const parts = [
    ifAny(failed, "test failed", "tests failed"),
    ifAny(errors, "test error", "test errors"),
    ...diagnosticCounts(inventory),
    ...otherRedTiers(record, inventory),
    ifAny(record.reports.filter(({ error }) => error !== null).length, "file unreadable", "files unreadable"),
    record.findings.some(({ kind, level }) => kind === "guard" && level === "error") && "the change weakens the gate"
  ];
  return joined(parts, ", ") || (record.completion.error === null ? "" : "the run could not be completed");
}
function whatPassed(record) {
  if (record.matrix) return `${counted(record.matrix.include.length, "leg")} planned, nothing run yet`;
  if (record.run.mode === "audit") return "the audit ran";
  const { passed, skipped, flaky } = record.execution_summary;
  const tiers2 = record.tiers.filter((tier) => tier.status === "passed" || tier.status === "partial");
  const parts = [
    passed ? counted(passed, "test passed", "tests passed") : ifAny(tiers2.length, "tier passed", "tiers passed"),
    ifAny(flaky, "flaky"),
    ifAny(skipped, "skipped"),
    record.coverage && `${figureText(record.coverage)} covered`
  ];
  return joined(parts, ", ");
}
function headlineOf(record, inventory) {
  return record.verdict === "green" ? joined(["Green", whatPassed(record)], ": ") : joined(["Red", whatBroke(record, inventory)], ": ");
}
function explanationOf(record) {
  const { error, recovery_hint: remedy } = record.completion;
  const isSaid = (sentence) => record.reasons.some((reason) => reason.includes(sentence));
  return {
    reasons: error === null || isSaid(error) ? record.reasons : [error, ...record.reasons],
    remedy: remedy === null || isSaid(remedy) ? null : remedy
  };
}

// src/render/failure-text.ts
var FOREIGN_FRAME = /^\s+at\b.*(?:[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\))/;
function withoutRunnerFrames(stack) {
  const lines = stack.split("\n");
  const end = lines.findLastIndex((line) => !FOREIGN_FRAME.test(line)) + 1;
  if (end === lines.length || !/^\s+at /.test(lines[end - 1] ?? "")) return stack;
  return [...lines.slice(0, end), `    \u2026 ${counted(lines.length - end, "frame")} of the runner`].join("\n");
}
function fullTextOf(test) {
  const message = test.error_message?.trim() ?? "";
  const stack = test.stack_trace?.trimEnd() ?? "";
  if (message.includes(stack.trim())) return message;
  return joined([!stack.includes(message) && message, withoutRunnerFrames(stack)], "\n\n");
}
function glanceOf({ finding, test }, extent) {
  const marked = (sign, label, value = null) => {
    const lines = value === null ? [] : firstLines(value, extent).split("\n");
    return lines.map((line, index) => `${sign} ${(index === 0 ? label : "").padEnd(10)}${line}`);
  };
  const values = [
    ...marked("+", "expected:", test?.expected_result),
    ...marked("-", "actual:", test?.actual_result)
  ];
  const message = (test?.error_message ?? finding.message).trim().replace(/\n\s*\n/g, "\n");
  return { message: firstLines(values.length > 1 ? firstLine(message) : message, extent), values };
}
function findingText({ title: title2, message }) {
  if (message.includes(title2)) return message;
  return title2.includes(message) ? title2 : joined([title2.replace(/\.$/, ""), message], ": ");
}

// src/render/tier-rows.ts
var NAMED_PROJECTS = 3;
function diagnosticsText(record, steps) {
  const ids = new Set(steps.map((step) => step.id));
  const found = record.findings.filter((finding) => finding.kind === "diagnostic" && ids.has(finding.step));
  const errors = found.filter((finding) => finding.level === "error").length;
  return joined(
    [ifAny(errors, "error", "errors"), ifAny(found.length - errors, "warning", "warnings")],
    ", "
  );
}
function measuredText(record, tier, steps) {
  if (tier === "coverage") return record.coverage ? coverageText(record.coverage) : "";
  if (tier === "mutation") return record.mutation ? mutationText(record.mutation) : "";
  if (!isTestTier(tier)) return diagnosticsText(record, steps);
  const counts = sumCounts(steps.map((step) => step.counts));
  const unmeasured = steps.filter((step) => !step.counts && !isRed(step.status)).length;
  if (!counts) return unmeasured ? "counts unmeasured" : "";
  return joined([countsText(counts), unmeasured > 0 && `${counted(unmeasured, "step")} unmeasured`]);
}
function scopeText(steps) {
  const projects = distinct(steps.map((step) => step.project));
  if (projects.length < 2) return "";
  const red = distinct(steps.filter((step) => isRed(step.status)).map((step) => step.project));
  if (red.length === 0) return counted(projects.length, "project");
  const names = firstFew(red, NAMED_PROJECTS, projectName);
  return `red in ${names.join(", ")} (${red.length} of ${projects.length} projects)`;
}
function resultText(record, tier, steps) {
  if (steps.length === 0) return "";
  const red = steps.filter((step) => isRed(step.status));
  const measured = measuredText(record, tier, steps);
  if (red.length > 0 && red.every((step) => isKnockOn(step, record.steps))) {
    return joined([measured, "red with the tests whose run it shares"]);
  }
  const telling = measured ? red.filter((step) => step.timed_out) : red.length > 0 ? red : steps;
  return joined([measured, distinct(telling.map(endingText)).join(", "), scopeText(steps)]);
}
function tierRowsOf(record) {
  return record.tiers.map(({ name: tier, status }) => {
    const selected = record.steps.filter((step) => step.tier === tier);
    const configured = selected.length > 0 ? selected : record.left_out.filter((step) => step.tier === tier);
    const time = sumOf(selected, (step) => step.served_by === null ? step.duration_ms : null);
    return {
      tier,
      status,
      result: status === "unavailable" ? "not configured" : resultText(record, tier, selected),
      tools: distinct(configured.map((step) => step.framework)).join(", "),
      time: time > 0 ? durationText(time) : ""
    };
  });
}

// src/render/audit-wording.ts
var WORDS = {
  coverage: {
    name: "coverage target",
    clean: "Every project meets its coverage target.",
    work: "raise coverage"
  },
  mutation: { name: "mutation", clean: "The tests noticed every mutant.", work: "kill the mutants" },
  functions: { name: "functions", clean: "Every function ran.", work: "call the functions" },
  branches: {
    name: "branches",
    clean: "Every branch of the code that ran was taken.",
    work: "take the branches"
  },
  "skipped-tests": {
    name: "skipped tests",
    clean: "No test was skipped.",
    work: "run or delete the skipped tests"
  }
};
var NOT_AUDITED = "The audit did not run.";
function cleanDimensions({ dimensions }) {
  const clean = dimensions.filter(({ status }) => status === "clean").map(({ name }) => WORDS[name].clean);
  const unmeasured = dimensions.filter(({ status }) => status === "not-measured").map(({ name }) => WORDS[name].name);
  return [
    ...clean.length > 0 ? clean : ["None."],
    ...unmeasured.length > 0 ? [`Not measured, so not known to be clean: ${unmeasured.join(", ")}.`] : []
  ];
}
function bucketWork({ dimensions, findings: findings2 }) {
  return `${dimensions.map((name) => WORDS[name].work).join(", ")} (${counted(findings2.length, "finding")})`;
}
function whyUnmeasured({ tiers: tiers2 }, tier) {
  const status = tiers2.find(({ name }) => name === tier)?.status;
  if (status === "unavailable") return `UNAVAILABLE: no ${tier} command is configured.`;
  if (status === "not-selected") return "Not measured: it was not selected.";
  return status === "failed" || status === "blocked" ? "Not measured: it could not run to its end." : "Not measured: it gave no figures.";
}

// src/render/markdown.ts
var LIVE_WORD = /@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i;
var MARKUP = /[\\`*[\]~<]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
var BLOCK_START = /^(?:[#>+=-]|\d+[.)](?= |$))/;
var ENTITIES = { "<": "&lt;", "&": "&amp;" };
function backticksAround(content, least) {
  const runs = content.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}
function code(value) {
  const content = oneLine(value);
  const ticks = backticksAround(content, 1);
  const pad = ticks.length > 1 ? " " : "";
  return content && ticks + pad + content + pad + ticks;
}
function escapeWords(line) {
  return line.replace(
    /\S+/g,
    (word) => LIVE_WORD.test(word) ? code(word) : word.replace(MARKUP, (mark) => ENTITIES[mark] ?? `\\${mark}`)
  );
}
function escapeBlockStart(line) {
  return line.replace(BLOCK_START, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}
function text(value) {
  return escapeBlockStart(escapeWords(oneLine(value)));
}
function prose(sentence) {
  const parts = oneLine(sentence).split(/(?<!`)`([^`]+)`(?!`)/);
  const pieces = parts.map((part, index) => index % 2 ? code(part) : escapeWords(part));
  return escapeBlockStart(
    pieces.reduce((line, piece) => line + (line.endsWith("`") && piece.startsWith("`") ? " " : "") + piece)
  );
}
function fence(value, language = "text") {
  const content = plainText(value);
  const ticks = backticksAround(content, 3);
  return `${ticks}${language}
${content}
${ticks}`;
}
function blocks(...parts) {
  return parts.flat().filter(Boolean).join("\n\n");
}
function section(title2, ...body) {
  const content = blocks(...body);
  return content && `### ${title2}

${content}`;
}
function folded(label, ...body) {
  const content = blocks(...body);
  return content && `<details><summary>${label}</summary>

${content}

</details>`;
}
function bullets(items) {
  return items.map((item) => `- ${item}`).join("\n");
}
function table(headings, rows) {
  if (rows.length === 0) return "";
  const used = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
  const line = (cells) => `| ${used.map((column) => cells[column]?.replaceAll("|", "\\|")).join(" | ")} |`;
  const rule = headings.map((heading) => heading.endsWith(":") ? "--:" : ":--");
  return [headings.map((heading) => heading.replace(/:$/, "")), rule, ...rows].map(line).join("\n");
}

// src/render/summary/page.ts
var STATUS_ICONS = {
  passed: "\u2705",
  partial: "\u26A0\uFE0F",
  failed: "\u274C",
  blocked: "\u26D4",
  unavailable: "\u2796",
  "not-selected": "\u23ED\uFE0F"
};
var OPEN_ROWS = 8;
function statusCell(status) {
  const word = STATUS_WORDS[status].replace(" ", "&nbsp;");
  return `${STATUS_ICONS[status]}&nbsp;${isRed(status) ? `**${word}**` : word}`;
}
function urlPath(file) {
  const segments = Buffer.from(file).toString().split("/").map(encodeURIComponent);
  return segments.join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function placeLink({ record }, place2) {
  const { file, line, end_line: end } = place2;
  const label = code(placeText(place2));
  if (!record.run.commit || !file || !isInRepository(file)) return label;
  const source = /\.(md|markdown|rst|adoc)$/i.test(file) ? "?plain=1" : "";
  const anchor = line === null ? "" : `${source}#L${line}${end !== void 0 && end > line ? `-L${end}` : ""}`;
  return `[${label}](${record.run.commit.blob_url}/${urlPath(file)}${anchor})`;
}
function boundedList({ detail }, items, show) {
  const lines = firstFew(items, detail.rows, show);
  if (lines.length <= OPEN_ROWS + 1) return bullets(lines);
  const more = counted(items.length - OPEN_ROWS, "more", "more");
  return blocks(bullets(lines.slice(0, OPEN_ROWS)), folded(more, bullets(lines.slice(OPEN_ROWS))));
}
function sentenceList(page, sentences) {
  return boundedList(page, sentences, (sentence) => prose(clip(sentence, page.detail.width)));
}
function boundedTable({ detail }, headings, rows) {
  const rest = rows.length - detail.rows;
  return blocks(
    table(headings, rows.slice(0, detail.rows)),
    rest > 0 && `\u2026 and ${counted(rest, "more row")}`
  );
}

// src/render/summary/change.ts
function findingList(page, findings2) {
  return boundedList(
    page,
    findings2,
    (finding) => joined([placeLink(page, finding), prose(clip(findingText(finding), page.detail.width))], " ")
  );
}
function guard(page) {
  const found = page.record.findings.filter((finding) => finding.kind === "guard");
  return blocks(
    section(
      "This change weakens the gate",
      findingList(
        page,
        found.filter(({ level }) => level === "error")
      )
    ),
    section(
      "Changes to the tests, for review",
      findingList(
        page,
        found.filter(({ level }) => level !== "error")
      )
    )
  );
}
function namedTests({ detail }, label, { count, names }) {
  const shown = names.slice(0, detail.rows).map((name) => text(clip(name, detail.width)));
  const rest = count > shown.length ? [`\u2026 and ${ifAny(count - shown.length, "more")}`] : [];
  return count > 0 ? blocks(`**${label}**`, bullets([...shown, ...rest])) : "";
}
function changedTests(page) {
  const { comparison } = page.record;
  if (!comparison) return "";
  return folded(
    "Tests that differ from the baseline",
    namedTests(page, "Removed", comparison.removed),
    namedTests(page, "Newly skipped", comparison.newly_skipped),
    namedTests(page, "Added", comparison.added)
  );
}

// src/render/summary/measures.ts
var LEAST_COVERED = 10;
function measure(record, tier, content) {
  const { label, body } = content;
  const { run, steps } = record;
  const isOpen = run.mode === "report" || steps.some((step) => step.tier === tier && isRed(step.status) && !isKnockOn(step, steps));
  return isOpen ? blocks(`### ${label}`, body) : folded(label, body);
}
function figureCells(figure) {
  const { percent, covered, total } = figure;
  return [`${code(bar(percent))} ${figureText(figure)}`, total === null ? "" : `${covered} of ${total}`];
}
function projectBars(page, { projects }) {
  const rows = projects.map((project) => {
    const { directory, metric, percent, target } = project;
    const mark = target && `${STATUS_ICONS[percent < target ? "failed" : "passed"]} ${target}%`;
    return [code(projectName(directory)), ...figureCells(project), metric, mark || ""];
  });
  return boundedTable(page, ["Project", "Coverage", "Covered:", "Metric", "Target"], rows);
}
function leastCovered(page, { files: files2 }) {
  const rows = files2.filter((file) => file.covered < file.total).slice(0, LEAST_COVERED).map((file) => [placeLink(page, { file: file.file, line: null }), ...figureCells(file)]);
  return boundedTable(page, ["Least covered files", "Coverage", "Covered:"], rows);
}
function coverage(page) {
  const { record } = page;
  if (!record.coverage) return "";
  const changed = record.coverage.changed_lines;
  const uncovered = record.findings.filter((finding) => finding.kind === "coverage" && finding.file !== null);
  return measure(record, "coverage", {
    label: joined([
      `Coverage <code>${bar(record.coverage.percent)}</code> ${coverageText(record.coverage)}`,
      changed && changedLinesText(changed)
    ]),
    body: blocks(
      findingList(page, uncovered),
      record.coverage.projects.length > 1 && projectBars(page, record.coverage),
      leastCovered(page, record.coverage)
    )
  });
}
function mutation(page) {
  const { record } = page;
  if (!record.mutation) return "";
  const survivors = record.findings.filter((finding) => finding.kind === "mutant");
  return measure(record, "mutation", {
    label: `Mutation ${mutationText(record.mutation)}`,
    body: survivors.length > 0 ? blocks(`${counted(survivors.length, "mutant")} that no test caught:`, findingList(page, survivors)) : ""
  });
}

// src/render/audit-report.ts
function auditSections(page) {
  const { record } = page;
  const { audit, coverage: coverage2, mutation: mutation2 } = record;
  return blocks(
    section(
      "Coverage",
      coverage2 ? [`Tests ran ${coverageText(coverage2)}.`, projectBars(page, coverage2), leastCovered(page, coverage2)] : whyUnmeasured(record, "coverage")
    ),
    section("Mutation", mutation2 ? `Mutation ${mutationText(mutation2)}.` : whyUnmeasured(record, "mutation")),
    section("Findings by severity", audit ? findings(page, audit) || "None." : NOT_AUDITED),
    section("Clean dimensions", audit ? bullets(cleanDimensions(audit)) : NOT_AUDITED),
    section("Recommended buckets", audit ? buckets(page, audit) || "None." : NOT_AUDITED)
  );
}
function place(page, file = null, line = null) {
  return file === null ? "suite" : placeLink(page, { file, line });
}
function findings(page, audit) {
  const cell = (value) => text(clip(value, page.detail.width));
  const row = ({ id, file, line, title: title2, evidence, fix }) => [
    code(id),
    place(page, file, line),
    `**${cell(title2)}**<br>${cell(evidence)}`,
    fix
  ];
  return blocks(
    [...new Set(audit.findings.map(({ severity }) => severity))].flatMap((severity) => {
      const rows = audit.findings.filter((finding) => finding.severity === severity).map(row);
      return [
        `#### ${severity}: ${counted(rows.length, "finding")}`,
        boundedTable(page, ["Id", "Where", "Finding", "Fix"], rows)
      ];
    })
  );
}
function buckets(page, audit) {
  const rows = audit.buckets.map((bucket, index) => [
    `${index + 1}`,
    place(page, bucket.file),
    bucket.severity,
    bucketWork(bucket)
  ]);
  return boundedTable(page, ["Order:", "Where", "Severity", "Work"], rows);
}

// src/render/summary/appendix.ts
var RESULT_SOURCES = {
  listener: "the runner itself",
  report: "a report file",
  console: "the console output"
};
function commandCell({ detail }, command) {
  return clip(command, detail.width).trim().split("\n").map(code).join("<br>");
}
function commands(page) {
  const { preparations, steps } = page.record;
  const preparationRows = preparations.map((one) => [
    `${STATUS_ICONS[one.passed ? "passed" : "failed"]} ${one.kind}`,
    commandCell(page, one.command),
    code(one.directory),
    one.exit_code === null ? "did not finish" : `exit ${one.exit_code}`,
    durationText(one.duration_ms),
    code(one.log)
  ]);
  const stepRows = steps.map((step) => [
    `${STATUS_ICONS[step.status]} ${text(joined([stepLabel(step), step.leg]))}`,
    commandCell(page, step.command),
    code(step.directory),
    step.served_by === null ? endingText(step) : `served by ${code(step.served_by)}`,
    step.duration_ms === null ? "" : durationText(step.duration_ms),
    code(step.log ?? "")
  ]);
  const headings = ["Step", "Command", "Directory", "Ending", "Time:", "Log"];
  return folded("Commands", boundedTable(page, headings, [...preparationRows, ...stepRows]));
}
function originOf(page, step) {
  const sentence = (words) => prose(clip(words, page.detail.width));
  const facts = [
    ...step.evidence.map((evidence) => joined([placeLink(page, evidence), sentence(evidence.what)], " ")),
    ...step.results_from ? [`Results come from ${RESULT_SOURCES[step.results_from]}.`] : [],
    ...step.reasons.map(sentence)
  ];
  const heading = joined([
    `**${text(stepLabel(step))}**`,
    step.framework && text(step.framework),
    step.declared ? "declared" : "detected"
  ]);
  return [heading, ...facts.map((fact) => `  - ${fact}`)].join("\n");
}
function selectionText({ tiers: tiers2, skip, projects }) {
  return joined(
    [
      tiers2 ? `the tiers ${tiers2.join(", ")}` : "all configured tiers",
      skip.length > 0 && `without ${skip.join(", ")}`,
      projects && `in ${projects.map(code).join(", ")}`
    ],
    ", "
  );
}
function environment({ record: { run, environment: environment2, execution_summary: summary } }) {
  const tools = Object.entries(environment2.dependencies).map(([name, version]) => code(`${name} ${version}`));
  const facts = {
    Time: `${run.started_at} to ${run.finished_at} (UTC), ${durationText(summary.duration_ms)}`,
    Host: text(`${environment2.host} (${environment2.os}, ${environment2.arch})`),
    Runtime: environment2.runtime_version && code(environment2.runtime_version),
    Tools: tools.join(", "),
    Selection: run.mode !== "report" && selectionText(run.selection),
    "Working directory": code(run.working_directory),
    Config: run.config_file && code(run.config_file),
    Commit: run.commit && code(run.commit.sha),
    Tiergate: `${text(run.tiergate_version)}, mode ${run.mode}`
  };
  return folded(
    "Environment",
    bullets(Object.entries(facts).flatMap(([name, value]) => value ? `${name}: ${value}` : []))
  );
}
function appendix(page) {
  const { record, detail } = page;
  if (!detail.appendix) return "";
  const origins = firstFew(
    [...record.steps, ...record.left_out],
    detail.rows,
    (step) => originOf(page, step)
  );
  return blocks(commands(page), folded("What was detected, and why", bullets(origins)), environment(page));
}

// src/render/summary/detail.ts
var STACKS = "the ends of long stacks and messages";
var LATER = `${STACKS}, the details of later failures and the ends of long lists`;
var APPENDIX = `the commands, the environment, ${LATER}`;
var DETAILS = [
  { failures: Infinity, rows: Infinity, lines: Infinity, width: Infinity, appendix: true, cut: null },
  { failures: Infinity, rows: Infinity, lines: 20, width: 1e3, appendix: true, cut: STACKS },
  { failures: 100, rows: 4e3, lines: 20, width: 500, appendix: true, cut: LATER },
  { failures: 50, rows: 1e3, lines: 20, width: 300, appendix: true, cut: LATER },
  { failures: 20, rows: 300, lines: 15, width: 300, appendix: true, cut: LATER },
  { failures: 10, rows: 100, lines: 10, width: 200, appendix: false, cut: APPENDIX },
  { failures: 5, rows: 30, lines: 10, width: 200, appendix: false, cut: APPENDIX },
  { failures: 1, rows: 7, lines: 5, width: 120, appendix: false, cut: APPENDIX }
];

// src/render/failed-commands.ts
function failedCommandsOf({ preparations, steps }) {
  const failedPreparations = preparations.filter((preparation) => !preparation.passed).map(({ kind, directory, command, exit_code: exit, output_tail: output, log }) => ({
    label: joined([kind, directory !== "." && directory]),
    command,
    ending: exit === null ? "did not finish" : `exit ${exit}`,
    output: output ?? "",
    log
  }));
  const failedSteps = steps.map((step) => ({
    label: stepLabel(step),
    command: step.command,
    ending: endingText(step),
    output: step.output_tail ?? "",
    log: step.log
  }));
  return [...failedPreparations, ...failedSteps].filter(({ output }) => output.trim() !== "");
}

// src/render/summary/test-failure.ts
var IN_VIEW = { lines: 6, width: 240 };
var BASELINE_MARKS = { new: "**new**", "already-failing": "_already failing_" };
function nameOf({ detail }, { finding, test }) {
  return text(clip(test?.test_name ?? finding.title, detail.width)) || "A test with no name";
}
function gistOf({ detail }, { finding, test }) {
  return text(clip(firstLine(test?.error_message ?? finding.message), Math.min(IN_VIEW.width, detail.width)));
}
function whereOf(page, { finding, test, step }) {
  return joined([
    placeLink(page, finding),
    step?.leg && text(step.leg),
    test?.baseline && BASELINE_MARKS[test.baseline]
  ]);
}
function particulars({ detail }, failure) {
  const { test } = failure;
  const { message, values } = glanceOf(failure, { ...IN_VIEW, width: Math.min(IN_VIEW.width, detail.width) });
  const whole = test ? fullTextOf(test) : "";
  const diff = joined([message.replace(/^(?=.)/gm, "  "), ...values], "\n");
  return blocks(
    values.length > 0 ? fence(diff, "diff") : message && fence(message),
    whole !== message && whole && folded(test?.stack_trace ? "Stack" : "Whole message", fence(firstLines(whole, detail))),
    test?.reproduce && test.reproduce.length <= detail.width && `Reproduce: ${code(test.reproduce)}`
  );
}
function briefTestFailure(page, cause) {
  const [first] = cause;
  const others = cause.length > 1 && `and ${counted(cause.length - 1, "more test")}`;
  return joined([nameOf(page, first), whereOf(page, first), others, gistOf(page, first)]);
}
function testFailure(page, cause) {
  const [first] = cause;
  const heading = (words) => `${STATUS_ICONS.failed} **${words}**`;
  if (cause.length === 1) {
    return blocks(joined([heading(nameOf(page, first)), whereOf(page, first)]), particulars(page, first));
  }
  return blocks(
    heading(`${counted(cause.length, "test")} with the same error`),
    particulars(page, first),
    boundedList(page, cause, (failure) => joined([nameOf(page, failure), whereOf(page, failure)]))
  );
}
function flakyTest(page, test) {
  const { width } = page.detail;
  const gist = test.error_message && text(clip(firstLine(test.error_message), Math.min(IN_VIEW.width, width)));
  return joined([text(clip(test.test_name, width)), placeLink(page, test), gist]);
}

// src/render/summary/failures.ts
var OPEN_TESTS = 5;
var OPEN_PLACES = 3;
function diagnosticText({ detail }, { message, rule }) {
  return joined([prose(clip(firstLine(message), detail.width)), rule && code(clip(rule, detail.width))], " ");
}
function diagnosticLine(page, finding) {
  return joined([placeLink(page, finding), diagnosticText(page, finding)], " ");
}
function diagnostics(page, cause) {
  const [{ finding }] = cause;
  if (cause.length === 1) return diagnosticLine(page, finding);
  const places = firstFew(cause, page.detail.rows, (one) => placeLink(page, one.finding)).filter(Boolean);
  const rest = folded(
    counted(cause.length - OPEN_PLACES, "more place"),
    places.slice(OPEN_PLACES).join(", ")
  );
  const first = `**${counted(cause.length, "time")}:** ${diagnosticText(page, finding)}`;
  return joined(
    [joined([first, places.slice(0, OPEN_PLACES).join(", ")]), rest.replace(/^(?=.)/gm, "  ")],
    "\n"
  );
}
function tests(page, causes) {
  const { failures: failures2, rows } = page.detail;
  const whole = causes.slice(0, failures2).map((cause) => testFailure(page, cause));
  const brief = firstFew(causes.slice(failures2), rows, (cause) => briefTestFailure(page, cause));
  const open = Math.min(OPEN_TESTS, failures2);
  const later = sumOf(causes.slice(open), (cause) => cause.length);
  return blocks(
    whole.slice(0, open),
    folded(counted(later, "more failure"), whole.slice(open), bullets(brief))
  );
}
function group(page, { kind, step, count, causes }) {
  const project = step && step.project !== "." && code(step.project);
  return section(
    joined([failuresText(kind, count), kind === "test" && step?.tier, project]),
    kind === "test" ? tests(page, causes) : boundedList(page, causes, (cause) => diagnostics(page, cause))
  );
}
function failures(page) {
  const { detail, inventory } = page;
  const share = (room) => Math.ceil(room / inventory.groups.length);
  const shared = {
    ...page,
    detail: { ...detail, failures: share(detail.failures), rows: share(detail.rows) }
  };
  return blocks(firstFew(inventory.groups, detail.rows, (one) => group(shared, one)));
}
function failedCommands({ record, detail }) {
  const shown = firstFew(
    failedCommandsOf(record),
    detail.failures,
    ({ label, command, ending, output, log }) => section(
      `Last output of ${text(label)}`,
      joined([code(clip(command, detail.width)), ending, log && `the whole log is ${code(log)}`]),
      fence(lastLines(output, detail))
    )
  );
  return blocks(shown);
}
function flakyTests(page) {
  const flaky = page.record.test_results.filter((test) => test.flaky);
  return section(
    `${counted(flaky.length, "flaky test")}: failed, then passed`,
    boundedList(page, flaky, (test) => flakyTest(page, test))
  );
}
function warnings(page) {
  const found = page.inventory.warnings;
  const lines = firstFew(found, page.detail.rows, (finding) => diagnosticLine(page, finding));
  return folded(`${counted(found.length, "warning")} from linters and compilers`, bullets(lines));
}

// src/render/summary/overview.ts
var OPEN_FILES = 7;
function tiers({ record, detail }) {
  const rows = tierRowsOf(record).map(({ tier, status, result, tools, time }) => [
    isRed(status) ? `**${tier}**` : tier,
    statusCell(status),
    text(clip(result, detail.width)),
    text(clip(tools, detail.width)),
    time
  ]);
  return table(["Tier", "Status", "Result", "Tools", "Time:"], rows);
}
function files(page) {
  const { reports } = page.record;
  const unreadFirst = reports.toSorted((a, b) => Number(a.error === null) - Number(b.error === null));
  const rows = unreadFirst.map(({ file, format, error }) => [
    code(file),
    error === null ? text(format ?? "") : `${STATUS_ICONS.failed} ${prose(clip(error, page.detail.width))}`
  ]);
  const list = boundedTable(page, ["File", "Read as"], rows);
  return reports.length > OPEN_FILES ? folded(counted(reports.length, "file"), list) : list;
}
function legs(page) {
  const rows = (page.record.matrix?.include ?? []).map((leg) => [
    code(leg.leg),
    text(leg.name),
    code(leg.directory)
  ]);
  return boundedTable(page, ["Leg", "Name", "Directory"], rows);
}
function overview(page) {
  const { run, execution_summary: counts } = page.record;
  if (run.mode === "plan") return legs(page);
  if (run.mode !== "report") return tiers(page);
  return blocks(counts.total_tests !== null && `**Tests:** ${countsText(counts)}`, files(page));
}
function mergedFiles(page) {
  const { run, reports } = page.record;
  const rows = reports.map(({ file, error }) => [code(file), error === null ? "read" : prose(error)]);
  return run.mode === "merge" ? folded("Merged records", boundedTable(page, ["File", "Outcome"], rows)) : "";
}

// src/render/summary/projects.ts
var WORST_FIRST = ["failed", "blocked", "partial", "passed", "not-selected"];
function gridCell(steps) {
  const status = WORST_FIRST.find((candidate) => steps.some((step) => step.status === candidate));
  if (!status) return "";
  const counts = sumCounts(steps.map((step) => step.counts));
  const figure = counts && (isRed(status) ? ifAny(counts.failed + counts.errors, "failed") : ifAny(counts.passed, "passed"));
  return `${STATUS_ICONS[status]} ${figure || STATUS_WORDS[status]}`;
}
function projectGrid(page) {
  const { steps, verdict: verdict2 } = page.record;
  const hasRed = (some) => Number(some.some((step) => isRed(step.status)));
  const rows = groupBy(steps, (step) => `${step.project}
${step.leg}`).sort((a, b) => hasRed(b) - hasRed(a));
  if (rows.length < 2) return "";
  const tiers2 = TIERS.filter((tier) => steps.some((step) => step.tier === tier));
  const cells = rows.map((own) => {
    const [{ project, leg }] = own;
    const name = joined([code(projectName(project)), leg !== project && leg && text(leg)]);
    return [name, ...tiers2.map((tier) => gridCell(own.filter((step) => step.tier === tier)))];
  });
  const grid = boundedTable(page, ["Project", ...tiers2], cells);
  const label = counted(rows.length, steps.some((step) => step.leg) ? "leg" : "project");
  return verdict2 === "red" ? section(label, grid) : folded(label, grid);
}
function suites(page) {
  const { record, detail } = page;
  const own = record.steps.flatMap((step) => step.lifecycle ? { step, ...step.lifecycle } : []);
  const phase = (outcome) => {
    const words = outcome.replace("-", " ");
    return ["failed", "missing", "unfinished"].includes(outcome) ? `**${words}**` : words;
  };
  const rows = own.map(({ step, run_id: id, setup, test, evidence: evidence2, teardown }) => [
    `${STATUS_ICONS[step.status]} ${text(stepLabel(step))}`,
    ...[setup, test, evidence2, teardown].map(phase),
    code(id)
  ]);
  const left = own.flatMap(
    ({ step, kept_folder: folder }) => folder === null ? [] : `${text(stepLabel(step))} keeps its folder for the clean-up: ${code(folder)}`
  );
  const evidence = own.flatMap((suite) => suite.evidence_files);
  const body = blocks(
    boundedTable(page, ["Suite", "Set-up", "Test", "Evidence", "Teardown", "Run id"], rows),
    bullets(firstFew(left, detail.rows, String)),
    folded(counted(evidence.length, "evidence file"), bullets(firstFew(evidence, detail.rows, code)))
  );
  const isOpen = own.some(({ step }) => step.status !== "passed");
  return (isOpen ? section : folded)("Set-up, evidence and teardown", body);
}

// src/render/summary/verdict.ts
var NAME_WIDTH = 120;
var PLACES_A_REASON = 2;
function title({ record, inventory }) {
  return `## ${STATUS_ICONS[record.verdict === "green" ? "passed" : "failed"]} ${headlineOf(record, inventory)}`;
}
function reasonLine(page, reason) {
  const causes = page.inventory.groups.flatMap(({ step, causes: causes2 }) => step && reason.startsWith(`${step.id}: `) ? causes2 : []).filter(([{ finding }]) => finding.file !== null);
  const places = distinct(causes.slice(0, PLACES_A_REASON).map(([{ finding }]) => placeLink(page, finding)));
  const more = causes.length > PLACES_A_REASON ? " and more below" : "";
  return joined(
    [prose(clip(reason, page.detail.width)), places.length > 0 && `See ${places.join(", ")}${more}`],
    " "
  );
}
function verdict(page) {
  const { reasons, remedy } = explanationOf(page.record);
  return blocks(
    title(page),
    boundedList(page, reasons, (reason) => reasonLine(page, reason)),
    remedy !== null && `**What to do:** ${prose(clip(remedy, page.detail.width))}`
  );
}
function byline({ record }) {
  const changedLines = record.coverage?.changed_lines;
  const name = text(clip(record.run.name, NAME_WIDTH));
  return blocks(
    changedLines && `**Coverage of this change:** ${changedLinesText(changedLines)}`,
    record.comparison && `**Against the baseline:** ${comparisonText(record.comparison)}`,
    `<sub>Tiergate / ${name} \xB7 ${durationText(record.execution_summary.duration_ms)}</sub>`
  );
}

// src/render/report.ts
var SECTIONS = [
  verdict,
  ({ detail }) => cutNotice(detail.cut),
  overview,
  byline,
  failures,
  failedCommands,
  guard,
  flakyTests,
  projectGrid,
  suites,
  (page) => page.record.run.mode === "audit" ? auditSections(page) : blocks(coverage(page), mutation(page)),
  (page) => section("Residual risks", sentenceList(page, page.record.risks)),
  (page) => section("Notes", sentenceList(page, page.record.notes)),
  warnings,
  changedTests,
  mergedFiles,
  appendix
];
function cutNotice(cut) {
  if (cut === null) return "";
  return `> Cut to fit the size limit: ${cut}. The whole is \`test-report.md\`, in the folder that the \`output-directory\` output names.`;
}
function renderReport(record, { maxBytes = Infinity } = {}) {
  const inventory = inventoryOf(record);
  for (const detail of DETAILS) {
    const markdown = `${blocks(SECTIONS.map((render) => render({ record, inventory, detail })))}
`;
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return clipBytes(`${blocks(title({ record, inventory }), cutNotice("all but the verdict"))}
`, maxBytes);
}

export {
  failuresText,
  inventoryOf,
  STATUS_WORDS,
  joined,
  countsText,
  placeText,
  figureText,
  coverageText,
  changedLinesText,
  mutationText,
  comparisonText,
  bar,
  annotationsOf,
  headlineOf,
  explanationOf,
  cleanDimensions,
  bucketWork,
  whyUnmeasured,
  glanceOf,
  findingText,
  failedCommandsOf,
  tierRowsOf,
  renderReport
};
