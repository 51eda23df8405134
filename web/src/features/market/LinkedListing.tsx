import { useTranslation } from 'react-i18next';
import { Dialog, Failure } from '@/ui';
import { ListingDialog } from './ListingDialog';
import { useChoice } from './useChoice';
import { useListing } from './useListing';

function Opened({ id, onClose }: { id: string; onClose: () => void }) {
  const { t } = useTranslation('market');
  const { data, error, refetch } = useListing(id);
  if (data) return <ListingDialog listing={data} onClose={onClose} />;
  if (!error) return null;
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Failure error={error} onRetry={refetch} />
    </Dialog>
  );
}

/** The listing that `?listing=` names, so that a notice can lead to it. */
export function LinkedListing() {
  const [id, choose] = useChoice('listing');
  return id && <Opened key={id} id={id} onClose={() => choose()} />;
}
