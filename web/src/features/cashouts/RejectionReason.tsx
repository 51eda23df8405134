import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, unwrap } from '@/api/client';

/** A notice names the cash-out, and only the cash-out holds what staff wrote. */
export function RejectionReason({ cashOutId }: { cashOutId: string }) {
  const { t } = useTranslation('cashouts');
  const { data } = useQuery({
    queryKey: ['latest-cash-outs'],
    queryFn: () => unwrap(api.GET('/api/cash-outs', { params: { query: { limit: 100 } } })),
  });
  const reason = data?.cashOuts.find(({ id }) => id === cashOutId)?.rejectionReason;
  return reason ? <p>{t('rejectedFor', { reason })}</p> : null;
}
