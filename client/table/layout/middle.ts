import type { Arrangement } from '../../../schema/notices.ts';
import type { AreaView } from '../../../schema/view.ts';
import { type AreaCell, cellOf, gapCell } from './area-cells.ts';
import { type Fit, inCards, type Line, place, sizeOf, wrap, wrapEvenly } from './cells.ts';
import type { Rect } from './screen.ts';
import { trickPlaces } from './spots.ts';
import { around, centerOf } from './zone.ts';

/** What lies between the seats. */
export interface Middle {
  /** The lines that the game declares, and the cells that find room by themselves. */
  lines: Line<AreaCell>[];
  loose: AreaCell[];
  /** How many seats play to a trick, or 0. */
  trickSeats: number;
}

export interface MiddleFit {
  areas: Fit<AreaCell>;
  /** The place of each seat's card in the trick, clockwise from the bottom. */
  trick: Rect[];
  overflow: number;
}

/** How many cards wide a fan or a row is kept at least: beside other areas, and with a line to itself. */
const BREADTH = { shared: 2.1, alone: { fan: 3, row: 4.6 } };

export function middleOf(
  areas: readonly AreaView[],
  declared: Arrangement,
  isFolded: (id: string) => boolean,
  trickSeats: number,
): Middle {
  const rows = declared.map((cells) => cells.flatMap((ids): (string | null)[] => (ids.length > 0 ? ids : [null])));
  const lineOf = (ids: readonly (string | null)[]): AreaCell[] => {
    // Lines of one length are a grid, whose columns stay under one another.
    const isInGrid = ids.length > 3 && rows.some((other) => other !== ids && other.length === ids.length);
    const cells = ids.flatMap((id, index): AreaCell[] => {
      const area = areas.find((each) => each.id === id);
      if (!area) return id === null ? [gapCell()] : [];
      const alone = BREADTH.alone[area.layout === 'row' ? 'row' : 'fan'];
      const breadth = ids.length === 1 ? alone : BREADTH.shared;
      const cell = cellOf(area, isFolded(area.id), breadth);
      // In a grid, a waste spreads over the gap beside it.
      const keepsToOne = isInGrid && (!area.spread || ids[index + 1] === null);
      return [keepsToOne ? cellOf(area, isFolded(area.id), 1) : cell];
    });
    return cells.some(({ area }) => area) ? cells : [];
  };
  const left = areas.filter(({ id }) => !rows.some((ids) => ids.includes(id)));
  return {
    lines: rows.map(lineOf).filter((line) => line.length > 0),
    loose: left.map((area) => cellOf(area, isFolded(area.id), BREADTH.shared)),
    trickSeats,
  };
}

/** Beside a trick the other areas are this much smaller, since it is the trick that the players look at. */
const ASIDE = 0.74;
const GAP = 6;

function trickIn(room: Rect, seats: number, scale: number): { trick: Rect[]; overflow: number } {
  const card = inCards(1, 1, scale);
  const [across, down] = [card.width + 2, (card.height + 2) / 2];
  const { x, y } = centerOf(room);
  const places = trickPlaces(seats);
  const width = across * (1 + 2 * Math.max(0.5, ...places.map((spot) => spot.x)));
  return {
    trick: places.map((spot) => around({ x: x + spot.x * across, y: y + spot.y * down }, card.width, card.height)),
    overflow: Math.max(1, width / room.width, (down * 4) / room.height),
  };
}

/** Below this scale, the lines that a game gives its supply are broken afresh to suit the room. */
const CRAMPED = 0.6;

/** So many piles and nothing else are a supply, which needs no particular shape. */
function isSupply(line: Line<AreaCell>): boolean {
  return line.length > 8 && line.every(({ area }) => area?.layout === 'pile');
}

/** The same areas in one line. */
export function joined(middle: Middle): Middle {
  return { ...middle, lines: [middle.lines.flat().filter(({ area }) => area)] };
}

/** The middle at one scale. A trick is at its centre, with the other areas at its left or else above it. */
export function fitMiddle({ lines, loose, trickSeats }: Middle, room: Rect, scale: number): MiddleFit {
  const declared = scale < CRAMPED && isSupply(lines.flat()) ? [lines.flat()] : lines;
  const linesIn = (width: number, at: number): Line<AreaCell>[] => [
    ...wrap(loose, width, at),
    ...declared.flatMap((line) => (isSupply(line) ? wrapEvenly(line, width, at) : [line])),
  ];
  if (trickSeats === 0) {
    const areas = place(linesIn(room.width, scale), room, scale);
    return { areas, trick: [], overflow: areas.overflow };
  }
  const small = scale * ASIDE;
  const centred = trickIn(room, trickSeats, scale);
  const flank = { ...room, width: Math.max(1, Math.min(...centred.trick.map(({ x }) => x)) - room.x - GAP) };
  const cells = [...loose, ...lines.flat()].filter(({ area }) => area);
  const beside = place(wrap(cells, flank.width, small), flank, small);
  if (beside.overflow === 1) return { ...centred, areas: beside };
  const above = linesIn(room.width, small);
  const taken = sizeOf(above, small).height + GAP;
  const areas = place(above, { ...room, height: taken - GAP }, small);
  const below = trickIn({ ...room, y: room.y + taken, height: Math.max(1, room.height - taken) }, trickSeats, scale);
  return { ...below, areas, overflow: Math.max(below.overflow, areas.overflow) };
}
