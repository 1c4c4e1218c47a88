import type { Block } from '../markdown/blocks.ts';

/** A heading, the blocks before its first subheading, and its subsections. */
export interface Section {
  heading: Block;
  blocks: Block[];
  children: Section[];
}

/** The root stands for the file, and has an empty heading. */
export function outline(blocks: readonly Block[]): Section {
  const root: Section = { heading: { kind: 'heading', text: '', line: 1, depth: 0 }, blocks: [], children: [] };
  const open: Section[] = [];
  for (const block of blocks) {
    if (block.kind !== 'heading') {
      (open.at(-1) ?? root).blocks.push(block);
      continue;
    }
    while ((open.at(-1)?.heading.depth ?? 0) >= block.depth) open.pop();
    const section = { heading: block, blocks: [], children: [] };
    (open.at(-1) ?? root).children.push(section);
    open.push(section);
  }
  return root;
}

export function contentOf({ blocks, children }: Section): Block[] {
  return [...blocks, ...children.flatMap((child) => [child.heading, ...contentOf(child)])];
}
