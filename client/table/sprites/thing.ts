import { translate } from '../../../locales/translate.ts';
import type { Point } from '../../../schema/geometry.ts';
import type { Piece } from '../../../schema/things.ts';
import type { ThingView } from '../../../schema/view.ts';
import { chipsOf } from '../../input/chips.ts';
import type { Dropped } from '../../input/drop-chain.ts';
import { distance } from '../../input/gesture.ts';
import type { Joining } from '../../input/joining.ts';
import { COUNTER_REACH, drawPiece, sizeOfPiece } from '../art/pieces.ts';
import { withHeadings } from '../layout/headings.ts';
import { Panel } from './panel.ts';
import { TableObject } from './table-object.ts';

/** A marker at a plate is drawn small, and pressed as if it were this far across. */
const MARKER_REACH = 44;

/** A counter, die, stack of chips, marker, note or score pad. */
export class Thing extends TableObject<ThingView> {
  readonly type = 'thing';
  readonly #panel = this.body.addChild(new Panel());

  refresh(old: ThingView | null): void {
    const piece = this.#labelled(this.placed.piece);
    const title = translate(this.context.preferences.language, 'scene.scores');
    const density = Math.ceil(this.rest.scale * this.rendering.canvas.resolution * 4) / 4;
    this.extent = sizeOfPiece(piece);
    this.show(null, false);
    this.#panel.paint([piece, title], this.extent, 6, density, (ctx) => drawPiece(ctx, piece, title));
    if (piece.type === 'die' && old?.piece.type === 'die' && piece.rolls !== old.piece.rolls) this.kick(0.8, 0.22);
  }

  override contains(point: Point): boolean {
    return (
      super.contains(point) || (this.placed.piece.type === 'marker' && distance(point, this.rest) <= MARKER_REACH / 2)
    );
  }

  /** What a tap here adds to a counter, or how many seats on it passes a marker. */
  stepAt(point: Point): number {
    const { type } = this.placed.piece;
    const offset = (point.x - this.rest.x) / this.rest.scale;
    if (type === 'counter') return Math.abs(offset) > COUNTER_REACH / 2 ? Math.sign(offset) : 0;
    return Number(type === 'marker');
  }

  override partAt(name: string): Point | null {
    const way = name === 'plus' ? 1 : name === 'minus' ? -1 : 0;
    return way === 0 ? null : { x: this.rest.x + way * COUNTER_REACH * this.rest.scale, y: this.rest.y };
  }

  protected override joiningFor({ payload }: Dropped, position: Point): Joining | null {
    return this.placed.piece.type === 'chips' && chipsOf(this.context.view, payload.id) && this.contains(position)
      ? {}
      : null;
  }

  /** With the label that this reader should see. Chips on their owner's mat need none. */
  #labelled(piece: Piece): Piece {
    const { language } = this.context.preferences;
    if (piece.type === 'marker') return { ...piece, label: piece.label || translate(language, 'scene.dealer') };
    if (piece.type !== 'chips') return withHeadings(piece, this.context.view);
    if (piece.seat === this.zone?.area.owner) return { ...piece, label: '' };
    return { ...piece, label: piece.label || (piece.isPot ? translate(language, 'scene.pot') : '') };
  }
}
