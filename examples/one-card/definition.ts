import { defineGame, hand, pile, type ShapeOf, SUITS, standardDeck, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

const number = (title: string, usual: number, min: number, max: number) =>
  z.int().min(min).max(max).default(usual).meta({ title });
const rule = (title: string, usual: boolean) => z.boolean().default(usual).meta({ title });

/** The defaults are the `classic` preset. */
const options = z.object({
  dealt: number('Cards dealt', 5, 2, 8),
  bankruptAt: number('Bankrupt at', 13, 9, 54),
  twoAttack: number('Attack of a 2', 2, 1, 10),
  aceAttack: number('Attack of an A', 3, 1, 10),
  blackJokerAttack: number('Attack of the black joker', 5, 1, 15),
  colorJokerAttack: number('Attack of the colour joker', 7, 1, 15),
  jokerOnAnything: rule('A joker opens an attack on any colour', false),
  strongerAnswersTwo: rule('An A or a joker answers a 2', false),
  jokerAnswersAce: rule('A joker answers an A', false),
  blackAnswersColor: rule('The black joker answers the colour one', false),
  anyAnswersAny: rule('Any attack answers any attack', false),
  anythingOnSpentJoker: rule('Anything goes on a spent joker', false),
  threeDefends: rule('A 3 cancels 2s', true),
  sevenNamesSuit: rule('A 7 names the suit', true),
  jackSkips: rule('A J skips the next player', true),
  queen: z.enum(['steps back', 'reverses', 'plain']).default('steps back').meta({ title: 'What a Q does' }),
  kingGoesAgain: rule('A K goes again', true),
  calling: z.enum(['any time', 'within 5 s', 'off']).default('any time').meta({ title: 'Calling “One card!”' }),
});

export const oneCard = defineGame({
  id: 'one-card',
  name: 'One Card',
  summary: 'Shed your hand, stack attacks, and call your last card.',
  genre: 'shedding',
  version: 1,
  seats: { min: 2, max: 6 },
  deck: standardDeck(54),
  cover: ['2S', 'AH', 'joker-color'],
  areas: { stock: pile(), discard: pile({ facing: 'up' }) },
  seatAreas: { hand: hand() },
  state: z.object({
    turn: z.int(),
    turnCount: z.int(),
    direction: z.literal([1, -1]),
    /** The pending total. */
    attack: z.int(),
    namedSuit: z.enum(SUITS).nullable(),
    /** How many seats in a row have had nothing to draw. */
    passes: z.int(),
    /** By seat. */
    hasCalled: z.array(z.boolean()),
    /** By seat, the turn on which it last played a card. */
    playedOn: z.array(z.int()),
  }),
  options,
  presets: {
    classic: {},
    stacking: {
      dealt: 7,
      bankruptAt: 16,
      colorJokerAttack: 5,
      jokerOnAnything: true,
      strongerAnswersTwo: true,
      jokerAnswersAce: true,
      blackAnswersColor: true,
      anythingOnSpentJoker: true,
      threeDefends: false,
      sevenNamesSuit: false,
      queen: 'reverses',
      calling: 'within 5 s',
    },
  },
  rulesPage,
  translations,
});

export type OneCard = ShapeOf<typeof oneCard>;
