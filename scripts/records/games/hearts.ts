import { z } from 'baize/rules';
import { scenario } from 'baize/testing';
import hearts from '../../../examples/hearts/game.ts';
import { agree, agreeOnOffers, list, playTricks, trickRecord } from '../compare.ts';

const DIRECTIONS = ['left', 'right', 'across', 'none'] as const;

const schema = trickRecord.extend({ direction: z.enum(DIRECTIONS), passed: z.array(list).length(4) });

export default function check(line: unknown): void {
  const record = schema.parse(line);
  const { hands, direction, passed } = record;
  const isPassing = direction !== 'none';
  const leader = isPassing ? 0 : hands.findIndex((hand) => hand.includes('2C'));
  const state = { deal: DIRECTIONS.indexOf(direction), isPassing, leader };
  const game = scenario(hearts, { preset: 'one-deal', hands, state });
  for (const [seat, cards] of passed.entries()) {
    if (!isPassing && cards.length === 0) continue;
    const move = `Pass ${seat + 1}`;
    agree(`${move}, whose turn it is`, game.turn, [0, 1, 2, 3].slice(seat));
    agreeOnOffers(move, game.listed(seat)[0]?.cards ?? [], hands[seat] ?? []);
    game.pick(seat, cards);
  }
  playTricks(game, record);
}
