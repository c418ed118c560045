import type { Phrase } from '../../../schema/text.ts';

export const ENTRY = {
  lobby: ['Lobby', '로비', 'ロビー'],
  signUp: ['Sign up…', '회원가입…', '新規登録…'],
} as const satisfies Record<string, Phrase>;
