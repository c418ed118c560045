import type { Referee } from '../referee/referee.ts';
import type { Sight } from './sight.ts';

/** How many of each cost as much as a plain move. */
const PER_MOVE = { offersListed: 8, cardsLaidOut: 4, cardsLookedAt: 24 };

/** Counts a search's work, for a budget that must repeat and so cannot read a clock. The unit is a plain move. */
export class Meter {
  work = 0;

  /** For reaching a position, and listing its offers. */
  chargeStep({ offers }: Referee): void {
    this.work += 1 + offers.length / PER_MOVE.offersListed;
  }

  chargeGuess({ slots, screened }: Sight): void {
    this.work += 1 + (slots.length + screened.count) / PER_MOVE.cardsLaidOut;
  }

  /** A bot's thinking cannot be counted, but tends to grow with the cards that it looks at. */
  chargeBot(cards: number): void {
    this.work += cards / PER_MOVE.cardsLookedAt;
  }
}
