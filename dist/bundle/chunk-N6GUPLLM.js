import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  LEG_RISK
} from "./chunk-6B6O5AYC.js";
import {
  LISTENERS,
  canNarrow,
  runnersOf
} from "./chunk-PVFBD2CS.js";
import {
  planCheckout,
  serverOf
} from "./chunk-QKBHDNVH.js";
import {
  TIERS
} from "./chunk-CLFCMXFP.js";
import {
  UsageProblem
} from "./chunk-DYBNH22Y.js";

// src/plan/leg-value.ts
var LEG_VALUE = /^([\w-]+)\.(\d+)of(\d+)\.([0-9a-f]{8})(?:\.t(\d+)s(\d+))?$/;
var LEG_REMEDY = "Give the leg value of one entry of the matrix that mode plan made for this commit.";
function bitsOf(tiers) {
  return tiers.reduce((bits, tier) => bits | 1 << TIERS.indexOf(tier), 0);
}
function tiersOf(bits) {
  return TIERS.filter((_, position) => Number(bits) & 1 << position);
}
function formatLegValue({ id, index, total, plan, tiers, skip }) {
  const selection = tiers || skip.length > 0 ? `.t${bitsOf(tiers ?? [])}s${bitsOf(skip)}` : "";
  return `${id}.${index}of${total}.${plan}${selection}`;
}
function parseLegValue(text) {
  const [, id, index, total, plan, tierBits, skipBits] = LEG_VALUE.exec(text) ?? [];
  if (!id || !plan) throw new UsageProblem(`"${text}" is not a valid value for leg.`, LEG_REMEDY);
  const tiers = tiersOf(tierBits);
  return {
    id,
    index: Number(index),
    total: Number(total),
    plan,
    tiers: tiers.length > 0 ? tiers : null,
    skip: tiersOf(skipBits)
  };
}

// src/plan/legs.ts
import { createHash } from "node:crypto";
var MOST_LEGS = 256;
function fingerprintOf(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8);
}
function slugOf(text) {
  const slug = text.replace(/[^\w-]+/g, "-").replace(/^-|-$/g, "").slice(0, 60);
  return slug === text ? slug : `${slug || "root"}-${fingerprintOf(text).slice(0, 4)}`;
}
function stepsToSpread({ steps, leftOut }) {
  const waiting = leftOut.filter(({ by, step }) => by === "undeclared" && step.tier !== "mutation");
  return [...steps, ...waiting.map(({ step }) => step)];
}
function shardLegs(step, all) {
  const served = all.filter((other) => other.tier === "coverage" && serverOf(other, all) === step);
  const total = step.options.shards;
  return Array.from({ length: total }, (_, position) => ({
    id: `${slugOf(step.id)}-shard${position + 1}`,
    name: `${step.id} ${position + 1}/${total}`,
    directory: step.directory,
    stepIds: [step, ...served].map(({ id }) => id),
    shard: { index: position + 1, total }
  }));
}
function projectLegs(steps) {
  return [...new Set(steps.map(({ project }) => project))].sort().map((project) => ({
    id: slugOf(project),
    name: project === "." ? "root" : project,
    directory: project,
    stepIds: steps.filter((step) => step.project === project).map(({ id }) => id),
    shard: null
  }));
}
function packed(legs, room) {
  if (legs.length <= room) return legs;
  return Array.from({ length: room }, (_, position) => {
    const edge = (at) => Math.floor(at * legs.length / room);
    const group = legs.slice(edge(position), edge(position + 1));
    const names = group.map(({ name }) => name);
    return {
      id: `group-${fingerprintOf(names)}`,
      name: names.length > 1 ? `${names[0]} and ${names.length - 1} more` : names.join(),
      directory: group[0]?.directory ?? ".",
      stepIds: group.flatMap(({ stepIds }) => stepIds),
      shard: null
    };
  });
}
function legsOf(plan) {
  const steps = stepsToSpread(plan);
  const sharded = steps.filter(
    (step) => step.options.shards > 1 && !(step.tier === "coverage" && serverOf(step, steps))
  );
  const shards = sharded.flatMap((step) => shardLegs(step, steps));
  const taken = new Set(shards.flatMap(({ stepIds }) => stepIds));
  const projects = projectLegs(steps.filter(({ id }) => !taken.has(id)));
  const room = MOST_LEGS - shards.length;
  if (room < Math.min(projects.length, 1)) {
    throw new UsageProblem(
      `The shards need ${shards.length} legs, which leaves no room in a matrix of ${MOST_LEGS}.`,
      "Lower shards."
    );
  }
  return [...packed(projects, room), ...shards];
}
function narrowToLeg(plan, { stepIds, shard }) {
  const elsewhere = new Set(stepsToSpread(plan).filter(({ id }) => !stepIds.includes(id)));
  return {
    ...plan,
    steps: plan.steps.filter((step) => !elsewhere.has(step)).map((step) => ({ ...step, shard })),
    leftOut: plan.leftOut.filter(({ step }) => !elsewhere.has(step)),
    switchedOff: [...plan.switchedOff, ...[...elsewhere].map(({ tier }) => tier)]
  };
}

// src/pipeline/legs.ts
function whyNotShardable(step) {
  const runners = runnersOf(step).map(({ id }) => id);
  if (!step.options.listen) return "listen is false";
  if (runners.length === 0) return "its command is not known to start a test runner";
  const whole = runners.find((runner) => !canNarrow(step, runner));
  return whole ? `${whole} cannot be sharded` : null;
}
function refuseUnshardable({ steps }) {
  for (const step of steps.filter(({ options }) => options.shards > 1)) {
    const obstacle = whyNotShardable(step);
    const supported = LISTENERS.flatMap(({ narrows }) => narrows).join(", ");
    if (obstacle)
      throw new UsageProblem(
        `${step.id} has shards, but ${obstacle}.`,
        `Remove shards; it works for ${supported}.`
      );
  }
}
function planLeg(given, context) {
  const { settings, results } = context;
  const { id, index, total, plan: fingerprint, ...selection } = parseLegValue(given);
  const tiers = settings.inputs.tiers ?? selection.tiers;
  const skip = [.../* @__PURE__ */ new Set([...settings.inputs.skip, ...selection.skip])];
  results.leg = { id, plan: fingerprint, index, total };
  results.selection = { tiers: tiers && [...tiers], skip };
  results.risks.push(LEG_RISK);
  const { detection, plan } = planCheckout(context, {
    ...settings,
    inputs: { ...settings.inputs, tiers, skip }
  });
  const leg = legsOf(plan).find((candidate) => candidate.id === id);
  if (!leg) {
    throw new UsageProblem(
      `The plan of this checkout has no leg ${id}.`,
      `${LEG_REMEDY} Give both jobs the same other inputs.`
    );
  }
  const share = narrowToLeg(plan, leg);
  refuseUnshardable(share);
  return { detection, plan: share };
}

export {
  formatLegValue,
  fingerprintOf,
  legsOf,
  refuseUnshardable,
  planLeg
};
