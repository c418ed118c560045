import { CARD_SIZE, type Size } from '../../../schema/geometry.ts';
import type { CardView, TableView } from '../../../schema/view.ts';
import type { Dropped } from '../../input/drop-chain.ts';
import { type Joining, joiningAt } from '../../input/joining.ts';
import { drawMarks } from '../art/marks.ts';
import type { Side } from '../art/paint-card.ts';
import { indexAt, isSmallAt } from '../layout/card-index.ts';
import { kindOf } from '../layout/poses.ts';
import { Panel } from './panel.ts';
import { TableObject } from './table-object.ts';

/** More marks than a small card has room for stand out above it. */
const MARKS_OVERFLOW = 20;

export function sideOf(view: TableView, kind: string | null, back: string | null, label: string | null = null): Side {
  return { kind: kindOf(view, kind), back: back === null ? null : view.backs[back], label };
}

/** A card outside any pile. */
export class Card extends TableObject<CardView> {
  readonly type = 'card';

  #marks: Panel | null = null;
  #dot: Panel | null = null;

  refresh(old: CardView | null): void {
    const { kind, back, label, isOpened, marks } = this.placed;
    const side = { ...sideOf(this.context.view, kind, back, label), isKnown: kind !== null && !isOpened };
    this.show(side, true);
    if (old?.kind && kind && old.kind !== kind) this.kick(0, 0.03);
    if (marks.length > 0) this.#marks ??= this.addChild(new Panel());
    if (!this.#marks) return;
    const room = this.#roomForMarks();
    this.#marks.visible = marks.length > 0 && this.zone?.style !== 'tab';
    this.#marks.paint(marks, room, MARKS_OVERFLOW, this.rendering.canvas.resolution, (ctx) =>
      drawMarks(ctx, marks, room),
    );
    this.placeDecorations(this.pose.scale);
  }

  protected override joiningFor(object: Dropped): Joining | null {
    const { type } = object.payload;
    const joining = type !== 'thing' && this.placed.row === null && joiningAt(this.offsetOf(object));
    if (!joining || (type === 'pile' && joining.as)) return null;
    if (!this.isOnMat || type === 'pile' || joining.as === 'row' || joining.as === 'attached') return joining;
    // What is put on a mat is meant to be read, and there a card is too small to aim at its edge.
    return { as: 'row', index: 1 };
  }

  /** A dot over its index says that it has just come into the hand. */
  showNew(isNew: boolean): void {
    if (isNew === (this.#dot !== null)) return;
    this.#dot?.destroy();
    // Over its ring, which may be made later.
    this.sortableChildren = isNew;
    this.#dot = isNew ? this.addChild(Object.assign(new Panel(), { zIndex: 1 })) : null;
    this.#dot?.paintPill('+', this.rendering.canvas.resolution, {
      fill: '#1663c7',
      ink: '#fff',
      edge: '#fff',
      size: 10,
    });
    this.placeDecorations(this.pose.scale);
    this.rendering.canvas.redraw();
  }

  protected override placeDecorations(scale: number): void {
    super.placeDecorations(scale);
    this.#dot?.position.set(-30 * scale, -70 * scale - 4);
    const { width, height } = this.#roomForMarks();
    if (!this.#marks) return;
    // Words stay upright on a card that is turned.
    this.#marks.rotation = isSmallAt(this.rest.scale) ? 0 : -this.rest.rotation;
    this.#marks.position.set((CARD_SIZE.width * scale - width) / 2, (CARD_SIZE.height * scale - height) / 2 - 1);
  }

  /** The part of it that marks may cover, which leaves its rank and suit. */
  #roomForMarks(): Size {
    const { scale } = this.rest;
    const index = indexAt(scale);
    return isSmallAt(scale)
      ? { width: (CARD_SIZE.width - index.width) * scale, height: CARD_SIZE.height * scale }
      : { width: CARD_SIZE.width * scale - 2, height: (CARD_SIZE.height - index.height) * scale };
  }
}
