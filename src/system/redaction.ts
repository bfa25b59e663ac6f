import { formsOf } from './secrets/forms.js';
import { isSecretName, isTrivial, KnownValues } from './secrets/known-values.js';
import { findByPattern, LOOK_BEHIND, openPatternFrom } from './secrets/patterns.js';
import { ShortenedValues } from './secrets/shortened-values.js';
import { COLOUR_CODES, joinSpans, masked, type Span } from './secrets/span.js';
import { CODES_AND_BACKSLASHES, View, withoutUnfinishedCode } from './secrets/view.js';

/** Even on request: masking `1` or `ok` everywhere would leave nothing readable. */
const SHORTEST_SECRET = 3;

/** Takes text in pieces. Each call gives what can already be passed on. */
export interface TextFilter {
  write(text: string): string;
  end(): string;
}

function hasEscapes(text: string): boolean {
  return text.includes('\x1b') || text.includes('\\');
}

/** Nearly always both are empty, and a copy for each test's name would show in a large run. */
function joined(spans: Span[], more: Span[]): Span[] {
  return more.length === 0 ? spans : spans.concat(more);
}

/** The value, and how it reads in a text whose backslashes are taken out. */
function withUnescaped(value: string): string[] {
  const bare = value.replaceAll('\\', '');
  return bare === value || bare.length < SHORTEST_SECRET ? [value] : [value, bare];
}

export class Redactor {
  private readonly known = new KnownValues();
  private readonly shortened = new ShortenedValues();

  private constructor(private readonly secretNames: ReadonlySet<string>) {}

  /** `names` are variables that are secret whatever they are called; `values` are secrets themselves. */
  static fromEnvironment(
    env: Readonly<NodeJS.ProcessEnv>,
    names: readonly string[],
    values: readonly string[],
  ): Redactor {
    const redactor = new Redactor(new Set(names.map((name) => name.toUpperCase())));
    redactor.addVariables(env);
    for (const value of values) redactor.add(value);
    return redactor;
  }

  add(value: string): void {
    const secret = value.trim();
    if (secret.length < SHORTEST_SECRET) return;
    // The password of a connection string is also printed alone.
    const parts = findByPattern(secret).map(({ start, end }) => secret.slice(start, end));
    for (const whole of [secret, ...parts.filter((part) => !isTrivial(part))]) {
      for (const form of withUnescaped(whole)) this.shortened.add(form);
      for (const form of formsOf(whole).flatMap(withUnescaped)) this.known.add(form);
    }
  }

  addVariables(env: Readonly<NodeJS.ProcessEnv>): void {
    for (const [name, value = ''] of Object.entries(env)) {
      if (this.secretNames.has(name.toUpperCase()) || (isSecretName(name) && !isTrivial(value.trim()))) {
        this.add(value);
      }
    }
  }

  text(text: string): string {
    const secrets = this.find(text);
    return secrets.length === 0 ? text : masked(text, secrets, { start: 0, end: text.length });
  }

  /** Holds back only what may turn out to be the start of a secret. */
  stream(): TextFilter {
    let buffer = '';
    // The buffer starts with a little that was already given, in which a keyword may have begun.
    let given = 0;
    const giveUpTo = (limit: number): string => {
      const secrets = this.find(buffer);
      const cutSecret = secrets.find(({ start, end }) => start < limit && limit < end);
      const end = Math.max(given, cutSecret?.start ?? limit);
      const text = end > given ? masked(buffer, secrets, { start: given, end }) : '';
      given = Math.min(end, LOOK_BEHIND);
      buffer = buffer.slice(end - given);
      return text;
    };
    return {
      write: (text) => {
        buffer += text;
        return giveUpTo(this.undecidedFrom(buffer));
      },
      end: () => giveUpTo(buffer.length),
    };
  }

  private undecidedFrom(text: string): number {
    const from = Math.min(this.known.unfinishedFrom(text), openPatternFrom(text));
    if (!hasEscapes(text)) return from;
    const finished = withoutUnfinishedCode(text);
    const uncoloured = new View(finished, COLOUR_CODES);
    // What looks like the start of a code may also be a part of the secret.
    const bare = [...new Set([text, finished])].map((each) => new View(each, CODES_AND_BACKSLASHES));
    return Math.min(
      from,
      uncoloured.offsetOf(openPatternFrom(uncoloured.text)),
      ...bare.map((view) => view.offsetOf(this.known.unfinishedFrom(view.text))),
    );
  }

  private findValues(text: string): Span[] {
    return joined(this.known.find(text), this.shortened.find(text));
  }

  private find(text: string): Span[] {
    const disguised = hasEscapes(text)
      ? [
          ...new View(text, CODES_AND_BACKSLASHES).spans((bare) => this.findValues(bare)),
          ...new View(text, COLOUR_CODES).spans(findByPattern),
        ]
      : [];
    const spans = joined(joined(this.findValues(text), findByPattern(text)), disguised);
    return spans.length > 1 ? joinSpans(spans) : spans;
  }
}
