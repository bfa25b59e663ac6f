import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  renderReport
} from "./chunk-BBEBDVEA.js";
import {
  loadSettings,
  textInput
} from "./chunk-TPL2NKHW.js";
import {
  MODES
} from "./chunk-27JIAYMG.js";
import {
  Results,
  baseRef
} from "./chunk-VQEEXSJT.js";
import {
  openOutputDirectory
} from "./chunk-O5MLJHUB.js";
import {
  tierResults
} from "./chunk-ITJZSOCV.js";
import {
  blocked
} from "./chunk-4S5QCSRX.js";
import {
  directoryOf,
  fileNameOf,
  isWithin,
  joinPath
} from "./chunk-CVW7XOEA.js";
import {
  DEFAULT_CONFIG,
  DEFAULT_INPUTS
} from "./chunk-3MCHBEG7.js";
import {
  countTest,
  isFailure,
  noTests
} from "./chunk-TLIWDB3F.js";
import {
  isTestTier
} from "./chunk-CLFCMXFP.js";
import {
  Redactor
} from "./chunk-IOZ3C4DM.js";
import {
  plainText
} from "./chunk-MSPLEYIW.js";
import {
  Problem,
  UsageProblem,
  messageOf
} from "./chunk-DYBNH22Y.js";

// src/pipeline/execute.ts
import { join as join2 } from "node:path";

// src/locate/memo.ts
function memoised(answer, capacity = 2e4) {
  const answers = /* @__PURE__ */ new Map();
  return (key) => {
    const known = answers.get(key);
    if (known !== void 0) return known;
    if (answers.size >= capacity) answers.clear();
    const value = answer(key);
    answers.set(Buffer.from(key).toString(), value);
    return value;
  };
}

// src/locate/file-index.ts
function stemOf(path) {
  const name = fileNameOf(path);
  const dot = name.lastIndexOf(".");
  return dot > 0 ? name.slice(0, dot) : name;
}
function groupBy(files, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const file of files) {
    const key = keyOf(file);
    const group = groups.get(key);
    if (group) group.push(file);
    else groups.set(key, [file]);
  }
  return groups;
}
var FileIndex = class {
  constructor(open) {
    this.open = open;
  }
  open;
  opened;
  byStem;
  byDirectory;
  get tree() {
    return this.opened ??= this.open();
  }
  /** Null for a file that cannot be read. */
  linesOf = memoised((file) => this.read(file)?.replace(/\n$/, "").split("\n") ?? null, 200);
  hasDirectory = memoised((directory) => this.tree.files.some((file) => isWithin(directory, file)));
  has(file) {
    return this.tree.has(file);
  }
  read(file) {
    return this.tree.read(file);
  }
  /** The files with this name before their extension. */
  withStem(stem) {
    return (this.byStem ??= groupBy(this.tree.files, stemOf)).get(stem) ?? [];
  }
  named(name) {
    return this.withStem(stemOf(name)).filter((file) => fileNameOf(file) === name);
  }
  directlyIn(directory) {
    return (this.byDirectory ??= groupBy(this.tree.files, directoryOf)).get(directory) ?? [];
  }
};
function outwardsFrom(directory) {
  return directory === "." || directory === "" ? ["."] : [directory, ...outwardsFrom(directoryOf(directory))];
}
function nearest(candidates, directory) {
  for (const folder of outwardsFrom(directory)) {
    const within = candidates.filter((file) => isWithin(folder, file));
    if (within.length > 0) return within.length === 1 ? within[0] ?? null : null;
  }
  return null;
}

// src/locate/written-path.ts
import { posix } from "node:path";
var DEPENDENCY = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|_deps|\.cargo\/(?:registry|git)|\.rustup|\.yarn|\.pub-cache|pkg\/mod|lib\/(?:python[\d.]+|ruby))\/|^\/(?:rustc|usr\/(?:include|lib|share|local\/go)|opt\/hostedtoolcache)\/|^(?:deps\/|(?:node|ext|package|dart|https?):)/;
var TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|e2e|cy|features?|t)[/._-]|[a-z\d](?:Tests?|Specs?|IT|Suite|TestCase)[/.]|(?:^|[/.])Tests?[A-Z/]|\.(?:feature|bats|t)$/;
function decodeUrlPath(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
function normalisePath(written) {
  const path = written.trim().replaceAll("\\", "/");
  const url = /^file:(?:\/\/[^/]*)?([^?#]*)/.exec(path)?.[1];
  const local = url === void 0 ? path.replace(/^webpack:\/\/[^/]*\//, "") : decodeUrlPath(url);
  return posix.normalize(local).replace(/^\/?(?:\?\/)?([a-z]):\//i, (_, drive) => `${drive.toUpperCase()}:/`);
}
function isAbsolutePath(path) {
  return /^(?:[A-Z]:)?\//.test(path);
}
function isDependency(path) {
  return DEPENDENCY.test(path);
}
function looksLikeTest(path) {
  return TEST_FILE.test(path);
}
function sharedEnding(one, other) {
  let shared = 0;
  while (shared < one.length && one.at(-1 - shared) === other.at(-1 - shared)) shared++;
  return shared;
}

// src/locate/containers.ts
var SOURCE_FILE = /\.(?:java|kt|scala|groovy|clj|py|rb|php|cs|fs|vb|swift|exs|[cm]?[jt]sx?)$/;
var NAMESPACE = /^[ \t]*(?:package|namespace)[ \t]+([\w.\\]+)/m;
var MAX_INNER_NAMES = 3;
function snakeCase(name) {
  return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();
}
function declaresPackage(index, file, name) {
  return NAMESPACE.exec(index.read(file) ?? "")?.[1]?.replaceAll("\\", ".") === name;
}
function filesOf(index, names) {
  const stem = names.at(-1) ?? "";
  const candidates = [.../* @__PURE__ */ new Set([stem, snakeCase(stem)])].flatMap((spelling) => index.withStem(spelling)).filter((file) => SOURCE_FILE.test(file) && looksLikeTest(file));
  const byFolders = candidates.filter(
    (file) => sharedEnding(names, file.replace(SOURCE_FILE, "").split("/")) === names.length
  );
  if (byFolders.length > 0) return byFolders;
  const outer = names.slice(0, -1);
  const moduleName = names.filter((name) => name !== "Elixir");
  return candidates.filter((file) => {
    if (declaresPackage(index, file, outer.join("."))) return true;
    const words = new Set(index.read(file)?.match(/(?<=\b(?:class|module|defmodule) )[\w.:]*\w/g));
    return words.has(moduleName.join(".")) || words.has(moduleName.join("::")) || file.endsWith(".rb") && words.has(stem);
  });
}
function fileOfContainer(index, container, directory) {
  const names = container.replace(/[$+([].*/, "").split(/::|[.\\/]/);
  for (let length = names.length; length > 0 && length >= names.length - MAX_INNER_NAMES; length--) {
    if (length === 1 && !looksLikeTest(`${names[0]}.`)) break;
    const files = filesOf(index, names.slice(0, length));
    if (files.length > 0) return nearest(files, directory);
  }
  return null;
}

// src/locate/failing-frame.ts
var GO_LOGS = /\.(?:Log|Skip)f?\(/;
var GO_FAILS = /\.(?:Error|Fatal)f?\(|\b(?:assert|require)\.\w+\(/;
function inOrderOfTrust(frames) {
  const logged = frames.filter(({ kind, source }) => kind === "go-log" && !GO_LOGS.test(source));
  return [
    ...logged.filter(({ source }) => GO_FAILS.test(source)),
    ...frames.filter(({ kind }) => kind === "call"),
    ...logged.reverse(),
    ...frames.filter(({ kind }) => kind === "mention")
  ];
}
function failingFrame(frames, testFile) {
  const trusted = inOrderOfTrust(frames);
  return trusted.find(({ file }) => file === testFile) ?? trusted.find(({ file }) => /[._-](?:test|spec|cy)\.\w+$|(?:^|\/)test_[^/]*$|Tests?\.\w+$/.test(file)) ?? trusted.find(({ file }) => looksLikeTest(file)) ?? trusted[0];
}

// src/locate/frames.ts
var MAX_LINE_LENGTH = 600;
var MAY_NAME_A_PLACE = /[:( ]\d/;
var JVM = /^(?:at )?(?:[^\s/]*\/){0,2}(?:([\w$.]+)\.)?[\w$]+\.[^.(]+\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/;
var GO_LOG = /^([^\s:]+\.go):(\d+):(?: |$)/;
var CALLS = [
  /^(?:E +)?File "([^"]+)", line (\d+)/,
  // Python
  /\) \S+ ((?:[A-Za-z]:)?[^:]+\.(?:cs|fs|vb|feature)):\S+ (\d+)$/,
  // .NET, in any language
  /^at (?:async )?(?:[^(/\\]* \()?(.+?\.\w+)(?:\?[^:]*)?:(\d+)(?::\d+)?\)?(?: \{)?$/,
  // JavaScript, Rust, Catch2
  /^#\d+ (.+?\.php)\((\d+)\)/,
  // PHP
  /^(\S+\.dart) (\d+):\d+/,
  // Dart
  /panicked at (?:'.*', )?(.+?\.rs):(\d+)/,
  // Rust
  /^(?:# |from |❯ )?((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)(?::(?!\d)|:\d+(?::|$)| \+0x)/
  // Ruby, pytest, Go, Elixir, C++, Vitest
];
var WHOLE_LINE = /^((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)$/;
var MENTION = /(?<![^\s"'(<[=,@])([^\s"'(<[=,@]+\.[A-Za-z]\w{0,9})(?::|\((?=\d+[,)])|,? (?:on )?line:? )(\d+)/g;
function withLastWord(path) {
  const word = path.slice(path.lastIndexOf(" ") + 1);
  return word === path || /^(?:[A-Za-z]:|file:)?[\\/]/.test(path) ? [path] : [path, word];
}
function framesOfLine(text) {
  const [, packageName, fileName, jvmLine] = JVM.exec(text) ?? [];
  if (fileName) {
    const path = [...packageName?.split(".") ?? [], fileName].join("/");
    return [{ paths: [path], line: Number(jvmLine), kind: "call", packageName }];
  }
  const [, logged, logLine] = GO_LOG.exec(text) ?? [];
  if (logged) return [{ paths: [logged], line: Number(logLine), kind: "go-log" }];
  for (const shape of [...CALLS, WHOLE_LINE]) {
    const [, path, line] = shape.exec(text) ?? [];
    if (path)
      return [
        { paths: withLastWord(path), line: Number(line), kind: shape === WHOLE_LINE ? "mention" : "call" }
      ];
  }
  return [...text.matchAll(MENTION)].map(([, path = "", line]) => ({
    paths: [path],
    line: Number(line),
    kind: "mention"
  }));
}
function isPython({ paths }) {
  return paths.some((path) => path.endsWith(".py"));
}
function framesIn(text) {
  const frames = text.replace(/\n[ \t]{0,40}Line: (?=\d)/g, ":").split("\n").map((line) => line.trim().slice(0, MAX_LINE_LENGTH).replaceAll("	", " ")).filter((line) => MAY_NAME_A_PLACE.test(line)).flatMap(framesOfLine);
  return [...frames.filter(isPython).reverse(), ...frames.filter((frame) => !isPython(frame))];
}

// src/locate/go-packages.ts
var MODULE = /^module[ \t]+"?([^\s"]+)/m;
var TEST_FUNCTION = /^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/;
var GoPackages = class {
  constructor(index) {
    this.index = index;
  }
  index;
  modules;
  /** Where a package, or a file of one, lies in the repository. */
  pathOf(importPath) {
    this.modules ??= this.findModules();
    const owner = this.modules.find(({ path }) => importPath === path || importPath.startsWith(`${path}/`));
    return owner ? joinPath(owner.directory, `.${importPath.slice(owner.path.length)}`) : null;
  }
  /** For a subtest, that of its top-level test. */
  declarationOf(importPath, testName) {
    const directory = this.pathOf(importPath);
    return directory === null ? void 0 : this.testsIn(directory).get(testName.split("/", 1)[0] ?? "") ?? void 0;
  }
  findModules() {
    return this.index.named("go.mod").flatMap((file) => {
      const path = MODULE.exec(this.index.read(file) ?? "")?.[1];
      return path ? [{ path, directory: directoryOf(file) }] : [];
    }).sort(
      (one, other) => other.path.length - one.path.length || one.directory.length - other.directory.length
    );
  }
  /** Null for a name that files with different build tags both declare. */
  testsIn = memoised((directory) => {
    const tests = /* @__PURE__ */ new Map();
    for (const file of this.index.directlyIn(directory).filter((path) => path.endsWith("_test.go"))) {
      this.index.linesOf(file)?.forEach((text, at) => {
        const name = TEST_FUNCTION.exec(text)?.[1];
        if (name) tests.set(name, tests.has(name) ? null : { file, line: at + 1 });
      });
    }
    return tests;
  });
};

// src/locate/path-resolver.ts
var PathResolver = class {
  constructor(index, go, root) {
    this.index = index;
    this.go = go;
    this.root = normalisePath(`${root}/`);
  }
  index;
  go;
  root;
  resolve(written, directory, sources = []) {
    const path = normalisePath(written);
    if (path.startsWith(this.root)) {
      const own = path.slice(this.root.length);
      return this.index.has(own) ? own : null;
    }
    if (isAbsolutePath(path)) return this.byEnding(path, directory);
    const fromSources = sources.map((source) => normalisePath(`${source || "."}/${path}`));
    return firstFound(fromSources, (joined) => this.exactly(joined, directory)) ?? firstFound(fromSources, (joined) => this.byEnding(joined, directory)) ?? this.exactly(path, directory) ?? this.byImportPath(path) ?? this.byEnding(path, directory);
  }
  /** Where the checkout itself lies does not make its files dependencies. */
  isDependency(written) {
    const path = normalisePath(written);
    return isDependency(path.startsWith(this.root) ? path.slice(this.root.length) : path);
  }
  exactly(path, directory) {
    const candidates = isAbsolutePath(path) ? [path.startsWith(this.root) ? path.slice(this.root.length) : ".."] : outwardsFrom(directory).map((folder) => joinPath(folder, path));
    return candidates.find((file) => !/^\.\.(?:\/|$)/.test(file) && this.index.has(file)) ?? null;
  }
  byImportPath(path) {
    const file = path.endsWith(".go") ? this.go.pathOf(path) : null;
    return file !== null && this.index.has(file) ? file : null;
  }
  /** For another machine's paths, and those that start in an unknown folder. */
  byEnding(path, directory) {
    if (this.isDependency(path)) return null;
    const segments = path.split("/").filter((segment) => segment !== "..");
    const matches = this.index.named(fileNameOf(path)).map((file) => ({ file, fit: this.fit(file, segments) }));
    const best = matches.reduce((most, { fit }) => Math.max(most, fit), 0);
    if (best === 0) return null;
    return nearest(
      matches.filter(({ fit }) => fit === best).map(({ file }) => file),
      directory
    );
  }
  /** Higher for a longer shared ending, and for a file whose whole path is shared. Zero for another file. */
  fit(file, written) {
    const own = file.split("/");
    const shared = sharedEnding(own, written);
    if (shared === written.length) return 2 * shared;
    const before = written.at(-1 - shared) ?? "";
    const absolute = isAbsolutePath(`${written[0]}/`);
    if (shared === own.length) return absolute || shared > 1 && !before.includes(" ") ? 2 * shared + 1 : 0;
    const isMounted = absolute && (shared > 1 || written.length <= 3);
    return isMounted && !this.index.hasDirectory(joinPath(...own.slice(0, -1 - shared), before)) ? 2 * shared : 0;
  }
};
function firstFound(paths, find) {
  return paths.reduce((found, path) => found ?? find(path), null);
}

// src/locate/locator.ts
var GO_TEST = /^(?:Test|Example|Fuzz|Benchmark)/;
var TreeLocator = class {
  constructor(index, root) {
    this.index = index;
    this.go = new GoPackages(index);
    this.paths = new PathResolver(index, this.go, root);
  }
  index;
  go;
  paths;
  from = memoised((directory) => ({
    fileOfPath: memoised((path) => this.paths.resolve(path, directory)),
    fileOfFrame: memoised(
      (path) => this.paths.isDependency(path) ? null : this.paths.resolve(path, directory)
    ),
    fileOfContainer: memoised((container) => fileOfContainer(this.index, container, directory))
  }));
  resolve(path, directory, sources = []) {
    return sources.length > 0 ? this.paths.resolve(path, directory, sources) : this.from(directory).fileOfPath(path);
  }
  placeOf(test, directory) {
    const { container } = test;
    const stated = test.file ? this.from(directory).fileOfFrame(test.file) : null;
    const goTest = !stated && container && GO_TEST.test(test.name) ? this.go.declarationOf(container, test.name) : void 0;
    const testFile = stated ?? goTest?.file ?? this.containerFile(container, directory);
    if (!isFailure(test) && !test.flaky) return { file: testFile, line: null, testFile };
    const place = this.checked(stated, test.failedLine) ?? this.frameOf(test, testFile, directory) ?? this.checked(stated, test.declaredLine) ?? goTest;
    if (!place) return { file: testFile, line: null, testFile };
    return {
      file: place.file,
      line: place.line,
      testFile: testFile ?? (looksLikeTest(place.file) ? place.file : null)
    };
  }
  containerFile(container, directory) {
    return container && !container.includes(" ") ? this.from(directory).fileOfContainer(container) : null;
  }
  /** A line beyond the file's end belongs to other code: compiled, or of another commit. */
  checked(file, line) {
    if (file === null || !line) return void 0;
    return line <= (this.index.linesOf(file)?.length ?? Infinity) ? { file, line } : void 0;
  }
  frameOf(test, testFile, directory) {
    const inText = (text) => {
      const frames = framesIn(text ?? "").flatMap((frame) => {
        const place = this.checked(this.fileOf(frame, { test, testFile, directory }), frame.line);
        return place ? [{ ...place, kind: frame.kind, source: this.index.linesOf(place.file)?.[place.line - 1] ?? "" }] : [];
      });
      return failingFrame(frames, testFile);
    };
    return inText(test.stack) ?? inText(test.message);
  }
  fileOf(frame, { test, testFile, directory }) {
    for (const path of frame.paths) {
      if (testFile && `/${testFile}`.endsWith(`/${normalisePath(path)}`)) return testFile;
      if (frame.kind === "go-log" && !path.includes("/")) {
        const folder = this.go.pathOf(test.container ?? "") ?? (testFile && directoryOf(testFile));
        if (folder) return this.index.directlyIn(folder).find((file2) => fileNameOf(file2) === path) ?? null;
      }
      const file = this.from(directory).fileOfFrame(path) ?? this.fileInPackage(path, frame.packageName, directory);
      if (file) return file;
    }
    return null;
  }
  fileInPackage(path, packageName, directory) {
    if (!packageName) return null;
    const named = this.index.named(fileNameOf(path));
    return nearest(
      named.filter((file) => declaresPackage(this.index, file, packageName)),
      directory
    );
  }
};
function createLocator(tree, root) {
  return new TreeLocator(new FileIndex(tree), root);
}

// src/pipeline/modes.ts
var PERFORM = {
  run: async (context) => (await import("./run-DHEAB2GQ.js")).performRun(context),
  report: async (context) => (await import("./report-ZO62CB7J.js")).performReport(context),
  plan: async (context) => (await import("./plan-CGONYQSL.js")).performPlan(context),
  merge: async (context) => (await import("./merge-KEQ2JLHT.js")).performMerge(context),
  audit: async (context) => (await import("./audit-RLRKSOLA.js")).performAudit(context)
};
var MEASURES_CHANGE = ["run", "report", "plan"];
async function performMode(context) {
  const { mode, baseline } = context.settings.inputs;
  const compare = baseline !== null && mode !== "plan" && (await import("./baseline-DXX5LLP4.js")).startBaseline(baseline, context);
  const ref = MEASURES_CHANGE.includes(mode) ? baseRef(context) : null;
  const work = () => PERFORM[mode](context);
  await (ref === null ? work() : (await import("./against-base-AN275O7Q.js")).againstBase(ref, context, work));
  if (compare) compare();
}

// src/pipeline/record.ts
import { hostname } from "node:os";

// src/model/version.ts
var VERSION = "1.0.0";

// src/pipeline/run-files.ts
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// src/render/export/exported-run.ts
function splitName({ test_name: path }) {
  const suite = path.split(" > ");
  return { name: suite.pop() || "unnamed", suite };
}
function verdictRows({ verdict, reasons, test_results: notable }) {
  if (verdict === "green" || notable.some(isFailure)) return [];
  const unknown = {
    duration_ms: null,
    stack_trace: null,
    expected_result: null,
    actual_result: null,
    file: null,
    line: null,
    step: null
  };
  return [
    {
      tc_id: "verdict",
      test_name: "Tiergate verdict",
      status: "ERROR",
      error_message: reasons.join("\n"),
      ...unknown
    }
  ];
}
function exportedRun(record, testRows) {
  function* rows() {
    yield* testRows();
    yield verdictRows(record);
  }
  const counts = noTests();
  for (const batch of rows()) batch.forEach((row) => countTest(counts, row));
  return { record, counts, rows };
}

// src/render/export/ctrf.ts
var STATUS_OF = { PASS: "passed", FAIL: "failed", ERROR: "failed", SKIP: "skipped" };
function testOf(row) {
  const { suite, name } = splitName(row);
  return {
    name,
    status: STATUS_OF[row.status],
    // The format requires a whole number, even where none was measured.
    duration: Math.round(row.duration_ms ?? 0),
    suite: suite.length > 0 ? suite : void 0,
    rawStatus: row.status,
    message: row.error_message ?? void 0,
    trace: row.stack_trace ?? void 0,
    filePath: row.file ?? void 0,
    line: row.line ?? void 0,
    flaky: row.flaky
  };
}
function* ctrfExport({ record, counts, rows }) {
  const { run } = record;
  const tool = { name: "tiergate", version: run.tiergate_version };
  const summary = {
    tests: counts.total_tests,
    passed: counts.passed,
    failed: counts.failed + counts.errors,
    skipped: counts.skipped,
    pending: 0,
    other: 0,
    flaky: counts.flaky,
    start: Date.parse(run.started_at),
    stop: Date.parse(run.finished_at)
  };
  yield `{"reportFormat":"CTRF","specVersion":"0.0.0","results":{"tool":${JSON.stringify(tool)},`;
  yield `"summary":${JSON.stringify(summary)},"tests":[`;
  let separator = "";
  for (const batch of rows()) {
    if (batch.length === 0) continue;
    yield separator + batch.map((row) => `
${JSON.stringify(testOf(row))}`).join(",");
    separator = ",";
  }
  yield "]}}\n";
}

// src/render/export/junit.ts
var ENTITIES = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\n": "&#10;"
};
function escaped(text, special = /[&<>"\n]/g) {
  return plainText(text).replace(/[\ufffe\uffff]/g, "").replace(special, (character) => ENTITIES[character] ?? "");
}
function attributes(values) {
  return Object.entries(values).map(([name, value]) => value === null ? "" : ` ${name}="${escaped(String(value))}"`).join("");
}
function seconds(ms) {
  return (ms / 1e3).toFixed(3);
}
function outcome({
  status,
  flaky,
  error_message: message,
  stack_trace: stack,
  file,
  line
}) {
  if (status === "SKIP") return `<skipped${attributes({ message })}/>`;
  if (status === "PASS") return flaky ? `<flakyFailure${attributes({ message, type: "flaky" })}/>` : "";
  const element = status === "FAIL" ? "failure" : "error";
  const details = [stack, file && line ? `    at ${file}:${line}:1` : null].filter(Boolean).join("\n");
  return `<${element}${attributes({ message })}>${escaped(details, /[&<>]/g)}</${element}>`;
}
function testCase(row) {
  const { suite, name } = splitName(row);
  const classname = [row.file ?? row.step, ...suite].filter(Boolean).join(" > ") || null;
  const time = row.duration_ms === null ? null : seconds(row.duration_ms);
  return `    <testcase${attributes({ name, classname, time })}>${outcome(row)}</testcase>
`;
}
function* junitExport({ record, counts, rows }) {
  const { total_tests: tests, failed: failures, errors, skipped } = counts;
  const totals = {
    name: record.run.name,
    tests,
    failures,
    errors,
    time: seconds(record.execution_summary.duration_ms)
  };
  yield `<?xml version="1.0" encoding="UTF-8"?>
<testsuites${attributes(totals)}>
`;
  yield `  <testsuite${attributes({ ...totals, skipped, timestamp: record.run.started_at.slice(0, 19) })}>
`;
  for (const batch of rows()) yield batch.map(testCase).join("");
  yield "  </testsuite>\n</testsuites>\n";
}

// src/pipeline/run-files.ts
var EXPORTS = {
  junit: { file: "junit.xml", render: junitExport },
  ctrf: { file: "ctrf.json", render: ctrfExport }
};
var RESULTS_FILE = "results.json";
var REPORT_FILE = "test-report.md";
function runFileNames(exports) {
  return [RESULTS_FILE, REPORT_FILE, ...exports.map((format) => EXPORTS[format].file)];
}
function writeChunks(file, chunks) {
  const descriptor = openSync(file, "w");
  try {
    for (const chunk of chunks) writeFileSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}
function* recordText(record, ledger) {
  const head = JSON.stringify({ ...record, test_results: void 0 }, null, 2);
  yield `${head.slice(0, -"\n}".length)},
  "test_results": [`;
  yield* ledger.rows.spool.read();
  yield '],\n  "deviations": [';
  yield* ledger.deviations.spool.read();
  yield "]\n}\n";
}
function writeRunFiles(folder, { record, ledger, exports }) {
  mkdirSync(folder, { recursive: true });
  writeChunks(join(folder, RESULTS_FILE), recordText(record, ledger));
  writeFileSync(join(folder, REPORT_FILE), renderReport(record, {}));
  for (const { file, render } of exports.map((format) => EXPORTS[format])) {
    writeChunks(join(folder, file), render(exportedRun(record, () => ledger.rows.read())));
  }
  ledger.discard();
}

// src/pipeline/record.ts
var FREE_TEXT = new Set(
  `reasons risks notes command output_tail title message what error recovery_hint names evidence impact fix
   test_name error_message stack_trace expected_result actual_result reproduce feature_name`.split(/\s+/)
);
function redacted(value, redactor, key = "") {
  if (typeof value === "string") return FREE_TEXT.has(key) ? redactor.text(value) : value;
  if (Array.isArray(value)) return value.map((item) => redacted(item, redactor, key));
  if (typeof value !== "object" || value === null || key === "coverage") return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, redacted(item, redactor, name)])
  );
}
function runOf({ host, settings, results, startedAt }, finishedAt) {
  const { inputs, workspace, config } = settings;
  const { commit, job } = host;
  return {
    mode: inputs.mode,
    name: inputs.name ?? host.defaultName,
    tiergate_version: VERSION,
    started_at: startedAt.toISOString(),
    finished_at: finishedAt.toISOString(),
    working_directory: workspace.base,
    config_file: config.file,
    cancelled: host.cancel.aborted,
    commit: commit && { sha: commit.sha, blob_url: commit.blobUrl },
    selection: {
      tiers: inputs.tiers && [...inputs.tiers],
      skip: [...inputs.skip],
      projects: inputs.projects && [...inputs.projects],
      ...results.selection
    },
    job: job && { run_id: job.runId, attempt: job.attempt, job: job.job, index: job.index, total: job.total },
    leg: results.leg
  };
}
function summaryOf(results, run) {
  const { counts } = results.ledger;
  const executed = counts ? counts.total_tests - counts.skipped : 0;
  return {
    feature_name: run.name,
    platform_id: `${process.platform}-${process.arch}`,
    framework: results.steps.find((step) => isTestTier(step.tier) && step.framework)?.framework ?? null,
    execution_date: run.started_at,
    duration_ms: Date.parse(run.finished_at) - Date.parse(run.started_at),
    ...counts ?? {
      total_tests: null,
      passed: null,
      failed: null,
      errors: null,
      skipped: null,
      flaky: null
    },
    pass_rate: counts && executed > 0 ? counts.passed * 100 / executed : null
  };
}
function completionOf({ results, settings }) {
  const { blockers, files, steps, preparations } = results;
  const [first] = blockers;
  const own = settings.inputs.mode === "merge" ? [] : [...preparations, ...steps];
  const logs = own.flatMap(({ log }) => log ?? []);
  const evidence = own.flatMap((ran) => "lifecycle" in ran && ran.lifecycle?.evidence_files || []);
  return {
    status: first ? "FAILED" : "SUCCESS",
    output_files: [.../* @__PURE__ */ new Set([...runFileNames(settings.config.export), ...files, ...logs, ...evidence])],
    error: first?.cause ?? null,
    recovery_hint: first?.remedy ?? null,
    error_category: first?.category ?? null
  };
}
function assembleRecord(parts) {
  const { results, redactor } = parts;
  const run = runOf(parts, /* @__PURE__ */ new Date());
  const summary = summaryOf(results, run);
  const record = {
    schema_version: 1,
    verdict: results.reasons.length > 0 ? "red" : "green",
    reasons: [...new Set(results.reasons)],
    risks: [...new Set(results.risks)],
    notes: [...new Set(results.notes)],
    run,
    tiers: results.tiers ?? tierResults(results.steps, "blocked"),
    steps: results.steps,
    left_out: results.leftOut,
    preparations: results.preparations,
    reports: results.reports,
    execution_summary: summary,
    findings: results.findings.map((finding, index) => ({ ...finding, id: `F-${index + 1}` })),
    coverage: results.coverage,
    mutation: results.mutationTally.summarise(),
    audit: results.audit,
    change: results.change,
    comparison: results.comparison,
    matrix: results.matrix,
    environment: {
      os: process.platform,
      arch: process.arch,
      host: hostname(),
      runtime_version: results.runtimeVersion,
      framework_version: (summary.framework && results.versions[summary.framework]) ?? null,
      dependencies: results.versions
    },
    completion: completionOf(parts),
    test_results: results.ledger.notable
  };
  return redacted(record, redactor);
}

// src/pipeline/execute.ts
function blockerOf(error) {
  if (error instanceof Problem) return error.blocker;
  return {
    cause: `Tiergate itself failed: ${messageOf(error)}.`,
    remedy: "Please report this, with the stack that TIERGATE_DEBUG=1 adds to the notes.",
    category: "RUNTIME_ERROR"
  };
}
function fallbackSettings(raw, host) {
  const mode = MODES.find((name) => name === textInput(raw, "mode")?.toLowerCase()) ?? DEFAULT_INPUTS.mode;
  const inputs = { ...DEFAULT_INPUTS, mode, name: textInput(raw, "name") };
  return { workspace: { root: host.directory, base: "." }, inputs, config: DEFAULT_CONFIG };
}
function recordHalt(error, results, host) {
  const blocker = blockerOf(error);
  results.accept(blocked(blocker));
  results.findings.unshift({
    kind: "run",
    severity: "Critical",
    level: "error",
    title: "Tiergate could not run",
    message: `${blocker.cause} ${blocker.remedy}`,
    file: blocker.file ?? null,
    line: blocker.line ?? null,
    step: null
  });
  if (host.env.TIERGATE_DEBUG) results.notes.push(String(error.stack));
}
async function execute(raw, host, halt) {
  const startedAt = /* @__PURE__ */ new Date();
  const { path: outputDirectory, problem } = openOutputDirectory(
    textInput(raw, "output-directory"),
    host,
    startedAt
  );
  const results = new Results(outputDirectory);
  let settings = fallbackSettings(raw, host);
  let redactor = Redactor.fromEnvironment(host.env, [], host.secrets);
  let wrongUsage = false;
  try {
    const fault = halt ?? problem;
    if (fault) throw fault;
    const { tree, ...loaded } = await loadSettings(raw, host);
    settings = loaded.settings;
    if (settings.config.redact.length > 0)
      redactor = Redactor.fromEnvironment(host.env, settings.config.redact, host.secrets);
    const locator = createLocator(() => tree, settings.workspace.root);
    await performMode({
      host,
      settings,
      outputDirectory,
      redactor,
      tree,
      locator,
      results
    });
  } catch (error) {
    wrongUsage = error instanceof UsageProblem;
    recordHalt(error, results, host);
  }
  const record = assembleRecord({ host, settings, results, redactor, startedAt });
  writeRunFiles(outputDirectory, { record, ledger: results.ledger, exports: settings.config.export });
  const resultsFile = join2(outputDirectory, RESULTS_FILE);
  return {
    record,
    outputDirectory,
    resultsFile,
    exitCode: wrongUsage ? 2 : record.verdict === "red" ? 1 : 0
  };
}

export {
  VERSION,
  REPORT_FILE,
  blockerOf,
  execute
};
