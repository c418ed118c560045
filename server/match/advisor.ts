import { decisionFor } from '../bots/knowledge.ts';
import { BOT_PACE, type BotMove, BotPlayer } from '../bots/player.ts';
import { forcedChoice } from '../bots/search.ts';
import { isSearch } from '../referee/bot-names.ts';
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
  later?: () => Promise<Advice | null>;
}

/** Asks bots what they would do in a live table's seats. */
export class Advisor {
  readonly #match: MatchState;
  readonly #players = new Map<string, BotPlayer>();

  constructor(match: MatchState) {
    this.#match = match;
  }

  /** Advice holds for as long as this stays the same, however much else happens. */
  offersOf(seat: string): string {
    return [...(this.#match.referee.display.offers.get(seat)?.keys() ?? [])].join();
  }

  /** It runs the game's code, so call it in turn and under the watchdog. */
  ask(seat: string, bot: string): Answer {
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
    const atOnce = adviceOf(player.choose(referee, seat, bot));
    const { search } = environment;
    if (!atOnce || !search || !isSearch(game, bot)) return { atOnce };
    const { knowledge, moveOf } = decisionFor(referee, seat);
    if (forcedChoice(knowledge) !== undefined) return { atOnce };

    const among = this.offersOf(seat);
    const isWanted = (): boolean => referee.countedAt !== null && this.offersOf(seat) === among;
    const later = async (): Promise<Advice | null> => {
      const choice = await search({ game, knowledge, seed: player.newSeed(), isWanted });
      const move = choice && isWanted() ? moveOf(choice) : null;
      return adviceOf(move && { ...move, after: BOT_PACE });
    };
    return { atOnce, later };
  }
}
