import { defineGame, hand, pile, standardDeck, z } from 'baize/rules';
import { scenario, simulate } from 'baize/testing';
import { expect, test } from 'vitest';

const draft = defineGame({
  id: 'dare',
  name: 'Dare',
  version: 1,
  seats: { min: 4, max: 4 },
  teams: 2,
  deck: standardDeck(32).filter(({ color }) => color === 'black'),
  areas: { stock: pile() },
  seatAreas: { hand: hand() },
  state: z.object({ asked: z.string().nullable(), hasAnswered: z.boolean() }),
});
const holds = (seat, suit) => seat.hand.cards.some((card) => card.suit === suit);

/** Seat 0 asks whether its partner holds a suit, and then wins by naming one that the partner holds. */
const dare = (search) =>
  draft.rules({
    search,
    setup(t) {
      for (const seat of t.seats) t.stock.deal(2, seat.hand);
      return { asked: null, hasAnswered: false };
    },
    *offers(t) {
      const [asker, rival, partner] = t.seats;
      const { asked, hasAnswered } = t.state;
      const suits = ['spades', 'clubs'];
      if (!asked) yield* asker.choose('Ask', suits, (suit) => Object.assign(t.state, { asked: suit }));
      else if (hasAnswered) yield* asker.choose('Name', suits, (suit) => t.end(holds(partner, suit) ? asker : rival));
      else {
        const answer = holds(partner, asked) ? 'Some' : 'None';
        yield partner.press(answer, () => {
          t.log`${partner} said ${answer}`;
          t.state.hasAnswered = true;
        });
      }
    },
  });

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

test.each([
  ['spades', ['9C', '10C']],
  ['clubs', ['9S', '10S']],
])('in a scenario the search infers that a partner has no %s', (suit, partner) => {
  const game = dare();
  for (const seed of SEEDS) {
    const played = scenario(game, { seed, hands: [['AS', 'AC'], ['KS', 'KC'], partner, ['QS', 'QC']] });
    expect(played.choose(0, suit).press(2, 'None').bot(0, 'search').winners).toEqual([0, 2]);
  }
});

test('in a game with no bot, the search takes a free chance that seldom pays', () => {
  const game = draft.rules({
    setup: () => ({ asked: null, hasAnswered: false }),
    *offers(t) {
      const [seat, rival] = t.seats;
      yield seat.press('Give up', () => t.end(rival));
      yield seat.press('Cut for an ace', () => {
        t.state.hasAnswered = true;
        t.end(t.stock.top.rank === 'A' ? seat : rival);
      });
    },
  });
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  expect(seeds.filter((seed) => !scenario(game, { seed }).bot(0, 'search').state.hasAnswered)).toEqual([]);
});

test.each([
  [{ value: (_, seat) => seat.hnad.count }, /^search\.value failed: .*'count'.*testing-bots\.test\.ts:\d+/],
  [{ value: (t) => Number(Object.assign(t.state, { asked: 'spades' })) }, /^search\.value failed: /],
  [{ value: (_, seat) => [1, 2][seat.index] + 1 }, /finite number, and gave NaN for seat 2/],
  [{ value() {} }, /gave undefined for seat 0/],
  [{ playout: ({ offers }) => offers[0].card.kind }, /'kind'.*testing-bots\.test\.ts:\d+/],
  [{ playout() {} }, /^search\.playout returned nothing.*seat 0 may press/],
])('a fault in the help for the search is reported, whoever plays: %#', (search, message) => {
  for (const bots of [['random'], ['hard']]) {
    const { failures } = simulate(dare(search), { games: 1, bots });
    expect(failures).toMatchObject([{ type: 'crash', message: expect.stringMatching(message), seed: '1:0' }]);
  }
  expect(() => scenario(dare(search)).bot(0, 'hard')).toThrow(message);
});

test('checking sound help leaves the games the same', () => {
  const game = dare({ value: (_, seat) => seat.hand.count, playout: ({ offers, random }) => random.pick(offers) });
  const report = simulate(game, { games: 20 });
  expect(report.finished).toBe(20);
  expect(simulate(game, { games: 20, checks: false })).toEqual(report);
});

test('two bots fill four seats as a pair against a pair, and three do not', () => {
  const { wins } = simulate(dare(), { games: 10, bots: ['random', 'random'] });
  expect([wins.length, wins[0] + wins[1]]).toEqual([2, 10]);
  expect(() => simulate(dare(), { bots: ['random', 'random', 'random'] })).toThrow(/always 4, not 3/);
});
