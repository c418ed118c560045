import type { Phrase } from '../../../schema/text.ts';

export const HOME = {
  headline: ['Pull up a chair.', '어서 와서 앉으세요.', 'さあ、席について。'],
  pitch: [
    'Open a table, send the link, and play any card game with friends. No accounts, nothing to install.',
    '테이블을 열고 링크를 보내 친구들과 어떤 카드 게임이든 즐기세요. 가입도 설치도 필요 없습니다.',
    'テーブルを開いてリンクを送るだけで、友だちとどんなカードゲームでも。登録もインストールも不要です。',
  ],
  games: ['Games with a referee', '심판이 있는 게임', '審判つきのゲーム'],
  playBots: ['Play bots', '봇과 하기', 'ボットと遊ぶ'],
  withFriends: ['With friends', '친구와 하기', '友だちと遊ぶ'],
  yourTables: ['Your tables', '내 테이블', 'あなたのテーブル'],
  showAll: ['Show all {0}', '{0}개 모두 보기', '{0}件すべて表示'],
  haveCode: ['Have a code?', '코드가 있나요?', 'コードをお持ちですか？'],
  code: ['Table code', '테이블 코드', 'テーブルコード'],
  join: ['Join', '참가', '参加'],
} as const satisfies Record<string, Phrase>;
