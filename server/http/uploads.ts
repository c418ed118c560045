import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished, Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type DeckChoices, deckChoices } from '../../schema/deck-choices.ts';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { parseOrRefuse } from '../../schema/fields.ts';
import { refusal, refuse } from '../../schema/refusal.ts';
import type { Body, ResultOf, Task } from '../decks/service/jobs.ts';
import { Reader } from '../decks/service/reader.ts';
import { addressOf, type Call } from './request.ts';
import { type Slot, UploadSlots } from './upload-slots.ts';

/** Room for the headers of each file in a form. */
const BODY_BYTES = DECK_LIMITS.uploadBytes + DECK_LIMITS.files * 500;

/** The query's `choices`, which is JSON. */
export function choicesOf(call: Call): DeckChoices {
  let json: unknown;
  try {
    json = JSON.parse(call.req.query('choices') ?? '{}');
  } catch {
    refuse('malformed', 'choices is not JSON');
  }
  return parseOrRefuse(deckChoices, json);
}

/** Writes a body to a file, unless it is too large, is cut short or loses its slot. */
async function receive(incoming: IncomingMessage, path: string, slot: Slot): Promise<void> {
  let bytes = 0;
  const meter = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      bytes += chunk.length;
      slot.received(chunk.length);
      done(bytes > BODY_BYTES ? refusal('too-large', DECK_LIMITS.uploadBytes) : null, chunk);
    },
  });
  // The request stays out of the pipeline, which would close its socket before a refusal could be sent.
  finished(incoming, (error) => error && meter.destroy(refusal('malformed', 'the upload was cut short')));
  await pipeline(incoming.pipe(meter), createWriteStream(path), { signal: slot.evicted }).catch((error: unknown) => {
    throw slot.evicted.aborted ? refusal('unavailable') : error;
  });
}

/** Passes requests' bodies to the reader through temporary files, so that this process never holds or parses one. */
export class Uploads {
  readonly #reader = new Reader();
  readonly #slots = new UploadSlots(Date.now);

  async read<Name extends Task>(task: Name, call: Call, player: string): Promise<ResultOf<Name>> {
    const choices = choicesOf(call);
    if (Number(call.req.header('content-length')) > BODY_BYTES) refuse('too-large', DECK_LIMITS.uploadBytes);
    const upload = task === 'template' ? undefined : call.req.query('upload');
    const slot = this.#slots.take({ player, address: addressOf(call) }) ?? refuse('unavailable');
    let folder: string | undefined;
    try {
      let body: Body;
      if (upload === undefined) {
        folder = await mkdtemp(join(tmpdir(), 'baize-upload-'));
        body = { path: join(folder, 'body'), type: call.req.header('content-type') ?? '' };
        await receive(call.env.incoming, body.path, slot);
      } else body = { upload };
      slot.complete();
      return await this.#reader.run(task, body, choices);
    } finally {
      this.#slots.release(slot);
      if (folder) await rm(folder, { recursive: true, force: true });
    }
  }
}
