import { z } from 'baize/rules';
import { scenario } from 'baize/testing';
import ohHell from '../../../examples/oh-hell/game.ts';
import { agreeOnOffers, agreeOnTurn, dataOf, list, playTricks, seatIndex, trickRecord } from '../compare.ts';

const schema = trickRecord.extend({
  dealer: seatIndex,
  trump: z.string(),
  bids: z.array(z.tuple([seatIndex, z.int(), list])),
});

export default function check(line: unknown): void {
  const record = schema.parse(line);
  const { hands, dealer, trump } = record;
  const options = { most: hands[0]?.length ?? 0 };
  const state = { dealer, leader: (dealer + 1) % hands.length };
  const game = scenario(ohHell, { preset: 'one-deal', options, hands, trump: [trump], state });
  for (const [place, [seat, bid, legal]] of record.bids.entries()) {
    agreeOnTurn(game, hands.length, `Bid ${place + 1}`, seat);
    agreeOnOffers(`Bid ${place + 1}`, dataOf(game, seat), legal);
    game.choose(seat, bid);
  }
  playTricks(game, record);
}
