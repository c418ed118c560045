import type { Command } from '../../schema/commands.ts';
import type { Point } from '../../schema/geometry.ts';
import { LIMITS } from '../../schema/limits.ts';
import { poursChips } from '../input/chips.ts';
import { canChooseEarly } from '../input/early.ts';
import { DOUBLE_TAP_TIME, type Ending, type Touch } from '../input/gesture.ts';
import {
  areaOf,
  canReach,
  dragOffers,
  handOf,
  type Move,
  movesByHand,
  onlyMove,
  type Payload,
  pickOffer,
  pileCardsTakenBy,
  tapOffers,
} from '../input/moves.ts';
import { offersOfDrag } from '../input/offered.ts';
import { carriedWith, togglePick } from '../input/sets.ts';
import { shortcutOf } from '../input/shortcuts.ts';
import { Drag } from './drag.ts';
import type { SceneParts } from './scene-parts.ts';
import type { GestureHandler, TableObject } from './sprites/table-object.ts';
import { Thing } from './sprites/thing.ts';

interface Press {
  object: TableObject;
  type: Payload['type'];
  start: Point;
  hasAskedForLock: boolean;
  drag: Drag | null;
}

/** Turns the gestures on cards, piles and things into commands. */
export class ObjectInput implements GestureHandler {
  readonly #scene: SceneParts;
  #press: Press | null = null;
  /** The last tap did something, so a quick second one does not make a double tap. */
  #wasTapSpent = false;
  /** A tap on the chosen card's target, which waits to see whether it is the start of a double tap. */
  #waitingTap: { target: TableObject; send(): void; timer: ReturnType<typeof setTimeout> } | null = null;

  constructor(scene: SceneParts) {
    this.#scene = scene;
  }

  /** What is pressed has left the table under the player's finger. */
  get isObjectGone(): boolean {
    return this.#press?.drag !== null && this.#press?.object.destroyed === true;
  }

  press(object: TableObject, { point }: Touch): void {
    const { view, table, interaction, hooks } = this.#scene;
    const area = areaOf(view, object.placed.area);
    const type = object.payloadAt(point);
    clearTimeout(this.#waitingTap?.timer);
    if (this.#waitingTap?.target !== object) this.#waitingTap?.send();
    this.#waitingTap = null;
    const hasAskedForLock = canReach(view, area) && movesByHand(view, { type, area: object.placed.area });
    const press: Press = { object, type, start: point, hasAskedForLock, drag: null };
    this.#press = press;
    interaction.pressed = object.id;
    this.#scene.mark();
    if (!hasAskedForLock) return;
    // Commands are taken in order, so nothing has to wait for this answer.
    void table.send({ type: 'grab', id: object.id }).then((reply) => {
      if (reply.ok || this.#press !== press) return;
      this.#scene.cancelGesture();
      hooks.refused(reply.message);
    });
  }

  drag(touch: Touch): void {
    const press = this.#press;
    if (!press || press.object.destroyed || (!press.drag && !this.#canMove(press.object, press.type))) return;
    if (!press.drag) this.#scene.hooks.cue('lift');
    press.drag ??= new Drag(this.#scene, press.object, press.type, press.start);
    press.drag.follow(touch);
  }

  release(touch: Touch, ending: Ending): Promise<void> | null {
    const press = this.#press;
    if (!press) return null;
    const { interaction, table, hooks } = this.#scene;
    const { object, drag } = press;
    const unlock = (): void => {
      // The player may already have picked it up again.
      const isPressedAgain = this.#press?.object === object;
      if (press.hasAskedForLock && !isPressedAgain) void table.send({ type: 'release', id: object.id });
    };
    this.#press = null;
    interaction.pressed = null;
    const move = ending === 'dropped' ? drag?.drop(touch) : null;
    this.#scene.mark();
    if (drag && move) {
      hooks.learned(drag.payload.isFaceDown ? 'face-down' : 'drag');
      return this.#finish(drag, move, touch.point).then((isDone) => {
        if (!isDone || 'offers' in move || move.command.type !== 'drop') unlock();
      });
    }
    drag?.end();
    unlock();
    if (ending === 'dropped' && !drag && !object.destroyed && this.#isTap(object, touch)) this.tap(object, touch);
    return null;
  }

  /** Of something that cannot be dragged: a hurried finger has slid a little, or has pulled from a pile to the hand. */
  #isTap(object: TableObject, { point }: Touch): boolean {
    const { view, drawing } = this.#scene;
    const hand = drawing.areas.get(handOf(view, view.me)?.id ?? '');
    const isDrawn = object.type === 'pile' && tapOffers(view, object.id, object.placed.area).length > 0;
    return object.contains(point) || (isDrawn && hand?.contains(point) === true);
  }

  openMenu(object: TableObject, { point }: Touch): Promise<void> {
    const { hooks, interaction, canvas } = this.#scene;
    const isGroup = interaction.selected.length > 1 && interaction.selected.includes(object.id);
    this.choose(null);
    hooks.learned('hold');
    return hooks.openMenu(
      isGroup ? { type: 'selection', ids: interaction.selected } : { type: object.type, id: object.id },
      canvas.toViewport(point),
    );
  }

  tap(object: TableObject, touch: Touch): void {
    const { view, interaction, preferences } = this.#scene;
    const { id, area } = object.placed;
    const type = object.payloadAt(touch.point);
    const offers = tapOffers(view, id, area);
    const step = object instanceof Thing ? object.stepAt(touch.point) : 0;
    const source = interaction.chosen?.object;
    const isNeighbor = source?.placed.area === area && object.zone?.area.layout !== 'free';
    const row = 'row' in object.placed && object.placed.row;
    const isWanted =
      source &&
      dragOffers(view, source.id).some(({ target }) => target === area || target === id || (row && target === row));
    this.#wasTapSpent = true;
    if (pickOffer(view, id) && !isWanted) this.#pick(togglePick(view.offers, interaction.picked, id));
    else if (canChooseEarly(view, id)) this.#pick(interaction.picked.includes(id) ? [] : [id]);
    else if ((preferences.isSelecting || (touch.hasShift && !source)) && this.#canSelect(object)) {
      this.select(
        interaction.selected.includes(id)
          ? interaction.selected.filter((other) => other !== id)
          : [...interaction.selected, id],
      );
    } else if (step !== 0) void this.send({ type: 'adjust', id, by: step });
    else if (offers.length > 0 && !isWanted) void this.play({ offers }, touch.point);
    else if (source && source !== object && (isWanted || !isNeighbor))
      this.#tapTarget(object, touch, isWanted === true);
    else if (object.side?.kind?.design && !this.#canMove(object, type)) this.#scene.hooks.enlarge(object.side.kind.id);
    else {
      this.#wasTapSpent = false;
      this.choose(source !== object && this.#canMove(object, type) ? { object, type } : null);
    }
  }

  doubleTap(object: TableObject, touch: Touch): void {
    const { view, hooks } = this.#scene;
    const isRepeatable = object instanceof Thing && object.stepAt(touch.point) !== 0;
    if (isRepeatable || pickOffer(view, object.id) || this.#scene.preferences.isSelecting) {
      this.tap(object, touch);
      return;
    }
    if (this.#wasTapSpent) return;
    this.choose(null);
    const move = onlyMove(view, object.id) ?? shortcutOf(view, object.placed);
    if (move) void this.play(move, touch.point);
    else if (object instanceof Thing) hooks.openThing(object.id);
    hooks.learned('double-tap');
  }

  choose(chosen: SceneParts['interaction']['chosen']): void {
    this.#scene.interaction.chosen = chosen;
    this.#scene.mark();
  }

  select(ids: string[]): void {
    const { interaction, hooks, drawing } = this.#scene;
    const canSelect = (id: string): boolean => {
      const object = drawing.objects.get(id);
      return object !== undefined && this.#canSelect(object);
    };
    interaction.selected = ids.filter(canSelect).slice(0, LIMITS.selection);
    this.choose(null);
    hooks.selected(interaction.selected);
  }

  /** The second half of a tap on a card and then on its target, which takes the same path as a drag. */
  sendChosenTo(touch: Touch, center: Point): void {
    const { interaction, hooks } = this.#scene;
    if (!interaction.chosen) return;
    const drag = new Drag(this.#scene, interaction.chosen.object, interaction.chosen.type, touch.point);
    const move = drag.drop(touch, center);
    this.choose(null);
    if (!move) {
      drag.end();
      return;
    }
    hooks.learned('tap-target');
    void this.#finish(drag, move, touch.point);
  }

  /** Resolves to whether the move was made. Several offers are put to the player first, and chips are left to a dialog. */
  async play(move: Move, at: Point): Promise<boolean> {
    const { hooks, canvas, view } = this.#scene;
    if ('command' in move) {
      const { command } = move;
      const count = pileCardsTakenBy(view, command);
      if (count > 1 && !(await hooks.confirmPile(count))) return false;
      if (command.type !== 'drop' || !poursChips(view, command)) return this.send(command);
      hooks.moveChips(command.id, command.onto);
      return false;
    }
    this.choose(null);
    const offer = move.offers.length > 1 ? await hooks.prompt(move.offers, canvas.toViewport(at)) : move.offers[0];
    return offer ? this.send({ type: 'choose', offer: offer.id, ...(offer.pick && { cards: move.cards }) }) : false;
  }

  async send(command: Command): Promise<boolean> {
    const reply = await this.#scene.table.send(command);
    if (!reply.ok) this.#scene.hooks.refused(reply.message);
    return reply.ok;
  }

  async #finish(drag: Drag, move: Move, at: Point): Promise<boolean> {
    const isSelected = this.#scene.interaction.selected.includes(drag.payload.id);
    try {
      const isDone = await this.play(move, at);
      if (isDone && isSelected) {
        this.select([]);
        this.#scene.hooks.selectionMoved();
      }
      return isDone;
    } finally {
      drag.end();
    }
  }

  #tapTarget(target: TableObject, touch: Touch, isOffered: boolean): void {
    const { chosen } = this.#scene.interaction;
    const isInRow = 'cards' in target.placed || ('row' in target.placed && target.placed.row !== null);
    const send = (): void => {
      if (this.#scene.interaction.chosen === chosen && !target.destroyed)
        this.sendChosenTo(touch, isInRow ? touch.point : target.rest);
    };
    this.#wasTapSpent = isOffered;
    if (isOffered) send();
    else this.#waitingTap = { target, send, timer: setTimeout(send, DOUBLE_TAP_TIME) };
  }

  #pick(cards: string[]): void {
    const { interaction, hooks } = this.#scene;
    interaction.picked = cards;
    this.choose(null);
    hooks.cue('lift');
    hooks.picked(interaction.picked);
  }

  #canSelect({ placed, type }: TableObject): boolean {
    const { view } = this.#scene;
    if (type === 'row') return false;
    const area = areaOf(view, placed.area);
    return canReach(view, area) && area?.heldOutTo !== view.me && movesByHand(view, { type, area: placed.area });
  }

  #canMove(object: TableObject, type: Payload['type']): boolean {
    const { view } = this.#scene;
    const { id, area } = object.placed;
    if ('count' in object.placed && object.placed.count === 0) return false;
    const carried = [id, ...carriedWith(view.offers, this.#scene.interaction.picked, id)];
    if (offersOfDrag(view.offers, carried).length > 0 || (type === 'top' && tapOffers(view, id, area).length > 0))
      return true;
    return canReach(view, areaOf(view, area)) && (object.zone?.style === 'hand' || movesByHand(view, { type, area }));
  }
}
