import type { Command, CommandOf, Verb } from '../../../schema/commands.ts';
import type { Actor, Looked, Verbs } from './actor.ts';
import { DEALING } from './dealing.ts';
import { EQUIPMENT } from './equipment.ts';
import { LOOKING } from './looking.ts';
import { MOVING } from './moving.ts';
import { THINGS } from './things.ts';
import { TURNING } from './turning.ts';

export const VERBS: Verbs<Verb> = { ...MOVING, ...DEALING, ...TURNING, ...LOOKING, ...THINGS, ...EQUIPMENT };

export function isVerb(command: Command): command is CommandOf<Verb> {
  return command.type in VERBS;
}

export function doVerb<Type extends Verb>(actor: Actor, type: Type, command: CommandOf<Type>): Looked | undefined {
  return VERBS[type](actor, command);
}
