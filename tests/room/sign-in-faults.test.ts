import { once } from 'node:events';
import { createServer } from 'node:http';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { providerFrom } from '../../server/lobby/provider.ts';
import { SignIns } from '../../server/lobby/sign-ins.ts';
import { hashToken, Players } from '../../server/store/players.ts';
import { openSqlite } from '../../server/store/sqlite.ts';
import { scratchFolder } from '../support/scratch.ts';

const BAD_CLIENT = { error: 'invalid_client', error_code: 'KOE010' };
const NO_ID_TOKEN = { access_token: 'a-private-token', token_type: 'bearer' };

test.each([
  ['no secret', undefined, 401, {}, BAD_CLIENT, 'Set BAIZE_OIDC_CLIENT_SECRET'],
  ['a wrong secret', 'wrong', 401, { 'www-authenticate': 'Bearer realm="oauth"' }, BAD_CLIENT, 'Check both'],
  ['OpenID Connect switched off', 'right', 200, {}, NO_ID_TOKEN, 'Switch on OpenID Connect'],
])('with %s, the log says what to do', async (_, oidcClientSecret, status, headers, body, advice) => {
  const json = { 'content-type': 'application/json' };
  const standIn = createServer((request, response) => {
    const discovery = { issuer, authorization_endpoint: `${issuer}/authorize`, token_endpoint: `${issuer}/token` };
    if (request.url === '/token') response.writeHead(status, { ...json, ...headers }).end(JSON.stringify(body));
    else response.writeHead(200, json).end(JSON.stringify(discovery));
  });
  await once(standIn.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${standIn.address().port}`;
  const db = await openSqlite(scratchFolder());
  onTestFinished(() => db.destroy().then(() => standIn.close().closeAllConnections()));
  const lines = [];
  const provider = providerFrom({ oidc: 'kakao', oidcIssuer: issuer, oidcClientId: 'baize', oidcClientSecret });
  const signIns = new SignIns(db, provider, pino({}, { write: (line) => lines.push(line) }));

  const login = hashToken((await new Players(db).create('Ann')).token);
  const state = new URL(await signIns.begin(login, `${issuer}/back`)).searchParams.get('state');
  await expect(signIns.finish(login, new URLSearchParams({ state, code: 'a-private-code' }))).rejects.toThrow('Kakao');
  expect(JSON.parse(lines[0]).advice).toContain(advice);
  expect(lines.join()).not.toContain('a-private');
});
