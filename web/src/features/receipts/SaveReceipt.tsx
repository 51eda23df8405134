import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '@/api/queries';
import { fetchProof } from '@/features/fairness/fetchProof';
import { Button } from '@/ui';
import { announce } from '@/ui/announce';
import { download } from '@/ui/download';

/** A roll's file also holds its proof, unless that cannot be had: the receipt is worth keeping alone. */
export function SaveReceipt({ entryId, isRoll }: { entryId: string; isRoll: boolean }) {
  const { t } = useTranslation('receipts');
  const save = useDownload(async () => {
    const { ownReceipt } = await import('./checks');
    const proof = isRoll ? await fetchProof(entryId).catch(() => undefined) : undefined;
    const { file, status } = await ownReceipt(entryId, proof);
    download(`forja-receipt-${entryId}.json`, [JSON.stringify(file, null, 2)]);
    const news = [t('saved'), t(`status.${status}`), isRoll && !proof && t('withoutProof')]
      .filter(Boolean)
      .join(' ');
    announce(status === 'logged' && (!isRoll || proof) ? news : { caution: news });
  });
  return (
    <Button size="small" icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
      {t('save')}
    </Button>
  );
}
