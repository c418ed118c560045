import { translate } from '../../locales/translate.ts';
import type { Point } from '../../schema/geometry.ts';
import { stakesFor } from '../input/chips.ts';
import { GOLD, NIGHT } from './art/palette.ts';
import { drawChip } from './art/pieces.ts';
import { fillBox, fillDisc, outline, write } from './art/text.ts';
import type { Rect } from './layout/screen.ts';
import { around, centerOf, holds, LAYER } from './layout/zone.ts';
import { Panel } from './sprites/panel.ts';
import type { SceneContext } from './sprites/table-object.ts';

const [TITLE, PITCH, HEIGHT] = [52, 54, 60];

/** Appears while a player's own chips are picked up. Letting them go on an amount bets it. */
export class StakeBar {
  readonly #context: SceneContext;
  readonly #panel = new Panel();
  #places = new Map<number, Rect>();

  constructor(context: SceneContext) {
    this.#context = context;
    this.#panel.zIndex = LAYER.flying - 1;
    context.canvas.root.addChild(this.#panel);
  }

  rectOf(stake: number): Rect | null {
    return this.#places.get(stake) ?? null;
  }

  stakeAt(point: Point): number | null {
    return [...this.#places].find(([, rect]) => holds(rect, point))?.[0] ?? null;
  }

  /** Offers bets from a stack of `chips` at the near edge of `board`, and lights `lit`. With no chips it hides. */
  show(chips: number, board: Rect, lit: number | null): void {
    const { preferences, canvas } = this.#context;
    const stakes = stakesFor(chips);
    if (stakes.length === 0 && this.#places.size === 0) return;
    canvas.redraw();
    const width = TITLE + stakes.length * PITCH + 6;
    const rect = around({ x: centerOf(board).x, y: board.y + board.height - HEIGHT / 2 - 2 }, width, HEIGHT);
    const middleOf = (index: number): number => TITLE + (index + 0.5) * PITCH;
    const placeOf = (index: number): Rect =>
      around({ x: rect.x + middleOf(index), y: centerOf(rect).y }, PITCH, HEIGHT + 12);
    this.#places = new Map(stakes.map((stake, index) => [stake, placeOf(index)]));
    this.#panel.visible = stakes.length > 0;
    const words = translate(preferences.language, 'scene.bet');
    this.#panel.position.copyFrom(centerOf(rect));
    this.#panel.paint([words, stakes, lit], rect, 2, canvas.resolution, (ctx) => {
      fillBox(ctx, NIGHT, 0, 0, width, HEIGHT, HEIGHT / 2);
      outline(ctx, '#ffffff70', 1.5);
      write(ctx, words, TITLE / 2 + 4, HEIGHT / 2, { size: 15, weight: 700, color: GOLD, width: TITLE - 12 });
      stakes.forEach((stake, index) => {
        if (stake === lit) fillDisc(ctx, GOLD, middleOf(index), HEIGHT / 2, 28);
        ctx.save();
        ctx.translate(middleOf(index), HEIGHT / 2);
        ctx.scale(0.78, 0.78);
        drawChip(ctx, stake, 0);
        ctx.restore();
      });
    });
  }
}
