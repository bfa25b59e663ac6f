import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  counted,
  plainText
} from "./chunk-MSPLEYIW.js";

// src/render/shorten.ts
var ELLIPSIS = "\u2026";
function clip(text, width) {
  if (text.length <= width) return text;
  return text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, "") + ELLIPSIS;
}
function clipBytes(text, maxBytes) {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(Math.max(0, maxBytes - Buffer.byteLength(ELLIPSIS)));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ELLIPSIS;
}
function oneLine(text) {
  return plainText(text).replace(/\s+/g, (space) => /^ +$/.test(space) ? space : " ").trim();
}
function linesOf(text) {
  return plainText(text).replace(/^\n+/, "").trimEnd().split("\n");
}
function firstLines(text, { lines, width }) {
  const all = linesOf(text);
  const kept = all.slice(0, lines).map((line) => clip(line, width));
  if (all.length > lines) kept.push(`${ELLIPSIS} ${counted(all.length - lines, "more line")}`);
  return kept.join("\n");
}
function lastLines(text, { lines, width }) {
  const all = linesOf(text);
  const kept = all.slice(-lines).map((line) => clip(line, width));
  if (all.length > lines) kept.unshift(`${ELLIPSIS} ${counted(all.length - lines, "earlier line")}`);
  return kept.join("\n");
}
function firstFew(items, limit, show) {
  const shown = items.slice(0, limit).map((item) => show(item));
  if (items.length > limit) shown.push(`${ELLIPSIS} and ${counted(items.length - limit, "more", "more")}`);
  return shown;
}

export {
  clip,
  clipBytes,
  oneLine,
  firstLines,
  lastLines,
  firstFew
};
