import { endByScore, type Phase, type Seat, type SummaryLine, type Table, type Text, text } from 'baize/rules';
import { buyIn, highestBet, mustAct, owedBy, type Player, pay, potOf, potsOf, raisesOf } from './betting.ts';
import { bots } from './bots.ts';
import { holdem, type Shape } from './definition.ts';
import { bestHand } from './ranking.ts';

type Poker = Table<Shape>;

const HANDS_A_LEVEL = 10;

const isCash = (t: Poker): boolean => t.options.format === 'cash';
const smallBlind = (t: Poker): number =>
  t.options.smallBlind * 2 ** (isCash(t) ? 0 : Math.floor((t.state.hand - 1) / HANDS_A_LEVEL));
const chipsOf = (t: Poker, seat: Seat<Shape>): Player => t.state.players[seat.index] ?? buyIn(0);
const leftOf = (t: Poker, index: number): Seat<Shape>[] => t.seatsFrom(t.seat(index + 1));
const contenders = (t: Poker): Seat<Shape>[] => leftOf(t, t.state.button).filter((seat) => chipsOf(t, seat).isIn);
const handOf = (t: Poker, seat: Seat<Shape>) => bestHand([...seat.hand.cards, ...seat.shown.cards, ...t.board.cards]);
const nameOf = ({ category, ranks }: ReturnType<typeof handOf>): Text => text`${category} (${ranks.join(', ')})`;

function deal(t: Poker): void {
  for (const seat of t.seatsFrom(t.seat(0))) t.stock.deal(2, seat.hand);
  t.later('blinds');
}

function postBlinds(t: Poker): void {
  for (const seat of t.seats) Object.assign(chipsOf(t, seat), { isIn: !seat.isOut, hasActed: false });
  const button = t.seat(t.state.button);
  const small = contenders(t).length === 2 ? button : t.next(button);
  const big = t.next(small);
  t.state.fullRaise = 2 * smallBlind(t);
  pay(chipsOf(t, small), smallBlind(t));
  pay(chipsOf(t, big), t.state.fullRaise);
  t.log`${small} and ${big} posted the blinds`;
  passTurn(t, big.index);
}

function passTurn(t: Poker, from: number): void {
  const { players } = t.state;
  const isContested = contenders(t).length > 1;
  const next = isContested ? leftOf(t, from).find((seat) => mustAct(chipsOf(t, seat), players)) : undefined;
  t.state.turn = next?.index ?? null;
  if (next) return;
  // The round is over, and a bet that nobody matched goes back.
  const [, matched = 0] = players.map(({ bet }) => bet).sort((a, b) => b - a);
  for (const each of players) pay(each, Math.min(matched - each.bet, 0));
  if (!isContested) return settle(t);
  const canBet = players.filter(({ isIn, stack }) => isIn && stack > 0).length > 1;
  for (const seat of canBet && t.board.count < 5 ? [] : contenders(t)) {
    if (seat.hand.count > 0) t.log`${seat} showed ${seat.hand.draw(2, seat.shown)}`;
  }
}

function nextStreet(t: Poker): void {
  if (t.board.count === 5) return settle(t);
  for (const each of t.state.players) Object.assign(each, { bet: 0, hasActed: false });
  t.state.fullRaise = 2 * smallBlind(t);
  t.stock.draw(t.board.count === 0 ? 3 : 1, t.board);
  t.log`The board is ${t.board.cards}`;
  passTurn(t, t.state.button);
}

function settle(t: Poker): void {
  const { players } = t.state;
  const hands = contenders(t).map((seat) => ({ seat, best: handOf(t, seat), won: 0 }));
  for (const { stake, chips } of potsOf(players)) {
    const rivals = hands.filter(({ seat }) => chipsOf(t, seat).paid >= stake);
    const winners = rivals.filter(({ best }) => rivals.every((other) => other.best.strength <= best.strength));
    for (const [place, winner] of winners.entries())
      winner.won += Math.floor(chips / winners.length) + (place < chips % winners.length ? 1 : 0);
  }
  const points = players.map(({ paid }) => 0 - paid);
  const lines: SummaryLine<Shape>[] = [];
  for (const { seat, best, won } of hands.filter((each) => each.won > 0)) {
    const isShown = hands.length > 1;
    const label = isShown ? text`${seat} won ${won}: ${nameOf(best)}` : text`${seat} won ${won}`;
    chipsOf(t, seat).stack += won;
    points[seat.index] = won - chipsOf(t, seat).paid;
    t.log`${label}`;
    lines.push({ label, cards: isShown ? best.cards : [] });
  }
  for (const each of players) Object.assign(each, { bet: 0, paid: 0 });
  t.state.isSettled = true;
  t.score(points, {
    title: text`Hand ${t.state.hand}`,
    lines,
    totals: players.map(({ stack, bought }) => stack - bought),
  });
  if (isCash(t) ? t.state.hand >= t.options.hands : players.filter(({ stack }) => stack > 0).length === 1)
    endByScore(t, 'highest');
}

function nextHand(t: Poker): void {
  t.gather();
  for (const seat of t.seatsFrom(t.seat(0))) {
    const chips = chipsOf(t, seat);
    if (chips.stack > 0) continue;
    if (isCash(t)) Object.assign(chips, { stack: t.options.stack, bought: chips.bought + t.options.stack });
    else seat.isOut = true;
    t.log`${isCash(t) ? text`${seat} bought in again` : text`${seat} is out of chips`}`;
  }
  if (t.seatsFrom(t.seat(0)).length < 2) return endByScore(t, 'highest');
  Object.assign(t.state, { hand: t.state.hand + 1, button: t.next(t.seat(t.state.button)).index, isSettled: false });
  deal(t);
}

const betting: Phase<Shape> = {
  turn: (t) => t.seat(t.state.turn ?? 0),
  *offers(t, seat) {
    const { players, fullRaise } = t.state;
    const [me, highest] = [chipsOf(t, seat), highestBet(players)];
    const owed = owedBy(me, players);
    const act = (chips: number, said: Text): void => {
      pay(chipsOf(t, seat), chips);
      chipsOf(t, seat).hasActed = true;
      t.log`${said}`;
      passTurn(t, seat.index);
    };
    const fold = (): void => {
      chipsOf(t, seat).isIn = false;
      for (const card of seat.hand.cards) card.setArea(t.stock, { under: true, isOpened: false });
      act(0, text`${seat} folded`);
    };
    const raise = (total: number): void => {
      t.state.fullRaise = Math.max(fullRaise, total - highest);
      act(total - me.bet, highest > 0 ? text`${seat} raised to ${total}` : text`${seat} bet ${total}`);
    };
    const call = { data: 'call', style: 'primary' } as const;
    if (owed === 0) yield seat.press('Check', () => act(0, text`${seat} checked`), call);
    else {
      yield seat.press('Fold', fold, { data: 'fold' });
      yield seat.press(text`Call ${owed}`, () => act(owed, text`${seat} called ${owed}`), call);
    }
    const range = raisesOf(me, players, fullRaise);
    if (!range) return;
    const pot = potOf(players) + owed;
    const stops = { '½ pot': highest + Math.round(pot / 2), Pot: highest + pot, 'All in': range.max };
    yield seat.amount(highest > 0 ? 'Raise to' : 'Bet', { ...range, stops }, raise, { data: 'raise' });
  },
};

const dealing: Phase<Shape> = {
  turn: () => null,
  *timers(t) {
    const isShown = t.seats.some((seat) => seat.shown.count > 0);
    if (t.state.isSettled) yield t.timer('next hand', isShown ? 5000 : 2000, () => nextHand(t));
    else yield t.timer(`street ${t.board.count}`, isShown ? 1800 : 700, () => nextStreet(t));
  },
};

export default holdem.rules({
  setup(t) {
    deal(t);
    const players = t.seats.map(() => buyIn(t.options.stack));
    return { hand: 1, button: t.random.pick(t.seats).index, players, turn: null, fullRaise: 0, isSettled: false };
  },
  steps: { blinds: postBlinds },
  phase: (t) => (t.state.turn === null ? dealing : betting),
  dealer: (t) => t.seat(t.state.button),
  bots,

  buysIn: isCash,
  joined(t, seat) {
    t.state.players[seat.index] = buyIn(t.options.stack);
  },
  left: (t, seat) => t.log`${seat} cashed out`,

  *hud(t) {
    if (!t.state.isSettled) yield { label: 'Pot', value: potOf(t.state.players), style: 'big' };
    yield { label: 'Blinds', value: `${smallBlind(t)}/${2 * smallBlind(t)}` };
    yield { label: isCash(t) ? text`Hand ${t.state.hand} of ${t.options.hands}` : text`Hand ${t.state.hand}` };
    for (const seat of t.seatsFrom(t.seat(0))) {
      const { stack, bet, paid, isIn } = chipsOf(t, seat);
      yield { seat, label: 'Chips', value: stack, style: 'big' };
      if (!isIn) yield { seat, label: 'Folded' };
      else if (seat.shown.count > 0) yield { seat, label: handOf(t, seat).category };
      else if (bet > 0) yield { seat, label: 'Bet', value: bet };
      if (stack === 0 && paid > 0) yield { seat, label: 'All in', style: 'alert' };
      if (seat.hand.count > 0) yield { seat, only: seat, label: nameOf(handOf(t, seat)) };
    }
  },
});
