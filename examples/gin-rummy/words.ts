export const rulesPage = {
  en: `Two players have ten cards each, and try to arrange them in **melds**: sets of three or four of a rank, and runs of three or more in a suit. Aces are low.
What is left is **deadwood**. An ace counts 1, a picture 10, and any other card its number. Your hand is always shown in its best arrangement.

## A turn
Draw from the stock or take the top discard, and then discard. A card that you took from the discards may not go straight back.
The first upcard is offered to the dealer’s opponent and then to the dealer. If both pass, the opponent draws from the stock.

## Knocking
If your discard leaves 10 or less of deadwood, you may **knock**. Both hands are laid down, and your opponent’s cards that fit your melds are laid off on them.
- With less deadwood than your opponent, you score the difference.
- With as much or more, you are **undercut**: your opponent scores the difference and 25.
- With none, you are **gin**: nothing is laid off, and you score their deadwood and 25.

If a discard leaves two cards in the stock and nobody has knocked, the deal is void and the same player deals again. Otherwise the deal alternates.
The first to 100 wins, unless the host sets another target. There are no bonuses for the game or for deals won.`,
  ko: `두 사람이 열 장씩 받아 **멜드**를 만듭니다. 멜드는 같은 숫자 서너 장, 또는 같은 무늬로 이어지는 세 장 이상입니다. A는 가장 낮습니다.
남은 카드는 **데드우드**입니다. A는 1점, 그림 카드는 10점, 나머지는 숫자대로 셉니다. 손패는 늘 가장 좋은 조합으로 정렬됩니다.

## 차례
더미에서 뽑거나 맨 위의 버린 카드를 가져온 뒤 한 장을 버립니다. 방금 가져온 버린 카드는 바로 버릴 수 없습니다.
처음 펼친 카드는 딜러의 상대, 딜러 순으로 가져갈 수 있습니다. 둘 다 패스하면 딜러의 상대가 더미에서 뽑습니다.

## 노크
버린 뒤 데드우드가 10점 이하이면 **노크**할 수 있습니다. 두 사람이 패를 펼치고, 상대의 카드 중 내 멜드에 맞는 것은 붙여집니다.
- 데드우드가 상대보다 적으면 그 차이를 얻습니다.
- 같거나 많으면 **언더컷**으로, 상대가 차이와 25점을 얻습니다.
- 하나도 없으면 **진**으로, 상대는 붙일 수 없고 상대의 데드우드와 25점을 얻습니다.

노크 없이 버렸을 때 더미에 두 장만 남으면 그 판은 무효이고 같은 사람이 다시 나눕니다. 그 밖에는 번갈아 나눕니다.
방장이 달리 정하지 않으면 먼저 100점에 이른 사람이 이깁니다. 게임 보너스나 판 보너스는 없습니다.`,
  ja: `2人が10枚ずつ持ち、**メルド**を作ります。メルドは同じランクの3〜4枚か、同じスートで続く3枚以上です。Aは最も低いカードです。
残りは**デッドウッド**で、Aは1点、絵札は10点、ほかは数字どおりです。手札は常に最善の組み合わせで並びます。

## 手番
山札から引くか一番上の捨て札を取り、1枚捨てます。取ったばかりの捨て札はすぐには捨てられません。
最初の表向きのカードは、ディーラーの相手、ディーラーの順に取れます。2人ともパスしたら、ディーラーの相手が山札から引きます。

## ノック
捨てたあとのデッドウッドが10点以下なら**ノック**できます。2人とも手札を開き、相手のカードのうち自分のメルドに合うものは付け札になります。
- デッドウッドが相手より少なければ、その差を得点します。
- 同じか多ければ**アンダーカット**で、相手が差と25点を得点します。
- 1枚もなければ**ジン**で、付け札はなく、相手のデッドウッドと25点を得点します。

ノックせずに捨てたとき山札が2枚なら、そのディールは無効で、同じ人が配り直します。それ以外は交互に配ります。
ホストが変えなければ、先に100点に達した人の勝ちです。ゲームやディールのボーナスはありません。`,
};

export const translations = {
  'Gin Rummy': { ko: '진 러미', ja: 'ジンラミー' },
  'Draw and discard to make sets and runs, and knock before your opponent does.': {
    ko: '뽑고 버리며 멜드를 만들고, 상대보다 먼저 노크하세요.',
    ja: '引いて捨ててメルドを作り、相手より先にノックしましょう。',
  },
  'Points to win': { ko: '승리 점수', ja: '勝利に必要な点数' },
  'Play one deal only': { ko: '한 판만 하기', ja: '1ディールだけ遊ぶ' },
  standard: { ko: '기본', ja: '標準' },
  'one-deal': { ko: '단판', ja: '1ディール戦' },
  Stock: { ko: '더미', ja: '山札' },
  Discards: { ko: '버린 카드', ja: '捨て札' },
  Deadwood: { ko: '데드우드', ja: 'デッドウッド' },
  melds: { ko: '멜드', ja: 'メルド' },
  Score: { ko: '점수', ja: '得点' },
  Bonus: { ko: '보너스', ja: 'ボーナス' },
  'To {0}': { ko: '목표 {0}점', ja: '{0}点先取' },
  'Take the upcard, or pass': { ko: '펼친 카드를 가져오거나 패스하세요', ja: '表向きのカードを取るか、パスします' },
  'Draw a card': { ko: '카드를 가져오세요', ja: 'カードを引きます' },
  'Discard a card': { ko: '한 장을 버리세요', ja: '1枚捨てます' },
  'Take {0}': { ko: '{0} 가져오기', ja: '{0}を取る' },
  Draw: { ko: '뽑기', ja: '引く' },
  Pass: { ko: '패스', ja: 'パス' },
  Discard: { ko: '버리기', ja: '捨てる' },
  'Knock with {0}': { ko: '{0}점으로 노크', ja: '{0}点でノック' },
  'Gin!': { ko: '진!', ja: 'ジン！' },
  'A card from the discards may not go straight back.': {
    ko: '방금 가져온 버린 카드는 바로 버릴 수 없습니다.',
    ja: '取ったばかりの捨て札はすぐには捨てられません。',
  },
  '{0} drew from the stock': { ko: '{0} 님이 더미에서 뽑음', ja: '{0}が山札から引きました' },
  '{0} passed': { ko: '{0} 님 패스', ja: '{0}がパス' },
  '{0} discarded {1}': { ko: '{0} 님이 버림: {1}', ja: '{0}が{1}を捨てました' },
  '{0} knocked': { ko: '{0} 님의 노크', ja: '{0}がノック' },
  '{0} went gin': { ko: '{0} 님의 진!', ja: '{0}がジン！' },
  '{0} undercut {1}': { ko: '{0} 님이 {1} 님을 언더컷', ja: '{0}が{1}をアンダーカット' },
  '{0} laid off': { ko: '{0} 님이 붙인 카드', ja: '{0}の付け札' },
  'You can knock as you discard': { ko: '버리면서 노크할 수 있습니다', ja: '捨てるときにノックできます' },
  '{0}’s melds': { ko: '{0} 님의 멜드', ja: '{0}のメルド' },
  '{0}’s deadwood': { ko: '{0} 님의 데드우드', ja: '{0}のデッドウッド' },
  'Two cards are left, so the deal is void': {
    ko: '두 장만 남아 이번 판은 무효',
    ja: '残り2枚のため、このディールは無効',
  },
};
