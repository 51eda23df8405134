type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey'>;

const MODIFIER_KEYS = /^(Control|Alt|Shift|Meta|OS|Super)/;

/**
 * A key press as the shell names it, such as `Ctrl+Alt+M`. A modifier alone is `unfinished`. A key
 * without Ctrl, Alt or Super is `plain`: as a hotkey, it could no longer be typed in any program.
 */
export function shortcutOf({ key, code, ctrlKey, altKey, shiftKey, metaKey }: Press) {
  if (MODIFIER_KEYS.test(code) || MODIFIER_KEYS.test(key))
    return { problem: 'unfinished' } as const;
  if (!ctrlKey && !altKey && !metaKey) return { problem: 'plain' } as const;
  // A letter goes by what the layout prints. Modifiers can turn it, or a digit, into another sign.
  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
  const parts = [ctrlKey && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', metaKey && 'Super', name];
  return { shortcut: parts.filter(Boolean).join('+') };
}
