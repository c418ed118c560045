import { translate } from '../../../locales/translate.ts';
import type { Point } from '../../../schema/geometry.ts';
import type { ThingView } from '../../../schema/view.ts';
import type { Dropped } from '../../input/drop-chain.ts';
import { COUNTER_REACH, drawPiece, sizeOfPiece } from '../art/pieces.ts';
import { clamp, type Pose } from '../layout/zone.ts';
import { Panel } from './panel.ts';
import { TableObject } from './table-object.ts';

/** Each is then still 44 pixels across where it is pressed. */
const SMALLEST = { counter: 0.79, die: 0.79, marker: 0.79, chips: 0.7, note: 0.62, scorepad: 0.75 };

/** A counter, die, stack of chips, note or score pad. */
export class Thing extends TableObject<ThingView> {
  readonly type = 'thing';
  readonly #panel = this.body.addChild(new Panel());

  refresh(old: ThingView | null): void {
    const { piece } = this.placed;
    const title = translate(this.context.preferences.language, 'scene.scores');
    const density = Math.ceil(this.rest.scale * this.rendering.canvas.resolution * 4) / 4;
    this.extent = sizeOfPiece(piece);
    this.show(null, false);
    this.#panel.paint([piece, title], this.extent, 6, density, (ctx) => drawPiece(ctx, piece, title));
    if (piece.type === 'die' && old?.piece.type === 'die' && piece.rolls !== old.piece.rolls) this.kick(0.8, 0.22);
  }

  /** Its words stay readable where cards are small, and it stays inside its area although it is not a card's shape. */
  override place(pose: Pose): void {
    const isShrunk = this.zone?.style === 'tab' || this.zone?.style === 'mini';
    const scale = isShrunk ? pose.scale : Math.max(SMALLEST[this.placed.piece.type], pose.scale);
    const { width, height } = sizeOfPiece(this.placed.piece);
    const rect = this.zone?.rect ?? { ...pose, width: 0, height: 0 };
    const [across, down] = [Math.min(width * scale, rect.width) / 2, Math.min(height * scale, rect.height) / 2];
    const x = clamp(pose.x, rect.x + across, rect.x + rect.width - across);
    super.place({ ...pose, scale, x, y: clamp(pose.y, rect.y + down, rect.y + rect.height - down) });
  }

  /** What a tap here adds to a counter. */
  stepAt(point: Point): number {
    const offset = (point.x - this.rest.x) / this.rest.scale;
    return this.placed.piece.type === 'counter' && Math.abs(offset) > COUNTER_REACH / 2 ? Math.sign(offset) : 0;
  }

  override partAt(name: string): Point | null {
    const way = name === 'plus' ? 1 : name === 'minus' ? -1 : 0;
    return way === 0 ? null : { x: this.rest.x + way * COUNTER_REACH * this.rest.scale, y: this.rest.y };
  }

  protected override accepts(object: Dropped): boolean {
    const dropped = this.context.view.things.find((thing) => thing.id === object.payload.id);
    return this.placed.piece.type === 'chips' && dropped?.piece.type === 'chips';
  }
}
