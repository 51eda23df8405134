import { auctioned, bid, listedRubies, offer } from '../bargains';
import type { Itinerary } from '../tour';

const itinerary: Itinerary = async (world) => {
  const { seller: user, id: ownListingId } = await listedRubies(world);
  const [copy] = await world.grant(user, { gold: 5000, items: [{ itemId: 'anel-runico' }] });
  const rival = await world.player({ gold: 5000 });
  const contested = await auctioned(world, 'capa-estrelada', { buyout: 12_500 });
  await auctioned(world, 'elmo-bronze', { hours: 60 });
  await bid(world, user, contested.id, 1000);
  await bid(world, rival, contested.id, 1500);

  await offer(world, rival, ownListingId);
  const other = await listedRubies(world);
  const { id } = await offer(world, user, other.id);
  await world.call(`POST /api/market/offers/${id}/accept`, undefined, other.seller);
  await world.call(
    'PUT /api/market/watches/elmo-bronze',
    { currency: 'gold', price: 2500, minQuality: 'rare' },
    user,
  );
  await world.advance();
  return {
    user,
    stops: [
      ['auctions', '/market/auctions'],
      ['auction', contested.path],
      ['auction-start', `/market/auctions?start=${copy?.id ?? ''}`],
      ['offers', '/market/offers'],
      ['watches', '/market/watches'],
      ['watch', '/market/watches', '.watch-actions button'],
    ],
  };
};
export default itinerary;
