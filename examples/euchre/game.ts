import { endByScore, type Phase, type Seat, SUITS, sortedBy, sum, type Table, text, trickPlay } from 'baize/rules';
import { easy, normal } from './bots.ts';
import { rankingFor } from './bowers.ts';
import { euchre, type Shape, sittingOut } from './definition.ts';

type Contract = NonNullable<Shape['state']['contract']>;

const dealerOf = (t: Table<Shape>): Seat<Shape> => t.seat(t.state.dealer);
const tricksOf = (t: Table<Shape>, seat: Seat<Shape>): number =>
  seat.tricks.count / (t.state.contract?.isAlone ? 3 : 4);
const ranking = ({ state: { contract } }: Table<Shape>) => (contract ? rankingFor(contract.trump) : {});

function deal(t: Table<Shape>, dealer: Seat<Shape>): Shape['state'] {
  const hands = t.seats.map((seat) => seat.hand);
  t.stock.deal(5, hands);
  t.stock.draw(1, t.upcard);
  return { dealer: dealer.index, passes: 0, turnedDown: null, contract: null, leader: t.next(dealer).index };
}

function dealAgain(t: Table<Shape>): void {
  t.gather();
  t.state = deal(t, t.next(dealerOf(t)));
}

function pass(t: Table<Shape>, seat: Seat<Shape>): void {
  t.log`${seat} passed`;
  t.state.passes += 1;
  if (t.state.passes === 4) {
    t.log`${seat} turned down ${t.upcard.top}`;
    t.state.turnedDown = t.upcard.top.suit;
    t.upcard.top.setArea(t.stock, { isOpened: false });
  } else if (t.state.passes === 8) {
    t.log`Nobody named trump, so the deal moves on`;
    dealAgain(t);
  }
}

function makeTrump(t: Table<Shape>, maker: Seat<Shape>, trump: Contract['trump']): void {
  t.state.contract = { trump, maker: maker.index, isAlone: false };
  t.log`${maker} made ${trump} trump`;
  if (!t.state.turnedDown) {
    t.log`${dealerOf(t)} took up ${t.upcard.top}`;
    t.upcard.draw(1, dealerOf(t).hand);
    t.ask(dealerOf(t), 'discard');
  }
  t.ask(maker, 'alone');
}

function outcomeOf(maker: Seat<Shape>, tricks: number, isAlone: boolean) {
  if (tricks < 3) return { team: 1 - maker.team, points: 2, label: text`${maker} was euchred` };
  if (tricks < 5) return { team: maker.team, points: 1, label: text`${maker} made it` };
  if (isAlone) return { team: maker.team, points: 4, label: text`${maker} took all five alone` };
  return { team: maker.team, points: 2, label: text`${maker}’s side took all five` };
}

function scoreDeal(t: Table<Shape>, contract: Contract): void {
  const maker = t.seat(contract.maker);
  const tricks = t.teams.map((team) => sum(team, (seat) => tricksOf(t, seat)));
  const { team, points, label } = outcomeOf(maker, tricks[maker.team] ?? 0, contract.isAlone);
  t.score(team === 0 ? [points, 0] : [0, points], { lines: [{ label }, { label: 'Tricks', values: tricks }] });
  if (Math.max(...t.scores) >= t.options.winsAt) endByScore(t, 'highest');
  else dealAgain(t);
}

const calling: Phase<Shape> = {
  title: ({ state, upcard }) => (state.turnedDown ? 'Name trump' : text`Make ${upcard.top.suit} trump?`),
  turn: (t) => t.seat(t.state.dealer + 1 + t.state.passes),
  *offers(t, seat) {
    const { turnedDown } = t.state;
    const isDealer = seat === dealerOf(t);
    if (turnedDown) {
      for (const suit of SUITS.filter((each) => each !== turnedDown))
        yield seat.press(suit, () => makeTrump(t, seat, suit), { data: suit });
    } else {
      const { suit } = t.upcard.top;
      const label = isDealer ? 'Take it up' : 'Order it up';
      yield seat.press(label, () => makeTrump(t, seat, suit), { data: suit, style: 'primary' });
    }
    const isStuck = turnedDown && isDealer && t.options.sticksDealer;
    if (!isStuck) yield seat.press('Pass', () => pass(t, seat), { data: 'pass' });
  },
  explain: () => 'Trump is made first.',
};

const playing = trickPlay<Shape>({
  leader: (t) => t.seat(t.state.leader),
  ranking,
  sitsOut: (t, seat) => seat.index === sittingOut(t.state),
  taken(t, winner) {
    t.state.leader = winner.index;
    if (winner.hand.count === 0 && t.state.contract) scoreDeal(t, t.state.contract);
  },
});

export default euchre.rules({
  setup: (t) => deal(t, t.random.pick(t.seats)),
  phase: (t) => (t.state.contract ? playing : calling),
  dealer: dealerOf,
  order: (t, seat) => sortedBy(seat.hand.cards, ranking(t)),

  questions: {
    discard: {
      title: 'Discard a card',
      *offers(t, seat) {
        yield seat.pick(seat.hand.cards, 1, 'Discard', ([card]) => card?.setArea(t.stock, { isOpened: false }));
      },
    },
    alone: {
      title: 'Go alone?',
      *offers(t, seat) {
        const goAlone = (): void => {
          if (t.state.contract) t.state.contract.isAlone = true;
          for (const card of t.next(seat, 2).hand.cards) card.setArea(t.stock, { isOpened: false });
          t.log`${seat} goes alone`;
        };
        yield seat.press('With my partner', () => {}, { data: 'together', style: 'primary' });
        yield seat.press('Go alone', goAlone, { data: 'alone' });
      },
    },
  },

  *hud(t) {
    const { contract, turnedDown, passes, dealer } = t.state;
    if (contract) yield { label: 'Trump', value: contract.trump, style: 'big' };
    else if (turnedDown) yield { label: 'Turned down', value: turnedDown };
    for (const seat of t.seats) {
      yield { seat, label: 'Score', value: seat.score, style: 'big' };
      if (seat.index === sittingOut(t.state)) yield { seat, label: 'Sits out' };
      else if (contract) yield { seat, label: 'Tricks', value: tricksOf(t, seat) };
      else if ((seat.index - dealer + 3) % 4 < passes % 4) yield { seat, label: 'Passed' };
      if (seat.index === contract?.maker) yield { seat, label: contract.isAlone ? 'Alone' : 'Maker', style: 'alert' };
    }
  },

  bots: { normal, easy },
});
