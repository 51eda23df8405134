import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { ApiError } from '@/api/problem';
import { usePlayerId } from '@/api/session';
import { Button, Loading, Notice } from '@/ui';
import { ownReceipt } from './ownReceipt';
import { SaveReceipt } from './SaveReceipt';
import { TONES } from './tones';

/** A proof is public, but a receipt is only for the player who made the roll. */
export function RollReceipt({ rollId }: { rollId: string }) {
  const { t } = useTranslation('receipts');
  const isLoggedIn = usePlayerId() !== undefined;
  const { data, error, isPending, isFetching, refetch } = useQuery({
    queryKey: ['receipt', rollId],
    queryFn: () => ownReceipt(rollId),
    enabled: isLoggedIn,
  });
  if (!isLoggedIn) return null;
  if (isPending) return <Loading />;
  if (error instanceof ApiError && [400, 404].includes(error.status))
    return <p className="muted small">{t('noReceipt')}</p>;
  const status = data?.status ?? 'unchecked';
  return (
    <>
      <div role="status">
        <Notice tone={TONES[status]} live={false}>
          {t(`status.${status}`)}
        </Notice>
      </div>
      <div className="row">
        <SaveReceipt entryId={rollId} isRoll />
        {TONES[status] === 'warn' && (
          <Button size="small" busy={isFetching} onClick={() => void refetch()}>
            {t('checkAgain')}
          </Button>
        )}
      </div>
    </>
  );
}
