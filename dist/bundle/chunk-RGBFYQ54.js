import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/system/text.ts
import { createReadStream } from "node:fs";
var XML_ENCODING = /^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)["']/;
function decoderFor(head) {
  if (head[0] === 255 && head[1] === 254) return new TextDecoder("utf-16le");
  if (head[0] === 254 && head[1] === 255) return new TextDecoder("utf-16be");
  if (head[0] && head[1] === 0 && head[2] && head[3] === 0) return new TextDecoder("utf-16le");
  if (head[0] === 0 && head[1] && head[2] === 0 && head[3]) return new TextDecoder("utf-16be");
  const declared = XML_ENCODING.exec(head.toString("latin1", 0, 200))?.[1];
  try {
    return new TextDecoder(declared && !/^utf|ascii/i.test(declared) ? declared : "utf-8");
  } catch {
    return new TextDecoder("utf-8");
  }
}
function decodeText(bytes) {
  return decoderFor(bytes).decode(bytes).replaceAll("\r\n", "\n");
}
async function* readTextChunks(path) {
  let decoder;
  for await (const chunk of createReadStream(path)) {
    decoder ??= decoderFor(chunk);
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

export {
  decodeText,
  readTextChunks
};
