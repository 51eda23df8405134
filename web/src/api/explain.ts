import { t } from 'i18next';
import { lookUp } from '@/i18n';
import { fieldAmount, fieldName } from '@/i18n/fields';
import { dateTime, fromNow, money, number } from '@/i18n/format';
import { declaredName } from './names';
import { ApiError } from './problem';
import type { Schemas } from './types';

type Particulars = Schemas['Particulars'];

const TOO_FAST = 429;
const NEVER = '9999';
const AMOUNTS = ['needed', 'max', 'available'] as const;
/** States that last, as opposed to things that can be tried again. */
const LASTING = new Set(['PAUSED', 'SELF_EXCLUDED', 'BANNED', 'LISTING_RESERVED']);

function sum(value: number, { currency, field }: Particulars) {
  if (currency === 'creditsCents') return money(value);
  if (!currency) return fieldAmount(field ?? '', value);
  if (currency !== 'gold' && currency !== 'diamonds')
    return t('api:sum.own', { amount: number(value), name: declaredName('currencies', currency) });
  // Portuguese counts zero as singular, which reads oddly of a balance.
  return t(`api:sum.${currency}`, { amount: number(value), count: value === 1 ? 1 : 2 });
}

function brokenRule(fault: Particulars) {
  const rule = fault.rule ?? 'other';
  if (fault.min == null)
    return t(`api:fault.${rule === 'range' || rule === 'length' ? 'other' : rule}`);
  if (fault.max == null) return t('api:fault.atLeast', { min: sum(fault.min, fault) });
  if (rule === 'length')
    return t('api:fault.length', { min: number(fault.min), max: number(fault.max) });
  return t('api:fault.range', { min: sum(fault.min, fault), max: sum(fault.max, fault) });
}

function place({ field, row }: Particulars, code: string) {
  if (code !== 'INVALID_PRICE_LIST') return (field && fieldName(field)) ?? t('api:fault.someField');
  // A column goes by the heading that the file gave it.
  const cell = [
    row && t('api:fault.row', { row }),
    field && t('api:fault.column', { column: field }),
  ];
  return cell.filter(Boolean).join(', ') || t('api:fault.someField');
}

const wordFault = (fault: Particulars, code: string) =>
  `${place(fault, code)}: ${brokenRule(fault)}`;

function wordField({ code, particulars }: ApiError) {
  const { field, rule } = particulars;
  if (!field) return undefined;
  const own =
    rule === 'other' || rule === 'format' ? lookUp(`faultOf.${field}`, ['api']) : undefined;
  return own ?? wordFault(particulars, code);
}

const wordAmounts = ({ code, particulars }: ApiError) =>
  AMOUNTS.map((name) => {
    const value = particulars[name];
    if (value == null) return undefined;
    return lookUp(`about.${code}.${name}`, ['api'])?.replace(`{{${name}}}`, () =>
      sum(value, particulars),
    );
  });

function wordWait({ status, code, retryAfterSeconds, particulars: { until } }: ApiError) {
  if (until?.startsWith(NEVER)) return t('api:wait.forever');
  if (until)
    return t(`api:wait.${LASTING.has(code) ? 'until' : 'from'}`, { when: dateTime(until) });
  if (status !== TOO_FAST || !retryAfterSeconds) return undefined;
  return t('api:wait.after', { when: fromNow(retryAfterSeconds) });
}

/** An error in the reader's language, from its code and data. Each of several problems has a line. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return t('api:problems.INTERNAL');
  const sentences = [
    lookUp(`problems.${error.code}`) ?? t('api:refused'),
    error.code.startsWith('INVALID_') && wordField(error),
    ...wordAmounts(error),
    wordWait(error),
  ];
  const problems = (error.particulars.problems ?? []).map((fault) => wordFault(fault, error.code));
  return [sentences.filter(Boolean).join(' '), ...new Set(problems)].join('\n');
}
