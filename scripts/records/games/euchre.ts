import { SUITS, z } from 'baize/rules';
import { scenario } from 'baize/testing';
import euchre from '../../../examples/euchre/game.ts';
import { agreeOnOffers, agreeOnTurn, dataOf, list, playTricks, seatIndex, trickRecord } from '../compare.ts';

const schema = trickRecord.extend({
  dealer: seatIndex,
  upcard: z.string(),
  calls: z.array(z.tuple([seatIndex, z.enum([...SUITS, 'pass']), list])).min(1),
  discard: z.string().nullish(),
  isAlone: z.boolean(),
});

export default function check(line: unknown): void {
  const record = schema.parse(line);
  const { hands, dealer, upcard, calls, discard, isAlone } = record;
  const state = { dealer, leader: (dealer + 1) % 4 };
  const game = scenario(euchre, { preset: 'one-deal', hands, upcard: [upcard], state });
  for (const [place, [seat, call, legal]] of calls.entries()) {
    agreeOnTurn(game, 4, `Call ${place + 1}`, seat);
    agreeOnOffers(`Call ${place + 1}`, dataOf(game, seat), legal);
    game.press(seat, { data: call });
  }
  if (discard) {
    agreeOnTurn(game, 4, 'The discard', dealer);
    agreeOnOffers('The discard', game.listed(dealer)[0]?.cards ?? [], [...(hands[dealer] ?? []), upcard]);
    game.pick(dealer, [discard]);
  }
  const [maker = 0] = calls.at(-1) ?? [];
  agreeOnTurn(game, 4, 'Going alone', maker);
  agreeOnOffers('Going alone', dataOf(game, maker), ['alone', 'together']);
  game.press(maker, { data: isAlone ? 'alone' : 'together' });
  playTricks(game, record);
}
