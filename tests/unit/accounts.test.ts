import { expect, test } from 'vitest';
import { readAccountFlags } from '../../server/cli/account-options.ts';
import { hashPassword, isPassword } from '../../server/lobby/passwords.ts';
import { portraitUrl } from '../../server/lobby/portrait.ts';

const providerOf = (flags) => readAccountFlags({ signUp: 'open', oidcClientId: 'baize', ...flags }).provider;

test('one password hashes differently each time, and both hashes know it', async () => {
  const hashes = await Promise.all([1, 2].map(() => hashPassword('correct horse')));
  expect(hashes[0]).not.toBe(hashes[1]);
  const checks = [...hashes, null].map((hash) => isPassword('correct horse', hash));
  expect(await Promise.all(checks)).toEqual([true, true, false]);
});

test('a flood of passwords is turned away, not queued without end', async () => {
  const cheap = `scrypt$2$8$1$$${'A'.repeat(43)}`;
  const answers = await Promise.allSettled(Array.from({ length: 70 }, () => isPassword('a guess', cheap)));
  expect(answers.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(Array(4).fill('unavailable'));
  expect(await isPassword('a guess', cheap)).toBe(false);
});

test('the Kakao preset knows its issuer and scopes', () => {
  expect(providerOf({ oidc: 'kakao' })).toMatchObject({
    name: 'Kakao',
    issuer: 'https://kauth.kakao.com',
    scope: 'openid profile_nickname profile_image',
  });
  expect(providerOf({ oidc: 'https://id.example/realm' })).toMatchObject({ name: 'id.example', preset: null });
});

test('scopes may stand between commas, as Kakao’s docs write them', () => {
  expect(providerOf({ oidc: 'kakao', oidcScope: 'profile_nickname, openid' }).scope).toBe('profile_nickname openid');
});

test.each([
  ['google', 'openid profile', 'https://lh3.googleusercontent.com/a/picture=s96-c'],
  ['discord', 'openid identify', 'https://cdn.discordapp.com/avatars/1/a.png'],
])('the %s preset asks for "%s", and knows where its pictures are', (oidc, scope, picture) => {
  expect(providerOf({ oidc }).scope).toBe(scope);
  expect(portraitUrl(picture, providerOf({ oidc }))?.href).toBe(picture);
});

test.each([
  [{ oidc: 'cacao' }, 'a preset (kakao, google, discord)'],
  [{ oidc: 'http://id.example' }, 'must be an https URL'],
  [{ oidc: 'kakao', oidcClientId: undefined }, 'needs --oidc-client-id'],
  [{ oidc: 'kakao', oidcScope: 'profile' }, 'must include "openid"'],
  [{}, 'need --oidc'],
])('the flags %j are refused with their cause', (flags, message) => {
  expect(() => providerOf(flags)).toThrow(message);
});

test.each([
  ['https://id.example/me.png', 'https://id.example/me.png'],
  ['http://img.cdn.example/me.jpg', 'https://img.cdn.example/me.jpg'],
  ['https://notcdn.example/me.jpg', undefined],
  ['https://cdn.example.other.example/me.jpg', undefined],
  ['https://cdn.example@other.example/me.jpg', undefined],
  ['https://cdn.example:8443/me.jpg', undefined],
  ['ftp://cdn.example/me.jpg', undefined],
  ['me.jpg', undefined],
])('the picture %s is copied from %s', (claim, from) => {
  const provider = providerOf({ oidc: 'https://id.example', oidcPictureDomains: 'cdn.example' });
  expect(portraitUrl(claim, provider)?.href).toBe(from);
});
