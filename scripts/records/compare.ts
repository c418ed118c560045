import { isDeepStrictEqual } from 'node:util';
import { z } from 'baize/rules';
import type { Scenario } from 'baize/testing';
import type { Shape } from '../../server/rules/shape.ts';

/** Cards, bids or calls with spaces between them. */
export const list = z.string().transform((words) => words.split(' ').filter(Boolean));
export const seatIndex = z.int().min(0);

/** The fields of every game of tricks. A play's legal cards are null where they are not to be checked. */
export const trickRecord = z.object({
  hands: z.array(list),
  plays: z.array(z.tuple([seatIndex, z.string(), list.nullable()])),
  scores: z.array(z.number()),
});

/** Longer than a full trick lies. */
const PAUSE = 5000;

/** Throws unless the game's value is the record's. */
export function agree(what: string, played: unknown, recorded: unknown): void {
  if (isDeepStrictEqual(played, recorded)) return;
  throw new Error(`${what}: the game has ${JSON.stringify(played)}, and the record ${JSON.stringify(recorded)}.`);
}

/** Throws unless it is this seat's turn, and no other seat has an offer. */
export function agreeOnTurn<S extends Shape>(game: Scenario<S>, seats: number, move: string, seat: number): void {
  agree(`${move}, whose turn it is`, game.turn, [seat]);
  const offered = [...Array(seats).keys()].filter((each) => game.offers(each).length > 0);
  agree(`${move}, who has offers`, offered, [seat]);
}

/** The `data` of each of a seat's offers. */
export const dataOf = <S extends Shape>(game: Scenario<S>, seat: number) => game.listed(seat).map(({ data }) => data);

/** Throws unless the same things are on offer, in any order. */
export function agreeOnOffers(move: string, offered: readonly unknown[], legal: readonly unknown[]): void {
  agree(`${move}, what is on offer`, offered.map(String).sort().join(' '), legal.map(String).sort().join(' '));
}

/** Plays a record's tricks in a game of one deal, and compares each seat's score. */
export function playTricks<S extends Shape>(
  game: Scenario<S>,
  { hands, plays, scores }: z.infer<typeof trickRecord>,
): void {
  for (const [place, [seat, card, legal]] of plays.entries()) {
    const move = `Play ${place + 1}`;
    agreeOnTurn(game, hands.length, move, seat);
    if (legal) agreeOnOffers(move, game.playable(seat), legal);
    game.play(seat, card).advance(PAUSE);
  }
  const { result, seats } = game.view(null);
  if (!result) throw new Error('The record has ended, and the deal has not.');
  const scored = seats.map(({ id }) => result.scores?.[id]);
  agree('The scores', scored, scores);
}
