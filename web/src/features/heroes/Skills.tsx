import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { number } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Button, Confirm, Empty, Panel } from '@/ui';
import { SkillNode } from './SkillNode';
import { Tree } from './Tree';

export function Skills({ camp, hero }: { camp: Schemas['Camp']; hero: Schemas['Hero'] }) {
  const { t } = useTranslation('heroes');
  const [resetting, setResetting] = useState(false);
  const reset = useIntent(() =>
    write.POST('/api/heroes/{id}/skills/reset', { params: { path: { id: hero.id } } }),
  );
  const skills = Object.entries(camp.skills)
    .map(([id, skill]) => ({ id, ...skill }))
    .filter(({ vocation }) => !vocation || vocation === hero.vocation);
  return (
    <Panel
      title={t('skills')}
      note={
        <Badge tone={hero.skillPoints > 0 ? 'warn' : 'neutral'}>
          {t('points', { count: hero.skillPoints })}
        </Badge>
      }
      actions={
        <Button
          size="small"
          icon={RotateCcw}
          disabled={Object.keys(hero.skills).length === 0}
          busy={reset.isPending}
          onClick={() => setResetting(true)}
        >
          {t('reset')}
        </Button>
      }
    >
      {skills.length === 0 && <Empty art="book">{t('noSkills')}</Empty>}
      <Tree nodes={skills}>
        {(skill) => <SkillNode {...{ hero, skill }} required={camp.skills[skill.requires ?? '']} />}
      </Tree>
      <p className="muted small">{t('pointsText')}</p>
      {resetting && (
        <Confirm
          title={t('skills')}
          action={t('reset')}
          onConfirm={() => reset.start()}
          onClose={() => setResetting(false)}
        >
          {t('resetText', { name: hero.name, gold: number(camp.skillResetGold) })}
        </Confirm>
      )}
    </Panel>
  );
}
