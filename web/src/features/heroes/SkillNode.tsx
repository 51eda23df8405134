import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { effect } from '@/features/items/attributes';
import { artOf } from '@/features/items/look';
import { useIntent, write } from '@/intent';
import { Button, Meter } from '@/ui';
import { Art, type ArtName } from '@/ui/art/Art';

const ART: Partial<Record<Schemas['Attribute'], ArtName>> = {
  attackBp: 'sword',
  healthBp: 'ruby',
  defenceBp: 'shield',
  thorns: 'mace',
  attackSpeedBp: 'wing',
  penetration: 'quiver',
  criticalChanceBp: 'hood',
  criticalDamageBp: 'skull',
  lifeStealBp: 'skull',
  regeneration: 'flask',
  experienceBp: 'book',
  goldFindBp: 'gold',
  materialFindBp: 'ore',
  gemFindBp: 'emerald',
  boxFindBp: 'box',
};

interface SkillNodeProps {
  hero: Schemas['Hero'];
  skill: Schemas['Skill'] & { id: string };
  required?: Schemas['Skill'];
}

export function SkillNode({ hero, skill, required }: SkillNodeProps) {
  const { t } = useTranslation('heroes');
  const { id, name, attribute, perRank, maxRank, minLevel, cooldownSeconds } = skill;
  const learn = useIntent(() =>
    write.POST('/api/heroes/{id}/skills', {
      params: { path: { id: hero.id } },
      body: { skillId: id },
    }),
  );
  const rank = hero.skills[id] ?? 0;
  const missing = [
    hero.level < minLevel && t('level', { level: minLevel }),
    required && !hero.skills[skill.requires ?? ''] && required.name,
  ].filter(Boolean);
  const isLocked = missing.length > 0;
  const canLearn = !isLocked && rank < maxRank && hero.skillPoints > 0;
  const weapon = artOf({ itemId: '', type: 'mainHand', vocation: hero.vocation });
  return (
    <div className="hero-node" data-locked={isLocked} data-learnt={rank > 0}>
      <span className="hero-sigil" data-active={Boolean(cooldownSeconds)}>
        <Art name={ART[attribute] ?? (cooldownSeconds ? weapon : 'relic')} />
      </span>
      <div className="grow">
        <b>{name}</b>{' '}
        <small className="muted">
          {cooldownSeconds ? t('active', { seconds: cooldownSeconds }) : t('passive')}
        </small>
        <p className="muted small">{t('perRank', { effect: effect(attribute, perRank) })}</p>
        {isLocked ? (
          <p className="warn small">{t('needs', { what: missing.join(', ') })}</p>
        ) : (
          <p className="hero-rank small">
            <Meter value={rank / maxRank} />
            {rank}/{maxRank}
          </p>
        )}
      </div>
      <Button
        size="small"
        variant={canLearn ? 'primary' : 'plain'}
        icon={Plus}
        aria-label={t('learn', { name })}
        disabled={!canLearn}
        busy={learn.isPending}
        onClick={() => learn.start()}
      />
    </div>
  );
}
