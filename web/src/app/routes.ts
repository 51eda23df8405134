import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Mechanic } from '@/api/mechanics';

export interface Screen {
  /** Its place in the navigation. The lowest that the game has is the home screen. */
  order: number;
  /** It owns every address under this one too. */
  path: string;
  /** Its folder under `features`, whose `title` text names it. */
  feature: keyof Texts;
  load: () => Promise<{ default: ComponentType }>;
  /** `player` when left out. `admin` is any other role. A `guest` is not logged in. */
  access?: 'public' | 'guest' | 'player' | 'admin';
  /** In a game without this mechanic, there is no such screen. */
  mechanic?: Mechanic;
  /** It stands alone, outside the shell. */
  bare?: boolean;
  /** With an icon it is in the navigation, where the first four make the phone's tab bar. */
  icon?: LucideIcon;
  /** `g` and then this key opens it. */
  key?: string;
}

const found = import.meta.glob<Screen | Screen[]>('../features/*/screen.ts', {
  eager: true,
  import: 'default',
});

export const SCREENS: readonly Screen[] = Object.values(found)
  .flat()
  .sort((a, b) => a.order - b.order);
