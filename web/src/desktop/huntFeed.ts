import { emitTo, listen } from '@tauri-apps/api/event';
import type { Status } from '@/features/hunt/queries';

/** All that the floating window knows. */
export type HuntView =
  | { state: 'loggedOut' | 'loading' | 'unavailable' }
  | { state: 'known'; status: Status; stageName?: string; awayHours?: number };

interface Message {
  view: HuntView;
  language: string;
}

/** The events between the main window, which reads the hunt, and the floating one, which shows it. */
export const huntFeed = {
  send: (message: Message) => emitTo('floating', 'hunt', message),
  onMessage: (listener: (message: Message) => void) =>
    listen<Message>('hunt', ({ payload }) => listener(payload)),
  /** A window that has only just loaded has missed what was sent before. */
  ask: () => emitTo('main', 'hunt-wanted'),
  onAsked: (listener: () => void) => listen('hunt-wanted', listener),
};
