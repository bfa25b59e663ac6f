import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  MissingDirectory,
  loadSettings,
  textInput
} from "./chunk-SLYFV72B.js";
import {
  NOTHING_DETECTED,
  detectIn,
  localMachine,
  writeHarnessFile
} from "./chunk-TMZIOZNB.js";
import "./chunk-EX2UFJKY.js";
import {
  openOutputDirectory
} from "./chunk-IC2GDDBL.js";
import "./chunk-QUHOZLKU.js";
import "./chunk-WGYG45EJ.js";
import "./chunk-DSA7SIUU.js";
import "./chunk-FNPDEY4Y.js";
import "./chunk-HWOE756H.js";
import "./chunk-RKJNNV37.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-27JIAYMG.js";
import "./chunk-VDHO5HOC.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-7A32D7DR.js";
import "./chunk-MSPLEYIW.js";
import {
  UsageProblem
} from "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/pipeline/detect.ts
import { harnessFile } from "../render/harness-file.js";
function failedDetection(problem) {
  const missing = problem instanceof MissingDirectory;
  const offendingPath = missing ? problem.path : problem.blocker.file ?? null;
  const whatFailed = missing ? "root_missing" : "parse_error";
  return { ...NOTHING_DETECTED, failure: { whatFailed, detail: problem.message, offendingPath } };
}
async function performDetect(raw, host, halt) {
  const now = /* @__PURE__ */ new Date();
  const detected = (detection, workspace, exitCode) => ({
    detection,
    document: harnessFile(detection, workspace, now.toISOString()),
    exitCode
  });
  try {
    if (halt) throw halt;
    const { settings, tree } = await loadSettings(raw, host);
    const { workspace, config } = settings;
    const machine = localMachine(workspace.root, host.env);
    const { detection } = detectIn(tree, { ...settings, config: { ...config, detect: true } }, machine);
    const result = detected(detection, workspace, detection.failure ? 1 : 0);
    const given = textInput(raw, "output-directory");
    if (given !== null) {
      const { path, problem } = openOutputDirectory(given, host, now);
      if (problem) throw problem;
      writeHarnessFile(path, result.document);
    }
    return result;
  } catch (error) {
    if (!(error instanceof UsageProblem)) throw error;
    return detected(failedDetection(error), { root: host.directory, base: "." }, 2);
  }
}
export {
  performDetect
};
