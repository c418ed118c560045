import { Refusal, refusal, refuse } from '../../schema/refusal.ts';
import type { Text } from '../../schema/text.ts';
import { matchMaker, requestFromIPC, subscribeIPC } from '../colyseus.ts';
import { Elsewhere } from './leases.ts';

type Reply<Value> = { is: 'done'; value: Value } | { is: 'refused'; reason: string; text: Text } | { is: 'moved' };

const PING_TIMEOUT = 500;
const REQUEST_TIMEOUT = 10_000;

const channelOf = (process: string): string => `baize:${process}`;

/** Answers the requests that other processes send to this one. `run` throws `Elsewhere` if the table is not here. */
export async function serveRequests<Request>(
  process: string,
  run: (request: Request) => Promise<unknown>,
  report: (error: unknown) => void,
): Promise<void> {
  const answer = async (request: Request): Promise<Reply<unknown>> => {
    try {
      return { is: 'done', value: await run(request) };
    } catch (error) {
      if (error instanceof Elsewhere) return { is: 'moved' };
      if (!(error instanceof Refusal)) report(error);
      const { reason, text } = error instanceof Refusal ? error : refusal('unavailable');
      return { is: 'refused', reason, text };
    }
  };
  await subscribeIPC(
    matchMaker.presence,
    channelOf(process),
    (method, [request]) => method === 'call' || answer(request),
  );
}

/**
 * Has another process run a request, or throws `Elsewhere` if it surely has not. A request may not be safe to repeat,
 * so it is sent once, and only to a process that has just answered a ping.
 */
export async function requestFrom<Value>(process: string, request: unknown): Promise<Value> {
  const { presence } = matchMaker;
  await requestFromIPC(presence, channelOf(process), 'call', [], PING_TIMEOUT).catch(() => {
    throw new Elsewhere(process);
  });
  const answer = await requestFromIPC<Reply<Value>>(
    presence,
    channelOf(process),
    'run',
    [request],
    REQUEST_TIMEOUT,
  ).catch(() => refuse('unavailable'));
  if (answer.is === 'done') return answer.value;
  throw answer.is === 'moved' ? new Elsewhere(null) : new Refusal(answer.reason, answer.text);
}
