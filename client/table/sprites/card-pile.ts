import { Sprite } from 'pixi.js';
import type { Point } from '../../../schema/geometry.ts';
import { STANDARD_KINDS } from '../../../schema/kinds.ts';
import type { PileView } from '../../../schema/view.ts';
import type { Dropped } from '../../input/drop-chain.ts';
import { distance } from '../../input/gesture.ts';
import { type Joining, joiningAt } from '../../input/joining.ts';
import type { Payload } from '../../input/moves.ts';
import { NIGHT } from '../art/palette.ts';
import { sideOf } from './card.ts';
import { Panel } from './panel.ts';
import { TableObject } from './table-object.ts';
import { TableSprite } from './table-sprite.ts';

const EDGE = 1.3;
const RIFFLED = 8;
const BADGE_REACH = 22;

/** A pile. Dragging its face takes the top card, and dragging its badge moves the whole pile. */
export class CardPile extends TableObject<PileView> {
  readonly type = 'pile';
  /** The top card while someone has it in the air. */
  lifted: TableSprite | null = null;
  readonly #edges = [4, 3, 2, 1].map((level) => {
    const edge = this.body.addChildAt(new Sprite(this.rendering.textures.blank), this.body.children.length - 1);
    edge.anchor.set(0.5);
    edge.position.set(level * EDGE * 0.3, level * EDGE);
    return edge;
  });
  readonly #badge = this.addChild(new Panel());
  readonly #caption = this.addChild(new Panel());
  /** Cards that the view already counts, and that are still flying here. */
  #incoming = 0;

  refresh(old: PileView | null): void {
    const { count, top, back, name, shuffles } = this.placed;
    const shown = Math.max(0, count - this.#incoming - (this.lifted ? 1 : 0));
    const side = sideOf(this.context.view, this.lifted ? null : (top?.kind ?? null), back);
    side.isKnown = side.kind !== null && top?.isOpened === false;
    if (shown === 0) this.show(null, false);
    else if (this.#incoming === 0 || !this.side) this.show(side, old?.count === count && old !== this.placed);
    // Nobody is told what lies under an open card.
    this.face.renderable = !(this.lifted && top?.isOpened);
    const levels = shown < 2 ? shown - Number(this.face.renderable) : Math.ceil(Math.log(shown) / Math.log(3));
    for (const [index, edge] of this.#edges.entries()) edge.visible = this.#edges.length - index <= levels;
    const size = this.zone?.style === 'mini' ? 10 : this.#isCrowded ? 11 : 13;
    const area = this.zone?.area;
    // Among small standard cards, a count is taken for the rank of the next pile.
    const isMisread = this.#isCrowded && STANDARD_KINDS.has(top?.kind ?? '');
    this.#badge.visible = area?.style !== 'won' && !isMisread && shown > (area?.layout === 'free' ? 0 : 1);
    const style = { fill: NIGHT, ink: '#fff', edge: '#ffffffb0', size };
    this.#badge.paintPill(String(shown), this.rendering.canvas.resolution, style);
    this.#caption.visible = name !== null && this.zone?.style !== 'mini';
    const widest = this.extent.width * this.rest.scale + 12;
    if (name !== null) this.#caption.paintPill(name, this.rendering.canvas.resolution, { ...style, size: 11, widest });
    if (old && shuffles > old.shuffles) this.#riffle();
  }

  /** Takes the top card into the air, as a sprite of its own. */
  liftTop(): TableSprite {
    if (this.lifted) return this.lifted;
    const sprite = this.#copy();
    sprite.arrive();
    this.lifted = sprite;
    this.refresh(null);
    return sprite;
  }

  /** Lets the lifted card fall back. With `isTaken` it has gone elsewhere, and another sprite shows that. */
  lowerTop(isTaken: boolean): void {
    const sprite = this.lifted;
    if (!sprite) return;
    this.lifted = null;
    if (isTaken || this.destroyed) sprite.destroy();
    else this.receive(sprite, 0);
    if (!this.destroyed) this.refresh(null);
  }

  /** Flies a sprite here from where it is. The pile shows the card once it has arrived. */
  receive(sprite: TableSprite, wait: number): void {
    const from = sprite.pose;
    this.#incoming += 1;
    sprite.hold(null);
    sprite.place({ ...this.rest, depth: this.rest.depth + 0.5 });
    sprite.flyFrom(from, wait, () => {
      sprite.destroy();
      this.#incoming -= 1;
      if (!this.destroyed) this.refresh(null);
    });
  }

  override contains(point: Point): boolean {
    return super.contains(point) || this.#isOnBadge(point);
  }

  override isCarriedOver(point: Point): boolean {
    return super.isCarriedOver(point) || this.lifted?.isCarriedOver(point) === true;
  }

  override payloadAt(point: Point): Payload['type'] {
    return this.#isOnBadge(point) ? 'pile' : 'top';
  }

  override partAt(name: string): Point | null {
    const { x, y } = this.#corner(this.rest.scale);
    return name === 'badge' ? { x: this.rest.x + x, y: this.rest.y + y } : null;
  }

  override destroy(): void {
    this.lifted?.destroy();
    super.destroy();
  }

  protected override joiningFor(object: Dropped, position: Point): Joining | null {
    const joining = joiningAt(this.offsetOf(object));
    const isOver = this.contains(position) || (joining !== null && !joining.as);
    return object.payload.type !== 'thing' && isOver ? {} : null;
  }

  protected override placeDecorations(scale: number): void {
    super.placeDecorations(scale);
    this.#badge.position.copyFrom(this.#corner(scale));
    this.#caption.position.set(0, (this.extent.height / 2) * scale - 10);
  }

  /** A game's small piles lie edge to edge, so a count that stood out would cover the next one's index. */
  get #isCrowded(): boolean {
    return this.zone?.style === 'mat' && this.zone.area.layout === 'pile' && this.zone.scale < 0.6;
  }

  #corner(scale: number): Point {
    const inset = this.zone?.area.layout === 'free' ? -2 : 4;
    // A design has its name right across the top.
    const down = this.side?.kind?.design && inset > 0 ? 48 * scale : inset;
    return {
      x: (this.extent.width / 2) * scale - (this.#isCrowded ? 9 : inset),
      y: (-this.extent.height / 2) * scale + down,
    };
  }

  #isOnBadge(point: Point): boolean {
    const badge = this.zone?.area.layout === 'free' && this.partAt('badge');
    // Only off the card: a press anywhere on its face means the top card.
    return badge ? distance(point, badge) <= BADGE_REACH && !super.contains(point) : false;
  }

  #copy(): TableSprite {
    const sprite = new TableSprite(this.rendering);
    sprite.place({ ...this.rest, depth: this.rest.depth + 0.5 });
    sprite.show(sideOf(this.context.view, this.placed.top?.kind ?? null, this.placed.back), false);
    return sprite;
  }

  #riffle(): void {
    for (let index = 0; index < RIFFLED; index++) {
      const sprite = this.#copy();
      const way = index % 2 === 0 ? 1 : -1;
      sprite.flyFrom(this.rest, index * 45, () => sprite.destroy());
      sprite.kick(way * 3.4 * this.rest.scale, way * 0.014);
    }
  }
}
