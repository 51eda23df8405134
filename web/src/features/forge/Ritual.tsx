import './ritual.css';
import { motion } from 'motion/react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshScreen } from '@/api/queries';
import { ItemIcon } from '@/features/items/ItemIcon';
import type { Look } from '@/features/items/look';
import { Button, Dialog } from '@/ui';
import { useReducedMotion } from '@/ui/preferences';

const CONVERGE_SECONDS = 1.5;
const MOST_SHOWN = 9;
const CELL_PX = 88;

/** A place in a grid of up to three columns, from its centre. */
function cell(index: number, count: number) {
  const columns = Math.min(count, 3);
  const rows = Math.ceil(count / columns);
  return {
    x: ((index % columns) - (columns - 1) / 2) * CELL_PX,
    y: (Math.floor(index / columns) - (rows - 1) / 2) * CELL_PX,
  };
}

interface RitualProps {
  title: string;
  inputs: readonly Look[];
  intent: { shown: () => void; reset: () => void };
  children: ReactNode;
}

/** The inputs converge from the edges, there is a flash, and `children` shows the result. */
export function Ritual({ title, inputs, intent, children }: RitualProps) {
  const { t } = useTranslation(['forge', 'ui']);
  const reducedMotion = useReducedMotion();
  const [revealed, setRevealed] = useState(reducedMotion);
  const shown = inputs.slice(0, MOST_SHOWN);
  useEffect(() => {
    void refreshScreen();
    const timer = setTimeout(() => setRevealed(true), CONVERGE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, []);
  const markShown = useEffectEvent(intent.shown);
  useEffect(() => {
    if (revealed) markShown();
  }, [revealed]);
  return (
    <Dialog title={title} size="full" onClose={intent.reset}>
      <div className="ritual" aria-live="polite">
        {revealed ? (
          <div className="ritual-result">{children}</div>
        ) : (
          shown.map((item, index) => {
            const { x, y } = cell(index, shown.length);
            const reach = shown.length > 3 ? 5 : 14;
            return (
              <motion.div
                key={index}
                className="ritual-input"
                initial={{ x: x * reach, y: y * reach, opacity: 0 }}
                animate={{
                  x: [x * reach, x, x * 1.15, 0],
                  y: [y * reach, y, y * 1.15, 0],
                  opacity: [0, 1, 1, 1],
                  scale: [1.3, 1, 1.05, 0.5],
                }}
                transition={{
                  duration: CONVERGE_SECONDS,
                  times: [0, 0.45, 0.8, 1],
                  ease: ['easeOut', 'linear', 'easeIn'],
                }}
              >
                <ItemIcon item={item} size="medium" />
              </motion.div>
            );
          })
        )}
      </div>
      {revealed && !reducedMotion && <div className="ritual-flash" />}
      <Button
        className="centred ritual-onward"
        variant={revealed ? 'primary' : 'plain'}
        size="large"
        onClick={revealed ? intent.reset : () => setRevealed(true)}
      >
        {t(revealed ? 'ui:continue' : 'skip')}
      </Button>
    </Dialog>
  );
}
