import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  PASS,
  allOf,
  red,
  risk
} from "./chunk-4S5QCSRX.js";
import {
  counted
} from "./chunk-MSPLEYIW.js";

// src/system/glob.ts
import { readdir, statSync } from "node:fs";
import { isAbsolute, join, parse, relative, resolve, sep } from "node:path";
var SKIPPED_UNLESS_NAMED = ["node_modules", ".git"];
function statOf(path) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function searchFor(glob, directory) {
  const root = isAbsolute(glob) ? parse(glob).root : "";
  const segments = glob.slice(root.length).split(sep === "/" ? "/" : /[\\/]/);
  let base = resolve(directory, root);
  for (const [index, segment] of segments.entries()) {
    if (!statOf(join(base, segment))) return { glob, base, pattern: segments.slice(index).join("/") };
    base = join(base, segment);
  }
  return { glob, base, pattern: statOf(base)?.isDirectory() ? "**" : null };
}
function readFolder(folder, options, done) {
  const seenThrough = (entry) => entry.isSymbolicLink() && statOf(join(folder, entry.name))?.isFile() ? Object.assign(entry, { isFile: () => true, isSymbolicLink: () => false }) : entry;
  readdir(folder, options, (error, entries) => done(error, error ? [] : entries.map(seenThrough)));
}
async function walk(base, patterns, skipped) {
  const { glob } = await import("./dist-GAQ632QI.js");
  return glob(patterns, {
    cwd: base,
    dot: true,
    expandDirectories: false,
    followSymbolicLinks: false,
    ignore: skipped.map((name) => `**/${name}/**`),
    fs: { readdir: readFolder }
  });
}
async function matcherOf({ base, pattern }) {
  if (pattern === null) return (file) => file === base;
  const { default: picomatch } = await import("./picomatch-JXJD7NRH.js");
  const matches = picomatch(pattern, { dot: true });
  return (file) => matches(relative(base, file).replaceAll(sep, "/"));
}
function createFinder(searches) {
  const skippedBy = (pattern) => SKIPPED_UNLESS_NAMED.filter((name) => !pattern.split(/[/{,}]/).includes(name));
  const keyOf = ({ base, pattern }) => [base, ...skippedBy(pattern ?? "")].join("\0");
  const walks = /* @__PURE__ */ new Map();
  return async (search) => {
    const { base, pattern } = search;
    if (pattern === null) return statOf(base)?.isFile() ? [base] : [];
    if (/^[\w.-]+(?:\/|$)/.test(pattern)) return [];
    const key = keyOf(search);
    const shared = searches.filter((other) => keyOf(other) === key).flatMap((other) => other.pattern ?? []);
    const found = walks.get(key) ?? walk(base, shared, skippedBy(pattern));
    walks.set(key, found);
    return (await found).map((file) => resolve(base, file)).filter(await matcherOf(search));
  };
}
async function findFilesByGlob(globs, directory) {
  const searches = globs.filter((glob) => /^[^!]/.test(glob)).map((glob) => searchFor(glob, directory));
  const exclusions = await Promise.all(
    globs.filter((glob) => glob.startsWith("!")).map((glob) => matcherOf(searchFor(glob.slice(1), directory)))
  );
  const isWanted = (file) => !exclusions.some((excludes) => excludes(file));
  const find = createFinder(searches);
  return new Map(
    await Promise.all(
      searches.map(async (search) => [search.glob, (await find(search)).filter(isWanted)])
    )
  );
}
async function findFiles(globs, directory) {
  const byGlob = await findFilesByGlob(globs, directory);
  return [...new Set([...byGlob.values()].flat())].sort();
}

// src/gate/tests.ts
function failuresIn(counts) {
  return counts ? counts.failed + counts.errors : 0;
}
function judgeFailures({ failed, errors }) {
  const parts = [
    ...failed ? [`${counted(failed, "test")} failed`] : [],
    ...errors ? [counted(errors, "error")] : []
  ];
  return parts.length > 0 ? red(`${parts.join(", with ")}.`) : PASS;
}
function judgeExecuted({ total_tests: total, skipped }) {
  if (total > skipped) return PASS;
  return red(
    total === 0 ? "No test was executed." : `No test was executed: ${counted(total, "test")}, all skipped.`
  );
}
function judgeFlaky({ flaky }, failOnFlaky) {
  if (flaky === 0) return PASS;
  const what = `${counted(flaky, "test")} passed only on a retry`;
  return failOnFlaky ? red(`${what}, and fail-on-flaky is set.`) : risk(`${what}.`);
}
function judgeSilence({ counts, silentRunners, cacheHit }, understood) {
  const runners = silentRunners.join(" and ");
  if (cacheHit) {
    return risk(`${counts ? "Some counts" : "counts"} unmeasured: the build tool reused an earlier result.`);
  }
  if (silentRunners.length === 0) {
    return counts ? PASS : risk("counts unmeasured: the command exited with 0, but no test results could be read.");
  }
  if (counts && !understood) return risk(`counts unmeasured for ${runners}, which gave no results.`);
  return red(`The command exited with 0, but ${runners} gave no results, so its tests may not have run.`);
}
function judgeCleanExit(heard, step) {
  const { counts, cacheHit } = heard;
  const silence = judgeSilence(heard, step.understood);
  const empty = counts && !cacheHit ? judgeExecuted(counts) : PASS;
  if (!step.mayBeEmpty) return allOf([silence, empty]);
  return { ...PASS, risks: [...silence.risks, ...silence.reasons, ...empty.reasons] };
}

export {
  failuresIn,
  judgeFailures,
  judgeExecuted,
  judgeFlaky,
  judgeCleanExit,
  findFilesByGlob,
  findFiles
};
