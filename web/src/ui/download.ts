import { host } from '@/api/host';

const KEPT_MS = 60_000;

/** Saves a file on the player's device. */
export function download(name: string, parts: BlobPart[], type = 'application/json') {
  const contents = new Blob(parts, { type });
  if (host.saveFile) {
    host.saveFile(name, contents);
    return;
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  // Some browsers read the file only after asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
