import i18next from 'i18next';
import { lookUp } from '@/i18n';
import { money, number, percent } from '@/i18n/format';
import { isRecord } from './finding';

const own = (key: string) => lookUp(key, ['fairness']);

/** A field without a name of its own takes that of the part of the proof that holds it. */
export const fieldName = (field: string) =>
  own(`field.${field}`) ??
  own(`field.${field.replace(/\..*/, '')}`) ??
  i18next.t('fairness:otherField');

function wordNumber(field: string, value: number) {
  if (field.endsWith('Cents')) return money(value);
  return field === 'probability' ? percent(value) : number(value);
}

/** One side of a finding, for a player. A list or a table has no words: it is in the proof. */
export function wordValue(field: string, json: string): string | undefined {
  const t = i18next.getFixedT(null, 'fairness');
  const value: unknown = JSON.parse(json);
  if (typeof value === 'number') return wordNumber(field, value);
  if (typeof value === 'boolean') return t(value ? 'value.yes' : 'value.no');
  if (typeof value === 'string') {
    if (field === 'ticketCheck') return own(`value.${value}`) ?? value;
    if (field === 'quality') return lookUp(`quality.${value}`, ['items']) ?? value;
    if (field === 'result.type') return lookUp(`type.${value}`, ['items']) ?? value;
    return value;
  }
  if (isRecord(value) && typeof value.winTenths === 'number')
    return t(value.freeSpins ? 'value.freeTicket' : 'value.ticket', {
      times: number(value.winTenths / 10),
    });
  return undefined;
}
