#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { accountCommand } from './account.ts';
import { backupCommand, restoreCommand } from './backup.ts';
import { copyCommand } from './copy.ts';
import { deckCommand } from './deck.ts';
import { devCommand } from './dev.ts';
import { exitSoon } from './exit.ts';
import { newCommand } from './new.ts';
import { readEnvironment } from './options.ts';
import { pruneCommand } from './prune.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';
import { tablesCommand } from './tables.ts';

const root = import.meta.url.endsWith('.ts') ? '../..' : '../../..';
const manifest = createRequire(import.meta.url)(`${root}/package.json`);
const { version, engines }: { version: string; engines: { node: string } } = manifest;

const program = new Command('baize')
  .description('A self-hosted card table.')
  .addCommand(serveCommand())
  .addCommand(newCommand())
  .addCommand(devCommand())
  .addCommand(simulateCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(accountCommand())
  .addCommand(tablesCommand())
  .addCommand(pruneCommand())
  .addCommand(copyCommand())
  .addCommand(deckCommand());
readEnvironment(program);
program.version(version).addHelpText('after', '\nEach flag is also an environment variable: --port is BAIZE_PORT.');

try {
  // npm only warns of this, and the failure that would follow names nothing that a host could act on.
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0)
    throw new Error(`Node ${oldest} or later is needed, and this is ${process.versions.node}. See https://nodejs.org/`);
  await program.parseAsync();
} catch (error) {
  console.error(`baize: ${error instanceof Error ? error.message : String(error)}`);
  exitSoon(1);
}
