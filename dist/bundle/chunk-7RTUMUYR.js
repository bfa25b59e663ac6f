import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  STATUS_WORDS,
  bar,
  bucketWork,
  changedLinesText,
  cleanDimensions,
  comparisonText,
  countsText,
  coverageText,
  explanationOf,
  failedCommandsOf,
  failuresText,
  figureText,
  findingText,
  glanceOf,
  headlineOf,
  inventoryOf,
  joined,
  mutationText,
  placeText,
  tierRowsOf,
  whyUnmeasured
} from "./chunk-BBEBDVEA.js";
import {
  painter
} from "./chunk-OFDJI62T.js";
import {
  clip,
  firstFew,
  lastLines,
  oneLine
} from "./chunk-KZDQGFJB.js";
import {
  counted,
  durationText,
  firstLine,
  plainText
} from "./chunk-MSPLEYIW.js";

// src/render/terminal/layout.ts
function line(text, width = 300) {
  return clip(oneLine(text), width);
}
function indented(text) {
  return text.replace(/^(?=.)/gm, "  ");
}
function paragraph(title, entries) {
  return entries.length > 0 ? `${title}
${indented(entries.join("\n"))}` : "";
}
function columns(rows) {
  const widthOf = (cell = "") => plainText(cell).length;
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const padded = (cell, column) => widths[column] ? cell + " ".repeat(widths[column] - widthOf(cell) + 2) : "";
  return rows.map((row) => row.map(padded).join("").trimEnd());
}

// src/render/audit-terminal.ts
var SHOWN = 20;
function auditParagraphs(paint, record, audit) {
  const { coverage, mutation } = record;
  const titled = (title, entries) => paragraph(paint("bold", title), entries.length > 0 ? entries : ["None."]);
  const findings2 = firstFew(audit.findings, SHOWN, ({ severity, file, line: number, title, evidence }) => {
    const place = paint("cyan", line(file ? `${file}:${number}` : "suite"));
    return `${severity.padEnd("Medium".length)}  ${place}  ${line(`${title}. ${evidence}`)}`;
  });
  const buckets = firstFew(
    audit.buckets,
    SHOWN,
    (bucket) => `${paint("cyan", line(bucket.file ?? "suite"))}  ${bucketWork(bucket)}`
  );
  return [
    titled("Coverage", [coverage ? coverageText(coverage) : whyUnmeasured(record, "coverage")]),
    titled("Mutation", [mutation ? mutationText(mutation) : whyUnmeasured(record, "mutation")]),
    titled("Findings by severity", findings2),
    titled("Clean dimensions", cleanDimensions(audit)),
    titled("Recommended buckets", buckets)
  ];
}

// src/render/terminal/failures.ts
var SHOWN2 = { groups: 10, tests: 10, diagnostics: 20, members: 3, commands: 5 };
var MESSAGE = { lines: 4, width: 200 };
var OUTPUT = { lines: 15, width: 200 };
function nameAndPlace(paint, { finding, test }) {
  const name = paint("bold", line(test?.test_name ?? finding.title));
  return joined(
    [name, paint("cyan", line(placeText(finding))), test?.baseline && `(${test.baseline.replace("-", " ")})`],
    "  "
  );
}
function testFailure(paint, cause) {
  const [first] = cause;
  const { test } = first;
  const { message, values } = glanceOf(first, MESSAGE);
  const body = [
    message,
    ...values.map((value) => paint(value.startsWith("+") ? "green" : "red", value)),
    ...cause.length > 1 ? firstFew(cause, SHOWN2.members, (one) => nameAndPlace(paint, one)) : [],
    test?.reproduce && paint("dim", `$ ${line(test.reproduce, Infinity)}`)
  ];
  const title = cause.length > 1 ? paint("bold", `${counted(cause.length, "test")} with the same error`) : nameAndPlace(paint, first);
  return joined([`${paint("red", "\u2717")} ${title}`, indented(joined(body, "\n"))], "\n");
}
function diagnostic(paint, cause) {
  const [{ finding }] = cause;
  const others = cause.length > 1 && `(and ${counted(cause.length - 1, "more place")})`;
  const parts = [
    paint("cyan", line(placeText(finding))),
    line(firstLine(finding.message)),
    paint("dim", line(finding.rule ?? "")),
    others
  ];
  return joined(parts, "  ");
}
function group(paint, { kind, step, count, causes }) {
  const title = joined([
    failuresText(kind, count),
    kind === "test" && step?.tier,
    step?.project !== "." && step?.project
  ]);
  const entries = kind === "test" ? firstFew(causes, SHOWN2.tests, (cause) => testFailure(paint, cause)) : firstFew(causes, SHOWN2.diagnostics, (cause) => diagnostic(paint, cause));
  return paragraph(paint("bold", line(title)), entries);
}
function failureParagraphs(paint, record, inventory) {
  return [
    ...firstFew(inventory.groups, SHOWN2.groups, (one) => group(paint, one)),
    ...firstFew(
      failedCommandsOf(record),
      SHOWN2.commands,
      ({ label, command, ending, output }) => paragraph(paint("bold", `Last output of ${line(label)}`), [
        paint("dim", `$ ${line(command)}  (${ending})`),
        lastLines(output, OUTPUT)
      ])
    )
  ];
}

// src/render/terminal.ts
var SHOWN3 = 15;
var MARKS = {
  passed: ["green", "\u2713"],
  partial: ["yellow", "!"],
  failed: ["red", "\u2717"],
  blocked: ["red", "\u2717"],
  unavailable: ["dim", "-"],
  "not-selected": ["dim", "-"]
};
function sentences(list) {
  return firstFew(list, SHOWN3, (sentence) => `- ${line(sentence, 1e3)}`);
}
function overview(paint, record) {
  if (record.run.mode === "plan") {
    const legs = (record.matrix?.include ?? []).map(({ leg, name }) => [
      line(leg),
      name === leg ? "" : line(name)
    ]);
    return paragraph(paint("bold", "Legs"), columns(legs));
  }
  if (record.run.mode === "report") {
    const files = firstFew(
      record.reports,
      SHOWN3,
      ({ file, format, error }) => joined(
        [line(file), error === null ? paint("dim", format ?? "") : paint("red", "unreadable")],
        "  "
      )
    );
    const counts = record.execution_summary;
    return joined(
      [
        paragraph(paint("bold", "Files"), files),
        counts.total_tests !== null && `Tests: ${countsText(counts)}`
      ],
      "\n\n"
    );
  }
  const rows = tierRowsOf(record).map(({ tier, status, result, tools, time }) => {
    const [style, mark] = MARKS[status];
    const state = paint(style, STATUS_WORDS[status]);
    return [
      `${paint(style, mark)} ${tier}`,
      state,
      line(result),
      paint("dim", line(tools)),
      paint("dim", time)
    ];
  });
  return indented(columns(rows).join("\n"));
}
function findings(paint, record, kind) {
  const found = record.findings.filter(
    (finding) => finding.kind === kind && (kind === "guard" || finding.file)
  );
  return firstFew(
    found,
    SHOWN3,
    (finding) => joined([paint("cyan", line(placeText(finding))), line(findingText(finding))], "  ")
  );
}
function measures(paint, record) {
  const { coverage, mutation } = record;
  const titled = (title, entries) => paragraph(paint("bold", title), entries) || paint("bold", title);
  const bars = (coverage && coverage.projects.length > 1 ? coverage.projects : []).map((project) => [
    line(project.directory),
    bar(project.percent, 20),
    figureText(project)
  ]);
  const changed = coverage?.changed_lines && changedLinesText(coverage.changed_lines);
  return [
    coverage ? titled(joined([`Coverage: ${coverageText(coverage)}`, changed]), [
      ...columns(bars),
      ...findings(paint, record, "coverage")
    ]) : "",
    mutation ? titled(`Mutation ${mutationText(mutation)}`, findings(paint, record, "mutant")) : ""
  ];
}
function verdict(paint, record, inventory) {
  const { reasons, remedy } = explanationOf(record);
  const [style, mark] = MARKS[record.verdict === "green" ? "passed" : "failed"];
  const headline = paint("bold", paint(style, `${mark} ${headlineOf(record, inventory)}`));
  const time = paint("dim", `(${durationText(record.execution_summary.duration_ms)})`);
  const why = [...sentences(reasons), ...remedy === null ? [] : [`What to do: ${line(remedy, 1e3)}`]];
  return [`${headline} ${time}`, ...why.map(indented)].join("\n");
}
function renderTerminal(record, { colour }) {
  const paint = painter(colour);
  const inventory = inventoryOf(record);
  const flaky = record.test_results.filter((test) => test.flaky);
  const paragraphs = [
    ...failureParagraphs(paint, record, inventory),
    paragraph(paint("bold", "Changes to the gate and the tests"), findings(paint, record, "guard")),
    paragraph(
      paint("yellow", "Flaky: failed, then passed"),
      firstFew(flaky, SHOWN3, (test) => line(test.test_name))
    ),
    ...record.audit ? auditParagraphs(paint, record, record.audit) : measures(paint, record),
    record.comparison && `Against the baseline: ${comparisonText(record.comparison)}`,
    paragraph(paint("yellow", "Residual risks"), sentences(record.risks)),
    paragraph(paint("bold", "Notes"), sentences(record.notes)),
    overview(paint, record),
    verdict(paint, record, inventory)
  ];
  return `${joined(paragraphs, "\n\n")}
`;
}

export {
  renderTerminal
};
