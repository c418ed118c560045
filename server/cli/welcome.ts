import { resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { type Interfaces, ownUrls, type ServerAddress } from '../http/own-urls.ts';
import type { ServeOptions } from '../serve.ts';

/** What a server prints once it is ready. The first line holds its URL on this machine. */
export function welcome(
  where: ServerAddress & Pick<ServeOptions, 'data' | 'database'>,
  hasColor: boolean,
  interfaces?: Interfaces,
): string {
  const { local, lan, shared } = ownUrls(where, interfaces);
  const lines = [`Baize is at ${local}`, ...lan.map((address) => `On your network: ${address}`)];
  if (where.url) lines.push(`For players: ${where.url}`);
  lines.push(`Tables are saved in ${where.database === undefined ? resolve(where.data) : 'PostgreSQL'}`);
  if (!shared) return [...lines, 'Only this machine can reach it.'].join('\n');
  // Light on dark whatever the terminal's own colours, or the code would be a negative.
  const rows = renderUnicodeCompact(shared, { border: 2 }).split('\n');
  const code = rows.map((row) => (hasColor ? `\x1b[97;40m${row}\x1b[0m` : row));
  return [...lines, '', ...code, `Scan to open ${shared} on a phone.`].join('\n');
}
