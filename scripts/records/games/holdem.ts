import { z } from 'baize/rules';
import { scenario } from 'baize/testing';
import { buyIn } from '../../../examples/holdem/betting.ts';
import holdem from '../../../examples/holdem/game.ts';
import { agree, agreeOnOffers, agreeOnTurn, list, seatIndex } from '../compare.ts';

const schema = z.object({
  dealer: seatIndex,
  blinds: z.tuple([z.int(), z.int()]).refine(([small, big]) => big === 2 * small, 'The big blind is twice the small.'),
  stacks: z.array(z.int()),
  hands: z.array(list),
  board: list,
  actions: z.array(
    z.tuple([
      seatIndex,
      z.union([z.enum(['fold', 'call']), z.int()]),
      z.object({ toCall: z.int(), raiseTo: z.tuple([z.int(), z.int()]).nullable() }),
    ]),
  ),
  stacksAfter: z.array(z.int()),
});

/** Longer than it takes to deal the whole board. */
const PAUSE = 20_000;

export default function check(line: unknown): void {
  const { dealer, blinds, stacks, hands, board, actions, stacksAfter } = schema.parse(line);
  const game = scenario(holdem, {
    preset: 'one-deal',
    options: { smallBlind: blinds[0] },
    hands,
    stock: board.toReversed(),
    state: { button: dealer, players: stacks.map(buyIn) },
    waiting: [{ name: 'blinds' }],
  }).advance(PAUSE);
  for (const [place, [seat, action, { toCall, raiseTo }]] of actions.entries()) {
    const move = `Action ${place + 1}`;
    agreeOnTurn(game, hands.length, move, seat);
    const offered = game.listed(seat).map(({ label, amount }) => (amount ? `${amount.min}-${amount.max}` : label));
    const calls = toCall > 0 ? ['Fold', `Call ${toCall}`] : ['Check'];
    agreeOnOffers(move, offered, raiseTo ? [...calls, raiseTo.join('-')] : calls);
    if (typeof action === 'number') game.amount(seat, action);
    else game.press(seat, { data: action });
    game.advance(PAUSE);
  }
  if (!game.winners) throw new Error('The record has ended, and the deal has not.');
  agree(
    'The stacks',
    game.state.players.map(({ stack }) => stack),
    stacksAfter,
  );
}
