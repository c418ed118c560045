import { indexAt, isSmallAt } from '../../client/table/layout/card-index.ts';
import { planScene } from '../../client/table/layout/free-plan.ts';
import { seatMarkedBy } from '../../client/table/layout/groups.ts';
import type { Plan } from '../../client/table/layout/plan.ts';
import { contentsOf } from '../../client/table/layout/poses.ts';
import { overlaps } from '../../client/table/layout/separate.ts';
import { boxOf } from '../../client/table/layout/shapes.ts';
import type { TableView } from '../../schema/view.ts';

/** With the edges that the page's bar and buttons cover at that size, while a tip is showing. */
export const SCREENS = [
  { width: 360, height: 640, insets: { top: 112, right: 0, bottom: 0, left: 0, aboveHand: 52 } },
  { width: 390, height: 844, insets: { top: 112, right: 0, bottom: 0, left: 0, aboveHand: 52 } },
  { width: 1280, height: 800, insets: { top: 56, right: 0, bottom: 0, left: 0, aboveHand: 52 } },
];

/** The size of a rank's type on the usual face and on the small one, in a card's units, and the least in pixels. */
const TYPE = { usual: 34, small: 60, least: 14 };

export function planOn(view: TableView, screen: (typeof SCREENS)[number]): Plan {
  return planScene(view, { ...screen, isHandOnly: false, isFolded: () => false });
}

/** Everything that is wrong with how a plan shows a free table's felt and mats, in words. */
export function faultsOf(view: TableView, plan: Plan, { width, height, insets }: (typeof SCREENS)[number]): string[] {
  const faults = [];
  const contents = contentsOf(view);
  const drawn = plan.zones
    .filter(({ area }) => area.layout === 'free')
    .flatMap(({ area, rect, parts }) =>
      [...(parts?.values() ?? [])].map((part) => ({
        ...part,
        placed: contents.get(area.id).find(({ id }) => id === part.id),
        box: boxOf({ ...part, x: rect.x + part.x, y: rect.y + part.y }),
      })),
    );
  for (const area of view.areas.filter(({ layout, isShared }) => layout === 'free' && isShared)) {
    const missing = contents
      .get(area.id)
      .filter((each) => !seatMarkedBy(each) && !drawn.some(({ id }) => id === each.id));
    if (missing.length > 0) faults.push(`${missing.length} things in ${area.id} are not drawn`);
  }

  const nameOf = ({ placed }) => `${placed.kind ?? placed.piece?.type ?? placed.id} in ${placed.area}`;
  const shown = drawn.filter(({ placed }) => !('cards' in placed));
  const buttons = { x: width / 2 - 175, y: plan.handTop - insets.aboveHand, width: 350, height: insets.aboveHand };
  const fixed = [...plan.plates.values(), buttons, plan.dock ?? buttons];
  for (const [at, each] of shown.entries()) {
    const { box, placed, scale } = each;
    if (box.x < 0 || box.y < insets.top || box.x + box.width > width || box.y + box.height > height)
      faults.push(`${nameOf(each)} is out of sight`);
    if (fixed.some((rect) => overlaps(rect, box)))
      faults.push(`${nameOf(each)} is under a plate, the buttons or the hand`);
    if (placed.kind && TYPE[isSmallAt(scale) ? 'small' : 'usual'] * scale < TYPE.least)
      faults.push(`${nameOf(each)} is too small`);
    const index = { x: box.x, y: box.y, width: indexAt(scale).width * scale, height: indexAt(scale).height * scale };
    for (const above of shown.slice(at + 1)) {
      const isPutOn = placed.row && placed.row === above.placed.row;
      if (overlaps(isPutOn ? index : box, above.box) && (placed.kind || !isPutOn))
        faults.push(`${nameOf(above)} covers ${nameOf(each)}`);
    }
  }

  for (const row of view.rows.filter(({ style }) => style === 'row')) {
    const boxes = row.cards.map((id) => drawn.find((each) => each.id === id)?.box);
    const follows = (a, b) => (Math.abs(a.y - b.y) < a.height / 2 ? b.x > a.x : b.y > a.y);
    if (!boxes.every((box, at) => box && (at === 0 || follows(boxes[at - 1], box))))
      faults.push(`a row in ${row.area} is out of order`);
  }
  const plates = [...plan.plates.values()];
  if (plates.length !== view.seats.length) faults.push('a plate is missing');
  if (plates.some((plate, at) => plates.slice(at + 1).some((other) => overlaps(plate, other))))
    faults.push('plates overlap');
  return faults;
}

/** The faults of each of these views on every screen. */
export function faultsEverywhere(views: readonly TableView[]): string[] {
  return views.flatMap((view) =>
    SCREENS.flatMap((screen) =>
      faultsOf(view, planOn(view, screen), screen).map((fault) => `${view.me} at ${screen.width}: ${fault}`),
    ),
  );
}
