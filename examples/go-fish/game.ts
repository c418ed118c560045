import {
  type Bot,
  defineGame,
  fan,
  hand,
  pile,
  RANKS,
  type Rank,
  type Seat,
  type ShapeOf,
  standardDeck,
  type Table,
  text,
  wonCards,
  z,
} from 'baize/rules';
import { pluralOf, rulesPage, translations } from './words.ts';

const ranksBySeat = z.array(z.array(z.enum(RANKS)));

const goFish = defineGame({
  id: 'go-fish',
  name: 'Go Fish',
  summary: 'Ask for cards, remember who asked, and collect all four.',
  genre: 'matching',
  version: 1,
  seats: { min: 2, max: 6 },
  deck: standardDeck(),
  cover: ['7C', '7H', '7S'],
  // One card of each book lies open in the middle, so that all can see which ranks are gone.
  areas: { stock: pile(), books: fan({ name: 'Books', facing: 'up', hidesEmpty: true }) },
  seatAreas: { hand: hand({ sortBy: 'rank' }), won: wonCards() },
  layout: [['stock'], ['books']],
  state: z.object({
    turn: z.int(),
    /** The rank that each seat last asked for. */
    asked: z.array(z.enum(RANKS).nullable()),
    /** What the asking has told everyone: the ranks that each seat holds, and those that it cannot hold. */
    holds: ranksBySeat,
    lacks: ranksBySeat,
  }),
  data: z.object({ rank: z.enum(RANKS), from: z.int() }),
  rulesPage,
  translations,
});

type Shape = ShapeOf<typeof goFish>;

const BOOK = 4;
const booksOf = (seat: Seat<Shape>): number => seat.won.count / (BOOK - 1);
const ofRank = (seat: Seat<Shape>, rank: Rank) => seat.hand.cards.filter((card) => card.rank === rank);

function hear({ state }: Table<Shape>, seat: Seat<Shape>, news: 'holds' | 'lacks', rank: Rank): void {
  for (const lists of [state.holds, state.lacks])
    lists[seat.index] = lists[seat.index]?.filter((each) => each !== rank) ?? [];
  state[news][seat.index]?.push(rank);
}

function layBooks(t: Table<Shape>, seat: Seat<Shape>): void {
  for (const rank of RANKS) {
    const cards = ofRank(seat, rank);
    if (cards.length < BOOK) continue;
    for (const card of cards) card.setArea(card === cards[0] ? t.books : seat.won);
    hear(t, seat, 'lacks', rank);
    t.log`${seat} made a book of ${pluralOf(rank)}`;
  }
}

/** Draws a card, and says whether it is the one that was asked for. */
function fish(t: Table<Shape>, seat: Seat<Shape>, wanted?: Rank): boolean {
  const [card] = t.stock.draw(1, seat.hand);
  if (!card) return false;
  const isWanted = card.rank === wanted;
  if (isWanted) t.log`${seat} fished ${t.reveal(card)}, and goes again`;
  else t.state.lacks[seat.index] = [];
  return isWanted;
}

function ask(t: Table<Shape>, seat: Seat<Shape>, other: Seat<Shape>, rank: Rank): void {
  const given = ofRank(other, rank);
  t.state.asked[seat.index] = rank;
  hear(t, seat, 'holds', rank);
  hear(t, other, 'lacks', rank);
  if (given.length > 0) t.log`${seat} asked ${other} for ${pluralOf(rank)}, and got ${given.length}`;
  else t.log`${seat} asked ${other} for ${pluralOf(rank)}: go fish!`;
  for (const card of given) card.setArea(seat.hand);
  const goesAgain = given.length > 0 || fish(t, seat, rank);
  layBooks(t, seat);
  for (const each of t.seatsFrom(seat)) if (each.hand.count === 0) fish(t, each);

  const next = t.seatsFrom(goesAgain ? seat : t.next(seat)).find((each) => each.hand.count > 0);
  const scores = t.seats.map(booksOf);
  if (next) t.state.turn = next.index;
  else
    t.end(
      t.seats.filter((each) => booksOf(each) === Math.max(...scores)),
      { scores },
    );
}

/** Takes what it has heard of. Otherwise it tries a rank that it has not asked for yet, of someone who may have it. */
const normal: Bot<Shape> = ({ offers, state, me, cards, random }) => {
  const own = cards('hand').map(({ kind }) => kind?.rank);
  const worths = offers.map(({ data }) => {
    if (!data || state.lacks[data.from]?.includes(data.rank)) return 0;
    const held = own.filter((rank) => rank === data.rank).length;
    if (state.holds[data.from]?.includes(data.rank)) return 2 * BOOK + held;
    if (data.rank === state.asked[me]) return 1;
    return state.holds[me]?.includes(data.rank) ? 2 : BOOK + held;
  });
  const best = Math.max(...worths);
  return random.pick(offers.filter((_, index) => worths[index] === best));
};

/** Does not listen, and half the time asks for the same rank again. */
const easy: Bot<Shape> = ({ offers, state, me, random }) => {
  const again = offers.filter(({ data }) => data?.rank === state.asked[me]);
  return random.pick(again.length > 0 && random.int(2) === 0 ? again : offers);
};

export default goFish.rules({
  setup(t) {
    const hands = t.seats.map((seat) => seat.hand);
    t.stock.deal(hands.length <= 3 ? 7 : 5, hands);
    t.state = {
      turn: t.random.pick(t.seats).index,
      asked: hands.map(() => null),
      holds: hands.map(() => []),
      lacks: hands.map(() => []),
    };
    for (const seat of t.seats) layBooks(t, seat);
    return t.state;
  },

  turn: (t) => t.seat(t.state.turn),

  *offers(t) {
    const seat = t.seat(t.state.turn);
    const others = t.seatsFrom(seat).filter((other) => other !== seat && other.hand.count > 0);
    for (const card of seat.hand.cards) {
      const { rank } = card;
      for (const other of others) {
        const data = { rank, from: other.index };
        yield seat.drag(card, other, text`Ask ${other} for ${pluralOf(rank)}`, () => ask(t, seat, other, rank), {
          data,
        });
      }
    }
  },

  *hud(t) {
    const asker = t.seat(t.state.turn);
    if (asker.hand.count > 0) yield { only: asker, label: 'Choose a card, then whom to ask' };
    for (const seat of t.seats) {
      const rank = t.state.asked[seat.index];
      yield { seat, label: 'Books', value: booksOf(seat), style: 'big' };
      if (rank && seat.hand.count > 0) yield { seat, label: text`Asked: ${pluralOf(rank)}` };
    }
  },

  explain: () => 'On your turn, choose a card and then whom to ask.',
  bots: { normal, easy },
});
