import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';

export interface Reading {
  /** Microseconds on all its threads, user and system. */
  cpu: number;
  /** Written to sockets, with WebSocket framing. */
  bytes: number;
  resident: number;
  /** The heap in use, and the buffers outside it. */
  live: number;
  /** The event loop's longest hold in milliseconds, since the reading that had it watched. */
  hold: { clock: number; cpu: number };
}

const PROBE = new URL('probe.js', import.meta.url).href;

/** A server in a process of its own, which prints its loopback URL. */
export class MeasuredServer {
  readonly url: string;
  readonly #child: ChildProcess;

  private constructor(child: ChildProcess, url: string) {
    this.#child = child;
    this.url = url;
  }

  /** With `PROFILE` set to a folder, it leaves a CPU profile there. */
  static start(file: URL, args: string[] = []): Promise<MeasuredServer> {
    const profiling = process.env.PROFILE ? ['--cpu-prof', '--cpu-prof-dir', process.env.PROFILE] : [];
    const child = fork(file, args, {
      execArgv: ['--expose-gc', '--import', PROBE, ...profiling],
      env: { PATH: process.env.PATH, NODE_ENV: 'production', BAIZE_RATE_SCALE: '100000' },
      silent: true,
    });
    let output = '';
    return new Promise((resolve, reject) => {
      child.stderr?.on('data', (text) => {
        output = (output + text).slice(-2000);
      });
      child.stdout?.on('data', (text) => {
        const [, port] = String(text).match(/http:\/\/\S+:(\d+)\//) ?? [];
        if (port) resolve(new MeasuredServer(child, `http://127.0.0.1:${port}/`));
      });
      child.once('exit', () => reject(new Error(`${file} ended:\n${output}`)));
    });
  }

  /** `collects` has it collect its garbage first. `watchesLoop` starts a timer, which costs it some CPU from then on. */
  async read({ collects = false, watchesLoop = false } = {}): Promise<Reading> {
    this.#child.send({ collects, watchesLoop });
    return (await once(this.#child, 'message'))[0];
  }

  async stop(): Promise<void> {
    this.#child.disconnect();
    await once(this.#child, 'exit');
  }
}
