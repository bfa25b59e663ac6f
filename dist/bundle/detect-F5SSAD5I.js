import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  MissingDirectory,
  loadSettings,
  textInput
} from "./chunk-TPL2NKHW.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-LWPMATRW.js";
import "./chunk-27JIAYMG.js";
import "./chunk-63HPGF4Y.js";
import {
  NOTHING_DETECTED,
  detectIn,
  harnessFile,
  writeHarnessFile
} from "./chunk-QKBHDNVH.js";
import {
  localMachine
} from "./chunk-4LIJP6FX.js";
import "./chunk-QUHOZLKU.js";
import "./chunk-VDHO5HOC.js";
import {
  openOutputDirectory
} from "./chunk-O5MLJHUB.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-WNPIH7H4.js";
import "./chunk-EX2UFJKY.js";
import "./chunk-MNVEII3L.js";
import "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-TLIWDB3F.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import "./chunk-HWOE756H.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-RKJNNV37.js";
import {
  UsageProblem
} from "./chunk-DYBNH22Y.js";
import "./chunk-WGYG45EJ.js";
import "./chunk-OBL6MVIO.js";

// src/pipeline/detect.ts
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
