import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { money, percent } from '@/i18n/format';
import { Segmented } from '@/ui';
import { useChoices } from './choices';
import type { Offer } from './useOffer';

interface BetChoiceProps {
  offer: Offer;
  disabled?: boolean;
}

export const BetChoice = memo(function BetChoice({ offer, disabled }: BetChoiceProps) {
  const { t } = useTranslation('slot');
  if (offer.betCents === undefined) return null;
  return (
    <fieldset className="slot-bets" disabled={disabled}>
      <legend>
        {t('bet')} <a href="#odds">{t('rtpShort', { rtp: percent(offer.rtp) })}</a>
      </legend>
      <Segmented
        label={t('bet')}
        value={offer.betCents}
        options={offer.betsCents.map((value) => ({ value, label: money(value) }))}
        onChange={(betCents) => useChoices.setState({ betCents })}
      />
    </fieldset>
  );
});
