import { t } from 'i18next';
import type { Schemas } from '@/api/types';
import { wordBundle, type Bundle } from '@/features/admin/bundle';
import { parseJson } from '@/features/admin/json';
import { yesOrNo } from '@/features/admin/labels';
import { dateTime, money, number } from '@/i18n/format';
import { lookUp } from '@/i18n/index';

type Change = Schemas['FieldChange'];

const text = (key: string, namespace = 'admin-staff') => lookUp(key, [namespace]);

const KEY_LINE = /^(.*) \((in use|revoked); (\[.*\]); (?:no limit|R\$(\d+)\.(\d\d) a day)\)$/;

/** The log holds a key as a line of English. One of another shape is shown as it is. */
function wordKey(line: string) {
  const [, name, state, scopes = '', reais, centavos = ''] = KEY_LINE.exec(line) ?? [];
  if (name === undefined) return undefined;
  const parts = [
    t(state === 'revoked' ? 'admin-staff:key.inactive' : 'admin-staff:key.active'),
    scopes.match(/\w+/g)?.join(', '),
    reais
      ? t('admin-staff:key.perDay', { amount: money(Number(reais + centavos)) })
      : t('admin-staff:key.unlimited'),
  ];
  return `${name} (${parts.join('; ')})`;
}

/** Where the names of a field's values are kept. */
const VALUE_NAMES: Partial<Record<string, (value: string) => string | undefined>> = {
  key: wordKey,
  take: (json) => wordBundle(parseJson(json) as Bundle | undefined),
  give: (json) => wordBundle(parseJson(json) as Bundle | undefined),
  currencies: (json) => wordBundle({ currencies: parseJson(json) as Bundle['currencies'] }),
  role: (value) => text(`role.${value}`, 'admin'),
  orderStatus: (value) => text(`status.${value}`, 'orders'),
  cashOutStatus: (value) => text(`cashOutStatus.${value}`, 'admin-money'),
  ruling: (value) => text(`ruling.${value}.action`, 'admin-money'),
  paused: (value) =>
    value
      .match(/\w+/g)
      ?.map((name) => text(`feature.${name}`) ?? name)
      .join(', ') ?? '–',
};

function wordValue(field: string, value: Change['to']) {
  if (value == null) return '–';
  if (value === 'true' || value === 'false') return yesOrNo(value === 'true');
  if (field.endsWith('Cents')) return money(Number(value));
  if (field === 'gold' || field === 'diamonds') return number(Number(value));
  if (field.endsWith('Until')) return dateTime(value);
  return VALUE_NAMES[field]?.(value) ?? value;
}

/** A switch, role, ban or status, with its old and new value. */
export function wordChange({ field, from, to }: Change) {
  const name = text(`switch.${field}`) ?? text(`log.field.${field}`) ?? field;
  return `${name}: ${wordValue(field, from)} → ${wordValue(field, to)}`;
}
