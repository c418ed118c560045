import { Container, type NineSlicePlane } from 'pixi.js';
import { translate } from '../../../locales/translate.ts';
import { CARD_SIZE, isMat, type Point } from '../../../schema/geometry.ts';
import type { AreaView } from '../../../schema/view.ts';
import type { Dropped, DropTarget } from '../../input/drop-chain.ts';
import { indexAmong } from '../../input/joining.ts';
import { idsOf, isOrdered, moveOntoArea } from '../../input/moves.ts';
import { GOLD, NIGHT, seatColor } from '../art/palette.ts';
import { fillBox, outline, write } from '../art/text.ts';
import { isCaptioned } from '../layout/board.ts';
import { apartFrom, groupsOnMat, idOf } from '../layout/groups.ts';
import { orderKey, type Placed } from '../layout/poses.ts';
import type { Rect } from '../layout/screen.ts';
import { centerOf, grown, holds, LAYER, slotAt, toArea, type Zone } from '../layout/zone.ts';
import { Panel } from './panel.ts';
import type { SceneContext } from './table-object.ts';
import { RING_MARGIN } from './textures.ts';

/** An arrow that goes round, 24 pixels square. */
const AGAIN = 'M20 14A8.300 8.300 0 1 1 19.500 8.500M20.500 3V9H14.500';

export function fitFrame(frame: NineSlicePlane, { x, y, width, height }: Rect): void {
  frame.position.set(x, y);
  frame.width = width;
  frame.height = height;
}

/** An area as this player has it: where it is on their screen, and whether they have folded it away. */
export class CardArea extends Container implements DropTarget {
  zone: Zone;
  contents: readonly Placed[] = [];
  viewIsVisible = true;
  readonly #context: SceneContext;
  readonly #mat: NineSlicePlane;
  readonly #edge: NineSlicePlane;
  readonly #ring: NineSlicePlane;
  readonly #caption = new Panel();
  readonly #places = new Panel();

  constructor(context: SceneContext, zone: Zone) {
    super();
    this.zone = zone;
    this.#context = context;
    const isPanel = zone.layer === LAYER.tray;
    this.#mat = isPanel
      ? Object.assign(context.textures.frame('dock'), { tint: NIGHT })
      : context.textures.frame('mat');
    this.#edge = context.textures.frame('table');
    this.#ring = context.textures.frame('ring');
    this.#ring.visible = false;
    this.addChild(this.#mat, this.#places, this.#edge, this.#ring, this.#caption);
    context.canvas.root.addChild(this);
  }

  get area(): AreaView {
    return this.zone.area;
  }

  /** Its top left on this screen. */
  get viewPosition(): Point {
    return { x: this.zone.rect.x, y: this.zone.rect.y };
  }

  get depth(): number {
    return this.zone.layer;
  }

  /** Where it is pressed, and where it takes drops. */
  get reach(): Rect {
    const { reach, rect, style } = this.zone;
    return reach ?? (style === 'table' ? rect : grown(rect, 4));
  }

  contains(position: Point): boolean {
    return this.visible && holds(this.reach, position);
  }

  drop(object: Dropped, _position: Point): boolean {
    const group = idsOf(object.payload);
    const others = this.contents.filter(({ id }) => !group.includes(id));
    const place = (id: string): Point => {
      if (isOrdered(this.area)) return orderKey(others, this.slotFor(object), group.indexOf(id), group.length);
      if (isMat(this.area)) return this.#placeOnMat(others, object.centerOf(id));
      const position = toArea(this.zone, object.centerOf(id));
      const isLoneCard = group.length === 1 && ['card', 'top'].includes(object.payload.type);
      return isLoneCard && this.zone.parts ? apartFrom(others, position, this.area.size) : position;
    };
    const move = this.viewIsVisible && moveOntoArea(this.#context.view, object.payload, this.area, place);
    if (move) object.land(move);
    return Boolean(move);
  }

  /** Among the other cards of a fan or a row, the place where the object would go. */
  slotFor(object: Dropped): number {
    const { id, companions } = object.payload;
    const count = this.contents.filter((placed) => placed.id !== id && !companions.includes(placed.id)).length;
    return this.zone.style === 'mini' ? count : slotAt(this.zone, object.centerOf(id), count + 1);
  }

  refresh(zone: Zone, contents: readonly Placed[]): void {
    this.zone = zone;
    this.contents = contents;
    const { style, rect, area, layer } = zone;
    if (this.zIndex !== layer) this.zIndex = layer;
    // Another's place in a trick shows only once they have played to it.
    const isAwaited = area.style === 'trick' && contents.length === 0 && area.owner !== this.#context.view.me;
    if (style !== 'vacant') this.visible = !isAwaited;
    this.#mat.visible = (style === 'mat' && area.layout !== 'grid') || style === 'vacant';
    this.#edge.visible = style === 'table';
    fitFrame(this.#mat, rect);
    fitFrame(this.#edge, rect);
    fitFrame(
      this.#ring,
      grown(style === 'hand' ? grown(this.reach, -3) : style === 'mat' ? rect : (zone.reach ?? rect), RING_MARGIN),
    );
    this.#markPlaces();
    this.#label();
  }

  /** An unused mat shows only while there is something to put on it. */
  invite(isInvited: boolean): void {
    if (this.zone.style !== 'vacant' || this.visible === isInvited) return;
    this.visible = isInvited;
    this.#context.canvas.redraw();
  }

  ring(color: string | null): void {
    if (color === (this.#ring.visible ? this.#ring.tint : null)) return;
    this.#ring.visible = color !== null;
    if (color) this.#ring.tint = color;
    this.#context.canvas.redraw();
  }

  /** A position that puts something among what is on a mat, in the order in which it is drawn. */
  #placeOnMat(others: readonly Placed[], center: Point): Point {
    const groups = groupsOnMat(others).filter(({ type }) => type !== 'thing');
    const places = groups.map((group) => this.#context.objectOf(idOf(group))?.rest ?? center);
    const index = indexAmong(places, center, 'x');
    const { width, height } = this.area.size;
    const [before = 0, after = width] = [groups[index - 1]?.position.x, groups[index]?.position.x];
    return { x: Math.min(before + 140, (before + after) / 2), y: height / 2 };
  }

  #name(): string {
    const { view, preferences } = this.#context;
    const { name, owner, isHidden, heldOutTo } = this.area;
    const holder = view.seats.find((seat) => seat.id === owner)?.name;
    if (holder && heldOutTo !== null && heldOutTo === view.me)
      return translate(preferences.language, 'scene.takeOne', holder);
    if (isHidden) return translate(preferences.language, name ? 'scene.hidden' : 'scene.screened', name);
    // A game's areas lie right before their seat, and a name is all that there is room for.
    if (name && this.zone.style === 'mat' && this.zone.reach) return name;
    if (holder && owner !== view.me)
      return name ? translate(preferences.language, 'scene.owned', holder, name) : holder;
    return (
      name || (holder ? translate(preferences.language, this.area.isShared ? 'scene.tableau' : 'scene.emptyHand') : '')
    );
  }

  #markPlaces(): void {
    const { rect, scale, places = 1 } = this.zone;
    this.#places.visible = places > 1;
    if (places === 1) return;
    this.#mat.visible = false;
    const [width, height] = [CARD_SIZE.width * scale, CARD_SIZE.height * scale];
    const edge = (rect.height - height) / 2;
    this.#places.position.copyFrom(centerOf(rect));
    this.#places.paint(places, rect, 1, this.#context.canvas.resolution, (ctx) => {
      for (let place = 0; place < places; place++) {
        const x = edge + (place * (rect.width - width - edge * 2)) / (places - 1);
        fillBox(ctx, '#00000020', x, edge, width, height, 9 * scale);
        outline(ctx, '#ffffff38', 1);
      }
    });
  }

  /** An empty pile that can be tapped is a stock that turns over. */
  get #turnsOver(): boolean {
    const { id, layout } = this.area;
    const isEmpty = layout === 'pile' && this.contents.every((placed) => 'count' in placed && placed.count === 0);
    return isEmpty && this.#context.view.offers.some(({ gesture, target }) => gesture === 'tap' && target === id);
  }

  #label(): void {
    const { style, rect, area } = this.zone;
    const { canvas, view, preferences } = this.#context;
    const { x, y } = centerOf(rect);
    const caption = this.#caption;
    const isOffered = area.heldOutTo !== null && area.heldOutTo === view.me;
    const owner = view.seats.find(({ id }) => id === area.owner);
    caption.visible = true;
    if (style === 'tab') {
      const count = this.contents.reduce((sum, placed) => sum + ('count' in placed ? placed.count : 1), 0);
      const name = this.#name();
      caption.position.set(Math.round(x), Math.round(y));
      caption.paint([name, count], rect, 1, canvas.resolution, (ctx) => {
        fillBox(ctx, `${NIGHT}b0`, 0, 0, rect.width, rect.height, 9);
        outline(ctx, '#ffffff40', 1);
        write(ctx, name, 9, rect.height / 2, { size: 12, color: '#fff', align: 'left', width: rect.width - 38 });
        write(ctx, String(count), rect.width - 9, rect.height / 2, { size: 12, color: GOLD, align: 'right' });
      });
    } else if (style === 'hand' && this.contents.length === 0) {
      const words = translate(preferences.language, 'scene.emptyHand');
      caption.position.set(Math.round(x), Math.round(y - 6));
      caption.paintPill(words, canvas.resolution, { fill: 'transparent', ink: '#ffffff99', size: 15, widest: 220 });
    } else if (style === 'vacant') {
      const words = translate(preferences.language, area.owner === view.me ? 'scene.yourMat' : 'scene.mat');
      caption.position.set(Math.round(x), Math.round(y));
      caption.paintPill(words, canvas.resolution, {
        fill: 'transparent',
        ink: '#ffffffd0',
        size: 14,
        widest: rect.width,
      });
    } else if (style === 'mat' && this.#turnsOver) {
      const size = Math.round(rect.width * 0.6);
      caption.position.set(Math.round(x), Math.round(y));
      caption.paint('again', { width: size, height: size }, 1, canvas.resolution, (ctx) => {
        ctx.scale(size / 24, size / 24);
        Object.assign(ctx, { strokeStyle: '#ffffffd0', lineWidth: 2.4, lineCap: 'round', lineJoin: 'round' });
        ctx.stroke(new Path2D(AGAIN));
      });
    } else if (style === 'mat' && (isCaptioned(area) || isOffered)) {
      const widest = Math.max(isOffered ? 240 : 0, Math.round(this.reach.width / 10) * 10 + 10);
      caption.position.set(Math.round(x), Math.round(rect.y + rect.height + 9));
      caption.paintPill(this.#name(), canvas.resolution, {
        fill: 'transparent',
        ink: isOffered ? GOLD : owner ? seatColor(owner) : '#e4f1ea',
        widest,
      });
    } else if (style === 'mat' && !isMat(area) && owner) {
      // The same mark as under its seat's plate.
      const [color, mark] = [seatColor(owner), { width: 28, height: 4 }];
      caption.position.set(Math.round(x), Math.round(rect.y + rect.height));
      caption.paint([color], mark, 1, canvas.resolution, (ctx) => fillBox(ctx, color, 0, 0, 28, 4, 2));
    } else caption.visible = false;
  }
}
