import { MessageSquare } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { useIsMinor } from '@/api/queries';
import { usePlayerId } from '@/api/session';
import { ReportButton } from '@/features/inbox/ReportButton';
import { Async, ButtonLink } from '@/ui';
import { Art } from '@/ui/art/Art';
import { Browse } from './Browse';
import { useShop } from './useShop';

export function Shop() {
  const { t } = useTranslation('market');
  const { sellerId = '' } = useParams();
  const isMinor = useIsMinor();
  const playerId = usePlayerId();
  return (
    <Async query={useShop(sellerId)}>
      {({ name }) => (
        <>
          <div className="shop-sign">
            <Art name="scales" />
            <h2 className="grow">{name ?? t('unnamedShop')}</h2>
            {playerId && playerId !== sellerId && <ReportButton playerId={sellerId} />}
            {playerId !== sellerId && !isMinor && (
              <ButtonLink to={`/inbox/messages/${sellerId}`} icon={MessageSquare}>
                {t('message')}
              </ButtonLink>
            )}
          </div>
          <Browse sellerId={sellerId} />
        </>
      )}
    </Async>
  );
}
