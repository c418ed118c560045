import { fileURLToPath } from 'node:url';
import { connect } from 'baize/client';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import claim from '../support/claim-game.ts';
import { enterLobby, newMember, PASSWORD, pressing, signUp } from '../support/lobby.ts';
import { leaveAfterTest, must, settled } from '../support/players.ts';
import { startProcess } from '../support/process.ts';
import { serverForFile } from '../support/server-for-file.ts';

const partners = { ...claim, definition: { ...claim.definition, id: 'partners', seats: { min: 4, max: 4 }, teams: 2 } };
const deals = {
  definition: { ...claim.definition, id: 'deals' },
  rules: {
    ...claim.rules,
    *offers(t) {
      yield* claim.rules.offers(t);
      for (const seat of t.seats) if (!seat.isBot) yield seat.press('Deal', () => t.gather());
    },
  },
};
const server = serverForFile({ games: [claim, partners, deals] });

const pair = (url = server.url) => Promise.all(['Ann', 'Bob'].map((name) => newMember(url, name)));
const historyOf = async (member) => (await member.ask('GET', 'account/history')).games;
const standingOf = async (member, query = '') => (await member.ask('GET', `ranking?${query}`)).mine;

async function begin(host, ...others) {
  const tables = [leaveAfterTest(await host.create({ game: 'claim' }))];
  for (const other of others) tables.push(leaveAfterTest(await other.join(tables[0].code)));
  await must(tables[0], { type: 'start' });
  await settled(...tables);
  return tables;
}

test('each game at a table counts, overall and by game, and a draw is neither a win nor a loss', async () => {
  const [ann, bob] = await pair();
  expect(await standingOf(ann)).toMatchObject({ wins: 0, losses: 0, chips: null });
  const [table] = await begin(ann, bob);
  for (const label of ['Win', 'Draw', 'Win']) {
    await must(table, pressing(table, label));
    await must(table, { type: 'start' });
  }
  for (const query of ['', 'game=claim']) {
    expect(await standingOf(ann, query)).toMatchObject({ rank: 1, wins: 2, losses: 0, chips: 20 });
    expect(await standingOf(bob, query)).toMatchObject({ rank: 2, wins: 0, losses: 2, chips: -20 });
  }
  expect(await standingOf(ann, 'game=freeform')).toBeNull();
  const history = await historyOf(bob);
  expect(history).toHaveLength(3);
  expect(history.find(({ seats }) => seats[0].isWinner).seats).toMatchObject([
    { name: 'Ann', isMe: false, isChallenger: false, score: 5, chips: 10 },
    { name: 'Bob', isMe: true, isWinner: false, score: 2, chips: -10 },
  ]);
  expect(JSON.stringify(history)).not.toContain(table.code);
});

test('a game against bots alone is in the history, and ranked apart', async () => {
  const ann = await newMember(server.url, 'Ann');
  const [table] = await begin(ann);
  await must(table, pressing(table, 'Win'));
  expect(await historyOf(ann)).toMatchObject([{ isAgainstBots: true, seats: [{ isMe: true }, { isBot: true }] }]);
  expect(await standingOf(ann)).toMatchObject({ wins: 0 });
  expect(await standingOf(ann, 'bots=true')).toMatchObject({ wins: 1 });
});

test('a guest is in no ranking until they sign up, and then brings their history', async () => {
  const [guest, bob] = [await connect(server.url, { name: 'Gus' }), await newMember(server.url, 'Bob')];
  const [table] = await begin(guest, bob);
  await must(table, pressing(table, 'Win'));
  const ranked = async () => (await bob.ask('GET', 'ranking?game=claim')).standings.map(({ name }) => name);
  expect(await ranked()).not.toContain('Gus');
  const gus = await signUp(guest);
  expect(await ranked()).toContain('Gus');
  expect(await standingOf(gus)).toMatchObject({ wins: 1 });
  expect(await historyOf(gus)).toHaveLength(1);
});

test('a player who gives up their seat has lost to a person, not left a bot', async () => {
  const [ann, bob] = await pair();
  const [anns, bobs] = await begin(ann, bob);
  await must(bobs, { type: 'stand' });
  await settled(anns);
  await must(anns, pressing(anns, 'Win'));
  expect([await standingOf(ann), await standingOf(bob)]).toMatchObject([{ wins: 1 }, { losses: 1 }]);
});

test('the last person to give up their seat has lost once they go, though the bots never finish', async () => {
  const ann = await newMember(server.url, 'Ann');
  const [table] = await begin(ann);
  await must(table, { type: 'stand' });
  expect(table.view.phase).toBe('playing');
  await table.leave();
  await expect.poll(() => standingOf(ann, 'bots=true')).toMatchObject({ wins: 0, losses: 1 });
});

test('whoever gave up a seat has lost though nobody wins, also when they or another take it up again', async () => {
  const [[ann, bob], cy] = [await pair(), await newMember(server.url, 'Cy')];
  const anns = leaveAfterTest(await ann.create({ game: 'deals' }));
  const bobs = leaveAfterTest(await bob.join(anns.code));
  await must(anns, { type: 'start' });
  await must(bobs, { type: 'stand' });
  const cys = leaveAfterTest(await cy.join(anns.code, { spectate: true }));
  const sitLater = async (table) => {
    await must(table, { type: 'sit', later: true });
    await must(anns, pressing(anns, 'Deal'));
    await settled(table);
  };
  await sitLater(cys);
  await must(cys, pressing(cys, 'Deal'));
  await must(cys, { type: 'stand' });
  await sitLater(bobs);
  await must(anns, pressing(anns, 'Draw'));
  const standings = await Promise.all([ann, bob, cy].map((each) => standingOf(each)));
  expect(standings).toMatchObject([{ losses: 0 }, { losses: 1 }, { losses: 1 }]);
  const [{ seats }] = await historyOf(bob);
  expect(seats.map(({ name, hasForfeited }) => [name, hasForfeited])).toEqual([
    ['Ann', false],
    ['Bob', true],
    ['Cy', true],
  ]);
});

test('deleting a table is a loss where there is no other side to win', async () => {
  const ann = await newMember(server.url, 'Ann');
  const table = leaveAfterTest(await ann.create({ game: 'klondike' }));
  await must(table, { type: 'start' });
  await must(table, { type: 'deleteTable' });
  expect(await standingOf(ann, 'bots=true')).toMatchObject({ wins: 0, losses: 1 });
});

test('partners share their result', async () => {
  const [host, ...guests] = await Promise.all(['Ann', 'Bob', 'Cy', 'Di'].map((name) => newMember(server.url, name)));
  const table = leaveAfterTest(await host.create({ game: 'partners' }));
  for (const guest of guests) leaveAfterTest(await guest.join(table.code));
  await must(table, { type: 'start' });
  await must(table, pressing(table, 'Win'));
  const [won, lost] = [
    { wins: 1, losses: 0 },
    { wins: 0, losses: 1 },
  ];
  const standings = await Promise.all([host, ...guests].map((each) => standingOf(each, 'game=partners')));
  expect(standings).toMatchObject([won, lost, won, lost]);
});

/** Ann challenges Bob, he accepts, and both are at the table. */
async function challenged(ann, bob) {
  await Promise.all([enterLobby(ann), enterLobby(bob)]);
  const { id } = await ann.ask('POST', 'challenges', { to: bob.account.player, game: 'claim' });
  const { code } = await bob.ask('POST', `challenges/${id}/accept`);
  const tables = [leaveAfterTest(await ann.join(code)), leaveAfterTest(await bob.join(code))];
  await settled(...tables);
  return tables;
}

async function goAway(table, witness) {
  const { me } = table.view;
  await table.leave();
  await expect.poll(() => witness.view.seats.find(({ id }) => id === me).isConnected).toBe(false);
}

/** A game that Ann starts while Bob, who has a seat, is away. */
async function begunWithoutBob() {
  const [ann, bob] = await pair();
  const table = leaveAfterTest(await ann.create({ game: 'claim' }));
  const bobs = await bob.join(table.code);
  await settled(table);
  await goAway(bobs, table);
  await must(table, { type: 'start' });
  return { ann, bob, table };
}

async function expectUncounted(player, winner) {
  expect(await historyOf(player)).toEqual([]);
  expect(await historyOf(winner)).toMatchObject([{ isAgainstBots: true }]);
  expect([await standingOf(winner), await standingOf(player)]).toMatchObject([{ wins: 0 }, { losses: 0 }]);
}

test.each(['stays away', 'looks in', 'gives up the seat'])(
  'a player who is away at the start and %s is not counted, until the next game',
  async (deed) => {
    const { ann, bob, table } = await begunWithoutBob();
    const bobs = deed === 'stays away' ? null : leaveAfterTest(await bob.join(table.code));
    if (deed === 'gives up the seat') await must(bobs, { type: 'stand' });
    await must(table, pressing(table, 'Win'));
    await expectUncounted(bob, ann);

    leaveAfterTest(await bob.join(table.code));
    await must(table, { type: 'start' });
    await must(table, pressing(table, 'Win'));
    expect(await standingOf(bob)).toMatchObject({ losses: 1 });
  },
);

test('a player who is away at the start is counted once they move', async () => {
  const { ann, bob, table } = await begunWithoutBob();
  const bobs = leaveAfterTest(await bob.join(table.code));
  await must(bobs, pressing(bobs, 'Win'));
  expect([await standingOf(ann), await standingOf(bob)]).toMatchObject([{ losses: 1 }, { wins: 1 }]);
});

test('a player who goes away after the start still loses', async () => {
  const [ann, bob] = await pair();
  const [anns, bobs] = await begin(ann, bob);
  await goAway(bobs, anns);
  await must(anns, pressing(anns, 'Win'));
  expect(await standingOf(bob)).toMatchObject({ losses: 1 });
});

test('a spectator who is given a seat and never moves is not counted', async () => {
  const [[ann, bob], cy] = [await pair(), await newMember(server.url, 'Cy')];
  const [anns, bobs] = await begin(ann, bob);
  const seat = bobs.view.me;
  leaveAfterTest(await cy.join(anns.code, { spectate: true }));
  await goAway(bobs, anns);
  await must(anns, { type: 'giveSeat', seat, to: anns.view.spectators[0].id });
  await must(anns, pressing(anns, 'Win'));
  await expectUncounted(cy, ann);
});

test('a removed player gets no loss', async () => {
  const [ann, bob] = await pair();
  const [anns, bobs] = await begin(ann, bob);
  await must(anns, { type: 'removePlayer', id: bobs.view.me });
  await must(anns, pressing(anns, 'Win'));
  await expectUncounted(bob, ann);
});

test('a challenger can neither end the game under their opponent, nor play again without them', async () => {
  const [anns, bobs] = await challenged(...(await pair()));
  for (const command of [{ type: 'deleteTable' }, { type: 'removePlayer', id: bobs.view.me }])
    expect(await anns.send(command)).toMatchObject({ ok: false, reason: 'challenge-on' });
  await must(bobs, pressing(bobs, 'Win'));
  await goAway(bobs, anns);
  expect(await anns.send({ type: 'start' })).toMatchObject({ ok: false, reason: 'opponent-away' });
  await must(anns, { type: 'deleteTable' });
});

test('a challenger may remove an opponent who is away, and wins nothing by it', async () => {
  const [ann, bob] = await pair();
  const [anns, bobs] = await challenged(ann, bob);
  const id = bobs.view.me;
  await goAway(bobs, anns);
  await must(anns, { type: 'removePlayer', id });
  await must(anns, pressing(anns, 'Win'));
  await expectUncounted(bob, ann);
});

test('a deleted player’s opponent keeps their games, also one that was under way, without the name', async () => {
  const [ann, bob] = await pair();
  const [table] = await begin(ann, bob);
  await must(table, pressing(table, 'Win'));
  await must(table, { type: 'start' });
  await bob.ask('DELETE', 'account', { password: PASSWORD });
  await must(table, pressing(table, 'Win'));
  const past = { isAgainstBots: false, seats: [{ name: 'Ann' }, { name: null, picture: null, isBot: false }] };
  expect(await historyOf(ann)).toMatchObject([past, past]);
  expect(await standingOf(ann)).toMatchObject({ wins: 2 });
  expect(JSON.stringify(await ann.ask('GET', 'ranking'))).not.toContain(bob.account.player);
});

test('if its result cannot be stored, the last move does not happen either', async () => {
  const { db } = server.services;
  const [ann, bob] = await pair();
  const [table] = await begin(ann, bob);
  const saved = () => db.selectFrom('commits').select('seq').where('code', '=', table.code).execute();
  const before = await saved();
  await sql`create trigger broken before insert on standings begin select raise(fail, 'disk fault'); end`.execute(db);
  expect(await table.send(pressing(table, 'Win'))).toMatchObject({ ok: false, reason: 'not-saved' });
  expect([await saved(), await historyOf(ann)]).toEqual([before, []]);

  await sql`drop trigger broken`.execute(db);
  await must(table, pressing(table, 'Win'));
  expect(await historyOf(ann)).toHaveLength(1);
});

test('a server killed among last moves has one result for each game that ended, and none for the rest', async () => {
  const args = ['--plugin', fileURLToPath(new URL('../support/claim-game.ts', import.meta.url))];
  const first = await startProcess({ args });
  onTestFinished(() => first.close());
  const [ann, bob] = await pair(first.url);
  const tables = await Promise.all(Array.from({ length: 12 }, async () => (await begin(ann, bob))[0]));

  // Four are acknowledged, four are on their way as it dies, and four are not sent.
  const win = (table) => table.send(pressing(table, 'Win'));
  await Promise.all(tables.slice(0, 4).map((table) => must(table, pressing(table, 'Win'))));
  await Promise.race(tables.slice(4, 8).map(win));
  await first.stop('SIGKILL');
  await Promise.all(tables.map((table) => table.leave()));

  const second = await startProcess({ args, data: first.data, port: first.port });
  onTestFinished(() => second.close());
  const again = await Promise.all(tables.map(async ({ code }) => leaveAfterTest(await ann.join(code))));
  const unfinished = again.filter(({ view }) => view.phase === 'playing');
  expect(again.slice(0, 4).map(({ view }) => view.phase)).toEqual(Array(4).fill('over'));
  expect(await historyOf(ann)).toHaveLength(12 - unfinished.length);

  await Promise.all(unfinished.map(win));
  expect(await historyOf(bob)).toHaveLength(12);
  expect([await standingOf(ann), await standingOf(bob)]).toMatchObject([
    { wins: 12, losses: 0, chips: 120 },
    { wins: 0, losses: 12, chips: -120 },
  ]);
});
