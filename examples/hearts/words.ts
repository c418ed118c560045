export const rulesPage = {
  en: `Take as few points as you can. Four play, with 13 cards each, and aces are high.

## Passing
Before each deal is played, pass three cards: left, then right, then across, then not at all, and so on round again.
Nobody sees their new cards until everyone has passed.

## Tricks
- The ♣2 leads first. Follow suit if you can.
- The highest card of the suit that was led takes the trick, and its player leads the next.
- No heart or ♠Q goes on the first trick, unless your hand holds nothing else.
- Hearts are not led until one has been played, unless your hand holds nothing else. The ♠Q does not break hearts.

## Scoring
Each heart that you take is 1 point, and the ♠Q is 13. Whoever takes all 26 **shoots the moon**: they score 0, and the
others 26.

When someone reaches 100, the lowest score wins, and a tie is shared. A one-deal game ends after the first deal.`,
  ko: `벌점을 가장 적게 받는 게임입니다. 네 명이 13장씩 받으며, A가 가장 높습니다.

## 카드 넘기기
판마다 먼저 카드 세 장을 넘깁니다. 왼쪽, 오른쪽, 맞은편, 넘기지 않음의 순서를 반복합니다.
모두가 넘기기 전에는 받은 카드를 볼 수 없습니다.

## 트릭
- ♣2로 시작합니다. 첫 카드와 같은 무늬가 있으면 그 무늬를 내야 합니다.
- 첫 카드의 무늬 중 가장 높은 카드를 낸 사람이 트릭을 가져가고, 다음 트릭을 시작합니다.
- 첫 트릭에는 하트와 ♠Q를 낼 수 없습니다. 다른 카드가 없을 때는 예외입니다.
- 하트가 나오기 전에는 하트로 시작할 수 없습니다. 하트만 남았을 때는 예외입니다. ♠Q는 하트로 치지 않습니다.

## 점수
가져온 하트는 한 장에 1점, ♠Q는 13점입니다. 26점을 모두 가져오면 **슛 더 문**으로 자신은 0점, 나머지는 26점을 받습니다.

누군가 100점에 이르면 점수가 가장 낮은 사람이 이기며, 동점이면 공동 우승입니다. 단판은 첫 판으로 끝납니다.`,
  ja: `失点をできるだけ少なくするゲームです。4人に13枚ずつ配り、Aが最も強いカードです。

## パス
ディールごとに、まずカードを3枚渡します。左、右、向かい、パスなしの順に繰り返します。
全員が渡し終えるまで、受け取るカードは見られません。

## トリック
- ♣2から始めます。リードと同じスートがあれば、それを出します。
- リードのスートで最も強いカードを出した人がトリックを取り、次をリードします。
- 最初のトリックにハートと♠Qは出せません。ほかにカードがないときは例外です。
- ハートが出るまで、ハートはリードできません。ハートしかないときは例外です。♠Qではブレイクしません。

## 得点
取ったハートは1枚1点、♠Qは13点です。26点すべてを取ると**シュート・ザ・ムーン**となり、本人は0点、ほかの人は26点です。

誰かが100点に達したら、最も点の低い人の勝ちです。同点なら全員の勝ちです。1ディール戦は最初のディールで終わります。`,
};

export const translations = {
  Hearts: { ko: '하트', ja: 'ハーツ' },
  'Dodge the hearts and the queen of spades, or take them all.': {
    ko: '하트와 스페이드 퀸을 피하거나, 전부 가져오세요.',
    ja: 'ハートとスペードのクイーンを避けるか、すべて取るか。',
  },
  'Points that end the game': { ko: '게임이 끝나는 점수', ja: 'ゲームが終わる点数' },
  standard: { ko: '기본', ja: '標準' },
  'one-deal': { ko: '단판', ja: '1ディール戦' },
  'Pass to the left': { ko: '왼쪽으로 세 장 넘기기', ja: '左へ3枚渡す' },
  'Pass to the right': { ko: '오른쪽으로 세 장 넘기기', ja: '右へ3枚渡す' },
  'Pass across': { ko: '맞은편으로 세 장 넘기기', ja: '向かいへ3枚渡す' },
  'The ♣2 leads first.': { ko: '♣2로 시작해야 합니다.', ja: '最初は♣2を出します。' },
  'No heart or ♠Q goes on the first trick.': {
    ko: '첫 트릭에는 하트와 ♠Q를 낼 수 없습니다.',
    ja: '最初のトリックにハートと♠Qは出せません。',
  },
  'Hearts are not led until one has been played.': {
    ko: '하트가 나오기 전에는 하트로 시작할 수 없습니다.',
    ja: 'ハートが出るまで、ハートはリードできません。',
  },
  '{0} passed {1} to {2}': { ko: '{0} 님이 {2} 님에게 넘김: {1}', ja: '{0}が{2}に{1}を渡しました' },
  '{0} shot the moon': { ko: '{0} 님의 슛 더 문!', ja: '{0}がシュート・ザ・ムーン！' },
  'Hearts are broken': { ko: '하트 브레이크', ja: 'ハートブレイク' },
  Score: { ko: '점수', ja: '得点' },
  Taken: { ko: '이번 판', ja: '今回' },
};
