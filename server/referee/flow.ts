import { LIMITS } from '../../schema/limits.ts';
import type { Notices } from '../../schema/notices.ts';
import type { Text as PublicText } from '../../schema/text.ts';
import type { Card } from '../rules/cards.ts';
import type { Phase, Question } from '../rules/flow.ts';
import type { Offer } from '../rules/offers.ts';
import type { Seat, Timer } from '../rules/table.ts';
import type { Text } from '../rules/text.ts';
import { isPublic, sees } from '../table/audience.ts';
import { type Display, NO_DISPLAY } from '../table/projection.ts';
import { ONLY } from '../table/records.ts';
import { QUESTION_TIMER } from './agenda.ts';
import { layoutOf } from './declared-areas.ts';
import { argumentOf } from './json.ts';
import { isPossible } from './moves.ts';
import { tableCard } from './objects.ts';
import type { Referee } from './referee.ts';
import { publicText, sheetOf } from './score-sheet.ts';

// What the rules make of a position. An open question answers for it alone; otherwise the phase and the rules both do.

interface Asked {
  question: Question;
  argument: unknown;
  seats: Seat[];
}

function askedOf({ agenda, game, t }: Referee): Asked | undefined {
  const { next } = agenda;
  const question = next?.seats && game.rules.questions?.[next.name];
  if (!question) return undefined;
  return {
    question,
    argument: argumentOf(next),
    seats: t.seats.filter(({ id }) => next.seats?.includes(id)),
  };
}

function phaseOf({ game, t }: Referee): Phase | undefined {
  return game.rules.phase?.(t) ?? undefined;
}

/** Undefined where the rules name no turn. */
function turnIn({ game: { rules }, t }: Referee, phase: Phase | undefined): readonly Seat[] | undefined {
  if (!phase?.turn && !rules.turn) return phase && t.seats.filter((seat) => !seat.isOut);
  const turn = phase?.turn ? phase.turn(t) : rules.turn?.(t);
  return turn ? ('id' in turn ? [turn] : turn) : [];
}

export function turnOf(referee: Referee): readonly Seat[] | undefined {
  return askedOf(referee)?.seats ?? turnIn(referee, phaseOf(referee));
}

export function offersOf(referee: Referee): Offer[] {
  const { game, t, offerCount } = referee;
  const offers: Offer[] = [];
  offerCount.restart();
  referee.secretWatch?.startListing();
  const add = (given: Iterable<Offer> | undefined): void => {
    for (const offer of given || []) {
      if (!offer?.seat)
        throw new TypeError(
          '`offers` must yield what a seat’s drag, tap, press or pick returns. Use yield* for a list.',
        );
      if (isPossible(offer) && offers.push(offer) > LIMITS.offers) throw offerCount.excess;
    }
  };
  const asked = askedOf(referee);
  if (asked) {
    for (const seat of asked.seats) add(asked.question.offers(t, seat, asked.argument));
    return offers;
  }
  const phase = phaseOf(referee);
  if (phase?.offers) for (const seat of turnIn(referee, phase) ?? []) add(phase.offers(t, seat));
  add(game.rules.offers?.(t));
  return offers;
}

export function timersOf(referee: Referee): Timer[] {
  const { game, t, agenda } = referee;
  const asked = askedOf(referee);
  if (!asked) return [...(phaseOf(referee)?.timers?.(t) ?? []), ...(game.rules.timers?.(t) ?? [])];
  const { within } = asked.question;
  if (within === undefined) return [];
  return [{ key: QUESTION_TIMER, duration: within, label: titleOf(referee, asked), effect: () => agenda.leaveTo([]) }];
}

export function explanationOf(referee: Referee, seat: Seat, card: Card): Text | undefined {
  const { game, t } = referee;
  const asked = askedOf(referee);
  if (asked) return asked.seats.includes(seat) ? titleOf(referee, asked) : undefined;
  const phase = phaseOf(referee);
  const own = turnIn(referee, phase)?.includes(seat) ? phase?.explain?.(t, seat, card) : undefined;
  return own ?? game.rules.explain?.(t, seat, card);
}

function titleOf({ t }: Referee, { question: { title }, argument }: Asked): Text {
  return typeof title === 'function' ? title(t, argument) : title;
}

function askingOf(referee: Referee): Notices<PublicText>['asking'] {
  const asked = askedOf(referee);
  const given = asked ? titleOf(referee, asked) : phaseOf(referee)?.title;
  const title = typeof given === 'function' ? given(referee.t) : given;
  return title === undefined ? undefined : { title: publicText(title), seats: referee.turn };
}

/** Only cards whose faces everyone sees, since to point at any other would tell of its face. */
function highlightOf({ game, t }: Referee): string[] | undefined {
  const cards = game.rules.highlight?.(t).map(tableCard) ?? [];
  const ids = cards.filter((card) => !card.isInPile && isPublic(card)).map(({ id }) => id);
  return ids.length > 0 ? ids : undefined;
}

export function noticesOf(referee: Referee): Notices<PublicText> {
  const { game, table, t, isPlaying } = referee;
  const layout = referee.display.notices.layout ?? layoutOf(game.definition);
  if (table.play.phase === 'waiting') return { layout };
  return {
    layout,
    asking: isPlaying ? askingOf(referee) : undefined,
    dealer: game.rules.dealer?.(t)?.id,
    highlight: highlightOf(referee),
    sheet: sheetOf(table),
    lastTrick: table.ledger.get('lastTrick', ONLY),
    headline: table.ledger.get('headline', ONLY),
  };
}

/** A card whose face the seat does not see is left out, since its place in the order would tell of the face. */
export function ordersOf({ game: { rules }, table, t }: Referee): Display['orders'] {
  if (!rules.order || table.play.phase === 'waiting') return NO_DISPLAY.orders;
  const orderOf = (seat: Seat): string[][] => {
    const given: readonly unknown[] = rules.order?.(t, seat) ?? [];
    const groups = given.every(Array.isArray) ? given : [given];
    const seen = groups.map((group) => group.map(tableCard).filter((card) => !card.isInPile && sees(seat.id, card)));
    return seen.filter((group) => group.length > 0).map((group) => group.map(({ id }) => id));
  };
  return new Map(t.seats.map((seat) => [seat.id, orderOf(seat)]));
}
