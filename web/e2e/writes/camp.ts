import type { Schemas } from '@/api/types';
import { standInForAds } from '../support/adScript';
import type { Gift, World } from '../support/world';
import { asPlayer, visit, within, type Step, type Walks } from './walk';

const RICH = { gold: 100_000_000 };
const HELMET = { items: [{ itemId: 'elmo-bronze' }] };

async function withHero(world: World, gift: Gift) {
  const player = await world.player(gift);
  const { heroes } = await world.call<Schemas['Camp']>('GET /api/camp', undefined, player);
  return { player, hero: `/api/heroes/${heroes[0]?.id ?? ''}` };
}

/** A hero earns its first skill point by hunting. */
async function levelledUp(world: World) {
  const { player, hero } = await withHero(world, RICH);
  await startHunt(world, player);
  await world.advance(2 * 3600);
  Object.assign(player, await world.logIn(player.email));
  await world.call('POST /api/hunt/stop', undefined, player);
  return { player, hero };
}

async function startHunt(world: World, player: { token: string }) {
  const { stages } = await world.call<Schemas['Stages']>('GET /api/stages');
  await world.call('POST /api/hunt/start', { stageId: stages[0]?.id }, player);
}

const hunting =
  (...steps: Step[]) =>
  async (world: World) => {
    const player = await world.player();
    await startHunt(world, player);
    return visit(player, '/hunt', ...steps);
  };

export const camp = {
  'POST /api/hunt/start': {
    says: 'The hunt has begun.',
    arrange: asPlayer(undefined, '/hunt', 'Start hunting'),
  },
  'POST /api/hunt/stop': {
    says: /The hunt has stopped. It paid \d+ gold/,
    arrange: hunting('Stop'),
  },
  'POST /api/hunt/claim': { says: 'Spoils claimed', arrange: hunting('Claim') },
  'POST /api/heroes': {
    repeats: true,
    arrange: asPlayer(RICH, '/heroes', 'Recruit', /^Recruit \d/),
  },
  'POST /api/heroes/{id}/equip': {
    arrange: asPlayer(HELMET, '/heroes', /^Helmet: empty/, 'Equip'),
  },
  'POST /api/heroes/{id}/unequip': {
    arrange: async (world) => {
      const { player, hero } = await withHero(world, HELMET);
      await world.call(
        `POST ${hero}/equip`,
        { inventoryItemId: player.copies[0]?.id, slot: 'helmet' },
        player,
      );
      return visit(player, '/heroes', /^Helmet:/, 'Take off');
    },
  },
  'POST /api/heroes/{id}/skills': {
    arrange: async (world) =>
      visit((await levelledUp(world)).player, '/heroes', 'Learn Weapon Training'),
  },
  'POST /api/heroes/{id}/skills/reset': {
    arrange: async (world) => {
      const { player, hero } = await levelledUp(world);
      const { skills } = await world.call<Schemas['Camp']>('GET /api/camp', undefined, player);
      const skillId = Object.keys(skills).find((id) => skills[id]?.name === 'Treino de Armas');
      await world.call(`POST ${hero}/skills`, { skillId }, player);
      return visit(player, '/heroes', 'Reset', within('[role=dialog]', '', 'Reset'));
    },
  },
  'PUT /api/camp/party': {
    repeats: true,
    arrange: async (world) => {
      const player = await world.player(RICH);
      const { heroId } = await world.call<Schemas['CampChange']>(
        'POST /api/heroes',
        { vocation: 'rogue' },
        player,
      );
      return visit(player, `/heroes?hero=${heroId ?? ''}`, /^(Leave|Join) the party/);
    },
  },
  'POST /api/camp/runes': {
    repeats: true,
    arrange: asPlayer(RICH, '/heroes/runes', within('.camp-rune', 'Rune of Fury', /^Buy/)),
  },
  'POST /api/camp/pets': { arrange: asPlayer(RICH, '/heroes/pets', /^Buy/) },
  'POST /api/camp/pet-slots': { arrange: asPlayer(RICH, '/heroes/pets', /^Unlock a slot/) },
  'POST /api/ads': {
    says: 'The diamonds are yours.',
    arrange: asPlayer(undefined, '/store', 'Watch an ad'),
  },
  'POST /api/ads/web': {
    says: 'The ad earned you 2 diamonds.',
    arrange: asPlayer(
      undefined,
      '/store',
      standInForAds,
      'Find an ad',
      'Play the ad',
      'Finish the ad',
    ),
  },
} satisfies Walks;
