import { type Card, endByScore, type Phase, type Seat, type SummaryLine, type Table, text } from 'baize/rules';
import { bots } from './bots.ts';
import { ginRummy, type Shape } from './definition.ts';
import { arrange, defend, placeOf, without } from './melds.ts';

type Gin = Table<Shape>;
type PlayingCard = Card<Shape['kind']>;
type Arranged = ReturnType<typeof arrange<PlayingCard>>;

const MOST_TO_KNOCK = 10;
const BONUS = 25;
const VOID_AT = 2;

const inOrder = (cards: PlayingCard[]): PlayingCard[] =>
  cards.toSorted((a, b) => placeOf(a) - placeOf(b) || a.suit.localeCompare(b.suit));

function deal(t: Gin, dealer: Seat<Shape>): Shape['state'] {
  t.stock.deal(10, [t.next(dealer).hand, dealer.hand]);
  t.stock.deal(1, t.discard);
  return { dealer: dealer.index, turn: t.next(dealer).index, stage: 'upcard', taken: null };
}

function draw(t: Gin, seat: Seat<Shape>, card: PlayingCard): void {
  const isUpcard = card.area === t.discard;
  if (isUpcard) t.log`${seat} took ${card}`;
  else t.log`${seat} drew from the stock`;
  card.setArea(seat.hand);
  Object.assign(t.state, { stage: 'discard', taken: isUpcard ? card.kind.id : null });
}

function pass(t: Gin, seat: Seat<Shape>): void {
  t.log`${seat} passed`;
  Object.assign(t.state, { turn: t.next(seat).index, stage: seat.index === t.state.dealer ? 'stock' : 'upcard' });
}

function discard(t: Gin, seat: Seat<Shape>, card: PlayingCard): void {
  card.setArea(t.discard);
  t.log`${seat} discarded ${card}`;
  Object.assign(t.state, { turn: t.next(seat).index, stage: 'draw', taken: null });
  if (t.stock.count > VOID_AT) return;
  t.log`Two cards are left, so the deal is void`;
  t.score([0, 0], { title: 'Two cards are left, so the deal is void' });
  t.state.stage = 'scored';
}

function layDown(seat: Seat<Shape>, { melds, deadwood, points }: Arranged): SummaryLine<Shape>[] {
  for (const meld of melds) seat.melds.addRow(meld);
  for (const card of inOrder(deadwood)) card.setArea(seat.deadwood);
  const left = { label: text`${seat}’s deadwood`, seat, values: [points], cards: seat.deadwood.cards };
  return melds.length > 0 ? [{ label: text`${seat}’s melds`, cards: melds.flat() }, left] : [left];
}

function knock(t: Gin, knocker: Seat<Shape>, card: PlayingCard): void {
  card.setArea(t.discard, { isOpened: false });
  const [defender, knocked] = [t.next(knocker), arrange(knocker.hand.cards)];
  const isGin = knocked.points === 0;
  const defence = defend(defender.hand.cards, isGin ? [] : knocked.melds);
  const melds = knocked.melds.map((meld, place) => inOrder([...meld, ...(defence.laidOff[place] ?? [])]));
  const lines = [...layDown(knocker, { ...knocked, melds }), ...layDown(defender, defence)];
  if (defence.laidOff.flat().length > 0)
    lines.push({ label: text`${defender} laid off`, cards: defence.laidOff.flat() });

  const isUndercut = !isGin && defence.points <= knocked.points;
  const [winner, bonus] = [isUndercut ? defender : knocker, isGin || isUndercut ? BONUS : 0];
  if (bonus > 0) lines.push({ label: 'Bonus', seat: winner, values: [bonus] });
  const points = t.seats.map((seat) => (seat === winner ? Math.abs(defence.points - knocked.points) + bonus : 0));
  const won = isGin ? text`${knocker} went gin` : text`${knocker} knocked`;
  const title = isUndercut ? text`${defender} undercut ${knocker}` : won;
  t.log`${title}`;
  t.score(points, { title, lines });
  Object.assign(t.state, { stage: 'scored', dealer: t.seat(t.state.dealer + 1).index });
}

function nextDeal(t: Gin): void {
  if (t.options.isOneDeal || Math.max(...t.scores) >= t.options.target) return endByScore(t, 'highest');
  t.gather();
  t.state = deal(t, t.seat(t.state.dealer));
}

/** Each card that may be discarded, with the deadwood that it would leave. */
function discardsOf(t: Gin, { hand: { cards } }: Seat<Shape>): { card: PlayingCard; left: number }[] {
  const free = cards.filter(({ kind }) => kind.id !== t.state.taken);
  return free.map((card) => ({ card, left: arrange(without(cards, card)).points }));
}

const drawing: Phase<Shape> = {
  title: (t) => (t.state.stage === 'upcard' ? 'Take the upcard, or pass' : 'Draw a card'),
  *offers(t, seat) {
    const { stage } = t.state;
    if (stage !== 'stock')
      yield seat.tap(t.discard, text`Take ${t.discard.top}`, () => draw(t, seat, t.discard.top), { data: 'take' });
    if (stage === 'upcard') yield seat.press('Pass', () => pass(t, seat), { data: 'pass' });
    else yield seat.tap(t.stock, 'Draw', () => draw(t, seat, t.stock.top), { data: 'draw' });
  },
  explain: (t) => (t.state.stage === 'upcard' ? 'Take the upcard, or pass' : 'Draw a card'),
};

const discarding: Phase<Shape> = {
  title: 'Discard a card',
  *offers(t, seat) {
    for (const { card, left } of discardsOf(t, seat)) {
      const label = left === 0 ? 'Gin!' : text`Knock with ${left}`;
      if (left <= MOST_TO_KNOCK) yield seat.drag(card, t.discard, label, () => knock(t, seat, card), { data: 'knock' });
      if (left > 0) yield seat.drag(card, t.discard, 'Discard', () => discard(t, seat, card), { data: 'discard' });
    }
  },
  explain: () => 'A card from the discards may not go straight back.',
};

const scored: Phase<Shape> = { turn: () => null, timers: (t) => [t.timer('next deal', 7000, () => nextDeal(t))] };

export default ginRummy.rules({
  setup: (t) => deal(t, t.random.pick(t.seats)),
  phase: (t) => (t.state.stage === 'scored' ? scored : t.state.stage === 'discard' ? discarding : drawing),
  turn: (t) => t.seat(t.state.turn),
  dealer: (t) => (t.state.stage === 'scored' ? null : t.seat(t.state.dealer)),
  bots,

  order(_, seat) {
    const { melds, deadwood } = arrange(inOrder(seat.hand.cards));
    return [...melds, deadwood];
  },

  *hud(t) {
    if (!t.options.isOneDeal) yield { label: text`To ${t.options.target}` };
    for (const seat of t.seats) {
      yield { seat, label: 'Score', value: seat.score, style: 'big' };
      if (seat.hand.count > 0) yield { seat, only: seat, label: 'Deadwood', value: arrange(seat.hand.cards).points };
      if (seat.hand.count > 10 && discardsOf(t, seat).some(({ left }) => left <= MOST_TO_KNOCK))
        yield { only: seat, label: 'You can knock as you discard', style: 'banner' };
    }
  },
});
