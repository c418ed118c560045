import { parentPort, workerData } from 'node:worker_threads';
import { z } from 'zod';
import { connectSqlite, requireBaize, writeCopy } from './sqlite.ts';
import { verify } from './verify.ts';

const { source, target } = z.object({ source: z.string(), target: z.string() }).parse(workerData);

const original = connectSqlite(source);
await requireBaize(original);
await writeCopy(original, target);
parentPort?.postMessage(await verify(connectSqlite(target)));
// The thread's end closes both files.
