// A game that makes no sense, but has every kind of offer, audience and secret.
import { defineGame, hand, isSet, pile, sortedBy, standardDeck, surface, text, tray, z } from 'baize/rules';

export const MOVE_LABELS = [
  'Sealed bid',
  'Look',
  'Keep',
  'Show to',
  'Spy',
  'Meld',
  'Pair',
  'Give two',
  'Lay off',
  'Mark',
  'Score',
];

const others = (t, seat) => t.seatsFrom(seat).slice(1);

/** Each turn has one kind of move, so that random play meets them all. */
const TURNS = [
  (_t, seat, move) => [
    move('amount', 'Sealed bid', { min: 0, max: 100, stops: { Again: seat.secret.bid } }, (bid) => {
      seat.secret = { bid };
    }),
  ],
  (t, seat, move) => [
    move('tap', t.stock, 'Look', () => {
      t.stock.draw(2, seat.tray);
      t.ask(seat, 'keep');
    }),
  ],
  (t, seat) =>
    seat.choose('Show to', others(t, seat), (other) => {
      t.show(seat.hand.cards.slice(0, 1), { by: seat, to: [other] });
      t.state.turn += 1;
    }),
  (t, seat, move) =>
    others(t, seat).map((other) =>
      move('tap', other, 'Spy', () => t.show(other.hand.cards.slice(0, 1), { to: [seat], staysKnown: true })),
    ),
  (t, seat, _move) => [
    seat.pick(seat.hand.cards, 2, 'Meld', (cards) => meld(t, cards), { to: t.melds }),
    seat.pick(seat.hand.cards, 2, 'Pair', (cards) => meld(t, cards), {
      valid: (cards) => isSet(cards, { min: 2 }) || text`${cards} are no pair.`,
    }),
  ],
  (t, seat, move) => {
    const [two, other] = [seat.blind.cards.slice(0, 2), t.next(seat)];
    const give = () => two.map((card) => card.setArea(other.blind));
    return [two.length > 0 ? move('drag', two, other, 'Give two', give) : move('press', 'Pass', () => {})];
  },
  (t, seat, move) =>
    t.melds.rows.map((row) => move('drag', seat.hand.top, row, 'Lay off', () => row.add([seat.hand.top]))),
  (_t, seat, move) => seat.shared.cards.map((card) => move('tap', card, 'Mark', () => card.mark('Seen', 1))),
  (t, seat, move) => [move('press', 'Score', () => t.score([1, 2], { lines: [{ label: text`${seat.hand.top}` }] }))],
];

function meld(t, cards) {
  t.melds.addRow(cards);
  t.state.turn += 1;
}

export default defineGame({
  id: 'intrigue',
  name: 'Intrigue',
  version: 1,
  seats: { min: 4, max: 4 },
  teams: 2,
  deck: standardDeck(),
  areas: { stock: pile(), melds: surface(900, 600) },
  seatAreas: { hand: hand(), blind: hand({ seenBy: 'others' }), shared: hand({ seenBy: 'team' }), tray: tray() },
  state: z.object({ turn: z.int() }),
  secret: z.object({ bid: z.int() }).default({ bid: 0 }),
  questions: { keep: z.undefined() },
}).rules({
  setup(t) {
    for (const seat of t.seats) {
      t.stock.deal(6, seat.hand);
      t.stock.deal(2, [seat.blind, seat.shared]);
      seat.secret = { bid: t.random.int(100) };
    }
    return { turn: 0 };
  },
  turn: (t) => t.seat(t.state.turn),
  dealer: (t) => t.seat(0),
  order: (_t, seat) => sortedBy([...seat.hand.cards, ...seat.blind.cards]),
  offers(t) {
    const seat = t.seat(t.state.turn);
    const move = (how, ...parts) =>
      seat[how](...parts.slice(0, -1), (answer) => {
        parts.at(-1)(answer);
        t.state.turn += 1;
      });
    return t.state.turn < 3 * TURNS.length ? TURNS[t.state.turn % TURNS.length](t, seat, move) : [];
  },
  questions: {
    keep: {
      title: (t) => text`Keep one of ${t.seats.flatMap((seat) => seat.tray.cards)}`,
      offers: (t, seat) => [
        seat.pick(seat.tray.cards, 1, 'Keep', ([kept]) => {
          kept.setArea(seat.hand);
          seat.tray.top.setArea(t.stock, { under: true, isOpened: false });
        }),
      ],
    },
  },
  hud: (t) => t.seats.map((seat) => ({ label: 'Your bid', value: seat.secret.bid, only: seat })),
});
