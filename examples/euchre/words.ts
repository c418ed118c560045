export const rulesPage = {
  en: `Make trump and take at least three of five tricks, with the partner who sits opposite. The deck has 24 cards, from nines to
aces. Each is dealt five, and one more, the **upcard**, is turned up.

## The bowers
The jack of trumps, the **right bower**, is the highest card. Next is the other jack of its colour, the **left bower**, which
counts as a trump and not as its own suit. With hearts as trump, the order is ♥J ♦J ♥A ♥K ♥Q ♥10 ♥9.

## Making trump
1. From the dealer's left, each passes or makes the turned card's suit trump. If someone does, the dealer takes that card up and
   discards any one.
2. If all pass, the card is turned down, and each in turn passes or names any other suit.
3. The dealer may not pass a second time. If the host turns **stick the dealer** off and all pass again, the next player deals.

Whoever made trump is the **maker**, and may go alone. Their partner then sits the deal out.

## Tricks
- The first lead is from the dealer's left. Follow suit if you can, and otherwise play any card.
- The highest trump takes the trick or, if there is none, the highest card of the suit that was led. Its player leads next.

## Scoring
| The maker's side takes | Points |
|---|---|
| Three or four tricks | 1 |
| All five | 2 |
| All five, alone | 4 |
| Fewer than three, and is **euchred** | 2 to the other side |

The first side to 10 wins, unless the host sets another score.`,
  ko: `으뜸패를 정하고, 맞은편의 파트너와 함께 다섯 트릭 중 셋 이상을 가져오는 게임입니다. 9부터 A까지 24장을 쓰며, 다섯 장씩 받고 한 장을 펼쳐 놓습니다.

## 바우어
으뜸패의 J(**라이트 바우어**)가 가장 높습니다. 다음은 같은 색의 다른 J(**레프트 바우어**)로, 원래 무늬가 아닌 으뜸패로 칩니다. 하트가 으뜸패이면 ♥J ♦J ♥A ♥K ♥Q ♥10 ♥9 순입니다.

## 으뜸패 정하기
1. 딜러의 왼쪽부터 패스하거나, 펼친 카드의 무늬를 으뜸패로 정합니다. 정해지면 딜러가 그 카드를 가져가고 아무 카드나 한 장 버립니다.
2. 모두 패스하면 그 카드를 덮고, 차례로 패스하거나 다른 무늬를 부릅니다.
3. 딜러는 두 번째에는 패스할 수 없습니다. 방장이 **딜러 패스 금지**를 끈 경우, 또 모두 패스하면 다음 사람이 새로 돌립니다.

으뜸패를 정한 사람이 **메이커**이며, 혼자 할 수도 있습니다. 그러면 파트너는 그 판을 쉽니다.

## 트릭
- 딜러의 왼쪽부터 냅니다. 첫 카드와 같은 무늬가 있으면 그 무늬를, 없으면 아무 카드나 냅니다.
- 가장 높은 으뜸패가, 으뜸패가 없으면 첫 카드의 무늬 중 가장 높은 카드가 트릭을 가져갑니다. 그 사람이 다음 트릭을 시작합니다.

## 점수
| 메이커 팀의 트릭 | 점수 |
|---|---|
| 셋 또는 넷 | 1 |
| 다섯 모두 | 2 |
| 혼자서 다섯 모두 | 4 |
| 둘 이하(**유커**) | 상대 팀에 2 |

먼저 10점에 이른 팀이 이깁니다. 방장이 점수를 바꿀 수 있습니다.`,
  ja: `切り札を決め、向かいのパートナーと5トリック中3つ以上を取るゲームです。9からAまでの24枚を使い、5枚ずつ配って1枚を表にします。

## バウアー
切り札のJ（**ライトバウアー**）が最も強いカードです。次は同じ色のもう1枚のJ（**レフトバウアー**）で、元のスートではなく切り札として扱います。ハートが切り札なら、♥J ♦J ♥A ♥K ♥Q ♥10 ♥9の順です。

## 切り札の決め方
1. ディーラーの左から、パスするか、表のカードのスートを切り札にします。決まったら、ディーラーがそのカードを取り、好きな1枚を捨てます。
2. 全員がパスしたらそのカードを伏せ、順にパスするか、ほかのスートを指定します。
3. ディーラーは2回目のパスができません。ホストが**ディーラーのパス禁止**をオフにした場合、また全員がパスしたら次の人が配り直します。

切り札を決めた人が**メイカー**で、1人で戦うこともできます。そのときパートナーはそのディールを休みます。

## トリック
- 最初のリードはディーラーの左からです。リードと同じスートがあればそれを、なければ好きなカードを出します。
- 最も強い切り札が、切り札がなければリードのスートで最も強いカードがトリックを取ります。取った人が次をリードします。

## 得点
| メイカー側のトリック | 得点 |
|---|---|
| 3つか4つ | 1 |
| 5つすべて | 2 |
| 1人で5つすべて | 4 |
| 2つ以下（**ユーカー**） | 相手に2 |

先に10点に達したチームの勝ちです。点数はホストが変えられます。`,
};

export const translations = {
  Euchre: { ko: '유커', ja: 'ユーカー' },
  'Five quick tricks in pairs. Name trump, mind the jacks, or go it alone.': {
    ko: '둘씩 짝지어 겨루는 다섯 트릭. 으뜸패를 정하고, J를 조심하고, 혼자서도 도전하세요.',
    ja: 'ペアで競う5トリック。切り札を決め、Jに気をつけ、ときには1人で勝負。',
  },
  'Points to win': { ko: '승리 점수', ja: '勝利点' },
  'Stick the dealer': { ko: '딜러 패스 금지', ja: 'ディーラーのパス禁止' },
  standard: { ko: '기본', ja: '標準' },
  'one-deal': { ko: '단판', ja: '1ディール戦' },
  'Make {0} trump?': { ko: '으뜸패로 할까요? {0}', ja: '{0}を切り札にしますか？' },
  'Name trump': { ko: '으뜸패 정하기', ja: '切り札を指定' },
  'Order it up': { ko: '으뜸패로 정하기', ja: '切り札にする' },
  'Take it up': { ko: '가져오기', ja: '取って切り札にする' },
  Pass: { ko: '패스', ja: 'パス' },
  'Trump is made first.': { ko: '먼저 으뜸패를 정합니다.', ja: '先に切り札を決めます。' },
  'Discard a card': { ko: '한 장 버리기', ja: '1枚捨てる' },
  Discard: { ko: '버리기', ja: '捨てる' },
  'Go alone?': { ko: '혼자 할까요?', ja: '1人で戦いますか？' },
  'Go alone': { ko: '혼자 하기', ja: '1人で戦う' },
  'With my partner': { ko: '파트너와 함께', ja: 'パートナーと' },
  '{0} passed': { ko: '{0} 님 패스', ja: '{0}がパスしました' },
  '{0} turned down {1}': { ko: '{0} 님이 덮음: {1}', ja: '{0}が{1}を伏せました' },
  'Nobody named trump, so the deal moves on': {
    ko: '아무도 으뜸패를 정하지 않아 새로 돌립니다',
    ja: '誰も切り札を決めなかったので配り直します',
  },
  '{0} made {1} trump': { ko: '{0} 님이 정한 으뜸패: {1}', ja: '{0}が{1}を切り札にしました' },
  '{0} took up {1}': { ko: '{0} 님이 가져감: {1}', ja: '{0}が{1}を取りました' },
  '{0} goes alone': { ko: '{0} 님이 혼자 합니다', ja: '{0}が1人で戦います' },
  '{0} was euchred': { ko: '{0} 님이 유커를 당했습니다', ja: '{0}がユーカーされました' },
  '{0} made it': { ko: '{0} 님 성공', ja: '{0}が成功しました' },
  '{0} took all five alone': { ko: '{0} 님이 혼자 다섯 트릭 획득', ja: '{0}が1人で5トリックを取りました' },
  '{0}’s side took all five': { ko: '{0} 님의 팀이 다섯 트릭 획득', ja: '{0}のチームが5トリックを取りました' },
  Trump: { ko: '으뜸패', ja: '切り札' },
  Upcard: { ko: '펼친 카드', ja: '表のカード' },
  'Turned down': { ko: '덮은 무늬', ja: '伏せたスート' },
  Score: { ko: '점수', ja: '得点' },
  Tricks: { ko: '트릭', ja: 'トリック' },
  Passed: { ko: '패스', ja: 'パス' },
  'Sits out': { ko: '쉬는 중', ja: '休み' },
  Maker: { ko: '메이커', ja: 'メイカー' },
  Alone: { ko: '혼자', ja: '1人' },
};
