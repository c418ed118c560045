import { fill, inLanguage, type Language, type Phrase } from '../../../schema/text.ts';

const WORDS = {
  away: ['Away', '자리 비움', '離席中'],
  out: ['Out', '탈락', '脱落'],
  faceDown: ['Face down', '뒷면으로', '裏向きに'],
  emptyHand: ['Your hand', '내 손패', 'あなたの手札'],
  takeOne: ['Take one from {0}', '{0} 님에게서 한 장 뽑기', '{0}さんから1枚引く'],
  owned: ['{0} · {1}', '{0} · {1}', '{0}・{1}'],
  hidden: ['{0} · only you see this', '{0} · 나만 보임', '{0}・自分だけに表示'],
  tableau: ['Your tableau', '내 앞자리', 'あなたの場'],
  screened: ['Only you see this', '나만 보임', '自分だけに表示'],
  scores: ['Score pad', '점수표', 'スコア表'],
} as const satisfies Record<string, Phrase>;

export function say(language: Language, key: keyof typeof WORDS, ...args: string[]): string {
  return fill(inLanguage(WORDS[key], language), args);
}
