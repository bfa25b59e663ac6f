import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  fingerprintOf,
  formatLegValue,
  legsOf,
  refuseUnshardable
} from "./chunk-N6GUPLLM.js";
import "./chunk-6B6O5AYC.js";
import {
  recordPlan,
  recordTiers
} from "./chunk-PVFBD2CS.js";
import {
  planCheckout
} from "./chunk-QKBHDNVH.js";
import "./chunk-4LIJP6FX.js";
import "./chunk-QUHOZLKU.js";
import "./chunk-VDHO5HOC.js";
import "./chunk-O5MLJHUB.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-WNPIH7H4.js";
import "./chunk-EX2UFJKY.js";
import "./chunk-JK4HSUAM.js";
import "./chunk-PZQHQGAW.js";
import {
  judgeWholeRun
} from "./chunk-ITJZSOCV.js";
import "./chunk-4S5QCSRX.js";
import "./chunk-MNVEII3L.js";
import "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-TLIWDB3F.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import "./chunk-KMKHLWXA.js";
import "./chunk-HWOE756H.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-E2RXIV5V.js";
import "./chunk-RKJNNV37.js";
import "./chunk-YGCYTDRO.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-WGYG45EJ.js";
import "./chunk-OBL6MVIO.js";

// src/pipeline/plan.ts
function performPlan(context) {
  const { settings, results } = context;
  const { tiers, skip } = settings.inputs;
  const planned = planCheckout(context);
  const { plan } = planned;
  refuseUnshardable(plan);
  const legs = legsOf(plan);
  const fingerprint = fingerprintOf([legs, tiers, skip]);
  results.matrix = {
    include: legs.map(({ id, name, directory }, position) => ({
      leg: formatLegValue({ id, index: position + 1, total: legs.length, plan: fingerprint, tiers, skip }),
      name,
      directory
    }))
  };
  recordPlan(planned, context);
  const spread = new Set(legs.flatMap(({ stepIds }) => stepIds));
  const selected = [...plan.steps, ...plan.leftOut.map(({ step }) => step)].filter(({ id }) => spread.has(id)).map(({ tier }) => tier);
  recordTiers({ ...plan, switchedOff: [...plan.switchedOff, ...selected] }, context);
  results.risks.push("Nothing ran: this is only the plan.");
  results.accept(judgeWholeRun({ tiers: results.tiers ?? [], selected, asked: tiers }));
}
export {
  performPlan
};
