import './camp.css';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { Tree } from '@/features/heroes/Tree';
import { attributeValue, bonusRows, effect } from '@/features/items/attributes';
import { GoldButton } from '@/features/items/GoldButton';
import { useRules } from '@/features/items/queries';
import { basisPoints, dateTime } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Badge, Empty, Facts, Meter, Panel } from '@/ui';
import { BRANCHES } from './branches';
import { RuneStone } from './RuneStone';

export function Runes({ camp }: { camp: Schemas['Camp'] }) {
  const { t } = useTranslation('camp');
  if (camp.runes.length === 0) return <Empty art="relic">{t('noRunes')}</Empty>;
  return (
    <>
      <div className="camp-branches">
        {BRANCHES.map((branch) => (
          <Panel key={branch} title={t(`branch.${branch}`)} note={t(`about.${branch}`)}>
            <Tree nodes={camp.runes.filter((rune) => rune.branch === branch)}>
              {(rune) => <RuneNode rune={rune} camp={camp} />}
            </Tree>
          </Panel>
        ))}
      </div>
      <Panel title={t('bonus')} note={t('bonusText')}>
        <Facts tiles rows={[...bonusRows(camp.bonus), [t('goldTax'), basisPoints(camp.goldTax)]]} />
      </Panel>
    </>
  );
}

function RuneNode({ rune, camp }: { rune: Schemas['CampRune']; camp: Schemas['Camp'] }) {
  const { t } = useTranslation(['camp', 'heroes']);
  const { name, attribute, perRank, rank, maxRank, nextGold } = rune;
  const days = useRules().data?.trading?.extraListingDays;
  const buy = useIntent(() => write.POST('/api/camp/runes', { body: { runeId: rune.id } }));
  const missing = camp.runes.find(({ id, rank }) => id === rune.requires && rank === 0);
  const until = camp.extraListingsUntil;
  return (
    <div
      className="hero-node camp-rune"
      role="group"
      aria-label={name}
      data-locked={Boolean(missing)}
      data-learnt={rank > 0}
    >
      <RuneStone rune={rune} />
      <div className="grow">
        <b>{name}</b>
        <p className="muted small">{t('heroes:perRank', { effect: effect(attribute, perRank) })}</p>
        {attribute === 'listingSlots' && days !== undefined && (
          <p className="muted small">
            {until ? t('slotsUntil', { at: dateTime(until) }) : t('slotsLast', { days })}
          </p>
        )}
        <p className="hero-rank small">
          <Meter value={rank / maxRank} />
          {rank}/{maxRank}
        </p>
      </div>
      <div className="row">
        <span className="grow small">
          {missing && <span className="warn">{t('heroes:needs', { what: missing.name })}</span>}
          {rank > 0 && <b className="good">{attributeValue(attribute, perRank * rank)}</b>}
        </span>
        {nextGold == null ? (
          <Badge tone="good">{t('topRank')}</Badge>
        ) : (
          <GoldButton
            size="small"
            gold={nextGold}
            disabled={Boolean(missing)}
            busy={buy.isPending}
            onClick={() => buy.start()}
          >
            {t('buy')}
          </GoldButton>
        )}
      </div>
    </div>
  );
}
