import { z } from 'zod';
import { settings } from '../../schema/commands.ts';
import { isRemote } from '../../schema/decks.ts';
import { line, picture, point } from '../../schema/fields.ts';
import { ROW_STYLES, type Size } from '../../schema/geometry.ts';
import { type CardKind, STANDARD_KINDS } from '../../schema/kinds.ts';
import { LIMITS } from '../../schema/limits.ts';
import { refuse } from '../../schema/refusal.ts';
import type { CardArea } from './area.ts';
import type { Card } from './card.ts';
import { addDeck, nameDeckPile, putAway } from './decks.ts';
import { handOutChips } from './mats.ts';
import { moveCards } from './move.ts';
import { cardKind, savedPiece } from './records.ts';
import type { Table } from './table.ts';

/** `area` is an index into the contents' `areas`; without it, the table itself. */
const spot = { area: z.int().min(0).optional(), position: point.optional() };
const cardOfDeck = z.object({ deck: z.int().min(0), kind: z.string() });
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
        /** So many of the pile's cards are put away unseen. */
        missing: z.int().min(0).optional(),
        /** The pile lies face up. */
        isOpened: z.boolean().optional(),
        laidOut: z
          .array(z.object({ ...spot, kind: z.string(), rotation: z.int() }))
          .max(LIMITS.cards)
          .optional(),
      }),
    )
    .max(LIMITS.cards),
  /** Face-up piles and, with a `style`, rows. Their cards come out of the decks. */
  groups: z
    .array(z.object({ ...spot, style: z.enum(ROW_STYLES).optional(), cards: z.array(cardOfDeck).max(LIMITS.cards) }))
    .max(LIMITS.cards)
    .optional(),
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
  chipsEach: settings.shape.chipsEach,
  felt: settings.shape.felt,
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

export function addContents(main: CardArea, contents: TableContents): void {
  const { kinds, decks, groups = [], areas = [], things = [], chipsEach, felt } = contents;
  const { table } = main;
  const added = areas.map((area) => addFreeArea(table, { ...area, owner: null, isHidden: false }));
  const areaAt = (index: number | undefined): CardArea =>
    index === undefined ? main : (added[index] ?? refuse('malformed', `there is no area ${index}`));
  // Ids of our own, so that two files that both say "1" do not clash.
  const prefix = table.newId();
  const own = new Map(kinds.map((kind, index) => [kind.id, { ...kind, id: `${prefix}-${index}` }]));
  const kindOf = (id: string): CardKind =>
    own.get(id) ?? STANDARD_KINDS.get(id) ?? refuse('malformed', `there is no kind of card "${id.slice(0, 80)}"`);
  const takeFrom = (cards: Card[], kind: string): Card => {
    const place = cards.findIndex((card) => card.kind.id === kindOf(kind).id);
    return (place !== -1 && cards.splice(place, 1)[0]) || refuse('malformed', `the deck has too few of "${kind}"`);
  };
  const piled = decks.map(({ area, position, name, back, cards, laidOut = [] }) => {
    const left = addDeck(table, { name, back, kinds: cards.map(kindOf) }, areaAt(area), position);
    for (const { kind, rotation, area, position } of laidOut) {
      const card = takeFrom(left, kind);
      card.setArea(areaAt(area), { position, isOpened: true });
      card.update({ rotation });
    }
    return left;
  });
  for (const { area, position, style, cards: named } of groups) {
    const cards = named.map(({ deck, kind }) => takeFrom(piled[deck] ?? [], kind));
    if (cards.length > 0) moveCards(cards, areaAt(area), { position, as: style, isOpened: true });
  }
  for (const [place, cards] of piled.entries()) {
    for (const card of cards.splice(0, decks[place]?.missing ?? 0)) putAway(card);
    if (decks[place]?.isOpened) for (const card of cards) card.open();
    nameDeckPile(cards);
  }
  for (const { piece, area, position } of things) table.addThing(piece, areaAt(area), position);
  // Nobody is asked before the felt is fetched, so it must be this server's own.
  if (felt && !isRemote(felt)) table.updateAbout({ settings: { ...table.about.settings, felt } });
  if (!chipsEach) return;
  table.updateAbout({ settings: { ...table.about.settings, chipsEach } });
  handOutChips(table, table.seats);
}
