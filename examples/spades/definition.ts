import { defineGame, hand, pile, type ShapeOf, standardDeck, trick, wonCards, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export const DECK = standardDeck();

export const spades = defineGame({
  id: 'spades',
  name: 'Spades',
  summary: 'Bid the tricks that you and your partner will take. Spades are always trumps.',
  genre: 'tricks',
  version: 1,
  seats: { min: 4, max: 4 },
  teams: 2,
  deck: DECK,
  cover: ['QS', 'KS', 'AS'],
  areas: { stock: pile() },
  seatAreas: { hand: hand({ sortBy: 'suit' }), played: trick(), tricks: wonCards() },
  options: z.object({
    winsAt: z.int().min(100).max(1000).default(500).meta({ title: 'Points to win' }),
    losesAt: z.int().min(100).max(1000).default(200).meta({ title: 'Points below zero that lose' }),
    nilTricksCount: z.boolean().default(false).meta({ title: 'A failed nil’s tricks count for the partner' }),
    blindNil: z.boolean().default(false).meta({ title: 'Blind nil' }),
    isOneDeal: z.boolean().default(false).meta({ title: 'End after one deal' }),
  }),
  presets: { standard: {}, short: { winsAt: 250 }, 'one-deal': { isOneDeal: true } },
  state: z.object({
    dealer: z.int(),
    /** By seat, and null until it has bid. */
    bids: z.array(z.int().nullable()),
    /** The seats whose nil is blind. */
    blind: z.array(z.int()),
    leader: z.int(),
    isBroken: z.boolean(),
    /** By team. */
    bags: z.array(z.int()),
  }),
  data: z.union([z.int(), z.enum(['look', 'blind'])]),
  questions: { blindNil: z.undefined() },
  steps: { deal: z.undefined() },
  rulesPage,
  translations,
});

export type Shape = ShapeOf<typeof spades>;
