import type { NineSlicePlane } from 'pixi.js';
import { translate } from '../../locales/translate.ts';
import type { Point } from '../../schema/geometry.ts';
import type { SeatView } from '../../schema/view.ts';
import { handOf } from '../input/moves.ts';
import { GOLD, MARKS, seatColor } from './art/palette.ts';
import { drawPlate, type PlateFacts } from './art/plates.ts';
import { type Plan, smallPrint, withMinusSign } from './layout/plan.ts';
import type { Rect } from './layout/screen.ts';
import { centerOf, grown, holds, LAYER } from './layout/zone.ts';
import { fitFrame } from './sprites/card-area.ts';
import { Panel } from './sprites/panel.ts';
import type { SceneContext } from './sprites/table-object.ts';
import { RING_MARGIN } from './sprites/textures.ts';

/** The seats' plates, and the tray under the player's own hand. */
export class Seats {
  readonly #context: SceneContext;
  readonly #plates = new Map<string, Panel>();
  readonly #rings = new Map<string, NineSlicePlane>();
  readonly #dock: NineSlicePlane;
  readonly #glow: NineSlicePlane;
  readonly #focus: NineSlicePlane;
  #rects: ReadonlyMap<string, Rect> = new Map();

  constructor(context: SceneContext) {
    const { canvas, textures } = context;
    this.#context = context;
    this.#dock = Object.assign(textures.frame('dock'), { zIndex: LAYER.dock, alpha: 0.86, tint: '#0b2e21' });
    this.#glow = Object.assign(textures.frame('ring'), { zIndex: LAYER.dock + 1, tint: GOLD });
    this.#focus = Object.assign(textures.frame('ring'), { zIndex: LAYER.plates + 1, tint: MARKS.focus });
    canvas.root.addChild(this.#dock, this.#glow, this.#focus);
  }

  rectOf(seat: string): Rect | null {
    return this.#rects.get(seat) ?? null;
  }

  at(point: Point): string | null {
    return [...this.#rects].find(([, rect]) => holds(rect, point))?.[0] ?? null;
  }

  focus(id: string | null): void {
    const rect = id === null ? null : this.rectOf(id);
    if (rect || this.#focus.visible) this.#context.canvas.redraw();
    this.#focus.visible = rect !== null;
    if (rect) fitFrame(this.#focus, grown(rect, RING_MARGIN + 2));
  }

  /** Rings the plates that a move can be made on. */
  target(isTarget: (seat: string) => boolean): void {
    const { canvas, textures } = this.#context;
    for (const [id, ring] of this.#rings) {
      if (this.#rects.has(id) && isTarget(id)) continue;
      ring.destroy();
      this.#rings.delete(id);
      canvas.redraw();
    }
    for (const [id, rect] of this.#rects) {
      if (!isTarget(id)) continue;
      const look = { zIndex: LAYER.plates - 1, tint: MARKS.target };
      const ring = this.#rings.get(id) ?? canvas.root.addChild(Object.assign(textures.frame('ring'), look));
      this.#rings.set(id, ring);
      fitFrame(ring, grown(rect, RING_MARGIN + 1));
      canvas.redraw();
    }
  }

  refresh({ plates, dock }: Plan): void {
    const { view, canvas } = this.#context;
    this.#rects = plates;
    for (const [id, panel] of this.#plates) {
      if (plates.has(id)) continue;
      panel.destroy();
      this.#plates.delete(id);
    }
    for (const seat of view.seats) {
      const rect = plates.get(seat.id);
      if (!rect) continue;
      const panel =
        this.#plates.get(seat.id) ?? canvas.root.addChild(Object.assign(new Panel(), { zIndex: LAYER.plates }));
      this.#plates.set(seat.id, panel);
      const facts = this.#factsOf(seat);
      const { x, y } = centerOf(rect);
      panel.position.set(Math.round(x), Math.round(y));
      panel.paint(facts, rect, 20, canvas.resolution, (ctx) => drawPlate(ctx, facts, rect));
    }
    this.#dock.visible = dock !== null;
    this.#glow.visible = dock !== null && view.me !== null && view.turn.includes(view.me);
    if (!dock) return;
    fitFrame(this.#dock, dock);
    fitFrame(this.#glow, grown({ x: -8, y: dock.y, width: dock.width + 16, height: dock.height + 30 }, RING_MARGIN));
  }

  #factsOf(seat: SeatView): PlateFacts {
    const { view, preferences } = this.#context;
    const hand = handOf(view, seat.id);
    const isAway = !seat.isConnected && !seat.isBot;
    const status = seat.isOut
      ? [translate(preferences.language, 'scene.out')]
      : isAway
        ? [translate(preferences.language, 'scene.away')]
        : [];
    const styled = (style: string) => view.hud.find((line) => line.seat === seat.id && line.style === style);
    const [big, alert] = [styled('big'), styled('alert')];
    return {
      name: seat.name,
      color: seatColor(seat),
      lines: [...status, ...smallPrint(view, seat.id)],
      score: big ? withMinusSign(big.value ?? big.label) : null,
      alert: alert ? `${alert.label} ${alert.value ?? ''}`.trim() : null,
      // In a refereed game the player's buttons stand where the count of their own hand would.
      cards:
        seat.id === view.me && hand?.free !== true
          ? null
          : view.cards.filter((card) => card.area === hand?.id).length || null,
      isTurn: view.turn.includes(seat.id),
      isInTeam: seat.team !== null && view.seats.some(({ team }) => team !== seat.team),
      dealer: view.dealer === seat.id ? translate(preferences.language, 'play.dealerSign') : null,
      wins: seat.wins ?? 0,
      isBot: seat.isBot,
      isHost: view.host === seat.id,
      isFaded: seat.isOut || isAway,
    };
  }
}
