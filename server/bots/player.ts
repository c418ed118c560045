import { LRUCache } from 'lru-cache';
import { isSearch } from '../referee/bot-names.ts';
import { blamingPlugin } from '../referee/failure.ts';
import { faultOf, type Move, sampleMove } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import type { Referee } from '../referee/referee.ts';
import type { Bot, BotChoice } from '../rules/bot.ts';
import type { Random } from '../table/random.ts';
import { decisionFor } from './knowledge.ts';
import { searchNow } from './search.ts';
import { SeenCards, ViewForBot } from './view.ts';

/** A bot's choice, in the table's own terms. */
export interface BotMove extends Move {
  after: number;
}

/** Slow enough for people to follow. */
export const BOT_PACE = 1100;

/** A search's budget where it must repeat: about as many playouts as the server has time for. */
export const PLAYOUTS = 120;

const WHIMS_KEPT = 500;

const randomBot: Bot = ({ offers, random }) => {
  const considered = offers.filter((offer) => offer.style !== 'quiet');
  return considered.length > 0 ? random.pick(considered) : null;
};

/** Plays a seat by any of a game's bots. Between moves it keeps its own chance, and the answers of `whim`. */
export class BotPlayer {
  readonly random: Random;
  readonly #playouts: number;
  readonly #whims = new LRUCache<string, number>({ maxSize: WHIMS_KEPT, sizeCalculation: () => 1 });

  /** A search holds its thread until it has run `playouts`. With none, `search` plays at random. */
  constructor(random: Random, playouts = 0) {
    this.random = random;
    this.#playouts = playouts;
  }

  /** A seed for one search. */
  newSeed(): string {
    return String(this.random.int(2 ** 32));
  }

  whim = (key: string): number => {
    const whim = this.#whims.get(key) ?? this.random.int(2 ** 30) / 2 ** 30;
    this.#whims.set(key, whim);
    return whim;
  };

  /** What the named bot does in a seat now, if anything. */
  choose(referee: Referee, seat: string, name: string): BotMove | null {
    const offers = referee.offers.filter((offer) => offer.seat.id === seat);
    if (offers.length === 0) return null;
    if (this.#playouts > 0 && isSearch(referee.game, name)) return this.#search(referee, seat);
    const { bots = {} } = referee.game.rules;
    const bot = (Object.hasOwn(bots, name) && bots[name]) || randomBot;
    const seen = new SeenCards(referee, seat);
    const view = new ViewForBot(seen, offers, this);
    return blamingPlugin(() => {
      const answer = bot(view);
      if (!answer) return null;
      const choice: BotChoice = 'offer' in answer ? answer : { offer: answer };
      const offer = offers[view.offers.indexOf(choice.offer)];
      if (!offer) throw new Error(`The bot "${name}" chose something that is not one of its offers.`);
      const cards = choice.cards?.map((card) => tableCard(seen.cardOf(card)));
      const isSaid = offer.pick ? cards !== undefined : choice.amount !== undefined;
      const move = isSaid ? { offer, cards: cards ?? [], amount: choice.amount } : sampleMove(offer, this.random);
      if (move && isSaid && faultOf(move)) {
        const what = offer.pick ? 'picked cards' : `named ${choice.amount}, an amount`;
        throw new Error(`The bot "${name}" ${what} that its offer does not allow.`);
      }
      return move && { ...move, after: choice.after ?? BOT_PACE };
    });
  }

  #search(referee: Referee, seat: string): BotMove | null {
    const { knowledge, moveOf } = decisionFor(referee, seat);
    const choice = blamingPlugin(() => searchNow(referee.game, knowledge, this.newSeed(), this.#playouts));
    const move = choice && moveOf(choice);
    return move && { ...move, after: BOT_PACE };
  }
}

/** The move of a player whose time is up: the table's own bot's or, if that would wait, any. */
export function moveInPlaceOf(referee: Referee, seat: string): Move | null {
  const { random, about } = referee.table;
  const player = new BotPlayer(random);
  return player.choose(referee, seat, about.setup.bot) ?? player.choose(referee, seat, 'random');
}
