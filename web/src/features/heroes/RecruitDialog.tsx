import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { GoldButton } from '@/features/items/GoldButton';
import { useRules } from '@/features/items/queries';
import { useTerms } from '@/features/items/terms';
import { lookUp } from '@/i18n';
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
  const { classes, className } = useTerms();
  const rules = useRules().data?.idle?.vocations ?? {};
  const offered = classes.filter((each) => each in rules);
  const [chosen, setVocation] = useState('archer');
  const vocation = chosen in rules ? chosen : (offered[0] ?? chosen);
  const base = rules[vocation]?.base;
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
        {offered.map((each) => (
          <button
            key={each}
            type="button"
            className="hero-card"
            aria-pressed={each === vocation}
            onClick={() => setVocation(each)}
          >
            <Portrait hero={{ vocation: each }} />
            {className(each)}
          </button>
        ))}
      </div>
      <p>{lookUp(`about.${vocation}`, ['heroes'])}</p>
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
