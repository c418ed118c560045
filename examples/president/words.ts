export const rulesPage = {
  en: `Be the first to shed your cards. Three to seven play, and the whole deck is dealt. The 3 is lowest and the 2 is highest:
3 4 5 6 7 8 9 10 J Q K A 2. Suits do not matter.

## Play
- Whoever holds the ♣3 leads first, with any one card or several of one rank.
- In turn, beat the last play with as many cards of a higher rank, or pass. After a pass you may still beat a later play.
- When all the others have passed, or nothing could beat a play, the table is cleared and its player leads. If they have gone
  out, the next player does.

## Ranks
The first out is **President** and the last is **Scum**. With four or more, the second is **Vice** and the last but one is
**Vice scum**.

In the next deal the Scum gives the President their two best cards, and gets any two back. The Vice scum and the Vice do the
same with one. The Scum then leads.

## Scoring
You score a point for each player that you finish ahead of. After five deals, or as many as the host sets, the highest score
wins, and a tie is shared.

## Daifugō
This preset turns on four rules, which the host can also choose one by one.

- **Jokers.** Two jokers stand for any card. Played by themselves, they beat every rank.
- **Runs.** Three or more cards of one suit in sequence are a play. Only a higher run of the same length beats it. A joker at its
  end counts as high as it can.
- **Revolution.** Four or more of one rank turn the order over, so that the 3 is highest, until the next revolution or deal.
- **8 clears.** A play with an 8 in it clears the table at once, and its player leads.`,
  ko: `손패를 가장 먼저 털어 내는 게임입니다. 3~7명이 카드를 모두 나눠 가집니다. 3이 가장 낮고 2가 가장 높습니다(3 4 5 6 7 8 9 10 J Q K A 2). 무늬는 상관없습니다.

## 진행
- ♣3을 가진 사람이 아무 카드 한 장이나 같은 숫자 여러 장으로 시작합니다.
- 차례가 되면 더 높은 숫자를 같은 장수로 내거나 패스합니다. 패스한 뒤에도 새 카드가 나오면 다시 낼 수 있습니다.
- 나머지가 모두 패스했거나 이길 수 있는 카드가 없으면, 바닥을 치우고 마지막에 낸 사람이 시작합니다. 그 사람이 이미 끝났다면 다음 사람이 시작합니다.

## 계급
가장 먼저 끝낸 사람이 **대부호**, 마지막이 **대빈민**입니다. 4명 이상이면 둘째가 **부호**, 끝에서 둘째가 **빈민**입니다.

다음 판에 대빈민은 가장 좋은 두 장을 대부호에게 주고, 아무 카드나 두 장을 돌려받습니다. 빈민과 부호는 한 장을 교환합니다. 그리고 대빈민이 시작합니다.

## 점수
자신보다 늦게 끝난 사람 한 명마다 1점입니다. 다섯 판 또는 방장이 정한 판 수가 끝나면 점수가 가장 높은 사람이 이기며, 동점이면 공동 우승입니다.

## 다이후고
이 설정은 네 가지 규칙을 켭니다. 방장이 하나씩 고를 수도 있습니다.

- **조커.** 조커 두 장은 어떤 카드든 대신합니다. 조커만 내면 모든 숫자를 이깁니다.
- **계단.** 같은 무늬로 이어지는 세 장 이상을 낼 수 있습니다. 길이가 같은 더 높은 계단만 이를 이깁니다. 끝에 붙인 조커는 가능한 한 높은 쪽으로 칩니다.
- **혁명.** 같은 숫자 네 장 이상을 내면 다음 혁명이나 다음 판까지 순서가 뒤집혀 3이 가장 높아집니다.
- **8 끊기.** 8이 들어 있으면 바로 바닥을 치우고, 낸 사람이 시작합니다.`,
  ja: `手札を最初に出し切るゲームです。3〜7人にすべてのカードを配ります。3が最も弱く、2が最も強いカードです（3 4 5 6 7 8 9 10 J Q K A 2）。スートは関係ありません。

## 進め方
- ♣3を持つ人が、好きな1枚か同じ数字の数枚で始めます。
- 順に、より強い数字を同じ枚数で出すか、パスします。パスしたあとも、新しいカードが出ればまた出せます。
- ほかの全員がパスしたときや、勝てるカードがないときは場を流し、最後に出した人から始めます。その人が上がっていれば次の人からです。

## 階級
最初に上がった人が**大富豪**、最後の人が**大貧民**です。4人以上なら、2番目が**富豪**、最後から2番目が**貧民**です。

次のディールで、大貧民は最も強い2枚を大富豪に渡し、大富豪は好きな2枚を返します。貧民と富豪は1枚を交換します。そして大貧民から始めます。

## 得点
自分よりあとになった人1人につき1点です。5ディール、またはホストが決めた回数のあと、最も点の高い人の勝ちです。同点なら全員の勝ちです。

## 大富豪ルール
このプリセットは4つのルールをオンにします。ホストが1つずつ選ぶこともできます。

- **ジョーカー。**2枚のジョーカーはどのカードの代わりにもなります。ジョーカーだけで出すと、どの数字にも勝ちます。
- **階段。**同じスートで連続する3枚以上を出せます。勝てるのは、同じ長さのより強い階段だけです。端のジョーカーは、できるだけ強い側として扱います。
- **革命。**同じ数字を4枚以上出すと、次の革命かディールまで強さが逆になり、3が最も強くなります。
- **8切り。**8を含めて出すとすぐに場が流れ、出した人から始めます。`,
};

export const translations = {
  President: { ko: '대부호', ja: '大富豪' },
  'Shed your cards first, and take the best from whoever came last. Also Daifugō.': {
    ko: '손패를 먼저 털고, 꼴찌의 가장 좋은 카드를 받으세요. 다이후고 규칙도 있습니다.',
    ja: '先に上がって、最下位から最強のカードをもらおう。革命や8切りも。',
  },
  Deals: { ko: '판 수', ja: 'ディール数' },
  'Two wild jokers': { ko: '조커 두 장', ja: 'ジョーカー2枚' },
  'Runs may be played': { ko: '계단', ja: '階段' },
  'Four of a kind is a revolution': { ko: '같은 숫자 네 장은 혁명', ja: '同じ数字4枚で革命' },
  'An 8 clears the table': { ko: '8 끊기', ja: '8切り' },
  standard: { ko: '기본', ja: '標準' },
  daifugo: { ko: '다이후고', ja: '大富豪ルール' },
  'one-deal': { ko: '단판', ja: '1ディール戦' },
  Vice: { ko: '부호', ja: '富豪' },
  Citizen: { ko: '평민', ja: '平民' },
  'Vice scum': { ko: '빈민', ja: '貧民' },
  Scum: { ko: '대빈민', ja: '大貧民' },
  Pass: { ko: '패스', ja: 'パス' },
  Passed: { ko: '패스', ja: 'パス' },
  Score: { ko: '점수', ja: '得点' },
  'Deal {0} of {1}': { ko: '{0}/{1}판', ja: 'ディール {0}/{1}' },
  'Revolution: 3 is high': { ko: '혁명: 3이 최강', ja: '革命中：3が最強' },
  'Give back any cards': { ko: '돌려줄 카드 고르기', ja: '返すカードを選ぶ' },
  'Give to {0}': { ko: '{0} 님에게 주기', ja: '{0}に渡す' },
  'Lead cards of one rank.': { ko: '같은 숫자의 카드를 내세요.', ja: '同じ数字のカードを出してください。' },
  'Lead cards of one rank, or a run.': {
    ko: '같은 숫자의 카드나 계단을 내세요.',
    ja: '同じ数字のカードか階段を出してください。',
  },
  'Play one stronger card, or pass.': {
    ko: '더 강한 카드 한 장을 내거나 패스하세요.',
    ja: 'より強い1枚を出すか、パスしてください。',
  },
  'Play {0} of a stronger rank, or pass.': {
    ko: '더 강한 숫자 {0}장을 내거나 패스하세요.',
    ja: 'より強い数字を{0}枚出すか、パスしてください。',
  },
  'Play a stronger run of {0}, or pass.': {
    ko: '더 강한 {0}장 계단을 내거나 패스하세요.',
    ja: 'より強い{0}枚の階段を出すか、パスしてください。',
  },
  'To beat': { ko: '마지막에 냄', ja: '場の札' },
  Rank: { ko: '계급', ja: '階級' },
  '{0} played {1}': { ko: '{0} 님이 냄: {1}', ja: '{0}が{1}を出しました' },
  '{0} passed': { ko: '{0} 님 패스', ja: '{0}がパスしました' },
  '{0} gave {1} to {2}': { ko: '{0} 님이 {2} 님에게 줌: {1}', ja: '{0}が{2}に{1}を渡しました' },
  '{0} started a revolution': { ko: '{0} 님의 혁명!', ja: '{0}が革命を起こしました' },
  '{0} went out: {1}': { ko: '{0} 님이 끝냄: {1}', ja: '{0}が上がりました：{1}' },
};
