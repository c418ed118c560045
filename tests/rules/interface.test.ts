import { column, defineGame, hand, isSet, pile, several, standardDeck, text, z } from 'baize/rules';
import { scenario, simulate } from 'baize/testing';
import { describe, expect, test } from 'vitest';
import intrigue from '../support/intrigue-game.ts';

/** A game for two in which the first seat has these offers, and `t.state.notes` records what happens. */
function gameOf(offers, definition = {}, rules = {}) {
  return defineGame({
    id: 'trial',
    name: 'Trial',
    version: 1,
    seats: { min: 2, max: 2 },
    deck: standardDeck(),
    areas: { stock: pile(), columns: several(2, column({ facing: 'up' })) },
    seatAreas: { hand: hand() },
    state: z.object({ notes: z.array(z.unknown()) }),
    ...definition,
  }).rules({ setup: () => ({ notes: [] }), offers: (t) => [offers(t, t.seat(0))].flat(), ...rules });
}

const note = (t) => (value) => t.state.notes.push(value);

describe('an amount', () => {
  const range = { min: 20, max: 995, step: 10, stops: { 'All in': 995, Pot: 63, Tiny: 5 } };
  const bets = (rules) => gameOf((t, seat) => seat.amount('Bet', range, note(t), { data: 'bet' }), {}, rules);

  test('is one offer, with its stops rounded and in order', () => {
    expect(scenario(bets()).view(0).offers).toMatchObject([
      {
        amount: { min: 20, max: 995, step: 10 },
        stops: [
          { label: 'Pot', value: 60 },
          { label: 'All in', value: 995 },
        ],
      },
    ]);
  });

  test('takes its steps and its greatest, and nothing else', () => {
    const game = scenario(bets()).amount(0, 30).amount(0, 995, { data: 'bet' });
    for (const wrong of [10, 35, 30.5, 1000, Number.NaN]) expect(() => game.amount(0, wrong)).toThrow('steps of 10');
    expect(game.state.notes).toEqual([30, 995]);
  });

  test('is tried by bots at its ends and stops, and a bot’s wrong one is named', () => {
    const game = scenario(bets({ bots: { odd: ({ offers: [offer] }) => ({ offer, amount: 21 }) } }));
    for (let turn = 0; turn < 20; turn++) game.bot(0, 'random');
    expect(new Set(game.state.notes)).toEqual(new Set([20, 60, 995]));
    expect(() => game.bot(0, 'odd')).toThrow('named 21');
  });
});

describe('a pick of valid sets', () => {
  const valid = (cards) => isSet(cards, { min: 2 }) || 'Of one rank.';
  const sets = (options) =>
    gameOf((t, { hand }) =>
      t.seat(0).pick(hand.cards, { min: 2, max: 20 }, 'Meld', (cards) => note(t)(cards.length), options(hand.cards)),
    );
  const hands = [['5S', '5H', '9C'], []];

  test.each([
    ['a test', () => ({ valid })],
    ['a list', (cards) => ({ valid, sets: [cards.slice(0, 2).reverse()] })],
  ])('by %s tells the client its sets, and the player why a set is wrong', (_, options) => {
    const game = scenario(sets(options), { hands });
    const { offers, cards } = game.view(0);
    const kindOf = (id) => cards.find((card) => card.id === id).kind;
    expect(offers[0].sets.map((set) => set.map(kindOf).sort())).toEqual([['5H', '5S']]);
    expect(() => game.pick(0, ['5S', '9C'])).toThrow('Of one rank.');
    expect(game.pick(0, ['5H', '5S']).bot(0, 'random').state.notes).toEqual([2, 2]);
  });

  test('is not offered if no set is valid', () => {
    const trial = sets(() => ({ valid }));
    expect(scenario(trial, { hands: [['5S', '9C'], []] }).offers(0)).toEqual([]);
  });

  test('is judged when it is played, if there are too many sets to try', () => {
    const many = standardDeck().slice(0, 15);
    const trial = sets(() => ({ valid }));
    const game = scenario(trial, { hands: [many.map(({ id }) => id), []] });
    expect(game.view(0).offers[0].sets).toBeUndefined();
    expect(game.pick(0, ['2S', '2H']).bot(0, 'random').state.notes).toEqual([2, 2]);
  });
});

test('one of a list is a prompt, in which a seat is named by its id', () => {
  const game = scenario(gameOf((t, seat) => seat.choose('Whom?', t.seats, ({ index }) => note(t)(index))));
  expect(game.view(0).offers).toMatchObject([
    { label: 'A', prompt: 'Whom?', seat: 's1' },
    { label: 'B', prompt: 'Whom?', seat: 's2' },
  ]);
  expect(game.choose(0, 1).state.notes).toEqual([1]);
});

test('a run is dragged as one, onto a card', () => {
  const runs = gameOf((t, seat) => {
    const [from, to] = t.columns;
    const run = from.cards.slice(1);
    return run.length > 0 ? seat.drag(run, to.top, 'Move', () => run.map((card) => card.setArea(to))) : [];
  });
  const game = scenario(runs, { columns: [['2C', '9H', '8S'], ['10C']] });
  expect(game.listed(0)).toEqual([{ label: 'Move', gesture: 'drag', cards: ['9H', '8S'], target: '10C' }]);
  expect(game.play(0, '9H', '10C').cards('columns.1')).toEqual(['10C', '9H', '8S']);
});

describe('questions', () => {
  const asking = (begin, more) =>
    gameOf(
      (t, seat) => seat.press('Go', () => begin(t, seat)),
      { questions: { say: z.string() }, steps: { note: z.string() } },
      {
        steps: { note: (t, word) => note(t)(word) },
        questions: {
          say: {
            title: (_, word) => text`Say ${word}`,
            ...more,
            offers: (t, seat, word) => [
              seat.press('Say', () => note(t)(word)),
              seat.press('Ask back', () => {
                t.ask(t.next(seat), 'say', 'inner');
                t.later('note', 'after inner');
              }),
            ],
          },
        },
      },
    );
  const twice = (t, seat) => {
    t.ask(t.next(seat), 'say', 'first');
    t.ask(seat, 'say', 'second');
    t.later('note', 'last');
  };

  test('come in the order asked, with an inner one before the rest of the outer', () => {
    const game = scenario(asking(twice)).press(0);
    expect([game.offers(0), game.turn, game.view(null).asking]).toEqual([
      [],
      [1],
      { title: 'Say first', seats: ['s2'] },
    ]);
    game.press(1, 'Ask back').press(0, 'Say').press(0, 'Say');
    expect([game.state.notes, game.offers(0)]).toEqual([['inner', 'after inner', 'second', 'last'], ['Go']]);
  });

  test('each have their whole time, and then lapse', () => {
    const game = scenario(asking(twice, { within: 1000 })).press(0);
    expect(game.advance(900).press(1, 'Say').advance(900).turn).toEqual([0]);
    expect(game.advance(100).state.notes).toEqual(['first', 'last']);
  });

  test.each([
    [(t, seat) => t.ask(seat, 'shout', 'a'), 'no question "shout"'],
    [(t, seat) => t.ask(seat, 'say', 5), 'does not fit its schema'],
    [(t, seat) => t.later('note', seat), 'must be plain JSON'],
  ])('that cannot be saved are refused where they are asked: %#', (begin, message) => {
    expect(() => scenario(asking(begin)).press(0)).toThrow(new RegExp(`${message}.*interface.test.ts`));
  });
});

test('a bot is given its own secret, and the view no other', () => {
  const given = [];
  const bots = { spy: (view) => void given.push(view.secret, JSON.stringify([view.state, view.seats, view.offers])) };
  const secrets = [11, 4242, 4242, 4242].map((bid) => ({ bid }));
  const game = scenario({ ...intrigue, rules: { ...intrigue.rules, bots } }, { secrets }).bot(0);
  expect(given[0]).toEqual({ bid: 11 });
  expect(given[1] + JSON.stringify(game.view(0))).not.toContain('4242');
  expect(game.view(1).hud).toEqual([{ label: 'Your bid', value: '4242' }]);
});

test('the score sheet adds deals up by team, and gives the result its scores', () => {
  const scoring = gameOf(
    (t, seat) => [
      seat.press('Score', () => t.score([5, -2], { lines: [{ label: 'Bid', values: [1, 'Nil'] }] })),
      seat.press('End', () => t.end(t.teams[0])),
    ],
    { teams: 2, seats: { min: 4, max: 4 } },
  );
  const { sheet, result } = scenario(scoring).press(0, 'Score').press(0, 'Score').press(0, 'End').view(null);
  expect(sheet).toEqual({
    sides: [
      ['s1', 's3'],
      ['s2', 's4'],
    ],
    deals: [1, 2].map((number) => ({ number, label: `Deal ${number}`, points: [5, -2] })),
    totals: [10, -4],
    summary: [{ label: 'Bid', values: [1, 'Nil'] }],
  });
  expect(result).toEqual({ winners: ['s1', 's3'], scores: { s1: 10, s2: -4, s3: 10, s4: -4 } });
});

test('numbers given by seat in a game of teams are refused, in a summary and in a position', () => {
  const values = [1, 2, 3, 4];
  const score = (t, seat) => seat.press('Score', () => t.score([4, 6], { lines: [{ label: 'Tricks', values }] }));
  const scoring = gameOf(score, { teams: 2, seats: { min: 4, max: 4 } });
  expect(() => scenario(scoring).press(0, 'Score')).toThrow('each of the 2 teams or seats, not 4');
  expect(() => scenario(scoring, { totals: values })).toThrow('each of the 2 teams or seats, not [1,2,3,4]');
});

test('a highlight leaves out every card whose face is not public', () => {
  const highlight = (t) => [t.stock.top, ...t.seat(0).hand.cards, ...t.columns[0].cards];
  const column = ['2H', '3H'].map((kind, place) => ({ kind, isOpened: place === 1 }));
  const view = scenario(
    gameOf(() => [], {}, { highlight }),
    { hands: [['AS'], []], 'columns.0': column },
  ).view(0);
  expect(view.highlight).toEqual([view.cards.find(({ kind }) => kind === '3H').id]);
});

test('a position can lay rows and marks, and a row takes a card', () => {
  const melds = [0, 1].flatMap((row) => [5, 6].map((rank) => ({ kind: rank + 'SH'[row], isOpened: true, row })));
  const shared = [[{ kind: '9C', isOpened: true, marks: { Seen: 2 } }]];
  const game = scenario(intrigue, { melds, hands: [[], [], ['7H']], seatAreas: { shared }, state: { turn: 6 } });
  const { rows, cards } = game.play(2, '7H', '5H').view(0);
  const card = (id) => cards.find((each) => each.id === id);
  expect(rows.map((row) => row.cards.map((id) => card(id).kind).join()).sort()).toEqual(['5H,6H,7H', '5S,6S']);
  expect(cards.find(({ kind }) => kind === '9C').marks).toEqual([{ label: 'Seen', value: 2 }]);
});

test('the rules hear of those who come and go when the cards are gathered, and not before', () => {
  const hooks = { joined: (t, seat) => note(t)(`+${seat.index}`), left: (t, seat) => note(t)(`-${seat.index}`) };
  const open = gameOf(
    (t, seat) => seat.press('Deal', () => t.gather()),
    { seats: { min: 2, max: 3, usual: 2 } },
    hooks,
  );
  const game = scenario(open).join('Cy').join('Di').leave(1);
  expect(game.state.notes).toEqual([]);
  expect(game.press(0).state.notes).toEqual(['-1', '+1', '+2']);
});

describe('undo', () => {
  const moves = (t, seat) => [
    seat.press('Note', () => note(t)(1)),
    seat.press('Draw', () => t.stock.draw(1, seat.hand)),
    seat.press('Toss', () => note(t)(t.random.int(2))),
  ];

  test('takes back what showed nothing, for its own seat alone', () => {
    const game = scenario(gameOf(moves, { allowsUndo: true }));
    game.press(0, 'Note').press(0, 'Note');
    expect([game.view(0).canUndo, game.view(1).canUndo]).toEqual([true, undefined]);
    expect(game.undo(0).undo(0).state.notes).toEqual([]);
    for (const label of ['Draw', 'Toss'])
      expect(() => game.press(0, 'Note').press(0, label).undo(0)).toThrow('no move');
  });

  test('takes back anything in a game for one, with what a timer did', () => {
    const timers = (t) => (t.seat(0).hand.count > t.state.notes.length ? [t.timer('tidy', 10, () => note(t)(0))] : []);
    const game = scenario(gameOf(moves, { allowsUndo: true, seats: { min: 1, max: 1 } }, { timers }));
    const stock = game.cards('stock');
    expect(game.press(0, 'Draw').advance(10).state.notes).toEqual([0]);
    expect([game.undo(0).cards('stock'), game.state.notes]).toEqual([stock, []]);
  });

  describe('in a game with secrets', () => {
    const sealed = { allowsUndo: true, secret: z.object({ bid: z.int() }).optional() };
    const bids = (t, seat) => [
      seat.amount('Bid', { min: 0, max: 9 }, (bid) => {
        seat.secret = { bid };
      }),
      seat.press('Note', () => note(t)(0)),
      seat.press('Spy', () => t.log`It is ${t.seat(1).secret?.bid ?? 0}`),
    ];
    const hud = (t) =>
      t.seats.flatMap((seat) =>
        seat.secret ? [{ label: 'Bid', value: seat.secret.bid, ...(t.state.notes.length < 2 && { only: seat }) }] : [],
      );
    const open = (offers = bids) => scenario(gameOf(offers, sealed, { hud }), { secrets: [{ bid: 1 }, { bid: 7 }] });

    test('takes back a sealed bid, and any move that tells nothing', () => {
      const game = open().amount(0, 4).press(0, 'Note');
      expect(game.undo(0).undo(0).secret(0)).toEqual({ bid: 1 });
    });

    test('leaves a move that read another’s secret, in its effect or its offer, or had it displayed', () => {
      const once = (t, seat) => {
        if (t.state.notes.length > 0) return bids(t, seat);
        const bid = t.seat(1).secret?.bid;
        return seat.press('Tell', () => note(t)(bid));
      };
      const games = [open().press(0, 'Spy'), open(once).press(0, 'Tell'), open().press(0, 'Note').press(0, 'Note')];
      for (const game of games) expect(() => game.undo(0)).toThrow('no move');
    });
  });

  test('is only for a game that allows it', () => {
    expect(() => scenario(gameOf(moves)).press(0, 'Note').undo(0)).toThrow('no move');
  });
});

test.each([
  [
    'a secret changed in place',
    (_, seat) => seat.press('Go', () => seat.secret.bids.push(1)),
    'Assign a whole new one',
  ],
  [
    'an argument changed in place',
    (t, seat) => seat.press('Go', () => t.later('count', [2, 1])),
    'Keep what changes in',
  ],
  [
    'a set with a card that is not to be picked',
    (t, seat) => seat.pick([t.stock.top], 1, 'Go', () => {}, { sets: [[t.stock.cards[0]]] }),
    'not among the cards',
  ],
])('%s is explained, with its line', (_, offers, advice) => {
  const definition = {
    secret: z.object({ bids: z.array(z.int()) }).default({ bids: [] }),
    steps: { count: z.array(z.int()) },
  };
  const game = gameOf(offers, definition, { steps: { count: (_, numbers) => numbers.sort() } });
  expect(simulate(game, { games: 1 }).failures[0].message).toMatch(new RegExp(`${advice}.*interface.test.ts:\\d+`));
});

test('a list of cards takes commas if their names are words', () => {
  const listed = (deck) => {
    const game = gameOf((t, seat) => seat.press('Go', () => t.log`${t.reveal(t.stock.cards)}`), { deck });
    return scenario(game, { stock: deck.map(({ id }) => id) })
      .press(0)
      .view(0)
      .log.at(-1).message;
  };
  expect(listed(['red 3', 'blue 1'].map((name, id) => ({ id: `gem-${id}`, name })))).toBe('red 3, blue 1');
  expect(listed(standardDeck().filter(({ id }) => id === '2S' || id === '3S'))).toBe('♠2 ♠3');
});

test('too many offers are blamed on the line that makes them', () => {
  const endless = gameOf((_, seat) => Array.from({ length: 2001 }, (_, bet) => seat.press(`Bet ${bet}`, () => {})));
  expect(simulate(endless, { games: 1 }).failures[0].message).toMatch(/more than 2000 offers.*interface.test.ts:\d+/);
});

test.each([
  [{ layout: [['stock', 'waste']] }, 'cannot name "waste"'],
  [{ layout: [['columns'], ['columns.1']] }, 'cannot name "columns.1"'],
  [{ questions: { bid: z.int() } }, 'questions.bid must be both'],
  [{ secret: z.int() }, 'has a default or is optional'],
])('a wrong definition does not load: %#', (definition, message) => {
  expect(() => scenario(gameOf(() => [], definition))).toThrow(message);
});
