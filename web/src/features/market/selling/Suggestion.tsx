import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { number } from '@/i18n/format';
import { Async, Button } from '@/ui';
import { useDebounced } from '@/ui/useDebounced';
import { HintFacts } from '../price/HintFacts';
import { hintsQuery, type Priced } from '../price/hints';
import { priceText } from '../price/price';

interface SuggestionProps {
  priced: Priced;
  onUse: (price: number) => void;
}

export function Suggestion({ priced, onUse }: SuggestionProps) {
  const { t } = useTranslation('market');
  const quantity = useDebounced(priced.quantity);
  const query = useQuery(hintsQuery({ ...priced, quantity }));
  return (
    <Async query={query}>
      {(hints) => {
        const { suggestedPrice } = hints;
        return (
          <div className="market-hints">
            <div className="row">
              <h3 className="grow">
                {hints.quantity > 1
                  ? t('hints.forUnits', { quantity: number(hints.quantity) })
                  : t('hints.forOne')}
              </h3>
              {suggestedPrice != null && (
                <Button
                  size="small"
                  disabled={quantity !== priced.quantity}
                  onClick={() => onUse(suggestedPrice)}
                >
                  {t('hints.use', { price: priceText(suggestedPrice, hints.currency) })}
                </Button>
              )}
            </div>
            <HintFacts hints={hints} />
          </div>
        );
      }}
    </Async>
  );
}
