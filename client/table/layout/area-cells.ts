import { CARD_SIZE, type Point, type Size } from '../../../schema/geometry.ts';
import type { AreaView, TableView } from '../../../schema/view.ts';
import { CAPTION, isCaptioned, TAB } from './board.ts';
import { type Cell, type Demand, type Fit, inCards, largestFit, paddingAt } from './cells.ts';
import type { Placed } from './poses.ts';
import type { Rect } from './screen.ts';
import { columnSpots, rowSpots } from './spots.ts';
import { around, centerOf, isRigid, LAYER, ROW_STEP, type Zone, zoneOf } from './zone.ts';

/** An area's place on the board, or with no area a gap. */
export interface AreaCell extends Cell {
  area: AreaView | null;
}

function fixed(size: Size): Demand {
  return { least: size, most: size };
}

export function gapCell(): AreaCell {
  return { area: null, caption: 0, demand: (scale) => fixed(inCards(1, 1, scale)) };
}

/** `breadth` is how many cards wide a fan or a row is at its narrowest. At 1 it keeps to a pile's place. */
export function cellOf(area: AreaView, isFolded: boolean, breadth: number): AreaCell {
  const demand = (scale: number): Demand => {
    const between = (least: [number, number], most: [number, number]): Demand => ({
      least: inCards(...least, scale),
      most: inCards(...most, scale),
    });
    if (isFolded) return fixed(TAB);
    if (area.style === 'rows') return between([Math.max(breadth, 2.4), 1], [area.owner === null ? 12 : 7, 3.2]);
    if (area.style === 'column') return between([1, 3.6], [1, 12]);
    if (isRigid(area) || area.layout === 'free') {
      return fixed({ width: area.size.width * scale, height: area.size.height * scale });
    }
    if (area.layout === 'pile' || breadth === 1) return fixed(inCards(1, 1, scale));
    // A whole hand that is laid open, as in a replay, may take two rows.
    if (!area.isShared && area.seenBy !== 'others') return between([breadth, 1 + ROW_STEP], [8, 1 + ROW_STEP]);
    if (area.spread) return fixed(inCards(1 + (area.spread - 1) * stepIn(area), 1, scale));
    return between([breadth, 1], [Math.max(breadth, area.layout === 'row' ? 7.5 : 5.5), 1]);
  };
  return { area, demand, hangs: area.style === 'column', caption: isCaptioned(area) && !isFolded ? CAPTION : 0 };
}

/** From one spread card to the next, in widths. In a fan that leaves its rank and suit showing. */
function stepIn({ layout }: AreaView): number {
  return layout === 'row' ? 1.12 : 0.36;
}

/** Gives a zone's cards these centres, which are measured from `origin` at a scale of 1. */
export function withSpots(zone: Zone, origin: Point, ids: readonly string[], spots: readonly Point[]): Zone {
  const { rect, scale } = zone;
  const parts = spots.map(({ x, y }, order) => ({
    ...CARD_SIZE,
    id: ids[order] ?? '',
    x: origin.x + x * scale - rect.x,
    y: origin.y + y * scale - rect.y,
    scale,
    rotation: 0,
    order,
  }));
  return { ...zone, parts: new Map(parts.map((part) => [part.id, part])) };
}

/** Cards that overlap by `step`, of which only the last `spread` show, to the right of `first`. */
export function spreadIn(zone: Zone, first: Point, cards: readonly Placed[], step: number, spread: number): Zone {
  const hidden = Math.max(0, cards.length - spread);
  const spots = cards.map((_, index) => ({ x: Math.max(0, index - hidden) * step * CARD_SIZE.width, y: 0 }));
  return withSpots(zone, first, idsOf(cards), spots);
}

function idsOf(cards: readonly Placed[]): string[] {
  return cards.map(({ id }) => id);
}

function rowsZone(zone: Zone, rows: readonly string[][]): Zone {
  const { rect: cell } = zone;
  const edges = paddingAt(zone.scale) * 2;
  const lengths = rows.map(({ length }) => length);
  const { scale, spots, width, height } = largestFit(zone.scale, 0.2, (scale) => {
    const laid = rowSpots(lengths, (cell.width - edges) / scale);
    const overflow = Math.max((laid.width * scale + edges) / cell.width, (laid.height * scale + edges) / cell.height);
    return { ...laid, scale, overflow: overflow - 0.001 };
  });
  const rect = around(centerOf(cell), width * scale + edges, height * scale + edges);
  const origin = { x: rect.x + edges / 2, y: rect.y + edges / 2 };
  return withSpots({ ...zone, rect, scale }, origin, rows.flat(), spots.flat());
}

/** The cards of each row in an area, and each card that is in none as a row of its own. */
function rowsIn({ rows, cards }: TableView, { id }: AreaView): string[][] {
  const inRows = rows.filter(({ area }) => area === id).map((row) => ({ ...row, ids: row.cards }));
  const loose = cards.filter((card) => card.area === id && !card.row).map((card) => ({ ...card, ids: [card.id] }));
  // By where they were put, which does not change as a row grows.
  const inOrder = [...inRows, ...loose].sort((a, b) => a.position.y - b.position.y || a.position.x - b.position.x);
  return inOrder.map(({ ids }) => ids);
}

/** An area in its cell. It is drawn no larger than its cards, and takes drops in the whole cell. */
export function zoneIn(view: TableView, area: AreaView, contents: readonly Placed[], cell: Rect, scale: number): Zone {
  const zone = { ...zoneOf(area, 'mat', cell, scale, LAYER.board + 1), reach: cell };
  const [card, edge] = [inCards(1, 1, scale), paddingAt(scale)];
  if (area.style === 'rows') return rowsZone(zone, rowsIn(view, area));
  if (area.style === 'column') {
    const faces = contents.map((placed) => 'isOpened' in placed && placed.isOpened);
    const spots = columnSpots(faces, (cell.height - edge * 2) / scale);
    const origin = { x: cell.x + edge, y: cell.y + edge };
    return withSpots({ ...zone, rect: { ...cell, height: card.height } }, origin, idsOf(contents), spots);
  }
  if (area.layout !== 'fan' && area.layout !== 'row') return zone;
  if (area.spread) {
    const first = { ...cell, width: card.width };
    const shown = area.layout === 'row' ? { places: area.spread } : { rect: first };
    return spreadIn({ ...zone, ...shown }, centerOf(first), contents, stepIn(area), area.spread);
  }
  const isCrowded = (cell.width - card.width) / Math.max(1, contents.length - 1) < card.width * 0.5;
  if (isCrowded && cell.height > card.height * 1.4) return { ...zone, rows: 2 };
  const steps = Math.max(0, contents.length - 1) * (area.layout === 'row' || !area.isShared ? 1.08 : 0.6);
  return {
    ...zone,
    rect: around(centerOf(cell), Math.min(cell.width, inCards(1 + steps, 1, scale).width), card.height),
  };
}

/** The areas of a fit, with their cells. */
export function areasOf({ rects }: Fit<AreaCell>): [AreaView, Rect][] {
  return [...rects].flatMap(([{ area }, rect]): [AreaView, Rect][] => (area ? [[area, rect]] : []));
}
