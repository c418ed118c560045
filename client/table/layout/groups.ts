import type { Point, Size } from '../../../schema/geometry.ts';
import type { CardView, PileView, RowView, ThingView } from '../../../schema/view.ts';
import type { Placed } from './poses.ts';
import { nearestClear } from './separate.ts';
import { around, centerOf } from './zone.ts';

/** What is laid out as one. A `spread` is a loose card, or several that were laid over each other. */
export type Group = { position: Point } & (
  | { type: 'row'; row: RowView; cards: CardView[] }
  | { type: 'spread'; cards: CardView[] }
  | { type: 'pile'; pile: PileView }
  | { type: 'thing'; thing: ThingView }
);

/** Loose cards whose positions are closer than this were put on each other. */
const TOUCHING: Size = { width: 92, height: 100 };

function isLoose(placed: Placed): placed is CardView {
  return 'kind' in placed && placed.row === null;
}

/** The id of the row, pile or thing, or of a spread's lowest card. */
export function idOf(group: Group): string {
  if (group.type === 'spread') return group.cards[0]?.id ?? '';
  return (group.type === 'row' ? group.row : group.type === 'pile' ? group.pile : group.thing).id;
}

/** The seat at whose plate a marker stands. */
export function seatMarkedBy(placed: Placed): string | null {
  return 'piece' in placed && placed.piece.type === 'marker' ? placed.piece.seat : null;
}

/** For each loose card, all that it is joined to by overlaps. */
function spreadsOf(cards: readonly CardView[]): Map<CardView, CardView[]> {
  const spreads = new Map<CardView, CardView[]>();
  const rest = new Set(cards);
  for (const first of rest) {
    const spread = [first];
    rest.delete(first);
    for (const { position } of spread) {
      for (const other of rest) {
        const { x, y } = other.position;
        if (Math.abs(x - position.x) >= TOUCHING.width || Math.abs(y - position.y) >= TOUCHING.height) continue;
        rest.delete(other);
        spread.push(other);
      }
    }
    spreads.set(
      first,
      spread.sort((a, b) => a.z - b.z),
    );
  }
  return spreads;
}

function grouped(contents: readonly Placed[], spreadFrom: (card: CardView) => CardView[] | undefined): Group[] {
  const cards = new Map(contents.filter((placed) => 'kind' in placed).map((card) => [card.id, card]));
  return contents.flatMap((placed): Group | [] => {
    const { position } = placed;
    if ('piece' in placed) return seatMarkedBy(placed) === null ? { type: 'thing', position, thing: placed } : [];
    if ('count' in placed) return { type: 'pile', position, pile: placed };
    if ('cards' in placed)
      return { type: 'row', position, row: placed, cards: placed.cards.flatMap((id) => cards.get(id) ?? []) };
    const spread = isLoose(placed) && spreadFrom(placed);
    return spread ? { type: 'spread', position, cards: spread } : [];
  });
}

/** What lies in an area, from the lowest up. */
export function groupsOf(contents: readonly Placed[]): Group[] {
  const spreads = spreadsOf(contents.filter(isLoose));
  return grouped(contents, (card) => spreads.get(card));
}

/** What lies on a mat, where a position only gives the order. Things come first. */
export function groupsOnMat(contents: readonly Placed[]): Group[] {
  const rank = ({ type }: Group): number => Number(type !== 'thing');
  return grouped(contents, (card) => [card]).sort((a, b) => rank(a) - rank(b) || a.position.x - b.position.x);
}

/** The position nearest to `wanted` where a card will not count as put on one of `others`. */
export function apartFrom(others: readonly Placed[], wanted: Point, size: Size): Point {
  const boxAt = (position: Point) => around(position, TOUCHING.width, TOUCHING.height);
  const near = others
    .filter(isLoose)
    .filter(({ position }) => Math.hypot(position.x - wanted.x, position.y - wanted.y) < 300);
  const room = around(
    centerOf({ x: 0, y: 0, ...size }),
    size.width - 140 + TOUCHING.width,
    size.height - 140 + TOUCHING.height,
  );
  const clear = nearestClear(
    boxAt(wanted),
    near.slice(-40).map(({ position }) => boxAt(position)),
    room,
    2,
  );
  return clear ? centerOf(clear) : wanted;
}
