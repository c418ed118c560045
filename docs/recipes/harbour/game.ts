import {
  type Bot,
  type Card,
  defineGame,
  fan,
  hand,
  pile,
  type Seat,
  type ShapeOf,
  several,
  sum,
  type Table,
  text,
  tray,
  z,
} from 'baize/rules';
import { WARES, type Ware } from './cards.ts';

const STARTING = ['penny', 'penny', 'penny', 'penny', 'penny', 'penny', 'hut', 'hut'];
const ROUNDS = 12;
const none = z.undefined();

/** The supply piles, in so many rows. */
function supplyIn(rows: number): `supply.${number}`[][] {
  const piles = WARES.map((_, number) => `supply.${number}` as const);
  const columns = piles.length / rows;
  return Array.from({ length: rows }, (_, row) => piles.slice(row * columns, (row + 1) * columns));
}

const harbour = defineGame({
  id: 'harbour',
  name: 'Harbour',
  summary: 'Hire a crew, build a town, and shuffle it all into your deck.',
  version: 1,
  seats: { min: 2, max: 4, usual: 2 },
  deck: (_, seats) =>
    WARES.flatMap((ware) => Array<Ware>(6 + seats * STARTING.filter((id) => id === ware.id).length).fill(ware)),
  back: { url: './art/back.svg' },
  areas: {
    scrap: pile({ name: 'Scrap', hidesEmpty: true }),
    played: fan(),
    supply: several(WARES.length, pile({ facing: 'up' })),
  },
  seatAreas: {
    hand: hand(),
    deck: pile({ facing: 'down' }),
    discard: pile({ facing: 'up' }),
    tray: tray(),
  },
  layout: supplyIn(2),
  portrait: supplyIn(3),
  state: z.object({ turn: z.int(), coins: z.int(), fame: z.array(z.int()) }),
  questions: { keep: none, scrap: none, discard: none, trade: none, stake: none },
  steps: { draw: z.int() },
  rulesPage: `Tap the cards in your hand to play them. Then buy one card or pass, and draw five more. Hold a card to read it.
After ${ROUNDS} rounds, whoever's cards have the most fame wins.`,
});

type Shape = ShapeOf<typeof harbour>;

const draw = (seat: Seat<Shape>, count: number, to = seat.hand): unknown =>
  seat.deck.draw(count, to, { all: seat.discard });

function addFame(t: Table<Shape>, { index }: Seat<Shape>, fame: number): void {
  t.state.fame[index] = (t.state.fame[index] ?? 0) + fame;
}

const CREW: Record<string, (t: Table<Shape>, seat: Seat<Shape>) => void> = {
  rower: (_, seat) => draw(seat, 2),
  sweeper: (t, seat) => t.ask(seat, 'scrap'),
  trader: (t, seat) => t.ask(seat, 'trade'),
  gambler: (t, seat) => t.ask(seat, 'stake'),
  lookout(t, seat) {
    draw(seat, 3, seat.tray);
    t.ask(seat, 'keep');
  },
  pirate(t, seat) {
    t.ask(t.seatsFrom(seat).slice(1), 'discard');
    t.later('draw', seat.index);
  },
};

function play(t: Table<Shape>, seat: Seat<Shape>, card: Card<Ware>): void {
  card.setArea(t.played);
  t.state.coins += card.kind.coins;
  CREW[card.kind.id]?.(t, seat);
}

function endTurn(t: Table<Shape>, seat: Seat<Shape>, bought?: Card<Ware>): void {
  if (bought) t.log`${seat} bought ${bought}`;
  addFame(t, seat, bought?.kind.fame ?? 0);
  for (const card of [...seat.hand.cards, ...t.played.cards, bought]) card?.setArea(seat.discard);
  draw(seat, 5);
  t.state = { ...t.state, turn: t.state.turn + 1, coins: 0 };
  if (t.state.turn < ROUNDS * t.seats.length) return;
  const scores = t.state.fame;
  const winners = t.seats.filter(({ index }) => scores[index] === Math.max(...scores));
  t.end(winners, { scores });
}

const roundsLeft = (turn: number, seats: number): number => ROUNDS - Math.floor(turn / seats);

/** Plays all that it holds. It buys the best coin, or else a palace or, in the last rounds, any house. */
const normal: Bot<Shape> = ({ offers, state, seats, question }) => {
  const isLate = roundsLeft(state.turn, seats.length) <= 4;
  const worths = offers.map(({ card, label }) => {
    if (question || !card?.kind) return 1;
    const { cost, coins, fame } = card.kind;
    return label === 'Play' ? 100 : (isLate || cost === 8 ? fame : coins) > 0 ? cost : 0;
  });
  return offers[worths.indexOf(Math.max(...worths))];
};

/** A seat's fame, and what the coins in its cards may yet buy. */
function value(t: Table<Shape>, seat: Seat<Shape>): number {
  const cards = [seat.hand, seat.deck, seat.discard, seat.tray].flatMap((area) => area.cards);
  if (seat === t.seat(t.state.turn)) cards.push(...t.played.cards);
  const coinsAHand = (5 * sum(cards, ({ kind }) => kind.coins)) / cards.length;
  return (t.state.fame[seat.index] ?? 0) + 0.7 * coinsAHand * roundsLeft(t.state.turn, t.seats.length);
}

export default harbour.rules({
  setup(t) {
    const supplyOf = (id: string): Table<Shape>['scrap'] =>
      t.supply[WARES.findIndex((ware) => ware.id === id)] ?? t.scrap;
    for (const card of t.scrap.cards) card.setArea(supplyOf(card.kind.id));
    for (const seat of t.seats) {
      for (const id of STARTING) supplyOf(id).draw(1, seat.discard);
      draw(seat, 5);
    }
    return { turn: 0, coins: 0, fame: t.seats.map(() => 2) };
  },

  turn: (t) => t.seat(t.state.turn),

  *offers(t) {
    const seat = t.seat(t.state.turn);
    for (const card of seat.hand.cards) if (!card.kind.fame) yield seat.tap(card, 'Play', () => play(t, seat, card));
    for (const { top } of t.supply.filter(({ count }) => count > 0))
      if (top.kind.cost <= t.state.coins) yield seat.tap(top, text`Buy ${top}`, () => endTurn(t, seat, top));
    yield seat.press('Pass', () => endTurn(t, seat));
  },

  questions: {
    keep: {
      title: 'Keep one card',
      offers: (_, seat) =>
        seat.tray.cards.map((card) =>
          seat.tap(card, 'Keep', () => {
            card.setArea(seat.hand);
            seat.tray.draw(2, seat.discard);
          }),
        ),
    },
    scrap: {
      title: 'Scrap up to two cards',
      *offers(t, seat) {
        yield seat.pick(seat.hand.cards, { min: 0, max: 2 }, 'Scrap', (cards) => {
          for (const card of cards) card.setArea(t.scrap);
          addFame(t, seat, -sum(cards, ({ kind }) => kind.fame));
        });
      },
    },
    discard: {
      title: 'Discard a card',
      offers: (_, seat) =>
        seat.hand.cards.map((card) => seat.drag(card, seat.discard, 'Discard', () => card.setArea(seat.discard))),
    },
    trade: {
      title: 'Trade',
      offers: (t, seat) =>
        seat.choose('Trade for', ['2 coins', 'A card'], (choice) => {
          if (choice === 'A card') draw(seat, 1);
          else t.state.coins += 2;
        }),
    },
    stake: {
      title: 'Stake coins: double or nothing',
      *offers(t, seat) {
        yield seat.amount('Stake', { min: 0, max: t.state.coins }, (stake) => {
          t.state.coins += t.random.pick([stake, -stake]);
        });
      },
    },
  },

  steps: { draw: (t, seat) => draw(t.seat(seat), 1) },

  bots: { normal },
  search: { value },

  *hud(t) {
    yield { label: text`Round ${Math.min(Math.floor(t.state.turn / t.seats.length) + 1, ROUNDS)} of ${ROUNDS}` };
    yield { label: 'Coins', value: t.state.coins, style: 'alert' };
    for (const seat of t.seats) yield { seat, label: 'Fame', value: t.state.fame[seat.index], style: 'big' };
  },
});
