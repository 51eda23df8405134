import { z } from 'zod';
import { locale } from '@/i18n';
import { parseHundredths } from '@/i18n/parse';

// Without this zod probes for `eval`, which a content security policy reports as a violation.
z.config({ jitless: true });

const MAX_COUNT = 999_999_999;

const withoutUnit = (typed: string) => typed.replace(/^\s*R\$|%\s*$/g, '');

/** Centavos, for a figure that follows a field while it is typed. */
export function parseReais(typed: string) {
  const cents = parseHundredths(withoutUnit(typed), locale());
  return cents === 'ambiguous' ? undefined : cents;
}

/** A number with up to two places, in hundredths. `invalid` is the message for anything else. */
export const hundredths = (invalid: string) =>
  z.string().transform((typed, context) => {
    const value = parseHundredths(withoutUnit(typed), locale());
    if (typeof value === 'number') return value;
    context.addIssue({ code: 'custom', message: value ?? invalid, continue: false });
    return z.NEVER;
  });

/** `1.00` is refused rather than read as one, since it may be a thousand that lacks a digit. */
export const wholeNumber = (invalid: string) =>
  z
    .string()
    .refine((typed) => !/[.,]\d{1,2}\s*$|[$%]/.test(typed), invalid)
    .pipe(hundredths(invalid))
    .transform((value) => value / 100);

export const text = (maxLength: number) =>
  z.string().trim().min(1, 'required').max(maxLength, 'tooLong');
export const email = z.string().trim().pipe(z.email('email'));
export const password = z.string().min(1, 'required');
export const newPassword = z.string().min(8, 'shortPassword').max(256, 'tooLong');
export const birthDate = z.iso.date('date').refine((date) => new Date(date) < new Date(), 'date');
export const totpCode = z
  .string()
  .trim()
  .regex(/^\d{3} ?\d{3}$/, 'totpCode');
export const count = wholeNumber('count').pipe(
  z.number().min(1, 'count').max(MAX_COUNT, 'tooLarge'),
);
export const reais = hundredths('money');

/** An empty field is `null`. */
export const orBlank = <Output>(schema: z.ZodType<Output, string>) =>
  z
    .string()
    .transform((typed) => typed.trim() || null)
    .pipe(schema.nullable());
