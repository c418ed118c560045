import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, figure, markdownTable } from '../figures.ts';
import type { MeasuredServer } from '../measured-server.ts';
import { replaying } from './replay-scene.ts';
import { accounts, importing, stalledUploads } from './request-scenes.ts';
import { type Scene, Site } from './site.ts';
import { handlingAlone, handlingWatched, reopening, sorting } from './table-scenes.ts';

const LONGEST_HOLD = 50;
/** For what the server does after it has answered. */
const AFTERMATH = 200;

const SCENES: Record<string, Scene> = {
  quiet: async () => ({ 'Nothing, for two seconds': () => sleep(2000) }),
  reopening,
  sorting,
  alone: handlingAlone,
  watched: handlingWatched,
  replays: replaying,
  uploads: stalledUploads,
  imports: importing,
  accounts,
};

async function order(bystander: ChildProcess, message: string): Promise<unknown> {
  bystander.send(message);
  return (await once(bystander, 'message'))[0];
}

async function measure(
  server: MeasuredServer,
  bystander: ChildProcess,
  [name, act]: [string, () => Promise<unknown>],
): Promise<string[]> {
  await order(bystander, server.url);
  const before = await server.read({ watchesLoop: true });
  const start = performance.now();
  const remark = await act().catch((error: Error) => `**failed** (${error.message})`);
  const seconds = (performance.now() - start) / 1000;
  await sleep(AFTERMATH);
  const { hold, cpu } = await server.read();
  const wait = Number(await order(bystander, 'stop'));
  return [
    typeof remark === 'string' ? `${name}: ${remark}` : name,
    figure(seconds, 's'),
    figure((cpu - before.cpu) / 1e6, 's'),
    ...[wait, hold.clock, hold.cpu].map((milliseconds) => figure(milliseconds, 'ms')),
    atMost(hold.clock, LONGEST_HOLD, 'ms'),
  ];
}

/** `SCENES=replays,imports` runs only those. */
export async function measureStalls(): Promise<string> {
  const names = process.env.SCENES?.split(',') ?? Object.keys(SCENES);
  const scenes = names.map((name) => {
    const scene = SCENES[name];
    if (!scene) throw new Error(`There is no scene "${name}". There are: ${Object.keys(SCENES).join(', ')}.`);
    return scene;
  });
  const bystander = fork(new URL('bystander.ts', import.meta.url));
  bystander.once('exit', (code) => {
    if (code !== 0) throw new Error('The bystander could not play on.');
  });
  const rows: string[][] = [];
  for (const scene of scenes) {
    const site = await Site.open();
    for (const act of Object.entries(await scene(site))) {
      const row = await measure(site.server, bystander, act);
      // As it goes, since a later scene may fail.
      console.error(`(${row.join('; ')})`);
      rows.push(row);
    }
    await site.close();
  }
  bystander.disconnect();
  return markdownTable(
    [
      'While another does this',
      'It takes',
      'Server CPU',
      'A bystander’s worst wait',
      'Longest hold',
      'In CPU',
      'Target for the hold',
    ],
    rows,
  );
}
