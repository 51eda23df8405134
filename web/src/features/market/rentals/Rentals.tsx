import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '@/api/client';
import { usePaged } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import type { Schemas } from '@/api/types';
import { Button, Empty, Paged, Panel } from '@/ui';
import { MyRentals } from './MyRentals';
import { RentalLine } from './RentalLine';
import { RentDialog } from './RentDialog';

export function Rentals() {
  const { t } = useTranslation('market');
  const playerId = usePlayerId();
  const [opened, setOpened] = useState<Schemas['Rental']>();
  const list = usePaged(
    ['rentals'],
    (cursor) => api.GET('/api/market/rentals', { params: { query: { cursor } } }),
    (page) => page.rentals,
    { polls: true },
  );
  return (
    <div className="columns">
      <Panel title={t('rentals.forHire')}>
        <Paged list={list} empty={<Empty art="helmet">{t('rentals.none')}</Empty>}>
          {(rentals) => (
            <ul className="list">
              {rentals.map((rental) => (
                <li key={rental.id}>
                  <RentalLine rental={rental} />
                  <Button
                    size="small"
                    aria-label={t('rentals.seeHero', { name: rental.hero.name })}
                    onClick={() => setOpened(rental)}
                  >
                    {t('rentals.see')}
                  </Button>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Panel>
      {playerId && <MyRentals />}
      {opened && <RentDialog rental={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
