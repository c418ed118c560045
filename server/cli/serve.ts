import { delimiter } from 'node:path';
import { Command, Option } from 'commander';
import { Proxies } from '../http/addresses.ts';
import type { ServeOptions } from '../serve.ts';
import { type AccountFlags, accountOptions, readAccountFlags } from './account-options.ts';
import { dataOption, invalid, notEmpty, portOption } from './options.ts';

interface Flags extends Omit<ServeOptions, 'plugins' | 'log'>, AccountFlags {
  plugin?: string[];
  trustProxy?: string[];
  logLevel: string;
}

const EXAMPLES = `
Examples:
  baize serve
  BAIZE_PASSWORD=... baize serve --data /var/lib/baize --plugin my-game/game.ts
  baize serve --host 127.0.0.1 --trust-proxy --url https://example.org/cards/`;

/** It lifts every limit out of reach, and keeps a bucket's size a safe integer. */
const LARGEST_SCALE = 1e9;
const LOOPBACK = ['127.0.0.0/8', '::1'];

function parseProxies(text: string): string[] {
  if (/^(loopback|1|true|yes|on)$/i.test(text)) return LOOPBACK;
  const ranges = text.split(',').map((range) => range.trim());
  try {
    new Proxies(ranges);
  } catch (error) {
    if (error instanceof Error) invalid(error.message);
  }
  return ranges;
}

function parseUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) invalid('It should look like https://example.org/cards/');
  return url.origin + url.pathname.replace(/\/*$/, '/');
}

function parseScale(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text)))) invalid('It should be a number above 0.');
  return Math.min(Number(text), LARGEST_SCALE);
}

function parseDays(text: string): number {
  return /^\d{1,3}$/.test(text) ? Number(text) : invalid('Give how many to keep, up to 999, or 0 to make none.');
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('run the server')
    .addOption(portOption())
    .option('--host <address>', 'the address to listen on (default: all)', notEmpty)
    .addOption(dataOption())
    .option('--daily-backups <count>', 'back up each day to "backups" in the data folder, and keep so many', parseDays)
    .option(
      '--plugin <path>',
      `a game's file, folder or package, or a folder of games; give it again, or put "${delimiter}" between, for more`,
      (text, earlier: string[] = []) => [...earlier, ...notEmpty(text).split(delimiter).filter(Boolean)],
    )
    .option('--password <text>', 'needed to make a table; an invite link is enough to join one', notEmpty)
    .option('--rate-scale <factor>', 'multiplies every limit on a rate or per address', parseScale, 1)
    .addOption(
      new Option('--log-level <level>', 'what is logged, as JSON lines on standard error')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .optionsGroup('Behind a proxy:')
    .option('--url <url>', 'where players open the page, if that is a proxy or a container', parseUrl)
    .addOption(
      new Option('--trust-proxy [addresses]', 'believe X-Forwarded-For from these addresses or ranges, between commas')
        .preset('loopback')
        .argParser(parseProxies),
    )
    .optionsGroup('PostgreSQL and clusters:')
    .option('--database <url>', 'a PostgreSQL database, in place of the data folder')
    .option('--redis <url>', 'with --database, makes this one process of a cluster')
    .option(
      '--public-address <address>',
      'where sockets reach this one process of a cluster; --url is the page of them all (default: its host and port)',
    )
    .action(async ({ plugin, trustProxy, logLevel, ...options }: Flags) => {
      const accounts = readAccountFlags(options);
      const [{ loadPlugins }, { run }] = await Promise.all([import('../plugins/load.ts'), import('./run.ts')]);
      await run({ ...options, accounts, trustedProxies: trustProxy, plugins: await loadPlugins(plugin) }, logLevel);
    });
  for (const option of accountOptions()) command.addOption(option.helpGroup('Accounts:'));
  return command.addHelpText('after', EXAMPLES);
}
