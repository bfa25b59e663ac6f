import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  LEG_RISK
} from "./chunk-3ZELQPHH.js";
import {
  localMachine,
  planCheckout,
  serverOf
} from "./chunk-TMZIOZNB.js";
import {
  temporaryFolder
} from "./chunk-IC2GDDBL.js";
import {
  failuresIn,
  findFiles,
  findFilesByGlob,
  judgeCleanExit,
  judgeCoverage,
  judgeFailures,
  judgeFlaky
} from "./chunk-UFJ56AGT.js";
import {
  PASS,
  about,
  allOf,
  blocked,
  red,
  risk,
  tierResults
} from "./chunk-TZES2XM3.js";
import {
  Collector,
  Spool,
  byTask,
  consoleReaders,
  consoleReaders2,
  isFailure,
  isWithin,
  joinPath,
  levelOf,
  readReportFile,
  readTextChunks,
  relativePath,
  shownPath,
  splitLines,
  tidying,
  unreadable
} from "./chunk-DSA7SIUU.js";
import {
  Worksite,
  additionsOf,
  childEnvironment,
  fileNameFor,
  findProgram,
  runProcess,
  succeeded,
  variable,
  whyNotFound
} from "./chunk-ZNTWWTD6.js";
import {
  commandText,
  quoteWord
} from "./chunk-HWOE756H.js";
import {
  git
} from "./chunk-BZPLKU4D.js";
import {
  TIERS,
  isTestTier
} from "./chunk-7A32D7DR.js";
import {
  counted,
  durationText,
  plainText
} from "./chunk-MSPLEYIW.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-DYBNH22Y.js";

// src/plan/leg-value.ts
var LEG_VALUE = /^([\w-]+)\.(\d+)of(\d+)\.([0-9a-f]{8})(?:\.t(\d+)s(\d+))?$/;
var LEG_REMEDY = "Give the leg value of one entry of the matrix that mode plan made for this commit.";
function bitsOf(tiers) {
  return tiers.reduce((bits, tier) => bits | 1 << TIERS.indexOf(tier), 0);
}
function tiersOf(bits) {
  return TIERS.filter((_, position) => Number(bits) & 1 << position);
}
function formatLegValue({ id, index, total, plan, tiers, skip }) {
  const selection = tiers || skip.length > 0 ? `.t${bitsOf(tiers ?? [])}s${bitsOf(skip)}` : "";
  return `${id}.${index}of${total}.${plan}${selection}`;
}
function parseLegValue(text) {
  const [, id, index, total, plan, tierBits, skipBits] = LEG_VALUE.exec(text) ?? [];
  if (!id || !plan) throw new UsageProblem(`"${text}" is not a valid value for leg.`, LEG_REMEDY);
  const tiers = tiersOf(tierBits);
  return {
    id,
    index: Number(index),
    total: Number(total),
    plan,
    tiers: tiers.length > 0 ? tiers : null,
    skip: tiersOf(skipBits)
  };
}

// src/plan/legs.ts
import { createHash } from "node:crypto";
var MOST_LEGS = 256;
function fingerprintOf(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8);
}
function slugOf(text) {
  const slug = text.replace(/[^\w-]+/g, "-").replace(/^-|-$/g, "").slice(0, 60);
  return slug === text ? slug : `${slug || "root"}-${fingerprintOf(text).slice(0, 4)}`;
}
function stepsToSpread({ steps, leftOut }) {
  const waiting = leftOut.filter(({ by, step }) => by === "undeclared" && step.tier !== "mutation");
  return [...steps, ...waiting.map(({ step }) => step)];
}
function shardLegs(step, all) {
  const served = all.filter((other) => other.tier === "coverage" && serverOf(other, all) === step);
  const total = step.options.shards;
  return Array.from({ length: total }, (_, position) => ({
    id: `${slugOf(step.id)}-shard${position + 1}`,
    name: `${step.id} ${position + 1}/${total}`,
    directory: step.directory,
    stepIds: [step, ...served].map(({ id }) => id),
    shard: { index: position + 1, total }
  }));
}
function projectLegs(steps) {
  return [...new Set(steps.map(({ project }) => project))].sort().map((project) => ({
    id: slugOf(project),
    name: project === "." ? "root" : project,
    directory: project,
    stepIds: steps.filter((step) => step.project === project).map(({ id }) => id),
    shard: null
  }));
}
function packed(legs, room) {
  if (legs.length <= room) return legs;
  return Array.from({ length: room }, (_, position) => {
    const edge = (at) => Math.floor(at * legs.length / room);
    const group = legs.slice(edge(position), edge(position + 1));
    const names = group.map(({ name }) => name);
    return {
      id: `group-${fingerprintOf(names)}`,
      name: names.length > 1 ? `${names[0]} and ${names.length - 1} more` : names.join(),
      directory: group[0]?.directory ?? ".",
      stepIds: group.flatMap(({ stepIds }) => stepIds),
      shard: null
    };
  });
}
function legsOf(plan) {
  const steps = stepsToSpread(plan);
  const sharded = steps.filter(
    (step) => step.options.shards > 1 && !(step.tier === "coverage" && serverOf(step, steps))
  );
  const shards = sharded.flatMap((step) => shardLegs(step, steps));
  const taken = new Set(shards.flatMap(({ stepIds }) => stepIds));
  const projects = projectLegs(steps.filter(({ id }) => !taken.has(id)));
  const room = MOST_LEGS - shards.length;
  if (room < Math.min(projects.length, 1)) {
    throw new UsageProblem(
      `The shards need ${shards.length} legs, which leaves no room in a matrix of ${MOST_LEGS}.`,
      "Lower shards."
    );
  }
  return [...packed(projects, room), ...shards];
}
function narrowToLeg(plan, { stepIds, shard }) {
  const elsewhere = new Set(stepsToSpread(plan).filter(({ id }) => !stepIds.includes(id)));
  return {
    ...plan,
    steps: plan.steps.filter((step) => !elsewhere.has(step)).map((step) => ({ ...step, shard })),
    leftOut: plan.leftOut.filter(({ step }) => !elsewhere.has(step)),
    switchedOff: [...plan.switchedOff, ...[...elsewhere].map(({ tier }) => tier)]
  };
}

// src/catalog/javascript/listener.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { join as join2 } from "node:path";

// src/catalog/javascript/listener-shims.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
var FOLDER = "tiergate-js-shims";
function shimFolder({ scratch }) {
  return join(scratch, FOLDER);
}
function script(program, folder, body2) {
  return `#!${existsSync("/bin/bash") ? "/bin/bash -p" : "/bin/sh"}
shim_rest=$PATH: shim_path=
while [ -n "$shim_rest" ]; do
  [ "\${shim_rest%%:*}" = ${quoteWord(folder)} ] || shim_path=$shim_path:\${shim_rest%%:*}
  shim_rest=\${shim_rest#*:}
done
# A version manager's own shim may send the same process back here.
[ "$TIERGATE_SHIMMED" = "${program}$$" ] && PATH=\${shim_path#:}
export TIERGATE_SHIMMED="${program}$$"
shim_real=$(PATH=\${shim_path#:}; command -v ${program}) || { echo '${program}: not found' >&2; exit 127; }
${body2}
exec "$shim_real" "$@"
`;
}
function shim(program, body2, attachment) {
  const own = shimFolder(attachment);
  const others = (attachment.env.PATH ?? "").split(delimiter).filter((folder) => basename(folder) !== FOLDER);
  if (process.platform === "win32" || !others.some((folder) => existsSync(join(folder, program)))) return {};
  mkdirSync(own, { recursive: true });
  writeFileSync(join(own, program), script(program, own, body2), { mode: 493 });
  return { PATH: [own, ...others].join(delimiter) };
}

// src/catalog/javascript/listener.ts
var PRELOAD = "tiergate-preload.cjs";
var OUTER_PRELOAD = /--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g;
var WITHOUT_TASK_CACHES = { TURBO_CACHE: "local:,remote:", NX_SKIP_NX_CACHE: "true" };
function writePreload(attachment) {
  const { assets, scratch, results, shard } = attachment;
  const file = join2(scratch, PRELOAD);
  const option = `--require "${file.replace(/["\\]/g, "\\$&")}"`;
  const only = attachment.only && join2(scratch, "tiergate-selectors.json");
  if (only) writeFileSync2(only, JSON.stringify(attachment.only));
  const settings = JSON.stringify({ results, scratch, option, shims: shimFolder(attachment), shard, only });
  const listener = JSON.stringify(join2(assets, "node", "preload.cjs"));
  writeFileSync2(file, `try {
  require(${listener}).listen(${settings});
} catch {}
`);
  return option;
}
function nodeShim(option) {
  return `shim_option=${quoteWord(option)}
case $NODE_OPTIONS in *"$shim_option"*) ;; *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$shim_option" ;; esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$shim_option"*}\${NODE_OPTIONS#*"$shim_option"} ;;
esac`;
}
var nodeListener = {
  hears: ["jest", "vitest", "mocha", "node-test", "ava", "playwright", "jasmine", "tape", "tap"],
  narrows: ["jest", "vitest", "playwright"],
  attach(attachment) {
    const option = writePreload(attachment);
    const inherited = (attachment.env.NODE_OPTIONS ?? "").replace(OUTER_PRELOAD, "").trim();
    return {
      NODE_OPTIONS: `${inherited} ${option}`.trim(),
      ...shim("node", nodeShim(option), attachment),
      ...(attachment.shard ?? attachment.only) && WITHOUT_TASK_CACHES
    };
  }
};

// src/catalog/listener-shim.ts
import { existsSync as existsSync2, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join4 } from "node:path";

// src/catalog/listener-settings.ts
import { cpSync, mkdirSync as mkdirSync2, writeFileSync as writeFileSync3 } from "node:fs";
import { basename as basename2, delimiter as delimiter2, join as join3 } from "node:path";

// src/catalog/listener.ts
var INSIDE_RUNNER = "TIERGATE_INSIDE_RUNNER";

// src/catalog/listener-settings.ts
var RUNNERS_OWN_MARKERS = [
  "PYTEST_CURRENT_TEST",
  "JEST_WORKER_ID",
  "VITEST",
  "NODE_TEST_CONTEXT",
  "NEXTEST"
];
function nestingMarkers({ env }) {
  return [INSIDE_RUNNER, ...RUNNERS_OWN_MARKERS.filter((name) => !env[name])];
}
function listenerFolder(name, attachment) {
  const { scratch, results, shard, only } = attachment;
  const folder = join3(scratch, `tiergate-${name}`);
  mkdirSync2(folder, { recursive: true });
  const settings = { results, markers: nestingMarkers(attachment), shard, only };
  writeFileSync3(join3(folder, "settings.json"), JSON.stringify(settings));
  return folder;
}
function installListeners(language, attachment) {
  const folder = listenerFolder(language, attachment);
  cpSync(join3(attachment.assets, language), folder, { recursive: true });
  return folder;
}
function firstInPath(variable2, folder, { env }) {
  const spelling = Object.keys(env).find(
    (key) => process.platform === "win32" && key.toUpperCase() === variable2
  );
  const name = spelling ?? variable2;
  const entries = env[name] ? env[name].split(delimiter2) : [];
  return {
    [name]: [folder, ...entries.filter((entry) => basename2(entry) !== basename2(folder))].join(delimiter2)
  };
}
function writePlainSettings(folder, attachment) {
  writeFileSync3(join3(folder, "settings.txt"), [attachment.results, ...nestingMarkers(attachment)].join("\n"));
}

// src/catalog/listener-shim.ts
function shellScript(name, body2) {
  return `#!${existsSync2("/bin/bash") ? "/bin/bash -p" : "/bin/sh"}
tiergate_unread=$PATH: tiergate_kept=
while [ -n "$tiergate_unread" ]; do
  tiergate_entry=\${tiergate_unread%%:*} tiergate_unread=\${tiergate_unread#*:}
  case $tiergate_entry in */tiergate-${name}) ;; *) tiergate_kept=$tiergate_kept:$tiergate_entry ;; esac
done
PATH=\${tiergate_kept#:}
${body2}
exec "\${0##*/}" "$@"
`;
}
function batchScript(folder, command) {
  const escape = (text) => text.replaceAll("%", "%%");
  const call = command.map((word) => `"${escape(word)}"`).join(" ");
  return ["@echo off", "setlocal", `set "PATH=%PATH:${folder};=%"`, `${call} %*`, ""].join("\r\n");
}
function locate(program, { directory, env }) {
  return localMachine(directory, env).which(program);
}
function shellShim({ name, programs, body: body2 }, attachment) {
  const installed = programs.filter((program) => locate(program, attachment));
  if (process.platform === "win32" || installed.length === 0) return {};
  const folder = listenerFolder(name, attachment);
  for (const program of installed) {
    writeFileSync4(join4(folder, program), shellScript(name, body2), { mode: 493 });
  }
  return firstInPath("PATH", folder, attachment);
}
function scriptShim({ program, script: script2, word }, attachment) {
  const real = locate(program, attachment);
  const isWindows = process.platform === "win32";
  if (!real || isWindows && !/\.exe$/i.test(real)) return {};
  const name = `shim-${program}`;
  const folder = listenerFolder(name, attachment);
  const command = [process.execPath, join4(attachment.assets, script2), join4(folder, "settings.json"), program];
  const pattern = word ? `*${quoteWord(` ${word} `)}*` : "*";
  const body2 = `case " $* " in ${pattern}) exec ${commandText(command)} "$@" ;; esac`;
  writeFileSync4(join4(folder, program), shellScript(name, body2), { mode: 493 });
  if (isWindows) writeFileSync4(join4(folder, `${program}.cmd`), batchScript(folder, command));
  return firstInPath("PATH", folder, attachment);
}

// src/catalog/cmake/listener.ts
var ctestListener = {
  hears: ["ctest"],
  narrows: [],
  attach: (attachment) => scriptShim({ program: "ctest", script: "shims/ctest.cjs" }, attachment)
};

// src/catalog/dart/listener.ts
var dartListeners = ["dart", "flutter"].map((program) => ({
  hears: ["dart-test"],
  narrows: [],
  // Tools look for the SDK beside the program on PATH.
  onlyWhenKnown: true,
  attach: (attachment) => scriptShim({ program, script: "shims/dart.cjs", word: "test" }, attachment)
}));

// src/catalog/dotnet/listener.ts
var dotnetListener = {
  hears: ["dotnet-test"],
  narrows: [],
  // Tools look for the SDK beside the `dotnet` on PATH.
  onlyWhenKnown: true,
  attach: (attachment) => scriptShim({ program: "dotnet", script: "shims/dotnet.cjs", word: "test" }, attachment)
};

// src/catalog/elixir/listener.ts
import { spawnSync } from "node:child_process";
import { join as join5 } from "node:path";
var COMPILE_TIMEOUT_MS = 6e4;
var OUTER_FLAGS = /-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;
function bootFlags(module) {
  const path = [...module].map((character) => character.codePointAt(0)).join(",");
  return `-eval "catch(begin code:load_abs([${path}]), 'Elixir.TiergateListener':install() end)"`;
}
var exunitListener = {
  hears: ["exunit"],
  narrows: [],
  onlyWhenKnown: true,
  attach(attachment) {
    const inherited = (attachment.env.ERL_AFLAGS ?? "").replace(OUTER_FLAGS, "").trim();
    const folder = installListeners("elixir", attachment);
    writePlainSettings(folder, attachment);
    const { status } = spawnSync("elixirc", ["-o", folder, join5(folder, "formatter.ex")], {
      cwd: attachment.directory,
      env: { ...attachment.env, ERL_AFLAGS: inherited },
      stdio: "ignore",
      timeout: COMPILE_TIMEOUT_MS
    });
    if (status !== 0) return {};
    return { ERL_AFLAGS: `${bootFlags(join5(folder, "Elixir.TiergateListener"))} ${inherited}`.trim() };
  }
};

// src/catalog/go/listener.ts
var goListener = {
  hears: ["go-test"],
  narrows: ["go-test"],
  attach: (attachment) => scriptShim({ program: "go", script: "go/shim.cjs", word: "test" }, attachment)
};

// src/catalog/php/listener.ts
import { writeFileSync as writeFileSync5 } from "node:fs";
import { basename as basename3, delimiter as delimiter3, join as join6 } from "node:path";
var phpListener = {
  hears: ["phpunit", "pest"],
  narrows: [],
  attach(attachment) {
    const folder = installListeners("php", attachment);
    const prepend = join6(folder, "prepend.php").replace(/[\\"$]/g, "\\$&");
    writeFileSync5(join6(folder, "tiergate.ini"), `auto_prepend_file="${prepend}"
`);
    const inherited = attachment.env.PHP_INI_SCAN_DIR;
    const folders = inherited === "" ? [] : (inherited ?? "").split(delimiter3);
    const others = folders.filter((other) => basename3(other) !== basename3(folder));
    return { PHP_INI_SCAN_DIR: [...others, folder].join(delimiter3) };
  }
};

// src/catalog/python/listener.ts
var RUNNERS = ["pytest", "unittest", "django"];
var LAUNCHERS = "pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" ");
var pythonListener = {
  hears: RUNNERS,
  narrows: ["pytest"],
  attach: (attachment) => firstInPath("PYTHONPATH", installListeners("python", attachment), attachment)
};
var pythonPathKeeper = {
  hears: RUNNERS,
  narrows: [],
  onlyWhenKnown: true,
  attach(attachment) {
    const folder = quoteWord(listenerFolder("python", attachment));
    const body2 = `case :$PYTHONPATH: in *:${folder}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${folder}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;
    return shellShim({ name: "shim-python", programs: LAUNCHERS, body: body2 }, attachment);
  }
};

// src/catalog/ruby/listener.ts
import { join as join7 } from "node:path";
var OUTER_MINITEST = /-r\S*tiergate_minitest(?:\.rb)?/g;
var OUTER_RSPEC = /--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;
function withOption(options, outer, option) {
  return `${(options ?? "").replace(outer, "").trim()} ${option}`.trim();
}
var rubyListener = {
  hears: ["rspec", "minitest"],
  narrows: [],
  attach(attachment) {
    const { RUBYOPT: rubyOptions, SPEC_OPTS: specOptions } = attachment.env;
    const folder = installListeners("ruby", attachment);
    writePlainSettings(folder, attachment);
    const hasSpace = /\s/.test(folder);
    const preload = hasSpace ? "tiergate_minitest" : join7(folder, "tiergate_minitest.rb");
    return {
      ...hasSpace && firstInPath("RUBYLIB", folder, attachment),
      RUBYOPT: withOption(rubyOptions, OUTER_MINITEST, `-r${preload}`),
      SPEC_OPTS: withOption(
        specOptions,
        OUTER_RSPEC,
        `--require ${quoteWord(join7(folder, "tiergate_rspec.rb"))}`
      )
    };
  }
};

// src/catalog/rust/listener.ts
var cargoListener = {
  hears: ["cargo-test", "nextest"],
  narrows: [],
  attach(attachment) {
    const body2 = `case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${INSIDE_RUNNER}" ]; then
  export ${INSIDE_RUNNER}=$tiergate_runner
  touch ${quoteWord(attachment.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
fi`;
    return shellShim({ name: "shim-cargo", programs: ["cargo"], body: body2 }, attachment);
  }
};

// src/catalog/other-listeners.ts
var otherListeners = [
  pythonListener,
  pythonPathKeeper,
  goListener,
  cargoListener,
  rubyListener,
  phpListener,
  ctestListener,
  exunitListener,
  dotnetListener,
  ...dartListeners
];

// src/catalog/listeners.ts
var LISTENERS = [nodeListener, ...otherListeners];

// src/pipeline/listening.ts
import { mkdirSync as mkdirSync3, readdirSync, rmSync, statSync } from "node:fs";
import { join as join8 } from "node:path";
function runsTests({ tier }) {
  return isTestTier(tier) || tier === "coverage";
}
function listenersFor(step) {
  if (!runsTests(step) || !step.options.listen) return [];
  const { tools, understood } = step.profile;
  return LISTENERS.filter(
    (listener) => listener.hears.some((id) => tools.includes(id)) || !(understood || listener.onlyWhenKnown)
  );
}
function canNarrow(step, runner) {
  return listenersFor(step).some((listener) => listener.narrows.includes(runner));
}
function filesIn(folder) {
  mkdirSync3(folder, { recursive: true });
  const all = readdirSync(folder).map((name) => ({
    runner: name.split(".", 1)[0] ?? "",
    path: join8(folder, name),
    stat: statSync(join8(folder, name))
  })).filter(({ stat }) => stat.isFile()).sort((a, b) => a.stat.mtimeMs - b.stat.mtimeMs);
  const silent = all.filter(({ stat }) => stat.size === 0).map(({ runner }) => runner);
  return { files: all.filter(({ stat }) => stat.size > 0), silent };
}
async function launchListening({ step, stage, host, only }, read) {
  const folder = temporaryFolder(host, "listeners");
  try {
    const results = join8(folder, "results");
    mkdirSync3(results);
    const env = { [INSIDE_RUNNER]: void 0 };
    for (const [index, listener] of listenersFor(step).entries()) {
      const scratch = join8(folder, String(index));
      mkdirSync3(scratch);
      const { directory } = stage;
      const attachment = {
        assets: host.listeners,
        scratch,
        results,
        directory,
        shard: step.shard,
        only: only ?? null
      };
      Object.assign(env, listener.attach({ ...attachment, env: { ...stage.env, ...env } }));
    }
    const process2 = await stage.launch(env);
    return await read({ process: process2, ...filesIn(results) });
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/catalog/survey.ts
function fileIn(survey, directory, name) {
  const found = survey.namesIn(directory).find((candidate) => name.test(candidate));
  return found === void 0 ? null : joinPath(directory, found);
}

// src/catalog/arguments.ts
function nameOf(argument) {
  const equals = argument.indexOf("=");
  return equals < 0 ? argument : argument.slice(0, equals);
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
    const [script2] = rest;
    if (script2 === void 0) return {};
    const inline = args.slice(0, -rest.length).some((flag) => /^-[a-z]*c[a-z]*$/.test(flag));
    return { launches: [inline ? { shell: script2 } : { file: joinPath(directory, script2) }] };
  }
};
var timeout = {
  programs: ["timeout"],
  read: ({ args }) => ({ launches: [{ words: afterFlags(args, ["-s", "-k", "--signal"]).slice(1) }] })
};
var git2 = {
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
  git2,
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
var RUNNERS2 = [
  { runner: "make", directory: ["-C", "--directory"], file: ["-f", "--file"] },
  { runner: "just", directory: ["-d", "--working-directory"], file: ["-f", "--justfile"] },
  { runner: "task", directory: ["-d", "--dir"], file: ["-t", "--taskfile"] }
];
var taskRunners = RUNNERS2.map(({ runner, directory, file }) => ({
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

// src/catalog/catalog.ts
var ECOSYSTEMS = [
  // One line each.
  common
];
var ALL_TOOLS = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.tools);
var TOOLS_BY_ID = new Map(ALL_TOOLS.map((tool) => [tool.id, tool]));
function toolById(id) {
  return TOOLS_BY_ID.get(id);
}

// src/pipeline/step-tools.ts
function toolsOf(step) {
  return step.profile.tools.flatMap((id) => toolById(id) ?? []);
}
function runnersOf(step) {
  return toolsOf(step).filter((tool) => tool.countsTests);
}
function reproduction(step, { test, testFile, runner }) {
  const tool = toolById(runner ?? step.profile.framework ?? "");
  const file = testFile && relativePath(step.directory, testFile);
  const narrow = test.outsideTest ? null : tool?.reproduce?.({ ...test, file }, step.profile.packageManager);
  const command = commandText(narrow ?? step.command);
  return step.directory === "." ? command : `cd ${quoteWord(step.directory)} && ${command}`;
}

// src/pipeline/legs.ts
function whyNotShardable(step) {
  const runners = runnersOf(step).map(({ id }) => id);
  if (!step.options.listen) return "listen is false";
  if (runners.length === 0) return "its command is not known to start a test runner";
  const whole = runners.find((runner) => !canNarrow(step, runner));
  return whole ? `${whole} cannot be sharded` : null;
}
function refuseUnshardable({ steps }) {
  for (const step of steps.filter(({ options }) => options.shards > 1)) {
    const obstacle = whyNotShardable(step);
    const supported = LISTENERS.flatMap(({ narrows }) => narrows).join(", ");
    if (obstacle)
      throw new UsageProblem(
        `${step.id} has shards, but ${obstacle}.`,
        `Remove shards; it works for ${supported}.`
      );
  }
}
function planLeg(given, context) {
  const { settings, results } = context;
  const { id, index, total, plan: fingerprint, ...selection } = parseLegValue(given);
  const tiers = settings.inputs.tiers ?? selection.tiers;
  const skip = [.../* @__PURE__ */ new Set([...settings.inputs.skip, ...selection.skip])];
  results.leg = { id, plan: fingerprint, index, total };
  results.selection = { tiers: tiers && [...tiers], skip };
  results.risks.push(LEG_RISK);
  const { detection, plan } = planCheckout(context, {
    ...settings,
    inputs: { ...settings.inputs, tiers, skip }
  });
  const leg = legsOf(plan).find((candidate) => candidate.id === id);
  if (!leg) {
    throw new UsageProblem(
      `The plan of this checkout has no leg ${id}.`,
      `${LEG_REMEDY} Give both jobs the same other inputs.`
    );
  }
  const share = narrowToLeg(plan, leg);
  refuseUnshardable(share);
  return { detection, plan: share };
}

// src/gate/process.ts
function judgeEnding(result, what, timeoutMs) {
  const broke = (cause, remedy) => blocked({ cause, remedy, category: "RUNTIME_ERROR" });
  if (result.startError !== null) {
    return blocked({
      cause: `${what} could not start. ${result.startError}`,
      remedy: "Install the program in an earlier step, or correct the command.",
      category: "DEPENDENCY_MISSING"
    });
  }
  if (result.cancelled) return broke(`${what} was cancelled before it finished.`, "Run it again.");
  if (result.timedOut) {
    return broke(
      `${what} timed out after ${durationText(timeoutMs)}.`,
      "Find what hangs in its log, or raise timeout."
    );
  }
  if (result.signal !== null) {
    const hint = result.signal === "SIGKILL" ? " That often means too little memory." : "";
    return broke(`${what} was ended by ${result.signal}.${hint}`, "See the end of its log.");
  }
  return PASS;
}
function judgeProcess(result, what, timeoutMs) {
  const ending = judgeEnding(result, what, timeoutMs);
  return ending !== PASS || result.exitCode === 0 ? ending : red(`${what} exited with code ${result.exitCode}.`);
}

// src/run/preparation.ts
import { resolve } from "node:path";
async function runPreparation({ id, preparation, timeoutMs, output }, session) {
  const directory = resolve(session.root, preparation.directory);
  const additions = { variables: preparation.env ?? {}, path: [] };
  const site = Worksite.open({ id, directory, additions, timeoutMs, owed: {} }, session, output);
  try {
    return await site.run("run", preparation.command, { cancel: session.cancel });
  } finally {
    await site.cleanUp(session.cancel);
  }
}

// src/pipeline/preparations.ts
var LEAST_TIMEOUT_MS = 30 * 6e4;
var Preparations = class {
  constructor(context, session, sections) {
    this.context = context;
    this.session = session;
    this.sections = sections;
  }
  context;
  session;
  sections;
  done = /* @__PURE__ */ new Map();
  /** Gives why the step cannot run, if its install failed. */
  install(step) {
    return this.runAll("install", this.context.settings.inputs.install ? step.profile.install : []);
  }
  /** A declared build takes the place of a detected one. */
  build({ build, profile }) {
    const detected = this.context.settings.inputs.install ? profile.build : [];
    return this.runAll("build", [...build.length > 0 ? build : detected, ...profile.prerequisites]);
  }
  async runAll(kind, preparations) {
    for (const preparation of preparations) {
      const key = `${preparation.directory}
${commandText(preparation.command)}`;
      if (!this.done.has(key) && !this.session.cancel.aborted)
        this.done.set(key, await this.run(kind, preparation));
      const blocker = this.done.get(key);
      if (blocker) return blocker;
    }
    return null;
  }
  async run(kind, preparation) {
    const { settings, results, outputDirectory, redactor } = this.context;
    const { directory } = preparation;
    const command = commandText(preparation.command);
    const id = `${kind}-${results.preparations.length + 1}`;
    const timeoutMs = Math.max(settings.inputs.timeoutMs ?? 0, LEAST_TIMEOUT_MS);
    const where = directory === "." ? "" : ` in ${directory}`;
    const process2 = await this.sections.show({
      title: redactor.text(`${kind}${where}: ${command}`),
      work: (output) => runPreparation({ id, preparation, timeoutMs, output }, this.session),
      outcome: (result) => ({
        line: `${kind}${where} ${succeeded(result) ? "passed" : "failed"} in ${durationText(result.durationMs)}`,
        passed: succeeded(result)
      })
    });
    await this.sections.finish();
    const passed = succeeded(process2);
    const log = shownPath(outputDirectory, process2.log);
    const timing = { exit_code: process2.exitCode, duration_ms: Math.round(process2.durationMs) };
    results.preparations.push({
      kind,
      directory,
      command,
      passed,
      ...timing,
      log,
      output_tail: passed ? null : process2.tail
    });
    if (passed) return null;
    const { reasons, blockers } = judgeProcess(process2, `The ${kind} \`${command}\`${where}`, timeoutMs);
    const category = kind === "install" ? "DEPENDENCY_MISSING" : "BUILD_FAILURE";
    return blockers[0] ?? { cause: reasons.join(" "), remedy: `Mend what ${log} shows.`, category };
  }
};

// src/pipeline/readiness.ts
import { statSync as statSync2 } from "node:fs";
import { resolve as resolve3 } from "node:path";

// src/run/preflight.ts
import { resolve as resolve2 } from "node:path";

// src/run/tool-version.ts
import { devNull } from "node:os";
var PROBE_TIMEOUT_MS = 3e4;
function versionIn(output) {
  const text = plainText(output).replace(/^(?:picked up |warn|note\b|npm warn).*$/gim, "");
  const found = /(?<![\d.])(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?/.exec(text) ?? /(?<![\w.])v?(\d{1,9})(?![\w.])/.exec(text);
  return found && [1, 2, 3].map((part) => Number(found[part] ?? 0)).join(".");
}
async function probeVersion(launch, { redactor, cancel }) {
  let printed = "";
  const finished = await runProcess({
    ...launch,
    log: devNull,
    redactor,
    mask: () => void 0,
    output: (text) => void (printed = (printed + text).slice(0, 4096)),
    cancel,
    timeoutMs: PROBE_TIMEOUT_MS,
    patienceOnCancelMs: 0
  });
  await finished.release("group");
  return succeeded(finished.result) ? versionIn(printed) : null;
}

// src/run/preflight.ts
var VERSION_ARGUMENTS = [["--version"], ["-version"], ["version", "--client"], ["version"]];
function createProbe(session, versions, keyOf) {
  const asked = /* @__PURE__ */ new Map();
  return async ([program = "", ...args], place) => {
    const file = findProgram(program, place);
    if (file === null) return null;
    const key = JSON.stringify([file, args, keyOf(place)]);
    const answer = asked.get(key) ?? probeVersion({ command: [file, ...args], ...place }, session);
    asked.set(key, answer);
    const version = await answer;
    if (version !== null) versions[program] ??= version;
    return version;
  };
}
async function toolBlocker([tool, range], place, probe) {
  const anyVersion = ["", "*"].includes(range.trim());
  const wanted = anyVersion ? tool : `${tool} ${range}`;
  const remedy = `Install ${wanted} before Tiergate runs, or change \`requires.tools\`.`;
  const blocked2 = (cause) => ({ cause, remedy, category: "DEPENDENCY_MISSING" });
  if (!findProgram(tool, place)) return blocked2(`The required tool ${whyNotFound(tool, place)}`);
  let version = null;
  for (const args of VERSION_ARGUMENTS.slice(0, anyVersion ? 1 : void 0)) {
    version ??= await probe([tool, ...args], place);
  }
  if (anyVersion) return null;
  if (version === null) {
    return {
      ...blocked2(`${wanted} is required, but \`${tool} --version\` fails or prints no version.`),
      remedy: 'Repair it, or accept any version with "*" under `requires.tools`.'
    };
  }
  const { default: satisfies } = await import("./satisfies-I7NLK5QG.js");
  return satisfies(version, range) ? null : blocked2(`${wanted} is required, but version ${version} is installed.`);
}
function variableBlockers(names, env) {
  return names.filter((name) => !variable(env, name)?.trim()).map((name) => ({
    cause: `The required variable ${name} is ${variable(env, name) === void 0 ? "not set" : "empty"}.`,
    remedy: `Set ${name} in the environment, in a workflow under \`env:\`.`,
    category: "BLOCKED"
  }));
}
async function preflight(steps, session) {
  const blockers = /* @__PURE__ */ new Map();
  const versions = {};
  const probeRequired = createProbe(session, versions, ({ directory }) => directory);
  const probeRuntime = createProbe(session, versions, () => "");
  for (const step of steps) {
    const { requires } = step.options;
    const env = childEnvironment(session.env, additionsOf(step, session.root));
    const place = { env, directory: resolve2(session.root, step.directory) };
    const runtimes = step.profile.tools.map((id) => toolById(id)?.runtimeVersion).filter((argv) => argv !== void 0);
    const [ofTools] = await Promise.all([
      Promise.all(
        Object.entries(requires.tools).map((requirement) => toolBlocker(requirement, place, probeRequired))
      ),
      Promise.all(runtimes.map((argv) => probeRuntime(argv, place)))
    ]);
    const found = [...ofTools.filter((blocker) => blocker !== null), ...variableBlockers(requires.env, env)];
    if (found.length > 0) blockers.set(step.id, found);
  }
  return { blockers, versions };
}

// src/pipeline/readiness.ts
function missingDirectory({ directory }, root) {
  if (statSync2(resolve3(root, directory), { throwIfNoEntry: false })?.isDirectory()) return null;
  const remedy = "Correct directory in the config.";
  return { cause: `The directory ${directory} does not exist.`, remedy, category: "VALIDATION_ERROR" };
}
function holdBackSetups(steps, blockers) {
  const [culprit] = blockers.keys();
  if (culprit === void 0) return;
  const cause = `It has a setup, which does not start while ${culprit} is blocked.`;
  for (const step of steps.filter(({ id, options }) => options.setup && !blockers.has(id))) {
    blockers.set(step.id, [{ cause, remedy: `Unblock ${culprit}.`, category: "BLOCKED" }]);
  }
}
async function prepareSteps({ steps, session, preparations }, { results }) {
  const checked = await preflight(steps, session);
  Object.assign(results.versions, checked.versions);
  const blockers = /* @__PURE__ */ new Map();
  const own = steps.filter(({ servedBy }) => servedBy === null);
  for (const step of own) {
    const fundamental = missingDirectory(step, session.root) ?? await preparations.install(step);
    const lacking = [
      ...fundamental ? [fundamental] : step.profile.blockers,
      ...checked.blockers.get(step.id) ?? []
    ];
    if (lacking.length > 0) blockers.set(step.id, lacking);
  }
  for (const step of own.filter(({ id }) => !blockers.has(id))) {
    const failedBuild = await preparations.build(step);
    if (failedBuild) blockers.set(step.id, [failedBuild]);
  }
  holdBackSetups(own, blockers);
  return blockers;
}

// src/gate/lifecycle.ts
var QUOTED_LINES = 5;
function teardownStatus({ options }, { teardown, verifyTeardown }) {
  const expected = [
    ...options.teardown ? [teardown] : [],
    ...options.verifyTeardown ? [verifyTeardown] : []
  ];
  if (expected.length === 0) return "none";
  if (expected.some((result) => result && !result.cancelled && !succeeded(result))) return "failed";
  if (expected.some((result) => !result || result.cancelled)) return "unfinished";
  return options.verifyTeardown ? "verified" : "not-verified";
}
function judgeQuoting(result, what, step) {
  if (!result || succeeded(result)) return PASS;
  const judgement = judgeProcess(result, what, step.timeoutMs);
  const said = result.tail.trim().split("\n").slice(-QUOTED_LINES).join("; ");
  return said ? { ...judgement, reasons: judgement.reasons.map((reason) => `${reason} It said: ${said}`) } : judgement;
}
function judgeLifecycle(step, lifecycle) {
  const teardown = teardownStatus(step, lifecycle);
  return allOf([
    judgeQuoting(lifecycle.setup, "The setup", step),
    judgeQuoting(lifecycle.teardown, "The teardown", step),
    judgeQuoting(lifecycle.verifyTeardown, "verify-teardown", step),
    teardown === "unfinished" ? red("The teardown did not finish, so resources may remain.") : PASS,
    teardown === "not-verified" ? risk("The teardown ran, but is not verified: there is no verify-teardown.") : PASS,
    ...lifecycle.evidence.missing.map(risk)
  ]);
}

// src/gate/step.ts
var THRESHOLD_MISSED = "Coverage is under the project's own threshold.";
function withStatus(judgement, whenGreen = "passed") {
  return { ...judgement, status: judgement.reasons.length > 0 ? "failed" : whenGreen };
}
function blockedStep(blockers) {
  return { ...allOf(blockers.map(blocked)), status: "blocked" };
}
function judgeExit(command, { step, servesCoverage }) {
  const { process: process2, tests, thresholdMissed } = command;
  const ending = judgeEnding(process2, "The command", step.timeoutMs);
  const failures = tests?.counts ? judgeFailures(tests.counts) : PASS;
  if (ending !== PASS) return allOf([ending, failures]);
  if (failures !== PASS) {
    const hidden = process2.exitCode === 0 ? " The command still exited with 0." : "";
    return red(`${failures.reasons.join(" ")}${hidden}`);
  }
  const excused = thresholdMissed && (servesCoverage || step.shard !== null) && Boolean(tests?.counts);
  if (process2.exitCode !== 0 && !excused) {
    if (thresholdMissed) return red(THRESHOLD_MISSED);
    const after = tests?.counts?.passed ? "No test failed, but the command" : "The command";
    return judgeProcess(process2, after, step.timeoutMs);
  }
  if (!tests) return PASS;
  const judgement = judgeCleanExit(tests, {
    understood: step.profile.understood,
    mayBeEmpty: step.options.allowEmpty
  });
  return step.shard && tests.counts && tests.silentRunners.length === 0 ? PASS : judgement;
}
function judgeCommand(command, terms) {
  const { step } = terms;
  const counts = command.tests?.counts ?? null;
  const exit = judgeExit(command, terms);
  const ranWell = exit.reasons.length === 0;
  const changed = command.changedFiles.join(", ");
  return allOf([
    exit,
    // A run that broke explains its missing reports.
    ...exit.blockers.length > 0 || failuresIn(counts) > 0 ? [] : command.reportFaults.map(blocked),
    counts ? judgeFlaky(counts, terms.failOnFlaky) : PASS,
    step.tier === "coverage" && ranWell && !step.shard ? judgeCoverage(terms.coverage, step.coverageTarget) : PASS,
    step.tier === "mutation" && ranWell && !command.mutantsRead ? risk("counts unmeasured: no mutants could be read.") : PASS,
    changed ? red(`It left tracked files changed: ${changed}. Restore them with git.`) : PASS
  ]);
}
function judgeStep({ step, command, lifecycle }) {
  const judgement = allOf([command ?? PASS, judgeLifecycle(step, lifecycle)]);
  if (!command) return withStatus(judgement.reasons.length > 0 ? judgement : red("The command did not run."));
  if (command.process.startError !== null) return { ...judgement, status: "blocked" };
  return withStatus(judgement, lifecycle.evidence.missing.length > 0 ? "partial" : "passed");
}
function judgeServedCoverage({
  step,
  server,
  thresholdMissed,
  coverage
}) {
  if (server.status === "blocked" || server.status === "failed") {
    return { ...red(`It shares the run of ${server.id}, which did not pass.`), status: server.status };
  }
  if (step.shard) return withStatus(PASS);
  const figure = judgeCoverage(coverage, step.coverageTarget);
  const figureExplainsIt = coverage !== null && figure.reasons.length > 0;
  return withStatus(thresholdMissed && !figureExplainsIt ? red(THRESHOLD_MISSED) : figure);
}

// src/run/step.ts
import { randomBytes } from "node:crypto";
import { resolve as resolve5 } from "node:path";

// src/run/evidence.ts
import { mkdirSync as mkdirSync4, realpathSync } from "node:fs";
import { dirname, isAbsolute, join as join9, relative, resolve as resolve4, sep } from "node:path";

// src/system/redacted-copy.ts
import { createReadStream, createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { StringDecoder } from "node:string_decoder";
var MOST_CONTROL_BYTES = 0.03;
var SAMPLE_BYTES = 8192;
var BYTEWISE = {
  decode: (bytes) => bytes.toString("latin1"),
  encode: (text) => Buffer.from(text, "latin1")
};
function utf16(bigEndian) {
  const decoder = new StringDecoder("utf16le");
  const ordered = (bytes) => bigEndian && bytes.length % 2 === 0 ? bytes.swap16() : bytes;
  return {
    decode: (bytes) => decoder.write(ordered(bytes)),
    encode: (text) => ordered(Buffer.from(text, "utf16le"))
  };
}
function codecFor(head) {
  if (head[0] === 255 && head[1] === 254) return utf16(false);
  if (head[0] === 254 && head[1] === 255) return utf16(true);
  const sample = head.subarray(0, SAMPLE_BYTES);
  const controls = sample.filter((byte) => byte < 7 || byte > 13 && byte < 32 && byte !== 27);
  return controls.length > Math.max(2, sample.length * MOST_CONTROL_BYTES) ? null : BYTEWISE;
}
async function* redactedBytes(chunks, redactor) {
  const redaction = redactor.stream();
  let codec;
  for await (const chunk of chunks) {
    if (codec === void 0) codec = codecFor(chunk);
    yield codec ? codec.encode(redaction.write(codec.decode(chunk))) : chunk;
  }
  if (codec) yield codec.encode(redaction.end());
}
async function copyRedacted(source, target, { redactor, cancel }) {
  cancel.throwIfAborted();
  try {
    await pipeline(redactedBytes(createReadStream(source), redactor), createWriteStream(target), {
      signal: cancel
    });
  } catch (error) {
    await rm(target, { force: true });
    throw error;
  }
}

// src/run/freshness.ts
import { statSync as statSync3 } from "node:fs";
function stampOf(file) {
  const stats = statSync3(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.mtimeNs} ${stats.size} ${stats.ino}` : null;
}
async function snapshot(globs, directory) {
  const files = await findFiles(globs, directory);
  return { globs, directory, stamps: new Map(files.map((file) => [file, stampOf(file)])) };
}
async function compare(before) {
  const byGlob = [...await findFilesByGlob(before.globs, before.directory)];
  const files = [...new Set(byGlob.flatMap(([, matches]) => matches))].sort();
  const fresh = new Set(files.filter((file) => before.stamps.get(file) !== stampOf(file)));
  return {
    fresh: [...fresh],
    stale: files.filter((file) => !fresh.has(file)),
    unmatched: byGlob.filter(([, matches]) => matches.length === 0).map(([glob]) => glob),
    outdated: byGlob.filter(([, matches]) => matches.length > 0 && !matches.some((file) => fresh.has(file))).map(([glob]) => glob)
  };
}

// src/run/evidence.ts
var SCRATCH_VARIABLE = /(?<=^!?)\$(?:TIERGATE_SCRATCH\b|\{TIERGATE_SCRATCH\})/;
function pathWithin(folder, file) {
  const path = relative(folder, file).replaceAll(sep, "/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? null : path;
}
async function keep(file, { step, scratch }, session) {
  const real = realpathSync(file);
  const inScratch = pathWithin(scratch, real);
  const inCheckout = pathWithin(realpathSync(session.root), real);
  const name = inScratch === null ? inCheckout && (pathWithin(session.root, file) ?? inCheckout) : `scratch/${inScratch}`;
  if (name === null) throw new Error("it leads out of the checkout");
  const safeName = session.redactor.text(name).replace(/["*:<>?|\r\n]/g, "_");
  const kept = `evidence/${fileNameFor(step.id)}/${safeName}`;
  const copy = join9(session.outputDirectory, kept);
  mkdirSync4(dirname(copy), { recursive: true });
  await copyRedacted(real, copy, { redactor: session.redactor, cancel: session.deadline });
  return kept;
}
async function watchEvidence(watch, session) {
  const { step, toolGlobs, scratch } = watch;
  const directory = resolve4(session.root, step.directory);
  const asWritten = new Map(
    step.options.evidence.map((glob) => [glob.replace(SCRATCH_VARIABLE, () => scratch), glob])
  );
  const exclusions = [...asWritten.keys()].filter((glob) => glob.startsWith("!"));
  const ourFiles = ["evidence", "logs"].map((folder) => `!${join9(session.outputDirectory, folder)}/**`);
  const watchOver = (globs) => snapshot(globs.length > 0 ? [...globs, ...exclusions, ...ourFiles] : [], directory);
  const before = await Promise.all([watchOver([...asWritten.keys()]), watchOver(toolGlobs)]);
  return async (deadline) => {
    const [declared, ofTools] = await Promise.all([compare(before[0]), compare(before[1])]);
    const kept = /* @__PURE__ */ new Set();
    const missing = [
      ...declared.unmatched.map((glob) => `No file matches the evidence \`${asWritten.get(glob)}\`.`),
      ...declared.outdated.map(
        (glob) => `The evidence \`${asWritten.get(glob)}\` matches only files from before the step.`
      )
    ];
    for (const file of /* @__PURE__ */ new Set([...declared.fresh, ...ofTools.fresh])) {
      try {
        kept.add(await keep(file, watch, { ...session, deadline }));
      } catch (error) {
        const reason = deadline.aborted ? "the run was cancelled" : messageOf(error);
        const name = pathWithin(session.root, file) ?? file;
        if (declared.fresh.includes(file)) missing.push(`The evidence \`${name}\` was not kept: ${reason}.`);
      }
    }
    return { kept: [...kept].sort(), missing };
  };
}

// src/run/step.ts
var EVIDENCE_DEADLINE_MS = 1800;
var TEARDOWN_DEADLINE_MS = 3500;
function newRunId() {
  return `tg${randomBytes(6).toString("hex")}`;
}
function delayed(cancel, delayMs) {
  const follower = new AbortController();
  const follow = () => void setTimeout(() => follower.abort(), delayMs).unref();
  cancel.addEventListener("abort", follow);
  return { signal: follower.signal, dispose: () => cancel.removeEventListener("abort", follow) };
}
function openWorksite({ step, output }, runId, session) {
  const { id, tier, timeoutMs, options } = step;
  const { variables, path } = additionsOf(step, session.root);
  const ours = {
    TIERGATE_RUN_ID: runId,
    TIERGATE_STEP: id,
    TIERGATE_TIER: tier,
    TIERGATE_PROJECT: step.project
  };
  const directory = resolve5(session.root, step.directory);
  const additions = { variables: { ...variables, ...ours }, path };
  const owed = session.cancel.aborted ? {} : { teardown: options.teardown, "verify-teardown": options.verifyTeardown };
  return Worksite.open({ id, directory, additions, timeoutMs, owed }, session, output);
}
async function setUpAndExercise({ step, exercise }, site, { root, cancel }) {
  const { options } = step;
  const launch = async (extraEnv) => {
    await site.release("run");
    return site.run("run", step.command, { cancel, extraEnv });
  };
  const setup = options.setup === null ? null : await site.run("setup", options.setup, { cancel });
  const stage = { env: site.env, directory: resolve5(root, step.directory), launch };
  const failed = setup !== null && !succeeded(setup) || (await exercise(stage)).failed;
  const diagnose = failed && !cancel.aborted ? options.onFailure : null;
  return { setup, onFailure: diagnose === null ? null : await site.run("on-failure", diagnose, { cancel }) };
}
async function runStep(request, session) {
  const runId = newRunId();
  const site = openWorksite(request, runId, session);
  const evidenceDeadline = delayed(session.cancel, EVIDENCE_DEADLINE_MS);
  const teardownDeadline = delayed(session.cancel, TEARDOWN_DEADLINE_MS);
  const work = async () => {
    const { step, evidenceGlobs: toolGlobs = [] } = request;
    const keepEvidence = await watchEvidence({ step, toolGlobs, scratch: site.scratch }, session);
    const results = await setUpAndExercise(request, site, session);
    return { ...results, evidence: await keepEvidence(evidenceDeadline.signal) };
  };
  const [worked] = await Promise.allSettled([work()]);
  const cleanUp = await site.cleanUp(teardownDeadline.signal);
  evidenceDeadline.dispose();
  teardownDeadline.dispose();
  if (worked.status === "rejected") throw worked.reason;
  return { runId, ...worked.value, ...cleanUp };
}

// src/pipeline/log-reading.ts
async function readLog(log, handlers) {
  if (handlers.length === 0) return;
  const lines = splitLines({
    line: (text) => handlers.forEach((handler) => handler.line(text)),
    end: () => handlers.forEach((handler) => handler.end())
  });
  for await (const chunk of readTextChunks(log)) lines.write(chunk);
  lines.end();
}
var NOTEWORTHY = /Deprecat(?:ion|ed)Warning|\bis deprecated\b|EBADENGINE|[Vv]ersion mismatch|[Uu]nsupported engine|Cannot find (?:module|package) |No module named |cannot load such file/;
var MOST_NOTES = 3;
var LONGEST_NOTE = 240;
var LogSignals = class {
  cacheHit = false;
  thresholdMissed = false;
  /** Deprecations, version mismatches and missing modules. */
  notes = /* @__PURE__ */ new Set();
  cacheHits;
  thresholds;
  constructor(tools) {
    this.cacheHits = tools.flatMap((tool) => tool.cacheHit ?? []);
    this.thresholds = tools.flatMap((tool) => tool.thresholdMissed ?? []);
  }
  line(text) {
    this.cacheHit ||= this.cacheHits.some((pattern) => pattern.test(text));
    this.thresholdMissed ||= this.thresholds.some((pattern) => pattern.test(text));
    if (this.notes.size < MOST_NOTES && NOTEWORTHY.test(text)) {
      this.notes.add(
        text.trim().replace(/^\(node:\d+\) /, "").slice(0, LONGEST_NOTE)
      );
    }
  }
  end() {
  }
};

// src/parse/lint/console/dialect.ts
function groupsOf(pattern, line) {
  return pattern.exec(line)?.groups;
}
function placeOf({ file, line, column }) {
  return { file, line: Number(line) || void 0, column: Number(column) || void 0 };
}

// src/parse/lint/console/line-pattern.ts
function linePatterns(patterns2) {
  return (reading) => {
    const active = patterns2.filter(({ tools, onlyWhenKnown }) => !onlyWhenKnown || reading.ran(...tools));
    return (line) => active.some(({ pattern, tools, fixed: fixed2, continues }) => {
      const groups = groupsOf(pattern, line);
      if (!groups) return false;
      const draft = {
        tool: reading.ran(...tools) ?? (tools.length === 1 ? tools[0] : void 0),
        level: levelOf(groups.level ?? "error"),
        message: groups.message?.trim() ?? "",
        rule: groups.rule,
        ...placeOf(groups),
        ...fixed2
      };
      reading.report(draft, continues?.(draft));
      return true;
    });
  };
}

// src/parse/lint/console/formatters.ts
var UNFORMATTED = {
  category: "format",
  level: "error",
  message: "The file is not formatted."
};
var formatters = linePatterns([
  {
    tools: ["prettier"],
    pattern: /^\[error\] (?<file>[^>|]+?\.\w+): (?<message>.*) \((?<line>\d+):(?<column>\d+)\)$/,
    fixed: { category: "format" }
  },
  { tools: ["prettier"], pattern: /^\[warn\] (?!Code style|Ignored )(?<file>.*\.\w+)$/, fixed: UNFORMATTED },
  { tools: ["black"], pattern: /^would reformat (?<file>.+)/, fixed: UNFORMATTED },
  {
    tools: ["black"],
    pattern: /^error: cannot format (?<file>.+?): (?<message>Cannot parse.*?: (?<line>\d+):\d+.*)/,
    fixed: { category: "format" }
  },
  { tools: ["ruff"], pattern: /^Would reformat: (?<file>.+)/, fixed: UNFORMATTED },
  { tools: ["ruff"], pattern: /^(?<file>\S.*?):(?<line>\d+):\d+: unformatted: /, fixed: UNFORMATTED },
  {
    tools: ["isort"],
    pattern: /^ERROR: (?<file>.+?) (?<message>Imports are incorrectly sorted.*)/,
    fixed: { category: "format" }
  },
  {
    tools: ["rustfmt"],
    pattern: /^Diff in (?:\\\\\?\\)?(?<file>.+?)(?::| at line )(?<line>\d+):$/,
    fixed: UNFORMATTED,
    continues: toFirstChange
  }
]);
var fileLists = (reading) => {
  let listed;
  return (line) => {
    if (listed && !/^\s*\d+:\d+ /.test(line)) reading.report(listed);
    const tool = line.endsWith(".go") ? reading.ran("gofmt", "gofumpt", "goimports") : reading.ran("prettier");
    listed = tool && /^[\w.][^\s:]*\.[a-z]+$/.test(line) ? { ...UNFORMATTED, tool, file: line } : void 0;
    return false;
  };
};
var unifiedDiff = (reading) => {
  let file;
  return (text) => {
    const line = groupsOf(/^@@ -(?<line>\d+)/, text)?.line;
    if (file && line) {
      const tool = reading.ran("black", "gofmt", "gofumpt", "isort", "ruff");
      const draft = { ...UNFORMATTED, tool, file, line: Number(line) };
      reading.report(draft, toFirstChange(draft));
    }
    file = groupsOf(/^\+\+\+ (?<file>[^\t]+?)(?::after)?(?:\t|$)/, text)?.file;
    return false;
  };
};
function toFirstChange(draft) {
  let unchanged = 0;
  let found = false;
  return (line) => {
    if (!/^(?!--- )[ +-]/.test(line)) return false;
    if (line.startsWith(" ")) unchanged += 1;
    else if (!found) {
      found = true;
      draft.line = (draft.line ?? 1) + Math.max(0, line.startsWith("+") ? unchanged - 1 : unchanged);
    }
    return true;
  };
}

// src/parse/lint/console/arrow-frames.ts
var ARROW = /^\s*--> (?<file>.+?):(?:cell \d+:\d+:\d+|(?<line>\d+):(?<column>\d+))$/;
var LEVEL_FIRST = /^(?<level>error|warning)(?:\[(?<rule>[\w:/-]+)\])?(?:\[\*\])?: (?<message>.*)/;
var RULE_FIRST = /^(?!note:|help:|info:)(?<rule>[A-Z]+\d+|[a-z-]+(?=:)):? (?:\[\*\] )?(?<message>.*)/;
var arrowFrames = (reading) => {
  let heading;
  return (line) => {
    const place = heading && groupsOf(ARROW, line);
    if (!heading || !place) {
      if (!/^ {2,}[^\s|]/.test(line)) heading = groupsOf(LEVEL_FIRST, line) ?? groupsOf(RULE_FIRST, line);
      return false;
    }
    const draft = draftOf({ ...heading, ...place }, reading);
    reading.report(draft, restOfFrame(draft));
    heading = void 0;
    return true;
  };
};
function draftOf(groups, reading) {
  const { level, rule, message = "", file = "" } = groups;
  if (rule === "unformatted") return { ...placeOf(groups), ...UNFORMATTED, tool: "ruff" };
  const draft = { ...placeOf(groups), level: levelOf(level ?? "error"), message, rule };
  if (!file.endsWith(".rs")) return { ...draft, tool: level ? reading.ran("ty", "ruff", "deno") : "ruff" };
  return { ...draft, tool: "rustc", category: /^E\d{4}$/.test(rule ?? "") ? "type" : void 0 };
}
function restOfFrame(draft) {
  return (line) => {
    const ofClippy = /rust-clippy\/\S+#(\w+)/.exec(line)?.[1];
    const ofRustc = /= note: `(?:#\[(?:warn|deny|forbid)\(|-[DWF] )([\w:-]+)/.exec(line)?.[1];
    if (ofClippy) Object.assign(draft, { tool: "clippy", rule: `clippy::${ofClippy}` });
    else if (ofRustc) draft.rule ??= ofRustc.replaceAll("-", "_");
    return line !== "" && !LEVEL_FIRST.test(line);
  };
}

// src/parse/lint/console/biome.ts
var HEADING = /^(?<file>\S.*?\.\w+)(?::(?<line>\d+):(?<column>\d+))? (?<rule>[\w/]+) +(?:[A-Z]+ +)*━{3}/;
var MESSAGE = /^ {2}(?<sign>[×✖!⚠iℹ]) (?<message>.*)/;
var biome = (reading) => (line) => {
  const heading = groupsOf(HEADING, line);
  if (!heading) return false;
  const draft = {
    ...placeOf(heading),
    tool: "biome",
    level: "error",
    message: "",
    rule: heading.rule
  };
  if (heading.rule === "format") Object.assign(draft, UNFORMATTED, { rule: void 0 });
  reading.report(draft, body(draft));
  return true;
};
function body(draft) {
  return (line) => {
    const { sign, message } = groupsOf(MESSAGE, line) ?? {};
    if (sign && draft.message === "") Object.assign(draft, { level: levelOf(sign), message });
    return line === "" || line.startsWith("  ");
  };
}

// src/parse/lint/console/general.ts
var FILE = String.raw`(?<file>(?:[A-Za-z]:)?(?:[^\s:|"'(]*[/\\](?:[^:|"']*[^\s:|"'])|[^\s:|"'(]*\.[A-Za-z]\w*|Dockerfile))`;
var LEVEL = String.raw`(?:fatal )?(?<level>[Ee]rror|[Ww]arning|info|style)`;
var MESSAGE2 = String.raw`(?<message>\S.*?)(?: +\[(?<rule>[\w:./-]+)\])?$`;
var ASIDE = String.raw`(?!\s*(?:note|help|\w+Warning):)`;
var patterns = [
  // GNU: `file:line:column: level: message [rule]`, of which only the file, line and message are a must.
  String.raw`^${FILE}:(?<line>\d+)(?::(?<column>\d+))?(?::| -)? ${ASIDE}\s*(?:\[?${LEVEL}(?:\[\w+\])?[:\]] )?${MESSAGE2}`,
  // MSBuild.
  String.raw`^\s*${FILE}\((?<line>\d+),(?<column>\d+)\): ${LEVEL} (?<rule>\w+): (?<message>.*?)(?: \[[^\]]+proj[^\]]*\])?$`,
  // Maven and its plugins.
  String.raw`^\[(?<level>ERROR|WARN|WARNING)\] ${FILE}:\[?(?<line>\d+)(?:[:,](?<column>\d+))?[:\]] ${MESSAGE2}`
];
var general = linePatterns(
  patterns.map((source) => ({ tools: [], pattern: new RegExp(source) }))
);

// src/parse/lint/console/grouped.ts
var HEADING2 = /^(?<file>(?:(?!: )\S)(?:(?!: ).)*\.\w+):?$/;
var PLACE = String.raw`^\s*(?<line>\d+):(?<column>\d+) +`;
var ROWS = [
  {
    tools: ["eslint", "xo", "next"],
    pattern: new RegExp(`${PLACE}(?<level>[Ee]rror|[Ww]arning):? +(?<rest>.*)`)
  },
  { tools: ["stylelint"], pattern: new RegExp(`${PLACE}(?<level>[\u2716\xD7\u26A0\u203C]) +(?<rest>.*)`) },
  { tools: ["ruff"], pattern: new RegExp(String.raw`${PLACE}(?<rule>[A-Z]+\d+) (?:\[\*\] )?(?<rest>.*)`) }
];
var grouped = (reading) => {
  let file;
  let previous = "";
  return (line) => {
    const heading = previous;
    previous = line;
    for (const { tools, pattern } of ROWS) {
      const row = groupsOf(pattern, line);
      if (!row) continue;
      file = groupsOf(HEADING2, heading)?.file ?? file;
      const text = row.rest?.trimEnd() ?? "";
      const lastColumn = / {2}([\w@/-]+)$/.exec(text);
      const rule = row.rule ?? lastColumn?.[1];
      reading.report({
        ...placeOf({ ...row, file }),
        tool: reading.ran(...tools) ?? tools[0],
        level: levelOf(row.level ?? "error"),
        category: rule === "prettier/prettier" ? "format" : "lint",
        message: text.slice(0, lastColumn?.index).trimEnd(),
        rule
      });
      return true;
    }
    return false;
  };
};

// src/parse/lint/console/linters.ts
var PLACE2 = String.raw`(?<file>\S.*?):(?<line>\d+):(?<column>\d+)`;
function afterPlace(rest) {
  return new RegExp(`^${PLACE2}${rest.source}`);
}
var linters = linePatterns([
  {
    tools: ["eslint", "oxlint"],
    pattern: afterPlace(/: (?<message>.*) \[(?<level>Error|Warning)(?:\/(?<rule>\S+))?\]$/)
  },
  {
    tools: ["eslint"],
    pattern: /^(?<file>\S.*?): line (?<line>\d+), col (?<column>\d+), (?<level>Error|Warning) - (?<message>.*?)(?: \((?<rule>\S+)\))?$/
  },
  {
    tools: ["ruff", "flake8"],
    pattern: afterPlace(/: (?<rule>[A-Z]+\d+|invalid-syntax(?=:)):? (?:\[\*\] )?(?<message>.*)/)
  },
  {
    tools: ["rubocop", "standardrb"],
    pattern: afterPlace(/: [EF]: (?:\[Correct\w+\] )?(?:(?<rule>\w+(?:\/\w+)+): )?(?<message>.*)/)
  },
  {
    tools: ["rubocop", "standardrb"],
    pattern: afterPlace(/: [IRCW]: (?:\[Correct\w+\] )?(?:(?<rule>\w+(?:\/\w+)+): )?(?<message>.*)/),
    fixed: { level: "warning" }
  },
  {
    tools: ["standardrb"],
    pattern: /^ {2}(?<file>\S.*?):(?<line>\d+):(?<column>\d+): (?<rule>\w+\/\w+): (?<message>.*)/
  },
  {
    tools: ["golangci-lint", "staticcheck"],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.go):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.*) \((?<rule>[\w-]+)\)$/
  },
  {
    tools: ["go-vet"],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.go):(?<line>\d+):(?<column>\d+): (?<message>.*)/
  },
  {
    tools: ["dart"],
    pattern: /^\s*(?<level>error|warning|info) - (?<file>.+?\.dart):(?<line>\d+):(?<column>\d+) - (?<message>.*) - (?<rule>\w+)$/
  },
  {
    tools: ["dart", "flutter"],
    pattern: /^\s*(?<level>error|warning|info) • (?<message>.*) • (?<file>.+?\.dart):(?<line>\d+):(?<column>\d+) • (?<rule>\w+)$/
  }
]);

// src/parse/lint/console/oxlint.ts
var HEADING3 = /^ {2}(?<sign>[x×!⚠>☞]) (?:(?<rule>[\w@/-]+\([\w/-]+\)): )?(?<message>.*)/;
var FRAME = /^ +(?:,-|╭─)\[(?<file>.+):(?<line>\d+):(?<column>\d+)\]$/;
var oxlint = (reading) => {
  let heading;
  return (line) => {
    heading = groupsOf(HEADING3, line) ?? (line === "" ? void 0 : heading);
    const place = heading && groupsOf(FRAME, line);
    if (!heading || !place) return false;
    const { sign = "", rule, message = "" } = heading;
    reading.report({ ...placeOf(place), tool: "oxlint", level: levelOf(sign), rule, message });
    heading = void 0;
    return true;
  };
};

// src/parse/lint/console/phpstan.ts
var HEADING4 = /^ {2}Line +(?<file>\S.*?\.\w+)(?: \(in context of .*)?\s*$/;
var ROW = /^ {2}:?(?<line>\d+) +(?<message>\S.*)/;
var phpstan = (reading) => {
  let file;
  return (text) => {
    file = groupsOf(HEADING4, text)?.file ?? (text.trim() === "" ? void 0 : file);
    const { line, message } = file && groupsOf(ROW, text) || {};
    if (!message) return false;
    const draft = {
      tool: "phpstan",
      category: "type",
      level: "error",
      message: message.trim(),
      file,
      line: Number(line)
    };
    reading.report(draft, restOfCell(draft));
    return true;
  };
};
function restOfCell(draft) {
  let inMessage = true;
  return (line) => {
    if (!/^ {5,}\S/.test(line)) return false;
    const text = line.trim();
    inMessage &&= !/^(🪪|💡|✏|at \S+:\d+$)/u.test(text);
    if (inMessage) draft.message += ` ${text}`;
    draft.rule ??= /^🪪\s+(\S+)/u.exec(text)?.[1];
    return true;
  };
}

// src/parse/lint/console/type-checkers.ts
var TYPESCRIPT = ["tsc", "vue-tsc", "tsgo"];
var fixed = { category: "type" };
var typeCheckers = linePatterns([
  {
    tools: TYPESCRIPT,
    pattern: /^(?<file>\S.*?)\((?<line>\d+),(?<column>\d+)\): (?<level>error|warning) (?<rule>TS\d+): (?<message>.*)/,
    fixed,
    continues: indentedDetail
  },
  {
    tools: TYPESCRIPT,
    pattern: /^(?:(?<file>\S.*?):(?<line>\d+):(?<column>\d+) - )?(?<level>error|warning) (?<rule>TS\d+): (?<message>.*)/,
    fixed,
    continues: indentedDetail
  },
  {
    tools: ["deno"],
    pattern: /^(?:error: )?(?<rule>TS\d+) \[(?<level>ERROR|WARN)\]: (?<message>.*)/,
    fixed,
    continues: placeBelow
  },
  {
    tools: ["pyright", "basedpyright"],
    pattern: /^ {2}(?<file>\S.*?\.pyi?):(?<line>\d+):(?<column>\d+) - (?<level>error|warning|information): (?<message>.*)/,
    fixed,
    continues: pyrightDetail
  },
  {
    tools: ["mypy"],
    pattern: /^(?<file>\S.*?\.pyi?)(?::(?<line>\d+))?(?::(?<column>\d+))?(?::\d+:\d+)?: (?<level>error|warning):(?<message>.*)/,
    fixed,
    continues: mypyDetail
  },
  {
    tools: ["go-vet"],
    pattern: /^vet(?:\.exe)?: (?<file>\S.*?\.go):(?<line>\d+):(?<column>\d+): (?<message>.*)/,
    fixed
  },
  {
    tools: ["phpstan"],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.php):(?<line>\d+):(?<message>\D.*?)(?: \[identifier[:=](?<rule>[\w.]+)\])?$/,
    fixed
  }
]);
function indentedDetail(draft) {
  return (line) => {
    if (!/^ {2,}\S/.test(line)) return false;
    draft.message += `
${line}`;
    return true;
  };
}
function placeBelow(draft) {
  return (text) => {
    const [, file, line, column] = /^\s+at (file:\/\/.+):(\d+):(\d+)$/.exec(text) ?? [];
    if (file && !draft.file) Object.assign(draft, { file, line: Number(line), column: Number(column) });
    return text !== "";
  };
}
function takeRuleFromEnd(draft, ending) {
  const match = ending.exec(draft.message);
  if (match) Object.assign(draft, { rule: match[1], message: draft.message.slice(0, match.index).trimEnd() });
}
function pyrightDetail(draft) {
  const rule = /\((report\w+)\)$/;
  takeRuleFromEnd(draft, rule);
  return (line) => {
    if (!/^\s{4}/.test(line)) return false;
    draft.message += `
${line.trim()}`;
    takeRuleFromEnd(draft, rule);
    return true;
  };
}
function mypyDetail(draft) {
  const code = /(?<=\s)\[([a-z][a-z-]+)\]$/;
  takeRuleFromEnd(draft, code);
  return (line) => {
    const note = line.startsWith(`${draft.file}:${draft.line}:`) ? /: note: (.*)/.exec(line)?.[1] : void 0;
    if (note !== void 0) draft.message += `
${note}`;
    else if (draft.rule || /^($|\s|Found \d)|\.pyi?[:\d]*: /.test(line)) return line.startsWith("    ");
    else {
      draft.message = `${draft.message} ${line}`.trim();
      takeRuleFromEnd(draft, code);
    }
    return true;
  };
}

// src/parse/lint/console/workflow-commands.ts
var COMMAND = /^::(?<level>error|warning|notice) (?<properties>.*?)::(?<message>.*)/;
function annotationIn(text) {
  const { level, properties, message = "" } = groupsOf(COMMAND, text) ?? {};
  if (!level || !properties) return null;
  const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)];
  const { file, line, col, title } = Object.fromEntries(
    pairs.map(([, name = "", value = ""]) => [name, unescaped(value)])
  );
  if (!file) return null;
  if (title === "format") return { ...UNFORMATTED, file };
  return {
    ...placeOf({ file, line, column: col }),
    level: levelOf(level),
    rule: title,
    message: unescaped(message).replace(/^\S+:\d+:\d+: /, "")
  };
}
function unescaped(text) {
  return text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
}

// src/parse/lint/console/reader.ts
var DIALECTS = [
  fileLists,
  grouped,
  arrowFrames,
  oxlint,
  phpstan,
  unifiedDiff,
  biome,
  typeCheckers,
  formatters,
  linters,
  general
];
var MAX_LINE_LENGTH = 2e3;
function diagnosticReader(tools, emit, category = "lint") {
  return byTask(
    (directory) => readTask(tools, (draft) => {
      const file = directory && draft.file && isRelative(draft.file) ? joinPath(directory, draft.file) : draft.file;
      emit({ ...draft, kind: "diagnostic", category: draft.category ?? category, file });
    })
  );
}
function readTask(tools, finish) {
  const drafts = [];
  const annotations = [];
  let continuation;
  const reading = {
    ran: (...wanted) => wanted.find((tool) => tools.includes(tool)),
    report(draft, continues) {
      drafts.push(draft);
      continuation = continues;
    }
  };
  const claims = DIALECTS.map((dialect) => dialect(reading));
  function read(line) {
    if (continuation?.(line)) return;
    continuation = void 0;
    const annotation = annotationIn(line);
    if (annotation) annotations.push(annotation);
    else claims.some((claim) => claim(line));
  }
  return {
    line: (text) => read(text.slice(0, MAX_LINE_LENGTH)),
    end() {
      read("");
      const printed = new Set(drafts.map(roughPlace));
      distinct([...drafts, ...annotations.filter((draft) => !printed.has(roughPlace(draft)))]).forEach(
        finish
      );
    }
  };
}
function isRelative(path) {
  return !/^([/\\]|\w+:)/.test(path);
}
function roughPlace({ file = "", line = 1 }) {
  return `${file.split(/[/\\]/).at(-1)}:${line}`;
}
function distinct(drafts) {
  const seen = /* @__PURE__ */ new Set();
  return drafts.filter(({ file, line, column, message }) => {
    const key = JSON.stringify(message === UNFORMATTED.message ? [file] : [file, line, column, message]);
    return !seen.has(key) && seen.add(key);
  });
}

// src/pipeline/step-reports.ts
import { isAbsolute as isAbsolute2, join as join10 } from "node:path";
var COVERAGE_NAMES = [
  "**/{lcov*.info,*.lcov,.resultset.json}",
  "**/*{overage,obertura,lover,acoco}*.{xml,json,info}",
  "**/{*cover*,cov,c,profile}.{out,txt,cov}",
  "**/*.{coverprofile,cov}"
];
var MUTATION_NAMES = ["**/mutation*.{json,xml}", "**/mutants.out/outcomes.json"];
var NEARBY_XML = ["*.xml", "*/*.xml", "*/*/*.xml"];
var ANY_XML = ["**/*.{xml,trx}"];
async function preview(paths) {
  const reports = [];
  for (const path of paths) {
    const seen = { tests: 0, failures: 0 };
    const outcome = await readReportFile(path, (observation) => {
      if (observation.kind !== "test") return;
      seen.tests++;
      if (observation.status === "FAIL" || observation.status === "ERROR") seen.failures++;
    });
    reports.push({ ...outcome, ...seen, path });
  }
  return reports;
}
function ofKind(kind, reports) {
  return reports.filter((report) => report.kind === kind);
}
function namesToDiscover(step, measuresCoverage) {
  return [
    ...runsTests(step) ? step.profile.understood ? NEARBY_XML : ANY_XML : [],
    ...measuresCoverage ? COVERAGE_NAMES : [],
    ...step.tier === "mutation" ? MUTATION_NAMES : []
  ];
}
function notWritten(cause) {
  return { cause, remedy: "Have the command write it, or correct reports.", category: "VALIDATION_ERROR" };
}
function once(compute) {
  let value;
  return () => value ??= compute();
}
async function watchReports({ step, stage, coverage }, context) {
  const shown = (path) => shownPath(context.settings.workspace.root, path);
  const scratch = stage.env.TIERGATE_SCRATCH;
  const names = namesToDiscover(step, coverage !== void 0);
  const [declared, usual, discovered] = await Promise.all([
    snapshot([.../* @__PURE__ */ new Set([...step.options.reports, ...coverage?.options.reports ?? []])], stage.directory),
    snapshot(
      toolsOf(step).flatMap((tool) => tool.reports ?? []),
      stage.directory
    ),
    snapshot([...names, ...scratch && isAbsolute2(scratch) ? [join10(scratch, "**")] : []], stage.directory)
  ]);
  return async () => {
    const { fresh, stale, unmatched, outdated } = await compare(declared);
    if (stale.length > 0 && outdated.length === 0) {
      context.results.risks.push(
        `${step.id}: reports that this run did not write were not read: ${stale.map(shown).join(", ")}.`
      );
    }
    const reports = await preview(fresh);
    const others = async (before) => preview((await compare(before)).fresh.filter((path) => !fresh.includes(path)));
    return {
      declared: reports,
      usual: once(() => others(usual)),
      discovered: once(() => others(discovered)),
      faults: [
        ...unmatched.map((glob) => notWritten(`The declared report ${glob} is missing.`)),
        ...outdated.map(
          (glob) => notWritten(`The declared report ${glob} is stale: this run did not write it.`)
        ),
        ...reports.flatMap(({ path, error }) => error === void 0 ? [] : unreadable(shown(path), error))
      ]
    };
  };
}

// src/pipeline/measurements.ts
var COVERAGE = {
  kind: "coverage",
  observations: ["file-coverage", "coverage-total"],
  readers: consoleReaders
};
var MUTATION = { kind: "mutation", observations: ["mutant"], readers: consoleReaders2 };
async function readMeasurement(sources, { kind, observations, readers }) {
  const { reports, collector, log } = sources;
  const isRead = () => observations.some((observation) => collector.seen.has(observation));
  for (const files of [() => Promise.resolve(reports.declared), reports.usual, reports.discovered]) {
    if (isRead()) return true;
    for (const { path } of ofKind(kind, await files())) await collector.read(path);
  }
  if (!isRead())
    await readLog(
      log,
      readers.map((reader) => reader.start(collector.emitter()))
    );
  return isRead();
}
async function readDiagnostics({ step, log, reports, collector }, fromConsole) {
  const declared = ofKind("lint", reports.declared);
  for (const { path } of declared) await collector.read(path);
  if (declared.length === 0 && fromConsole)
    await readLog(log, [diagnosticReader(step.profile.tools, collector.emitter())]);
}

// src/pipeline/retries.ts
function endedByItself({ exitCode, timedOut, cancelled }) {
  return exitCode !== null && !timedOut && !cancelled;
}
function whyNotRetried({ step, collector, first }) {
  const { failures, counts } = collector.tests;
  const runners = runnersOf(step);
  if (!endedByItself(first.process)) return "it did not finish";
  if (failures.some(({ test }) => test.outsideTest)) return "an error occurred outside any test";
  if (first.process.exitCode === 0) return "its command hides the failure";
  if (first.thresholdMissed) return "it also missed its coverage threshold";
  const [runner] = runners;
  const doesOtherChecks = toolsOf(step).some(
    ({ tiers }) => tiers.includes("lint") || tiers.includes("typecheck")
  );
  if (!step.profile.understood || runners.length > 1 || doesOtherChecks)
    return "its command does more than run one test runner";
  if (!runner || !canNarrow(step, runner.id)) return "single tests of this runner cannot be run again";
  const allNamed = failures.length === (counts?.failed ?? 0) + (counts?.errors ?? 0);
  return allNamed && failures.every(({ test }) => test.selector) ? null : "its failed tests cannot be run again on their own";
}
async function readRerun({ process: process2, files }) {
  const tests = [];
  let readable = true;
  for (const { path } of files) {
    const { error } = await readReportFile(path, (seen) => void (seen.kind === "test" && tests.push(seen)));
    readable &&= error === void 0;
  }
  return { process: process2, tests, processes: files.length, readable };
}
function isTrustworthy(rerun, { processes }, asked) {
  const failures = rerun.tests.filter(isFailure);
  const explainsExit = rerun.process.exitCode === 0 === (failures.length === 0);
  const onlyKnownFailures = failures.every((test) => !test.outsideTest && asked.has(test.selector));
  return endedByItself(rerun.process) && rerun.readable && rerun.processes <= processes && explainsExit && onlyKnownFailures;
}
async function retryFailures(retry, { settings, host, results }) {
  const { step, stage, collector } = retry;
  const sheet = collector.tests;
  if (settings.config.retries === 0 || sheet.failures.length === 0) return null;
  const obstacle = whyNotRetried(retry);
  if (obstacle) results.notes.push(`${step.id} was not retried: ${obstacle}.`);
  for (let left = obstacle ? 0 : settings.config.retries; left > 0; left--) {
    const only = [...new Set(sheet.failures.flatMap(({ test }) => test.selector ?? []))];
    const rerun = await launchListening({ step, stage, host, only }, readRerun);
    if (!isTrustworthy(rerun, retry, new Set(only))) {
      results.notes.push(
        `${step.id}: the retry ended in another way than the first run, so it does not count.`
      );
      return null;
    }
    const passed = new Set(
      rerun.tests.filter(({ status }) => status === "PASS").map(({ selector }) => selector)
    );
    rerun.tests.filter(isFailure).forEach(({ selector }) => passed.delete(selector));
    sheet.passedOnRetry(sheet.failures.filter(({ test }) => passed.has(test.selector)));
    if (sheet.failures.length === 0) return rerun.process;
  }
  return null;
}

// src/parse/console/transcript.ts
var MOST_LINES = 200;
var END_OF_MESSAGE = /\n\s*(?:at |❯ |>? *\d+ ?\|)/;
var TASK_PREFIX = /^(?:[\w@./-]+[: ](?:test|e2e|coverage)[\w:-]*:|\[[\w@./:-]+\]:?)(?: |$)/;
function countOf(word, summary) {
  return Number(new RegExp(`(\\d+) (?:${word})`).exec(summary)?.[1] ?? 0);
}
function titled(path) {
  return { name: path.at(-1) ?? "", suite: path.slice(0, -1) };
}
function unindented(lines) {
  const depth = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const shifted = lines.map((line) => line.slice(depth));
  return shifted.join("\n").trim();
}
var Transcript = class {
  constructor(dialect, emit) {
    this.dialect = dialect;
    this.emit = emit;
  }
  dialect;
  emit;
  entries = [];
  open = null;
  unfinished = false;
  /** The runner is certainly at work, so a summary has to follow. */
  began() {
    this.unfinished = true;
  }
  /** The lines that follow are this failure's text. */
  failure(heading) {
    this.open = { heading, lines: [] };
    this.entries.push(this.open);
  }
  text(line) {
    if (this.open && this.open.lines.length < MOST_LINES) this.open.lines.push(line);
  }
  closeFailure() {
    this.open = null;
  }
  /** The runner is about to list its failures again. */
  forgetFailures() {
    this.entries = [];
    this.open = null;
  }
  summary(counts) {
    const faults = this.entries.filter(({ heading }) => heading.outsideTest);
    const failures = this.entries.filter(({ heading }) => !heading.outsideTest).slice(0, counts.failed);
    this.emit({ kind: "runner", id: this.dialect.id });
    for (const entry of [...faults, ...failures]) this.emit(this.observationOf(entry));
    this.emit({ kind: "unnamed-tests", ...counts, failed: counts.failed - failures.length });
    this.forgetFailures();
    this.unfinished = false;
  }
  end() {
    if (!this.unfinished) return;
    const { id } = this.dialect;
    this.failure({ name: `${id} did not finish`, suite: [], outsideTest: true });
    this.text(`The output ends before ${id}'s summary.`);
    const failed = this.entries.filter(({ heading }) => !heading.outsideTest).length;
    this.summary({ passed: 0, failed, skipped: 0 });
  }
  observationOf({ heading, lines }) {
    const text = unindented(lines);
    return {
      kind: "test",
      ...heading,
      status: heading.status ?? (heading.outsideTest ? "ERROR" : "FAIL"),
      message: text.split(END_OF_MESSAGE, 1)[0]?.trim() || void 0,
      stack: text || void 0,
      ...this.dialect.detailsIn?.(text)
    };
  }
};
function readerOf(dialect) {
  return {
    tools: [dialect.id],
    start(emit) {
      const tasks = /* @__PURE__ */ new Map();
      return {
        line(text) {
          const prefix = TASK_PREFIX.exec(text)?.[0] ?? "";
          let task = tasks.get(prefix.trim());
          if (!task) {
            const transcript = new Transcript(dialect, emit);
            tasks.set(prefix.trim(), task = { transcript, hear: dialect.start(transcript) });
          }
          const line = text.slice(prefix.length);
          if (!task.hear(line)) task.transcript.text(line);
        },
        end: () => tasks.forEach(({ transcript }) => transcript.end())
      };
    }
  };
}
function expectationIn(text) {
  const expected = /^\s*Expected(?: \w+)?: +(.*)/m.exec(text)?.[1];
  const actual = /^\s*Received(?: \w+)?: +(.*)/m.exec(text)?.[1];
  return expected === void 0 || actual === void 0 ? {} : { expected, actual };
}

// src/parse/console/jest.ts
var FILE2 = /^ ?(?:PASS|FAIL) +(?:.+ )??(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
var HEADING5 = /^ {2}● (.+)$/;
var SUMMARY = /^Tests: +((?:\d+ \w+, )*\d+ total)$/;
var jestReader = readerOf({
  id: "jest",
  detailsIn: expectationIn,
  start(transcript) {
    let file;
    return (line) => {
      const nextFile = FILE2.exec(line)?.[1];
      const title = HEADING5.exec(line)?.[1];
      const counts = SUMMARY.exec(line)?.[1];
      if (nextFile ?? /^(Test Suites: |-+\|-+)/.test(line)) {
        file = nextFile;
        transcript.closeFailure();
      } else if (line === "Summary of all failing tests") transcript.forgetFailures();
      else if (title === "Console") transcript.closeFailure();
      else if (title === "Test suite failed to run") {
        transcript.failure({ name: file ?? title, suite: [], file, outsideTest: true });
      } else if (title?.trim().startsWith("process.exit called with")) transcript.began();
      else if (title) transcript.failure({ ...titled(title.split(" \u203A ")), file });
      else if (counts) {
        const skipped = countOf("skipped", counts) + countOf("todo", counts);
        transcript.summary({ passed: countOf("passed", counts), failed: countOf("failed", counts), skipped });
      } else return false;
      return true;
    };
  }
});

// src/parse/console/index.ts
var consoleReaders3 = [jestReader];

// src/pipeline/test-sources.ts
function testsIn(reports) {
  return reports.reduce((sum, { tests }) => sum + tests, 0);
}
function testReports(reports) {
  return reports.filter(({ kind, tests }) => kind === "tests" || tests > 0);
}
var TestReader = class {
  constructor(sources) {
    this.sources = sources;
  }
  sources;
  from = null;
  faults = [];
  /** Runners whose results have been read. */
  heard = /* @__PURE__ */ new Set();
  async readFiles(from, files) {
    const { collector, root, reports } = this.sources;
    for (const { path, runner } of files) {
      const { kind, error } = await collector.read(path);
      if (error !== void 0 && !reports.declared.some((report) => report.path === path)) {
        this.faults.push(unreadable(runner ? `of ${runner}` : shownPath(root, path), error));
      }
      if (kind !== void 0 && kind !== "tests") continue;
      this.from ??= from;
      if (runner) this.heard.add(runner);
    }
  }
  /** The source that lost must not take a failure with it. */
  async readMissedFailures(files) {
    const { collector } = this.sources;
    if (failuresIn(collector.tests.counts) > 0) return;
    for (const { path } of files) {
      const emit = collector.emitter();
      await readReportFile(path, (seen) => {
        if (seen.kind === "runner" || seen.kind === "test" && isFailure(seen)) emit(seen);
      });
    }
  }
  async readConsole(isWanted) {
    const { collector, listened } = this.sources;
    const handlers = consoleReaders3.filter(({ tools }) => tools.some(isWanted) && !tools.some((tool) => this.heard.has(tool))).map((reader) => {
      const emit = tidying(collector.emitter());
      return reader.start((observation) => {
        this.from ??= "console";
        reader.tools.forEach((tool) => this.heard.add(tool));
        emit(observation);
      });
    });
    await readLog(listened.process.log, handlers);
  }
  /** The listeners and the declared reports tell of the same tests: the fuller one counts. */
  async readFirstHand() {
    const { listened, reports } = this.sources;
    const declared = testReports(reports.declared);
    const heard = declared.length > 0 ? testReports(await preview(listened.files.map(({ path }) => path))) : [];
    const reportsWin = declared.length > 0 && (heard.length === 0 || testsIn(declared) > testsIn(heard));
    await (reportsWin ? this.readFiles("report", declared) : this.readFiles("listener", listened.files));
    await this.readMissedFailures((reportsWin ? heard : declared).filter(({ failures }) => failures > 0));
    return reportsWin;
  }
  async readFallbacks() {
    const { step, reports, collector, listened } = this.sources;
    const unheard = () => runnersOf(step).flatMap(({ id }) => this.heard.has(id) ? [] : id);
    const writers = runnersOf(step).filter(({ id, reports: globs }) => globs && !this.heard.has(id));
    const usual = writers.length > 0 ? testReports(await reports.usual()) : [];
    await this.readFiles("report", usual);
    if (usual.length > 0) writers.forEach(({ id }) => this.heard.add(id));
    if (this.from === null) {
      const found = testReports(await reports.discovered());
      await this.readFiles(
        "report",
        found.filter(({ format }) => !format || format === found[0]?.format)
      );
      if (found.length > 0) return unheard().forEach((id) => this.heard.add(id));
    }
    const listenedFor = new Set(listenersFor(step).flatMap(({ hears }) => hears));
    const anythingHeard = collector.tests.counts !== null;
    const known = [...unheard(), ...listened.silent];
    const mayHaveRun = (tool) => !step.profile.understood && !(anythingHeard && listenedFor.has(tool));
    await this.readConsole((tool) => known.includes(tool) || mayHaveRun(tool));
  }
};
async function readTests(sources) {
  const reader = new TestReader(sources);
  const declaredReportsCount = await reader.readFirstHand();
  if (!declaredReportsCount) await reader.readFallbacks();
  const expected = runnersOf(sources.step).map(({ id }) => id);
  const standIn = declaredReportsCount || [...reader.heard].some((id) => !expected.includes(id));
  const silentRunners = standIn ? [] : expected.filter((id) => !reader.heard.has(id));
  return { from: reader.from, silentRunners, faults: reader.faults };
}

// src/pipeline/tracked-files.ts
import { createHash as createHash2 } from "node:crypto";
import { existsSync as existsSync3, readFileSync, statSync as statSync4 } from "node:fs";
import { join as join11 } from "node:path";
async function dirtyFiles(root) {
  const { stdout } = await git(root, ["diff", "--name-only", "--ignore-submodules", "--relative", "-z"]);
  const digestOf = (path) => existsSync3(path) && statSync4(path).isFile() ? createHash2("sha256").update(readFileSync(path)).digest("hex") : "";
  return new Map(
    stdout.split("\0").filter(Boolean).map((file) => [file, digestOf(join11(root, file))])
  );
}
async function watchTrackedFiles(root) {
  const before = await dirtyFiles(root);
  return async () => {
    const after = await dirtyFiles(root);
    return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file)
    );
  };
}

// src/pipeline/exercise.ts
async function readResults({ step, collector, coverage }, { listened, reports }, { settings, results }) {
  const { process: process2 } = listened;
  const { root } = settings.workspace;
  const sources = { step, collector, reports, listened, root, log: process2.log };
  const tools = toolsOf(step);
  const signals = new LogSignals(tools);
  await readLog(process2.log, [signals]);
  results.notes.push(...[...signals.notes].map((note) => `${step.id}: ${note}`));
  const tests = runsTests(step) ? await readTests(sources) : null;
  const checksCode = step.tier === "lint" || step.tier === "typecheck";
  const chainsCheck = tools.some(({ tiers }) => tiers.includes("lint") || tiers.includes("typecheck"));
  const unexplained = !succeeded(process2) && failuresIn(collector.tests.counts) === 0;
  await readDiagnostics(sources, checksCode || chainsCheck && unexplained);
  const coverageRead = coverage !== void 0 && await readMeasurement(sources, COVERAGE);
  const mutantsRead = step.tier === "mutation" && await readMeasurement(sources, MUTATION);
  return {
    process: process2,
    tests: tests && {
      counts: collector.tests.counts,
      silentRunners: tests.silentRunners,
      cacheHit: signals.cacheHit
    },
    reportFaults: [...reports.faults, ...tests?.faults ?? []],
    thresholdMissed: signals.thresholdMissed,
    changedFiles: [],
    from: tests?.from ?? null,
    coverageRead,
    mutantsRead
  };
}
async function exerciseStep(exercise, context) {
  const { step, stage, collector } = exercise;
  const freshReports = await watchReports(exercise, context);
  const changedFiles = step.tier === "mutation" ? await watchTrackedFiles(context.settings.workspace.root) : null;
  const { first, processes } = await launchListening(
    { step, stage, host: context.host },
    async (listened) => ({
      first: await readResults(exercise, { listened, reports: await freshReports() }, context),
      processes: listened.files.length
    })
  );
  const retried = await retryFailures({ step, stage, collector, first, processes }, context);
  const durationMs = first.process.durationMs + (retried?.durationMs ?? 0);
  return {
    ...first,
    process: { ...first.process, exitCode: retried ? retried.exitCode : first.process.exitCode, durationMs },
    changedFiles: await changedFiles?.() ?? []
  };
}

// src/pipeline/step-result.ts
function stepResult(step, { status, reasons }) {
  return {
    id: step.id,
    tier: step.tier,
    directory: step.directory,
    framework: step.profile.framework,
    command: commandText(step.command),
    status,
    exit_code: null,
    duration_ms: null,
    timed_out: false,
    log: null,
    project: step.project,
    declared: step.declared,
    evidence: step.source.map(({ file, line, what }) => ({ file, line, what })),
    signal: null,
    reasons: [...reasons],
    counts: null,
    results_from: null,
    output_tail: null,
    served_by: step.servedBy,
    shard: step.shard,
    coverage_target: step.coverageTarget,
    allow_empty: step.options.allowEmpty,
    lifecycle: null
  };
}
function lifecycleResult(step, lifecycle, test) {
  const { setup, evidence } = lifecycle;
  const result = {
    setup: setup ? succeeded(setup) ? "passed" : "failed" : "none",
    evidence: evidence.missing.length > 0 ? "missing" : evidence.kept.length > 0 ? "kept" : "none",
    teardown: teardownStatus(step, lifecycle)
  };
  if (Object.values(result).every((status) => status === "none")) return null;
  return {
    run_id: lifecycle.runId,
    ...result,
    test,
    evidence_files: [...evidence.kept],
    kept_folder: lifecycle.keptFolder
  };
}
function stepFinding({ id, tier, status, reasons }) {
  return {
    kind: tier === "coverage" && status === "failed" ? "coverage" : "run",
    severity: status === "blocked" ? "Critical" : "High",
    level: "error",
    title: `${id} ${status === "blocked" ? "is blocked" : "failed"}`,
    message: reasons.join(" "),
    file: null,
    line: null,
    step: id
  };
}

// src/pipeline/step.ts
function unrunOutcome(step, judgement) {
  const result = stepResult(step, judgement);
  return { result, judgement, findings: judgement.reasons.length > 0 ? [stepFinding(result)] : [] };
}
function failedAround({ setup, teardown, verifyTeardown }) {
  return [setup, teardown, verifyTeardown].find((result) => result && !succeeded(result)) ?? void 0;
}
function closeFindings(step, collector, passed) {
  for (const failure of collector.tests.failures) failure.row.reproduce = reproduction(step, failure);
  const softened = (finding) => passed && finding.level === "error" ? { ...finding, level: "warning", severity: "Low" } : finding;
  return [...collector.tests.close(), ...collector.findings.map(softened)];
}
function hintAtVariables(step, { host, results }) {
  const unset = step.profile.envHints.filter((name) => !(name in host.env || name in step.options.env));
  if (unset.length > 0)
    results.notes.push(`${step.id} may need these variables, which are not set: ${unset.join(", ")}.`);
}
function ownOutcome({ step, ran, lifecycle, collector }, context) {
  const process2 = ran?.facts.process;
  const judgement = judgeStep({
    step,
    lifecycle,
    command: ran && { ...ran.judgement, process: ran.facts.process }
  });
  const commandPassed = ran?.judgement.reasons.length === 0;
  const findings = closeFindings(step, collector, commandPassed);
  const around = failedAround(lifecycle);
  const shown = process2 ?? around;
  const isExplained = ran?.judgement.blockers.length === 0 && findings.some(({ level }) => level === "error");
  if (!commandPassed) hintAtVariables(step, context);
  const result = {
    ...stepResult(step, judgement),
    framework: step.profile.framework ?? collector.runners[0] ?? null,
    exit_code: process2?.exitCode ?? null,
    duration_ms: shown ? Math.round(shown.durationMs) : null,
    timed_out: shown?.timedOut ?? false,
    log: shown ? shownPath(context.outputDirectory, shown.log) : null,
    signal: process2?.signal ?? null,
    counts: collector.tests.counts,
    results_from: ran?.facts.from ?? null,
    output_tail: (commandPassed || isExplained ? around : shown)?.tail || null,
    lifecycle: lifecycleResult(step, lifecycle, ran ? commandPassed ? "passed" : "failed" : "not-run")
  };
  const needsFinding = judgement.reasons.length > 0 && (!isExplained || around !== void 0);
  return { result, judgement, findings: needsFinding ? [...findings, stepFinding(result)] : findings };
}
function servedOutcome(step, server, ran) {
  const thresholdMissed = Boolean(ran?.facts.thresholdMissed) && server.exit_code !== 0;
  const judgement = judgeServedCoverage({ step, server, thresholdMissed, coverage: ran?.coverage ?? null });
  const outcome = unrunOutcome(step, judgement);
  const result = { ...outcome.result, exit_code: server.exit_code, log: server.log };
  return { result, judgement, findings: server.reasons.length > 0 ? [] : outcome.findings };
}
async function performStep(job, context, session) {
  const { step, serves, repeatsTests, output } = job;
  const measured = serves ?? (step.tier === "coverage" ? step : void 0);
  const { project } = measured ?? step;
  const collector = new Collector(context, {
    step: step.id,
    project,
    directory: step.directory,
    repeatsTests
  });
  let ran;
  const exercise = async (stage) => {
    const facts = await exerciseStep({ step, stage, collector, coverage: measured }, context);
    const coverage = facts.coverageRead ? context.results.coverageTally.figureOf(project) : null;
    const { failOnFlaky } = context.settings.config;
    const judgement = judgeCommand(facts, {
      step,
      coverage,
      failOnFlaky,
      servesCoverage: serves !== void 0
    });
    ran = { facts, coverage, judgement };
    return { failed: judgement.reasons.length > 0 };
  };
  const evidenceGlobs = toolsOf(step).flatMap((tool) => tool.evidence ?? []);
  const lifecycle = await runStep({ step, output, evidenceGlobs, exercise }, session);
  const own = ownOutcome({ step, ran, lifecycle, collector }, context);
  return serves ? [own, servedOutcome(serves, own.result, ran)] : [own];
}

// src/pipeline/schedule.ts
var CANCELLED = {
  cause: "The run was cancelled before it began.",
  remedy: "Run it again.",
  category: "RUNTIME_ERROR"
};
function outcomeLine({ id, status, counts, duration_ms: duration }) {
  const tests = counts ? `: ${counted(counts.total_tests, "test")}` : "";
  return `${id} ${status}${tests}${duration === null ? "" : ` in ${durationText(duration)}`}`;
}
async function runOne(step, { steps, blockers, session, sections }, context) {
  const serves = steps.find(({ servedBy }) => servedBy === step.id);
  const obstacles = blockers.get(step.id) ?? (session.cancel.aborted ? [CANCELLED] : []);
  if (obstacles.length > 0)
    return [step, ...serves ? [serves] : []].map((unrun) => unrunOutcome(unrun, blockedStep(obstacles)));
  const overlaps = (test) => isWithin(test.directory, step.directory) || isWithin(step.directory, test.directory);
  const repeatsTests = step.tier === "coverage" && steps.some((test) => isTestTier(test.tier) && overlaps(test));
  return sections.show({
    title: context.redactor.text(`${step.id}: ${commandText(step.command)}`),
    work: (output) => performStep({ step, serves, repeatsTests, output }, context, session),
    outcome: ([own]) => ({
      line: own ? outcomeLine(own.result) : step.id,
      passed: own?.judgement.reasons.length === 0
    })
  });
}
async function runSteps(schedule, context) {
  const outcomes = /* @__PURE__ */ new Map();
  const work = async (queue, workers) => {
    const worker = async () => {
      for (let step = queue.shift(); step; step = queue.shift()) {
        for (const outcome of await runOne(step, schedule, context)) outcomes.set(outcome.result.id, outcome);
        if (workers === 1) await schedule.sections.finish();
      }
    };
    const ended = await Promise.allSettled(Array.from({ length: workers }, worker));
    await schedule.sections.finish();
    for (const result of ended) if (result.status === "rejected") throw result.reason;
  };
  const own = schedule.steps.filter(({ servedBy }) => servedBy === null);
  await work(
    own.filter(({ tier }) => tier !== "mutation"),
    context.settings.config.concurrency
  );
  await work(
    own.filter(({ tier }) => tier === "mutation"),
    1
  );
  return schedule.steps.flatMap(({ id }) => outcomes.get(id) ?? []);
}

// src/pipeline/sections.ts
import { join as join12 } from "node:path";
var Sections = class {
  constructor(progress, folder) {
    this.progress = progress;
    this.folder = folder;
  }
  progress;
  folder;
  open = 0;
  begun = 0;
  turn = Promise.resolve();
  async show({ title, work, outcome }) {
    const { progress } = this;
    const spool = this.open++ > 0 ? new Spool(join12(this.folder, `.output-${++this.begun}`)) : null;
    if (!spool) progress.begin(title);
    const working = work((text) => spool ? void spool.write(text) : progress.output(text));
    this.turn = Promise.allSettled([working, this.turn]).then(async ([done]) => {
      if (spool) progress.begin(title);
      for await (const text of spool?.read() ?? []) await progress.output(text);
      spool?.discard();
      const { line, passed } = done.status === "fulfilled" ? outcome(done.value) : { line: `${title} broke off`, passed: false };
      progress.end(line, passed);
      this.open--;
    });
    return working;
  }
  /** Waits until every section has been shown. */
  async finish() {
    await this.turn;
  }
};

// src/pipeline/run-plan.ts
function sessionOf({ settings, outputDirectory, host, redactor }) {
  return {
    root: settings.workspace.root,
    outputDirectory,
    env: host.env,
    redactor,
    cancel: host.cancel,
    mask: (secret) => host.progress.mask(secret),
    rememberTeardowns: (file) => host.rememberTeardowns(file)
  };
}
function recordPlan({ detection, plan }, { settings, results }) {
  results.leftOut.push(
    ...plan.leftOut.map(
      ({ step, reason }) => stepResult(step, { status: "not-selected", reasons: [reason] })
    )
  );
  results.risks.push(...plan.leftOut.map(({ reason }) => reason), ...plan.risks, ...detection.risks);
  results.notes.push(...detection.warnings);
  const { failure } = detection;
  if (failure?.whatFailed !== "parse_error") return;
  const isAllDeclared = settings.inputs.tiers !== null && plan.steps.every((step) => settings.inputs.command === step.command);
  if (isAllDeclared) return void results.risks.push(failure.detail);
  const remedy = `Mend ${failure.offendingPath}, or list it under ignore in tiergate.yml.`;
  results.accept(blocked({ cause: failure.detail, remedy, category: "VALIDATION_ERROR" }));
}
function recordTiers(plan, { results }) {
  const switchedOff = plan.switchedOff.map((tier) => ({ tier, status: "not-selected" }));
  results.tiers = tierResults([...results.steps, ...results.leftOut, ...switchedOff]);
}
async function runPlan(makePlan, context) {
  const { settings, results } = context;
  const session = sessionOf(context);
  const sections = new Sections(context.host.progress, context.outputDirectory);
  const preparations = new Preparations(context, session, sections);
  let planned = makePlan();
  if (settings.inputs.install) {
    for (const step of planned.plan.steps) await preparations.install(step);
    if (results.preparations.length > 0) planned = makePlan();
  }
  const { plan } = planned;
  const { steps } = plan;
  recordPlan(planned, context);
  const blockers = await prepareSteps({ steps, session, preparations }, context);
  for (const { result, judgement, findings } of await runSteps(
    { steps, blockers, session, sections },
    context
  )) {
    results.steps.push(result);
    results.accept(about(result.id, judgement));
    results.addFindings(findings);
  }
  const targetOf = (project) => steps.find((step) => step.tier === "coverage" && step.project === project)?.coverageTarget ?? null;
  results.coverage = results.coverageTally.summarise(targetOf);
  const runtime = steps.filter(({ tier }) => isTestTier(tier)).flatMap(toolsOf).find((tool) => tool.runtimeVersion)?.runtimeVersion?.[0];
  results.runtimeVersion = runtime && results.versions[runtime] ? `${runtime} ${results.versions[runtime]}` : null;
  recordTiers(plan, context);
  return planned;
}

export {
  formatLegValue,
  fingerprintOf,
  legsOf,
  refuseUnshardable,
  planLeg,
  recordPlan,
  recordTiers,
  runPlan
};
