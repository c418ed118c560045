import type { Refused } from '../../schema/refusal.ts';
import { Refusal, refusal } from '../../schema/refusal.ts';
import { type Language, render } from '../../schema/text.ts';

/** Who is asking which server. `url` ends with a slash. */
export interface Caller {
  url: string;
  token?: string;
  language: Language;
  /** The server's password, for a route whose body is a file. */
  password?: string;
  /** Ends the call, in place of the usual time limit. */
  signal?: AbortSignal;
}

const PATIENCE = 30_000;

/** The keys of requests that may have taken effect unanswered. One that is made again carries the same key. */
const unanswered = new Map<string, string>();
const UNANSWERED_KEPT = 50;

function describe(body: unknown): string {
  if (body instanceof FormData) return [...body.values()].map(describe).join();
  return body instanceof Blob ? `${body.size} bytes` : JSON.stringify(body);
}

/** Calls a route under `api/`. It rejects with a `Refusal` whose message is in the caller's language. */
export async function request<Answer>(caller: Caller, method: string, path: string, body?: unknown): Promise<Answer> {
  const isJson = body !== undefined && !(body instanceof FormData) && !(body instanceof Blob);
  const what = `${caller.url} ${caller.token} ${method} ${path} ${describe(body)}`;
  const key = unanswered.get(what) ?? Math.random().toString(36).slice(2);
  unanswered.delete(what);
  const answer: { ok: boolean; body: unknown } | null = await fetch(`${caller.url}api/${path}`, {
    method,
    headers: {
      'accept-language': caller.language,
      ...(caller.token !== undefined && { authorization: `Bearer ${encodeURIComponent(caller.token)}` }),
      ...(caller.password !== undefined && { 'baize-password': encodeURIComponent(caller.password) }),
      ...(method !== 'GET' && { 'idempotency-key': key }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: body instanceof FormData || body instanceof Blob ? body : JSON.stringify(body),
    signal: caller.signal ?? (isJson || body === undefined ? AbortSignal.timeout(PATIENCE) : null),
  })
    .then(async (response) => ({ ok: response.ok, body: await response.json() }))
    .catch(() => null);
  // The server is trusted to answer each route with that route's type.
  if (answer?.ok) return answer.body as Answer;
  const error = isRefused(answer?.body)
    ? new Refusal(answer.body.reason, answer.body.text)
    : refusal('unreachable', caller.url);
  if (method !== 'GET' && ['unreachable', 'unavailable'].includes(error.reason)) unanswered.set(what, key);
  for (const oldest of [...unanswered.keys()].slice(0, -UNANSWERED_KEPT)) unanswered.delete(oldest);
  error.message = render(error.text, caller);
  throw error;
}

function isRefused(body: unknown): body is Refused {
  return typeof body === 'object' && body !== null && 'reason' in body && 'text' in body;
}
