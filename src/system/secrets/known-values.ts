import { literalPattern } from '../../model/literal-pattern.js';
import type { Span } from './span.js';
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';

const HEAD_LENGTH = 8;
/** From here on a search for each value, which skips ahead, beats one pass that tries them all. */
const LONG_TEXT = 2048;

/** Exact strings to find in text. */
export class KnownValues {
  private readonly values = new Set<string>();
  private heads: RegExp | null = null;

  add(value: string): void {
    this.values.add(value);
    this.heads = null;
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.values.size === 0 || (text.length < LONG_TEXT && !this.anyHead().test(text))) return spans;
    for (const value of this.values) {
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
        spans.push({ start, end: start + value.length });
      }
    }
    return spans;
  }

  /** Where the text ends in what may become a value; its length if it does not. */
  unfinishedFrom(text: string): number {
    let earliest = text.length;
    for (const value of this.values) {
      const first = value.charAt(0);
      let start = text.indexOf(first, text.length - value.length + 1);
      while (start >= 0 && !value.startsWith(text.slice(start))) start = text.indexOf(first, start + 1);
      if (start >= 0) earliest = Math.min(earliest, start);
    }
    return earliest;
  }

  private anyHead(): RegExp {
    const headOf = (value: string): string => literalPattern(value.slice(0, HEAD_LENGTH));
    return (this.heads ??= new RegExp([...this.values].map(headOf).join('|')));
  }
}

const SECRET_ENDING =
  /(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/;
const SECRET_INSIDE =
  /(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/;
/** Names that tell where a secret is or how it is used, and keys that unlock nothing. */
const HARMLESS_ENDING =
  /(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/;
const PLACEHOLDER =
  /^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;

export function isSecretName(name: string): boolean {
  const words = name.toUpperCase().replace(/[-.]/g, '_');
  return (SECRET_ENDING.test(words) || SECRET_INSIDE.test(words)) && !HARMLESS_ENDING.test(words);
}

/** Hiding it everywhere would mangle ordinary text and protect nothing. */
export function isTrivial(value: string): boolean {
  const shortest = /\d/.test(value) && /[a-z]/i.test(value) ? 6 : 8;
  return value.length < shortest || PLACEHOLDER.test(value) || (isAbsolute(value) && existsSync(value));
}
