import { readFileSync, type Stats } from 'node:fs';
import { MISSING, unless } from '../failure.ts';
import { statFile } from '../workspace/files.ts';
import type { StateFile, Workspace } from '../workspace/workspace.ts';
import { assertLogSize } from './limits.ts';
import { type Log, parseLog } from './log.ts';
import { findTornTail } from './pending.ts';

// The coarsest clock of a common file system. A file younger than this can change again and keep its time.
const CLOCK_TICK_MS = 2000;

/** For the MCP server and `watch --follow`, which read again and again. It lives in memory only. */
const lastRead = new Map<string, { version: string; isSettled: boolean; log: Log }>();

/** The log as it is on disk now. A missing file is an empty log. */
export function readLog(workspace: Workspace, file: StateFile = workspace.log): Log {
  for (;;) {
    const now = Date.now();
    const stats = statFile(file.path, file.name);
    const version = versionOf(stats);
    const last = lastRead.get(file.path);
    if (last?.isSettled && last.version === version) return last.log;
    assertLogSize(stats?.size ?? 0, file.name);
    const all = (stats && unless(MISSING, () => readFileSync(file.path))) ?? Buffer.alloc(0);
    const torn = findTornTail(workspace, file, all);
    // A writer that finished meanwhile has taken its note away, and what we hold may end halfway.
    if (!torn && versionOf(statFile(file.path, file.name)) !== version) continue;
    const bytes = all.subarray(0, torn?.start);
    const log = last?.log.source.bytes.equals(bytes) ? last.log : parseLog(bytes, file.name);
    lastRead.set(file.path, { version, isSettled: !torn && now - (stats?.ctimeMs ?? 0) > CLOCK_TICK_MS, log });
    return log;
  }
}

function versionOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
}
