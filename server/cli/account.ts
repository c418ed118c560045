import { randomBytes } from 'node:crypto';
import { Command } from 'commander';
import type { Account } from '../../schema/lobby.ts';
import type { Accounts } from '../lobby/accounts.ts';
import type { Database } from '../store/database.ts';
import { databaseCommand } from './database.ts';
import { printable } from './report.ts';

/** It returns what to print. `id` is the command's argument, if it has one. */
type Act = (context: { id: string; accounts: Accounts; db: Database }) => Promise<string>;

/** An account from the sign-in provider has no id, so the owner knows it by its player, after this mark. No id has one. */
const BY_PLAYER = '@';

function subcommand(name: string, description: string, act: Act, idMeaning?: string): Command {
  const command = databaseCommand(name, async (db, { args }) => {
    const { Accounts } = await import('../lobby/accounts.ts');
    return act({ id: args[0] ?? '', accounts: new Accounts(db), db });
  }).description(description);
  return idMeaning ? command.argument('<id>', idMeaning) : command;
}

/** It is made here, since one on the command line would stay in the shell's history. */
function newPassword(): string {
  return randomBytes(8).toString('hex');
}

async function find(accounts: Accounts, id: string): Promise<Account> {
  const player = id.startsWith(BY_PLAYER) ? id.slice(1) : await accounts.playerWith({ id });
  const account = player === undefined ? undefined : await accounts.of(player);
  if (!account) throw new Error(`There is no account with the id "${id}". See "baize account list".`);
  return account;
}

const list: Act = async ({ accounts }) => {
  const rows = (await accounts.all()).map(({ id, player, name }) => ({ id: id ?? BY_PLAYER + player, name }));
  const width = rows.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  return rows.map(({ id, name }) => `${id.padEnd(width)}  ${printable(name)}`).join('\n') || 'There are no accounts.';
};

const add: Act = async ({ id, accounts, db }) => {
  const { Players } = await import('../store/players.ts');
  const password = newPassword();
  await accounts.requireFreeId(id);
  await accounts.signUp((await new Players(db).create(id.trim())).id, id, password);
  return `Made the account "${id}".\nPassword: ${password}`;
};

const resetPassword: Act = async ({ id, accounts }) => {
  const account = await find(accounts, id);
  if (account.id === null) throw new Error(`"${id}" logs in through the sign-in provider, and has no password.`);
  const password = newPassword();
  await accounts.setPassword(account, password);
  return `Reset the password of "${id}", and logged it out everywhere.\nPassword: ${password}`;
};

const erase: Act = async ({ id, accounts }) => {
  await accounts.erase(await find(accounts, id));
  return `Deleted the account "${id}".`;
};

export function accountCommand(): Command {
  const listed = 'as "baize account list" gives it';
  return new Command('account')
    .description('list, add or delete accounts, or reset a password, while the server runs or not')
    .addCommand(subcommand('list', "print each account's id and name", list))
    .addCommand(
      subcommand('add', 'make an account, even if sign-up is closed, and print its password', add, 'what to log in as'),
    )
    .addCommand(subcommand('reset-password', 'print a new password, and end every login', resetPassword, listed))
    .addCommand(subcommand('delete', 'delete an account for good, as its player could', erase, listed));
}
