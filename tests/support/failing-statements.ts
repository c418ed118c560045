import { expect, test } from 'vitest';
import { RESULT_HOOKS } from '../../server/lobby/results.ts';
import { PICTURE_HOOKS, storePictures } from '../../server/store/pictures.ts';
import { Players } from '../../server/store/players.ts';
import { Saves } from '../../server/store/saves.ts';

const WRITTEN = ['commits', 'seats', 'players', 'results', 'result_seats', 'pictures', 'picture_holders'];

/**
 * Fails each statement of each kind of save in turn, and has a second connection check every answer.
 * `open` gives `db`, `witness`, `claim(code)` and `intercept(next)`, which must ask `next()` at each statement for the
 * fault to meet, if any, until its result's `mockRestore` is called. A fault is `[name, fault, its message]`.
 */
export function testFailingStatements(open, faults) {
  test.each(faults)('after %s at any statement, a save is undone and the next is kept', async (_, fault, cause) => {
    const { db, witness, claim, intercept } = await open();
    const saves = new Saves(db, [PICTURE_HOOKS, RESULT_HOOKS]);
    const [lease, otherLease] = [await claim('A'), await claim('B')];
    const { id } = await new Players(db).create('Ann');
    await storePictures(db, 'A', new Map([['p', Buffer.from('picture')]]));
    const stored = async () => {
      const rows = {};
      for (const name of WRITTEN) rows[name] = await witness.selectFrom(name).selectAll().execute();
      return rows;
    };
    const seqOf = async (code) => (await new Saves(witness).load(code))?.seq ?? null;
    const diff = [['state', '', '{}']];
    const append = (seq, type, more) => saves.append({ code: 'A', seq, type, diff, ...more }, lease);
    const seated = { game: 'freeform', players: [id], names: ['Ann'] };
    const seats = [{ player: id, name: 'Ann', isWinner: true, score: 1, chips: 1 }];
    const finished = { game: 'freeform', number: 1, challenger: null, seats };
    let bystander = 1;
    await saves.append({ code: 'B', seq: 1, type: 'snapshot', diff }, otherLease);

    for (const [seq, leastStatements, save] of [
      [1, 5, () => append(1, 'snapshot', { seated })],
      [2, 1, () => append(2, 'diff')],
      [3, 10, () => append(3, 'snapshot', { seated, finished, renamed: { id, name: 'Anna' } })],
      [null, 6, () => saves.erase('A', lease)],
    ]) {
      let failing = 0;
      for (; ; failing++) {
        const before = await stored();
        let statements = 0;
        const interception = intercept(() => statements++ === failing && fault);
        const [{ reason }] = await Promise.allSettled([save()]);
        interception.mockRestore();
        if (statements <= failing) break;
        expect((reason?.cause ?? reason)?.message).toMatch(cause);
        expect(await stored()).toEqual(before);
        await saves.append({ code: 'B', seq: ++bystander, type: 'diff', diff }, otherLease);
        expect(await seqOf('B')).toBe(bystander);
      }
      expect(failing).toBeGreaterThanOrEqual(leastStatements);
      expect(await seqOf('A')).toBe(seq);
    }
  });
}
