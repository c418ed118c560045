import { defineGame, fan, hand, pile, rows, type ShapeOf, standardDeck, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export const ginRummy = defineGame({
  id: 'gin-rummy',
  name: 'Gin Rummy',
  summary: 'Draw and discard to make sets and runs, and knock before your opponent does.',
  genre: 'matching',
  version: 1,
  seats: { min: 2, max: 2 },
  deck: standardDeck(),
  cover: ['5D', '6D', '7D'],
  areas: { stock: pile({ name: 'Stock' }), discard: pile({ name: 'Discards', facing: 'up' }) },
  seatAreas: {
    hand: hand(),
    melds: rows({ facing: 'up', hidesEmpty: true }),
    deadwood: fan({ name: 'Deadwood', facing: 'up', hidesEmpty: true }),
  },
  layout: [['stock', 'discard']],
  options: z.object({
    target: z.int().min(25).max(500).default(100).meta({ title: 'Points to win' }),
    isOneDeal: z.boolean().default(false).meta({ title: 'Play one deal only' }),
  }),
  presets: { standard: {}, 'one-deal': { isOneDeal: true } },
  state: z.object({
    dealer: z.int(),
    turn: z.int(),
    /** After both have passed the first upcard, only the `stock` may be drawn from. */
    stage: z.enum(['upcard', 'stock', 'draw', 'discard', 'scored']),
    /** The card that was taken from the discards in this turn. */
    taken: z.string().nullable(),
  }),
  data: z.enum(['take', 'draw', 'pass', 'discard', 'knock']),
  rulesPage,
  translations,
});

export type Shape = ShapeOf<typeof ginRummy>;
