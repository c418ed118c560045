// A process of its own, so that the time which the heavy clients take to read their answers is not counted as its wait.
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../../client/net/index.ts';

const WARM_UP = 20;
const REST = 5;

const orders = on(process, 'message');
process.on('disconnect', () => process.exit(0));

// It is sent a server's URL, and answers once it is playing there. The next order ends that, and gets the worst wait.
for await (const [url] of orders) {
  const table = await (await connect(url, { name: 'Bystander' })).create({ game: 'freeform' });
  const id = table.view.piles[0]?.id ?? '';
  let moves = 0;
  const move = async (): Promise<number> => {
    const start = performance.now();
    const drop = { type: 'drop', id, onto: 'table', position: { x: 200 + (++moves % 400), y: 300 } } as const;
    for (let reply = await table.send(drop); !reply.ok; reply = await table.send(drop)) {
      // A long enough hold looks like a lost connection, and the wait goes on until it is back.
      if (table.status.state !== 'reconnecting') throw new Error(reply.message);
      await sleep(REST);
    }
    return performance.now() - start;
  };
  while (moves < WARM_UP) await move();
  process.send?.('playing');
  const ending = orders.next().then(() => true);
  let worst = 0;
  do worst = Math.max(worst, await move());
  while (!(await Promise.race([ending, sleep(REST, false)])));
  await table.leave();
  process.send?.(worst);
}
