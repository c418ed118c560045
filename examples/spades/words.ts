export const rulesPage = {
  en: `Take the tricks that you bid, with the partner who sits opposite. Each has 13 cards, aces are high, and spades are trumps.

## Bidding
From the dealer's left, each bids once, from nil to 13 tricks. Partners' bids add up to their **contract**. **Nil** is a
promise to take no trick yourself.

## Tricks
- The player on the dealer's left leads first. Follow suit if you can, and otherwise play any card.
- The highest spade takes the trick or, if there is none, the highest card of the suit that was led. Its player leads next.
- Spades are not led until one has been played, unless your hand holds nothing else.

## Scoring
| Result | Points |
|---|---|
| Contract made | 10 for each trick bid |
| Contract failed | −10 for each trick bid |
| Each trick over, called a **bag** | 1 |
| Every tenth bag, over all deals | −100 |
| Nil made, or failed | 100, or −100 |

The tricks of a failed nil are bags, and do not help the partner's contract.

When a side reaches 500 or falls to −200, the higher score wins. If the scores are level, there is another deal.

## The host's options
- The scores that win and lose, or an end after one deal, where a tie is shared.
- A failed nil's tricks may count towards the partner's contract.
- **Blind nil:** a player whose side is 100 or more behind may bid nil before the cards are dealt, for 200 or −200. No cards are exchanged.`,
  ko: `맞은편의 파트너와 함께, 비드한 만큼 트릭을 가져오는 게임입니다. 13장씩 받으며, A가 가장 높고 스페이드가 으뜸패입니다.

## 비드
딜러의 왼쪽부터 한 번씩, 닐부터 13트릭까지 비드합니다. 두 파트너의 비드를 더한 것이 **계약**입니다. **닐**은 자신은 트릭을 하나도 가져오지 않겠다는 약속입니다.

## 트릭
- 딜러의 왼쪽 사람이 먼저 냅니다. 첫 카드와 같은 무늬가 있으면 그 무늬를, 없으면 아무 카드나 냅니다.
- 가장 높은 스페이드가, 스페이드가 없으면 첫 카드의 무늬 중 가장 높은 카드가 트릭을 가져갑니다. 그 사람이 다음 트릭을 시작합니다.
- 스페이드가 나오기 전에는 스페이드로 시작할 수 없습니다. 스페이드만 남았을 때는 예외입니다.

## 점수
| 결과 | 점수 |
|---|---|
| 계약 성공 | 비드한 트릭마다 10 |
| 계약 실패 | 비드한 트릭마다 −10 |
| 초과한 트릭(**백**) | 하나에 1 |
| 백이 열 개 쌓일 때마다 | −100 |
| 닐 성공, 실패 | 100, −100 |

닐에 실패한 사람의 트릭은 백이 되며, 파트너의 계약에는 보태지 않습니다.

한 팀이 500점에 이르거나 −200점까지 떨어지면 점수가 높은 팀이 이깁니다. 동점이면 한 판을 더 합니다.

## 방장의 옵션
- 이기는 점수와 지는 점수를 정하거나, 한 판으로 끝낼 수 있습니다. 단판의 동점은 공동 우승입니다.
- 실패한 닐의 트릭을 파트너의 계약에 보탤 수 있습니다.
- **블라인드 닐:** 100점 이상 뒤진 팀의 플레이어는 카드를 받기 전에 닐을 비드할 수 있습니다. 성공하면 200점, 실패하면 −200점이며, 카드는 교환하지 않습니다.`,
  ja: `向かいのパートナーと組み、ビッドした数のトリックを取るゲームです。13枚ずつ配り、Aが最も強く、スペードが切り札です。

## ビッド
ディーラーの左から1回ずつ、ニルから13トリックまでをビッドします。2人のビッドの合計が**コントラクト**です。**ニル**は、自分は1トリックも取らないという宣言です。

## トリック
- ディーラーの左の人が最初にリードします。リードと同じスートがあればそれを、なければ好きなカードを出します。
- 最も強いスペードが、スペードがなければリードのスートで最も強いカードがトリックを取ります。取った人が次をリードします。
- スペードが出るまで、スペードはリードできません。スペードしかないときは例外です。

## 得点
| 結果 | 得点 |
|---|---|
| コントラクト達成 | ビッド1トリックにつき10 |
| コントラクト失敗 | ビッド1トリックにつき−10 |
| 超過したトリック（**バッグ**） | 1つにつき1 |
| バッグが10たまるごとに | −100 |
| ニルの成功、失敗 | 100、−100 |

ニルに失敗した人のトリックはバッグになり、パートナーのコントラクトには数えません。

どちらかが500点に達するか−200点まで下がったら、点の高いチームの勝ちです。同点ならもう1ディール行います。

## ホストのオプション
- 勝ちと負けの点数を決めるか、1ディールで終えられます。1ディール戦の同点は両チームの勝ちです。
- 失敗したニルのトリックを、パートナーのコントラクトに数えられます。
- **ブラインドニル：**100点以上負けているチームの人は、配られる前にニルをビッドできます。成功で200点、失敗で−200点です。カードの交換はありません。`,
};

export const translations = {
  Spades: { ko: '스페이드', ja: 'スペード' },
  'Bid the tricks that you and your partner will take. Spades are always trumps.': {
    ko: '파트너와 함께 가져올 트릭 수를 비드하세요. 으뜸패는 언제나 스페이드입니다.',
    ja: 'パートナーと取るトリック数をビッド。切り札はいつもスペード。',
  },
  'Points to win': { ko: '승리 점수', ja: '勝利点' },
  'Points below zero that lose': { ko: '패배하는 마이너스 점수', ja: '負けになるマイナス点' },
  'A failed nil’s tricks count for the partner': {
    ko: '실패한 닐의 트릭을 파트너에게 합산',
    ja: '失敗したニルのトリックをパートナーに数える',
  },
  'Blind nil': { ko: '블라인드 닐', ja: 'ブラインドニル' },
  'End after one deal': { ko: '한 판으로 끝내기', ja: '1ディールで終える' },
  standard: { ko: '기본', ja: '標準' },
  short: { ko: '짧게', ja: 'ショート' },
  'one-deal': { ko: '단판', ja: '1ディール戦' },
  Bid: { ko: '비드', ja: 'ビッド' },
  Nil: { ko: '닐', ja: 'ニル' },
  'Bid nil without looking?': { ko: '카드를 보지 않고 닐을 비드할까요?', ja: 'カードを見ずにニルをビッドしますか？' },
  'See my cards': { ko: '카드 보기', ja: 'カードを見る' },
  '{0} bid {1}': { ko: '{0} 님의 비드: {1}', ja: '{0}のビッドは{1}' },
  '{0} bid nil': { ko: '{0} 님의 비드: 닐', ja: '{0}のビッドはニル' },
  '{0} bid blind nil': { ko: '{0} 님의 비드: 블라인드 닐', ja: '{0}のビッドはブラインドニル' },
  'Bid {0}': { ko: '비드 {0}', ja: 'ビッド {0}' },
  'Bid first.': { ko: '먼저 비드하세요.', ja: '先にビッドしてください。' },
  'Spades are not led until one has been played.': {
    ko: '스페이드가 나오기 전에는 스페이드로 시작할 수 없습니다.',
    ja: 'スペードが出るまで、スペードはリードできません。',
  },
  'Spades are broken': { ko: '스페이드 브레이크', ja: 'スペードブレイク' },
  Score: { ko: '점수', ja: '得点' },
  'Tricks {0}/{1}': { ko: '트릭 {0}/{1}', ja: 'トリック {0}/{1}' },
  'Nil, took {0}': { ko: '닐 실패 {0}', ja: 'ニル失敗 {0}' },
  'Our bags': { ko: '우리 백', ja: '味方のバッグ' },
  'Their bags': { ko: '상대 백', ja: '相手のバッグ' },
  'Tricks / bid': { ko: '트릭 / 비드', ja: 'トリック / ビッド' },
  Contract: { ko: '계약', ja: 'コントラクト' },
  Bags: { ko: '백', ja: 'バッグ' },
  'Ten bags': { ko: '백 열 개', ja: 'バッグ10個' },
};
