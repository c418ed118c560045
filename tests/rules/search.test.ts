import { defineGame, hand, pile, row, standardDeck, z } from 'baize/rules';
import { simulate } from 'baize/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import crazyEights from '../../examples/crazy-eights/game.ts';
import hearts from '../../examples/hearts/game.ts';
import { guessCards } from '../../server/bots/guess.ts';
import { decisionFor } from '../../server/bots/knowledge.ts';
import { BotPlayer } from '../../server/bots/player.ts';
import { playAtRandom } from '../../server/bots/playouts.ts';
import { Search } from '../../server/bots/search.ts';
import { botLevels, botNames } from '../../server/referee/bot-names.ts';
import { Referee } from '../../server/referee/referee.ts';
import { newTable } from '../../server/referee/seating.ts';
import { stepAndCommit } from '../../server/referee/step.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { SeededRandom } from '../../server/table/random.ts';
import { Table } from '../../server/table/table.ts';

/** Each seat plays one of three cards, and the lowest wins. The seats keep more cards behind screens. */
const lowest = defineGame({
  id: 'lowest',
  name: 'Lowest',
  version: 1,
  seats: { min: 3, max: 3 },
  deck: standardDeck().filter(({ rank }) => Number(rank) > 0),
  areas: { stock: pile() },
  seatAreas: { hand: hand(), played: row(), screen: row({ isHidden: true }) },
  state: z.object({ turn: z.int() }),
}).rules({
  setup(t) {
    for (const seat of t.seats) {
      t.stock.deal(3, seat.hand);
      t.stock.deal(1 + t.random.int(4), seat.screen);
    }
    return { turn: 0 };
  },
  *offers(t) {
    const seat = t.seat(t.state.turn);
    for (const card of seat.hand.cards) {
      yield seat.drag(card, seat.played, 'Play', () => {
        card.setArea(seat.played);
        if (++t.state.turn < 3) return;
        const least = Math.min(...t.seats.map(({ played }) => Number(played.top.rank)));
        t.end(t.seats.filter(({ played }) => Number(played.top.rank) === least));
      });
    }
  },
});

/** A game after so many random moves, and a seat that is to move. */
function position(game, seed, moves, setup = {}) {
  const random = new SeededRandom(seed);
  const referee = new Referee(game, newTable(game, 'TEST', setup, random));
  stepAndCommit(referee, () => referee.start(), 0);
  for (let left = moves; referee.isPlaying && (left > 0 || referee.offers.length === 0); left--)
    playAtRandom(referee, random);
  return { referee, seat: referee.offers[0]?.seat.id };
}

/** The same table to that seat, with other unseen faces, other keys in another order, and a generator that throws. */
function disguised({ referee: { game, table }, seat }, seed) {
  const random = new SeededRandom(seed);
  const cards = [...table.cards.values()].map(({ record }) => record);
  const isUnseen = ({ seenBy }) => (seenBy & table.seatBit(seat)) === 0;
  const faces = random.shuffle(cards.filter(isUnseen).map(({ kind }) => kind));
  const permuted = cards.map((card) => (isUnseen(card) ? { ...card, kind: faces.pop() } : card));
  const rest = table.ledger
    .snapshot()
    .filter(([name]) => name !== 'cards' && name !== 'log')
    .map(([name, id, record]) => [
      name,
      id,
      name === 'decks' ? { ...record, kinds: random.shuffle(record.kinds) } : record,
    ]);
  const ledger = new Ledger([rest, random.shuffle(permuted).map((card, key) => ['cards', String(key + 1), card])]);
  return new Referee(game, new Table(ledger, new Proxy({}, { get: () => expect.unreachable('the table’s chance') })));
}

function choiceOf(referee, seat, moves = 600) {
  const { offer, cards } = new BotPlayer(new SeededRandom('mind'), moves).choose(referee, seat, 'search');
  return { label: offer.label, card: offer.card?.kind.id, cards: cards.map(({ kind }) => kind.id) };
}

test.each([
  ['Hearts', hearts, { preset: 'one-deal' }, 40],
  ['Crazy Eights', crazyEights, {}, 15],
  ['a game with screens', lowest, {}, 2],
])(
  'at %s, permuting the cards that it cannot see changes neither what it knows nor its choice',
  (_, game, setup, most) => {
    const same = (seed, moves) => {
      const real = position(game, String(seed), moves, setup);
      fc.pre(real.seat !== undefined);
      const other = disguised(real, `other ${seed}`);
      const faces = ({ table }) => [...table.areas.values()].flatMap(({ cards }) => cards.map(({ kind }) => kind.id));
      expect(faces(other)).not.toEqual(faces(real.referee));
      expect(decisionFor(other, real.seat).knowledge).toEqual(decisionFor(real.referee, real.seat).knowledge);
      expect(choiceOf(other, real.seat)).toEqual(choiceOf(real.referee, real.seat));
    };
    fc.assert(fc.property(fc.nat(), fc.nat(most), same), { seed: 1, numRuns: 8, examples: [[0, 0]] });
  },
);

test('it does not know how many cards lie behind each screen', () => {
  const { referee, seat } = position(lowest, 'screens', 0);
  const before = decisionFor(referee, seat).knowledge;
  stepAndCommit(referee, () => referee.t.seat(1).screen.top.setArea(referee.t.seat(2).screen), 0);
  expect(decisionFor(referee, seat).knowledge).toEqual(before);
});

test('every guess is a whole deck, with the cards that it passed still in their new hand', () => {
  const { referee, seat } = position(hearts, 'passing', 4);
  const { knowledge } = decisionFor(referee, seat);
  const neighbour = referee.t.next(referee.t.seats.find(({ id }) => id === seat)).hand;
  const passed = neighbour.cards.slice(-3).map(({ kind }) => kind.id);
  const guesses = ['a', 'b'].map((seed) => guessCards(knowledge, [], new SeededRandom(seed)));
  expect(guesses[0]).not.toEqual(guesses[1]);
  for (const guess of guesses) {
    expect(new Set(guess.map(({ kind }) => kind)).size).toBe(52);
    expect(guess.flatMap(({ holder, kind }) => (holder === neighbour.id ? kind : [])).slice(-3)).toEqual(passed);
  }
});

test('it finds the winning card whenever it plays last and has one', () => {
  let chances = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { referee, seat } = position(lowest, String(seed), 2);
    const [first, second, me] = referee.t.seats;
    const toBeat = Math.min(Number(first.played.top.rank), Number(second.played.top.rank));
    if (me.hand.cards.every(({ rank }) => Number(rank) >= toBeat)) continue;
    chances += 1;
    expect(Number.parseInt(choiceOf(referee, seat).card, 10)).toBeLessThan(toBeat);
  }
  expect(chances).toBeGreaterThan(5);
});

/** The work that a search of Hearts does on a budget, and whether it then plays as the normal bot does. */
function searchOfHearts(moves, budget) {
  const { referee, seat } = position(hearts, 'budget', moves);
  const { knowledge, moveOf } = decisionFor(referee, seat);
  let work = 0;
  const search = new Search(hearts, knowledge, 'mind', (done) => {
    work = done;
    return done / budget;
  });
  Array.from(search.run());
  const normal = new BotPlayer(new SeededRandom('mind')).choose(referee, seat, 'normal');
  return { work, isNormal: moveOf(search.verdict).offer === normal.offer };
}

test('where it cannot afford enough guesses, it stops at once and keeps the normal bot’s move', () => {
  const { work, isNormal } = searchOfHearts(9, 2000);
  expect([work < 200, isNormal]).toEqual([true, true]);
  expect(searchOfHearts(9, 20_000).work).toBeGreaterThan(1000);
});

test('in a simulation it wins a race that the normal bot would', () => {
  const race = defineGame({
    id: 'race',
    name: 'Race',
    version: 1,
    seats: { min: 2, max: 2 },
    deck: standardDeck(),
    areas: { stock: pile() },
    state: z.object({}),
  }).rules({
    setup: () => ({}),
    offers: (t) => t.seats.map((seat) => seat.press('Snap', () => t.end(seat))),
    bots: { normal: ({ offers: [offer] }) => ({ offer, after: 600 }) },
  });
  expect(simulate(race, { games: 10, bots: ['search', 'random'] }).wins).toEqual([10, 0]);
});

test('it is the default of a game without bots, and the hard level of one with', () => {
  const withBots = { ...lowest, rules: { ...lowest.rules, bots: { easy: ({ offers }) => offers[0] } } };
  expect(botLevels(lowest)).toEqual(['search', 'normal', 'easy', 'random']);
  expect(botLevels(withBots)).toEqual(['easy', 'normal', 'hard', 'random']);
  for (const game of [lowest, withBots]) expect(botNames(game)).toEqual(expect.arrayContaining(['search', 'hard']));
});
