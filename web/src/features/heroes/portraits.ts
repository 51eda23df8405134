import { VOCATIONS } from '@/features/items/taxonomy';
import { both, pair, type Figure, type Ink } from '@/ui/art/figure';
import { circle } from '@/ui/art/paints';

const SHOULDERS = both('M32 42L22 44Q6 48 4 65L32 65');

const face = (skin: Ink, iris: Ink): Figure => [
  [skin, both('M32 36L27 36L27 45L32 49')],
  [skin, both('M32 15Q21 15 21.5 28Q23 41 32 42')],
  ['shade', 'M38 17Q43 20 42.5 28Q41 41 32 42Q41 34 38 17Z'],
  ['#fff', both('M24.5 28.5Q27 26 30 29Q27 31 24.5 28.5Z')],
  [iris, pair(27.5, 28.6, 1)],
  ['line', `${both('M24 25L30 26')}M32 30l-1 3.5h2M29.5 37q2.5 1 5 0`],
];

const PORTRAITS: Record<(typeof VOCATIONS)[number], { colour: string; figure: Figure }> = {
  warrior: {
    colour: '#d2483f',
    figure: [
      ['steel', 'M50 56l3-42 3-6 3 6-3 42z'],
      ['coat', 'M30 11Q30 0 42 2Q51 5 50 18Q45 9 36 12Z'],
      ['iron', SHOULDERS],
      ['coat', both('M32 46L23 45L24 65L32 65')],
      ['gold', 'M32 52l4 5-4 6-4-6z'],
      ...face('#e3a878', '#3d5d8f'),
      ['steel', both('M21 44Q4 42 2 59L18 57Z')],
      ['gold', both('M2 59L18 57L17 60L2 62Z')],
      ['steel', both('M32 9Q18 10 19 27L20 38L26 42L24 32L23 24L30 24L32 32')],
      ['gold', both('M32 20L19.5 20L19 23.5L32 23.5')],
      ['gold', 'M30.5 8h3v12h-3z'],
    ],
  },
  archer: {
    colour: '#3f9d55',
    figure: [
      ['thread', 'M9 12V62'],
      ['wood', 'M9 10Q-4 36 9 64Q2 36 9 10Z'],
      ['wood', 'M47 48l6-22 1.5 .5-5 22zM50 50l9-19 1.5 1-8 19z'],
      ['red', 'M51 29l1-8 3-3 2 4-2 8zM56 33l3-7 4-2v5l-3 6z'],
      ['coat', SHOULDERS],
      ['#c65f26', both('M32 11Q16 12 18 32L16 47L26 45L32 40')],
      ['#f2c49b', both('M22 27L13 21L21 34Z')],
      ...face('#f2c49b', '#1f8a52'),
      ['leather', 'M42 44l5 3-24 18h-8z'],
      ['#d9732f', 'M20 30Q17 12 32 12Q47 12 44 30Q40 22 35 19Q28 25 22 24Z'],
      ['coat', 'M15 20Q24 4 36 6Q44 9 48 19Q32 13 15 20Z'],
      ['bone', 'M39 13Q43 2 54 2Q51 11 39 13Z'],
      ['gold', circle(32, 53, 2.5)],
    ],
  },
  mage: {
    colour: '#4a68dd',
    figure: [
      ['wood', 'M6 28h3v37H6z'],
      ['ice', circle(7.5, 27, 5)],
      ['coat', SHOULDERS],
      ['gold', both('M23 43L19 46L25 65L29 65Z')],
      ['#eef1f7', both('M32 18L20 20Q18 36 14 48L23 45L32 42')],
      ...face('#ebba94', '#2a8cc4'),
      ['#eef1f7', both('M25 21L20.5 21Q19 36 22 52Q26 42 22.5 30Z')],
      ['ice', 'M32 51l3.5 5-3.5 6-3.5-6z'],
      ['coat', 'M10 23Q18 17 22 17L30 2Q40 0 48 7L39 7L42 17Q50 18 55 24Q32 25 10 23Z'],
      ['gold', 'M22.5 15h19l1 4h-21z'],
      ['amber', 'M33 6l1 2.5 2.5 1-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1z'],
    ],
  },
  priest: {
    colour: '#e0b24c',
    figure: [
      ['gold', circle(32, 24, 22) + circle(32, 24, 19.5)],
      ['bone', SHOULDERS],
      ['bone', both('M32 12Q17 13 18 30L15 46L32 48')],
      ...face('#a86e48', '#3a2415'),
      ['red', both('M25 44L19 45L20 65L27 65Z')],
      ['bone', both('M32 1Q21 8 21 22L32 20')],
      ['gold', both('M32 18L21 19L21 23L32 22')],
      ['gold', 'M31 6h2v3h3v2h-3v5h-2v-5h-3V9h3zM31 51h2v3h3v2h-3v6h-2v-6h-3v-2h3z'],
    ],
  },
  rogue: {
    colour: '#7a4fb0',
    figure: [
      ['steel', both('M13 48L3 24L10 29L17 46Z')],
      ['iron', SHOULDERS],
      ['coat', both('M32 4Q15 12 15 34L11 48L32 57')],
      ['dark', both('M32 14Q19 20 20 34L32 47')],
      ...face('#d9a47c', '#c98a12'),
      ['coat', both('M32 10Q20 16 19 28L24 23L32 21')],
      ['#8f2930', both('M32 31L21.5 32Q23 43 32 50')],
      ['line', 'M26 37q6 3 12 0M28 42q4 2 8 0'],
      ['gold', circle(32, 56, 2.6)],
    ],
  },
  necromancer: {
    colour: '#2fae96',
    figure: [
      ['wood', 'M56 6h2.5v59H56z'],
      ['steel', 'M58 4Q42 0 33 8Q46 6 58 11Z'],
      ['#2b2438', both('M32 44L20 46L9 26L13 48Q5 52 4 65L32 65')],
      ['coat', both('M21 46L11 30L16 50L27 65L30 65Z')],
      ['#dfe3ee', both('M32 10Q17 11 18 30L18 50L26 42L32 42')],
      ...face('#b9c2cf', '#20e8b0'),
      ['shade', pair(27, 31, 3, 1.4)],
      ['#dfe3ee', both('M32 11Q20 12 20.5 28L25 19L32 22')],
      ['iron', both('M32 7L29 14L25 8L24 15L19 11L21 20L32 18')],
      ['green', circle(32, 15, 1.8)],
      ['bone', both('M32 51Q27 51 27.5 56L29.5 58L29.5 61L32 61')],
      ['dark', pair(30, 55.5, 0.7)],
    ],
  },
};

/** A hero of a studio's own class looks like a warrior. */
export const portraitOf = (vocation: string) =>
  PORTRAITS[VOCATIONS.find((known) => known === vocation) ?? 'warrior'];
