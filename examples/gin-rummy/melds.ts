import { ACES_LOW, bestMelds, heightOf, isRun, isSet, type SuitedKind, subsets } from 'baize/rules';

type Face = Pick<SuitedKind, 'rank' | 'suit'>;

const MELDS = { ranks: ACES_LOW };

export const placeOf = (card: Face): number => heightOf(card, ACES_LOW);
export const pointsOf = (card: Face): number => Math.min(placeOf(card) + 1, 10);
export const isMeld = (cards: Face[]): boolean => isSet(cards) || isRun(cards, MELDS);

/** The melds that leave the least deadwood. */
export const arrange = <Each extends Face>(cards: readonly Each[]) => bestMelds(cards, pointsOf, MELDS);

export const without = <Each>(cards: readonly Each[], ...gone: Each[]): Each[] =>
  cards.filter((card) => !gone.includes(card));

type Defence<Each extends Face> = ReturnType<typeof arrange<Each>> & { laidOff: Each[][] };

/** The best answer to a knock: the cards to lay off on each of the knocker's melds, and the melds of the rest. */
export function defend<Each extends Face>(cards: readonly Each[], [meld, ...others]: Each[][]): Defence<Each> {
  if (!meld) return { ...arrange(cards), laidOff: [] };
  const related = cards.filter((card) => meld.every(({ suit }) => suit === card.suit) || isSet([...meld, card]));
  return [...subsets(related, 0, related.length)]
    .filter((added) => isMeld([...meld, ...added]))
    .map((added) => {
      const rest = defend(without(cards, ...added), others);
      return { ...rest, laidOff: [added, ...rest.laidOff] };
    })
    .reduce((best, each) => (each.points < best.points ? each : best));
}
