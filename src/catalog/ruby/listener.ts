import { join } from 'node:path';
import { quoteWord } from '../../model/command.js';
import { firstInPath, installListeners, writePlainSettings } from '../listener-settings.js';
import type { Listener } from '../listener.js';

const OUTER_MINITEST = /-r\S*tiergate_minitest(?:\.rb)?/g;
const OUTER_RSPEC = /--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;

function withOption(options: string | undefined, outer: RegExp, option: string): string {
  return `${(options ?? '').replace(outer, '').trim()} ${option}`.trim();
}

export const rubyListener: Listener = {
  runners: ['rspec', 'minitest'],
  attach(attachment) {
    const { RUBYOPT: rubyOptions, SPEC_OPTS: specOptions } = attachment.env;
    const folder = installListeners('ruby', attachment);
    writePlainSettings(folder, attachment);
    // RUBYOPT has no quoting, so a folder with a space goes on the load path instead.
    const hasSpace = /\s/.test(folder);
    const preload = hasSpace ? 'tiergate_minitest' : join(folder, 'tiergate_minitest.rb');
    return {
      ...(hasSpace && firstInPath('RUBYLIB', folder, attachment)),
      // A Spring server would outlive the listener's files, and fail every later command.
      DISABLE_SPRING: attachment.env.DISABLE_SPRING ?? '1',
      RUBYOPT: withOption(rubyOptions, OUTER_MINITEST, `-r${preload}`),
      SPEC_OPTS: withOption(
        specOptions,
        OUTER_RSPEC,
        `--require ${quoteWord(join(folder, 'tiergate_rspec.rb'))}`,
      ),
    };
  },
};
