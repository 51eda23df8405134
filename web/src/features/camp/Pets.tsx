import './camp.css';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '@/api/types';
import { useSetParty } from '@/features/heroes/queries';
import { bonusRows } from '@/features/items/attributes';
import { GoldButton } from '@/features/items/GoldButton';
import { useIntent, write } from '@/intent';
import { Button, Empty, Panel } from '@/ui';
import { Sprite } from '@/ui/art/Sprite';
import { petArt } from './petArt';

export function Pets({ camp }: { camp: Schemas['Camp'] }) {
  const { t } = useTranslation('camp');
  const { partyPetIds, petSlots, nextPetSlotGold } = camp;
  const buySlot = useIntent(() => write.POST('/api/camp/pet-slots'));
  if (camp.pets.length === 0) return <Empty>{t('noPets')}</Empty>;
  return (
    <>
      <Panel title={t('petSlots')} note={`${partyPetIds.length} / ${petSlots}`}>
        <p className="muted">{t('petSlotsText')}</p>
        <div className="row">
          {Array.from({ length: petSlots }, (_, slot) => (
            <span key={slot} className="socket camp-perch">
              {partyPetIds[slot] && <Sprite {...petArt(partyPetIds[slot])} />}
            </span>
          ))}
          {nextPetSlotGold != null && (
            <GoldButton
              gold={nextPetSlotGold}
              busy={buySlot.isPending}
              onClick={() => buySlot.start()}
            >
              {t('buySlot')}
            </GoldButton>
          )}
        </div>
      </Panel>
      <ul className="camp-pets">
        {camp.pets
          .toSorted((a, b) => a.gold - b.gold)
          .map((pet) => (
            <Pet key={pet.id} pet={pet} camp={camp} />
          ))}
      </ul>
    </>
  );
}

function Pet({ pet, camp }: { pet: Schemas['CampPet']; camp: Schemas['Camp'] }) {
  const { t } = useTranslation('camp');
  const buy = useIntent(() => write.POST('/api/camp/pets', { body: { petId: pet.id } }));
  const setParty = useSetParty();
  const others = camp.partyPetIds.filter((id) => id !== pet.id);
  const hunts = camp.partyPetIds.includes(pet.id);
  const hasRoom = others.length < camp.petSlots;
  return (
    <li data-hunts={hunts}>
      <Sprite {...petArt(pet.id)} />
      <h3>{pet.name}</h3>
      <div className="grow small">
        {bonusRows(pet.bonus).map(([name, value]) => (
          <p key={name + value} className="muted">
            {name} <b className="good">{value}</b>
          </p>
        ))}
      </div>
      {pet.owned ? (
        <Button
          size="small"
          disabled={!hunts && !hasRoom}
          busy={setParty.isPending}
          onClick={() => setParty.start({ petIds: hunts ? others : [...others, pet.id] })}
        >
          {t(hunts ? 'rest' : hasRoom ? 'takeAlong' : 'noSlot')}
        </Button>
      ) : (
        <GoldButton size="small" gold={pet.gold} busy={buy.isPending} onClick={() => buy.start()}>
          {t('buy')}
        </GoldButton>
      )}
    </li>
  );
}
