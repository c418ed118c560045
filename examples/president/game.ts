import { type Card, endByScore, type Phase, type Seat, type Table, type Text, text } from 'baize/rules';
import { easy, normal } from './bots.ts';
import { president, type Shape } from './definition.ts';
import { inOrder, isUnbeatable, playOf, playsIn } from './plays.ts';

type Cards = Card<Shape['kind']>[];

/** A play that has won lies for a moment, so that everyone sees it. */
const PLAY_LIES = 1200;

const holdsCards = (seat: Seat<Shape>): boolean => seat.hand.count > 0;

/** The rank of whoever went out in this place, from 0, among so many. */
function titleOf(place: number, seats: number): string {
  if (place === 0) return 'President';
  if (place === seats - 1) return 'Scum';
  if (seats > 3 && place === 1) return 'Vice';
  return seats > 3 && place === seats - 2 ? 'Vice scum' : 'Citizen';
}

/** The President and the Scum exchange two cards and, with four or more players, the next two exchange one. */
function exchanges(t: Table<Shape>) {
  const ranked = t.state.standing.map((index) => t.seat(index));
  return (ranked.length > 3 ? [2, 1] : [2]).flatMap((count, place) => {
    const [high, low] = [ranked[place], ranked.at(-1 - place)];
    return high && low ? { high, low, count } : [];
  });
}

function give(t: Table<Shape>, giver: Seat<Shape>, cards: Cards, taker: Seat<Shape>): void {
  for (const card of cards) card.setArea(taker.hand);
  t.log`${giver} gave ${t.reveal(cards, giver, taker)} to ${taker}`;
}

function deal(t: Table<Shape>, number: number, standing: number[]): Shape['state'] {
  const first = standing[0] ?? t.random.int(t.seats.length);
  for (let next = first; t.stock.count > 0; next++) t.stock.draw(1, t.seat(next).hand);
  const turn = standing.at(-1) ?? t.seats.findIndex((seat) => seat.hand.cards.some(({ kind }) => kind.id === '3C'));
  return { deal: number, turn, top: null, passed: [], isRevolution: false, finished: [], standing };
}

function scoreDeal(t: Table<Shape>): void {
  const standing = [...t.state.finished, ...t.seats.filter(holdsCards).map(({ index }) => index)];
  const points = t.seats.map(({ index }) => standing.length - 1 - standing.indexOf(index));
  const values = t.seats.map(({ index }) => titleOf(standing.indexOf(index), standing.length));
  t.score(points, { lines: [{ label: 'Rank', values }] });
  t.state.finished = standing;
  if (t.state.deal >= t.options.deals) return endByScore(t, 'highest');
  t.gather();
  t.state = deal(t, t.state.deal + 1, standing);
  for (const { high, low, count } of exchanges(t)) give(t, low, inOrder(low.hand.cards, t).slice(-count), high);
  const takers = exchanges(t).map(({ high }) => high);
  t.ask(takers, 'giveBack');
}

/** Gives the turn to the next who has yet to answer the top play, or to nobody if all have passed. */
function moveOn(t: Table<Shape>, from: Seat<Shape>): void {
  const { top, passed } = t.state;
  const next = t.seatsFrom(from).find((seat) => holdsCards(seat) && ![top?.seat, ...passed].includes(seat.index));
  t.state.turn = next?.index ?? null;
}

function play(t: Table<Shape>, seat: Seat<Shape>, cards: Cards): void {
  const made = playOf(cards, t);
  if (!made) throw new Error('These cards are not a play.');
  t.played.draw(t.played.count, t.discard);
  for (const card of cards) card.setArea(t.played);
  t.log`${seat} played ${cards}`;
  if (t.options.revolution && made.type === 'set' && made.size >= 4) {
    t.state.isRevolution = !t.state.isRevolution;
    t.log`${seat} started a revolution`;
  }
  // Judged anew, since a revolution turns its own rank over too.
  const top = { ...made, ...playOf(cards, t), seat: seat.index };
  Object.assign(t.state, { top, passed: [] });
  if (!holdsCards(seat)) {
    t.log`${seat} went out: ${titleOf(t.state.finished.length, t.seats.length)}`;
    t.state.finished.push(seat.index);
  }
  const clears = t.options.eightClears && cards.some(({ rank }) => rank === '8');
  if (clears || isUnbeatable(top, t) || t.seats.filter(holdsCards).length === 1) t.state.turn = null;
  else moveOn(t, seat);
}

function pass(t: Table<Shape>, seat: Seat<Shape>): void {
  t.log`${seat} passed`;
  t.state.passed.push(seat.index);
  moveOn(t, seat);
}

/** Whoever made the last play leads or, if they have gone out, the next who has not. */
function clear(t: Table<Shape>): void {
  const [leader, ...others] = t.seatsFrom(t.seat(t.state.top?.seat ?? 0)).filter(holdsCards);
  if (!leader || others.length === 0) return scoreDeal(t);
  t.played.draw(t.played.count, t.discard);
  Object.assign(t.state, { turn: leader.index, top: null, passed: [] });
}

/** What may be played now. */
function demand({ state: { top }, options }: Table<Shape>): Text {
  if (!top) return options.runs ? 'Lead cards of one rank, or a run.' : 'Lead cards of one rank.';
  if (top.type === 'run') return text`Play a stronger run of ${top.size}, or pass.`;
  return top.size === 1 ? 'Play one stronger card, or pass.' : text`Play ${top.size} of a stronger rank, or pass.`;
}

const playing: Phase<Shape> = {
  title: demand,
  turn: (t) => t.seat(t.state.turn ?? 0),
  *offers(t, seat) {
    const sets = playsIn(inOrder(seat.hand.cards, t), t);
    const count = t.state.top?.size ?? { min: 1, max: Math.max(...sets.map(({ length }) => length)) };
    const options = { sets, valid: () => demand(t), to: t.played, data: 'play' } as const;
    if (sets.length > 0)
      yield seat.pick(seat.hand.cards, count, 'Play', (cards) => play(t, seat, inOrder(cards, t)), options);
    if (t.state.top) yield seat.press('Pass', () => pass(t, seat), { data: 'pass' });
  },
  explain: (t, seat, card) => (playsIn(seat.hand.cards, t).flat().includes(card) ? undefined : demand(t)),
};

const clearing: Phase<Shape> = { turn: () => null, timers: (t) => [t.timer('clear', PLAY_LIES, () => clear(t))] };

export default president.rules({
  setup: (t) => deal(t, 1, []),
  phase: (t) => (t.state.turn === null ? clearing : playing),
  order: (t, seat) => inOrder(seat.hand.cards, t),

  questions: {
    giveBack: {
      title: 'Give back any cards',
      *offers(t, seat) {
        for (const { low, count } of exchanges(t).filter(({ high }) => high === seat))
          yield seat.pick(seat.hand.cards, count, text`Give to ${low}`, (cards) => give(t, seat, cards, low), {
            data: 'give',
          });
      },
    },
  },

  *hud(t) {
    const { deal, top, passed, finished, standing, isRevolution } = t.state;
    if (t.options.deals > 1) yield { label: text`Deal ${deal} of ${t.options.deals}` };
    if (isRevolution) yield { label: 'Revolution: 3 is high', style: 'alert' };
    for (const seat of t.seats) {
      const [now, before] = [finished.indexOf(seat.index), standing.indexOf(seat.index)];
      yield { seat, label: 'Score', value: seat.score, style: 'big' };
      if (now >= 0) yield { seat, label: titleOf(now, t.seats.length), style: 'alert' };
      else if (top?.seat === seat.index) yield { seat, label: 'To beat' };
      else if (passed.includes(seat.index)) yield { seat, label: 'Passed' };
      else if (before >= 0) yield { seat, label: titleOf(before, t.seats.length) };
    }
  },

  bots: { normal, easy },
});
