import { expect, test } from 'vitest';
import goFish from '../../examples/go-fish/game.ts';
import hearts from '../../examples/hearts/game.ts';
import { guessCards } from '../../server/bots/guess.ts';
import { Inference } from '../../server/bots/inference.ts';
import { decisionFor } from '../../server/bots/knowledge.ts';
import { PAST_STEPS, renumbered } from '../../server/bots/memory.ts';
import { playAtRandom } from '../../server/bots/playouts.ts';
import { cardsInSight } from '../../server/bots/sight.ts';
import { Referee } from '../../server/referee/referee.ts';
import { step, stepAndCommit } from '../../server/referee/step.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { SeededRandom } from '../../server/table/random.ts';
import { Table } from '../../server/table/table.ts';
import { headless } from '../../server/testing/headless.ts';

/** A game after so many random steps, loaded from its diffs as a server would load it. */
function loaded(game, steps) {
  const referee = headless(game, { seats: 4 }, 'clues', {});
  const { ledger, random } = referee.table;
  stepAndCommit(referee, () => referee.start(), 0);
  const diffs = [ledger.snapshot()];
  ledger.pastKept = 1;
  for (let left = steps; left > 0 && playAtRandom(referee, random); left--)
    diffs.push(ledger.past[0].map(([name, id]) => [name, id, ledger.get(name, id) ?? null]));
  return new Referee(game, new Table(new Ledger(diffs, PAST_STEPS), random));
}

function cluesOf(game, { observations }) {
  const random = new SeededRandom('mind');
  return observations.flatMap((seen) =>
    new Inference(game, seen, random).clues().flatMap((clue) => renumbered(clue, seen.slotsNow)),
  );
}

const holds = (faces) => (clue) =>
  clue.slots.some((slot) => clue.kinds.includes(faces[slot])) === (clue.holding === 'some');

test.each([
  ['who failed to follow suit', hearts, 44, 'none'],
  ['who asked for which rank', goFish, 8, 'some'],
])('it learns %s: its clues are true, and its guesses keep to them', (_, game, steps, holding) => {
  const referee = loaded(game, steps);
  const seat = referee.table.seats[0].id;
  const { knowledge } = decisionFor(referee, seat);
  const clues = cluesOf(game, knowledge);
  const keeps = (kinds) => clues.every(holds(kinds));
  const guesses = (given) =>
    [...'abcdefghij'].map((seed) => guessCards(knowledge, given, new SeededRandom(seed)).map(({ kind }) => kind));
  expect(clues.map((clue) => clue.holding)).toContain(holding);
  expect(keeps(cardsInSight(referee.table, seat).map(({ kind }) => kind.id))).toBe(true);
  expect(guesses(clues).filter(keeps)).toHaveLength(10);
  expect(guesses([]).filter(keeps).length).toBeLessThan(10);
});

test('what it remembers is the same whatever the faces that it has never seen', () => {
  const [real, other] = [loaded(hearts, 30), loaded(hearts, 30)];
  const { ledger, seats, cards } = other.table;
  const unseen = [...cards.values()].filter(({ record }) => (record.seenBy & 1) === 0);
  const faces = new Map(unseen.map(({ key }, place) => [key, unseen.at(place - 1).record.kind]));
  const disguise = ([name, id, record]) => [
    name,
    id,
    name === 'cards' && faces.has(id) ? { ...record, kind: faces.get(id) } : record,
  ];
  const past = ledger.past.map((diff) => diff.map(disguise));
  step(other, () => ledger.apply(ledger.snapshot().map(disguise)), null);
  ledger.past.splice(0, past.length, ...past);
  const [one, another] = [real, other].map((referee) => decisionFor(referee, seats[0].id).knowledge);
  expect(one.observations.length).toBeGreaterThan(20);
  expect(another.observations).toEqual(one.observations);
});
