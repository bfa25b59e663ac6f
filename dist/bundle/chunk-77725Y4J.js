import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  readTextChunks
} from "./chunk-RGBFYQ54.js";
import {
  countTest,
  isFailure,
  noTests,
  sumCounts
} from "./chunk-TLIWDB3F.js";
import {
  LIMITS,
  UnreadableReport,
  appended,
  capped,
  copied,
  sizeText
} from "./chunk-YJJXV74R.js";
import {
  counted,
  firstLine,
  plainText
} from "./chunk-MSPLEYIW.js";
import {
  messageOf
} from "./chunk-DYBNH22Y.js";

// src/pipeline/collector.ts
import { isAbsolute, relative, resolve, sep } from "node:path";

// src/measure/exclusions.ts
function withoutExclusions(observation, readSource) {
  const { exclusionMark, lines = [], branches } = observation;
  if (!exclusionMark) return observation;
  const source = readSource()?.split("\n") ?? [];
  const marks = source.flatMap((text, index) => exclusionMark.test(text) ? [index + 1] : []);
  const counts = (line) => marks.filter((mark) => mark < line).length % 2 === 0;
  return {
    ...observation,
    lines: new Map([...lines].filter(([line]) => counts(line))),
    branches: branches?.filter(({ line }) => counts(line))
  };
}

// src/measure/findings.ts
var TITLES = { type: "Type check", lint: "Lint", format: "Formatting" };
function diagnosticFinding(diagnostic, file, step) {
  const { level, category, rule, tool } = diagnostic;
  return {
    kind: "diagnostic",
    severity: severityOf(diagnostic),
    level,
    title: [tool ?? TITLES[category], rule].filter(Boolean).join(": "),
    message: withLostPlace(diagnostic.message, diagnostic, file),
    ...placeOf(diagnostic, file),
    step,
    category,
    ...rule && { rule }
  };
}
function mutantFinding(mutant, file, step) {
  if (mutant.status === "killed" || mutant.status === "timeout" || !mutant.file) return null;
  const survived = mutant.status === "survived";
  return {
    kind: "mutant",
    severity: survived ? "Medium" : "Low",
    level: survived ? "warning" : "notice",
    title: survived ? "A mutant survived" : "No test reaches a mutant",
    message: withLostPlace(mutant.description, mutant, file),
    ...placeOf(mutant, file),
    step,
    rule: mutant.status
  };
}
function severityOf({ level, category }) {
  if (level !== "error") return "Low";
  return category === "type" ? "High" : "Medium";
}
function placeOf({ line, endLine, column }, file) {
  if (file === null || !line || line < 0) return { file, line: null };
  return {
    file,
    line,
    ...endLine && endLine > line ? { end_line: endLine } : {},
    ...column ? { column } : {}
  };
}
function withLostPlace(message, hints, file) {
  if (file !== null || !hints.file) return message;
  return `${message} (${hints.file}${hints.line ? `:${hints.line}` : ""})`;
}

// src/parse/task-labels.ts
var PNPM_TASK = /^(\S+) ([\w:.-]+)\$ /;
var TURBO_TASK = /^([^\s:]+:\S+:) cache (?:hit|miss|bypass)/;
var LABEL = /^(?:\S+ [\w:.-]+:|[^\s:]+:\S+:)(?= |$)/;
var BRACKET_LABEL = /^\[(?!(?:warn|warning|error|info|survived|nocoverage|total)\])[\w:.-]+ *\](?= |$)/i;
function byTask(start2) {
  const unlabelled = start2(null);
  const tasks = /* @__PURE__ */ new Map();
  const open = (label, directory) => {
    if (!tasks.has(label)) tasks.set(label, start2(directory));
  };
  return {
    line(text) {
      const [, directory, script] = PNPM_TASK.exec(text) ?? [];
      if (directory) return open(`${directory} ${script}:`, directory);
      const announced = TURBO_TASK.exec(text)?.[1] ?? BRACKET_LABEL.exec(text)?.[0];
      if (announced) open(announced, null);
      const label = announced ?? LABEL.exec(text)?.[0] ?? "";
      const task = tasks.get(label);
      if (task) task.line(text.slice(label.length + 1));
      else unlabelled.line(text);
    },
    end: () => [unlabelled, ...tasks.values()].forEach((handler) => handler.end())
  };
}

// src/parse/coverage/console/count-table.ts
var LAYOUTS = [
  // coverage.py. Its percentage is rounded, and takes in branches if they are measured.
  {
    heading: /^Name +Stmts +Miss /,
    row: /^(?<name>\S(?:.*?\S)??) +(?<total>\d+) +(?<missed>\d+) +(?:\d+ +)*[\d.]+%/
  },
  // gcovr.
  { heading: /^File +Lines +Exec +Cover/, row: /^(?<name>\S+) +(?<total>\d+) +(?<covered>\d+) +[\d.]+%/ },
  // llvm-cov: regions and functions come first.
  {
    heading: /^Filename +Regions .* Lines +Missed Lines/,
    row: /^(?<name>\S+)(?: +\d+ +\d+ +\S+){2,3}? +(?<total>\d+) +(?<missed>\d+) +\S+(?: +\d+ +\d+ +\S+)?\s*$/
  }
];
function countTable(found, emit) {
  let layout;
  const files = /* @__PURE__ */ new Map();
  function finish(whole) {
    layout = void 0;
    if (whole.total === 0) return;
    found({ metric: "lines", ...whole, percent: whole.covered * 100 / whole.total });
    if ([...files.values()].reduce((sum, { total }) => sum + total, 0) !== whole.total) return;
    for (const [file, counts] of files) emit({ kind: "file-coverage", format: "console", file, counts });
  }
  return (line) => {
    const opened = LAYOUTS.find(({ heading }) => heading.test(line));
    if (opened) files.clear();
    layout = opened ?? layout;
    const { name, total, missed, covered } = layout?.row.exec(line)?.groups ?? {};
    if (!name) return;
    const counts = {
      total: Number(total),
      covered: covered ? Number(covered) : Number(total) - Number(missed)
    };
    if (name === "TOTAL") finish(counts);
    else files.set(name, counts);
  };
}

// src/parse/coverage/console/percent-table.ts
var LINES_HEADING = /^(% lines|line %|line)$/i;
var TOTAL_ROW = /^(all files|total)$/i;
function percentTable(found) {
  let table = null;
  function end() {
    if (table && table.files > 0 && table.percent >= 0) found({ metric: "lines", percent: table.percent });
    table = null;
  }
  return {
    line(text) {
      if (!text.includes("|")) return /[-+]{3}/.test(text) ? void 0 : end();
      const cells = text.replace(/^[#ℹ]?\s*\|?/, "").split("|").map((cell) => cell.trim());
      const column = cells.findIndex((cell) => LINES_HEADING.test(cell));
      if (column > 0) {
        end();
        table = { column, percent: NaN, files: 0 };
      } else if (table) {
        const percent = parseFloat(cells[table.column] ?? "");
        if (TOTAL_ROW.test(cells[0] ?? "")) table.percent = percent;
        else if (percent >= 0) table.files += 1;
      }
    },
    end
  };
}

// src/parse/coverage/console/printed-lines.ts
var PERCENT = String.raw`(?<percent>\d+(?:\.\d+)?) ?%`;
var COUNTS = String.raw`(?<covered>\d+) ?(?:/|of|out of) ?(?<total>\d+)`;
var TOTALS = [
  // Istanbul's text-summary, PHPUnit, lcov, gcovr and SimpleCov.
  { source: String.raw`^\s*(?:[Ll]ines[ .]*|Line [Cc]overage): +${PERCENT} +\( *${COUNTS}` },
  // Other versions of SimpleCov.
  { source: String.raw`(?:^Line coverage:|\.) ${COUNTS} (?:LOC )?\(${PERCENT}\)(?: covered|$)` },
  // Tarpaulin.
  { source: String.raw`^${PERCENT} coverage, ${COUNTS} lines covered` },
  // Mix, ExCoveralls, Pest and Kover.
  { source: String.raw`^[\s|]*${PERCENT} \| Total\b` },
  { source: String.raw`^(?:\[TOTAL\]|\s+Total:|application line coverage:) +${PERCENT}\s*$` },
  // `go tool cover -func`, and `go test -cover`.
  { source: String.raw`^total:\s+\(statements\)\s+${PERCENT}`, metric: "statements" },
  { source: String.raw`(?:^|\t)coverage: ${PERCENT} of statements`, metric: "statements", ofPart: true }
];
var PATTERNS = TOTALS.map(({ source, ...facts }) => ({ pattern: new RegExp(source), ...facts }));
function totalIn(line) {
  if (!line.includes("%")) return null;
  for (const { pattern, metric = "lines", ofPart } of PATTERNS) {
    const { percent, covered, total } = pattern.exec(line)?.groups ?? {};
    if (!percent) continue;
    const counts = total ? { covered: Number(covered), total: Number(total) } : {};
    return { metric, percent: Number(percent), ofPart, ...counts };
  }
  return null;
}

// src/parse/coverage/console/reader.ts
function coverageReader(emit) {
  return byTask(() => {
    const totals = [];
    const found = (total) => void totals.push(total);
    const percentages = percentTable(found);
    const counts = countTable(found, emit);
    return {
      line(text) {
        percentages.line(text);
        counts(text);
        const total = totalIn(text);
        if (total) found(total);
      },
      end() {
        percentages.end();
        for (const { metric, percent, covered, total } of mostExact(totals)) {
          emit({ kind: "coverage-total", metric, percent, covered, total });
        }
      }
    };
  });
}
function mostExact(totals) {
  const counted2 = totals.filter(({ total }) => total !== void 0);
  const isRepeat = ({ percent }) => counted2.some((other) => Math.abs(other.percent - percent) < 0.1);
  const distinct = [...counted2, ...totals.filter((total) => !isRepeat(total))];
  const wholes = distinct.filter(({ ofPart }) => !ofPart);
  return wholes.length > 0 ? wholes : distinct;
}

// src/parse/loose-json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function objectOf(value) {
  return isObject(value) ? value : {};
}
function listOf(value) {
  return Array.isArray(value) ? value : [];
}
function objectsOf(value) {
  return listOf(value).filter(isObject);
}
function textOf(value) {
  return typeof value === "string" ? value : void 0;
}
function numberOf(value) {
  return typeof value === "number" ? value : void 0;
}
function at(value, ...path) {
  return path.reduce((inner, key) => objectOf(inner)[key], value);
}

// src/parse/coverage/file-builder.ts
var FileBuilder = class {
  constructor(format, file) {
    this.format = format;
    this.file = file;
  }
  format;
  file;
  lines = /* @__PURE__ */ new Map();
  functions = [];
  branches = [];
  line(line, ran) {
    if (isLine(line) && !this.lines.get(line)) this.lines.set(line, ran);
  }
  function(point) {
    if (isLine(point.line)) this.functions.push(point);
  }
  branch(point) {
    if (isLine(point.line)) this.branches.push(point);
  }
  /** For a report that says how many of a line's branches ran, and not which. */
  branchCounts(line, ran, missed) {
    for (let index = 0; index < Math.min(ran + missed, MAX_BRANCHES_ON_A_LINE); index++) {
      this.branch({ line, name: String(index), ran: index < ran });
    }
  }
  build() {
    const { format, file, lines, functions, branches } = this;
    return { kind: "file-coverage", format, file, lines, functions, branches };
  }
};
var MAX_BRANCHES_ON_A_LINE = 1e3;
function isLine(line) {
  return Number.isInteger(line) && line > 0;
}

// src/parse/coverage/coverage-py.ts
var coveragePy = {
  id: "coverage-py",
  kind: "coverage",
  recognises: (document) => isObject(at(document, "files")) && at(document, "totals", "num_statements") !== void 0,
  read(document, emit) {
    for (const [path, data] of Object.entries(objectOf(at(document, "files"))))
      emit(readFile(path, objectOf(data)));
  }
};
function readFile(path, data) {
  const file = new FileBuilder("coverage-py", path);
  const excluded = new Set(numbersIn(data.excluded_lines));
  for (const line of numbersIn(data.executed_lines)) if (!excluded.has(line)) file.line(line, true);
  for (const line of numbersIn(data.missing_lines)) file.line(line, false);
  for (const [key, ran] of [["executed_branches", true], ["missing_branches", false]]) {
    for (const [line = 0, target] of listOf(data[key]).map(numbersIn))
      file.branch({ line, name: `${target}`, ran });
  }
  for (const [name, region] of Object.entries(objectOf(data.functions))) {
    const [firstMissed] = numbersIn(at(region, "missing_lines"));
    const [firstRun] = numbersIn(at(region, "executed_lines"));
    const firstOfBody = Math.min(firstMissed ?? Infinity, firstRun ?? Infinity);
    if (name === "" || firstOfBody === Infinity) continue;
    file.function({
      name,
      line: numberOf(at(region, "start_line")) ?? firstOfBody,
      ran: firstRun !== void 0
    });
  }
  const built = file.build();
  const covered = numberOf(at(data.summary, "covered_lines"));
  const total = numberOf(at(data.summary, "num_statements"));
  if (covered === void 0 || total === void 0 || built.lines?.size === total) return built;
  return { ...built, lines: void 0, counts: { covered, total } };
}
function numbersIn(value) {
  return listOf(value).map(Number);
}

// src/parse/coverage/clover.ts
function readClover(emit) {
  let file = null;
  let counts = { covered: 0, total: 0 };
  let inTestCode = false;
  return {
    open(name, attributes) {
      if (name === "testproject") inTestCode = true;
      else if (name === "file" && !inTestCode) {
        file = new FileBuilder("clover", attributes.path ?? attributes.name ?? "");
        counts = { covered: 0, total: 0 };
      } else if (name === "metrics") {
        const total = Number(attributes.statements);
        if (total >= counts.total) counts = { covered: Number(attributes.coveredstatements) || 0, total };
      } else if (name === "line" && file) readLine(file, attributes);
    },
    close(name) {
      if (name === "testproject") inTestCode = false;
      if (name !== "file" || !file) return;
      emit({ ...file.build(), counts });
      file = null;
    }
  };
}
function readLine(file, attributes) {
  const { num, type, count, name, signature } = attributes;
  const line = Number(num);
  const ran = Number(count) > 0;
  if (type === "method") file.function({ line, ran, name: name ?? signature ?? "" });
  else if (count !== void 0) file.line(line, ran);
  else {
    file.branch({ line, name: "true", ran: Number(attributes.truecount) > 0 });
    file.branch({ line, name: "false", ran: Number(attributes.falsecount) > 0 });
  }
}

// src/parse/coverage/cobertura.ts
function readCobertura(emit) {
  const sources = [];
  let file = null;
  let method = null;
  function readLine2({ number, hits, "condition-coverage": conditions = "" }) {
    const line = Number(number);
    const ran = Number(hits) > 0;
    if (method) {
      method = { name: method.name, line: Math.min(method.line, line), ran: method.ran || ran };
      return;
    }
    file?.line(line, ran);
    const [, taken, all] = /\((\d+)\/(\d+)\)/.exec(conditions) ?? [];
    if (all) file?.branchCounts(line, Number(taken), Number(all) - Number(taken));
  }
  return {
    open(name, attributes) {
      if (name === "line") readLine2(attributes);
      else if (name === "method") method = { name: attributes.name ?? "", line: Infinity, ran: false };
      else if (name === "class")
        file = new FileBuilder("cobertura", attributes.filename ?? attributes.name ?? "");
    },
    close(name, text) {
      if (name === "source" && text.trim()) sources.push(text.trim());
      else if (name === "method" && method) {
        file?.function(method);
        method = null;
      } else if (name === "class" && file) {
        emit({ ...file.build(), sources });
        file = null;
      }
    }
  };
}

// src/parse/coverage/coverage-xml.ts
var clover = {
  id: "clover",
  kind: "coverage",
  recognises: (root, attributes) => root === "coverage" && !("line-rate" in attributes) && ("generated" in attributes || "clover" in attributes),
  start: readClover
};
var cobertura = {
  id: "cobertura",
  kind: "coverage",
  recognises: (root, attributes) => root === "coverage" && !clover.recognises(root, attributes),
  start: readCobertura
};

// src/parse/coverage/go-profile.ts
var MODE = /^mode: (set|count|atomic)$/;
var BLOCK = /^(.+):(\d+\.\d+,\d+\.\d+) (\d+) (\d+)$/;
var goProfile = {
  id: "go-cover",
  kind: "coverage",
  recognises: (head) => MODE.test(head.find((line) => line.trim() !== "")?.trim() ?? ""),
  start(emit) {
    const files = /* @__PURE__ */ new Map();
    return {
      line(text) {
        const line = text.trim();
        if (line === "" || MODE.test(line)) return;
        const [, file, span, statements, count] = BLOCK.exec(line) ?? [];
        if (!file || !span) throw new UnreadableReport("is a Go coverage profile with a cut or damaged line");
        const blocks = files.get(file) ?? /* @__PURE__ */ new Map();
        const covered = Number(count) > 0 || blocks.get(span)?.covered === true;
        files.set(file, blocks.set(span, { span, statements: Number(statements), covered }));
      },
      end() {
        for (const [file, blocks] of files) {
          emit({ kind: "file-coverage", format: "go-cover", file, blocks: [...blocks.values()] });
        }
      }
    };
  }
};

// src/parse/coverage/istanbul.ts
var istanbul = {
  id: "istanbul",
  kind: "coverage",
  recognises: (document) => isObject(dataOf(Object.values(objectOf(document))[0]).statementMap),
  read(document, emit) {
    for (const [path, entry] of Object.entries(objectOf(document))) emit(readFile2(path, dataOf(entry)));
  }
};
var istanbulSummary = {
  id: "istanbul-summary",
  kind: "coverage",
  recognises: (document) => lineCounts(at(document, "total")) !== null,
  read(document, emit) {
    for (const [file, summary] of Object.entries(objectOf(document))) {
      const counts = lineCounts(summary);
      if (!counts?.total) continue;
      if (file !== "total") emit({ kind: "file-coverage", format: "istanbul-summary", file, counts });
      else
        emit({
          kind: "coverage-total",
          metric: "lines",
          ...counts,
          percent: counts.covered * 100 / counts.total
        });
    }
  }
};
function dataOf(entry) {
  return objectOf(at(entry, "data") ?? entry);
}
function readFile2(path, data) {
  const file = new FileBuilder("istanbul", textOf(data.path) ?? path);
  for (const [id, range] of Object.entries(objectOf(data.statementMap))) {
    file.line(startLine(range), Number(at(data.s, id)) > 0);
  }
  for (const [id, entry] of Object.entries(objectOf(data.fnMap))) {
    const line = startLine(at(entry, "decl") ?? at(entry, "loc"));
    file.function({ line, name: textOf(at(entry, "name")) ?? id, ran: Number(at(data.f, id)) > 0 });
  }
  for (const [id, entry] of Object.entries(objectOf(data.branchMap))) {
    const line = startLine(at(entry, "loc")) || Number(at(entry, "line"));
    listOf(at(data.b, id)).forEach(
      (count, way) => file.branch({ line, name: `${id},${way}`, ran: Number(count) > 0 })
    );
  }
  return file.build();
}
function startLine(range) {
  return Number(at(range, "start", "line"));
}
function lineCounts(summary) {
  const covered = numberOf(at(summary, "lines", "covered"));
  const total = numberOf(at(summary, "lines", "total"));
  return covered === void 0 || total === void 0 ? null : { covered, total };
}

// src/parse/coverage/jacoco.ts
var jacoco = {
  id: "jacoco",
  kind: "coverage",
  recognises: (root, attributes) => root === "report" && "name" in attributes,
  start: (emit) => new JacocoHandler(emit)
};
var JacocoHandler = class {
  constructor(emit) {
    this.emit = emit;
  }
  emit;
  parents = [];
  /** A package lists its classes, with their methods, before the source files that hold their lines. */
  files = /* @__PURE__ */ new Map();
  packagePath = "";
  file = null;
  method = { name: "", line: 0 };
  open(name, attributes) {
    if (name === "package") this.packagePath = attributes.name ?? "";
    else if (name === "class") this.enterFile(attributes.sourcefilename);
    else if (name === "sourcefile") this.enterFile(attributes.name);
    else if (name === "method") this.method = { name: attributes.name ?? "", line: Number(attributes.line) };
    else if (name === "line") this.readLine(attributes);
    else if (name === "counter") this.readCounter(attributes);
    this.parents.push(name);
  }
  close(name) {
    this.parents.pop();
    if (name !== "package") return;
    for (const file of this.files.values()) this.emit(file.build());
    this.files.clear();
  }
  enterFile(name) {
    this.file = null;
    if (!name) return;
    const path = [this.packagePath, name.split("/").at(-1)].filter(Boolean).join("/");
    this.file = this.files.get(name) ?? new FileBuilder("jacoco", path);
    this.files.set(name, this.file);
  }
  readLine({ nr, mi, ci, mb, cb }) {
    if (Number(ci) > 0 || Number(mi) > 0) this.file?.line(Number(nr), Number(ci) > 0);
    this.file?.branchCounts(Number(nr), Number(cb), Number(mb));
  }
  readCounter(attributes) {
    const parent = this.parents.at(-1);
    const covered = Number(attributes.covered);
    const total = covered + Number(attributes.missed);
    if (parent === "method" && attributes.type === "METHOD")
      this.file?.function({ ...this.method, ran: covered > 0 });
    else if (parent === "report" && attributes.type === "LINE" && total > 0) {
      this.emit({
        kind: "coverage-total",
        metric: "lines",
        covered,
        total,
        percent: covered * 100 / total
      });
    }
  }
};

// src/parse/coverage/lcov.ts
var lcov = {
  id: "lcov",
  kind: "coverage",
  recognises: (head) => /^(TN|SF):/.test(head.map((line) => line.trim()).find(isRecord) ?? ""),
  start(emit) {
    let section = null;
    const finish = () => {
      if (section) emit(section.build());
      section = null;
    };
    return {
      line(text) {
        const line = text.trim();
        if (line === "end_of_record") finish();
        else if (line.startsWith("SF:")) {
          finish();
          section = new Section(line.slice("SF:".length).trim());
        } else section?.read(line);
      },
      end() {
        if (section) throw new UnreadableReport("is cut short: its last file has no end_of_record");
      }
    };
  }
};
function isRecord(line) {
  return line !== "" && !line.startsWith("#");
}
var Section = class {
  file;
  /** By name, or since lcov 2.2 by index. */
  functions = /* @__PURE__ */ new Map();
  called = /* @__PURE__ */ new Set();
  counts = { covered: 0, total: 0 };
  constructor(path) {
    this.file = new FileBuilder("lcov", path);
  }
  read(record) {
    const colon = record.indexOf(":");
    const [first = "", ...rest] = record.slice(colon + 1).split(",");
    switch (record.slice(0, colon)) {
      case "DA":
        return this.file.line(Number(first), Number(rest[0]) > 0);
      case "BRDA":
        return this.file.branch({
          line: Number(first),
          name: rest.slice(0, -1).join(),
          ran: Number(rest.at(-1)) > 0
        });
      case "FN":
        return this.declare(rest.join().replace(/^\d+,/, ""), Number(first));
      case "FNL":
        return this.declare(first, Number(rest[0]));
      case "FNDA":
        return this.call(rest.join(), Number(first));
      case "FNA":
        this.rename(first, rest.slice(1).join());
        return this.call(first, Number(rest[0]));
      case "LF":
        this.counts.total = Number(first) || 0;
        break;
      case "LH":
        this.counts.covered = Number(first) || 0;
    }
  }
  build() {
    for (const [key, place] of this.functions) this.file.function({ ...place, ran: this.called.has(key) });
    return { ...this.file.build(), counts: this.counts };
  }
  declare(key, line) {
    this.functions.set(key, { name: key, line });
  }
  rename(key, name) {
    const declared = this.functions.get(key);
    if (declared) declared.name = name;
  }
  call(key, times) {
    if (times > 0) this.called.add(key);
  }
};

// src/parse/coverage/simplecov.ts
var NOCOV = /^\s*#\s*:nocov:/;
var simplecovResultSet = {
  id: "simplecov",
  kind: "coverage",
  recognises: (document) => holdsFiles(at(Object.values(objectOf(document))[0], "coverage")),
  read(document, emit) {
    for (const command of Object.values(objectOf(document))) {
      for (const file of readFiles("simplecov", at(command, "coverage")))
        emit({ ...file, exclusionMark: NOCOV });
    }
  }
};
var simplecovJson = {
  id: "simplecov-json",
  kind: "coverage",
  recognises: (document) => holdsFiles(at(document, "coverage")),
  read: (document, emit) => readFiles("simplecov-json", at(document, "coverage")).forEach((file) => emit(file))
};
function linesOf(entry) {
  const lines = at(entry, "lines") ?? entry;
  return Array.isArray(lines) ? lines : null;
}
function holdsFiles(coverage) {
  return linesOf(Object.values(objectOf(coverage))[0]) !== null;
}
function readFiles(format, coverage) {
  return Object.entries(objectOf(coverage)).map(([path, entry]) => {
    const file = new FileBuilder(format, path);
    linesOf(entry)?.forEach((hits, index) => {
      if (typeof hits === "number") file.line(index + 1, hits > 0);
    });
    readBranches(file, at(entry, "branches"));
    return file.build();
  });
}
function readBranches(file, branches) {
  for (const { type, start_line: line, coverage: hits } of objectsOf(branches)) {
    if (typeof hits === "number")
      file.branch({ line: Number(line), name: textOf(type) ?? "", ran: hits > 0 });
  }
  for (const ways of Object.values(objectOf(branches))) {
    for (const [name, hits] of Object.entries(objectOf(ways))) {
      file.branch({ line: Number(name.split(",")[2]), name, ran: Number(hits) > 0 });
    }
  }
}

// src/parse/coverage/index.ts
var formats = {
  xml: [clover, cobertura, jacoco],
  json: [istanbul, istanbulSummary, coveragePy, simplecovResultSet, simplecovJson],
  lines: [lcov, goProfile]
};
var consoleReaders = [{ tools: [], start: coverageReader }];

// src/parse/json.ts
var JSON_OPENING = /^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function documentEnd(text) {
  let depth = 0;
  let quoted = false;
  for (let at2 = 0; at2 < text.length; at2++) {
    const character = text[at2];
    if (character === '"') quoted = !quoted;
    else if (quoted) at2 += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at2 + 1;
  }
  throw new UnreadableReport("is cut short: its JSON is never closed");
}
function* documentsAmidOutput(text) {
  let rest = text;
  for (let start2 = rest.search(JSON_OPENING); start2 >= 0; start2 = rest.search(JSON_OPENING)) {
    rest = rest.slice(start2);
    const end = documentEnd(rest);
    const document = parseJson(rest.slice(0, end));
    if (document === void 0)
      throw new UnreadableReport(
        "is not valid JSON: look for a stray comma, a NaN or other output within it"
      );
    yield document;
    rest = rest.slice(end);
  }
}
function gatherJson(read) {
  let text = "";
  return {
    write(piece) {
      text += piece;
      if (text.length > LIMITS.piece) {
        throw new UnreadableReport(`is larger than ${sizeText(LIMITS.piece)}, the limit for a JSON report`);
      }
    },
    end() {
      const whole = parseJson(text);
      const documents = whole === void 0 ? documentsAmidOutput(text) : [whole];
      text = "";
      for (const document of documents) read(document);
    }
  };
}

// src/parse/lines.ts
function splitLines(handler, maxLength = LIMITS.consoleLine) {
  let partial = "";
  let afterCarriageReturn = false;
  function extend(piece) {
    if (partial.length < maxLength) partial += piece.slice(0, maxLength - partial.length);
  }
  function flush() {
    const line = plainText(partial);
    partial = "";
    handler.line(line);
  }
  return {
    write(text) {
      if (!text) return;
      const fresh = afterCarriageReturn && text.startsWith("\n") ? text.slice(1) : text;
      afterCarriageReturn = text.endsWith("\r");
      fresh.split(fresh.includes("\r") ? /\r\n?|\n/ : "\n").forEach((piece, index) => {
        if (index > 0) flush();
        extend(piece);
      });
    },
    end() {
      if (partial) flush();
      handler.end();
    }
  };
}

// src/parse/lint/levels.ts
function levelOf(word) {
  if (/^(warn|[⚠‼!])/i.test(word)) return "warning";
  return /^(info|note|notice|hint|style|[iℹ☞>]$)/i.test(word) ? "notice" : "error";
}

// src/parse/lint/checkstyle.ts
var checkstyle = {
  id: "checkstyle",
  kind: "lint",
  recognises: (root) => root === "checkstyle",
  start(emit) {
    let file;
    return {
      open(name, attributes) {
        if (name === "file") file = attributes.name;
        const {
          severity = "error",
          message = "The report gives no message.",
          source,
          line,
          column
        } = attributes;
        if (name !== "error" || severity === "ignore") return;
        emit({
          kind: "diagnostic",
          category: "lint",
          level: levelOf(severity),
          message,
          rule: source?.replace(/^(com\.puppycrawl\..*|eslint\.rules)\./, ""),
          file,
          line: Number(line) || void 0,
          column: Number(column) || void 0
        });
      },
      close(name, text) {
        if (name !== "exception") return;
        emit({ kind: "diagnostic", category: "lint", level: "error", message: text.trim(), file });
      }
    };
  }
};

// src/parse/lint/eslint-json.ts
var eslintJson = {
  id: "eslint-json",
  kind: "lint",
  recognises(document) {
    const [first] = filesOf(document);
    return typeof first?.filePath === "string" && Array.isArray(first.messages);
  },
  read(document, emit) {
    for (const { filePath, messages } of filesOf(document)) {
      for (const { severity, fatal, message, ruleId, line, endLine, column } of objectsOf(messages)) {
        emit({
          kind: "diagnostic",
          category: ruleId === "prettier/prettier" ? "format" : "lint",
          tool: "eslint",
          level: severity === 2 || fatal === true ? "error" : "warning",
          message: textOf(message) ?? "",
          rule: textOf(ruleId),
          file: textOf(filePath),
          line: numberOf(line),
          endLine: numberOf(endLine),
          column: numberOf(column)
        });
      }
    }
  }
};
function filesOf(document) {
  return objectsOf(at(document, "results") ?? document);
}

// src/parse/lint/sarif-place.ts
var ABSOLUTE = /^([a-z][\w+.-]*:|\/)/i;
function placeOf2(result, run) {
  const [location] = listOf(result.locations);
  const physical = objectOf(at(location, "physicalLocation") ?? at(location, "resultFile"));
  const artifact = objectOf(physical.artifactLocation ?? physical);
  const listed = at(listOf(run.artifacts)[numberOf(artifact.index) ?? -1], "location");
  const uri = withBases(
    artifact.uri === void 0 ? objectOf(listed) : artifact,
    objectOf(run.originalUriBaseIds)
  );
  const { startLine: startLine2, endLine, startColumn } = objectOf(physical.region);
  return {
    file: uri === "" ? void 0 : pathOf(uri),
    line: numberOf(startLine2),
    endLine: numberOf(endLine),
    column: numberOf(startColumn)
  };
}
function withBases(location, bases) {
  const uri = textOf(location.uri) ?? "";
  const baseId = textOf(location.uriBaseId);
  if (baseId === void 0 || ABSOLUTE.test(uri)) return uri;
  const { [baseId]: base, ...otherBases } = bases;
  return withBases(objectOf(base), otherBases).replace(/[^/]$/, "$&/") + uri;
}
function pathOf(uri) {
  const path = uri.replace(/^file:(\/\/(localhost)?)?/, "").replace(/^\/(?=[a-z](:|%3A))/i, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

// src/parse/lint/sarif.ts
var sarif = {
  id: "sarif",
  kind: "lint",
  recognises: (document) => Array.isArray(at(document, "runs")) && (/^[12]\.\d/.test(textOf(at(document, "version")) ?? "") || /sarif/i.test(textOf(at(document, "$schema")) ?? "")),
  read(document, emit) {
    const runs = objectsOf(at(document, "runs"));
    for (const run of runs) {
      for (const result of objectsOf(run.results)) if (isOpen(result)) emit(diagnosticOf(result, run));
    }
    runs.forEach(refuseBrokenRun);
  }
};
function isOpen(result) {
  const suppressed = objectsOf(result.suppressions).some(({ status = "accepted" }) => status === "accepted");
  return !suppressed && result.baselineState !== "absent" && result.kind !== "pass" && result.kind !== "notApplicable";
}
function diagnosticOf(result, run) {
  const rule = ruleOf(result, run);
  return {
    kind: "diagnostic",
    category: "lint",
    level: levelOf2(result, rule),
    message: messageOf2(result, rule, run),
    rule: textOf(result.ruleId ?? at(result.rule, "id") ?? rule.id),
    tool: textOf(at(run.tool, "driver", "name") ?? at(run.tool, "name")),
    ...placeOf2(result, run)
  };
}
function ruleOf(result, run) {
  const extension = numberOf(at(result.rule, "toolComponent", "index"));
  const component = extension === void 0 ? at(run.tool, "driver") : listOf(at(run.tool, "extensions"))[extension];
  const rules = objectsOf(at(component, "rules"));
  const id = result.ruleId ?? at(result.rule, "id");
  const index = numberOf(result.ruleIndex ?? at(result.rule, "index")) ?? -1;
  return rules[index] ?? rules.find((rule) => rule.id === id) ?? {};
}
function levelOf2(result, rule) {
  const isFailure2 = (result.kind ?? "fail") === "fail";
  const level = result.level ?? (isFailure2 ? at(rule.defaultConfiguration, "level") ?? "warning" : "none");
  return level === "error" || level === "warning" ? level : "notice";
}
function messageOf2({ message }, rule, run) {
  const { text, markdown, id, arguments: values } = objectOf(message);
  const key = textOf(id) ?? "";
  const template = textOf(
    textOf(message) ?? text ?? at(rule.messageStrings, key, "text") ?? at(run.tool, "driver", "globalMessageStrings", key, "text") ?? markdown ?? at(rule.shortDescription, "text")
  );
  const filled = template?.replace(
    /\{(\d+)\}/g,
    (mark, index) => textOf(listOf(values)[Number(index)]) ?? mark
  );
  return filled ?? "The report gives no message.";
}
function refuseBrokenRun(run) {
  for (const invocation of objectsOf(run.invocations)) {
    if (invocation.executionSuccessful !== false) continue;
    const notices = [invocation.toolExecutionNotifications, invocation.toolConfigurationNotifications];
    const error = notices.flatMap(objectsOf).find(({ level }) => level === "error");
    if (!error && listOf(run.results).length > 0) continue;
    const reason = textOf(at(error, "message", "text"));
    throw new UnreadableReport(`says that its tool did not finish${reason ? ` (${reason})` : ""}`);
  }
}

// src/parse/lint/index.ts
var formats2 = { xml: [checkstyle], json: [sarif, eslintJson], lines: [] };

// src/parse/mutation/cargo-mutants.ts
var STATUSES = /* @__PURE__ */ new Map([
  ["CaughtMutant", "killed"],
  ["MissedMutant", "survived"],
  ["Timeout", "timeout"]
]);
var cargoMutants = {
  id: "cargo-mutants",
  kind: "mutation",
  recognises: (document) => Array.isArray(at(document, "outcomes")) && at(document, "total_mutants") !== void 0,
  read(document, emit) {
    for (const { scenario, summary } of objectsOf(at(document, "outcomes"))) {
      const status = STATUSES.get(summary);
      if (!status || scenario === "Baseline") continue;
      const mutant = objectOf(at(scenario, "Mutant"));
      emit({
        kind: "mutant",
        status,
        description: describe(mutant),
        file: textOf(mutant.file),
        line: numberOf(at(mutant.span, "start", "line") ?? mutant.line),
        endLine: numberOf(at(mutant.span, "end", "line"))
      });
    }
  }
};
function describe(mutant) {
  const name = textOf(mutant.name)?.replace(/^.+?:\d+:\d+: /, "");
  if (name) return name;
  const owner = textOf(at(mutant.function, "function_name") ?? mutant.function);
  const replacement = textOf(mutant.replacement) || "nothing";
  if ((mutant.genre ?? "FnValue") === "FnValue")
    return `replace ${owner ?? "a function"} with ${replacement}`;
  return `${textOf(mutant.genre) ?? "Mutant"}: replaced with ${replacement}${owner ? ` in ${owner}` : ""}`;
}

// src/parse/mutation/pit.ts
var PIT_STATUSES = /* @__PURE__ */ new Map([
  ["KILLED", "killed"],
  ["SURVIVED", "survived"],
  ["NO_COVERAGE", "no-coverage"],
  ["TIMED_OUT", "timeout"]
]);
var pit = {
  id: "pit",
  kind: "mutation",
  recognises: (root) => root === "mutations",
  start(emit) {
    const fields = /* @__PURE__ */ new Map();
    let status;
    return {
      open(name, attributes) {
        if (name !== "mutation") return;
        status = PIT_STATUSES.get(attributes.status);
        fields.clear();
      },
      close(name, text) {
        if (name !== "mutation") fields.set(name, text.trim());
        else if (status) emit(mutantOf(status, fields));
      }
    };
  }
};
function mutantOf(status, fields) {
  const packageNames = fields.get("mutatedClass")?.split(".").slice(0, -1) ?? [];
  const sourceFile = fields.get("sourceFile");
  const change = fields.get("description") ?? fields.get("mutator");
  return {
    kind: "mutant",
    status,
    description: [fields.get("mutatedMethod"), change].filter(Boolean).join(": "),
    file: sourceFile && [...packageNames, sourceFile].join("/"),
    line: Number(fields.get("lineNumber")) || void 0
  };
}

// src/parse/mutation/console/printed-mutants.ts
var PrintedMutants = class {
  listed = [];
  counts = /* @__PURE__ */ new Map();
  list(mutant) {
    this.listed.push({ kind: "mutant", ...mutant });
  }
  count(status, count) {
    this.counts.set(status, (this.counts.get(status) ?? 0) + (Number(count) || 0));
  }
  /** Without the counts the run was cut short, and the survivors alone would give a false score. */
  emitAll(emit) {
    for (const [status, count] of this.counts) {
      const listed = this.listed.filter((mutant) => mutant.status === status);
      listed.forEach((mutant) => emit(mutant));
      for (let left = count - listed.length; left > 0; left--)
        emit({ kind: "mutant", status, description: "" });
    }
  }
};

// src/parse/mutation/console/counts-only.ts
var MUTMUT_SIGNS = /* @__PURE__ */ new Map([
  ["\u{1F389}", "killed"],
  ["\u{1F641}", "survived"],
  ["\u{1FAE5}", "no-coverage"],
  ["\u23F0", "timeout"]
]);
function readMutmut(emit) {
  let finished = "";
  return {
    line(text) {
      finished = /\b(\d+)\/\1 +(🎉 [^/]*)$/u.exec(text)?.[2] ?? finished;
    },
    end() {
      const mutants = new PrintedMutants();
      for (const [, sign, count] of finished.matchAll(/(\S) (\d+)/gu)) {
        const status = MUTMUT_SIGNS.get(sign);
        if (status) mutants.count(status, count);
      }
      mutants.emitAll(emit);
    }
  };
}
function readPit(emit) {
  const mutants = new PrintedMutants();
  return {
    line(text) {
      if (!/^> [A-Z_]+ \d/.test(text)) return;
      for (const [, word, count] of text.matchAll(/([A-Z_]+) (\d+)/g)) {
        const status = PIT_STATUSES.get(word);
        if (status) mutants.count(status, count);
      }
    },
    end: () => mutants.emitAll(emit)
  };
}

// src/parse/mutation/console/infection.ts
var SECTIONS = /* @__PURE__ */ new Map([
  ["Escaped mutants:", "survived"],
  ["Not covered mutants:", "no-coverage"]
]);
var MUTANT = /^\d+\) (.+):(\d+) +\[M\] (\S+)/;
var COUNTS2 = [
  ["killed", /^ +(\d+) mutants were (?:killed|caught)/],
  ["no-coverage", /^ +(\d+) mutants were not covered by tests/],
  ["survived", /^ +(\d+) covered mutants were not detected/],
  ["timeout", /^ +(\d+) time outs were encountered/]
];
function readInfection(emit) {
  const mutants = new PrintedMutants();
  let section;
  return {
    line(text) {
      if (text.endsWith(" mutants:")) section = SECTIONS.get(text);
      const [, file, line, mutator = ""] = MUTANT.exec(text) ?? [];
      if (section && file) mutants.list({ status: section, description: mutator, file, line: Number(line) });
      for (const [status, pattern] of COUNTS2) {
        const count = pattern.exec(text)?.[1];
        if (count) mutants.count(status, count);
      }
    },
    end: () => mutants.emitAll(emit)
  };
}

// src/parse/mutation/change-text.ts
var MAX_CODE_LENGTH = 120;
function changeText(mutator, original, replacement) {
  const [from, to] = [original, replacement].map(onOneLine);
  return `${mutator}: ${from ? `${from} \u2192 ` : "replaced with "}${to || "(nothing)"}`;
}
function onOneLine(code) {
  const line = code.replace(/\s+/g, " ").trim();
  return line.length > MAX_CODE_LENGTH ? `${line.slice(0, MAX_CODE_LENGTH)}\u2026` : line;
}

// src/parse/mutation/console/stryker.ts
var HEADING = /^(?:#\d+\. )?\[(?:\S+ )?(Survived|NoCoverage)\] (.+)/;
var PLACE = /^(.+):(\d+):\d+$/;
var TOTALS2 = /^All files *\|.*\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *\d+ *\|$/;
var COLUMNS = ["killed", "timeout", "survived", "no-coverage"];
function readStryker(emit) {
  const mutants = new PrintedMutants();
  let paragraph = [];
  let inTable = false;
  return {
    line(text) {
      if (paragraph.length > 0 && text === "") {
        listMutant(paragraph, mutants);
        paragraph = [];
      } else if (paragraph.length > 0 || HEADING.test(text)) paragraph.push(text);
      inTable ||= text.includes("# killed");
      const totals = inTable ? TOTALS2.exec(text.trimEnd()) : null;
      if (totals) COLUMNS.forEach((status, index) => mutants.count(status, totals[index + 1]));
    },
    end: () => mutants.emitAll(emit)
  };
}
function listMutant([heading = "", place = "", ...diff], mutants) {
  const [, status, mutator = ""] = HEADING.exec(heading) ?? [];
  const [, file, line] = PLACE.exec(place) ?? [];
  if (!file) return;
  const side = (sign) => diff.filter((text) => text.startsWith(sign)).map((text) => text.slice(1));
  mutants.list({
    status: status === "Survived" ? "survived" : "no-coverage",
    description: changeText(mutator, side("-").join("\n"), side("+").join("\n")),
    file,
    line: Number(line),
    endLine: Number(line) + side("-").length - 1
  });
}

// src/parse/mutation/mutation-report.ts
var STATUSES2 = /* @__PURE__ */ new Map([
  ["Killed", "killed"],
  ["Survived", "survived"],
  ["NoCoverage", "no-coverage"],
  ["Timeout", "timeout"]
]);
var mutationReport = {
  id: "mutation-json",
  kind: "mutation",
  recognises(document) {
    const files = at(document, "files");
    if (!isObject(files)) return false;
    return at(document, "schemaVersion") !== void 0 || Array.isArray(at(Object.values(files)[0], "mutants"));
  },
  read(document, emit) {
    for (const [file, entry] of Object.entries(objectOf(at(document, "files")))) {
      const source = textOf(at(entry, "source"))?.split(/\r?\n/) ?? [];
      for (const mutant of objectsOf(at(entry, "mutants"))) {
        const status = STATUSES2.get(mutant.status);
        if (!status) continue;
        const [line, endLine] = ["start", "end"].map((side) => numberOf(at(mutant.location, side, "line")));
        emit({ kind: "mutant", status, description: describe2(mutant, source), file, line, endLine });
      }
    }
  }
};
function describe2(mutant, source) {
  const mutator = textOf(mutant.mutatorName) ?? "Mutant";
  const replacement = textOf(mutant.replacement);
  if (replacement === void 0) return [mutator, textOf(mutant.description)].filter(Boolean).join(": ");
  return changeText(mutator, originalOf(mutant.location, source), replacement);
}
function originalOf(location, source) {
  const [start2, end] = [objectOf(at(location, "start")), objectOf(at(location, "end"))];
  const lines = source.slice(Number(start2.line) - 1, Number(end.line));
  const last = lines.pop()?.slice(0, Number(end.column) - 1) ?? "";
  return [...lines, last].join("\n").slice(Number(start2.column) - 1);
}

// src/parse/mutation/index.ts
var formats3 = { xml: [pit], json: [mutationReport, cargoMutants], lines: [] };
var consoleReaders2 = [
  { tools: ["stryker"], start: (emit) => byTask(() => readStryker(emit)) },
  { tools: ["infection"], start: readInfection },
  { tools: ["mutmut"], start: readMutmut },
  { tools: ["pit"], start: readPit }
];

// src/parse/tests/fields.ts
function textsOf(value) {
  return listOf(value).filter((item) => typeof item === "string");
}
function amountOf(value) {
  return typeof value === "number" && value >= 0 && Number.isFinite(value) ? value : void 0;
}
function lineOf(value) {
  const line = typeof value === "string" ? Number(value) : value;
  return typeof line === "number" && Number.isInteger(line) && line > 0 ? line : void 0;
}
function shown(value) {
  try {
    return typeof value === "string" ? value : JSON.stringify(value);
  } catch {
    return void 0;
  }
}

// src/parse/tests/failure.ts
var FIRST_FRAME = /\n[ \t]{1,16}(?:at|❯) \S/;
function messageBeforeFrames(text) {
  const frames = text.search(FIRST_FRAME);
  return (frames > 0 ? text.slice(0, frames) : text).trim();
}
function errorOutsideTests(name, details) {
  return { suite: [], ...details, kind: "test", name, status: "ERROR", outsideTest: true };
}
function neverFinished(name) {
  return `${name} began and never finished.`;
}
function unexplainedFailure(name, details = {}) {
  const message = details.message || `${name} is reported as failed, though none of its tests is.`;
  return errorOutsideTests(name, { ...details, message });
}

// src/parse/tests/json-format.ts
function jsonTestFormat(format) {
  return {
    id: format.id,
    kind: "tests",
    recognises: (document) => format.recognises(objectOf(document)),
    read(document, emit) {
      const report = objectOf(document);
      let anyFailed = false;
      for (const test of format.testsOf(report)) {
        anyFailed ||= isFailure(test);
        emit(test);
      }
      if (!anyFailed && format.saysFailed(report)) emit(unexplainedFailure("The test run"));
    }
  };
}

// src/parse/tests/ctrf.ts
var STATUSES3 = /* @__PURE__ */ new Map([
  ["passed", "PASS"],
  ["failed", "FAIL"],
  ["skipped", "SKIP"],
  ["pending", "SKIP"],
  ["other", "SKIP"]
]);
function testOf(test) {
  const status = STATUSES3.get(test.status) ?? "ERROR";
  const suite = textOf(test.suite)?.split(" > ") ?? textsOf(test.suite);
  return {
    kind: "test",
    name: textOf(test.name) ?? "",
    suite: suite.filter(Boolean),
    status,
    flaky: status === "PASS" && test.flaky === true || void 0,
    durationMs: amountOf(test.duration),
    message: textOf(test.message),
    stack: textOf(test.trace),
    file: textOf(test.filePath),
    declaredLine: lineOf(test.line),
    container: suite.at(-1)
  };
}
var ctrf = jsonTestFormat({
  id: "ctrf",
  recognises({ results, reportFormat }) {
    const { tests, summary } = objectOf(results);
    return Array.isArray(tests) && (reportFormat === "CTRF" || summary !== void 0);
  },
  testsOf: ({ results }) => listOf(objectOf(results).tests).map((test) => testOf(objectOf(test))),
  saysFailed: ({ results }) => Boolean(amountOf(objectOf(objectOf(results).summary).failed))
});

// src/parse/tests/json-lines.ts
function readEvents(mark, handler) {
  let number = 0;
  let brokenLine;
  return {
    line(text) {
      number++;
      const start2 = text.indexOf('{"');
      const event = start2 < 0 ? void 0 : parseJson(text.slice(start2));
      if (event !== void 0) handler.event(objectOf(event));
      else if (mark.test(text)) brokenLine ??= number;
      else handler.stray?.(text);
    },
    end() {
      handler.end();
      if (brokenLine === number) throw new UnreadableReport("is cut short: its last line is half an event");
      if (brokenLine) throw new UnreadableReport(`has a broken event on line ${brokenLine}`);
    }
  };
}

// src/parse/tests/dart-json.ts
var EVENT = /"(?:testID|suiteID|protocolVersion)": ?/;
var NOT_A_TEST = /^loading .*\.dart$|\((?:setUp|tearDown)All\)$/;
var SEE_LOGS = "See exception logs above";
function observe({ declared, status, durationMs, errors, stack, printed }) {
  const test = { kind: "test", suite: [], ...declared, durationMs };
  if (status === void 0)
    return { ...test, status: "ERROR", message: errors || neverFinished(test.name), stack };
  if (status === "SKIP") return { ...test, status, message: printed };
  if (!errors && status === "PASS") return { ...test, status };
  const details = errors.includes(SEE_LOGS) ? { message: printed + errors, stack: printed + stack } : { message: errors, stack };
  if (status === "PASS") return { ...test, ...details, status, flaky: true };
  return NOT_A_TEST.test(test.name) ? errorOutsideTests(test.name, { ...test, ...details }) : { ...test, ...details, status };
}
var DartReader = class {
  constructor(emit) {
    this.emit = emit;
  }
  emit;
  files = /* @__PURE__ */ new Map();
  tests = /* @__PURE__ */ new Map();
  running = false;
  event(event) {
    const test = this.tests.get(event.testID);
    if (event.type === "start") {
      this.end();
      this.running = true;
    } else if (event.type === "suite")
      this.files.set(objectOf(event.suite).id, textOf(objectOf(event.suite).path));
    else if (event.type === "testStart") this.begin(objectOf(event.test), amountOf(event.time) ?? 0);
    else if (event.type === "done")
      this.finish(event.success === true ? void 0 : unexplainedFailure("The test run"));
    else if (test) update(test, event);
  }
  end() {
    if (this.running)
      this.finish(errorOutsideTests("The test run", { message: neverFinished("The test run") }));
  }
  begin(test, startedAt) {
    const declaredLine = lineOf(test.root_line ?? test.line);
    const declared = { name: textOf(test.name) ?? "", file: this.files.get(test.suiteID), declaredLine };
    this.running = true;
    this.tests.set(test.id, { declared, startedAt, errors: "", stack: "", printed: "" });
  }
  /** `failure` is reported unless a test already shows one. */
  finish(failure) {
    const results = [...this.tests.values()].filter((test) => !test.hidden || test.status !== "PASS").map(observe);
    results.forEach((test) => this.emit(test));
    if (failure && !results.some(isFailure)) this.emit(failure);
    this.tests.clear();
    this.running = false;
  }
};
function update(test, event) {
  if (event.type === "print") test.printed = appended(test.printed, `${textOf(event.message) ?? ""}
`);
  else if (event.type === "error") {
    test.errors = appended(test.errors, `${textOf(event.error) ?? ""}
`);
    test.stack = appended(test.stack, textOf(event.stackTrace) ?? "");
    if (test.status) test.status = "ERROR";
  } else if (event.type === "testDone") {
    if (event.result === "success") test.status = event.skipped === true ? "SKIP" : "PASS";
    else test.status = event.result === "failure" ? "FAIL" : "ERROR";
    test.hidden = event.hidden === true;
    test.durationMs = amountOf((amountOf(event.time) ?? NaN) - test.startedAt);
  }
}
var dartJson = {
  id: "dart-json",
  kind: "tests",
  recognises: (head) => head.some(
    (line) => line.startsWith("{") && EVENT.test(line) && /"type": ?"(?:start|testStart)"/.test(line)
  ),
  start: (emit) => readEvents(EVENT, new DartReader(emit))
};

// src/parse/tests/duration.ts
function localisedNumber(text) {
  const bare = text.replace(/[\s'’]|s$/g, "");
  const comma = bare.lastIndexOf(",");
  const commaIsMark = comma > bare.lastIndexOf(".") && comma === bare.indexOf(",");
  return Number(commaIsMark ? bare.replaceAll(".", "").replace(",", ".") : bare.replaceAll(",", ""));
}
function secondsToMs(seconds) {
  if (seconds === void 0 || seconds === "") return void 0;
  const plain = Number(seconds);
  const value = Number.isNaN(plain) ? localisedNumber(String(seconds)) : plain;
  const ms = Math.round(value * 1e6) / 1e3;
  return ms >= 0 && Number.isFinite(ms) ? ms : void 0;
}
function timeSpanToMs(span) {
  const [, days = 0, hours, minutes, seconds] = /^(?:(\d+)\.)?(\d+):(\d+):([\d.,]+)$/.exec(span ?? "") ?? [];
  const ms = secondsToMs(seconds);
  return ms === void 0 ? void 0 : ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 6e4 + ms;
}

// src/parse/tests/titles.ts
var SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
var OTHER_FILE = /\.(?:py|rb|phpt?|feature|bats|exs|dart|lua|vue|svelte|sh)$/;
function asFile(name) {
  if (!name) return void 0;
  if (SCRIPT_FILE.test(name)) return /[\\/]|[._-](?:test|spec|cy)\./.test(name) ? name : void 0;
  return OTHER_FILE.test(name) && /[\\/]|\.(?:feature|bats)$/.test(name) ? name : void 0;
}
function suiteBefore(title, wholeTitle) {
  const suite = wholeTitle?.endsWith(title) ? wholeTitle.slice(0, wholeTitle.length - title.length).trim() : "";
  return suite ? [suite] : [];
}
function withinClass(name, className) {
  if (!className) return { name, suite: [], container: name };
  const own = name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
  return { name: own, suite: [className], container: className };
}
function isHookTitle(title) {
  return /"(?:before|after) (?:all|each)" hook/.test(title);
}

// src/parse/tests/dotnet/result-tree.ts
function readResultTree(dialect, emit) {
  const nodes = [];
  let failures = 0;
  let onlyInTotals;
  function report(test) {
    if (isFailure(test)) failures++;
    emit(test);
  }
  function closeGroup(element, { attributes, failuresBefore, message, stack }) {
    const failure = dialect.groupFailure(element, attributes);
    const name = attributes.classname ?? attributes.name ?? attributes.type ?? "The test run";
    const details = { message, stack, container: name };
    if (failure === "itself") report(errorOutsideTests(name, details));
    else if (failure === "in-totals") onlyInTotals ??= unexplainedFailure(name, details);
    else if (failure === "somewhere" && failures === failuresBefore)
      report(unexplainedFailure(name, details));
  }
  return {
    open(element, attributes) {
      if (dialect.tests.includes(element) || dialect.groups.includes(element)) {
        nodes.push({ attributes, failuresBefore: failures });
      }
    },
    close(element, text) {
      const node = nodes.at(-1);
      if (!node) return;
      if (element === "message" || element === "reason") node.message ||= text;
      else if (element === "stack-trace") node.stack ||= text;
      else if (dialect.tests.includes(element)) {
        nodes.pop();
        const test = dialect.testOf(node.attributes);
        report(test.status === "PASS" ? test : { ...test, message: node.message, stack: node.stack });
      } else if (dialect.groups.includes(element)) {
        nodes.pop();
        closeGroup(element, node);
      }
    },
    end() {
      if (onlyInTotals && failures === 0) emit(onlyInTotals);
    }
  };
}

// src/parse/tests/dotnet/nunit.ts
function statusOf({ result, label, executed, success }) {
  if (result === void 0) {
    if (executed?.toLowerCase() === "false") return "SKIP";
    return success?.toLowerCase() === "true" ? "PASS" : "FAIL";
  }
  if (/^(?:Passed|Success|Warning)/.test(result)) return "PASS";
  if (/^(?:Skipped|Ignored|Inconclusive|Explicit)/.test(result)) return "SKIP";
  return /^Fail(?:ed|ure)$/.test(result) && !label ? "FAIL" : "ERROR";
}
var NUNIT = {
  tests: ["test-case"],
  groups: ["test-suite", "test-run", "test-results"],
  testOf: (attributes) => ({
    kind: "test",
    ...withinClass(attributes.name ?? "", attributes.classname),
    status: statusOf(attributes),
    durationMs: secondsToMs(attributes.duration ?? attributes.time)
  }),
  groupFailure(_, attributes) {
    const { result, success, site, failures, errors } = attributes;
    if (result === void 0 && success === void 0)
      return Number(failures) > 0 || Number(errors) > 0 ? "in-totals" : "none";
    if (!isFailure({ status: statusOf(attributes) })) return "none";
    return site === "TearDown" ? "itself" : "somewhere";
  }
};
var nunit2 = {
  id: "nunit2",
  kind: "tests",
  recognises: (root) => root === "test-results",
  start: (emit) => readResultTree(NUNIT, emit)
};
var nunit3 = {
  ...nunit2,
  id: "nunit3",
  recognises: (root) => root === "test-run" || root === "test-suite"
};

// src/parse/tests/dotnet/trx.ts
var RESULT = /^(?:(?:Unit|Web|Generic|Manual|Load)?TestResult|TestResultAggregation)$/;
var ABORTED = /\b(?:aborted|aborting|crashed|catastrophic)\b/i;
var FAILED_RUN = /^(?:Failed|Error|Aborted|Timeout)$/;
function statusOf2(outcome = "") {
  if (/^(?:Passed|PassedButRunAborted|Completed|Warning)$/.test(outcome)) return "PASS";
  if (/^(?:NotExecuted|Inconclusive|Pending)$/.test(outcome)) return "SKIP";
  return outcome === "Failed" ? "FAIL" : "ERROR";
}
var TrxReader = class {
  constructor(emit) {
    this.emit = emit;
  }
  emit;
  results = [];
  opened = [];
  classes = /* @__PURE__ */ new Map();
  definedTest = "";
  runFailed = false;
  inRunError = false;
  runErrors = "";
  open(element, attributes) {
    if (RESULT.test(element)) this.openResult(attributes);
    else if (element === "UnitTest") this.definedTest = attributes.id ?? "";
    else if (element === "ResultSummary") this.runFailed = FAILED_RUN.test(attributes.outcome ?? "");
    else if (element === "RunInfo") this.inRunError = FAILED_RUN.test(attributes.outcome ?? "");
    else if (element === "TestMethod" && attributes.className) {
      this.classes.set(copied(this.definedTest), copied(attributes.className.replace(/, [^]*/, "")));
    }
  }
  close(element, text) {
    const result = this.opened.at(-1)?.result;
    if (RESULT.test(element)) this.closeResult();
    else if (result && result.status !== "PASS") {
      if (element === "Message") result.message = copied(text);
      else if (element === "StackTrace") result.stack = copied(text);
    } else if (element === "Text" && this.inRunError && !text.endsWith("[FAIL]")) {
      this.runErrors = appended(this.runErrors, `${text}
`);
    }
  }
  end() {
    for (const { testId, name, ...outcome } of this.results) {
      this.emit({ kind: "test", ...withinClass(name, this.classes.get(testId)), ...outcome });
    }
    const details = { message: this.runErrors };
    if (this.runFailed && !this.results.some(isFailure))
      this.emit(unexplainedFailure("The test run", details));
    else if (ABORTED.test(this.runErrors)) this.emit(errorOutsideTests("The test run", details));
  }
  openResult({ testId = "", testName = "", outcome, duration }) {
    const result = {
      testId: copied(testId),
      name: copied(testName),
      status: statusOf2(outcome),
      durationMs: timeSpanToMs(duration)
    };
    this.opened.push({ result, rows: "none" });
  }
  closeResult() {
    const closed = this.opened.pop();
    if (!closed) return;
    const { result, rows } = closed;
    if (rows === "none" || rows === "passed" && isFailure(result)) this.results.push(result);
    const parent = this.opened.at(-1);
    if (parent && parent.rows !== "failed")
      parent.rows = isFailure(result) || rows === "failed" ? "failed" : "passed";
  }
};
var trx = {
  id: "trx",
  kind: "tests",
  recognises: (root) => root === "TestRun",
  start: (emit) => new TrxReader(emit)
};

// src/parse/tests/dotnet/xunit.ts
var STATUSES4 = /* @__PURE__ */ new Map([
  ["Pass", "PASS"],
  ["Fail", "FAIL"],
  ["Skip", "SKIP"],
  ["NotRun", "SKIP"]
]);
var XUNIT = {
  tests: ["test"],
  groups: ["assembly", "collection", "class", "error"],
  testOf: (attributes) => ({
    kind: "test",
    ...withinClass(attributes.name ?? "", attributes.type),
    status: STATUSES4.get(attributes.result) ?? "ERROR",
    durationMs: secondsToMs(attributes.time),
    file: attributes["source-file"],
    declaredLine: lineOf(attributes["source-line"])
  }),
  groupFailure(element, { failed, errors }) {
    if (element === "error") return "itself";
    return Number(failed) > 0 || Number(errors) > 0 ? "in-totals" : "none";
  }
};
var xunit = {
  id: "xunit",
  kind: "tests",
  // Maven's assembly descriptors have the same root.
  recognises: (root, { total }) => root === "assemblies" || root === "assembly" && total !== void 0,
  start: (emit) => readResultTree(XUNIT, emit)
};

// src/parse/tests/go/output.ts
var FRAMING = /^(?:[ \t]{0,80}(?:=== [A-Z]+ |--- (?:PASS|FAIL|SKIP|BENCH): )|(?:PASS|FAIL)$|(?:ok {2}|FAIL|\? {3})\t|coverage: )/;
var CRASH = /^(?:panic: |fatal error: )/m;
var GOROUTINES = /^goroutine \d+ /m;
var COMPILER_PLACE = /^(?:vet: )?(\S[^:\n]*\.go):(\d+):\d+: /m;
function isFraming(line) {
  return FRAMING.test(line.trimEnd());
}
function crashIn(output) {
  const start2 = output.search(CRASH);
  return start2 < 0 ? void 0 : output.slice(start2);
}
function describeOutput(output) {
  const text = output.replace(/^ {4}/gm, "");
  const goroutines = text.search(GOROUTINES);
  return goroutines > 0 ? { message: text.slice(0, goroutines), stack: text } : { message: text };
}
function describeBuildFailure(output) {
  const [, file, line] = COMPILER_PLACE.exec(output) ?? [];
  return { message: output.replace(/^# .*\n/gm, ""), file, failedLine: line ? Number(line) : void 0 };
}

// src/parse/tests/go/package-run.ts
var SEVERITY = { SKIP: 0, PASS: 1, FAIL: 2, ERROR: 3 };
var TESTIFY_FAILURE = "Error Trace:";
var PackageRun = class {
  constructor(name) {
    this.name = name;
  }
  name;
  tests = [];
  latest = /* @__PURE__ */ new Map();
  output = "";
  /** The binary's last word, which is all that `go tool test2json` may give. */
  verdict;
  begin(name) {
    const parent = this.parentOf(name);
    if (parent) parent.hasSubtests = true;
    const test = { name, parent, state: "running", output: "", errors: "" };
    this.tests.push(test);
    this.latest.set(name, test);
    return test;
  }
  print(name, text, isError) {
    if (text === "PASS\n" && !name) this.verdict ??= "pass";
    if (text === "FAIL\n" && !name) this.verdict = "fail";
    if (isFraming(text)) return;
    const test = name ? this.latest.get(name) : void 0;
    if (test && test.state !== "pass") test.output = appended(test.output, text);
    else this.output = appended(this.output, text);
    if (test && isError) test.errors = appended(test.errors, text);
  }
  change(name, state, durationMs) {
    const known = this.latest.get(name);
    const test = known && known.state !== "fail" ? known : this.begin(name);
    test.state = state;
    test.durationMs = durationMs;
    if (state === "pass") test.output = "";
    if (state === "fail" && test.parent) test.parent.lastFailedSubtest = test.lastFailedSubtest ?? test;
  }
  /** `ending` is missing where the stream stops before the package does. */
  results(ending) {
    const counted2 = this.tests.filter((test) => !test.hasSubtests || this.failsByItself(test));
    const worst = /* @__PURE__ */ new Map();
    for (const test of counted2.map((each) => this.observe(each, ending))) {
      const other = worst.get(test.name);
      if (!other || SEVERITY[test.status] > SEVERITY[other.status]) worst.set(test.name, test);
    }
    const ranToEnd = this.verdict !== void 0 && !crashIn(this.output);
    const results = [...worst.values()].map((test) => ranToEnd ? test : { ...test, selector: void 0 });
    if (ending === "pass" || results.some(isFailure)) return results;
    const name = this.name || "go test";
    const cause = ending ? this.output || `${name} failed outside its tests.` : `${neverFinished(name)}
${this.output}`;
    return [...results, errorOutsideTests(name, { ...describeOutput(cause), container: this.name })];
  }
  /** A subtest's own name may hold slashes. */
  parentOf(name) {
    for (let slash = name.lastIndexOf("/"); slash > 0; slash = name.lastIndexOf("/", slash - 1)) {
      const parent = this.latest.get(name.slice(0, slash));
      if (parent?.state === "running") return parent;
    }
    return void 0;
  }
  /** Otherwise it hands its output to the subtest that failed it. */
  failsByItself(parent) {
    const subtest = parent.lastFailedSubtest;
    if (parent.state === "running") return crashIn(parent.output) !== void 0;
    if (parent.state !== "fail") return false;
    const crash = crashIn(parent.output) ?? "";
    if (!subtest || parent.errors && !crash || parent.output.includes(TESTIFY_FAILURE)) return true;
    const printed = parent.output.slice(0, parent.output.length - crash.length);
    subtest.output += crash;
    if (printed) subtest.context = `${subtest.context ?? ""}
${parent.name} printed:
${printed}`;
    return false;
  }
  observe(test, ending) {
    const { name, state, durationMs } = test;
    const passed = {
      kind: "test",
      name,
      suite: this.name ? [this.name] : [],
      status: "PASS",
      durationMs,
      container: this.name,
      selector: `${this.name} ${name}`
    };
    if (state === "pass") return passed;
    if (state === "skip") return { ...passed, status: "SKIP", message: test.output };
    const wentWell = ending === "pass" ? this.verdict === "pass" : name.startsWith("Benchmark") && test.output.includes("ns/op");
    if (state !== "fail" && wentWell) return passed;
    if (state === "paused")
      return { ...passed, status: "SKIP", message: "The run ended before its turn came." };
    return { ...passed, ...this.describeFailure(test) };
  }
  describeFailure({ name, state, output, errors, context = "" }) {
    const unfinished = state === "running";
    const crash = crashIn(output) ? output : (unfinished || !output) && crashIn(this.output) ? output + this.output : "";
    if (crash) return { status: "ERROR", ...describeOutput(crash) };
    if (unfinished)
      return { status: "ERROR", ...describeOutput(`${neverFinished(name)}
${output}${this.output}`) };
    const { message = "" } = describeOutput(errors || output);
    return { status: "FAIL", message: message + context, stack: message };
  }
};

// src/parse/tests/go/go-json.ts
var EVENT2 = /"Action": ?"|^\{"(?:Time|Action|ImportPath)"/;
var BUILD_HEADING = /^# (\S+)/;
var BUILD_FAILED = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
function packageOf(importPath) {
  return (importPath.split(" ", 1)[0] ?? "").replace(/[_.]test$/, "");
}
var GoReader = class {
  constructor(emit) {
    this.emit = emit;
  }
  emit;
  runs = /* @__PURE__ */ new Map();
  buildOutput = /* @__PURE__ */ new Map();
  reportedBuilds = /* @__PURE__ */ new Set();
  /** Packages whose build failed, until their own closing event. */
  unbuilt = /* @__PURE__ */ new Set();
  building = "";
  event(event) {
    const action = textOf(event.Action);
    const importPath = textOf(event.ImportPath) ?? "";
    if (action === "build-output") this.addBuildOutput(packageOf(importPath), textOf(event.Output) ?? "");
    else if (action === "build-fail") this.failBuild(packageOf(importPath));
    else if (action) this.packageEvent(textOf(event.Package) ?? "", action, event);
  }
  stray(text) {
    const failed = BUILD_FAILED.exec(text)?.[1];
    this.building = packageOf(BUILD_HEADING.exec(text)?.[1] ?? this.building);
    if (failed) this.failBuild(failed);
    else this.addBuildOutput(this.building, `${text}
`);
  }
  end() {
    for (const [name, run] of this.runs) this.finish(name, run.verdict);
  }
  packageEvent(name, action, event) {
    if (action === "start") this.finish(name, void 0);
    const run = this.runs.get(name) ?? new PackageRun(name);
    this.runs.set(name, run);
    const test = textOf(event.Test);
    if (action === "output") {
      const text = textOf(event.Output) ?? "";
      if (!test && BUILD_FAILED.test(text)) this.unbuilt.add(name);
      run.print(test, text, textOf(event.OutputType)?.startsWith("error") === true);
    } else if (!test) {
      if (action === "fail" && (this.unbuilt.delete(name) || event.FailedBuild)) {
        this.runs.delete(name);
        this.failBuild(packageOf(textOf(event.FailedBuild) ?? name));
      } else if (action === "fail") this.finish(name, "fail");
      else if (action === "pass" || action === "skip") this.finish(name, "pass");
    } else if (action === "run") run.begin(test);
    else if (action === "pause") run.change(test, "paused");
    else if (action === "cont") run.change(test, "running");
    else if (action === "pass" || action === "fail" || action === "skip") {
      run.change(test, action, secondsToMs(amountOf(event.Elapsed)));
    }
  }
  finish(name, ending) {
    for (const test of this.runs.get(name)?.results(ending) ?? []) this.emit(test);
    this.runs.delete(name);
  }
  addBuildOutput(name, text) {
    this.buildOutput.set(name, appended(this.buildOutput.get(name) ?? "", text));
  }
  /** One error for a broken package, however many others import it. */
  failBuild(name) {
    if (this.reportedBuilds.has(name)) return;
    this.reportedBuilds.add(name);
    const output = this.buildOutput.get(name) ?? `${name} could not be built.`;
    this.emit(errorOutsideTests(name, { ...describeBuildFailure(output), container: name }));
  }
};
var goJson = {
  id: "go-json",
  kind: "tests",
  recognises: (head) => head.some(
    (line) => line.startsWith('{"') && /"Action": ?"(?:start|run|output|build-\w+|pass|fail|skip)"/.test(line)
  ),
  start: (emit) => readEvents(EVENT2, new GoReader(emit))
};

// src/parse/tests/jest-json.ts
var SUITE_FAILED = "Test suite failed to run";
function statusOf3(status) {
  if (status === "passed") return "PASS";
  if (status === "failed") return "FAIL";
  return /^(?:pending|skipped|todo|disabled)$/.test(textOf(status) ?? "") ? "SKIP" : "ERROR";
}
function testOf2(result, file) {
  const status = statusOf3(result.status);
  const errors = [...textsOf(result.failureMessages), ...textsOf(result.retryReasons)];
  const { expected, actual } = objectOf(objectOf(listOf(result.failureDetails)[0]).matcherResult);
  return {
    kind: "test",
    name: textOf(result.title) ?? textOf(result.fullName) ?? "",
    suite: textsOf(result.ancestorTitles).filter(Boolean),
    status,
    flaky: status === "PASS" && (errors.length > 0 || (amountOf(result.invocations) ?? 1) > 1) || void 0,
    durationMs: amountOf(result.duration),
    message: [...new Set(errors.map(messageBeforeFrames))].join("\n\n") || void 0,
    stack: errors[0],
    expected: shown(expected),
    actual: shown(actual),
    file,
    declaredLine: lineOf(objectOf(result.location).line)
  };
}
function testsOfFile(result) {
  const file = textOf(result.name ?? result.testFilePath);
  const tests = listOf(result.assertionResults ?? result.testResults).map(
    (test) => testOf2(objectOf(test), file)
  );
  const text = textOf(result.message ?? result.failureMessage) ?? "";
  const heading = text.indexOf(SUITE_FAILED);
  const failed = result.status === "failed" || result.testExecError !== void 0;
  if (!failed || heading < 0 && tests.some(isFailure)) return tests;
  const stack = heading < 0 ? text : text.slice(heading + SUITE_FAILED.length);
  return [...tests, errorOutsideTests(SUITE_FAILED, { file, message: messageBeforeFrames(stack), stack })];
}
var jestJson = jsonTestFormat({
  id: "jest-json",
  recognises: ({ testResults, numTotalTests }) => Array.isArray(testResults) && (numTotalTests !== void 0 || "assertionResults" in objectOf(testResults[0])),
  testsOf: ({ testResults }) => listOf(testResults).flatMap((file) => testsOfFile(objectOf(file))),
  // A run that found no tests is no success either, but the gate has better words for that.
  saysFailed: ({ success, wasInterrupted, testResults }) => wasInterrupted === true || success === false && listOf(testResults).length > 0
});

// src/parse/tests/junit/attempts.ts
function mergeAttempts(attempts) {
  const byName = /* @__PURE__ */ new Map();
  for (const attempt of attempts) {
    const key = `${attempt.container} ${attempt.name}`;
    const earlier = byName.get(key);
    if (earlier && isFailure(earlier) && attempt.status === "PASS") {
      byName.set(key, { ...earlier, status: "PASS", flaky: true });
    } else if (!earlier || isFailure(attempt) || earlier.status === "SKIP") byName.set(key, attempt);
  }
  return [...byName.values()];
}

// src/parse/tests/junit/naming.ts
var PLACEHOLDERS = /* @__PURE__ */ new Set([
  "",
  "undefined",
  "Root Suite",
  "(empty)",
  "pytest",
  "rspec",
  "minitest",
  "Mocha Tests",
  "testsuite",
  "test"
]);
var ABSOLUTE_PATH = /^(?:\/[^/ ]+\/|[A-Za-z]:\\)/;
function nestedSuite(parent, attributes, project) {
  const name = attributes.name?.trim() ?? "";
  const namedFile = asFile(name);
  const own = namedFile ? project : name;
  return {
    names: own && !PLACEHOLDERS.has(own) && !ABSOLUTE_PATH.test(own) ? [...parent.names, own] : parent.names,
    file: attributes.file ?? attributes.filepath ?? namedFile ?? parent.file
  };
}
function overlaps(suite, className) {
  const dotted = suite.includes("\\") ? suite.replaceAll("\\", ".") : suite;
  return className.includes(dotted) || dotted.startsWith(className) && /^(?:::|-\d)/.test(dotted.slice(className.length));
}
function leads(outer, testName) {
  const next = testName[outer.length];
  return (next === void 0 || next === " " || next === ".") && testName.startsWith(outer);
}
function suitePath(suites, className, testName) {
  const repeatsName = testName.endsWith(className) || leads(className, testName);
  const repeatsSuites = suites.length > 1 && className.replaceAll("&gt;", ">") === suites.toReversed().join(" > ");
  const isNews = !repeatsName && !repeatsSuites && !PLACEHOLDERS.has(className) && !asFile(className);
  const outer = suites.filter((suite) => !leads(suite, testName) && !(isNews && overlaps(suite, className)));
  if (isNews) outer.push(className);
  return outer;
}

// src/parse/tests/junit/problems.ts
var SAYS_NOTHING = /^(?:failed|failure|error|(?:test|collection) fail(?:ed|ure))?\.?$/i;
var GO_FRAMING = /^[ \t]{0,40}(?:=== [A-Z]+ |--- FAIL: ).*\n?/gm;
var PYTEST_CAUSE = /^E {3}.*/gm;
function messageOf3({ attributes, text }) {
  const stated = attributes.message?.trim() ?? "";
  if (!SAYS_NOTHING.test(stated)) return stated;
  const cause = text.match(PYTEST_CAUSE)?.map((line) => line.slice(4));
  return cause?.join("\n") ?? (messageBeforeFrames(text.replace(GO_FRAMING, "")) || stated || (attributes.type ?? ""));
}
function placeOf3({ file, line }) {
  const failedLine = lineOf(line);
  return typeof file === "string" ? { file, failedLine } : { failedLine };
}
function describeProblems(remarks, output) {
  const joined = (texts) => [...new Set(texts)].filter(Boolean).join("\n\n");
  return {
    message: joined(remarks.map(messageOf3)) || messageBeforeFrames(output),
    stack: joined(remarks.map(({ text }) => text)) || output,
    ...placeOf3(remarks[0]?.attributes ?? {})
  };
}

// src/parse/tests/junit/test-case.ts
var FAILED_STATUS = /^(?:fail(?:ed|ure)?|timedout)$/i;
var ERROR_STATUS = /^(?:error(?:ed)?|broken|panicked|aborted|interrupted)$/i;
var SKIPPED_STATUS = /^(?:notrun|skip(?:ped)?|disabled|ignored|pending|untested|suppressed)$/i;
var COULD_NOT_RUN = /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/;
var NOT_A_TEST2 = /^(?:Test suite failed to run|collection failure|initializationError|TestMain)$/;
function outcomeOf({ attributes, remarks, output }) {
  const says = (status) => status.test(attributes.status ?? "") || status.test(attributes.result ?? "");
  const skip = remarks.find(({ element }) => element === "skipped");
  const problems = remarks.filter(({ element }) => element === "failure" || element === "error");
  const reason = skip && (skip.attributes.message || skip.text);
  if (skip?.attributes.type === "todo") return { status: "SKIP", message: reason };
  if (problems.length > 0) {
    const details = describeProblems(problems, output);
    const labels = [attributes.classname, attributes.name, problems[0]?.attributes.message];
    if (attributes.name === "" || labels.some((label = "") => NOT_A_TEST2.test(label) || isHookTitle(label)))
      return { ...details, status: "ERROR", outsideTest: true };
    return { ...details, status: problems.some(({ element }) => element === "failure") ? "FAIL" : "ERROR" };
  }
  if (reason && COULD_NOT_RUN.test(reason)) return { status: "ERROR", message: reason };
  if (skip || says(SKIPPED_STATUS)) return { status: "SKIP", message: reason };
  if (says(FAILED_STATUS)) return { ...describeProblems([], output), status: "FAIL" };
  if (says(ERROR_STATUS)) return { ...describeProblems([], output), status: "ERROR" };
  return remarks.length > 0 ? { ...describeProblems(remarks, ""), flaky: true } : {};
}
function observeCase(testCase, suite, firstLine2) {
  const { attributes, remarks } = testCase;
  const className = attributes.classname?.trim() ?? attributes.class ?? "";
  const name = attributes.name?.trim() || className || suite.names.at(-1) || "(unnamed)";
  const stated = attributes.file ?? attributes.filename;
  const withLine = stated?.includes(":") ? /^(.*):(\d+)$/.exec(stated) : null;
  const line = attributes.line ?? attributes.lineno ?? withLine?.[2];
  const test = {
    kind: "test",
    name,
    suite: suitePath(suite.names, className, name),
    status: "PASS",
    durationMs: secondsToMs(attributes.time),
    file: withLine?.[1] ?? stated ?? asFile(className) ?? suite.file,
    declaredLine: line ? lineOf(Number(line) + 1 - firstLine2) : void 0,
    container: attributes.class ?? (className || name)
  };
  const isPlainPass = remarks.length === 0 && attributes.status === void 0 && attributes.result === void 0;
  if (isPlainPass) return test;
  const outcome = outcomeOf(testCase);
  const movesFile = outcome.file !== void 0 && outcome.file !== test.file;
  return { ...test, ...outcome, declaredLine: movesFile ? void 0 : test.declaredLine };
}

// src/parse/tests/junit/junit.ts
var REMARKS = /* @__PURE__ */ new Set([
  "failure",
  "error",
  "skipped",
  "flakyFailure",
  "flakyError",
  "rerunFailure",
  "rerunError"
]);
var MAX_REMARKS = 100;
var NO_SUITE = { names: [], file: void 0 };
var JUnitReader = class {
  constructor(emit) {
    this.emit = emit;
  }
  emit;
  suites = [];
  cases = [];
  remark;
  casesSeen = 0;
  /** Failed attempts too, as some headers count them. */
  failures = 0;
  anyFailed = false;
  /** Totals may be stale, so this counts only in a report that would otherwise pass. */
  onlyInTotals;
  open(element, attributes) {
    if (element === "testcase") this.cases.push({ attributes, remarks: [], output: "" });
    else if (element === "testsuite" || element === "testsuites") this.openSuite(element, attributes);
    else if (REMARKS.has(element)) this.remark ??= { element, attributes, text: "" };
    else if (element === "property" && attributes.name === "go.version") {
      const suite = this.suites.at(-1);
      if (suite && suite.attributes.id === void 0) suite.attempts ??= [];
    }
  }
  close(element, text) {
    if (element === "testcase") this.closeCase();
    else if (element === "testsuite" || element === "testsuites") this.closeSuite();
    else if (this.remark) this.closeWithinRemark(this.remark, element, text);
    else if (text && (element === "system-out" || element === "system-err")) {
      const owner = this.cases.at(-1) ?? this.suites.at(-1);
      if (owner) owner.output = appended(owner.output, `${text}
`);
    }
  }
  end() {
    if (this.onlyInTotals && !this.anyFailed) this.emit(this.onlyInTotals);
  }
  report(test) {
    this.anyFailed ||= isFailure(test);
    this.emit(test);
  }
  openSuite(element, attributes) {
    const parent = this.suites.at(-1);
    const isPlaywright = this.suites[0]?.attributes.id !== void 0;
    const suite = nestedSuite(parent ?? NO_SUITE, attributes, isPlaywright ? attributes.hostname : void 0);
    if (parent && attributes.name === "Root Suite") parent.file = attributes.file;
    this.suites.push({
      ...element === "testsuites" ? parent ?? NO_SUITE : suite,
      attributes,
      casesBefore: this.casesSeen,
      failuresBefore: this.failures,
      remarks: [],
      output: "",
      attempts: void 0
    });
  }
  closeWithinRemark(remark, element, text) {
    if (text && !element.startsWith("system-"))
      remark.text = appended(remark.text, remark.text ? `
${text}` : text);
    if (element !== remark.element) return;
    this.remark = void 0;
    if (element !== "skipped") this.failures++;
    const remarks = (this.cases.at(-1) ?? this.suites.at(-1))?.remarks ?? [];
    if (remarks.length < MAX_REMARKS || remarks.every((other) => other.element !== element))
      remarks.push(remark);
  }
  closeCase() {
    const testCase = this.cases.pop();
    const suite = this.suites.at(-1);
    if (!testCase || !suite) return;
    const test = observeCase(testCase, suite, suite.attributes.name === "pytest" ? 0 : 1);
    this.casesSeen++;
    if (isFailure(test)) this.failures++;
    if (suite.attempts) suite.attempts.push(test);
    else this.report(test);
  }
  closeSuite() {
    const suite = this.suites.pop();
    if (!suite) return;
    const { attributes, file, output } = suite;
    if (suite.attempts) mergeAttempts(suite.attempts).forEach((test) => this.report(test));
    const name = attributes.name || "The test suite";
    const problems = suite.remarks.filter(({ element }) => element === "failure" || element === "error");
    const declared = (Number(attributes.failures) || 0) + (Number(attributes.errors) || 0);
    if (problems.length > 0) {
      this.report(errorOutsideTests(name, { file, container: name, ...describeProblems(problems, output) }));
    } else if (declared > 0 && this.failures === suite.failuresBefore) {
      this.failures++;
      const error = unexplainedFailure(name, { file, container: name, stack: output });
      if (this.casesSeen === suite.casesBefore) this.report(error);
      else this.onlyInTotals ??= error;
    }
  }
};
var junit = {
  id: "junit",
  kind: "tests",
  recognises: (root) => root === "testsuites" || root === "testsuite",
  start: (emit) => new JUnitReader(emit)
};

// src/model/observation.ts
var TEST_STATUSES = ["PASS", "FAIL", "ERROR", "SKIP"];

// src/parse/tests/listener.ts
var EVENT3 = /"tiergate": ?"(?:start|test|end)"/;
function testOf3(event) {
  return {
    kind: "test",
    name: textOf(event.name) ?? "",
    suite: textsOf(event.suite),
    status: TEST_STATUSES.find((status) => status === event.status) ?? "ERROR",
    flaky: event.flaky === true || void 0,
    outsideTest: event.outsideTest === true || void 0,
    durationMs: amountOf(event.durationMs),
    message: textOf(event.message),
    stack: textOf(event.stack),
    expected: textOf(event.expected),
    actual: textOf(event.actual),
    file: textOf(event.file),
    declaredLine: lineOf(event.declaredLine),
    failedLine: lineOf(event.failedLine),
    container: textOf(event.container),
    selector: textOf(event.selector)
  };
}
function start(emit) {
  let running;
  function reportUnfinished() {
    if (running !== void 0) emit(errorOutsideTests(running, { message: neverFinished(running) }));
  }
  return readEvents(EVENT3, {
    event(event) {
      if (event.tiergate === "test") emit(testOf3(event));
      else if (event.tiergate === "end") running = void 0;
      else if (event.tiergate === "start") {
        reportUnfinished();
        running = textOf(event.runner) ?? "The runner";
        emit({
          kind: "runner",
          id: running,
          version: textOf(event.version),
          directory: textOf(event.directory)
        });
      }
    },
    end: reportUnfinished
  });
}
var listenerEvents = {
  id: "listener",
  kind: "tests",
  recognises: ([first = ""]) => first.startsWith("{") && EVENT3.test(first),
  start
};

// src/parse/tests/mocha-json.ts
function testOf4(test, status) {
  const name = textOf(test.title) ?? "";
  const error = objectOf(test.err);
  const isHook = status === "FAIL" && isHookTitle(name);
  return {
    kind: "test",
    name,
    suite: suiteBefore(name, textOf(test.fullTitle)),
    status: isHook ? "ERROR" : status,
    outsideTest: isHook || void 0,
    flaky: status === "PASS" && Boolean(amountOf(test.currentRetry)) || void 0,
    durationMs: amountOf(test.duration),
    message: textOf(error.message),
    stack: textOf(error.stack),
    expected: shown(error.expected),
    actual: shown(error.actual),
    file: textOf(test.file)
  };
}
var mochaJson = jsonTestFormat({
  id: "mocha-json",
  recognises: ({ stats, passes, failures }) => stats !== void 0 && Array.isArray(passes) && Array.isArray(failures),
  testsOf: ({ passes, failures, pending }) => [
    ...listOf(passes).map((test) => testOf4(objectOf(test), "PASS")),
    ...listOf(failures).map((test) => testOf4(objectOf(test), "FAIL")),
    ...listOf(pending).map((test) => testOf4(objectOf(test), "SKIP"))
  ],
  saysFailed: ({ stats }) => Boolean(amountOf(objectOf(stats).failures))
});

// src/parse/tests/rspec-json.ts
var ERROR_HEADING = /^\s*(?:An error occurred|While loading)/;
var LOADED_FILE = /hile loading (.+?\.rb)\b/;
function statusOf4(status, exceptionClass = "RSpec::") {
  if (status === "passed") return "PASS";
  if (status === "pending") return "SKIP";
  return status === "failed" && exceptionClass.startsWith("RSpec::") ? "FAIL" : "ERROR";
}
function testOf5(example) {
  const name = textOf(example.description) ?? "";
  const exception = objectOf(example.exception);
  const exceptionClass = textOf(exception.class);
  const status = statusOf4(example.status, exceptionClass);
  const message = textOf(status === "SKIP" ? example.pending_message : exception.message);
  return {
    kind: "test",
    name,
    suite: suiteBefore(name, textOf(example.full_description)),
    status,
    durationMs: secondsToMs(amountOf(example.run_time)),
    message: status === "ERROR" && exceptionClass ? `${exceptionClass}: ${message ?? ""}` : message,
    stack: textsOf(exception.backtrace).join("\n") || void 0,
    file: textOf(example.file_path),
    declaredLine: lineOf(example.line_number)
  };
}
function errorsOutsideExamples({ summary, messages }) {
  if (!amountOf(objectOf(summary).errors_outside_of_examples_count)) return [];
  const errors = textsOf(messages).filter((message) => ERROR_HEADING.test(message)).map((message) => {
    const heading = firstLine(message);
    return errorOutsideTests(heading.replace(/\.$/, ""), {
      message,
      file: LOADED_FILE.exec(heading.slice(0, 1e3))?.[1]
    });
  });
  return errors.length > 0 ? errors : [unexplainedFailure("RSpec", { message: textsOf(messages).join("\n") })];
}
var rspecJson = jsonTestFormat({
  id: "rspec-json",
  recognises: ({ examples, summary }) => Array.isArray(examples) && "example_count" in objectOf(summary),
  testsOf: (report) => [
    ...listOf(report.examples).map((example) => testOf5(objectOf(example))),
    ...errorsOutsideExamples(report)
  ],
  saysFailed: ({ summary }) => Boolean(amountOf(objectOf(summary).failure_count))
});

// src/parse/tests/tap/diagnostics.ts
var ENTRY = /^( *)([A-Za-z_]\w*):(?: +(.*))?$/;
var BLOCK_MARK = /^[|>][-+\d]{0,2}$/;
function indentOf(line) {
  return line.length - line.trimStart().length;
}
function unquoted(value) {
  const [, quote, inner = ""] = /^(["'])([^]*)\1$/.exec(value) ?? [];
  if (quote === "'") return inner.replaceAll("''", "'");
  return quote ? inner.replace(/\\([n"\\])/g, (_, next) => next === "n" ? "\n" : next) : value;
}
function entriesOf(block) {
  if (block.trimStart().startsWith("{")) {
    return new Map(
      Object.entries(objectOf(parseJson(block))).map(([key, value]) => [key, shown(value) ?? ""])
    );
  }
  const lines = block.split("\n");
  const margin = indentOf(lines.find((line) => line.trim()) ?? "");
  const entries = [];
  for (const line of lines) {
    const [, indent, key, first = ""] = ENTRY.exec(line) ?? [];
    if (key && indent?.length === margin) entries.push({ key, first: first.trim(), rest: [] });
    else entries.at(-1)?.rest.push(line);
  }
  return new Map(
    entries.map(({ key, first, rest }) => {
      const inner = indentOf(rest.find((line) => line.trim()) ?? "");
      const body = rest.map((line) => line.slice(Math.min(inner, indentOf(line)))).join("\n").trimEnd();
      return [key, !first || BLOCK_MARK.test(first) ? body : unquoted(`${first}
${body}`.trimEnd())];
    })
  );
}
function failingPlace(at2) {
  const table = entriesOf(at2);
  const file = table.get("file") ?? table.get("fileName");
  return `at ${file ? `${file}:${table.get("line") ?? table.get("lineNumber") ?? ""}` : at2}`;
}
function describeDiagnostics(entries) {
  const error = entries.get("error");
  const at2 = entries.get("at");
  const stack = entries.get("stack") ?? "";
  const [, file, line] = /^(.+):(\d+):\d+$/.exec(entries.get("location") ?? "") ?? [];
  const operator = entries.get("operator");
  const message = entries.get("message") ?? entriesOf(error ?? "").get("message") ?? error ?? entries.get("diff");
  const summary = message && messageBeforeFrames(message);
  const framesInMessage = summary === message?.trim() ? void 0 : message;
  return {
    message: summary ?? (stack.split("\n", 1)[0] || operator),
    stack: [framesInMessage, at2 && failingPlace(at2), stack].filter(Boolean).join("\n"),
    expected: entries.get("expected") ?? entries.get("wanted") ?? entries.get("expect"),
    actual: entries.get("actual") ?? entries.get("found") ?? entries.get("got"),
    file,
    declaredLine: lineOf(line)
  };
}

// src/parse/tests/tap/point.ts
var POINT = /^(not )?ok(?:\s+(\d+)\b)?(?:\s+-)?(?:\s+|$)/;
var DIRECTIVE = /(?<!\\)#\s?(?:skip\w*|todo)\b:?/i;
var TIME = /# time=([\d.]+)(ms|s)$/;
function parsePoint(text, ordinal) {
  const [lead, not, number] = POINT.exec(text) ?? [];
  if (lead === void 0) return void 0;
  const opens = text.endsWith(" {");
  const rest = text.slice(lead.length, opens ? -2 : void 0);
  const time = TIME.exec(rest);
  const [description = "", ...reason] = rest.slice(0, time?.index).split(DIRECTIVE);
  return {
    ok: !not,
    name: description.trim().replace(/\\([#\\])/g, "$1") || `test ${number ?? ordinal}`,
    excuse: reason[0]?.trim(),
    durationMs: time ? amountOf(Number(time[1]) * (time[2] === "s" ? 1e3 : 1)) : void 0,
    opens,
    yaml: "",
    comments: "",
    subtests: []
  };
}
function within(parent, test) {
  const file = asFile(parent.name);
  const placed = file ? { ...test, file: test.file ?? file } : { ...test, suite: [parent.name, ...test.suite] };
  return parent.excuse !== void 0 && isFailure(test) ? { ...placed, status: "SKIP" } : placed;
}
function resultsOf(point) {
  const { ok, name, excuse, yaml, comments } = point;
  const entries = entriesOf(yaml);
  const subtests = point.subtests.map((test2) => within(point, test2));
  const durationMs = point.durationMs ?? amountOf(Number(entries.get("duration_ms")));
  const test = { kind: "test", name, suite: [], durationMs };
  const isGroup = subtests.length > 0 || entries.get("type") === "suite";
  if (excuse !== void 0)
    return subtests.length > 0 ? subtests : [{ ...test, status: "SKIP", message: excuse }];
  if (ok) return isGroup ? subtests : [{ ...test, status: "PASS" }];
  const details = yaml ? describeDiagnostics(entries) : { message: messageBeforeFrames(comments), stack: comments };
  const failureType = entries.get("failureType");
  if (!isGroup) {
    if (isHookTitle(name)) return [errorOutsideTests(name, details)];
    return [
      { ...test, ...details, status: !failureType || failureType === "testCodeFailure" ? "FAIL" : "ERROR" }
    ];
  }
  const onlySumsUp = (failureType ?? "subtestsFailed") === "subtestsFailed" && subtests.some(isFailure);
  return onlySumsUp ? subtests : [...subtests, errorOutsideTests(name, { ...details, durationMs })];
}

// src/parse/tests/tap/tap.ts
var VERSION = /^TAP version \d+$/i;
var PLAN = /^1\.\.(\d+)\s*(?:#|$)/;
var BAIL_OUT = /^Bail out!/i;
var NOT_ABOUT_THE_POINT = /^(?:# (?:Subtest|(?:tests|pass|fail) +\d+$|Looks like you)|\}$)/;
var SUBTEST_INDENT = 4;
var TapReader = class {
  constructor(emit) {
    this.emit = emit;
  }
  emit;
  root = { indent: 0, results: [], points: 0 };
  nested = [];
  /** The last point, whose diagnostics may still follow. */
  point;
  yamlIndent;
  /** Finished subtests that wait for their point. */
  subtests = [];
  sawPlan = false;
  lacksPlan = false;
  bailedOut = false;
  get level() {
    return this.nested.at(-1) ?? this.root;
  }
  line(line) {
    const text = line.trim();
    const indent = line.slice(0, line.indexOf(text)).replaceAll("	", "    ").length;
    if (this.readsYaml(line, text, indent) || !text) return;
    if (indent % SUBTEST_INDENT === 0 && this.readsStatement(text, indent)) return;
    if (this.point && !this.point.ok && !NOT_ABOUT_THE_POINT.test(text)) {
      this.point.comments = appended(this.point.comments, `${line.replace(/^\s*# ?/, "")}
`);
    }
  }
  end() {
    this.endDocument();
    if (this.lacksPlan || !(this.sawPlan || this.bailedOut)) {
      throw new UnreadableReport("is cut short: its TAP has no plan, such as 1..5");
    }
  }
  readsYaml(line, text, indent) {
    if (!this.point) return false;
    if (this.yamlIndent === void 0) {
      if (text === "---" && !this.point.yaml) this.yamlIndent = indent;
      return this.yamlIndent !== void 0;
    }
    const closes = text === "..." && indent <= this.yamlIndent;
    const wasLeftOpen = indent <= this.level.indent && /^(?:(?:not )?ok\b|1\.\.\d|Bail out!)/.test(text);
    if (closes || wasLeftOpen) this.yamlIndent = void 0;
    else this.point.yaml = appended(this.point.yaml, `${line}
`);
    return !wasLeftOpen;
  }
  readsStatement(text, indent) {
    const point = parsePoint(text, this.level.points + 1);
    const planned = PLAN.exec(text)?.[1];
    if (point) {
      this.moveTo(indent);
      this.level.points++;
      point.subtests = this.subtests;
      this.subtests = [];
      this.point = point;
    } else if (planned !== void 0) this.readPlan(Number(planned), indent);
    else if (BAIL_OUT.test(text)) {
      if (!this.bailedOut) this.emit(errorOutsideTests("Bail out!", { message: text }));
      this.bailedOut = true;
    } else if (indent === 0 && VERSION.test(text)) this.endDocument();
    else return false;
    return true;
  }
  readPlan(planned, indent) {
    this.moveTo(indent);
    this.sawPlan = true;
    if (this.level.planned !== void 0) this.checkPlan();
    this.level.planned = planned;
    if (this.level.points > 0) this.checkPlan();
  }
  checkPlan() {
    const { planned, points } = this.level;
    if (planned !== void 0 && planned !== points && !this.bailedOut) {
      const message = `The plan names ${counted(planned, "test")}, but ${points} ran.`;
      this.add([errorOutsideTests("The plan", { message })]);
    }
    this.level.planned = void 0;
    this.level.points = 0;
  }
  moveTo(indent) {
    const opener = this.point?.opens && indent > this.level.indent ? this.point : void 0;
    if (this.point && !opener) this.add(resultsOf(this.point));
    this.point = void 0;
    while (indent < this.level.indent) this.closeLevel();
    if (indent === this.level.indent) return;
    if (this.nested.push({ indent, opener, results: [], points: 0 }) > LIMITS.depth) {
      throw new UnreadableReport(`nests its subtests more than ${LIMITS.depth} deep`);
    }
  }
  closeLevel() {
    this.checkPlan();
    const { opener, results } = this.level;
    this.nested.pop();
    const subtests = results.concat(this.subtests);
    this.subtests = opener ? [] : subtests;
    if (opener) this.add(resultsOf({ ...opener, subtests }));
  }
  endDocument() {
    this.moveTo(0);
    const unfinished = this.root.points > 0 || this.subtests.length > 0;
    this.lacksPlan ||= unfinished && this.root.planned === void 0 && !this.bailedOut;
    this.add(this.subtests);
    this.subtests = [];
    this.checkPlan();
  }
  add(results) {
    const { level } = this;
    for (const test of results) {
      if (level === this.root) this.emit(test);
      else level.results.push(test);
    }
  }
};
var tap = {
  id: "tap",
  kind: "tests",
  recognises: (head) => head.some((line) => VERSION.test(line.trimEnd()) || PLAN.test(line) || /^(?:not )?ok \d/.test(line)),
  start: (emit) => new TapReader(emit)
};

// src/parse/tests/index.ts
var formats4 = {
  xml: [junit, trx, nunit2, nunit3, xunit],
  json: [jestJson, mochaJson, rspecJson, ctrf],
  lines: [listenerEvents, goJson, dartJson, tap]
};

// src/parse/tests/comparison.ts
var SEARCHED_LENGTH = 2e3;
var SHAPES = [
  // JUnit 4 and 5, TestNG, MSTest
  /expected: ?<(?<expected>[^]*?)> but was: ?<(?<actual>[^]*?)>$/m,
  /expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\]$/m,
  /Expected:<(?<expected>.*?)>\. Actual:<(?<actual>.*?)>\./,
  // Jest, Playwright, AssertJ, Hamcrest, NUnit, xUnit.net, RSpec, minitest, testify, Dart
  /(?:^|\s)expected(?: (?:string|substring|pattern|value|length))?: +(?<expected>\S.*)\n\s*(?:received(?: (?:string|value|length))?:|actual {0,2}:|got:|but was ?:|but: was) +(?<actual>\S.*)/i,
  // Rust and ExUnit name no roles; by custom the result stands on the left.
  /(?:`left == right`|`\(left == right\)`|with ===? failed)[^]{0,400}?\n *left: +(?<actual>\S.*)\n *right: +(?<expected>\S.*)/,
  // GoogleTest
  /Value of: .*\n *Actual: (?<actual>.*)\nExpected: (?<expected>.*)/,
  // PHPUnit
  /Failed asserting that (?<actual>.+?) (?:matches expected|is identical to|is equal to) (?<expected>.+)\.$/m,
  // Chai and Vitest
  /^(?:AssertionError: )?expected (?<actual>.+?) to (?:(?:deeply |strictly )?equal (?<expected>.+)|be (?<same>.+) \/\/ Object\.is equality)$/m,
  // node:assert
  /Expected values to be strictly equal:\s+(?<actual>\S.*?) !== (?<expected>.+)/,
  // pytest, where one comparison is all that is asserted
  /^(?:E {1,8})?(?:AssertionError: )?assert (?!not |.* (?:and|or) )(?<actual>(?:(?! == ).)+) == (?<expected>(?:(?! == ).)+)$/m,
  // Go's custom: "Sum(1, 2) = 4, want 3" and "got 4, want 3"
  /(?:\) =|\bgot:?) (?<actual>\S.{0,200}?)[,;]? want(?:ed)?:? (?<expected>.+)/
];
function comparisonIn(text) {
  if (!text) return void 0;
  const wholeLines = Math.max(text.lastIndexOf("\n", SEARCHED_LENGTH), 0);
  const start2 = text.length > SEARCHED_LENGTH ? text.slice(0, wholeLines) : text;
  for (const shape of SHAPES) {
    const { same, expected = same, actual } = shape.exec(start2)?.groups ?? {};
    if (expected !== void 0 && actual !== void 0) return { expected, actual };
  }
  return void 0;
}

// src/parse/tests/tidy.ts
function tidyName(name) {
  const plain = plainText(name);
  return plain.length > LIMITS.name ? `${plain.slice(0, LIMITS.name)}\u2026` : plain;
}
function isTidy(name) {
  return tidyName(name) === name;
}
function tidyText(text) {
  return text === void 0 ? void 0 : copied(capped(plainText(text)));
}
function tidyTest(test) {
  const message = tidyText(test.message)?.trim() || void 0;
  const stack = tidyText(test.stack)?.trimEnd() || void 0;
  const compares = test.status === "FAIL" && test.expected === void 0 && test.actual === void 0;
  const { expected, actual } = compares && (comparisonIn(message) ?? comparisonIn(stack)) || test;
  return {
    ...test,
    name: copied(tidyName(test.name)),
    suite: test.suite.map((name) => copied(tidyName(name))),
    message,
    stack: stack?.trimStart() === message ? void 0 : stack,
    expected: tidyText(expected),
    actual: tidyText(actual),
    file: test.file && copied(test.file),
    container: test.container && copied(test.container)
  };
}
function tidying(emit) {
  return (observation) => {
    if (observation.kind !== "test") return emit(observation);
    const { status, flaky, name, suite } = observation;
    const isPlainPass = status === "PASS" && !flaky && isTidy(name) && suite.every(isTidy);
    emit(isPlainPass ? observation : tidyTest(observation));
  };
}

// src/parse/report.ts
var FAMILIES = [formats4, formats, formats2, formats3];
var XML_FORMATS = FAMILIES.flatMap((family) => family.xml);
var JSON_FORMATS = FAMILIES.flatMap((family) => family.json);
var LINE_FORMATS = FAMILIES.flatMap((family) => family.lines);
var XML_AFTER_OUTPUT = /^<(?:\?xml|testsuite)/m;
async function xmlSink(emit, recognised) {
  const { streamXml } = await import("./xml-RXNVUQEG.js");
  return streamXml((root, attributes) => {
    const format = XML_FORMATS.find((candidate) => candidate.recognises(root, attributes));
    if (!format) throw new UnreadableReport(`is XML of no known format: its root is <${root.slice(0, 40)}>`);
    recognised(format);
    return format.start(emit);
  });
}
function jsonSink(emit, recognised) {
  return gatherJson((document) => {
    const format = JSON_FORMATS.find((candidate) => candidate.recognises(document));
    if (!format) return;
    recognised(format);
    format.read(document, emit);
  });
}
async function startReading(text, emit, recognised) {
  const content = text.replace(/^\uFEFF/, "");
  const head = content.slice(0, LIMITS.head);
  const from = (start2, sink) => {
    sink.write(content.slice(start2));
    return sink;
  };
  if (!head.trim()) throw new UnreadableReport("is empty");
  if (head.trimStart().startsWith("<")) return from(0, await xmlSink(emit, recognised));
  const lines = plainText(head).split("\n");
  const format = LINE_FORMATS.find((candidate) => candidate.recognises(lines));
  if (format) {
    recognised(format);
    return from(0, splitLines(format.start(emit), LIMITS.reportLine));
  }
  const xmlStart = head.search(XML_AFTER_OUTPUT);
  if (xmlStart >= 0) return from(xmlStart, await xmlSink(emit, recognised));
  if (JSON_OPENING.test(head)) return from(0, jsonSink(emit, recognised));
  throw new UnreadableReport("is not a report of any known format");
}
async function readReport(chunks, emit) {
  let report;
  const start2 = (text) => startReading(text, tidying(emit), ({ id, kind }) => report ??= { format: id, kind });
  let sink;
  let head = "";
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > LIMITS.report) {
      throw new UnreadableReport(`is larger than ${sizeText(LIMITS.report)}, the limit for a report`);
    }
    if (sink) sink.write(chunk);
    else if ((head += chunk).length > LIMITS.head) sink = await start2(head);
  }
  (sink ?? await start2(head)).end();
  if (!report) throw new UnreadableReport("is JSON of no known format");
  return report;
}

// src/pipeline/ledger.ts
import { join } from "node:path";

// src/pipeline/spool.ts
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
var PIECE = 1 << 16;
var Spool = class {
  constructor(file) {
    this.file = file;
  }
  file;
  pending = "";
  descriptor = null;
  write(text) {
    this.pending += text;
    if (this.pending.length < PIECE) return;
    this.descriptor ??= openSync(this.file, "w+", 384);
    writeFileSync(this.descriptor, this.pending);
    this.pending = "";
  }
  /** Through the descriptor, which outlasts a step that cleans the folder. */
  *read() {
    const buffer = Buffer.alloc(PIECE);
    const decoder = new StringDecoder("utf8");
    for (let position = 0, length = 1; this.descriptor !== null && length > 0; position += length) {
      length = readSync(this.descriptor, buffer, 0, PIECE, position);
      yield decoder.write(buffer.subarray(0, length));
    }
    yield this.pending;
  }
  discard() {
    this.pending = "";
    if (this.descriptor === null) return;
    closeSync(this.descriptor);
    rmSync(this.file, { force: true });
    this.descriptor = null;
  }
};

// src/pipeline/test-ids.ts
var STATED_ID = /(?<![A-Za-z0-9])TC-[A-Za-z0-9]+(?:-[A-Z0-9]+(?![a-z]))*/;
function hashOf(text) {
  let low = 2166136261;
  let high = 2654435769;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 16777619);
    high = Math.imul(high ^ unit, 2246822507) ^ high >>> 13;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) || 1;
}
var HashSet = class {
  slots = new Float64Array(1024);
  size = 0;
  /** False if it was there already. */
  add(hash) {
    const mask = this.slots.length - 1;
    let slot = (hash ^ hash / 2 ** 32) & mask;
    for (; this.slots[slot] !== 0; slot = slot + 1 & mask) if (this.slots[slot] === hash) return false;
    this.slots[slot] = hash;
    if (++this.size * 2 > this.slots.length) this.grow();
    return true;
  }
  grow() {
    const old = this.slots;
    this.slots = new Float64Array(old.length * 2);
    this.size = 0;
    for (const hash of old) if (hash !== 0) this.add(hash);
  }
};
function hex(part, digits) {
  return part.toString(16).padStart(digits, "0");
}
var TestIds = class {
  given = new HashSet();
  repeats = /* @__PURE__ */ new Map();
  /** `scope` is what tells equal names apart: the step and the file. */
  derive(scope, name) {
    const stated = name.includes("TC-") ? STATED_ID.exec(name)?.[0] : void 0;
    if (stated) return this.unique(stated);
    const hash = hashOf(`${scope}
${name}`);
    return `T-${hex(Math.floor(hash / 2 ** 26), 7)}${hex(hash % 2 ** 26, 7)}${this.suffix(hash)}`;
  }
  unique(id) {
    const first = id.replace(/#\d+$/, "");
    return first + this.suffix(hashOf(first));
  }
  suffix(hash) {
    if (this.given.add(hash)) return "";
    const use = (this.repeats.get(hash) ?? 1) + 1;
    this.repeats.set(hash, use);
    return `#${use}`;
  }
};

// src/pipeline/ledger.ts
var SEVERITY_OF = { ERROR: "Critical", FAIL: "High", FLAKY: "Medium", SKIP: "Low" };
var LONGEST_DESCRIPTION = 300;
function deviationOf(row) {
  const type = row.status !== "PASS" ? row.status : row.flaky ? "FLAKY" : null;
  if (type === null) return null;
  const why = type === "FLAKY" ? "passed on a retry" : firstLine(row.error_message ?? "").slice(0, LONGEST_DESCRIPTION);
  return {
    tc_id: row.tc_id,
    type,
    severity: SEVERITY_OF[type],
    description: why ? `${row.test_name}: ${why}` : row.test_name
  };
}
var JsonRows = class {
  spool;
  separator = "";
  constructor(file) {
    this.spool = new Spool(file);
  }
  add(row) {
    this.spool.write(`${this.separator}
${JSON.stringify(row)}`);
    this.separator = ",";
  }
  *read() {
    let rest = "";
    for (const chunk of this.spool.read()) {
      const text = rest + chunk;
      const end = text.lastIndexOf(",\n");
      rest = text.slice(end + 1);
      if (end >= 0) yield JSON.parse(`[${text.slice(0, end)}]`);
    }
    yield JSON.parse(`[${rest}]`);
  }
};
var TestLedger = class {
  ids = new TestIds();
  rows;
  deviations;
  notable = [];
  /** Null until something is measured. */
  counts = null;
  /** Each sees every row before it is stored, and may add to it. */
  observers = [];
  constructor(folder) {
    this.rows = new JsonRows(join(folder, ".rows"));
    this.deviations = new JsonRows(join(folder, ".deviations"));
  }
  addRow(row) {
    for (const observe2 of this.observers) observe2(row);
    this.rows.add(row);
    const deviation = deviationOf(row);
    if (deviation) this.deviations.add(deviation);
    if (isFailure(row) || row.flaky) this.notable.push(row);
  }
  /** Apart from the rows, since a console summary counts tests that it does not name. */
  addCounts(counts) {
    this.counts = sumCounts([this.counts, counts]);
  }
  discard() {
    this.rows.spool.discard();
    this.deviations.spool.discard();
  }
};

// src/pipeline/test-sheet.ts
var LONGEST_FINDING = 4e3;
function testFinding(row) {
  const message = row.error_message ?? firstLine(row.stack_trace ?? "");
  return {
    kind: "test",
    severity: SEVERITY_OF[row.status === "ERROR" ? "ERROR" : "FAIL"],
    level: "error",
    title: row.test_name,
    message: message.slice(0, LONGEST_FINDING) || "It failed without a message.",
    file: row.file,
    line: row.line,
    step: row.step,
    tc_id: row.tc_id
  };
}
var TestSheet = class {
  /** `repeats`: these tests have run in another step, so only their failures are news. */
  constructor(context, step, repeats = false) {
    this.context = context;
    this.step = step;
    this.repeats = repeats;
  }
  context;
  step;
  repeats;
  /** Null until some source gives counts. */
  counts = null;
  failures = [];
  /** A source was read, even if it holds no test. */
  measured() {
    return this.counts ??= noTests();
  }
  add(test, directory, runner) {
    countTest(this.measured(), test);
    const failed = isFailure(test);
    if (this.repeats && !failed) return;
    const { file, line, testFile } = this.context.locator.placeOf(test, directory);
    const name = this.redacted(test.suite.length > 0 ? `${test.suite.join(" > ")} > ${test.name}` : test.name) ?? "";
    const row = {
      tc_id: this.context.results.ledger.ids.derive(`${this.step}
${testFile}`, name),
      test_name: name,
      status: test.status,
      duration_ms: test.durationMs === void 0 ? null : Math.round(test.durationMs * 1e3) / 1e3,
      error_message: this.redacted(test.message),
      stack_trace: this.redacted(test.stack),
      expected_result: this.redacted(test.expected),
      actual_result: this.redacted(test.actual),
      file,
      line,
      step: this.step
    };
    if (test.flaky) row.flaky = true;
    if (test.outsideTest) row.outside_test = true;
    if (failed) this.failures.push({ test, testFile, runner, row });
    else this.context.results.ledger.addRow(row);
  }
  addUnnamed({ passed, failed, skipped }) {
    countTest(this.measured(), { status: "PASS" }, passed);
    countTest(this.measured(), { status: "FAIL" }, failed);
    countTest(this.measured(), { status: "SKIP" }, skipped);
  }
  passedOnRetry(cleared) {
    for (const { row } of cleared) {
      const flaky = { ...row, status: "PASS", flaky: true };
      countTest(this.measured(), row, -1);
      countTest(this.measured(), flaky);
      if (!this.repeats) this.context.results.ledger.addRow(flaky);
    }
    const gone = new Set(cleared);
    this.failures = this.failures.filter((failure) => !gone.has(failure));
  }
  /** Hands the failures and the counts to the ledger, and gives the findings: what stopped other tests comes first. */
  close() {
    const { ledger } = this.context.results;
    const known = new Set(
      this.repeats ? ledger.notable.filter(isFailure).map((row) => `${row.file} ${row.test_name}`) : []
    );
    const rows = this.failures.map(({ row }) => row).filter((row) => !known.has(`${row.file} ${row.test_name}`));
    const news = noTests();
    for (const row of rows) {
      ledger.addRow(row);
      countTest(news, row);
    }
    ledger.addCounts(this.repeats ? rows.length > 0 ? news : null : this.counts);
    return rows.sort((a, b) => Number(b.outside_test ?? 0) - Number(a.outside_test ?? 0)).map(testFinding);
  }
  redacted(text) {
    return text === void 0 ? null : this.context.redactor.text(text);
  }
};

// src/pipeline/collector.ts
function shownPath(root, path) {
  const inside = relative(root, path);
  const isOutside = inside === ".." || inside.startsWith(`..${sep}`) || isAbsolute(inside);
  return (isOutside ? path : inside || ".").replaceAll(sep, "/");
}
async function readReportFile(path, emit) {
  try {
    return await readReport(readTextChunks(path), emit);
  } catch (error) {
    if (error instanceof UnreadableReport) return { error: error.message.replace(/\.$/, "") };
    if (typeof error.syscall !== "string") throw error;
    return { error: `cannot be read (${messageOf(error)})` };
  }
}
function unreadable(file, error) {
  return {
    cause: `The report ${file} ${error}.`,
    remedy: "Check that the tool finished writing it, and that only reports are named.",
    category: "VALIDATION_ERROR"
  };
}
function asWritten({ file, sources = [] }, directory, root) {
  const [source = "."] = sources.length === 1 ? sources : [];
  const start2 = directory.replace(/(^|\/)coverage(\/.*)?$/, "");
  return shownPath(root, resolve(root, start2, source, file));
}
var Collector = class {
  constructor(context, subject) {
    this.context = context;
    this.subject = subject;
    this.tests = new TestSheet(context, subject.step, subject.repeatsTests);
  }
  context;
  subject;
  tests;
  findings = [];
  /** The id of each runner process, as it began. */
  runners = [];
  seen = /* @__PURE__ */ new Set();
  /** For one source, whose relative paths start at `start` until a runner says otherwise. */
  emitter(start2 = this.subject.directory) {
    let directory = start2;
    return (observation) => {
      this.seen.add(observation.kind);
      if (observation.kind === "test") this.tests.add(observation, directory, this.runners.at(-1));
      else if (observation.kind === "runner") directory = this.addRunner(observation) ?? start2;
      else this.addOther(observation, directory);
    };
  }
  async read(path, directory) {
    const outcome = await readReportFile(path, this.emitter(directory));
    if (outcome.kind === "tests") this.tests.measured();
    return outcome;
  }
  addRunner({ id, version, directory }) {
    this.runners.push(id);
    this.tests.measured();
    if (version) this.context.results.versions[id] = version;
    const shown2 = directory && shownPath(this.context.settings.workspace.root, directory);
    return shown2 && !isAbsolute(shown2) ? shown2 : void 0;
  }
  addOther(observation, directory) {
    const { locator, results } = this.context;
    const { step, project } = this.subject;
    const resolved = (file) => file ? locator.resolve(file, directory) : null;
    switch (observation.kind) {
      case "unnamed-tests":
        return this.tests.addUnnamed(observation);
      case "diagnostic":
        return void this.findings.push(diagnosticFinding(observation, resolved(observation.file), step));
      case "file-coverage": {
        const file = locator.resolve(observation.file, directory, observation.sources) ?? asWritten(observation, directory, this.context.settings.workspace.root);
        return results.coverageTally.addFile(
          project,
          file,
          withoutExclusions(observation, () => this.context.tree.read(file))
        );
      }
      case "coverage-total":
        return results.coverageTally.addTotal(project, observation);
      case "mutant": {
        results.mutationTally.add(observation);
        const finding = observation.status === "killed" ? null : mutantFinding(observation, resolved(observation.file), step);
        if (finding) this.findings.push(finding);
      }
    }
  }
};

export {
  Spool,
  TestLedger,
  byTask,
  consoleReaders,
  splitLines,
  levelOf,
  consoleReaders2,
  errorOutsideTests,
  neverFinished,
  secondsToMs,
  goJson,
  TEST_STATUSES,
  tap,
  comparisonIn,
  tidying,
  shownPath,
  readReportFile,
  unreadable,
  Collector
};
