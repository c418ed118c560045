export const rulesPage = {
  en: `Take exactly as many tricks as you bid. Three to seven play, each for themselves, and aces are high.

## The deals
The first hands have ten cards, or eight with six players and seven with seven. Each deal has one card fewer, down to one, and
then one more, back up to the first size. After each deal the next card is turned up, and its suit is trump.

## Bidding
From the dealer's left, each bids a number of tricks, which may be none. The dealer bids last, and may not make the bids add up
to the number of tricks. So someone must be wrong.

## Tricks
- The player on the dealer's left leads first. Any card may be led, even a trump.
- Follow suit if you can, and otherwise play any card.
- The highest trump takes the trick or, if there is none, the highest card of the suit that was led. Its player leads next.

## Scoring
Each trick is 1 point, and an exact bid is 10 more. After the last deal the highest score wins, and a tie is shared.

## The host's options
- The most cards in a hand, as far as the deck allows.
- Whether the hands go down and up, up and down, only one way, or are dealt just once.
- Whether the dealer may make the bids add up.`,
  ko: `비드한 수만큼 정확히 트릭을 가져오는 게임입니다. 3~7명이 각자 겨루며, A가 가장 높습니다.

## 카드 돌리기
첫 판은 열 장씩(6명이면 여덟 장, 7명이면 일곱 장) 받습니다. 판마다 한 장씩 줄어 한 장이 되면, 다시 한 장씩 늘어 처음 장수로 돌아갑니다. 돌린 뒤 다음 카드를 펼치며, 그 무늬가 으뜸패입니다.

## 비드
딜러의 왼쪽부터 가져올 트릭 수를 비드합니다. 0도 됩니다. 마지막인 딜러는 비드의 합이 트릭 수와 같아지게 비드할 수 없습니다. 그래서 누군가는 반드시 틀립니다.

## 트릭
- 딜러의 왼쪽 사람이 먼저 냅니다. 으뜸패를 포함해 어떤 카드로도 시작할 수 있습니다.
- 첫 카드와 같은 무늬가 있으면 그 무늬를, 없으면 아무 카드나 냅니다.
- 가장 높은 으뜸패가, 으뜸패가 없으면 첫 카드의 무늬 중 가장 높은 카드가 트릭을 가져갑니다. 그 사람이 다음 트릭을 시작합니다.

## 점수
트릭 하나에 1점, 비드를 정확히 맞히면 10점을 더 받습니다. 마지막 판이 끝나면 점수가 가장 높은 사람이 이기며, 동점이면 공동 우승입니다.

## 방장의 옵션
- 손패의 최대 장수. 카드가 모자라면 줄어듭니다.
- 장수가 줄었다 늘지, 늘었다 줄지, 한 방향으로만 갈지, 한 판만 할지.
- 딜러가 비드의 합을 맞출 수 있는지.`,
  ja: `ビッドした数ちょうどのトリックを取るゲームです。3〜7人の個人戦で、Aが最も強いカードです。

## ディール
最初は10枚ずつ（6人なら8枚、7人なら7枚）配ります。ディールごとに1枚ずつ減らし、1枚になったら最初の枚数まで1枚ずつ増やします。配ったあと次のカードを表にし、そのスートが切り札になります。

## ビッド
ディーラーの左から、取るトリック数をビッドします。0でもかまいません。最後のディーラーは、合計がトリック数と同じになるビッドができません。そのため、必ず誰かが外れます。

## トリック
- ディーラーの左の人が最初にリードします。切り札を含め、どのカードでもリードできます。
- リードと同じスートがあればそれを、なければ好きなカードを出します。
- 最も強い切り札が、切り札がなければリードのスートで最も強いカードがトリックを取ります。取った人が次をリードします。

## 得点
1トリックにつき1点、ビッドちょうどならさらに10点です。最後のディールのあと、最も点の高い人の勝ちです。同点なら全員の勝ちです。

## ホストのオプション
- 手札の最大枚数。カードが足りなければ少なくなります。
- 枚数を減らして増やすか、増やして減らすか、片道だけか、1回だけか。
- ディーラーがビッドの合計を合わせてよいかどうか。`,
};

export const translations = {
  'Oh Hell': { ko: '오 헬', ja: 'オーヘル' },
  'Say exactly how many tricks you will take, as the hands shrink and grow.': {
    ko: '손패가 줄고 느는 동안, 가져올 트릭 수를 정확히 맞히세요.',
    ja: '増えたり減ったりする手札で、取るトリック数をぴたりと当てよう。',
  },
  'Most cards in a hand': { ko: '손패의 최대 장수', ja: '手札の最大枚数' },
  'Hand sizes go': { ko: '손패 장수의 변화', ja: '手札の枚数の変化' },
  'down-up': { ko: '줄었다 늘기', ja: '減ってから増える' },
  'up-down': { ko: '늘었다 줄기', ja: '増えてから減る' },
  down: { ko: '줄기만', ja: '減るだけ' },
  up: { ko: '늘기만', ja: '増えるだけ' },
  once: { ko: '한 판만', ja: '1回だけ' },
  'The dealer may not make the bids add up': {
    ko: '딜러는 비드의 합을 맞출 수 없음',
    ja: 'ディーラーはビッドの合計を合わせられない',
  },
  standard: { ko: '기본', ja: '標準' },
  short: { ko: '짧게', ja: 'ショート' },
  'one-deal': { ko: '단판', ja: '1ディール戦' },
  Trump: { ko: '으뜸패', ja: '切り札' },
  Bid: { ko: '비드', ja: 'ビッド' },
  'Bid, but not {0}': { ko: '비드({0} 제외)', ja: 'ビッド（{0}以外）' },
  'The dealer must bid {0}': { ko: '딜러는 {0}만 비드할 수 있습니다', ja: 'ディーラーは{0}しかビッドできません' },
  'Bid first.': { ko: '먼저 비드하세요.', ja: '先にビッドしてください。' },
  '{0} bid {1}': { ko: '{0} 님의 비드: {1}', ja: '{0}のビッドは{1}' },
  'Deal {0} of {1}': { ko: '{0}/{1}판', ja: 'ディール {0}/{1}' },
  'Bids {0}/{1}': { ko: '비드 합계 {0}/{1}', ja: 'ビッド合計 {0}/{1}' },
  Score: { ko: '점수', ja: '得点' },
  Tricks: { ko: '트릭', ja: 'トリック' },
};
