import type { Phrase } from '../../../schema/text.ts';

export const APP = {
  preferences: ['Preferences', '환경 설정', '環境設定'],
  language: ['Language', '언어', '言語'],
  theme: ['Theme', '테마', 'テーマ'],
  auto: ['Automatic', '자동', '自動'],
  light: ['Light', '밝게', 'ライト'],
  dark: ['Dark', '어둡게', 'ダーク'],
  fourColours: ['Four-colour deck', '4색 덱', '4色デッキ'],
  fourColoursHint: ['Each suit has its own colour', '무늬마다 색이 다릅니다', 'スートごとに色が変わります'],
  sound: ['Sounds', '소리', 'サウンド'],
  vibration: ['Vibrate on my turn', '내 차례에 진동', '自分の番で振動'],
  reducedMotion: ['Reduce motion', '움직임 줄이기', '動きを減らす'],
  simpleTable: ['Simple table', '간단한 테이블', 'シンプルなテーブル'],
  simpleTableHint: [
    'Rows of buttons, with nothing to drag',
    '끌 필요 없이 버튼으로 플레이합니다',
    'ドラッグせずボタンで操作します',
  ],
  letterKeys: ['Letter shortcuts', '글자 단축키', '文字キーのショートカット'],
  rename: ['Change your name', '이름 바꾸기', '名前を変更'],
  lost: ['There is no such page', '없는 페이지입니다', 'ページが見つかりません'],
  lostText: [
    'Check the link, or start from the home page.',
    '링크를 확인하거나 첫 화면에서 시작하세요.',
    'リンクを確認するか、ホームから始めてください。',
  ],
  crashed: [
    'The page met an error. Your tables are safe on the server.',
    '페이지에 오류가 생겼습니다. 테이블은 서버에 안전하게 남아 있습니다.',
    'ページでエラーが起きました。テーブルはサーバーに保存されています。',
  ],
} as const satisfies Record<string, Phrase>;
