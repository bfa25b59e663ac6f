/** The most calls and tasks that are followed for one command. */
export const MAX_CALLS = 20_000;
/** What every command may use, however much the others have used. */
const ASSURED_CALLS = 200;
/** What all of a repository's commands may use beyond that, so that reading stays linear in their number. */
const SHARED_CALLS = 200_000;

/** Takes one call from a command's allowance. False once that is spent. */
export type Spend = () => boolean;

/** Gives each command of a repository its allowance. */
export function allowances(): () => Spend {
  let shared = SHARED_CALLS;
  return () => {
    let spent = 0;
    return () => ++spent <= ASSURED_CALLS || (spent <= MAX_CALLS && --shared >= 0);
  };
}
