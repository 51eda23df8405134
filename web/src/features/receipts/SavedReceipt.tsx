import { useQuery } from '@tanstack/react-query';
import { useState, type ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTime, number } from '@/i18n/format';
import { Async, Facts, Notice, Panel, TextField } from '@/ui';
import { checkSavedFile, type FileVerdict } from './checkSavedFile';
import { TONES } from './tones';
import { useTrust } from './trust';

function Verdict({ verdict }: { verdict: FileVerdict }) {
  const { t } = useTranslation('receipts');
  if (verdict.flaw)
    return (
      <Notice tone="bad">
        <b>{t('file.invalid')}</b> {t(`flaw.${verdict.flaw}`)}
      </Notice>
    );
  const { receipt, place, standing, draws, hasCommitment } = verdict;
  const ofRoll = [
    [t('file.proof'), t(`file.draws.${draws ?? 'none'}`)],
    [t('file.commitment'), t(hasCommitment ? 'file.matches' : 'file.draws.none')],
  ] as const;
  return (
    <>
      <Notice tone={TONES[standing]} live>
        {t(standing === 'signed' ? 'file.unlogged' : `status.${standing}`)}
      </Notice>
      <Facts
        rows={[
          [t('file.entry'), <code>{receipt.entry}</code>],
          [t('file.player'), <code>{receipt.player}</code>],
          [t('file.sequence'), `#${number(receipt.sequence)}`],
          [t('file.time'), dateTime(receipt.time)],
          ...(place ? [[t('file.index'), number(place.index)] as const] : []),
          ...(receipt.roll ? ofRoll : []),
        ]}
      />
    </>
  );
}

export function SavedReceipt() {
  const { t } = useTranslation('receipts');
  const [chosen, setChosen] = useState<{ file: File; at: number }>();
  const pinnedKey = useTrust(({ key }) => key);
  const check = useQuery({
    queryKey: ['savedReceipt', chosen?.at, pinnedKey],
    queryFn: () => checkSavedFile(chosen?.file ?? new Blob()),
    enabled: chosen !== undefined,
  });
  const choose = ({ target }: ChangeEvent<HTMLInputElement>) => {
    const file = target.files?.[0];
    setChosen(file && { file, at: performance.now() });
  };
  return (
    <Panel title={t('file.title')}>
      <TextField
        label={t('file.label')}
        hint={t('file.hint')}
        type="file"
        accept=".json,application/json"
        onChange={choose}
      />
      {chosen && <Async query={check}>{(verdict) => <Verdict verdict={verdict} />}</Async>}
    </Panel>
  );
}
