import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';

export type HotkeyAction = 'toggleWindow' | 'toggleFloating';

export interface Hotkey {
  action: HotkeyAction;
  shortcut: string;
  /** The system gave it to this app. */
  active: boolean;
}

/** Which windows are on the screen. */
export interface Visibility {
  main: boolean;
  floating: boolean;
}

/** The commands and events of the native program, whose source is in `desktop/src`. */
export const shell = {
  apiUrl: () => invoke<string>('api_url'),
  /** Both reject where the system has no keyring. */
  readKeyring: () => invoke<string | null>('read_refresh_token'),
  writeKeyring: (token: string | null) => invoke('store_refresh_token', { token }),
  hotkeys: () => invoke<Hotkey[]>('hotkeys'),
  /** It rejects with `invalid` or `taken`. */
  setHotkey: (action: HotkeyAction, shortcut: string) => invoke('set_hotkey', { action, shortcut }),
  notify: (title: string, body: string) => invoke('notify', { title, body }),
  showMain: () => invoke('show_main'),
  hideToTray: () => invoke('hide_to_tray'),
  toggleFloating: () => invoke('toggle_floating'),
  labelTray: (labels: Record<'open' | 'floating' | 'quit', string>) => invoke('label_tray', labels),
  takeLink: () => invoke<string | null>('take_link'),
  /** It resolves to the path of the new file. */
  saveFile: (name: string, text: string) => invoke<string>('save_file', { name, text }),

  onVisibility: (listener: (visibility: Visibility) => void) =>
    listen<Visibility>('visibility', ({ payload }) => listener(payload)),
  /** It stands in for a timer, since a hidden page's own are held back. */
  onMinute: (listener: () => void) => listen('tick', listener),
  onLink: (listener: () => void) => listen('link', listener),
};
