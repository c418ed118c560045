import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort, PROJECT } from '../support/process.ts';

const running = new Set<ChildProcess>();
process.once('exit', () => {
  for (const child of running) child.kill('SIGQUIT');
});

interface Recipe {
  program: string;
  args: string[];
  /** What it prints once it is ready. */
  ready: RegExp;
  folder: string;
  options?: SpawnOptions;
}

/** A real server on a loopback port, which can be stopped and started again on the same data. */
export class Service {
  readonly url: string;
  readonly #recipe: Recipe;
  #child: ChildProcess | undefined;

  constructor(url: string, recipe: Recipe) {
    this.url = url;
    this.#recipe = recipe;
  }

  async start(): Promise<this> {
    if (this.#child) return this;
    const { program, args, ready, folder, options } = this.#recipe;
    const child = spawn(program, args, { cwd: folder, ...options });
    this.#child = child;
    running.add(child);
    let output = '';
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on('data', (text) => {
          output += text;
          if (ready.test(output)) resolve(null);
        });
      }
      child.once('error', (error) => reject(new Error(`These tests need ${program}: ${error.message}`)));
      child.once('exit', () => reject(new Error(`${program} ended:\n${output}`)));
    });
    return this;
  }

  /** To each of them, SIGINT means a quick stop. */
  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (!child) return;
    if (child.kill('SIGINT')) await once(child, 'exit');
    running.delete(child);
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.#recipe.folder, { recursive: true, force: true });
  }
}

const newFolder = (name: string): string => mkdtempSync(join(tmpdir(), `baize-${name}-`));

export async function startRedis(): Promise<Service> {
  const port = await freePort();
  return new Service(`redis://127.0.0.1:${port}`, {
    program: 'redis-server',
    args: ['--bind', '127.0.0.1', '--port', String(port), '--save', ''],
    ready: /Ready to accept/,
    folder: newFolder('redis'),
  }).start();
}

/** Debian keeps them off the path. */
function postgresProgram(name: string): string {
  const home = '/usr/lib/postgresql';
  const versions = existsSync(home) ? readdirSync(home).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(home, version, 'bin', name)).find(existsSync) ?? name;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
function postgresOwner(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

export async function startPostgres(): Promise<Service> {
  const folder = newFolder('postgres');
  const owner = postgresOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const initial = ['-D', folder, '-U', 'baize', '-A', 'trust', '-E', 'UTF8', '--locale', 'C', '--no-sync'];
  execFileSync(postgresProgram('initdb'), initial, { cwd: tmpdir(), ...owner });
  const port = await freePort();
  return new Service(`postgres://baize@127.0.0.1:${port}`, {
    program: postgresProgram('postgres'),
    args: ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F'],
    ready: /ready to accept/,
    folder,
    options: owner,
  }).start();
}

/** PgBouncer as it comes, but in transaction mode, and with one connection to PostgreSQL for all its clients. */
export async function startPgBouncer(postgres: Service): Promise<Service> {
  const folder = newFolder('pgbouncer');
  const owner = postgresOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const port = await freePort();
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(postgres.url).port} user=baize`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  return new Service(`postgres://baize@127.0.0.1:${port}`, {
    program: existsSync('/usr/sbin/pgbouncer') ? '/usr/sbin/pgbouncer' : 'pgbouncer',
    args: ['pgbouncer.ini'],
    ready: /process up/,
    folder,
    options: owner,
  }).start();
}

/** Runs one statement on a connection of its own. */
export async function query(url: string, text: string, values: unknown[] = []): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

let databases = 0;

/** The URL of a new, empty database. */
export async function newDatabase(postgres: Service): Promise<string> {
  const name = `baize_${++databases}`;
  await query(`${postgres.url}/postgres`, `create database ${name}`);
  return `${postgres.url}/${name}`;
}

/** The configuration that the docs give, with only its addresses changed. */
export function startNginx(port: number, upstreams: number[]): Promise<Service> {
  const folder = newFolder('nginx');
  const site = readFileSync(join(PROJECT, 'deploy/cluster/nginx.conf'), 'utf8')
    .replace(/baize(\d):2567/g, (_, number) => `127.0.0.1:${upstreams[number - 1]}`)
    .replace('listen 80', `listen 127.0.0.1:${port}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid pid; error_log stderr notice; ${process.getuid?.() === 0 ? 'user root;' : ''} events {}
     http { access_log off; ${temporary.join(' ')}\n${site} }`,
  );
  return new Service(`http://127.0.0.1:${port}/`, {
    program: existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx',
    args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    ready: /start worker process/,
    folder,
  }).start();
}
