import { endByScore, type Phase, type Seat, sortedBy, sum, type Table, text, trickPlay } from 'baize/rules';
import { easy, normal } from './bots.ts';
import { bidOf, DECK, ohHell, type Shape } from './definition.ts';

const tricksOf = (t: Table<Shape>, seat: Seat<Shape>): number => seat.tricks.count / t.seats.length;
const totalBid = (t: Table<Shape>): number => sum(t.state.bids, (bid) => bid);
const isBidding = (t: Table<Shape>): boolean => t.state.bids.length < t.seats.length;
const ranking = (t: Table<Shape>) => ({ trump: t.trump.top.suit });

/** The size of the hands in each deal. One card must be left to turn for trump. */
function handSizes({ options, seats }: Table<Shape>): number[] {
  const most = Math.min(options.most, Math.floor((DECK.length - 1) / seats.length));
  const up = Array.from({ length: most }, (_, place) => place + 1);
  const down = up.toReversed();
  const runs = { 'down-up': [...down, ...up.slice(1)], 'up-down': [...up, ...down.slice(1)], down, up, once: [most] };
  return runs[options.run];
}

function deal(t: Table<Shape>, number: number, dealer: Seat<Shape>): Shape['state'] {
  const hands = t.seats.map((seat) => seat.hand);
  t.stock.deal(handSizes(t)[number] ?? 0, hands);
  t.stock.draw(1, t.trump);
  return { deal: number, dealer: dealer.index, bids: [], leader: t.next(dealer).index };
}

function scoreDeal(t: Table<Shape>): void {
  const bids = t.seats.map((seat) => bidOf(t.state, seat.index, t.seats.length) ?? 0);
  const tricks = t.seats.map((seat) => tricksOf(t, seat));
  const points = tricks.map((taken, seat) => taken + (taken === bids[seat] ? 10 : 0));
  t.score(points, {
    lines: [
      { label: 'Bid', values: bids },
      { label: 'Tricks', values: tricks },
    ],
  });
  if (t.state.deal + 1 === handSizes(t).length) return endByScore(t, 'highest');
  t.gather();
  t.state = deal(t, t.state.deal + 1, t.seat(t.state.dealer + 1));
}

/** The bid that the dealer may not make, since everyone could then be right. */
function barredBid(t: Table<Shape>): number | undefined {
  const left = t.seat(t.state.dealer).hand.count - totalBid(t);
  return t.options.hooksDealer && t.state.bids.length === t.seats.length - 1 && left >= 0 ? left : undefined;
}

const bidding: Phase<Shape> = {
  title(t) {
    const barred = barredBid(t);
    if (barred === undefined) return 'Bid';
    return t.seat(t.state.dealer).hand.count === 1
      ? text`The dealer must bid ${1 - barred}`
      : text`Bid, but not ${barred}`;
  },
  turn: (t) => t.seat(t.state.dealer + 1 + t.state.bids.length),
  offers(t, seat) {
    const bids = [...Array(seat.hand.count + 1).keys()].filter((tricks) => tricks !== barredBid(t));
    const bid = (tricks: number): void => {
      t.state.bids.push(tricks);
      t.log`${seat} bid ${tricks}`;
    };
    return seat.choose('Bid', bids, bid, { data: (tricks) => tricks });
  },
  explain: () => 'Bid first.',
};

const playing = trickPlay<Shape>({
  leader: (t) => t.seat(t.state.leader),
  ranking,
  taken(t, winner) {
    t.state.leader = winner.index;
    if (winner.hand.count === 0) scoreDeal(t);
  },
});

export default ohHell.rules({
  setup: (t) => deal(t, 0, t.random.pick(t.seats)),
  phase: (t) => (isBidding(t) ? bidding : playing),
  dealer: (t) => t.seat(t.state.dealer),
  order: (t, seat) => sortedBy(seat.hand.cards, ranking(t)),

  *hud(t) {
    const sizes = handSizes(t);
    if (sizes.length > 1) yield { label: text`Deal ${t.state.deal + 1} of ${sizes.length}` };
    yield { label: text`Bids ${totalBid(t)}/${sizes[t.state.deal] ?? 0}` };
    for (const seat of t.seats) {
      const bid = bidOf(t.state, seat.index, t.seats.length);
      yield { seat, label: 'Score', value: seat.score, style: 'big' };
      if (!isBidding(t)) yield { seat, label: 'Tricks', value: `${tricksOf(t, seat)}/${bid}` };
      else if (bid !== undefined) yield { seat, label: 'Bid', value: bid };
    }
  },

  bots: { normal, easy },
});
