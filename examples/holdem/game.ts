import { endByScore, type Phase, type Question, type Seat, type Table, type Text, text } from 'baize/rules';
import { buyIn, highestBet, mustAct, owedBy, type Player, pay, potOf, raisesOf, sharesOf } from './betting.ts';
import { bots, playout } from './bots.ts';
import { holdem, type Shape } from './definition.ts';
import { bestHand } from './ranking.ts';

type Poker = Table<Shape>;

const HANDS_A_LEVEL = 10;

const isCash = (t: Poker): boolean => t.options.format === 'cash';
const smallBlind = (t: Poker): number =>
  t.options.smallBlind * 2 ** (isCash(t) ? 0 : Math.floor((t.state.hand - 1) / HANDS_A_LEVEL));
const chipsOf = (t: Poker, seat: Seat<Shape>): Player => t.state.players[seat.index] ?? buyIn(0);
const leftOf = (t: Poker, index: number): Seat<Shape>[] => t.seatsFrom(t.seat(index + 1));
const seated = (t: Poker): Seat<Shape>[] => t.seats.filter((seat) => !seat.isOut);
const contenders = (t: Poker): Seat<Shape>[] => leftOf(t, t.state.button).filter((seat) => chipsOf(t, seat).isIn);
const winners = (t: Poker): Seat<Shape>[] => contenders(t).filter((seat) => chipsOf(t, seat).won > 0);
const handOf = (t: Poker, seat: Seat<Shape>) => bestHand([...seat.hand.cards, ...seat.shown.cards, ...t.board.cards]);
const nameOf = ({ category, ranks }: ReturnType<typeof handOf>): Text => text`${category} (${ranks.join(', ')})`;

function deal(t: Poker): void {
  for (const seat of seated(t)) t.stock.deal(2, seat.hand);
  t.later('blinds');
}

function postBlinds(t: Poker): void {
  for (const seat of t.seats) Object.assign(chipsOf(t, seat), { isIn: !seat.isOut, hasActed: false, won: 0 });
  const button = t.seat(t.state.button);
  const small = contenders(t).length === 2 ? button : t.next(button);
  const big = t.next(small);
  t.state.fullRaise = 2 * smallBlind(t);
  pay(chipsOf(t, small), smallBlind(t));
  pay(chipsOf(t, big), t.state.fullRaise);
  chipsOf(t, big).blind = t.state.fullRaise;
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
  for (const each of t.state.players) Object.assign(each, { bet: 0, blind: 0, hasActed: false });
  t.state.fullRaise = 2 * smallBlind(t);
  t.stock.draw(t.board.count === 0 ? 3 : 1, t.board);
  t.log`The board is ${t.board.cards}`;
  passTurn(t, t.state.button);
}

function outcomeOf(t: Poker, seat: Seat<Shape>): Text {
  const [{ won }, name] = [chipsOf(t, seat), nameOf(handOf(t, seat))];
  if (seat.shown.count === 0) return text`${seat} won ${won}`;
  return won > 0 ? text`${seat} won ${won}: ${name}` : text`${seat}: ${name}`;
}

/** The winners of the main pot. */
function strongest(t: Poker): Seat<Shape>[] {
  const beats = (a: Seat<Shape>, b: Seat<Shape>): boolean => handOf(t, a).strength > handOf(t, b).strength;
  return winners(t).filter((seat, _, all) => !all.some((other) => beats(other, seat)));
}

function settle(t: Poker): void {
  const [{ players, hand }, seats] = [t.state, contenders(t)];
  const hands = seats.map((seat) => ({ ...chipsOf(t, seat), ...handOf(t, seat) }));
  const shares = sharesOf(hands, players);
  for (const [place, seat] of seats.entries()) chipsOf(t, seat).won = shares[place] ?? 0;
  for (const seat of winners(t)) t.log`${outcomeOf(t, seat)}`;
  const points = players.map(({ won, paid }) => won - paid);
  for (const each of players) Object.assign(each, { stack: each.stack + each.won, bet: 0, blind: 0, paid: 0 });
  const lines = seats.map((seat) => ({ label: outcomeOf(t, seat), cards: seats[1] ? handOf(t, seat).cards : [] }));
  const totals = players.map(({ stack, bought }) => stack - bought);
  t.score(points, { title: text`Hand ${hand}`, lines, totals, isQuiet: true });
}

function putOut(t: Poker, seat: Seat<Shape>): void {
  seat.isOut = true;
  t.log`${seat} is out of chips`;
}

function endHand(t: Poker): void {
  const broke = seated(t).filter((seat) => chipsOf(t, seat).stack === 0);
  if (!isCash(t)) for (const seat of broke) putOut(t, seat);
  if (isCash(t) ? t.state.hand >= t.options.hands : seated(t).length === 1) return endByScore(t, 'highest');
  if (isCash(t)) t.ask(broke, 'rebuy');
  t.later('nextHand');
}

function nextHand(t: Poker): void {
  t.gather();
  if (seated(t).length < 2) return endByScore(t, 'highest');
  Object.assign(t.state, { hand: t.state.hand + 1, button: t.next(t.seat(t.state.button)).index });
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
    if (winners(t).length > 0) yield t.timer('next hand', isShown ? 5000 : 2000, () => endHand(t));
    else yield t.timer(`street ${t.board.count}`, isShown ? 1800 : 700, () => nextStreet(t));
  },
};

const rebuy: Question<Shape, undefined> = {
  title: 'Buy in again?',
  *offers(t, seat) {
    const buy = (): void => {
      Object.assign(chipsOf(t, seat), { stack: t.options.stack, bought: chipsOf(t, seat).bought + t.options.stack });
      t.log`${seat} bought in again`;
    };
    yield seat.press('Stop playing', () => putOut(t, seat), { data: 'fold', style: 'quiet' });
    yield seat.press(text`Buy ${t.options.stack} chips`, buy, { data: 'call', style: 'primary' });
  },
};

export default holdem.rules({
  setup(t) {
    deal(t);
    const players = t.seats.map(() => buyIn(t.options.stack));
    return { hand: 1, button: t.random.pick(t.seats).index, players, turn: null, fullRaise: 0 };
  },
  steps: { blinds: postBlinds, nextHand },
  questions: { rebuy },
  phase: (t) => (t.state.turn === null ? dealing : betting),
  dealer: (t) => t.seat(t.state.button),
  highlight: (t) => strongest(t).flatMap((seat) => (seat.shown.count > 0 ? handOf(t, seat).cards : [])),
  bots,
  search: { playout },

  buysIn: isCash,
  joined(t, seat) {
    t.state.players[seat.index] = buyIn(t.options.stack);
  },
  left: (t, seat) => t.log`${seat} cashed out`,

  *hud(t) {
    const [winner] = strongest(t);
    if (winner) yield { label: outcomeOf(t, winner), style: 'banner' };
    else yield { label: 'Pot', value: potOf(t.state.players), style: 'big' };
    yield { label: 'Blinds', value: `${smallBlind(t)}/${2 * smallBlind(t)}` };
    yield { label: isCash(t) ? text`Hand ${t.state.hand} of ${t.options.hands}` : text`Hand ${t.state.hand}` };
    for (const seat of seated(t)) {
      const { stack, bet, paid, won, isIn } = chipsOf(t, seat);
      yield { seat, label: 'Chips', value: stack, style: 'big' };
      if (!isIn) yield { seat, label: 'Folded' };
      else if (seat.shown.count > 0) yield { seat, label: handOf(t, seat).category };
      else if (bet > 0) yield { seat, label: 'Bet', value: bet };
      if (won > 0) yield { seat, label: `+${won}`, style: 'alert' };
      if (stack === 0 && paid > 0) yield { seat, label: 'All in', style: 'alert' };
      if (seat.hand.count > 0) yield { seat, only: seat, label: nameOf(handOf(t, seat)) };
    }
  },
});
