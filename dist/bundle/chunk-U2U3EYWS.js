import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  scanCommit
} from "./chunk-KOYG77ZK.js";
import {
  git
} from "./chunk-E2RXIV5V.js";

// src/parse/diff.ts
var HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
var ESCAPES = {
  a: "\x07",
  b: "\b",
  t: "	",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r"
};
function unquoted(written) {
  if (!written.startsWith('"')) return written.replace(/\t$/, "");
  const inner = written.slice(1, written.lastIndexOf('"'));
  return inner.replace(
    /\\(?:([0-7]{3})|(.))/g,
    (_, octal, letter) => octal ? String.fromCharCode(parseInt(octal, 8)) : ESCAPES[letter] ?? letter
  );
}
function readHunks(lines) {
  const hunks = [];
  for (const line of lines) {
    const header = HUNK_HEADER.exec(line);
    if (header)
      hunks.push({ oldLine: Number(header[1]), newLine: Number(header[3]), removed: [], added: [] });
    else if (line.startsWith("-")) hunks.at(-1)?.removed.push(line.slice(1));
    else if (line.startsWith("+")) hunks.at(-1)?.added.push(line.slice(1));
  }
  return hunks;
}
function readFileChange(section) {
  const [title = "", ...lines] = section.split("\n");
  const firstHunk = lines.findIndex((line) => line.startsWith("@@"));
  const headers = firstHunk < 0 ? lines : lines.slice(0, firstHunk);
  const header = (name) => headers.find((line) => line.startsWith(name))?.slice(name.length);
  const samePath = title.slice(0, (title.length - 1) / 2);
  return {
    oldPath: header("new file mode") ? null : unquoted(header("rename from ") ?? samePath),
    path: header("deleted file mode") ? null : unquoted(header("rename to ") ?? samePath),
    hunks: readHunks(lines)
  };
}
function parseDiff(text) {
  return `
${text}`.split("\ndiff --git ").slice(1).map(readFileChange);
}

// src/scan/merge-base.ts
var DEPTHS = [50, 500, 5e3];
async function output(root, args) {
  const { ok, stdout } = await git(root, args);
  return ok ? stdout.trim() : null;
}
function commitOf(root, ref) {
  return output(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}
async function isShallow(root) {
  return await output(root, ["rev-parse", "--is-shallow-repository"]) === "true";
}
async function fetchCommits(root, refs, depth) {
  const limit = await isShallow(root) ? [`--depth=${depth}`] : [];
  const patience = ["-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=30"];
  const options = ["--quiet", "--no-tags", "--no-recurse-submodules", ...limit];
  return (await git(root, [...patience, "fetch", ...options, "--end-of-options", "origin", ...refs])).ok;
}
async function obtain(root, ref) {
  const local = await commitOf(root, ref) ?? await commitOf(root, `origin/${ref}`);
  if (local) return local;
  const isPlain = !/[:+]/.test(ref);
  return isPlain && await fetchCommits(root, [ref.replace(/^origin\//, "")], 1) ? commitOf(root, "FETCH_HEAD") : null;
}
async function parentsOfHead(root) {
  const [header = ""] = (await output(root, ["cat-file", "commit", "HEAD"]) ?? "").split("\n\n", 1);
  return [...header.matchAll(/^parent (\w+)$/gm)].flatMap(([, parent]) => parent ?? []);
}
async function mergeBaseWith(root, tip) {
  const head = await commitOf(root, "HEAD");
  if (!head) return null;
  for (const depth of DEPTHS) {
    const mergeBase = await output(root, ["merge-base", tip, head]);
    if (mergeBase || !await isShallow(root)) return mergeBase;
    if (!await fetchCommits(root, [tip, head], depth) && !await fetchCommits(root, [tip], depth))
      return null;
  }
  return output(root, ["merge-base", tip, head]);
}
async function findBase(root, ref, event) {
  const [firstParent, secondParent] = await parentsOfHead(root);
  const isTestMerge = event !== null && secondParent === event.headSha;
  const tip = await obtain(root, isTestMerge && firstParent ? firstParent : ref);
  if (!tip) return null;
  if (tip === firstParent || event?.event === "merge-queue") return { tip, mergeBase: tip };
  const mergeBase = await mergeBaseWith(root, tip);
  return mergeBase ? { tip, mergeBase } : null;
}

// src/pipeline/change.ts
var DIFF = "diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules".split(
  " "
);
async function untrackedFiles(root, tree) {
  const { stdout } = await git(root, ["ls-files", "--others", "--exclude-standard", "-z"]);
  const untracked = new Set(stdout.split("\0"));
  return tree.files.filter((path) => untracked.has(path)).map((path) => ({
    oldPath: null,
    path,
    get hunks() {
      return [{ oldLine: 0, newLine: 1, removed: [], added: tree.read(path)?.split("\n") ?? [] }];
    }
  }));
}
async function findChange(ref, { settings, host, tree }) {
  const { root } = settings.workspace;
  const commits = await findBase(root, ref, settings.inputs.base === null ? host.change : null);
  const diff = commits && await git(root, [...DIFF, commits.mergeBase, "--"]);
  if (!commits || !diff?.ok) return null;
  const files = [...parseDiff(diff.stdout), ...await untrackedFiles(root, tree)];
  return { ...commits, base: scanCommit(root, commits.mergeBase), head: tree, files };
}

export {
  findChange
};
