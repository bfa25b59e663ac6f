import { UnreadableReport, type LineHandler } from '../format.js';
import { parseJson } from '../json.js';
import { objectOf, type JsonObject } from '../loose-json.js';

export interface EventHandler {
  event(event: JsonObject): void;
  /** A line that is no event: other output of the same console. */
  stray?(text: string): void;
  end(): void;
}

/** Reads one JSON object a line. A broken line that matches `mark` was an event, so a result may be lost. */
export function readEvents(mark: RegExp, handler: EventHandler): LineHandler {
  let number = 0;
  let brokenLine: number | undefined;
  return {
    line(text) {
      number++;
      // Output that lacks a line end runs into the next event.
      const start = text.startsWith('{ "type"') ? 0 : text.indexOf('{"');
      const event = start < 0 ? undefined : parseJson(text.slice(start));
      if (event !== undefined) handler.event(objectOf(event));
      else if (mark.test(text)) brokenLine ??= number;
      else handler.stray?.(text);
    },
    end() {
      handler.end();
      if (brokenLine === number) throw new UnreadableReport('is cut short: its last line is half an event');
      if (brokenLine) throw new UnreadableReport(`has a broken event on line ${brokenLine}`);
    },
  };
}
