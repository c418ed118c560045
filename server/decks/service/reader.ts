import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { constants, getPriority, setPriority } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { DeckChoices } from '../../../schema/deck-choices.ts';
import { DECK_LIMITS } from '../../../schema/decks.ts';
import { Refusal } from '../../../schema/refusal.ts';
import { deckRefusal } from './deck-refusal.ts';
import type { Answer, Body, Job, ResultOf, Task } from './jobs.ts';

const IS_SOURCE = import.meta.url.endsWith('.ts');
const IDLE_MILLISECONDS = 120_000;
const HEAP_MEGABYTES = 512;

/**
 * Reads uploads one at a time in a process of its own. There a hostile file can be stopped, a crash in a picture
 * library takes no table with it, and the memory goes back to the system when nobody is importing.
 */
export class Reader {
  readonly #milliseconds: number;
  #child: ChildProcess | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(milliseconds = DECK_LIMITS.seconds * 1000) {
    this.#milliseconds = milliseconds;
  }

  /** Rejects with a `Refusal` if the files are at fault. */
  run<Name extends Task>(task: Name, body: Body, choices: DeckChoices): Promise<ResultOf<Name>>;
  async run(task: Task, body: Body, choices: DeckChoices): Promise<ResultOf<Task>> {
    const asked = this.#queue.then(() => this.#ask({ task, body, choices }));
    this.#queue = asked.catch(() => {});
    const answer = await asked;
    if ('result' in answer) return answer.result;
    // As an argument, so that nothing in it is taken for a placeholder.
    throw answer.refused ? new Refusal(answer.refused, ['{0}', answer.message]) : new Error(answer.message);
  }

  close(): void {
    clearTimeout(this.#idle);
    this.#child?.kill('SIGKILL');
    this.#child = null;
  }

  #ask(job: Job): Promise<Answer> {
    clearTimeout(this.#idle);
    const child = this.#child ?? this.#start();
    return new Promise<Answer>((resolve, reject) => {
      const deadline = setTimeout(() => child.kill('SIGKILL'), this.#milliseconds);
      const finish = (): void => {
        clearTimeout(deadline);
        child.off('message', onAnswer).off('exit', onExit).off('error', onError);
      };
      const onAnswer = (answer: Answer): void => {
        finish();
        this.#idle = setTimeout(() => this.close(), IDLE_MILLISECONDS).unref();
        resolve(answer);
      };
      const onError = (error: Error): void => {
        finish();
        reject(error);
      };
      const onExit = (code: number | null): void =>
        onError(
          code === null
            ? deckRefusal('too-costly', job.choices)
            : new Error(`The deck reader ended with code ${code}.`),
        );
      child.on('message', onAnswer).on('exit', onExit).on('error', onError).send(job);
    });
  }

  #start(): ChildProcess {
    const loader = IS_SOURCE ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href] : [];
    const child = fork(fileURLToPath(new URL(`reader-process.${IS_SOURCE ? 'ts' : 'js'}`, import.meta.url)), {
      execArgv: [...loader, `--max-old-space-size=${HEAP_MEGABYTES}`],
      // It handles strangers' files, so it gets none of the server's settings, which may hold passwords.
      env: {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('BAIZE_'))),
        VIPS_CONCURRENCY: '1',
      },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const forget = (): void => {
      if (this.#child === child) this.#child = null;
    };
    child.on('exit', forget).on('error', forget).unref();
    child.channel?.unref();
    if (child.pid !== undefined)
      setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    this.#child = child;
    return child;
  }
}
