import { randomInt } from 'node:crypto';
import { isVisible } from '../../schema/fields.ts';
import { ACCOUNT_LIMITS, type Account, type Member, PICTURES } from '../../schema/lobby.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Database, Schema } from '../store/database.ts';
import { eraseTemplates } from '../store/templates.ts';
import { beginLogin, endLogins, loginsOf, revokeLogins } from './logins.ts';
import { hashPassword, isPassword } from './passwords.ts';
import { listPlayer } from './ranking.ts';
import { refuseAccount } from './refusal.ts';
import { lockPlayers, newId } from './rows.ts';

/** Who someone is to the sign-in provider. */
export interface Identity {
  issuer: string;
  subject: string;
}

/** A password that was just shown to be right. It stops counting if the password changes meanwhile. */
export interface Proof {
  player: string;
  password: string;
}

/** An id as it is stored, from one as it was typed. */
export function readId(typed: string): string {
  return typed.trim().normalize('NFKC').toLowerCase();
}

function requireFitId(id: string): void {
  const { shortestId, longestId } = ACCOUNT_LIMITS;
  const { length } = [...id];
  if (length < shortestId || length > longestId || !/^[\p{L}\p{N}._-]+$/u.test(id) || !isVisible(id))
    refuseAccount('bad-id', shortestId, longestId);
}

/** An account belongs to a player who was a guest before, so that their seats and results are already its own. */
export class Accounts {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  of(player: string): Promise<Account | undefined> {
    return this.#db
      .selectFrom('accounts')
      .innerJoin('players', 'players.id', 'accounts.player')
      .select(['player', 'name', 'picture', 'login as id', 'portrait'])
      .where('player', '=', player)
      .executeTakeFirst();
  }

  /** For the server's owner, the oldest first. */
  all(): Promise<Pick<Account, 'player' | 'id' | 'name'>[]> {
    return this.#db
      .selectFrom('accounts')
      .innerJoin('players', 'players.id', 'accounts.player')
      .select(['player', 'login as id', 'name'])
      .orderBy('accounts.created_at')
      .execute();
  }

  async member(player: string): Promise<Member | undefined> {
    const account = await this.of(player);
    return account && { player, name: account.name, picture: account.picture };
  }

  async playerWith(key: { id: string } | Identity): Promise<string | undefined> {
    const columns = 'id' in key ? { login: readId(key.id) } : { issuer: key.issuer, subject: key.subject };
    const accounts = this.#db.selectFrom('accounts').select('player');
    return (await accounts.where((row) => row.and(columns)).executeTakeFirst())?.player;
  }

  /** Refuses an id that cannot be had, before a hash is spent on it. */
  async requireFreeId(id: string): Promise<void> {
    requireFitId(readId(id));
    if (await this.playerWith({ id })) refuseAccount('id-taken');
  }

  async signUp(player: string, id: string, password: string, name?: string): Promise<void> {
    await this.requireFreeId(id);
    if (!(await this.#attach(player, name, { login: readId(id), password: await hashPassword(password) })))
      refuseAccount((await this.of(player)) ? 'has-account' : 'id-taken');
  }

  /** It does nothing if the identity or the player has got an account meanwhile. */
  async signUpAs(player: string, { issuer, subject }: Identity, name?: string, webp?: Buffer): Promise<void> {
    const portrait = newId();
    const picture = webp && { portrait, picture: portrait, portrait_webp: webp.toString('base64') };
    await this.#attach(player, name, { issuer, subject, ...picture });
  }

  /** Null if the password is wrong, or there is no such player, or they have no password. */
  async prove(player: string | undefined, password: string): Promise<Proof | null> {
    const account = await this.#db
      .selectFrom('accounts')
      .select(['player', 'password'])
      .where('player', '=', player ?? '')
      .executeTakeFirst();
    const isRight = await isPassword(password, account?.password);
    return isRight && account?.password ? { player: account.player, password: account.password } : null;
  }

  /** Returns a new token. */
  logIn(who: Proof | { player: string }): Promise<string> {
    return this.#change(who, (transaction) => beginLogin(transaction, who.player));
  }

  logOut(login: string): Promise<void> {
    return this.#db.transaction().execute((transaction) => endLogins(transaction, [login]));
  }

  /** Ends every login but `kept`. */
  async setPassword(who: Proof | { player: string }, password: string, kept?: string): Promise<void> {
    const hash = await hashPassword(password);
    await this.#change(who, async (transaction) => {
      await transaction.updateTable('accounts').set({ password: hash }).where('player', '=', who.player).execute();
      const others = (await loginsOf(transaction, who.player)).filter((login) => login !== kept);
      await revokeLogins(transaction, others);
    });
  }

  async setPicture({ player, portrait }: Account, picture: string): Promise<void> {
    if (picture !== portrait && !PICTURES.some((each) => each === picture))
      refuse('malformed', `picture: is not one of ${PICTURES.join(', ')}`);
    await this.#db.updateTable('accounts').set({ picture }).where('player', '=', player).execute();
  }

  async portrait(id: string): Promise<Buffer | undefined> {
    const accounts = this.#db.selectFrom('accounts').select('portrait_webp');
    const webp = (await accounts.where('portrait', '=', id).executeTakeFirst())?.portrait_webp;
    return webp ? Buffer.from(webp, 'base64') : undefined;
  }

  /** The player goes too. Opponents keep their results, with nobody's name on the seat. */
  erase(who: Proof | { player: string }): Promise<void> {
    const { player } = who;
    return this.#change(who, async (transaction) => {
      await endLogins(transaction, await loginsOf(transaction, player));
      await eraseTemplates(transaction, player);
      await transaction.deleteFrom('seats').where('player', '=', player).execute();
      await transaction.deleteFrom('players').where('id', '=', player).execute();
    });
  }

  #change<Value>(who: Proof | { player: string }, act: (transaction: Database) => Promise<Value>): Promise<Value> {
    return this.#db.transaction().execute(async (transaction) => {
      await lockPlayers(transaction, [who.player]);
      const accounts = transaction.selectFrom('accounts').select('password');
      const account = await accounts.where('player', '=', who.player).executeTakeFirst();
      if (!account || ('password' in who && who.password !== account.password)) refuseAccount('wrong-login');
      return act(transaction);
    });
  }

  #attach(player: string, name: string | undefined, columns: Partial<Schema['accounts']>): Promise<boolean> {
    const picture = PICTURES[randomInt(PICTURES.length)] ?? PICTURES[0];
    return this.#db.transaction().execute(async (transaction) => {
      await lockPlayers(transaction, [player]);
      const made = await transaction
        .insertInto('accounts')
        .values({ picture, ...columns, player, created_at: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .returning('player')
        .executeTakeFirst();
      if (!made) return false;
      if (name) await transaction.updateTable('players').set({ name }).where('id', '=', player).execute();
      await listPlayer(transaction, player);
      return true;
    });
  }
}
