import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import { Empty, Paged, Panel } from '@/ui';
import { OfferRow, type Role } from './OfferRow';

/** On a phone one list is under the other. */
const PAGE_SIZE = 10;

function OfferList({ role }: { role: Role }) {
  const { t } = useTranslation('offers');
  const list = usePaged(
    ['offers', role],
    (cursor) =>
      api.GET('/api/market/offers', { params: { query: { role, cursor, limit: PAGE_SIZE } } }),
    (page) => page.offers,
    { polls: true },
  );
  return (
    <Panel title={t(`list.${role}`)}>
      <Paged list={list} empty={<Empty art="scroll">{t(`none.${role}`)}</Empty>}>
        {(offers) => (
          <ul className="list">
            {offers.map((offer) => (
              <OfferRow key={offer.id} offer={offer} role={role} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}

export function Offers() {
  return (
    <div className="columns">
      <OfferList role="seller" />
      <OfferList role="buyer" />
    </div>
  );
}
