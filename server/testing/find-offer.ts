import { isDeepStrictEqual } from 'node:util';
import { isRestricted, setsOf } from '../referee/moves.ts';
import type { Referee } from '../referee/referee.ts';
import type { Offer } from '../rules/offers.ts';
import { isRecord } from '../table/same.ts';
import { describeOffer, inEnglish, targetName } from './headless.ts';
import type { ListedOffer, Which } from './scenario-api.ts';

export function listedOffer(referee: Referee, offer: Offer): ListedOffer {
  const { seat, gesture, label, card, pick, amount, choice, data } = offer;
  const kindsOf = (cards: NonNullable<Offer['cards']>): string[] => cards.map(({ kind }) => kind.id);
  const target = targetName(offer)?.replace(/:s\d+$/, '');
  return {
    label: inEnglish(referee, seat.id, label),
    gesture,
    cards: kindsOf(pick?.cards ?? offer.cards ?? (card ? [card] : [])),
    ...(target !== undefined && { target }),
    ...(pick && isRestricted(pick) && { sets: Array.from(setsOf(pick), kindsOf) }),
    ...(amount && { amount }),
    ...(choice !== undefined && { choice: typeof choice === 'object' ? choice.index : choice }),
    ...(data !== undefined && { data }),
  };
}

function hasFields(data: unknown, wanted: unknown): boolean {
  if (!isRecord(data) || !isRecord(wanted)) return data === wanted;
  return Object.entries(wanted).every(([name, value]) => isDeepStrictEqual(data[name], value));
}

function narrowed(referee: Referee, offers: Offer[], which: Which): Offer[] {
  if (typeof which !== 'string') return offers.filter(({ data }) => hasFields(data, which.data));
  const listed = offers.map((offer) => listedOffer(referee, offer));
  const isExact = listed.map(({ label, target, choice }) => [label, target, choice].includes(which));
  return offers.filter((_, place) => (isExact.includes(true) ? isExact[place] : listed[place]?.label.includes(which)));
}

/** The one offer of a seat's that fits. Otherwise it throws, and says what is on offer. */
export function findOffer(
  referee: Referee,
  seat: number,
  move: string,
  which: Which | undefined,
  fits: (offer: Offer) => boolean,
): Offer {
  const all = referee.offers.filter((offer) => offer.seat.index === seat);
  const found = which === undefined ? all.filter(fits) : narrowed(referee, all.filter(fits), which);
  const [offer] = found;
  // Two cards of one kind make offers that nobody could tell apart.
  const choices = new Set(found.map((each) => describeOffer(referee, each)));
  if (offer && choices.size === 1) return offer;
  const wish =
    which === undefined ? move : `${move} ${typeof which === 'string' ? `"${which}"` : JSON.stringify(which)}`;
  if (offer) throw new Error(`Seat ${seat} can ${wish} in several ways. Say which: ${[...choices].join('; ')}.`);
  const listed = all.map((each) => describeOffer(referee, each)).join('; ');
  throw new Error(`Seat ${seat} cannot ${wish}. ${listed ? `Its offers: ${listed}.` : 'It has no offers.'}`);
}
