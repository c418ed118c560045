import { LIMITS } from '../../schema/limits.ts';
import type { Definition } from '../rules/game.ts';
import type { Agenda } from './agenda.ts';
import type { SecretWatch } from './secrets.ts';

/** Counts the offers that rules make, so that the error for one too many is made where its stack has the game's line. */
export class OfferCount {
  #made = 0;
  #excess: RangeError | undefined;

  restart(): void {
    this.#made = 0;
  }

  add(): void {
    if (++this.#made === LIMITS.offers + 1) this.#excess = tooMany();
  }

  get excess(): RangeError {
    return this.#made > LIMITS.offers && this.#excess ? this.#excess : tooMany();
  }
}

function tooMany(): RangeError {
  return new RangeError(
    `There are more than ${LIMITS.offers} offers. Offer a number with \`amount\`, and sets of cards with \`pick\`.`,
  );
}

/** What the rules' table and seats need of their referee. */
export interface RefereeServices {
  readonly definition: Definition;
  readonly agenda: Agenda;
  readonly offerCount: OfferCount;
  readonly secretWatch: SecretWatch | undefined;
  isAway(seat: string): boolean;
  betweenDeals(): void;
}
