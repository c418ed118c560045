import { Refusal, refusal, refuse } from '../../schema/refusal.ts';
import type { Text } from '../../schema/text.ts';
import { matchMaker, requestFromIPC, subscribeIPC } from '../colyseus.ts';
import { Elsewhere } from './leases.ts';

type Answer<Value> = { is: 'done'; value: Value } | { is: 'refused'; reason: string; text: Text } | { is: 'moved' };

const CALLING_PATIENCE = 500;
const ERRAND_PATIENCE = 10_000;

const channelOf = (process: string): string => `baize:${process}`;

/** Takes the errands that other processes send to this one. `run` throws `Elsewhere` if the table is not here. */
export async function takeErrands<Errand>(
  process: string,
  run: (errand: Errand) => Promise<unknown>,
  report: (error: unknown) => void,
): Promise<void> {
  const answer = async (errand: Errand): Promise<Answer<unknown>> => {
    try {
      return { is: 'done', value: await run(errand) };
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
    (method, [errand]) => method === 'call' || answer(errand),
  );
}

/**
 * Has another process run an errand, or throws `Elsewhere` if it surely has not. An errand may not be safe to repeat,
 * so it is sent once, and only to a process that has just answered a call.
 */
export async function sendErrand<Value>(process: string, errand: unknown): Promise<Value> {
  const { presence } = matchMaker;
  await requestFromIPC(presence, channelOf(process), 'call', [], CALLING_PATIENCE).catch(() => {
    throw new Elsewhere(process);
  });
  const answer = await requestFromIPC<Answer<Value>>(
    presence,
    channelOf(process),
    'run',
    [errand],
    ERRAND_PATIENCE,
  ).catch(() => refuse('unavailable'));
  if (answer.is === 'done') return answer.value;
  throw answer.is === 'moved' ? new Elsewhere(null) : new Refusal(answer.reason, answer.text);
}
