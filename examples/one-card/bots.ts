import type { Bot, BotView, StandardKind } from 'baize/rules';
import type { OneCard } from './definition.ts';
import { attackOf } from './matching.ts';

type View = BotView<OneCard>;

/** Milliseconds: sooner than the next bot's move. */
const CALL_AFTER = 600;
/** Four times as many as a game usually has. */
const LONG_GAME = 200;

/** With every card in someone's hand, steady players can hand the same few round for ever. */
function changeOfPlan({ state, random, offers }: View): View['offers'][number] | undefined {
  return state.turnCount > LONG_GAME && random.int(4) === 0 ? random.pick(offers) : undefined;
}

function offerTo({ offers }: View, gesture: 'drag' | 'tap' | 'press'): View['offers'][number] | undefined {
  return offers.find((offer) => offer.gesture === gesture);
}

/** Plays its first legal card, and remembers to call half the time. */
export const easy: Bot<OneCard> = (view) => {
  const call = offerTo(view, 'press');
  if (call && view.whim(`call ${view.state.playedOn[view.me]}`) < 0.5) return { offer: call, after: CALL_AFTER };
  return changeOfPlan(view) ?? offerTo(view, 'drag') ?? offerTo(view, 'tap');
};

/** Saves its answers, keeps to its longest suit, and always calls. */
export const normal: Bot<OneCard> = (view) => {
  const call = offerTo(view, 'press');
  if (call) return { offer: call, after: CALL_AFTER };
  const hand = view.cards('hand').flatMap(({ kind }) => kind ?? []);
  let best = { offer: offerTo(view, 'tap'), worth: Number.NEGATIVE_INFINITY };
  for (const offer of view.offers) {
    const card = offer.card?.kind;
    if (!card) continue;
    const worth = worthOf(view, card, offer.label, hand);
    if (worth > best.worth) best = { offer, worth };
  }
  return changeOfPlan(view) ?? best.offer;
};

function worthOf(view: View, card: StandardKind, label: string, hand: StandardKind[]): number {
  const { options } = view;
  const isNaming = card.rank === '7' && options.sevenNamesSuit;
  const followers = hand.filter(
    (other) =>
      other !== card &&
      other.suit &&
      (isNaming ? other.rank !== '7' && label.includes(other.suit) : other.suit === card.suit),
  ).length;
  const attack = attackOf(card, options);
  if (attack > 0) return followers + (isTimeToAttack(view, attack) ? 10 : -10 - attack);
  if (card.rank === 'K' && options.kingGoesAgain) return followers > 0 ? 20 : -5;
  if (card.rank === '3' && options.threeDefends) return followers - 1;
  return isNaming ? followers - 2 : followers;
}

/** The next player is about to win, or would be bankrupt. */
function isTimeToAttack(view: View, attack: number): boolean {
  const { me, seats, state, options } = view;
  let next = me;
  do next = (next + state.direction + seats.length) % seats.length;
  while (seats[next]?.isOut);
  const held = view.cards('hand', next).length;
  return held <= 2 || held + state.attack + attack >= options.bankruptAt;
}
