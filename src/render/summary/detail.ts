import type { Extent } from '../shorten.js';

/** How much the page may show. `lines` bounds a stack or an output, and `width` any one line of text. */
export interface Detail extends Extent {
  /** Failures shown in full; the others get a line each. */
  readonly failures: number;
  /** Of any one list or table. */
  readonly rows: number;
  /** The commands, the detection and the environment. */
  readonly appendix: boolean;
  /** What the reader is told is missing. */
  readonly cut: string | null;
}

const STACKS = 'the ends of long stacks and messages';
const LATER = `${STACKS}, the details of later failures and the ends of long lists`;
const APPENDIX = `the commands, the environment, ${LATER}`;

/** From the whole page down, dropping what is of least use first. */
export const DETAILS: readonly Detail[] = [
  { failures: Infinity, rows: Infinity, lines: Infinity, width: Infinity, appendix: true, cut: null },
  { failures: Infinity, rows: Infinity, lines: 20, width: 1000, appendix: true, cut: STACKS },
  { failures: 100, rows: 4000, lines: 20, width: 500, appendix: true, cut: LATER },
  { failures: 50, rows: 1000, lines: 20, width: 300, appendix: true, cut: LATER },
  { failures: 20, rows: 300, lines: 15, width: 300, appendix: true, cut: LATER },
  { failures: 10, rows: 100, lines: 10, width: 200, appendix: false, cut: APPENDIX },
  { failures: 5, rows: 30, lines: 10, width: 200, appendix: false, cut: APPENDIX },
  { failures: 1, rows: 7, lines: 5, width: 120, appendix: false, cut: APPENDIX },
];
