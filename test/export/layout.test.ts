import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../src/export/page/layout.ts';

const NODES = [0, 1, 2, 3, 4, 5, 6, 7];
const pairs = fc.array(fc.tuple(fc.constantFrom(...NODES), fc.constantFrom(...NODES)), { maxLength: 16 });

test('every arrow points right, a column at a time, and nothing lies on anything else', () => {
  const property = fc.property(pairs, (all) => {
    const edges = all.filter(([old, next]) => old < next).map(([old, next]) => ({ old, next }));
    const { places, paths, rows } = layOut(NODES, edges);
    for (const edge of edges) {
      const path = paths.get(edge);
      expect([path[0], path.at(-1)]).toEqual([places.get(edge.old), places.get(edge.next)]);
      expect(path.map(({ column }) => column - path[0].column)).toEqual([...path.keys()]);
    }
    const taken = [...new Set([...places.values(), ...[...paths.values()].flat()])];
    for (const place of taken) {
      const near = taken.filter(({ column, row }) => column === place.column && Math.abs(row - place.row) < 0.999);
      expect(near).toHaveLength(1);
      expect(place.row + 1).toBeLessThanOrEqual(rows);
    }
  });
  fc.assert(property, { seed: 6 });
});

test('a cycle still gives every node a place', () => {
  const edges = [
    { old: 0, next: 1 },
    { old: 1, next: 0 },
  ];
  expect([...layOut([0, 1], edges).places.values()].map(({ row }) => row)).toEqual([0, 1]);
});
