import { once } from 'node:events';
import { finished } from 'node:stream';
import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import type { GameInfo } from '../../schema/api.ts';
import { Refusal, refusal, refuse } from '../../schema/refusal.ts';
import { REPLAY_RATE, REPLAYS_AT_ONCE, type RowChange } from '../../schema/replay.ts';
import { checkReplay, replaySteps } from '../replay/replay.ts';
import { readCode } from '../room/codes.ts';
import { History } from '../store/history.ts';
import { TimeSlices } from '../time-slices.ts';
import { addressOf, type Call, type Env, personOf, type Routes } from './request.ts';
import type { Services } from './services.ts';

const CHUNK_LENGTH = 64_000;

/** A `Replay` as JSON, in chunks, since the whole of a long one would hold up the tables and fill the heap. */
async function* asJson(game: GameInfo | null, steps: AsyncIterable<RowChange[]>): AsyncGenerator<string> {
  let chunk = `{"game":${JSON.stringify(game)},"steps":[`;
  let comma = '';
  for await (const step of steps) {
    chunk += comma + JSON.stringify(step);
    comma = ',';
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}]}`;
}

export function replayRoutes(services: Services): Routes {
  const { db, plugins, limits, log } = services;
  const underWay = new Set<{ player: string }>();

  /** Counts a replay as the player's until it is sent or they leave, which is when the signal aborts. */
  function begin(call: Call, player: string): AbortSignal {
    if ([...underWay].filter((other) => other.player === player).length >= REPLAYS_AT_ONCE) refuse('rate');
    limits.spend(REPLAY_RATE, addressOf(call));
    const replay = { player };
    const ending = new AbortController();
    underWay.add(replay);
    finished(call.env.outgoing, () => {
      underWay.delete(replay);
      // As a refusal, so that it is not logged as a fault of the server's.
      ending.abort(refusal('not-now'));
    });
    return ending.signal;
  }

  return new Hono<Env>().get('/tables/:code/replay', async (call) => {
    const { id: player } = await personOf(call, services);
    const signal = begin(call, player);
    const slices = new TimeSlices(signal);
    const code = readCode(call.req.param('code')) ?? refuse('no-such-table');
    const history = (await History.ofGame(db, code)) ?? refuse('not-now');
    const plugin = plugins.get(await checkReplay(history, player, slices));
    const showsAll = call.req.query('cards') === 'all';
    const steps = replaySteps(history, { game: plugin?.game, player, showsAll }, slices);
    const { outgoing } = call.env;
    call.header('content-type', 'application/json');
    return stream(
      call,
      async (body) => {
        for await (const chunk of asJson(plugin?.info ?? null, steps)) {
          await body.write(chunk);
          // Node's compression takes thousands of chunks before it pushes back, so the socket is asked.
          if (outgoing.writableNeedDrain) await once(outgoing, 'drain', { signal });
        }
      },
      async (error) => {
        if (!signal.aborted && !(error instanceof Refusal)) log.error({ err: error }, 'replay failed');
        // The status has gone, so only a broken connection can say that this is not the whole answer.
        outgoing.destroy();
      },
    );
  });
}
