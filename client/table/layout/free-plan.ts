import { isMat } from '../../../schema/geometry.ts';
import type { AreaView, TableView } from '../../../schema/view.ts';
import { allows, handOf, matOf } from '../../input/moves.ts';
import { arrangeAddedAreas } from './added-areas.ts';
import type { Mat } from './board.ts';
import { arrangeFelt, withPoses } from './felt-poses.ts';
import { type FreeSeats, seatFreeTable } from './free-seats.ts';
import { planTable } from './game-plan.ts';
import { groupsOf, groupsOnMat } from './groups.ts';
import { withHeadings } from './headings.ts';
import {
  countIn,
  flankOf,
  heldOutTo,
  MARGIN,
  type Plan,
  placeHand,
  placeHeldOut,
  placeOwnSeat,
  roomOn,
  type Screen,
  seatZones,
  sortAreas,
} from './plan.ts';
import { contentsOf, type Placed } from './poses.ts';
import type { Rect } from './screen.ts';
import { seatRound } from './seating.ts';
import { clamp, grown, isRigid, LAYER, type Zone, zoneOf } from './zone.ts';

/** A felt is never lower than this. Where the seats leave less, it is panned. */
const LOWEST_FELT = 72;

function matZones(view: TableView, { cells, vacancies, strip, scale }: FreeSeats, screen: Screen): Zone[] {
  // What is dropped on a plate that is in line with the player's own mat is meant for the mat.
  const reachOf = (rect: Rect): Rect =>
    strip ? { ...rect, x: strip.x, width: rect.x + rect.width - strip.x } : grown(rect, 4);
  const zones = cells.flatMap(({ occupant, mat }) => {
    const area = matOf(view, occupant.seat.id);
    if (!area || !mat) return [];
    const { shape, ...rect } = mat;
    const zone = zoneOf(area, screen.isFolded(area.id) ? 'tab' : 'mat', rect, shape.scale, LAYER.seats);
    return withPoses(area.owner === view.me ? { ...zone, reach: reachOf(rect) } : zone, [{ ...rect, shape }]);
  });
  for (const [seat, rect] of vacancies) {
    const area = matOf(view, seat);
    if (!area || view.me === null || !allows(area, 'drop')) continue;
    // A card that only just misses another's name must not turn up on their mat.
    zones.push({ ...zoneOf(area, 'vacant', rect, scale, LAYER.seats), reach: seat === view.me ? reachOf(rect) : rect });
  }
  return zones;
}

function planFreeTable(view: TableView, screen: Screen, felt: AreaView): Plan {
  const { full, shape } = roomOn(screen);
  const contents = contentsOf(view);
  const lyingIn = (area: AreaView | undefined): Placed[] =>
    (contents.get(area?.id ?? '') ?? []).map((placed) =>
      'piece' in placed ? { ...placed, piece: withHeadings(placed.piece, view) } : placed,
    );
  const occupants = seatRound(view.seats, view.me).map((seating) => ({
    ...seating,
    groups: groupsOnMat(lyingIn(matOf(view, seating.seat.id))),
  }));
  const own = occupants.find(({ seat }) => seat.id === view.me);
  const plan: Plan = { zones: [], plates: new Map(), board: full, dock: null, strip: null, handTop: 0 };
  const isPlateBeside = flankOf(view, screen, full, shape) > 0;
  const handTop = !own
    ? full.y + full.height - MARGIN
    : isPlateBeside
      ? placeOwnSeat(plan, view, own, screen, full, shape)
      : placeHand(plan, view, screen, full, shape);
  const heldOut = heldOutTo(view);
  const controls = (screen.insets.aboveHand ?? 0) + MARGIN;
  const room = { ...full, height: handTop - full.y };
  const seats = seatFreeTable(occupants, own, { room, shape, controls, isPlateBeside });
  plan.handTop = seats.handTop;
  plan.strip = seats.strip ?? plan.strip;
  plan.zones.push(...matZones(view, seats, screen));
  const bottom = placeHeldOut(plan, view, seats.rest, seats.rest.y + seats.rest.height);
  plan.board = { ...seats.rest, height: Math.max(40, bottom - seats.rest.y) };

  const added = (area: AreaView, side: Mat['side']): Mat => ({
    area,
    side,
    isFolded: screen.isFolded(area.id),
    count: countIn(view, area),
  });
  const areas = view.areas.filter((area) => area.owner === null && area !== felt).map((area) => added(area, 'middle'));
  for (const occupant of occupants) {
    const { id } = occupant.seat;
    const others = view.areas.filter((area) => !isMat(area) && !heldOut.includes(area));
    const { front, lesser } = sortAreas({ ...view, areas: others }, occupant, shape);
    areas.push(...front.map((area) => added(area, occupant.side)));
    if (occupant === own && isPlateBeside) continue;
    const plate = seats.cells.find((cell) => cell.occupant.seat.id === id)?.plate;
    if (!plate) continue;
    plan.plates.set(id, plate);
    const hand = occupant === own ? undefined : others.find((area) => area === handOf(view, id));
    plan.zones.push(...seatZones({ plate, fanHeight: seats.fan }, hand, lesser));
  }

  const board: Rect = { ...plan.board, height: Math.max(LOWEST_FELT, plan.board.height) };
  const largest = clamp(
    Math.min(board.width / (shape === 'roomy' ? 790 : 610), board.height / (areas.length > 0 ? 620 : 330)),
    0.46,
    shape === 'roomy' ? 1.3 : 0.7,
  );
  const { zones, rest } = arrangeAddedAreas(areas, board, largest);
  for (const zone of [zoneOf(felt, 'table', rest, largest, LAYER.board), ...zones]) {
    plan.zones.push(
      zone.area.layout === 'free' && zone.style !== 'tab' ? arrangeFelt(zone, groupsOf(lyingIn(zone.area))) : zone,
    );
  }
  return plan;
}

/** A table with a felt is laid out round that, and any other round its game's areas. */
export function planScene(view: TableView, screen: Screen): Plan {
  const felt = view.areas.find(
    (area) => area.owner === null && area.layout === 'free' && !area.isAdded && !isRigid(area),
  );
  return felt && !screen.isFolded(felt.id) ? planFreeTable(view, screen, felt) : planTable(view, screen);
}
