import type { Point } from '../../../schema/geometry.ts';
import { Refusal, refuse } from '../../../schema/refusal.ts';
import type { Argument } from '../../../schema/text.ts';
import type { CardArea } from '../area.ts';
import { sees } from '../audience.ts';
import type { Card } from '../card.ts';
import { cardsByDeck, gather, nameDeckPile } from '../decks.ts';
import { centreOf, clearShift, freeSpot, positionBefore } from '../layout.ts';
import { moveCards } from '../move.ts';
import { CardPile } from '../pile.ts';
import type { Seat } from '../table.ts';
import { type Actor, describe, handOf, mainAreaOf, type Verbs } from './actor.ts';

/** Verbs that give cards out, and bring them all back. */
export const DEALING: Verbs<'deal' | 'gather'> = {
  deal(actor, { id, count, to, into = 'hand', isOpened = false }) {
    const pile = actor.reachPile(id, 'deal');
    const seats = to ? [...new Set(to)].map((seat) => actor.otherSeat(seat)) : actor.table.seats;
    const areas = seats.map((seat) => areaFor(actor, seat, into) ?? refuse('wrong-area'));
    if (!areas.every((area) => area.allows('drop'))) actor.circumstances.forbid(pile);
    const cards = pile.topCards(count * areas.length);
    if (into === 'hand') pile.deal(count, areas);
    else if (into === 'mat') dealRows(pile, count, areas, isOpened);
    else {
      const places = areas[0] ? placesBefore(seats, count, areas[0]) : [];
      pile.deal(count, areas, (turn, round) => ({ position: places[turn]?.[round], isOpened }));
    }
    actor.needsConsent = into === 'hand';
    actor.log(seats.length > 1 ? 'log.dealt' : 'log.dealt-one', count, seats.map((seat) => seat.name).join(', '));
    if (into !== 'hand' && isOpened) actor.log('log.opened', describe(cards));
  },

  gather(actor) {
    const { table } = actor;
    const main = actor.mainArea('gather');
    for (const area of table.areas.values()) if (area.count > 0 && !area.allows('gather')) actor.circumstances.forbid();
    for (const object of [...table.piles.values(), ...table.cards.values()]) {
      const rival = actor.circumstances.rival(object.id);
      if (rival !== undefined)
        throw new Refusal('locked', ['thing.held', actor.nameOf(rival), nameHeld(actor, object)]);
    }
    const taken = main.things.map((thing) => thing.position);
    for (const cards of cardsByDeck(table).values()) {
      const position = taken.length > 0 ? freeSpot(main.size, taken) : centreOf(main.size);
      taken.push(position);
      gather(cards, main, position);
      nameDeckPile(cards);
    }
    actor.log('log.gathered');
  },
};

function areaFor(actor: Actor, seat: Seat, into: 'hand' | 'table' | 'mat'): CardArea | undefined {
  if (into === 'mat') return actor.mat(seat.id);
  return into === 'hand' ? handOf(actor.table, seat.id) : mainAreaOf(actor.table);
}

function dealRows(pile: CardPile, count: number, mats: readonly CardArea[], isOpened: boolean): void {
  const cards = pile.topCards(count * mats.length).reverse();
  for (const [turn, mat] of mats.entries()) {
    const share = cards.filter((_, dealt) => dealt % mats.length === turn);
    moveCards(share, pile.rowIn(mat, 'row', count), { isOpened });
  }
}

/** Where each seat's cards go: before its place or, if cards lie there already, as near as is clear. */
function placesBefore(seats: readonly Seat[], count: number, area: CardArea): Point[][] {
  const taken = area.takenPlaces();
  return seats.map(({ place }) => {
    const usual = Array.from({ length: count }, (_, round) => positionBefore(place, round, count, area.size));
    const shift = clearShift(usual, area.size, taken);
    const places = usual.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
    if (shift.x !== 0 || shift.y !== 0) taken.push(...places);
    return places;
  });
}

/** As much as the player can see of something that another holds. */
function nameHeld({ seat }: Actor, object: Card | CardPile): Argument {
  if (!(object instanceof CardPile)) return { card: sees(seat.id, object) ? object.face : null };
  if (!sees(seat.id, object.area, 'backs')) return { card: null };
  return { text: [object.isRow ? 'thing.row' : 'thing.pile', object.count] };
}
