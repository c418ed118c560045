import { defineGame, fan, hand, pile, type ShapeOf, standardDeck, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export const cribbage = defineGame({
  id: 'cribbage',
  name: 'Cribbage',
  summary: 'Peg fifteens, pairs and runs in a race to 121.',
  genre: 'counting',
  version: 1,
  seats: { min: 2, max: 2 },
  deck: standardDeck(),
  cover: ['5H', '5C', 'JS'],
  areas: {
    stock: pile(),
    starter: pile({ name: 'Starter', facing: 'up' }),
    crib: fan({ name: 'Crib', facing: 'down' }),
  },
  seatAreas: { hand: hand(), played: fan({ facing: 'up' }) },
  layout: [['starter', 'crib']],
  options: z.object({ isOneDeal: z.boolean().default(false).meta({ title: 'Play one deal only' }) }),
  presets: { standard: {}, 'one-deal': { isOneDeal: true } },
  state: z.object({
    dealer: z.int(),
    turn: z.int(),
    /** A count that has `ended` lies for a moment. */
    stage: z.enum(['crib', 'play', 'ended', 'show']),
    /** The ids of the cards in this count, in the order of play. */
    count: z.array(z.string()),
    /** How many of the three hands have been shown. */
    shown: z.int(),
    pegs: z.array(z.int()),
    /** What each has pegged in this deal before the show. */
    inPlay: z.array(z.int()),
    /** What was pegged last, and by whom. */
    call: z.object({ seat: z.int(), scored: z.array(z.object({ name: z.string(), points: z.int() })) }).nullable(),
  }),
  rulesPage,
  translations,
});

export type Shape = ShapeOf<typeof cribbage>;
