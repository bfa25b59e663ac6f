import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  fingerprintOf,
  formatLegValue,
  legsOf,
  recordPlan,
  recordTiers,
  refuseUnshardable
} from "./chunk-HMHHSVXK.js";
import "./chunk-3ZELQPHH.js";
import {
  planCheckout
} from "./chunk-TMZIOZNB.js";
import "./chunk-EX2UFJKY.js";
import "./chunk-IC2GDDBL.js";
import "./chunk-QUHOZLKU.js";
import "./chunk-WGYG45EJ.js";
import "./chunk-UFJ56AGT.js";
import {
  judgeWholeRun
} from "./chunk-TZES2XM3.js";
import "./chunk-DSA7SIUU.js";
import "./chunk-FNPDEY4Y.js";
import "./chunk-ZNTWWTD6.js";
import "./chunk-HWOE756H.js";
import "./chunk-BZPLKU4D.js";
import "./chunk-RKJNNV37.js";
import "./chunk-YGCYTDRO.js";
import "./chunk-VDHO5HOC.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-3MCHBEG7.js";
import "./chunk-7A32D7DR.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-DYBNH22Y.js";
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
