import { ACES_LOW, defineGame, hand, pile, row, type ShapeOf, standardDeck, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export const cheat = defineGame({
  id: 'cheat',
  name: 'Cheat',
  summary: 'Lay cards face down, say what they are, and catch those who lie.',
  genre: 'shedding',
  version: 1,
  seats: { min: 3, max: 8 },
  deck: standardDeck(),
  cover: ['JC', 'JH', '3S'],
  areas: { stock: pile(), heap: pile({ facing: 'down' }), laid: row({ facing: 'down' }) },
  layout: [['heap'], ['laid']],
  seatAreas: { hand: hand({ sortBy: 'rank' }) },
  options: z.object({
    doubtSeconds: z.int().min(3).max(15).default(5).meta({ title: 'Seconds to doubt' }),
    rounds: z.int().min(1).max(30).default(8).meta({ title: 'Most rounds from ace to king' }),
  }),
  state: z.object({
    turn: z.int(),
    /** How many claims have been settled, which gives the rank that is due. */
    claims: z.int(),
    believers: z.array(z.int()),
    doubter: z.int().nullable(),
  }),
  data: z.enum(['lay', 'doubt', 'believe']),
  rulesPage,
  translations,
});

export type Cheat = ShapeOf<typeof cheat>;

export const MOST_LAID = 4;
export const rankAt = (claims: number) => ACES_LOW[claims % ACES_LOW.length] ?? 'A';
