import { type Card, defineGame, hand, pile, type Seat, type ShapeOf, several, type Table, text, z } from 'baize/rules';

const STEPS = Array.from({ length: 30 }, (_, below) => ({
  id: `step-${below + 1}`,
  name: String(below + 1),
  rank: String(below + 1),
}));
const GOAL = 15;
const STORMS = 3;
const OIL = 5;

const lighthouse = defineGame({
  id: 'lighthouse',
  name: 'Lighthouse',
  summary: 'Build the stairs together. You see every hand but your own.',
  version: 1,
  seats: { min: 2, max: 5, usual: 3 },
  teams: 1,
  deck: STEPS,
  areas: {
    stock: pile(),
    stairs: several(3, pile({ name: 'Stair', facing: 'up' })),
    sea: pile({ name: 'Sea', facing: 'up' }),
  },
  seatAreas: { hand: hand({ seenBy: 'others' }) },
  layout: [['stairs'], ['stock', '.', 'sea']],
  portrait: [['stock', 'stairs', 'sea']],
  state: z.object({ turn: z.int(), oil: z.int(), storms: z.int() }),
  rulesPage: `Lay ${GOAL} cards on the three stairs, each higher than the one below it. On your turn, do one of these.

- **Signal:** spend one oil, and tap a card in another hand. It is marked with the multiple of five at or below it.
- **Build:** drag a card of yours to a stair. If it is too low, a storm takes it. ${STORMS} storms lose the game.
- **Dredge:** drag a card of yours into the sea, and gain one oil.`,
});

type Shape = ShapeOf<typeof lighthouse>;
type Step = Card<Shape['kind']>;

const built = (t: Table<Shape>): number => t.stairs.flatMap((stair) => stair.cards).length;

function endTurn(t: Table<Shape>, seat: Seat<Shape>): void {
  t.stock.draw(3 - seat.hand.count, seat.hand);
  const next = t.seatsFrom(t.next(seat)).find((other) => other.hand.count > 0);
  if (built(t) === GOAL) t.end(t.seats, { headline: 'The light is lit' });
  else if (!next || t.state.storms === STORMS) t.end([], { headline: 'The sea wins' });
  else t.state.turn = next.index;
}

function signal(t: Table<Shape>, seat: Seat<Shape>, card: Step): void {
  card.mark('From', Math.max(Number(card.rank) - (Number(card.rank) % 5), 1));
  t.state.oil -= 1;
  t.log`${seat} signalled ${card}`;
  endTurn(t, seat);
}

function build(t: Table<Shape>, seat: Seat<Shape>, card: Step, stair: Table<Shape>['sea']): void {
  const fits = stair.count === 0 || Number(card.rank) > Number(stair.top.rank);
  card.setArea(fits ? stair : t.sea);
  if (fits) t.log`${seat} built ${card}`;
  else t.log`A storm took ${card} from ${seat}`;
  if (!fits) t.state.storms += 1;
  endTurn(t, seat);
}

function dredge(t: Table<Shape>, seat: Seat<Shape>, card: Step): void {
  card.setArea(t.sea);
  t.state.oil = Math.min(t.state.oil + 1, OIL);
  endTurn(t, seat);
}

export default lighthouse.rules({
  setup(t) {
    for (const seat of t.seats) t.stock.deal(3, seat.hand);
    return { turn: 0, oil: OIL, storms: 0 };
  },

  turn: (t) => t.seat(t.state.turn),

  *offers(t) {
    const seat = t.seat(t.state.turn);
    const others = t.seats.flatMap((other) => (other === seat || t.state.oil === 0 ? [] : other.hand.cards));
    for (const card of others) if (card.marks.length === 0) yield seat.tap(card, 'Signal', () => signal(t, seat, card));
    for (const card of seat.hand.cards) {
      for (const [number, stair] of t.stairs.entries())
        yield seat.drag(card, stair, text`Build on stair ${number + 1}`, () => build(t, seat, card, stair));
      yield seat.drag(card, t.sea, 'Dredge', () => dredge(t, seat, card));
    }
  },

  *hud(t) {
    yield { label: 'Built', value: `${built(t)}/${GOAL}` };
    yield { label: 'Oil', value: t.state.oil };
    yield { label: 'Storms', value: `${t.state.storms}/${STORMS}` };
  },
});
