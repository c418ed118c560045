import { planScene } from '../../client/table/layout/free-plan.ts';
import { isDealersPile } from '../../client/table/layout/game-areas.ts';
import { contentsOf, poseOf } from '../../client/table/layout/poses.ts';
import { LAYER } from '../../client/table/layout/zone.ts';

/** The screens that every game must fit, with what the page's bar and its tallest buttons take of each. */
export const SCREENS = [
  { width: 360, height: 640, insets: { top: 76, right: 0, bottom: 0, left: 0, aboveHand: 120, besidePlate: 150 } },
  { width: 390, height: 844, insets: { top: 76, right: 0, bottom: 0, left: 0, aboveHand: 140, besidePlate: 150 } },
  { width: 1280, height: 800, insets: { top: 56, right: 0, bottom: 0, left: 0, aboveHand: 104 } },
];

const EMPTY_DOCK = 56;

/** The least width in pixels of a card whose face shows, and the least of it that the next card may leave showing. */
const READABLE = { card: 26, across: 7, down: 7 };

function overlap(a, b): boolean {
  const shared = (axis, side) => Math.min(a[axis] + a[side], b[axis] + b[side]) - Math.max(a[axis], b[axis]);
  return shared('x', 'width') > 1 && shared('y', 'height') > 1;
}

function isInside(rect, room): boolean {
  const fits = (axis, side) => rect[axis] >= room[axis] - 1 && rect[axis] + rect[side] <= room[axis] + room[side] + 1;
  return fits('x', 'width') && fits('y', 'height');
}

/** Whatever a screen would cut off, cover, leave out or draw too small, in words. */
export function faultsOf(view, screen): string[] {
  const { width, height } = screen;
  const hasButtons = view.offers.some(({ gesture }) => gesture === 'press');
  const insets = { ...screen.insets, spare: hasButtons ? 0 : screen.insets.aboveHand - EMPTY_DOCK };
  const plan = planScene(view, { ...screen, insets, isHandOnly: false, isFolded: () => false });
  const contents = contentsOf(view);
  const faults = [];
  const parts = [...plan.plates].map(([seat, rect]) => ({ name: `the plate of ${seat}`, seat, rect }));
  if (plan.plates.size !== view.seats.length) faults.push('a seat has no plate');

  for (const area of view.areas) {
    const zone = plan.zones.find((each) => each.area.id === area.id);
    const held = contents.get(area.id).filter((placed) => placed.count !== 0 && !placed.piece && !placed.cards);
    if (!zone && held.length > 0 && !isDealersPile(view, area)) faults.push(`${area.id} is not drawn`);
    // A tray is meant to lie over the table.
    if (!zone || zone.layer === LAYER.tray) continue;
    const cards = held.map((placed, index) => {
      const { x, y, scale } = poseOf(zone, placed, index, held.length);
      const rect = { x: x - 50 * scale, y: y - 70 * scale, width: 100 * scale, height: 140 * scale };
      return { rect, hasFace: Boolean(placed.kind ?? placed.top?.kind) };
    });
    for (const [index, { rect, hasFace }] of cards.entries()) {
      // The lower half of a card in the hand may run off the screen, and that of another's lies behind their plate.
      const showing =
        zone.style === 'mat' ? rect : { ...rect, height: rect.height * (zone.style === 'hand' ? 0.5 : 0.3) };
      parts.push({
        name: `a card of ${area.id}`,
        area: area.id,
        seat: zone.style === 'mini' && area.owner,
        rect: showing,
      });
      if (!hasFace || zone.style === 'mini' || area.spread) continue;
      if (rect.width < READABLE.card) faults.push(`the cards of ${area.id} are too small`);
      const isNear = ({ rect: other }) =>
        Math.abs(other.x - rect.x) < READABLE.across && Math.abs(other.y - rect.y) < READABLE.down;
      if (zone.style !== 'table' && cards.slice(index + 1).some(isNear))
        faults.push(`a card of ${area.id} hides another`);
    }
    if (zone.style === 'mat') parts.push({ name: area.id, area: area.id, rect: zone.rect });
  }

  const buttons = {
    x: 0,
    y: plan.handTop - insets.aboveHand + insets.spare,
    width,
    height: insets.aboveHand - insets.spare,
  };
  for (const [index, part] of parts.entries()) {
    if (!isInside(part.rect, { x: 0, y: insets.top, width, height: height - insets.top }))
      faults.push(`${part.name} is cut off`);
    if (overlap(part.rect, buttons)) faults.push(`${part.name} is under the buttons`);
    for (const other of parts.slice(index + 1)) {
      const areOne = (part.area && part.area === other.area) || (part.seat && part.seat === other.seat);
      if (!areOne && overlap(part.rect, other.rect)) faults.push(`${part.name} covers ${other.name}`);
    }
  }
  return [...new Set(faults)];
}
