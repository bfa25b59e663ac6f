/** A line that grows beyond this is passed on unfinished, so that memory stays bounded. */
const LONGEST_HELD = 64 * 1024;

/** Joins streams so that no line holds text of two of them. */
export class LineMerger {
  private readonly held: string[] = [];
  /** The stream whose unfinished line was passed on last. */
  private midLine: number | null = null;

  constructor(private readonly sink: (text: string) => void) {}

  write(stream: number, piece: string): void {
    const held = this.held[stream] ?? '';
    const whole = held.length + piece.length > LONGEST_HELD && !piece.includes('\n');
    const end = whole ? piece.length : piece.lastIndexOf('\n') + 1;
    this.held[stream] = end > 0 ? piece.slice(end) : held + piece;
    if (end > 0) this.pass(stream, held + piece.slice(0, end));
  }

  /** Passes on the unfinished lines. */
  flush(): void {
    this.held.splice(0).forEach((text, stream) => this.pass(stream, text));
  }

  /** Like `flush`, and what comes next starts on a line of its own. */
  finishLine(): void {
    this.flush();
    if (this.midLine !== null) this.pass(this.midLine, '\n');
  }

  private pass(stream: number, text: string): void {
    if (!text) return;
    const interrupts = this.midLine !== null && this.midLine !== stream;
    this.midLine = text.endsWith('\n') ? null : stream;
    this.sink(interrupts ? `\n${text}` : text);
  }
}
