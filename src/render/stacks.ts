import { uniqueBy } from '../model/collections.js';
import { counted } from '../model/plain-text.js';

const FRAMES = /(?:^[ \t]+at .*(?:\n|$))+/gm;
const FOREIGN_FRAME =
  /[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\)|^\s+at (?:\S*\/)?(?:java|jdk|sun|kotlin|scala|org\.(?:junit|opentest4j|testng|gradle|assertj|hamcrest|mockito|apache\.maven)|System|Xunit|NUnit\.Framework|Microsoft\.VisualStudio)\./;
const CAUSE = /^[ \t]{0,40}(?:Caused by:|\[cause\]:) *(.+)/gm;
const PYTHON_LINK = /^(?:The above exception was the|During handling of the above).*/m;

/** Each list of frames begins with the repository's own. The others are only counted; the record has them. */
export function ownFramesFirst(stack: string): string {
  return stack.replace(FRAMES, (text) => {
    const frames = text.trimEnd().split('\n');
    const own = frames.filter((frame) => !FOREIGN_FRAME.test(frame));
    if (own.length === 0 || own.length === frames.length) return text;
    const whose = own.every((frame, index) => frame === frames[index])
      ? 'the runner'
      : 'dependencies and the runner';
    const rest = `    … ${counted(frames.length - own.length, 'frame')} of ${whose}`;
    return [...own, rest].join('\n') + (text.endsWith('\n') ? '\n' : '');
  });
}

/** Python prints a cause before the error that it led to. pytest marks its message with an E. */
function pythonCauses(stack: string): string[] {
  const earlier = stack.split(PYTHON_LINK).slice(0, -1).reverse();
  return earlier.map((text) => /^E +(.+)/m.exec(text)?.[1] ?? text.trim().split('\n').at(-1) ?? '');
}

/** The first line of each error that led to this one, the nearest first. */
export function causesIn(stack: string): string[] {
  const causes = [...stack.matchAll(CAUSE)].map(([, message = '']) => message);
  return uniqueBy([...causes, ...pythonCauses(stack)].filter(Boolean));
}
