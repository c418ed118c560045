import { type Bot, type BotView, type SeenCard, type StandardKind, sum } from 'baize/rules';
import type { Shape } from './definition.ts';
import { isJoker, isUnbeatable, playOf, strengthOf } from './plays.ts';

type View = BotView<Shape>;

/** Above this strength, a rank is more likely to win the lead than to be stuck with. */
const MIDDLING = 9;

const kindsOf = (cards: readonly SeenCard<Shape>[] = []): StandardKind[] => cards.flatMap(({ kind }) => kind ?? []);
const passOf = (view: View) => view.offers.find(({ data }) => data === 'pass');
const movesOf = (view: View) => view.offers.find(({ data }) => data !== 'pass')?.moves() ?? [];

/** How hard a hand is to be rid of. Each weak rank needs a turn of its own, and each strong card wins one. */
function burdenOf(hand: StandardKind[], view: View): number {
  const strengths = hand.map((card) => strengthOf(card, view));
  const weak = [...new Set(strengths)].filter((strength) => strength <= MIDDLING);
  return (
    sum(weak, (strength) => 1.2 - strength / 10) - sum(strengths, (strength) => Math.max(strength - MIDDLING, 0) / 4)
  );
}

/** Sheds its weakest ranks whole, saves its strong cards to win the lead with, and fights once somebody is nearly out. */
export const normal: Bot<Shape> = (view) => {
  const hand = kindsOf(view.cards('hand'));
  const costOf = (cards: StandardKind[]): number => {
    const rest = hand.filter((card) => !cards.includes(card));
    if (view.question) return burdenOf(rest, view);
    if (rest.length === 0) return -200;
    const play = playOf(cards, view);
    const keepsLead =
      (play && isUnbeatable(play, view)) || (view.options.eightClears && cards.some(({ rank }) => rank === '8'));
    if (keepsLead && playOf(rest, view)) return -100;
    return burdenOf(rest, view) - burdenOf(hand, view) + 0.5 * cards.filter(isJoker).length - 0.01 * cards.length;
  };
  const [best] = movesOf(view)
    .map((move) => ({ move, cost: costOf(kindsOf(move.cards)) }))
    .sort((a, b) => a.cost - b.cost);
  const isUrgent = view.seats.some(
    (_, seat) => view.cards('hand', seat).length > 0 && view.cards('hand', seat).length <= 4,
  );
  return best && (isUrgent || best.cost < 0.8) ? best.move : (passOf(view) ?? best?.move);
};

/** Makes any play that it can. */
export const easy: Bot<Shape> = (view) => {
  const moves = movesOf(view);
  return moves.length > 0 ? view.random.pick(moves) : passOf(view);
};
