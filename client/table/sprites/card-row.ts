import type { Point } from '../../../schema/geometry.ts';
import type { RowView } from '../../../schema/view.ts';
import type { Dropped } from '../../input/drop-chain.ts';
import { indexAmong, type Joining } from '../../input/joining.ts';
import { allows, idsOf } from '../../input/moves.ts';
import { fillBox } from '../art/text.ts';
import type { Rect } from '../layout/screen.ts';
import { boxOf, GRIP } from '../layout/shapes.ts';
import { holds } from '../layout/zone.ts';
import { Panel } from './panel.ts';
import { TableObject } from './table-object.ts';

/** How far below its grip a press still takes a row. */
const GRIP_REACH = 14;
/** So many cards put on a mat are a meld of their own, wherever they land. */
const MELD = 3;

/** A row. Its cards are sprites of their own, and this is the grip under them, which moves them as one. */
export class CardRow extends TableObject<RowView> {
  readonly type = 'row';
  readonly #grip = this.addChild(new Panel());

  get #box(): Rect {
    return boxOf({ ...this.rest, ...this.extent });
  }

  refresh(): void {
    const { part } = this;
    if (part) this.extent = { width: part.width, height: part.height };
    this.#grip.visible = part?.hasGrip === true && allows(this.zone?.area, 'drop');
    this.show(null, false);
    this.#grip.paint([], { width: 30, height: 5 }, 1, this.rendering.canvas.resolution, (ctx) =>
      fillBox(ctx, '#ffffff8c', 0, 0, 30, 5, 2.5),
    );
    this.placeDecorations(this.pose.scale);
  }

  override contains(point: Point): boolean {
    const { x, y, width, height } = this.#box;
    return this.#grip.visible && holds({ x, y: y + height - GRIP, width, height: GRIP + GRIP_REACH }, point);
  }

  override partAt(name: string): Point | null {
    return name === 'grip' ? { x: this.rest.x, y: this.#box.y + this.#box.height - 3 } : null;
  }

  protected override joiningFor(object: Dropped): Joining | null {
    const { payload } = object;
    const ids = idsOf(payload);
    const staying = this.placed.cards.filter((id) => !ids.includes(id));
    const center = object.centerOf(payload.id);
    const { x, y, width, height } = this.#box;
    const reach = this.isOnMat ? 4 + 20 * this.rest.scale : 46 * this.rest.scale;
    const [across, down] = this.placed.style === 'column' ? [0, reach] : [reach, 4];
    const isNear = holds({ x: x - across, y: y - down, width: width + across * 2, height: height + down * 2 }, center);
    if (!isNear || payload.type === 'thing' || payload.type === 'pile' || staying.length === 0) return null;
    if (this.isOnMat && ids.length >= MELD) return null;
    if (this.placed.style === 'attached')
      return staying.length < this.placed.cards.length ? null : { index: staying.length - 1 };
    const places = staying.flatMap((id) => this.context.objectOf(id)?.rest ?? []);
    return { index: indexAmong(places, center, this.placed.style === 'column' ? 'y' : 'x') };
  }

  protected override placeDecorations(scale: number): void {
    super.placeDecorations(scale);
    this.#grip.position.set(0, (this.extent.height * scale) / 2 - GRIP / 2 + 1);
  }
}
