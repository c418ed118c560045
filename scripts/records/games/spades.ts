import { z } from 'baize/rules';
import { scenario } from 'baize/testing';
import spades from '../../../examples/spades/game.ts';
import { agreeOnOffers, agreeOnTurn, dataOf, playTricks, seatIndex, trickRecord } from '../compare.ts';

const NIL_TO_13 = [...Array(14).keys()];

const schema = trickRecord.extend({ dealer: seatIndex, bids: z.array(z.tuple([seatIndex, z.int()])) });

export default function check(line: unknown): void {
  const record = schema.parse(line);
  const { hands, dealer } = record;
  const state = { dealer, leader: (dealer + 1) % 4 };
  const game = scenario(spades, { preset: 'one-deal', options: { nilTricksCount: true }, hands, state });
  for (const [place, [seat, bid]] of record.bids.entries()) {
    agreeOnTurn(game, 4, `Bid ${place + 1}`, seat);
    agreeOnOffers(`Bid ${place + 1}`, dataOf(game, seat), NIL_TO_13);
    game.choose(seat, bid);
  }
  playTricks(game, record);
}
