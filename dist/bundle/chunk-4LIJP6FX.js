import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  stripJsonComments
} from "./chunk-QUHOZLKU.js";
import {
  require_dist
} from "./chunk-VDHO5HOC.js";
import {
  nearestName
} from "./chunk-46ZAOL7Z.js";
import {
  readSmallFile
} from "./chunk-WNPIH7H4.js";
import {
  isTable,
  listAt,
  tableAt,
  textAt,
  textTableAt,
  textsAt,
  valueAt
} from "./chunk-EX2UFJKY.js";
import {
  directoryOf,
  fileNameOf,
  isWithin,
  joinPath,
  relativePath
} from "./chunk-CVW7XOEA.js";
import {
  TEST_TIERS,
  TIERS,
  isTestTier
} from "./chunk-CLFCMXFP.js";
import {
  commandText,
  quoteWord
} from "./chunk-HWOE756H.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-DYBNH22Y.js";
import {
  require_picomatch
} from "./chunk-WGYG45EJ.js";
import {
  __toESM
} from "./chunk-OBL6MVIO.js";

// src/plan/projects.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function normalised(pattern) {
  return joinPath(pattern.replaceAll("\\", "/"));
}
function matching(pattern, base, directories) {
  const written = normalised(pattern);
  if (directories.includes(joinPath(base, written))) return [joinPath(base, written)];
  const matches = (0, import_picomatch.default)(written, { nocase: true });
  return directories.filter((directory) => directory !== base && matches(relativePath(base, directory)));
}
function directoriesOf(tree, base) {
  const found = /* @__PURE__ */ new Set([base]);
  for (const file of tree.files) {
    if (!isWithin(base, file)) continue;
    for (let directory = directoryOf(file); !found.has(directory); directory = directoryOf(directory)) {
      found.add(directory);
    }
  }
  return [...found].sort();
}
function ignoreGlobs({ workspace, config }) {
  return config.ignore.map((glob) => joinPath(workspace.base, normalised(glob)));
}
function declaredProjects(settings, tree) {
  const { workspace, config } = settings;
  const projects = /* @__PURE__ */ new Map();
  if (config.projects.length === 0) return projects;
  const directories = directoriesOf(tree, workspace.base);
  const isIgnored = (0, import_picomatch.default)(ignoreGlobs(settings), { dot: true });
  const isGlob = ({ pattern }) => import_picomatch.default.scan(pattern).isGlob;
  for (const entry of config.projects.toSorted((a, b) => Number(isGlob(b)) - Number(isGlob(a)))) {
    const matches = matching(entry.pattern, workspace.base, directories);
    if (matches.length === 0) {
      const { file, line } = entry.source;
      const known = directories.map((directory) => relativePath(workspace.base, directory));
      throw new UsageProblem(
        `${file}:${line}: projects."${entry.pattern}" matches no directory.`,
        nearestName(entry.pattern, known),
        { file: file ?? void 0, line: line ?? void 0 }
      );
    }
    for (const directory of matches.filter((match) => !(isGlob(entry) && isIgnored(match)))) {
      projects.set(directory, [...projects.get(directory) ?? [], entry]);
    }
  }
  return projects;
}
function selectProjects(patterns, base, known) {
  return new Set(
    patterns.flatMap((pattern) => {
      const matches = matching(pattern, base, known);
      if (matches.length > 0) return matches;
      const names = known.map((directory) => relativePath(base, directory));
      throw new UsageProblem(`"${pattern}" in projects is not a known project.`, nearestName(pattern, names));
    })
  );
}

// src/system/machine.ts
import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function listDirectory(directory) {
  try {
    return readdirSync(directory).sort();
  } catch {
    return [];
  }
}
function localMachine(root, env) {
  const windows = process.platform === "win32";
  const variable2 = (name) => env[windows ? Object.keys(env).find((key) => key.toUpperCase() === name.toUpperCase()) ?? name : name];
  const folders = (variable2("PATH") ?? "").split(delimiter).filter(Boolean);
  const endings = windows ? [...(variable2("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD").split(";"), ""] : [""];
  return {
    platform: process.platform,
    which: (program) => folders.flatMap((folder) => endings.map((ending) => resolve(root, folder, program + ending))).find(isExecutable) ?? null,
    exists: (path) => existsSync(resolve(root, path)),
    list: (directory) => listDirectory(resolve(root, directory)),
    read: (path) => readSmallFile(resolve(root, path)),
    variable: variable2
  };
}
var EQUIPPED_MACHINE = {
  platform: process.platform,
  which: (program) => `/usr/bin/${program}`,
  exists: () => true,
  list: () => [],
  read: () => null,
  variable: () => "set"
};

// src/catalog/survey.ts
var BrokenManifest = class extends Error {
  constructor(file, reason) {
    super(`${file} does not parse: ${reason}`);
    this.file = file;
  }
  file;
};
function ancestorsOf(directory) {
  const names = directory === "." ? [] : directory.split("/");
  return [...names.map((_, index) => names.slice(0, names.length - index).join("/")), "."];
}
function fileIn(survey, directory, name) {
  const found = survey.namesIn(directory).find((candidate) => name.test(candidate));
  return found === void 0 ? null : joinPath(directory, found);
}
function evidenceAt(repo, file, found) {
  const content = repo.read(file) ?? "";
  const offset = typeof found.text === "string" ? content.indexOf(found.text) : content.search(found.text);
  return { file, line: offset < 0 ? null : content.slice(0, offset).split("\n").length, what: found.what };
}

// src/catalog/arguments.ts
function nameOf(argument) {
  const equals = argument.indexOf("=");
  return equals < 0 ? argument : argument.slice(0, equals);
}
function hasFlag(args, ...flags) {
  return args.some((argument) => flags.includes(nameOf(argument)) && !argument.endsWith("=false"));
}
function flagValues(args, ...flags) {
  return args.flatMap((argument, index) => {
    const name = nameOf(argument);
    if (!flags.includes(name)) return [];
    return name === argument ? args.slice(index + 1, index + 2) : [argument.slice(name.length + 1)];
  });
}
function flagValue(args, ...flags) {
  return flagValues(args, ...flags).at(-1) ?? null;
}
function operandsOf(args, valued = []) {
  return args.filter(
    (argument, index) => !argument.startsWith("-") && !valued.includes(args[index - 1] ?? "")
  );
}
function afterFlags(args, valued = []) {
  const start = args.findIndex(
    (argument, index) => !argument.startsWith("-") && !valued.includes(args[index - 1] ?? "")
  );
  return start < 0 ? [] : args.slice(start);
}
function withoutFlags(args, flags, valued = []) {
  const isDropped = (argument) => argument.startsWith("-") && flags.test(nameOf(argument));
  return args.filter((argument, index) => {
    const previous = args[index - 1] ?? "";
    return !isDropped(argument) && !(valued.includes(previous) && isDropped(previous));
  });
}

// src/catalog/common/shell-programs.ts
var ASSIGNMENT = /^[A-Za-z_]\w*=/;
function launchWithVariables(words) {
  const start = words.findIndex((word) => !ASSIGNMENT.test(word));
  const assignments = start < 0 ? words : words.slice(0, start);
  const env = Object.fromEntries(
    assignments.map((word) => [word.slice(0, word.indexOf("=")), word.slice(word.indexOf("=") + 1)])
  );
  return { words: words.slice(assignments.length), env };
}
function always(programs, reading) {
  return { programs: programs.split(" "), read: () => reading };
}
function wrapper(programs, valued = []) {
  return {
    programs: programs.split(" "),
    read: ({ args }) => ({ launches: [launchWithVariables(afterFlags(args, valued))] })
  };
}
var shell = {
  programs: ["sh", "bash", "zsh", "dash", "source", "."],
  read({ args, directory }) {
    const rest = afterFlags(args, ["-o", "-eo", "-euo", "-euxo"]);
    const [script] = rest;
    if (script === void 0) return {};
    const inline = args.slice(0, -rest.length).some((flag) => /^-[a-z]*c[a-z]*$/.test(flag));
    return { launches: [inline ? { shell: script } : { file: joinPath(directory, script) }] };
  }
};
var timeout = {
  programs: ["timeout"],
  read: ({ args }) => ({ launches: [{ words: afterFlags(args, ["-s", "-k", "--signal"]).slice(1) }] })
};
var git = {
  programs: ["git"],
  read({ args }) {
    const [action = ""] = afterFlags(args, ["-C", "-c"]);
    if (["push", "commit", "tag"].includes(action)) return { role: "other", unfit: "publishes" };
    if (["add", "reset", "stash", "clean"].includes(action))
      return { role: "other", unfit: "rewrites files" };
    return { role: ["submodule", "clone"].includes(action) ? "build" : "idle" };
  }
};
var find = {
  programs: ["find"],
  read({ args }) {
    const start = args.indexOf("-exec");
    return start < 0 ? { role: "idle" } : { launches: [{ words: args.slice(start + 1, -1) }] };
  }
};
var shellPrograms = [
  shell,
  timeout,
  git,
  find,
  wrapper("env", ["-u"]),
  wrapper("exec time nice nohup sudo", ["-n", "-u"]),
  wrapper("xargs", ["-n", "-I", "-P", "-L"]),
  wrapper("xvfb-run", ["-s", "-n", "--server-args"]),
  always("echo printf true false : exit return set unset shift trap wait sleep pwd ls clear date", {
    role: "idle"
  }),
  always("cat tee grep head tail sort uniq wc tr cut awk sed which command type test [", { role: "idle" }),
  always("read shopt ulimit umask dirname basename uname break continue", { role: "idle" }),
  always("rm mkdir cp mv touch chmod ln tar unzip", { role: "build" }),
  always("watch watchexec entr", { role: "other", unfit: "watches" }),
  always("open xdg-open", { role: "other", unfit: "opens a window" }),
  always("codecov coveralls codacy-coverage gh goreleaser twine", { role: "other", unfit: "publishes" })
];

// src/catalog/common/task-runners.ts
var RUNNERS = [
  { runner: "make", directory: ["-C", "--directory"], file: ["-f", "--file"] },
  { runner: "just", directory: ["-d", "--working-directory"], file: ["-f", "--justfile"] },
  { runner: "task", directory: ["-d", "--dir"], file: ["-t", "--taskfile"] }
];
function commonTaskCommand({ runner, name, internal }) {
  return !internal && RUNNERS.some((known) => known.runner === runner) ? [runner, name] : null;
}
var taskRunners = RUNNERS.map(({ runner, directory, file }) => ({
  programs: [runner],
  read(call) {
    const names = operandsOf(call.args, [...directory, ...file]).filter((name) => !/=|^\d+$/.test(name));
    if (names.length === 0 || flagValue(call.args, ...file) !== null) return {};
    const where = joinPath(call.directory, flagValue(call.args, ...directory) ?? ".");
    const isOptional = (index) => runner === "just" && index > 0;
    return {
      launches: names.map((task, index) => ({ runner, task, directory: where, optional: isOptional(index) }))
    };
  }
}));

// src/catalog/common/ecosystem.ts
var TASK_FILES = /^((GNUm|[Mm])akefile|\.?[Jj]ustfile|[Tt]askfile(\.dist)?\.ya?ml)$/;
var common = {
  id: "common",
  name: "Any language",
  packageManagers: [],
  manifests: TASK_FILES,
  testFiles: /\.bats$/,
  tools: [],
  programs: [...shellPrograms, ...taskRunners],
  project(directory, survey) {
    const manifest = fileIn(survey, directory, TASK_FILES);
    return manifest ? { directory, manifest, packageManager: null, install: [], installRequired: false } : null;
  },
  setup: () => []
};

// src/catalog/sightings.ts
function isLiteral(argument) {
  return !/[$`]/.test(argument);
}
function callsIn({ directory }, sightings) {
  return sightings.filter(
    (sighting) => sighting.call?.directory === directory && sighting.reading?.role !== "other" && !sighting.reading?.unfit
  );
}
function literalCall(project, sightings) {
  return callsIn(project, sightings).find(({ call }) => call.args.every(isLiteral));
}
function firstEvidence(...candidates) {
  return candidates.flatMap((candidate) => candidate || []).slice(0, 1);
}
function fileEvidence(file, what) {
  return file ? { file, line: null, what } : null;
}

// src/catalog/go/build-tags.ts
var AUTOMATIC = /^(go1\.\d+|goexperiment\..*|cgo|gc|gccgo|race|msan|asan|boringcrypto|ignore|unix|linux|darwin|windows|\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|hurd|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x)$/;
function tagsNeededBy(repo, file) {
  const [header = ""] = (repo.read(file) ?? "").split(/^package\s/m);
  const constraint = /^\/\/go:build (.*)/m.exec(header)?.[1] ?? "";
  const wanted = constraint.replace(/!\([^)]*\)/g, "!group").split("||").map(
    (alternative) => (alternative.match(/(?<![!\w.])[\w.]+/g) ?? []).filter((tag) => !AUTOMATIC.test(tag))
  );
  return wanted.some((tags) => tags.length === 0) ? [] : wanted.flat();
}
function tierOfTags(tags) {
  if (tags.some((tag) => /e2e|end.?to.?end/i.test(tag))) return "e2e";
  return tags.some((tag) => /integ|functional|acceptance/i.test(tag)) ? "integration" : "unit";
}

// src/catalog/nested-projects.ts
function filesOutsideNested(survey, directory, manifest) {
  const files = survey.filesUnder(directory);
  const nested = new Set(files.filter((file) => manifest.test(fileNameOf(file))).map(directoryOf));
  nested.delete(directory);
  return files.filter((file) => nested.size === 0 || !ancestorsOf(file).some((folder) => nested.has(folder)));
}
function fileAtOrAbove(survey, directory, name) {
  for (const folder of ancestorsOf(directory)) {
    const found = survey.namesIn(folder).find((candidate) => name.test(candidate));
    if (found) return folder === "." ? found : `${folder}/${found}`;
  }
  return null;
}

// src/catalog/go/project.ts
var PASSED_OVER_BY_GO = /(^|\/)(testdata|vendor|[._][^/]*)\//;
function directiveValues(text, directive) {
  const uses = text.replace(/\/\/.*/g, "").matchAll(new RegExp(`^\\s*${directive}\\b\\s*(?:\\(([^)]*)\\)|(.*))`, "gm"));
  return [...uses].flatMap(
    ([, block, single = ""]) => (block ?? single).split("\n").flatMap((line) => /[^\s"]+/.exec(line)?.[0] ?? [])
  );
}
function workspaceModules(survey, directory) {
  const file = fileAtOrAbove(survey, directory, /^go\.work$/);
  if (!file) return null;
  return directiveValues(survey.repo.read(file) ?? "", "use").map(
    (path) => joinPath(directoryOf(file), path)
  );
}
function goModule(directory, survey) {
  const manifest = joinPath(directory, "go.mod");
  const text = survey.repo.read(manifest) ?? "";
  if (!text.replace(/\/\/.*/g, "").trim()) return null;
  const [name] = directiveValues(text, "module");
  if (!name) throw new BrokenManifest(manifest, "It has no `module` line");
  const sources = filesOutsideNested(survey, directory, /^go\.mod$/).filter(
    (file) => file.endsWith(".go") && !PASSED_OVER_BY_GO.test(relativePath(directory, file))
  );
  if (sources.length === 0) return null;
  const workspace = workspaceModules(survey, directory);
  return {
    directory,
    manifest,
    packageManager: "go",
    name,
    dependsOn: directiveValues(text, "require"),
    install: [],
    installRequired: false,
    // Go refuses to work in a module that the go.work above it does not list.
    env: workspace && !workspace.includes(directory) ? { GOWORK: "off" } : {},
    execPrefix: () => [],
    testFiles: sources.filter((file) => file.endsWith("_test.go"))
  };
}

// src/catalog/go/test-call.ts
var VALUED = "-C -tags -run -skip -timeout -count -cpu -p -parallel -shuffle -vet -exec -o -mod -ldflags -gcflags -bench -benchtime -fuzz -fuzztime -covermode -coverpkg -coverprofile".split(
  " "
);
var SAME_TESTS = /^-(v|json|race|count|timeout|p|parallel|shuffle|failfast|vet|mod|trimpath|cover\w*)$/;
function goFlags(args) {
  return args.map((argument) => argument.replace(/^--(?=\w)/, "-"));
}
function tagsIn(args) {
  return flagValues(args, "-tags").flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}
function packageFolders(args, directory) {
  const patterns = operandsOf(args, VALUED);
  if (!patterns.every((pattern) => pattern.startsWith(".") && isLiteral(pattern))) return null;
  return (patterns.length > 0 ? patterns : ["."]).map((pattern) => ({
    folder: joinPath(directory, pattern.replace(/\.\.\.$/, "")),
    deep: pattern.endsWith("...")
  }));
}
function readTestRun(call, survey, module) {
  const args = goFlags(call.args);
  const isTrial = hasFlag(args, "-c", "-list", "-fuzz", "-update") || /^(\^?\$\^?|-|none|x{3}.*)$/i.test(flagValue(args, "-run") ?? "");
  if (isTrial) return { role: "other" };
  const directory = joinPath(call.directory, flagValue(args, "-C") ?? ".");
  const folders = packageFolders(args, directory);
  const tags = tagsIn(args);
  const isBuilt = (file) => {
    const needed = tagsNeededBy(survey.repo, file);
    return needed.length === 0 || needed.some((tag) => tags.includes(tag)) || !tags.every(isLiteral);
  };
  const built = (module?.testFiles ?? []).filter(isBuilt);
  const run = built.filter(
    (file) => folders?.some(({ folder, deep }) => deep ? isWithin(folder, file) : directoryOf(file) === folder) ?? true
  );
  const isPartial = hasFlag(args, "-run") || run.length < built.length && operandsOf(args, VALUED).length === 0;
  return {
    role: hasFlag(args, "-bench") ? "other" : tierOfTags([...tags, ...(folders ?? []).map(({ folder }) => relativePath(directory, folder))]),
    measures: hasFlag(args, "-cover", "-coverprofile", "-covermode", "-coverpkg"),
    suite: withoutFlags(args, SAME_TESTS, VALUED),
    selects: run.length < (module?.testFiles.length ?? 0) ? run.map((file) => relativePath(call.directory, file)) : [],
    reaches: (workspaceModules(survey, directory) ?? []).filter(
      (member) => member !== module?.directory && folders?.some(({ folder }) => folder === member)
    ),
    ...isPartial ? { leavesOut: "the module's other tests" } : {}
  };
}

// src/catalog/go/go-test.ts
function neededFlags(runs) {
  const all = runs.map(({ call }) => goFlags(call.args));
  const [first = []] = all;
  const tags = tagsIn(first).filter(
    (tag) => isLiteral(tag) && all.every((args) => tagsIn(args).includes(tag))
  );
  return [
    ...tags.length > 0 ? [`-tags=${tags.join(",")}`] : [],
    ...all.length > 0 && all.every((args) => hasFlag(args, "-short")) ? ["-short"] : [],
    ...flagValue(first, "-p") === "1" ? ["-p=1"] : []
  ];
}
function taggedSuite(module, survey, { call, evidence }) {
  const tags = tagsIn(goFlags(call.args)).filter(isLiteral);
  const files = module.testFiles.filter(
    (file) => tagsNeededBy(survey.repo, file).some((tag) => tags.includes(tag))
  );
  const packages = new Set(
    files.map((file) => `./${relativePath(module.directory, directoryOf(file))}`.replace(/\/\.$/, ""))
  );
  const tier = tierOfTags(tags);
  if (tier === "unit" || packages.size === 0) return [];
  return [{ tier, command: ["go", "test", `-tags=${tags.join(",")}`, ...packages], evidence: [evidence] }];
}
function propose(module, survey, sightings) {
  const calls = callsIn(module, sightings);
  const runs = calls.filter(({ reading }) => reading.role === "unit");
  const flags = neededFlags(runs);
  const tags = tagsIn(flags);
  const tagged = calls.flatMap((sighting) => taggedSuite(module, survey, sighting));
  const ordinary = module.testFiles.find(
    (file) => tagsNeededBy(survey.repo, file).every((tag) => tags.includes(tag))
  );
  if (!ordinary) return tagged;
  const evidence = firstEvidence(runs[0]?.evidence, fileEvidence(ordinary, "holds Go tests"));
  const measured = sightings.find((sighting) => sighting.measured);
  const across = flagValue(goFlags(measured?.call?.args ?? []), "-coverpkg");
  const cover = across && isLiteral(across) ? `-coverpkg=${across}` : "-cover";
  return [
    { tier: "unit", command: ["go", "test", ...flags, "./..."], evidence },
    ...measured ? [
      {
        tier: "coverage",
        command: ["go", "test", ...flags, cover, "./..."],
        evidence: [measured.evidence]
      }
    ] : [],
    ...tagged
  ];
}
var goTest = {
  id: "go-test",
  name: "go test",
  tiers: ["unit", "integration", "e2e", "coverage"],
  tested: "run",
  countsTests: true,
  runtimeVersion: ["go", "version"],
  programs: ["go"],
  read: (call, survey, module) => call.args[0] === "test" ? readTestRun({ ...call, args: call.args.slice(1) }, survey, module) : null,
  propose,
  reproduce({ selector, container }) {
    const [, name] = selector?.split(" ") ?? [];
    const pattern = name?.split("/").map((part) => `^${part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}$`);
    return container ? ["go", "test", ...pattern ? ["-run", pattern.join("/")] : [], container] : null;
  }
};

// src/catalog/go/gremlins.ts
var gremlins = {
  id: "gremlins",
  name: "Gremlins",
  tiers: ["mutation"],
  tested: "output",
  actions: ["go-gremlins/gremlins-action"],
  programs: ["gremlins"],
  read: ({ args }) => ({
    role: args.some((word) => ["unleash", "run", "r"].includes(word)) ? "mutation" : "idle"
  }),
  propose({ directory }, survey, sightings) {
    const config = fileAtOrAbove(survey, directory, /^\.gremlins\.ya?ml$/);
    const evidence = firstEvidence(sightings[0]?.evidence, fileEvidence(config, "configures Gremlins"));
    return evidence.length > 0 ? [{ tier: "mutation", command: ["gremlins", "unleash"], evidence }] : [];
  }
};

// src/catalog/go/linters.ts
var golangciLint = {
  id: "golangci-lint",
  name: "golangci-lint",
  tiers: ["lint"],
  tested: "output",
  actions: ["golangci/golangci-lint-action", "reviewdog/action-golangci-lint"],
  programs: ["golangci-lint"],
  read({ args }) {
    const [action] = afterFlags(args, ["-c", "--config"]);
    if (action === "fmt")
      return hasFlag(args, "--diff", "-d") ? { role: "lint" } : { role: "other", unfit: "rewrites files" };
    if (action !== "run") return { role: "idle" };
    if (hasFlag(args, "--fix"))
      return { role: "lint", unfit: "rewrites files", instead: withoutFlags(args, /^--fix$/) };
    return { role: "lint" };
  },
  // Go has no place to declare a linter, so its config file is enough.
  propose(module, survey, sightings) {
    const config = fileAtOrAbove(survey, module.directory, /^\.golangci\.(ya?ml|toml|json)$/);
    const runs = sightings.filter(({ reading }) => reading?.role !== "idle");
    const evidence = firstEvidence(runs[0]?.evidence, fileEvidence(config, "configures golangci-lint"));
    if (evidence.length === 0) return [];
    const elsewhere = flagValue(literalCall(module, runs)?.call.args ?? [], "-c", "--config");
    const fixes = config !== null && /^\s+fix:\s*true/m.test(survey.repo.read(config) ?? "");
    const flags = [...elsewhere ? ["--config", elsewhere] : [], ...fixes ? ["--fix=false"] : []];
    return [{ tier: "lint", command: ["golangci-lint", "run", ...flags], evidence }];
  }
};
var goVet = {
  id: "go-vet",
  name: "go vet",
  tiers: ["lint"],
  tested: "run",
  programs: ["go"],
  read: ({ args }) => args[0] === "vet" ? { role: "lint" } : null,
  propose(module, _, sightings) {
    const args = literalCall(module, sightings)?.call.args ?? ["vet", "./..."];
    return sightings.slice(0, 1).map(({ evidence }) => ({ tier: "lint", command: ["go", ...args], evidence: [evidence] }));
  }
};
var staticcheck = {
  id: "staticcheck",
  name: "Staticcheck",
  tiers: ["lint"],
  tested: "output",
  actions: ["dominikh/staticcheck-action"],
  programs: ["staticcheck"],
  read: () => ({ role: "lint" }),
  propose(module, _, sightings) {
    const args = literalCall(module, sightings)?.call.args ?? ["./..."];
    return sightings.slice(0, 1).map(({ evidence }) => ({ tier: "lint", command: ["staticcheck", ...args], evidence: [evidence] }));
  }
};

// src/catalog/go/programs.ts
var REWRITES = { role: "other", unfit: "rewrites files" };
function programOfPackage(path) {
  return path.replace(/@.*/, "").replace(/\/v\d+$/, "").replace(/.*\//, "");
}
function runPackage([path = "", ...args]) {
  if (path.startsWith(".") || path.endsWith(".go")) return {};
  if (path === "cover" || path === "covdata")
    return hasFlag(args, "-html") && !hasFlag(args, "-o") ? { role: "other", unfit: "opens a window" } : { role: "idle" };
  const launches = [{ words: [programOfPackage(path), ...args] }];
  return path.includes("@") ? { launches, supplies: true, unfit: "downloads a program" } : { launches, supplies: true };
}
var go = {
  programs: ["go"],
  read({ args: [action = "", ...args] }) {
    if (action === "run" || action === "tool")
      return runPackage(afterFlags(args, ["-tags", "-modfile", "-mod"]));
    if (action === "install" && args.some((path) => path.includes("@")))
      return { role: "install", unfit: "downloads a program" };
    if (action === "mod" && (["download", "verify"].includes(args[0] ?? "") || hasFlag(args, "-diff")))
      return { role: "idle" };
    if (["get", "mod", "work", "fmt", "fix"].includes(action)) return REWRITES;
    return { role: ["build", "install", "generate"].includes(action) ? "build" : "idle" };
  }
};
var gotestsum = {
  programs: ["gotestsum"],
  read({ args }) {
    if (hasFlag(args, "--watch")) return { role: "unit", unfit: "watches" };
    if (args[0] === "tool" || hasFlag(args, "--raw-command")) return {};
    const rest = args.includes("--") ? args.slice(args.indexOf("--") + 1) : afterFlags(args, ["-f", "--format", "--junitfile", "--jsonfile", "--packages"]);
    const packages = flagValue(args, "--packages")?.split(/\s+/) ?? (rest.length > 0 ? [] : ["./..."]);
    return { launches: [{ words: ["go", "test", ...rest, ...packages] }] };
  }
};
var ginkgo = {
  programs: ["ginkgo"],
  read: ({ args }) => operandsOf(args)[0] === "watch" ? { role: "unit", unfit: "watches" } : { role: "unit" }
};
var formatters = {
  programs: ["gofmt", "gofumpt", "goimports", "golines"],
  read: ({ args }) => args.some((flag) => /^-[a-z]?w$/.test(flag)) ? REWRITES : { role: "lint" }
};
var goPrograms = [
  go,
  gotestsum,
  ginkgo,
  formatters,
  {
    programs: ["richgo", "gotest"],
    read: ({ program, args }) => ({
      launches: [{ words: ["go", ...program === "gotest" ? ["test"] : [], ...args] }]
    })
  },
  always("revive golint errcheck ineffassign misspell", { role: "lint" }),
  always("govulncheck gosec benchstat goveralls", { role: "other" }),
  always("go-junit-report tparse gotestfmt gocovmerge gocover-cobertura", { role: "idle" })
];

// src/catalog/go/ecosystem.ts
var PACKAGES = /* @__PURE__ */ new Map([
  ["golangci-lint", "github.com/golangci/golangci-lint/v2/cmd/golangci-lint"],
  ["staticcheck", "honnef.co/go/tools/cmd/staticcheck"],
  ["gotestsum", "gotest.tools/gotestsum"],
  ["gremlins", "github.com/go-gremlins/gremlins/cmd/gremlins"]
]);
var go2 = {
  id: "go",
  name: "Go",
  packageManagers: ["go"],
  manifests: /^go\.mod$/,
  testFiles: /_test\.go$/,
  tools: [goTest, golangciLint, goVet, staticcheck, gremlins],
  programs: goPrograms,
  project: goModule,
  remedyFor(program) {
    if (program === "go") return "Add actions/setup-go before Tiergate, or install Go.";
    return PACKAGES.has(program) ? `Run \`go install ${PACKAGES.get(program)}@latest\` in an earlier step.` : null;
  },
  setup: ({ manifest }, tools) => [
    { uses: "actions/setup-go@v6", with: { "go-version-file": manifest } },
    ...tools.filter((tool) => PACKAGES.has(tool)).map((tool) => ({ run: `go install ${PACKAGES.get(tool)}@latest` }))
  ]
};

// src/system/manifest/manifest.ts
function lineAt(text, offset) {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
function manifestOf(path, parse3) {
  try {
    const { data, lineOf } = parse3();
    if (data !== null && !isTable(data)) throw new Error("Its top level is not a table of keys and values");
    return { path, data: data ?? {}, error: null, lineOf: (...keys) => lineOf(keys) };
  } catch (error) {
    const [firstLine = ""] = messageOf(error).split("\n");
    return { path, data: {}, error: firstLine.replace(/[.:]$/, ""), lineOf: () => 1 };
  }
}
function manifestReader(parse3) {
  const byTree = /* @__PURE__ */ new WeakMap();
  return (tree, path) => {
    const known = byTree.get(tree) ?? /* @__PURE__ */ new Map();
    byTree.set(tree, known);
    if (!known.has(path)) {
      const text = tree.read(path);
      known.set(path, text === null ? null : manifestOf(path, () => parse3(text)));
    }
    return known.get(path) ?? null;
  };
}

// src/system/manifest/json.ts
var TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;
function lineOfKey(json, keys) {
  let depth = 0;
  let found = 0;
  let offset = 0;
  for (const { 0: token, 1: name, 2: colon, index } of json.matchAll(TOKEN)) {
    if (name === void 0) depth += "[{".includes(token) ? 1 : -1;
    if (found === keys.length || colon && depth <= found) break;
    if (name && colon && depth === found + 1 && JSON.parse(name) === keys[found]) {
      found++;
      offset = index;
    }
  }
  return lineAt(json, offset);
}
function parseJson(json) {
  return { data: JSON.parse(json), lineOf: (keys) => lineOfKey(json, keys) };
}
var readJson = manifestReader(parseJson);
var readJsonc = manifestReader(
  (text) => parseJson(stripJsonComments(text, { trailingCommas: true }))
);

// src/system/manifest/yaml.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_ALIASES = 1e4;
function offsetOfKey(document, keys) {
  let node2 = document.contents;
  let offset = 0;
  for (const key of keys) {
    if ((0, import_yaml.isAlias)(node2)) node2 = node2.resolve(document);
    const pair = (0, import_yaml.isMap)(node2) ? node2.items.find((item) => (0, import_yaml.isScalar)(item.key) && String(item.key.value) === key) : null;
    node2 = (0, import_yaml.isSeq)(node2) ? node2.get(key, true) : pair?.value;
    const marker = pair?.key ?? node2;
    if (!(0, import_yaml.isNode)(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
var readYaml = manifestReader((text) => {
  const documents = (0, import_yaml.parseAllDocuments)(text, { merge: true, uniqueKeys: false, logLevel: "silent" });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw error;
  const document = documents.findLast(({ contents }) => !(0, import_yaml.isScalar)(contents) || contents.value !== null);
  return {
    data: document?.toJS({ maxAliasCount: MAX_ALIASES }) ?? null,
    lineOf: (keys) => document ? lineAt(text, offsetOfKey(document, keys)) : 1
  };
});

// src/catalog/javascript/workspace.ts
var DENO_MANIFEST = /^deno\.jsonc?$/;
var knownMembers = /* @__PURE__ */ new WeakMap();
function packageAt(directory, survey) {
  if (!survey.namesIn(directory).includes("package.json")) return {};
  return readJson(survey.repo, joinPath(directory, "package.json"))?.data ?? {};
}
function dependenciesOf(manifest) {
  return ["dependencies", "devDependencies"].flatMap((key) => Object.keys(tableAt(manifest, key)));
}
function memberDirectories(directory, survey) {
  const manifest = packageAt(directory, survey);
  const fileOf = (name) => fileIn(survey, directory, name) ?? "";
  const [pnpm, lerna2, deno2] = [/^pnpm-workspace\.yaml$/, /^lerna\.json$/, DENO_MANIFEST].map(fileOf);
  const globs = [
    ...textsAt(valueAt(manifest, "workspaces", "packages") ?? manifest.workspaces),
    ...pnpm ? textsAt(readYaml(survey.repo, pnpm)?.data, "packages") : [],
    ...lerna2 ? textsAt(readJson(survey.repo, lerna2)?.data, "packages") : [],
    ...deno2 ? textsAt(readJsonc(survey.repo, deno2)?.data, "workspace") : []
  ];
  if (globs.length === 0) return [];
  const names = deno2 ? ["package.json", "deno.json", "deno.jsonc"] : ["package.json"];
  return names.flatMap((name) => survey.directoriesWith(name, globs, directory));
}
function membersAt(directory, survey) {
  const known = knownMembers.get(survey) ?? /* @__PURE__ */ new Map();
  knownMembers.set(survey, known);
  const members = known.get(directory) ?? new Map(
    memberDirectories(directory, survey).filter((member) => member !== directory).map((member) => [
      member,
      { directory: member, name: textAt(packageAt(member, survey), "name") ?? member }
    ])
  );
  known.set(directory, members);
  return members;
}
function workspaceRootOf(directory, survey) {
  return ancestorsOf(directory).find((above) => membersAt(above, survey).has(directory)) ?? directory;
}

// src/catalog/javascript/package-manager.ts
var MANAGERS = ["pnpm", "yarn", "bun", "npm", "deno"];
var LOCKFILES = {
  pnpm: /^pnpm-lock\.yaml$/,
  yarn: /^yarn\.lock$/,
  bun: /^bun\.lockb?$/,
  npm: /^(package-lock|npm-shrinkwrap)\.json$/,
  deno: /^deno\.lock$/
};
function ciScripts({ repo }) {
  return repo.ciJobs().flatMap(({ steps }) => steps.map(({ run }) => run ?? "")).join("\n");
}
function managerAt(root, survey) {
  const manifest = packageAt(root, survey);
  const has = (name) => fileIn(survey, root, name) !== null;
  if (!has(/^package\.json$/)) return has(DENO_MANIFEST) ? "deno" : "pnpm";
  const named = textAt(manifest, "packageManager") ?? textAt(manifest, "devEngines", "packageManager", "name");
  const declared = MANAGERS.find((manager) => manager === named?.split("@")[0]);
  if (declared) return declared;
  const locked = MANAGERS.filter((manager) => has(LOCKFILES[manager]));
  const isUsedByCi = (manager) => new RegExp(`\\b${manager} (install|ci|i|run|test)\\b`).test(ciScripts(survey));
  const chosen = locked.length > 1 ? locked.find(isUsedByCi) ?? locked[0] : locked[0];
  if (chosen) return chosen;
  if (has(/^pnpm-workspace\.yaml$/)) return "pnpm";
  return has(/^bunfig\.toml$/) || /^bun /.test(textTableAt(manifest, "scripts").test ?? "") ? "bun" : "npm";
}
function usesModernYarn(root, survey) {
  const version = /^yarn@(\d+)/.exec(textAt(packageAt(root, survey), "packageManager") ?? "")?.[1];
  if (version) return version !== "1";
  const read3 = (name) => survey.repo.read(joinPath(root, name)) ?? "";
  return /^yarnPath:(?!.*yarn-1\.)/m.test(read3(".yarnrc.yml")) || read3("yarn.lock").slice(0, 500).includes("__metadata:");
}
function installCommand(manager, root, survey) {
  const locked = fileIn(survey, root, LOCKFILES[manager]) !== null;
  if (manager === "npm") {
    const leniency = /\bnpm (?:ci|i|install)\b.*(--legacy-peer-deps|--force)/.exec(ciScripts(survey))?.slice(1);
    return ["npm", locked ? "ci" : "install", ...leniency ?? []];
  }
  if (manager === "yarn" && usesModernYarn(root, survey))
    return ["yarn", "install", locked ? "--immutable" : "--no-immutable"];
  return [manager, "install", ...locked ? [manager === "deno" ? "--frozen" : "--frozen-lockfile"] : []];
}
function scriptCommand(manager, name) {
  if (manager === "deno") return ["deno", "task", name];
  return name === "test" && manager !== "bun" ? [manager, "test"] : [manager, "run", name];
}
function execPrefix(manager) {
  if (manager === "pnpm") return ["pnpm", "exec"];
  return manager === "yarn" || manager === "bun" ? [manager, "run"] : ["npx", "--no-install"];
}

// src/catalog/javascript/tool-config.ts
var COMMENT = /^\s*(\/\/|#).*$|^\s*\/\*[\s\S]*?\*\//gm;
function configIn(directory, places, survey) {
  const file = fileIn(survey, directory, places.files);
  if (file) return configAt(file, survey);
  const inline = places.key === void 0 ? void 0 : packageAt(directory, survey)[places.key];
  return inline === void 0 ? null : { file: joinPath(directory, "package.json"), text: JSON.stringify(inline) };
}
function configAt(file, { repo }) {
  return { file, text: (repo.read(file) ?? "").replace(COMMENT, "") };
}
function configTextOf({ args, directory }, places, survey) {
  const named = flagValue(args, ...places.flags ?? ["--config", "-c"]);
  return (named ? configAt(joinPath(directory, named), survey) : configIn(directory, places, survey))?.text ?? "";
}
function configEvidence({ file }, name, { repo }) {
  const what = `configures ${name}`;
  return file.endsWith("package.json") ? evidenceAt(repo, file, { text: new RegExp(`"${name}\\w*"\\s*:\\s*[{"](?![~^\\d])`, "i"), what }) : { file, line: null, what };
}
function isOn(text, name) {
  return new RegExp(`\\b${name}["']?\\s*[:=]\\s*true`).test(text);
}
function linesThreshold(text) {
  const [, value] = /\blines["']?\s*[:=]\s*["']?(\d+(?:\.\d+)?)/.exec(text) ?? [];
  return value === void 0 ? null : Number(value);
}
function stringsOf(text, keys) {
  const values = text.matchAll(
    new RegExp(`\\b(?:${keys})["']?\\s*:\\s*(\\[(?:"[^"]*"|'[^']*'|[^\\]"'])*\\]|"[^"]*"|'[^']*')`, "g")
  );
  return [...values].flatMap(
    ([, value = ""]) => [...value.matchAll(/["'`]([^"'`]*)["'`]/g)].map(([, item = ""]) => item)
  );
}

// src/catalog/javascript/runner.ts
var NODE_RUNNER = {
  countsTests: true,
  tiers: ["unit"],
  runtimeVersion: ["node", "--version"]
};
var ENTRY_FILE = /(^|\/)(index|all|run\w*|main|tests?)\.\w+$/;
function readRunner(args, flags, skip = 0) {
  const { valued, incidental, watching = ["--watch"], updating = [], byHistory = [] } = flags;
  const unwanted = new RegExp(`^(${[...watching, ...updating, ...byHistory].join("|")})$`);
  const instead = withoutFlags(args, unwanted, valued);
  const suite = withoutFlags(instead.slice(skip), incidental, valued);
  const operands = operandsOf(suite, valued);
  const isTraceable = operands.every(
    (path) => !ENTRY_FILE.test(path) && !/\$|^(\.\/)?\.?(dist|build|lib|out|tmp)/.test(path)
  );
  const reading = { role: "unit", suite, selects: isTraceable ? operands : [] };
  if (hasFlag(args, ...watching)) return { ...reading, unfit: "watches", instead };
  if (hasFlag(args, ...updating)) return { ...reading, unfit: "rewrites files", instead };
  return hasFlag(args, ...byHistory) ? { ...reading, unfit: "selects by git history", instead } : reading;
}
function asFilters({ selects: selects2 = [] }) {
  const isLiteral2 = selects2.every((filter) => /^[\w./-]+$/.test(filter));
  return isLiteral2 ? selects2.map((filter) => filter.replace(/^\.\/|\/$/g, "")).flatMap((part) => [`**/*${part}*`, `**/*${part}*/**`]) : [];
}
var FILES_TO_SAMPLE = 5;
function unitEvidence(signs, project, survey) {
  const [program = ""] = signs.command;
  const { inTestFiles } = signs;
  const hasScript = project.scripts.test !== void 0 && !project.scripts.test.startsWith("echo");
  if (inTestFiles) {
    const sample = hasScript ? [] : project.testFiles().slice(0, FILES_TO_SAMPLE);
    const file = sample.find((path) => inTestFiles.test(survey.repo.read(path) ?? ""));
    return file ? evidenceAt(survey.repo, file, {
      text: inTestFiles,
      what: `holds tests for ${signs.command.join(" ")}`
    }) : null;
  }
  if (hasScript || !dependenciesOf(project.data).includes(program) || project.testFiles().length === 0)
    return null;
  return evidenceAt(survey.repo, project.manifest, {
    text: `"${program}"`,
    what: `declares ${program}, and there are test files`
  });
}
function proposeBy(signs) {
  return (project, survey, sightings) => {
    const { command: words, tier = "unit", coverage } = signs;
    const [program = ""] = words;
    const config = signs.config && project.provides(program) ? configIn(project.directory, signs.config, survey) : null;
    const seen = sightings.find(
      ({ call, reading }) => !call || call.directory === project.directory && reading?.role === tier
    );
    const isBase = tier === "unit" && config && project.testFiles().length === 0 && !/\bprojects\b/.test(config.text);
    const evidence = seen?.evidence ?? (config && !isBase ? configEvidence(config, program, survey) : tier === "unit" ? unitEvidence(signs, project, survey) : null);
    if (!evidence) return [];
    const suite = seen?.reading?.suite ?? [];
    const start = seen?.call && seen.call.program !== program && tier === "unit" && seen.call.args[0] === "test" ? [seen.call.program, "test"] : words;
    const args = suite.some((word) => word.includes("$")) ? [] : suite;
    const command = [...project.execPrefix(start[0] ?? ""), ...start, ...args];
    const measuring2 = sightings.find(({ reading }) => reading?.measures)?.evidence ?? (config && coverage?.setting?.test(config.text) ? configEvidence(config, program, survey) : null);
    const covering = coverage && measuring2 ? [{ tier: "coverage", command: [...command, coverage.flag], evidence: [measuring2] }] : [];
    return [{ tier, command, evidence: [evidence] }, ...covering];
  };
}
function escapePattern(text) {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function titlePattern({ suite, name }) {
  return `^${escapePattern([...suite, name].join(" "))}$`;
}
function rerun(words, narrow2 = () => []) {
  return (test, manager) => test.file === null ? null : [...execPrefix(manager), ...words, test.file, ...test.name === test.file ? [] : narrow2(test)];
}

// src/catalog/javascript/ava.ts
var FLAGS = {
  valued: ["--config", "-m", "--match", "-T", "--timeout", "-c", "--concurrency"],
  incidental: /^(--(no-)?(verbose|tap|color|timeout|concurrency|fail-fast|serial)|-[vtTcs]$)/,
  watching: ["--watch", "-w"],
  updating: ["--update-snapshots", "-u"]
};
var ava = {
  ...NODE_RUNNER,
  id: "ava",
  name: "AVA",
  tested: "run",
  programs: ["ava"],
  read: ({ args }) => readRunner(args, FLAGS),
  propose: proposeBy({ command: ["ava"], config: { files: /^ava\.config\.[cm]?js$/, key: "ava" } }),
  reproduce: rerun(["ava"], ({ name }) => ["--match", name])
};

// src/catalog/javascript/angular.ts
function angularTarget({ directory, args: [verb = ""] }, { repo }) {
  const projects = tableAt(readJsonc(repo, joinPath(directory, "angular.json"))?.data, "projects");
  return Object.values(projects).map((project) => valueAt(project, "architect", verb) ?? valueAt(project, "targets", verb)).find(Boolean);
}
function angularBuilder(call, survey) {
  const target = angularTarget(call, survey);
  return textAt(target, "options", "runner") ?? textAt(target, "builder") ?? "";
}

// src/catalog/javascript/browser-drivers.ts
var browserDrivers = {
  programs: ["protractor", "wdio", "nightwatch", "testcafe", "ng"],
  read(call, survey) {
    if (call.program !== "ng") return { role: "e2e" };
    return call.args[0] === "e2e" && angularBuilder(call, survey) !== "" ? { role: "e2e" } : null;
  }
};

// src/catalog/javascript/bun-test.ts
var FLAGS2 = {
  valued: "--preload --timeout -t --test-name-pattern --reporter --reporter-outfile --coverage-reporter".split(" "),
  incidental: /^--(coverage|reporter|timeout|bail)/,
  updating: ["-u", "--update-snapshots"]
};
var bunTest = {
  id: "bun-test",
  name: "bun test",
  tiers: ["unit", "coverage"],
  tested: "run",
  countsTests: true,
  runtimeVersion: ["bun", "--version"],
  programs: ["bun"],
  read({ args, directory }, survey) {
    if (args[0] !== "test") return null;
    const config = configIn(directory, { files: /^bunfig\.toml$/ }, survey)?.text ?? "";
    const fraction = /coverageThreshold\s*=\s*(?:\{[^}]*\blines?\s*=\s*)?([\d.]+)/.exec(config)?.[1];
    const reading = readRunner(args, FLAGS2, 1);
    return {
      ...reading,
      selects: asFilters(reading),
      reaches: reading.suite?.length === 0 && !/^\s*root\s*=/m.test(config) ? [directory] : [],
      measures: hasFlag(args, "--coverage") || isOn(config, "coverage"),
      threshold: fraction === void 0 ? null : Math.round(Number(fraction) * 1e4) / 100
    };
  },
  propose: proposeBy({
    command: ["bun", "test"],
    inTestFiles: /['"]bun:test['"]/,
    coverage: { flag: "--coverage" }
  }),
  reproduce: (test) => test.file === null ? null : ["bun", "test", `./${test.file}`, "-t", titlePattern(test).slice(1)]
};

// src/catalog/javascript/browsers.ts
var BROWSERS = {
  Chrome: {
    variables: ["CHROME_BIN", "CHROMIUM_BIN"],
    programs: ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"],
    paths: ["/Applications/Google Chrome.app", "C:/Program Files/Google/Chrome"]
  },
  Firefox: {
    variables: ["FIREFOX_BIN"],
    programs: ["firefox"],
    paths: ["/Applications/Firefox.app", "C:/Program Files/Mozilla Firefox"]
  }
};
function hasBrowser(name, machine) {
  const { variables, programs, paths } = BROWSERS[name];
  return variables.some((variable2) => machine.variable(variable2)) || programs.some((program) => machine.which(program)) || paths.some((path) => machine.exists(path));
}
function cacheFolder(machine) {
  const home = machine.variable("HOME") ?? "";
  if (machine.platform === "win32") return machine.variable("LOCALAPPDATA") ?? "";
  if (machine.platform === "darwin") return `${home}/Library/Caches`;
  return machine.variable("XDG_CACHE_HOME") ?? `${home}/.cache`;
}

// src/catalog/javascript/cypress.ts
var CONFIG = { files: /^cypress\.(config\.[cm]?[jt]s|json)$/, flags: ["--config-file", "-C"] };
var VALUED2 = ["--key", "--group", "--tag", "--ci-build-id", "--reporter", "--browser"];
var INCIDENTAL = /^--(record|key|parallel|group|tag|ci-build-id|reporter|browser|headed|headless|e2e|quiet)/;
var LOCAL_ADDRESS = /baseUrl["']?\s*:[^\n]*?(https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?)/;
var cypress = {
  ...NODE_RUNNER,
  id: "cypress",
  name: "Cypress",
  tiers: ["e2e"],
  tested: "output",
  programs: ["cypress"],
  actions: ["cypress-io/github-action"],
  evidence: ["cypress/screenshots/**", "cypress/videos/**"],
  read({ args: [verb, ...rest] }) {
    if (verb !== "run" && verb !== "open") return { role: "install" };
    const suite = withoutFlags(rest, INCIDENTAL, VALUED2);
    const unfit = verb === "open" || hasFlag(rest, "--headed") ? "opens a window" : hasFlag(rest, "--record") ? "publishes" : void 0;
    return { role: "e2e", suite, unfit, instead: ["run", ...suite], selects: ["**/cypress/**", "**/*.cy.*"] };
  },
  propose: proposeBy({ command: ["cypress", "run"], tier: "e2e", config: CONFIG }),
  lacks({ call, project, alone }, survey) {
    const { machine } = survey;
    const address = LOCAL_ADDRESS.exec(configTextOf(call, CONFIG, survey))?.[1];
    if (address && alone && !hasFlag(call.args, "--component")) {
      return {
        what: `a server at ${address}, which the command does not start`,
        remedy: "Start it in `setup`.",
        unseen: true
      };
    }
    const folder = machine.variable("CYPRESS_CACHE_FOLDER") ?? `${cacheFolder(machine)}/Cypress`;
    if (project?.installRequired || machine.variable("CYPRESS_RUN_BINARY") || machine.exists(folder))
      return null;
    return {
      what: "Cypress's binary, which is not installed",
      remedy: "Run `npx cypress install` in an earlier step."
    };
  },
  reproduce: rerun(["cypress", "run", "--spec"])
};

// src/catalog/javascript/deno.ts
var FLAGS3 = {
  valued: ["-c", "--config", "--filter", "--reporter", "--junit-path", "--import-map"],
  incidental: /^--(coverage|reporter|junit-path|parallel|quiet|clean)/
};
var denoTest = {
  id: "deno-test",
  name: "deno test",
  tiers: ["unit", "coverage"],
  tested: "run",
  countsTests: true,
  runtimeVersion: ["deno", "--version"],
  programs: ["deno"],
  read({ args, directory }) {
    if (args[0] !== "test") return null;
    const reading = readRunner(args, FLAGS3, 1);
    return {
      ...reading,
      measures: hasFlag(args, "--coverage"),
      reaches: reading.selects?.length ? [] : [directory]
    };
  },
  propose: proposeBy({
    command: ["deno", "test"],
    inTestFiles: /\bDeno\.test\b|@std\/testing/,
    coverage: { flag: "--coverage" }
  }),
  reproduce: ({ file, name, suite }) => file === null ? null : ["deno", "test", "-A", "--filter", suite[0] ?? name, file]
};
function denoChecker(verb, tier, fixes) {
  return {
    id: `deno-${verb}`,
    name: `deno ${verb}`,
    tiers: [tier],
    tested: "output",
    programs: ["deno"],
    read: ({ args, directory }) => args[0] === verb ? {
      role: tier,
      suite: args.slice(1),
      reaches: [directory],
      unfit: fixes(args) ? "rewrites files" : void 0
    } : null,
    propose: (project, survey, sightings) => proposeBy({ command: ["deno", verb], tier })(
      project,
      survey,
      sightings.filter(({ reading }) => !reading?.unfit)
    )
  };
}
var denoCheckers = [
  denoChecker("lint", "lint", (args) => hasFlag(args, "--fix")),
  denoChecker("fmt", "lint", (args) => !hasFlag(args, "--check")),
  denoChecker("check", "typecheck", () => false)
];
var deno = {
  programs: ["deno"],
  read({ args: [verb = "", ...rest], directory }, { repo }) {
    if (verb === "publish")
      return { role: "other", unfit: hasFlag(rest, "--dry-run") ? void 0 : "publishes" };
    if (/^(install|cache)$/.test(verb)) return { role: "install" };
    if (/^(coverage|info|--version)$/.test(verb)) return { role: "idle" };
    const [task, ...args] = afterFlags(rest, ["-c", "--config", "--cwd"]);
    if (verb !== "task" || task === void 0) return {};
    const isOwn = repo.tasksIn(directory).some(({ runner, name }) => runner === "deno" && name === task);
    return { launches: [{ runner: isOwn ? "deno" : "package.json", task, args }] };
  }
};

// src/catalog/javascript/istanbul.ts
var VALUED3 = `-r --reporter -x --exclude -n --include -e --extension -i --require -o --reports-dir --report-dir
  --temp-directory --temp-dir -t --lines --branches --functions --statements -c --config --nycrc-path --src --cwd`.split(
  /\s+/
);
function wrapperTool(id, places) {
  return {
    id,
    name: id,
    tiers: ["coverage"],
    tested: "run",
    programs: [id],
    thresholdMissed: /^ERROR: Coverage for \w+ .* does not meet/,
    read(call, survey) {
      const words = afterFlags(call.args, VALUED3);
      const checksOnly = words[0] === "check-coverage";
      const own = checksOnly ? call.args : call.args.slice(0, call.args.length - words.length);
      const config = configTextOf({ ...call, args: own }, places, survey);
      const checks = checksOnly || hasFlag(own, "--check-coverage") || isOn(config, "check-?[cC]overage");
      const lines = flagValue(own, "--lines") ?? linesThreshold(config);
      const threshold = own.includes("--100") || isOn(config, "100") ? 100 : checks && lines !== null ? Number(lines) : null;
      if (/^(report|check-coverage|merge|instrument|)$/.test(words[0] ?? ""))
        return { role: "idle", threshold };
      return { launches: [{ words }], measures: true, threshold };
    },
    propose(project, survey, sightings) {
      const seen = sightings.find(({ measured, call }) => measured && call?.directory === project.directory);
      const config = project.declares(id) ? configIn(project.directory, places, survey) : null;
      const wrapped = seen?.call ? afterFlags(seen.call.args, VALUED3) : [];
      const { test = "&", pretest, posttest } = project.scripts;
      const plainTest = /[&;]/.test(test) || pretest || posttest ? [] : scriptCommand(project.packageManager, "test");
      const words = wrapped.length > 0 && !wrapped.join().includes("$") ? wrapped : plainTest;
      const evidence = seen?.evidence ?? (config && configEvidence(config, id, survey));
      if (!evidence || words.length === 0) return [];
      const command = [
        ...project.declares(id) ? project.execPrefix(id) : [],
        id,
        "--reporter=lcov",
        "--reporter=text",
        ...words
      ];
      return [{ tier: "coverage", command, evidence: [evidence] }];
    }
  };
}
var c8 = wrapperTool("c8", { files: /^\.(c8|nyc)rc(\.json)?$/, key: "c8" });
var nyc = wrapperTool("nyc", {
  files: /^(\.nycrc(\.\w+)?|nyc\.config\.[cm]?js)$/,
  key: "nyc",
  flags: ["--nycrc-path"]
});

// src/catalog/javascript/jasmine.ts
var FLAGS4 = { valued: [], incidental: /^--(no-)?(color|reporter|random|seed|fail-fast|parallel)/ };
var jasmine = {
  ...NODE_RUNNER,
  id: "jasmine",
  name: "Jasmine",
  tested: "run",
  programs: ["jasmine", "jasmine.js", "jasmine-ts"],
  read: ({ args }) => readRunner(
    args.filter((word) => !word.startsWith("JASMINE_CONFIG_PATH=")),
    FLAGS4
  ),
  propose: proposeBy({ command: ["jasmine"] }),
  reproduce: rerun(["jasmine"], (test) => [`--filter=${titlePattern(test)}`])
};

// src/catalog/javascript/reach.ts
var INCLUDING = "projects|workspace|roots|rootDir|root|dir|testMatch|include";
var EXCLUDING = "testPathIgnorePatterns|modulePathIgnorePatterns|exclude";
function fixedPart(pattern) {
  const names = pattern.replace(/<rootDir>\/?/, "").split("/");
  const wild = names.findIndex((name) => /[*{(?[]|\.\w+$/.test(name));
  return joinPath(".", ...wild < 0 ? names : names.slice(0, wild));
}
function reachOf(call, { config, operands }, survey) {
  const settings = config.replace(/\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*\}/g, "");
  const included = operands.length > 0 ? operands : stringsOf(settings, INCLUDING).filter((pattern) => !pattern.startsWith("!"));
  const folders = (included.length > 0 ? included.map(fixedPart) : ["."]).map(
    (folder) => joinPath(call.directory, folder)
  );
  const excluded = stringsOf(settings, EXCLUDING).map((pattern) => fixedPart(pattern.replace(/^(\*\*)?\//, ""))).filter((folder) => folder !== "." && folder !== "node_modules");
  if (excluded.length === 0) return [...new Set(folders)];
  const isExcluded = (directory) => excluded.some((folder) => `/${relativePath(call.directory, directory)}/`.includes(`/${folder}/`));
  return survey.directoriesWith(
    "package.json",
    folders.map((folder) => `${folder}/**`),
    "."
  ).filter((directory) => directory !== call.directory && !isExcluded(directory));
}

// src/catalog/javascript/jest.ts
var CONFIG2 = { files: /^jest\.config\.([cm]?[jt]s|json)$/, key: "jest" };
var FLAGS5 = {
  valued: `-c --config --env -t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns
    --selectProjects --projects --rootDir --testMatch --testRegex -w --maxWorkers --reporters --outputFile --shard
    --coverageReporters --coverageDirectory --collectCoverageFrom --testTimeout --changedSince`.split(/\s+/),
  incidental: /^(--(no-)?(cov|collectCov|ci$|verbose|silent|colors?|cache|runInBand|maxWorkers|reporters|json|outputFile|passWithNoTests|forceExit|detectOpenHandles|logHeapUsage|bail|shard|testTimeout|watchman)|-[iw]$)/,
  watching: ["--watch", "--watchAll"],
  updating: ["-u", "--updateSnapshot"],
  byHistory: ["-o", "--onlyChanged", "--changedSince", "--lastCommit"]
};
var TOOLKITS = "react-scripts craco react-app-rewired rescripts tsdx dts kcd-scripts razzle".split(" ");
var jest = {
  ...NODE_RUNNER,
  id: "jest",
  name: "Jest",
  tiers: ["unit", "coverage"],
  tested: "run",
  programs: ["jest", "jest.js", "ng", "vue-cli-service", ...TOOLKITS],
  thresholdMissed: /^Jest: .*(coverage threshold for|Coverage for \w+ .* does not meet)/i,
  read(call, survey, project) {
    const { program, args } = call;
    const isDirect = program.startsWith("jest");
    if (!isDirect && !/^test(:unit)?$/.test(args[0] ?? "")) return null;
    if (program === "ng" && !angularBuilder(call, survey).includes("jest")) return null;
    if (program === "vue-cli-service" && !project?.declares("@vue/cli-plugin-unit-jest")) return null;
    if (hasFlag(args, "--clearCache", "--version", "--listTests")) return { role: "idle" };
    const config = configTextOf(call, CONFIG2, survey);
    const reading = readRunner(args, FLAGS5, isDirect ? 0 : 1);
    const isOff = args.some((flag) => /^--(no-coverage|(coverage|collectCoverage)=false)$/.test(flag));
    return {
      ...reading,
      selects: asFilters(reading),
      reaches: isDirect ? reachOf(call, { config, operands: reading.selects ?? [] }, survey) : [],
      measures: !isOff && (hasFlag(args, "--coverage", "--collectCoverage", "--collect-coverage") || isOn(config, "collectCoverage")),
      threshold: linesThreshold(/\bglobal["']?\s*:\s*\{[^}]*/.exec(config)?.[0] ?? ""),
      env: isDirect ? void 0 : { CI: "true" }
    };
  },
  propose: proposeBy({
    command: ["jest"],
    config: CONFIG2,
    coverage: { flag: "--coverage", setting: /coverageThreshold/ }
  }),
  reproduce: rerun(["jest"], (test) => ["-t", titlePattern(test)])
};

// src/catalog/javascript/karma.ts
var CONFIG3 = { files: /^karma\.conf(ig)?\.[cm]?[jt]s$/ };
var VALUED4 = ["--browsers", "--reporters", "--configuration", "-c"];
var REPLACED = /^--(no-)?(watch|auto-watch|single-run|browsers)$/;
function configOf(call, survey) {
  const named = call.program === "ng" ? textAt(angularTarget(call, survey), "options", "karmaConfig") : operandsOf(call.args, VALUED4)[1];
  return (named ? configAt(joinPath(call.directory, named), survey) : configIn(call.directory, CONFIG3, survey))?.text ?? "";
}
function browsersOf(call, config) {
  return flagValue(call.args, "--browsers")?.split(",") ?? stringsOf(config, "browsers");
}
var karma = {
  ...NODE_RUNNER,
  id: "karma",
  name: "Karma",
  tiers: ["unit", "coverage"],
  tested: "output",
  programs: ["karma", "ng"],
  read(call, survey) {
    const { args } = call;
    const isAngular = call.program === "ng";
    if (args[0] !== (isAngular ? "test" : "start") || isAngular && /jest|unit-test|vitest/.test(angularBuilder(call, survey)))
      return null;
    const config = configOf(call, survey);
    const settings = JSON.stringify(isAngular ? angularTarget(call, survey) ?? {} : {});
    const runsOnce = isAngular ? args.some((flag) => /^--(no-watch|watch=false)$/.test(flag)) || settings.includes('"watch":false') : hasFlag(args, "--single-run", "--singleRun") || isOn(config, "singleRun") && !hasFlag(args, "--no-single-run");
    const browsers = browsersOf(call, config);
    const isHeaded = browsers.length > 0 ? browsers.every((name) => /^(Chrome|Firefox)$/.test(name)) : isAngular && config === "";
    const chosen = isHeaded ? (browsers.length > 0 ? browsers : ["Chrome"]).map((name) => `${name}Headless`) : flagValue(args, "--browsers")?.split(",");
    const kept = withoutFlags(args, REPLACED, VALUED4);
    return {
      role: "unit",
      suite: withoutFlags(kept.slice(1), /coverage|reporters|progress/, VALUED4),
      measures: isAngular ? hasFlag(args, "--code-coverage", "--coverage") || isOn(settings, "codeCoverage") : /['"](karma-)?coverage(-istanbul)?['"]/.test(config),
      unfit: runsOnce ? isHeaded ? "opens a window" : void 0 : "watches",
      instead: [
        ...kept,
        isAngular ? "--watch=false" : "--single-run",
        ...chosen ? [`--browsers=${chosen.join()}`] : []
      ]
    };
  },
  propose: (project, survey, sightings) => proposeBy({ command: ["karma", "start", "--single-run"], config: CONFIG3 })(
    project,
    survey,
    sightings.filter(({ call }) => call?.program !== "ng")
  ),
  lacks({ call, project }, survey) {
    const names = browsersOf(call, configOf(call, survey)).join();
    const needed = ["Chrome", "Firefox"].filter((name) => names.includes(name));
    const bringsOwn = project?.declares("puppeteer") === true || project?.declares("playwright") === true;
    if (bringsOwn || needed.length === 0 || needed.some((name) => hasBrowser(name, survey.machine)))
      return null;
    return {
      what: `${needed.join(" or ")}, which is not installed`,
      remedy: "Install the browser in an earlier step."
    };
  }
};

// src/catalog/javascript/linters.ts
var FIXING = ["--fix", "--write", "-w", "--apply", "--apply-unsafe", "--unsafe", "--fix-type"];
var VALUED5 = "-c --config --ext -f --format --max-warnings --ignore-path --ignore-pattern --cache-location".split(" ");
var LINTERS = [
  {
    id: "eslint",
    name: "ESLint",
    args: ["."],
    config: { files: /^(eslint\.config\.[cm]?[jt]s|\.eslintrc(\.\w+)?)$/, key: "eslintConfig" },
    behind: ["next", "ng", "tsdx", "dts", "kcd-scripts", "vue-cli-service", "expo"]
  },
  { id: "biome", name: "Biome", args: ["lint", "."], config: { files: /^biome\.jsonc?$/ } },
  { id: "oxlint", name: "Oxlint", config: { files: /^\.oxlintrc\.json$/ } },
  { id: "xo", name: "XO", config: { files: /^(xo\.config\.[cm]?[jt]s|\.xo-config.*)$/, key: "xo" } },
  { id: "standard", name: "Standard JS" },
  { id: "semistandard" },
  { id: "ts-standard" },
  { id: "tslint", name: "TSLint" },
  { id: "jshint", name: "JSHint" },
  { id: "stylelint", name: "Stylelint" },
  { id: "markdownlint" },
  { id: "markdownlint-cli2" },
  { id: "prettier", name: "Prettier", checking: /^(--check|-c|--list-different|-l)$/ },
  { id: "oxfmt", name: "Oxfmt", checking: /^(--check|--list-different)$/ },
  { id: "dprint", checking: /^check$/ }
];
function toolOf({
  id,
  name = id,
  args: usual = [],
  config,
  behind = [],
  checking
}) {
  return {
    id,
    name,
    tiers: ["lint"],
    tested: "output",
    programs: [id, ...behind],
    read({ program, args, directory }) {
      if (program !== id && args[0] !== "lint") return null;
      const fixes = hasFlag(args, ...FIXING);
      if (checking && (fixes || !args.some((word) => checking.test(word))))
        return { role: "other", unfit: "rewrites files" };
      if (fixes && args[0] === "format") return { role: "other", unfit: "rewrites files" };
      const suite = withoutFlags(args, new RegExp(`^(${FIXING.join("|")})$`), ["--fix-type"]);
      const paths = operandsOf(suite, VALUED5).filter((word) => !/^(lint|check|ci|format)$/.test(word));
      const reaches = (paths.length > 0 ? paths : ["."]).map(
        (path) => joinPath(directory, path.replace(/[^/]*[*{].*/, ""))
      );
      if (program === "vue-cli-service" && !args.includes("--no-fix"))
        return { role: "lint", unfit: "rewrites files", instead: [...args, "--no-fix"] };
      return { role: "lint", suite, reaches, ...fixes ? { unfit: "rewrites files", instead: suite } : {} };
    },
    propose(project, survey, sightings) {
      const direct = sightings.filter(
        ({ call, reading }) => call?.program === id && reading?.role === "lint"
      );
      const isBuiltIn = [...behind, "react-scripts"].some((toolkit2) => project.declares(toolkit2)) && !project.declares(id);
      const command = direct[0]?.reading?.suite?.some((word) => word.includes("$")) === false ? [id] : [id, ...usual];
      return isBuiltIn ? [] : proposeBy({ command, tier: "lint", config })(project, survey, direct);
    }
  };
}
var linters = LINTERS.map(toolOf);

// src/catalog/javascript/scripts.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
function scriptNamesAt(directory, survey) {
  return Object.keys(textTableAt(packageAt(directory, survey), "scripts"));
}
function scriptLaunches(task, { hooks = true, ...run }) {
  const hook = (prefix) => hooks ? [{ runner: "package.json", task: prefix + task, directory: run.directory, optional: true }] : [];
  return [...hook("pre"), { runner: "package.json", task, ...run }, ...hook("post")];
}
function scriptsMatching(pattern, names) {
  if (!/[*{]/.test(pattern)) return [pattern];
  const isMatch = (0, import_picomatch2.default)(pattern.replaceAll(":", "/"));
  return names.filter((name) => isMatch(name.replaceAll(":", "/")));
}
function selectsByHistory(filters) {
  return filters.some((filter) => /\[.+\]/.test(filter));
}
function selectMembers(project, filters, survey) {
  if (!project) return [];
  const matcher = (list) => (0, import_picomatch2.default)(
    list.map((filter) => joinPath(filter.replace(/^!|\^?\.\.\.\^?|^\{|\}$/g, "") || "**")),
    { bash: true }
  );
  const wanted = filters.filter((filter) => !filter.startsWith("!"));
  const [isWanted, isRefused] = [
    matcher(wanted),
    matcher(filters.filter((filter) => filter.startsWith("!")))
  ];
  return [...membersAt(project.root, survey).values()].filter(({ directory, name }) => {
    const path = relativePath(project.root, directory);
    const labels = [name, name.replace(/^@.*\//, ""), path, path.replace(/\/[^/]*$/, "")];
    return (wanted.length === 0 || labels.some((label) => isWanted(label))) && !labels.some((label) => isRefused(label));
  }).map(({ directory }) => directory);
}

// src/catalog/javascript/manager-programs.ts
var DIRECTORY_FLAGS = ["--prefix", "-C", "--dir", "--cwd"];
var FILTER_FLAGS = ["--filter", "-F", "--workspace", "--include", "--from"];
var OTHER_VALUED = ["--exclude", "--workspace-concurrency", "--loglevel", "--reporter", "-j", "--jobs"];
var BUILT_IN = [
  [/^(install|i|ci|add|update|upgrade|dedupe|prune|link|remove|uninstall)$/, { role: "install" }],
  [/^(publish|version|dist-tag)$/, { role: "other", unfit: "publishes" }],
  [/^(audit|outdated|npm|licenses)$/, { role: "other" }],
  [/^(pack|rebuild|build)$/, { role: "build" }],
  [/^(ls|list|config|cache|view|info|why|bin|set|store)$/, { role: "idle" }],
  [/^(dlx|create)$/, { role: "other", unfit: "downloads a program" }]
];
function launchOfPackage([name = "", ...args]) {
  return { words: [name.replace(/^@[^/]+\//, "").replace(/@.*/, ""), ...args] };
}
function placesOf(call, flags, { survey, project }) {
  const filters = [
    ...flagValues(flags, ...FILTER_FLAGS, ...call.program === "npm" ? ["-w"] : []),
    ...flagValues(flags, "--exclude").map((filter) => `!${filter}`)
  ];
  const many = filters.length > 0 || hasFlag(flags, "-r", "--recursive", "--workspaces", "-ws", "--ws");
  const here = flagValue(flags, ...DIRECTORY_FLAGS);
  if (!many)
    return {
      many,
      directories: [here === null ? project?.directory ?? call.directory : joinPath(call.directory, here)]
    };
  const root = hasFlag(flags, "--include-workspace-root") && project ? [project.root] : [];
  return { many, directories: [...root, ...selectMembers(project, filters, survey)] };
}
function withWorkspaceFlags({ args, program }) {
  const [first, second = "", ...rest] = args;
  if (program !== "yarn") return args;
  if (first === "workspace") return ["--filter", second, ...rest];
  return first === "workspaces" ? ["--recursive", ...second === "foreach" ? [] : [second], ...rest] : args;
}
function namesFor(word, names) {
  const pattern = /^\/(.+)\/$/.exec(word)?.[1];
  try {
    return pattern ? names.filter((name) => new RegExp(pattern).test(name)) : [word];
  } catch {
    return [word];
  }
}
function readManager(call, survey, project) {
  const isNpm = call.program === "npm";
  const args = withWorkspaceFlags(call);
  const valued = [...DIRECTORY_FLAGS, ...FILTER_FLAGS, ...OTHER_VALUED, ...isNpm ? ["-w"] : []];
  const [verb, ...afterVerb] = afterFlags(args, valued);
  if (verb === void 0)
    return { role: args.some((flag) => /^(-v|--version)$/.test(flag)) ? "idle" : "install" };
  const isExplicit = /^(run|run-script|exec|x)$/.test(verb);
  const words = isExplicit ? afterFlags(afterVerb, valued) : [/^(t|tst)$/.test(verb) ? "test" : verb, ...afterVerb];
  const [name = "", ...rest] = words;
  const dashes = args.includes("--") ? args.indexOf("--") : args.length;
  const flags = args.slice(0, isNpm ? dashes : args.length - words.length);
  const forwarded = isNpm ? args.slice(dashes + 1) : rest.filter((word) => word !== "--");
  const { directories, many } = placesOf(call, flags, { survey, project });
  const unfit = selectsByHistory(flagValues(flags, "--filter", "-F")) || hasFlag(flags, "--since") ? "selects by git history" : void 0;
  if (verb === "exec" || verb === "x") {
    const launch = launchOfPackage(words.filter((word) => word !== "--"));
    return {
      unfit,
      launches: directories.map((directory) => ({ ...launch, directory: many ? directory : call.directory }))
    };
  }
  const isScript = (directory) => name.startsWith("/") || scriptNamesAt(directory, survey).includes(name);
  const builtIn = BUILT_IN.find(([verbs]) => !isExplicit && verbs.test(verb))?.[1];
  if (builtIn && (builtIn.role === "install" || isNpm || !directories.some(isScript))) return builtIn;
  if (call.program === "bun" && /\.[cm]?[jt]sx?$/.test(name)) return {};
  const hooks = !hasFlag(flags, "--ignore-scripts") && !(call.program === "yarn" && usesModernYarn(project?.root ?? ".", survey));
  const optional = many || hasFlag(flags, "--if-present");
  const launches = directories.flatMap((directory) => {
    if (isNpm || optional || isScript(directory) || name === "test") {
      const run = { directory, args: forwarded, optional, hooks };
      return namesFor(name, scriptNamesAt(directory, survey)).flatMap((task) => scriptLaunches(task, run));
    }
    return [{ directory, words }];
  });
  return { launches, unfit };
}
var npx = {
  programs: ["npx", "bunx", "pnpx"],
  read: ({ args }) => ({
    launches: [
      args[0] === "-c" ? { shell: args[1] ?? "" } : launchOfPackage(afterFlags(args, ["-p", "--package"]))
    ]
  })
};
var managerPrograms = [
  { programs: ["npm", "pnpm", "yarn", "bun"], read: readManager },
  npx
];

// src/catalog/javascript/mocha.ts
var CONFIG4 = { files: /^\.mocharc\.\w+$/, key: "mocha", flags: ["--config"] };
var FLAGS6 = {
  valued: `-r --require -R --reporter -O --reporter-option --reporter-options -t --timeout -s --slow -u --ui -g --grep
    -f --fgrep --config --opts --file --ignore --exclude --extension --compilers --retries -j --jobs --loader --import
    -n --node-option --globals`.split(/\s+/),
  incidental: /^(--(no-)?(reporter|colors?|bail|exit|timeout|slow|full-trace|forbid|check-leaks|parallel|jobs)|-[ROtsbcCpj]$)/,
  watching: ["--watch", "-w"]
};
var mocha = {
  ...NODE_RUNNER,
  id: "mocha",
  name: "Mocha",
  tested: "run",
  programs: ["mocha", "_mocha", "ts-mocha", "electron-mocha"],
  read(call, survey) {
    const reading = readRunner(call.args, FLAGS6);
    if (/\b(spec|recursive)\b/.test(configTextOf(call, CONFIG4, survey))) return { ...reading, selects: [] };
    const isBare = call.args.length === 0 && !survey.repo.has(`${call.directory}/test/mocha.opts`);
    return isBare ? { ...reading, selects: ["test/*", "test.*"] } : reading;
  },
  propose: proposeBy({ command: ["mocha"], config: CONFIG4 }),
  reproduce: rerun(["mocha"], (test) => ["-g", titlePattern(test)])
};

// src/catalog/javascript/node.ts
var NODE_PROGRAMS = ["node", "tsx", "ts-node", "babel-node"];
var NODE_VALUED = "-r --require --import --loader --experimental-loader -C --conditions --env-file".split(" ");
var RUNNER_FILE = /^_?(jest|vitest|mocha|jasmine|ava|tape?|uvu|eslint|tsc|c8|nyc)(\.[cm]?js)?$/;
var SELF_RUNNING = [
  [/^(?![\s\S]*\brun\b[^\n]*['"]node:test['"])[\s\S]*['"]node:test['"]/, ["node", "--test"]],
  [/(from |require\()['"]tape['"]/, ["tape"]],
  [/(from |require\()['"]tap['"]/, ["tap"]],
  [/(from |require\()['"]uvu['"]/, ["uvu"]],
  [/\bjest\.run\(/, ["jest"]]
];
var node = {
  programs: NODE_PROGRAMS,
  read({ args, directory }, { repo }) {
    const [path = "", ...rest] = afterFlags(args, NODE_VALUED);
    const flags = args.slice(0, args.length - rest.length);
    const task = flagValue(flags, "--run");
    if (task) return { launches: scriptLaunches(task, { directory, args: rest.slice(1), hooks: false }) };
    if (hasFlag(flags, "--watch")) return { unfit: "watches" };
    if (hasFlag(flags, "-v", "--version")) return { role: "idle" };
    if (hasFlag(flags, "-e", "--eval", "-p", "--print")) return {};
    const installed = /node_modules\/(?:\.bin\/)?([\w-]+)/.exec(path)?.[1];
    const runner = (/(^|\/)bin\//.test(path) ? RUNNER_FILE.exec(fileNameOf(path))?.[1] : null) ?? installed;
    if (runner) return { launches: [{ words: [runner, ...rest] }], supplies: true };
    const file = joinPath(directory, path);
    const source = repo.read(file) ?? repo.read(`${file}.js`) ?? repo.read(`${file}/index.js`) ?? "";
    const words = SELF_RUNNING.find(([sign]) => sign.test(source))?.[1];
    return words ? { launches: [{ words: [...words, path] }], supplies: true } : {};
  }
};

// src/catalog/javascript/node-test.ts
var FLAGS7 = {
  valued: [
    ...NODE_VALUED,
    ...`--test-reporter --test-reporter-destination --test-name-pattern --test-concurrency --test-timeout --test-shard
      --test-coverage-include --test-coverage-exclude --reporter --timeout --concurrency --pattern --lines`.split(
      /\s+/
    )
  ],
  incidental: /^--(test$|test-(reporter|coverage|concurrency|shard)|experimental-test-coverage|reporter|coverage|check-coverage|lines|no-warnings|enable-source-maps)/,
  updating: ["--test-update-snapshots"]
};
var nodeTest = {
  ...NODE_RUNNER,
  id: "node-test",
  name: "node:test",
  tiers: ["unit", "coverage"],
  tested: "run",
  programs: [...NODE_PROGRAMS, "borp"],
  thresholdMissed: /coverage does not meet threshold of|^ERROR: Coverage for \w+ .* does not meet/,
  read({ program, args }) {
    const own = args.slice(0, args.length - afterFlags(args, FLAGS7.valued).length);
    if (program !== "borp" && !own.includes("--test")) return null;
    const threshold = flagValue(args, "--test-coverage-lines", "--lines");
    return {
      ...readRunner(args, FLAGS7),
      measures: hasFlag(args, "--experimental-test-coverage") || program === "borp" && hasFlag(args, "--coverage", "-C"),
      threshold: threshold === null ? null : Number(threshold)
    };
  },
  propose: proposeBy({ command: ["node", "--test"], inTestFiles: /['"]node:test['"]/ }),
  reproduce: ({ file, name }) => file === null ? null : ["node", "--test", ...name === file ? [] : [`--test-name-pattern=^${escapePattern(name)}$`], file]
};

// src/catalog/javascript/nx.ts
var TARGETS = [
  { target: "test", executor: /jest/, file: /^jest\.config\./, words: ["jest"] },
  { target: "test", executor: /vitest|vite:test/, file: /^vitest\.config\./, words: ["vitest", "run"] },
  { target: "e2e", executor: /playwright/, file: /^playwright\.config\./, words: ["playwright", "test"] },
  { target: "e2e", executor: /cypress/, file: /^cypress\.config\./, words: ["cypress", "run"] },
  { target: "lint", executor: /lint/, file: /^(eslint\.config\.|\.eslintrc)/, words: ["eslint", "."] }
];
var TIERS_BY_TARGET = { test: "unit", e2e: "e2e", lint: "lint" };
function launchesAt(directory, target, survey) {
  const declared = valueAt(
    readJsonc(survey.repo, joinPath(directory, "project.json"))?.data,
    "targets",
    target
  );
  const executor = textAt(declared, "executor");
  const commands = [
    valueAt(declared, "command"),
    valueAt(declared, "options", "command"),
    ...listAt(declared, "options", "commands")
  ];
  const shells = commands.flatMap((command) => textAt(command) ?? textAt(command, "command") ?? []);
  if (shells.length > 0) return shells.map((shell2) => ({ shell: shell2, directory }));
  if (!executor && scriptNamesAt(directory, survey).includes(target))
    return scriptLaunches(target, { directory });
  const known = TARGETS.find(
    (each2) => executor ? each2.executor.test(executor) : each2.target === target && fileIn(survey, directory, each2.file)
  );
  return known ? [{ words: known.words, directory }] : executor ? [{ words: [executor], directory }] : [];
}
function projectsOf(project, survey) {
  return [
    .../* @__PURE__ */ new Set([
      ...project.members ?? [],
      ...survey.directoriesWith("project.json", ["**"], project.directory)
    ])
  ];
}
function listOf(args, ...flags) {
  const start = args.findIndex((word) => flags.includes(word));
  const following = start < 0 ? [] : args.slice(start + 1).join(" ").split(/(^| )-/)[0]?.split(" ");
  return [
    ...new Set([...flagValues(args, ...flags), ...following ?? []].flatMap((word) => word.split(",")))
  ];
}
var nx = {
  id: "nx",
  name: "Nx",
  tiers: ["unit", "e2e", "lint"],
  tested: "output",
  programs: ["nx"],
  cacheHit: /\[(local|remote) cache\]|existing outputs match the cache|read the output from the cache/,
  read({ args }, survey, project) {
    if (!project) return {};
    const [verb = "", operand = ""] = args;
    const isMany = verb === "run-many" || verb.startsWith("affected");
    const [name = "", ...parts] = verb === "run" ? operand.split(":") : [operand, verb];
    const targets = isMany ? listOf(args, "-t", "--target", "--targets") : [parts.join(":")];
    const names = (isMany ? listOf(args, "-p", "--projects") : [name]).filter(
      (each2) => /^[\w@][\w@/.-]*$/.test(each2)
    );
    const isNamed = (directory) => [
      fileNameOf(directory),
      packageAt(directory, survey).name,
      textAt(readJsonc(survey.repo, joinPath(directory, "project.json"))?.data, "name")
    ].some((label) => names.some((each2) => each2 === label));
    const directories = projectsOf(project, survey).filter(
      (directory) => names.length === 0 || isNamed(directory)
    );
    const launches = targets.flatMap(
      (target) => directories.flatMap((directory) => launchesAt(directory, target, survey))
    );
    return {
      launches,
      orchestrates: true,
      supplies: true,
      unfit: verb.startsWith("affected") ? "selects by git history" : void 0
    };
  },
  propose(project, survey) {
    const file = project.declares("nx") ? fileIn(survey, project.directory, /^nx\.json$/) : null;
    if (!file) return [];
    const directories = projectsOf(project, survey);
    return Object.entries(TIERS_BY_TARGET).filter(([target]) => directories.some((directory) => launchesAt(directory, target, survey).length > 0)).map(([target, tier]) => ({
      tier,
      command: [...project.execPrefix("nx"), "nx", "run-many", "-t", target],
      evidence: [{ file, line: null, what: `its projects have the target ${target}` }]
    }));
  }
};

// src/catalog/javascript/playwright.ts
var CONFIG5 = { files: /^playwright\.config\.[cm]?[jt]s$/ };
var FLAGS8 = {
  valued: "-c --config --project --reporter -g --grep --grep-invert -j --workers --retries --shard --trace".split(
    " "
  ),
  incidental: /^(--(reporter|workers|retries|shard|trace|quiet|forbid-only|fail-on-flaky-tests)|-j$)/,
  watching: ["--ui", "--debug", "--headed"],
  updating: ["-u", "--update-snapshots"],
  byHistory: ["--only-changed"]
};
var OWN_BROWSER = /\b(channel|executablePath|connectOptions)\b/;
var USES_BROWSER = /\b(page|browser|context|mount)\b/;
var playwright = {
  ...NODE_RUNNER,
  id: "playwright",
  name: "Playwright",
  tiers: ["e2e"],
  tested: "run",
  programs: ["playwright"],
  evidence: ["test-results/**/*.{png,webm,zip}"],
  read(call, survey) {
    if (call.args[0] !== "test") return null;
    const reading = readRunner(call.args, FLAGS8, 1);
    const filters = asFilters(reading);
    const folders = stringsOf(configTextOf(call, CONFIG5, survey), "testDir");
    const unfit = hasFlag(call.args, "--ui", "--debug", "--headed") ? "opens a window" : reading.unfit;
    return {
      ...reading,
      unfit,
      role: "e2e",
      selects: filters.length > 0 || hasFlag(call.args, "-c", "--config") ? filters : folders
    };
  },
  propose: proposeBy({ command: ["playwright", "test"], tier: "e2e", config: CONFIG5 }),
  lacks({ call, project }, survey) {
    const { machine, repo } = survey;
    const folder = machine.variable("PLAYWRIGHT_BROWSERS_PATH") ?? `${cacheFolder(machine)}/ms-playwright`;
    if (folder === "0" || machine.exists(folder) || OWN_BROWSER.test(configTextOf(call, CONFIG5, survey)))
      return null;
    const files = project?.testFiles() ?? [];
    if (files.length > 0 && !files.some((file) => USES_BROWSER.test(repo.read(file) ?? ""))) return null;
    const install = commandText([
      ...execPrefix(project?.packageManager ?? null),
      "playwright",
      "install",
      "--with-deps"
    ]);
    return {
      what: "Playwright's browsers, which are not installed",
      remedy: `Run \`${install}\` in an earlier step.`
    };
  },
  reproduce: rerun(["playwright", "test"], ({ name }) => ["-g", escapePattern(name)])
};

// src/catalog/javascript/project.ts
var TEST_FILES = /([._](test|spec|cy|e2e-spec)|(^|\/)(test|test-[^/]*|tests?\/[^/.]*|__tests__\/[^/.]*))\.[cm]?[jt]sx?$/;
var PACKAGES_OF = {
  tsc: ["typescript"],
  biome: ["@biomejs/biome"],
  playwright: ["@playwright/test"],
  stryker: ["@stryker-mutator/core"],
  ng: ["@angular/cli"],
  craco: ["@craco/craco"],
  _mocha: ["mocha"],
  "run-s": ["npm-run-all", "npm-run-all2"],
  "run-p": ["npm-run-all", "npm-run-all2"],
  "npm-run-all": ["npm-run-all2"],
  "vue-cli-service": ["@vue/cli-service"]
};
var ON_PATH = /^(node|npm|npx|pnpm|yarn|bun|bunx|deno|sh|bash|make|rm|mkdir|cp|mv|touch|chmod|ln|git)$|\//;
var ABOVE_REPOSITORY = ["..", "../..", "../../.."];
function manifestIn(directory, survey) {
  const node2 = fileIn(survey, directory, /^package\.json$/);
  const deno2 = fileIn(survey, directory, DENO_MANIFEST);
  const broken = [node2 && readJson(survey.repo, node2), deno2 && readJsonc(survey.repo, deno2)].find(
    (each2) => each2 && each2.error
  );
  if (broken) throw new BrokenManifest(broken.path, broken.error ?? "");
  return node2 ?? deno2;
}
function ownTestFiles(directory, survey) {
  const isPackage = (folder) => survey.namesIn(folder).includes("package.json") || folder === directory;
  return survey.filesUnder(directory).filter((file) => TEST_FILES.test(file) && ancestorsOf(directoryOf(file)).find(isPackage) === directory);
}
function nodeProject(directory, survey) {
  const manifest = manifestIn(directory, survey);
  if (manifest === null) return null;
  const { machine } = survey;
  const data = packageAt(directory, survey);
  const root = workspaceRootOf(directory, survey);
  const manager = managerAt(root, survey);
  const members = [...membersAt(directory, survey).keys()];
  const own = dependenciesOf(data);
  const declared = /* @__PURE__ */ new Set([...own, ...dependenciesOf(packageAt(root, survey))]);
  const needsPackages = declared.size > 0 || members.some((member) => dependenciesOf(packageAt(member, survey)).length > 0);
  const folders = [...ancestorsOf(directory), ...ABOVE_REPOSITORY].map(
    (above) => joinPath(above, "node_modules")
  );
  const isThere = (name) => folders.some((folder) => machine.exists(`${folder}/${name}`));
  const isPlugAndPlay = manager === "yarn" && machine.exists(joinPath(root, ".pnp.cjs"));
  const hasModules = [directory, root].some((each2) => machine.exists(joinPath(each2, "node_modules")));
  const isInstalled = isPlugAndPlay || hasModules || declared.size > 0 && [...declared].every(isThere);
  const scripts = textTableAt(data, "scripts");
  const provides = (program) => [program, ...PACKAGES_OF[program] ?? []].some((name) => declared.has(name));
  let testFiles;
  return {
    directory,
    manifest,
    root,
    data,
    scripts,
    members,
    packageManager: manager,
    name: textAt(data, "name") ?? void 0,
    dependsOn: [...own, ...Object.keys(tableAt(data, "peerDependencies"))],
    install: needsPackages ? [{ directory: root, command: installCommand(manager, root, survey) }] : [],
    installRequired: needsPackages && !isInstalled,
    path: manager === "deno" ? [] : ancestorsOf(directory).map((above) => joinPath(above, "node_modules/.bin")),
    declares: (name) => declared.has(name),
    provides,
    hasProgram: (program) => isPlugAndPlay || isThere(`.bin/${program}`),
    taskCommand({ runner, name }) {
      if (runner === "deno") return scriptCommand("deno", name);
      return runner === "package.json" ? scriptCommand(manager, name) : null;
    },
    execPrefix(program) {
      if (ON_PATH.test(program) || manager === "deno") return [];
      const isShadowed = manager !== "pnpm" && (program in scripts || root !== directory) && !isPlugAndPlay;
      return execPrefix(isShadowed ? "npm" : manager);
    },
    testFiles: () => testFiles ??= ownTestFiles(directory, survey)
  };
}

// src/catalog/javascript/script-runners.ts
var runAll = {
  programs: ["npm-run-all", "npm-run-all2", "run-s", "run-p"],
  read({ args, directory }, survey) {
    const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
    const launches = operandsOf(own, ["--max-parallel", "--npm-path"]).flatMap((operand) => {
      const [pattern = "", ...rest] = operand.split(" ");
      const run = { directory, args: rest.filter((word) => !/^(--|\{.*\})$/.test(word)) };
      return scriptsMatching(pattern, scriptNamesAt(directory, survey)).flatMap(
        (task) => scriptLaunches(task, run)
      );
    });
    return { launches };
  }
};
var concurrently = {
  programs: ["concurrently", "conc"],
  read({ args, directory }, survey) {
    const valued = "-n --names -c --prefix-colors -s --success -p --prefix -m --max-processes".split(" ");
    const launches = operandsOf(args, valued).flatMap((shell2) => {
      const [, pattern, except] = /^(?:npm|pnpm|yarn|bun):([^\s(]+)(?:\(!(.+)\))?/.exec(shell2) ?? [];
      if (!pattern) return [{ shell: shell2 }];
      return scriptsMatching(pattern.replace(/:\*$/, ":**"), scriptNamesAt(directory, survey)).filter((task) => !except || !task.includes(except)).flatMap((task) => scriptLaunches(task, { directory }));
    });
    return { launches };
  }
};
var serverAndTest = {
  programs: ["start-server-and-test", "start-test", "server-test"],
  read({ args, directory }) {
    const isAddress = (word) => /^(:?\d+|(https?|tcp)[\w-]*:\S+|localhost\S*)(\|.*)?$/.test(word);
    const words = operandsOf(args);
    const last = words.at(-1) ?? "";
    const test = isAddress(last) ? "test" : last;
    const launches = test.includes(" ") ? [{ shell: test }] : scriptLaunches(test, { directory });
    return { launches: [{ words: ["serve"], background: true }, ...launches] };
  }
};
var lerna = {
  programs: ["lerna"],
  read({ args }, survey, project) {
    const [verb, ...rest] = afterFlags(args);
    const words = afterFlags(rest, ["--scope", "--ignore", "--concurrency"]);
    const [task] = words;
    if (verb === "publish" || verb === "version") return { role: "other", unfit: "publishes" };
    if (task === void 0 || verb !== "run" && verb !== "exec") return { role: "install" };
    const filters = [
      ...flagValues(args, "--scope"),
      ...flagValues(args, "--ignore").map((name) => `!${name}`)
    ];
    const launches = selectMembers(project, filters, survey).flatMap(
      (directory) => verb === "run" ? scriptLaunches(task, { directory, optional: true }) : [{ words, directory }]
    );
    return { launches, unfit: hasFlag(args, "--since") ? "selects by git history" : void 0 };
  }
};
var dotenv = {
  programs: ["dotenv", "dotenvx", "env-cmd"],
  read({ args }) {
    const words = args.includes("--") ? args.slice(args.indexOf("--") + 1) : afterFlags(args, ["-e", "-f", "-c", "-v"]);
    return { launches: [launchWithVariables(words)] };
  }
};
var bundler = {
  programs: "tsup tsdown rollup webpack esbuild babel swc unbuild microbundle ncc bunchee pkgroll tshy".split(
    " "
  ),
  read: ({ args }) => hasFlag(args, "--watch", "-w") ? { role: "build", unfit: "watches" } : { role: "build" }
};
var toolkit = {
  programs: "vite next nuxt nuxi astro ng nest react-scripts tsdx vue-cli-service svelte-kit prisma playwright".split(
    " "
  ),
  read({ args: [verb = "dev"] }) {
    if (/^(build|prepare|sync|generate|typegen)$/.test(verb)) return { role: "build" };
    if (verb === "install") return { role: "install" };
    return /^(dev|start|serve|preview|watch)$/.test(verb) ? { role: "other", unfit: "watches" } : null;
  }
};
var scriptRunners = [
  runAll,
  concurrently,
  serverAndTest,
  lerna,
  dotenv,
  bundler,
  toolkit,
  wrapper("cross-env corepack"),
  { programs: ["cross-env-shell"], read: ({ args }) => ({ launches: [{ shell: args.join(" ") }] }) },
  always("rimraf del-cli del mkdirp shx cpy copyfiles premove", { role: "build" }),
  always("wait-on tap-spec tap-dot tap-min tap-arc faucet tap-nyan tap-summary", { role: "idle" }),
  always("knip publint attw depcheck depcruise cspell eclint lockfile-lint ls-lint sherif", { role: "lint" }),
  always("size-limit bundlesize aud audit-ci", { role: "other" }),
  always("nodemon onchange chokidar", { role: "other", unfit: "watches" }),
  always("lint-staged", { role: "other", unfit: "rewrites files" }),
  always("semantic-release release-it changeset np", { role: "other", unfit: "publishes" })
];

// src/catalog/javascript/setup.ts
var ACTIONS = {
  node: "actions/setup-node@v5",
  pnpm: "pnpm/action-setup@v4",
  bun: "oven-sh/setup-bun@v2",
  deno: "denoland/setup-deno@v2"
};
function remedyFor(program) {
  const action = ACTIONS[/^np[mx]$/.test(program) ? "node" : program.replace(/^(bun|pnp)x$/, (_, start) => start === "bun" ? "bun" : "pnpm")];
  if (action) return `Install it first: in a workflow, with \`uses: ${action}\`.`;
  return program === "yarn" ? "Run `corepack enable` first." : `Add ${program} to devDependencies.`;
}
function setup(project, tools, survey) {
  const { packageManager: manager, root } = project;
  const runtimes = ["bun", "deno"].filter((name) => manager === name || tools.includes(`${name}-test`)).map((name) => ({ uses: ACTIONS[name] }));
  if (manager === "deno") return runtimes;
  const versionFile = fileIn(survey, root, /^\.(nvmrc|node-version)$/);
  const isPinned = textAt(packageAt(root, survey), "packageManager") !== null && root === ".";
  const inRoot = (words) => `${root === "." ? "" : `cd ${commandText([root])} && `}${commandText(words)}`;
  const browsers = [
    installCommand(manager, root, survey),
    [...project.execPrefix("playwright"), "playwright", "install", "--with-deps"]
  ];
  return [
    // setup-node looks for the manager to cache its store, so the manager comes first.
    ...manager === "pnpm" ? [{ uses: ACTIONS.pnpm, ...isPinned ? {} : { with: { version: "10" } } }] : [],
    ...manager === "yarn" && usesModernYarn(root, survey) ? [{ run: "corepack enable" }] : [],
    {
      uses: ACTIONS.node,
      with: versionFile ? { "node-version-file": versionFile } : { "node-version": "lts/*" }
    },
    ...runtimes,
    ...tools.includes("playwright") ? browsers.map((words) => ({ run: inRoot(words) })) : []
  ];
}

// src/catalog/javascript/stryker.ts
var stryker = {
  id: "stryker",
  name: "StrykerJS",
  tiers: ["mutation"],
  tested: "output",
  programs: ["stryker"],
  reports: ["reports/mutation/mutation.json"],
  read: ({ args: [verb, ...suite] }) => verb === "run" ? { role: "mutation", suite } : { role: "other" },
  propose: proposeBy({
    command: ["stryker", "run"],
    tier: "mutation",
    config: { files: /^\.?stryker\.conf(ig)?\.\w+$/ }
  })
};

// src/catalog/javascript/tap.ts
var FLAGS9 = {
  valued: [
    "-R",
    "--reporter",
    "-t",
    "--timeout",
    "-j",
    "--jobs",
    "--coverage-report",
    "--node-arg",
    "-g",
    "--grep"
  ],
  incidental: /^(--.*(coverage|reporter|timeout|jobs|color|bail)|--(100|cov)$|-[RtjJbcC])/,
  updating: ["--snapshot"]
};
var tap = {
  ...NODE_RUNNER,
  id: "tap",
  name: "node-tap",
  tiers: ["unit", "coverage"],
  tested: "run",
  programs: ["tap"],
  thresholdMissed: /^(# )?ERROR: (incomplete \w+ coverage|Coverage for \w+ .* does not meet)/,
  read({ args }) {
    if (/^(report|build|plugin|list)$/.test(args[0] ?? "")) return { role: "idle" };
    const isOff = hasFlag(args, "--disable-coverage", "--no-coverage", "--no-cov");
    return {
      ...readRunner(args, FLAGS9, args[0] === "run" ? 1 : 0),
      measures: !isOff && hasFlag(args, "--coverage", "--cov", "--100", "--coverage-report", "--check-coverage"),
      threshold: args.includes("--100") ? 100 : null
    };
  },
  propose: proposeBy({ command: ["tap"], config: { files: /^\.taprc$/, key: "tap" } }),
  reproduce: rerun(["tap"])
};

// src/catalog/javascript/tape.ts
var tape = {
  ...NODE_RUNNER,
  id: "tape",
  name: "tape",
  tested: "run",
  programs: ["tape"],
  read: ({ args }) => readRunner(args, { valued: ["-r", "--require", "-i", "--ignore"], incidental: /^--strict$/ }),
  reproduce: rerun(["tape"])
};

// src/catalog/javascript/turbo.ts
var VALUED6 = "--filter -F --concurrency --cache-dir --output-logs --log-order --env-mode --ui".split(" ");
var turbo = {
  id: "turbo",
  name: "Turborepo",
  tiers: ["typecheck", "unit", "lint"],
  tested: "run",
  programs: ["turbo"],
  cacheHit: /\bcache hit\b/,
  read(call, survey, project) {
    const dashes = call.args.includes("--") ? call.args.indexOf("--") : call.args.length;
    const [own, args] = [call.args.slice(0, dashes), call.args.slice(dashes + 1)];
    const tasks = operandsOf(own, VALUED6).filter((word) => word !== "run");
    if (tasks[0] === "watch") return { role: "other", unfit: "watches" };
    const filters = flagValues(own, "--filter", "-F");
    const byHistory = selectsByHistory(filters) || hasFlag(own, "--affected");
    const members = selectMembers(project, byHistory ? [] : filters, survey);
    const launches = tasks.flatMap(
      (task) => task.startsWith("//#") || !project?.members?.length ? scriptLaunches(task.replace("//#", ""), { directory: call.directory, args }) : members.flatMap((directory) => scriptLaunches(task, { directory, args, optional: true }))
    );
    return { launches, orchestrates: true, unfit: byHistory ? "selects by git history" : void 0 };
  },
  /** The members' own scripts serve, unless their tests wait for other tasks. */
  propose(project, { repo }) {
    const config = project.members?.length && project.declares("turbo") ? readJsonc(repo, joinPath(project.directory, "turbo.json")) : null;
    const key = valueAt(config?.data, "tasks") ? "tasks" : "pipeline";
    if (!config || listAt(config.data, key, "test", "dependsOn").length === 0) return [];
    const evidence = [
      { file: config.path, line: config.lineOf(key, "test"), what: "test depends on other tasks" }
    ];
    return [
      {
        tier: "unit",
        command: [...project.execPrefix("turbo"), "turbo", "run", "test", "--continue"],
        evidence
      }
    ];
  }
};

// src/catalog/javascript/type-checkers.ts
var MAX_CONFIG_DEPTH = 5;
function configPath(from, path) {
  return joinPath(from, path.endsWith(".json") ? path : `${path}/tsconfig.json`);
}
function emitsNothing(file, survey, depth = 0) {
  const config = depth < MAX_CONFIG_DEPTH ? readJsonc(survey.repo, file)?.data : null;
  const own = valueAt(config, "compilerOptions", "noEmit");
  if (!config || own !== void 0) return own === true;
  const holds2 = (path) => emitsNothing(configPath(directoryOf(file), path), survey, depth + 1);
  const references = listAt(config, "references").flatMap((reference2) => textAt(reference2, "path") ?? []);
  const bases = textsAt(config, "extends").map((path) => path.replace(/(\.json)?$/, ".json"));
  return bases.some(holds2) || references.length > 0 && references.every(holds2);
}
function readCompiler({ args, directory }, survey) {
  if (hasFlag(args, "-v", "--version", "--init")) return { role: "idle" };
  const named = flagValue(args, "-p", "--project") ?? (hasFlag(args, "-b", "--build") ? operandsOf(args)[0] : null);
  const checks = hasFlag(args, "--noEmit") || emitsNothing(configPath(directory, named ?? "."), survey);
  const instead = withoutFlags(args, /^(-w|--watch|--preserveWatchOutput)$/);
  const reading = {
    role: checks ? "typecheck" : "build",
    suite: instead.filter((flag) => flag !== "--noEmit")
  };
  return hasFlag(args, "-w", "--watch") ? { ...reading, unfit: "watches", instead } : reading;
}
function compiler(id, name) {
  return { id, name, tiers: ["typecheck"], tested: "output", programs: [id], read: readCompiler };
}
var tsc = {
  ...compiler("tsc", "TypeScript"),
  propose(project, survey, sightings) {
    const file = fileIn(survey, project.directory, /^tsconfig\.json$/);
    const data = file && readJsonc(survey.repo, file)?.data;
    const needsMore = valueAt(data, "references") !== void 0 || ["vue", "svelte", "astro", "nuxt"].some((name) => project.declares(name));
    const config = needsMore || project.members?.length ? void 0 : { files: /^tsconfig\.json$/ };
    const builds = sightings.some(
      ({ call, reading }) => reading?.role === "typecheck" && call && hasFlag(call.args, "-b", "--build")
    );
    return proposeBy({ command: builds ? ["tsc"] : ["tsc", "--noEmit"], tier: "typecheck", config })(
      project,
      survey,
      sightings
    );
  }
};
function checker(id, verb) {
  return {
    ...compiler(id, id),
    read: ({ args }) => verb && !verb.test(args[0] ?? "") ? null : { role: "typecheck", unfit: hasFlag(args, "--watch") ? "watches" : void 0 }
  };
}
var typeCheckers = [
  tsc,
  compiler("vue-tsc", "vue-tsc"),
  compiler("tsgo", "tsgo"),
  checker("svelte-check"),
  checker("tsd"),
  checker("tstyche"),
  checker("flow", /^(check|status|)$/),
  checker("astro", /^check$/)
];

// src/catalog/javascript/uvu.ts
var FLAGS10 = {
  valued: ["-r", "--require", "-i", "--ignore", "-C", "--cwd"],
  incidental: /^(--bail|--color|-[bc])$/
};
var uvu = {
  ...NODE_RUNNER,
  id: "uvu",
  name: "uvu",
  tested: "run",
  programs: ["uvu"],
  read({ args }) {
    const reading = readRunner(args, FLAGS10);
    return { ...reading, selects: reading.selects?.slice(0, 1) };
  },
  propose: proposeBy({ command: ["uvu"] }),
  reproduce: ({ file }) => file === null ? null : ["node", file]
};

// src/catalog/javascript/vitest.ts
var CONFIG6 = { files: /^vitest\.(config|workspace)\.([cm]?[jt]s|json)$/ };
var VITE_CONFIG = { files: /^vite\.config\.[cm]?[jt]s$/ };
var FLAGS11 = {
  valued: `-c --config -r --root --dir --project -t --testNamePattern --reporter --outputFile --environment --mode
    --pool --shard --exclude --maxWorkers --retry --bail --testTimeout --coverage.reporter`.split(/\s+/),
  incidental: /^--(no-)?(coverage|run$|reporter|outputFile|silent|color|passWithNoTests|bail|shard|maxWorkers|logHeapUsage|watch$)/,
  watching: ["--watch", "-w", "--ui"],
  updating: ["-u", "--update"],
  byHistory: ["--changed"]
};
var PROVIDERS = ["v8", "istanbul", "c8"].map((name) => `@vitest/coverage-${name}`);
var COVERAGE_FLAGS = ["--coverage", "--coverage.enabled"];
var vitest = {
  ...NODE_RUNNER,
  id: "vitest",
  name: "Vitest",
  tiers: ["unit", "coverage"],
  tested: "run",
  programs: ["vitest", "ng"],
  thresholdMissed: /^ERROR: Coverage for \w+ .* does not meet/,
  read(call, survey) {
    const [verb = "", ...rest] = call.args;
    if (call.program === "ng" && (verb !== "test" || !/unit-test|vitest/.test(angularBuilder(call, survey))))
      return null;
    if (/^(bench|list|init|related)$/.test(verb)) return { role: "other" };
    const config = configTextOf(call, CONFIG6, survey) || (configIn(call.directory, VITE_CONFIG, survey)?.text ?? "");
    const coverage = /\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*/.exec(config)?.[0] ?? "";
    const reading = readRunner(
      call.args,
      FLAGS11,
      /^(run|watch|dev)$/.test(verb) || call.program === "ng" ? 1 : 0
    );
    if (verb === "typecheck" || hasFlag(call.args, "--typecheck.only"))
      return { ...reading, role: "typecheck" };
    const isOff = call.args.some((flag) => /^--(no-coverage|coverage(\.enabled)?=false)$/.test(flag));
    return {
      ...reading,
      .../^(watch|dev)$/.test(verb) ? { unfit: "watches", instead: ["run", ...rest] } : {},
      selects: asFilters(reading),
      reaches: reachOf(call, { config, operands: reading.selects ?? [] }, survey),
      measures: !isOff && (hasFlag(call.args, ...COVERAGE_FLAGS) || isOn(coverage, "enabled")),
      threshold: /\b100["']?\s*:\s*true/.test(coverage) ? 100 : linesThreshold(coverage),
      // Without it, bare `vitest` watches.
      env: verb === "run" ? void 0 : { CI: "true" }
    };
  },
  propose: proposeBy({
    command: ["vitest", "run"],
    config: CONFIG6,
    coverage: { flag: "--coverage", setting: /\bthresholds\b/ }
  }),
  lacks({ call, project }, { machine }) {
    const isThere = (name) => project?.declares(name) === true || machine.exists(`${project?.root}/node_modules/${name}`);
    if (!hasFlag(call.args, ...COVERAGE_FLAGS) || PROVIDERS.some(isThere)) return null;
    return {
      what: "a coverage provider, which is no dependency",
      remedy: `Add ${PROVIDERS[0]} to devDependencies.`
    };
  },
  reproduce: rerun(["vitest", "run"], (test) => ["-t", titlePattern(test).slice(1)])
};

// src/catalog/javascript/ecosystem.ts
var javascript = {
  id: "javascript",
  name: "JavaScript and TypeScript",
  packageManagers: MANAGERS,
  manifests: /^(package\.json|deno\.jsonc?)$/,
  testFiles: TEST_FILES,
  tools: [
    ...[turbo, nx],
    // Karma comes before the frameworks that run inside it.
    ...[vitest, jest, karma, mocha, ava, tap, tape, uvu, jasmine, nodeTest, bunTest, denoTest],
    ...[playwright, cypress, c8, nyc, stryker],
    ...typeCheckers,
    ...linters,
    ...denoCheckers
  ],
  programs: [...managerPrograms, node, deno, browserDrivers, ...scriptRunners],
  project: nodeProject,
  remedyFor,
  setup
};

// src/catalog/python/pre-commit.ts
function hookFor(tool, { repo }, directory) {
  const config = readYaml(repo, joinPath(directory, ".pre-commit-config.yaml"));
  if (!config) return null;
  for (const [position, source] of listAt(config.data, "repos").entries()) {
    const index = listAt(source, "hooks").findIndex((hook) => [tool, `${tool}-check`].includes(textAt(hook, "id") ?? ""));
    if (index < 0) continue;
    return {
      isIsolated: textAt(source, "repo") !== "local",
      evidence: { file: config.path, line: config.lineOf("repos", position, "hooks", index), what: `runs ${tool} as a hook` }
    };
  }
  return null;
}

// src/catalog/python/task-runners.ts
var ISOLATING_RUNNERS = ["tox", "nox", "hatch"];
var FOR_ONE_PYTHON = /(^|-)((py|pypy)\d[\d.]*t?|pypy|\d\.\d+t?)(-|$)/;
function taskCommand({ runner, name }) {
  if (runner === "tox") return FOR_ONE_PYTHON.test(name) ? null : ["tox", "-e", name];
  if (runner === "nox") return ["nox", "--force-python", "python3", "-s", name];
  if (runner === "pdm") return ["pdm", "run", name];
  return runner === "hatch" ? ["hatch", "run", name.replace(/^default:/, "")] : null;
}
function taskNames({ repo }, { directory }, runner) {
  return repo.tasksIn(directory).flatMap((task) => task.runner === runner ? task.name : []);
}
function isolated(runner, tasks) {
  return { launches: tasks.map((task) => ({ runner, task })), supplies: true };
}
var tox = {
  programs: ["tox"],
  read(call, survey) {
    if (hasFlag(call.args, "--notest", "--version", "-l", "-a") || ["list", "config"].includes(call.args[0] ?? ""))
      return { role: "idle" };
    const known = taskNames(survey, call, "tox");
    const asked = flagValues(
      call.args.flatMap((word) => word.replace(/^-e(?=\w)/, "-e ").split(" ")),
      "-e"
    ).flatMap((list) => list.split(","));
    const base = known.includes("py") ? "py" : known[0] ?? "py";
    const names = (asked.length > 0 ? asked : [base]).map((name) => known.includes(name) ? name : base);
    return isolated("tox", [...new Set(names)]);
  }
};
var nox = {
  programs: ["nox"],
  read(call, survey) {
    if (hasFlag(call.args, "--install-only", "--list", "-l")) return { role: "idle" };
    const known = taskNames(survey, call, "nox");
    const asked = call.args.map((word) => word.replace(/^--sessions?=|(-(pypy)?[\d$].*|\(.*)$/g, "")).filter((name) => known.includes(name));
    return hasFlag(call.args, "-s", "-e", "--session", "--sessions") ? isolated("nox", asked) : isolated(
      "nox",
      known.filter((name) => /^tests?$/.test(name))
    );
  }
};
var hatch = {
  programs: ["hatch"],
  read(call, survey) {
    const [action, ...args] = afterFlags(call.args, ["-e", "--env"]);
    const supplied = (...launches) => ({ launches, supplies: true });
    if (action === "test") {
      const paths = operandsOf(args, ["-py", "--python", "-i", "--include", "-x", "--exclude", "-m", "-k"]);
      return { ...supplied({ words: ["pytest", ...paths] }), measures: hasFlag(args, "--cover", "-c") };
    }
    if (action === "fmt")
      return hasFlag(args, "--check") ? supplied({ words: ["ruff", "check"] }) : { role: "other", unfit: "rewrites files" };
    if (action !== "run")
      return action === "publish" ? { role: "other", unfit: "publishes" } : { role: "other" };
    const [target = "", ...rest] = args.filter((word, index) => index > 1 || !word.startsWith("+"));
    const [, environment = flagValue(call.args, "-e", "--env") ?? "default", name = ""] = /^(?:([\w-]+)[^:]*:)?(.*)$/.exec(target) ?? [];
    const task = `${environment}:${name}`;
    return supplied(
      taskNames(survey, call, "hatch").includes(task) ? { runner: "hatch", task, args: rest } : { words: [name, ...rest] }
    );
  }
};
var pdm = {
  programs: ["pdm"],
  read(call, survey) {
    const [action = "", ...args] = afterFlags(call.args);
    const words = action === "run" ? afterFlags(args, ["-p", "--venv"]) : [action, ...args];
    const [task = "", ...rest] = words;
    if (!taskNames(survey, call, "pdm").includes(task))
      return action === "run" ? { launches: [{ words }] } : null;
    const hook = (when) => ({ runner: "pdm", task: `${when}_${task}`, optional: true });
    return { launches: [hook("pre"), { runner: "pdm", task, args: rest }, hook("post")] };
  }
};
var pythonTaskRunners = [tox, nox, hatch, pdm];

// src/catalog/python/programs.ts
var MINOR_VERSIONS = Array.from({ length: 14 }, (_, index) => `python3.${index + 7}`);
var PART_OF_PYTHON = /^(unittest|doctest|venv|pip|ensurepip|compileall)$/;
var REWRITES2 = { role: "other", unfit: "rewrites files" };
function interpreted(args, valued) {
  const words = args.flatMap(
    (word, index) => /^-m\w/.test(word) && !args.slice(0, index).includes("-m") ? ["-m", word.slice(2)] : word
  );
  const [target, ...rest] = afterFlags(words, valued);
  if (target === void 0) return { role: "idle" };
  const before = words.at(-rest.length - 2) ?? "";
  if (before === "-c") return {};
  if (!/^(-[a-zA-Z]*m|--module)$/.test(before))
    return { launches: [{ words: [target.includes("/") ? target : `./${target}`, ...rest] }] };
  return {
    launches: [{ words: [target.replace(/^mypy\.|\.__main__$/, "").replaceAll("_", "-"), ...rest] }],
    supplies: PART_OF_PYTHON.test(target)
  };
}
var python = {
  programs: ["python", "python3", ...MINOR_VERSIONS, "pypy", "pypy3", "py"],
  read: ({ args }) => interpreted(args, ["-W", "-X"])
};
var setupScript = {
  programs: ["setup.py"],
  read({ args }) {
    if (args.includes("test")) return {};
    if (args.includes("upload")) return { role: "other", unfit: "publishes" };
    return {
      role: args.some((word) => /^build(_ext)?$/.test(word)) ? "build" : args.some((word) => /^(install|develop)$/.test(word)) ? "install" : "other"
    };
  }
};
var UV_VALUED = `--with --with-requirements --with-editable --group --only-group --no-group --extra --python -p --package --project
  --directory --from --spec --env-file --resolution --index --exclude-newer`.split(/\s+/);
function downloaded(args) {
  const [program = "", ...rest] = afterFlags(args, UV_VALUED);
  return {
    launches: [{ words: [program.replace(/[[@=<>].*/, ""), ...rest] }],
    supplies: true,
    unfit: "downloads a program"
  };
}
var uv = {
  programs: ["uv"],
  read({ args, directory }) {
    const [action, ...rest] = afterFlags(args, UV_VALUED);
    if (action === "tool" && rest[0] === "run") return downloaded(rest.slice(1));
    if (action !== "run") return null;
    const words = afterFlags(rest, UV_VALUED);
    const own = args.slice(0, args.length - words.length);
    const viaPython = own.includes("-m") ? ["python", "-m"] : words[0]?.endsWith(".py") ? ["python"] : [];
    const launch = {
      words: [...viaPython, ...words],
      directory: joinPath(directory, flagValue(own, "--directory") ?? ".")
    };
    return { launches: [launch], supplies: !hasFlag(own, "--no-sync") };
  }
};
var packageManagers = {
  programs: ["pip", "pip3", "uv", "poetry", "pdm", "pipenv", "pipx", "flit"],
  read({ program, args }) {
    const [action = "", ...rest] = afterFlags(args, ["-C"]);
    if (action === "run")
      return program === "pipx" ? downloaded(rest) : { launches: [{ words: afterFlags(rest) }] };
    if (action === "publish") return { role: "other", unfit: "publishes" };
    if (/^(add|remove|update|lock)$/.test(action) && !hasFlag(rest, "--check")) return REWRITES2;
    if (/^(|list|freeze|show|config|cache|env|self)$/.test(action)) return { role: "idle" };
    return { role: /^(install|uninstall|sync|pip|venv|tool|python)$/.test(action) ? "install" : "other" };
  }
};
function readFormatter({ args }) {
  return hasFlag(args, "--check", "--check-only", "--diff") ? { role: "lint" } : REWRITES2;
}
var maturin = {
  programs: ["maturin"],
  read: ({ args }) => ({ role: args[0] === "develop" ? "build" : "other" })
};
var pythonPrograms = [
  python,
  setupScript,
  ...pythonTaskRunners,
  uv,
  packageManagers,
  { programs: ["isort", "yapf", "autopep8", "autoflake"], read: readFormatter },
  maturin,
  { programs: ["uvx"], read: ({ args }) => downloaded(args) },
  // Hooks fix what they find, and each is downloaded first.
  always("pre-commit prek", { role: "lint", unfit: "rewrites files" }),
  always("venv virtualenv ensurepip", { role: "install" }),
  always("pyflakes pycodestyle pydocstyle codespell bandit vulture", { role: "lint" }),
  always("stubtest sphinx sphinx-build mkdocs pyproject-build pip-audit safety", { role: "other" }),
  always("ptw pytest-watch sphinx-autobuild", { role: "other", unfit: "watches" })
];

// src/system/manifest/ini.ts
var readIni = manifestReader((text) => {
  const sections = /* @__PURE__ */ new Map();
  const lines = /* @__PURE__ */ new Map();
  let section = { name: "", values: /* @__PURE__ */ new Map() };
  let open = null;
  for (const [index, raw] of text.split("\n").entries()) {
    const line = raw.trim();
    if (!line || /^[#;]/.test(line)) continue;
    const indent = raw.search(/\S/);
    const header = /^\[(.+)\]/.exec(line)?.[1];
    const [, key, value = ""] = /^([^=:]+?)\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (open && indent > open.indent) {
      section.values.set(open.key, `${section.values.get(open.key)}
${line}`.trimStart());
    } else if (header) {
      section = { name: header, values: sections.get(header) ?? /* @__PURE__ */ new Map() };
      sections.set(header, section.values);
      lines.set(header, index + 1);
      open = null;
    } else if (key) {
      section.values.set(key, value);
      lines.set(`${section.name}
${key}`, index + 1);
      open = { key, indent };
    }
  }
  return {
    data: Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)])),
    lineOf: (keys) => lines.get(keys.join("\n")) ?? lines.get(String(keys[0])) ?? 1
  };
});

// ../../../work/main/node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// ../../../work/main/node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral2 = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral2 && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral2 && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// ../../../work/main/node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// ../../../work/main/node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// ../../../work/main/node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// ../../../work/main/node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// ../../../work/main/node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// ../../../work/main/node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/system/manifest/toml.ts
var HEADER_OR_KEY = /^\s*(?:\[\[?([^\]=,]+)\]\]?\s*(?:#.*)?$|((?:"[^"]*"|'[^']*'|[\w.\- ])+)=)/;
function keysOf(dotted) {
  return (dotted.match(/"[^"]*"|'[^']*'|[\w-]+/g) ?? []).map((key) => key.replace(/^["']|["']$/g, ""));
}
function lineOfKey2(text, wanted) {
  const names = wanted.filter((key) => typeof key === "string");
  let table = [];
  let best = { shared: 0, line: 1 };
  for (const [index, line] of text.split("\n").entries()) {
    const [, header, key] = HEADER_OR_KEY.exec(line) ?? [];
    if (header) table = keysOf(header);
    else if (!key) continue;
    const keys = [...table, ...keysOf(key ?? "")];
    const differs = names.findIndex((name, position) => keys[position] !== name);
    if (differs < 0) return index + 1;
    if (differs > best.shared) best = { shared: differs, line: index + 1 };
  }
  return best.line;
}
var readToml = manifestReader((text) => {
  try {
    return { data: parse(text, { integersAsBigInt: "asNeeded" }), lineOf: (keys) => lineOfKey2(text, keys) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Error(`${error.message.split("\n")[0]} at line ${error.line}`, { cause: error });
  }
});

// src/catalog/python/settings.ts
var PLACES = {
  pytest: ["pytest.toml pytest", "pytest.ini", ".pytest.ini", "pyproject.toml tool pytest ini_options", "pyproject.toml tool pytest", "tox.ini pytest", "setup.cfg tool:pytest"],
  "coverage run": [".coveragerc run", "setup.cfg coverage:run", "tox.ini coverage:run", "pyproject.toml tool coverage run"],
  "coverage report": [".coveragerc report", "setup.cfg coverage:report", "tox.ini coverage:report", "pyproject.toml tool coverage report"],
  ruff: [".ruff.toml", "ruff.toml", "pyproject.toml tool ruff"],
  flake8: ["setup.cfg flake8", "tox.ini flake8", ".flake8 flake8"],
  pylint: ["pylintrc", ".pylintrc", "pyproject.toml tool pylint"],
  mypy: ["mypy.ini mypy", ".mypy.ini mypy", "pyproject.toml tool mypy", "setup.cfg mypy"],
  pyright: ["pyrightconfig.json", "pyproject.toml tool pyright"],
  ty: ["ty.toml", "pyproject.toml tool ty"],
  mutmut: ["pyproject.toml tool mutmut", "setup.cfg mutmut"]
};
function settingsOf(tool, survey, directory) {
  for (const [name = "", ...keys] of PLACES[tool].map((place) => place.split(" "))) {
    if (!survey.namesIn(directory).includes(name)) continue;
    const file = joinPath(directory, name);
    const manifest = (name.endsWith(".toml") ? readToml : readIni)(survey.repo, file);
    const table = valueAt(manifest?.data, ...keys);
    if (!manifest || !isTable(table)) continue;
    const values = keys.length === 0 && isTable(table[tool]) ? table[tool] : table;
    return { values, evidence: { file, line: manifest.lineOf(...keys), what: `configures ${tool}` } };
  }
  return null;
}
function wordsAt(settings, key) {
  return textsAt(settings?.values, key).flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
}
function isSwitchedOn(settings, key) {
  return /^(true|1|yes|on)$/i.test(wordsAt(settings, key).join());
}
function pyprojectOf({ repo }, directory) {
  return readToml(repo, joinPath(directory, "pyproject.toml"))?.data ?? {};
}
function hatchEnvironments(survey, directory) {
  return {
    ...tableAt(pyprojectOf(survey, directory), "tool", "hatch", "envs"),
    ...tableAt(readToml(survey.repo, joinPath(directory, "hatch.toml"))?.data, "envs")
  };
}

// src/catalog/python/checkers.ts
function sourceRoots({ directory, sources, testFiles }) {
  const paths = sources.filter((file) => !testFiles.includes(file)).map((file) => relativePath(directory, file));
  if (paths.some((path) => path.startsWith("src/"))) return ["src"];
  const packages = paths.filter((path) => /^(?!tests?\/)[^/]+\/__init__\.py$/.test(path)).map(directoryOf);
  return packages.length > 0 ? packages : ["."];
}
function checker2({
  tier,
  usualArgs,
  guarded = (args) => args,
  read: read3,
  ...facts
}) {
  const { id } = facts;
  return {
    ...facts,
    tiers: [tier],
    programs: [id],
    read: read3 ?? (({ args }) => ({ role: hasFlag(args, "--version") ? "idle" : tier })),
    propose(project, survey, sightings) {
      const { directory, declared, prefix, sources } = project;
      const settings = settingsOf(id, survey, directory);
      const uses = sightings.filter(
        ({ call, reading }) => !call || reading?.role === tier && call.args[0] !== "format"
      );
      const evidence = firstEvidence(
        uses[0]?.evidence,
        declared.has(id) && settings?.evidence,
        hookFor(id, survey, directory)?.evidence
      );
      if (evidence.length === 0 || sources.length === 0 && !settings) return [];
      const seen = callsIn(project, uses).find(
        ({ call }) => call.args.every(isLiteral) && !hasFlag(call.args, "--exit-zero")
      );
      const args = guarded(seen?.call.args ?? usualArgs(project, settings), project, settings);
      return [{ tier, command: [...prefix, id, ...args], evidence }];
    },
    // Without the packages that pre-commit puts around it, a type checker would find other faults.
    lacks({ project }, survey) {
      if (tier !== "typecheck" || !project || !hookFor(id, survey, project.directory)?.isIsolated)
        return null;
      if (project.declared.has(id) || project.recipes.some(({ text }) => text.includes(id))) return null;
      const remedy = `Add ${id} to the project's development dependencies.`;
      return { what: `the environment that pre-commit builds for ${id}`, remedy, unseen: true };
    }
  };
}
var FIXING2 = /^--(fix|fix-only|unsafe-fixes|exit-non-zero-on-fix)$/;
var ruff = checker2({
  id: "ruff",
  name: "Ruff",
  tier: "lint",
  tested: "run",
  actions: ["astral-sh/ruff-action", "chartboost/ruff-action"],
  usualArgs: () => ["check", "."],
  guarded: (args, _, settings) => isSwitchedOn(settings, "fix") && !hasFlag(args, "--no-fix") ? [...args, "--no-fix"] : args,
  read({ args, directory }, survey) {
    if (hasFlag(args, "--version") || args[0] === "clean") return { role: "idle" };
    if (hasFlag(args, "--watch", "-w")) return { role: "lint", unfit: "watches" };
    if (args[0] === "format")
      return hasFlag(args, "--check", "--diff") ? { role: "lint" } : { role: "other", unfit: "rewrites files" };
    const fixes = hasFlag(args, "--fix", "--fix-only") || isSwitchedOn(settingsOf("ruff", survey, directory), "fix");
    if (!fixes || hasFlag(args, "--no-fix", "--diff")) return { role: "lint" };
    return { role: "lint", unfit: "rewrites files", instead: [...withoutFlags(args, FIXING2), "--no-fix"] };
  }
});
var flake8 = checker2({
  id: "flake8",
  name: "Flake8",
  tier: "lint",
  tested: "run",
  actions: ["py-actions/flake8"],
  usualArgs: () => [],
  // Alone among these tools, it would check the packages in a virtual environment too.
  guarded(args, { directory, path = [] }, settings) {
    const environments = path.map(directoryOf).filter((folder) => directoryOf(folder) === directory).map((folder) => relativePath(directory, folder));
    const excluded = [...wordsAt(settings, "extend-exclude"), ...wordsAt(settings, "extend_exclude")];
    const walksAll = operandsOf(args).every((operand) => joinPath(operand) === ".");
    return walksAll && environments.length > 0 ? [...args, `--extend-exclude=${[...excluded, ...environments].join(",")}`] : args;
  }
});
var black = {
  id: "black",
  name: "Black",
  tiers: ["lint"],
  tested: "output",
  programs: ["black"],
  read: readFormatter,
  propose(project, _, sightings) {
    const seen = literalCall(project, sightings);
    return seen ? [
      {
        tier: "lint",
        command: [...project.prefix, "black", ...seen.call.args],
        evidence: [seen.evidence]
      }
    ] : [];
  }
};
var pylint = checker2({
  id: "pylint",
  name: "Pylint",
  tier: "lint",
  tested: "output",
  usualArgs: sourceRoots
});
var mypy = checker2({
  id: "mypy",
  name: "mypy",
  tier: "typecheck",
  tested: "run",
  usualArgs: (project, settings) => ["files", "packages", "modules"].some((key) => settings?.values[key]) ? [] : sourceRoots(project)
});
var pyright = checker2({
  id: "pyright",
  name: "Pyright",
  tier: "typecheck",
  tested: "output",
  actions: ["jakebailey/pyright-action"],
  usualArgs: () => []
});
var ty = checker2({
  id: "ty",
  name: "ty",
  tier: "typecheck",
  tested: "output",
  usualArgs: (project) => ["check", ...sourceRoots(project)]
});

// src/catalog/python/pytest-call.ts
var VALUED7 = `-m -k -c -p -o -W -n -r --ignore --ignore-glob --deselect --rootdir --ds --import-mode --doctest-glob --numprocesses
  --dist --cov --cov-report --cov-config --cov-fail-under --junitxml --junit-xml --basetemp --tb --maxfail --durations --color --timeout`.split(
  /\s+/
);
var SELECTING = /^(-[mkc]|--(ignore(-glob)?|deselect|ds|doctest-.*|pyargs))$/;
var READABLE_REPORT = /^(term|xml|lcov|json)/;
function pathsIn({ args, directory }, survey) {
  const exists = (path) => survey.repo.has(path) || survey.filesUnder(path).length > 0;
  return args.filter((word, index) => word !== "" && !word.startsWith("-") && !VALUED7.includes(args[index - 1] ?? "")).map((word) => joinPath(word.replace(/::.*/, ""))).filter((path) => isLiteral(path) && exists(joinPath(directory, path)));
}
function flagsAmong(args, flags) {
  return args.flatMap((word, index) => {
    const words = VALUED7.includes(word) && !args[index + 1]?.startsWith("-") ? args.slice(index, index + 2) : [word];
    return word.startsWith("-") && flags.test(word.replace(/=.*/, "")) && words.every(isLiteral) ? words : [];
  });
}
function picksFew(args) {
  return flagValues(args, "-m", "-k").some(
    (expression) => expression !== "" && !/^\(?not\b/.test(expression)
  );
}
function tierOf(args, paths) {
  const names = picksFew(args) ? flagValues(args, "-m") : paths;
  const all = (pattern) => names.length > 0 && names.every((name) => pattern.test(name));
  if (all(/(\b|_)(e2e|end.to.end)(\b|_)/)) return "e2e";
  return all(/(\b|_)(integration|functional|acceptance)(\b|_)/) ? "integration" : "unit";
}
function readPytest(call, survey, project) {
  const { args, directory } = call;
  if (hasFlag(args, "--version", "--collect-only", "--co")) return { role: "idle" };
  if (hasFlag(args, "--looponfail", "-f")) return { role: "unit", unfit: "watches" };
  if (hasFlag(args, "--snapshot-update")) return { role: "unit", unfit: "rewrites files" };
  if (hasFlag(args, "--benchmark-only", "--codspeed")) return { role: "other" };
  const settings = settingsOf("pytest", survey, directory);
  const configured = wordsAt(settings, "testpaths").map((path) => joinPath(path));
  const paths = pathsIn(call, survey);
  const selects2 = paths.length > 0 ? paths : configured;
  const ignored = flagValues([...wordsAt(settings, "addopts"), ...args], "--ignore").map(
    (path) => joinPath(directory, path)
  );
  const isCollected = (path) => !ignored.some((folder) => isWithin(folder, path)) && (selects2.length === 0 || selects2.map((each2) => joinPath(directory, each2)).some((each2) => isWithin(each2, path) || isWithin(path, each2)));
  const reports = flagValues(args, "--cov-report");
  const isWhole = paths.join() === configured.join() || configured.length === 0 && project?.testFiles.every(isCollected) === true;
  const ignoresOwn = project?.testFiles.some((file) => ignored.some((folder) => isWithin(folder, file)));
  const role = tierOf(args, paths);
  const ordinary = (project?.testFiles ?? []).filter((file) => tierOf([], [file]) === "unit");
  const isPartial = picksFew(args) || !isWhole && !/unit/.test(paths.join()) && ordinary.filter(isCollected).length < ordinary.length / 2;
  return {
    role,
    measures: hasFlag(args, "--cov") && (reports.length === 0 || reports.some((report) => READABLE_REPORT.test(report))),
    alongWith: hasFlag([...wordsAt(settings, "addopts"), ...args], "--cov") ? ["coverage-py"] : [],
    threshold: Number(
      flagValue([...wordsAt(settings, "addopts"), ...args], "--cov-fail-under") ?? wordsAt(settingsOf("coverage report", survey, directory), "fail_under")[0]
    ) || null,
    suite: [...isWhole ? [] : paths, ...flagsAmong(withoutFlags(args, /^--cov/, VALUED7), SELECTING)],
    selects: ignoresOwn ? (project?.testFiles ?? []).filter(isCollected).map((file) => relativePath(directory, file)) : selects2,
    reaches: project?.nested.filter(isCollected) ?? [],
    ...role === "unit" && isPartial ? { leavesOut: "the tests that it does not pick" } : {}
  };
}

// src/catalog/python/recipes.ts
var INSTALL = /\b(?:pip3? install|uv sync|poetry install|pdm (?:install|sync))\b([^;&|#\n]*)/g;
var OPTION_WITH_VALUE = /^(-[rcefiGEp]|--(requirement|constraint|editable|group|only-group|with|without|extras?|python|find-links|\S*index\S*|(only|no)-binary|upgrade-strategy|resolution|package|no-install-package))$/;
var SYNONYMS = [
  [/^--requirement /, "-r "],
  [/^--editable /, "-e "],
  [/^(--with|-G) /, "--group "],
  [/^(--extras|-E) /, "--extra "],
  [/^--all-extras$/, "--extra *"]
];
function installsOf(script) {
  const runFlags = [
    ...script.matchAll(/\buv run((?:\s+--(?:all-extras|locked|frozen|(?:group|extra|python)[ =]\S+))+)/g)
  ];
  return [...script.matchAll(INSTALL), ...runFlags].flatMap(([, args = ""]) => {
    const words = (args.replace(/(\s--[\w-]+)=|(\s-r)(?=\S)/g, "$1$2 ").match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$|["'](?=\[|$)/g, "$2"));
    return words.flatMap((word, index) => {
      if (OPTION_WITH_VALUE.test(word))
        return (words[index + 1] ?? "").split(/,(?![^[]*\])/).map((value) => `${word} ${value}`);
      return OPTION_WITH_VALUE.test(words[index - 1] ?? "") ? [] : word;
    }).map((entry) => SYNONYMS.reduce((text, [pattern, usual]) => text.replace(pattern, usual), entry));
  });
}
function recipeOf(scripts, evidence, installs) {
  const script = scripts.join("\n").replaceAll("\\\n", " ").replace(/^\s*(#|echo\b).*/gm, "");
  return {
    text: script.replace(INSTALL, ""),
    installs: [...installs ?? [], ...installsOf(script)],
    isComplete: Boolean(installs?.length),
    evidence
  };
}
function jobRecipe({ file, steps }, directory) {
  const own = steps.filter((step) => isWithin(directory, step.directory) || step.run?.includes(directory));
  const scripts = own.flatMap(({ run }) => run ?? []);
  return scripts.length > 0 ? [recipeOf(scripts, { file, line: own[0]?.line ?? null })] : [];
}
function taskRecipe({ script, file, line, installs }) {
  return recipeOf(script, { file, line }, installs);
}
function recipesOf({ repo }, directory) {
  const isAside = (name) => /releas|publish|deploy|nightly|bench|downstream|upstream|docs|wheel/i.test(name);
  const jobs = repo.ciJobs().filter(({ file, name }) => !isAside(`${file} ${name}`));
  const tasks = repo.tasksIn(directory).filter(({ name }) => !isAside(name));
  const ofTasks = tasks.map(taskRecipe).sort((a, b) => Number(b.isComplete) - Number(a.isComplete));
  return [...jobs.flatMap((job) => jobRecipe(job, directory)), ...ofTasks];
}
function naming(program) {
  return new RegExp(`(^|[\\s/])(${program})(\\s|$)`, "m");
}

// src/catalog/python/coverage-command.ts
var DATA_FILE = 'COVERAGE_FILE="$TIERGATE_SCRATCH/.coverage"';
var REPORT_FILE = '"$TIERGATE_SCRATCH/coverage.xml"';
function isThresholdForMatrix({ repo }) {
  return repo.ciJobs().some(
    ({ steps }) => steps.some(({ uses }) => uses === "actions/download-artifact") && steps.some(({ run }) => /\bcoverage\b/.test(run ?? ""))
  );
}
function coverageSettings(survey, directory) {
  return settingsOf("coverage run", survey, directory) ?? settingsOf("coverage report", survey, directory);
}
function pytestCovProposal({ project, run, sightings }, survey) {
  const { directory, declared, prefix, python: python3, recipes } = project;
  const settings = settingsOf("pytest", survey, directory);
  const isAlwaysOn = hasFlag(wordsAt(settings, "addopts"), "--cov");
  const seen = callsIn(project, sightings).find(({ call }) => hasFlag(call.args, "--cov"));
  const isConfigured = declared.has("pytest-cov") && !recipes.some(({ text }) => naming("coverage run").test(text));
  const evidence = firstEvidence(seen?.evidence, isAlwaysOn && settings?.evidence, isConfigured && coverageSettings(survey, directory)?.evidence);
  if (evidence.length === 0) return [];
  const args = seen?.call.args ?? [];
  const own = flagsAmong(args, /^--cov(-config|-branch)?$/);
  const limit = isThresholdForMatrix(survey) ? "0" : flagValue(args, "--cov-fail-under");
  const flags = [...isAlwaysOn || hasFlag(own, "--cov") ? own : [...own, "--cov"], ...limit && isLiteral(limit) ? [`--cov-fail-under=${limit}`] : []];
  const command = `${DATA_FILE} ${commandText([...prefix, python3, ...run.words, ...flags])} --cov-report=xml:${REPORT_FILE}`;
  return [{ tier: "coverage", command, env: run.env, evidence }];
}

// src/catalog/python/test-proposal.ts
function variablesOf(call) {
  return Object.fromEntries(
    Object.entries(call?.env ?? {}).filter(([name, value]) => isLiteral(value) && !/^(COV|PIP_|UV_|PATH$)/.test(name))
  );
}
function unitProposal({ prefix, python: python3 }, { words, env, evidence }) {
  return { tier: "unit", command: [...prefix, python3, ...words], env, evidence };
}
function pythonUnder(manager) {
  return manager === null || manager === "pip" ? ["python"] : [manager, "run", "python"];
}
function dottedName({ selector, file, suite, name }) {
  const module = file?.replace(/\.py$/, "").replaceAll("/", ".");
  const method = /^\w+/.exec(name)?.[0];
  const owner = suite.at(-1)?.replace(/.*\./, "");
  return selector ?? (module && owner && method ? `${module}.${owner}.${method}` : null);
}

// src/catalog/python/test-runner.ts
var COMMANDS = [
  ["pytest", naming("py\\.?test|hatch test")],
  ["django", naming("(manage\\.py|django|django-admin) test")],
  ["unittest", /-m\s*unittest\b/]
];
var SAMPLES = /(^|\/)(\w*examples?|samples?|demos?|docs?|\w*fixtures?|testdata|templates?|vendor|\.[^/]+|[^/]*\{\{[^/]*)\//;
var PYTEST_STYLE = /^(import pytest|from pytest\b|(async )?def test|class Test\w*(\(\))?:)/m;
var MAX_FILES_READ = 50;
function isSample(directory, file) {
  return SAMPLES.test(relativePath(directory, file));
}
function testFilesAmong(sources, { repo }) {
  return sources.filter((file) => {
    const name = fileNameOf(file);
    if (/^test_|_test\.py$/.test(name)) return true;
    return /^test|tests\.py$/.test(name) && /\bdef test/.test(repo.read(file) ?? "") && /TestCase|pytest/.test(repo.read(file) ?? "");
  });
}
function manageScript({
  directory,
  sources
}) {
  return sources.filter((file) => /^((?!tests?\/)[^/]+\/)?manage\.py$/.test(relativePath(directory, file))).sort((a, b) => a.length - b.length)[0];
}
function testRunnerOf(clues, survey) {
  const { directory, testFiles, recipes, declared } = clues;
  const { repo } = survey;
  const configured = settingsOf("pytest", survey, directory);
  const hasTestFolder = clues.sources.some(
    (file) => /^test(s|ing)?\/(?!__init__)/.test(relativePath(directory, file))
  );
  if (testFiles.length === 0 && !(hasTestFolder && (configured ?? recipes[0]))) return null;
  for (const recipe of recipes) {
    const [id] = COMMANDS.find(([, command]) => command.test(recipe.text)) ?? [];
    if (id) return { id, evidence: { ...recipe.evidence, what: `runs ${id}` }, recipe };
  }
  const holding = (pattern) => testFiles.slice(0, MAX_FILES_READ).find((file) => pattern.test(repo.read(file) ?? ""));
  const conftest = ["conftest.py", "tests/conftest.py"].map((path) => joinPath(directory, path)).find((file) => repo.has(file));
  const manage = manageScript(clues);
  const isDjango = manage !== void 0 && !declared.has("pytest-django") && /django/i.test(repo.read(manage) ?? "");
  const signs = [
    ["pytest", () => configured?.evidence ?? fileEvidence(conftest, "sets pytest up")],
    ["django", () => fileEvidence(isDjango ? manage : null, "manages a Django project")],
    [
      "pytest",
      () => fileEvidence(declared.has("pytest") ? testFiles[0] : null, "holds tests, and pytest is a dependency")
    ],
    ["pytest", () => fileEvidence(holding(PYTEST_STYLE), "holds tests written for pytest")],
    ["django", () => fileEvidence(holding(/^from django\.test\b/m), "holds Django tests")],
    ["unittest", () => fileEvidence(holding(/unittest|TestCase/), "holds unittest cases")]
  ];
  for (const [id, find2] of signs) {
    const evidence = find2();
    if (evidence) return { id, evidence };
  }
  return null;
}

// src/catalog/python/django.ts
var VALUED8 = ["-v", "--verbosity", "--parallel", "--settings", "--tag", "--exclude-tag", "-p", "--pattern", "-k"];
var SAME_TESTS2 = /^(-v\d?|-b|--(verbosity|parallel|no-?input|keepdb|failfast|buffer|timing|force-color))$/;
var TEST_SETTINGS = /(^|\/)(tests?|testapp|test_?project)\/(\w+\/)?(test_)?settings\.py$|(^|\/)test_settings\.py$/;
function read({ program, path, args, directory }, { repo }) {
  const isOwnScript = program.startsWith("run");
  if (isOwnScript && !/get_runner|DiscoverRunner|(_command_line|call_command)\(/.test(repo.read(joinPath(directory, path)) ?? "")) return null;
  if (!isOwnScript && args[0] !== "test") return null;
  const suite = withoutFlags(isOwnScript ? args : args.slice(1), SAME_TESTS2, VALUED8).filter(isLiteral);
  const labels = operandsOf(suite, VALUED8).map((label) => label.includes("/") || label === "." ? label : `**/${label.replaceAll(".", "/")}{.py,/**}`);
  return { role: "unit", suite, selects: labels };
}
function djangoRun(project, sightings) {
  const { directory, runner, sources } = project;
  const [seen] = callsIn(project, sightings);
  const settings = sources.map((file) => relativePath(directory, file)).find((file) => TEST_SETTINGS.test(file));
  const fallback = settings ? { DJANGO_SETTINGS_MODULE: settings.replace(/\.py$/, "").replaceAll("/", ".") } : null;
  if (seen) {
    const { program, path, args } = seen.call;
    const isScript = program.endsWith(".py");
    const words = [...isScript ? [joinPath(path)] : ["-m", "django"], ...args.filter(isLiteral)];
    return { words, env: { ...isScript ? {} : fallback, ...variablesOf(seen.call) }, evidence: [seen.evidence] };
  }
  if (runner?.id !== "django") return null;
  const evidence = [runner.evidence];
  const manage = manageScript(project);
  if (!manage) return fallback && { words: ["-m", "django", "test"], env: fallback, evidence };
  const label = directoryOf(manage) === directory ? [] : [relativePath(directory, directoryOf(manage))];
  return { words: [relativePath(directory, manage), "test", ...label], env: {}, evidence };
}
var django = {
  id: "django",
  name: "Django",
  tiers: ["unit"],
  tested: "run",
  countsTests: true,
  runtimeVersion: ["python", "--version"],
  programs: ["manage.py", "django", "django-admin", "runtests.py", "run_tests.py"],
  read,
  propose(project, _, sightings) {
    const run = djangoRun(project, sightings);
    return run ? [unitProposal(project, run)] : [];
  },
  reproduce(test, manager) {
    const name = dottedName(test);
    return name ? [...pythonUnder(manager), "manage.py", "test", name] : null;
  }
};

// src/catalog/python/pytest.ts
var CARRIED_OVER = /^(-[mkcp]|--(ignore(-glob)?|deselect|ds|doctest-.*|import-mode))$/;
var WORKERS = /^(-n|--numprocesses|--dist)$/;
function fences(project, survey) {
  const { directory, nested, testFiles } = project;
  const settings = settingsOf("pytest", survey, directory);
  if (wordsAt(settings, "testpaths").length > 0 || wordsAt(settings, "norecursedirs").length > 0) return [];
  const foreign = survey.filesUnder(directory).filter((file) => /(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/.test(file));
  const folders = foreign.flatMap((file) => {
    const [top = ""] = relativePath(directory, file).split("/");
    const isApart = isSample(directory, file) && !top.startsWith(".") && !testFiles.some((own) => isWithin(joinPath(directory, top), own));
    const folder = nested.find((each2) => isWithin(each2, file));
    return isApart ? top : folder ? relativePath(directory, folder) : [];
  });
  return [...new Set(folders)].map((folder) => `--ignore=${folder}`);
}
function runLike(project, survey, seen) {
  const call = seen[0]?.call;
  const lists = seen.map((sighting) => pathsIn(sighting.call, survey));
  const all = lists[0]?.length === 0 ? [] : [...new Set(lists.flat())];
  const paths = all.filter((path) => !all.some((other) => other !== path && isWithin(other, path)));
  const args = call?.args ?? [];
  const flags = [
    ...flagsAmong(args, CARRIED_OVER),
    ...project.installed.has("pytest-xdist") ? flagsAmong(args, WORKERS) : []
  ];
  return {
    words: ["-m", "pytest", ...flags, ...call ? paths : fences(project, survey)],
    env: variablesOf(call)
  };
}
function pytestRun(project, survey, sightings) {
  const calls = callsIn(project, sightings);
  const whole = calls.filter(
    ({ reading, call }) => reading.role === "unit" && !reading.leavesOut && !hasFlag(call.args, "--pyargs")
  );
  const trusted = whole.some(({ inCi }) => inCi) ? whole.filter(({ inCi }) => inCi) : whole.slice(0, 1);
  const evidence = firstEvidence(
    trusted[0]?.evidence,
    project.runner?.id === "pytest" && project.runner.evidence
  );
  return evidence.length > 0 ? { ...runLike(project, survey, trusted), evidence } : null;
}
function propose2(project, survey, sightings) {
  const run = pytestRun(project, survey, sightings);
  if (!run) return [];
  const isWhole = run.words.length === 2 && !/-m|--ignore|testpaths/.test(
    JSON.stringify(settingsOf("pytest", survey, project.directory)?.values ?? "")
  );
  const others = ["integration", "e2e"].flatMap((tier) => {
    const seen = isWhole ? [] : callsIn(project, sightings).filter(({ reading }) => reading.role === tier);
    return seen[0] ? {
      ...unitProposal(project, { ...runLike(project, survey, seen), evidence: [seen[0].evidence] }),
      tier
    } : [];
  });
  return [unitProposal(project, run), ...others, ...pytestCovProposal({ project, run, sightings }, survey)];
}
var pytest = {
  id: "pytest",
  name: "pytest",
  tiers: ["unit", "integration", "e2e", "coverage"],
  tested: "run",
  countsTests: true,
  runtimeVersion: ["python", "--version"],
  programs: ["pytest", "py.test"],
  read: readPytest,
  propose: propose2,
  reproduce({ selector, file, suite, name }, manager) {
    const id = selector ?? (file && [file, ...suite.filter((part) => /^Test\w*$/.test(part)), name].join("::"));
    return id ? [...pythonUnder(manager), "-m", "pytest", id] : null;
  }
};

// src/catalog/python/unittest.ts
var import_picomatch3 = __toESM(require_picomatch(), 1);
var VALUED9 = ["-s", "--start-directory", "-p", "--pattern", "-t", "--top-level-directory", "-k"];
var SAME_TESTS3 = /^(-[vqbfc]+|--(verbose|quiet|buffer|failfast|catch|locals))$/;
function discoveryStart(file, top, { repo }) {
  return ancestorsOf(directoryOf(file)).find((folder) => folder === top || !repo.has(joinPath(folder, "__init__.py"))) ?? top;
}
function filesRun({ args, directory }, project, survey) {
  const [first = "discover", ...rest] = operandsOf(args, VALUED9).filter(isLiteral);
  if (first !== "discover") return [first, ...rest].map((name) => name.includes("/") ? name : `${name.replace(/\.py$/, "").replaceAll(".", "/")}{.py,/**}`);
  const start = joinPath(directory, flagValue(args, "-s", "--start-directory") ?? rest[0] ?? ".");
  const matches = (0, import_picomatch3.default)(flagValue(args, "-p", "--pattern") ?? rest[1] ?? "test*.py");
  return project.testFiles.filter((file) => isWithin(start, file) && matches(fileNameOf(file)) && discoveryStart(file, start, survey) === start).map((file) => relativePath(directory, file));
}
function unittestRuns(project, survey, sightings) {
  const { directory, runner, testFiles } = project;
  const [seen] = callsIn(project, sightings);
  if (seen) return [{ words: ["-m", "unittest", ...seen.call.args.filter(isLiteral)], env: variablesOf(seen.call), evidence: [seen.evidence] }];
  if (runner?.id !== "unittest") return [];
  const discoveries = testFiles.filter((file) => /TestCase|unittest/.test(survey.repo.read(file) ?? "") || testFiles.length === 1).map((file) => {
    const start = relativePath(directory, discoveryStart(file, directory, survey));
    const ending = /^(?!test).*?(_?tests?\.py)$/.exec(fileNameOf(file))?.[1];
    return [...start === "." ? [] : ["-s", start], ...ending ? ["-p", `*${ending}`] : []];
  });
  return [...new Map(discoveries.map((flags) => [flags.join(), flags])).values()].map((flags) => ({
    words: ["-m", "unittest", "discover", ...flags],
    env: {},
    evidence: [runner.evidence]
  }));
}
var unittest = {
  id: "unittest",
  name: "unittest",
  tiers: ["unit"],
  tested: "run",
  countsTests: true,
  runtimeVersion: ["python", "--version"],
  programs: ["unittest"],
  read: (call, survey, project) => ({
    role: "unit",
    suite: withoutFlags(call.args, SAME_TESTS3).filter((word) => word !== "discover" && isLiteral(word)),
    selects: project ? filesRun(call, project, survey) : []
  }),
  propose: (project, survey, sightings) => unittestRuns(project, survey, sightings).map((run, index) => ({ ...unitProposal(project, run), additional: index > 0 && project.runner?.id === "unittest" })),
  reproduce(test, manager) {
    const name = dottedName(test);
    return name ? [...pythonUnder(manager), "-m", "unittest", name] : null;
  }
};

// src/catalog/python/coverage-py.ts
var VALUED10 = ["--source", "--include", "--omit", "--rcfile", "--concurrency", "--context", "--data-file"];
function isReported({ directory }, { repo }) {
  return repo.tasksIn(directory).filter(({ script }) => script.some((line) => /\bcoverage run\b/.test(line))).every(
    ({ script }) => script.every((line) => line.includes("coverage")) && /\bcoverage (report|xml|lcov|json)\b/.test(script.join())
  );
}
function read2(call, survey) {
  const [action, ...args] = call.args;
  const settings = settingsOf("coverage report", survey, call.directory);
  if (action !== "run")
    return {
      role: "idle",
      threshold: Number(flagValue(args, "--fail-under") ?? wordsAt(settings, "fail_under")[0]) || null
    };
  const commandLine = afterFlags(args, VALUED10).length > 0 ? [] : wordsAt(settingsOf("coverage run", survey, call.directory), "command_line");
  return { ...interpreted([...args, ...commandLine], VALUED10), measures: isReported(call, survey) };
}
function writesSeveralFiles(args, survey, directory) {
  const settings = settingsOf("coverage run", survey, directory);
  const modes = [...args, ...wordsAt(settings, "concurrency"), ...wordsAt(settings, "patch")].join();
  const own = args.slice(0, args.length - afterFlags(args, VALUED10).length);
  return hasFlag(own, "-p", "--parallel", "--parallel-mode") || isSwitchedOn(settings, "parallel") || /multiprocessing|subprocess/.test(modes);
}
function propose3(project, survey, sightings) {
  const { directory, declared, prefix } = project;
  const calls = callsIn(project, sightings);
  const seen = calls.find(({ call }) => call.args[0] === "run");
  const evidence = firstEvidence(
    seen?.evidence,
    declared.has("coverage") && coverageSettings(survey, directory)?.evidence
  );
  const usual = pytestRun(project, survey, []) ?? djangoRun(project, []) ?? unittestRuns(project, survey, [])[0];
  const args = seen?.call.args.slice(1).filter(isLiteral) ?? usual?.words;
  if (evidence.length === 0 || !args) return [];
  const limit = isThresholdForMatrix(survey) ? "0" : flagValue(
    calls.flatMap(({ call }) => call.args),
    "--fail-under"
  );
  const coverage = (...words) => commandText([...prefix, "coverage", ...words]);
  const steps = [
    `export ${DATA_FILE}`,
    coverage("run", ...args),
    ...writesSeveralFiles(args, survey, directory) ? [coverage("combine")] : [],
    `${coverage("xml", ...limit && isLiteral(limit) ? [`--fail-under=${limit}`] : [])} -o ${REPORT_FILE}`
  ];
  return [
    {
      tier: "coverage",
      command: steps.join(" && "),
      env: seen ? variablesOf(seen.call) : usual?.env ?? {},
      evidence
    }
  ];
}
var coveragePy = {
  id: "coverage-py",
  name: "Coverage.py",
  tiers: ["coverage"],
  tested: "run",
  reports: ["coverage.xml", "coverage.lcov", "coverage.json"],
  thresholdMissed: /Coverage failure: total of|Required test coverage of .* not reached/,
  programs: ["coverage", "coverage3"],
  read: read2,
  propose: propose3
};

// src/catalog/python/layout.ts
var MANIFEST_NAMES = "pyproject.toml setup.py setup.cfg Pipfile manage.py tox.ini pytest.ini noxfile.py".split(" ");
var REQUIREMENTS = /^.*requirements.*\.txt$/;
var MANIFESTS = new RegExp(`^(${MANIFEST_NAMES.join("|").replaceAll(".", "\\.")})$|${REQUIREMENTS.source}`);
function manifestIn2(survey, directory) {
  const name = MANIFEST_NAMES.find((candidate) => survey.namesIn(directory).includes(candidate));
  return name ? joinPath(directory, name) : fileIn(survey, directory, REQUIREMENTS);
}
function standsAlone(survey, directory) {
  const names = survey.namesIn(directory);
  const text = (name) => names.includes(name) && survey.repo.read(joinPath(directory, name)) || "";
  const hasOwnRequirements = names.includes("requirements.txt") && !/^(tests?|testing|requirements)$/.test(fileNameOf(directory));
  return /^\s*\[(project|build-system|tool\.poetry)/m.test(text("pyproject.toml")) || /\bsetup\s*\(/.test(text("setup.py")) && /setuptools|distutils/.test(text("setup.py")) || names.includes("Pipfile") || hasOwnRequirements;
}
function isProjectRoot(survey, directory) {
  if (standsAlone(survey, directory)) return true;
  const isInPackage = directory !== "." && survey.namesIn(directory).includes("__init__.py");
  return !isInPackage && ancestorsOf(directory).every((folder) => folder === directory || !manifestIn2(survey, folder));
}
function nestedProjects(survey, directory) {
  const folders = new Set(survey.filesUnder(directory).filter((file) => MANIFESTS.test(fileNameOf(file))).map(directoryOf));
  const nested = [...folders].filter((folder) => folder !== directory && standsAlone(survey, folder));
  return nested.filter((folder) => !nested.some((other) => other !== folder && isWithin(other, folder)));
}
function workspaceMembers(survey, directory) {
  const globs = (key) => textsAt(pyprojectOf(survey, directory), "tool", "uv", "workspace", key);
  const members = globs("members");
  if (members.length === 0) return [];
  return survey.directoriesWith("pyproject.toml", [...members, ...globs("exclude").map((glob) => `!${glob}`)], directory);
}
function workspaceRoot(survey, directory) {
  return ancestorsOf(directory).find((folder) => workspaceMembers(survey, folder).includes(directory)) ?? directory;
}
function checkManifests({ repo }, directory) {
  for (const name of ["pyproject.toml", "Pipfile"]) {
    const manifest = readToml(repo, joinPath(directory, name));
    if (manifest?.error) throw new BrokenManifest(manifest.path, manifest.error);
  }
}

// src/catalog/python/mutmut.ts
var mutmut = {
  id: "mutmut",
  name: "mutmut",
  tiers: ["mutation"],
  tested: "output",
  programs: ["mutmut"],
  read({ args: [action] }) {
    if (action === "apply") return { role: "other", unfit: "rewrites files" };
    if (action === "browse") return { role: "other", unfit: "opens a window" };
    return { role: action === "run" ? "mutation" : "idle" };
  },
  propose({ directory, declared, prefix }, survey, sightings) {
    const seen = sightings.find(({ reading }) => reading?.role === "mutation");
    const evidence = firstEvidence(seen?.evidence, declared.has("mutmut") && settingsOf("mutmut", survey, directory)?.evidence);
    return evidence.length > 0 ? [{ tier: "mutation", command: [...prefix, "mutmut", "run"], evidence }] : [];
  }
};

// src/catalog/python/dependencies/requirements.ts
function normalName(name) {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}
function nameOf2(requirement) {
  const name = /^([a-z\d][\w.-]*)\s*($|[[(<>=!~;@ ])/i.exec(requirement)?.[1];
  return name ? normalName(name) : null;
}
function namesOf(requirements) {
  return requirements.flatMap((requirement) => nameOf2(requirement) ?? []);
}
function extrasOf(requirement) {
  return /\[(.*?)\]/.exec(requirement)?.[1]?.match(/[\w.-]+/g) ?? [];
}
function linesOf(text) {
  return text.replaceAll("\\\n", " ").split("\n").map((line) => line.replace(/(^|\s)#.*/, "").trim()).filter(Boolean);
}
function readRequirements(repo, file, including = []) {
  if (including.includes(file)) return [];
  return linesOf(repo.read(file) ?? "").flatMap((line) => {
    const included = /^(?:-r|--requirement)[\s=]*(\S+)/.exec(line)?.[1];
    return included ? readRequirements(repo, joinPath(directoryOf(file), included), [...including, file]) : line;
  });
}

// src/catalog/python/dependencies/bundles.ts
var REQUIREMENTS_FILE = /^((tests?|testing)\/)?[^/]*requirements[^/]*\.(txt|pip)$|^requirements\/[^/]+\.txt$/;
var QUOTED = /"([^"]*)"|'([^']*)'/g;
var LIST = String.raw`\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]`;
function bundlesFrom(kind, table, read3) {
  return Object.keys(table).map((name) => ({ kind, name, requirements: read3(name) }));
}
function dependencyGroup(name, groups) {
  const { [name]: entries, ...others } = groups;
  return listAt(entries).flatMap((entry) => textAt(entry) ?? dependencyGroup(textAt(entry, "include-group") ?? "", others));
}
function extra(name, extras, self) {
  const { [name]: entries, ...others } = extras;
  return textsAt(entries).flatMap(
    (entry) => nameOf2(entry) === self ? extrasOf(entry).flatMap((inner) => extra(inner, others, self)) : entry
  );
}
function keysOf2(table) {
  const isConditional = (name) => ["optional", "markers", "python", "platform", "sys_platform"].some((key) => valueAt(table, name, key));
  return Object.keys(table).filter((name) => name !== "python").map((name) => isConditional(name) ? `${name};` : name);
}
function pyprojectBundles(data) {
  const extras = tableAt(data, "project", "optional-dependencies");
  const self = normalName(textAt(data, "project", "name") ?? "");
  const groups = { ...tableAt(data, "tool", "pdm", "dev-dependencies"), ...tableAt(data, "dependency-groups") };
  const poetry = tableAt(data, "tool", "poetry");
  const development = [...textsAt(data, "tool", "uv", "dev-dependencies"), ...keysOf2(tableAt(poetry, "dev-dependencies"))];
  return [
    { kind: "main", name: "", requirements: [...textsAt(data, "project", "dependencies"), ...keysOf2(tableAt(poetry, "dependencies"))] },
    ...bundlesFrom("extra", extras, (name) => extra(name, extras, self)),
    ...bundlesFrom("extra", tableAt(poetry, "extras"), (name) => textsAt(poetry, "extras", name)),
    ...bundlesFrom("group", groups, (name) => dependencyGroup(name, groups)),
    ...bundlesFrom("group", tableAt(poetry, "group"), (name) => keysOf2(tableAt(poetry, "group", name, "dependencies"))),
    { kind: "group", name: "dev", requirements: development }
  ];
}
function setupScriptBundles(script) {
  const code = script.replace(/(^|\s)#.*/g, "");
  const stringsIn = (list = "") => [...list.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? "");
  const listNamed = (name) => stringsIn(new RegExp(`\\b${name}\\s*=\\s*${LIST}`, "i").exec(code)?.[1]);
  const extras = /extras(?:_require)?\s*=\s*(?:\{|dict\()([^]*?)(?:\}|\n\s*\))/i.exec(code)?.[1] ?? "";
  return [
    { kind: "main", name: "", requirements: listNamed("install_requires") },
    { kind: "list", name: "tests", requirements: listNamed("tests_require") },
    ...[...extras.matchAll(new RegExp(`([\\w-]+)["']?\\s*[:=]\\s*(?:${LIST}|(\\w+))`, "g"))].map(
      ([, name = "", list, variable2]) => ({ kind: "extra", name, requirements: variable2 ? listNamed(variable2) : stringsIn(list) })
    )
  ];
}
function bundlesIn(survey, directory) {
  const { repo } = survey;
  const setup2 = readIni(repo, joinPath(directory, "setup.cfg"))?.data;
  const setupExtras = textTableAt(setup2, "options.extras_require");
  const pipfile = readToml(repo, joinPath(directory, "Pipfile"))?.data;
  const environments = hatchEnvironments(survey, directory);
  const files = [".", "requirements", "tests", "test", "testing"].flatMap((folder) => survey.namesIn(joinPath(directory, folder)).map((name) => joinPath(directory, folder, name))).filter((file) => REQUIREMENTS_FILE.test(relativePath(directory, file)));
  const bundles = [
    ...pyprojectBundles(pyprojectOf(survey, directory)),
    { kind: "main", name: "", requirements: linesOf(textAt(setup2, "options", "install_requires") ?? "") },
    ...bundlesFrom("extra", setupExtras, (name) => linesOf(setupExtras[name] ?? "")),
    ...setupScriptBundles(repo.read(joinPath(directory, "setup.py")) ?? ""),
    { kind: "main", name: "", requirements: keysOf2(tableAt(pipfile, "packages")) },
    { kind: "group", name: "dev", requirements: keysOf2(tableAt(pipfile, "dev-packages")) },
    ...bundlesFrom("list", environments, (name) => [
      ...textsAt(environments, name, "dependencies"),
      ...textsAt(environments, name, "extra-dependencies")
    ]),
    ...files.map((file) => ({ kind: "file", name: relativePath(directory, file), requirements: readRequirements(repo, file) }))
  ];
  return bundles.filter(({ kind, requirements }) => kind === "extra" || requirements.length > 0);
}

// src/catalog/python/dependencies/environment.ts
import { posix } from "node:path";
var MANAGERS_FOLDERS = {
  poetry: [
    ".cache/pypoetry/virtualenvs",
    "Library/Caches/pypoetry/virtualenvs",
    "AppData/Local/pypoetry/Cache/virtualenvs"
  ],
  pipenv: [".local/share/virtualenvs", ".virtualenvs"]
};
function foldersIn(machine, parent) {
  return machine.list(parent).map((name) => joinPath(parent, name));
}
function installedUnder(machine, prefixes) {
  const libraries = prefixes.flatMap((prefix) => [
    joinPath(prefix, "Lib"),
    ...["lib", "lib64", "local/lib"].flatMap((lib) => foldersIn(machine, joinPath(prefix, lib))).filter((path) => /\/(python|pypy)[\d.t]*$/.test(path))
  ]);
  return new Map(
    libraries.flatMap(
      (library) => ["site-packages", "dist-packages"].flatMap((site) => foldersIn(machine, joinPath(library, site)))
    ).filter((path) => /\.(dist-info|egg-info|egg-link)$/.test(path)).map((path) => [normalName(fileNameOf(path).replace(/-\d.*|\.[\w-]+$/, "")), path])
  );
}
function homeOf(machine) {
  return (machine.variable("HOME") ?? machine.variable("USERPROFILE") ?? "~").replaceAll("\\", "/");
}
function pythonOn(machine) {
  return !machine.which("python") && machine.which("python3") ? "python3" : "python";
}
function programsFolder(machine, environment) {
  return joinPath(environment, machine.platform === "win32" ? "Scripts" : "bin");
}
function activeEnvironment(machine) {
  const programs = posix.dirname(
    machine.which(pythonOn(machine))?.replaceAll("\\", "/") ?? "/nowhere/bin/python"
  );
  const prefix = posix.dirname(programs);
  if (machine.exists(joinPath(prefix, "pyvenv.cfg")))
    return { kind: "active", folder: prefix, installed: installedUnder(machine, [prefix]) };
  const managed = ["versions", "installs/python"].flatMap(
    (folder) => foldersIn(machine, joinPath(prefix, folder))
  );
  const own = installedUnder(machine, [programs, prefix, ...managed]);
  const users = own.size > 0 ? installedUnder(machine, [joinPath(homeOf(machine), ".local")]) : [];
  return { kind: "active", folder: null, installed: new Map([...own, ...users]) };
}
function environmentsOf(machine, directory, manager) {
  const virtual = (kind, folder) => ({
    kind,
    folder,
    installed: installedUnder(machine, [folder])
  });
  const own = [".venv", "venv", "env"].map((name) => joinPath(directory, name)).find((folder) => machine.exists(joinPath(folder, "pyvenv.cfg")));
  if (own) return [virtual("project", own)];
  const parents = machine.which(manager) ? MANAGERS_FOLDERS[manager] ?? [] : [];
  const managed = parents.flatMap((parent) => foldersIn(machine, joinPath(homeOf(machine), parent)));
  return [activeEnvironment(machine), ...managed.map((folder) => virtual("manager", folder))];
}

// src/catalog/python/dependencies/install.ts
function managerOf(survey, directory) {
  const has = (name) => survey.namesIn(directory).includes(name);
  const tool = (...keys) => valueAt(pyprojectOf(survey, directory), "tool", ...keys) !== void 0;
  const signs = [
    ["uv", has("uv.lock")],
    ["poetry", has("poetry.lock")],
    ["pdm", has("pdm.lock")],
    ["pipenv", has("Pipfile")],
    ["poetry", tool("poetry")],
    ["pdm", tool("pdm", "dev-dependencies") || tool("pdm", "scripts")],
    ["hatch", Object.keys(hatchEnvironments(survey, directory)).length > 0],
    [
      "uv",
      tool("uv", "workspace") || tool("uv", "sources") || tool("uv") && survey.machine.which("uv") !== null
    ]
  ];
  return signs.find(([, holds2]) => holds2)?.[0] ?? "pip";
}
function namesOfKind(bundles, kind) {
  return [...new Set(bundles.filter((bundle) => bundle.kind === kind).map(({ name }) => name))];
}
function each(flag, values) {
  return values.flatMap((value) => [flag, value]);
}
function requirementsOf(bundles, ...kinds) {
  return [
    ...new Set(bundles.flatMap(({ kind, requirements }) => kinds.includes(kind) ? requirements : []))
  ];
}
function isPackaged(survey, directory) {
  const data = pyprojectOf(survey, directory);
  const hasSourceFolder = survey.filesUnder(joinPath(directory, "src")).some((file) => file.endsWith("/__init__.py"));
  return survey.namesIn(directory).includes("setup.py") || "build-system" in data || "project" in data && hasSourceFolder;
}
function withPip({ directory, bundles, environment }, survey) {
  const { machine } = survey;
  const folder = environment.kind === "project" && environment.folder ? relativePath(directory, environment.folder) : ".venv";
  const python3 = environment.kind === "active" && environment.folder ? "python" : joinPath(programsFolder(machine, folder), "python");
  const extras = namesOfKind(bundles, "extra");
  const packaged = isPackaged(survey, directory);
  const files = each("-r", namesOfKind(bundles, "file"));
  const rest = packaged ? ["-e", extras.length > 0 ? `.[${extras.join(",")}]` : ".", ...requirementsOf(bundles, "group", "list")] : requirementsOf(bundles, "main", "extra", "group", "list");
  const installs = [files, rest].filter((args) => args.length > 0).map((args) => [python3, "-m", "pip", "install", ...args]);
  if (installs.length === 0) return [];
  if (environment.folder === null) return [[pythonOn(machine), "-m", "venv", folder], ...installs];
  return environment.installed.has("pip") ? installs : [[python3, "-m", "ensurepip"], ...installs];
}
function withManager(manager, { directory, bundles, habits }, survey) {
  const isLocked = survey.namesIn(directory).includes(manager === "pipenv" ? "Pipfile.lock" : `${manager}.lock`);
  const data = pyprojectOf(survey, directory);
  const extras = namesOfKind(bundles, "extra");
  const groups = namesOfKind(bundles, "group").filter((name2) => name2 !== "dev");
  if (manager === "uv") {
    const scope = valueAt(data, "tool", "uv", "workspace") ? ["--all-packages"] : [];
    const development = valueAt(data, "tool", "uv", "default-groups") && groups.length < namesOfKind(bundles, "group").length ? ["dev"] : [];
    return [
      "uv",
      "sync",
      ...isLocked ? ["--frozen"] : [],
      ...scope,
      ...each("--extra", extras),
      ...each("--group", [...development, ...groups])
    ];
  }
  if (manager === "pdm") return ["pdm", isLocked ? "sync" : "install", ...each("-G", [...extras, ...groups])];
  if (manager === "pipenv") {
    const how = isLocked && !habits.includes("--skip-lock") ? ["sync"] : ["install", "--skip-lock"];
    return ["pipenv", ...how, "--dev", "--python", pythonOn(survey.machine)];
  }
  const name = (textAt(data, "tool", "poetry", "name") ?? textAt(data, "project", "name") ?? "").toLowerCase().replace(/\W/g, "_");
  const sources = [`${name}/__init__.py`, `${name}.py`].flatMap((path) => [path, `src/${path}`]);
  const hasPackage = valueAt(data, "tool", "poetry", "packages") ?? sources.some((path) => survey.repo.has(joinPath(directory, path)));
  return [
    "poetry",
    "install",
    "--no-interaction",
    ...hasPackage ? [] : ["--no-root"],
    ...each("--extras", extras),
    ...each("--with", groups)
  ];
}
var IN_PROJECT = {
  poetry: { POETRY_VIRTUALENVS_IN_PROJECT: "true" },
  pipenv: { PIPENV_VENV_IN_PROJECT: "1" }
};
function installCommands(manager, installation, survey) {
  const { directory, bundles } = installation;
  if (manager === "pip" || manager === "hatch")
    return withPip(installation, survey).map((command) => ({ directory, command }));
  const locked = namesOf(requirementsOf(bundles, "main", "extra", "group"));
  const loose = requirementsOf(bundles, "list").filter(
    (requirement) => !namesOf([requirement]).some((name) => locked.includes(name))
  );
  const pip = manager === "uv" ? ["uv", "pip"] : [manager, "run", "python", "-m", "pip"];
  const commands = [
    withManager(manager, installation, survey),
    ...loose.length > 0 && manager !== "pdm" ? [[...pip, "install", ...loose]] : []
  ];
  return commands.map((command) => ({ directory, command, env: IN_PROJECT[manager] ?? {} }));
}

// src/catalog/python/dependencies/selection.ts
var FOR_RUNNING = /^requirements(\/(base|common|main|default))?\.txt$/;
var FOR_TESTS = /^(tests?|testing|hatch-test)$/;
var FOR_DEVELOPING = /^(dev|devel|develop|development|local|default)$/;
var SCAFFOLDING = /^(pip|wheel|build|twine|uv|poetry|pdm|hatch|pipenv|pipx|virtualenv|nox|tox(-.*)?|codecov|coveralls)$/;
function purposeOf({ name }) {
  return name.replace(/\.(txt|pip)$/, "").replace(/[-_./]?requirements[-_./]?/, "");
}
function isForRunning(bundle) {
  return bundle.kind === "main" || bundle.kind === "file" && FOR_RUNNING.test(bundle.name);
}
function installedBy(recipe, { directory, bundles }, { repo }) {
  const named = (kind, names) => bundles.filter(
    (bundle) => bundle.kind === kind && (names.includes("*") || names.map(normalName).includes(normalName(bundle.name)))
  );
  return (recipe?.installs ?? []).flatMap((entry) => {
    const [, option, value = ""] = /^(-r|--group|--extra) (.*)/.exec(entry) ?? [];
    if (option === "-r") {
      const file = joinPath(directory, value);
      return repo.has(file) ? [{ kind: "file", name: joinPath(value), requirements: readRequirements(repo, file) }] : [];
    }
    if (option) return named(option === "--group" ? "group" : "extra", [value]);
    if (/^(-e )?\.\/?\[/.test(entry)) return named("extra", extrasOf(entry));
    const name = nameOf2(entry);
    return name && !SCAFFOLDING.test(name) && !/[$@]/.test(entry) ? [{ kind: "list", name, requirements: [entry] }] : [];
  });
}
function selectBundles(needs, survey) {
  const { bundles, tools } = needs;
  const forTests = installedBy(needs.testRecipe, needs, survey);
  const byPurpose = [FOR_TESTS, FOR_DEVELOPING].map(
    (purpose) => bundles.filter((bundle) => purpose.test(purposeOf(bundle)))
  );
  const isEnough = needs.testRecipe?.isComplete || forTests.some(({ kind }) => kind !== "list");
  const chosen = [
    ...bundles.filter(isForRunning),
    ...forTests,
    ...isEnough ? [] : byPurpose.find((some) => some.length > 0) ?? []
  ];
  for (const [tool, recipe] of tools) {
    const holdsTool = ({ requirements }) => namesOf(requirements).includes(tool);
    if (chosen.some(holdsTool)) continue;
    const used = installedBy(recipe, needs, survey);
    const smallest = bundles.filter(holdsTool).sort((a, b) => a.requirements.length - b.requirements.length);
    const stubs = used.filter(({ name }) => /^types-|-stubs$/.test(name));
    chosen.push(
      used.find(holdsTool) ?? smallest[0] ?? { kind: "list", name: tool, requirements: [tool] },
      ...stubs
    );
  }
  return [
    ...new Map(
      chosen.map((bundle) => [`${bundle.kind} ${bundle.name} ${bundle.requirements.join()}`, bundle])
    ).values()
  ];
}

// src/catalog/python/package-facts.ts
var CHECKERS = ["ruff", "flake8", "pylint", "mypy", "pyright", "ty", "mutmut"];
var HELPERS = ["black", "isort", "coverage"];
function toolsUsed(clues, runner, survey) {
  const { directory, recipes, declared } = clues;
  const tools = /* @__PURE__ */ new Map();
  if (runner?.id === "pytest") {
    tools.set("pytest", runner.recipe);
    const options = wordsAt(settingsOf("pytest", survey, directory), "addopts").join(" ");
    const measuring2 = recipes.find(({ text }) => /\s--cov\b/.test(text));
    if (measuring2 || /--cov\b/.test(options) || declared.has("pytest-cov"))
      tools.set("pytest-cov", measuring2);
  }
  for (const tool of [...CHECKERS, ...HELPERS]) {
    const using = recipes.filter(({ text }) => naming(tool).test(text));
    const installing = using.find(({ installs }) => namesOf(installs).includes(tool));
    const configured = CHECKERS.some((checker3) => checker3 === tool && settingsOf(checker3, survey, directory));
    const isUsed = using.length > 0 || configured || tool === "coverage";
    if (installing || isUsed && declared.has(tool)) tools.set(tool, installing ?? using[0]);
  }
  return tools;
}
function distributionName(survey, directory) {
  const data = pyprojectOf(survey, directory);
  const inSetup = ["setup.cfg", "setup.py"].map(
    (file) => /^\s*name\s*=\s*["']?([\w.-]+)/m.exec(survey.repo.read(joinPath(directory, file)) ?? "")?.[1]
  );
  return normalName(
    textAt(data, "project", "name") ?? textAt(data, "tool", "poetry", "name") ?? inSetup.find(Boolean) ?? ""
  );
}
function packageFacts(survey, directory, shared) {
  const nested = nestedProjects(survey, directory);
  const sources = survey.filesUnder(directory).filter(
    (file) => file.endsWith(".py") && !isSample(directory, file) && !nested.some((folder) => isWithin(folder, file))
  );
  const bundles = [...bundlesIn(survey, directory), ...shared];
  const clues = {
    directory,
    sources,
    testFiles: testFilesAmong(sources, survey),
    recipes: recipesOf(survey, directory),
    declared: new Set(bundles.flatMap(({ requirements }) => namesOf(requirements)))
  };
  const runner = testRunnerOf(clues, survey);
  const tools = toolsUsed(clues, runner, survey);
  const toInstall = selectBundles({ directory, bundles, testRecipe: runner?.recipe, tools }, survey);
  return { ...clues, name: distributionName(survey, directory), nested, runner, toInstall };
}

// src/catalog/python/readiness.ts
var TOOLS = /^(pytest|coverage|ruff|flake8|pylint|mypy|pyright|ty$|types-|black|isort)/;
var MAX_FILES_READ2 = 5;
function mustBeInstalled({ directory, sources, testFiles, recipes }, survey) {
  const { repo, machine } = survey;
  const folder = `${joinPath(directory, "src")}/`;
  if (!sources.some((file) => file.startsWith(folder)) || testFiles.some((file) => file.startsWith(folder)))
    return false;
  const early = [...sources.filter((file) => /(conftest|tests?\/__init__)\.py$/.test(file)), ...testFiles];
  return !(settingsOf("pytest", survey, directory)?.values.pythonpath || /(^|[:/])src\b/.test(machine.variable("PYTHONPATH") ?? "") || recipes.some(({ text }) => text.includes("PYTHONPATH")) || early.slice(0, MAX_FILES_READ2).some((file) => /sys\.path|^(from|import) src\b/m.test(repo.read(file) ?? "")));
}
function hasCheckout({ installed, folder }, name, { machine }) {
  const metadata = installed.get(name);
  if (metadata === void 0) return false;
  return folder !== null || !metadata.endsWith(".dist-info") || machine.exists(joinPath(metadata, "direct_url.json"));
}
function isReady(environment, facts, survey) {
  const { installed, kind, folder } = environment;
  const { machine } = survey;
  const hasProgram = (name) => kind === "active" ? machine.which(name) !== null : machine.exists(joinPath(folder ?? ".", "bin", name));
  if (facts.runner?.id === "pytest" && !installed.has("pytest") && !hasProgram("pytest")) return false;
  if (installed.size === 0 && (kind === "active" || hasProgram("pytest"))) return true;
  if (facts.name && mustBeInstalled(facts, survey) && !hasCheckout(environment, facts.name, survey))
    return false;
  const isExact = facts.runner?.recipe?.isComplete === true;
  const always2 = facts.toInstall.filter((bundle) => isForRunning(bundle) || isExact && bundle.kind === "list").flatMap(({ requirements }) => requirements.filter((each2) => !each2.includes(";")));
  const needed = namesOf(always2).filter((name) => !TOOLS.test(name));
  return needed.length === 0 || needed.filter((name) => installed.has(name)).length > needed.length / 2;
}

// src/catalog/python/project.ts
var RUN = {
  // Without the flag uv would install, and update the lockfile, unasked.
  uv: ["uv", "run", "--no-sync"],
  poetry: ["poetry", "run"],
  pdm: ["pdm", "run"],
  pipenv: ["pipenv", "run"]
};
var DISTRIBUTIONS = /* @__PURE__ */ new Map([
  ["py.test", "pytest"],
  ["django-admin", "django"],
  ["stubtest", "mypy"]
]);
var OTHER_MANIFEST = /^(go\.mod|Cargo\.toml|package\.json|pom\.xml|Gemfile|composer\.json|mix\.exs|CMakeLists\.txt|.*\.(gradle|kts|slnx?))$/;
var factsBySurvey = /* @__PURE__ */ new WeakMap();
function factsOf(survey, directory, root) {
  const known = factsBySurvey.get(survey) ?? /* @__PURE__ */ new Map();
  factsBySurvey.set(survey, known);
  const shared = () => root === directory ? [] : bundlesIn(survey, root).filter(({ kind }) => kind === "group");
  const facts = known.get(directory) ?? packageFacts(survey, directory, shared());
  known.set(directory, facts);
  return facts;
}
function pythonProject(directory, survey) {
  if (!isProjectRoot(survey, directory)) return null;
  checkManifests(survey, directory);
  const { machine } = survey;
  const root = workspaceRoot(survey, directory);
  const facts = factsOf(survey, directory, root);
  const manifest = manifestIn2(survey, directory) ?? facts.testFiles[0];
  const members = workspaceMembers(survey, directory);
  const isTooling = !facts.runner && members.length === 0 && (facts.sources.length === 0 || !facts.name);
  if (!manifest || isTooling && survey.namesIn(directory).some((name) => OTHER_MANIFEST.test(name)))
    return null;
  const manager = managerOf(survey, root);
  const environments = environmentsOf(machine, root, manager);
  const ready = environments.find((environment2) => isReady(environment2, facts, survey));
  const environment = ready ?? environments[0];
  const bundles = [root, ...workspaceMembers(survey, root)].flatMap(
    (member) => factsOf(survey, member, root).toInstall
  );
  const habits = facts.recipes.flatMap(({ installs, text }) => [...installs, text]).join("\n");
  const needsNothing = ready !== void 0 && facts.declared.size === 0 && !mustBeInstalled(facts, survey);
  const isManaged = !ready || environment.kind !== "active" && machine.which(manager) !== null;
  const wanted = new Set(bundles.flatMap(({ requirements }) => namesOf(requirements)));
  const isolates = ({ runner }) => !ready && ISOLATING_RUNNERS.includes(runner) && machine.which(runner) !== null;
  const isIsolated = !RUN[manager] && survey.repo.tasksIn(directory).some(
    (task) => isolates(task) && taskCommand(task) && /pytest|unittest|\btest\b/.test(task.script.join())
  );
  const prefix = isManaged && !isIsolated && RUN[manager] || [];
  const distributionOf = (program) => DISTRIBUTIONS.get(program) ?? normalName(program);
  return {
    ...facts,
    manifest,
    packageManager: manager,
    dependsOn: [...facts.declared],
    members,
    install: needsNothing ? [] : installCommands(manager, { directory: root, bundles, environment, habits }, survey),
    installRequired: !ready && !isIsolated,
    path: [programsFolder(machine, environment.folder ?? joinPath(root, ".venv"))],
    prefix,
    python: environment.folder === null && prefix.length === 0 ? pythonOn(machine) : "python",
    isIsolated,
    installed: environment.installed,
    provides: (program) => !isIsolated && wanted.has(distributionOf(program)) && (!ready || facts.declared.has(distributionOf(program))),
    hasProgram: (program) => environment.installed.has(distributionOf(program)),
    taskCommand,
    onlyEvidence: (task) => isIsolated ? !isolates(task) : ISOLATING_RUNNERS.includes(task.runner) || task.runner === "pdm" && prefix.length === 0,
    execPrefix: (program) => program === prefix[0] ? [] : prefix
  };
}

// src/catalog/python/python-tool.ts
var OWN_ENVIRONMENT = {
  what: "the dependencies that so far only tox, nox or hatch installs",
  remedy: "Set `install: true`."
};
function isShellScript({ path, directory }, { repo }) {
  return path.includes("/") && /^#!.*sh\b/.test(repo.read(joinPath(directory, path)) ?? "");
}
function pythonTool(tool) {
  return {
    ...tool,
    read: (call, survey, project) => isShellScript(call, survey) ? null : tool.read(call, survey, project),
    propose: (project, survey, sightings) => (tool.propose?.(project, survey, sightings) ?? []).map(
      (proposal) => (
        // Only a linter can do without the project's dependencies.
        project.isIsolated && proposal.tier !== "lint" ? { ...proposal, lacks: OWN_ENVIRONMENT } : proposal
      )
    )
  };
}

// src/catalog/python/ecosystem.ts
var MANAGER_SETUP = {
  uv: { uses: "astral-sh/setup-uv@v7" },
  poetry: { run: "pipx install poetry" },
  pdm: { run: "pipx install pdm" },
  pipenv: { run: "pipx install pipenv" }
};
var python2 = {
  id: "python",
  name: "Python",
  packageManagers: ["pip", "uv", "poetry", "pdm", "hatch", "pipenv"],
  manifests: MANIFESTS,
  needsNoManifest: true,
  testFiles: /(^|\/)(test_[^/]*|[^/]*_test)\.py$/,
  tools: [pytest, django, unittest, coveragePy, ruff, flake8, pylint, black, mypy, pyright, ty, mutmut].map(
    pythonTool
  ),
  programs: pythonPrograms,
  project: pythonProject,
  remedyFor(program) {
    if (/^python[\d.]*$/.test(program)) return "Add actions/setup-python before Tiergate, or install Python.";
    if (program === "uv") return "Add astral-sh/setup-uv before Tiergate, or run `pipx install uv`.";
    if (/^(poetry|pdm|pipenv|hatch|tox|nox)$/.test(program))
      return `Run \`pipx install ${program}\` in an earlier step.`;
    return `Add ${program} to the project's development dependencies, or run \`pip install ${program}\` in an earlier step.`;
  },
  setup({ directory, packageManager }, _, { repo }) {
    const pinned = joinPath(directory, ".python-version");
    const manager = MANAGER_SETUP[packageManager ?? ""];
    return [
      {
        uses: "actions/setup-python@v6",
        with: repo.has(pinned) ? { "python-version-file": pinned } : { "python-version": "3.x" }
      },
      ...manager ? [manager] : []
    ];
  }
};

// src/catalog/rust/project.ts
var DEPENDENCY_TABLES = ["dependencies", "dev-dependencies", "build-dependencies"];
function cargoManifest(survey, directory) {
  return readToml(survey.repo, joinPath(directory, "Cargo.toml"))?.data ?? {};
}
function dependenciesOf2(data) {
  return [data, tableAt(data, "workspace")].flatMap(
    (owner) => DEPENDENCY_TABLES.flatMap((table) => Object.entries(tableAt(owner, table)))
  );
}
function listed(survey, directory, key) {
  const globs = textsAt(cargoManifest(survey, directory), "workspace", key).map((glob) => joinPath(glob));
  const below = survey.directoriesWith("Cargo.toml", globs, directory);
  return globs.includes(".") ? [directory, ...below] : below;
}
function membersOf(survey, root) {
  const excluded = textsAt(cargoManifest(survey, root), "workspace", "exclude").map(
    (path) => `${joinPath(root, path)}/`
  );
  const isExcluded = (directory) => excluded.some((path) => `${directory}/`.startsWith(path));
  const members = /* @__PURE__ */ new Set([root, ...listed(survey, root, "members").filter((member) => !isExcluded(member))]);
  for (const member of members) {
    for (const [, dependency] of dependenciesOf2(cargoManifest(survey, member))) {
      const directory = joinPath(member, textAt(dependency, "path") ?? ".");
      const isMember = isWithin(root, directory) && !isExcluded(directory);
      if (isMember && survey.repo.has(joinPath(directory, "Cargo.toml"))) members.add(directory);
    }
  }
  return [...members].filter((member) => member !== root);
}
function crateAt(directory, survey) {
  const manifest = readToml(survey.repo, joinPath(directory, "Cargo.toml"));
  if (manifest?.error) throw new BrokenManifest(manifest.path, manifest.error);
  if (!manifest?.data.package && !manifest?.data.workspace) return null;
  const { data } = manifest;
  const members = data.workspace ? membersOf(survey, directory) : [];
  const defaults = [listed(survey, directory, "default-members"), data.package ? [directory] : members];
  return {
    directory,
    manifest: manifest.path,
    packageManager: "cargo",
    name: textAt(data, "package", "name") ?? directory,
    dependsOn: dependenciesOf2(data).map(([name]) => name),
    members,
    defaultMembers: defaults.find((some) => some.length > 0) ?? [],
    absorbsMembers: true,
    install: [],
    installRequired: false,
    execPrefix: () => []
  };
}

// src/catalog/rust/sources.ts
var TEST_ATTRIBUTE = /^\s*#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck)\b/m;
var FENCE = /^\s*\/\/[/!]\s*```+(.*)$/gm;
var RUST_FENCE = /^(rust|no_run|should_panic|compile_fail|edition\d+|[\s,])*$/;
function sourcesOf(survey, directory) {
  return filesOutsideNested(survey, directory, /^Cargo\.toml$/).filter((file) => file.endsWith(".rs"));
}
function fileWithTests(survey, packages) {
  const holdsTests = (directory, file) => file.startsWith(`${joinPath(directory, "tests")}/`) || TEST_ATTRIBUTE.test(survey.repo.read(file) ?? "");
  for (const directory of packages) {
    const found = sourcesOf(survey, directory).find((file) => holdsTests(directory, file));
    if (found) return found;
  }
  return void 0;
}
function fileWithDoctests(survey, packages) {
  const isLibrary = (directory) => survey.repo.has(joinPath(directory, "src/lib.rs")) && valueAt(cargoManifest(survey, directory), "lib", "doctest") !== false;
  const hasExample = (file) => [...(survey.repo.read(file) ?? "").matchAll(FENCE)].some(
    ([, info = ""], index) => index % 2 === 0 && RUST_FENCE.test(info)
  );
  return packages.filter(isLibrary).flatMap((directory) => survey.filesUnder(joinPath(directory, "src"))).find((file) => file.endsWith(".rs") && hasExample(file));
}

// src/catalog/rust/cargo-call.ts
var VALUED11 = [
  ..."-p --package --exclude -F --features --manifest-path --target --target-dir --profile -P --cargo-profile".split(
    " "
  ),
  ..."-j --jobs --test --bin --example --bench --color --config -Z -E --partition --retries".split(" ")
];
var SAME_TESTS4 = /^(-v+|-q|-j|--(verbose|quiet|jobs|color|locked|frozen|offline|no-fail-fast|nocapture))$/;
var ONE_KIND_OF_TARGET = ["--lib", "--bins", "--bin", "--test", "--example", "--examples", "--doc"];
function subcommandArgs({ args }, ...names) {
  const [name = "", ...rest] = afterFlags(
    args.filter((word, index) => index > 0 || !word.startsWith("+")),
    VALUED11
  );
  return names.includes(name) ? rest : null;
}
function cargoArgs(args) {
  return args.slice(0, args.includes("--") ? args.indexOf("--") : void 0);
}
function movedToManifest(call) {
  const manifest = flagValue(cargoArgs(call.args), "--manifest-path");
  if (manifest === null || !isLiteral(manifest)) return null;
  const words = [call.path, ...withoutFlags(call.args, /^--manifest-path$/, VALUED11)];
  return { launches: [{ words, directory: directoryOf(joinPath(call.directory, manifest)) }] };
}
function packagesChosen(args, crate, survey) {
  const all = [crate.directory, ...crate.members];
  const named = (...flags) => all.filter(
    (directory) => flagValues(args, ...flags).includes(textAt(cargoManifest(survey, directory), "package", "name") ?? "")
  );
  if (hasFlag(args, "--workspace", "--all"))
    return all.filter((directory) => !named("--exclude").includes(directory));
  return hasFlag(args, "-p", "--package") ? named("-p", "--package") : crate.defaultMembers;
}
function readTestRun2(args, survey, crate) {
  const own = cargoArgs(args);
  if (hasFlag(own, "--no-run")) return { role: "build" };
  if (hasFlag(args, "--list", "--ignored", "--bench", "--benches") && !hasFlag(own, "--tests"))
    return { role: "other" };
  const suite = withoutFlags(args, SAME_TESTS4, VALUED11).filter((word) => word !== "--");
  const chosen = crate ? packagesChosen(own, crate, survey) : [];
  const others = crate ? [crate.directory, ...crate.members].filter((member) => !chosen.includes(member)) : [];
  const untested = others.filter((member) => fileWithTests(survey, [member]));
  const reading = { role: "unit", suite };
  if (crate && untested.length > 0) {
    const names = untested.map((member) => relativePath(crate.directory, member));
    return { ...reading, leavesOut: `the tests of ${names.join(", ")}` };
  }
  const isNarrowed = operandsOf(own, VALUED11).some(isLiteral) || hasFlag(own, ...ONE_KIND_OF_TARGET) && !hasFlag(own, "--doc", "--tests");
  return isNarrowed ? { ...reading, leavesOut: "the tests that it does not name" } : reading;
}

// src/catalog/rust/subcommand.ts
function lackOfSubcommand(name, { machine }) {
  const program = `cargo-${name}`;
  const home = machine.variable("CARGO_HOME") ?? joinPath(machine.variable("HOME") ?? "~", ".cargo");
  if (machine.which(program) || machine.exists(joinPath(home, "bin", program))) return null;
  return {
    what: `${program}, which is not installed`,
    remedy: `Add taiki-e/install-action with \`tool: ${program}\` before Tiergate, or run \`cargo install --locked ${program}\`.`
  };
}
function lackOfComponent(component, program, { machine }) {
  const home = machine.variable("RUSTUP_HOME") ?? joinPath(machine.variable("HOME") ?? "~", ".rustup");
  const toolchains = machine.list(joinPath(home, "toolchains"));
  const hasIt = (toolchain) => machine.list(joinPath(home, "toolchains", toolchain, "bin")).some((name) => name.startsWith(program));
  if (toolchains.length > 0 ? toolchains.some(hasIt) : machine.which(program)) return null;
  return {
    what: `${component}, which is not installed`,
    remedy: `Run \`rustup component add ${component}\` in an earlier step.`
  };
}

// src/catalog/rust/cargo-mutants.ts
var cargoMutants = {
  id: "cargo-mutants",
  name: "cargo-mutants",
  tiers: ["mutation"],
  tested: "output",
  reports: ["mutants.out/outcomes.json"],
  programs: ["cargo"],
  read(call) {
    const args = subcommandArgs(call, "mutants");
    if (!args) return null;
    if (hasFlag(args, "--list", "--list-files", "--version")) return { role: "idle" };
    return hasFlag(args, "--in-diff", "-D") ? { role: "mutation", unfit: "selects by git history" } : { role: "mutation" };
  },
  propose({ directory, members }, survey, sightings) {
    const config = joinPath(directory, ".cargo/mutants.toml");
    const evidence = firstEvidence(
      sightings[0]?.evidence,
      survey.repo.has(config) && fileEvidence(config, "configures cargo-mutants")
    );
    const command = `cargo mutants${members.length > 0 ? " --workspace" : ""} --output "$TIERGATE_SCRATCH"`;
    return evidence.length > 0 ? [{ tier: "mutation", command, evidence }] : [];
  },
  lacks: (_, survey) => lackOfSubcommand("mutants", survey)
};

// src/catalog/rust/nextest-evidence.ts
var PLAIN_CARGO_TEST = /\bcargo\s+test\b(?!.*--(doc|no-run))/;
var NEXTEST = /\bcargo\s+(llvm-cov\s+)?nextest\b/;
function nextestEvidence({ directory }, { repo }) {
  const steps = repo.ciJobs().flatMap(({ file, steps: steps2 }) => steps2.map(({ line, run }) => ({ file, line, text: run ?? "" })));
  if (steps.some(({ text }) => PLAIN_CARGO_TEST.test(text))) return null;
  const tasks = repo.tasksIn(directory).map(({ file, line, script }) => ({ file, line, text: script.join("\n") }));
  const use = [...steps, ...tasks].find(({ text }) => NEXTEST.test(text));
  if (use) return { file: use.file, line: use.line, what: "runs cargo nextest" };
  const config = joinPath(directory, ".config/nextest.toml");
  return fileEvidence(repo.has(config) ? config : null, "configures nextest");
}

// src/catalog/rust/scope.ts
var NEEDS_NIGHTLY = /nightly|unstable/;
function isOnNightly({ call, evidence }, { repo }) {
  if (call.args[0]?.startsWith("+nightly")) return true;
  const job = repo.ciJobs().find(({ file, steps }) => file === evidence.file && steps.some(({ line }) => line === evidence.line));
  const lines = repo.read(job?.file ?? "")?.split("\n") ?? [];
  const toolchains = (job?.steps ?? []).filter(
    ({ uses, run }) => /toolchain|setup-rust/.test(uses ?? "") || /\brustup (default|toolchain|override)/.test(run ?? "")
  ).map(({ inputs, run, line }) => inputs.toolchain ?? run ?? lines[line - 1] ?? "");
  return toolchains.length > 0 && toolchains.every((toolchain) => toolchain.includes("nightly"));
}
function featureFlags(args) {
  if (hasFlag(args, "--all-features")) return ["--all-features"];
  const features = flagValues(args, "--features", "-F").flatMap(
    (list) => list.split(/[\s,]+/).filter(Boolean)
  );
  const usable = features.every((feature) => isLiteral(feature) && !NEEDS_NIGHTLY.test(feature));
  return features.length > 0 && usable && !hasFlag(args, "--no-default-features") ? ["--features", features.join(",")] : [];
}
function breadth(flags) {
  return flags.includes("--all-features") ? Infinity : flags[1]?.split(",").length ?? 0;
}
function widestScope(crate, survey, sightings) {
  const calls = callsIn(crate, sightings).filter((sighting) => !isOnNightly(sighting, survey));
  const trusted = calls.some(({ inCi }) => inCi) ? calls.filter(({ inCi }) => inCi) : calls;
  const runs = trusted.map(({ call }) => cargoArgs(call.args)).filter((args) => !hasFlag(args, "-p", "--package"));
  const features = runs.map(featureFlags).reduce((best, flags) => breadth(flags) > breadth(best) ? flags : best, []);
  const whole = runs.find((args) => hasFlag(args, "--workspace", "--all"));
  const excluded = flagValues(whole ?? [], "--exclude").filter(isLiteral);
  return [
    ...crate.members.length > 0 ? ["--workspace"] : [],
    ...excluded.flatMap((name) => ["--exclude", name]),
    ...features
  ];
}

// src/catalog/rust/cargo-test.ts
function testPath({ selector, suite, name }) {
  return selector ?? [...suite, name].join("::");
}
var cargoTest = {
  id: "cargo-test",
  name: "cargo test",
  tiers: ["unit"],
  tested: "run",
  countsTests: true,
  runtimeVersion: ["rustc", "--version"],
  programs: ["cargo"],
  read(call, survey, crate) {
    const args = subcommandArgs(call, "test", "t");
    return args && !movedToManifest(call) ? readTestRun2(args, survey, crate) : null;
  },
  propose(crate, survey, sightings) {
    const packages = [crate.directory, ...crate.members];
    const withTests = fileWithTests(survey, packages);
    const flags = [...widestScope(crate, survey, sightings), "--no-fail-fast"];
    if (withTests && nextestEvidence(crate, survey)) {
      const evidence = fileEvidence(
        fileWithDoctests(survey, packages),
        "holds doctests, which nextest does not run"
      );
      return evidence ? [
        {
          tier: "unit",
          command: ["cargo", "test", "--doc", ...flags],
          evidence: [evidence],
          additional: true
        }
      ] : [];
    }
    const found = fileEvidence(withTests ?? fileWithDoctests(survey, packages), "holds Rust tests");
    const seen = sightings.find(({ reading }) => reading?.role === "unit");
    return found ? [{ tier: "unit", command: ["cargo", "test", ...flags], evidence: [seen?.evidence ?? found] }] : [];
  },
  reproduce(test) {
    const documented = /\.rs - (\S*)\s*\(line \d+\)/.exec(test.name)?.[1];
    if (documented !== void 0)
      return ["cargo", "test", "--workspace", "--doc", ...documented ? [documented] : []];
    return ["cargo", "test", "--workspace", "--", "--exact", testPath(test)];
  }
};

// src/catalog/rust/coverage.ts
var OWN_VALUED = "--output-path --output-dir --ignore-filename-regex --fail-under-lines --fail-under --out -o --engine --timeout -t --exclude-files".split(
  " "
);
var OWN_FLAGS = /^(-[ot]|--(lcov|codecov|cobertura|json|html|text|open|summary-only|no-report|no-clean|branch|doctests|out|engine|timeout|exclude-files|output-.*|ignore-.*|fail-under.*))$/;
function measuring(words, args, limit) {
  const launches = [
    { words: ["cargo", ...words, ...withoutFlags(args, OWN_FLAGS, [...VALUED11, ...OWN_VALUED])] }
  ];
  const reading = {
    role: "idle",
    launches,
    measures: true,
    threshold: Number(flagValue(args, limit)) || null
  };
  return hasFlag(args, "--open") ? { ...reading, unfit: "opens a window" } : reading;
}
function carriedOver(sightings, ...flags) {
  return flags.flatMap((flag) => {
    const value = flagValue(
      sightings.flatMap(({ call }) => call?.args ?? []),
      flag
    );
    return value !== null && isLiteral(value) ? [flag, value] : [];
  });
}
var llvmCov = {
  id: "cargo-llvm-cov",
  name: "cargo-llvm-cov",
  tiers: ["coverage"],
  tested: "output",
  programs: ["cargo"],
  read(call) {
    const args = subcommandArgs(call, "llvm-cov");
    if (!args) return null;
    const [action = "", ...rest] = args;
    if (["clean", "show-env", "report"].includes(action)) return { role: "idle" };
    return measuring(
      action === "nextest" ? ["nextest", "run"] : ["test"],
      ["nextest", "test"].includes(action) ? rest : args,
      "--fail-under-lines"
    );
  },
  propose(crate, survey, sightings) {
    const runner = sightings.some(({ call }) => call?.args.includes("nextest")) ? ["nextest"] : [];
    const flags = [
      ...widestScope(crate, survey, sightings),
      ...carriedOver(sightings, "--ignore-filename-regex", "--fail-under-lines")
    ];
    const command = `${commandText(["cargo", "llvm-cov", ...runner, ...flags])} --lcov --output-path "$TIERGATE_SCRATCH/lcov.info"`;
    return sightings.slice(0, 1).map(({ evidence }) => ({ tier: "coverage", command, evidence: [evidence] }));
  },
  lacks: (_, survey) => lackOfSubcommand("llvm-cov", survey)
};
var tarpaulin = {
  id: "cargo-tarpaulin",
  name: "Tarpaulin",
  tiers: ["coverage"],
  tested: "output",
  thresholdMissed: /Coverage is below the failure threshold/,
  actions: ["actions-rs/tarpaulin"],
  programs: ["cargo"],
  read(call) {
    const args = subcommandArgs(call, "tarpaulin");
    return args && measuring(["test"], args, "--fail-under");
  },
  propose(crate, survey, sightings) {
    const config = fileIn(survey, crate.directory, /^\.?tarpaulin\.toml$/);
    const evidence = firstEvidence(sightings[0]?.evidence, fileEvidence(config, "configures Tarpaulin"));
    const flags = [
      ...widestScope(crate, survey, sightings),
      ...carriedOver(sightings, "--engine", "--fail-under")
    ];
    const command = `${commandText(["cargo", "tarpaulin", ...flags])} --out Lcov --output-dir "$TIERGATE_SCRATCH"`;
    return evidence.length > 0 ? [{ tier: "coverage", command, evidence }] : [];
  },
  lacks: (_, survey) => lackOfSubcommand("tarpaulin", survey)
};

// src/catalog/rust/linters.ts
var clippy = {
  id: "clippy",
  name: "Clippy",
  tiers: ["lint"],
  tested: "run",
  actions: [
    "actions-rs/clippy-check",
    "giraffate/clippy-action",
    "auguwu/clippy-action",
    "clechasseur/rs-clippy-check"
  ],
  programs: ["cargo"],
  read(call) {
    if (!subcommandArgs(call, "clippy") || movedToManifest(call)) return null;
    if (hasFlag(call.args, "--version", "-V")) return { role: "idle" };
    const instead = withoutFlags(call.args, /^--(fix|allow-dirty|allow-staged)$/);
    return hasFlag(call.args, "--fix") ? { role: "lint", unfit: "rewrites files", instead } : { role: "lint" };
  },
  propose(crate, survey, sightings) {
    const config = fileAtOrAbove(survey, crate.directory, /^\.?clippy\.toml$/);
    const evidence = firstEvidence(sightings[0]?.evidence, fileEvidence(config, "configures Clippy"));
    const usual = callsIn(crate, sightings).find(
      (seen) => seen.reading.role === "lint" && seen.call.args.every(isLiteral) && !hasFlag(seen.call.args, "--target") && !isOnNightly(seen, survey)
    );
    const args = (usual && subcommandArgs(usual.call, "clippy")) ?? (crate.members.length > 0 ? ["--workspace"] : []);
    return evidence.length > 0 ? [{ tier: "lint", command: ["cargo", "clippy", ...args], evidence }] : [];
  },
  lacks: (_, survey) => lackOfComponent("clippy", "cargo-clippy", survey)
};
var rustfmt = {
  id: "rustfmt",
  name: "rustfmt",
  tiers: ["lint"],
  tested: "output",
  programs: ["cargo"],
  read(call) {
    if (!subcommandArgs(call, "fmt") || movedToManifest(call)) return null;
    return hasFlag(call.args, "--check") ? { role: "lint" } : { role: "other", unfit: "rewrites files" };
  },
  // Settings that only a nightly rustfmt knows would make a stable one disagree with every file.
  propose: (crate, survey, sightings) => callsIn(crate, sightings).filter((seen) => seen.inCi && seen.call.args.every(isLiteral) && !isOnNightly(seen, survey)).slice(0, 1).map(({ call, evidence }) => ({
    tier: "lint",
    command: ["cargo", "fmt", ...subcommandArgs(call, "fmt") ?? []],
    evidence: [evidence]
  })),
  lacks: (_, survey) => lackOfComponent("rustfmt", "cargo-fmt", survey)
};

// src/catalog/rust/nextest.ts
var nextest = {
  id: "nextest",
  name: "cargo-nextest",
  tiers: ["unit"],
  tested: "run",
  countsTests: true,
  reports: ["target/nextest/*/*.xml"],
  runtimeVersion: ["rustc", "--version"],
  programs: ["cargo"],
  read(call, survey, crate) {
    const [action, ...args] = subcommandArgs(call, "nextest") ?? [];
    if (action === void 0 || movedToManifest(call)) return null;
    return action === "run" || action === "r" ? readTestRun2(args, survey, crate) : { role: "other" };
  },
  propose(crate, survey, sightings) {
    const evidence = nextestEvidence(crate, survey);
    if (!evidence || !fileWithTests(survey, [crate.directory, ...crate.members])) return [];
    const command = ["cargo", "nextest", "run", ...widestScope(crate, survey, sightings), "--no-fail-fast"];
    return [{ tier: "unit", command, evidence: [evidence] }];
  },
  lacks: (_, survey) => lackOfSubcommand("nextest", survey),
  reproduce: (test) => [
    "cargo",
    "nextest",
    "run",
    "--workspace",
    "--",
    "--exact",
    testPath(test).replace(/.*[\s$]/, "")
  ]
};

// src/catalog/rust/programs.ts
var SUBCOMMANDS = [
  [/^(build|b)$/, { role: "build" }],
  [/^(|fetch|clean|version|metadata|tree)$/, { role: "idle" }],
  [/^(install|binstall)$/, { role: "install", unfit: "downloads a program" }],
  [/^watch$/, { role: "other", unfit: "watches" }],
  [/^(publish|release)$/, { role: "other", unfit: "publishes" }],
  [/^(fix|update|add|remove)$/, { role: "other", unfit: "rewrites files" }],
  [
    /^(check|c|doc|d|bench|package|audit|deny|hack|miri|fuzz|udeps|machete|semver-checks|outdated|msrv)$/,
    { role: "other" }
  ]
];
function aliasOf(name, { directory }, { repo }) {
  const configs = ancestorsOf(directory).flatMap(
    (folder) => ["config.toml", "config"].map((file) => joinPath(folder, ".cargo", file))
  );
  const words = configs.map((file) => textsAt(readToml(repo, file)?.data, "alias", name)).find((alias) => alias.length > 0) ?? [];
  return words.length === 1 ? words.join("").split(/\s+/) : words;
}
var cargo = {
  programs: ["cargo"],
  read(call, survey) {
    const [name = "", ...args] = afterFlags(
      call.args.filter((word) => !word.startsWith("+")),
      VALUED11
    );
    const known = SUBCOMMANDS.find(([pattern]) => pattern.test(name))?.[1];
    const alias = aliasOf(name, call, survey);
    if (known) return known;
    return alias.length > 0 ? { launches: [{ words: ["cargo", ...alias, ...args] }] } : movedToManifest(call) ?? {};
  }
};
var rustPrograms = [
  cargo,
  always("rustc", { role: "idle" }),
  always("rustup", { role: "install" }),
  always("cross wasm-pack", { role: "other" }),
  always("bacon", { role: "other", unfit: "watches" })
];

// src/catalog/rust/ecosystem.ts
var INSTALLED_APART = [nextest, llvmCov, tarpaulin, cargoMutants];
var rust = {
  id: "rust",
  name: "Rust",
  packageManagers: ["cargo"],
  manifests: /^Cargo\.toml$/,
  testFiles: /(^|\/)tests\/[^/]+\.rs$/,
  tools: [nextest, cargoTest, clippy, rustfmt, llvmCov, tarpaulin, cargoMutants],
  programs: rustPrograms,
  project: crateAt,
  remedyFor: (program) => program === "cargo" ? "Add dtolnay/rust-toolchain before Tiergate, or install Rust." : null,
  setup(_, tools) {
    const components = [clippy, rustfmt].map(({ id }) => id).filter((id) => tools.includes(id)).join(", ");
    const programs = INSTALLED_APART.filter(({ id }) => tools.includes(id)).map(
      ({ id }) => id.replace(/^(cargo-)?/, "cargo-")
    );
    return [
      { uses: "dtolnay/rust-toolchain@stable", ...components ? { with: { components } } : {} },
      ...programs.map((tool) => ({ uses: "taiki-e/install-action@v2", with: { tool } }))
    ];
  }
};

// src/catalog/catalog.ts
var ECOSYSTEMS = [
  // One line each.
  javascript,
  python2,
  go2,
  rust,
  common
];
var ALL_TOOLS = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.tools);
var TOOLS_BY_ID = new Map(ALL_TOOLS.map((tool) => [tool.id, tool]));
function toolById(id) {
  return TOOLS_BY_ID.get(id);
}

// src/detect/script/action.ts
var INCIDENTAL_VARIABLE = /COV|COLOR|REPORT|JUNIT|^(CI|NODE_ENV|NODE_OPTIONS)$/;
function runsTests({ role }) {
  return TEST_TIERS.some((tier) => tier === role);
}
function serves(action, tier) {
  return tier === "coverage" ? action.measured : action.role === tier;
}
function isSetUp({ role }) {
  return role === "build" || role === null;
}
function suiteOf({ reading, call }) {
  return reading.suite ?? call.args;
}
function workKey(action) {
  const { tool, call } = action;
  const variables = Object.entries(call.env).filter(([name]) => !INCIDENTAL_VARIABLE.test(name));
  return JSON.stringify([tool?.id ?? call.path, call.directory, suiteOf(action), variables]);
}
function callText({ path, args }) {
  return args.length === 0 ? path : commandText([path, ...args]);
}

// src/detect/choice/choice.ts
function workOf({ actions, tier }) {
  return actions.filter((action) => serves(action, tier));
}
function frameworkOf(choice) {
  const work = workOf(choice);
  const measuring2 = work.flatMap(({ chain }) => chain).find(({ tool, reading }) => tool && reading.measures);
  const doing = (choice.tier === "coverage" ? measuring2 : null) ?? work.find(({ tool }) => tool);
  return choice.proposedBy ?? doing?.tool?.id ?? null;
}

// src/detect/collections.ts
function uniqueBy(items, keyOf = (item) => item) {
  const byKey = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!byKey.has(key)) byKey.set(key, item);
  }
  return [...byKey.values()];
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function memoise(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}
function lazy(compute) {
  const get = memoise(compute);
  return () => get(void 0);
}
function firstFew(items) {
  const shown = items.slice(0, 3).join(", ");
  return items.length > 3 ? `${shown} and ${items.length - 3} more` : shown;
}

// src/detect/profile/programs.ts
var BUILT_IN2 = [".", "source", "exec", "time", "eval"];
var ENDINGS = ["", ".exe", ".cmd", ".bat"];
function isBasic({ ecosystem, reading, call }) {
  return ecosystem?.packageManagers.length === 0 && (reading.role !== void 0 || BUILT_IN2.includes(call.path));
}
function isPresent({ call }, sites, { survey: { machine } }) {
  const exists = (path) => ENDINGS.some((ending) => machine.exists(path + ending));
  if (/[/\\]/.test(call.path))
    return exists(/^(\/|\w:)/.test(call.path) ? call.path : joinPath(call.directory, call.path));
  const isInstalled = ({ project }) => (project.path ?? []).some((folder) => exists(`${folder}/${call.program}`)) || project.hasProgram?.(call.program) === true;
  return sites.some(isInstalled) || machine.which(call.path) !== null;
}
function missingPrograms({ site, actions }, context) {
  const firstSetUp = actions.findIndex((action) => isSetUp(action) || action.role === "install");
  const links = (firstSetUp < 0 ? actions : actions.slice(0, firstSetUp + 1)).flatMap(({ chain }) => chain);
  const later = actions.flatMap(({ chain }) => chain).filter(({ tool }) => tool);
  const installs = actions.some(({ role }) => role === "install");
  return uniqueBy([...links, ...installs ? [] : later], ({ call }) => `${call.directory} ${call.path}`).filter((link) => link.required && !isBasic(link)).flatMap((link) => {
    const { program, path } = link.call;
    const homes = uniqueBy([context.siteOf(link), site, ...context.sites.at(link.call.directory)]).filter(
      (home) => home !== null
    );
    if (isPresent(link, homes, context)) return [];
    const provider = homes.find(({ project }) => project.provides?.(program));
    const isPath = /[/\\]/.test(path);
    const remedy = isPath ? "Correct the path, or make the file before Tiergate runs." : link.ecosystem?.remedyFor?.(program) ?? `Install ${program} in an earlier step.`;
    const what = `${path}, which ${isPath ? "does not exist" : "is not on PATH"}`;
    return [{ what, remedy, site: provider ?? site, provided: provider !== void 0 }];
  });
}

// src/detect/choice/from-catalog.ts
function findSightings(context, layout, offers) {
  const homeOf3 = (site) => {
    const root = site && layout.rootOf.get(site);
    return root?.project.absorbsMembers ? root : site;
  };
  const seenIn = (action, place, source) => action.chain.flatMap((link) => {
    const { tool, call, reading } = link;
    const evidence = {
      file: place.file,
      line: place.line,
      what: `${source ?? "CI"} runs ${callText(call)}`
    };
    const site = tool && homeOf3(context.siteOf(link));
    return tool ? [{ site, tool, call, reading, inCi: source === null, measured: action.measured, evidence }] : [];
  });
  const inCi = context.ci().flatMap(({ job, step, actions }) => {
    const place = { file: job.file, line: step.line };
    const uses = step.uses?.toLowerCase();
    const byAction = ALL_TOOLS.filter(
      (tool) => tool.actions?.some((action) => action.toLowerCase() === uses)
    );
    const directory = step.inputs["working-directory"] ?? step.directory;
    const sites = context.sites.at(directory).length > 0 ? context.sites.at(directory) : context.sites.at(step.directory);
    const used = byAction.map((tool) => {
      const site = homeOf3(sites.find(({ ecosystem }) => ecosystem.tools.includes(tool)) ?? null);
      const evidence = { ...place, what: `CI uses ${step.uses}` };
      return { site, tool, call: null, reading: null, inCi: true, measured: false, evidence };
    });
    return [...used, ...actions.flatMap((action) => seenIn(action, place, null))];
  });
  const inTasks = offers.flatMap(({ task, own }) => own.flatMap((action) => seenIn(action, task, task.name)));
  return groupBy([...inCi, ...inTasks], ({ site }) => site);
}
function proposalsFor(site, seen, { survey, read: read3 }) {
  return site.ecosystem.tools.flatMap((tool) => {
    const sightings = seen.filter((sighting) => sighting.tool === tool);
    return (tool.propose?.(site.project, survey, sightings) ?? []).map((proposal) => {
      const { tier, additional = false } = proposal;
      const actions = read3(proposal.command, site.directory).map((action) => {
        if (!runsTests(action)) return action;
        return tier === "coverage" ? { ...action, measured: true } : { ...action, role: tier };
      });
      return { ...proposal, site, actions, additional, label: tool.id, proposedBy: tool.id };
    });
  });
}

// src/detect/script/task-names.ts
var TIER_WORDS = [
  ["mutation", /^(mutations?|mutate|mutants)$/],
  ["typecheck", /^(typechecks?|types?|typings?|typescript|tsc|dts)$/],
  ["lint", /^(lint|lints|linter|linting)$/],
  ["e2e", /^(e2e|system)$/],
  ["integration", /^(integrations?|integ|int|functional|acceptance)$/],
  ["coverage", /^(coverage|cover|cov)$/],
  ["unit", /^(units?|unittests?|tests?|specs?)$/]
];
var FILLER = /^(tests?|check|run|ci|all|only|once|default)$/;
var SET_UP = /^(build|compile|bundle|generate|gen|codegen|clean|prepare|setup|pretest)$/;
var FOR_PEOPLE = /^(watch|debug|inspect|dev|start|serve|update|fix|write|open|headed|staged|changed|bench|benchmarks?|perf|fuzz|release|publish|deploy|version|(pre|post)(commit|push|publish|pack|install|version|release))$/;
var wordsOf = memoise(
  (name) => name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().replace(/end.?(to|2).?end/, "e2e").split(/[^a-z0-9]+/).filter(Boolean)
);
var tierNamed = memoise((name) => {
  const words = wordsOf(name);
  return TIER_WORDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0] ?? null;
});
function namesCoverage(name) {
  return wordsOf(name).some((word) => tierNamed(word) === "coverage");
}
function namesOnly(name, tier) {
  return tierNamed(name) === tier && wordsOf(name).every((word) => FILLER.test(word) || tierNamed(word) === tier);
}
function testTierNamed(name) {
  const tier = tierNamed(name);
  if (tier === "e2e" || tier === "integration") return tier;
  return wordsOf(name).includes("unit") ? "unit" : null;
}
function namesSetUp(name) {
  return SET_UP.test(wordsOf(name)[0] ?? "");
}
function isNotForCi(name) {
  return wordsOf(name).some((word) => FOR_PEOPLE.test(word));
}
function roleNamed(name) {
  if (namesSetUp(name) || /^pre(?!tt)/.test(name)) return "build";
  if (name.startsWith("post")) return "other";
  const tier = tierNamed(name);
  return tier === "coverage" ? "unit" : tier;
}

// src/detect/choice/offers.ts
function taskEvidence({ file, line, name }, actions) {
  const work = actions.find(({ tool }) => tool) ?? actions.find(({ role }) => role !== "idle");
  return { file, line, what: `${name} runs ${work ? callText(work.call) : "nothing"}` };
}
function offersOf(site, { survey, read: read3, siteOf }) {
  const isOwn = (action) => {
    const home = siteOf(action);
    return home === null || home.directory !== site.directory || home === site;
  };
  return survey.repo.tasksIn(site.directory).flatMap((task) => {
    const native = site.project.taskCommand?.(task);
    const command = native ?? commonTaskCommand(task);
    if (!command) return [];
    const actions = read3(command, site.directory);
    const own = native ? actions : actions.filter(isOwn);
    return [{ task, command, actions, own, evidence: [taskEvidence(task, own)] }];
  });
}
function belongsTo(action, tier) {
  if (action.unfit) return false;
  return serves(action, tier) || isSetUp(action) || action.role === "idle" || tier === "coverage" && runsTests(action);
}
function isPure(offer, tier) {
  const isNeighbours = (action) => serves(action, tier) && !offer.own.includes(action);
  return offer.actions.every((action) => belongsTo(action, tier) && !isNeighbours(action));
}

// src/detect/choice/narrowing.ts
function asItIs({ command, actions, task, own }, { site, tier }) {
  const evidence = [
    taskEvidence(
      task,
      own.filter((action) => serves(action, tier))
    )
  ];
  return { site, tier, command, actions, evidence, label: task.name };
}
function standalone({ call }, text, { site }) {
  const prefix = site.project.execPrefix?.(call.path);
  const variables = Object.entries(call.env).map(([name, value]) => `${name}=${quoteWord(value)}`);
  if (!prefix || /[$`]/.test(text + variables.join())) return null;
  const move = call.directory === site.directory ? [] : ["cd", quoteWord(relativePath(site.directory, call.directory)), "&&"];
  return [...move, ...variables, ...prefix, text].join(" ");
}
function splitOut(action, entry, ask) {
  const hop = action.trail.find(
    ({ statement }) => entry.actions.every(
      (other) => ask.wants(other) || !other.trail.some((each2) => each2.statement === statement)
    )
  );
  const link = hop && action.chain.findLast(
    ({ call }) => commandText([call.path, ...call.args]) === commandText(hop.statement.words)
  );
  return hop && link ? standalone(link, hop.statement.text, ask) : null;
}
function narrowerTask(action, entry, question) {
  const { tier, offers } = question;
  const keysOf3 = (offer) => offer.own.filter((each2) => serves(each2, tier)).map(workKey);
  const wanted = new Set(keysOf3(entry));
  const score = (offer) => keysOf3(offer).length + (action.trail.some(({ task }) => task === offer.task) ? 0.5 : 0);
  return offers.filter((offer) => isPure(offer, tier) && !isNotForCi(offer.task.name)).filter(
    (offer) => keysOf3(offer).includes(workKey(action)) && keysOf3(offer).every((key) => wanted.has(key))
  ).sort((a, b) => score(b) - score(a))[0];
}
function pieceFor(action, entry, question) {
  const { context, site, tier } = question;
  const task = narrowerTask(action, entry, question);
  if (task) return asItIs(task, question);
  if (!action.understood) return null;
  const { instead } = action.reading;
  const command = action.unfit && instead ? standalone(action, callText({ ...action.call, args: instead }), question) : splitOut(action, entry, { ...question, wants: (other) => belongsTo(other, tier) });
  if (command === null) return null;
  const actions = context.read(command, site.directory).map((each2) => each2.tool === action.tool ? { ...each2, role: action.role } : each2);
  if (!actions.some((each2) => serves(each2, tier)) || actions.some(({ unfit }) => unfit)) return null;
  const why = action.unfit ? `, which ${action.unfit}` : " among other things";
  const evidence = taskEvidence(entry.task, [action]);
  const label = action.tool?.id ?? action.call.program;
  return { site, tier, command, actions, label, evidence: [{ ...evidence, what: evidence.what + why }] };
}
function setUpFor(action, entry, question) {
  const task = action.trail.map((hop) => question.offers.find((offer) => offer.task === hop.task)).find((offer) => offer?.actions.every((each2) => !each2.unfit && (isSetUp(each2) || each2.role === "idle")));
  return task?.command ?? splitOut(action, entry, { ...question, wants: isSetUp });
}
function narrow(entry, question) {
  const { site, tier } = question;
  const pieces = [];
  const done = /* @__PURE__ */ new Set();
  let complete = true;
  for (const action of entry.own.filter((each2) => serves(each2, tier))) {
    if (done.has(workKey(action))) continue;
    const piece = pieceFor(action, entry, question);
    piece?.actions.forEach((each2) => done.add(workKey(each2)));
    const before = entry.actions.slice(0, entry.actions.indexOf(action));
    const setUp = before.filter((each2) => isSetUp(each2) && !piece?.actions.some((other) => workKey(other) === workKey(each2))).map((each2) => setUpFor(each2, entry, question));
    const commands = uniqueBy(
      setUp.filter((command) => command !== null),
      commandText
    );
    if (piece)
      pieces.push({
        ...piece,
        prerequisites: commands.map((command) => ({ directory: site.directory, command }))
      });
    if (!piece || isTestTier(tier) && setUp.includes(null)) complete = false;
  }
  return { pieces, complete };
}

// src/detect/choice/ranking.ts
function isHook({ name }, offers) {
  return offers.some(({ task }) => name === `pre${task.name}` || name === `post${task.name}`);
}
function takesInOtherTiers({ task, own }, { offers, tier }) {
  const isShared = (other) => runsTests(other) && other.role !== tier && own.every((action) => !runsTests(action) || action.role === tier && action.tool === other.tool);
  return tier === "unit" && !/unit/i.test(task.name) && offers.some((offer) => offer.own.some(isShared));
}
function entriesFor(question, calledByCi) {
  const { offers, tier } = question;
  const isEntry = ({ task, own }) => own.some((action) => serves(action, tier) && (action.tool !== null || namesOnly(task.name, tier))) && !isNotForCi(task.name) && !isHook(task, offers);
  const merits = (offer) => [
    +namesOnly(offer.task.name, tier),
    +(tierNamed(offer.task.name) === tier),
    +(tier === "coverage" && offer.own.some((action) => action.measured && action.role === "unit")),
    +!takesInOtherTiers(offer, question),
    +(isTestTier(tier) ? /^tests?$/.test(offer.task.name) : offer.task.name === tier),
    +isPure(offer, tier),
    +calledByCi.has(offer.task),
    // An ecosystem's own scripts come before a Makefile that calls them.
    -Math.min(...offer.own.map(({ chain }) => chain.length)),
    -offer.task.name.length
  ];
  return offers.filter(isEntry).map((offer) => ({ offer, merits: merits(offer) })).sort((a, b) => b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0).map(({ offer }) => offer);
}

// src/detect/choice/from-tasks.ts
function resolve2(entry, question) {
  const whole = asItIs(entry, question);
  if (isPure(entry, question.tier)) return { choices: [whole], lastResort: null };
  const { pieces, complete } = narrow(entry, question);
  const mayRunWhole = isTestTier(question.tier) && !entry.actions.some(({ unfit }) => unfit);
  if (complete || !mayRunWhole) return { choices: pieces, lastResort: null };
  const isIrreplaceable = entry.own.some(
    (action) => isSetUp(action) || serves(action, question.tier) && !action.understood
  );
  return isIrreplaceable ? { choices: [whole], lastResort: null } : { choices: [], lastResort: whole };
}
function addsTo(chosen, action) {
  const alike = chosen.filter(({ tool }) => tool === action.tool);
  return alike.every(
    (other) => workKey(other) !== workKey(action) && suiteOf(other).length > 0 && suiteOf(action).length > 0
  );
}
function chooseFromTasks(question, calledByCi) {
  const { tier } = question;
  const choices = [];
  const passedOver = [];
  let lastResort = null;
  let hasMainTask = false;
  for (const entry of entriesFor(question, calledByCi)) {
    const { name } = entry.task;
    const isFirst = choices.length === 0 && lastResort === null;
    const adds = (action) => serves(action, tier) && addsTo(choices.flatMap(workOf), action);
    if (!isFirst && (tier === "coverage" || lastResort || !entry.own.some(adds))) continue;
    const isExpected = calledByCi.has(entry.task) || name === "test" || !hasMainTask && tierNamed(name) === tier;
    if (!isFirst && !isExpected) {
      if (tierNamed(name) === tier) passedOver.push(entry);
      continue;
    }
    const answer = resolve2(entry, question);
    choices.push(...answer.choices.filter((choice) => isFirst || workOf(choice).every(adds)));
    if (isFirst) lastResort = answer.lastResort;
    hasMainTask ||= namesOnly(name, tier) && answer.choices.length > 0;
    if (isFirst && tierNamed(name) === tier) passedOver.push(entry);
  }
  return { choices, lastResort, passedOver };
}

// src/detect/choice/choose.ts
function fromCatalog(proposals, tier) {
  if (tier === "lint" || tier === "typecheck") return [...proposals];
  const first = proposals.find(({ additional }) => !additional);
  return proposals.filter((proposal) => proposal === first || proposal.additional);
}
function settle(tasks, catalog, context) {
  const { choices, lastResort } = tasks;
  if (catalog.length === 0) return lastResort ? [lastResort] : choices;
  const lacksProgram = (choice) => missingPrograms(choice, context).some(({ provided }) => !provided);
  const isPartial = (choice) => workOf(choice).every(({ reading }) => reading.leavesOut) && workOf(choice).length === 1;
  const isReplaceable = (choice) => lacksProgram(choice) && !catalog.some(lacksProgram) && workOf(choice).some(({ tool }) => tool);
  if (choices.every((choice) => isPartial(choice) || isReplaceable(choice))) return catalog;
  const work = choices.flatMap(workOf);
  const isNew = (proposal) => work.every(({ tool }) => tool !== null && tool.id !== proposal.proposedBy);
  const isInCi = ({ evidence }) => evidence.some(({ what }) => what.startsWith("CI "));
  const isStatic = ({ tier }) => tier === "lint" || tier === "typecheck";
  return [
    ...choices,
    ...catalog.filter((each2) => isNew(each2) && (each2.additional || isStatic(each2) && isInCi(each2)))
  ];
}
function choose(context, layout) {
  const offers = new Map(layout.projects.map((site) => [site, offersOf(site, context)]));
  const sightings = findSightings(context, layout, [...offers.values()].flat());
  const calledByCi = new Set(
    context.ci().flatMap(({ actions }) => actions.flatMap(({ trail }) => trail.map(({ task }) => task)))
  );
  const passedOver = [];
  function chooseFor(site) {
    const proposals = proposalsFor(site, sightings.get(site) ?? [], context);
    const chosen = [];
    for (const tier of TIERS) {
      const measuring2 = chosen.filter(
        (choice) => choice.tier === "unit" && workOf(choice).some(({ measured }) => measured)
      );
      if (tier === "coverage" && measuring2.length > 0) {
        chosen.push(...measuring2.map((choice) => ({ ...choice, tier })));
        continue;
      }
      const tasks = chooseFromTasks({ context, site, tier, offers: offers.get(site) ?? [] }, calledByCi);
      const taken = new Set(
        chosen.filter((choice) => isTestTier(choice.tier)).flatMap(({ actions }) => actions.map(workKey))
      );
      const isFresh = (choice) => !isTestTier(tier) || workOf(choice).length === 0 || workOf(choice).some((action) => !taken.has(workKey(action)));
      const catalog = fromCatalog(
        proposals.filter((proposal) => proposal.tier === tier),
        tier
      );
      chosen.push(...settle(tasks, catalog, context).filter(isFresh));
      passedOver.push(...tasks.passedOver);
    }
    return chosen;
  }
  return { choices: layout.projects.flatMap(chooseFor), passedOver: uniqueBy(passedOver) };
}

// src/detect/choice/once.ts
function homeOf2(action, { site }, context) {
  const home = context.siteOf(action);
  return !home || !action.tool && home.directory === site.directory ? site : home;
}
function oncePerTier(choices, context, layout) {
  const real = new Set(layout.projects);
  const bySite = groupBy(choices, ({ site }) => site);
  const homesOf = (choice) => workOf(choice).map((action) => homeOf2(action, choice, context));
  const orchestrates = (choice) => workOf(choice).some(({ chain }) => chain.some(({ reading }) => reading.orchestrates));
  const onlyVisits = (choice) => !choice.proposedBy && !orchestrates(choice) && homesOf(choice).every((home) => home !== choice.site && (bySite.has(home) || !real.has(home))) && homesOf(choice).some((home) => real.has(home));
  const scripted = choices.filter(({ proposedBy }) => !proposedBy).map(({ site }) => site);
  const scriptedRoots = new Set(scripted.map((site) => layout.rootOf.get(site)));
  const kept = choices.filter((choice) => !onlyVisits(choice));
  const keptSites = new Set(kept.filter(({ proposedBy }) => !proposedBy).map(({ site }) => site));
  const isOutranked = ({ site, tier, proposedBy }) => {
    const root = layout.rootOf.get(site);
    if (!proposedBy || isTestTier(tier)) return false;
    return scriptedRoots.has(site) || root !== void 0 && keptSites.has(root);
  };
  const standing = kept.filter((choice) => !isOutranked(choice));
  const visits = standing.flatMap((choice) => workOf(choice).map((action) => ({ choice, action })));
  const visitsBySite = groupBy(visits, ({ choice, action }) => homeOf2(action, choice, context));
  const reachesByDirectory = groupBy(
    visits.flatMap(
      (visit) => (visit.action.reading.reaches ?? []).map((directory) => ({ ...visit, directory }))
    ),
    ({ directory }) => directory
  );
  const isDoneByAnother = (choice) => {
    const { site } = choice;
    const reaching = ancestorsOf(site.directory).flatMap(
      (directory) => reachesByDirectory.get(directory) ?? []
    );
    const others = [
      ...visitsBySite.get(site) ?? [],
      ...reaching.filter((visit) => visit.choice.site.directory !== site.directory)
    ].filter((visit) => visit.choice.site !== site);
    const work = workOf(choice);
    return work.length > 0 && work.every(({ tool }) => others.some(({ action }) => action.tool === tool));
  };
  const distinct2 = uniqueBy(standing, ({ site, command }) => `${site.directory} ${commandText(command)}`);
  const survivors = new Set(distinct2);
  for (const [site, list] of visitsBySite)
    visitsBySite.set(
      site,
      list.filter(({ choice }) => survivors.has(choice))
    );
  return distinct2.filter((choice) => !isDoneByAnother(choice));
}
function eachOnce(choices, context, layout) {
  const byTier = [...groupBy(choices, ({ tier }) => tier).values()];
  const kept = new Set(byTier.flatMap((group) => oncePerTier(group, context, layout)));
  return choices.filter((choice) => kept.has(choice));
}

// src/detect/context.ts
var import_picomatch5 = __toESM(require_picomatch(), 1);

// src/detect/ci.ts
function readCi(repo, read3) {
  return repo.ciJobs().flatMap(
    (job) => job.steps.map((step) => ({
      job,
      step,
      actions: step.run === null ? [] : read3(step.run, step.directory)
    }))
  );
}

// src/detect/projects/sites.ts
function createSites(survey) {
  const load = memoise((directory) => {
    const names = survey.namesIn(directory);
    const found = [];
    const broken = [];
    for (const ecosystem of ECOSYSTEMS.filter(
      ({ manifests }) => names.some((name) => manifests.test(name))
    )) {
      const standsIn = ecosystem.packageManagers.length === 0;
      if (standsIn && found.length + broken.length > 0) continue;
      try {
        const project = ecosystem.project(directory, survey);
        if (project) found.push({ directory, ecosystem, project });
      } catch (error) {
        if (!(error instanceof BrokenManifest)) throw error;
        broken.push(error);
      }
    }
    return { found, broken };
  });
  const above = memoise((directory) => ancestorsOf(directory).flatMap((each2) => load(each2).found));
  return {
    at: (directory) => load(directory).found,
    brokenAt: (directory) => load(directory).broken,
    nearest: (directory, ecosystem) => above(directory).find((site) => site.ecosystem === ecosystem) ?? null
  };
}

// src/detect/script/recognise.ts
var ENTRIES = [
  ...ECOSYSTEMS.flatMap((ecosystem) => ecosystem.tools.map((tool) => ({ program: tool, tool, ecosystem }))),
  ...ECOSYSTEMS.flatMap(
    (ecosystem) => ecosystem.programs.map((program) => ({ program, tool: null, ecosystem }))
  )
];
var ENTRIES_BY_NAME = groupBy(
  ENTRIES.flatMap((entry) => entry.program.programs.map((name) => ({ name, ...entry }))),
  ({ name }) => name
);
var SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;
function programOf(path) {
  const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  return name.replace(/^\$\{\w+\}(?=\w)/, "").replace(/\.(exe|cmd|bat)$/i, "");
}
function recognise(call, survey, sites) {
  const file = joinPath(call.directory, call.path);
  const text = call.path.includes("/") ? survey.repo.read(file) : null;
  const entries = (ENTRIES_BY_NAME.get(call.program) ?? []).filter(({ ecosystem }) => text === null || ecosystem.packageManagers.length > 0).map((entry) => ({ ...entry, site: sites.nearest(call.directory, entry.ecosystem) }));
  for (const { program, tool, ecosystem, site } of entries.toSorted((a, b) => +!a.site - +!b.site)) {
    const reading = program.read(call, survey, site?.project ?? null);
    if (reading) return { call, reading, tool, ecosystem };
  }
  const isShell = text !== null && (SHELL_SHEBANG.test(text) || file.endsWith(".sh"));
  return { call, reading: isShell ? { launches: [{ file }] } : {}, tool: null, ecosystem: null };
}

// ../../../work/main/node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped2 = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped2 === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped2))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start, limit) {
  let pos = start;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped2 = source[pos++];
    switch (escaped2) {
      case "a":
        value += "\x07";
        break;
      case "b":
        value += "\b";
        break;
      case "e":
      case "E":
        value += "\x1B";
        break;
      case "f":
        value += "\f";
        break;
      case "n":
        value += "\n";
        break;
      case "r":
        value += "\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\v";
        break;
      case "\\":
        value += "\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped2 === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += `\\${escaped2}`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += `\\${escaped2}`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value, end: pos, closed };
}

// ../../../work/main/node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class _ScriptExpansionImpl {
  static _resolveScript;
  type;
  pos;
  end;
  text;
  #window;
  #script = void 0;
  constructor(type, pos, end, text, window) {
    this.type = type;
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window;
  }
  get script() {
    const window = this.#window;
    if (window !== void 0) {
      const script = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
      if (window.context === void 0)
        script.source = window.source;
      this.script = script;
    }
    return this.#script;
  }
  set script(script) {
    this.#script = script;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
  }
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
  operator;
  constructor(pos, end, text, operator, window) {
    super("ProcessSubstitution", pos, end, text, window);
    this.operator = operator;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      operator: this.operator,
      script: this.script
    };
  }
};
var ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
  static _resolveExpression;
  type = "ArithmeticExpansion";
  pos;
  end;
  text;
  #window;
  #expression = void 0;
  constructor(pos, end, text, window) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window;
  }
  get expression() {
    const window = this.#window;
    if (window !== void 0) {
      this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
    }
    return this.#expression;
  }
  set expression(expression) {
    this.#expression = expression;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
  }
};

// ../../../work/main/node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING = 256;

// ../../../work/main/node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text) {
  const first = text.indexOf("\\");
  if (first === -1)
    return text;
  let s = "";
  let start = 0;
  for (let i = first; i < text.length; i++) {
    if (text.charCodeAt(i) !== 92)
      continue;
    s += text.slice(start, i);
    i++;
    if (i >= text.length) {
      s += "\\";
      start = i;
      break;
    }
    if (text.charCodeAt(i) !== 10)
      s += text[i];
    start = i + 1;
  }
  return s + text.slice(start);
}
function continuedExpansionValue(text) {
  let pos = 1;
  while (text[pos] === "\\" && text[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part.parts);
        break;
      case "CommandExpansion":
        value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part.text);
        break;
      default:
        value += part.text;
        break;
    }
  }
  return value;
}

// ../../../work/main/node_modules/unbash/dist/word.js
var WordImpl = class {
  type = "Word";
  text;
  pos;
  end;
  #source;
  #resolver;
  #depth;
  #parts;
  #value = null;
  constructor(text, pos, end, source, resolver, depth = 0) {
    this.text = text;
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#resolver = resolver;
    this.#depth = depth;
    this.#parts = resolver === void 0 ? void 0 : null;
  }
  get value() {
    if (this.#value === null) {
      const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
      this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
    }
    return this.#value;
  }
  get parts() {
    if (this.#parts === null) {
      this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
    }
    return this.#parts;
  }
  set parts(v) {
    this.#parts = v ?? void 0;
  }
  toJSON() {
    return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
  }
};

// ../../../work/main/node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}

// ../../../work/main/node_modules/unbash/dist/chars.js
var CH_TAB = 9;
var CH_NL = 10;
var CH_SPACE = 32;
var CH_BANG = 33;
var CH_DQUOTE = 34;
var CH_HASH = 35;
var CH_DOLLAR = 36;
var CH_PERCENT = 37;
var CH_AMP = 38;
var CH_SQUOTE = 39;
var CH_LPAREN = 40;
var CH_RPAREN = 41;
var CH_STAR = 42;
var CH_PLUS = 43;
var CH_COMMA = 44;
var CH_DASH = 45;
var CH_DOT = 46;
var CH_SLASH = 47;
var CH_0 = 48;
var CH_9 = 57;
var CH_COLON = 58;
var CH_SEMI = 59;
var CH_LT = 60;
var CH_EQ = 61;
var CH_GT = 62;
var CH_QUESTION = 63;
var CH_AT = 64;
var CH_A = 65;
var CH_Z = 90;
var CH_LBRACKET = 91;
var CH_BACKSLASH = 92;
var CH_RBRACKET = 93;
var CH_CARET = 94;
var CH_UNDERSCORE = 95;
var CH_BACKTICK = 96;
var CH_a = 97;
var CH_z = 122;
var CH_LBRACE = 123;
var CH_PIPE = 124;
var CH_RBRACE = 125;
var CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}

// ../../../work/main/node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
  return /[*?[]/.test(text);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
function bracketEnds(source, start, end, parts, offset) {
  let close = end - 1;
  while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close2 === -1 || close2 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
  const endFrom = new Int32Array(count + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t = 0; t < count; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
  while (start < end) {
    while (parts && index < parts.length && parts[index].end <= start + offset)
      index++;
    const part = parts?.[index];
    if (part && part.pos === start + offset && part.end <= end + offset) {
      result.push(part);
      start = part.end - offset;
      index++;
      continue;
    }
    const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
    const text = source.slice(start, stop);
    result.push({ type: "Literal", pos: start + offset, end: stop + offset, text, value: unescapeBareValue(text) });
    start = stop;
  }
  return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part ? Math.min(end, part.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
    const text = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: text,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}

// ../../../work/main/node_modules/unbash/dist/lexer.js
var Token = {
  Word: 0,
  Assignment: 1,
  Semi: 2,
  Newline: 3,
  Pipe: 4,
  And: 5,
  Or: 6,
  Amp: 7,
  LParen: 8,
  RParen: 9,
  LBrace: 10,
  RBrace: 11,
  Bang: 12,
  If: 13,
  Then: 14,
  Else: 15,
  Elif: 16,
  Fi: 17,
  Do: 18,
  Done: 19,
  For: 20,
  While: 21,
  Until: 22,
  In: 23,
  Case: 24,
  Esac: 25,
  Function: 26,
  DoubleSemi: 27,
  SemiAmp: 28,
  DoubleSemiAmp: 29,
  Select: 30,
  DblLBracket: 31,
  DblRBracket: 32,
  EOF: 33,
  ArithCmd: 34,
  Coproc: 35,
  Redirect: 36
};
var TokenValue = class {
  token = Token.EOF;
  // Materialized token value, or null for word tokens whose value has not been
  // requested yet (computed from [pos, end) on demand via the owning lexer).
  _value = "";
  _owner;
  pos = 0;
  end = 0;
  fileDescriptor = void 0;
  variableName = void 0;
  descriptorEnd = 0;
  delimiterQuoted = false;
  content = void 0;
  targetPos = 0;
  targetEnd = 0;
  assignmentOperatorPos = -1;
  // True when `value` is exactly the raw source span [pos, end) — lets consumers
  // reuse the string instead of slicing the source again.
  raw = false;
  // True when a word contains no quoting, escaped characters, or expansions.
  // Backslash-newline continuations preserve keyword eligibility.
  keywordEligible = false;
  constructor(owner = null) {
    this._owner = owner;
  }
  get value() {
    return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
  }
  set value(v) {
    this._value = v;
  }
  reset() {
    this.token = Token.EOF;
    this._value = "";
    this.pos = 0;
    this.end = 0;
    this.fileDescriptor = void 0;
    this.variableName = void 0;
    this.descriptorEnd = 0;
    this.delimiterQuoted = false;
    this.content = void 0;
    this.targetPos = 0;
    this.targetEnd = 0;
    this.assignmentOperatorPos = -1;
    this.raw = false;
    this.keywordEligible = false;
  }
  copyFrom(other) {
    this.token = other.token;
    this._value = other._value;
    this.pos = other.pos;
    this.end = other.end;
    this.fileDescriptor = other.fileDescriptor;
    this.variableName = other.variableName;
    this.descriptorEnd = other.descriptorEnd;
    this.delimiterQuoted = other.delimiterQuoted;
    this.content = other.content;
    this.targetPos = other.targetPos;
    this.targetEnd = other.targetEnd;
    this.assignmentOperatorPos = other.assignmentOperatorPos;
    this.raw = other.raw;
    this.keywordEligible = other.keywordEligible;
  }
};
var RESERVED_WORDS = /* @__PURE__ */ new Map([
  ["if", Token.If],
  ["then", Token.Then],
  ["else", Token.Else],
  ["elif", Token.Elif],
  ["fi", Token.Fi],
  ["do", Token.Do],
  ["done", Token.Done],
  ["for", Token.For],
  ["while", Token.While],
  ["until", Token.Until],
  ["in", Token.In],
  ["case", Token.Case],
  ["esac", Token.Esac],
  ["function", Token.Function],
  ["select", Token.Select],
  ["coproc", Token.Coproc],
  ["!", Token.Bang],
  ["{", Token.LBrace],
  ["}", Token.RBrace]
]);
var charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
  CH_TAB,
  CH_NL,
  CH_SPACE,
  CH_BANG,
  CH_PERCENT,
  CH_AMP,
  CH_LPAREN,
  CH_RPAREN,
  CH_STAR,
  CH_PLUS,
  CH_COMMA,
  CH_DASH,
  CH_SLASH,
  CH_COLON,
  CH_LT,
  CH_EQ,
  CH_GT,
  CH_QUESTION,
  CH_CARET,
  CH_PIPE
]) {
  arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
  for (let pos = start; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted = s.charCodeAt(i);
        if (quoted === CH_DQUOTE)
          break;
        if (quoted === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
  isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
  isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
  isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
var extglobOp = {
  [CH_QUESTION]: "?",
  [CH_AT]: "@",
  [CH_STAR]: "*",
  [CH_PLUS]: "+",
  [CH_BANG]: "!"
};
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
  for (let i = start; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start;
}
var ASSIGNMENT_INVALID = -1;
var ASSIGNMENT_NAME_START = 0;
var ASSIGNMENT_NAME = 1;
var ASSIGNMENT_AFTER_INDEX = 2;
var ASSIGNMENT_AFTER_PLUS = 3;
var ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start = 1;
  }
  for (let i = start; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
  let state = initialState;
  for (let i = start; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
  out.token = token;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
  switch (src.charCodeAt(start)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start))
        return Token.Else;
      if (src.startsWith("elif", start))
        return Token.Elif;
      if (src.startsWith("esac", start))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
var LexContext = {
  Normal: 0,
  CommandStart: 1,
  TestMode: 2,
  // After a prefix element: assignments still recognized, reserved words not.
  CommandPrefix: 3,
  // Assignment arguments retain ordinary word boundaries inside subscripts.
  Declaration: 4,
  ArrayElement: 5,
  FunctionName: 6,
  CasePattern: 7,
  // Arguments of eval and let: ordinary words, but `name=(…)` keeps its array value as in Bash.
  EvalArgument: 8
};
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Lexer = class _Lexer {
  static _findSubstitutionEnd;
  src;
  srcEnd;
  parenBoundary;
  pos;
  current;
  nextState;
  hasPeek;
  pendingHereDocs;
  substitutionContext;
  _errors = null;
  _buildParts = false;
  // Build processed text while scanning. Off on the normal token path (values
  // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
  // command bodies, and bounded value re-lexes. _buildParts implies it.
  _buildValue = false;
  // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
  // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
  _nestingDepth = 0;
  // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
  // parsed in place against the original source — every position is then absolute, with
  // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
  constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
    this.src = src;
    this.srcEnd = end;
    this.parenBoundary = parenBoundary;
    this.pos = start;
    this.current = new TokenValue(this);
    this.nextState = new TokenValue(this);
    this.hasPeek = false;
    this.pendingHereDocs = null;
    this.substitutionContext = context;
    if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
      const nl = src.indexOf("\n");
      this.pos = nl === -1 ? this.srcEnd : nl + 1;
    }
  }
  getSource() {
    return this.src;
  }
  // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
  fork(start, end, parenBoundary = false) {
    const lexer = new _Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
    lexer._nestingDepth = this._nestingDepth;
    return lexer;
  }
  getSubstitutionContext() {
    return this.substitutionContext;
  }
  get errors() {
    return this._errors ?? (this._errors = []);
  }
  // A substitution's script parses lazily, one level below the window it was found in, in
  // place over `inner` at `start`, sharing this scan's substitution boundaries.
  commandExpansion(pos, text, start, inner, parenBoundary = false) {
    const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
  }
  // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
  // substring of the source: that script parses the decoded body as its own source.
  decodedCommandExpansion(pos, text, inner) {
    const window = this.scriptWindow(inner, 0, inner.length, false, true);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
  }
  processSubstitution(pos, text, operator, inner) {
    const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
    return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
  }
  // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
  scriptWindow(source, start, end, parenBoundary, decoded = false) {
    if (this._nestingDepth > MAX_SYNTAX_NESTING)
      return void 0;
    const context = decoded ? void 0 : this.substitutionContext;
    return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
  }
  getPos() {
    return this.pos;
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    if (_Lexer._findSubstitutionEnd === void 0)
      return -1;
    return _Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
  }
  /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
  _tokenValue(pos, end, raw) {
    return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
  }
  // Re-lex [start, end) in value mode to produce the processed word text. Bounded
  // to the span, so every expansion the original scan consumed closes within it.
  // Errors were already reported by the original scan; suppress duplicates.
  wordValueOf(start, end) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedBuildValue = this._buildValue;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    this.pos = start;
    this.srcEnd = end;
    this._buildValue = true;
    this.readWordText();
    if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = start;
      this.readWordText(true);
    }
    const value = this._wordText;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._buildValue = savedBuildValue;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    return value;
  }
  /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
  findClosingBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._bracketWindow;
    if (!window || window.limit !== limit) {
      window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
      this._bracketWindow = window;
    }
    if (start > window.last)
      return -1;
    if (window.depth !== this._nestingDepth) {
      window = { limit, depth: this._nestingDepth, last: window.last };
      this._bracketWindow = window;
    }
    if (window.failed?.has(start))
      return -1;
    const unmatched = [];
    const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
    if (close === -1) {
      const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
      for (const starts of unmatched)
        for (const pos of starts)
          failed.add(pos);
    }
    return close;
  }
  /** Find the closing bracket of `$[ … ]`, which unlike a subscript does not recurse into `${ }`. */
  findClosingArithmeticBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._arithmeticBracketWindow;
    if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
      window = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
      this._arithmeticBracketWindow = window;
    }
    if (window.failed.has(start))
      return -1;
    return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, void 0, window.failed);
  }
  /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
  findClosingBrace(start, end = this.srcEnd) {
    return this.findClosingShellDelimiter(start, end, CH_RBRACE);
  }
  /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
  findClosingParenthesis(start, end = this.srcEnd) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.pos = start;
    this.srcEnd = Math.min(end, this.srcEnd);
    this.extractBalanced();
    const close = this._unbalanced ? -1 : this.pos - 1;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return close;
  }
  /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
  findArithmeticExpansionEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start + 1;
    scanner.scanArithmeticBody();
    return scanner.pos;
  }
  /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
  findArithmeticWordEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start;
    return scanner.scanArithmeticWordEnd();
  }
  scanArithmeticWordEnd() {
    while (this.pos < this.srcEnd) {
      const ch = this.src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += 2;
        continue;
      }
      if (ch === CH_LBRACKET) {
        const close = this.findClosingBracket(this.pos + 1);
        if (close !== -1) {
          this.pos = close + 1;
          continue;
        }
      }
      if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
        continue;
      }
      if (ch < 128 && arithmeticWordDelimiter[ch])
        break;
      this.pos++;
    }
    return this.pos;
  }
  // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
  // quotes and backslashes are opaque, so a `)` inside `${…}`, `$(…)` or `<(…)` can close the group.
  findExtglobEnd(start) {
    const src = this.src;
    const len = this.srcEnd;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    let depth = 1;
    let pos = start;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_RPAREN && --depth === 0)
        break;
      if (ch === CH_LPAREN)
        depth++;
      if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
        this.pos = pos + 1;
        if (ch === CH_SQUOTE)
          this.skipSQ();
        else
          this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else {
        pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    return pos < len ? pos : -1;
  }
  // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
  findClosingShellDelimiter(start, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.srcEnd = Math.min(end, this.srcEnd);
    const delimiters = [closing];
    bracketStarts?.push([]);
    const failedStarts = failedBrackets ? [start] : void 0;
    let pos = start;
    let wordStart = true;
    let invalid = -1;
    while (pos < this.srcEnd) {
      const expected = delimiters[delimiters.length - 1];
      if (bracketStarts && expected === CH_RBRACKET)
        bracketStarts[bracketStarts.length - 1].push(pos);
      const ch = this.src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
          wordStart = false;
        pos += 2;
        continue;
      }
      if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
          pos++;
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_BACKTICK) {
        pos++;
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
          if (this.src.charCodeAt(pos) === CH_BACKSLASH)
            pos++;
          pos++;
        }
        if (pos < this.srcEnd)
          pos++;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
        const after = this.src.charCodeAt(pos + 1);
        if (after === CH_SQUOTE) {
          pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
          wordStart = false;
          continue;
        }
        if (after === CH_DOLLAR) {
          pos += 2;
          wordStart = false;
          continue;
        }
        if (after === CH_LBRACE && braces) {
          delimiters.push(CH_RBRACE);
          bracketStarts?.push([]);
          pos += 2;
          wordStart = false;
          continue;
        }
      }
      if (array && delimiters.length === 1) {
        if (ch === CH_LBRACKET && wordStart) {
          delimiters.push(CH_RBRACKET);
          bracketStarts?.push([]);
        } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
          invalid = pos;
        }
      }
      if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
        delimiters.push(CH_RBRACKET);
        bracketStarts?.push([]);
        failedStarts?.push(pos + 1);
      } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
        delimiters.push(CH_RPAREN);
        bracketStarts?.push([]);
      } else if (ch === expected) {
        delimiters.pop();
        failedStarts?.pop();
        bracketStarts?.pop();
        if (delimiters.length === 0) {
          this.pos = savedPos;
          this.srcEnd = savedEnd;
          this._bracketWindow = savedBracketWindow;
          this._arithmeticBracketWindow = savedArithmeticBracketWindow;
          this._unbalanced = savedUnbalanced;
          if (invalid !== -1)
            this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
          return pos;
        }
        wordStart = false;
        pos++;
        continue;
      }
      wordStart = ch < 128 && (charType[ch] & 1) !== 0;
      pos++;
    }
    if (failedStarts)
      for (const start2 of failedStarts)
        failedBrackets.add(start2);
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return -1;
  }
  // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
  // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
  // ends the word before the brace closes. The word scan reports errors in the skipped text.
  scanBraceExpansion(start, results) {
    const src = this.src;
    const len = this.srcEnd;
    const cached = results.get(start);
    if (cached !== void 0)
      return cached;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    const frames = [start, 0];
    let pos = start + 1;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      const type = ch < 128 ? charType[ch] : 0;
      if (type === 0) {
        pos++;
        if (ch === CH_RBRACE) {
          const hasSep = frames.pop();
          results.set(frames.pop(), hasSep ? pos : -1);
          if (frames.length === 0)
            break;
        } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
          frames[frames.length - 1] = 1;
        }
        continue;
      }
      const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
      if (type & 1) {
        if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
          this.pos = pos + 2;
          this.extractBalanced();
          pos = this.pos;
        } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
          const close = this.findExtglobEnd(pos + 1);
          if (close === -1)
            break;
          pos = close + 1;
        } else {
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
      } else if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_LBRACE) {
        frames.push(pos, 0);
        pos++;
      } else if (next === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else if (next === CH_LBRACE) {
        const close = this.findClosingBrace(pos + 2, len);
        if (close === -1)
          break;
        pos = close + 1;
      } else if (next === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
      } else {
        pos++;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    for (let index = 0; index < frames.length; index += 2)
      results.set(frames[index], -1);
    return results.get(start);
  }
  skipSubshellBody() {
    this.extractBalanced(false);
    return this._unbalanced ? -1 : this.pos;
  }
  skipCompoundBody(closeToken) {
    const frames = [
      { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
    ];
    let commandStart = true;
    for (; ; ) {
      const phase = frames[frames.length - 1].phase;
      let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
      if (phase === "function-name")
        ctx = LexContext.FunctionName;
      else if (phase === "case-pattern" && commandStart)
        ctx = LexContext.CasePattern;
      const value = this.next(ctx);
      const token = value.token;
      if (token === Token.EOF)
        return -1;
      const last = frames.length - 1;
      const frame = frames[last];
      if (frame.phase === "function-name") {
        if (token === Token.Newline)
          continue;
        frame.phase = "function-body";
        commandStart = true;
        continue;
      } else if (frame.phase === "function-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = "commands";
        commandStart = true;
        if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
          this.next(LexContext.Normal);
          frame.phase = "function-body";
          continue;
        }
      } else if (frame.phase === "coproc-command") {
        if (token === Token.Newline)
          continue;
        if (token === Token.Word) {
          frame.phase = "coproc-body";
          commandStart = true;
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "coproc-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
        commandStart = true;
        if (frame.phase === "time-command")
          continue;
      } else if (frame.phase === "time-command") {
        if (token === Token.Word && value.keywordEligible && value.value === "-p") {
          frame.phase = "time-command-after-p";
          continue;
        }
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "time-command-after-p") {
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "for-header") {
        if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
          commandStart = true;
          continue;
        }
        if (token === Token.Do || token === Token.LBrace) {
          frame.close = token === Token.Do ? Token.Done : Token.RBrace;
          frame.phase = "commands";
          commandStart = true;
          continue;
        }
      } else if (frame.phase === "case-word") {
        if (token === Token.Newline)
          continue;
        frame.phase = "case-in";
        commandStart = false;
        continue;
      } else if (frame.phase === "case-in") {
        if (token === Token.Newline) {
          commandStart = true;
          continue;
        }
        frame.phase = "case-pattern";
        commandStart = true;
        continue;
      } else if (frame.phase === "case-pattern") {
        if (token === Token.Esac && commandStart) {
          frames.pop();
          if (frames.length === 0)
            return value.end;
          commandStart = false;
          continue;
        }
        if (token === Token.RParen) {
          frame.phase = "commands";
          commandStart = true;
        } else {
          commandStart = token === Token.Newline;
        }
        continue;
      }
      if (token === frame.close) {
        frames.pop();
        if (frames.length === 0)
          return value.end;
        commandStart = false;
        continue;
      }
      if (commandStart) {
        switch (token) {
          case Token.LParen:
            frames.push({ close: Token.RParen, phase: "commands" });
            break;
          case Token.LBrace:
            frames.push({ close: Token.RBrace, phase: "commands" });
            break;
          case Token.If:
            frames.push({ close: Token.Fi, phase: "commands" });
            break;
          case Token.For:
            frames.push({ close: Token.Done, phase: "for-header" });
            break;
          case Token.While:
          case Token.Until:
          case Token.Select:
            frames.push({ close: Token.Done, phase: "commands" });
            break;
          case Token.Case:
            frames.push({ close: Token.Esac, phase: "case-word" });
            break;
          case Token.DblLBracket:
            if (!this.skipTestCommandBody())
              return -1;
            commandStart = false;
            continue;
          case Token.Assignment:
          case Token.Redirect:
          case Token.Bang:
          case Token.Then:
          case Token.Else:
          case Token.Elif:
          case Token.Do:
          case Token.In:
            break;
          case Token.Semi:
          case Token.Newline:
          case Token.Pipe:
          case Token.And:
          case Token.Or:
          case Token.Amp:
          case Token.DoubleSemi:
          case Token.SemiAmp:
          case Token.DoubleSemiAmp:
            break;
          case Token.Function:
            frame.phase = "function-name";
            break;
          case Token.Coproc:
            frame.phase = "coproc-command";
            break;
          default:
            if (token === Token.Word && value.keywordEligible && value.value === "time") {
              frame.phase = "time-command";
              commandStart = true;
            } else {
              commandStart = false;
            }
            continue;
        }
      }
      switch (token) {
        case Token.Semi:
        case Token.Newline:
        case Token.Pipe:
        case Token.And:
        case Token.Or:
        case Token.Amp:
          commandStart = true;
          break;
        case Token.DoubleSemi:
        case Token.SemiAmp:
        case Token.DoubleSemiAmp:
          if (frame.close === Token.Esac)
            frame.phase = "case-pattern";
          commandStart = true;
          break;
        case Token.RParen:
          commandStart = true;
          break;
      }
    }
  }
  skipTestGroup() {
    let depth = 1;
    for (; ; ) {
      const value = this.next(LexContext.TestMode);
      if (value.token === Token.EOF)
        return -1;
      if (value.token === Token.DblRBracket) {
        this.unshift(value);
        return -1;
      }
      if (value.token === Token.LParen)
        depth++;
      else if (value.token === Token.RParen && --depth === 0)
        return value.end;
    }
  }
  skipTestCommandBody() {
    for (; ; ) {
      const token = this.next(LexContext.TestMode).token;
      if (token === Token.DblRBracket)
        return true;
      if (token === Token.EOF)
        return false;
    }
  }
  /** Set position and scan a word, building parts. Used by computeWordParts. */
  buildWordParts(startPos) {
    this._buildParts = true;
    this.pos = startPos;
    this.readWordText();
    if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = startPos;
      this.readWordText(true);
    }
    return this._wordParts;
  }
  /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
  buildEmbeddedWordParts(startPos, arithmetic = false) {
    this._buildParts = true;
    this.pos = startPos;
    this.readInnerWordText(false, arithmetic);
    return this._wordParts;
  }
  buildArrayElementParts(startPos) {
    const close = this.findClosingBracket(startPos + 1);
    if (close === -1)
      return this.buildWordParts(startPos);
    const src = this.src;
    this._buildParts = true;
    const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
    this.pos = close + 1;
    this.readWordText(false, LexContext.ArrayElement);
    const end = this.pos;
    const operator = skipLineContinuations(src, close + 1, end);
    const after = src.charCodeAt(operator);
    const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
    let headParts = head?.parts;
    let tailParts = this._wordParts;
    if (keyed)
      tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
    if (!headParts && !tailParts)
      return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
    const headText = src.slice(startPos, close + 1);
    if (!headParts)
      headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
    if (!tailParts)
      tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
    let parts = joinWordParts(headParts, tailParts);
    if (!keyed)
      parts = parseGlobParts(src, startPos, end, parts) ?? parts;
    return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
  }
  /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
  buildHereDocParts(bodyPos, bodyEnd) {
    this._buildParts = true;
    const src = this.src;
    const parts = [];
    let hasExpansion = false;
    let litBuf = "";
    let litStart = bodyPos;
    let i = bodyPos;
    const flushLit = () => {
      if (i > litStart) {
        parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
        litBuf = "";
      }
    };
    while (i < bodyEnd) {
      const ch = src.charCodeAt(i);
      if (ch === 92) {
        if (i + 1 < bodyEnd) {
          const nc = src.charCodeAt(i + 1);
          if (nc === CH_NL) {
            i += 2;
            continue;
          }
          if (nc === 36 || nc === 96 || nc === 92) {
            litBuf += String.fromCharCode(nc);
            i += 2;
            continue;
          }
        }
        litBuf += "\\";
        i++;
        continue;
      }
      if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readDollar();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      if (ch === 96) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readBacktickExpansion();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      litBuf += src[i];
      i++;
    }
    flushLit();
    return hasExpansion ? parts : null;
  }
  registerHereDocTarget(target) {
    if (this.pendingHereDocs === null)
      return;
    for (const hd of this.pendingHereDocs) {
      if (!hd.target) {
        hd.target = target;
        return;
      }
    }
  }
  // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
  // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
  // process substitution and `|` never delimits). An unquoted `(` opens a
  // group that consumes everything — `]]`, newlines, and metacharacters
  // included — until its matching `)`; inside a group only quotes stay opaque
  // and expansion parens count naively, matching bash. Quotes and expansions
  // at depth zero skip via the same readers normal words use, so their errors
  // and spans stay identical. The token is the raw source span; value and
  // parts resolve lazily like every other word.
  readTestRegexWord() {
    this.hasPeek = false;
    this.skipSpacesAndTabs();
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    let depth = 0;
    while (this.pos < len) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_LPAREN) {
        depth++;
        this.pos++;
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
        continue;
      }
      if (ch === CH_SQUOTE) {
        const quotePos = this.pos++;
        const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({
            message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
            pos: quotePos
          });
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.readDoubleQuoted();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (depth > 0) {
        if (ch === CH_RPAREN)
          depth--;
        this.pos++;
        continue;
      }
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const subPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated process substitution", pos: subPos });
        continue;
      }
      if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
        break;
      this.pos++;
    }
    setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
    return this.current;
  }
  // Read C-style for expressions: called after first '(' consumed by parser.
  // Expects pos at second '('. Returns [init, test, update] raw text.
  readCStyleForExprs() {
    this.hasPeek = false;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
      this.pos++;
    const openPos = this.pos;
    if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
      this.pos++;
    const starts = [this.pos, 0, 0];
    const parts = ["", "", "", 0, 0, 0];
    let partIdx = 0;
    let depth = 1;
    let partStart = this.pos;
    let extra2 = false;
    const setPart = (end) => {
      const raw = src.slice(partStart, end);
      parts[partIdx] = raw.trim();
      parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
    };
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LPAREN) {
        depth++;
        this.pos++;
      } else if (c === CH_RPAREN) {
        depth--;
        if (depth === 0) {
          if (!extra2)
            setPart(this.pos);
          if (partIdx < 2)
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          this.pos++;
          while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
          if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
            this.pos++;
          break;
        }
        this.pos++;
      } else if (c === CH_SEMI && depth === 1) {
        if (partIdx === 2) {
          if (!extra2) {
            setPart(this.pos);
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          }
          extra2 = true;
          this.pos++;
          continue;
        }
        setPart(this.pos);
        partIdx++;
        this.pos++;
        partStart = this.pos;
        starts[partIdx] = partStart;
      } else if (c === CH_DOLLAR) {
        this.readDollar();
      } else if (c === CH_BACKTICK) {
        this.readBacktickExpansion();
      } else if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else {
        this.pos++;
      }
    }
    if (depth > 0) {
      if (!extra2)
        setPart(this.pos);
      this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
    }
    return parts;
  }
  peek(ctx = LexContext.Normal) {
    if (!this.hasPeek) {
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
  // token is cached, so the caller's context must only be derived when a read actually happens.
  peekFollow(closers) {
    if (!this.hasPeek) {
      const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  next(ctx = LexContext.Normal) {
    if (this.hasPeek) {
      this.hasPeek = false;
      const temp = this.current;
      this.current = this.nextState;
      this.nextState = temp;
      return this.current;
    }
    this.readNext(this.current, ctx);
    return this.current;
  }
  unshift(tok) {
    this.nextState.copyFrom(tok);
    this.hasPeek = true;
  }
  readNext(out, ctx) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    let ch = 0;
    while (true) {
      pos = skipBlanks(src, pos, len);
      if (pos >= len)
        break;
      ch = src.charCodeAt(pos);
      if (ch === CH_NL && ctx === LexContext.TestMode) {
        this.pos = pos + 1;
        this.consumePendingHereDocs();
        pos = this.pos;
        continue;
      }
      if (ch !== CH_HASH)
        break;
      do
        pos++;
      while (pos < len && src.charCodeAt(pos) !== CH_NL);
    }
    this.pos = pos;
    if (pos >= len) {
      this.consumePendingHereDocs();
      setToken(out, Token.EOF, "", pos, pos);
      return;
    }
    const tokenStart = pos;
    if (ch === CH_NL) {
      this.pos++;
      this.consumePendingHereDocs();
      setToken(out, Token.Newline, "\n", tokenStart, this.pos);
      return;
    }
    if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
      this.pos++;
      setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
      out.keywordEligible = true;
      return;
    }
    if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
      return;
    if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
      return;
    this.readWord(out, ctx, tokenStart);
  }
  tryReadOperator(out, ch, ctx, tokenStart) {
    const src = this.src;
    const pos = this.pos;
    switch (ch) {
      case CH_LPAREN:
        if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const savedErrors = this.errors.length;
          this.readArithmeticCommand(out, tokenStart);
          if (!this._notArithmetic)
            return true;
          this.errors.length = savedErrors;
          this.pos = tokenStart;
        }
        this.pos++;
        setToken(out, Token.LParen, "(", tokenStart, this.pos);
        return true;
      case CH_RPAREN:
        this.pos++;
        setToken(out, Token.RParen, ")", tokenStart, this.pos);
        return true;
      case CH_LT:
      case CH_GT:
        return this.readRedirection(out, ch, tokenStart);
    }
    const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    switch (ch) {
      case CH_SEMI:
        if (next === CH_SEMI) {
          const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
          if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
            this.pos = thirdPos + 1;
            setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
            return true;
          }
          this.pos = nextPos + 1;
          setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Semi, ";", tokenStart, this.pos);
        return true;
      case CH_PIPE:
        if (next === CH_PIPE) {
          this.pos = nextPos + 1;
          setToken(out, Token.Or, "||", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Pipe, "|", tokenStart, this.pos);
        return true;
      case CH_AMP:
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.And, "&&", tokenStart, this.pos);
          return true;
        }
        if (next === CH_GT) {
          this.pos = nextPos + 1;
          const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
          const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
          if (append)
            this.pos = thirdPos + 1;
          return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
        }
        this.pos++;
        setToken(out, Token.Amp, "&", tokenStart, this.pos);
        return true;
      default:
        return false;
    }
  }
  readHereOperator(secondLessThan) {
    this.pos = secondLessThan + 1;
    const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
    const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
    if (third !== CH_LT && third !== CH_DASH)
      return "<<";
    this.pos = thirdPos + 1;
    return third === CH_LT ? "<<<" : "<<-";
  }
  readRedirection(out, ch, tokenStart) {
    const src = this.src;
    this.pos++;
    const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    if (next === CH_LPAREN && nextPos === this.pos) {
      this.readProcessSubstitution(out, tokenStart);
      return true;
    }
    let op = "";
    if (ch === CH_LT) {
      if (next === CH_LT) {
        op = this.readHereOperator(nextPos);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          const targetPos = this.pos;
          if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
            this.readHereDocDelimiter();
          const hasTarget = this.pos > targetPos;
          if (hasTarget) {
            (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
          setToken(out, Token.Redirect, op, tokenStart, this.pos);
          out.content = hasTarget ? this._hereDelim : void 0;
          out.delimiterQuoted = hasTarget && this._hereQuoted;
          out.targetPos = targetPos;
          out.targetEnd = hasTarget ? this.pos : targetPos;
          return true;
        }
      } else if (next === CH_GT) {
        op = "<>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = "<&";
        this.pos = nextPos + 1;
      } else {
        op = "<";
      }
    } else {
      if (next === CH_GT) {
        op = ">>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = ">&";
        this.pos = nextPos + 1;
      } else if (next === CH_PIPE) {
        op = ">|";
        this.pos = nextPos + 1;
      } else {
        op = ">";
      }
    }
    return this.readRedirectTarget(out, op, tokenStart);
  }
  readRedirectTarget(out, op, tokenStart) {
    const src = this.src;
    this.skipSpacesAndTabs();
    if (this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      const targetPos = this.pos;
      if (nc !== CH_NL && nc !== CH_HASH)
        this.readRedirectTargetText();
      this.redirectToken(out, op, tokenStart, targetPos);
      return true;
    }
    this.redirectToken(out, op, tokenStart, this.pos);
    return true;
  }
  // Redirect targets keep their processed text eagerly (it becomes the target
  // word's content), so scan them in value mode.
  readRedirectTargetText() {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    this.readWordText();
    this._buildValue = savedBuildValue;
  }
  redirectToken(out, operator, tokenStart, targetPos) {
    const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
    setToken(out, Token.Redirect, operator, tokenStart, this.pos);
    out.content = hasTarget ? this._wordText : void 0;
    out.targetPos = targetPos;
    out.targetEnd = hasTarget ? this.pos : targetPos;
  }
  readProcessSubstitution(out, tokenStart) {
    this.pos = tokenStart;
    this.readWordText(false, LexContext.Normal, true);
    setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
  }
  // The delimiter is the word after quote removal: quote and escape segments may
  // appear anywhere in the word, any of them makes the heredoc quoted, and inside
  // double quotes a backslash is removed only before $ ` " \.
  readHereDocDelimiter() {
    const src = this.src;
    const len = this.srcEnd;
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    let delimiter2 = "";
    let quoted = false;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_SQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          delimiter2 += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
            const next = src.charCodeAt(this.pos + 1);
            if (next === CH_NL) {
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
              this.pos++;
          }
          delimiter2 += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_BACKSLASH) {
        if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
          this.pos += 2;
          continue;
        }
        quoted = true;
        this.pos++;
        if (this.pos < len) {
          delimiter2 += src[this.pos];
          this.pos++;
        } else {
          delimiter2 += "\\";
        }
      } else if (c === CH_BACKTICK) {
        const btStart = this.pos;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        delimiter2 += src.slice(btStart, this.pos);
      } else if (c === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.readDollar();
        delimiter2 += this._resultText;
      } else if (c < 128 && charType[c] & 1) {
        break;
      } else {
        delimiter2 += src[this.pos];
        this.pos++;
      }
    }
    this._buildValue = savedBuildValue;
    this._hereDelim = delimiter2;
    this._hereQuoted = quoted;
  }
  consumePendingHereDocs() {
    const pending = this.pendingHereDocs;
    if (pending === null || pending.length === 0)
      return;
    for (const hd of pending) {
      const bodyPos = this.pos;
      const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
      if (hd.target) {
        hd.target.body.pos = bodyPos;
        hd.target.body.end = bodyEnd;
        hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
        if (this.hereDocClosingPos !== -1)
          hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
      }
    }
    pending.length = 0;
  }
  hereDocClosingPos = -1;
  hereDocClosingEnd = -1;
  // Advance past the heredoc body and its delimiter line; return the body end
  // (start of the delimiter line, or srcEnd when delimited by end-of-input).
  // With parenEnds (inside $(...)), a line starting with the delimiter directly
  // followed by ")" also terminates the body, resuming at the ")" — bash treats
  // the substitution's closing paren as end-of-file for its heredocs.
  // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
  matchHereDocDelimiter(delimiter2, lineStart, end, join) {
    const src = this.src;
    let pos = lineStart;
    for (let i = 0; i < delimiter2.length; ) {
      if (join && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
        pos += 2;
        continue;
      }
      if (pos >= end || src.charCodeAt(pos) !== delimiter2.charCodeAt(i))
        return -1;
      pos++;
      i++;
    }
    return pos;
  }
  // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
  logicalLineEnd(from, end, join) {
    const src = this.src;
    let lineEnd = src.indexOf("\n", from);
    while (lineEnd !== -1 && lineEnd < end) {
      if (!join)
        return lineEnd;
      let backslashes = lineEnd;
      while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
        backslashes--;
      if ((lineEnd - backslashes) % 2 === 0)
        return lineEnd;
      from = lineEnd + 1;
      lineEnd = src.indexOf("\n", from);
    }
    return end;
  }
  skipHereDocBody(delimiter2, strip, parenEnds = false, quoted = false) {
    this.hereDocClosingPos = -1;
    this.hereDocClosingEnd = -1;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len) {
      let lineStart = this.pos;
      const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
      for (; ; ) {
        const before = lineStart;
        if (strip)
          while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
            lineStart++;
        if (!quoted)
          lineStart = skipLineContinuations(src, lineStart, lineEnd);
        if (lineStart === before)
          break;
      }
      let afterDelim = this.matchHereDocDelimiter(delimiter2, lineStart, lineEnd, !quoted);
      if (afterDelim !== -1 && !quoted)
        afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
      if (afterDelim === lineEnd) {
        const bodyEnd = this.pos;
        if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
          this.hereDocClosingPos = lineStart;
          this.hereDocClosingEnd = lineEnd;
        }
        this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        return bodyEnd;
      }
      if (parenEnds && afterDelim !== -1) {
        let paren = afterDelim;
        while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
          paren++;
        if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
          const bodyEnd = this.pos;
          this.pos = afterDelim;
          return bodyEnd;
        }
      }
      this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
    }
    return this.pos;
  }
  _wordText = "";
  _wordRaw = false;
  _wordQuoted = false;
  _wordHasExpansions = false;
  _wordKeywordEligible = false;
  _wordAssignmentState;
  _bracketWindow;
  _arithmeticBracketWindow;
  _wordParts = null;
  _resultText = "";
  // True when the last $-construct's value is exactly its raw source span.
  _resultIsRaw = true;
  _resultHasExpansion = false;
  _resultPart;
  // Set by extractBalanced when the input ended before the closing paren, so
  // callers can report the construct they were scanning.
  _unbalanced = false;
  // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
  // caller can re-read it as a subshell or command substitution instead.
  _notArithmetic = false;
  _arithUnterminated = false;
  _dqText = "";
  _dqHasExpansions = false;
  _dqParts = null;
  // Content end (before the closing quote, or end of input when unterminated).
  _dqEnd = 0;
  _hereDelim = "";
  _hereQuoted = false;
  readWord(out, ctx, tokenStart = 0) {
    const errorStart = this._errors === null ? 0 : this._errors.length;
    this.readWordText(false, ctx, true);
    if (ctx === LexContext.Normal) {
      const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
      if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
        out.keywordEligible = this._wordKeywordEligible;
        return;
      }
    }
    this.classifyWord(out, ctx, tokenStart, errorStart);
  }
  isRedirectVariable(start, end) {
    const src = this.src;
    for (let i = start; i < end; i++) {
      const c = src.charCodeAt(i);
      if (c === CH_LBRACKET && i > start) {
        return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
      }
      if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
        return false;
    }
    return end > start;
  }
  readArrayElement(out, tokenStart) {
    const close = this.findClosingBracket(tokenStart + 1);
    if (close === -1)
      return false;
    this.pos = close + 1;
    this.readWordText();
    setSpanToken(out, Token.Word, tokenStart, this.pos, true);
    return true;
  }
  classifyWord(out, ctx, tokenStart, errorStart) {
    const src = this.src;
    const raw = this._wordRaw;
    const hasExpansions = this._wordHasExpansions;
    const quoted = this._wordQuoted;
    const keywordEligible = this._wordKeywordEligible;
    let assignmentState = this._wordAssignmentState;
    const wordEnd = this.pos;
    const wordLen = wordEnd - tokenStart;
    if (ctx === LexContext.CasePattern) {
      let token = Token.Word;
      if (keywordEligible) {
        const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
        if (reserved === Token.Esac)
          token = reserved;
      }
      setSpanToken(out, token, tokenStart, wordEnd, raw);
      out.keywordEligible = keywordEligible;
      return;
    }
    let value = null;
    if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
      const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
      if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
        value = this.wordValueOf(tokenStart, wordEnd);
      }
    }
    if (ctx === LexContext.CommandStart && keywordEligible) {
      if (raw) {
        if (wordLen <= 8) {
          const reserved = matchReservedWord(src, tokenStart, wordLen);
          if (reserved !== void 0) {
            setSpanToken(out, reserved, tokenStart, wordEnd, true);
            return;
          }
        }
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
          setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value !== null && value.length > 0) {
        const fc = value.charCodeAt(0);
        if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
          const reserved = RESERVED_WORDS.get(value);
          if (reserved !== void 0) {
            setToken(out, reserved, value, tokenStart, wordEnd);
            return;
          }
        }
        if (fc === CH_LBRACKET && value === "[[") {
          setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
          return;
        }
      }
    }
    if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
      if (assignmentState === void 0) {
        let eq = -1;
        let bracket = false;
        for (let i = tokenStart + 1; i < wordEnd; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_EQ) {
            eq = i;
            break;
          }
          if (c === CH_LBRACKET)
            bracket = true;
        }
        if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
          assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
        }
      }
      if (assignmentState !== void 0) {
        if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          if (wordEnd < this.srcEnd) {
            if (this._errors !== null)
              this._errors.length = errorStart;
            this.pos = tokenStart;
            this.readWordText(true, ctx, true);
            if (this.pos > wordEnd) {
              this.classifyWord(out, ctx, tokenStart, errorStart);
              return;
            }
          }
          if (this._errors === null || this._errors.length === errorStart) {
            this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
          }
        }
        if (isMatchedAssignment(assignmentState)) {
          setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
          if (value !== null)
            out._value = value;
          out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
          return;
        }
      }
    }
    if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
      if (raw) {
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
          setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value === "]]") {
        setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
        return;
      }
    }
    if (!hasExpansions && this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      if (nc === CH_LT || nc === CH_GT) {
        if (raw) {
          const fc = src.charCodeAt(tokenStart);
          if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
            const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.fileDescriptor = fd;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
          if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
            const varname = src.slice(tokenStart + 1, wordEnd - 1);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.variableName = varname;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
        }
      }
    }
    setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
    if (value !== null)
      out._value = value;
    out.keywordEligible = keywordEligible;
  }
  // `subscripts` re-reads a word known to stop inside an array subscript, where
  // metacharacters are ordinary text.
  // `scanning` marks the first scan of a token, which decides where the word ends.
  readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const fastStart = pos;
    let exitCh = 0;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c < 128 && charType[c]) {
        exitCh = c;
        break;
      }
      pos++;
    }
    if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
      this.pos = pos;
      this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
      this._wordRaw = true;
      this._wordQuoted = false;
      this._wordHasExpansions = false;
      this._wordKeywordEligible = true;
      this._wordAssignmentState = void 0;
      if (this._buildParts) {
        this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
      }
      return;
    }
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
    let quoted = false;
    let hasExpansions = false;
    let keywordEligible = true;
    let valueIsRaw = true;
    let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
    let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
    let parts;
    let litBuf = "";
    let litStart = 0;
    let hasGlobs = false;
    let braceResults;
    if (bp) {
      parts = [];
      litBuf = text;
      litStart = fastStart;
      hasGlobs = text.length > 0 && hasGlobCharacters(text);
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch >= 128 || !charType[ch]) {
        const runStart = pos;
        pos++;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c])
            break;
          pos++;
        }
        lastValueChar = src.charCodeAt(pos - 1);
        assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
        if (bt) {
          const chunk = src.slice(runStart, pos);
          text += chunk;
          if (bp) {
            litBuf += chunk;
            hasGlobs = hasGlobs || hasGlobCharacters(chunk);
          }
        }
        continue;
      }
      if (charType[ch] & 1) {
        if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          const close = this.findClosingBracket(pos);
          if (close !== -1) {
            const spanEnd = close + 1;
            assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
            lastValueChar = src.charCodeAt(close);
            if (bt) {
              const chunk = src.slice(pos, spanEnd);
              text += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            pos = spanEnd;
            continue;
          }
        }
        if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
          if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
            break;
          if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
            break;
          const prefixChar = lastValueChar;
          if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
            break;
          const innerStart = pos + 1;
          const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
          if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
            break;
          if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
            break;
          keywordEligible = false;
          const patternEnd = close === -1 ? len : close;
          pos = close === -1 ? len : close + 1;
          if (close === -1)
            this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const eg = "(" + src.slice(innerStart, pos);
            text += eg;
            if (bp && prefixChar !== CH_EQ) {
              let prefixPos = innerStart - 2;
              while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                prefixPos -= 2;
              }
              if (litBuf.length > 0) {
                const trimmed = litBuf.slice(0, -1);
                if (prefixPos > litStart)
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: prefixPos,
                    value: trimmed,
                    text: src.slice(litStart, prefixPos)
                  });
                litBuf = "";
              }
              const op = extglobOp[prefixChar];
              parts.push({
                type: "ExtendedGlob",
                pos: prefixPos,
                end: pos,
                text: src.slice(prefixPos, pos),
                operator: op,
                pattern: src.slice(innerStart, patternEnd),
                parts: this.subFieldParts(innerStart, patternEnd)
              });
              litStart = pos;
            } else if (bp) {
              litBuf += eg;
              hasGlobs = hasGlobs || hasGlobCharacters(eg);
            }
          }
          continue;
        }
        if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const psStart = pos;
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          keywordEligible = false;
          hasExpansions = true;
          this.pos = pos + 2;
          const inner = this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated process substitution", pos: psStart });
          pos = this.pos;
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const raw = src.slice(psStart, pos);
            text += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
          }
          continue;
        }
        break;
      }
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
            valueIsRaw = false;
          } else {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos);
            if (bt) {
              text += src[pos];
              if (bp)
                litBuf += src[pos];
            }
            pos++;
          }
        } else {
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          quoted = true;
          keywordEligible = false;
          lastValueChar = CH_BACKSLASH;
          if (bt) {
            text += "\\";
            if (bp)
              litBuf += "\\";
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE) {
        const sqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        const start = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        if (pos > start)
          lastValueChar = src.charCodeAt(pos - 1);
        const value = bt ? src.slice(start, pos) : "";
        if (bt)
          text += value;
        if (pos < len)
          pos++;
        else
          this.errors.push({ message: "unterminated single quote", pos: start - 1 });
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted();
        pos = this.pos;
        if (this._dqEnd > dqStart + 1)
          lastValueChar = src.charCodeAt(this._dqEnd - 1);
        if (this._dqHasExpansions)
          hasExpansions = true;
        if (bt)
          text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        keywordEligible = false;
        const dollarStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.pos = pos;
        this.readDollar();
        pos = this.pos;
        if (!this._resultIsRaw)
          valueIsRaw = false;
        if (pos > dollarStart)
          lastValueChar = src.charCodeAt(pos - 1);
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        keywordEligible = false;
        const btStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        this.pos = pos;
        this.readBacktickExpansion();
        pos = this.pos;
        valueIsRaw = false;
        lastValueChar = src.charCodeAt(pos - 1);
        hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_LBRACE) {
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
        if (braceEnd > 0) {
          keywordEligible = false;
          lastValueChar = src.charCodeAt(braceEnd - 1);
          if (bt) {
            const braceText = src.slice(pos, braceEnd);
            text += braceText;
            if (bp) {
              if (pos > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: pos,
                  value: litBuf,
                  text: src.slice(litStart, pos)
                });
                litBuf = "";
              }
              parts.push({
                type: "BraceExpansion",
                pos,
                end: braceEnd,
                text: braceText,
                parts: this.subFieldParts(pos + 1, braceEnd - 1)
              });
              litStart = braceEnd;
            }
          }
          pos = braceEnd;
          continue;
        }
        lastValueChar = CH_LBRACE;
        if (bt) {
          text += "{";
          if (bp)
            litBuf += "{";
        }
        pos++;
        continue;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = valueIsRaw;
    this._wordQuoted = quoted;
    this._wordHasExpansions = hasExpansions;
    this._wordKeywordEligible = keywordEligible;
    this._wordAssignmentState = assignmentState;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
      if (hasGlobs && ctx !== LexContext.ArrayElement)
        this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
    }
  }
  // Arithmetic text gets expansions and quote removal but no process substitution.
  readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const start = pos;
    let text = "";
    const bp = this._buildParts;
    let parts;
    let litBuf = "";
    let litStart = 0;
    let preserveLiteral = false;
    let hasGlobs = false;
    let singleQuoted = false;
    if (bp) {
      parts = [];
      litStart = pos;
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
          } else {
            const next = src.charCodeAt(pos);
            if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
              text += "\\";
              if (bp)
                litBuf += "\\";
              preserveLiteral = true;
            }
            const escaped2 = src[pos++];
            text += escaped2;
            if (bp)
              litBuf += escaped2;
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE && !insideDoubleQuotes) {
        const sqStart = pos;
        pos++;
        const start2 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        const value = src.slice(start2, pos);
        text += value;
        if (pos < len)
          pos++;
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted(insideDoubleQuotes);
        pos = this.pos;
        text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
        const dollarStart = pos;
        this.pos = pos;
        this.readDollar(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = pos;
        this.pos = pos;
        this.readBacktickExpansion(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const psStart = pos;
        this.pos = pos + 2;
        const inner = this.extractBalanced();
        pos = this.pos;
        const raw = src.slice(psStart, pos);
        text += raw;
        if (bp) {
          if (psStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: psStart,
              value: litBuf,
              text: src.slice(litStart, psStart)
            });
            litBuf = "";
          }
          parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_SQUOTE)
        singleQuoted = !singleQuoted;
      text += src[pos];
      if (bp) {
        litBuf += src[pos];
        if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
          hasGlobs = true;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = false;
    this._wordQuoted = false;
    this._wordHasExpansions = false;
    this._wordKeywordEligible = false;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
      if (hasGlobs)
        this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
    }
  }
  subFieldParts(start, end) {
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return void 0;
    return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
  }
  // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
  // the window [start, end) of the original source. Parsing in place — rather than against a
  // detached slice — gives the word and any nested substitutions absolute offsets, and
  // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
  // source, so every sub-field offset maps straight back.
  parseSubFieldWord(start, end, context = "word", arithmetic = false) {
    if (start >= end)
      return new WordImpl("", start, start);
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return new WordImpl(this.src.slice(start, end), start, end);
    this._nestingDepth++;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedPos = this.pos;
    const savedText = this._wordText;
    const savedParts = this._wordParts;
    const savedQuoted = this._wordQuoted;
    const savedKeywordEligible = this._wordKeywordEligible;
    this.srcEnd = end;
    this.pos = start;
    this.readInnerWordText(context === "quoted", arithmetic, context === "word");
    const word = new WordImpl(this.src.slice(start, end), start, end);
    if (this._buildParts) {
      word.parts = this._wordParts ?? void 0;
    }
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this.pos = savedPos;
    this._wordText = savedText;
    this._wordParts = savedParts;
    this._wordQuoted = savedQuoted;
    this._wordKeywordEligible = savedKeywordEligible;
    this._nestingDepth--;
    return word;
  }
  skipSQ() {
    while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
      this.pos++;
    if (this.pos < this.srcEnd)
      this.pos++;
  }
  skipAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
  }
  // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
  // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
  skipDQ() {
    const src = this.src;
    const len = this.srcEnd;
    this._unbalanced = false;
    if (this._nestingDepth < MAX_SYNTAX_NESTING) {
      while (this.pos < len) {
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_DQUOTE) {
          this.pos++;
          return;
        }
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === CH_BACKTICK)
          break;
        if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
            break;
        }
        this.pos++;
      }
    }
    this.extractBalanced(true, true);
  }
  skipSpacesAndTabs() {
    this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
  }
  readDoubleQuoted(unescapeAll = false) {
    const src = this.src;
    const len = this.srcEnd;
    const contentStart = this.pos;
    let hasExpansions = false;
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    if (!bp) {
      let p = this.pos;
      while (p < len) {
        const c = src.charCodeAt(p);
        if (c === CH_DQUOTE) {
          this._dqText = bt ? src.slice(contentStart, p) : "";
          this._dqEnd = p;
          this.pos = p + 1;
          this._dqHasExpansions = false;
          this._dqParts = null;
          return;
        }
        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
          break;
        p++;
      }
    }
    let text = "";
    let parts = null;
    let litBuf = "";
    let litStart = bp ? this.pos : 0;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
      const runStart = this.pos;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
          break;
        this.pos++;
      }
      if (bt && this.pos > runStart) {
        const chunk = src.slice(runStart, this.pos);
        text += chunk;
        if (bp)
          litBuf += chunk;
      }
      if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
        break;
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_BACKSLASH) {
        this.pos++;
        if (this.pos < len) {
          const next = src.charCodeAt(this.pos);
          if (next === CH_NL) {
            this.pos++;
            continue;
          }
          if (bt) {
            if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
              const c = src[this.pos];
              text += c;
              if (bp)
                litBuf += c;
            } else {
              const pair = "\\" + src[this.pos];
              text += pair;
              if (bp)
                litBuf += pair;
            }
          }
          this.pos++;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
          if (bt) {
            text += "$";
            if (bp)
              litBuf += "$";
          }
          this.pos++;
          continue;
        }
        const expStart = this.pos;
        this.readDollar(true);
        if (bt)
          text += this._resultText;
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bp) {
          const rp = this._resultPart;
          if (rp && isDQChild(rp)) {
            if (!parts)
              parts = [];
            if (expStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: expStart,
                value: litBuf,
                text: src.slice(litStart, expStart)
              });
              litBuf = "";
            }
            parts.push(rp);
            litStart = this.pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = this.pos;
        this.readBacktickExpansion(true);
        if (bt)
          text += this._resultText;
        hasExpansions = true;
        if (bp && this._resultPart && isDQChild(this._resultPart)) {
          if (!parts)
            parts = [];
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = this.pos;
        }
        continue;
      }
    }
    if (bp && parts && this.pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
    this._dqEnd = this.pos;
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
    this._dqText = text;
    this._dqHasExpansions = hasExpansions;
    this._dqParts = parts;
  }
  readDollar(insideDoubleQuotes = false) {
    const dollarPos = this.pos;
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    if (this.pos >= len) {
      this._resultText = "$";
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = void 0;
      return;
    }
    const logicalPos = skipLineContinuations(src, this.pos, len);
    if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
      this.pos = logicalPos;
    const ch = src.charCodeAt(this.pos);
    if (ch === CH_LPAREN) {
      if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const savedPos = this.pos;
        const savedErrors = this.errors.length;
        this.readArithmeticExpansion(dollarPos);
        if (!this._notArithmetic)
          return;
        this.errors.length = savedErrors;
        this.pos = savedPos;
      }
      this.readCommandSubstitution(dollarPos);
      return;
    }
    if (ch === CH_LBRACE) {
      const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
      if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
        this.readBraceCommandSubstitution();
        return;
      }
      if (after === CH_PIPE) {
        this.readValueSubstitution();
        return;
      }
      this.readParameterExpansion(insideDoubleQuotes);
      return;
    }
    if (ch === CH_SQUOTE) {
      this.pos++;
      if (bt) {
        const value = this.readAnsiCQuoted();
        this._resultText = value;
        this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
      } else {
        this.skipAnsiCQuoted();
        this._resultText = "";
        this._resultPart = void 0;
      }
      this._resultIsRaw = false;
      this._resultHasExpansion = false;
      return;
    }
    if (ch === CH_DQUOTE) {
      this.pos++;
      this.readDoubleQuoted(insideDoubleQuotes);
      this._resultText = this._dqText;
      this._resultIsRaw = false;
      this._resultHasExpansion = this._dqHasExpansions;
      if (this._buildParts) {
        const text = src.slice(dollarPos, this.pos);
        this._resultPart = {
          type: "LocaleString",
          pos: dollarPos,
          end: this.pos,
          text,
          parts: this._dqParts ?? [
            {
              type: "Literal",
              pos: dollarPos + 2,
              end: this._dqEnd,
              value: this._dqText,
              text: src.slice(dollarPos + 2, this._dqEnd)
            }
          ]
        };
      } else {
        this._resultPart = void 0;
      }
      return;
    }
    if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
      this.pos++;
      const text = bt ? src.slice(this.pos - 2, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch < 128 && isIdChar[ch] & 1) {
      const namePos = this.pos - 1;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c < 128 && isIdChar[c] & 2)
          this.pos++;
        else
          break;
      }
      const text = bt ? src.slice(namePos, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch === CH_LBRACKET) {
      const errorCount = this._errors === null ? 0 : this._errors.length;
      const close = this.findClosingArithmeticBracket(this.pos + 1);
      if (close !== -1) {
        const bodyStart = this.pos + 1;
        const body = src.slice(bodyStart, close);
        this.pos = close + 1;
        const text = bt ? src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart) : void 0;
        return;
      }
      if (this._errors !== null)
        this._errors.length = errorCount;
    }
    this._resultText = "$";
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = void 0;
  }
  scanArithmeticBody() {
    this._notArithmetic = false;
    this._arithUnterminated = false;
    this.pos += 2;
    let depth = 1;
    let parenDepth = 0;
    let parentParenDepth = 0;
    let parenDepths;
    let reported = false;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else if (c === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
        const dollarPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
      } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
        const close = this.findClosingBrace(this.pos + 2, len);
        this.pos = close === -1 ? len : close + 1;
      } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
      } else if (c === CH_LPAREN) {
        if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          if (depth === 1)
            parentParenDepth = parenDepth;
          else
            (parenDepths ?? (parenDepths = [])).push(parenDepth);
          depth++;
          parenDepth = 0;
          if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
            reported = true;
          }
          this.pos += 2;
        } else {
          if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos++;
        }
      } else if (c === CH_RPAREN && parenDepth > 0) {
        parenDepth--;
        this.pos++;
      } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
        if (--depth === 0) {
          this.pos += 2;
          break;
        }
        parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
        this.pos += 2;
      } else if (c === CH_RPAREN && depth === 1) {
        this._notArithmetic = true;
        return "";
      } else {
        this.pos++;
      }
    }
    const bt = this._buildParts || this._buildValue;
    if (depth > 0) {
      this._arithUnterminated = true;
      return bt ? src.slice(start, this.pos) : "";
    }
    return bt ? src.slice(start, this.pos - 2) : "";
  }
  readArithmeticExpansion(dollarPos) {
    const bodyStart = this.pos + 2;
    const body = this.scanArithmeticBody();
    if (this._notArithmetic)
      return;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
    const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : void 0;
  }
  arithmeticExpansion(pos, text, body, bodyStart) {
    return new ArithmeticExpansionImpl(pos, this.pos, text, {
      source: this.src,
      body,
      offset: bodyStart,
      depth: this._nestingDepth,
      context: this.substitutionContext
    });
  }
  readArithmeticCommand(out, tokenStart) {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    const body = this.scanArithmeticBody();
    this._buildValue = savedBuildValue;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
    setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
  }
  readCommandSubstitution(dollarPos) {
    const openPos = this.pos;
    this.pos++;
    const inner = this.extractBalanced();
    if (this._unbalanced)
      this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
    const bt = this._buildParts || this._buildValue;
    const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
    const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
    this._resultText = text;
    this._resultIsRaw = openPos === dollarPos + 1;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
    } else {
      this._resultPart = void 0;
    }
  }
  readBraceCommandSubstitution() {
    this.readBraceSubstitution(1);
  }
  readValueSubstitution() {
    this.readBraceSubstitution(2);
  }
  readBraceSubstitution(skip) {
    const dollarPos = this.pos - 1;
    this.pos += skip;
    const src = this.src;
    const len = this.srcEnd;
    let depth = 1;
    const start = this.pos;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LBRACE)
        depth++;
      else if (c === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      } else if (c === CH_BACKSLASH)
        this.pos++;
      this.pos++;
    }
    this._resultIsRaw = true;
    this._resultHasExpansion = true;
    if (this._buildParts || this._buildValue) {
      const rawInner = src.slice(start, this.pos - 1);
      const inner = rawInner.trim();
      const text = src.slice(dollarPos, this.pos);
      this._resultText = text;
      if (this._buildParts) {
        const innerStart = start + (rawInner.length - rawInner.trimStart().length);
        this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
      } else {
        this._resultPart = void 0;
      }
    } else {
      this._resultText = "";
      this._resultPart = void 0;
    }
  }
  readBacktickExpansion(insideDoubleQuotes = false) {
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    if (!this._buildParts && !this._buildValue) {
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
          this.pos++;
        this.pos++;
      }
      if (this.pos < len)
        this.pos++;
      else
        this.errors.push({ message: "unterminated backtick", pos: start - 1 });
      this._resultText = "";
      this._resultIsRaw = false;
      this._resultHasExpansion = true;
      this._resultPart = void 0;
      return;
    }
    let inner = "";
    let hasEscapes = false;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
      if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
        hasEscapes = true;
        break;
      }
      this.pos++;
    }
    if (!hasEscapes) {
      inner = src.slice(start, this.pos);
    } else {
      inner = src.slice(start, this.pos);
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
          this.pos++;
          if (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
              inner += src[this.pos];
            } else {
              inner += "\\" + src[this.pos];
            }
            this.pos++;
          }
        } else {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            this.pos++;
          }
          inner += src.slice(runStart, this.pos);
        }
      }
    }
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated backtick", pos: start - 1 });
    const text = src.slice(start - 1, this.pos);
    this._resultText = inner;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text, inner) : this.commandExpansion(start - 1, text, start, inner);
    } else {
      this._resultPart = void 0;
    }
  }
  readParameterExpansion(insideDoubleQuotes) {
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    this.pos++;
    let depth = 1;
    let reported = false;
    while (this.pos < len && depth > 0) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_LBRACE) {
          depth++;
          if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos += 2;
          continue;
        }
        if (next === CH_DOLLAR) {
          this.pos += 2;
          continue;
        }
        if (next === CH_LPAREN) {
          const dollarPos = this.pos;
          this.pos += 2;
          this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          continue;
        }
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        continue;
      } else if (ch === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        if (this.pos + 1 < len)
          this.pos++;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
          this.skipAnsiCQuoted();
        else
          this.skipSQ();
        continue;
      } else if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      this.pos++;
    }
    const closed = depth === 0;
    if (!closed)
      this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
    const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    if (this._buildParts) {
      const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
      this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
    } else {
      this._resultPart = void 0;
    }
  }
  // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
  // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
  // that absolute window.
  parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
    const result = {
      type: "ParameterExpansion",
      pos: innerStart - 2,
      end: this.pos,
      text,
      parameter: "",
      parameterPos: innerStart,
      parameterEnd: innerStart,
      prefix: void 0,
      index: void 0,
      operation: void 0
    };
    const ilen = inner.length;
    if (ilen === 0)
      return result;
    const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
    const closeBracket = (start) => {
      const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
      return close === -1 ? -1 : close - innerStart;
    };
    let i = 0;
    if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
      result.prefix = "!";
      i = 1;
    }
    if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
      const nameEnd = this.scanParamName(inner, 1);
      let parameterEnd = nameEnd;
      let indexEnd = -1;
      if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
        indexEnd = closeBracket(parameterEnd + 1);
        if (indexEnd !== -1)
          parameterEnd = indexEnd + 1;
      }
      if (nameEnd > 1 && parameterEnd === ilen) {
        result.prefix = "#";
        result.parameter = inner.slice(1, nameEnd);
        result.parameterPos = innerStart + 1;
        result.parameterEnd = innerStart + nameEnd;
        if (indexEnd !== -1)
          result.index = sub(nameEnd + 1, indexEnd, "embedded");
        return result;
      }
    }
    const nameStart = i;
    i = this.scanParamName(inner, i);
    result.parameter = inner.slice(nameStart, i);
    result.parameterPos = innerStart + nameStart;
    result.parameterEnd = innerStart + i;
    if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
      const closeB = closeBracket(i + 1);
      if (closeB !== -1) {
        result.index = sub(i + 1, closeB, "embedded");
        i = closeB + 1;
      }
    }
    if (i >= ilen)
      return result;
    const pos = innerStart + i;
    const end = innerStart + ilen;
    const opChar = inner.charCodeAt(i);
    const nextChar = inner.charCodeAt(i + 1);
    const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
    if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
      const operandStart = i + (opChar === CH_COLON ? 2 : 1);
      result.operation = {
        type: "Default",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
        operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
      };
      return result;
    }
    if (opChar === CH_COLON) {
      i++;
      const sliceStart = innerStart + i;
      const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
        return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
      });
      result.operation = {
        type: "Slice",
        pos,
        end,
        operatorEnd: sliceStart,
        operator: ":",
        offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
        length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
      };
      return result;
    }
    if (opChar === CH_HASH || opChar === CH_PERCENT) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "Remove",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: sub(operandStart, ilen)
      };
      return result;
    }
    if (opChar === CH_SLASH) {
      i++;
      let operator = "/";
      if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
        operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
        i++;
      }
      let separatorStart = i;
      if (nextChar === CH_SLASH) {
        separatorStart = skipLineContinuations(inner, i, ilen);
        if (inner.charCodeAt(separatorStart) === CH_SLASH)
          separatorStart++;
      }
      const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
      const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
      result.operation = {
        type: "Replace",
        pos,
        end,
        operatorEnd: innerStart + i,
        operator,
        pattern: sub(i, patternEnd),
        replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
      };
      return result;
    }
    if (opChar === CH_CARET || opChar === CH_COMMA) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "CaseModification",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
      };
      return result;
    }
    if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
      result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
      return result;
    }
    if (opChar === CH_AT) {
      result.operation = {
        type: "Transform",
        pos,
        end,
        operatorEnd: pos + 1,
        operator: "@",
        operand: sub(i + 1, ilen)
      };
      return result;
    }
    result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
    return result;
  }
  findNestedShellEnd(start, end, quoted) {
    const ch = this.src.charCodeAt(start);
    if (ch === CH_BACKTICK) {
      let pos = start + 1;
      while (pos < end) {
        const current = this.src.charCodeAt(pos);
        if (current === CH_BACKSLASH) {
          pos += 2;
          continue;
        }
        pos++;
        if (current === CH_BACKTICK)
          return pos;
      }
      return end;
    }
    let close;
    if (ch === CH_DOLLAR) {
      const next = start + 1;
      if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
        close = this.findClosingBrace(next + 1, end);
      } else {
        const open = skipLineContinuations(this.src, next, end);
        if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
          return start;
        close = this.findClosingParenthesis(open + 1, end);
      }
    } else {
      const open = start + 1;
      if (quoted || ch !== CH_LT && ch !== CH_GT || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
        return start;
      }
      close = this.findClosingParenthesis(open + 1, end);
    }
    return close === -1 ? end : close + 1;
  }
  scanParamName(s, start) {
    let i = start;
    if (i >= s.length)
      return i;
    const c = s.charCodeAt(i);
    if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
      return i + 1;
    }
    if (c >= CH_0 && c <= CH_9) {
      while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
        i++;
      return i;
    }
    if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
      i++;
      while (i < s.length) {
        const ch = s.charCodeAt(i);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          i++;
        else
          break;
      }
    }
    return i;
  }
  readAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    return result.value;
  }
  // Quotes resume when a nested substitution returns to their parenthesis depth.
  extractBalanced(useGrammar = true, quoteOnly = false) {
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    let depth = quoteOnly ? 0 : 1;
    const start = this.pos;
    this._unbalanced = false;
    const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
    if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
      this.pos = knownEnd;
      return bt ? src.slice(start, knownEnd - 1) : "";
    }
    let wordStart = true;
    while (!quoteOnly && this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_RPAREN) {
        const result = bt ? src.slice(start, this.pos) : "";
        this.pos++;
        return result;
      } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
        break;
      } else if (c === CH_HASH && wordStart) {
        break;
      } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
        break;
      } else {
        if (c === CH_LT && this.pos + 1 < len) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LT || next === CH_BACKSLASH)
            break;
        }
        wordStart = c < 128 && (charType[c] & 1) !== 0;
        this.pos++;
      }
    }
    const errorCount = this._errors?.length ?? 0;
    let caseDepth = 0;
    let caseParens = 0;
    let argumentCases = 0;
    const wordStartAfterParen = [];
    let pendingDelims = null;
    let scripts;
    let arithBase = -1;
    let arithExtent = start >= 2 && src.charCodeAt(start) === CH_LPAREN && src.charCodeAt(start - 1) === CH_LPAREN && src.charCodeAt(start - 2) === CH_DOLLAR;
    let substitutions = 0;
    let reported = false;
    const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
    let quotedDepth = quoteOnly ? 1 : 0;
    let parameterDepth = 0;
    let arithmeticOpens;
    let continuedDollarPos = -1;
    let continuedParenPos = -1;
    let escapedEnd = -1;
    let lastParenEnd = -1;
    let checkedGrammar = false;
    while (this.pos < len && (depth > 0 || quotes.length > 0)) {
      let ch = src.charCodeAt(this.pos);
      const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
      if (quote !== void 0 && quote.depth === depth) {
        let commandOpen = false;
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === quote.close) {
          quotes.pop();
          if (ch === CH_DQUOTE)
            quotedDepth--;
          else
            parameterDepth--;
          this.pos++;
          if (quoteOnly && depth === 0 && quotes.length === 0)
            return "";
          continue;
        }
        if (ch === CH_DQUOTE) {
          quotes.push({ close: CH_DQUOTE, depth });
          quotedDepth++;
        } else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
          this.pos++;
          this.skipSQ();
          continue;
        } else if (ch === CH_BACKTICK) {
          this.pos++;
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH)
              this.pos++;
            if (this.pos < len)
              this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          continue;
        } else if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
            this.pos += 2;
            this.skipAnsiCQuoted();
            continue;
          }
          if (next === CH_LBRACE) {
            quotes.push({ close: CH_RBRACE, depth });
            parameterDepth++;
            this.pos++;
          } else if (next === CH_LPAREN) {
            this.pos++;
            ch = CH_LPAREN;
            commandOpen = true;
          } else if (next === CH_DOLLAR) {
            this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
            continue;
          }
        }
        if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
          this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
          reported = true;
        }
        if (!commandOpen) {
          this.pos++;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
              break;
            this.pos++;
          }
          continue;
        }
      }
      if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
        checkedGrammar = true;
        const scope = scripts?.[scripts.length - 1];
        const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
        if (end !== -1) {
          if (scope === void 0) {
            this.pos = end;
            return bt ? src.slice(start, end - 1) : "";
          }
          this.pos = end - 1;
          depth = scope.depth + 1;
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          wordStartAfterParen.length = scope.parens + 1;
          ch = CH_RPAREN;
        }
      }
      if (ch === CH_LPAREN) {
        const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
        const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
        const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
        const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
        if (script) {
          (scripts ?? (scripts = [])).push({
            start: this.pos + 1,
            dollar: commandDollarPos,
            depth,
            parens: wordStartAfterParen.length,
            caseDepth,
            caseParens,
            argumentCases,
            arithBase,
            arithExtent,
            substitutions,
            checkedGrammar,
            pendingDelims
          });
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          arithBase = -1;
          arithExtent = false;
          checkedGrammar = false;
          pendingDelims = null;
        }
        wordStartAfterParen.push(!wordParen);
        wordStart = true;
        if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          arithBase = depth;
        }
        if (commandDollarPos !== -1) {
          if (script)
            substitutions++;
          else
            (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
          if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
            reported = true;
          }
        }
        continuedDollarPos = -1;
        continuedParenPos = -1;
        depth++;
        if (caseDepth > 0)
          caseParens++;
        this.pos++;
      } else if (ch === CH_RPAREN) {
        if (caseDepth > 0 && caseParens === 0) {
          this.pos++;
          wordStart = true;
        } else {
          if (caseDepth > 0)
            caseParens--;
          depth--;
          if (depth === 0 && !quoteOnly) {
            const result = bt ? src.slice(start, this.pos) : "";
            this.pos++;
            return result;
          }
          if (depth <= arithBase)
            arithBase = -1;
          if (arithmeticOpens !== void 0) {
            while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
              arithmeticOpens.pop();
          }
          wordStart = wordStartAfterParen.pop() ?? true;
          this.pos++;
          const scope = scripts?.[scripts.length - 1];
          if (scope !== void 0 && scope.depth === depth) {
            scripts.pop();
            caseDepth = scope.caseDepth;
            caseParens = scope.caseParens;
            argumentCases = scope.argumentCases;
            arithBase = scope.arithBase;
            arithExtent = scope.arithExtent;
            substitutions = scope.substitutions;
            checkedGrammar = scope.checkedGrammar;
            pendingDelims = scope.pendingDelims;
          }
        }
        lastParenEnd = this.pos;
      } else if (ch === CH_BACKSLASH) {
        if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
          const logicalPos = skipLineContinuations(src, this.pos, len);
          if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
            continuedDollarPos = this.pos - 1;
            continuedParenPos = logicalPos;
          }
        }
        this.pos++;
        if (this.pos < len) {
          if (src.charCodeAt(this.pos) !== CH_NL) {
            wordStart = false;
          }
          this.pos++;
        }
        escapedEnd = this.pos;
      } else if (ch === CH_DOLLAR) {
        const next = src.charCodeAt(++this.pos);
        if (next === CH_SQUOTE) {
          this.pos++;
          this.skipAnsiCQuoted();
        } else if (next === CH_DOLLAR) {
          this.pos++;
        } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
          quotes.push({ close: CH_RBRACE, depth });
          parameterDepth++;
          this.pos++;
        }
        wordStart = false;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        wordStart = false;
      } else if (ch === CH_DQUOTE) {
        quotes.push({ close: CH_DQUOTE, depth });
        quotedDepth++;
        this.pos++;
        wordStart = false;
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          if (this.pos < len)
            this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        wordStart = false;
      } else if (ch === CH_LT && arithBase < 0) {
        const second = skipLineContinuations(src, this.pos + 1, len);
        if (second >= len || src.charCodeAt(second) !== CH_LT) {
          this.pos++;
          wordStart = true;
          continue;
        }
        const op = this.readHereOperator(second);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          this.readHereDocDelimiter();
          if (this._hereDelim || this._hereQuoted) {
            (pendingDelims ?? (pendingDelims = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
        }
        wordStart = false;
      } else if (ch === CH_NL && pendingDelims) {
        this.pos++;
        for (const hd of pendingDelims)
          this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
        pendingDelims = null;
        wordStart = true;
      } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
          this.pos++;
      } else {
        const wStart = this.pos;
        while (this.pos < len) {
          const wc = src.charCodeAt(this.pos);
          if (wc < 128 && charType[wc])
            break;
          this.pos++;
        }
        if (this.pos > wStart) {
          const wLen = this.pos - wStart;
          if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
            const c0 = src.charCodeAt(wStart);
            if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
              if (opensCaseStatement(src, this.pos, len))
                caseDepth++;
              else
                argumentCases++;
            } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
              if (argumentCases > 0)
                argumentCases--;
              else if (caseDepth > 0 && --caseDepth === 0)
                caseParens = 0;
            }
          }
          wordStart = false;
        } else {
          const wc = src.charCodeAt(this.pos);
          wordStart = wc < 128 && (charType[wc] & 1) !== 0;
          this.pos++;
        }
      }
    }
    if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
      const end = this.findSubstitutionEnd(start, len);
      if (end !== -1) {
        const errors = this._errors;
        if (errors !== null && errors.length > errorCount) {
          const kept = errors.slice(errorCount).filter((error) => error.pos < end);
          errors.length = errorCount;
          errors.push(...kept);
        }
        this.pos = end;
        return bt ? src.slice(start, end - 1) : "";
      }
    }
    this._unbalanced = true;
    if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
      this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
    }
    return bt ? src.slice(start, this.pos) : "";
  }
};

// ../../../work/main/node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start, end) {
  while (end > start) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start2, end, embedded = false) {
    const node2 = {
      type: "ArithmeticWord",
      pos: start2 + offset,
      end: end + offset,
      value: src.slice(start2, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node2);
    return node2;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start2 = pos;
    if (start2 === len)
      return makeWord(start2, start2);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start2, trimEnd(src, start2, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start2 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start3 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start3 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start3 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start3, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start3 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? start3 + offset + 1) - offset;
      return makeWord(start3, pos, true);
    }
    const start2 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start2 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start2, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start2 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start2, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start2 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text = src.slice(start2, pos);
        return collector ? collector.commandExpansion(start2 + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start2 + offset, pos + offset, text);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start2, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start2 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start2 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start2, pos, true);
    }
    if (pos === start2) {
      pos++;
      return makeWord(start2, pos);
    }
    return makeWord(start2, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start, trimEnd(src, start, len), collector !== void 0);
  }
  return result;
}

// ../../../work/main/node_modules/unbash/dist/parts.js
var computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context));
}
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}

// ../../../work/main/node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source, 0, source.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
    findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
    findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
    findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
    findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node2 of embeddedWords)
      node2.parts = computeEmbeddedWordParts(source, node2, embeddedDepth, context, true);
  }
  return expression;
}

// ../../../work/main/node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
  type = "ArrayValue";
  pos;
  end;
  #source;
  #depth;
  #context;
  #elements;
  constructor(source, pos, end, depth, context) {
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get elements() {
    if (this.#elements)
      return this.#elements;
    const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
    lexer._nestingDepth = this.#depth;
    const elements = [];
    while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
      const token = lexer.next(LexContext.ArrayElement);
      if (token.token !== Token.Word && token.token !== Token.Assignment)
        continue;
      const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
      const indexed = text.charCodeAt(0) === 91;
      const context = lexer.getSubstitutionContext();
      const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
      const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
      elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
    }
    this.#elements = elements;
    return elements;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
  }
};
var AssignmentImpl = class {
  type = "Assignment";
  pos;
  end;
  text;
  #source;
  #depth;
  #context;
  #operatorPos;
  #name = null;
  #append;
  #index;
  #value = null;
  constructor(text, pos, end, source, operatorPos, depth, context) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#source = source;
    this.#operatorPos = operatorPos;
    this.#depth = depth;
    this.#context = context;
  }
  get name() {
    return this.#name ?? this.resolveTarget();
  }
  get append() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#append;
  }
  get index() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#index;
  }
  get value() {
    if (this.#value !== null)
      return this.#value;
    const start = this.#operatorPos + 1;
    const arrayStart = skipLineContinuations(this.#source, start, this.end);
    this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
    return this.#value;
  }
  resolveTarget() {
    const equal = this.#operatorPos - this.pos;
    let nameEnd = equal;
    let appendPos = equal;
    while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
      appendPos -= 2;
    if (this.text.charCodeAt(appendPos - 1) === 43) {
      this.#append = true;
      nameEnd = appendPos - 1;
    }
    const bracket = this.text.indexOf("[");
    if (bracket > 0 && bracket < nameEnd) {
      const close = this.text.lastIndexOf("]", equal);
      if (close > bracket) {
        const start = this.pos + bracket + 1;
        const end = this.pos + close;
        this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
        nameEnd = bracket;
      }
    }
    const name = this.text.slice(0, nameEnd);
    return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      name: this.name,
      append: this.append,
      index: this.index,
      value: this.value
    };
  }
};

// ../../../work/main/node_modules/unbash/dist/command.js
var isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
  type = "Command";
  pos;
  end;
  name;
  prefix;
  suffix;
  #args;
  #redirects;
  constructor(pos, end, name, prefix, suffix) {
    this.pos = pos;
    this.end = end;
    this.name = name;
    this.prefix = prefix;
    this.suffix = suffix;
  }
  get args() {
    if (this.#args === void 0) {
      const suffix = this.suffix;
      this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
    }
    return this.#args;
  }
  get redirects() {
    if (this.#redirects === void 0) {
      const redirects = [];
      for (const item of this.prefix)
        if (item.type !== "Assignment")
          redirects.push(item);
      for (const item of this.suffix)
        if (!isArgument(item))
          redirects.push(item);
      this.#redirects = redirects;
    }
    return this.#redirects;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
  }
};

// ../../../work/main/node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
  type = "HereDocBody";
  pos;
  end;
  text = "";
  #source;
  #depth;
  #context;
  #parts;
  constructor(source, pos, quoted, depth, context) {
    this.pos = pos;
    this.end = pos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
    this.#parts = quoted ? void 0 : null;
  }
  get parts() {
    if (this.#parts === null)
      this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
    return this.#parts;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
  }
};

// ../../../work/main/node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
var ArithmeticCommandImpl = class {
  type = "ArithmeticCommand";
  pos;
  end;
  body;
  #source;
  #depth;
  #context;
  #expression = null;
  constructor(pos, end, body, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get expression() {
    if (this.#expression === null) {
      this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
    }
    return this.#expression;
  }
  set expression(v) {
    this.#expression = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      expression: this.expression,
      body: this.body
    };
  }
};
var ArithmeticForImpl = class {
  type = "ArithmeticFor";
  pos;
  end;
  body;
  #initStr;
  #testStr;
  #updateStr;
  #initPos;
  #testPos;
  #updatePos;
  #source;
  #depth;
  #context;
  #initialize = null;
  #test = null;
  #update = null;
  constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#initStr = initStr;
    this.#testStr = testStr;
    this.#updateStr = updateStr;
    this.#initPos = initPos;
    this.#testPos = testPos;
    this.#updatePos = updatePos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get initialize() {
    if (this.#initialize === null) {
      if (this.#initStr) {
        this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
      } else {
        this.#initialize = void 0;
      }
    }
    return this.#initialize;
  }
  set initialize(v) {
    this.#initialize = v ?? void 0;
  }
  get test() {
    if (this.#test === null) {
      if (this.#testStr) {
        this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
      } else {
        this.#test = void 0;
      }
    }
    return this.#test;
  }
  set test(v) {
    this.#test = v ?? void 0;
  }
  get update() {
    if (this.#update === null) {
      if (this.#updateStr) {
        this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
      } else {
        this.#update = void 0;
      }
    }
    return this.#update;
  }
  set update(v) {
    this.#update = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      initialize: this.initialize,
      test: this.test,
      update: this.update,
      body: this.body
    };
  }
};
var CASE_TERMINATORS = {
  [Token.DoubleSemi]: ";;",
  [Token.SemiAmp]: ";&",
  [Token.DoubleSemiAmp]: ";;&"
};
var REDIRECT_OPS = {
  ">": ">",
  ">>": ">>",
  "<": "<",
  "<>": "<>",
  "<&": "<&",
  ">&": ">&",
  ">|": ">|",
  "&>": "&>",
  "&>>": "&>>"
};
var listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
var compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
var commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
var UNARY_TEST_OPS = {
  "-a": 1,
  "-b": 1,
  "-c": 1,
  "-d": 1,
  "-e": 1,
  "-f": 1,
  "-g": 1,
  "-h": 1,
  "-k": 1,
  "-p": 1,
  "-r": 1,
  "-s": 1,
  "-t": 1,
  "-u": 1,
  "-v": 1,
  "-w": 1,
  "-x": 1,
  "-z": 1,
  "-n": 1,
  "-o": 1,
  "-N": 1,
  "-S": 1,
  "-L": 1,
  "-G": 1,
  "-O": 1,
  "-R": 1
};
var BINARY_TEST_OPS = {
  "==": 1,
  "!=": 1,
  "=~": 1,
  "=": 1,
  "-eq": 1,
  "-ne": 1,
  "-lt": 1,
  "-le": 1,
  "-gt": 1,
  "-ge": 1,
  "-nt": 1,
  "-ot": 1,
  "-ef": 1,
  "<": 1,
  ">": 1
};
var EMPTY_REDIRECTS = [];
var EMPTY_PREFIXES = [];
var EMPTY_ELIFS = [];
function parse2(source) {
  return new Parser(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
  return new Parser(source, start, end, depth, parenBoundary, void 0, context).run();
}
var SubstitutionLexer = class _SubstitutionLexer extends Lexer {
  boundaries;
  pending;
  context;
  constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
    super(source, boundary.start, boundary.end, parenBoundary, context);
    this._nestingDepth = boundary.depth;
    this.boundaries = boundaries;
    this.pending = pending;
    this.context = context;
  }
  // Keep child boundary requests on this worklist so nested scans stay iterative.
  fork(start, end, parenBoundary = false) {
    return new _SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    const known = this.context.boundaries?.get(start);
    if (known !== void 0)
      return known <= end ? known : -1;
    const boundary = this.boundaries.get(start);
    if (boundary !== void 0)
      return boundary <= end ? boundary : -1;
    if (!this.boundaries.has(start)) {
      this.boundaries.set(start, void 0);
      this.pending.push({ start, end, depth });
    }
    return -1;
  }
};
function findSubstitutionEnd(source, start, end, depth, context) {
  if (end <= (context.failures?.get(start) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
  const pending = [{ start, end, depth }];
  while (pending.length > 0) {
    const count = pending.length;
    const boundary = pending[count - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
    const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context).set(boundary.start, found);
      else {
        const failures = substitutionFailures(context);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start) ?? -1;
}
var Parser = class {
  tok;
  source;
  start;
  end;
  depth;
  errors = null;
  syntaxDepth = 0;
  // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
  // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
  constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
    this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
    this.tok._nestingDepth = depth;
    this.source = source;
    this.start = start;
    this.end = end;
    this.depth = depth;
  }
  run() {
    const start = this.start;
    if (this.depth > MAX_SYNTAX_NESTING)
      this.error("maximum substitution nesting depth exceeded", start);
    let shebang;
    if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
      const nl = this.source.indexOf("\n");
      shebang = nl === -1 ? this.source : this.source.slice(0, nl);
    }
    const commands = this.list();
    for (; ; ) {
      const unexpected = this.tok.peek(LexContext.CommandStart);
      if (unexpected.token === Token.EOF)
        break;
      this.unexpectedToken(unexpected);
      if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
        break;
      this.tok.next(LexContext.CommandStart);
      let separator = this.tok.peek(LexContext.CommandStart).token;
      if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
        break;
      while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
        this.tok.next(LexContext.CommandStart);
        separator = this.tok.peek(LexContext.CommandStart).token;
      }
      const recovered = this.list();
      for (let i = 0; i < recovered.length; i++)
        commands.push(recovered[i]);
    }
    const lexerErrors = this.tok._errors;
    if (lexerErrors !== null && lexerErrors.length > 0) {
      const errors = this.errors ?? (this.errors = []);
      for (let i = 0; i < lexerErrors.length; i++)
        errors.push(lexerErrors[i]);
    }
    if (this.errors !== null && this.errors.length > 1)
      this.errors.sort((a, b) => a.pos - b.pos);
    return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
  }
  error(message, pos) {
    (this.errors ?? (this.errors = [])).push({ message, pos });
  }
  unexpectedToken(t) {
    this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
  }
  findSubstitutionEnd() {
    this.list();
    return this.acceptEnd(Token.RParen);
  }
  skipSemi() {
    if (this.tok.peek(LexContext.Normal).token === Token.Semi)
      this.tok.next(LexContext.Normal);
  }
  accept(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx);
    return null;
  }
  acceptEnd(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx).end;
    return -1;
  }
  skipNewlines(ctx = LexContext.Normal) {
    while (this.tok.peek(ctx).token === Token.Newline)
      this.tok.next(ctx);
  }
  doBody(hasDo) {
    const body = this.list();
    const emptyPos = hasDo ? this.emptyListPos(body) : -1;
    if (emptyPos >= 0)
      this.error("expected command after 'do'", emptyPos);
    return body;
  }
  // Where an empty compound list stopped, or -1. An empty condition is reported only
  // once `then` or `do` follows, so a missing keyword is not reported twice.
  emptyListPos(commands) {
    return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
  }
  makeStatement(command) {
    return {
      type: "Statement",
      pos: command.pos,
      end: command.end,
      command,
      background: void 0
    };
  }
  // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
  list() {
    const commands = [];
    this.skipNewlines(LexContext.CommandStart);
    let t = this.tok.peek(LexContext.CommandStart).token;
    if (listTerminators[t] || !commandStarts[t])
      return commands;
    const first = this.andOr();
    if (first)
      commands.push(this.makeStatement(first));
    for (; ; ) {
      t = this.tok.peekFollow(compoundClosers).token;
      if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
        break;
      const isBackground = t === Token.Amp;
      const sepEnd = this.tok.next(LexContext.Normal).end;
      if (isBackground) {
        const stmt = commands[commands.length - 1];
        stmt.background = true;
        stmt.end = sepEnd;
      }
      this.skipNewlines(LexContext.CommandStart);
      t = this.tok.peek(LexContext.CommandStart).token;
      if (listTerminators[t] || !commandStarts[t])
        break;
      const node2 = this.andOr();
      if (node2)
        commands.push(this.makeStatement(node2));
    }
    return commands;
  }
  // and_or := pipeline (('&&' | '||') newlines pipeline)*
  andOr() {
    const first = this.pipeline();
    if (!first)
      return null;
    let t = this.tok.peek(LexContext.Normal).token;
    if (t !== Token.And && t !== Token.Or)
      return first;
    const commands = [first];
    const operators = [];
    do {
      const operatorToken = this.tok.next(LexContext.Normal);
      const operator = operatorToken.token === Token.And ? "&&" : "||";
      this.skipNewlines(LexContext.CommandStart);
      const next = this.pipeline();
      if (!next) {
        this.error(`expected command after '${operator}'`, operatorToken.end);
        break;
      }
      operators.push(operator);
      commands.push(next);
      t = this.tok.peek(LexContext.Normal).token;
    } while (t === Token.And || t === Token.Or);
    return {
      type: "AndOr",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      commands,
      operators
    };
  }
  withRedirects(command) {
    const redirects = this.collectTrailingRedirects();
    if (redirects.length === 0)
      return command;
    return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
  }
  pipeline() {
    let prefixes;
    for (; ; ) {
      const token = this.tok.peek(LexContext.CommandStart);
      const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
      if (token.token !== Token.Bang && !isTime)
        break;
      const prefix = this.tok.next(LexContext.CommandStart);
      const pos2 = prefix.pos;
      const keywordEnd = prefix.end;
      let posix3;
      let endOfOptions;
      if (isTime) {
        let flag = this.tok.peek(LexContext.CommandStart);
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
          this.tok.next(LexContext.CommandStart);
          posix3 = { pos: flag.pos, end: flag.end };
          flag = this.tok.peek(LexContext.CommandStart);
        }
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
          this.tok.next(LexContext.CommandStart);
          endOfOptions = { pos: flag.pos, end: flag.end };
        }
      }
      if (prefixes === void 0)
        prefixes = [];
      prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix3?.end ?? keywordEnd, keywordEnd, posix: posix3, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
    }
    const command = this.pipelineCommands();
    if (!prefixes)
      return command;
    const pos = prefixes[0].pos;
    if (command?.type === "Pipeline") {
      command.prefixes = prefixes;
      command.pos = pos;
      return command;
    }
    return {
      type: "Pipeline",
      pos,
      end: command ? command.end : prefixes[prefixes.length - 1].end,
      prefixes,
      commands: command ? [command] : [],
      operators: []
    };
  }
  pipelineCommands() {
    const first = this.command();
    if (!first)
      return null;
    if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
      return first;
    const commands = [first];
    const operators = [];
    while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
      const pipeToken = this.tok.next(LexContext.Normal);
      const operator = pipeToken.value === "|&" ? "|&" : "|";
      this.skipNewlines(LexContext.CommandStart);
      const cmd = this.command();
      if (!cmd) {
        this.error(`expected command after '${operator}'`, pipeToken.end);
        break;
      }
      operators.push(operator);
      commands.push(cmd);
    }
    if (commands.length === 1) {
      return commands[0];
    }
    const pipeline = {
      type: "Pipeline",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      prefixes: EMPTY_PREFIXES,
      commands,
      operators
    };
    return pipeline;
  }
  // command := compound_command | function_def | simple_command
  command() {
    let compound;
    switch (this.tok.peek(LexContext.CommandStart).token) {
      case Token.LParen:
        compound = this.subshell();
        break;
      case Token.LBrace:
        compound = this.braceGroup();
        break;
      case Token.If:
        compound = this.ifClause();
        break;
      case Token.For:
        compound = this.forClause();
        break;
      case Token.While:
        compound = this.whileClause();
        break;
      case Token.Until:
        compound = this.untilClause();
        break;
      case Token.Case:
        compound = this.caseClause();
        break;
      case Token.Function:
        return this.functionDef();
      case Token.Select:
        compound = this.selectClause();
        break;
      case Token.DblLBracket:
        compound = this.testCommand();
        break;
      case Token.ArithCmd:
        compound = this.arithCommand();
        break;
      case Token.Coproc:
        return this.coprocCommand();
      case Token.Word:
      case Token.Assignment:
      case Token.Redirect:
        return this.simpleCommandOrFunction(false);
      default:
        return null;
    }
    return this.withRedirects(compound);
  }
  collectTrailingRedirects() {
    let redirects = EMPTY_REDIRECTS;
    while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
      if (redirects === EMPTY_REDIRECTS)
        redirects = [];
      redirects.push(this.readRedirect(LexContext.Normal));
    }
    return redirects;
  }
  // arith_command := (( expr ))
  arithCommand() {
    const tok = this.tok.next(LexContext.CommandStart);
    return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  // coproc := COPROC ([name] compound_command [redirections] | simple_command)
  coprocCommand() {
    const start = this.tok.next(LexContext.CommandStart);
    const pos = start.pos;
    const first = this.tok.peek(LexContext.CommandStart);
    let name;
    if (first.token === Token.Word) {
      const lookahead = this.tok.fork(first.end, this.end);
      switch (lookahead.peek(LexContext.CommandStart).token) {
        case Token.LParen:
          lookahead.next(LexContext.CommandStart);
          if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
            name = this.readWord(LexContext.CommandStart);
          break;
        case Token.LBrace:
        case Token.If:
        case Token.For:
        case Token.While:
        case Token.Until:
        case Token.Case:
        case Token.Select:
        case Token.DblLBracket:
        case Token.ArithCmd:
          name = this.readWord(LexContext.CommandStart);
      }
    }
    const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
    if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
      return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
    }
    this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
    const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
    return { type: "Coproc", pos, end: body.end, name, body };
  }
  // subshell := '(' list ')'
  subshell() {
    return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
  }
  // Continues a subshell whose '(' the caller already consumed.
  subshellBody(pos) {
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum subshell nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipSubshellBody();
      if (closeEnd2 < 0)
        this.error("expected ')' to close subshell", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in subshell", pos);
    const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected ')' to close subshell", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
  }
  // brace_group := '{' list '}'
  braceGroup() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum brace group nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
      if (closeEnd2 < 0)
        this.error("expected '}' to close brace group", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in brace group", pos);
    const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected '}' to close brace group", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
  }
  // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
  ifClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum if nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
      if (closeEnd2 < 0)
        this.error("expected 'fi' to close 'if'", this.tok.getPos());
      const end = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "If",
        pos,
        end,
        clause: this.makeCompoundList([]),
        then: this.makeCompoundList([]),
        elif: EMPTY_ELIFS,
        else: void 0
      };
    }
    this.syntaxDepth++;
    let command;
    let branchPos = pos;
    for (; ; ) {
      const clauseCommands = this.list();
      const emptyClausePos = this.emptyListPos(clauseCommands);
      const clause = this.makeCompoundList(clauseCommands);
      this.skipSemi();
      const thenToken = this.accept(Token.Then, LexContext.CommandStart);
      if (!thenToken)
        this.error("expected 'then'", this.tok.getPos());
      else if (emptyClausePos >= 0)
        this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
      const thenCommands = this.list();
      const then_ = this.makeCompoundList(thenCommands);
      if (thenToken && thenCommands.length === 0) {
        this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
        then_.pos = thenToken.end;
        then_.end = thenToken.end;
      }
      if (command) {
        if (command.elif === EMPTY_ELIFS)
          command.elif = [];
        command.elif.push({
          type: "Elif",
          pos: branchPos,
          end: then_.end,
          clause,
          then: then_
        });
      } else {
        command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
      }
      this.skipSemi();
      const elif = this.accept(Token.Elif, LexContext.CommandStart);
      if (!elif)
        break;
      branchPos = elif.pos;
    }
    if (this.accept(Token.Else, LexContext.CommandStart)) {
      const elseCommands = this.list();
      const emptyElsePos = this.emptyListPos(elseCommands);
      if (emptyElsePos >= 0)
        this.error("expected command after 'else'", emptyElsePos);
      command.else = this.makeCompoundList(elseCommands);
      this.skipSemi();
    }
    const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'fi' to close 'if'", this.tok.getPos());
    command.end = closeEnd >= 0 ? closeEnd : branchPos;
    this.syntaxDepth--;
    return command;
  }
  // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
  //            | FOR '((' expr '))' [';'|NL] DO list DONE
  forClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
      return this.cStyleFor(pos);
    }
    const name = this.readRequiredWord("for");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
  cStyleFor(pos) {
    const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
    if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
      this.tok.next(LexContext.CommandStart);
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  whileClause() {
    return this.whileOrUntil("while");
  }
  untilClause() {
    return this.whileOrUntil("until");
  }
  whileOrUntil(kind) {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error(`maximum ${kind} nesting depth exceeded`, pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "While",
        pos,
        end: end2,
        kind,
        clause: this.makeCompoundList([]),
        body: this.makeCompoundList([])
      };
    }
    this.syntaxDepth++;
    const clauseCommands = this.list();
    const emptyClausePos = this.emptyListPos(clauseCommands);
    const clause = this.makeCompoundList(clauseCommands);
    this.skipSemi();
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    else if (emptyClausePos >= 0)
      this.error(`expected command after '${kind}'`, emptyClausePos);
    const body = this.doBody(hasDo);
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
  }
  // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
  caseClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const word = this.readRequiredWord("case");
    this.skipNewlines(LexContext.CommandStart);
    if (!this.accept(Token.In, LexContext.CommandStart))
      this.error("expected 'in' after 'case' word", this.tok.getPos());
    this.skipNewlines(LexContext.CasePattern);
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum case nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
      if (closeEnd2 < 0)
        this.error("expected 'esac' to close 'case'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Case", pos, end: end2, word, items: [] };
    }
    this.syntaxDepth++;
    const items = [];
    let invalid = false;
    let t = this.tok.peek(LexContext.CasePattern).token;
    while (t !== Token.Esac && t !== Token.EOF) {
      const itemPos = this.tok.peek(LexContext.Normal).pos;
      this.accept(Token.LParen, LexContext.Normal);
      const pattern = [];
      let expectWord = true;
      let next = this.tok.peek(LexContext.Normal);
      while (next.token !== Token.RParen && next.token !== Token.EOF) {
        const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
        if (valid)
          expectWord = !expectWord;
        else if (!invalid) {
          this.unexpectedToken(next);
          invalid = true;
        }
        const tok = this.tok.next(LexContext.Normal);
        if (tok.token === Token.Word)
          pattern.push(this.toWord(tok));
        next = this.tok.peek(LexContext.Normal);
      }
      if (expectWord && next.token === Token.RParen && !invalid) {
        this.unexpectedToken(next);
        invalid = true;
      }
      const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
      const cmds = this.list();
      const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
      const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
      const item = {
        type: "CaseItem",
        pos: itemPos,
        end: itemEnd,
        pattern,
        body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
        terminator: void 0
      };
      const after = this.tok.peek(LexContext.CommandStart);
      t = after.token;
      if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
        const termTok = this.tok.next(LexContext.CommandStart);
        item.terminator = CASE_TERMINATORS[termTok.token];
        item.end = termTok.end;
      } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
        this.unexpectedToken(after);
        invalid = true;
      }
      items.push(item);
      this.skipNewlines(LexContext.CasePattern);
      t = this.tok.peek(LexContext.CasePattern).token;
    }
    const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'esac' to close 'case'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "Case", pos, end, word, items };
  }
  // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
  selectClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readRequiredWord("select");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum select nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'select'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'select'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // test_command := [[ test_expr ]]
  testCommand() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const expr = this.parseTestOr();
    const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
    if (closeEnd < 0)
      this.error("expected ']]' to close '[['", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "TestCommand", pos, end, expression: expr };
  }
  // test_or := test_and ('||' test_and)*
  parseTestOr() {
    const first = this.parseTestAnd();
    if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestAnd());
    } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "||",
      operands
    };
  }
  // test_and := test_not ('&&' test_not)*
  parseTestAnd() {
    const first = this.parseTestNot();
    if (this.tok.peek(LexContext.TestMode).token !== Token.And)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestNot());
    } while (this.tok.peek(LexContext.TestMode).token === Token.And);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "&&",
      operands
    };
  }
  // test_not := '!' test_not | test_primary
  parseTestNot() {
    let t = this.tok.peek(LexContext.TestMode);
    if (!isTestNegation(t))
      return this.parseTestPrimary();
    const negations = [];
    while (isTestNegation(t)) {
      const bang = this.tok.next(LexContext.TestMode);
      negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
      t = this.tok.peek(LexContext.TestMode);
    }
    const operand = this.parseTestPrimary();
    return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
  }
  // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
  parseTestPrimary() {
    if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.TestMode).pos;
      if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
        this.error("maximum test group nesting depth exceeded", openPos);
        const closeEnd2 = this.tok.skipTestGroup();
        if (closeEnd2 < 0)
          this.error("expected ')' to close test group", this.tok.getPos());
        const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
        const operand = new WordImpl("", openPos, openPos);
        const expression = {
          type: "TestUnary",
          pos: openPos,
          end: openPos,
          operator: "-n",
          operand
        };
        return { type: "TestGroup", pos: openPos, end: end2, expression };
      }
      this.syntaxDepth++;
      const expr = this.parseTestOr();
      this.syntaxDepth--;
      const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
      if (closeEnd < 0)
        this.error("expected ')' to close test group", this.tok.getPos());
      const end = closeEnd >= 0 ? closeEnd : openPos;
      return { type: "TestGroup", pos: openPos, end, expression: expr };
    }
    const first = this.tok.next(LexContext.TestMode);
    if (first.token === Token.And || first.token === Token.Or)
      this.unexpectedToken(first);
    const val = first.value;
    const firstPos = first.pos;
    const firstEnd = first.end;
    if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
      if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
        const operand2 = this.readTestOperand();
        return {
          type: "TestUnary",
          pos: firstPos,
          end: operand2.end,
          operator: val,
          operand: operand2
        };
      }
      this.error("expected operand after unary test operator", firstEnd);
      const operand = new WordImpl("", firstEnd, firstEnd);
      return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
    }
    const nt = this.tok.peek(LexContext.TestMode);
    if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
      const op = this.tok.next(LexContext.TestMode).value;
      let right;
      if (op === "=~") {
        const token = this.tok.readTestRegexWord();
        right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      } else {
        right = this.readTestOperand();
      }
      const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
      return {
        type: "TestBinary",
        pos: firstPos,
        end: right.end,
        operator: op,
        left,
        right
      };
    }
    const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
    return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
  }
  // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
  readTestOperand() {
    const t = this.tok.next(LexContext.TestMode);
    if (t.keywordEligible && (t.value === "<" || t.value === ">"))
      this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
    return this.toWord(t);
  }
  // function_def with 'function' keyword
  functionDef() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readWord(LexContext.FunctionName);
    let body;
    if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.CommandStart).pos;
      if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
        this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        body = this.commandAsBody();
      } else {
        body = this.withRedirects(this.subshellBody(openPos));
      }
    } else {
      this.skipNewlines(LexContext.CommandStart);
      body = this.commandAsBody();
    }
    return { type: "Function", pos, end: body.end, name, body };
  }
  // simple_command or function_def (word '(' ')' body)
  simpleCommandOrFunction(coproc) {
    const prefix = [];
    const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
    let lastEnd = cmdPos;
    let ctx = LexContext.CommandStart;
    for (; ; ) {
      const t = this.tok.peek(ctx).token;
      if (t === Token.Assignment) {
        const assignment = this.tok.next(ctx);
        lastEnd = assignment.end;
        prefix.push(this.parseAssignment(assignment));
      } else if (t === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        prefix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
      ctx = LexContext.CommandPrefix;
    }
    if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
      return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
    }
    const nameToken = this.tok.next(LexContext.Normal);
    const keyword = nameToken.keywordEligible ? nameToken.value : "";
    const name = this.toWord(nameToken);
    ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
    lastEnd = name.end;
    const suffix = [];
    if (coproc) {
      while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
        const token = this.tok.next(LexContext.CommandPrefix);
        const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(word);
        lastEnd = word.end;
      }
    }
    if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
      this.tok.next(LexContext.Normal);
      if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
        this.tok.next(LexContext.Normal);
        this.skipNewlines(LexContext.CommandStart);
        const body = this.commandAsBody();
        return {
          type: "Function",
          pos: name.pos,
          end: body.end,
          name,
          body
        };
      }
    }
    for (; ; ) {
      const st = this.tok.peek(ctx).token;
      if (st === Token.Word || st === Token.Assignment) {
        const token = this.tok.next(ctx);
        const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(w);
        lastEnd = w.end;
      } else if (st === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        suffix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
    }
    return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
  }
  readRedirect(ctx) {
    const t = this.tok.next(ctx);
    const tPos = t.pos;
    const tEnd = t.end;
    const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
    const hasTarget = t.targetEnd > t.targetPos;
    if (!hasTarget)
      this.error("expected redirect target", t.targetPos);
    if (t.value === "<<" || t.value === "<<-") {
      const r = {
        type: "HereDoc",
        pos: tPos,
        end: tEnd,
        operator: t.value,
        descriptor,
        delimiter: hasTarget ? {
          type: "HereDocDelimiter",
          pos: t.targetPos,
          end: t.targetEnd,
          text: this.source.slice(t.targetPos, t.targetEnd),
          value: t.content ?? "",
          quoted: t.delimiterQuoted
        } : void 0,
        body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
        closing: void 0
      };
      if (hasTarget)
        this.tok.registerHereDocTarget(r);
      return r;
    }
    const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
    return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
  }
  commandAsBody() {
    const cmd = this.command();
    if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
      return cmd;
    this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
    return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
  }
  readWord(ctx) {
    return this.toWord(this.tok.next(ctx));
  }
  // A missing word stays empty and leaves its token to the rest of the clause.
  readRequiredWord(keyword) {
    const t = this.tok.peek(LexContext.Normal);
    if (t.token === Token.Word)
      return this.toWord(this.tok.next(LexContext.Normal));
    if (t.token !== Token.EOF)
      this.error(`expected word after '${keyword}'`, t.pos);
    return new WordImpl("", t.pos, t.pos);
  }
  toWord(tok) {
    const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
    const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
    return new WordImpl(text, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  toWordFromPosEnd(tok, pos, end) {
    if (tok.pos === pos && tok.end === end)
      return this.toWord(tok);
    return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  parseAssignment(token) {
    const text = token.raw ? token.value : this.source.slice(token.pos, token.end);
    return new AssignmentImpl(text, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
  }
  makeCompoundList(commands) {
    const p = this.tok.getPos();
    const pos = commands.length > 0 ? commands[0].pos : p;
    const end = commands.length > 0 ? commands[commands.length - 1].end : p;
    return { type: "CompoundList", pos, end, commands };
  }
};

// src/detect/script/statements.ts
var VARIABLE = /\$(?:\{(\w+)(?::?-([^}$]*))?\}|(\w+))/g;
var ARGUMENTS = /^\$\{?[@*]\}?$/;
var DECLARATIONS = ["export", "local", "declare", "readonly"];
function expand(value, shell2) {
  return value.replace(
    VARIABLE,
    (whole, braced, fallback, bare) => shell2.variables[braced ?? bare ?? ""] ?? fallback ?? whole
  );
}
function assignmentsIn(nodes, shell2) {
  return Object.fromEntries(
    nodes.flatMap(
      (node2) => node2.type === "Assignment" && node2.value.type === "Word" ? [[node2.name, expand(node2.value.value, shell2)]] : []
    )
  );
}
function wordsOf2({ name, args }, shell2) {
  return [...name ? [name] : [], ...args].flatMap((word) => {
    if (word.type !== "Word") return [word.text];
    if (ARGUMENTS.test(word.value)) return [];
    const value = word.text.startsWith("'") ? word.value : expand(word.value, shell2);
    return word.text.startsWith("$") && !value.includes("$") ? value.split(/\s+/).filter(Boolean) : [value];
  });
}
function changeDirectory(shell2, target) {
  const { directory, previous } = shell2;
  shell2.previous = directory;
  if (target === "-") shell2.directory = previous;
  else if (!/^[/~]|[$`]/.test(target)) shell2.directory = joinPath(directory, target);
}
function statementsOf(source) {
  const statements = [];
  const unreadable2 = (text, mode) => void statements.push({ words: [], text, directory: ".", env: {}, ...mode });
  function command(node2, shell2, mode) {
    const words = wordsOf2(node2, shell2);
    const [program = "", target = "-"] = words;
    const body = shell2.functions.get(program);
    if (!node2.name || DECLARATIONS.includes(program)) {
      const assigned2 = assignmentsIn([...node2.prefix, ...node2.args], shell2);
      if (!mode.conditional) shell2.variables = { ...shell2.variables, ...assigned2 };
      if (program === "export") shell2.exported = { ...shell2.exported, ...assigned2 };
    } else if (["cd", "pushd", "popd"].includes(program)) changeDirectory(shell2, target);
    else if (body) {
      const others = [...shell2.functions].filter(([name]) => name !== program);
      visit(body, { ...shell2, functions: new Map(others) }, mode);
    } else {
      const env = { ...shell2.exported, ...assignmentsIn(node2.prefix, shell2) };
      const text = source.slice(node2.name.pos, node2.end);
      statements.push({ words, text, directory: shell2.directory, env, ...mode });
    }
  }
  function visit(node2, shell2, mode) {
    const maybe = { ...mode, conditional: true };
    const each2 = (nodes, how) => nodes.forEach((child) => child && visit(child, shell2, how));
    switch (node2.type) {
      case "Command":
        return command(node2, shell2, mode);
      case "Statement":
        return visit(node2.command, shell2, node2.background ? { ...mode, background: true } : mode);
      case "Script":
      case "CompoundList":
      case "Pipeline":
        return each2(node2.commands, mode);
      case "AndOr":
        return each2(node2.commands, node2.operators.includes("||") ? maybe : mode);
      case "Subshell":
        return visit(node2.body, { ...shell2 }, mode);
      case "Redirected":
        return visit(node2.command, shell2, mode);
      case "BraceGroup":
      case "For":
      case "ArithmeticFor":
        return visit(node2.body, shell2, mode);
      case "While":
        return each2([node2.clause, node2.body], maybe);
      case "If":
        return each2([node2.clause, node2.then, ...node2.elif, node2.else], maybe);
      case "Elif":
        return each2([node2.clause, node2.then], maybe);
      case "Function":
        shell2.functions = new Map([...shell2.functions, [node2.name.value, node2.body]]);
        return;
      case "TestCommand":
      case "ArithmeticCommand":
        return;
      default:
        return unreadable2(source.slice(node2.pos, node2.end), mode);
    }
  }
  const script = parse2(source);
  const always2 = { conditional: false, background: false };
  visit(script, { directory: ".", previous: ".", exported: {}, variables: {}, functions: /* @__PURE__ */ new Map() }, always2);
  if (script.errors?.length) unreadable2(source, always2);
  return statements;
}

// src/detect/script/reader.ts
var START = {
  env: {},
  conditional: false,
  background: false,
  chain: [],
  trail: [],
  open: [],
  supplied: false
};
var MAX_DEPTH = 30;
function actionOf(link, at) {
  const chain = at.chain.includes(link) ? at.chain : [...at.chain, link];
  const names = at.open.flatMap((each2) => typeof each2 === "string" ? [] : [each2.name]).reverse();
  const own = link.reading.role;
  const understood = own !== void 0;
  const named = names.map(understood ? testTierNamed : roleNamed).find(Boolean);
  const role = understood && !runsTests({ role: own }) ? own : named ?? own ?? null;
  const measures = chain.some(({ reading }) => reading.measures) || !understood && names.some(namesCoverage);
  const unfit = chain.find(({ reading }) => reading.unfit)?.reading.unfit;
  const action = { ...link, chain, trail: at.trail, understood };
  if (at.background && !link.tool) return { ...action, role: "idle", measured: false, unfit: void 0 };
  return { ...action, role, measured: measures && runsTests({ role }), unfit };
}
function unreadable(text, at) {
  const [path = ""] = text.split("\n");
  const call = { program: "", path, args: [], directory: at.directory, env: at.env };
  return [actionOf({ call, reading: {}, tool: null, ecosystem: null, required: false }, at)];
}
function createScriptReader(survey, sites) {
  const parsed = memoise(statementsOf);
  function readWords([path, ...args], at) {
    if (path === void 0) return [];
    if (at.chain.length > MAX_DEPTH) return unreadable(path, at);
    const call = { program: programOf(path), path, args, directory: at.directory, env: at.env };
    const required = !at.conditional && !at.supplied && !("PATH" in at.env) && !/[$`]/.test(path);
    const link = { ...recognise(call, survey, sites), required };
    const { launches = [], role, supplies = false } = link.reading;
    const inner = { ...at, chain: [...at.chain, link], supplied: at.supplied || supplies };
    const launched = launches.flatMap((launch) => readLaunch(launch, inner));
    return role || launches.length === 0 ? [...launched, actionOf(link, at)] : launched;
  }
  function readShell(text, at, task) {
    return parsed(text).flatMap((statement) => {
      const here = {
        ...at,
        directory: joinPath(at.directory, statement.directory),
        env: { ...at.env, ...statement.env },
        conditional: at.conditional || statement.conditional,
        background: at.background || statement.background,
        trail: task ? [...at.trail, { task, statement }] : at.trail
      };
      return statement.words.length > 0 ? readWords(statement.words, here) : unreadable(statement.text, here);
    });
  }
  function readTask(launch, at) {
    const { runner, task: name, args = [] } = launch;
    const task = survey.repo.tasksIn(at.directory).find((each2) => each2.runner === runner && each2.name === name);
    if (!task) return launch.optional ? [] : unreadable(`${runner} ${name}`, at);
    if (at.open.includes(task)) return [];
    const opened = { ...at, open: [...at.open, task] };
    const inner = { ...opened, directory: task.directory ?? at.directory, env: { ...at.env, ...task.env } };
    const scripts = task.script.map(
      (text, index) => args.length > 0 && index === task.script.length - 1 ? `${text} ${commandText(args)}` : text
    );
    return [
      ...task.needs.flatMap((needed) => readTask({ runner, task: needed, optional: true }, opened)),
      ...scripts.flatMap((text) => readShell(text, inner, task)),
      ...task.opaque ? unreadable(`${runner} ${name}`, inner) : []
    ];
  }
  function readLaunch(launch, from) {
    const at = {
      ...from,
      directory: launch.directory ?? from.directory,
      env: { ...from.env, ...launch.env },
      background: launch.background ?? from.background
    };
    if ("words" in launch) return readWords(launch.words, at);
    if ("shell" in launch) return readShell(launch.shell, at);
    if ("task" in launch) return readTask(launch, at);
    const text = at.open.includes(launch.file) ? "" : survey.repo.read(launch.file);
    if (text === null) return unreadable(launch.file, at);
    return readShell(text, { ...at, open: [...at.open, launch.file], supplied: true });
  }
  return (command, directory) => readLaunch(typeof command === "string" ? { shell: command } : { words: command }, {
    ...START,
    directory
  });
}

// src/detect/survey.ts
var import_picomatch4 = __toESM(require_picomatch(), 1);
function indexFolders(files) {
  const folders = /* @__PURE__ */ new Map();
  function folderAt(directory) {
    const known = folders.get(directory);
    if (known) return known;
    const folder = { names: [], paths: [], children: [] };
    folders.set(directory, folder);
    if (directory !== ".") folderAt(directoryOf(directory)).children.push(directory);
    return folder;
  }
  for (const file of files) {
    const folder = folderAt(directoryOf(file));
    folder.names.push(fileNameOf(file));
    folder.paths.push(file);
  }
  return folders;
}
function surveyOf(repo, machine) {
  const folders = lazy(() => indexFolders(repo.files));
  const namesIn = (directory) => folders().get(directory)?.names ?? [];
  function directoriesUnder(directory) {
    const found = [directory];
    for (const each2 of found) for (const child of folders().get(each2)?.children ?? []) found.push(child);
    return found;
  }
  function directoriesWith(name, globs, from) {
    const anchor = (glob) => joinPath(from, glob.replace(/^!/, ""));
    const isExcluded = (0, import_picomatch4.default)(globs.filter((glob) => glob.startsWith("!")).map(anchor), { dot: true });
    const matches = globs.filter((glob) => !glob.startsWith("!")).map(anchor).flatMap((glob) => {
      const { isGlob, base } = import_picomatch4.default.scan(glob);
      if (!isGlob) return [glob];
      const isMatch = (0, import_picomatch4.default)(glob);
      return directoriesUnder(base || ".").filter((directory) => isMatch(directory));
    });
    return [...new Set(matches)].filter((match) => namesIn(match).includes(name) && !isExcluded(match));
  }
  return {
    repo,
    machine,
    namesIn,
    directoriesUnder,
    directoriesWith,
    filesUnder: (directory) => directoriesUnder(directory).flatMap((each2) => folders().get(each2)?.paths ?? [])
  };
}

// src/detect/context.ts
function createContext({ repo, machine, base, ignore }) {
  const survey = surveyOf(repo, machine);
  const sites = createSites(survey);
  const read3 = createScriptReader(survey, sites);
  const matches = (0, import_picomatch5.default)([...ignore], { dot: true });
  return {
    base,
    survey,
    sites,
    read: read3,
    ci: lazy(() => readCi(repo, read3)),
    isIgnored: (path) => ignore.length > 0 && ancestorsOf(path).some((each2) => matches(each2)),
    siteOf: ({ call, ecosystem }) => ecosystem?.packageManagers.length ? sites.nearest(call.directory, ecosystem) : ancestorsOf(call.directory).flatMap((directory) => sites.at(directory))[0] ?? null
  };
}

// src/detect/gaps.ts
var import_picomatch6 = __toESM(require_picomatch(), 1);

// src/detect/projects/decoys.ts
var FOREIGN = /^(_*(\w+[-_.])?fixtures?_*|test[-_]?(data|cases?|projects?|files|resources)|\w+[-_]projects|__\w+__|vendor|vendored|third[-_]?party|bower_components|\..+|.*\{\{.*)$/i;
var SHOWCASE = /^_?((\w+[-_])?(examples?|samples?)|demos?|templates?|starters?|playgrounds?|sandbox(es)?)$/i;
var AUXILIARY = /^(docs?|documentation|website|site|www|bench(es|marks?)?|perf|fuzz|tools?|tooling|scripts?|support|hack|contrib|external|deps)$/i;
var TESTS = /^(tests?|specs?|(e2e|integration|smoke)([-_]tests?)?)$/i;
function decoyKind(directory, { testFolders }) {
  const names = directory === "." ? [] : directory.split("/");
  if (names.some((name) => FOREIGN.test(name) && name !== "__tests__")) return "foreign";
  if (names.some((name) => SHOWCASE.test(name))) return "showcase";
  if (testFolders && names.slice(0, -1).some((name) => TESTS.test(name) || name === "__tests__"))
    return "showcase";
  return names.some((name) => AUXILIARY.test(name)) ? "auxiliary" : null;
}

// src/detect/gaps.ts
var selectorOf = memoise((glob) => (0, import_picomatch6.default)(glob, { dot: true }));
function selects({ reading, call }, file) {
  if (!reading.selects?.length) return true;
  return reading.selects.some((pattern) => {
    const path = joinPath(call.directory, pattern);
    return isWithin(path, file) || selectorOf(path)(file);
  });
}
function uncoveredTests(choices, context, layout) {
  const runs = choices.flatMap(
    (choice) => choice.actions.filter(runsTests).map((action) => ({ action, home: homeOf2(action, choice, context) }))
  );
  const bySite = groupBy(runs, ({ home }) => home);
  const byReach = groupBy(
    runs.flatMap(({ action, home }) => {
      const reach = action.understood ? action.reading.reaches ?? [] : [home.directory];
      return reach.map((directory) => ({ action, directory }));
    }),
    ({ directory }) => directory
  );
  const decoys = new Set(layout.decoys);
  const isShowcase = memoise(
    (directory) => decoyKind(relativePath(context.base, directory), { testFolders: false }) === "showcase"
  );
  function actionsFor(site) {
    const root = site && layout.rootOf.get(site);
    const own = site ? bySite.get(site) ?? [] : [];
    const reaching = ancestorsOf(site?.directory ?? context.base).flatMap(
      (directory) => byReach.get(directory) ?? []
    );
    return [
      ...[...own, ...reaching].map(({ action }) => action),
      ...root?.project.absorbsMembers ? actionsFor(root) : []
    ];
  }
  return [...layout.testFiles].flatMap(([site, files]) => {
    if (site && decoys.has(site) && decoyKind(relativePath(context.base, site.directory), { testFolders: true }) !== "auxiliary")
      return [];
    const actions = actionsFor(site);
    const left = files.filter(
      (file) => !actions.some((action) => selects(action, file)) && !isShowcase(directoryOf(file))
    );
    if (left.length === 0) return [];
    return [`No step runs the test ${left.length === 1 ? "file" : "files"} ${firstFew(left)}.`];
  });
}
function partsLeftOut(choices, passedOver, context) {
  const prerequisites = choices.flatMap((choice) => choice.prerequisites ?? []).flatMap(({ command, directory }) => context.read(command, directory));
  const done = new Set([...choices.flatMap(({ actions }) => actions), ...prerequisites].map(workKey));
  const toolAt = ({ tool, call, role }) => `${tool?.id} ${role} ${call.directory}`;
  const replaced = new Set(
    choices.filter(({ proposedBy }) => proposedBy).flatMap(workOf).map(toolAt)
  );
  const isLeftOut = (action) => !["idle", "install", "build"].includes(action.role ?? "") && !done.has(workKey(action)) && !replaced.has(toolAt(action));
  const parts = passedOver.flatMap(
    ({ task, own }) => own.filter(isLeftOut).map((action) => ({ task, action }))
  );
  const byTask = groupBy(
    uniqueBy(parts, ({ action }) => workKey(action)),
    ({ task }) => task
  );
  const omitted = choices.flatMap(workOf).filter(({ reading }) => reading.leavesOut);
  return [
    ...[...byTask].map(([{ name, file }, list]) => {
      const calls = list.map(
        ({ action }) => `\`${callText(action.call)}\`${action.unfit ? ` (it ${action.unfit})` : ""}`
      );
      return `Of ${name} in ${file}, no step runs ${firstFew(uniqueBy(calls))}.`;
    }),
    ...uniqueBy(omitted.map(({ call, reading }) => `\`${callText(call)}\` leaves out ${reading.leavesOut}.`))
  ];
}

// src/detect/profile/ci-habits.ts
var INCIDENTAL_SECRET = /^(GITHUB|GH|CODECOV|COVERALLS|CODACY|SONAR|TURBO|NX|NPM|NODE_AUTH|DEVELOCITY|GRADLE|CC_TEST)_|RECORD_KEY|PROJECT_ID$/;
function buildOf({ trail, chain, unfit }, { sites }) {
  const task = trail[0]?.task;
  if (!task || unfit || !namesSetUp(task.name) || isNotForCi(task.name) || /^(pre|clean|setup)|doc|site|storybook|docker/.test(task.name))
    return [];
  const outermost = chain[0]?.call;
  const directory = outermost?.directory ?? ".";
  const isCalledThere = ancestorsOf(task.file)[1] === directory;
  const site = sites.at(ancestorsOf(task.file)[1] ?? ".").find(
    ({ project }) => project.taskCommand?.(task) ?? (project.install.length > 0 && commonTaskCommand(task))
  );
  const command = site && (site.project.taskCommand?.(task) ?? commonTaskCommand(task));
  if (!site || !command) return [];
  const words = outermost && [outermost.path, ...outermost.args];
  if (!isCalledThere && words && !words.join().includes("$")) return [{ directory, command: words }];
  return [{ directory: site.directory, command }];
}
function habitsOfJob(runs, context) {
  let builds = [];
  return runs.flatMap(
    ({ job, step, actions }) => actions.flatMap((action) => {
      const found = buildOf(action, context);
      if (found.length > 0) builds = uniqueBy([...builds, ...found], (build) => JSON.stringify(build));
      if (found.length > 0 || !(action.tool || runsTests(action))) return [];
      const secretNames = [...job.secretNames, ...step.secretNames].filter(
        (name) => !INCIDENTAL_SECRET.test(name)
      );
      return [{ job, action, builds, envNames: [...job.envNames, ...step.envNames], secretNames }];
    })
  );
}
function ciHabits(context) {
  const bySite = lazy(() => {
    const jobs = [...groupBy(context.ci(), ({ job }) => job).values()];
    return groupBy(
      jobs.flatMap((runs) => habitsOfJob(runs, context)),
      ({ action }) => context.siteOf(action)
    );
  });
  return memoise((site) => bySite().get(site) ?? []);
}
function lackOfJob(habits, { survey }) {
  const thisJob = survey.machine.variable("GITHUB_JOB") ?? survey.machine.variable("CI_JOB_NAME");
  const present = survey.repo.ciJobs().flatMap(({ name, services }) => name === thisJob ? services : []);
  const lacks = habits.map(({ job, secretNames }) => {
    const services = job.services.filter((service) => !present.includes(service));
    const secrets = uniqueBy(secretNames).filter((name) => !survey.machine.variable(name));
    const source = `the job ${job.name} of ${job.file}`;
    if (services.length > 0)
      return {
        what: `the services of ${source}: ${services.join(", ")}`,
        remedy: "Give this job the same services."
      };
    return secrets.length > 0 ? { what: `the secrets of ${source}: ${secrets.join(", ")}`, remedy: "Set them for this job." } : null;
  });
  return lacks.includes(null) ? null : lacks[0] ?? null;
}

// src/detect/profile/profile.ts
var ENV_FILES = [".env.test", ".env.example"];
var ENV_NAME = /^\s*(?:export\s+)?([A-Za-z_]\w*)\s*=/gm;
function distinct(preparations) {
  return uniqueBy(preparations, ({ directory, command }) => `${directory} ${commandText(command)}`);
}
function notInstalled({ project }) {
  const steps = project.install.map(
    ({ directory, command }) => `\`${commandText(command)}\`${directory === "." ? "" : ` in ${directory}`}`
  );
  return {
    cause: `The dependencies of ${project.manifest} are not installed.`,
    remedy: steps.length > 0 ? `Run ${steps.join(", then ")} first, or set \`install: true\`.` : "Install them first.",
    category: "DEPENDENCY_MISSING",
    file: project.manifest
  };
}
function toolLacks(actions, context) {
  const alone = actions.every(
    ({ tool, role, understood }) => understood && (tool !== null || role === "build" || role === "idle")
  );
  return uniqueBy(
    actions.filter(({ tool }) => tool?.lacks),
    workKey
  ).flatMap((action) => {
    const use = { call: action.call, project: context.siteOf(action)?.project ?? null, alone };
    return action.tool?.lacks?.(use, context.survey) ?? [];
  });
}
function envHints(sites, habits, { survey }) {
  const directories = uniqueBy(sites.flatMap(({ directory }) => ancestorsOf(directory)));
  const inFiles = directories.flatMap(
    (directory) => ENV_FILES.filter((name) => survey.namesIn(directory).includes(name)).map(
      (name) => joinPath(directory, name)
    )
  ).flatMap(
    (file) => [...(survey.repo.read(file) ?? "").matchAll(ENV_NAME)].flatMap(([, name]) => name ?? [])
  );
  return uniqueBy([...habits.flatMap(({ envNames }) => envNames), ...inFiles]).sort();
}
function profileOf(subject, context, habitsOf) {
  const { tier, actions, sites, prerequisites = [] } = subject;
  const [site = null] = sites;
  const links = uniqueBy(actions.flatMap(({ chain }) => chain));
  const work = workOf(subject);
  const allHabits = sites.flatMap(habitsOf);
  const habits = allHabits.filter(
    ({ action }) => work.some(({ role, tool }) => role === action.role && tool === action.tool)
  );
  const building = habits.length > 0 || tier === "lint" ? habits : allHabits.filter(({ action }) => action.role === "unit");
  const before = prerequisites.flatMap(({ command, directory }) => context.read(command, directory));
  const missing = missingPrograms({ site, actions: [...before, ...actions] }, context);
  const uninstalled = uniqueBy([
    ...subject.needs.filter(({ project }) => project.installRequired),
    ...missing.flatMap((program) => program.provided && program.site ? [program.site] : [])
  ]);
  const first = `${actions[0]?.chain[0]?.call.path},`;
  const absent = missing.filter(
    ({ provided, what }) => !provided && (uninstalled.length === 0 || what.startsWith(first))
  );
  const lacks = uniqueBy([...absent, ...toolLacks(actions, context)], ({ what }) => what);
  const blockers = [
    ...lacks.filter(({ unseen }) => !unseen).map(({ what, remedy }) => ({
      cause: `It needs ${what}.`,
      remedy,
      category: "DEPENDENCY_MISSING"
    })),
    ...uniqueBy(uninstalled.map(notInstalled), ({ remedy }) => remedy)
  ];
  const understood = actions.every((action) => action.understood);
  const tests = actions.filter(runsTests);
  const isServed = tier === "integration" || tier === "e2e";
  return {
    tools: uniqueBy([
      ...links.flatMap(({ tool, reading }) => [...tool ? [tool.id] : [], ...reading.alongWith ?? []]),
      ...subject.proposedBy ? [subject.proposedBy] : []
    ]),
    framework: frameworkOf(subject),
    understood,
    packageManager: site?.project.packageManager ?? null,
    install: distinct(sites.flatMap(({ project }) => project.install)),
    installRequired: uninstalled.length > 0,
    build: distinct([
      ...sites.flatMap(({ project }) => project.build ?? []),
      ...building.find(({ builds }) => builds.length > 0)?.builds ?? []
    ]),
    prerequisites,
    runnability: blockers.length > 0 ? "prereq-missing" : understood ? "runnable" : "unknown",
    blockers,
    env: Object.fromEntries(
      [
        ...sites.map(({ project }) => project.env),
        ...links.map(({ reading }) => reading.env),
        subject.env
      ].flatMap((env) => Object.entries(env ?? {}))
    ),
    path: site?.project.path ?? [],
    envHints: envHints(sites, habits, context),
    suiteKey: tests.length > 0 ? uniqueBy(tests.map(workKey)).sort().join() : null,
    coverageThreshold: links.map(({ reading }) => reading.threshold).find((value) => typeof value === "number") ?? null,
    lacks: (lacks[0] ?? (isServed ? lackOfJob(habits, context) : null))?.what ?? null
  };
}

// src/detect/projects/test-files.ts
function findTestFiles({ survey, sites, base, isIgnored }) {
  const isForeign = memoise(
    (directory) => decoyKind(relativePath(base, directory), { testFolders: false }) === "foreign"
  );
  const files = survey.filesUnder(base);
  const owners = /* @__PURE__ */ new Map();
  for (const ecosystem of ECOSYSTEMS) {
    for (const file of files) {
      if (!ecosystem.testFiles.test(file) || isForeign(directoryOf(file)) || isIgnored(file)) continue;
      owners.set(file, owners.get(file) ?? sites.nearest(directoryOf(file), ecosystem));
    }
  }
  return groupBy(owners.keys(), (file) => owners.get(file) ?? null);
}

// src/detect/projects/layout.ts
function leavesFirst(projects) {
  const byName = new Map(projects.map((site) => [`${site.ecosystem.id} ${site.project.name}`, site]));
  const seen = /* @__PURE__ */ new Set();
  const ordered = [];
  function place(site) {
    if (!site || seen.has(site)) return;
    seen.add(site);
    for (const name of site.project.dependsOn ?? []) place(byName.get(`${site.ecosystem.id} ${name}`));
    ordered.push(site);
  }
  projects.forEach(place);
  return ordered;
}
function workspaceRoots(all, { sites }) {
  return new Map(
    all.flatMap(
      (root) => (root.project.members ?? []).flatMap((directory) => sites.at(directory)).filter((member) => member !== root && member.ecosystem === root.ecosystem).map((member) => [member, root])
    )
  );
}
function testedByCi({ ci, siteOf }) {
  const tests = ci().flatMap(({ actions }) => actions.filter((action) => action.tool && runsTests(action)));
  return new Set(
    tests.filter((action) => action.call.directory === action.chain[0]?.call.directory).map(siteOf)
  );
}
function findLayout(context) {
  const { base, sites, survey, isIgnored } = context;
  const directories = survey.directoriesUnder(base).filter((each2) => each2 === base || !isIgnored(each2));
  const kindOf = (directory, testFolders = true) => decoyKind(relativePath(base, directory), { testFolders });
  const all = directories.flatMap((directory) => sites.at(directory)).filter(({ directory, ecosystem }) => directory === base || ecosystem.packageManagers.length > 0);
  const rootOf = workspaceRoots(all, context);
  const testFiles = findTestFiles(context);
  const tested = testedByCi(context);
  function isReal(site) {
    const kind = kindOf(site.directory, !site.ecosystem.projectsInTestFolders);
    if (kind === null || kind === "foreign") return kind === null;
    return tested.has(site) || kind === "auxiliary" && rootOf.has(site) && testFiles.has(site);
  }
  const isAbsorbed = (site) => {
    const root = rootOf.get(site);
    return root?.project.absorbsMembers === true && isWithin(base, root.directory);
  };
  const standalone2 = all.filter((site) => !isAbsorbed(site));
  return {
    projects: leavesFirst(standalone2.filter(isReal)),
    decoys: standalone2.filter((site) => !isReal(site)),
    rootOf,
    testFiles,
    broken: directories.flatMap((each2) => sites.brokenAt(each2).filter(() => kindOf(each2) === null))
  };
}

// src/detect/detector.ts
function harnessesOf(choices, context, habitsOf) {
  const placeOf = ({ tier, site }) => site.directory === "." ? tier : `${tier}:${site.directory}`;
  const byPlace = groupBy(choices, placeOf);
  return choices.map((choice) => {
    const { tier, site, command, evidence, label } = choice;
    const siblings = byPlace.get(placeOf(choice)) ?? [];
    const namesakes = siblings.filter((sibling) => sibling.label === label);
    const suffix = [
      ...siblings.length > 1 ? [label] : [],
      ...namesakes.length > 1 ? [namesakes.indexOf(choice) + 1] : []
    ];
    const sites = uniqueBy([site, ...workOf(choice).map((action) => homeOf2(action, choice, context))]);
    const profile = profileOf({ ...choice, sites, needs: sites }, context, habitsOf);
    return {
      id: [placeOf(choice), ...suffix].join(":"),
      tier,
      directory: site.directory,
      command,
      evidence,
      ...profile
    };
  });
}
function primaryOf(choices, { testFiles }) {
  const depth = ({ site }) => ancestorsOf(site.directory).length;
  const size = ({ site }) => testFiles.get(site)?.length ?? 0;
  const isKnown = (choice) => +workOf(choice).some(({ tool }) => tool);
  return choices.filter(({ tier }) => tier === "unit").sort((a, b) => depth(a) - depth(b) || size(b) - size(a) || isKnown(b) - isKnown(a))[0];
}
function failureOf(choices, { broken: [broken] }, base) {
  if (broken) return { whatFailed: "parse_error", detail: `${broken.message}.`, offendingPath: broken.file };
  if (choices.some(({ tier }) => isTestTier(tier))) return null;
  const detail = `No script, task, tool config or CI file${base === "." ? "" : ` of ${base}`} says how to run tests.`;
  return { whatFailed: "no_harness_detectable", detail, offendingPath: null };
}
function warningsOf(choices, { decoys }) {
  const unread = choices.flatMap(
    ({ actions, site }) => actions.filter(({ understood }) => !understood).map(
      ({ call, trail }) => `\`${callText(call)}\` in ${trail.at(-1)?.task.file ?? site.project.manifest} could not be followed to a known tool.`
    )
  );
  const passed = uniqueBy(decoys.map(({ directory }) => directory));
  return [
    ...uniqueBy(unread),
    ...passed.length > 0 ? [`Passed over as examples, fixtures or tooling: ${firstFew(passed)}.`] : []
  ];
}
function detect(context, habitsOf) {
  const layout = findLayout(context);
  const chosen = choose(context, layout);
  const choices = eachOnce(chosen.choices, context, layout);
  const harnesses = harnessesOf(choices, context, habitsOf);
  const primary = primaryOf(choices, layout);
  return {
    harnesses,
    primary: (primary && harnesses[choices.indexOf(primary)]?.id) ?? null,
    projects: uniqueBy(layout.projects.map(({ directory }) => directory)),
    risks: [
      ...partsLeftOut(choices, chosen.passedOver, context),
      ...uncoveredTests(choices, context, layout)
    ],
    warnings: [...context.survey.repo.warnings(), ...warningsOf(choices, layout)],
    failure: failureOf(choices, layout, context.base)
  };
}
function inspector(context, habitsOf) {
  return (command, directory, tier) => {
    const read3 = context.read(command, directory);
    const actions = read3.map(
      (action) => isTestTier(tier) && action.tool?.countsTests ? { ...action, role: tier } : action
    );
    const known = read3.flatMap(({ chain }) => chain).filter(
      ({ ecosystem, reading, tool }) => ecosystem?.packageManagers.length && (tool ?? reading.launches)
    );
    const needs = uniqueBy(known.map(context.siteOf)).filter((site) => site !== null);
    const around = ancestorsOf(directory).map((each2) => context.sites.at(each2)).find((sites) => sites.length > 0);
    return profileOf(
      { tier, actions, needs, sites: needs.length > 0 ? needs : around ?? [] },
      context,
      habitsOf
    );
  };
}
function createDetector(options) {
  const context = createContext(options);
  const habitsOf = ciHabits(context);
  return { detect: lazy(() => detect(context, habitsOf)), inspect: inspector(context, habitsOf) };
}

// src/scan/placeholder.ts
function placeholder(name = "COMPUTED") {
  return `\${${name.replace(/\W+/g, "_").replace(/^_|_$/g, "").replace(/^(?=\d|$)/, "_")}}`;
}
function hasPlaceholder(text) {
  return /\$\{\w+\}/.test(text);
}
function literalVariables(variables) {
  return Object.fromEntries([...variables].filter(([, value]) => !hasPlaceholder(value)));
}
function ignoringFailure(script) {
  return `${script} || true`;
}
function shellWord(word) {
  return /^([\w@%+=:,./-]|\$\{\w+\})+$/.test(word) ? word : `"${word.replace(/["\\`]|\$(?!\{\w+\})/g, "\\$&")}"`;
}

// src/scan/source.ts
function readable(source, manifest) {
  if (manifest?.error) source.warn(`${manifest.path} could not be read: ${manifest.error}.`);
  return manifest?.error ? null : manifest;
}
function firstFile(source, directory, names) {
  return names.map((name) => joinPath(directory, name)).find((path) => source.tree.has(path)) ?? null;
}
function logicalLines(text) {
  const lines = [];
  let start = "";
  let number = 1;
  for (const [index, part] of text.split("\n").entries()) {
    const joined = start ? start + part.trimStart() : part;
    start = /(?<!\\)(\\\\)*\\$/.test(part) ? `${joined.slice(0, -1).replace(/ +$/, "")} ` : "";
    if (start) continue;
    lines.push({ text: joined, number });
    number = index + 2;
  }
  return lines;
}

// src/scan/ci/step.ts
var PLAIN = {
  line: 1,
  directory: ".",
  run: null,
  uses: null,
  inputs: {},
  envNames: [],
  secretNames: []
};
function ciStep(step) {
  return { ...PLAIN, ...step };
}
function serviceName(image) {
  return image.replace(/^.*\//, "").replace(/[:@].*/, "");
}

// src/scan/ci/circleci.ts
function nameOf3(entry) {
  return textAt(entry) ?? Object.keys(tableAt(entry))[0] ?? "";
}
function parametersOf(definition, given) {
  const declared = Object.keys(tableAt(definition, "parameters"));
  return Object.fromEntries(
    declared.map((name) => [
      name,
      valueAt(given, name) ?? valueAt(definition, "parameters", name, "default")
    ])
  );
}
function fillIn(text, parameters) {
  return text.replace(
    /<<\s*([#^])\s*parameters\.([\w-]+)\s*>>(.*?)<<\s*\/.*?>>/gs,
    (_, sign, name, inner) => Boolean(parameters[name]) === (sign === "#") ? inner : ""
  ).replace(
    /<<\s*(?:pipeline|parameters)\.([\w.-]+)\s*>>/g,
    (_, name) => textAt(parameters, name) ?? placeholder(name)
  );
}
function stepsAt(config, keys, { parameters, commands }) {
  return listAt(config.data, ...keys).flatMap((entry, index) => {
    const name = nameOf3(entry);
    const settings = valueAt(entry, name);
    const line = config.lineOf(...keys, index);
    const { [name]: command, ...others } = commands;
    if (command) {
      return stepsAt(config, ["commands", name, "steps"], {
        parameters: parametersOf(command, settings),
        commands: others
      });
    }
    if (name === "when" || name === "unless")
      return stepsAt(config, [...keys, index, name, "steps"], { parameters, commands });
    if (name !== "run")
      return name.includes("/") ? [ciStep({ line, uses: name, inputs: textTableAt(settings) })] : [];
    const folder = textAt(settings, "working_directory") ?? ".";
    return ciStep({
      line,
      // An absolute path is within the checkout, whose place only CircleCI knows.
      directory: /^[~/$<]/.test(folder) ? "." : joinPath(folder),
      run: fillIn(textAt(settings) ?? textAt(settings, "command") ?? "", parameters),
      envNames: Object.keys(tableAt(settings, "environment"))
    });
  });
}
function definedJob(config, name) {
  const job = tableAt(config.data, "jobs", name);
  const executor = tableAt(
    config.data,
    "executors",
    textAt(job, "executor") ?? textAt(job, "executor", "name") ?? ""
  );
  const [primary, ...services] = listAt(job.docker ?? executor.docker);
  const scope = { parameters: parametersOf(job, {}), commands: tableAt(config.data, "commands") };
  return {
    file: config.path,
    name,
    services: services.map((service) => serviceName(textAt(service, "image") ?? "")),
    envNames: [executor, primary, job].flatMap((owner) => Object.keys(tableAt(owner, "environment"))),
    secretNames: [],
    steps: stepsAt(config, ["jobs", name, "steps"], scope)
  };
}
function orbJobs(config) {
  return Object.keys(tableAt(config.data, "workflows")).flatMap(
    (workflow) => listAt(config.data, "workflows", workflow, "jobs").flatMap((entry, index) => {
      const name = nameOf3(entry);
      const line = config.lineOf("workflows", workflow, "jobs", index);
      const steps = [ciStep({ line, uses: name, inputs: textTableAt(entry, name) })];
      return name.includes("/") ? { file: config.path, name, services: [], envNames: [], secretNames: [], steps } : [];
    })
  );
}
function circleciJobs(source) {
  const config = readable(source, readYaml(source.tree, ".circleci/config.yml"));
  if (!config) return [];
  return [
    ...Object.keys(tableAt(config.data, "jobs")).map((name) => definedJob(config, name)),
    ...orbJobs(config)
  ];
}

// src/scan/ci/github-expressions.ts
var EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;
var FIXED = { github: { workspace: "." } };
var MAX_LEGS = 256;
var OTHER_SYSTEM = /"(windows|macos)(-[\w.-]+)?"/i;
function fillIn2(text, contexts) {
  return text.replace(EXPRESSION, (_, expression) => {
    const [, path, fallback] = /^([\w.-]+)(?:\s*\|\|\s*'([^']*)')?$/.exec(expression) ?? [];
    if (!path) return placeholder();
    const [context = "", ...keys] = path.split(".");
    const value = textAt({ ...FIXED, ...contexts }, context, ...keys);
    if (value !== null) return value.replace(EXPRESSION, () => placeholder()) || (fallback ?? "");
    const isUnset = context === "matrix" && Object.keys(tableAt(contexts, "matrix")).length > 0;
    return fallback ?? (isUnset ? "" : placeholder(keys.at(-1)));
  });
}
function isRuledOut(condition, contexts) {
  if (/[|(]/.test(condition)) return false;
  return [...condition.matchAll(/(\w+\.[\w.-]+)\s*([=!])=\s*'([^']*)'/g)].some(
    ([, path, sign, literal = ""]) => {
      const value = fillIn2(`\${{ ${path} }}`, contexts);
      return !hasPlaceholder(value) && value.toLowerCase() === literal.toLowerCase() !== (sign === "=");
    }
  );
}
function programVariables(env) {
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => value === name.toLowerCase()));
}
function matrixLegs(job) {
  const { include, exclude, ...axes } = tableAt(job, "strategy", "matrix");
  const covers = (leg, part) => Object.entries(tableAt(part)).every(([key, value]) => !(key in axes) || leg[key] === value);
  const product = Object.entries(axes).reduce(
    (legs2, [key, values]) => legs2.flatMap((leg) => listAt(values).map((value) => ({ ...leg, [key]: value }))).slice(0, MAX_LEGS),
    [{}]
  );
  const kept = Object.keys(axes).length > 0 ? product.filter((leg) => !listAt(exclude).some((part) => covers(leg, part))) : [];
  const additions = listAt(include).map((part) => tableAt(part));
  const legs = [
    ...kept.map(
      (leg) => additions.reduce((sum, part) => covers(leg, part) ? { ...sum, ...part } : sum, leg)
    ),
    ...additions.filter((part) => !kept.some((leg) => covers(leg, part)))
  ];
  const onLinux = legs.filter((leg) => !OTHER_SYSTEM.test(JSON.stringify(leg)));
  return [onLinux, legs].find((some) => some.length > 0) ?? [{}];
}
function inputValues(declared, given) {
  const defaults = Object.entries(tableAt(declared)).map(([name, input]) => [
    name,
    valueAt(input, "default") ?? ""
  ]);
  return { ...Object.fromEntries(defaults), ...given };
}

// src/scan/ci/github.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var USES_SECRET = /\bsecrets[.[](?!GITHUB_TOKEN\b)/i;
function variableNames(...owners) {
  const entries = Object.entries(
    Object.assign({}, ...owners.map((owner) => tableAt(owner, "env")))
  );
  return {
    envNames: entries.map(([name]) => name),
    secretNames: entries.filter(([, value]) => USES_SECRET.test(textAt(value) ?? "")).map(([name]) => name)
  };
}
function inputsOf(caller, contexts) {
  const inputs = Object.entries(textTableAt(caller, "with"));
  return Object.fromEntries(inputs.map(([name, value]) => [name, fillIn2(value, contexts)]));
}
function compositeSteps(caller, scope) {
  const { source, callers } = scope;
  const file = caller.uses?.startsWith("./") ? firstFile(source, caller.uses, ["action.yml", "action.yaml"]) : null;
  const action = file && !callers.includes(file) ? readable(source, readYaml(source.tree, file)) : null;
  if (!action) return [];
  const contexts = { runner: scope.contexts.runner, inputs: inputValues(action.data.inputs, caller.inputs) };
  const inner = { source, contexts, directory: ".", callers: [...callers, action.path] };
  return stepsAt2(action, ["runs", "steps"], inner).map((step) => ({ ...step, line: caller.line }));
}
function stepsAt2(manifest, keys, scope) {
  return listAt(manifest.data, ...keys).flatMap((written, index) => {
    if (isRuledOut(textAt(written, "if") ?? "", scope.contexts)) return [];
    const run = textAt(written, "run");
    const isShell = !/^(python|node|perl|ruby|Rscript)/.test(textAt(written, "shell") ?? "");
    const directory = fillIn2(textAt(written, "working-directory") ?? scope.directory, scope.contexts);
    const step = ciStep({
      line: manifest.lineOf(...keys, index, run === null ? "uses" : "run"),
      directory: hasPlaceholder(directory) ? "." : joinPath(directory),
      run: run !== null && isShell ? fillIn2(run, scope.contexts) : null,
      uses: textAt(written, "uses")?.replace(/@.*/, "") ?? null,
      inputs: inputsOf(written, scope.contexts),
      ...variableNames(written)
    });
    return [step, ...compositeSteps(step, scope)];
  });
}
function jobOf(source, workflow, name) {
  const job = valueAt(workflow.data, "jobs", name);
  const directoryKeys = ["defaults", "run", "working-directory"];
  const directory = textAt(job, ...directoryKeys) ?? textAt(workflow.data, ...directoryKeys) ?? ".";
  const inputs = inputValues(valueAt(workflow.data, "on", "workflow_call", "inputs"), {});
  const env = programVariables({ ...tableAt(workflow.data, "env"), ...tableAt(job, "env") });
  const called = textAt(job, "uses")?.replace(/@.*/, "");
  const steps = matrixLegs(job).flatMap((matrix) => {
    const system = fillIn2(textAt(job, "runs-on") ?? "", { matrix });
    const contexts = { matrix, inputs, env, runner: system.startsWith("ubuntu") ? { os: "Linux" } : {} };
    if (!called)
      return stepsAt2(workflow, ["jobs", name, "steps"], { source, contexts, directory, callers: [] });
    return ciStep({
      line: workflow.lineOf("jobs", name, "uses"),
      uses: called,
      inputs: inputsOf(job, contexts)
    });
  });
  const distinct2 = new Map(steps.map((step) => [JSON.stringify(step), step]));
  return {
    file: workflow.path,
    name,
    services: Object.keys(tableAt(job, "services")).map((key) => {
      const image = textAt(job, "services", key, "image") ?? textAt(job, "services", key);
      return image && !image.includes("${{") ? serviceName(image) : key;
    }),
    ...variableNames(workflow.data, job),
    steps: [...distinct2.values()].sort((a, b) => a.line - b.line)
  };
}
function githubJobs(source) {
  return source.tree.files.filter((file) => WORKFLOW.test(file)).flatMap((file) => readable(source, readYaml(source.tree, file)) ?? []).flatMap(
    (workflow) => Object.keys(tableAt(workflow.data, "jobs")).map((name) => jobOf(source, workflow, name))
  );
}

// src/scan/ci/gitlab.ts
var KEYWORDS = /^(\.|(default|include|stages|variables|workflow|image|services|cache|(before|after)_script)$)/;
var MAX_NESTING = 10;
function readWithIncludes(source, file, read3) {
  const manifest = read3.has(file) ? null : readable(source, readYaml(source.tree, file));
  if (!manifest) return;
  read3.set(file, manifest);
  for (const include of listAt(manifest.data, "include")) {
    const path = joinPath(".", textAt(include) ?? textAt(include, "local") ?? "");
    if (source.tree.has(path)) readWithIncludes(source, path, read3);
    else source.warn(`${file} includes configuration from elsewhere, which was not read.`);
  }
}
function extended(name, definitions) {
  const { [name]: own, ...others } = definitions;
  const layers = [...textsAt(own, "extends").map((parent) => extended(parent, others)), tableAt(own)];
  return layers.reduce((sum, layer) => ({
    ...sum,
    ...layer,
    variables: { ...tableAt(sum, "variables"), ...tableAt(layer, "variables") }
  }));
}
function scriptLines(script, definitions, depth = 0) {
  if (!Array.isArray(script)) return textsAt(script);
  if (depth > MAX_NESTING) return [];
  const referenced = script.length > 1 ? valueAt(definitions, ...textsAt(script)) : void 0;
  const items = referenced === void 0 || referenced === definitions ? script : listAt(referenced);
  return items.flatMap((item) => scriptLines(item, definitions, depth + 1));
}
function gitlabJobs(source) {
  const manifests = /* @__PURE__ */ new Map();
  readWithIncludes(source, ".gitlab-ci.yml", manifests);
  const definitions = [...manifests.values()].reduce((sum, { data }) => ({ ...data, ...sum }), {});
  const { services, before_script } = definitions;
  return [...manifests.values()].flatMap(
    (manifest) => Object.keys(manifest.data).filter((name) => !KEYWORDS.test(name) && isTable(manifest.data[name])).map((name) => {
      const job = {
        services,
        before_script,
        ...tableAt(definitions, "default"),
        ...extended(name, definitions)
      };
      const secretNames = Object.keys(tableAt(job, "secrets"));
      const variables = { ...tableAt(definitions, "variables"), ...tableAt(job, "variables") };
      const run = [job.before_script, job.script].flatMap((script) => scriptLines(script, definitions)).join("\n");
      return {
        file: manifest.path,
        name,
        services: listAt(job, "services").map(
          (service) => serviceName(textAt(service) ?? textAt(service, "name") ?? "")
        ),
        envNames: [...Object.keys(variables), ...secretNames],
        secretNames,
        steps: run ? [ciStep({ line: manifest.lineOf(name, "script"), run })] : []
      };
    })
  );
}

// src/scan/ci/travis.ts
var PHASES = ["before_install", "install", "before_script", "script", "after_success", "after_script"];
function jobAt(config, keys) {
  const placeOf = (key) => valueAt(config.data, ...keys, key) === void 0 ? [key] : [...keys, key];
  const variables = [...textsAt(config.data, ...placeOf("env")), ...textsAt(config.data, "env", "global")];
  return {
    file: config.path,
    name: textAt(config.data, ...keys, "name") ?? textAt(config.data, ...keys, "stage") ?? "build",
    services: textsAt(config.data, ...placeOf("services")),
    envNames: variables.flatMap((text) => text.match(/(?<=^|\s)\w+(?==)/g) ?? []),
    secretNames: [],
    steps: PHASES.map(placeOf).flatMap((place) => {
      const run = textsAt(config.data, ...place).join("\n");
      return run ? ciStep({ line: config.lineOf(...place), run }) : [];
    })
  };
}
function travisJobs(source) {
  const config = readable(source, readYaml(source.tree, ".travis.yml"));
  if (!config) return [];
  const included = ["jobs", "matrix"].flatMap(
    (key) => listAt(config.data, key, "include").flatMap(
      (job, index) => valueAt(job, "script") ? [[key, "include", index]] : []
    )
  );
  return [[], ...included].map((keys) => jobAt(config, keys));
}

// src/scan/tasks/composer.ts
var PHP_CALLBACK = /^[\w\\]+::\w+$/;
var HARMLESS_CALLBACK = "Composer\\Config::disableProcessTimeout";
var SET_VARIABLE = /^@putenv\s+(\w+)=(.*)$/;
function shellText(entry) {
  return entry.replace(/\s*@(additional_args|no_additional_args)\b/g, "").replace(/^@(php|composer)(?=\s|$)/, "$1").replace(/^@/, "composer run-script ");
}
function composerTasks(source, directory) {
  const manifest = readable(source, readJson(source.tree, joinPath(directory, "composer.json")));
  if (!manifest) return [];
  return Object.entries(tableAt(manifest.data, "scripts")).map(([name, value]) => {
    const entries = textsAt(value).filter((entry) => entry !== HARMLESS_CALLBACK);
    const variables = entries.map((entry) => SET_VARIABLE.exec(entry)).filter((match) => match !== null);
    return {
      runner: "composer",
      name,
      file: manifest.path,
      line: manifest.lineOf("scripts", name),
      needs: [],
      script: entries.filter((entry) => !PHP_CALLBACK.test(entry) && !SET_VARIABLE.test(entry)).map(shellText),
      env: Object.fromEntries(variables.map(([, key = "", text = ""]) => [key, text])),
      opaque: entries.some((entry) => PHP_CALLBACK.test(entry))
    };
  });
}

// src/scan/tasks/deno.ts
function denoTasks(source, directory) {
  const file = firstFile(source, directory, ["deno.json", "deno.jsonc"]);
  const manifest = file && readable(source, readJsonc(source.tree, file));
  if (!manifest) return [];
  return Object.entries(tableAt(manifest.data, "tasks")).map(([name, task]) => ({
    runner: "deno",
    name,
    file: manifest.path,
    line: manifest.lineOf("tasks", name),
    needs: textsAt(task, "dependencies"),
    script: typeof task === "string" ? [task] : textsAt(task, "command"),
    opaque: false
  }));
}

// src/scan/tasks/hatch.ts
function fillIn3(text) {
  const next = text.replace(
    /(?<!\$)\{(\w[\w.]*)(?::((?:\$\{\w+\}|[^{}])*))?\}/g,
    (_, field, rest) => {
      if (field === "args") return rest ?? "";
      if (field === "root") return ".";
      return (field === "env" ? /:(.*)/.exec(rest ?? "")?.[1] : void 0) ?? placeholder(field);
    }
  );
  return next === text ? text.trim() : fillIn3(next);
}
function inherited(name, environments) {
  const { [name]: written, ...others } = environments;
  const own = tableAt(written);
  const template = textAt(own, "template") ?? (own.detached || name.startsWith("hatch-") ? name : "default");
  const base = template in others ? inherited(template, others) : {};
  return { ...base, ...own, scripts: { ...tableAt(base, "scripts"), ...tableAt(own, "scripts") } };
}
function commandsOf(name, scripts) {
  const { [name]: commands, ...others } = scripts;
  return textsAt(commands).flatMap((entry) => {
    const [, ignored, first = "", args = ""] = /^(- )?\s*(\S*)(.*)$/s.exec(entry) ?? [];
    const expanded = Object.hasOwn(others, first) ? commandsOf(first, others) : [first];
    return expanded.map(
      (command) => ignored ? ignoringFailure(fillIn3(command + args)) : fillIn3(command + args)
    );
  });
}
function hatchTasks(source, directory) {
  const own = readable(source, readToml(source.tree, joinPath(directory, "hatch.toml")));
  const manifest = own?.data.envs ? own : readable(source, readToml(source.tree, joinPath(directory, "pyproject.toml")));
  if (!manifest) return [];
  const root = manifest === own ? ["envs"] : ["tool", "hatch", "envs"];
  const environments = tableAt(manifest.data, ...root);
  return Object.keys(environments).flatMap((environment) => {
    const settings = inherited(environment, environments);
    const features = textsAt(settings, "features");
    const variables = Object.entries(textTableAt(settings, "env-vars"));
    return Object.keys(tableAt(settings, "scripts")).map((script) => ({
      runner: "hatch",
      name: `${environment}:${script}`,
      file: manifest.path,
      line: manifest.lineOf(...root, environment, "scripts", script),
      needs: [],
      script: commandsOf(script, tableAt(settings, "scripts")),
      env: literalVariables(variables.map(([name, value]) => [name, fillIn3(value)])),
      installs: [
        ...textsAt(settings, "dependencies"),
        ...textsAt(settings, "extra-dependencies"),
        ...textsAt(settings, "dependency-groups").map((group) => `--group ${group}`),
        ...features.length > 0 ? [`.[${features.join(",")}]`] : []
      ],
      opaque: false
    }));
  });
}

// src/scan/tasks/just.ts
var STRING = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
var RECIPE = new RegExp(String.raw`^@?([\w-]+)((?:${STRING}|[^:"'])*):(?!=)([^#]*)`);
var PARAMETER = new RegExp(String.raw`([*+]?)\$?([\w-]+)(?:\s*=\s*(${STRING}|\(.*?\)|\S+))?`, "g");
var TERM = new RegExp(String.raw`${STRING}|[\w-]+(?:\([^()]*\))?|\S`, "g");
var SHELL_SHEBANG2 = /^#!.*\b(ba|z|da)?sh\b/;
var OPEN_ASSIGNMENT = /^\S[^\n]*:=.*[({]\n(?:[ \t)}].*\n)+/gm;
function continued(assignment) {
  return assignment.replace(/\n(?!$)/g, "\\\n");
}
function readJustfile(source, file, justfile) {
  if (justfile.files.has(file)) return;
  justfile.files.add(file);
  let attributes = "";
  let body = null;
  for (const { text, number } of logicalLines(
    (source.tree.read(file) ?? "").replace(OPEN_ASSIGNMENT, continued)
  )) {
    if (!/^\S/.test(text)) {
      if (text.trim()) body?.push(text.trim());
      continue;
    }
    body = null;
    const [, optional, imported] = /^import(\??)\s+["'](.+?)["']/.exec(text) ?? [];
    const [, keyword, variable2, value = ""] = /^(?:(export|alias|set)\s+)?([\w-]+)\s*:=\s*(.*)/.exec(text) ?? [];
    const [, name, parameters = "", dependencies = ""] = RECIPE.exec(text) ?? [];
    const place = { file, line: number, attributes };
    if (text.startsWith("[")) attributes += text;
    else if (imported) {
      const path = joinPath(directoryOf(file), imported);
      if (source.tree.has(path)) readJustfile(source, path, justfile);
      else if (!optional) source.warn(`${file} imports ${imported}, which could not be read.`);
    } else if (variable2 && keyword === "alias") {
      justfile.recipes.push({ ...place, name: variable2, parameters: "", dependencies: value, body: [] });
    } else if (variable2) {
      justfile.variables.set(keyword === "set" ? `set ${variable2}` : variable2, value);
      if (keyword === "export") justfile.exported.add(variable2);
    } else if (name) justfile.recipes.push({ ...place, name, parameters, dependencies, body: body = [] });
    if (!/^[[#]/.test(text)) attributes = "";
  }
}
function evaluate(expression, variables) {
  const otherwise = /^\s*if\b.*\belse\s*\{([^{}]*)\}\s*$/.exec(expression)?.[1];
  let value = "";
  for (const term of (otherwise ?? expression).match(TERM) ?? []) {
    if (term === "#") break;
    const fallback = /^(?:env|env_var_or_default)\(.*?,(.*)\)$/.exec(term)?.[1];
    const inner = fallback ?? variables.get(term);
    if (/^["']./s.test(term)) value += term.slice(1, -1);
    else if (/^(justfile|source|invocation)_dir(ectory)?\(\)$/.test(term)) value += ".";
    else if (term === "just_executable()") value += "just";
    else if (term === "/") value += "/";
    else if (inner !== void 0) {
      value += evaluate(inner, new Map([...variables].filter(([name]) => name !== term))) ?? placeholder(term);
    } else if (!"+()".includes(term)) return null;
  }
  return value;
}
function isForOtherSystem({ attributes }) {
  return /[[,]\s*(windows|macos|openbsd)\b/.test(attributes) && !/[[,]\s*(linux|unix)\b/.test(attributes);
}
function taskOf(recipe, justfile, directory) {
  const variables = new Map(justfile.variables);
  const parameters = [...recipe.parameters.matchAll(PARAMETER)];
  for (const [, variadic, name = "", fallback] of parameters) {
    variables.set(name, fallback ?? (variadic === "*" ? '""' : `"${placeholder(name)}"`));
  }
  const valueOf2 = (expression) => evaluate(expression, variables) ?? placeholder();
  const lines = recipe.body.map(
    (line) => line.replace(/\{\{(.*?)\}\}/g, (_, inner) => valueOf2(inner))
  );
  const [first = ""] = lines;
  const isScript = first.startsWith("#!") || /\bscript\b/.test(recipe.attributes);
  const opaque = isScript && !SHELL_SHEBANG2.test(first) && !/\bscript(\]|\(["'](ba)?sh)/.test(recipe.attributes);
  const commands = lines.filter((line) => !/^@?#/.test(line)).map((line) => (/^@?-/.test(line) ? ignoringFailure(line) : line).replace(/^[@-]+\s*/, ""));
  const [before = "", after = ""] = recipe.dependencies.replace(/\(\s*([\w:-]+)[^)]*\)/g, "$1").split("&&");
  const subsequents = (after.match(/\S+/g) ?? []).map((name) => `just ${name}`);
  const folder = /working-directory[:(]\s*("[^"]*"|'[^']*')/.exec(recipe.attributes)?.[1];
  const workingDirectory = valueOf2(folder ?? variables.get("set working-directory") ?? "");
  return {
    runner: "just",
    name: recipe.name,
    file: recipe.file,
    line: recipe.line,
    needs: before.match(/\S+/g) ?? [],
    script: [...opaque ? [] : isScript ? [lines.join("\n")] : commands, ...subsequents],
    directory: joinPath(directory, hasPlaceholder(workingDirectory) ? "." : workingDirectory),
    env: literalVariables([...justfile.exported].map((name) => [name, valueOf2(name)])),
    internal: recipe.name.startsWith("_") || parameters.some(([, variadic, , fallback]) => variadic !== "*" && !fallback),
    opaque
  };
}
function justTasks(source, directory) {
  const file = firstFile(source, directory, ["justfile", "Justfile", ".justfile", "JUSTFILE"]);
  if (!file) return [];
  const justfile = { recipes: [], variables: /* @__PURE__ */ new Map(), exported: /* @__PURE__ */ new Set(), files: /* @__PURE__ */ new Set() };
  readJustfile(source, file, justfile);
  return justfile.recipes.filter((recipe) => !isForOtherSystem(recipe)).map((recipe) => taskOf(recipe, justfile, directory));
}

// src/scan/tasks/make/functions.ts
import { posix as posix2 } from "node:path";
function wordsOf3(text) {
  return text.split(/\s+/).filter(Boolean);
}
function stemOf(pattern, word) {
  const [prefix = "", suffix] = pattern.split("%");
  if (suffix === void 0) return pattern === word ? "" : null;
  const fits = word.length >= pattern.length - 1 && word.startsWith(prefix) && word.endsWith(suffix);
  return fits ? word.slice(prefix.length, word.length - suffix.length) : null;
}
function mapWords(text, change) {
  return wordsOf3(text).map(change).filter(Boolean).join(" ");
}
function fitsAny(patterns, word) {
  return wordsOf3(patterns).some((pattern) => stemOf(pattern, word) !== null);
}
function substitutePattern(pattern, replacement, text) {
  return mapWords(text, (word) => {
    const stem = stemOf(pattern.trim(), word);
    return stem === null ? word : replacement.trim().replace("%", () => stem);
  });
}
function shellOutput(command) {
  if (/^(pwd|git rev-parse --show-toplevel)$/.test(command.trim())) return ".";
  return /^\s*(?:which|command -v)\s+([\w./-]+)/.exec(command)?.[1] ?? placeholder();
}
var nothing = () => "";
var plainPaths = (text = "") => mapWords(text, (word) => posix2.normalize(word).replace(/(.)\/$/, "$1"));
var TEXT_FUNCTIONS = new Map(
  Object.entries({
    subst: (from = "", to = "", text = "") => text.split(from).join(to),
    patsubst: (pattern = "", replacement = "", text = "") => substitutePattern(pattern, replacement, text),
    strip: (text = "") => wordsOf3(text).join(" "),
    findstring: (part = "", text = "") => text.includes(part) ? part : "",
    filter: (patterns = "", text = "") => mapWords(text, (word) => hasPlaceholder(word) || fitsAny(patterns, word) ? word : ""),
    "filter-out": (patterns = "", text = "") => mapWords(text, (word) => !hasPlaceholder(word) && fitsAny(patterns, word) ? "" : word),
    sort: (text = "") => [...new Set(wordsOf3(text))].sort().join(" "),
    word: (position = "", text = "") => wordsOf3(text)[Number(position) - 1] ?? "",
    firstword: (text = "") => wordsOf3(text)[0] ?? "",
    lastword: (text = "") => wordsOf3(text).at(-1) ?? "",
    dir: (text = "") => mapWords(text, (word) => `${posix2.dirname(word)}/`),
    notdir: (text = "") => mapWords(text, (word) => posix2.basename(word)),
    addprefix: (prefix = "", text = "") => mapWords(text, (word) => prefix.trim() + word),
    addsuffix: (suffix = "", text = "") => mapWords(text, (word) => word + suffix.trim()),
    abspath: plainPaths,
    realpath: plainPaths,
    if: (condition = "", then = "", otherwise = "") => condition.trim() ? then : otherwise,
    or: (...values) => values.find((value) => value.trim()) ?? "",
    and: (...values) => values.every((value) => value.trim()) ? values.at(-1) ?? "" : "",
    shell: (...parts) => shellOutput(parts.join(",")),
    info: nothing,
    warning: nothing,
    error: nothing,
    eval: nothing
  })
);

// src/scan/tasks/make/expand.ts
var MAX_DEPTH2 = 12;
var MAX_LENGTH = 2e4;
var FROM_ENVIRONMENT = /^(HOME|PATH|USER|TMPDIR|GOPATH|GOBIN|GOROOT)$/;
function indexOutsideBrackets(text, characters, from = 0) {
  let depth = 0;
  for (let index = from; index < text.length; index++) {
    const character = text.charAt(index);
    if (depth === 0 && characters.includes(character)) return index;
    if ("({".includes(character)) depth++;
    else if (")}".includes(character) && depth > 0) depth--;
  }
  return -1;
}
function splitArguments(text) {
  const comma = indexOutsideBrackets(text, ",");
  return comma < 0 ? [text] : [text.slice(0, comma), ...splitArguments(text.slice(comma + 1))];
}
function escaped(text) {
  return text.replaceAll("$", () => "$$");
}
function withValues(scope, values) {
  return { ...scope, valueOf: (name) => values.get(name) ?? scope.valueOf(name) };
}
function variable(name, scope) {
  const value = scope.valueOf(name);
  if (value === void 0) return FROM_ENVIRONMENT.test(name) ? placeholder(name) : "";
  if (scope.open.includes(name) || scope.open.length > MAX_DEPTH2) return placeholder(name);
  return expand2(value, { ...scope, open: [...scope.open, name] });
}
function callFunction(name, args, scope) {
  const expanded = (position) => expand2(args[position] ?? "", scope);
  if (name === "foreach") {
    const each2 = (word) => withValues(scope, /* @__PURE__ */ new Map([[expanded(0).trim(), escaped(word)]]));
    return wordsOf3(expanded(1)).map((word) => expand2(args[2] ?? "", each2(word))).join(" ");
  }
  const values = args.map((_, position) => expanded(position));
  const [first = ""] = values;
  if (name === "call") {
    const parameters = new Map(values.map((value, position) => [String(position), escaped(value)]));
    return variable(first.trim(), withValues(scope, parameters));
  }
  if (name === "wildcard") {
    return wordsOf3(first).filter((path) => path.includes("*") || scope.hasFile(path)).join(" ");
  }
  return TEXT_FUNCTIONS.get(name)?.(...values) ?? placeholder();
}
function reference(inner, scope) {
  const [, name, args] = /^([a-z-]+)\s+(.*)$/s.exec(inner) ?? [];
  if (name && args !== void 0) return callFunction(name, splitArguments(args), scope);
  const text = expand2(inner, scope);
  const [, subject, from, to] = /^([^:]+):([^=]*)=(.*)$/s.exec(text) ?? [];
  if (!subject || from === void 0) return variable(text, scope);
  const stem = from.includes("%") ? "" : "%";
  return substitutePattern(stem + from, stem + to, variable(subject, scope));
}
function expand2(text, scope) {
  let result = "";
  let position = 0;
  for (let dollar; (dollar = text.indexOf("$", position)) >= 0; ) {
    const next = text.charAt(dollar + 1);
    const end = /[({]/.test(next) ? indexOutsideBrackets(text, ")}", dollar + 2) : dollar + 1;
    if (end < 0) break;
    result += text.slice(position, dollar);
    if (end > dollar + 1) result += reference(text.slice(dollar + 2, end), scope);
    else result += next === "$" ? "$" : variable(next, scope);
    if (result.length > MAX_LENGTH) return placeholder();
    position = end + 1;
  }
  return result + text.slice(position);
}

// src/scan/tasks/make/conditionals.ts
var DIRECTIVE = /^(?:(endif)|(else)\b\s*)?(?:(ifn?eq|ifn?def)\b\s*(.*))?$/;
var USUAL_HOST = /^(linux|amd64|x86_64)$/i;
function areEqual(operands, scope) {
  const quoted = /^["'](.*?)["']\s+["'](.*)["']$/.exec(operands)?.slice(1);
  const sides = (quoted ?? splitArguments(operands.slice(1, -1))).map((side) => expand2(side, scope).trim());
  return sides[0] === sides[1] || sides.some(hasPlaceholder) && sides.some((side) => USUAL_HOST.test(side));
}
function holds(test, operands, scope) {
  const outcome = test.endsWith("eq") ? areEqual(operands, scope) : Boolean(scope.valueOf(expand2(operands, scope)));
  return outcome !== test.startsWith("ifn");
}
var Conditionals = class {
  branches = [];
  get active() {
    return this.branches.every((branch) => branch === "taken");
  }
  /** False if the line is no conditional directive. */
  follow(line, scope) {
    const [whole, endif, otherwise, test, operands = ""] = DIRECTIVE.exec(line) ?? [];
    if (!whole) return false;
    const before = endif || otherwise ? this.branches.pop() : "waiting";
    if (endif) return true;
    if (before !== "waiting") this.branches.push("over");
    else this.branches.push(!test || holds(test, operands, scope) ? "taken" : "waiting");
    return true;
  }
};

// src/scan/tasks/make/makefile.ts
var ASSIGNMENT2 = /^((?:(?:export|override|private)\s+)*)([^\s:=#]+?)\s*(:{1,3}=|[?+!]?=)\s*(.*)$/s;
var BUILT_IN3 = { MAKE: "make", CURDIR: ".", PWD: ".", CI: "true", RM: "rm -f", CC: "cc", CXX: "c++" };
function assignmentIn(text) {
  const [, modifiers = "", name, operator, value = ""] = ASSIGNMENT2.exec(text) ?? [];
  return name && operator ? { name, operator, value, exported: modifiers.includes("export") } : null;
}
function assigned({ name, operator, value }, scope) {
  const before = scope.valueOf(name);
  if (operator === "?=") return before ?? value;
  if (operator === "+=") return before ? `${before} ${value}` : value;
  if (operator === "!=") return escaped(placeholder(name));
  return operator === "=" ? value : escaped(expand2(value, scope));
}
var Makefile = class {
  constructor(source, directory) {
    this.source = source;
    this.directory = directory;
    this.scope = {
      valueOf: (name) => this.variables.get(name),
      hasFile: (path) => source.tree.has(joinPath(directory, path)),
      open: []
    };
  }
  source;
  directory;
  rules = [];
  targetVariables = [];
  exported = /* @__PURE__ */ new Set();
  scope;
  variables = new Map(Object.entries(BUILT_IN3));
  files = [];
  /** Where lines that start with a tab go. */
  recipe = null;
  read(file) {
    if (this.files.includes(file)) return;
    this.files.push(file);
    this.variables.set(
      "MAKEFILE_LIST",
      this.files.map((path) => relativePath(this.directory, path)).join(" ")
    );
    const conditionals = new Conditionals();
    let definition = null;
    for (const { text, number } of logicalLines(this.source.tree.read(file) ?? "")) {
      const statement = text.replace(/(?<!\\)#.*/, "").trim();
      const defines = /^(?:(?:export|override)\s+)*define\s+([^\s:=]+)/.exec(statement)?.[1];
      if (definition && statement === "endef") {
        if (conditionals.active) this.variables.set(definition.name, definition.lines.join("\n"));
        definition = null;
      } else if (definition) definition.lines.push(text);
      else if (this.recipe && text.startsWith(this.variables.get(".RECIPEPREFIX") || "	")) {
        if (conditionals.active) this.recipe.push(text.slice(1));
      } else if (defines) definition = { name: defines, lines: [] };
      else if (statement && !conditionals.follow(statement, this.scope) && conditionals.active) {
        this.readStatement(statement, file, number);
      }
    }
  }
  readStatement(statement, file, line) {
    this.recipe = null;
    const assignment = assignmentIn(statement);
    const [, directive, operands = ""] = /^([-s]?include|export)\s+(.*)/.exec(statement) ?? [];
    if (assignment) {
      const name = expand2(assignment.name, this.scope);
      this.variables.set(name, assigned({ ...assignment, name }, this.scope));
      if (assignment.exported) this.exported.add(name);
    } else if (directive) {
      for (const word of wordsOf3(expand2(operands, this.scope))) {
        if (directive === "export") this.exported.add(word);
        else this.include(word, directive === "include" ? file : null);
      }
    } else this.readRule(statement, file, line);
  }
  include(pattern, requiredBy) {
    const path = joinPath(this.directory, pattern);
    const { tree, warn } = this.source;
    const fits = (file) => stemOf(path.replace("*", "%"), file)?.includes("/") === false;
    const files = path.includes("*") ? tree.files.filter(fits) : [path].filter((file) => tree.has(file));
    if (files.length === 0 && requiredBy) warn(`${requiredBy} includes ${pattern}, which could not be read.`);
    for (const file of files) this.read(file);
  }
  readRule(statement, file, line) {
    const colon = indexOutsideBrackets(statement, ":");
    if (colon < 0) return;
    const targets = wordsOf3(expand2(statement.slice(0, colon).replace(/&$/, ""), this.scope));
    const rest = statement.slice(colon).replace(/^:+\s*/, "");
    const assignment = assignmentIn(rest);
    if (assignment) {
      this.targetVariables.push(...targets.map((target) => ({ ...assignment, target })));
      return;
    }
    const semicolon = indexOutsideBrackets(rest, ";");
    const recipe = semicolon < 0 ? [] : [rest.slice(semicolon + 1)];
    const head = expand2(semicolon < 0 ? rest : rest.slice(0, semicolon), this.scope);
    const [, pattern, names = head] = /^(\S*%\S*?)\s*:(.*)$/s.exec(head) ?? [];
    for (const target of targets) {
      const stem = pattern ? stemOf(pattern, target) ?? "" : "";
      const prerequisites = wordsOf3(names.replace("|", " ")).map(
        (name) => pattern ? name.replace("%", stem) : name
      );
      this.rules.push({ target, file, line, prerequisites, recipe, stem });
    }
    this.recipe = recipe;
  }
};

// src/scan/tasks/make.ts
var SPECIAL_TARGET = /^\.[A-Z_]+$/;
var MAX_TARGETS = 2e3;
var isPattern = (rule) => rule.target.includes("%");
function rulesFor(name, makefile) {
  const own = makefile.rules.filter(({ target }) => target === name);
  if (own.some(({ recipe }) => recipe.length > 0)) return own;
  const canBeMade = (prerequisite) => makefile.rules.some(({ target }) => target === prerequisite);
  const fitting = makefile.rules.filter(isPattern).flatMap((rule) => {
    const stem = stemOf(rule.target, name);
    if (!stem || rule.recipe.length === 0) return [];
    const prerequisites = rule.prerequisites.map((pattern) => pattern.replace("%", () => stem));
    const applies = rule.target !== "%" || prerequisites.length > 0 && prerequisites.every(canBeMade);
    return applies ? [{ ...rule, stem, prerequisites }] : [];
  });
  return [...own, ...fitting.sort((a, b) => a.stem.length - b.stem.length).slice(0, 1)];
}
function namesOffered({ rules }) {
  const explicit = rules.filter((rule) => !isPattern(rule) && !SPECIAL_TARGET.test(rule.target));
  const forwarded = rules.flatMap(
    ({ target, prerequisites }) => target === "%" ? prerequisites.filter((name) => name.includes("%")) : []
  ).flatMap((pattern) => explicit.map(({ target }) => stemOf(pattern, target) ?? ""));
  return [...explicit.map(({ target }) => target), ...forwarded.filter(Boolean)];
}
function scopeFor(name, rules, makefile) {
  const prerequisites = rules.flatMap((rule) => rule.prerequisites);
  const automatic = {
    "@": name,
    "<": prerequisites[0],
    "^": prerequisites.join(" "),
    "*": rules.at(-1)?.stem
  };
  const values = /* @__PURE__ */ new Map();
  for (const [key, value = ""] of Object.entries(automatic)) {
    values.set(key, escaped(value)).set(`${key}D`, escaped(directoryOf(value)));
    values.set(`${key}F`, escaped(fileNameOf(value)));
  }
  const scope = withValues(makefile.scope, values);
  for (const assignment of makefile.targetVariables) {
    if (stemOf(assignment.target, name) !== null) values.set(assignment.name, assigned(assignment, scope));
  }
  return scope;
}
function shellLines(recipe, scope) {
  return recipe.flatMap((line) => expand2(line, scope).split("\n")).flatMap((line) => {
    const [, prefix = "", command = ""] = /^([\s@+-]*)(.*)$/.exec(line) ?? [];
    if (!command || command.startsWith("#")) return [];
    return prefix.includes("-") ? ignoringFailure(command.trimEnd()) : command.trimEnd();
  });
}
function taskFor(name, makefile) {
  const rules = rulesFor(name, makefile);
  const main = rules.findLast(({ recipe }) => recipe.length > 0) ?? rules[0];
  if (!main) return null;
  const scope = scopeFor(name, rules, makefile);
  const lines = shellLines(main.recipe, scope);
  const oneShell = lines.length > 0 && makefile.rules.some(({ target }) => target === ".ONESHELL");
  const ownExports = makefile.targetVariables.filter(({ exported: exported2, target }) => exported2 && target === name);
  const exported = [...makefile.exported, ...ownExports.map((assignment) => assignment.name)];
  return {
    runner: "make",
    name,
    file: main.file,
    line: main.line,
    needs: [...new Set(rules.flatMap(({ prerequisites }) => prerequisites))],
    script: oneShell ? [lines.join("\n")] : lines,
    env: literalVariables(exported.map((variable2) => [variable2, expand2(`$(${variable2})`, scope)])),
    opaque: false
  };
}
function makeTasks(source, directory) {
  const file = firstFile(source, directory, ["Makefile", "GNUmakefile", "makefile"]);
  if (!file) return [];
  const makefile = new Makefile(source, directory);
  makefile.read(file);
  const offered = /* @__PURE__ */ new Set([expand2("$(.DEFAULT_GOAL)", makefile.scope).trim(), ...namesOffered(makefile)]);
  const names = new Set(offered);
  const tasks = /* @__PURE__ */ new Map();
  for (const name of names) {
    const task = taskFor(name, makefile);
    if (task) tasks.set(name, { ...task, internal: !offered.has(name) || hasPlaceholder(name) });
    if (names.size < MAX_TARGETS) task?.needs.forEach((need) => names.add(need));
  }
  return [...tasks.values()].map((task) => ({
    ...task,
    needs: task.needs.filter((need) => tasks.has(need))
  }));
}

// src/scan/tasks/nox/python-source.ts
var STRING2 = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
var TOKEN2 = new RegExp(String.raw`${STRING2}|#.*|\\\n|\w+| +|[^]`, "g");
var STRING_LITERAL = new RegExp(String.raw`^([rfbu]*)(${STRING2})$`, "i");
function depthChange(token) {
  return /^[([{]$/.test(token) ? 1 : /^[)\]}]$/.test(token) ? -1 : 0;
}
function statementsOf2(code) {
  const statements = [];
  let text = "";
  let depth = 0;
  let line = 1;
  let start = 1;
  for (const token of `${code}
`.match(TOKEN2) ?? []) {
    depth += depthChange(token);
    line += token.split("\n").length - 1;
    if (token === "\n" && depth <= 0) {
      if (text.trim()) statements.push({ text: text.trim(), line: start, indent: text.search(/\S/) });
      [text, start] = ["", line];
    } else if (!token.startsWith("#")) text += token.replace(/\\?\n/g, " ");
  }
  return statements;
}
function itemsOf(text) {
  const items = [""];
  let depth = 0;
  for (const token of text.match(TOKEN2) ?? []) {
    depth += depthChange(token);
    if (depth < 0) break;
    items.push(token === "," && depth === 0 ? "" : `${items.pop()}${token}`);
  }
  return items.map((item) => item.trim()).filter(Boolean);
}
function stringsOf2(expression, names) {
  const text = expression.replace(/^\*/, "").trim();
  const [, prefix = "", literal] = STRING_LITERAL.exec(text) ?? [];
  if (literal) {
    const content = literal.slice(1, -1);
    return [/f/i.test(prefix) ? content.replace(/\{[^}]*\}/g, () => placeholder()) : content];
  }
  const fallback = /^(?:\w+\.)?posargs\b(?:.*?\b(?:or|else)\b(.*))?/.exec(text);
  if (fallback) return fallback[1] ? stringsOf2(fallback[1], names) : [];
  if (/^[[(]/.test(text)) return itemsOf(text.slice(1)).flatMap((item) => stringsOf2(item, names));
  if (text === "sys.executable") return ["python"];
  const groups = /^nox\.project\.dependency_groups\((.*)/.exec(text)?.[1];
  if (groups)
    return stringsOf2(`[${itemsOf(groups).slice(1).join()}]`, names).map((name) => `--group=${name}`);
  const assigned2 = names.get(text);
  if (assigned2 === void 0) return [placeholder()];
  return stringsOf2(assigned2, new Map([...names].filter(([name]) => name !== text)));
}

// src/scan/tasks/nox.ts
var KEYWORD_ARGUMENT = /^(\w+\s*=|\*\*)/;
function noteAssignment({ text }, names) {
  const [, name, value] = /^(\w+)\s*(?::[^=]+)?=\s*(.+)$/.exec(text) ?? [];
  if (name && value) names.set(name, value);
}
function functionsOf(code, globals) {
  const functions = [];
  let decorators = [];
  let body = [];
  for (const statement of statementsOf2(code)) {
    const name = /^def (\w+)/.exec(statement.text)?.[1];
    if (statement.indent > 0) body.push(statement);
    else if (statement.text.startsWith("@")) decorators.push(statement.text);
    else {
      body = [];
      if (name) functions.push({ name, line: statement.line, decorators, body });
      else noteAssignment(statement, globals);
      decorators = [];
    }
  }
  return functions;
}
function inlined(caller, others) {
  const rest = others.filter((other) => other !== caller);
  return caller.body.flatMap((statement) => {
    const callee = rest.find(({ name }) => statement.text.startsWith(`${name}(`));
    return callee ? inlined(callee, rest) : statement;
  });
}
function requirementsOf2(words) {
  const joined = words.join("\n").replace(/^(-[rce]|--(?:group|only-binary|no-binary|\S*index-url))[\n=]?/gm, "$1 ");
  return joined.split("\n").filter((requirement) => requirement && !hasPlaceholder(requirement));
}
function variablesOf2(args, names) {
  const written = args.find((argument) => /^env\s*=/.test(argument))?.replace(/^env\s*=\s*/, "") ?? "";
  return itemsOf((names.get(written) ?? written).slice(1)).flatMap((entry) => {
    const [, key, value] = /^["'](\w+)["']\s*:(.*)$/.exec(entry) ?? [];
    return key && value ? [[key, stringsOf2(value, names).join(" ")]] : [];
  });
}
function readSession(statements, names) {
  const script = [];
  const installs = [];
  const variables = [];
  let changeDirectory2 = "";
  let opaque = false;
  for (const statement of statements) {
    noteAssignment(statement, names);
    const [, method, rest = ""] = /\b(?:session|s)\.(run\w*|install|notify|chdir|cd)\((.*)/.exec(statement.text) ?? [];
    opaque ||= /\b(subprocess\.\w+|os\.system)\(|^[\w.]+\(session\b/.test(statement.text);
    if (!method) continue;
    const args = itemsOf(rest);
    const words = args.filter((item) => !KEYWORD_ARGUMENT.test(item)).flatMap((item) => stringsOf2(item, names));
    const command = words.map(shellWord).join(" ");
    variables.push(...variablesOf2(args, names));
    if (method === "install") installs.push(...requirementsOf2(words));
    else if (method === "notify") script.push(`nox -s ${words[0]}`);
    else if (method.startsWith("run")) script.push(changeDirectory2 + command);
    else changeDirectory2 = `cd ${command} && `;
  }
  return { script, installs, env: literalVariables(variables), opaque };
}
function noxTasks(source, directory) {
  const file = joinPath(directory, "noxfile.py");
  const globals = /* @__PURE__ */ new Map();
  const functions = functionsOf(source.tree.read(file) ?? "", globals);
  return functions.flatMap((definition) => {
    const decorator = definition.decorators.find((text) => /^@(\w+\.)?session\b/.test(text));
    if (!decorator) return [];
    const name = /\bname\s*=\s*["']([^"']+)/.exec(decorator)?.[1] ?? definition.name;
    const required = /\brequires\s*=\s*(\[.*?\])/.exec(decorator)?.[1] ?? "[]";
    const session = readSession(inlined(definition, functions), new Map(globals));
    return [
      { runner: "nox", name, file, line: definition.line, needs: stringsOf2(required, globals), ...session }
    ];
  });
}

// src/scan/tasks/package-json.ts
function packageJsonTasks(source, directory) {
  const manifest = readable(source, readJson(source.tree, joinPath(directory, "package.json")));
  if (!manifest) return [];
  return Object.entries(textTableAt(manifest.data, "scripts")).map(([name, script]) => ({
    runner: "package.json",
    name,
    file: manifest.path,
    line: manifest.lineOf("scripts", name),
    needs: [],
    script: [script],
    opaque: false
  }));
}

// src/scan/tasks/pdm.ts
function fillIn4(text) {
  return text.replace(/\{args(?::([^}]*))?\}/g, "$1").replaceAll("{pdm}", "pdm").trim();
}
function commandsOf2(script, scripts) {
  const command = textAt(script) ?? valueAt(script, "cmd") ?? valueAt(script, "shell");
  if (Array.isArray(command)) return [textsAt(command).map(fillIn4).filter(Boolean).map(shellWord).join(" ")];
  const parts = textsAt(script, "composite").map(
    (part) => Object.hasOwn(scripts, part.split(" ")[0] ?? "") ? `pdm run ${part}` : part
  );
  return [...textsAt(command), ...parts].map(fillIn4);
}
function pdmTasks(source, directory) {
  const manifest = readable(source, readToml(source.tree, joinPath(directory, "pyproject.toml")));
  if (!manifest) return [];
  const { _: shared, ...scripts } = tableAt(manifest.data, "tool", "pdm", "scripts");
  return Object.entries(scripts).map(([name, script]) => ({
    runner: "pdm",
    name,
    file: manifest.path,
    line: manifest.lineOf("tool", "pdm", "scripts", name),
    needs: [],
    script: commandsOf2(script, scripts),
    directory: joinPath(directory, textAt(script, "working_dir") ?? "."),
    env: { ...textTableAt(shared, "env"), ...textTableAt(script, "env") },
    opaque: valueAt(script, "call") !== void 0
  }));
}

// src/scan/tasks/rake/ruby-source.ts
var LITERAL = /%[wi][[({]([^\])}]*)[\])}]|"((?:#\{[^}]*\}|[^"\\]|\\.)*)"|'([^']*)'|(?<![\w:]):(\w+)/g;
function literalsIn(code) {
  return [...code.matchAll(LITERAL)].flatMap(([, words, double, single, symbol]) => words?.match(/\S+/g) ?? double ?? single ?? symbol ?? []).map((text) => text.replace(/#\{[^}]*\}/g, () => placeholder()).replaceAll('\\"', '"'));
}
function blocksOf(code) {
  const top = [];
  const open = [];
  const lines = code.split("\n");
  for (let index = 0; index < lines.length; index++) {
    const number = index + 1;
    let text = lines[index] ?? "";
    const indent = text.search(/\S/);
    if (indent < 0 || /^\s*(#|(end|\})\s*$)/.test(text)) continue;
    while (/[,\\]$|[[(][^\])"'#]*$/.test(text) && index + 1 < lines.length) {
      text = `${text.replace(/\\$/, "")} ${lines[++index]?.trim()}`;
    }
    const block = { text: text.trim().replace(/\s+#\s[^"']*$/, ""), number, children: [] };
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    (open.at(-1)?.block.children ?? top).push(block);
    open.push({ indent, block });
  }
  return top;
}
function statementsWithin({ text, children }) {
  const inline = /\s\{\s*(?:\|[^|]*\|)?(.*)\}$/.exec(text)?.[1]?.trim();
  const nested = (block) => [block.text, ...block.children.flatMap(nested)];
  return [...inline ? [inline] : [], ...children.flatMap(nested)];
}

// src/scan/tasks/rake/task-libraries.ts
function testLoader(defaultPattern) {
  return (attribute) => {
    const patterns = ["pattern", "test_files", "test_globs"].flatMap(attribute);
    return ["ruby -Itest -rminitest/autorun", ...patterns.length > 0 ? patterns : [defaultPattern]];
  };
}
var TASK_LIBRARIES = new Map(
  Object.entries({
    "RSpec::Core::RakeTask": {
      defaultName: "spec",
      command: (attribute) => [
        "rspec",
        ...attribute("pattern").map((pattern) => `--pattern ${shellWord(pattern)}`),
        ...attribute("rspec_opts")
      ]
    },
    "Rake::TestTask": { defaultName: "test", command: testLoader("test/test*.rb") },
    "Minitest::TestTask": { defaultName: "test", command: testLoader("test/**/*_test.rb") },
    "RuboCop::RakeTask": {
      defaultName: "rubocop",
      command: (attribute) => ["rubocop", ...attribute("options")]
    },
    "Cucumber::Rake::Task": {
      defaultName: "cucumber",
      command: (attribute) => ["cucumber", ...attribute("cucumber_opts")]
    },
    "Reek::Rake::Task": { defaultName: "reek", command: () => ["reek"] },
    "Steep::RakeTask": { defaultName: "steep", command: () => ["steep check"] },
    "YARD::Rake::YardocTask": { defaultName: "yard", command: () => ["yard"] }
  })
);
function libraryTask(head, body) {
  if (/^require\s*\(?["']standard\/rake["']/.test(head))
    return { args: "", defaultName: "standard", command: "standardrb" };
  const [, className = "", args = ""] = /^(?:::)?([\w:]+)\.(?:new|create)\b(.*)/.exec(head) ?? [];
  const library = TASK_LIBRARIES.get(className);
  if (!library) return null;
  const attribute = (name) => body.flatMap(
    (statement) => literalsIn(new RegExp(`^\\w+\\.${name}\\s*(?:\\+?=|<<)(.*)`).exec(statement)?.[1] ?? "")
  );
  return { args, defaultName: library.defaultName, command: library.command(attribute).join(" ") };
}

// src/scan/tasks/rake.ts
var TASK_FOLDERS = ["rakelib", "lib/tasks", "tasks"];
var SET_VARIABLE2 = /^ENV\[["'](\w+)["']\]\s*(?:\|\|)?=\s*["']([^"'#]*)["']$/;
var HARMLESS = /^(puts|print|warn|require|require_relative|else|begin|ensure)\b/;
function signatureOf(written) {
  const args = written.replace(/\s(do|\{)(\s.*)?$/, "").replace(/^[\s(]*(?:(\w+)|["']([^"']+)["']):\s/, '"$1$2" => ');
  const [before = "", after = ""] = args.split("=>");
  return { name: literalsIn(before)[0], needs: literalsIn(after) };
}
function commandOf(statement) {
  const invoked = /^Rake::Task\[(.*?)\]\.(invoke|execute)/.exec(statement)?.[1];
  if (invoked) return `rake ${literalsIn(invoked).join(" ")}`;
  const [, method, args = ""] = /^(?:exit\s*\(?)?(sh|system|exec|ruby)[\s(]+(["'%].*)/.exec(statement) ?? [];
  const words = literalsIn(args.replace(/\s(if|unless|or|\|\|)\s[^"']*(\(.*\))?$/, ""));
  if (words.length === 0) return null;
  return (method === "ruby" ? "ruby " : "") + (words.length === 1 ? words : words.map(shellWord)).join(" ");
}
function tasksOf(block, place) {
  const { file, directory, namespace } = place;
  const body = statementsWithin(block);
  const library = libraryTask(block.text, body);
  const args = library?.args ?? /^(?:multi)?task([\s(].*)/.exec(block.text)?.[1];
  if (args === void 0) {
    const [inner] = /^namespace\b/.test(block.text) ? literalsIn(block.text) : [];
    return block.children.flatMap(
      (child) => tasksOf(child, inner ? { ...place, namespace: `${namespace}${inner}:` } : place)
    );
  }
  const { name = library?.defaultName, needs } = signatureOf(args);
  if (!name || hasPlaceholder(name)) return [];
  const variables = body.map((statement) => SET_VARIABLE2.exec(statement)).filter((match) => match !== null);
  const work = body.filter((statement) => !HARMLESS.test(statement) && !SET_VARIABLE2.test(statement));
  const commands = library ? [library.command] : work.map(commandOf);
  return [
    {
      runner: "rake",
      name: namespace + name,
      file,
      line: block.number,
      needs,
      script: commands.filter((command) => command !== null),
      directory,
      env: literalVariables(variables.map(([, key = "", value = ""]) => [key, value])),
      opaque: commands.includes(null) || needs.some(hasPlaceholder)
    }
  ];
}
function resolveNeed(need, from, names) {
  const scope = from.split(":").slice(0, -1);
  const candidates = scope.map((_, outward) => [...scope.slice(0, scope.length - outward), need].join(":"));
  return candidates.find((name) => name !== from && names.has(name)) ?? need;
}
function rakeTasks(source, directory) {
  const rakefile = firstFile(source, directory, ["Rakefile", "rakefile", "Rakefile.rb", "rakefile.rb"]);
  if (!rakefile) return [];
  const folders = TASK_FOLDERS.map((folder) => joinPath(directory, folder));
  const others = source.tree.files.filter(
    (file) => file.endsWith(".rake") && folders.some((folder) => isWithin(folder, file))
  );
  const tasks = /* @__PURE__ */ new Map();
  for (const file of [rakefile, ...others]) {
    const blocks = blocksOf(source.tree.read(file) ?? "");
    for (const task of blocks.flatMap((block) => tasksOf(block, { file, directory, namespace: "" }))) {
      const earlier = tasks.get(task.name);
      tasks.set(task.name, {
        ...earlier ?? task,
        needs: [...earlier?.needs ?? [], ...task.needs],
        script: [...earlier?.script ?? [], ...task.script],
        opaque: task.opaque || (earlier?.opaque ?? false)
      });
    }
  }
  return [...tasks.values()].map((task) => ({
    ...task,
    needs: task.needs.map((need) => resolveNeed(need, task.name, tasks))
  }));
}

// src/scan/tasks/taskfile.ts
var FILE_NAMES = ["", ".dist"].flatMap(
  (kind) => ["yml", "yaml"].flatMap((ending) => [`Taskfile${kind}.${ending}`, `taskfile${kind}.${ending}`])
);
var SPECIAL = { CLI_ARGS: "", ROOT_DIR: ".", TASKFILE_DIR: ".", USER_WORKING_DIR: ".", TASK_EXE: "task" };
function render(template, variables) {
  return template.replace(/\{\{-?\s*if\b.*?\bend\s*-?\}\}/gs, () => placeholder()).replace(/\{\{-?\s*(.*?)\s*-?\}\}/gs, (_, action) => {
    const [, name, fallback] = /^\.(\w+)(?:\s*\|\s*default\s+["`](.*)["`])?$/.exec(action) ?? [];
    if (name) return variables.get(name) ?? fallback ?? "";
    return action === "exeExt" ? "" : placeholder();
  });
}
function withVariables(outer, definitions) {
  const variables = new Map(outer);
  for (const [name, value] of Object.entries(tableAt(definitions))) {
    variables.set(name, render(textAt(value) ?? placeholder(name), variables));
  }
  return variables;
}
function isForOtherSystem2(entry) {
  const platforms = textsAt(entry, "platforms");
  return platforms.length > 0 && !platforms.some((platform) => /^(linux|amd64)/.test(platform));
}
function tasksOf2(source, file, inclusion) {
  const manifest = inclusion.includedBy.includes(file) ? null : readable(source, readYaml(source.tree, file));
  if (!manifest) return [];
  const { data } = manifest;
  const globals = withVariables(withVariables(inclusion.variables, data.env), data.vars);
  const fullName = (name) => name.startsWith(":") ? name.slice(1) : inclusion.prefix + name;
  const own = Object.entries(tableAt(data, "tasks")).flatMap(([name, task]) => {
    const variables = withVariables(globals, valueAt(task, "vars"));
    const commands = isTable(task) ? [...listAt(task, "cmds"), ...listAt(task, "cmd")] : listAt(task);
    const shellText2 = (command) => {
      const callee = textAt(command, "task");
      const text = callee ? `task ${fullName(callee)}` : textAt(command) ?? textAt(command, "cmd");
      if (text === null || isForOtherSystem2(command)) return [];
      const loop = valueAt(command, "for") ? { [textAt(command, "for", "as") ?? "ITEM"]: placeholder("ITEM") } : {};
      const script = render(text, withVariables(variables, loop)).trim();
      return [valueAt(command, "ignore_error") ? ignoringFailure(script) : script];
    };
    const folder = render(textAt(task, "dir") ?? ".", variables);
    const env = Object.entries({ ...tableAt(data, "env"), ...tableAt(task, "env") });
    const main = {
      runner: "task",
      name: fullName(name),
      file,
      line: manifest.lineOf("tasks", name),
      needs: listAt(task, "deps").flatMap(
        (need) => textsAt(need, ...isTable(need) ? ["task"] : []).map(fullName)
      ),
      script: isForOtherSystem2(task) ? [] : commands.flatMap(shellText2),
      directory: joinPath(inclusion.directory, hasPlaceholder(folder) ? "." : folder),
      env: literalVariables(
        env.map(([key, value]) => [key, render(textAt(value) ?? placeholder(), variables)])
      ),
      internal: valueAt(task, "internal") === true,
      opaque: hasPlaceholder(folder)
    };
    const aliases = textsAt(task, "aliases");
    return [
      main,
      ...aliases.map((alias) => ({ ...main, name: fullName(alias), needs: [main.name], script: [] }))
    ];
  });
  const included = Object.entries(tableAt(data, "includes")).flatMap(([namespace, include]) => {
    const written = render(textAt(include) ?? textAt(include, "taskfile") ?? "", globals);
    const path = joinPath(directoryOf(file), written);
    const found = source.tree.has(path) ? path : firstFile(source, path, FILE_NAMES);
    if (!found && !valueAt(include, "optional"))
      source.warn(`${file} includes ${written}, which could not be read.`);
    if (!found) return [];
    return tasksOf2(source, found, {
      prefix: valueAt(include, "flatten") ? inclusion.prefix : `${inclusion.prefix}${namespace}:`,
      directory: joinPath(inclusion.directory, render(textAt(include, "dir") ?? ".", globals)),
      variables: withVariables(globals, valueAt(include, "vars")),
      includedBy: [...inclusion.includedBy, file]
    });
  });
  return [...own, ...included];
}
function taskfileTasks(source, directory) {
  const file = firstFile(source, directory, FILE_NAMES);
  const variables = new Map(Object.entries(SPECIAL));
  return file ? tasksOf2(source, file, { prefix: "", directory, variables, includedBy: [] }) : [];
}

// src/scan/tasks/tox/factors.ts
var MAX_NAMES = 500;
function alternativesIn(group) {
  return group.split(",").flatMap((item) => {
    const [, from, to] = /^\s*(\d+)-(\d+)\s*$/.exec(item) ?? [];
    const length = Math.min(Number(to) - Number(from) + 1, MAX_NAMES);
    return length > 0 ? Array.from({ length }, (_, step) => String(Number(from) + step)) : item.trim();
  });
}
function expandBraces(pattern) {
  const [, before, group = "", after = ""] = /^([^{]*)\{([^}]*)\}(.*)$/s.exec(pattern) ?? [];
  if (before === void 0) return [pattern];
  const endings = expandBraces(after);
  return alternativesIn(group).flatMap((item) => endings.map((ending) => before + item + ending)).slice(0, MAX_NAMES);
}
function environmentNames(list) {
  const patterns = list.replace(/#.*/g, "").match(/(?:\{[^}]*\}|[^\s,{])+/g) ?? [];
  return patterns.flatMap(expandBraces);
}
function linesFor(environment, value) {
  const factors = environment.split("-");
  const holds2 = (condition) => condition.split("-").every((factor) => factors.includes(factor.replace("!", "")) !== factor.startsWith("!"));
  return value.replace(/\s*\\\n\s*/g, " ").split("\n").flatMap((line) => {
    const [, conditions, rest = ""] = /^((?:[\w.!{}-]|,\s*)+)\s*:(?:\s+(.*))?$/.exec(line) ?? [];
    return conditions === void 0 ? line : environmentNames(conditions).some(holds2) ? rest : "";
  }).map((line) => line.replace(/\s+#.*/, "")).filter(Boolean);
}

// src/scan/tasks/tox/substitute.ts
var KNOWN = /* @__PURE__ */ new Map([
  ["toxinidir", "."],
  ["toxroot", "."],
  ["envpython", "python"],
  ["basepython", "python"],
  ["toxworkdir", ".tox"],
  ["workdir", ".tox"],
  ["/", "/"],
  [":", ":"]
]);
var SUBSTITUTION = /(?<![$\\])\{((?:\$\{\w+\}|[^{}])*)\}/g;
function valueOf(inner, environment) {
  const [kind = "", ...rest] = inner.split(":");
  const key = kind.replaceAll("_", "");
  if (kind === "posargs") return rest.join(":").trim();
  if (kind === "env") return rest.length > 1 ? rest.slice(1).join(":") : placeholder(rest[0]);
  if (kind === "tty") return rest[1] ?? "";
  return key === "envname" ? environment : KNOWN.get(inner) ?? KNOWN.get(key) ?? placeholder(kind);
}
function substitute(text, environment) {
  const next = text.replace(/\{env_?bin_?dir\}(\/|\{\/\})/g, "").replace(SUBSTITUTION, (_, inner) => valueOf(inner, environment));
  return next === text ? text.replace(/\\([{}])/g, "$1").trim() : substitute(next, environment);
}

// src/scan/tasks/tox/config.ts
var MAX_REFERENCE_DEPTH = 5;
function eitherSpelling(table, key) {
  return valueAt(table, key) ?? valueAt(table, key.replaceAll("_", ""));
}
function iniConfig({ path, data, lineOf }) {
  const sections = /* @__PURE__ */ new Map();
  for (const section of Object.keys(data).filter((name) => name.startsWith("testenv:"))) {
    for (const name of environmentNames(section.slice("testenv:".length))) {
      sections.set(name, [...sections.get(name) ?? [], section]);
    }
  }
  const withReferences = (value, depth = 0) => value.replace(
    /\{\[([^\]]+)\]([\w-]+)\}/g,
    (_, section, key) => depth < MAX_REFERENCE_DEPTH ? withReferences(textAt(data, section, key) ?? "", depth + 1) : ""
  );
  const firstValue = (names, key) => withReferences(names.flatMap((name) => textsAt(eitherSpelling(data[name], key)))[0] ?? "");
  return {
    file: path,
    listed: environmentNames(firstValue(["tox", "tox:tox"], "env_list")),
    defined: [...sections.keys()],
    lineOf: (environment) => lineOf(sections.get(environment)?.[0] ?? "testenv"),
    setting: (environment, key) => linesFor(environment, firstValue([...sections.get(environment) ?? [], "testenv"], key)).map((line) => substitute(line.replace(/(?<=\s)\[\](?=\s|$)/, ""), environment)).filter(Boolean)
  };
}
function tomlConfig({ path, data, lineOf }, root) {
  const tox2 = tableAt(data, ...root);
  const settingOf = (environment, key) => eitherSpelling(valueAt(tox2, "env", environment), key) ?? eitherSpelling(tox2.env_run_base, key);
  const replacement = (item) => {
    if (item.replace !== "ref") return item.default;
    return item.of ? valueAt(data, ...textsAt(item.of)) : settingOf(textAt(item.env) ?? "", textAt(item.key) ?? "");
  };
  const itemsOf2 = (value, depth = 0) => listAt(value).flatMap((item) => {
    if (!isTable(item) || !item.replace) return [item];
    return depth < MAX_REFERENCE_DEPTH ? itemsOf2(replacement(item), depth + 1) : [];
  });
  return {
    file: path,
    listed: textsAt(eitherSpelling(tox2, "env_list")),
    defined: Object.keys(tableAt(tox2, "env")),
    lineOf: (name) => lineOf(...root, ...valueAt(tox2, "env", name) ? ["env", name] : ["env_run_base"]),
    setting(environment, key) {
      const filled = (value) => textsAt(itemsOf2(value)).map((text) => substitute(text, environment));
      return itemsOf2(settingOf(environment, key)).flatMap((item) => {
        if (Array.isArray(item)) return filled(item).filter(Boolean).map(shellWord).join(" ");
        if (!isTable(item)) return filled(item);
        return Object.entries(item).flatMap(
          ([name, value]) => filled(value).map((text) => `${name}=${text}`)
        );
      });
    }
  };
}

// src/scan/tasks/tox.ts
function findConfig(source, directory) {
  const ini = readIni(source.tree, joinPath(directory, "tox.ini"));
  if (ini && Object.keys(ini.data).some((section) => /^(tox$|testenv)/.test(section))) return iniConfig(ini);
  const setup2 = readIni(source.tree, joinPath(directory, "setup.cfg"));
  if (setup2?.data["tox:tox"]) return iniConfig(setup2);
  const pyproject = readable(source, readToml(source.tree, joinPath(directory, "pyproject.toml")));
  const keys = ["tool", "tox", "legacy_tox_ini"];
  const embedded = pyproject && readIni({ read: () => textAt(pyproject.data, ...keys) }, pyproject.path);
  if (embedded) return iniConfig({ ...embedded, lineOf: () => pyproject.lineOf(...keys) });
  if (pyproject && valueAt(pyproject.data, "tool", "tox")) return tomlConfig(pyproject, ["tool", "tox"]);
  const toml = readable(source, readToml(source.tree, joinPath(directory, "tox.toml")));
  return toml && tomlConfig(toml, []);
}
function taskOf2(name, config, directory) {
  const setting = (key) => config.setting(name, key);
  const names = (key) => setting(key).flatMap((line) => line.split(/[\s,]+/).filter(Boolean));
  const [folder = "."] = setting("change_dir");
  const extras = names("extras");
  const variables = setting("set_env").flatMap((line) => {
    const [, key, value = ""] = /^(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
    return key ? [[key, value]] : [];
  });
  return {
    runner: "tox",
    name,
    file: config.file,
    line: config.lineOf(name),
    needs: [],
    script: ["commands_pre", "commands", "commands_post"].flatMap(setting).map((command) => command.startsWith("-") ? ignoringFailure(command.slice(1).trim()) : command),
    directory: joinPath(directory, hasPlaceholder(folder) ? "." : folder),
    env: literalVariables(variables),
    installs: [
      ...setting("deps").map((requirement) => requirement.replace(/^(-[rce])\s*/, "$1 ")),
      ...names("dependency_groups").map((group) => `--group ${group}`),
      ...extras.length > 0 ? [`.[${extras.join(",")}]`] : []
    ],
    opaque: false
  };
}
function toxTasks(source, directory) {
  const config = findConfig(source, directory);
  if (!config) return [];
  return [.../* @__PURE__ */ new Set(["py", ...config.listed, ...config.defined])].map((name) => taskOf2(name, config, directory)).filter(({ script }) => script.length > 0);
}

// src/scan/repo.ts
var TASK_READERS = [
  packageJsonTasks,
  composerTasks,
  denoTasks,
  makeTasks,
  justTasks,
  taskfileTasks,
  toxTasks,
  noxTasks,
  hatchTasks,
  pdmTasks,
  rakeTasks
];
var CI_READERS = [githubJobs, gitlabJobs, circleciJobs, travisJobs];
function repoOf(tree) {
  const warnings = /* @__PURE__ */ new Set();
  const tasks = /* @__PURE__ */ new Map();
  let jobs;
  const repo = {
    get files() {
      return tree.files;
    },
    has: (path) => tree.has(path),
    read: (path) => tree.read(path),
    tasksIn(directory) {
      const found = tasks.get(directory) ?? TASK_READERS.flatMap((read3) => read3(source, directory));
      tasks.set(directory, found);
      return found;
    },
    ciJobs: () => jobs ??= CI_READERS.flatMap((read3) => read3(source)),
    warnings: () => [...warnings]
  };
  const source = { tree: repo, warn: (sentence) => warnings.add(sentence) };
  return repo;
}

export {
  uniqueBy,
  groupBy,
  toolById,
  createContext,
  createDetector,
  ignoreGlobs,
  declaredProjects,
  selectProjects,
  repoOf,
  localMachine,
  EQUIPPED_MACHINE
};
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
