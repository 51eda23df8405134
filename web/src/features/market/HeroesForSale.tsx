import { Tag } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { usePlayerId } from '@/api/session';
import { Button, Dialog } from '@/ui';
import { Browse } from './Browse';
import { HeroPicker } from './HeroPicker';
import { SellForm } from './selling/SellForm';
import { useChoice } from './useChoice';

export function HeroesForSale() {
  const { t } = useTranslation('market');
  const playerId = usePlayerId();
  const [selling, sell] = useChoice('sell');
  return (
    <>
      <div className="row">
        <p className="muted grow">{t('heroes.text')}</p>
        {playerId && (
          <Button variant="primary" icon={Tag} onClick={() => sell('')}>
            {t('heroes.sell')}
          </Button>
        )}
      </div>
      <Browse heroes />
      {playerId && selling !== null && (
        <Dialog title={t('heroes.sell')} size="wide" onClose={() => sell()}>
          <SellHero chosenId={selling} onChoose={sell} />
        </Dialog>
      )}
    </>
  );
}

function SellHero({ chosenId, onChoose }: { chosenId: string; onChoose: (id: string) => void }) {
  const navigate = useNavigate();
  return (
    <HeroPicker chosenId={chosenId} onChoose={onChoose}>
      {(hero) => (
        <SellForm
          goods={hero}
          onBack={() => onChoose('')}
          onListed={() => void navigate('/market/listings', { replace: true })}
        />
      )}
    </HeroPicker>
  );
}
