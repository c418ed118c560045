import { RANKS, type Rank } from 'baize/rules';

const NAMES: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

/** A rank as it is said of so many cards: "ace", "7s". */
export const nameOf = (rank: Rank, count = 2): string => `${NAMES[rank] ?? rank}${count === 1 ? '' : 's'}`;
export const inWords = (count: number): string => ['one', 'two', 'three'][count - 1] ?? 'four';

export const rulesPage = {
  en: `Be the first to get rid of your cards. The whole pack is dealt, so some may hold one more than others.

- On your turn, lay one to four cards face down as the rank that is due: aces, then twos, and so on to kings and round again.
- You may lie, and you must if you have none. There is no passing.
- For a few seconds anyone may call **Cheat!** The first to call has the cards turned up.
- If any of them is of another rank, their player takes the whole pile. If all are true, the doubter does.
- Either way, the next player lays the next rank.

Your last cards win once nobody has doubted them, or they have proved true. If nobody is out after the last round from ace
to king, usually the eighth, the fewest cards win. Your score is the cards that you have left.`,
  ko: `카드를 가장 먼저 모두 내면 이깁니다. 카드를 전부 나누므로 한 장 더 받는 사람도 있습니다.

- 자기 차례에 정해진 숫자라고 하며 1~4장을 뒤집어 냅니다. A, 2, … K 순서를 반복합니다.
- 거짓말을 해도 되고, 그 숫자가 없으면 해야 합니다. 패스는 없습니다.
- 몇 초 동안 누구나 **거짓말!** 하고 외칠 수 있습니다. 가장 먼저 외친 사람이 카드를 확인합니다.
- 다른 숫자가 한 장이라도 있으면 낸 사람이, 모두 맞으면 의심한 사람이 더미를 전부 가져갑니다.
- 어느 쪽이든 다음 사람이 다음 숫자를 냅니다.

마지막 카드를 아무도 의심하지 않거나 사실로 밝혀지면 이깁니다. A부터 K까지의 마지막 바퀴(보통 여덟 번째)가 끝나도 다 낸 사람이 없으면 카드가 가장 적은 사람이 이깁니다. 점수는 남은 카드 수입니다.`,
  ja: `手札を最初になくした人の勝ちです。カードはすべて配るので、1枚多い人もいます。

- 手番では、決められた数字として1〜4枚を伏せて出します。A、2、…、Kの順に繰り返します。
- うそをついてもよく、その数字がなければうそをつくしかありません。パスはできません。
- 数秒の間、誰でも「**ダウト！**」と言えます。最初に言った人がカードをめくります。
- 違う数字が1枚でもあれば出した人が、すべて本当なら疑った人が、場札を全部引き取ります。
- どちらの場合も、次の人が次の数字を出します。

最後のカードが疑われないか、本当だとわかれば勝ちです。AからKまでの最後の周（通常は8周目）が終わっても誰も上がらなければ、手札の最も少ない人の勝ちです。得点は残った枚数です。`,
};

export const translations = {
  ...Object.fromEntries(RANKS.flatMap((rank) => [1, 2].map((count) => [nameOf(rank, count), { ko: rank, ja: rank }]))),
  one: { ko: '한', ja: '1' },
  two: { ko: '두', ja: '2' },
  three: { ko: '세', ja: '3' },
  four: { ko: '네', ja: '4' },
  Cheat: { ko: '다우트', ja: 'ダウト' },
  'Lay cards face down, say what they are, and catch those who lie.': {
    ko: '카드를 뒤집어 내고, 거짓말을 잡아내세요.',
    ja: 'カードを伏せて出し、うそを見破ろう。',
  },
  'Seconds to doubt': { ko: '의심할 수 있는 시간(초)', ja: 'ダウトできる秒数' },
  'Most rounds from ace to king': { ko: 'A부터 K까지 최대 바퀴 수', ja: 'AからKまでの最大周回数' },
  'Lay as {0}': { ko: '{0}(으)로 내기', ja: '{0}として出す' },
  'Cheat!': { ko: '거짓말!', ja: 'ダウト！' },
  heap: { ko: '더미', ja: '場札' },
  laid: { ko: '낸 카드', ja: '出したカード' },
  Believe: { ko: '믿기', ja: '信じる' },
  'Doubt it?': { ko: '의심할까요?', ja: 'ダウトする？' },
  'Really {0} {1}?': { ko: '정말 {1} {0} 장일까요?', ja: '本当に{1}が{0}枚？' },
  '{0} × {1}': { ko: '{1} {0}장', ja: '{1}が{0}枚' },
  'No cards left': { ko: '카드를 모두 냈습니다', ja: '手札を出し切りました' },
  'Fewest cards after the last round': {
    ko: '마지막 바퀴가 끝났을 때 카드가 가장 적습니다',
    ja: '最後の周が終わり、手札が最少でした',
  },
  'Round {0} of {1}': { ko: '{0}/{1}바퀴', ja: '{0}/{1}周' },
  'Next: {0}': { ko: '다음은 {0}', ja: '次は{0}' },
  '{0} claims {1} {2}': { ko: '{0}: “{2} {1} 장”', ja: '{0}「{2}が{1}枚」' },
  '{0} claimed {1} {2}': { ko: '{0}: {2} {1} 장이라고 냄', ja: '{0}が{2}として{1}枚出しました' },
  '{0} doubted {1}, who had laid {2}': { ko: '{0}: {1} 님을 의심, 카드는 {2}', ja: '{0}が{1}にダウト。カードは{2}' },
  '{0} took the pile of {1}': { ko: '{0}: 더미 {1}장 가져감', ja: '{0}が場札{1}枚を引き取りました' },
  'True! {0} takes the pile': { ko: '사실! {0} 님이 가져갑니다', ja: '本当！{0}が引き取ります' },
  '{0} caught {1}!': { ko: '{0} 님이 {1} 님을 잡았습니다!', ja: '{0}が{1}のうそを見破った！' },
  'Doubt the claim, or believe it.': { ko: '의심하거나 믿으세요.', ja: 'ダウトするか、信じてください。' },
  'On your turn, lay any one to four cards.': {
    ko: '자기 차례에 아무 카드나 1~4장 내세요.',
    ja: '手番で、好きなカードを1〜4枚出します。',
  },
};
