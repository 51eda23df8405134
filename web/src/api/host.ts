import type { ComponentType } from 'react';
import type { Config } from './config';

/** What the desktop app does in its own way. Whatever is left out is done as a browser does it. */
interface Host {
  config?: () => Promise<Config>;
  request?: (url: string, init: RequestInit) => Promise<Response>;
  /** Shows a page of another site. */
  openOutside?: (url: string) => void;
  saveFile?: (name: string, contents: Blob) => void;
  /** A panel for the settings. A host that has one notifies by itself, so push is not offered. */
  Settings?: ComponentType;
}

/** It is empty in a browser. The desktop app fills it in before the client starts. */
export const host: Host = {};

export function leaveFor(url: string) {
  if (host.openOutside) host.openOutside(url);
  else location.assign(url);
}
