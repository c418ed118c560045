import type { Point } from '../../../schema/geometry.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { refuse } from '../../../schema/refusal.ts';
import type { Piece } from '../../../schema/things.ts';
import { CardArea } from '../area.ts';
import { isPublic } from '../audience.ts';
import { moveWhole } from '../move.ts';
import type { SecretArgument } from '../records.ts';
import type { Placed } from '../table.ts';
import { Thing } from '../thing.ts';
import type { Actor, Verbs } from './actor.ts';

export const THINGS: Verbs<'addThing' | 'editThing' | 'adjust' | 'roll'> = {
  addThing(actor, { piece, onto, position }) {
    const area = actor.seeArea(onto);
    if (!area.allows('addThing')) actor.circumstances.forbid();
    actor.target(onto, position);
    actor.table.addThing(unrolled(piece), area, position);
    actor.logIn(area, 'log.added-thing', inFull(piece));
  },

  editThing(actor, { id, piece }) {
    const thing = reachThing(actor, id, 'editThing');
    if (piece.type !== thing.piece.type) refuse('wrong-thing');
    const scores = scoresChanged(thing.piece, piece);
    thing.piece = unrolled(piece);
    if (piece.type === 'counter' || piece.type === 'chips')
      actor.logIn(thing.area, 'log.counted', nameOf(piece), piece.value);
    else if (scores.length > 0 && scores.length <= LIMITS.seats)
      actor.logIn(thing.area, 'log.scored', scores.join(', '));
    else actor.logIn(thing.area, 'log.edited', nameOf(piece));
  },

  adjust(actor, { id, by }) {
    const thing = reachThing(actor, id, 'adjust');
    actor.logIn(thing.area, 'log.counted', nameOf(thing.piece), thing.adjust(by));
  },

  roll(actor, { id }) {
    const thing = reachThing(actor, id, 'roll');
    const value = thing.roll();
    if (thing.piece.type === 'die') actor.logIn(thing.area, 'log.rolled', value, thing.piece.sides);
  },
};

function reachThing(actor: Actor, id: string, verb: keyof typeof THINGS): Thing {
  const object = actor.reach(id, verb);
  return object instanceof Thing ? object : refuse('wrong-thing');
}

/** Each score that an edit wrote, as `Ann 10`, or changed, as `Ann 10 → 12`. */
function scoresChanged(before: Piece, after: Piece): string[] {
  if (before.type !== 'scorepad' || after.type !== 'scorepad') return [];
  const rounds = Math.max(before.rounds.length, after.rounds.length);
  return Array.from({ length: rounds }, (_, round) =>
    after.columns.flatMap((name, column) => {
      const [was, is] = [before, after].map((pad) => pad.rounds[round]?.[column] ?? null);
      return was === is ? [] : `${name || `#${column + 1}`} ${was === null ? '' : `${was} → `}${is ?? '–'}`;
    }),
  ).flat();
}

/** Only the server decides what a die shows. */
function unrolled(piece: Piece): Piece {
  return piece.type === 'die' ? { ...piece, value: 1, rolls: 0 } : piece;
}

export function nameOf(piece: Piece): SecretArgument {
  return 'label' in piece && piece.label !== '' ? piece.label : { text: `thing.${piece.type}` };
}

/** Says how much a stack or a counter holds too, so that no chips come or go unseen. */
export function inFull(piece: Piece): SecretArgument {
  const sort: SecretArgument = { text: `thing.${piece.type}` };
  if (piece.type !== 'counter' && piece.type !== 'chips') return sort;
  const name: SecretArgument = piece.label === '' ? sort : { text: ['thing.named', sort, piece.label] };
  return { text: ['thing.holding', name, piece.value] };
}

export function dropThing(actor: Actor, thing: Thing, target: CardArea | Placed, position: Point | undefined): void {
  if (target instanceof CardArea) {
    if (target.layout !== 'free') refuse('wrong-area');
    moveWhole(thing, target, position);
  } else {
    if (thing.piece.type !== 'chips') refuse('wrong-area');
    takeChips(actor, thing, thing.piece.value, target, position);
  }
}

/** Moves chips onto another stack, or into a new one. An emptied stack stays only if it has a name. */
export function takeChips(
  actor: Actor,
  source: Thing,
  count: number,
  target: CardArea | Placed,
  position: Point | undefined,
): void {
  const { piece } = source;
  if (piece.type !== 'chips') refuse('wrong-thing');
  if (target === source) refuse('onto-itself');
  const stack = target instanceof CardArea ? target.add({ type: 'chips', label: '', value: 0 }, position) : target;
  if (!(stack instanceof Thing) || stack.piece.type !== 'chips') refuse('wrong-area');
  if (source.adjust(-count) === 0 && piece.label === '') source.remove();
  stack.adjust(count);
  const [from, to] = [isPublic(source.area) && piece.label, isPublic(stack.area) && stack.piece.label];
  const unnamed = { text: 'thing.stack' };
  if (from || to) actor.log('log.moved-chips-between', count, from || unnamed, to || unnamed);
  else if (isPublic(source.area) || isPublic(stack.area)) actor.log('log.moved-chips', count);
}
