import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { queryClient } from '@/api/queries';
import { Confirm } from '@/ui';
import { hintsQuery, type Priced } from '../price/hints';
import { priceText } from '../price/price';

interface Doubt {
  text: string;
  proceed: () => void;
}

/** Stands between a typed price and its write. The screen renders `question`. */
export function useLowPriceQuestion() {
  const { t } = useTranslation('market');
  const [doubt, setDoubt] = useState<Doubt>();
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function doubtAbout(priced: Priced, price: number) {
    const asked = priceText(price, priced.currency);
    // The hints on screen may still be those of another quantity.
    const hints = await queryClient.query(hintsQuery(priced)).catch(() => undefined);
    if (!hints) return t('lowPrice.unchecked', { price: asked });
    if (hints.farBelow == null || price >= hints.farBelow) return undefined;
    return t('lowPrice.text', { price: asked, low: priceText(hints.farBelow, priced.currency) });
  }

  async function check(priced: Priced, price: number, proceed: () => void) {
    const text = await doubtAbout(priced, price);
    // Whoever closed the form meanwhile has changed their mind.
    if (!isOpen.current) return;
    if (text) setDoubt({ text, proceed });
    else proceed();
  }

  const question = doubt && (
    <Confirm
      title={t('lowPrice.title')}
      action={t('lowPrice.action')}
      danger
      onConfirm={doubt.proceed}
      onClose={() => setDoubt(undefined)}
    >
      {doubt.text}
    </Confirm>
  );
  return { check, question };
}
