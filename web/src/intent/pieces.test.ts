import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kindOf } from './kinds';

const { paths } = JSON.parse(readFileSync('../docs/openapi.json', 'utf8')) as {
  paths: Record<string, object>;
};

const offered = Object.entries(paths)
  .filter(([path]) => /^\/api\/admin\/content\/[^/]+\/\{id\}$/.test(path))
  .flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => [method.toUpperCase(), path] as const),
  );

/** The console retires a box as an item, which leaves its odds to the players who hold one. */
const NOT_IN_CONSOLE = ['DELETE /api/admin/content/loot-boxes/{id}'];

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join('\n');

const ANY_WRITE = /write\.(\w+)\(\s*'(\/api\/admin\/content\/[^']+\/\{id\})'/g;
/** `put` and `remove` are what a `Collection` sends. */
const IN_COLLECTION = new RegExp(`(?:put|remove)=\\{\\(request\\) =>\\s*${ANY_WRITE.source}`, 'g');

const found = (pattern: RegExp) =>
  Array.from(sources.matchAll(pattern), (match) => match.slice(1).join(' ')).sort();

test('every kind of piece is edited through the one form, which is walked with pets', () => {
  const edited = offered
    .map((each) => each.join(' '))
    .filter((each) => !NOT_IN_CONSOLE.includes(each));
  expect(found(IN_COLLECTION)).toEqual(edited.sort());
  expect(found(ANY_WRITE)).toEqual(edited.sort());
  for (const [method, path] of offered)
    expect(kindOf(method, path)).toBe(`${method} /api/admin/content/{kind}/{id}`);
});
