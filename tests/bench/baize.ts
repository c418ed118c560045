import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Command, connect, type Player, type Table } from '../../client/net/index.ts';
import { type Contender, Hearing, SEATS } from './contender.ts';
import { MeasuredServer } from './measured-server.ts';

const BUILT = new URL('../../dist/server/cli/main.js', import.meta.url);
const players = new Map<string, Promise<Player[]>>();

export async function must(table: Table, command: Command): Promise<void> {
  const reply = await table.send(command);
  if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.message}`);
}

/** The same four people sit at every table of a server. */
export async function fourPlayers(url: string): Promise<Player[]> {
  if (!players.has(url)) players.set(url, Promise.all(['Ann', 'Bo', 'Cy', 'Di'].map((name) => connect(url, { name }))));
  return (await players.get(url)) ?? [];
}

export async function seatFour(url: string, game: string): Promise<[Table, ...Table[]]> {
  const [host, ...guests] = await fourPlayers(url);
  if (!host) throw new Error('There is no host.');
  const seats: [Table, ...Table[]] = [await host.create({ game, seats: SEATS })];
  for (const guest of guests) seats.push(await guest.join(seats[0].code));
  return seats;
}

/** The built command on this data folder. */
export function serveBuilt(data: string, ...flags: string[]): Promise<MeasuredServer> {
  return MeasuredServer.start(BUILT, ['serve', '--host', '127.0.0.1', '--port', '0', '--data', data, ...flags]);
}

/** The built command, with its SQLite file in the temporary folder, playing One Card through `baize/client`. */
export const baize: Contender = {
  name: 'Baize',

  start() {
    const data = mkdtempSync(join(tmpdir(), 'baize-bench-'));
    process.once('exit', () => rmSync(data, { recursive: true, force: true }));
    return serveBuilt(data);
  },

  async openTable(url) {
    const seats = await seatFour(url, 'one-card');
    const [host] = seats;
    const hearing = new Hearing();
    let isDealing = false;
    for (const [place, seat] of seats.entries()) {
      seat.onChange(({ phase }) => (!isDealing || phase === 'playing') && hearing.hear(place));
    }
    const deal = async (): Promise<void> => {
      isDealing = true;
      await hearing.time(() => must(host, { type: 'start' }));
      isDealing = false;
    };
    const toPlay = (): number => seats.findIndex(({ view }) => view.me === host.view.turn[0]);
    await deal();
    return {
      async move() {
        const mover = seats[toPlay()] ?? host;
        const { offers } = mover.view;
        const [offer] = ['press', 'drag', 'tap'].flatMap((gesture) =>
          offers.filter((each) => each.gesture === gesture),
        );
        const timeOf = await hearing.time(() => must(mover, { type: 'choose', offer: offer?.id ?? '' }));
        // The next deal is not counted as a move, though what it costs is.
        if (host.view.phase === 'over') await deal();
        return timeOf(toPlay());
      },
      leave: () => Promise.all(seats.map((seat) => seat.leave())),
    };
  },
};
