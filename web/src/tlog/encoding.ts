import { base64 } from '@scure/base';

/** Patterns for the fields of a signed text. Each value has one spelling. */
export const COUNT = '0|[1-9]\\d{0,14}';
export const BASE64_HASH = '[A-Za-z\\d+/]{43}=';

export function fromBase64(text: string): Uint8Array | undefined {
  try {
    return base64.decode(text);
  } catch {
    return undefined;
  }
}
