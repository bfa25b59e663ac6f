import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  painter
} from "./chunk-OFDJI62T.js";
import {
  endGroup,
  setSecret,
  startGroup
} from "./chunk-R4ZTUUAH.js";
import {
  oneLine
} from "./chunk-KZDQGFJB.js";

// src/action/job-log.ts
import { randomUUID } from "node:crypto";
var PROBLEM_MATCHERS = ["tsc", "eslint-stylish", "eslint-compact", "go", "python"];
function inert(text) {
  return oneLine(text).replaceAll("##[", "## [");
}
var JobLog = class {
  colour = !process.env.NO_COLOR;
  stopToken = null;
  isAtLineStart = true;
  hasRemovedMatchers = false;
  drained;
  constructor() {
    process.stdout.on("error", () => void 0);
  }
  begin(title) {
    this.removeMatchers();
    startGroup(inert(title));
  }
  output(text) {
    if (text === "") return this.drained;
    this.stopCommands();
    this.isAtLineStart = text.endsWith("\n");
    if (process.stdout.write(text) || !process.stdout.writable) return void 0;
    return this.drained ??= this.nextDrain();
  }
  end(outcome, passed) {
    this.resumeCommands();
    endGroup();
    const mark = painter(this.colour)(passed ? "green" : "red", passed ? "\u2713" : "\u2717");
    process.stdout.write(`${mark} ${inert(outcome)}
`);
  }
  mask(secret) {
    this.resumeCommands();
    setSecret(secret);
  }
  /** Text that holds foreign words, outside any group. */
  print(text) {
    void this.output(text);
    this.resumeCommands();
  }
  /** For the rest of the job, as the runner has no way to suspend them. They would double our annotations. */
  removeMatchers() {
    if (this.hasRemovedMatchers) return;
    this.hasRemovedMatchers = true;
    this.resumeCommands();
    process.stdout.write(PROBLEM_MATCHERS.map((owner) => `::remove-matcher owner=${owner}::
`).join(""));
  }
  stopCommands() {
    if (this.stopToken !== null) return;
    this.stopToken = randomUUID();
    process.stdout.write(`::stop-commands::${this.stopToken}
`);
  }
  resumeCommands() {
    if (this.stopToken === null) return;
    process.stdout.write(`${this.isAtLineStart ? "" : "\n"}::${this.stopToken}::
`);
    this.stopToken = null;
  }
  nextDrain() {
    return new Promise((resolve) => {
      const done = () => {
        process.stdout.off("drain", done).off("close", done);
        this.drained = void 0;
        resolve();
      };
      process.stdout.on("drain", done).on("close", done);
    });
  }
};

export {
  inert,
  JobLog
};
