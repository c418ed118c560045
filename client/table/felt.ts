import type { NineSlicePlane } from 'pixi.js';
import type { Point } from '../../schema/geometry.ts';
import type { Ending, MovableObject, Touch } from '../input/gesture.ts';
import { allows, tapOffers } from '../input/moves.ts';
import { seatOffers } from '../input/offered.ts';
import { MARKS } from './art/palette.ts';
import type { Rect } from './layout/screen.ts';
import { grown, holds, LAYER, toArea } from './layout/zone.ts';
import type { ObjectInput } from './object-input.ts';
import type { MenuTarget } from './scene-api.ts';
import type { SceneParts } from './scene-parts.ts';
import { fitFrame } from './sprites/card-area.ts';
import { RING_MARGIN } from './sprites/textures.ts';

function spanning(a: Point, b: Point): Rect {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

/** Everything that is not an object: the cloth, the areas and the plates. A drag on it pans, or draws a marquee. */
export class Felt implements MovableObject {
  readonly isBackdrop = true;
  /** Makes the next drag pan even in select mode, as a drag with the middle button does. */
  mustPan = false;
  readonly #scene: SceneParts;
  readonly #input: ObjectInput;
  readonly #unfold: (area: string) => void;
  readonly #marquee: NineSlicePlane;
  #drag: { purpose: 'pan' | 'select'; start: Point; last: Point } | null = null;
  #wasTapSpent = false;

  constructor(scene: SceneParts, input: ObjectInput, unfold: (area: string) => void) {
    this.#scene = scene;
    this.#input = input;
    this.#unfold = unfold;
    this.#marquee = Object.assign(scene.textures.frame('ring'), {
      zIndex: LAYER.marks,
      tint: MARKS.chosen,
      visible: false,
    });
    scene.canvas.root.addChild(this.#marquee);
  }

  onTouchStart({ point, isFinger, hasShift }: Touch): void {
    const { preferences, drawing, view } = this.#scene;
    const wishes = preferences.isSelecting || (!isFinger && (hasShift || !drawing.camera.canPan));
    const selects = wishes && !this.mustPan && view.me !== null && view.areas.some((area) => allows(area, 'dropAll'));
    this.#drag = { purpose: selects ? 'select' : 'pan', start: point, last: point };
  }

  onTouchMove({ point }: Touch): void {
    const drag = this.#drag;
    if (!drag) return;
    if (drag.purpose === 'pan') this.#scene.moveCamera(drag.last, point, 1);
    else {
      this.#marquee.visible = true;
      fitFrame(this.#marquee, grown(spanning(drag.start, point), RING_MARGIN));
      this.#scene.canvas.redraw();
    }
    drag.last = point;
  }

  onTouchEnd({ point, hasShift }: Touch, ending: Ending): null {
    const { drawing, interaction, canvas, preferences } = this.#scene;
    if (ending === 'dropped' && this.#drag?.purpose === 'select') {
      const box = grown(spanning(this.#drag.start, point), 12);
      const inside = [...drawing.objects.values()].filter(
        (object) => object.visible && object.type !== 'row' && holds(box, object.rest),
      );
      const ids = inside.sort((a, b) => a.depth - b.depth).map(({ id }) => id);
      this.#input.select([...new Set([...(hasShift || preferences.isSelecting ? interaction.selected : []), ...ids])]);
    }
    if (this.#marquee.visible) canvas.redraw();
    this.#marquee.visible = false;
    this.#drag = null;
    return null;
  }

  onHold({ point }: Touch): Promise<void> {
    this.#input.choose(null);
    return this.#scene.hooks.openMenu(this.#targetAt(point), this.#scene.canvas.toViewport(point));
  }

  onTap(touch: Touch): void {
    const { drawing, interaction, strip, view, hooks, canvas } = this.#scene;
    const area = drawing.areaAt(touch.point);
    const target = this.#targetAt(touch.point);
    const onArea = area ? tapOffers(view, null, area.area.id) : [];
    const offers = target.type === 'seat' && onArea.length === 0 ? seatOffers(view.offers, target.id) : onArea;
    this.#wasTapSpent = true;
    if (strip.contains(touch.point)) {
      strip.isOn = !strip.isOn;
      this.#scene.mark();
    } else if (area && !area.viewIsVisible) this.#unfold(area.area.id);
    else if (interaction.chosen) this.#input.sendChosenTo(touch, touch.point);
    else if (offers.length > 0) void this.#input.play({ offers }, touch.point);
    else if (interaction.selected.length > 0) this.#input.select([]);
    else if (target.type === 'seat') void hooks.openMenu(target, canvas.toViewport(touch.point));
    else this.#wasTapSpent = false;
  }

  /** Goes back to the whole table if it is zoomed, and otherwise points the place out to everyone. */
  onDoubleTap({ point }: Touch): void {
    const { drawing, peers } = this.#scene;
    const at = peers.spotAt(point);
    if (this.#wasTapSpent) return;
    if (drawing.camera.zoom > 1) this.#scene.resetCamera();
    else if (at) peers.announce({ type: 'ping', at });
  }

  #targetAt(point: Point): MenuTarget {
    const { drawing } = this.#scene;
    const zone = drawing.areaAt(point)?.zone;
    const seat = drawing.seats.at(point) ?? (zone?.style === 'mini' ? zone.area.owner : null);
    if (seat !== null) return { type: 'seat', id: seat };
    if (!zone) return { type: 'felt', spot: null };
    const spot = { area: zone.area.id, position: toArea(zone, point) };
    return zone.style === 'table' ? { type: 'felt', spot } : { type: 'area', id: zone.area.id, spot };
  }
}
