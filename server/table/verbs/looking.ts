import { refuse } from '../../../schema/refusal.ts';
import { markSeen, sees } from '../audience.ts';
import { Card } from '../card.ts';
import type { SecretText } from '../records.ts';
import { mention } from '../secret-text.ts';
import type { Actor, Looked, Verbs } from './actor.ts';

/** Verbs that show a face to someone. The log tells everyone that they happened. */
export const LOOKING: Verbs<'peek' | 'search' | 'show' | 'holdOut'> = {
  peek(actor, { id, count = 1 }) {
    const object = actor.reachCards(id, 'peek');
    const cards = object instanceof Card ? [object] : object.topCards(count);
    const [card] = cards;
    const what = card && cards.length === 1 ? mention(card, [actor.seat.id]) : null;
    return look(actor, cards, ['log.peeked', actor.seat.name, what ?? { text: ['card.several', cards.length] }]);
  },

  search(actor, { id }) {
    const pile = actor.reachPile(id, 'search');
    return look(actor, pile.cards, ['log.searched', actor.seat.name, pile.count]);
  },

  show(actor, { id, to }) {
    const card = actor.reach(id, 'show');
    if (!(card instanceof Card)) refuse('not-a-card');
    const { seat, table } = actor;
    const viewer = actor.otherSeat(to);
    // Showing a closed card to yourself is a peek, which the area may not allow.
    if (viewer.id === seat.id && !sees(seat.id, card)) refuse('onto-itself');
    markSeen(card, table.seatBit(viewer.id));
    actor.needsConsent = true;
    table.log({
      text: ['log.showed', seat.name, mention(card, [viewer.id]), viewer.name],
      type: 'look',
      seat: seat.id,
      to,
    });
  },

  holdOut(actor, { id, to }) {
    const hand = actor.seeArea(id);
    if (!hand.isHand) refuse('wrong-area');
    actor.requireOwn(hand);
    if (!hand.allows('holdOut')) actor.circumstances.forbid();
    actor.isPrivate = true;
    hand.update({ heldOutTo: to });
    if (to === null) return;
    // Blind means that a card seen entering the hand cannot be picked out.
    hand.rearrange(actor.table.random.shuffle(hand.loose));
    actor.log('log.held-out', actor.otherSeat(to).name);
  },
};

function look(actor: Actor, cards: Card[], text: SecretText): Looked {
  const { table, seat } = actor;
  for (const card of cards) markSeen(card, table.seatBit(seat.id));
  actor.needsConsent = true;
  table.log({ text, type: 'look', seat: seat.id });
  return { faces: cards.reverse().map((card) => card.kind.id) };
}
