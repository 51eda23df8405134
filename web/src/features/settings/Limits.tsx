import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Schemas } from '@/api/types';
import { dateTime, money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Facts, FormError, Notice, Panel, TextField } from '@/ui';
import { count, orBlank, reais } from '@/ui/schemas';

const schema = z.object({ dailyLossCents: orBlank(reais), dailyMinutes: orBlank(count) });

export function Limits({ gate: { limits, pendingLimits, today } }: { gate: Schemas['Gate'] }) {
  const { t } = useTranslation(['settings', 'ui']);
  // A change that waits is what the player last asked for, so the form starts from it.
  const asked = pendingLimits?.limits ?? limits;
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(schema),
    values: {
      dailyLossCents: asked.dailyLossCents == null ? '' : (asked.dailyLossCents / 100).toFixed(2),
      dailyMinutes: String(asked.dailyMinutes ?? ''),
    },
  });
  const save = useIntent((body: Schemas['NewLimits']) => write.PUT('/api/me/limits', { body }), {
    done: ({ pendingLimits }) =>
      pendingLimits
        ? { caution: t('limits.waits', { at: dateTime(pendingLimits.appliesAt) }) }
        : t('ui:saved'),
    inlineError: true,
  });
  // Naming a limit again would drop a waiting change to it, or start its wait afresh.
  const submit = handleSubmit(({ dailyLossCents, dailyMinutes }) =>
    save.start({
      ...(dailyLossCents !== (asked.dailyLossCents ?? null) && { dailyLossCents }),
      ...(dailyMinutes !== (asked.dailyMinutes ?? null) && { dailyMinutes }),
    }),
  );
  const describe = ({ dailyLossCents, dailyMinutes }: Schemas['Limits']) => ({
    loss: dailyLossCents == null ? t('limits.none') : money(dailyLossCents),
    time: dailyMinutes == null ? t('limits.none') : `${dailyMinutes} min`,
  });
  const { loss, time } = describe(limits);
  return (
    <Panel title={t('limits.title')}>
      <p className="muted">{t('limits.text')}</p>
      <Facts
        rows={[
          [t('limits.lostToday'), `${money(Math.max(today.netLossCents, 0))} / ${loss}`],
          [t('limits.playedToday'), `${Math.floor(today.playedMillis / 60_000)} min / ${time}`],
        ]}
      />
      {pendingLimits && (
        <Notice tone="warn">
          {t('limits.pending', {
            ...describe(pendingLimits.limits),
            at: dateTime(pendingLimits.appliesAt),
          })}
        </Notice>
      )}
      <form className="stack" noValidate onSubmit={submit}>
        <div className="fields">
          <TextField
            label={t('limits.loss')}
            hint={t('limits.blank')}
            inputMode="decimal"
            error={errors.dailyLossCents}
            {...register('dailyLossCents')}
          />
          <TextField
            label={t('limits.minutes')}
            hint={t('limits.blank')}
            inputMode="numeric"
            error={errors.dailyMinutes}
            {...register('dailyMinutes')}
          />
        </div>
        <FormError error={save.error} />
        <Button type="submit" variant="primary" className="push" busy={save.isPending}>
          {t('limits.action')}
        </Button>
      </form>
    </Panel>
  );
}
