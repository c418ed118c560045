import { RANKS, type Rank } from 'baize/rules';

const NAMES: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

export const pluralOf = (rank: Rank): string => `${NAMES[rank] ?? rank}s`;

export const rulesPage = {
  en: `Collect the most **books**: all four cards of a rank. Everyone is dealt 5, or 7 with two or three seats.

- On your turn, ask one player for a rank that you hold: drag a card of it to them.
- If they have any, they give you all of them, and you go again.
- If not, **go fish**: you draw a card. If it is the rank that you asked for, you show it and go again.
- A book is laid down at once. An empty hand draws a card, or sits out once the stock is gone.

The game ends with the thirteenth book, and a tie is shared.`,
  ko: `같은 숫자 네 장인 **세트**를 가장 많이 모으면 이깁니다. 5장씩, 두세 명이면 7장씩 받습니다.

- 자기 차례에 손에 있는 숫자를 한 사람에게 요청합니다. 그 카드를 상대에게 끌어다 놓으세요.
- 상대에게 그 숫자가 있으면 모두 받고, 한 번 더 합니다.
- 없으면 **고 피시**, 한 장을 가져옵니다. 요청한 숫자라면 보여 주고 한 번 더 합니다.
- 세트는 바로 내려놓습니다. 손이 비면 한 장을 가져오고, 더미도 없으면 쉽니다.

열세 번째 세트가 나오면 끝나며, 동점이면 공동 우승입니다.`,
  ja: `同じ数字4枚の**組**を最も多く集めた人の勝ちです。5枚ずつ、2〜3人なら7枚ずつ配ります。

- 手番では、手札にある数字を1人に要求します。そのカードを相手へドラッグします。
- 相手が持っていればすべて受け取り、もう一度要求できます。
- なければ**ゴーフィッシュ**で、1枚引きます。要求した数字なら、見せてもう一度要求できます。
- 組はすぐ場に出します。手札がなくなったら1枚引き、山札もなければ休みます。

13組そろったら終わりです。同点なら勝ちを分け合います。`,
};

export const translations = {
  ...Object.fromEntries(RANKS.map((rank) => [pluralOf(rank), { ko: rank, ja: rank }])),
  'Go Fish': { ko: '고 피시', ja: 'ゴーフィッシュ' },
  'Ask for cards, remember who asked, and collect all four.': {
    ko: '카드를 요청하고 기억해서 네 장을 모으세요.',
    ja: '聞いて、覚えて、4枚そろえよう。',
  },
  'Ask {0} for {1}': { ko: '{0} 님에게 {1} 요청', ja: '{0}に{1}を要求' },
  '{0} asked {1} for {2}, and got {3}': {
    ko: '{0}: {1} 님에게 {2} 요청, {3}장 받음',
    ja: '{0}が{1}に{2}を要求し、{3}枚もらいました',
  },
  '{0} asked {1} for {2}: go fish!': {
    ko: '{0}: {1} 님에게 {2} 요청, 고 피시!',
    ja: '{0}が{1}に{2}を要求：ゴーフィッシュ！',
  },
  '{0} fished {1}, and goes again': { ko: '{0}: {1} 낚음, 한 번 더', ja: '{0}が{1}を釣り、もう一度' },
  '{0} made a book of {1}': { ko: '{0}: {1} 세트 완성', ja: '{0}が{1}の組をそろえました' },
  'Asked: {0}': { ko: '요청: {0}', ja: '要求：{0}' },
  won: { ko: '모은 카드', ja: '取ったカード' },
  Books: { ko: '세트', ja: '組' },
  'Choose a card, then whom to ask': { ko: '카드를 고른 뒤 상대를 고르세요', ja: 'カードを選び、相手を選んでください' },
  'On your turn, choose a card and then whom to ask.': {
    ko: '자기 차례에 카드를 고른 뒤 상대를 고르세요.',
    ja: '手番でカードを選び、相手を選んでください。',
  },
};
