import { defineGame, grid, type ShapeOf, z } from 'baize/rules';
import { NUMBERS, OPERATORS } from './sums.ts';
import { rulesPage, translations } from './words.ts';

const seconds = (title: string, usual: number) => z.int().min(1).max(600).default(usual).meta({ title });

const seat = z.int();
/** The labels of the cards that lie open, in the order in which they were turned. */
const picks = z.array(z.string());
/** It follows a refused pass, so the round ends with it. */
const isLast = z.boolean();

const step = z.discriminatedUnion('is', [
  z.object({ is: z.literal('showing') }),
  z.object({ is: z.literal('buzzing'), only: seat.nullable() }),
  z.object({ is: z.literal('asking'), seat }),
  z.object({ is: z.literal('attempt'), seat, picks, isLast }),
  z.object({ is: z.literal('look'), seat, picks, isLast, isRight: z.boolean() }),
  z.object({ is: z.literal('over') }),
]);

export const sameNumber = defineGame({
  id: 'same-number',
  name: 'Same Number',
  summary: 'Memorise sixteen cards, buzz first, and make the target.',
  genre: 'matching',
  version: 1,
  seats: { min: 2, max: 2 },
  deck: [...NUMBERS, ...OPERATORS].map((face) => ({ id: face, name: face })),
  cover: ['7', '×', '3'],
  banner: 'Wait',
  areas: { grid: grid(4, 4) },
  state: z.object({ step, round: z.int(), target: z.int(), scores: z.array(z.int()) }),
  options: z.object({
    points: z.int().min(1).max(20).default(5).meta({ title: 'Points to win' }),
    showingSeconds: seconds('Seconds to memorise', 10),
    attemptSeconds: seconds('Seconds for an attempt', 15),
    waitSeconds: seconds('Seconds to buzz alone or answer a pass', 15),
  }),
  rulesPage,
  translations,
});

export type SameNumber = ShapeOf<typeof sameNumber>;
export type Step = SameNumber['state']['step'];
