import { defineGame, hand, pile, type ShapeOf, SUITS, standardDeck, trick, wonCards, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export const DECK = standardDeck(32).filter(({ rank }) => rank !== '7' && rank !== '8');

export const euchre = defineGame({
  id: 'euchre',
  name: 'Euchre',
  summary: 'Five quick tricks in pairs. Name trump, mind the jacks, or go it alone.',
  genre: 'tricks',
  version: 1,
  seats: { min: 4, max: 4 },
  teams: 2,
  deck: DECK,
  cover: ['AH', 'JD', 'JH'],
  areas: { stock: pile(), upcard: pile({ name: 'Upcard', facing: 'up', hidesEmpty: true }) },
  seatAreas: { hand: hand(), played: trick(), tricks: wonCards() },
  layout: [['upcard']],
  options: z.object({
    winsAt: z.int().min(1).max(21).default(10).meta({ title: 'Points to win' }),
    sticksDealer: z.boolean().default(true).meta({ title: 'Stick the dealer' }),
  }),
  // One side scores in every deal that is played, so a single point ends the game after the first.
  presets: { standard: {}, 'one-deal': { winsAt: 1 } },
  state: z.object({
    dealer: z.int(),
    passes: z.int(),
    turnedDown: z.enum(SUITS).nullable(),
    contract: z.object({ trump: z.enum(SUITS), maker: z.int(), isAlone: z.boolean() }).nullable(),
    leader: z.int(),
  }),
  data: z.enum([...SUITS, 'pass', 'alone', 'together']),
  questions: { discard: z.undefined(), alone: z.undefined() },
  rulesPage,
  translations,
});

export type Shape = ShapeOf<typeof euchre>;

/** The partner of a maker who goes alone. */
export const sittingOut = ({ contract }: Shape['state']): number | undefined =>
  contract?.isAlone ? (contract.maker + 2) % 4 : undefined;
