import { focusManager } from '@tanstack/react-query';
import { create } from 'zustand';
import { shell, type Visibility } from './shell';

export const useVisibility = create<Visibility>(() => ({ main: true, floating: false }));

export function followVisibility() {
  focusManager.setFocused(true);
  return shell.onVisibility((visibility) => {
    // The client polls nothing while it is out of focus.
    focusManager.setFocused(visibility.main);
    useVisibility.setState(visibility);
  });
}
