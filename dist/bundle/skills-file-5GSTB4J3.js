import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  jsonDocument,
  skillsSchema,
  sourceOf,
  tierConfig,
  validate
} from "./chunk-BDBKIIBQ.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-FT4FDLNJ.js";
import "./chunk-DZUJO5NK.js";
import "./chunk-27JIAYMG.js";
import {
  stripJsonComments
} from "./chunk-QUHOZLKU.js";
import "./chunk-VDHO5HOC.js";
import "./chunk-46ZAOL7Z.js";
import {
  DEFAULT_CONFIG
} from "./chunk-3MCHBEG7.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-MSPLEYIW.js";
import {
  UsageProblem,
  messageOf
} from "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/config/skills-file.ts
var KEYS_OF_TIER = {
  unit: ["testUnit", "test"],
  integration: ["testAll"],
  coverage: ["coverage"],
  lint: ["lint"],
  mutation: ["mutation"]
};
function parseJson(file, json) {
  try {
    return JSON.parse(json);
  } catch (error) {
    const offset = /position (\d+)/.exec(messageOf(error))?.[1] ?? json.length;
    const line = json.slice(0, Number(offset)).split("\n").length;
    throw new UsageProblem(`${file}:${line}: this is not valid JSON.`, "Correct that line.", { file, line });
  }
}
function readSkillsFile(file, text) {
  if (!text.includes("configVersion")) return null;
  const json = stripJsonComments(text, { trailingCommas: true });
  const value = parseJson(file, json);
  if (typeof value !== "object" || value === null || !("configVersion" in value)) return null;
  const document = jsonDocument(file, json, value);
  const { commands, coverage } = validate(document, skillsSchema);
  const tiers = Object.entries(KEYS_OF_TIER).flatMap(([tier, keys]) => {
    const key = keys.find((candidate) => commands?.[candidate]);
    const run = key && commands?.[key];
    return run ? [[tier, tierConfig(run, sourceOf(document, ["commands", key]))]] : [];
  });
  return {
    ...DEFAULT_CONFIG,
    file,
    detect: false,
    tiers: Object.fromEntries(tiers),
    coverage: { target: coverage?.target ?? null, changedLines: null },
    lineOf: document.lineOf
  };
}
export {
  readSkillsFile
};
