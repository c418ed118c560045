import { expect, test } from 'vitest';
import { guardFor, Overrun, runWatched } from '../../server/plugins/watchdog.ts';

const RUNAWAYS = {
  'an endless loop': () => {
    for (;;);
  },
  'a loop that catches everything': () => {
    for (;;) {
      try {
        for (;;);
      } catch {}
    }
  },
  'a runaway regular expression': () => /^(a+)+$/.test(`${'a'.repeat(60)}b`),
};

test.each(Object.entries(RUNAWAYS))('%s is stopped alone, and the calls round it each run once', async (_, runaway) => {
  const ran = [];
  const call = (name, run) => guardFor(name)(() => ran.push(name) && run()).catch((error) => error.message);
  expect(
    await Promise.all([call('a', () => 1), call('b', runaway), call('c', () => JSON.parse('')), call('d', () => 4)]),
  ).toEqual([1, expect.stringMatching(/endless loop\? \(b\)/), expect.stringMatching(/JSON/), 4]);
  expect(ran).toEqual(['a', 'b', 'c', 'd']);
});

test.runIf(process.platform === 'linux')(
  'a call is not blamed for time in which it did not have the processor',
  async () => {
    const waitWithoutWorking = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
    expect(await guardFor('game')(waitWithoutWorking)).toBe('timed-out');
  },
);

test('calls that end near the limit are each either finished or stopped', async () => {
  const work = (milliseconds) => () => {
    for (const end = performance.now() + milliseconds; performance.now() < end; );
    return 'finished';
  };
  const calls = Array.from({ length: 40 }, (_, call) => runWatched(work(20 + call), 10).catch((error) => error));
  const outcomes = await Promise.all(calls);
  expect(outcomes.filter((outcome) => outcome === 'finished' || outcome instanceof Overrun)).toHaveLength(40);
});
