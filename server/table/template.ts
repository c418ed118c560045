import type { Point } from '../../schema/geometry.ts';
import type { Piece } from '../../schema/things.ts';
import type { CardArea } from './area.ts';
import { isPublic } from './audience.ts';
import type { Card } from './card.ts';
import type { TableContents } from './contents.ts';
import { cardsByDeck } from './decks.ts';
import type { CardPile } from './pile.ts';
import type { Records } from './records.ts';
import type { Table } from './table.ts';

/**
 * The table's set-up, from what one seat knows. Open cards, rows and piles stay where they lie, and every other card is
 * back in its deck.
 */
export function contentsOf(main: CardArea, seat: string): TableContents {
  const { table } = main;
  const areas = [...table.areas.values()].filter((area) => area.record.isAdded && area.owner === null);
  const isKept = ({ area }: { area: CardArea }): boolean => area === main || areas.includes(area);
  const spotOf = ({ area, position }: { area: CardArea; position: Point }): { area?: number; position: Point } =>
    area === main ? { position } : { area: areas.indexOf(area), position };
  const piles = [...table.piles.values()].filter(isKept);
  const homes = homesOfDecks(table, piles);
  const byDeck = cardsByDeck(table);
  const decks = [...table.ledger.all('decks')].map(([id, deck]) => {
    const home = homes.get(id);
    const all = byDeck.get(id) ?? [];
    const cards = kindsLeft(deck, seat);
    const open = all.filter((card) => !card.pile && isKept(card) && isPublic(card)).sort((a, b) => a.z - b.z);
    return {
      ...(home && spotOf(home)),
      ...(home && isFaceUp(home) && { isOpened: true }),
      ...(cards.length > all.length && { missing: cards.length - all.length }),
      name: deck.name,
      back: deck.back,
      cards,
      laidOut: open.map((card) => ({ ...spotOf(card), kind: card.kind.id, rotation: card.rotation })),
    };
  });
  const isKnown = (card: Card): boolean => card.isOpened && (card.record.seenBy & table.seatBit(seat)) !== 0;
  const deckIds = [...byDeck.keys()];
  const groups = piles
    .filter((pile) => (pile.isRow || isFaceUp(pile)) && ![...homes.values()].includes(pile))
    .map((pile) => ({
      ...spotOf(pile),
      style: pile.style,
      cards: pile.stack
        .filter(isKnown)
        .map(({ record }) => ({ deck: deckIds.indexOf(record.deck), kind: record.kind })),
    }))
    .filter(({ cards }) => cards.length > 0);
  const { chipsEach, felt } = table.about.settings;
  return {
    kinds: [...table.ledger.all('kinds').values()],
    decks,
    areas: areas.map((area) => ({ name: area.record.name, size: area.size })),
    things: [...table.things.values()]
      .filter(isKept)
      .map((thing) => ({ ...spotOf(thing), piece: unused(thing.piece, table) })),
    ...(groups.length > 0 && { groups }),
    ...(chipsEach ? { chipsEach } : {}),
    ...(felt && { felt }),
  };
}

function isFaceUp({ stack }: CardPile): boolean {
  return stack.at(-1)?.isOpened === true;
}

/** A deck's cards, without those that the seat saw put away. */
function kindsLeft({ kinds, putAway = [] }: Records['decks'], seat: string): string[] {
  const left = [...kinds];
  for (const { kind, seenBy } of putAway) if (seenBy.includes(seat)) left.splice(left.indexOf(kind), 1);
  return left;
}

/**
 * The pile that stands for each deck. Which deck a card with the standard back is from is a secret, so such piles are
 * told apart only by what everyone sees: their captions and their counts.
 */
function homesOfDecks({ ledger }: Table, piles: readonly CardPile[]): Map<string, CardPile> {
  const backOf = (deck = ''): string | null => (ledger.get('decks', deck)?.back ? deck : null);
  const pairs = [...ledger.all('decks')].flatMap(([id, { name, kinds }]) =>
    piles
      .filter((pile) => !pile.isRow && backOf(pile.stack.at(-1)?.record.deck) === backOf(id))
      .map((pile) => {
        const isMisnamed = pile.record.name !== undefined && pile.record.name !== name;
        return { id, pile, isMisnamed, gap: Math.abs(kinds.length - pile.count) };
      }),
  );
  pairs.sort((a, b) => +a.isMisnamed - +b.isMisnamed || a.gap - b.gap || +isFaceUp(a.pile) - +isFaceUp(b.pile));
  const homes = new Map<string, CardPile>();
  for (const { id, pile } of pairs) if (!homes.has(id) && ![...homes.values()].includes(pile)) homes.set(id, pile);
  return homes;
}

/** A thing without the scores and the players of this table. A score pad's other headings, such as teams, stay. */
function unused(piece: Piece, { seats }: Table): Piece {
  if (piece.type === 'marker') return { ...piece, seat: null };
  if (piece.type === 'chips' && piece.seat !== undefined) return { type: 'chips', label: '', value: piece.value };
  if (piece.type !== 'scorepad') return piece;
  const columns = piece.columns.map((heading) => (seats.some(({ name }) => name === heading) ? '' : heading));
  return { ...piece, columns, rounds: [] };
}
