import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { GoldButton } from '@/features/items/GoldButton';
import { useRules } from '@/features/items/queries';
import { VOCATIONS } from '@/features/items/taxonomy';
import { useIntent, write } from '@/intent';
import { Dialog, FormError } from '@/ui';
import { Portrait } from './Portrait';
import { Stats } from './Stats';

interface RecruitProps {
  camp: Schemas['Camp'];
  onRecruited: (heroId: string) => void;
  onClose: () => void;
}

export function RecruitDialog({ camp, onRecruited, onClose }: RecruitProps) {
  const { t } = useTranslation(['heroes', 'items']);
  const [vocation, setVocation] = useState<Schemas['Vocation']>('archer');
  const base = useRules().data?.idle.vocations[vocation]?.base;
  const recruit = useIntent(() => write.POST('/api/heroes', { body: { vocation } }), {
    onSuccess: ({ heroId }) => {
      if (heroId) onRecruited(heroId);
      onClose();
    },
    inlineError: true,
  });
  return (
    <Dialog title={t('recruitTitle')} size="wide" onClose={onClose}>
      <div className="hero-vocations" role="group" aria-label={t('items:vocationLabel')}>
        {VOCATIONS.map((each) => (
          <button
            key={each}
            type="button"
            className="hero-card"
            aria-pressed={each === vocation}
            onClick={() => setVocation(each)}
          >
            <Portrait hero={{ vocation: each }} />
            {t(`items:vocation.${each}`)}
          </button>
        ))}
      </div>
      <p>{t(`about.${vocation}`)}</p>
      {base && <Stats stats={base} />}
      <FormError error={recruit.error} />
      <GoldButton
        variant="primary"
        gold={camp.recruitGold}
        busy={recruit.isPending}
        onClick={() => recruit.start()}
      >
        {t('recruit')}
      </GoldButton>
      <p className="muted small">
        {t('campSize', { heroes: camp.heroes.length + camp.heroesAway, most: camp.maxHeroes })}{' '}
        {camp.heroesAway > 0 && t('away', { away: camp.heroesAway })}
      </p>
    </Dialog>
  );
}
