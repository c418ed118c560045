import type { Point } from '../../schema/geometry.ts';
import { picturesOf } from '../../schema/kinds.ts';
import type { Signal, Spot } from '../../schema/protocol.ts';
import type { TableView } from '../../schema/view.ts';
import { chipsOf } from '../input/chips.ts';
import { canChooseEarly } from '../input/early.ts';
import { Gestures } from '../input/gesture.ts';
import { movesByHand, pickOffer } from '../input/moves.ts';
import { feltBackground } from './art/palette.ts';
import { addressOf, loadPicture } from './art/pictures.ts';
import { sheetPath } from './art/sheet.ts';
import { Drawing } from './drawing.ts';
import { FaceDownStrip } from './face-down-strip.ts';
import { Felt } from './felt.ts';
import { Interaction } from './interaction.ts';
import type { Insets, Rect, ScenePreferences } from './layout/screen.ts';
import { centerOf, holds, LAYER } from './layout/zone.ts';
import { locate } from './locate.ts';
import { ObjectInput } from './object-input.ts';
import { PeerSignals } from './peer-signals.ts';
import { listenToPointers } from './pointers.ts';
import type { Scene, SceneHooks, SceneTable } from './scene-api.ts';
import type { SceneParts } from './scene-parts.ts';
import { Canvas } from './sprites/canvas.ts';
import type { TableObject } from './sprites/table-object.ts';
import { Textures } from './sprites/textures.ts';
import { StakeBar } from './stake-bar.ts';

/** Joins the parts of the drawn table, and keeps them up with the view, the element's size and the preferences. */
export class TableScene implements Scene, SceneParts {
  readonly table: SceneTable;
  readonly hooks: SceneHooks;
  readonly canvas: Canvas;
  readonly textures = new Textures();
  readonly interaction = new Interaction();
  readonly peers: PeerSignals = new PeerSignals(this);
  readonly input: ObjectInput = new ObjectInput(this);
  readonly drawing: Drawing;
  readonly strip: FaceDownStrip;
  readonly stakes: StakeBar;
  preferences: ScenePreferences;
  view: TableView;
  readonly #element: HTMLElement;
  readonly #lifetime = new AbortController();
  readonly #gestures = new Gestures((from, to, factor) => this.moveCamera(from, to, factor));
  #insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  #wanted: unknown[] = [];
  #loading = 0;

  constructor(element: HTMLElement, table: SceneTable, hooks: SceneHooks, preferences: ScenePreferences) {
    this.#element = element;
    this.table = table;
    this.hooks = hooks;
    this.view = table.view;
    this.preferences = preferences;
    this.canvas = new Canvas(element);
    this.drawing = new Drawing(this);
    this.strip = new FaceDownStrip(this);
    this.stakes = new StakeBar(this);
    const { signal } = this.#lifetime;
    listenToPointers(this, this.#gestures, new Felt(this, this.input, hooks.unfold), signal);
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#escape(), { signal });
    const sizes = new ResizeObserver(() => this.#resize());
    sizes.observe(element);
    const stops = [
      table.onChange(() => this.canvas.timed(() => this.#update())),
      table.onSignal((heard) => this.peers.receive(heard)),
      () => sizes.disconnect(),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    this.#applyPreferences();
    this.#resize();
  }

  get isSettled(): boolean {
    return this.#loading === 0 && this.canvas.isStill && this.#gestures.phase !== 'pending';
  }

  get work(): Scene['work'] {
    return { ...this.canvas.work };
  }

  setInsets(insets: Insets): void {
    if (JSON.stringify(insets) === JSON.stringify(this.#insets)) return;
    this.#insets = insets;
    this.#update();
  }

  setPreferences(preferences: Partial<ScenePreferences>): void {
    this.preferences = { ...this.preferences, ...preferences };
    this.#applyPreferences();
    this.#update();
  }

  setAreaVisible(id: string, isVisible: boolean): void {
    const area = this.drawing.areas.get(id);
    if (area) area.viewIsVisible = isVisible;
    this.#update();
  }

  isAreaVisible(id: string): boolean {
    return this.drawing.areas.get(id)?.viewIsVisible ?? true;
  }

  zoomBy(factor: number): void {
    const middle = centerOf(this.drawing.plan?.board ?? this.canvas.renderer.screen);
    this.moveCamera(middle, middle, factor);
  }

  moveCamera(from: Point, to: Point, factor: number): void {
    this.drawing.camera.move(from, to, factor);
    this.drawing.pan();
    if (factor !== 1) this.hooks.learned('zoom');
  }

  resetCamera(): void {
    this.drawing.camera.reset();
    this.#update();
  }

  setFocus(id: string | null): void {
    const { objects, areas, plan } = this.drawing;
    const rect = id === null ? null : locate(this.drawing, id);
    const depth = (objects.get(id ?? '') ?? areas.get(id ?? ''))?.depth ?? LAYER.dock;
    this.interaction.focus = id;
    if (rect && plan && depth < LAYER.dock && !holds(plan.board, centerOf(rect))) {
      this.moveCamera(centerOf(rect), centerOf(plan.board), 1);
    }
    this.mark();
  }

  showHint(hint: { offer: string; cards: string[] } | null): void {
    this.interaction.hint = hint;
    this.mark();
  }

  setPicked(cards: string[]): void {
    this.interaction.picked = cards;
    this.mark();
  }

  setReceived(cards: readonly string[]): void {
    this.interaction.received = cards;
    this.mark();
  }

  setSelected(ids: string[]): void {
    this.interaction.selected = ids;
    this.mark();
  }

  announce(signal: Extract<Signal, { type: 'ping' | 'emoji' }>): void {
    this.peers.announce(signal);
  }

  locate(id: string): Rect | null {
    const stake = /^bet\/(\d+)$/.exec(id)?.[1];
    const rect = stake
      ? this.stakes.rectOf(Number(stake))
      : id === 'face-down'
        ? this.strip.rect
        : locate(this.drawing, id);
    return rect && { ...rect, ...this.canvas.toViewport(rect) };
  }

  locateSpot(spot: Spot): Point | null {
    const point = this.peers.pointOf(spot);
    return point && this.canvas.toViewport(point);
  }

  drawnAt(id: string): Point | null {
    const pose = this.drawing.objects.get(id)?.pose;
    return pose ? this.canvas.toViewport(pose) : null;
  }

  showing(id: string): string | null {
    const side = this.drawing.objects.get(id)?.side;
    return side ? (side.kind?.id ?? 'back') : null;
  }

  objectOf(id: string): TableObject | undefined {
    return this.drawing.objects.get(id);
  }

  cancelGesture(): void {
    this.#gestures.cancel();
  }

  mark(): void {
    if (this.#lifetime.signal.aborted) return;
    const { interaction, drawing, view } = this;
    const object = drawing.objects.get(interaction.dragged ?? '') ?? interaction.chosen?.object;
    const isFromHand = object?.zone?.style === 'hand' && movesByHand(view, { type: 'card', area: object.placed.area });
    this.strip.show(isFromHand ? (drawing.plan?.strip ?? null) : null);
    const chips = chipsOf(view, object?.id);
    if (drawing.plan)
      this.stakes.show(chips?.seat === view.me ? chips.value : 0, drawing.plan.board, interaction.stake);
    interaction.mark(view, drawing);
  }

  destroy(): void {
    if (this.#lifetime.signal.aborted) return;
    this.#gestures.cancel();
    this.#lifetime.abort();
    this.peers.destroy();
    this.canvas.destroy();
    this.textures.destroy();
  }

  #escape(): void {
    this.#gestures.interrupt();
    this.input.choose(null);
  }

  #applyPreferences(): void {
    const { felt, allowsRemotePictures } = this.view.settings;
    this.canvas.isMotionReduced = this.preferences.isMotionReduced;
    this.canvas.element.style.background = feltBackground(
      this.preferences.isDark,
      felt ? addressOf(felt, allowsRemotePictures) : null,
    );
  }

  #resize(): void {
    // A new width moves everything, so a gesture in progress is cancelled.
    if (this.canvas.renderer.screen.width !== this.#element.clientWidth) this.#gestures.interrupt();
    this.canvas.resize(Math.max(1, this.#element.clientWidth), Math.max(1, this.#element.clientHeight));
    this.#update();
    for (const object of this.drawing.objects.values()) object.arrive();
    this.canvas.render();
  }

  #update(): void {
    if (this.#lifetime.signal.aborted) return;
    const { width, height } = this.canvas.renderer.screen;
    const { settings } = this.view;
    this.view = this.table.view;
    if (settings !== this.view.settings) this.#applyPreferences();
    this.#fetchPictures();
    const cue = this.drawing.update({ width, height, insets: this.#insets, isHandOnly: this.preferences.isHandOnly });
    this.peers.refresh();
    if (this.input.isObjectGone) this.#gestures.cancel();
    this.#dropStaleState();
    this.mark();
    const handTop = Math.round(height - (this.drawing.plan?.handTop ?? height));
    this.#element.parentElement?.style.setProperty('--hand-top', `${handTop}px`);
    if (cue) this.hooks.cue(cue);
  }

  #dropStaleState(): void {
    const { interaction, view, drawing, hooks } = this;
    const picked = interaction.picked.filter((id) => pickOffer(view, id) || canChooseEarly(view, id));
    const selected = interaction.selected.filter((id) => drawing.objects.has(id));
    const [lostPicks, lostSelection] = [
      picked.length < interaction.picked.length,
      selected.length < interaction.selected.length,
    ];
    Object.assign(interaction, { picked, selected });
    if (interaction.chosen?.object.destroyed) interaction.chosen = null;
    if (lostPicks) hooks.picked(picked);
    if (lostSelection) hooks.selected(selected);
  }

  /** Loads every picture, shown or not: a request made as a card is drawn would tell which card it is. */
  #fetchPictures(): void {
    const { kinds, backs, settings } = this.view;
    const { allowsRemotePictures } = settings;
    const { isFourColor } = this.preferences;
    const wanted = [kinds, backs, allowsRemotePictures, isFourColor];
    if (wanted.every((part, index) => part === this.#wanted[index])) return;
    this.#wanted = wanted;
    this.textures.options = { isFourColor, allowsRemotePictures };
    const faces = Object.values(kinds).flatMap(picturesOf);
    const urls = new Set([sheetPath(isFourColor), ...[...faces, ...Object.values(backs)].map(({ url }) => url).sort()]);
    let isRepaintDue = false;
    for (const url of urls) {
      this.#loading += 1;
      void loadPicture({ url }, allowsRemotePictures).then(() => {
        // A deck's pictures arrive close together, and one repaint serves all that came within a frame.
        this.#loading -= 1;
        if (isRepaintDue) return;
        isRepaintDue = true;
        this.canvas.animate({
          step: () => {
            isRepaintDue = false;
            this.#update();
            return false;
          },
        });
      });
    }
  }
}
