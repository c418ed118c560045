export const rulesPage = {
  en: `Win chips with the best five cards out of your own two and the five on the board, or by betting so that everyone else folds. The chips are only for play.

## A hand
The two players after the dealer post the small and the big blind. With only two players, the dealer posts the small blind and acts first before the flop. A big blind who is short of chips is all in, and the others still call the whole blind.
There are four rounds of betting: on your two cards, after the **flop** of three, after the fourth card and after the fifth.

## Betting
- **Check** if there is nothing to call. Otherwise **fold**, **call** or **raise**, up to all your chips.
- The least raise is the last full raise, or the big blind. An all-in for less does not let those who have acted raise again.
- Nobody may raise when no opponent could call more, and a bet that is not called goes back.
- A player who is all in can win only as much from each opponent as they paid. The rest makes a side pot.

## The showdown
Everyone who is still in shows. From high to low, the hands are straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair and high card.
An ace is high, or low in A-2-3-4-5. Equal hands share the pot, and odd chips go one each from the dealer’s left.

## Formats
- In a **tournament** the blinds double every ten hands, and the last player with chips wins.
- In a **cash game** the blinds stay, a player with no chips may buy in again or stop, and latecomers join at the next hand. Whoever has gained most after the last hand wins.`,
  ko: `내 카드 두 장과 보드의 다섯 장으로 가장 좋은 다섯 장을 만들거나, 베팅으로 모두를 폴드시켜 칩을 땁니다. 칩은 놀이용입니다.

## 진행
딜러 다음의 두 사람이 스몰 블라인드와 빅 블라인드를 냅니다. 두 명일 때는 딜러가 스몰 블라인드를 내고 플롭 전에 먼저 행동합니다. 빅 블라인드의 칩이 모자라면 올인이 되고, 다른 사람은 그래도 빅 블라인드 전액을 콜합니다.
베팅은 두 장을 받은 뒤, **플롭** 세 장 뒤, 네 번째 카드 뒤, 다섯 번째 카드 뒤에 모두 네 번 합니다.

## 베팅
- 콜할 금액이 없으면 **체크**할 수 있습니다. 있으면 **폴드**, **콜**, **레이즈** 중에서 고르며, 가진 칩을 모두 걸 수 있습니다.
- 최소 레이즈는 직전의 온전한 레이즈 또는 빅 블라인드입니다. 그보다 적은 올인에는 이미 행동한 사람이 다시 레이즈할 수 없습니다.
- 더 콜할 수 있는 상대가 없으면 레이즈할 수 없고, 콜받지 못한 베팅은 돌려받습니다.
- 올인한 사람은 상대마다 자신이 낸 만큼만 딸 수 있습니다. 나머지는 사이드 팟이 됩니다.

## 쇼다운
남은 사람은 모두 카드를 공개합니다. 족보는 높은 순서로 스트레이트 플러시, 포카드, 풀 하우스, 플러시, 스트레이트, 트리플, 투 페어, 원 페어, 하이 카드입니다.
A는 가장 높지만 A-2-3-4-5에서는 낮게 칩니다. 같은 패는 팟을 나누고, 남는 칩은 딜러 왼쪽부터 하나씩 받습니다.

## 방식
- **토너먼트**에서는 열 핸드마다 블라인드가 두 배가 되고, 마지막까지 칩이 남은 사람이 이깁니다.
- **캐시 게임**에서는 블라인드가 그대로이고, 칩을 다 잃으면 리바이하거나 그만둘 수 있으며, 늦게 온 사람은 다음 핸드부터 참가합니다. 마지막 핸드 뒤에 가장 많이 딴 사람이 이깁니다.`,
  ja: `手札2枚とボードの5枚から最も強い5枚を作るか、ベットで全員を降ろしてチップを獲得します。チップは遊び用です。

## 進め方
ディーラーの次の2人がスモールブラインドとビッグブラインドを出します。2人のときはディーラーがスモールブラインドを出し、フロップ前は先に行動します。ビッグブラインドのチップが足りなければオールインになり、ほかの人はそれでも全額をコールします。
ベットは、手札2枚のあと、**フロップ**3枚のあと、4枚目のあと、5枚目のあとの4回です。

## ベット
- コールする額がなければ**チェック**できます。あれば**フォールド**、**コール**、**レイズ**から選び、手持ちのすべてまで賭けられます。
- 最小のレイズは、直前のフルレイズかビッグブラインドの額です。それに満たないオールインには、行動済みの人は再レイズできません。
- それ以上コールできる相手がいなければレイズできません。コールされなかったベットは戻ります。
- オールインした人が各相手から獲得できるのは、自分が出した額までです。残りはサイドポットになります。

## ショーダウン
残った全員が手札を見せます。役は強い順に、ストレートフラッシュ、フォーカード、フルハウス、フラッシュ、ストレート、スリーカード、ツーペア、ワンペア、ハイカードです。
Aは最も強く、A-2-3-4-5では最も弱く数えます。同じ強さならポットを分け、端数はディーラーの左から1枚ずつ配ります。

## 形式
- **トーナメント**では10ハンドごとにブラインドが倍になり、最後までチップが残った人の勝ちです。
- **キャッシュゲーム**ではブラインドは変わらず、チップがなくなればリバイするかやめるかを選び、遅れて来た人は次のハンドから参加します。最後のハンドのあと、最も増やした人の勝ちです。`,
};

export const translations = {
  'Texas Hold’em': { ko: '텍사스 홀덤', ja: 'テキサスホールデム' },
  'No-limit poker for play chips: two cards of your own, and five to share.': {
    ko: '내 카드 두 장과 공용 카드 다섯 장으로 겨루는 노 리밋 포커.',
    ja: '手札2枚と共通の5枚で競う、ノーリミットのポーカー。',
  },
  Format: { ko: '방식', ja: '形式' },
  'Chips to start with': { ko: '시작 칩', ja: '最初のチップ' },
  'Small blind': { ko: '스몰 블라인드', ja: 'スモールブラインド' },
  'Hands in a cash game': { ko: '캐시 게임의 핸드 수', ja: 'キャッシュゲームのハンド数' },
  tournament: { ko: '토너먼트', ja: 'トーナメント' },
  cash: { ko: '캐시 게임', ja: 'キャッシュゲーム' },
  'one-deal': { ko: '단판', ja: '1ディール戦' },
  Check: { ko: '체크', ja: 'チェック' },
  Fold: { ko: '폴드', ja: 'フォールド' },
  'Call {0}': { ko: '콜 {0}', ja: 'コール {0}' },
  Bet: { ko: '베팅', ja: 'ベット' },
  'Raise to': { ko: '레이즈', ja: 'レイズ' },
  '½ pot': { ko: '하프 팟', ja: '½ポット' },
  Pot: { ko: '팟', ja: 'ポット' },
  'All in': { ko: '올인', ja: 'オールイン' },
  Blinds: { ko: '블라인드', ja: 'ブラインド' },
  board: { ko: '보드', ja: 'ボード' },
  shown: { ko: '공개한 카드', ja: '公開した手札' },
  Chips: { ko: '칩', ja: 'チップ' },
  Folded: { ko: '폴드', ja: 'フォールド' },
  'Hand {0}': { ko: '{0}번째 핸드', ja: '第{0}ハンド' },
  'Hand {0} of {1}': { ko: '핸드 {0}/{1}', ja: 'ハンド {0}/{1}' },
  '{0} and {1} posted the blinds': { ko: '{0} 님과 {1} 님이 블라인드를 냄', ja: '{0}と{1}がブラインドを出しました' },
  '{0} checked': { ko: '{0} 님 체크', ja: '{0}がチェック' },
  '{0} folded': { ko: '{0} 님 폴드', ja: '{0}がフォールド' },
  '{0} called {1}': { ko: '{0} 님 콜 {1}', ja: '{0}が{1}をコール' },
  '{0} bet {1}': { ko: '{0} 님 베팅 {1}', ja: '{0}が{1}をベット' },
  '{0} raised to {1}': { ko: '{0} 님 {1}까지 레이즈', ja: '{0}が{1}にレイズ' },
  '{0} showed {1}': { ko: '{0} 님이 공개: {1}', ja: '{0}が{1}を見せました' },
  'The board is {0}': { ko: '보드: {0}', ja: 'ボード：{0}' },
  '{0} won {1}': { ko: '{0} 님 {1} 획득', ja: '{0}が{1}を獲得' },
  '{0} won {1}: {2}': { ko: '{0} 님 {1} 획득: {2}', ja: '{0}が{1}を獲得：{2}' },
  'Buy in again?': { ko: '리바이할까요?', ja: 'リバイしますか？' },
  'Buy {0} chips': { ko: '칩 {0}개 사기', ja: 'チップを{0}枚買う' },
  'Stop playing': { ko: '그만하기', ja: 'やめる' },
  '{0} bought in again': { ko: '{0} 님 리바이', ja: '{0}がリバイ' },
  '{0} is out of chips': { ko: '{0} 님이 칩을 모두 잃음', ja: '{0}のチップがなくなりました' },
  '{0} cashed out': { ko: '{0} 님이 칩을 정산함', ja: '{0}がチップを精算しました' },
  'High card': { ko: '하이 카드', ja: 'ハイカード' },
  Pair: { ko: '원 페어', ja: 'ワンペア' },
  'Two pair': { ko: '투 페어', ja: 'ツーペア' },
  'Three of a kind': { ko: '트리플', ja: 'スリーカード' },
  Straight: { ko: '스트레이트', ja: 'ストレート' },
  Flush: { ko: '플러시', ja: 'フラッシュ' },
  'Full house': { ko: '풀 하우스', ja: 'フルハウス' },
  'Four of a kind': { ko: '포카드', ja: 'フォーカード' },
  'Straight flush': { ko: '스트레이트 플러시', ja: 'ストレートフラッシュ' },
};
