import { t } from 'i18next';
import type { Schemas } from '@/api/types';
import { useIntent, write } from '@/intent';

type Request = Schemas['NewListing'] | Schemas['NewListings'];

/** One intent for a listing and for a batch, so that a form cannot have both under way. */
export function useListGoods(onListed: () => void) {
  return useIntent<Schemas['Listing'] | Schemas['ListingBatch'], Request>(
    (body) =>
      'inventoryItemIds' in body
        ? write.POST('/api/market/listing-batches', { body })
        : write.POST('/api/market/listings', { body }),
    {
      done: (reply) =>
        'listings' in reply
          ? t('market:sell.doneMany', { copies: reply.listings.length })
          : t('market:sell.done'),
      onSuccess: onListed,
      inlineError: true,
    },
  );
}
