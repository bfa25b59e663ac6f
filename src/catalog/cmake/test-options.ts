import type { Invocation } from './lists.js';

interface TestOptions {
  /** The options that turn the ordinary tests on. */
  readonly needed: readonly string[];
  /** Those that stay off and hold further tests. */
  readonly leftOff: readonly string[];
}

/** A project's own function for adding tests is mostly named so too. */
export function registersTests({ name }: Invocation): boolean {
  return (
    /(^|_)(add_?\w*tests?(_\w+)?|discover_tests|test)$/.test(name) &&
    !/^(set|get)_|_test_properties$/.test(name)
  );
}

export function enablesTesting({ name, args }: Invocation): boolean {
  return name === 'enable_testing' || (name === 'include' && args[0] === 'CTest');
}

/** `ACME_BUILD_TESTS`, but not `ACME_CUDA_TESTS`. */
function isPlain(option: string): boolean {
  const others = option
    .split('_')
    .filter((word) => !/^(BUILD|ENABLE|WITH|UNIT|(UNIT)?TEST(S|ING)?)$/i.test(word));
  return /test/i.test(option) && others.length <= 1;
}

export function testOptions(invocations: readonly Invocation[]): TestOptions {
  const defaults = new Map(
    invocations
      .filter(({ name }) => /(^|_)option$/.test(name))
      .map(({ args: [option = '', , value = 'OFF'] }) => [option, value]),
  );
  const isOn = (option: string): boolean =>
    /^(ON|TRUE|YES|1)$/i.test(defaults.get(option) ?? '') ||
    (option === 'BUILD_TESTING' &&
      invocations.some(({ args }) => args[0] === 'CTest') &&
      !defaults.has(option));
  const isOff = (option: string): boolean => /^(OFF|FALSE|NO|0)$/i.test(defaults.get(option) ?? '');

  function switchesOf(condition: readonly string[]): string[] {
    const options = condition
      .filter((_, index) => condition[index - 1] !== 'NOT')
      .map((word) => word.replace(/^\$\{(\w+)\}$/, '$1'))
      .filter(
        (word) =>
          /^\w+$/.test(word) &&
          (defaults.has(word) || (isPlain(word) && /^[A-Z_]+$/.test(word) && word.includes('_'))),
      );
    const wanted = options.filter((option) => !isOn(option) && (isOff(option) || /test/i.test(option)));
    if (!condition.includes('OR')) return wanted;
    return options.some(isOn) ? [] : [wanted.find(isPlain) ?? wanted[0] ?? []].flat();
  }

  const switchesFor = (isWanted: (each: Invocation) => boolean): string[][] =>
    invocations
      .filter(isWanted)
      .map(({ conditions }) => conditions.flatMap(switchesOf))
      .sort((a, b) => a.length - b.length);
  const registrations = switchesFor(registersTests);
  const [enabling = []] = switchesFor(enablesTesting);
  const all = [...new Set(registrations.flat())];
  const ordinary = registrations.find((switches) => switches.some(isPlain)) ?? registrations[0] ?? [];
  const needed = [...new Set([...enabling, ...ordinary])];
  return { needed, leftOff: all.filter((option) => !needed.includes(option) && isOff(option)) };
}
