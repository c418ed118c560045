import { keepInside, type Size } from '../../../schema/geometry.ts';
import { standardDeck } from '../../../schema/kinds.ts';
import { refuse } from '../../../schema/refusal.ts';
import type { CardArea } from '../area.ts';
import { addFreeArea } from '../contents.ts';
import { addDeck, putAway } from '../decks.ts';
import { CardPile } from '../pile.ts';
import { Thing } from '../thing.ts';
import { type Actor, cardsOf, describe, type Verbs } from './actor.ts';
import { inFull } from './things.ts';

const USUAL_SIZE: Size = { width: 560, height: 180 };

/** Verbs that change what the table has. */
export const EQUIPMENT: Verbs<'addDeck' | 'addArea' | 'editArea' | 'remove'> = {
  addDeck(actor, { size, copies = 1 }) {
    const kinds = Array.from({ length: copies }, () => standardDeck(size)).flat();
    const cards = addDeck(actor.table, { name: '', back: null, kinds }, actor.mainArea('addDeck'));
    actor.log('log.added-deck', describe(cards));
  },

  addArea(actor, { kind, name = '', size = USUAL_SIZE }) {
    actor.mainArea('addArea');
    if (kind === 'common' && !actor.circumstances.isHost) refuse('not-host');
    addFreeArea(actor.table, {
      name,
      size,
      owner: kind === 'common' ? null : actor.seat.id,
      isHidden: kind === 'hidden',
    });
  },

  editArea(actor, { id, name, size }) {
    const area = reachArea(actor, id);
    area.update({ ...size, name: name ?? area.record.name });
    if (!size) return;
    for (const object of [...area.loose, ...area.stacks, ...area.things])
      object.update(keepInside(object.position, size));
  },

  remove(actor, { id }) {
    if (actor.table.areas.has(id)) {
      const area = reachArea(actor, id);
      if (area.count > 0 || area.things.length > 0) refuse('not-empty');
      return void actor.table.removeArea(area);
    }
    const object = actor.reach(id, 'remove');
    if (object instanceof Thing) {
      actor.logIn(object.area, 'log.put-away', inFull(object.piece));
      return void object.remove();
    }
    if (object instanceof CardPile && object.isFixed) refuse('fixed-pile');
    // Even from behind a screen: everyone should know that the deck is no longer whole.
    actor.log('log.put-away', describe(cardsOf(object)));
    putAway(object);
  },
};

function reachArea(actor: Actor, id: string): CardArea {
  const area = actor.seeArea(id);
  if (!area.record.isAdded) refuse('fixed-area');
  if (area.owner !== null) actor.requireOwn(area);
  else if (!actor.circumstances.isHost) refuse('not-host');
  return area;
}
