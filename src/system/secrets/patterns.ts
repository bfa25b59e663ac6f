import type { Span } from './span.js';

// Secrets that are known by where they stand. Every repetition is bounded and follows a keyword, so the
// time is linear in the text.

interface Pattern {
  /** Matches within one line, and ends with its only group: the secret. */
  readonly regex: RegExp;
  /** Tells a secret from prose and source code; `after` is what follows it. */
  readonly accepts?: (value: string, after: string) => boolean;
}

const LONGEST_VALUE = 8192;
const LONGEST_MATCH = LONGEST_VALUE + 512;
/** How far before a keyword's end a pattern may look. */
export const LOOK_BEHIND = 128;

/** What parts a header's name from its value in HTTP, JSON (also escaped) and printed objects. */
const IS = String.raw`\\?["']?\]? ?(?::(?!:)|=>|=)[ \t]{0,8}\[? ?\\?["']?`;
const SCHEME = '(?:bearer|basic|token|negotiate|ntlm|api-?key|bot|dpop|sharedkey)';
const SCHEME_WITH_FIELDS = '(?:digest|oauth|aws4-hmac-sha256|sharedaccesssignature|signature)';
const TOKEN = String.raw`[\w.~+/=:%!@#*|-]{1,${LONGEST_VALUE}}`;
const IN_QUERY = String.raw`[^\s&#"'<>\\)\]\x1b]`;
const PASSWORD = '(?:password|passwd|pwd)';
const CONNECTION_KEY = '(?:account|access|api|subscription|secret)key|clientsecret|sharedaccesssignature';

const isNotProse = (value: string, after: string): boolean =>
  value.length > 2 && !(/^[a-z]{1,15}$/.test(value) && /^ [a-z]/.test(after));
const looksGenerated = (value: string): boolean => value.length >= 6 && /\d/.test(value);

function pattern(source: string, accepts?: Pattern['accepts']): Pattern {
  return { regex: new RegExp(source, 'gi'), accepts };
}

const URL_USERS = [
  pattern(String.raw`://[^\s/:"'<>]{0,256}:([^\s/"'<>]{1,1024})(?=@)`),
  pattern(String.raw`://([\w-]{20,1024})(?=(?::x-oauth-basic|:)?@)`),
];

const HEADERS = [
  pattern(`authorization${IS}${SCHEME} {1,8}(${TOKEN})`, isNotProse),
  pattern(String.raw`authorization${IS}${SCHEME_WITH_FIELDS} (\w{1,32}=[^\r\n]{1,${LONGEST_VALUE}})`),
  pattern(
    String.raw`authorization${IS}(?:[\w-]{1,32} )?(${TOKEN})`,
    (value) => value.length >= 12 && looksGenerated(value),
  ),
  pattern(`(?:api-key|(?:auth|access|private|security)-token)${IS}(${TOKEN})`, looksGenerated),
  pattern(
    String.raw`cookie${IS}([\w.%-]{1,256}=(?:[^\r\n"'\\\x1b]|(?<==)"[^\s"]{0,1024}"){1,${LONGEST_VALUE}})`,
  ),
];

const PARAMETERS = [
  pattern(String.raw`${PASSWORD}=(?<=[?&][\w.-]{1,40}=)(${IN_QUERY}{1,1024})`),
  pattern(
    String.raw`(?:key|token|secret|sig|signature|credential)=(?<=(?:[?&#]|&amp;)[\w.-]{1,40}=)(${IN_QUERY}{6,${LONGEST_VALUE}})`,
    (value) => value.length >= 12 || looksGenerated(value),
  ),
  pattern(
    String.raw`(?:${PASSWORD}|${CONNECTION_KEY})=(?<=; ?\w{1,32}=)("[^"\r\n]{1,256}"|'[^'\r\n]{1,256}'|\{[^}\r\n]{1,256}\}|[^\s;"'\x1b]{1,1024})`,
  ),
  pattern(String.raw`(?:password|${CONNECTION_KEY})=([^\r\n;"'\x1b]{1,256})(?=;\w[\w ]{0,32}=)`),
  pattern(
    String.raw`password=(?<=\b(?:host|port|user|dbname)=[^\s,]{1,80} password=)('[^'\r\n]{1,256}'|[^\s"'\x1b]{1,256})`,
  ),
  pattern(String.raw`(?:password|${CONNECTION_KEY})=([^\s;&,"'()[\]{}\x1b]{1,1024})`, looksGenerated),
];

/** Two cheap searches for each family save trying its patterns on most text. */
const FAMILIES = [
  { signs: ['@'], keyword: /:\/\/[^\s/@]{0,1300}(?:@|$)/, patterns: URL_USERS },
  {
    signs: [':', '='],
    keyword: /(?:authorization|cookie|api-key|-token)\\?["']?\]? ?[:=]/i,
    patterns: HEADERS,
  },
  {
    signs: ['='],
    keyword: /=(?<=(?:password|passwd|pwd|key|token|secret|sig|signature|credential)=)/i,
    patterns: PARAMETERS,
  },
];

const ANY_SIGN = new RegExp(`[${FAMILIES.flatMap(({ signs }) => signs).join('')}]`);

export function findByPattern(text: string): Span[] {
  const spans: Span[] = [];
  if (!ANY_SIGN.test(text)) return spans;
  for (const { signs, keyword, patterns } of FAMILIES) {
    if (!signs.some((sign) => text.includes(sign)) || !keyword.test(text)) continue;
    for (const { regex, accepts } of patterns) {
      for (const { 0: whole, 1: value = '', index } of text.matchAll(regex)) {
        const end = index + whole.length;
        if (accepts?.(value, text.slice(end, end + 2)) ?? true)
          spans.push({ start: end - value.length, end });
      }
    }
  }
  return spans;
}

/** Where the text's unfinished last line has a keyword whose secret may be yet to come; else its length. */
export function openPatternFrom(text: string): number {
  const recent = text.slice(-LONGEST_MATCH);
  const line = recent.slice(Math.max(recent.lastIndexOf('\n'), recent.lastIndexOf('\r')) + 1);
  const keywords = FAMILIES.map(({ keyword }) => line.search(keyword)).filter((index) => index >= 0);
  return text.length - line.length + Math.min(line.length, ...keywords);
}
