import { useUses } from '@/api/mechanics';
import { declaredName } from '@/api/names';
import { lookUp } from '@/i18n';
import { useRules } from './queries';
import { TYPES, VOCATIONS } from './taxonomy';

const builtIn = (key: string) => lookUp(key, ['items']);

/** A bundle calls credits `credits`, and a wallet or a movement `creditsCents`. */
export const isCredits = (currency: string) =>
  currency === 'credits' || currency === 'creditsCents';

export const currencyName = (id: string) =>
  builtIn(`currency.${isCredits(id) ? 'creditsCents' : id}`) ?? declaredName('currencies', id);
export const typeName = (id: string) => builtIn(`type.${id}`) ?? declaredName('itemTypes', id);
export const className = (id: string) => builtIn(`vocation.${id}`) ?? declaredName('classes', id);
export const rarityName = (id: string) => declaredName('rarities', id);

/** The game's currencies, item types, classes and rarities. It renders again when the rules arrive. */
export function useTerms() {
  const rules = useRules().data;
  const uses = useUses();
  // The built-in words are those of the gear that is crafted and worn.
  const listed = (own: object | undefined, standard: readonly string[]) => [
    ...(uses('crafting') ? standard : []),
    ...Object.keys(own ?? {}),
  ];
  return {
    currencyName,
    typeName,
    className,
    rarityName,
    ownCurrencies: Object.keys(rules?.currencies ?? {}),
    types: listed(rules?.itemTypes, TYPES),
    classes: listed(rules?.classes, VOCATIONS),
  };
}
