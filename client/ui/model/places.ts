import type { CommandOf } from '../../../schema/commands.ts';
import type { Point } from '../../../schema/geometry.ts';
import type { AreaView, CardView, PileView, RowView, TableView, ThingView } from '../../../schema/view.ts';

export type Placed = CardView | PileView | RowView | ThingView;

/** Where and how something is put down. Without a position, the server finds a clear spot. */
export type Landing = Omit<CommandOf<'drop'>, 'type' | 'id'>;

export function objectsOf(view: TableView): Placed[] {
  return [...view.piles, ...view.rows, ...view.cards, ...view.things];
}

export function areaOf(view: TableView, id: string | undefined): AreaView | undefined {
  return view.areas.find((area) => area.id === id);
}

export function isHand(area: AreaView): boolean {
  return area.owner !== null && !area.isShared && !area.isHidden;
}

export function handOf(view: TableView, seat = view.me): AreaView | undefined {
  return view.areas.find((area) => area.owner === seat && isHand(area));
}

/** The open felt in the middle, which a refereed game may not have. */
export function mainAreaOf(view: TableView): AreaView | undefined {
  return view.areas.find((area) => area.owner === null && area.layout === 'free' && !area.isAdded);
}

/** Seats have mats where everything is played by hand. */
export function hasMats(view: TableView): boolean {
  return mainAreaOf(view)?.free === true;
}

export function rowOf(view: TableView, object: Placed): RowView | undefined {
  return 'row' in object && object.row !== null ? view.rows.find(({ id }) => id === object.row) : undefined;
}

/** A row's cards in order, or a loose card alone. */
export function cardsIn(view: TableView, object: RowView | CardView): CardView[] {
  return 'kind' in object ? [object] : object.cards.flatMap((id) => view.cards.find((card) => card.id === id) ?? []);
}

/** The stack of chips that belongs to a seat. */
export function chipsOf(view: TableView, seat: string | null): ThingView | undefined {
  return view.things.find(({ piece }) => piece.type === 'chips' && piece.seat === seat);
}

/** For a move made without a pointer: the end of a hand, or wherever an area has room. */
export function landingIn(view: TableView, area: AreaView): Landing {
  const onto = area.id;
  if (!isHand(area)) return { onto };
  const last = Math.max(0, ...view.cards.map((card) => (card.area === onto ? card.position.x : 0)));
  return { onto, position: { x: last + 1, y: 0 } };
}

/** Where a menu that belongs to a button opens. */
export function pointOf(element: Element): Point {
  const { left, bottom } = element.getBoundingClientRect();
  return { x: left - 12, y: bottom + 30 };
}
