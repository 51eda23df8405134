import { expect, test } from 'vitest';
import { shortcutOf } from './shortcutOf';

const NONE = { ctrlKey: false, altKey: false, shiftKey: false, metaKey: false };

test.for([
  ['Ctrl+Alt+M', { key: 'm', code: 'KeyM', ctrlKey: true, altKey: true }],
  ['Ctrl+Shift+1', { key: '!', code: 'Digit1', ctrlKey: true, shiftKey: true }],
  ['Super+F5', { key: 'F5', code: 'F5', metaKey: true }],
  ['Alt+A', { key: 'a', code: 'KeyQ', altKey: true }],
  ['Alt+M', { key: 'µ', code: 'KeyM', altKey: true }],
] as const)('a press is named %s', ([shortcut, press]) => {
  expect(shortcutOf({ ...NONE, ...press })).toEqual({ shortcut });
});

test.for([
  ['unfinished', { key: 'Control', code: 'ControlLeft', ctrlKey: true }],
  ['unfinished', { key: 'Control', code: 'CapsLock', ctrlKey: true }],
  ['plain', { key: 'm', code: 'KeyM' }],
  ['plain', { key: 'M', code: 'KeyM', shiftKey: true }],
] as const)('a press is %s: %j', ([problem, press]) => {
  expect(shortcutOf({ ...NONE, ...press })).toEqual({ problem });
});
