import type { Progress } from '../model/host.js';
import { Spool } from '../system/spool.js';

interface Section<Value> {
  readonly title: string;
  readonly work: (output: Progress['output']) => Promise<Value>;
  readonly outcome: (value: Value) => { readonly line: string; readonly passed: boolean };
}

/** Keeps the live view to one section at a time. One that begins while another is shown waits on disk. */
export class Sections {
  private open = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly progress: Progress) {}

  async show<Value>({ title, work, outcome }: Section<Value>): Promise<Value> {
    const { progress } = this;
    const spool = this.open++ > 0 ? new Spool() : null;
    if (!spool) progress.begin(title);
    const working = work((text) => (spool ? void spool.write(text) : progress.output(text)));
    this.turn = Promise.allSettled([working, this.turn]).then(async ([done]) => {
      if (spool) progress.begin(title);
      for (const text of spool?.read() ?? []) await progress.output(text);
      spool?.discard();
      const { line, passed } =
        done.status === 'fulfilled' ? outcome(done.value) : { line: `${title} broke off`, passed: false };
      progress.end(line, passed);
      this.open--;
    });
    // Once it is closed, the next section can be shown live.
    if (!spool) await this.turn;
    return working;
  }

  /** Waits until every section has been shown. */
  async finish(): Promise<void> {
    await this.turn;
  }
}
