import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  TIERS
} from "./chunk-CLFCMXFP.js";
import {
  painter
} from "./chunk-OFDJI62T.js";
import {
  commandText
} from "./chunk-HWOE756H.js";
import {
  plainText
} from "./chunk-MSPLEYIW.js";
import "./chunk-OBL6MVIO.js";

// src/render/detection.ts
function oneLine(text) {
  return plainText(text).replaceAll("\n", " ");
}
function evidenceText({ file, line, what }) {
  return file === null ? what : `${file}${line === null ? "" : `:${line}`}: ${what}`;
}
function preparationText({ command, directory }) {
  return commandText(command) + (directory === "." ? "" : ` (in ${directory})`);
}
function factsOf(harness) {
  const waits = harness.tier === "mutation" || harness.lacks !== null && harness.tier !== "unit";
  const labelled = (label, texts) => texts.map((text) => [label, text]);
  return [
    ...labelled("because", harness.evidence.map(evidenceText)),
    ...labelled("install", harness.installRequired ? harness.install.map(preparationText) : []),
    ...labelled("build", harness.build.map(preparationText)),
    ...labelled("first", harness.prerequisites.map(preparationText)),
    ...labelled(
      "target",
      harness.tier === "coverage" && harness.coverageThreshold ? [`${harness.coverageThreshold}% of lines`] : []
    ),
    ...labelled("may use", harness.envHints.length > 0 ? [harness.envHints.join(", ")] : []),
    ...labelled(
      "missing",
      harness.blockers.map(({ cause, remedy }) => `${cause} ${remedy}`)
    ),
    ...labelled(
      "waits",
      waits ? [`It runs only once it is declared${harness.lacks ? `, as it needs ${harness.lacks}` : ""}.`] : []
    )
  ];
}
function harnessLines(harness, { primary }, paint) {
  const notes = [harness.framework, harness.id === primary && "primary"].filter(Boolean).join(", ");
  const place = harness.directory === "." ? "" : `${harness.directory} `;
  return [
    `  ${oneLine(place)}$ ${paint("cyan", oneLine(commandText(harness.command)))}${notes && paint("dim", `  (${notes})`)}`,
    ...factsOf(harness).map(
      ([label, text]) => `      ${paint(label === "missing" ? "yellow" : "dim", label.padEnd(8))}${oneLine(text)}`
    )
  ];
}
function tierLines(tier, detection, paint) {
  const harnesses = detection.harnesses.filter((harness) => harness.tier === tier);
  if (harnesses.length === 0) return [`${paint("bold", tier)} ${paint("dim", "UNAVAILABLE")}`];
  return [paint("bold", tier), ...harnesses.flatMap((harness) => harnessLines(harness, detection, paint))];
}
function explainDetection(detection, { colour }) {
  const paint = painter(colour);
  const { failure } = detection;
  const list = (title, sentences) => sentences.length === 0 ? [] : ["", paint("bold", title), ...sentences.map((sentence) => `  - ${oneLine(sentence)}`)];
  const remedy = failure?.whatFailed === "no_harness_detectable" ? " Give one with `command`, or under `tiers` in tiergate.yml." : "";
  return [
    ...TIERS.flatMap((tier) => tierLines(tier, detection, paint)),
    ...list("Not run", detection.risks),
    ...list("Warnings", detection.warnings),
    ...failure ? ["", paint("red", oneLine(failure.detail)) + remedy] : [],
    ""
  ].join("\n");
}
export {
  explainDetection
};
