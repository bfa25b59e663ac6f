import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  PASS,
  red,
  risk
} from "./chunk-4S5QCSRX.js";
import {
  DEFAULT_COVERAGE_TARGET
} from "./chunk-3MCHBEG7.js";
import {
  percentText
} from "./chunk-MSPLEYIW.js";

// src/gate/coverage.ts
function isUnder({ covered, total, percent }, target) {
  return covered === null || total === null ? percent < target : covered * 100 < target * total - 1e-7;
}
function judgeCoverage(figure, target) {
  if (!figure || figure.total === 0) {
    return red(
      "No coverage figure was produced. Have the command write a coverage report, or name its file in reports."
    );
  }
  const subject = figure.at_least ? "The tool printed only percentages. In the lowest, " : "";
  const measured = `${subject}${percentText(figure.percent)} of ${figure.metric} are covered`;
  if (target !== null)
    return isUnder(figure, target) ? red(`${measured}, under the target of ${target}%.`) : PASS;
  if (!isUnder(figure, DEFAULT_COVERAGE_TARGET)) return PASS;
  return risk(`${measured}, under ${DEFAULT_COVERAGE_TARGET}%. No target is set, so this does not gate.`);
}
function judgeChangedLines(changed, target) {
  if (target === null) return PASS;
  if (!changed)
    return risk(`coverage.changed-lines is ${target}, but the coverage of changed lines was not measured.`);
  const { percent } = changed;
  if (percent === null || !isUnder({ ...changed, percent }, target)) return PASS;
  return red(`${percentText(percent)} of the changed lines are covered, under the target of ${target}%.`);
}

export {
  judgeCoverage,
  judgeChangedLines
};
