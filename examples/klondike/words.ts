export const rulesPage = {
  en: `Send all 52 cards **home**, to the four foundations. Each is built up in one suit, from ace to king.

- In the seven columns, a card goes on the next higher card of the other colour: a red 6 on a black 7.
- Drag any open card, and those on it go along. Only a king fills an empty column.
- A closed card turns up when it is uncovered.
- Tap the stock to turn one card, or three if the table is so set. Only the top card of the waste can be played.
- Tap the empty stock to turn the waste over, as often as you like.
- Tap a card to send it home. You may drag it back to a column. A double tap moves a card that fits only one column.

You may undo any number of moves. Once the columns are all open, the game finishes itself; if you turn three, the stock must be
used up too. Not every deal can be won, so you may give up. Your score is the number of cards at home.`,
  ko: `52장을 모두 네 곳의 **완성 더미**로 보내면 이깁니다. 무늬별로 A부터 K까지 쌓습니다.

- 일곱 줄에서는 색이 다르고 하나 높은 카드 위에 놓습니다. 예를 들어 검은 7 위에 빨간 6입니다.
- 앞면인 카드를 끌면 그 위의 카드도 함께 움직입니다. 빈 줄에는 K만 놓을 수 있습니다.
- 뒷면인 카드는 드러나면 뒤집힙니다.
- 더미를 누르면 한 장, 설정에 따라 세 장을 넘깁니다. 넘긴 카드는 맨 위의 것만 쓸 수 있습니다.
- 빈 더미를 누르면 넘긴 카드를 되돌립니다. 횟수 제한은 없습니다.
- 카드를 누르면 완성 더미로 갑니다. 다시 줄로 끌어올 수도 있습니다. 갈 수 있는 줄이 하나뿐인 카드는 두 번 누르면 옮겨집니다.

몇 수든 무를 수 있습니다. 줄의 카드가 모두 앞면이 되면 저절로 완성됩니다. 세 장씩 넘길 때는 더미도 다 써야 합니다. 풀리지 않는 판도 있으므로 포기할 수 있습니다. 점수는 완성 더미의 카드 수입니다.`,
  ja: `52枚すべてを4つの**組札**に送れば勝ちです。マークごとにAからKまで重ねます。

- 7つの列では、色違いで1つ大きいカードの上に置きます。たとえば黒の7に赤の6です。
- 表向きのカードをドラッグすると、上のカードも一緒に動きます。空いた列に置けるのはKだけです。
- 裏向きのカードは、上が空くと表になります。
- 山札をタップすると1枚、設定によっては3枚めくります。使えるのは一番上のカードだけです。
- 空の山札をタップすると、めくったカードを戻します。回数に制限はありません。
- カードをタップすると組札へ送ります。列へドラッグして戻すこともできます。置ける列が1つだけのカードは、ダブルタップで動きます。

何手でも戻せます。列がすべて表になると、自動で完成します。3枚めくりでは山札も使い切る必要があります。解けない配りもあるので、あきらめることもできます。得点は組札の枚数です。`,
};

export const translations = {
  Klondike: { ko: '클론다이크', ja: 'クロンダイク' },
  'The classic solitaire: build down in red and black, and send every card home.': {
    ko: '정통 솔리테어. 빨강과 검정을 번갈아 놓아 모두 완성하세요.',
    ja: '定番のソリティア。赤と黒を交互に重ね、すべて組札へ。',
  },
  'Turn three cards at a time': { ko: '세 장씩 넘기기', ja: '3枚ずつめくる' },
  'draw-one': { ko: '한 장씩', ja: '1枚めくり' },
  'draw-three': { ko: '세 장씩', ja: '3枚めくり' },
  'Send home': { ko: '완성 더미로', ja: '組札へ' },
  'To column {0}': { ko: '{0}번째 줄로', ja: '{0}列目へ' },
  Draw: { ko: '넘기기', ja: 'めくる' },
  'Turn the waste over': { ko: '더미 되돌리기', ja: '山札に戻す' },
  'Give up': { ko: '포기', ja: 'あきらめる' },
  '{0} went home': { ko: '{0} 완성 더미로', ja: '{0}を組札へ' },
  '{0} went to column {1}': { ko: '{0} {1}번째 줄로', ja: '{0}を{1}列目へ' },
  '{0} was turned up': { ko: '{0} 넘김', ja: '{0}をめくりました' },
  'The waste was turned over': { ko: '더미를 되돌림', ja: '山札に戻しました' },
  waste: { ko: '넘긴 카드', ja: 'めくり札' },
  homes: { ko: '완성 더미', ja: '組札' },
  columns: { ko: '줄', ja: '列' },
  Moves: { ko: '이동', ja: '手数' },
  Home: { ko: '완성', ja: '組札' },
  'Solved in {0} moves': { ko: '{0}수 만에 완성', ja: '{0}手でクリア' },
  '{0} of 52 cards went home': { ko: '52장 중 {0}장 완성', ja: '52枚中{0}枚が組札に' },
  'Only the top card of the waste can be played.': {
    ko: '넘긴 카드는 맨 위의 것만 쓸 수 있습니다.',
    ja: 'めくったカードは一番上だけ使えます。',
  },
  'A card goes on the next higher of the other colour, or home in its suit. Only a king fills a space.': {
    ko: '색이 다르고 하나 높은 카드 위나 같은 무늬의 완성 더미에 놓습니다. 빈 줄에는 K만 놓습니다.',
    ja: '色違いで1つ大きいカードの上か、同じマークの組札に置きます。空いた列にはKだけです。',
  },
};
