export const rulesPage = {
  en: `Be the first to play all your cards. Everyone is dealt 5, or 7 with two seats.

- On your turn, play a card of the top card's suit or rank.
- An **8** goes on anything, and you name the suit to follow. One turned up at the start is a plain card.
- Otherwise tap the stock to draw one card, which ends your turn. You may draw although you could play.
- An empty stock is refilled from the discards. With nothing left to draw, drawing is a pass; when everyone has passed in
  a row, the fewest cards win.`,
  ko: `손에 든 카드를 가장 먼저 모두 내면 이깁니다. 5장씩, 두 명이면 7장씩 받습니다.

- 자기 차례에 맨 위 카드와 무늬나 숫자가 같은 카드를 냅니다.
- **8** 카드는 어디에나 낼 수 있고, 이어질 무늬를 정합니다. 처음 펼친 8은 일반 카드입니다.
- 내지 않으면 더미를 눌러 한 장을 가져오고 차례를 마칩니다. 낼 수 있어도 가져올 수 있습니다.
- 더미가 떨어지면 버린 카드를 섞어 채웁니다. 가져올 카드가 없으면 패스가 되며, 모두 연달아 패스하면 카드가 가장 적은 사람이 이깁니다.`,
  ja: `手札を最初に出し切った人の勝ちです。5枚ずつ、2人なら7枚ずつ配ります。

- 手番では、一番上のカードと同じマークか数字のカードを出します。
- **8** は何の上にでも出せ、次のマークを指定します。最初にめくった8は普通のカードです。
- 出さないときは山札をタップして1枚引き、手番を終えます。出せるときでも引けます。
- 山札がなくなったら捨て札を混ぜて補充します。引くカードがなければパスになり、全員が続けてパスしたら手札の最も少ない人の勝ちです。`,
};

export const translations = {
  'Crazy Eights': { ko: '크레이지 에이트', ja: 'クレイジーエイト' },
  'Match the suit or the rank. Eights are wild.': {
    ko: '무늬나 숫자를 맞추세요. 8은 어디에나 낼 수 있습니다.',
    ja: 'マークか数字を合わせよう。8はワイルド。',
  },
  Play: { ko: '내기', ja: '出す' },
  'Name {0}': { ko: '{0} 지정', ja: '{0}を指定' },
  Draw: { ko: '가져오기', ja: '引く' },
  Suit: { ko: '무늬', ja: 'マーク' },
  '{0} played {1}': { ko: '{0}: {1} 냄', ja: '{0}が{1}を出しました' },
  '{0} played {1} and named {2}': { ko: '{0}: {1} 냄, {2} 지정', ja: '{0}が{1}を出し、{2}を指定しました' },
  '{0} drew {1}': { ko: '{0}: {1} 가져감', ja: '{0}が{1}を引きました' },
  '{0} passed': { ko: '{0}: 패스', ja: '{0}がパスしました' },
  'Match the suit or the rank, play an 8, or draw.': {
    ko: '무늬나 숫자를 맞추거나, 8을 내거나, 카드를 가져오세요.',
    ja: 'マークか数字を合わせるか、8を出すか、引いてください。',
  },
};
