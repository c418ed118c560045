import type { AreaView, TableView } from '../../../schema/view.ts';
import { handOf } from '../../input/moves.ts';
import { arrangeAddedAreas } from './added-areas.ts';
import type { Mat } from './board.ts';
import {
  countIn,
  heldOutTo,
  MARGIN,
  type Plan,
  placeHeldOut,
  placeOwnSeat,
  planTable,
  roomOn,
  type Screen,
  seatZones,
  sortAreas,
} from './plan.ts';
import { ringOf, seatRound } from './seating.ts';
import { clamp, LAYER, zoneOf } from './zone.ts';

function planFreeTable(view: TableView, screen: Screen, felt: AreaView): Plan {
  const { full, shape } = roomOn(screen);
  const seatings = seatRound(view.seats, view.me);
  const own = seatings.find(({ seat }) => seat.id === view.me);
  const plan: Plan = { zones: [], plates: new Map(), board: full, dock: null, strip: null, handTop: 0 };
  plan.handTop = own ? placeOwnSeat(plan, view, own, screen, full, shape) : full.y + full.height - MARGIN;
  const bottom = placeHeldOut(plan, view, full, plan.handTop - (screen.insets.aboveHand ?? 0) - MARGIN);
  const others = seatings.filter((seating) => shape === 'short' || seating !== own);
  const ring = ringOf(others, { ...full, height: bottom - full.y }, { type: shape, hasHands: true, lines: 0 });
  const matOf = (area: AreaView, side: Mat['side']): Mat => ({
    area,
    side,
    isFolded: screen.isFolded(area.id),
    count: countIn(view, area),
  });
  const mats = view.areas.filter((area) => area.owner === null && area !== felt).map((area) => matOf(area, 'middle'));
  for (const seating of seatings) {
    const { front, lesser } = sortAreas(view, seating, shape);
    mats.push(...front.map((area) => matOf(area, seating.side)));
    const box = ring.seatBoxes.get(seating.seat.id);
    if (!box) continue;
    plan.plates.set(seating.seat.id, box.plate);
    const zones = seatZones(box, seating === own ? undefined : handOf(view, seating.seat.id), lesser);
    plan.zones.push(...zones.filter(({ area }) => !heldOutTo(view).includes(area)));
  }
  plan.board = ring.inside;
  const scale = clamp(Math.min(plan.board.width / 700, plan.board.height / 620), 0.45, 1);
  const { zones, rest } = arrangeAddedAreas(mats, plan.board, scale);
  plan.zones.push(zoneOf(felt, 'table', rest, scale, LAYER.board), ...zones);
  return plan;
}

/** A table with a felt is laid out round that, and any other round its game's areas. */
export function planScene(view: TableView, screen: Screen): Plan {
  const felt = view.areas.find((area) => area.owner === null && area.layout === 'free' && !area.isAdded);
  return felt && !screen.isFolded(felt.id) ? planFreeTable(view, screen, felt) : planTable(view, screen);
}
