import { defineGame, hand, pile, type ShapeOf, standardDeck, trick, wonCards, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export const DECK = standardDeck();

export const ohHell = defineGame({
  id: 'oh-hell',
  name: 'Oh Hell',
  summary: 'Say exactly how many tricks you will take, as the hands shrink and grow.',
  genre: 'tricks',
  version: 1,
  seats: { min: 3, max: 7 },
  deck: DECK,
  cover: ['3D', '7C', 'KH'],
  areas: { stock: pile(), trump: pile({ name: 'Trump', facing: 'up' }) },
  seatAreas: { hand: hand(), played: trick(), tricks: wonCards() },
  layout: [['trump']],
  options: z.object({
    most: z.int().min(1).max(13).default(10).meta({ title: 'Most cards in a hand' }),
    run: z.enum(['down-up', 'up-down', 'down', 'up', 'once']).default('down-up').meta({ title: 'Hand sizes go' }),
    hooksDealer: z.boolean().default(true).meta({ title: 'The dealer may not make the bids add up' }),
  }),
  presets: { standard: {}, short: { most: 7, run: 'down' }, 'one-deal': { most: 7, run: 'once' } },
  /** `bids` are in the order in which they were made. */
  state: z.object({ deal: z.int(), dealer: z.int(), bids: z.array(z.int()), leader: z.int() }),
  data: z.int(),
  rulesPage,
  translations,
});

export type Shape = ShapeOf<typeof ohHell>;

export const bidOf = ({ bids, dealer }: Shape['state'], seat: number, seats: number): number | undefined =>
  bids[(seat - dealer - 1 + seats) % seats];
