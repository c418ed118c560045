export const rulesPage = {
  en: `Two players race to peg 121 points, and the game ends the moment that one does. Aces are low and count 1, and pictures count 10. All the counting is done for you.

## The crib
Each is dealt six cards, and gives two to the **crib**, an extra hand that belongs to the dealer. Then the **starter** is turned up. If it is a jack, the dealer pegs 2 for **his heels**. The deal alternates.

## The play
The dealer’s opponent leads. Take turns to play a card, and add it to the count, which may not pass 31. If you cannot play, it is a **go**, and the other plays on. When neither can, the count starts again, and whoever did not play last leads.

| Your card makes | Points |
|---|---|
| A count of 15 or 31 | 2 |
| Two, three or four of a rank in a row | 2, 6 or 12 |
| A run with the last cards, three or more in any order | 1 a card |
| The last card of a count under 31 | 1 |

## The show
The opponent’s hand is counted first, then the dealer’s, and then the crib, each with the starter as a fifth card.

| Each | Points |
|---|---|
| Group of cards that adds up to 15 | 2 |
| Pair | 2 |
| Run of three or more | 1 a card |
| Flush of the four in the hand, or of all five. A crib needs all five | 4 or 5 |
| **His nobs**: the jack of the starter’s suit | 1 |`,
  ko: `두 사람이 121점을 향해 겨루며, 한 사람이 도달하는 순간 끝납니다. A는 가장 낮은 1, 그림 카드는 10으로 셉니다. 점수는 자동으로 계산됩니다.

## 크립
여섯 장씩 받아 두 장을 딜러의 추가 패인 **크립**에 냅니다. 그다음 **스타터**를 펼칩니다. J이면 딜러가 **히즈 힐스**로 2점을 얻습니다. 딜러는 번갈아 맡습니다.

## 플레이
딜러의 상대부터 한 장씩 내며 합계를 더합니다. 합계는 31을 넘을 수 없습니다. 낼 수 없으면 **고**가 되고 상대가 계속 냅니다. 둘 다 낼 수 없으면 마지막에 내지 않은 사람부터 합계를 새로 시작합니다.

| 낸 카드로 | 점수 |
|---|---|
| 합계 15 또는 31 | 2 |
| 같은 숫자가 연달아 두 장, 세 장, 네 장 | 2, 6, 12 |
| 마지막 세 장 이상이 순서와 상관없이 런 | 장당 1 |
| 31 미만에서 마지막 카드 | 1 |

## 쇼
상대의 패, 딜러의 패, 크립 순으로 스타터를 다섯 번째 카드로 삼아 셉니다.

| 조합마다 | 점수 |
|---|---|
| 합이 15 | 2 |
| 페어 | 2 |
| 세 장 이상의 런 | 장당 1 |
| 손패 네 장 또는 다섯 장 모두의 플러시. 크립은 다섯 장만 인정 | 4 또는 5 |
| **히즈 노브스**: 스타터와 같은 무늬의 J | 1 |`,
  ja: `2人で121点を目指し、どちらかが達した時点で終わります。Aは最も低い1、絵札は10と数えます。得点は自動で数えられます。

## クリブ
6枚ずつ配り、2枚をディーラーの追加の手札である**クリブ**に出します。次に**スターター**をめくります。Jならディーラーが**ヒズ・ヒールズ**で2点を得ます。ディーラーは交代します。

## プレイ
ディーラーの相手から交互に1枚ずつ出し、合計に足します。合計は31を超えられません。出せなければ**ゴー**となり、相手が続けます。2人とも出せなくなったら、最後に出さなかった人から数え直します。

| 出したカードで | 点数 |
|---|---|
| 合計が15か31 | 2 |
| 同じランクが続けて2枚、3枚、4枚 | 2、6、12 |
| 最後の3枚以上が順不同でラン | 1枚1点 |
| 31未満での最後のカード | 1 |

## ショー
相手の手札、ディーラーの手札、クリブの順に、スターターを5枚目として数えます。

| 組み合わせごとに | 点数 |
|---|---|
| 合計15 | 2 |
| ペア | 2 |
| 3枚以上のラン | 1枚1点 |
| 手札4枚か5枚すべてのフラッシュ。クリブは5枚のみ | 4か5 |
| **ヒズ・ノブズ**：スターターと同じスートのJ | 1 |`,
};

export const translations = {
  Cribbage: { ko: '크리비지', ja: 'クリベッジ' },
  'Peg fifteens, pairs and runs in a race to 121.': {
    ko: '15, 페어, 런으로 점수를 모아 121점에 먼저 도달하세요.',
    ja: '15、ペア、ランで得点し、121点を目指します。',
  },
  'Play one deal only': { ko: '한 판만 하기', ja: '1ディールだけ遊ぶ' },
  standard: { ko: '기본', ja: '標準' },
  'one-deal': { ko: '단판', ja: '1ディール戦' },
  Starter: { ko: '스타터', ja: 'スターター' },
  Crib: { ko: '크립', ja: 'クリブ' },
  Count: { ko: '합계', ja: '合計' },
  Score: { ko: '점수', ja: '得点' },
  'Give to your crib': { ko: '내 크립에 내기', ja: '自分のクリブに出す' },
  'Give to {0}’s crib': { ko: '{0} 님의 크립에 내기', ja: '{0}のクリブに出す' },
  'The count may not pass 31.': { ko: '합계는 31을 넘을 수 없습니다.', ja: '合計は31を超えられません。' },
  'The starter is {0}': { ko: '스타터: {0}', ja: 'スターター：{0}' },
  '{0} played {1}, for a count of {2}': { ko: '{0} 님이 냄: {1}, 합계 {2}', ja: '{0}が{1}を出して合計{2}' },
  '{0} said go': { ko: '{0} 님: 고', ja: '{0}：ゴー' },
  '{0} pegged {1}: {2} {3}': { ko: '{0} 님 {1}점: {2} {3}', ja: '{0}に{1}点：{2} {3}' },
  '{0} for {1}': { ko: '{0} {1}점', ja: '{0}で{1}点' },
  '{0}’s hand': { ko: '{0} 님의 패', ja: '{0}の手札' },
  '{0}’s crib': { ko: '{0} 님의 크립', ja: '{0}のクリブ' },
  'The play': { ko: '플레이', ja: 'プレイ' },
  'No points': { ko: '점수 없음', ja: '得点なし' },
  Fifteen: { ko: '피프틴', ja: 'フィフティーン' },
  'Thirty-one': { ko: '서티원', ja: 'サーティワン' },
  Pair: { ko: '페어', ja: 'ペア' },
  'Three of a kind': { ko: '트리플', ja: 'スリーカード' },
  'Four of a kind': { ko: '포카드', ja: 'フォーカード' },
  Run: { ko: '런', ja: 'ラン' },
  Flush: { ko: '플러시', ja: 'フラッシュ' },
  'His nobs': { ko: '히즈 노브스', ja: 'ヒズ・ノブズ' },
  'His heels': { ko: '히즈 힐스', ja: 'ヒズ・ヒールズ' },
  Go: { ko: '고', ja: 'ゴー' },
  'Last card': { ko: '마지막 카드', ja: 'ラストカード' },
};
