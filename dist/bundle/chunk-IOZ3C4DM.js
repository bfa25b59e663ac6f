import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/system/secrets/variables.ts
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
var SECRET_ENDING = /(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/;
var SECRET_INSIDE = /(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/;
var HARMLESS_ENDING = /(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/;
var PLACEHOLDER = /^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;
function isSecretName(name) {
  const words = name.toUpperCase().replace(/[-.]/g, "_");
  return (SECRET_ENDING.test(words) || SECRET_INSIDE.test(words)) && !HARMLESS_ENDING.test(words);
}
function isTrivial(value) {
  const shortest = /\d/.test(value) && /[a-z]/i.test(value) ? 6 : 8;
  return value.length < shortest || PLACEHOLDER.test(value) || isAbsolute(value) && existsSync(value);
}

// src/system/secrets/forms.ts
var SHORTEST_ENCODED = 8;
var XML_ENTITIES = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;"
};
function base64Forms(bytes) {
  const embedded = [0, 1, 2].map(
    (skipped) => bytes.toString("base64", skipped, bytes.length - (bytes.length - skipped) % 3)
  );
  const standard = [bytes.toString("base64"), ...embedded];
  return [...standard, ...standard.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
}
function encodedForms(secret) {
  const bytes = Buffer.from(secret);
  const json = JSON.stringify(secret).slice(1, -1);
  return [
    json,
    JSON.stringify(json).slice(1, -1),
    json.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ "": secret }).toString().slice(1),
    secret.replace(/[&<>"]/g, (character) => XML_ENTITIES[character] ?? character),
    // As it reads in a file that is redacted byte by byte.
    bytes.toString("latin1"),
    ...base64Forms(bytes)
  ];
}
function tellingLines(secret) {
  return secret.split(/[\r\n]+/).map((line) => line.trim()).filter((line) => !isTrivial(line) && !/^-----(?:BEGIN|END) /.test(line));
}
function formsOf(secret) {
  const encoded = encodedForms(secret).filter(
    (form) => form.length >= Math.min(secret.length + 1, SHORTEST_ENCODED) && form.length > 5
  );
  return [secret, ...tellingLines(secret), ...encoded];
}

// src/system/secrets/known-values.ts
var HEAD_LENGTH = 8;
var LONG_TEXT = 2048;
var KnownValues = class {
  values = /* @__PURE__ */ new Set();
  heads = null;
  add(value) {
    this.values.add(value);
    this.heads = null;
  }
  find(text) {
    const spans = [];
    if (this.values.size === 0 || text.length < LONG_TEXT && !this.anyHead().test(text)) return spans;
    for (const value of this.values) {
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
        spans.push({ start, end: start + value.length });
      }
    }
    return spans;
  }
  /** Where the text ends in what may become a value; its length if it does not. */
  unfinishedFrom(text) {
    let earliest = text.length;
    for (const value of this.values) {
      const first = value.charAt(0);
      let start = text.indexOf(first, text.length - value.length + 1);
      while (start >= 0 && !value.startsWith(text.slice(start))) start = text.indexOf(first, start + 1);
      if (start >= 0) earliest = Math.min(earliest, start);
    }
    return earliest;
  }
  anyHead() {
    const headOf = (value) => value.slice(0, HEAD_LENGTH).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return this.heads ??= new RegExp([...this.values].map(headOf).join("|"));
  }
};

// src/system/secrets/patterns.ts
var LONGEST_VALUE = 8192;
var LONGEST_MATCH = LONGEST_VALUE + 512;
var LOOK_BEHIND = 128;
var IS = String.raw`\\?["']?\]? ?(?::(?!:)|=>|=)[ \t]{0,8}\[? ?\\?["']?`;
var SCHEME = "(?:bearer|basic|token|negotiate|ntlm|api-?key|bot|dpop|sharedkey)";
var SCHEME_WITH_FIELDS = "(?:digest|oauth|aws4-hmac-sha256|sharedaccesssignature|signature)";
var TOKEN = String.raw`[\w.~+/=:%!@#*|-]{1,${LONGEST_VALUE}}`;
var IN_QUERY = String.raw`[^\s&#"'<>\\)\]\x1b]`;
var PASSWORD = "(?:password|passwd|pwd)";
var CONNECTION_KEY = "(?:account|access|api|subscription|secret)key|clientsecret|sharedaccesssignature";
var isNotProse = (value, after) => value.length > 2 && !(/^[a-z]{1,15}$/.test(value) && /^ [a-z]/.test(after));
var looksGenerated = (value) => value.length >= 6 && /\d/.test(value);
function pattern(source, accepts) {
  return { regex: new RegExp(source, "gi"), accepts };
}
var URL_USERS = [
  pattern(String.raw`://[^\s/:"'<>]{0,256}:([^\s/"'<>]{1,1024})(?=@)`),
  pattern(String.raw`://([\w-]{20,1024})(?=(?::x-oauth-basic|:)?@)`)
];
var HEADERS = [
  pattern(`authorization${IS}${SCHEME} {1,8}(${TOKEN})`, isNotProse),
  pattern(String.raw`authorization${IS}${SCHEME_WITH_FIELDS} (\w{1,32}=[^\r\n]{1,${LONGEST_VALUE}})`),
  pattern(
    String.raw`authorization${IS}(?:[\w-]{1,32} )?(${TOKEN})`,
    (value) => value.length >= 12 && looksGenerated(value)
  ),
  pattern(`(?:api-key|(?:auth|access|private|security)-token)${IS}(${TOKEN})`, looksGenerated),
  pattern(
    String.raw`cookie${IS}([\w.%-]{1,256}=(?:[^\r\n"'\\\x1b]|(?<==)"[^\s"]{0,1024}"){1,${LONGEST_VALUE}})`
  )
];
var PARAMETERS = [
  pattern(String.raw`${PASSWORD}=(?<=[?&][\w.-]{1,40}=)(${IN_QUERY}{1,1024})`),
  pattern(
    String.raw`(?:key|token|secret|sig|signature|credential)=(?<=(?:[?&#]|&amp;)[\w.-]{1,40}=)(${IN_QUERY}{6,${LONGEST_VALUE}})`,
    (value) => value.length >= 12 || looksGenerated(value)
  ),
  pattern(
    String.raw`(?:${PASSWORD}|${CONNECTION_KEY})=(?<=; ?\w{1,32}=)("[^"\r\n]{1,256}"|'[^'\r\n]{1,256}'|\{[^}\r\n]{1,256}\}|[^\s;"'\x1b]{1,1024})`
  ),
  pattern(String.raw`(?:password|${CONNECTION_KEY})=([^\r\n;"'\x1b]{1,256})(?=;\w[\w ]{0,32}=)`),
  pattern(
    String.raw`password=(?<=\b(?:host|port|user|dbname)=[^\s,]{1,80} password=)('[^'\r\n]{1,256}'|[^\s"'\x1b]{1,256})`
  ),
  pattern(String.raw`(?:password|${CONNECTION_KEY})=([^\s;&,"'()[\]{}\x1b]{1,1024})`, looksGenerated)
];
var FAMILIES = [
  { signs: ["@"], keyword: /:\/\/[^\s/@]{0,1300}(?:@|$)/, patterns: URL_USERS },
  {
    signs: [":", "="],
    keyword: /(?:authorization|cookie|api-key|-token)\\?["']?\]? ?[:=]/i,
    patterns: HEADERS
  },
  {
    signs: ["="],
    keyword: /=(?<=(?:password|passwd|pwd|key|token|secret|sig|signature|credential)=)/i,
    patterns: PARAMETERS
  }
];
function findByPattern(text) {
  const spans = [];
  for (const { signs, keyword, patterns } of FAMILIES) {
    if (!signs.some((sign) => text.includes(sign)) || !keyword.test(text)) continue;
    for (const { regex, accepts } of patterns) {
      for (const { 0: whole, 1: value = "", index } of text.matchAll(regex)) {
        const end = index + whole.length;
        if (accepts?.(value, text.slice(end, end + 2)) ?? true)
          spans.push({ start: end - value.length, end });
      }
    }
  }
  return spans;
}
function openPatternFrom(text) {
  const recent = text.slice(-LONGEST_MATCH);
  const line = recent.slice(Math.max(recent.lastIndexOf("\n"), recent.lastIndexOf("\r")) + 1);
  const keywords = FAMILIES.map(({ keyword }) => line.search(keyword)).filter((index) => index >= 0);
  return text.length - line.length + Math.min(line.length, ...keywords);
}

// src/system/secrets/shortened-values.ts
var SHORTEST_PART = 8;
var ELLIPSIS = /(?<!\.)\.\.\.(?!\.)|…/g;
var ShortenedValues = class {
  /** By each run of `SHORTEST_PART` characters: the secrets that hold it, and where. */
  places = /* @__PURE__ */ new Map();
  add(secret) {
    for (let offset = 0; offset + SHORTEST_PART <= secret.length; offset++) {
      const run = secret.slice(offset, offset + SHORTEST_PART);
      const places = this.places.get(run) ?? [];
      if (!places.some((place) => place.secret === secret))
        this.places.set(run, [...places, { secret, offset }]);
    }
  }
  find(text) {
    if (this.places.size === 0 || !(text.includes("...") || text.includes("\u2026"))) return [];
    return [...text.matchAll(ELLIPSIS)].flatMap(({ 0: dots, index }) => {
      const after = index + dots.length;
      const end = index - (/(?:['"]|\n?\[)$/.exec(text.slice(index - 2, index))?.[0].length ?? 0);
      const start = after + (/^\]\n?/.exec(text.slice(after, after + 2))?.[0].length ?? 0);
      return [...this.headsEndingAt(text, end), ...this.tailsStartingAt(text, start)];
    });
  }
  headsEndingAt(text, end) {
    return (this.places.get(text.slice(end - SHORTEST_PART, end)) ?? []).map(({ secret, offset }) => secret.slice(0, offset + SHORTEST_PART)).filter((head) => text.endsWith(head, end)).map((head) => ({ start: end - head.length, end }));
  }
  tailsStartingAt(text, start) {
    return (this.places.get(text.slice(start, start + SHORTEST_PART)) ?? []).map(({ secret, offset }) => secret.slice(offset)).filter((tail) => text.startsWith(tail, start)).map((tail) => ({ start, end: start + tail.length }));
  }
};

// src/system/secrets/span.ts
var MASK = "***";
function joinSpans(spans) {
  const joined = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (!last || span.start >= last.end) joined.push(span);
    else if (span.end > last.end) joined[joined.length - 1] = { start: last.start, end: span.end };
  }
  return joined;
}
function masked(text, secrets, window) {
  let result = "";
  let position = window.start;
  for (const { start, end } of secrets) {
    if (end <= position || start >= window.end) continue;
    result += text.slice(position, start) + MASK;
    position = end;
  }
  return result + text.slice(position, window.end);
}

// src/system/redaction.ts
var SHORTEST_SECRET = 3;
var Redactor = class _Redactor {
  constructor(secretNames) {
    this.secretNames = secretNames;
  }
  secretNames;
  known = new KnownValues();
  shortened = new ShortenedValues();
  /** `names` are variables that are secret whatever they are called; `values` are secrets themselves. */
  static fromEnvironment(env, names, values) {
    const redactor = new _Redactor(new Set(names.map((name) => name.toUpperCase())));
    redactor.addVariables(env);
    for (const value of values) redactor.add(value);
    return redactor;
  }
  add(value) {
    const secret = value.trim();
    if (secret.length < SHORTEST_SECRET) return;
    const parts = findByPattern(secret).map(({ start, end }) => secret.slice(start, end));
    for (const whole of [secret, ...parts.filter((part) => !isTrivial(part))]) {
      this.shortened.add(whole);
      for (const form of formsOf(whole)) this.known.add(form);
    }
  }
  addVariables(env) {
    for (const [name, value = ""] of Object.entries(env)) {
      if (this.secretNames.has(name.toUpperCase()) || isSecretName(name) && !isTrivial(value.trim())) {
        this.add(value);
      }
    }
  }
  text(text) {
    const secrets = this.find(text);
    return secrets.length === 0 ? text : masked(text, secrets, { start: 0, end: text.length });
  }
  /** Holds back only what may turn out to be the start of a secret. */
  stream() {
    let buffer = "";
    let given = 0;
    const giveUpTo = (limit) => {
      const secrets = this.find(buffer);
      const cutSecret = secrets.find(({ start, end: end2 }) => start < limit && limit < end2);
      const end = Math.max(given, cutSecret?.start ?? limit);
      const text = end > given ? masked(buffer, secrets, { start: given, end }) : "";
      given = Math.min(end, LOOK_BEHIND);
      buffer = buffer.slice(end - given);
      return text;
    };
    return {
      write: (text) => {
        buffer += text;
        return giveUpTo(Math.min(this.known.unfinishedFrom(buffer), openPatternFrom(buffer)));
      },
      end: () => giveUpTo(buffer.length)
    };
  }
  find(text) {
    const spans = [...this.known.find(text), ...this.shortened.find(text), ...findByPattern(text)];
    return spans.length > 1 ? joinSpans(spans) : spans;
  }
};

export {
  Redactor
};
