import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  planLeg
} from "./chunk-N6GUPLLM.js";
import "./chunk-6B6O5AYC.js";
import {
  runPlan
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
