import type { DiffLine } from './diff-lines.js';
import type { Excerpt } from './record/findings.js';
import type { Status } from './record/steps.js';

// What `report.html` carries for its script. Every string is plain text, unless it is called a URL.

export const OUTCOMES = ['failed', 'flaky', 'skipped', 'passed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A list and not an object, since there may be 100,000. `step` counts in `PageData.steps`, and is -1 for none. */
export type PageTest = readonly [
  name: string,
  outcome: Outcome,
  ms: number | null,
  step: number,
  place: string,
  detail?: TestDetail,
];

export interface TestDetail {
  readonly message: string;
  /** For the closed row. */
  readonly gist?: string;
  /** The same number for the failures that share a cause. */
  readonly cause?: number;
  readonly diff?: readonly DiffLine[];
  readonly source?: PageSource;
  /** The causes of the error, and the assertions that failed after it. */
  readonly further?: string;
  readonly stack?: string;
  readonly output?: string;
  readonly reproduce?: string;
  readonly url?: string;
  readonly note?: string;
  /** They count in `PageData.screenshots`. */
  readonly screenshots?: readonly number[];
}

export interface PageSource {
  readonly excerpts: readonly Excerpt[];
  /** The lines that failed, or that never ran. */
  readonly marked: readonly number[];
  /** Those of the marked lines that the change touched. */
  readonly changed?: readonly number[];
}

export interface PageStep {
  readonly label: string;
  /** Null for an install or a build. */
  readonly tier: string | null;
  readonly project: string;
  readonly status: Status;
  readonly command: string;
  readonly ending: string;
  /** With its set-up and teardown, in milliseconds since the epoch. */
  readonly span: { readonly start: number; readonly end: number } | null;
  readonly ms: number | null;
  readonly output: string | null;
  readonly logUrl: string | null;
}

export interface PageFindings {
  readonly title: string;
  readonly isOpen: boolean;
  readonly items: readonly { readonly place: string; readonly text: string; readonly aside: string }[];
}

export interface PageFigure {
  readonly name: string;
  readonly percent: number;
  readonly text: string;
}

export interface PageFile extends PageFigure {
  /** `1-4,9` */
  readonly missed: string;
  readonly source: PageSource;
}

export interface PageProject extends PageFigure {
  readonly target: number | null;
  readonly files: readonly PageFile[];
}

export interface PageScreenshot {
  readonly file: string;
  readonly step: string;
  /** Null if it is too large to hold. */
  readonly url: string | null;
}

export interface PageData {
  readonly verdict: 'green' | 'red';
  readonly headline: string;
  readonly byline: string;
  /** In these, backticks mark code. */
  readonly reasons: readonly string[];
  readonly risks: readonly { readonly start: string; readonly rest: string }[];
  readonly notes: readonly string[];
  readonly tiers: readonly {
    tier: string;
    status: Status;
    word: string;
    result: string;
    tools: string;
    time: string;
  }[];
  /** Tests that a console summary counted and did not name. */
  readonly unnamedTests: number;
  readonly steps: readonly PageStep[];
  readonly findings: readonly PageFindings[];
  readonly coverage: {
    readonly text: string;
    /** It is why the run is red. */
    readonly isCause: boolean;
    readonly projects: readonly PageProject[];
  } | null;
  readonly screenshots: readonly PageScreenshot[];

  readonly audit: readonly PageFindings[];
}
