import { LIMITS } from '../../../schema/limits.ts';
import { refuse } from '../../../schema/refusal.ts';
import { markSeen, sees } from '../audience.ts';
import { Card } from '../card.ts';
import type { SecretText } from '../records.ts';
import { mention } from '../secret-text.ts';
import { showCards } from '../showing.ts';
import { type Actor, cardsOf, type Looked, type Verbs } from './actor.ts';

/** Verbs that show a face to someone. The log tells everyone that they happened. */
export const LOOKING: Verbs<'peek' | 'search' | 'arrange' | 'show' | 'showAll' | 'holdOut'> = {
  peek(actor, { id, count = 1, from }) {
    const object = actor.reachCards(id, 'peek');
    const cards =
      object instanceof Card
        ? [object]
        : object.topCards(count, from === 'bottom' ? Math.max(object.count - count, 0) : 0);
    const [card] = cards;
    const what = card && cards.length === 1 ? mention(card, [actor.seat.id]) : null;
    return look(actor, cards, [
      from === 'bottom' ? 'log.peeked-bottom' : 'log.peeked',
      actor.seat.name,
      what ?? { text: ['card.several', cards.length] },
    ]);
  },

  search(actor, { id }) {
    const pile = actor.reachPile(id, 'search');
    return look(actor, pile.cards, ['log.searched', actor.seat.name, pile.count]);
  },

  arrange(actor, { id, top, bottom = [] }) {
    const pile = actor.reachPile(id, 'arrange');
    pile.arrange(top, bottom, actor.table.seatBit(actor.seat.id));
    if (bottom.length > 0) actor.logIn(pile.area, 'log.arranged-under', top.length, bottom.length);
    else actor.logIn(pile.area, 'log.arranged', top.length);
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
      isShown: true,
    });
  },

  showAll(actor, { ids, to }) {
    const { seat, table } = actor;
    const cards = [...new Set(ids.flatMap((id) => cardsToShow(actor, id)))];
    if (cards.length === 0) refuse('not-a-card');
    if (cards.length > LIMITS.selection) refuse('too-many-shown', LIMITS.selection);
    if (to === seat.id) refuse('onto-itself');
    showCards(table, cards, seat, to === undefined ? null : [actor.otherSeat(to).id]);
    actor.needsConsent = true;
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

/** A card, a pile's or a row's cards, or all that lie loose in an area. */
function cardsToShow(actor: Actor, id: string): Card[] {
  const ids = actor.table.areas.has(id) ? actor.seeArea(id).loose.map((card) => card.id) : [id];
  return ids.flatMap((each) => cardsOf(actor.reachCards(each, 'showAll')));
}

function look(actor: Actor, cards: Card[], text: SecretText): Looked {
  const { table, seat } = actor;
  for (const card of cards) markSeen(card, table.seatBit(seat.id));
  actor.needsConsent = true;
  table.log({ text, type: 'look', seat: seat.id });
  return { faces: cards.reverse().map((card) => card.kind.id) };
}
