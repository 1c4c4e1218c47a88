import { withLogLock } from '../../decisions/write.ts';
import { Failure } from '../../failure.ts';
import { readBlobs, unmergedPaths } from '../../git/objects.ts';
import { git } from '../../git/run.ts';
import type { Entry } from '../../log/entry.ts';
import { type Log, parseLog } from '../../log/log.ts';
import { readLog } from '../../log/read.ts';
import { shellQuote } from '../../text/words.ts';
import { followLinks } from '../../workspace/paths.ts';
import type { StateFile, Workspace } from '../../workspace/workspace.ts';
import { rawText } from '../extent.ts';
import { CERTAIN, EDITED, pairEntries } from '../pairing.ts';
import { trackedName } from '../snapshot.ts';
import { withLineFeeds } from '../spelling.ts';
import type { MergeResult } from './driver.ts';
import { splitAtMarkers } from './markers.ts';
import { type Merged, mergeLogs } from './merge.ts';
import { saveMerged } from './output.ts';
import { mapSides } from './sides.ts';

/** Plain `merge`: resolves the log and the candidates where git could not, and stages each that comes out clean. */
export function resolveConflicts(workspace: Workspace): MergeResult[] {
  return [workspace.log, workspace.candidates].flatMap((file) => {
    const name = trackedName(workspace, file.path);
    const isUnmerged = name !== undefined && unmergedPaths(workspace.root, [name]).length > 0;
    if (!isUnmerged && !readLog(workspace, file).conflictLine) return [];
    const conflicts = withLogLock(workspace, file, (current, confirm) => {
      const merged = isUnmerged ? fromStages(workspace.root, name, current) : fromMarkers(file, current);
      confirm();
      if (merged) saveMerged(followLinks(file.path), merged);
      return merged?.conflicts ?? [];
    });
    if (isUnmerged && conflicts.length === 0) git(workspace.root, ['update-index', '--', name]);
    return { file: file.name, conflicts };
  });
}

/** `undefined` when the file has been resolved by hand already. */
function fromStages(root: string, name: string, current: Log): Merged | undefined {
  const [base = Buffer.alloc(0), ours, theirs] = readBlobs(root, [`:1:${name}`, `:2:${name}`, `:3:${name}`]);
  if (!ours || !theirs) {
    throw new Failure('refused', `one side deleted or moved ${name}, and the other changed it`, [
      `keep it: git add ${shellQuote(name)}`,
    ]);
  }
  const merged = mergeLogs({ base, ours, theirs });
  if (!current.conflictLine) {
    // A driver that was missing leaves our side alone, and entries may have been appended to that since.
    const ourText = withLineFeeds(ours.toString('latin1'));
    const text = withLineFeeds(current.source.raw);
    const { gone } = pairEntries(parseLog(theirs, name).entries, current.entries);
    const brought = pairEntries(parseLog(base, name).entries, gone, [...CERTAIN, ...EDITED]).added;
    if (brought.length === 0 && !text.startsWith(ourText)) return undefined;
  }
  const known = new Set(
    [base, ours, theirs].flatMap((bytes) => parseLog(bytes, name).entries.flatMap(({ id, title }) => [id, title])),
  );
  // Markers can part a heading from its Id, or make an entry stand twice; neither is a new entry.
  const keyOf = (entry: Entry) => (current.conflictLine ? (entry.writtenId ?? entry.title) : entry.id);
  const since = current.entries.filter((entry) => !known.has(keyOf(entry)));
  // The stages have the line ends of the repository, which autocrlf changes on the way out.
  return {
    ...merged,
    lineEnd: current.source.lineEnd,
    pieces: [...merged.pieces, ...since.map((entry) => `\n${rawText(entry)}`)],
  };
}

/** Markers that were staged or committed have no stages behind them, but they hold both sides. */
function fromMarkers(file: StateFile, current: Log): Merged {
  const versions = splitAtMarkers(current.source.raw);
  if (versions) return mergeLogs(mapSides(versions, (raw) => Buffer.from(raw, 'latin1')));
  throw new Failure('refused', `the conflict markers in ${file.name} do not pair up`, [
    `remove them by hand, from line ${current.conflictLine} on, then run: decision check`,
  ]);
}
