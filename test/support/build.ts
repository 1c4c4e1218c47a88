import { execFileSync } from 'node:child_process';

/** End-to-end tests run the built binary, so it must be fresh. */
export function setup() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
