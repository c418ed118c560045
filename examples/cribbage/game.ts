import { type Card, endByScore, type Phase, type Seat, sum, type Table, type Text, text } from 'baize/rules';
import { bots, playout } from './bots.ts';
import { type Combination, countHand, countPlay, heightOf, MOST, pipsOf, pointsIn } from './counting.ts';
import { cribbage, type Shape } from './definition.ts';

type Board = Table<Shape>;
type PlayingCard = Card<Shape['kind']>;

const TARGET = 121;

const isWon = (t: Board): boolean => t.state.pegs.includes(TARGET);
const gainsOf = (t: Board): number[] => t.seats.map((seat) => (t.state.pegs[seat.index] ?? 0) - seat.score);
const yetToGive = (t: Board): Seat<Shape>[] => t.seats.filter((seat) => seat.hand.count > 4);
const playable = (t: Board, seat: Seat<Shape>): PlayingCard[] =>
  seat.hand.cards.filter((card) => sum([...inCount(t), card], pipsOf) <= MOST);

function inCount(t: Board): PlayingCard[] {
  const played = t.seats.flatMap((seat) => seat.played.cards);
  return t.state.count.flatMap((id) => played.filter(({ kind }) => kind.id === id));
}

/** The three hands of the show, in their order. */
function handsOf(t: Board) {
  const dealer = t.seat(t.state.dealer);
  const own = [t.next(dealer), dealer].map((seat) => ({ seat, area: seat.played, title: text`${seat}’s hand` }));
  return [...own, { seat: dealer, area: t.crib, title: text`${dealer}’s crib` }];
}

/** As players call it, with like things together: "Fifteen × 2 for 4, Pair for 2". */
function callOf(scored: { name: string; points: number }[]): Text {
  const calls = [...new Set(scored.map(({ name }) => name))].map((name) => {
    const alike = scored.filter((each) => each.name === name);
    return text`${alike.length > 1 ? text`${name} × ${alike.length}` : name} for ${pointsIn(alike)}`;
  });
  return calls.length > 0 ? calls.reduce((all, call) => text`${all}, ${call}`) : 'No points';
}

/** What was pegged last, and by whom or by which hand. */
function lastCall(t: Board): Text | undefined {
  const { call, shown } = t.state;
  if (!call || (shown === 0 && call.scored.length === 0)) return undefined;
  return text`${handsOf(t)[shown - 1]?.title ?? t.seat(call.seat)}: ${callOf(call.scored)}`;
}

function deal(t: Board, dealer: Seat<Shape>, pegs: number[]): Shape['state'] {
  t.stock.deal(6, [t.next(dealer).hand, dealer.hand]);
  const turn = t.next(dealer).index;
  return { dealer: dealer.index, turn, stage: 'crib', count: [], shown: 0, pegs, inPlay: [0, 0], call: null };
}

function peg(t: Board, seat: Seat<Shape>, scored: Combination<PlayingCard>[]): void {
  for (const { name, points, cards } of scored) t.log`${seat} pegged ${points}: ${name} ${cards}`;
  t.state.call = { seat: seat.index, scored: scored.map(({ name, points }) => ({ name, points })) };
  t.state.pegs[seat.index] = Math.min((t.state.pegs[seat.index] ?? 0) + pointsIn(scored), TARGET);
  if (t.state.shown === 0) t.state.inPlay = gainsOf(t);
  if (isWon(t)) endDeal(t);
}

function endDeal(t: Board): void {
  const lines = handsOf(t).map(({ seat, area, title }) => {
    const [scored, cards] = [countHand(area.cards, t.starter.top, area === t.crib), [...area.cards, t.starter.top]];
    return { label: text`${title}: ${callOf(scored)}`, seat, values: [pointsIn(scored)], cards };
  });
  t.score(gainsOf(t), { lines: [{ label: 'The play', values: t.state.inPlay }, ...lines.slice(0, t.state.shown)] });
  if (isWon(t) || t.options.isOneDeal) return endByScore(t, 'highest', isWon(t) ? lastCall(t) : undefined);
  t.gather();
  t.state = deal(t, t.seat(t.state.dealer + 1), t.state.pegs);
}

function give(t: Board, cards: PlayingCard[]): void {
  for (const card of cards) card.setArea(t.crib);
  if (yetToGive(t).length > 0) return;
  t.stock.deal(1, t.starter);
  t.log`The starter is ${t.starter.top}`;
  t.state.stage = 'play';
  if (t.starter.top.rank === 'J')
    peg(t, t.seat(t.state.dealer), [{ name: 'His heels', points: 2, cards: t.starter.cards }]);
}

function play(t: Board, seat: Seat<Shape>, card: PlayingCard): void {
  card.setArea(seat.played);
  t.state.count.push(card.kind.id);
  const [other, count, scored] = [t.next(seat), sum(inCount(t), pipsOf), countPlay(inCount(t))];
  t.log`${seat} played ${card}, for a count of ${count}`;
  const next = [other, seat].find((each) => playable(t, each).length > 0);
  if (next === seat && other.hand.count > 0) t.log`${other} said go`;
  const isLast = t.seats.every((each) => each.hand.count === 0);
  if (!next && count < MOST) scored.push({ name: isLast ? 'Last card' : 'Go', points: 1, cards: [card] });
  Object.assign(t.state, {
    stage: next ? 'play' : 'ended',
    turn: (next ?? (other.hand.count > 0 ? other : seat)).index,
  });
  peg(t, seat, scored);
}

function startCount(t: Board): void {
  const isOver = t.seats.every((seat) => seat.hand.count === 0);
  for (const seat of t.seats) seat.played.close();
  Object.assign(t.state, { stage: isOver ? 'show' : 'play', count: [], call: null });
  if (isOver) showNext(t);
}

function showNext(t: Board): void {
  const next = handsOf(t)[t.state.shown];
  if (!next) return endDeal(t);
  t.state.shown += 1;
  next.area.open();
  peg(t, next.seat, countHand(next.area.cards, t.starter.top, next.area === t.crib));
}

const phases: Record<Shape['state']['stage'], Phase<Shape>> = {
  crib: {
    turn: yetToGive,
    *offers(t, seat) {
      const label = seat.index === t.state.dealer ? 'Give to your crib' : text`Give to ${t.next(seat)}’s crib`;
      yield seat.pick(seat.hand.cards, 2, label, (cards) => give(t, cards), { to: t.crib });
    },
  },
  play: {
    turn: (t) => t.seat(t.state.turn),
    offers: (t, seat) =>
      playable(t, seat).map((card) => seat.drag(card, seat.played, 'Play', () => play(t, seat, card))),
    explain: () => 'The count may not pass 31.',
  },
  ended: { turn: () => null, timers: (t) => [t.timer('next count', 2000, () => startCount(t))] },
  show: { turn: () => null, timers: (t) => [t.timer(`shown ${t.state.shown}`, 4500, () => showNext(t))] },
};

export default cribbage.rules({
  setup: (t) => deal(t, t.random.pick(t.seats), [0, 0]),
  phase: (t) => phases[t.state.stage],
  dealer: (t) => t.seat(t.state.dealer),
  order: (_, seat) => seat.hand.cards.sort((a, b) => heightOf(a) - heightOf(b)),
  highlight: (t) => handsOf(t)[t.state.shown - 1]?.area.cards ?? [],
  bots,
  search: { playout },

  *hud(t) {
    const [{ stage, pegs }, call] = [t.state, lastCall(t)];
    if (stage === 'play' || stage === 'ended') yield { label: 'Count', value: sum(inCount(t), pipsOf), style: 'big' };
    if (call) yield { label: call, style: 'banner' };
    for (const seat of t.seats) yield { seat, label: 'Score', value: pegs[seat.index] ?? 0, outOf: TARGET };
  },
});
