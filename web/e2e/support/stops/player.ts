import { showcase, type Showcase } from '../showcase';
import type { Itinerary, Stop } from '../tour';

// The tour reads English, and the screenshots Portuguese.
const ACTION = 'main .button.large';
const SWORD = '.item-tile:is([title^="Iron Sword,"], [title^="Espada de Ferro,"])';
const TWIN = 'button.fusion-twin:is(:has-text("Iron Sword"), :has-text("Espada de Ferro"))';
const PAIR = [
  '.picker >> nth=0 >> text=/Iron Sword|Espada de Ferro/',
  '.picker .segmented button >> nth=1',
  '.picker >> nth=1 >> .picker-row',
];

// prettier-ignore
const stops = ({ rivalId, orderId, rollId }: Showcase): Stop[] => [
  ['inventory', '/inventory'],
  ['item', '/inventory', '.item-tile:has(.gems svg)'],
  ['alchemy', '/forge/alchemy', SWORD],
  ['alchemy-question', '/forge/alchemy', 'main [role=group] button >> nth=-1', ACTION],
  ['fusion', '/forge/fusion', TWIN, `${TWIN} >> nth=1`, '[role=switch]'],
  ['add-gem', '/forge/add-gem', SWORD, '.item-tile:is([title^=Ruby], [title^=Rubi])'],
  ['remove-gem', '/forge/remove-gem', '.item-tile'],
  ['synthesis', '/forge/synthesis', 'main [role=group] button'],
  ['synthesis-result', '/forge/synthesis', 'main [role=group] button', ACTION],
  ['upgrade', '/upgrade', ...PAIR],
  ['upgrade-result', '/upgrade', ...PAIR, ACTION],
  ['market', '/market?min=100'],
  ['listing', `/market/shops/${rivalId}`, '.listing >> text=/Iron Sword|Espada de Ferro/'],
  ['shop', `/market/shops/${rivalId}`],
  ['my-listings', '/market/listings'],
  ['sell', '/market/listings?sell=rubi'],
  ['reprice', '/market/listings', '.offer-actions button'],
  ['market-item', '/market/items/espada-ferro'],
  ['orders', '/orders'],
  ['checkout', `/orders/${orderId}`],
  ['notifications', '/inbox'],
  ['messages', '/inbox/messages'],
  ['thread', `/inbox/messages/${rivalId}`],
  ['ledger', '/ledger'],
  ['verify', `/verify?roll=${rollId}`],
  ['menu', '/ledger', 'button.nav-link:visible'],
];

const itinerary: Itinerary = async (world) => {
  const shown = await showcase(world);
  return { user: shown.player, stops: stops(shown) };
};
export default itinerary;
