import type { Point } from '../../schema/geometry.ts';
import { type Dropped, runDropChain } from '../input/drop-chain.ts';
import { distance, type Touch } from '../input/gesture.ts';
import { isOrdered, type Move, movesByHand, type Payload } from '../input/moves.ts';
import { centerOf, LAYER, type Pose, slotPose } from './layout/zone.ts';
import type { SceneParts } from './scene-parts.ts';
import { sideOf } from './sprites/card.ts';
import { CardArea } from './sprites/card-area.ts';
import { CardPile } from './sprites/card-pile.ts';
import type { TableObject } from './sprites/table-object.ts';
import type { TableSprite } from './sprites/table-sprite.ts';

/** How long a card rests on the strip before it turns over. A drag that only crosses it is quicker. */
const DWELL = 280;
/** A card from a fan is held by a sliver at its edge. Over this distance it slides to be centred on the pointer. */
const CENTERING = 70;

/** One object, or a selection, on its way to somewhere: dragged, or tapped and then sent to a target. */
export class Drag implements Dropped {
  readonly payload: Payload;
  readonly #scene: SceneParts;
  readonly #object: TableObject;
  readonly #sprite: TableSprite;
  readonly #start: Point;
  readonly #offsets = new Map<string, Point>();
  #center: Point;
  #move: Move | null = null;
  #dwell: ReturnType<typeof setTimeout> | null = null;
  #last: Touch | null = null;

  constructor(scene: SceneParts, object: TableObject, type: Payload['type'], start: Point) {
    const { selected } = scene.interaction;
    const { id, area } = object.placed;
    const isGroup = selected.includes(id) && movesByHand(scene.view, { type, area });
    const companions = isGroup ? selected.filter((other) => other !== id) : [];
    this.payload = { type: isGroup ? object.type : type, id, area, isFaceDown: false, isUnder: false, companions };
    this.#scene = scene;
    this.#object = object;
    this.#sprite = object instanceof CardPile && this.payload.type === 'top' ? object.liftTop() : object;
    this.#start = start;
    this.#center = object.rest;
    for (const other of companions) {
      const { x, y } = scene.drawing.objects.get(other)?.rest ?? object.rest;
      this.#offsets.set(other, { x: x - object.rest.x, y: y - object.rest.y });
    }
  }

  centerOf(id: string): Point {
    const { x, y } = this.#offsets.get(id) ?? { x: 0, y: 0 };
    return { x: this.#center.x + x, y: this.#center.y + y };
  }

  land(move: Move): void {
    this.#move = move;
  }

  /** Follows the pointer, and shows what letting go would do. */
  follow(touch: Touch): void {
    const { drawing, interaction, peers, view } = this.#scene;
    const { rest, zone } = this.#object;
    const { point } = touch;
    const kept = zone && isOrdered(zone.area) ? Math.max(0, 1 - distance(point, this.#start) / CENTERING) : 1;
    this.#center = { x: point.x + (rest.x - this.#start.x) * kept, y: point.y + (rest.y - this.#start.y) * kept };
    this.#last = touch;
    this.#watchStrip(point);
    const target = this.#aim(touch);
    const below = drawing.areaAt(point)?.zone;
    const resting =
      below && below.style !== 'mini' && below.style !== 'tab' ? below.scale : this.#sprite.pose.scale / 1.1;
    const scale = (this.payload.type === 'thing' ? rest.scale : resting) * 1.1;
    const rotation = zone && isOrdered(zone.area) ? 0 : rest.rotation;
    this.#eachSprite((sprite, center, order) =>
      sprite.follow({ ...center, scale, rotation, depth: LAYER.dragged + order }),
    );

    const isFan = target instanceof CardArea && isOrdered(target.area) && target.zone.style !== 'mini';
    const opens = isFan && !target.area.sortBy && this.#move !== null && 'command' in this.#move;
    drawing.setGap(
      opens
        ? { area: target.area.id, slot: target.slotFor(this), ids: [this.payload.id, ...this.payload.companions] }
        : null,
    );
    const isByHand = movesByHand(view, this.payload);
    const move = this.#move;
    const offered = move && 'offers' in move ? (drawing.areas.get(move.offers[0]?.target ?? '') ?? target) : null;
    const isHome = target instanceof CardArea && target.area.id === this.payload.area;
    const over = offered ?? (isByHand && !isHome ? target : null);
    if (interaction.over !== over || interaction.dragged !== this.payload.id) {
      Object.assign(interaction, { over, dragged: this.payload.id, chosen: null });
      this.#scene.mark();
    }
    if (isByHand) peers.sendDrag(this.payload, this.#center);
  }

  /** Runs the drop chain, and sets the object down where the move will put it. With no move, call `end`. */
  drop(touch: Touch, center = this.#center): Move | null {
    const { strip, drawing } = this.#scene;
    const table = [...drawing.areas.values()].find(({ zone }) => zone.style === 'table')?.zone.rect;
    let aimed = touch;
    this.#center = center;
    if (strip.contains(touch.point) && table) {
      strip.isOn = !this.#scene.preferences.playsFaceDown;
      this.#center = this.#freePlaceIn(table);
      aimed = { ...touch, point: this.#center, hasShift: false };
    }
    const target = this.#aim(aimed);
    this.#stopWatching();
    const move = this.#move;
    if (!target || !move) return null;
    const offered =
      'offers' in move && this.payload.type !== 'top' ? drawing.areas.get(move.offers[0]?.target ?? '') : null;
    const landing = this.#landingOn(offered ?? target);
    this.#eachSprite((sprite, at, order) => {
      const spread = { x: at.x - this.#center.x, y: at.y - this.#center.y };
      sprite.hold(
        { ...landing, x: landing.x + spread.x, y: landing.y + spread.y, depth: LAYER.dragged + order },
        false,
      );
    });
    return move;
  }

  /** Ends the drag. The object goes to where the view has it, moved or not. */
  end(): void {
    this.#stopWatching();
    this.#scene.drawing.setGap(null);
    this.#eachSprite((sprite) => sprite.hold(null));
    if (this.#object.destroyed) return;
    if (this.#object instanceof CardPile) this.#object.lowerTop(false);
    this.#object.refresh(null);
  }

  #aim(touch: Touch): TableObject | CardArea | null {
    const { drawing, preferences, strip, view } = this.#scene;
    const isFromHand = this.#object.zone?.style === 'hand';
    const wishes = isFromHand ? (touch.hasShift || strip.isOn) !== preferences.playsFaceDown : touch.hasShift;
    const isFaceDown = wishes && this.payload.type !== 'thing' && movesByHand(view, this.payload);
    const { placed } = this.#object;
    if (isFaceDown !== this.payload.isFaceDown && 'kind' in placed) {
      this.#sprite.show(sideOf(view, isFaceDown ? null : placed.kind, placed.back, placed.label), true);
    }
    Object.assign(this.payload, { isFaceDown, isUnder: touch.hasAlt });
    this.#move = null;
    if (strip.contains(touch.point)) return null;
    // The top card put back on its own pile has not moved, and must not fall through to the table.
    if (this.payload.type === 'top' && this.#object.contains(touch.point)) return null;
    const cover = drawing.areaAt(touch.point)?.depth ?? 0;
    const objects = [...drawing.objects.values()].filter((object) => object.visible && object.depth > cover);
    const areas = [...drawing.areas.values()].filter((area) => area.depth >= cover);
    const target = runDropChain<TableObject | CardArea>([...objects, ...areas], this, touch.point);
    return target ?? this.#aimAtTheMiddle(touch.point);
  }

  /** In a refereed game, a card let go anywhere between the seats is meant for the nearest area there. */
  #aimAtTheMiddle(point: Point): CardArea | null {
    const { drawing, view } = this.#scene;
    if (
      movesByHand(view, this.payload) ||
      this.#object.zone?.style !== 'hand' ||
      point.y > (drawing.plan?.handTop ?? 0)
    ) {
      return null;
    }
    const gap = ({ zone }: CardArea): number => distance(centerOf(zone.rect), point);
    const mats = [...drawing.areas.values()].filter(({ zone }) => zone.style === 'mat' && zone.area.isShared);
    return mats.sort((a, b) => gap(a) - gap(b)).find((area) => area.drop(this, point)) ?? null;
  }

  #landingOn(target: TableObject | CardArea): Pose {
    if (!(target instanceof CardArea)) return target.rest;
    const { zone, contents } = target;
    const scale = this.payload.type === 'thing' ? this.#object.rest.scale : zone.scale;
    if (isOrdered(zone.area)) {
      return slotPose(zone, target.slotFor(this), contents.length + (zone.area.id === this.payload.area ? 0 : 1));
    }
    const at = zone.area.layout === 'pile' ? centerOf(zone.rect) : this.#center;
    return {
      ...at,
      scale,
      rotation: this.#object.zone?.area.layout === 'free' ? this.#object.rest.rotation : 0,
      depth: 0,
    };
  }

  /** The place nearest the middle of the table's near edge that nothing covers. */
  #freePlaceIn(table: { x: number; y: number; width: number; height: number }): Point {
    const { drawing } = this.#scene;
    const scale = drawing.areaAt(centerOf(table))?.zone.scale ?? 1;
    const places = Array.from({ length: 21 }, (_, index) => ({
      x: table.x + table.width / 2 + Math.ceil((index % 7) / 2) * ((index % 7) % 2 ? 1 : -1) * scale * 108,
      y: table.y + table.height - scale * (76 + Math.floor(index / 7) * 148),
    })).filter((place) => drawing.areaAt(place)?.zone.style === 'table');
    return places.find((place) => !drawing.objectAt(place)) ?? places[0] ?? centerOf(table);
  }

  #watchStrip(point: Point): void {
    const { strip } = this.#scene;
    if (!strip.contains(point)) {
      clearTimeout(this.#dwell ?? undefined);
      this.#dwell = null;
      return;
    }
    this.#dwell ??= setTimeout(() => {
      strip.isOn = !strip.isOn;
      this.#scene.hooks.cue('flip');
      this.#scene.mark();
      if (this.#last) this.follow(this.#last);
    }, DWELL);
  }

  #stopWatching(): void {
    const { interaction, peers } = this.#scene;
    clearTimeout(this.#dwell ?? undefined);
    if (interaction.dragged !== this.payload.id) return;
    peers.stopSending();
    Object.assign(interaction, { over: null, dragged: null });
    this.#scene.mark();
  }

  #eachSprite(act: (sprite: TableSprite, center: Point, order: number) => void): void {
    for (const id of [this.payload.id, ...this.payload.companions]) {
      const sprite = id === this.payload.id ? this.#sprite : this.#scene.drawing.objects.get(id);
      if (sprite && !sprite.destroyed) act(sprite, this.centerOf(id), sprite.rest.depth / 10);
    }
  }
}
