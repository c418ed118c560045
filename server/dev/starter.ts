const game = (
  id: string,
  name: string,
): string => `import { defineGame, hand, pile, standardDeck, z } from 'baize/rules';

export default defineGame({
  id: '${id}',
  name: '${name}',
  version: 1,
  seats: { min: 2, max: 4 },
  deck: standardDeck(),
  areas: { stock: pile(), discard: pile({ facing: 'up' }) },
  seatAreas: { hand: hand() },
  state: z.object({ turn: z.int() }),
  rulesPage: 'Play a card of the same suit or rank, or draw. When a hand or the stock is empty, the fewest cards win.',
}).rules({
  setup(t) {
    for (const seat of t.seats) t.stock.deal(5, seat.hand);
    t.stock.deal(1, t.discard);
    return { turn: 0 };
  },

  turn: (t) => t.seat(t.state.turn),

  // Every move that may be made now. What is not offered is illegal.
  *offers(t) {
    const seat = t.seat(t.state.turn);
    const { top } = t.discard;

    const endTurn = () => {
      t.state.turn = t.next(seat).index;
      const fewest = Math.min(...t.seats.map((each) => each.hand.count));
      if (fewest === 0 || t.stock.count === 0) t.end(t.seats.filter((each) => each.hand.count === fewest));
    };

    for (const card of seat.hand.cards) {
      if (card.suit !== top.suit && card.rank !== top.rank) continue;
      yield seat.drag(card, t.discard, 'Play', () => {
        card.setArea(t.discard);
        t.log\`\${seat} played \${card}\`;
        endTurn();
      });
    }

    yield seat.tap(t.stock, 'Draw', () => {
      t.log\`\${seat} drew \${t.stock.draw(1, seat.hand)}\`;
      endTurn();
    });
  },

  explain: () => 'Match the suit or the rank, or draw.',
});
`;

const TEST = `import { scenario } from 'baize/testing';
import { expect, test } from 'vitest';
import rules from './game.ts';

test('a card must match the suit or the rank', () => {
  const game = scenario(rules, { discard: ['5H'], hands: [['5S', '9C', 'KH'], ['2D']] });
  expect(game.playable(0).toSorted()).toEqual(['5S', 'KH']);
});

test('the first empty hand wins', () => {
  const game = scenario(rules, { discard: ['5H'], hands: [['5S', '9C'], ['2S']] });
  game.play(0, '5S').play(1, '2S');
  expect(game.winners).toEqual([1]);
});
`;

const readme = (id: string, name: string): string => `# ${name}

A card game for Baize. Its rules are in \`game.ts\`.

| Command | What it does |
|---|---|
| \`npm install\` | Installs Baize, from the copy in \`vendor\`, and the tools |
| \`npm run dev\` | Lets you play every seat, and reloads the rules on each save |
| \`npm test\` | Runs \`game.test.ts\` |
| \`npm run typecheck\` | Checks the types |
| \`npm run simulate\` | Has bots play it many times, to find errors and games that never end |
| \`npm start\` | Serves it, to play with friends and bots |
| \`npm pack\` | Makes a file to share, art included. A host runs \`npm install FILE\`, then \`npx baize serve --plugin ${id}\` |

The manual is in \`node_modules/baize/docs\`. Start with \`tutorial.md\`; \`rules.md\` and \`testing.md\` are the reference.
`;

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files of a new project, by path. `baize` is where it gets Baize from. */
export function starterFiles(id: string, name: string, baize: string): Record<string, string> {
  return {
    'game.ts': game(id, name),
    'game.test.ts': TEST,
    'README.md': readme(id, name),
    '.gitignore': 'node_modules\nbaize-data\n/*.tgz\n',
    // What to leave out, so that art is packed wherever it is put.
    '.npmignore': '.*\nbaize-data\nvendor\n*.tgz\n*.test.ts\ntsconfig.json\n',
    'package.json': json({
      name: id,
      version: '0.1.0',
      type: 'module',
      scripts: {
        dev: 'baize dev',
        test: 'vitest run',
        typecheck: 'tsc',
        simulate: 'baize simulate ./game.ts',
        start: 'baize serve --plugin ./game.ts',
      },
      // Whoever installs the game has a Baize of their own, which gives it `baize/rules`.
      devDependencies: { baize, '@types/node': '^20', typescript: '~6.0', vitest: '~4.1' },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'ES2023',
        module: 'NodeNext',
        strict: true,
        noEmit: true,
        allowImportingTsExtensions: true,
        skipLibCheck: true,
      },
    }),
  };
}
