import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  fileNameOf,
  joinPath
} from "./chunk-3MA5HHRG.js";
import {
  DEFAULT_CONFIG
} from "./chunk-3MCHBEG7.js";

// src/config/config.ts
var USUAL_FILES = [
  "tiergate.yml",
  "tiergate.yaml",
  ".github/tiergate.yml",
  ".github/tiergate.yaml",
  "skills.config.json"
];
async function parseConfig(file, text) {
  const isSkills = fileNameOf(file) === "skills.config.json" || /"configVersion"\s*:/.test(text);
  if (isSkills) return (await import("./skills-file-5GSTB4J3.js")).readSkillsFile(file, text);
  return (await import("./tiergate-file-FZIXFWH5.js")).readTiergateFile(file, text);
}
async function findConfig(tree, base) {
  for (const name of USUAL_FILES) {
    const file = joinPath(base, name);
    const text = tree.read(file);
    const config = text === null ? null : await parseConfig(file, text);
    if (config) return config;
  }
  return DEFAULT_CONFIG;
}

export {
  parseConfig,
  findConfig
};
