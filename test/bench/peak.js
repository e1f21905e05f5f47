import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

/** This process's peak memory. On Linux `maxRSS` starts from the parent's, so it is not used there. */
export function peakBytes() {
  if (!existsSync(STATUS)) return 1024 * process.resourceUsage().maxRSS;
  return 1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1];
}
