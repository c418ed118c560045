import { compareKinds } from '../../../schema/kinds.ts';
import { refuse } from '../../../schema/refusal.ts';
import { isPublic, sees } from '../audience.ts';
import { Card } from '../card.ts';
import type { CardPile } from '../pile.ts';
import { mention } from '../secret-text.ts';
import { type Actor, cardsOf, describe, type Verbs } from './actor.ts';

/** Verbs that turn, mark or reorder cards where they lie. */
export const TURNING: Verbs<
  'open' | 'close' | 'reverse' | 'flipAll' | 'rotateAll' | 'mark' | 'shuffle' | 'cut' | 'sort'
> = {
  open(actor, { id }) {
    setFacing(actor, actor.reachCards(id, 'open'), true);
  },

  close(actor, { id }) {
    setFacing(actor, actor.reachCards(id, 'close'), false);
  },

  reverse(actor, { id }) {
    turnOver(actor, actor.reachCards(id, 'reverse'));
  },

  flipAll(actor, { ids }) {
    const objects = new Set(ids.map((id) => actor.reachCards(id, 'flipAll')));
    // A card that is selected along with its row turns only once.
    for (const object of objects)
      if (!(object instanceof Card && object.row && objects.has(object.row))) turnOver(actor, object);
  },

  rotateAll(actor, { ids, degrees }) {
    const cards = [...new Set(ids)]
      .map((id) => actor.reach(id, 'rotateAll'))
      .filter((object) => object instanceof Card);
    if (cards.length === 0) refuse('not-a-card');
    if (cards.some((card) => card.area.layout !== 'free')) refuse('wrong-area');
    for (const card of cards) card.update({ rotation: (card.rotation + degrees + 360) % 360 });
  },

  // A clue goes on a card in another's hand, so the card need only be in sight.
  mark(actor, { id, label, by }) {
    const card = actor.see(id);
    if (!(card instanceof Card)) refuse('not-a-card');
    if (!card.area.allows('mark')) actor.circumstances.forbid(card);
    actor.requireFree(card);
    const value = card.mark(label, by);
    if (isPublic(card.area, 'backs')) actor.log('log.marked', mention(card), `${label} ${value}`.trim());
  },

  shuffle(actor, { id }) {
    const pile = actor.reachPile(id, 'shuffle');
    pile.shuffle();
    actor.logIn(pile.area, 'log.shuffled', { text: ['card.several', pile.count] });
  },

  cut(actor, { id }) {
    const pile = actor.reachPile(id, 'cut');
    pile.cut();
    actor.logIn(pile.area, 'log.cut');
  },

  sort(actor, { id, by = 'suit' }) {
    const hand = actor.seeArea(id);
    if (!hand.isHand) refuse('wrong-area');
    actor.requireOwn(hand);
    for (const card of hand.loose) actor.requireFree(card);
    // The place of an unseen card would tell its owner what it is, and that of a marked one would tell everyone.
    const isSorted = (card: Card): boolean => sees(actor.seat.id, card) && !card.record.marks && !card.record.knownTo;
    const sorted = hand.loose.filter(isSorted).sort((a, b) => compareKinds(a.kind, b.kind, by));
    hand.rearrange([...sorted, ...hand.loose.filter((card) => !isSorted(card))]);
    actor.isPrivate = true;
  },
};

export function setFacing(actor: Actor, object: Card | CardPile, isOpened: boolean): void {
  const cards = cardsOf(object);
  if (cards.every((card) => card.isOpened === isOpened)) return;
  if (isOpened) object.open();
  actor.logIn(object.area, isOpened ? 'log.opened' : 'log.closed', describe(cards));
  if (!isOpened) object.close();
}

function turnOver(actor: Actor, object: Card | CardPile): void {
  if (!(object instanceof Card)) object.reverse();
  else if (object.isOpened && sees(actor.seat.id, object) && object.kind.otherFace)
    object.update({ isReversed: !object.record.isReversed });
  else return setFacing(actor, object, !object.isOpened);
  actor.logIn(object.area, 'log.reversed', describe(cardsOf(object)));
}
