import type { Point } from '../../../schema/geometry.ts';
import { POT } from '../../../schema/geometry.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { refuse } from '../../../schema/refusal.ts';
import type { Piece } from '../../../schema/things.ts';
import { CardArea } from '../area.ts';
import { isPublic } from '../audience.ts';
import { moveWhole } from '../move.ts';
import { readPiece, type SecretArgument } from '../records.ts';
import { isSame } from '../same.ts';
import type { Placed } from '../table.ts';
import { Thing } from '../thing.ts';
import type { Actor, Verbs } from './actor.ts';

export const THINGS: Verbs<'addThing' | 'editThing' | 'adjust' | 'roll'> = {
  addThing(actor, { piece, onto, position }) {
    actor.target(onto, position);
    const area = actor.seeArea(onto);
    if (!area.allows('addThing')) actor.circumstances.forbid();
    const thing = actor.table.addThing(checked(actor, piece), area, position);
    actor.logIn(area, 'log.added-thing', inFull(thing.piece));
  },

  editThing(actor, { id, piece, was }) {
    const thing = reachThing(actor, id, 'editThing');
    if (piece.type !== thing.piece.type) refuse('wrong-thing');
    if (was && !isSame(readPiece(was), readPiece(thing.piece))) refuse('changed');
    const scores = scoresChanged(thing.piece, piece);
    thing.piece = checked(actor, piece);
    if (piece.type === 'counter' || piece.type === 'chips')
      actor.logIn(thing.area, 'log.counted', nameOf(thing.piece), piece.value);
    else if (piece.type === 'marker' && piece.seat !== null)
      actor.logIn(thing.area, 'log.passed-marker', nameOf(piece), actor.nameOf(piece.seat));
    else if (scores.length > 0 && scores.length <= LIMITS.seats)
      actor.logIn(thing.area, 'log.scored', scores.join(', '));
    else actor.logIn(thing.area, 'log.edited', nameOf(piece));
  },

  adjust(actor, { id, by }) {
    const thing = reachThing(actor, id, 'adjust');
    const name = nameOf(thing.piece);
    if (thing.piece.type === 'marker')
      actor.logIn(thing.area, 'log.passed-marker', name, thing.pass(by, actor.seat).name);
    else actor.logIn(thing.area, 'log.counted', name, thing.adjust(by));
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

/** Only the server decides what a die shows, and only a seat that is taken has chips or a marker. */
function checked(actor: Actor, piece: Piece): Piece {
  if ('seat' in piece && piece.seat) actor.otherSeat(piece.seat);
  return piece.type === 'die' ? { ...piece, value: 1, rolls: 0 } : piece;
}

export function nameOf(piece: Piece): SecretArgument {
  return 'label' in piece && piece.label !== '' ? piece.label : { text: `thing.${isPot(piece) ? 'pot' : piece.type}` };
}

function isPot(piece: Piece): boolean {
  return piece.type === 'chips' && piece.isPot === true;
}

/** Where chips may be put down. `POT` names the pot, which the first bet makes. */
export function chipsTarget(actor: Actor, onto: string, position: Point | undefined, moved: Thing): CardArea | Placed {
  const { table } = actor;
  if (onto !== POT || table.areas.has(onto)) return actor.target(onto, position, moved);
  const pot =
    [...table.things.values()].find((thing) => isPot(thing.piece) && isPublic(thing.area)) ??
    actor.mainArea('addThing').add({ type: 'chips', label: '', value: 0, isPot: true });
  return actor.target(pot.id, undefined, moved);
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

/** Moves chips onto another stack, or into a new one. An emptied stack stays only if it has a name or is the pot. */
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
  if (source.adjust(-count) === 0 && piece.label === '' && !piece.isPot) source.remove();
  stack.adjust(count);
  const [from, to] = [source, stack].map(
    ({ area, piece }) => isPublic(area) && 'label' in piece && (piece.label !== '' || isPot(piece)) && nameOf(piece),
  );
  const unnamed = { text: 'thing.stack' };
  if (from || to) actor.log('log.moved-chips-between', count, from || unnamed, to || unnamed);
  else if (isPublic(source.area) || isPublic(stack.area)) actor.log('log.moved-chips', count);
}
