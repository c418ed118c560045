import type { CommandOf, Verb } from '../../schema/commands.ts';
import { Refusal, refuse } from '../../schema/refusal.ts';
import { isText } from '../rules/text.ts';
import type { CardArea } from '../table/area.ts';
import { readableBy } from '../table/secret-text.ts';
import type { Actor, Looked } from '../table/verbs/actor.ts';
import { doVerb } from '../table/verbs/index.ts';
import type { Referee } from './referee.ts';

const ORDERING: readonly Verb[] = ['drop', 'dropAll', 'sort'];

function idsIn(command: CommandOf<Verb>): readonly (string | undefined)[] {
  if ('moves' in command) return command.moves.map(({ id }) => id);
  return 'ids' in command ? command.ids : ['id' in command ? command.id : undefined];
}

/** Makes a move by hand, if the rules allow it. */
export function moveByHand(referee: Referee, actor: Actor, command: CommandOf<Verb>): Looked | undefined {
  const { table, seat } = actor;
  const verb = command.type;
  const areaOf = (id: string | undefined): CardArea | undefined =>
    id === undefined ? undefined : table.areas.has(id) ? actor.seeArea(id) : actor.see(id).area;
  for (const from of referee.game.rules.allows ? new Set(idsIn(command).map(areaOf)) : []) {
    const to = areaOf('onto' in command ? command.onto : undefined);
    const isOwnOrder = from?.isHand && from.owner === seat.id && (to ?? from) === from && ORDERING.includes(verb);
    const verdict = isOwnOrder || referee.allows(seat.id, { verb, from, to });
    if (isText(verdict)) throw new Refusal('not-offered', readableBy(seat.id, verdict));
    if (verdict !== true) refuse('not-offered');
  }
  return doVerb(actor, verb, command);
}
