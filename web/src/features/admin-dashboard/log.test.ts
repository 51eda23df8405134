import { expect, test } from 'vitest';
import { recentFinding } from './log';

const newest = { at: '2021-03-05T18:00:00.000Z', problem: 'entry 7 was rewritten' };
const findings = [newest, { at: '2021-01-01T00:00:00.000Z', problem: 'entry 3 is missing' }];

test.each([
  ['an audit that stopped when it found it, years ago', newest.at, newest],
  ['an audit that has never finished', null, newest],
  ['a weekend of further audits', '2021-03-08T17:59:00.000Z', newest],
  ['three days of further audits', '2021-03-08T18:00:00.000Z', undefined],
])('whether a finding is still recent after %s', (_, auditedAt, expected) => {
  expect(recentFinding({ findings, auditedAt })).toBe(expected);
});
