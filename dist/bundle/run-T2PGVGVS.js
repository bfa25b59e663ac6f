import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  planLeg,
  runPlan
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

// src/pipeline/run.ts
async function performRun(context) {
  const { settings, results } = context;
  const { leg, tiers: asked } = settings.inputs;
  const { plan } = await runPlan(
    () => leg === null ? planCheckout(context) : planLeg(leg, context),
    context
  );
  if (leg !== null) return;
  results.accept(
    judgeWholeRun({ tiers: results.tiers ?? [], selected: plan.steps.map(({ tier }) => tier), asked })
  );
}
export {
  performRun
};
