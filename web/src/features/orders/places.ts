import type { Schemas } from '@/api/types';

type Inventory = Schemas['Inventory'];

/** Nowhere, once it is worn, sold or used up. */
export function placeOfCopy({ bag, mailbox }: Inventory, copyId: string) {
  if (bag.some(({ id }) => id === copyId)) return 'bag';
  if (mailbox.some((mail) => 'id' in mail && mail.id === copyId)) return 'mailbox';
  return undefined;
}

/** Units have no identity, so mail counts only if it came after the order. */
export function placeOfStack({ pouch, mailbox }: Inventory, itemId: string, orderedAt: string) {
  const wasMailed = mailbox.some(
    (mail) => mail.itemId === itemId && Date.parse(mail.deliveredAt) >= Date.parse(orderedAt),
  );
  if (wasMailed) return 'mailbox';
  return pouch.some((stack) => stack.itemId === itemId) ? 'pouch' : undefined;
}
