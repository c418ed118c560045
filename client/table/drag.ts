import { translate } from '../../locales/translate.ts';
import type { CommandOf } from '../../schema/commands.ts';
import { matId, POT, type Point } from '../../schema/geometry.ts';
import type { Dropped } from '../input/drop-chain.ts';
import { distance, type Touch } from '../input/gesture.ts';
import {
  carriedBy,
  idsOf,
  isOrdered,
  isSorted,
  type Move,
  moveOntoArea,
  movesByHand,
  offeredMove,
  type Payload,
  runOf,
} from '../input/moves.ts';
import { carriedWith } from '../input/sets.ts';
import { GOLD } from './art/palette.ts';
import type { Gap } from './drawing.ts';
import { findTarget, type Target } from './drop-target.ts';
import { centerOf, LAYER, type Pose, slotPose } from './layout/zone.ts';
import type { SceneParts } from './scene-parts.ts';
import { Card, sideOf } from './sprites/card.ts';
import { CardArea } from './sprites/card-area.ts';
import { CardPile } from './sprites/card-pile.ts';
import { Panel } from './sprites/panel.ts';
import type { TableObject } from './sprites/table-object.ts';
import type { TableSprite } from './sprites/table-sprite.ts';

/** How long a card rests on the strip before it turns over. A drag that only crosses it is quicker. */
const DWELL = 280;
/** A card from a fan is held by a sliver at its edge. Over this distance it slides to be centred on the pointer. */
const CENTERING = 70;
/** Cards picked from a hand close up to this step, in a card's units. */
const GATHERED = 40;
const HINTS = {
  pile: 'scene.asPile',
  row: 'scene.asRow',
  column: 'scene.asColumn',
  attached: 'scene.asAttached',
} as const;

/** One object, or a selection, on its way to somewhere: dragged, or tapped and then sent to a target. */
export class Drag implements Dropped {
  readonly payload: Payload;
  readonly #scene: SceneParts;
  readonly #object: TableObject;
  readonly #sprite: TableSprite;
  readonly #start: Point;
  /** Of each card that goes along, from the object's middle, in a card's units. */
  readonly #offsets = new Map<string, Point>();
  #scale: number;
  #hint: Panel | null = null;
  #center: Point;
  #move: Move | null = null;
  #dwell: ReturnType<typeof setTimeout> | null = null;
  #last: Touch | null = null;

  constructor(scene: SceneParts, object: TableObject, type: Payload['type'], start: Point) {
    const { selected, picked } = scene.interaction;
    const { id, area } = object.placed;
    const isGroup = selected.length > 1 && selected.includes(id) && movesByHand(scene.view, { type, area });
    const companions = isGroup ? selected.filter((other) => other !== id) : carriedWith(scene.view.offers, picked, id);
    this.payload = { type: isGroup ? object.type : type, id, area, isFaceDown: false, isUnder: false, companions };
    this.#scene = scene;
    this.#object = object;
    this.#sprite = object instanceof CardPile && this.payload.type === 'top' ? object.liftTop() : object;
    this.#start = start;
    this.#center = object.rest;
    this.#scale = object.rest.scale;
    const run = object.zone?.style === 'hand' ? runOf(scene.view, this.payload) : null;
    for (const other of [...companions, ...carriedBy(scene.view, id)]) {
      const { x, y } = scene.objectOf(other)?.rest ?? object.rest;
      const apart = { x: (x - object.rest.x) / this.#scale, y: (y - object.rest.y) / this.#scale };
      this.#offsets.set(other, run ? { x: (run.indexOf(other) - run.indexOf(id)) * GATHERED, y: 0 } : apart);
    }
  }

  centerOf(id: string): Point {
    const { x, y } = this.#offsets.get(id) ?? { x: 0, y: 0 };
    return { x: this.#center.x + x * this.#scale, y: this.#center.y + y * this.#scale };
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
    const below = drawing.areaAt(point)?.zone;
    if (below && below.style !== 'mini' && below.style !== 'tab' && this.payload.type !== 'thing')
      this.#scale = below.scale;
    const target = this.#aim(touch);
    const scale = this.#scale * 1.1;
    this.#showHint(this.#hintAt(target, point));
    const rotation = zone && isOrdered(zone.area) ? 0 : rest.rotation;
    this.#eachSprite((sprite, center, order) =>
      sprite.follow({ ...center, scale, rotation, depth: LAYER.dragged + order }),
    );

    drawing.setGap(this.#gapIn(target));
    const isByHand = movesByHand(view, this.payload);
    const move = this.#move;
    const offered = move && 'offers' in move ? (drawing.areas.get(move.offers[0]?.target ?? '') ?? target) : null;
    const isHome = target instanceof CardArea && target.area.id === this.payload.area;
    const over = offered ?? (isByHand && !isHome ? target : null);
    const stake = this.#scene.stakes.stakeAt(point);
    if (interaction.over !== over || interaction.stake !== stake || interaction.dragged !== this.payload.id) {
      Object.assign(interaction, { over, stake, dragged: this.payload.id, chosen: null });
      this.#scene.mark();
    }
    if (isByHand) peers.sendDrag(this.payload, this.#center);
  }

  /** Runs the drop chain, and sets the object down where the move will put it. With no move, call `end`. */
  drop(touch: Touch, center = this.#center): Move | null {
    const { strip, stakes, drawing, preferences } = this.#scene;
    const stake = stakes.stakeAt(touch.point);
    const isOnStrip = strip.contains(touch.point);
    this.#center = center;
    if (isOnStrip) strip.isOn = !preferences.playsFaceDown;
    const aimed = this.#aim(isOnStrip ? { ...touch, hasShift: false } : touch);
    const target = isOnStrip ? this.#aimBeforeOwner() : aimed;
    this.#stopWatching();
    const move = this.#move;
    if (stake !== null) return { command: { type: 'take', id: this.payload.id, onto: POT, count: stake } };
    if (!target || !move) return move;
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

  #aim(touch: Touch): Target | null {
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
    if (strip.contains(touch.point) || this.#scene.stakes.stakeAt(touch.point) !== null) return null;
    // The top card put back on its own pile has not moved, and must not fall through to the table.
    if (this.payload.type === 'top' && this.#object.contains(touch.point)) return null;
    const seat = drawing.seats.at(touch.point);
    this.#move = offeredMove(view, this.payload, (target) => target === seat);
    if (this.#move) return null;
    return findTarget(this.#scene, this, touch.point);
  }

  /** The player's mat, or failing that the felt, where the server finds the place. */
  #aimBeforeOwner(): CardArea | null {
    const { drawing, view } = this.#scene;
    const area =
      drawing.areas.get(matId(view.me ?? '')) ?? [...drawing.areas.values()].find(({ zone }) => zone.style === 'table');
    if (!area) return null;
    this.#center = centerOf(area.zone.rect);
    this.#move = moveOntoArea(view, this.payload, area.area, () => undefined);
    return area;
  }

  #landingOn(target: Target): Pose {
    if (!(target instanceof CardArea)) return target.rest;
    const { zone, contents } = target;
    if (zone.parts && isOrdered(zone.area)) return { ...this.#center, scale: zone.scale, rotation: 0, depth: 0 };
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

  /** How the cards would land, if they move by hand. */
  get #landing(): Pick<CommandOf<'drop'>, 'as' | 'index'> | null {
    const command = this.#move && 'command' in this.#move ? this.#move.command : null;
    return command && 'onto' in command && command.type !== 'addThing' ? command : null;
  }

  #gapIn(target: Target | null): Gap | null {
    const [ids, landing] = [idsOf(this.payload), this.#landing];
    if (!target || !landing) return null;
    if (!(target instanceof CardArea))
      return target.type === 'row' ? { area: target.placed.area, row: target.id, slot: landing.index ?? 0, ids } : null;
    const opens = isOrdered(target.area) && target.zone.style !== 'mini' && !isSorted(this.#scene.view, target.area);
    return opens ? { area: target.area.id, slot: target.slotFor(this), ids } : null;
  }

  /** Names what letting go would do, where a few pixels decide that or the finger hides it. */
  #hintAt(target: Target | null, point: Point): string | null {
    const { language } = this.#scene.preferences;
    const stake = this.#scene.stakes.stakeAt(point);
    if (stake !== null) return `${translate(language, 'scene.bet')} ${stake}`;
    const landing = target instanceof Card ? this.#landing : null;
    return landing && translate(language, HINTS[landing.as ?? 'pile']);
  }

  #showHint(words: string | null): void {
    const { canvas } = this.#scene;
    if (this.#sprite.destroyed || (words === null && !this.#hint)) return;
    if (words === null) {
      this.#hint?.destroy();
      this.#hint = null;
      canvas.redraw();
      return;
    }
    this.#hint ??= this.#sprite.addChild(new Panel());
    this.#hint.paintPill(words, canvas.resolution, { fill: GOLD, size: 15 });
    this.#hint.position.set(0, -this.#sprite.extent.height * this.#scale * 0.55 - 18);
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
    this.#showHint(null);
    if (interaction.dragged !== this.payload.id) return;
    peers.stopSending();
    Object.assign(interaction, { over: null, stake: null, dragged: null });
    this.#scene.mark();
  }

  #eachSprite(act: (sprite: TableSprite, center: Point, order: number) => void): void {
    for (const id of [this.payload.id, ...this.#offsets.keys()]) {
      const sprite = id === this.payload.id ? this.#sprite : this.#scene.drawing.objects.get(id);
      if (sprite && !sprite.destroyed) act(sprite, this.centerOf(id), sprite.rest.depth / 10);
    }
  }
}
