import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  DURATION_HINT,
  PERCENT_HINT,
  parseDuration,
  parsePercent
} from "./chunk-WJYO6WMY.js";
import {
  findConfig,
  parseConfig
} from "./chunk-NJRPFJSI.js";
import {
  MODES
} from "./chunk-27JIAYMG.js";
import {
  FOREIGN_FOLDERS,
  ownFiles,
  ownPath
} from "./chunk-32GZG24H.js";
import {
  nearestName
} from "./chunk-46ZAOL7Z.js";
import {
  readSmallFile
} from "./chunk-3MA5HHRG.js";
import {
  shownPath
} from "./chunk-77725Y4J.js";
import {
  decodeText
} from "./chunk-RGBFYQ54.js";
import {
  DEFAULT_INPUTS
} from "./chunk-3MCHBEG7.js";
import {
  TIERS
} from "./chunk-CLFCMXFP.js";
import {
  gitBytes
} from "./chunk-RKJNNV37.js";
import {
  UsageProblem
} from "./chunk-DYBNH22Y.js";

// src/config/inputs.ts
var LIST_SEPARATOR = /[\r\n]|,(?![^{}\n]*\})/;
var USED_BY = {
  command: ["run", "plan", "audit"],
  leg: ["run"]
};
function textInput(raw, name) {
  const value = raw[name];
  return (typeof value === "string" ? value : value?.at(-1) ?? "").trim() || null;
}
function listInput(raw, name) {
  const value = raw[name] ?? "";
  const split = typeof value === "string" ? value.split(LIST_SEPARATOR).map((item) => item.trim()) : value;
  const items = [...new Set(split.filter(Boolean))];
  return items.length > 0 ? items : null;
}
function oneOf(input, given, valid) {
  const name = valid.find((candidate) => candidate === given.toLowerCase());
  if (!name)
    throw new UsageProblem(`"${given}" is not a valid value for ${input}.`, nearestName(given, valid));
  return name;
}
function tiersInput(raw, name) {
  const named = listInput(raw, name)?.flatMap((item) => item.split(/\s+/)).map((item) => oneOf(name, item, TIERS));
  return named ? TIERS.filter((tier) => named.includes(tier)) : null;
}
function quantityInput(raw, name, { parse, hint }) {
  const text = textInput(raw, name);
  if (text === null) return null;
  const quantity = parse(text);
  if (quantity === null) throw new UsageProblem(`"${text}" is not a valid value for ${name}.`, hint);
  return quantity;
}
function refuseContradictions(raw, { mode, tiers, skip }) {
  const both = tiers?.find((tier) => skip.includes(tier));
  if (both) throw new UsageProblem(`${both} is named in both tiers and skip.`, "Remove it from one of them.");
  for (const [name, modes] of Object.entries(USED_BY)) {
    if (textInput(raw, name) && !modes.includes(mode)) {
      throw new UsageProblem(`${name} has no effect in mode ${mode}.`, `Remove it, or use mode ${modes[0]}.`);
    }
  }
}
function parseInputs(raw) {
  const inputs = {
    mode: oneOf("mode", textInput(raw, "mode") ?? DEFAULT_INPUTS.mode, MODES),
    config: textInput(raw, "config"),
    command: textInput(raw, "command")?.replaceAll("\r\n", "\n") ?? null,
    tiers: tiersInput(raw, "tiers"),
    skip: tiersInput(raw, "skip") ?? [],
    projects: listInput(raw, "projects"),
    leg: textInput(raw, "leg"),
    install: oneOf("install", textInput(raw, "install") ?? "false", ["true", "false"]) === "true",
    timeoutMs: quantityInput(raw, "timeout", { parse: parseDuration, hint: DURATION_HINT }),
    coverageTarget: quantityInput(raw, "coverage-target", { parse: parsePercent, hint: PERCENT_HINT }),
    reports: listInput(raw, "reports") ?? [],
    baseline: textInput(raw, "baseline"),
    base: textInput(raw, "base"),
    name: textInput(raw, "name")
  };
  refuseContradictions(raw, inputs);
  return inputs;
}

// src/pipeline/settings.ts
import { readFileSync, statSync as statSync2 } from "node:fs";
import { resolve } from "node:path";

// src/scan/folder.ts
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
var GENERATED_FOLDER_MARKERS = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];
function realFile(root, path) {
  try {
    if (!statSync(join(root, path), { throwIfNoEntry: false })?.isFile()) return null;
    const real = realpathSync.native(join(root, path));
    return real.startsWith(join(root, sep)) ? real : null;
  } catch {
    return null;
  }
}
function listWithGit(root) {
  const which = ["--cached", "--deleted", "--others", "--exclude-standard"];
  const excludes = FOREIGN_FOLDERS.map((folder) => `--exclude=${folder}`);
  const output = gitBytes(root, ["ls-files", "-z", "-t", "--stage", ...which, ...excludes]);
  if (!output) return null;
  const files = /* @__PURE__ */ new Set();
  for (const entry of output.toString().split("\0")) {
    const path = entry.slice(entry.startsWith("?") ? 2 : entry.indexOf("	") + 1);
    if (entry.startsWith("H 100") || realFile(root, path)) files.add(path);
    else files.delete(path);
  }
  return [...files];
}
function entriesOf(directory) {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch {
    return [];
  }
}
function listByWalking(root) {
  const markers = [...GENERATED_FOLDER_MARKERS, ...existsSync(join(root, ".git")) ? [".git"] : []];
  const files = [];
  const prefixes = [""];
  for (const prefix of prefixes) {
    const entries = entriesOf(join(root, prefix));
    if (prefix && entries.some(({ name }) => markers.includes(name))) continue;
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (FOREIGN_FOLDERS.includes(entry.name)) continue;
      if (entry.isDirectory()) prefixes.push(`${path}/`);
      else if (entry.isFile() || realFile(root, path)) files.push(path);
    }
  }
  return files;
}
function listFiles(root) {
  const listed = listWithGit(root);
  return ownFiles(listed?.length ? listed : listByWalking(root));
}
function scanFolder(folder) {
  const root = existsSync(folder) ? realpathSync.native(folder) : folder;
  const find = (path) => ownPath(path) === null ? null : realFile(root, path);
  let files;
  return {
    get files() {
      return files ??= listFiles(root);
    },
    has: (path) => find(path) !== null,
    read(path) {
      const file = find(path);
      return file === null ? null : readSmallFile(file);
    }
  };
}

// src/scan/workspace.ts
import { existsSync as existsSync2, realpathSync as realpathSync2 } from "node:fs";
import { dirname, isAbsolute, join as join2, relative, sep as sep2 } from "node:path";
function enclosingCheckout(directory) {
  if (existsSync2(join2(directory, ".git"))) return directory;
  const parent = dirname(directory);
  return parent === directory ? null : enclosingCheckout(parent);
}
function within(root, directory) {
  const path = relative(root, directory);
  if (isAbsolute(path) || path.split(sep2)[0] === "..") return null;
  return { root, base: path.replaceAll(sep2, "/") || "." };
}
function isIgnored({ root, base }) {
  return base !== "." && gitBytes(root, ["check-ignore", "--quiet", "--", `./${base}`]) !== null;
}
function findWorkspace(directory, hostDirectory) {
  const real = realpathSync2(directory);
  const alone = { root: real, base: "." };
  const checkout = enclosingCheckout(real);
  const inCheckout = checkout === null ? null : within(checkout, real);
  if (inCheckout && !isIgnored(inCheckout)) return inCheckout;
  const inHost = existsSync2(hostDirectory) ? within(realpathSync2(hostDirectory), real) : null;
  return inHost && !(inCheckout && isIgnored(inHost)) ? inHost : alone;
}

// src/pipeline/settings.ts
var MissingDirectory = class extends UsageProblem {
  constructor(path) {
    super(
      `working-directory ${path} is not a directory.`,
      "Name a directory of the repository, and check the repository out before this step."
    );
    this.path = path;
  }
  path;
};
function kindOf(path) {
  try {
    return statSync2(path).isDirectory() ? "directory" : "file";
  } catch {
    return null;
  }
}
function workspaceOf(raw, host) {
  const given = textInput(raw, "working-directory") ?? ".";
  const directory = resolve(host.directory, given.replaceAll("\\", "/"));
  if (kindOf(directory) !== "directory") throw new MissingDirectory(given);
  return findWorkspace(directory, host.directory);
}
function findInputFile(given, { root, base }, host) {
  return [resolve(root, base, given), resolve(host.directory, given)].find((path) => kindOf(path) === "file");
}
async function readNamedConfig(given, workspace, host) {
  const path = findInputFile(given, workspace, host);
  if (!path)
    throw new UsageProblem(`The config file ${given} does not exist.`, "Correct config, or remove it.");
  const config = await parseConfig(shownPath(workspace.root, path), decodeText(readFileSync(path)));
  if (!config)
    throw new UsageProblem(`${given} has no configVersion.`, 'Add "configVersion": 1, or name another file.');
  return config;
}
async function loadSettings(raw, host) {
  const inputs = parseInputs(raw);
  const workspace = workspaceOf(raw, host);
  const tree = scanFolder(workspace.root);
  const config = await (inputs.config ? readNamedConfig(inputs.config, workspace, host) : findConfig(tree, workspace.base));
  return { settings: { workspace, inputs, config }, tree };
}

export {
  textInput,
  MissingDirectory,
  findInputFile,
  loadSettings
};
