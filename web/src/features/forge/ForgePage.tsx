import './forge.css';
import { useTranslation } from 'react-i18next';
import { Navigate, Route, Routes } from 'react-router';
import { useInventory, useRules } from '@/features/items/queries';
import { Async, Page, SubNav } from '@/ui';
import { Art } from '@/ui/art/Art';
import { AddGem } from './AddGem';
import { Alchemy } from './Alchemy';
import { hasCrafting } from './bench';
import { Fusion } from './Fusion';
import { RemoveGem } from './RemoveGem';
import { Synthesis } from './Synthesis';

const BENCHES = [
  { path: 'alchemy', name: 'alchemy', art: 'flask', Bench: Alchemy },
  { path: 'synthesis', name: 'synthesis', art: 'anvil', Bench: Synthesis },
  { path: 'fusion', name: 'fusion', art: 'godStone', Bench: Fusion },
  { path: 'add-gem', name: 'addGem', art: 'ruby', Bench: AddGem },
  { path: 'remove-gem', name: 'removeGem', art: 'sapphire', Bench: RemoveGem },
] as const;

export default function ForgePage() {
  const { t } = useTranslation('forge');
  const inventoryQuery = useInventory('quality');
  const rulesQuery = useRules();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <SubNav
        label={t('benches')}
        links={BENCHES.map(({ path, name, art }) => ({
          to: `/forge/${path}`,
          label: (
            <>
              <Art name={art} />
              {t(`${name}.title`)}
            </>
          ),
        }))}
      />
      <Async query={rulesQuery}>
        {(rules) =>
          hasCrafting(rules) && (
            <Async query={inventoryQuery}>
              {(inventory) => (
                <Routes>
                  {BENCHES.map(({ path, Bench }) => (
                    <Route key={path} path={path} element={<Bench {...{ inventory, rules }} />} />
                  ))}
                  <Route path="*" element={<Navigate to="/forge/alchemy" replace />} />
                </Routes>
              )}
            </Async>
          )
        }
      </Async>
    </Page>
  );
}
