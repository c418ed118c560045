import { BOT_PACE, type BotMove } from '../bots/ask.ts';
import { forcedChoice } from '../bots/candidates.ts';
import { PAST_STEPS } from '../bots/memory.ts';
import { BotPlayer } from '../bots/player.ts';
import { effortOf } from '../referee/bot-names.ts';
import { tableCard } from '../referee/objects.ts';
import { offerCardId } from '../referee/offers.ts';
import type { MatchState } from './state.ts';

/** An offer's id, the cards or the amount that it takes, and how many milliseconds a bot takes over it. */
export interface Advice {
  offer: string;
  cards: string[];
  amount: number | undefined;
  after: number;
}

/** What a bot says at once and, if it is a search, what it will say when it has had its time. */
export interface Answer {
  atOnce: Advice | null;
  /** Null to wait, and undefined if the search had no answer. */
  later?: () => Promise<Advice | null | undefined>;
}

/** Asks bots what they would do in a live table's seats. */
export class Advisor {
  readonly #match: MatchState;
  readonly #players = new Map<string, BotPlayer>();

  constructor(match: MatchState) {
    this.#match = match;
  }

  /** The steps that a search infers from would be half of a table's memory, so they are kept only where one may run. */
  keepPast(): void {
    const { hasRules, table } = this.#match.referee;
    const maySearch = table.about.settings.allowsHints || table.seats.some(({ bot }) => bot !== null);
    table.ledger.pastKept = hasRules && maySearch ? PAST_STEPS : 0;
  }

  /** Advice holds for as long as this stays the same, however much else happens. */
  offersOf(seat: string): string {
    return [...(this.#match.referee.display.offers.get(seat)?.keys() ?? [])].join();
  }

  /** It runs the game's code, so call it in turn and under the watchdog. */
  ask(seat: string, name: string): Answer {
    const { referee, environment } = this.#match;
    const { game, offers, display } = referee;
    const player = this.#players.get(seat) ?? new BotPlayer(environment.newRandom());
    this.#players.set(seat, player);
    // By the time that a search answers, the cards may have moved, or be in a draft that is not yet saved.
    const listed = new Map(Array.from(display.offers.get(seat) ?? [], ([id, { index }]) => [offers[index], id]));
    const pickable = [...listed.keys()].flatMap((offer) => offer?.pick?.cards.map(tableCard) ?? []);
    const cardIds = new Map(pickable.map((card) => [card, offerCardId(seat, card)]));
    const adviceOf = (move: BotMove | null): Advice | null => {
      const offer = move && listed.get(move.offer);
      return offer
        ? { offer, cards: move.cards.map((card) => cardIds.get(card) ?? ''), amount: move.amount, after: move.after }
        : null;
    };
    const bot = player.moverFor(game, name);
    const effort = effortOf(game, bot);
    const atOnce = adviceOf(player.choose(referee, seat, bot));
    const { search } = environment;
    // Nobody watches a game that is skipped to its end, so nothing is searched there.
    if (!search || effort === 0 || this.#match.isHurried) return { atOnce };
    const { knowledge, keep, moveOf } = player.decisionFor(referee, seat);
    if (forcedChoice(knowledge) !== undefined) return { atOnce };

    const among = this.offersOf(seat);
    const isWanted = (): boolean => referee.countedAt !== null && this.offersOf(seat) === among;
    const later = async (): Promise<Advice | null | undefined> => {
      const verdict = await search({ game, knowledge, seed: player.newSeed(), effort, isWanted });
      if (verdict) keep(verdict.learned);
      if (!verdict || !isWanted()) return undefined;
      const move = moveOf(verdict);
      const advice = adviceOf(move && { ...move, after: BOT_PACE });
      // Where the game's own bot would make the same move, it knows how quickly: a call must not come late.
      return advice && atOnce?.offer === advice.offer ? { ...advice, after: atOnce.after } : advice;
    };
    return { atOnce, later };
  }
}
