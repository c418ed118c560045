import { z } from 'zod';
import { line, picture, point } from '../../schema/fields.ts';
import type { Size } from '../../schema/geometry.ts';
import { type CardKind, STANDARD_KINDS } from '../../schema/kinds.ts';
import { LIMITS } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Piece } from '../../schema/things.ts';
import type { CardArea } from './area.ts';
import { isPublic } from './audience.ts';
import type { Card } from './card.ts';
import { addDeck, cardsByDeck, nameDeckPile } from './decks.ts';
import { cardKind, savedPiece } from './records.ts';
import type { Table } from './table.ts';

/** `area` is an index into the contents' `areas`; without it, the table itself. */
const spot = { area: z.int().min(0).optional(), position: point.optional() };
const side = z.int().min(140).max(2400);

export const tableContents = z.object({
  /** Every kind that the decks name, but for the standard ones. */
  kinds: z.array(cardKind).max(LIMITS.cards),
  decks: z
    .array(
      z.object({
        ...spot,
        name: z.string().max(200),
        back: picture.nullable(),
        /** A kind's id for each card. They make one closed, shuffled pile, but for those that are `laidOut`. */
        cards: z.array(z.string()).min(1).max(LIMITS.cards),
        laidOut: z
          .array(z.object({ ...spot, kind: z.string(), rotation: z.int() }))
          .max(LIMITS.cards)
          .optional(),
      }),
    )
    .max(LIMITS.cards),
  areas: z
    .array(z.object({ name: line(LIMITS.nameLength), size: z.object({ width: side, height: side }) }))
    .max(LIMITS.areas)
    .optional(),
  things: z
    .array(
      z.object({
        ...spot,
        piece: savedPiece.refine((piece) => JSON.stringify(piece).length <= LIMITS.messageBytes, 'is too large'),
      }),
    )
    .max(LIMITS.things)
    .optional(),
});

/** What can be put on a table in one go: an imported deck, or a whole set-up saved as a template. */
export type TableContents = z.infer<typeof tableContents>;

export function addFreeArea(
  table: Table,
  shape: { name: string; size: Size; owner: string | null; isHidden: boolean },
): CardArea {
  const { name, size, owner, isHidden } = shape;
  const limit = owner === null ? LIMITS.areas : LIMITS.areasPerSeat;
  const added = [...table.areas.values()].filter((area) => area.record.isAdded && area.owner === owner);
  if (added.length >= limit) refuse('too-many-areas', limit);
  const rest = { layout: 'free', facing: null, free: true, sortBy: null, isAdded: true } as const;
  return table.addArea(table.newId(), { ...rest, ...size, name, owner, isHidden, isShared: !isHidden });
}

export function addContents(main: CardArea, { kinds, decks, areas = [], things = [] }: TableContents): void {
  const { table } = main;
  const added = areas.map((area) => addFreeArea(table, { ...area, owner: null, isHidden: false }));
  const areaAt = (index: number | undefined): CardArea =>
    index === undefined ? main : (added[index] ?? refuse('malformed', `there is no area ${index}`));
  // Ids of our own, so that two files that both say "1" do not clash.
  const prefix = table.newId();
  const own = new Map(kinds.map((kind, index) => [kind.id, { ...kind, id: `${prefix}-${index}` }]));
  const kindOf = (id: string): CardKind =>
    own.get(id) ?? STANDARD_KINDS.get(id) ?? refuse('malformed', `there is no kind of card "${id.slice(0, 80)}"`);
  const piled: Card[][] = [];
  for (const { area, position, cards, laidOut = [], ...deck } of decks) {
    const left = addDeck(table, { ...deck, kinds: cards.map(kindOf) }, areaAt(area), position);
    piled.push(left);
    for (const { kind, rotation, area, position } of laidOut) {
      const place = left.findIndex((card) => card.kind.id === kindOf(kind).id);
      const [card] = place === -1 ? refuse('malformed', `the deck has too few of "${kind}"`) : left.splice(place, 1);
      card?.setArea(areaAt(area), { position, isOpened: true });
      card?.update({ rotation });
    }
  }
  for (const cards of piled) nameDeckPile(cards);
  for (const { piece, area, position } of things) table.addThing(piece, areaAt(area), position);
}

/** A score pad without the scores and the players of this table. Other headings, such as teams, stay. */
function unused(piece: Piece, { seats }: Table): Piece {
  if (piece.type !== 'scorepad') return piece;
  const columns = piece.columns.map((heading) => (seats.some(({ name }) => name === heading) ? '' : heading));
  return { ...piece, columns, rounds: [] };
}

/** The table's set-up, from what a spectator could know: every card that is not lying open is back in its deck. */
export function contentsOf(main: CardArea): TableContents {
  const { table } = main;
  const areas = [...table.areas.values()].filter((area) => area.record.isAdded && area.owner === null);
  const isKept = ({ area }: { area: CardArea }): boolean => area === main || areas.includes(area);
  const spotOf = ({
    area,
    position,
  }: {
    area: CardArea;
    position: { x: number; y: number };
  }): Pick<TableContents['decks'][0], 'area' | 'position'> =>
    area === main ? { position } : { area: areas.indexOf(area), position };
  const decks = [...cardsByDeck(table)].flatMap(([id, cards]) => {
    const deck = table.ledger.get('decks', id);
    if (!deck) return [];
    // Only a top card's back is public, and only a back of its own tells one deck from another.
    const isTold = deck.back !== null || table.ledger.all('decks').size === 1;
    const piles = [...table.piles.values()].filter((pile) => isKept(pile) && pile.stack.at(-1)?.record.deck === id);
    const pile = isTold ? piles.sort((a, b) => b.count - a.count)[0] : undefined;
    const open = cards.filter((card) => !card.pile && isKept(card) && isPublic(card)).sort((a, b) => a.z - b.z);
    const laidOut = open.map((card) => ({ ...spotOf(card), kind: card.kind.id, rotation: card.rotation }));
    return [{ ...(pile && spotOf(pile)), name: deck.name, back: deck.back, cards: deck.kinds, laidOut }];
  });
  return {
    kinds: [...table.ledger.all('kinds').values()],
    decks,
    areas: areas.map((area) => ({ name: area.record.name, size: area.size })),
    things: [...table.things.values()]
      .filter(isKept)
      .map((thing) => ({ ...spotOf(thing), piece: unused(thing.piece, table) })),
  };
}
