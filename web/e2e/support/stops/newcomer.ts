import type { Itinerary } from '../tour';

const itinerary: Itinerary = async (world) => ({
  user: await world.player(),
  stops: [
    ['inventory-empty', '/inventory'],
    ['upgrade-empty', '/upgrade'],
    ['my-listings-empty', '/market/listings'],
  ],
});
export default itinerary;
