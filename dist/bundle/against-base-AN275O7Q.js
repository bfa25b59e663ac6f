import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  applyChangedLines,
  changedLinesOf
} from "./chunk-PF4LBMW3.js";
import {
  findChange
} from "./chunk-MWR3RO4S.js";
import "./chunk-CTW4EJM7.js";
import "./chunk-63HPGF4Y.js";
import "./chunk-WNPIH7H4.js";
import "./chunk-T3PGVIDV.js";
import "./chunk-PZQHQGAW.js";
import "./chunk-4S5QCSRX.js";
import "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-E2RXIV5V.js";
import "./chunk-RKJNNV37.js";
import "./chunk-YGCYTDRO.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/pipeline/against-base.ts
async function againstBase(ref, context, work) {
  const { settings, results } = context;
  const change = await findChange(ref, context);
  if (!change) {
    if (settings.inputs.mode === "report" && settings.config.coverage.changedLines === null) return work();
    const remedy = "Let the checkout keep its credentials, or give it the history with fetch-depth: 0.";
    results.risks.push(
      `The base ${ref} could not be had, so the guard did not run and changed lines were not measured. ${remedy}`
    );
    return work();
  }
  const { changedLines: target } = settings.config.coverage;
  results.change = { base: change.mergeBase, lines: changedLinesOf(change.files), coverage_target: target };
  const judgeGuard = settings.inputs.mode === "report" ? null : await (await import("./guard-QMFEYZET.js")).startGuard(change, context);
  await work();
  await judgeGuard?.();
  if (settings.inputs.mode !== "plan") applyChangedLines(results);
}
export {
  againstBase
};
