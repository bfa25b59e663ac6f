import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe } from '@jest/globals';

/** For tests of signals, process groups and permissions, which Windows does not have. */
export const describePosix = process.platform === 'win32' ? describe.skip : describe;

export async function until(condition: () => unknown) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 3000) throw new Error(`It never came true: ${condition}`);
    await sleep(20);
  }
}

/** Waits for a script to write its pid into the file. */
export async function pidIn(root: string, file: string) {
  const read = () => (existsSync(join(root, file)) ? Number(readFileSync(join(root, file), 'utf8')) : 0);
  await until(read);
  return read();
}

/** A process that has ended and only waits to be collected is not alive. */
export function isAlive(pid: number) {
  return /^[^Z]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim(),
  );
}

const toEnd: number[] = [];
afterAll(() => toEnd.filter(isAlive).forEach((pid) => process.kill(pid, 'SIGKILL')));

/** For a process that a test has started and expects to survive. */
export function endAfterwards(pid: number) {
  toEnd.push(pid);
  return pid;
}

/** A process that has nothing to do with the code under test. */
export function bystander() {
  const child = spawn('sleep', ['600'], { detached: true, stdio: 'ignore' });
  child.unref();
  return endAfterwards(child.pid!);
}

/** A script whose process, and that one's child, ignore SIGTERM. They write `child.pid` and `grandchild.pid`. */
export const STUBBORN = `#!/bin/bash
trap '' TERM
echo partial output
echo $$ > child.pid
sleep 600 &
echo $! > grandchild.pid
wait
`;
