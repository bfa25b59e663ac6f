import { join } from 'path';
import type { Settings } from './hook.cjs';

export function resultsFile(settings: Settings, runner: string, extension: string): string {
  const unique = `${Date.now()}-${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
  return join(settings.results, `${runner}.${unique}.${extension}`);
}
