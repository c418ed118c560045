import {
  type Card,
  defineGame,
  endByScore,
  hand,
  type Phase,
  pile,
  type Seat,
  type ShapeOf,
  type SuitedKind,
  standardDeck,
  sum,
  type Table,
  text,
  trick,
  trickPlay,
  wonCards,
  z,
} from 'baize/rules';
import { normal } from './bots.ts';
import { rulesPage, translations } from './words.ts';

const hearts = defineGame({
  id: 'hearts',
  name: 'Hearts',
  summary: 'Dodge the hearts and the queen of spades, or take them all.',
  genre: 'tricks',
  version: 1,
  seats: { min: 4, max: 4 },
  deck: standardDeck(),
  cover: ['2C', 'QS', 'AH'],
  areas: { stock: pile() },
  seatAreas: { hand: hand({ sortBy: 'suit' }), played: trick(), passed: hand(), tricks: wonCards() },
  options: z.object({ endsAt: z.int().min(1).max(500).default(100).meta({ title: 'Points that end the game' }) }),
  // Somebody scores in every deal, so a single point ends the game after the first.
  presets: { standard: {}, 'one-deal': { endsAt: 1 } },
  state: z.object({
    deal: z.int(),
    isPassing: z.boolean(),
    leader: z.int(),
    isBroken: z.boolean(),
    taken: z.array(z.int()),
    scores: z.array(z.int()),
  }),
  rulesPage,
  translations,
});

export type Hearts = ShapeOf<typeof hearts>;
type PlayingCard = Card<SuitedKind>;

const ALL_POINTS = 26;
const PASSES = [
  { steps: 1, label: 'Pass to the left' },
  { steps: -1, label: 'Pass to the right' },
  { steps: 2, label: 'Pass across' },
  null,
];

const pointsOf = (card: PlayingCard): number => (card.suit === 'hearts' ? 1 : card.kind.id === 'QS' ? 13 : 0);
const isFirstLead = (card: PlayingCard): boolean => card.kind.id === '2C';
const yetToPass = (t: Table<Hearts>): Seat<Hearts>[] => t.seats.filter((seat) => seat.passed.count === 0);

function deal(t: Table<Hearts>, number: number, scores: number[]): Hearts['state'] {
  const hands = t.seats.map((seat) => seat.hand);
  t.stock.deal(13, hands);
  const isPassing = PASSES[number % PASSES.length] !== null;
  return { deal: number, isPassing, leader: isPassing ? 0 : opener(t), isBroken: false, taken: [0, 0, 0, 0], scores };
}

function opener(t: Table<Hearts>): number {
  return t.seats.findIndex((seat) => seat.hand.cards.some(isFirstLead));
}

function pass(t: Table<Hearts>, seat: Seat<Hearts>, cards: PlayingCard[], steps: number): void {
  for (const card of cards) card.setArea(seat.passed);
  if (yetToPass(t).length > 0) return;
  for (const giver of t.seats) {
    const taker = t.next(giver, steps);
    t.log`${giver} passed ${t.reveal(giver.passed.draw(3, taker.hand), giver, taker)} to ${taker}`;
  }
  Object.assign(t.state, { isPassing: false, leader: opener(t) });
}

function scoreDeal(t: Table<Hearts>): void {
  const { taken } = t.state;
  const shooter = t.seats[taken.indexOf(ALL_POINTS)];
  if (shooter) t.log`${shooter} shot the moon`;
  const points = taken.map((own) => (shooter ? ALL_POINTS - own : own));
  const totals = points.map((own, index) => own + (t.state.scores[index] ?? 0));
  const lines = shooter ? [{ label: text`${shooter} shot the moon` }] : [];
  t.score(points, { title: text`Deal ${t.state.deal + 1}`, lines, totals });
  Object.assign(t.state, { scores: totals, taken: [0, 0, 0, 0] });
  if (Math.max(...totals) >= t.options.endsAt) return endByScore(t, 'lowest');
  t.gather();
  t.state = deal(t, t.state.deal + 1, totals);
}

const passing: Phase<Hearts> = {
  turn: yetToPass,
  *offers(t, seat) {
    const way = PASSES[t.state.deal % PASSES.length];
    if (way) yield seat.pick(seat.hand.cards, 3, way.label, (cards) => pass(t, seat, cards, way.steps));
  },
};

const playing = trickPlay<Hearts>({
  leader: (t) => t.seat(t.state.leader),
  forbids(t, card, [led], seat) {
    const isFirstTrick = seat.hand.count === 13;
    if (isFirstTrick && !led) return !isFirstLead(card) && 'The ♣2 leads first.';
    if (isFirstTrick) return pointsOf(card) > 0 && 'No heart or ♠Q goes on the first trick.';
    return !led && !t.state.isBroken && card.suit === 'hearts' && 'Hearts are not led until one has been played.';
  },
  played(t, card) {
    t.state.isBroken ||= card.suit === 'hearts';
  },
  taken(t, winner, cards) {
    t.state.taken = t.state.taken.map((taken, index) => taken + (index === winner.index ? sum(cards, pointsOf) : 0));
    t.state.leader = winner.index;
    if (winner.hand.count === 0) scoreDeal(t);
  },
});

export default hearts.rules({
  setup: (t) => deal(t, 0, [0, 0, 0, 0]),
  phase: (t) => (t.state.isPassing ? passing : playing),

  *hud(t) {
    if (t.options.endsAt > 1) yield { label: text`Deal ${t.state.deal + 1}` };
    if (t.state.isBroken) yield { label: 'Hearts are broken' };
    for (const seat of t.seats) {
      yield { seat, label: 'Score', value: t.state.scores[seat.index] ?? 0, style: 'big' };
      yield { seat, label: 'Taken', value: t.state.taken[seat.index] ?? 0 };
    }
  },

  bots: { normal },
});
