import { column, defineGame, fan, pile, type ShapeOf, several, standardDeck, z } from 'baize/rules';
import { rulesPage, translations } from './words.ts';

export const klondike = defineGame({
  id: 'klondike',
  name: 'Klondike',
  summary: 'The classic solitaire: build down in red and black, and send every card home.',
  genre: 'solitaire',
  version: 1,
  seats: { min: 1, max: 1 },
  deck: standardDeck(),
  cover: ['KS', 'QH', 'JC'],
  areas: {
    stock: pile({ facing: 'down' }),
    waste: fan({ facing: 'up', spread: 3 }),
    homes: several(4, pile({ facing: 'up' })),
    columns: several(7, column()),
  },
  layout: [['stock', 'waste', '.', 'homes'], ['columns']],
  options: z.object({ drawsThree: z.boolean().default(false).meta({ title: 'Turn three cards at a time' }) }),
  presets: { 'draw-one': {}, 'draw-three': { drawsThree: true } },
  allowsUndo: true,
  state: z.object({
    moves: z.int(),
    /** The least work that has been left so far, and the move that brought it down to that. */
    best: z.object({ work: z.int(), move: z.int() }),
  }),
  data: z.discriminatedUnion('move', [
    z.object({ move: z.enum(['draw', 'give up']) }),
    z.object({
      move: z.enum(['home', 'build']),
      from: z.enum(['waste', 'home', 'column']),
      /** What the move lays bare in its column, and how many cards lie closed there. */
      bares: z.enum(['closed card', 'card for home', 'open card', 'space']),
      closed: z.int(),
    }),
  ]),
  rulesPage,
  translations,
});

export type Klondike = ShapeOf<typeof klondike>;
