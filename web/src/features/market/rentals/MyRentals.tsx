import { Hourglass } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import type { Schemas } from '@/api/types';
import { useCamp } from '@/features/heroes/queries';
import { dateTime } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Button, Dialog, Empty, Notice, Paged, Panel } from '@/ui';
import { HeroPicker } from '../HeroPicker';
import { useChoice } from '../useChoice';
import { OfferForm } from './OfferForm';
import { RentalLine } from './RentalLine';

const TONES = { offered: 'good', rented: 'warn', returned: 'neutral' } as const;

export function MyRentals() {
  const { t } = useTranslation('market');
  const [offering, offer] = useChoice('offer');
  const mercenary = useCamp().data?.mercenary;
  const list = usePaged(
    ['my-rentals'],
    (cursor) => api.GET('/api/market/rentals/mine', { params: { query: { cursor } } }),
    (page) => page.rentals,
    { polls: true },
  );
  return (
    <Panel
      title={t('rentals.mine')}
      actions={
        <Button variant="primary" icon={Hourglass} onClick={() => offer('')}>
          {t('rentals.offer')}
        </Button>
      }
    >
      {mercenary && (
        <Notice tone="good">
          {t('rentals.renting', { name: mercenary.name, at: dateTime(mercenary.until) })}{' '}
          <Link to={`/heroes?hero=${mercenary.id}`}>{t('heroes.toCamp')}</Link>
        </Notice>
      )}
      <Paged list={list} empty={<Empty art="gold">{t('rentals.noneMine')}</Empty>}>
        {(rentals) => (
          <ul className="list">
            {rentals.map((rental) => (
              <Row key={rental.id} rental={rental} />
            ))}
          </ul>
        )}
      </Paged>
      {offering !== null && (
        <Dialog title={t('rentals.offer')} onClose={() => offer()}>
          <HeroPicker chosenId={offering} onChoose={offer}>
            {(hero) => <OfferForm hero={hero} onBack={() => offer('')} onOffered={() => offer()} />}
          </HeroPicker>
        </Dialog>
      )}
    </Panel>
  );
}

function Row({ rental }: { rental: Schemas['Rental'] }) {
  const { t } = useTranslation('market');
  const { id, status, endsAt } = rental;
  const withdraw = useIntent(() =>
    write.POST('/api/market/rentals/{id}/cancel', { params: { path: { id } } }),
  );
  return (
    <li>
      <RentalLine rental={rental} />
      <div className="row offer-actions">
        <Badge tone={TONES[status]}>{t(`rentals.status.${status}`)}</Badge>
        <span className="muted small grow">
          {status === 'offered' && `${t('until')} ${dateTime(endsAt)}`}
          {status === 'rented' && t('rentals.backAt', { at: dateTime(endsAt) })}
        </span>
        {status === 'offered' && (
          <Button size="small" busy={withdraw.isPending} onClick={() => withdraw.start()}>
            {t('cancel')}
          </Button>
        )}
      </div>
    </li>
  );
}
