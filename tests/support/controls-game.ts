import { column, defineGame, hand, pile, row, rows, several, standardDeck, z } from 'baize/rules';

const KINDS = ['7S', '7H', '9C', 'KD', '2C', '2D', '8H', '7C', '9S', '4S', '4H', '4D', 'AS'];

/** Offers the first seat one of every control, and logs what is done with each. */
export default defineGame({
  id: 'controls',
  name: 'Controls',
  version: 1,
  seats: { min: 4, max: 4 },
  teams: 2,
  deck: standardDeck().filter(({ id }) => KINDS.includes(id)),
  areas: { stock: pile(), columns: several(2, column({ facing: 'up' })), played: row({ facing: 'up' }), melds: rows() },
  seatAreas: { hand: hand({ sortBy: 'rank' }) },
  layout: [['columns', 'played', 'melds']],
  state: z.object({ step: z.enum(['bet', 'bid', 'cards', 'suit']) }),
}).rules({
  setup(t) {
    const [first] = t.seats;
    const take = (id: string) => t.stock.cards.find(({ kind }) => kind.id === id);
    for (const id of ['7S', '7H', '9C', 'KD', '2C', '2D']) take(id).setArea(first.hand);
    for (const id of ['8H', '7C']) take(id).setArea(t.columns[0]);
    take('9S').setArea(t.columns[1]);
    t.melds.addRow(['4S', '4H', '4D'].map(take));
    return { step: 'bet' };
  },
  turn: (t) => t.seat(0),
  *offers(t) {
    const [seat, ...others] = t.seats;
    const held = (id: string) => seat.hand.cards.filter(({ kind }) => kind.id === id);
    const then = (step: string) => (value?: unknown) => {
      t.log`${t.state.step} ${String(value)}`;
      t.state.step = step;
    };
    if (t.state.step === 'bet') {
      yield seat.press('Fold', () => then('bid')('fold'));
      yield seat.press('Call', () => then('bid')('call'), 'primary');
      yield seat.amount('Raise to', { min: 40, max: 1005, step: 10, stops: { Pot: 120, 'All in': 1005 } }, then('bid'));
    }
    if (t.state.step === 'bid') yield seat.amount('Bid', { min: 0, max: 13, stops: { Nil: 0 } }, then('cards'));
    if (t.state.step === 'suit') {
      yield* seat.choose('Name trump', ['spades', 'hearts'], () => {
        t.score([52, -40], { lines: [{ label: 'Bags', values: [2, 0], cards: t.played.cards }] });
        t.state.step = 'bet';
      });
      yield seat.press('Claim', () => t.end([seat, others[1]], { headline: 'A clean sweep' }));
    }
    if (t.state.step !== 'cards') return;
    yield seat.pick(seat.hand.cards, 2, 'Play', (cards) => cards.forEach((card) => void card.setArea(t.played)), {
      valid: ([a, b]) => a.rank === b.rank || 'A pair is of one rank.',
      to: t.played,
    });
    const run = t.columns[0].cards;
    if (run.length > 0) {
      yield seat.drag(run, t.columns[1].top, 'Move', () => run.forEach((card) => void card.setArea(t.columns[1])));
    }
    for (const card of held('KD')) yield seat.drag(card, others[0], 'Give', () => card.setArea(others[0].hand));
    for (const card of held('9C')) yield seat.drag(card, t.melds.rows[0], 'Lay off', () => t.melds.rows[0].add([card]));
    yield seat.tap(others[2], 'Poke', () => {
      t.stock.draw(1, seat.hand);
      t.state.step = 'suit';
    });
  },
});
