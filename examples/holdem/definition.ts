import { defineGame, hand, pile, row, type ShapeOf, standardDeck, z } from 'baize/rules';
import { player } from './betting.ts';
import { rulesPage, translations } from './words.ts';

export const holdem = defineGame({
  id: 'holdem',
  name: 'Texas Hold’em',
  summary: 'No-limit poker for play chips: two cards of your own, and five to share.',
  genre: 'betting',
  version: 1,
  seats: { min: 2, max: 8 },
  deck: standardDeck(),
  cover: ['AS', 'AH'],
  areas: { stock: pile(), board: row({ facing: 'up', spread: 5 }) },
  seatAreas: { hand: hand(), shown: row({ facing: 'up', hidesEmpty: true }) },
  layout: [['board']],
  options: z.object({
    format: z.enum(['tournament', 'cash']).default('tournament').meta({ title: 'Format' }),
    stack: z.int().min(100).max(100_000).default(1000).meta({ title: 'Chips to start with' }),
    smallBlind: z.int().min(1).max(1000).default(10).meta({ title: 'Small blind' }),
    hands: z.int().min(1).max(200).default(20).meta({ title: 'Hands in a cash game' }),
  }),
  presets: { tournament: {}, cash: { format: 'cash' }, 'one-deal': { format: 'cash', hands: 1 } },
  state: z.object({
    hand: z.int(),
    button: z.int(),
    players: z.array(player),
    turn: z.int().nullable(),
    fullRaise: z.int(),
  }),
  data: z.enum(['fold', 'call', 'raise']),
  questions: { rebuy: z.undefined() },
  steps: { blinds: z.undefined(), nextHand: z.undefined() },
  rulesPage,
  translations,
});

export type Shape = ShapeOf<typeof holdem>;
