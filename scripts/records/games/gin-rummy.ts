import { z } from 'baize/rules';
import { scenario } from 'baize/testing';
import ginRummy from '../../../examples/gin-rummy/game.ts';
import { agree, list } from '../compare.ts';

const schema = z.object({ hand: list, deadwood: z.int() });

export default function check(line: unknown): void {
  const { hand, deadwood } = schema.parse(line);
  const { hud } = scenario(ginRummy, { hands: [hand, []] }).view(0);
  agree('The deadwood', Number(hud.find(({ label }) => label === 'Deadwood')?.value), deadwood);
}
