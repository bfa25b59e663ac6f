const STATED_ID = /(?<![A-Za-z0-9])TC-[A-Za-z0-9]+(?:-[A-Z0-9]+(?![a-z]))*/;

interface Hash {
  readonly low: number;
  readonly high: number;
}

const EMPTY: Hash = { low: 0x811c9dc5 | 0, high: 0x9e3779b9 | 0 };

/** Not node:crypto, which costs ten times as much for each test. Stored baselines rely on its exact values. */
function hashOf(text: string, { low, high }: Hash = EMPTY): Hash {
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x85ebca6b) ^ (high >>> 13);
  }
  return { low, high };
}

/** 52 of its bits, and never 0. */
function keyOf({ low, high }: Hash): number {
  return (high >>> 12) * 2 ** 32 + (low >>> 0) || 1;
}

/** Open addressing in a typed array: a Set of a million such numbers takes several times the memory. */
class HashSet {
  private slots = new Float64Array(1024);
  private size = 0;

  has(hash: number): boolean {
    return this.slots[this.slotOf(hash)] === hash;
  }

  /** False if it was there already. */
  add(hash: number): boolean {
    const slot = this.slotOf(hash);
    if (this.slots[slot] === hash) return false;
    this.slots[slot] = hash;
    if (++this.size * 2 > this.slots.length) this.grow();
    return true;
  }

  private slotOf(hash: number): number {
    const mask = this.slots.length - 1;
    let slot = (hash ^ (hash / 2 ** 32)) & mask;
    while (this.slots[slot] !== 0 && this.slots[slot] !== hash) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Float64Array(old.length * 2);
    this.size = 0;
    for (const hash of old) if (hash !== 0) this.add(hash);
  }
}

const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** Seven digits for 26 bits. By a table, as `toString(16)` costs more than the hash. */
function hex(part: number): string {
  return `${part >>> 24}${HEX_PAIRS[(part >>> 16) & 255]}${HEX_PAIRS[(part >>> 8) & 255]}${HEX_PAIRS[part & 255]}`;
}

/** Gives each test an id that is unique in this run and the same in the next. */
export class TestIds {
  private readonly given = new HashSet();
  private readonly repeats = new Map<number, number>();
  private readonly ofLastPart: number[] = [];
  /** That of the last test, which the next one mostly shares. */
  private scope: { step: string | null; file: string | null; hash: Hash } | undefined;

  /** The step and the file tell equal names apart. */
  derive(step: string | null, file: string | null, name: string): string {
    const stated = name.includes('TC-') ? STATED_ID.exec(name)?.[0] : undefined;
    if (stated) return stated + this.suffix(keyOf(hashOf(stated)));
    if (step !== this.scope?.step || file !== this.scope.file)
      this.scope = { step, file, hash: hashOf(`${step}\n${file}\n`) };
    const hash = hashOf(name, this.scope.hash);
    const upper = ((hash.high >>> 12) << 6) | (hash.low >>> 26);
    return `T-${hex(upper)}${hex(hash.low & 0x3ffffff)}${this.suffix(keyOf(hash))}`;
  }

  /** For ids that are unique only within their part: its repeats are numbered on from those of the earlier parts. */
  nextPart(): (id: string) => string {
    for (const key of this.ofLastPart.splice(0)) this.suffix(key);
    return (id) => {
      const [, first = id, use = 1] = /^(.*)#(\d+)$/.exec(id) ?? [];
      const key = keyOf(hashOf(first));
      this.ofLastPart.push(key);
      return this.given.has(key) ? `${first}#${(this.repeats.get(key) ?? 1) + Number(use)}` : id;
    };
  }

  private suffix(hash: number): string {
    if (this.given.add(hash)) return '';
    const use = (this.repeats.get(hash) ?? 1) + 1;
    this.repeats.set(hash, use);
    return `#${use}`;
  }
}
