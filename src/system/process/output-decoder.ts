import { isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
import { decodeBuffer } from 'encoding-sniffer';

type Decoder = Pick<StringDecoder, 'end'> & { write(bytes: Buffer): string };

const BEYOND_ASCII = /[\x80-\xff]+/g;
const UNFINISHED_CHARACTER = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

function decodeRun(run: string): string {
  const bytes = Buffer.from(run, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : decodeBuffer(bytes, { defaultEncoding: 'windows-1252' });
}

/** On Windows some programs, Python among them, write to a pipe in the system's code page. That of hosted runners is 1252. */
export function outputDecoder(platform = process.platform): Decoder {
  if (platform !== 'win32') return new StringDecoder('utf8');
  let held = '';
  const release = (count: number): string => {
    const whole = held.slice(0, count);
    held = held.slice(count);
    return whole.replace(BEYOND_ASCII, decodeRun);
  };
  return {
    write(bytes) {
      held += bytes.toString('latin1');
      return release(held.length - (UNFINISHED_CHARACTER.exec(held.slice(-3))?.[0].length ?? 0));
    },
    end: () => release(held.length),
  };
}
