import type { Machine } from '../../model/repo.js';
import type { Lack } from '../tool.js';

export const COVERAGE_FLAG = /^--coverage(-(clover|cobertura|crap4j|html|php|text|xml))?(=|$)/;

export const COVERAGE_DRIVER: Lack = {
  what: 'a coverage driver for PHP',
  remedy: 'Install PCOV or Xdebug, as `coverage: pcov` of shivammathur/setup-php does.',
  unseen: true,
};

/** Where Debian and the official images keep the settings of the PHP at each path. */
function settingsFolders(machine: Machine): string[] {
  const php = machine.which('php');
  if (php === '/usr/local/bin/php') return ['/usr/local/etc/php', '/usr/local/etc/php/conf.d'];
  if (php !== '/usr/bin/php') return [];
  return machine
    .list('/etc/php')
    .flatMap((version) => [`/etc/php/${version}/cli`, `/etc/php/${version}/cli/conf.d`]);
}

/** True only if PHP's settings can be seen and load no driver. */
export function lacksCoverageDriver(machine: Machine): boolean {
  const filesIn = (folder: string): string[] =>
    machine
      .list(folder)
      .filter((name) => name.endsWith('.ini'))
      .map((name) => `${folder}/${name}`);
  const own = settingsFolders(machine).flatMap(filesIn);
  const added = (machine.variable('PHP_INI_SCAN_DIR') ?? '').split(':').filter(Boolean).flatMap(filesIn);
  return (
    own.length > 0 &&
    ![...own, ...added].some((file) =>
      /^\s*(zend_)?extension\s*=.*(xdebug|pcov)/m.test(machine.read(file) ?? ''),
    )
  );
}
