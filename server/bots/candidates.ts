import { anyOf, type Move } from '../referee/moves.ts';
import type { Random } from '../table/random.ts';
import { type Choice, type Knowledge, signatureOf } from './knowledge.ts';

/** No budget can tell more moves than this apart. */
const MOST_CANDIDATES = 24;
/** How many sets are tried of a `pick` that allows any. */
const SETS_TRIED = 10;

export const WAIT: Choice = { option: null, slots: [] };

export const signatureInGuess = (offer: Move['offer']): string => signatureOf(offer, (card) => Number(card.key));

/** The only choice, if there is no more than one; undefined if there is something to think about. */
export function forcedChoice({ options, mayWait }: Knowledge): Choice | undefined {
  const [only, other] = options;
  if (!only) return WAIT;
  const { pick, amount } = only;
  return other || mayWait || (pick && pick.min < pick.slots.length)
    ? undefined
    : { option: 0, slots: pick?.slots ?? [], amount };
}

/** A move on an imagined table, as a choice among the seat's options. */
export function choiceOf({ options }: Knowledge, { offer, cards, amount }: Move): Choice | undefined {
  const wanted = signatureInGuess(offer);
  const slots = cards.map(({ key }) => Number(key));
  const option = options.findIndex(
    ({ signature, pick }) =>
      signature === wanted && (!pick || (slots.length >= pick.min && slots.every((slot) => pick.slots.includes(slot)))),
  );
  return option < 0 ? undefined : { option, slots, amount };
}

/** The choices that are worth comparing, no two alike. A `favourite` comes first, and sets near to its own are tried. */
export function candidatesFor(knowledge: Knowledge, favourite: Choice | undefined, random: Random): Choice[] {
  const { options, mayWait } = knowledge;
  const choices = options.flatMap(({ pick, amount }, option): Choice[] => {
    if (!pick || pick.min === pick.slots.length) return [{ option, slots: pick?.slots ?? [], amount }];
    const near = favourite?.option === option ? favourite.slots : undefined;
    return Array.from({ length: SETS_TRIED }, () => ({
      option,
      slots: near ? neighbourOf(near, pick, random) : anyOf(pick.slots, pick.min, pick.max, random),
    }));
  });
  // With several moves to choose from it is surely the seat's turn, and letting the clock run out only holds play up.
  if (mayWait && options.length === 1) choices.push(WAIT);
  const unlike = new Map<string, Choice>();
  for (const choice of [...(favourite ? [favourite] : []), ...random.shuffle(choices)]) {
    const { likeness, pick } = options[choice.option ?? -1] ?? {};
    const name = [likeness, choice.amount, pick && pick.min < pick.slots.length && choice.slots.toSorted()].join();
    if (!unlike.has(name)) unlike.set(name, choice);
  }
  return [...unlike.values()].slice(0, MOST_CANDIDATES);
}

/** The same set with one card changed, added or taken away. */
function neighbourOf(
  set: number[],
  { slots, min, max }: { slots: number[]; min: number; max: number },
  random: Random,
): number[] {
  const count = Math.min(Math.max(set.length + random.int(3) - 1, min), max);
  const kept = random.shuffle(set).slice(0, count > set.length ? set.length : Math.max(set.length - 1, 0));
  return [...kept, ...random.shuffle(slots.filter((slot) => !kept.includes(slot)))].slice(0, count);
}
