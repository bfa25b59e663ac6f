import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';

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
