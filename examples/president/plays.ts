import { heightOf, isRun, isSet, type MeldRules, RANKS, runsIn, type StandardKind, setsIn } from 'baize/rules';
import type { Shape } from './definition.ts';

type Face = Pick<StandardKind, 'suit' | 'rank'>;
type Position = Pick<Shape, 'state' | 'options'>;
export type Play = Omit<NonNullable<Shape['state']['top']>, 'seat'>;

const USUAL: readonly string[] = [...RANKS.slice(1), '2'];
const REVERSED = USUAL.toReversed();
/** Jokers by themselves are above every rank, whichever way the ranks run. */
const JOKER_STRENGTH = USUAL.length;

export const isJoker = (card: Face): boolean => card.rank === 'joker';
const ranksOf = ({ state }: Position): readonly string[] => (state.isRevolution ? REVERSED : USUAL);

export const strengthOf = (card: Face, position: Position): number =>
  isJoker(card) ? JOKER_STRENGTH : heightOf(card, ranksOf(position));

/** From the weakest to the strongest. */
export const inOrder = <Each extends Face>(cards: readonly Each[], position: Position): Each[] =>
  cards.toSorted((a, b) => strengthOf(a, position) - strengthOf(b, position) || `${a.suit}`.localeCompare(`${b.suit}`));

/** What some cards are as a play. A run is as strong as its weakest card, with its jokers placed as high as they can go. */
export function playOf(cards: readonly Face[], position: Position): Play | undefined {
  const size = cards.length;
  const weakest = Math.min(...cards.map((card) => strengthOf(card, position)));
  const isAlike = isSet(cards, { min: 1, isWild: isJoker });
  const isInSequence = position.options.runs && isRun(cards, { ranks: USUAL, isWild: isJoker });
  // One card and two jokers are either, and are a run only in answer to one.
  if (isInSequence && (!isAlike || position.state.top?.type === 'run'))
    return { type: 'run', size, strength: Math.min(weakest, USUAL.length - size) };
  return isAlike ? { type: 'set', size, strength: weakest } : undefined;
}

/** Whether no cards of the deck could beat a play. */
export function isUnbeatable({ type, size, strength }: Play, { options }: Position): boolean {
  if (type === 'run') return strength + size === USUAL.length;
  return strength >= (options.jokers && size <= 2 ? JOKER_STRENGTH : USUAL.length - 1);
}

/** Every play that a hand can make now. */
export function playsIn<Each extends Face>(hand: readonly Each[], position: Position): Each[][] {
  const { top } = position.state;
  const rules: MeldRules<Each> = { ranks: USUAL, isWild: isJoker };
  const runs = position.options.runs && top?.type !== 'set' ? runsIn(hand, rules) : [];
  const all = [...setsIn(hand, { ...rules, min: 1 }), ...runs.filter((run) => !isSet(run, rules))];
  if (!top) return all;
  return all.filter((cards) => {
    const play = cards.length === top.size ? playOf(cards, position) : undefined;
    return play?.type === top.type && play.strength > top.strength;
  });
}
