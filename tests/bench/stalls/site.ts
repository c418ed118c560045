import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { NewTable, Table } from '../../../client/net/index.ts';
import { LivePlayer } from '../../../client/net/player.ts';
import { serveBuilt } from '../baize.ts';
import type { MeasuredServer } from '../measured-server.ts';

const FLAGS = ['--plugin', fileURLToPath(new URL('../../support/marathon-game.ts', import.meta.url))];

/** Sets a scene, and gives the heavy things to be measured in it, in order and by name. Each may give a remark. */
export type Scene = (site: Site) => Promise<Record<string, () => Promise<unknown>>>;

/** A server with data of its own, and the tables that have been joined at it. */
export class Site {
  server: MeasuredServer;
  readonly #data: string;
  readonly #tables: Table[] = [];

  private constructor(server: MeasuredServer, data: string) {
    this.server = server;
    this.#data = data;
  }

  static async open(): Promise<Site> {
    const data = mkdtempSync(join(tmpdir(), 'baize-bench-'));
    process.once('exit', () => rmSync(data, { recursive: true, force: true }));
    return new Site(await serveBuilt(data, ...FLAGS), data);
  }

  /** A new guest, or the owner of the token. */
  player(token?: string): Promise<LivePlayer> {
    return LivePlayer.connect(this.server.url, { token });
  }

  /** Joins the table with this code, or makes one. */
  async enter(player: LivePlayer, what: string | NewTable, spectate = false): Promise<Table> {
    const table = await (typeof what === 'string' ? player.join(what, { spectate }) : player.create(what));
    this.#tables.push(table);
    return table;
  }

  /** So that no table is in memory. */
  async restart(meanwhile?: (data: string) => Promise<void>): Promise<void> {
    await this.close();
    await meanwhile?.(this.#data);
    this.server = await serveBuilt(this.#data, ...FLAGS);
  }

  async close(): Promise<void> {
    await Promise.all(this.#tables.splice(0).map((table) => table.leave()));
    await this.server.stop();
  }
}

export function times<Value>(length: number, run: (place: number) => Promise<Value>): Promise<Value[]> {
  return Promise.all(Array.from({ length }, (_, place) => run(place)));
}
