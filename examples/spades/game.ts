import { endByScore, type Phase, type Seat, sum, type Table, type Text, text, trickPlay } from 'baize/rules';
import { easy, normal } from './bots.ts';
import { type Shape, spades } from './definition.ts';

const NIL = 0;
const BIDS = [...Array(14).keys()];
const BAG_LIMIT = 10;

const bidOf = (t: Table<Shape>, seat: Seat<Shape>): number | null => t.state.bids[seat.index] ?? null;
const tricksOf = (seat: Seat<Shape>): number => seat.tricks.count / 4;
const isBlind = (t: Table<Shape>, seat: Seat<Shape>): boolean => t.state.blind.includes(seat.index);
const bidder = (t: Table<Shape>): Seat<Shape> | undefined =>
  t.seatsFrom(t.seat(t.state.dealer + 1)).find((seat) => bidOf(t, seat) === null);

function startDeal(t: Table<Shape>, dealer: Seat<Shape>, bags: number[]): Shape['state'] {
  const leader = t.next(dealer);
  // A blind nil is bid before the cards are dealt, so nobody can have looked.
  const trailing = t.seatsFrom(leader).filter((seat) => t.next(seat).score - seat.score >= 100);
  if (t.options.blindNil) for (const seat of trailing) t.ask(seat, 'blindNil');
  t.later('deal');
  return {
    dealer: dealer.index,
    bids: t.seats.map(() => null),
    blind: [],
    leader: leader.index,
    isBroken: false,
    bags,
  };
}

function bid(t: Table<Shape>, seat: Seat<Shape>, tricks: number): void {
  t.state.bids[seat.index] = tricks;
  if (isBlind(t, seat)) t.log`${seat} bid blind nil`;
  else if (tricks === NIL) t.log`${seat} bid nil`;
  else t.log`${seat} bid ${tricks}`;
}

/** What a deal is worth to a team that began it with `carried` bags. */
function resultOf(t: Table<Shape>, team: readonly Seat<Shape>[], carried = 0) {
  const nils = team.filter((seat) => bidOf(t, seat) === NIL);
  const bid = sum(team, (seat) => bidOf(t, seat) ?? 0);
  const tricks = sum(team, tricksOf);
  const uncounted = t.options.nilTricksCount ? 0 : sum(nils, tricksOf);
  const over = tricks - uncounted - bid;
  const bags = Math.max(over, 0) + uncounted;
  return {
    bid,
    tricks,
    contract: over >= 0 ? 10 * bid : -10 * bid,
    nil: sum(nils, (seat) => (isBlind(t, seat) ? 200 : 100) * (tricksOf(seat) === 0 ? 1 : -1)),
    bags,
    penalty: -100 * Math.floor((carried + bags) / BAG_LIMIT),
    bagsKept: (carried + bags) % BAG_LIMIT,
  };
}

function scoreDeal(t: Table<Shape>): void {
  const results = t.teams.map((team, index) => resultOf(t, team, t.state.bags[index]));
  const lines = [
    { label: 'Tricks / bid', values: results.map(({ tricks, bid }) => `${tricks} / ${bid}`) },
    { label: 'Contract', values: results.map(({ contract }) => contract) },
    { label: 'Nil', values: results.map(({ nil }) => nil || null) },
    { label: 'Bags', values: results.map(({ bags }) => bags || null) },
    { label: 'Ten bags', values: results.map(({ penalty }) => penalty || null) },
  ].filter(({ values }) => values.some((value) => value !== null));
  const points = results.map(({ contract, nil, bags, penalty }) => contract + nil + bags + penalty);
  t.score(points, { lines });
  t.state.bags = results.map(({ bagsKept }) => bagsKept);

  const [high, low] = [Math.max(...t.scores), Math.min(...t.scores)];
  const isDecided = high > low && (high >= t.options.winsAt || low <= -t.options.losesAt);
  if (isDecided || t.options.isOneDeal) return endByScore(t, 'highest');
  t.gather();
  t.state = startDeal(t, t.seat(t.state.dealer + 1), t.state.bags);
}

/** A seat's line on its plate, such as "Tricks 2/4". */
function progress(t: Table<Shape>, seat: Seat<Shape>, tricks: number): Text {
  if (tricks !== NIL) return bidder(t) ? text`Bid ${tricks}` : text`Tricks ${tricksOf(seat)}/${tricks}`;
  if (tricksOf(seat) > 0) return text`Nil, took ${tricksOf(seat)}`;
  return isBlind(t, seat) ? 'Blind nil' : 'Nil';
}

const bidding: Phase<Shape> = {
  title: 'Bid',
  turn: (t) => bidder(t) ?? null,
  offers: (t, seat) =>
    seat.choose('Bid', BIDS, (tricks) => bid(t, seat, tricks), {
      label: (tricks) => (tricks === NIL ? 'Nil' : String(tricks)),
      data: (tricks) => tricks,
    }),
  explain: () => 'Bid first.',
};

const playing = trickPlay<Shape>({
  leader: (t) => t.seat(t.state.leader),
  ranking: () => ({ trump: 'spades' }),
  forbids: (t, card, [led]) =>
    !led && !t.state.isBroken && card.suit === 'spades' && 'Spades are not led until one has been played.',
  played(t, card) {
    t.state.isBroken ||= card.suit === 'spades';
  },
  taken(t, winner) {
    t.state.leader = winner.index;
    if (winner.hand.count === 0) scoreDeal(t);
  },
});

export default spades.rules({
  setup: (t) => startDeal(t, t.random.pick(t.seats), [0, 0]),
  phase: (t) => (bidder(t) ? bidding : playing),
  dealer: (t) => t.seat(t.state.dealer),

  questions: {
    blindNil: {
      title: 'Bid nil without looking?',
      *offers(t, seat) {
        const bidBlind = (): void => {
          t.state.blind.push(seat.index);
          bid(t, seat, NIL);
        };
        yield seat.press('See my cards', () => {}, { data: 'look', style: 'primary' });
        yield seat.press('Blind nil', bidBlind, { data: 'blind' });
      },
    },
  },
  steps: {
    deal(t) {
      const hands = t.seats.map((seat) => seat.hand);
      t.stock.deal(13, hands);
    },
  },

  *hud(t) {
    for (const seat of t.seats) {
      const tricks = bidOf(t, seat);
      yield { seat, label: 'Score', value: seat.score, style: 'big' };
      if (tricks !== null) yield { seat, label: progress(t, seat, tricks) };
      if (t.options.isOneDeal) continue;
      yield { only: seat, label: 'Our bags', value: t.state.bags[seat.team] ?? 0 };
      yield { only: seat, label: 'Their bags', value: t.state.bags[t.next(seat).team] ?? 0 };
    }
    if (t.state.isBroken) yield { label: 'Spades are broken' };
  },

  bots: { normal, easy },
});
