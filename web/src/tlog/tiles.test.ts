import { expect, test } from 'vitest';
import { inclusionSpans } from './merkle';
import { TestLog } from './testing/TestLog';
import { grewFrom, includes, tilePath } from './tiles';

const SIZES = [1, 2, 7, 255, 256, 257, 512, 700, 65_535, 65_536, 65_537, 65_792, 66_100];
const log = new TestLog().growTo(66_100);
const readTile = async (path: string) => (await log.tile(path, 'default')) ?? expect.unreachable();

test('paths are those of tlog-tiles', () => {
  expect(tilePath(0, 0, 256)).toBe('0/000');
  expect(tilePath(1, 1000, 3)).toBe('1/x001/000.p/3');
  expect(tilePath(0, 1_234_067, 256)).toBe('0/x001/x234/067');
});

test.for(SIZES)('a tree of %i grew from each smaller one, and from no other', async (size) => {
  for (const oldSize of SIZES.filter((other) => other <= size)) {
    const old = log.tree(oldSize);
    expect(await grewFrom(log.tree(size), old, readTile)).toBe(true);
    const other = { ...old, root: log.tree(oldSize - 1).root };
    expect(await grewFrom(log.tree(size), other, readTile)).toBe(false);
  }
});

test.for(SIZES)('a tree of %i holds each leaf at its own index', async (size) => {
  for (const index of SIZES.filter((other) => other <= size).map((other) => other - 1)) {
    const leaf = log.root(index, index + 1);
    expect(await includes(log.tree(size), leaf, index, readTile)).toBe(true);
    expect(await includes(log.tree(size), leaf, index + 1, readTile)).toBe(false);
  }
});

test('a proof reads each tile that it needs once', async () => {
  const paths: string[] = [];
  await grewFrom(log.tree(66_100), log.tree(700), (path) => {
    paths.push(path);
    return readTile(path);
  });
  expect(paths.sort()).toEqual(['0/002', '0/258.p/52', '1/000', '1/001.p/2']);
});

test('what is not a tile is an error, and refutes nothing', async () => {
  const page = () => Promise.resolve(Buffer.from('<!doctype html>'));
  await expect(grewFrom(log.tree(7), log.tree(2), page)).rejects.toThrow('is not that tile');
});

test('sizes may pass 32 bits', () => {
  expect(inclusionSpans(2 ** 40, 2 ** 40 + 1)).toEqual([{ start: 0, end: 2 ** 40 }]);
});
