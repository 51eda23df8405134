import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { refusesField } from '@/api/problem';
import type { Schemas } from '@/api/types';
import { money } from '@/i18n/format';
import { useIntent, write } from '@/intent';
import { Button, Confirm, Facts, FormError, TextField } from '@/ui';
import { reais, text } from '@/ui/schemas';

type Request = Schemas['CashOutRequest'];

const schema = z.object({ amountCents: reais, pixKey: text(77) });

export function CashOutForm({ balanceCents }: { balanceCents: number }) {
  const { t } = useTranslation('cashouts');
  const [asked, setAsked] = useState<Request>();
  const {
    register,
    handleSubmit,
    setValue,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema) });
  const request = useIntent((body: Request) => write.POST('/api/cash-outs', { body }), {
    done: () => t('done'),
    onSuccess: () => {
      setValue('amountCents', '');
    },
    inlineError: true,
  });
  const isKeyRefused = refusesField(request.error, 'pixKey');
  return (
    <form className="stack" noValidate onSubmit={handleSubmit((values) => setAsked(values))}>
      <Facts tiles rows={[[t('balance'), money(balanceCents)]]} />
      <TextField
        label={t('amount')}
        hint={t('amountHint')}
        inputMode="decimal"
        error={errors.amountCents}
        {...register('amountCents')}
      />
      <TextField
        label={t('pixKey')}
        hint={t('pixKeyHint')}
        autoComplete="off"
        spellCheck={false}
        error={errors.pixKey ?? (isKeyRefused ? { message: 'pixKey' } : undefined)}
        {...register('pixKey')}
      />
      <FormError error={isKeyRefused ? null : request.error} />
      <div className="row end">
        <Button
          disabled={balanceCents === 0}
          onClick={() => setValue('amountCents', (balanceCents / 100).toFixed(2))}
        >
          {t('all')}
        </Button>
        <Button type="submit" variant="primary" busy={request.isPending}>
          {t('action')}
        </Button>
      </div>
      {asked && (
        <Confirm
          title={t('request')}
          action={t('confirm')}
          onConfirm={() => request.start(asked)}
          onClose={() => setAsked(undefined)}
        >
          {t('warning', { amount: money(asked.amountCents), key: asked.pixKey })}
        </Confirm>
      )}
    </form>
  );
}
