import { t } from 'i18next';
import type { Schemas } from '@/api/types';
import { qualityAt } from '@/features/items/taxonomy';
import { money, number } from '@/i18n/format';

function wordQuality(qualityIndex: number) {
  const [name, subLevel] = [t(`items:quality.${qualityAt(qualityIndex)}`), qualityIndex % 10];
  return subLevel > 0 ? `${name} +${subLevel}` : name;
}

const wordWarning = (warning: Schemas['Warning']) =>
  t(`admin:publish.warning.${warning.kind}`, {
    // A heading comes in quotation marks, and each language has its own.
    subject: warning.subject?.replace(/^"(.*)"$/, '$1') ?? '',
    count: warning.count ?? 0,
    amount: number(warning.count ?? 0),
    quality: wordQuality(warning.qualityIndex ?? 0),
    cost: money(warning.costCents ?? 0),
    average: money(warning.averageCents ?? 0),
  });

/** A publication's warnings in the reader's language. An old one has only its English `lines`. */
export const wordWarnings = (details: Schemas['Warning'][], lines: string[]) =>
  details.length > 0 ? details.map(wordWarning) : lines;
