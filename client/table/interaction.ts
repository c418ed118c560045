import type { TableView } from '../../schema/view.ts';
import type { DropTarget } from '../input/drop-chain.ts';
import { dragOffers, type Payload } from '../input/moves.ts';
import { isForced, offersOfDrag, seatOffers } from '../input/offered.ts';
import { carriedWith, stillPickable } from '../input/sets.ts';
import { MARKS, seatColor } from './art/palette.ts';
import type { Drawing } from './drawing.ts';
import { Card } from './sprites/card.ts';
import type { TableObject } from './sprites/table-object.ts';

/** What the player is in the middle of, all of which shows as rings round things and as raised cards. */
export class Interaction {
  /** Tapped, and waiting for a tap on its target. */
  chosen: { object: TableObject; type: Payload['type'] } | null = null;
  /** Being dragged. */
  dragged: string | null = null;
  /** What would take it if it were let go now. */
  over: DropTarget | null = null;
  /** The bet that letting go would make. */
  stake: number | null = null;
  hovered: string | null = null;
  pressed: string | null = null;
  focus: string | null = null;
  hint: { offer: string; cards: readonly string[] } | null = null;
  picked: string[] = [];
  selected: string[] = [];
  /** The cards that have just come into the player's hand. */
  received: readonly string[] = [];

  mark(view: TableView, { objects, areas, seats }: Drawing): void {
    const offered = new Set([
      ...stillPickable(view.offers, this.picked),
      ...view.offers.flatMap(({ card }) => card ?? []),
    ]);
    const tapped = view.offers.filter((offer) => offer.gesture === 'tap' && offer.card === undefined);
    const active = this.dragged ?? this.chosen?.object.id ?? this.hovered;
    const carried = active === null ? [] : [active, ...carriedWith(view.offers, this.picked, active)];
    const dragged = active === null ? [] : offersOfDrag(view.offers, carried);
    const targets = new Set([...tapped, ...dragged].map((offer) => offer.target));
    const isStuck = isForced(view);
    const hinted = view.offers.find((offer) => offer.id === this.hint?.offer);
    const hints = new Set(hinted && [hinted.card, hinted.target, ...(this.hint?.cards ?? [])]);
    const chosen = new Set([...this.picked, ...this.selected, this.chosen?.object.id]);
    const areasInPlay = new Set([...offered].map((id) => objects.get(id)?.placed.area));
    const areasWithAChoice = new Set(view.cards.filter(({ id }) => !offered.has(id)).map(({ area }) => area));

    const highlight = new Set(view.highlight);
    const passedOver = new Set(
      view.highlight && view.cards.flatMap(({ id, kind }) => (kind === null || highlight.has(id) ? [] : id)),
    );

    const colorOf = (id: string, target: DropTarget): string | null => {
      if (id === this.focus) return MARKS.focus;
      if (target === this.over) return MARKS.over;
      if (chosen.has(id)) return MARKS.chosen;
      if (hints.has(id)) return MARKS.hint;
      return highlight.has(id) ? MARKS.offer : null;
    };
    for (const [id, object] of objects) {
      const { lockedBy, area } = object.placed;
      const holder =
        lockedBy === null || lockedBy === view.me ? undefined : view.seats.find((seat) => seat.id === lockedBy);
      const isInHand = object.zone?.style === 'hand';
      const isOffered = offered.has(id);
      const isTarget = targets.has(id) || ('row' in object.placed && targets.has(object.placed.row ?? id));
      // A whole hand that may be picked from needs no marking card by card.
      const standsOut = isOffered && (!isInHand || areasWithAChoice.has(area) || dragOffers(view, id).length > 0);
      const isPointedAt = (id === this.hovered || id === this.pressed || id === this.focus) && (isOffered || isInHand);
      const step = !isInHand ? 2 : object.zone?.rows === 1 ? 10 * object.rest.scale : 2;
      const steps = chosen.has(id) ? 2.6 : Number(standsOut && isInHand) + Number(isPointedAt) * 1.2;
      if (object instanceof Card) object.showNew(this.received.includes(id));
      object.showHolder(holder ?? null);
      object.emphasize({
        ring: colorOf(id, object) ?? (holder ? seatColor(holder) : standsOut || isTarget ? MARKS.offer : null),
        rise: step * steps,
        isDimmed: !isOffered && (isInHand ? areasInPlay.has(area) || isStuck : passedOver.has(id)),
      });
    }
    for (const [id, area] of areas) {
      area.invite(this.dragged !== null || this.chosen !== null);
      const isBare = area.zone.style === 'table' && id !== this.focus;
      area.ring((isBare ? null : colorOf(id, area)) ?? (targets.has(id) ? MARKS.target : null));
    }
    seats.focus(this.focus);
    seats.target((seat) => targets.has(seat) || seatOffers(view.offers, seat).length > 0);
  }
}
