import { blamingPlugin } from '../referee/failure.ts';
import { faultOf, type Move, sampleMove } from '../referee/moves.ts';
import { tableCard } from '../referee/objects.ts';
import type { Referee } from '../referee/referee.ts';
import type { Bot, BotChoice, BotView } from '../rules/bot.ts';
import type { Meter } from './meter.ts';
import { SeenCards, ViewForBot } from './view.ts';

/** A bot's choice, in the table's own terms. */
export interface BotMove extends Move {
  after: number;
}

/** Slow enough for people to follow. */
export const BOT_PACE = 1100;

/** What a game's own bot does in a seat now, if anything. `name` is for the error if it breaks the rules. */
export function askBot(
  referee: Referee,
  seat: string,
  bot: Bot,
  name: string,
  mind: Pick<BotView, 'random' | 'whim'> & { meter?: Meter | undefined },
): BotMove | null {
  const offers = referee.offers.filter((offer) => offer.seat.id === seat);
  if (offers.length === 0) return null;
  const seen = new SeenCards(referee, seat);
  const view = new ViewForBot(seen, offers, mind);
  return blamingPlugin(() => {
    const answer = bot(view);
    mind.meter?.chargeBot(seen.count);
    if (!answer) return null;
    const choice: BotChoice = 'offer' in answer ? answer : { offer: answer };
    const offer = offers[view.offers.indexOf(choice.offer)];
    if (!offer) throw new Error(`The bot "${name}" chose something that is not one of its offers.`);
    const cards = choice.cards?.map((card) => tableCard(seen.cardOf(card)));
    const isSaid = offer.pick ? cards !== undefined : choice.amount !== undefined;
    const move = isSaid ? { offer, cards: cards ?? [], amount: choice.amount } : sampleMove(offer, mind.random);
    if (move && isSaid && faultOf(move)) {
      const what = offer.pick ? 'picked cards' : `named ${choice.amount}, an amount`;
      throw new Error(`The bot "${name}" ${what} that its offer does not allow.`);
    }
    return move && { offer, cards: move.cards, amount: move.amount, after: choice.after ?? BOT_PACE };
  });
}
