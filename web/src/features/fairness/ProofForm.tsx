import { zodResolver } from '@hookform/resolvers/zod';
import { useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { RollReceipt } from '@/features/receipts/RollReceipt';
import {
  Async,
  Button,
  CopyButton,
  Empty,
  FormError,
  Notice,
  Panel,
  TextArea,
  TextField,
} from '@/ui';
import { text } from '@/ui/schemas';
import { fetchProof } from './fetchProof';
import { isRecord } from './finding';
import { Findings } from './Findings';
import { checkProof } from './proof';

const schema = z.object({
  proof: text(4_000_000),
  hash: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^([\da-f]{64})?$/, 'hash'),
});

type Request = z.infer<typeof schema>;

const TONES = { valid: 'good', invalid: 'bad', malformed: 'bad', unsupported: 'warn' } as const;

const isRollId = (typed: string) => /^[\w-]+$/.test(typed);

async function read(typed: string): Promise<unknown> {
  if (isRollId(typed)) return fetchProof(typed);
  try {
    return JSON.parse(typed);
  } catch {
    return null;
  }
}

export function ProofForm({ initial }: { initial: Request }) {
  const { t } = useTranslation('fairness');
  const [request, setRequest] = useState({ ...initial, attempt: 0 });
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ resolver: zodResolver(schema), defaultValues: initial });
  const check = useQuery({
    queryKey: ['proof', request],
    queryFn: async () => {
      const document = await read(request.proof);
      return { document, ...(await checkProof(document, request.hash)) };
    },
    enabled: request.proof !== '',
  });
  return (
    <div className="columns">
      <Panel title={t('checkTitle')}>
        <form
          className="stack"
          noValidate
          onSubmit={handleSubmit((values) =>
            setRequest({ ...values, attempt: request.attempt + 1 }),
          )}
        >
          <TextArea
            label={t('proofLabel')}
            hint={t('proofHint')}
            rows={7}
            spellCheck={false}
            error={errors.proof}
            {...register('proof')}
          />
          <TextField
            label={t('hashLabel')}
            hint={t('hashHint')}
            autoComplete="off"
            error={errors.hash}
            {...register('hash')}
          />
          <Button type="submit" variant="primary" icon={ShieldCheck}>
            {t('verify')}
          </Button>
        </form>
      </Panel>
      <Panel title={t('verdictTitle')}>
        {request.proof === '' && <Empty art="scales">{t('noProof')}</Empty>}
        {check.isLoadingError && <FormError error={check.error} />}
        {request.proof !== '' && !check.isLoadingError && (
          <Async query={check}>
            {({ status, findings, document }) => (
              <>
                <Notice key={request.attempt} tone={TONES[status]} live>
                  <b>{t(`verdict.${status}`)}</b>{' '}
                  {status === 'valid' && !request.hash && t('withoutHash')}
                </Notice>
                {status === 'valid' && isRecord(document) && (
                  <>
                    {document.ticketCheck === 'pending' && <Notice>{t('ticketPending')}</Notice>}
                    {document.widenedTo !== undefined && <Notice>{t('widened')}</Notice>}
                    {document.lane !== (document.widenedLane ?? document.drawnLane) && (
                      <Notice>{t('passedOn')}</Notice>
                    )}
                  </>
                )}
                <Findings findings={findings} />
                {status !== 'malformed' && (
                  <CopyButton text={JSON.stringify(document, null, 2)}>{t('copyProof')}</CopyButton>
                )}
              </>
            )}
          </Async>
        )}
        {isRollId(request.proof) && <RollReceipt rollId={request.proof} />}
      </Panel>
    </div>
  );
}
