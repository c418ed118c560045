import { ACES_LOW, type Card, type CardArea, type Offer, type Seat, sum, type Table, text } from 'baize/rules';
import { easy, hard, normal } from './bots.ts';
import { type Klondike, klondike } from './definition.ts';

type PlayingCard = Card<Klondike['kind']>;
type Area = CardArea<Klondike['kind']>;

const PACK = 52;
const FINISHING_PACE = 120;

const heightOf = (card: PlayingCard): number => ACES_LOW.indexOf(card.rank);
const isRed = (card: PlayingCard): boolean => card.suit === 'hearts' || card.suit === 'diamonds';
const closedIn = (area: Area): number => area.cards.filter((card) => !card.isOpened).length;
const atHome = (t: Table<Klondike>): number => sum(t.homes, (home) => home.count);
const undealt = (t: Table<Klondike>): number => t.stock.count + t.waste.count;
const workLeft = (t: Table<Klondike>): number => undealt(t) + sum(t.columns, closedIn) + PACK - atHome(t);

/** The columns are all open, and every card of the stock can be reached. */
const isWon = (t: Table<Klondike>): boolean =>
  sum(t.columns, closedIn) === 0 && (!t.options.drawsThree || undealt(t) <= 1);

/** Enough moves to go through the stock, and some more, have brought the end no nearer. */
const isStuck = (t: Table<Klondike>): boolean => t.state.moves - t.state.best.move > undealt(t) + 12;

function fitsHome(card: PlayingCard, home: Area): boolean {
  return heightOf(card) === home.count && (home.count === 0 || home.top.suit === card.suit);
}

function fitsColumn(card: PlayingCard, column: Area): boolean {
  if (column.count === 0) return card.rank === 'K';
  return heightOf(column.top) === heightOf(card) + 1 && isRed(column.top) !== isRed(card);
}

function countMove(t: Table<Klondike>): void {
  t.state.moves += 1;
  if (workLeft(t) < t.state.best.work) t.state.best = { work: workLeft(t), move: t.state.moves };
  if (atHome(t) === PACK) t.end(t.seats, { scores: [PACK], headline: text`Solved in ${t.state.moves} moves` });
}

function move(t: Table<Klondike>, cards: PlayingCard[], to: Area): void {
  for (const card of cards) card.setArea(to);
  if (t.homes.includes(to)) t.log`${cards} went home`;
  else t.log`${cards.slice(0, 1)} went to column ${t.columns.indexOf(to) + 1}`;
  for (const column of t.columns) column.cards.at(-1)?.open();
  countMove(t);
}

function turnStock(t: Table<Klondike>): void {
  if (t.stock.count > 0) t.stock.draw(t.options.drawsThree ? 3 : 1, t.waste);
  else t.waste.draw(t.waste.count, t.stock);
  if (t.waste.count > 0) t.log`${t.waste.top} was turned up`;
  else t.log`The waste was turned over`;
  countMove(t);
}

function giveUp(t: Table<Klondike>): void {
  t.end([], { scores: [atHome(t)], headline: text`${atHome(t)} of 52 cards went home` });
}

/** In a game that is won, the lowest card that is left can always go home. */
function finishOne(t: Table<Klondike>): void {
  const left = [...t.columns, t.waste, t.stock].flatMap(({ cards }) => cards);
  const [lowest] = left.sort((a, b) => heightOf(a) - heightOf(b));
  const home = lowest && t.homes.find((each) => fitsHome(lowest, each));
  if (home) move(t, [lowest], home);
}

function baredBy(t: Table<Klondike>, card: PlayingCard) {
  const under = card.area.cards[card.area.cards.indexOf(card) - 1];
  if (!under) return 'space';
  if (!under.isOpened) return 'closed card';
  return t.homes.some((home) => fitsHome(under, home)) ? 'card for home' : 'open card';
}

/** Where a card may go, with all that lie on it. */
function* movesOf(
  t: Table<Klondike>,
  seat: Seat<Klondike>,
  card: PlayingCard,
  from: 'waste' | 'home' | 'column',
): Generator<Offer<Klondike>> {
  const run = card.area.cards.slice(card.area.cards.indexOf(card));
  const facts = { from, bares: baredBy(t, card), closed: closedIn(card.area) } as const;
  const homes = run.length === 1 && from !== 'home' ? t.homes.filter((home) => fitsHome(card, home)) : [];
  for (const home of homes) {
    const options = { data: { move: 'home', ...facts } } as const;
    if (home === homes[0]) yield seat.tap(card, 'Send home', () => move(t, run, home), options);
    yield seat.drag(card, home, 'Send home', () => move(t, run, home), options);
  }
  for (const [index, column] of t.columns.entries()) {
    if (!fitsColumn(card, column)) continue;
    yield seat.drag(run, column, text`To column ${index + 1}`, () => move(t, run, column), {
      data: { move: 'build', ...facts },
    });
  }
}

export default klondike.rules({
  setup(t) {
    for (const [index, column] of t.columns.entries()) {
      t.stock.deal(index + 1, column);
      column.top.open();
    }
    return { moves: 0, best: { work: workLeft(t), move: 0 } };
  },

  *offers(t) {
    if (isWon(t)) return;
    const seat = t.seat(0);
    if (t.waste.count > 0) yield* movesOf(t, seat, t.waste.top, 'waste');
    for (const column of t.columns)
      for (const card of column.cards) if (card.isOpened) yield* movesOf(t, seat, card, 'column');
    for (const home of t.homes) if (home.count > 0) yield* movesOf(t, seat, home.top, 'home');
    if (undealt(t) > 0)
      yield seat.tap(t.stock, t.stock.count > 0 ? 'Draw' : 'Turn the waste over', () => turnStock(t), {
        data: { move: 'draw' },
      });
    const isUrged = isStuck(t) || undealt(t) === 0;
    yield seat.press('Give up', () => giveUp(t), { data: { move: 'give up' }, ...(!isUrged && { style: 'quiet' }) });
  },

  *timers(t) {
    if (isWon(t)) yield t.timer(`finish ${atHome(t)}`, FINISHING_PACE, () => finishOne(t));
  },

  *hud(t) {
    yield { label: 'Moves', value: t.state.moves };
    yield { seat: t.seat(0), label: 'Home', value: atHome(t), style: 'big' };
  },

  explain: (t, _, card) =>
    card.area === t.waste && card !== t.waste.top
      ? 'Only the top card of the waste can be played.'
      : 'A card goes on the next higher of the other colour, or home in its suit. Only a king fills a space.',

  bots: { normal, easy, hard },
});
