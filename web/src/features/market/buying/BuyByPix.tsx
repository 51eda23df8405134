import { QrCode } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useCheckout } from '@/features/orders/useCheckout';
import { money } from '@/i18n/format';
import { Button, FormError } from '@/ui';
import type { Lot } from '../price/part';

export function BuyByPix({ listingId, wanted }: { listingId: string; wanted?: Lot }) {
  const { t } = useTranslation('market');
  const checkout = useCheckout({ inlineError: true });
  const buy = ({ price, quantity }: Lot) =>
    checkout.start({ listingId, quantity, expectedPriceCents: price });
  return (
    <>
      <FormError error={checkout.error} />
      <Button
        variant="primary"
        icon={QrCode}
        disabled={!wanted}
        busy={checkout.isPending}
        onClick={() => wanted && buy(wanted)}
      >
        {wanted ? t('buy', { price: money(wanted.price) }) : t('buying.action')}
      </Button>
    </>
  );
}
