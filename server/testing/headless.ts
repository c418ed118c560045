import type { Setup } from '../../schema/commands.ts';
import { Refusal, refuse } from '../../schema/refusal.ts';
import { render, type Text } from '../../schema/text.ts';
import { moveByHand } from '../referee/by-hand.ts';
import { tableCard } from '../referee/objects.ts';
import type { RefereeOptions } from '../referee/referee.ts';
import { Referee } from '../referee/referee.ts';
import { SeatContext } from '../referee/seat-context.ts';
import { newTable } from '../referee/seating.ts';
import type { Game } from '../rules/game.ts';
import type { Offer } from '../rules/offers.ts';
import { byLanguage } from '../rules/words.ts';
import type { CardArea } from '../table/area.ts';
import type { Viewer } from '../table/audience.ts';
import type { Card } from '../table/card.ts';
import { CardPile } from '../table/pile.ts';
import { SeededRandom } from '../table/random.ts';
import type { SecretText } from '../table/records.ts';
import { readableBy } from '../table/secret-text.ts';
import { Actor } from '../table/verbs/actor.ts';

/** A referee at a table of its own, with no server. The game is not yet started. */
export function headless(game: Game, setup: Setup, seed: string, options: RefereeOptions): Referee {
  return new Referee(game, newTable(game, 'TEST', setup, new SeededRandom(seed)), options);
}

/** Drops a card as a player would. It throws with what they would be told. */
export function dropByHand(referee: Referee, seat: string, card: Card, area: CardArea): void {
  const { table } = referee;
  const { pile } = card;
  try {
    if (!referee.isPlaying) refuse('not-now');
    if (!card.isUncovered) refuse('not-offered');
    const circumstances = { isHost: false, rival: () => undefined, forbid: () => refuse('not-offered') };
    const actor = new Actor(table, table.seat(seat) ?? refuse('no-such-seat'), circumstances);
    const position = area.layout === 'free' ? table.freeSpotIn(area) : { x: area.size.width, y: 0 };
    moveByHand(referee, actor, { type: pile ? 'take' : 'drop', id: (pile ?? card).id, onto: area.id, position });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Error(`${card.kind.id} cannot be dropped on "${area.id}": ${english(referee, error.text)}`);
  }
}

/** A text as a viewer reads it in English. */
export function inEnglish(referee: Referee, viewer: Viewer, text: SecretText): string {
  return english(referee, readableBy(viewer, text));
}

export function english({ game, table }: Referee, text: Text): string {
  return render(text, {
    language: 'en',
    translations: byLanguage(game.definition.translations),
    kinds: Object.fromEntries(table.ledger.all('kinds')),
  });
}

/** What a test calls an offer's target: an area's id, the kind of a card or of a row's first, or `seat 2`. */
export function targetName({ target, onto }: Offer): string | undefined {
  if (onto instanceof SeatContext) return `seat ${onto.index}`;
  if (!onto) return target?.id;
  return tableCard(onto instanceof CardPile ? onto.stack[0] : onto).kind.id;
}

/** An offer for an author to read, with its card's true kind: `drag 7C to discard "Name ♥ hearts"`. */
export function describeOffer(referee: Referee, offer: Offer): string {
  const { seat, gesture, card, cards = card ? [card] : [], label } = offer;
  const what = [cards.map(({ kind }) => kind.id).join(' '), targetName(offer)].filter(Boolean).join(' to ');
  return `${gesture} ${what && `${what} `}"${inEnglish(referee, seat.id, label)}"`;
}
