import { ACES_LOW, type Phase, type Seat, type Table, type Text, text } from 'baize/rules';
import { easy, hard, normal } from './bots.ts';
import { type Cheat, cheat, MOST_LAID, rankAt } from './definition.ts';
import { inWords, nameOf } from './words.ts';

const SECOND = 1000;
const LOOK = 2.5 * SECOND;

const claimant = (t: Table<Cheat>): Seat<Cheat> => t.seat(t.state.turn);
const due = (t: Table<Cheat>) => rankAt(t.state.claims);
const isTrue = (t: Table<Cheat>): boolean => t.laid.cards.every((card) => card.rank === due(t));
const mayDoubt = (t: Table<Cheat>, seat: Seat<Cheat>): boolean =>
  seat !== claimant(t) && !t.state.believers.includes(seat.index);

function believe(t: Table<Cheat>, seat: Seat<Cheat>): void {
  t.state.believers.push(seat.index);
  if (!t.seats.some((each) => mayDoubt(t, each))) settle(t);
}

function doubt(t: Table<Cheat>, seat: Seat<Cheat>): void {
  t.laid.open();
  t.state.doubter = seat.index;
  t.log`${seat} doubted ${claimant(t)}, who had laid ${t.laid.cards}`;
}

/** Ends a claim. If it was doubted, whoever was wrong takes the pile. */
function settle(t: Table<Cheat>, taker?: Seat<Cheat>): void {
  t.laid.draw(t.laid.count, t.heap);
  if (taker) {
    t.log`${taker} took the pile of ${t.heap.count}`;
    t.heap.draw(t.heap.count, taker.hand);
  }
  const claims = t.state.claims + 1;
  const scores = t.seats.map((seat) => seat.hand.count);
  const fewest = Math.min(...scores);
  if (fewest === 0 || claims === t.options.rounds * ACES_LOW.length) {
    const winners = t.seats.filter((seat) => seat.hand.count === fewest);
    t.end(winners, { scores, headline: fewest === 0 ? 'No cards left' : 'Fewest cards after the last round' });
  }
  t.state = { turn: t.next(claimant(t)).index, claims, believers: [], doubter: null };
}

const laying: Phase<Cheat> = {
  turn: claimant,
  *offers(t, seat) {
    const lay = (cards: typeof seat.hand.cards): void => {
      for (const card of cards) card.setArea(t.laid);
      t.log`${seat} claimed ${inWords(cards.length)} ${nameOf(due(t), cards.length)}`;
    };
    yield seat.pick(seat.hand.cards, { min: 1, max: MOST_LAID }, text`Lay as ${nameOf(due(t))}`, lay, {
      to: t.laid,
      data: 'lay',
    });
  },
};

const doubting: Phase<Cheat> = {
  title: (t) => text`Really ${inWords(t.laid.count)} ${nameOf(due(t), t.laid.count)}?`,
  turn: (t) => t.seats.filter((seat) => mayDoubt(t, seat)),
  *offers(t, seat) {
    yield seat.press('Cheat!', () => doubt(t, seat), { style: 'primary', data: 'doubt' });
    yield seat.press('Believe', () => believe(t, seat), { data: 'believe' });
  },
  timers: (t) => [t.timer('doubt', t.options.doubtSeconds * SECOND, () => settle(t), { label: 'Doubt it?' })],
  explain: () => 'Doubt the claim, or believe it.',
};

const looking = (doubter: Seat<Cheat>): Phase<Cheat> => ({
  turn: () => [],
  offers: () => [],
  timers: (t) => [t.timer('look', LOOK, () => settle(t, isTrue(t) ? doubter : claimant(t)))],
});

function bannerOf(t: Table<Cheat>): { label: Text; style: 'banner' | 'good' | 'bad' } {
  const { doubter } = t.state;
  const { count } = t.laid;
  if (count === 0) return { label: text`Next: ${nameOf(due(t))}`, style: 'banner' };
  if (doubter === null)
    return { label: text`${claimant(t)} claims ${inWords(count)} ${nameOf(due(t), count)}`, style: 'banner' };
  if (isTrue(t)) return { label: text`True! ${t.seat(doubter)} takes the pile`, style: 'good' };
  return { label: text`${t.seat(doubter)} caught ${claimant(t)}!`, style: 'bad' };
}

export default cheat.rules({
  setup(t) {
    const first = t.random.pick(t.seats);
    for (let dealt = 0; t.stock.count > 0; dealt++) t.stock.deal(1, t.seat(first.index + dealt).hand);
    return { turn: first.index, claims: 0, believers: [], doubter: null };
  },

  phase(t) {
    if (t.state.doubter !== null) return looking(t.seat(t.state.doubter));
    return t.laid.count > 0 ? doubting : laying;
  },

  *hud(t) {
    const round = Math.floor(t.state.claims / ACES_LOW.length) + 1;
    if (round > t.options.rounds || (t.laid.count === 0 && t.seats.some((seat) => seat.hand.count === 0))) return;
    yield { label: text`Round ${round} of ${t.options.rounds}` };
    yield bannerOf(t);
    if (t.laid.count > 0) yield { seat: claimant(t), label: text`${t.laid.count} × ${due(t)}`, style: 'alert' };
  },

  explain: () => 'On your turn, lay any one to four cards.',
  // Hints come from `hard`, and the search neither bluffs nor races.
  bots: { normal, easy, hard },
});
