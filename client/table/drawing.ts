import type { Texture } from 'pixi.js';
import type { Point } from '../../schema/geometry.ts';
import type { TableView } from '../../schema/view.ts';
import { canReach } from '../input/moves.ts';
import { animateFlights } from './animate-flights.ts';
import { Camera } from './layout/camera.ts';
import { planScene } from './layout/free-plan.ts';
import { seatMarkedBy } from './layout/groups.ts';
import { type Past, type Plan, pastWith, type Screen } from './layout/plan.ts';
import { contentsOf, markerPose, type Placed, poseOf } from './layout/poses.ts';
import { centerOf, LAYER } from './layout/zone.ts';
import type { Cue } from './scene-api.ts';
import { Seats } from './seats.ts';
import { Card } from './sprites/card.ts';
import { CardArea } from './sprites/card-area.ts';
import { CardPile } from './sprites/card-pile.ts';
import { CardRow } from './sprites/card-row.ts';
import type { SceneContext, TableObject } from './sprites/table-object.ts';
import { TableSprite } from './sprites/table-sprite.ts';
import { Thing } from './sprites/thing.ts';

/** The place that a fan or a row holds open for the cards that are being dragged over it. */
export interface Gap {
  area: string;
  row?: string;
  slot: number;
  ids: readonly string[];
}

/** How far the cards of a row part, in pixels. */
const PARTING = 7;

/** Keeps a sprite for everything in the view, each where the layout and the camera put it. */
export class Drawing {
  readonly objects = new Map<string, TableObject>();
  readonly areas = new Map<string, CardArea>();
  readonly camera = new Camera();
  readonly seats: Seats;
  plan: Plan | null = null;
  readonly #context: SceneContext;
  #drawn: TableView | null = null;
  #contents = new Map<string, Placed[]>();
  #gap: Gap | null = null;
  /** What the plans have held while `setting` has been the same. */
  #earlier: { setting: string; past?: Past } = { setting: '' };

  constructor(context: SceneContext) {
    this.#context = context;
    this.seats = new Seats(context);
  }

  /** Brings everything up to the present view, and returns the sound that the change makes. */
  update(screen: Omit<Screen, 'isFolded'>): Cue | null {
    const { view, canvas, textures } = this.#context;
    const before = this.#drawn;
    const old = new Map([...this.objects].map(([id, object]) => [id, object.placed]));
    this.#drawn = view;
    this.#contents = contentsOf(view);
    const present = new Set<string>();
    for (const placed of [...this.#contents.values()].flat()) {
      present.add(placed.id);
      const object = this.objects.get(placed.id) ?? this.#create(placed);
      this.objects.set(placed.id, object);
      if (object.placed.area !== placed.area) object.takeOff();
      object.placed = placed;
    }
    const setting = [
      screen.width,
      screen.height,
      screen.isHandOnly,
      view.me,
      view.game,
      view.phase === 'waiting',
    ].join();
    const past = setting === this.#earlier.setting ? this.#earlier.past : undefined;
    this.plan = planScene(view, {
      ...screen,
      past,
      isFolded: (id) => this.areas.get(id)?.viewIsVisible === false,
    });
    this.#earlier = { setting, past: pastWith(past, this.plan) };
    this.seats.refresh(this.plan);
    this.#look();
    for (const [id, object] of this.objects) if (!old.has(id)) object.arrive();
    const cue = before && animateFlights(before, view, this.objects, this.#context);
    for (const [id, object] of this.objects) {
      if (present.has(id)) object.refresh(old.get(id) ?? null);
      else {
        this.objects.delete(id);
        object.destroy();
      }
    }
    textures.sweep(() => this.#texturesInUse());
    canvas.redraw();
    return cue;
  }

  /** Follows the camera, with no gliding: what is pinched must stay under the fingers. */
  pan(): void {
    this.#look();
    for (const object of this.objects.values()) {
      if (object.depth >= LAYER.dock || object.isHeld) continue;
      object.arrive();
      if (object.type !== 'pile') object.refresh(null);
    }
    this.#context.textures.sweep(() => this.#texturesInUse());
    this.#context.canvas.redraw();
  }

  setGap(gap: Gap | null): void {
    const old = this.#gap;
    if (old?.area === gap?.area && old?.row === gap?.row && old?.slot === gap?.slot) return;
    this.#gap = gap;
    for (const id of [old?.area, gap?.area]) {
      const area = id === undefined ? undefined : this.areas.get(id);
      if (area) this.#pose(area);
    }
  }

  /** The frontmost area under a point. */
  areaAt(point: Point): CardArea | null {
    return [...this.areas.values()].filter((area) => area.contains(point)).sort((a, b) => b.depth - a.depth)[0] ?? null;
  }

  /** The object that a press here is meant for. The cards in another's hand are part of their seat. */
  objectAt(point: Point): TableObject | null {
    // What another player has in the air is pressed where it is seen, and the refusal then says who holds it.
    for (const object of this.objects.values())
      if (object.isCarriedOver(point) && object.placed.lockedBy !== this.#context.view.me) return object;
    let front: TableObject | null = null;
    for (const object of this.objects.values()) {
      if ((front && object.depth < front.depth) || !object.visible || !object.contains(point)) continue;
      if (object.zone?.style !== 'mini' || canReach(this.#context.view, object.zone.area)) front = object;
    }
    const cover = this.seats.at(point) ? LAYER.plates : (this.areaAt(point)?.depth ?? 0);
    return front && front.depth > cover ? front : null;
  }

  #create(placed: Placed): TableObject {
    const context = this.#context;
    if ('piece' in placed) return new Thing(context, placed);
    if ('cards' in placed) return new CardRow(context, placed);
    return 'count' in placed ? new CardPile(context, placed) : new Card(context, placed);
  }

  #look(): void {
    const zones = this.plan ? this.camera.look(this.plan) : [];
    for (const [id, area] of this.areas) {
      if (zones.some((zone) => zone.area.id === id)) continue;
      area.destroy({ children: true });
      this.areas.delete(id);
    }
    for (const zone of zones) {
      const area = this.areas.get(zone.area.id) ?? new CardArea(this.#context, zone);
      this.areas.set(zone.area.id, area);
      area.refresh(zone, this.#contents.get(zone.area.id) ?? []);
      this.#pose(area);
    }
    const marked: string[] = [];
    for (const object of this.objects.values()) {
      const seat = seatMarkedBy(object.placed);
      const plate = seat === null ? null : this.seats.rectOf(seat);
      object.visible = plate !== null || this.areas.get(object.placed.area)?.viewIsVisible === true;
      // Cards are dealt from the middle if their pile is not drawn.
      if (this.plan && !this.areas.has(object.placed.area))
        object.place({ ...centerOf(this.plan.board), scale: 0.3, rotation: 0, depth: LAYER.board });
      if (seat === null || !plate) continue;
      object.place(markerPose(plate, marked.filter((other) => other === seat).length));
      marked.push(seat);
    }
  }

  #pose({ zone, contents }: CardArea): void {
    const gap = this.#gap?.area === zone.area.id ? this.#gap : null;
    const shown = gap ? contents.filter(({ id }) => !gap.ids.includes(id)) : contents;
    const row = this.#context.view.rows.find(({ id }) => id === gap?.row);
    const parted = row?.cards.filter((id) => !gap?.ids.includes(id)) ?? [];
    shown.forEach((placed, index) => {
      const object = this.objects.get(placed.id);
      if (!object) return;
      object.zone = zone;
      if (this.seats.rectOf(seatMarkedBy(placed) ?? '')) return;
      const pose = poseOf(zone, placed, gap && index >= gap.slot ? index + 1 : index, shown.length + (gap ? 1 : 0));
      const at = parted.indexOf(placed.id);
      if (gap && at >= 0) pose[row?.style === 'column' ? 'y' : 'x'] += at < gap.slot ? -PARTING : PARTING;
      object.place(pose);
    });
  }

  #texturesInUse(): Set<Texture> {
    const sprites = this.#context.canvas.root.children.filter((child) => child instanceof TableSprite);
    return new Set(sprites.map((sprite) => sprite.face.texture));
  }
}
