import { defineGame, fan, hand, pile, type ShapeOf, standardDeck, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export const president = defineGame({
  id: 'president',
  name: 'President',
  summary: 'Shed your cards first, and take the best from whoever came last. Also Daifugō.',
  genre: 'shedding',
  version: 1,
  seats: { min: 3, max: 7 },
  deck: ({ jokers }) => standardDeck(jokers ? 54 : 52),
  cover: ['2C', '2H', '2S'],
  areas: { stock: pile(), played: fan({ facing: 'up' }), discard: pile({ facing: 'down' }) },
  seatAreas: { hand: hand() },
  layout: [['played']],
  options: z.object({
    deals: z.int().min(1).max(20).default(5).meta({ title: 'Deals' }),
    jokers: z.boolean().default(false).meta({ title: 'Two wild jokers' }),
    runs: z.boolean().default(false).meta({ title: 'Runs may be played' }),
    revolution: z.boolean().default(false).meta({ title: 'Four of a kind is a revolution' }),
    eightClears: z.boolean().default(false).meta({ title: 'An 8 clears the table' }),
  }),
  presets: {
    standard: {},
    daifugo: { jokers: true, runs: true, revolution: true, eightClears: true },
    'one-deal': { deals: 1 },
  },
  state: z.object({
    deal: z.int(),
    /** Null while a play that nobody has beaten lies for a moment. */
    turn: z.int().nullable(),
    /** The play to beat. */
    top: z.object({ seat: z.int(), type: z.enum(['set', 'run']), size: z.int(), strength: z.int() }).nullable(),
    /** The seats that have passed since it was made. */
    passed: z.array(z.int()),
    isRevolution: z.boolean(),
    /** The seats that have gone out, the first first; and the same for the deal before. */
    finished: z.array(z.int()),
    standing: z.array(z.int()),
  }),
  data: z.enum(['play', 'pass', 'give']),
  questions: { giveBack: z.undefined() },
  rulesPage,
  translations,
});

export type Shape = ShapeOf<typeof president>;
