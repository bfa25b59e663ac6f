import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/cli/terminal.ts
function wantsColour(stream, env) {
  return Boolean(stream.isTTY) && !env.NO_COLOR && env.TERM !== "dumb";
}
function write(stream, text) {
  return new Promise((resolve) => stream.write(text, () => resolve()));
}
function terminalProgress(stream, colour) {
  const painted = (code, text) => colour ? `\x1B[${code}m${text}\x1B[0m` : text;
  let atLineStart = true;
  return {
    begin: (title) => void stream.write(`${painted(1, `\u25B6 ${title}`)}
`),
    output(text) {
      if (text) atLineStart = text.endsWith("\n");
      return write(stream, text);
    },
    end(outcome, passed) {
      stream.write(
        `${atLineStart ? "" : "\n"}${passed ? painted(32, `\u2713 ${outcome}`) : painted(31, `\u2717 ${outcome}`)}

`
      );
      atLineStart = true;
    },
    // A terminal has no masks of its own, and the output is already redacted.
    mask: () => void 0
  };
}

export {
  wantsColour,
  write,
  terminalProgress
};
