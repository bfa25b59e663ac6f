import { writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { installListeners } from '../listener-settings.js';
import type { Listener } from '../listener.js';

export const phpListener: Listener = {
  runners: ['phpunit', 'pest'],
  attach(attachment) {
    const folder = installListeners('php', attachment);
    const prepend = join(folder, 'prepend.php').replace(/[\\"$]/g, '\\$&');
    writeFileSync(join(folder, 'tiergate.ini'), `auto_prepend_file="${prepend}"\n`);
    // An empty entry stands for PHP's own folder of settings; an empty variable switches that off.
    const inherited = attachment.env.PHP_INI_SCAN_DIR;
    const folders = inherited === '' ? [] : (inherited ?? '').split(delimiter);
    const others = folders.filter((other) => basename(other) !== basename(folder));
    return { PHP_INI_SCAN_DIR: [...others, folder].join(delimiter) };
  },
};
