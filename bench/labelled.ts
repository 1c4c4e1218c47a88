import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Decision } from '../src/decisions/decision.ts';
import { readLedger } from '../src/decisions/ledger.ts';
import { openWorkspace, type Workspace } from '../src/workspace/workspace.ts';

export function readCases<Case>(path: string): Case[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line));
}

/** The decisions of a throwaway log, after `fill` has written to it. */
export function decisionsAfter(fill: (workspace: Workspace) => unknown): Decision[] {
  const cwd = mkdtempSync(join(tmpdir(), 'decision-'));
  try {
    const workspace = openWorkspace({ cwd, env: {}, file: 'decisions.md' });
    fill(workspace);
    return readLedger(workspace).decisions;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** "41/48 (85%)". */
export function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): string {
  const count = items.filter(holds).length;
  return `${count}/${items.length} (${Math.round((100 * count) / (items.length || 1))}%)`;
}
