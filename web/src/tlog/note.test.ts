import { expect, test } from 'vitest';
import { openNote, parseVerifierKey } from './note';
import { Signer } from './testing/TestLog';

const signer = new Signer();
const TEXT = 'one\n\ntwo\n';
const note = signer.sign(TEXT);

test('a note opens under any name of its key, and beside other signatures', () => {
  const [, otherLine] = new Signer().sign('x\n').split('\n\n');
  expect(openNote(signer.sign(TEXT, 'forja/restored'), signer.publicKey)).toBe(TEXT);
  expect(openNote(`${note}${otherLine ?? ''}`, signer.publicKey)).toBe(TEXT);
});

test.for(
  Object.entries({
    'another text': note.replace('two', 'too'),
    'another name': note.replace('forja/first', 'forja/other'),
    'another signer': new Signer().sign(TEXT),
    'a short signature': note.replace(/.{8}\n$/, '\n'),
    'no last newline': note.trimEnd(),
    'no signature': `${TEXT}\n`,
    'a stray line': `${note}more\n`,
  }),
)('a note with %s does not open', ([, edited]) => {
  expect(openNote(edited, signer.publicKey)).toBeUndefined();
});

test('a verifier key may hold a plus sign, and must match its id', () => {
  let other = new Signer();
  while (other.verifierKey('log').split('+').length < 4) other = new Signer();
  expect(parseVerifierKey(other.verifierKey('log'))).toEqual(other.publicKey);
  expect(parseVerifierKey(`my${other.verifierKey('log')}`)).toBeUndefined();
  expect(parseVerifierKey('<!doctype html>')).toBeUndefined();
});
