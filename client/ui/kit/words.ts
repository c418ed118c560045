import type { Phrase } from '../../../schema/text.ts';

/** Words that any screen may need. */
export const COMMON = {
  close: ['Close', '닫기', '閉じる'],
  cancel: ['Cancel', '취소', 'キャンセル'],
  save: ['Save', '저장', '保存'],
  back: ['Back', '뒤로', '戻る'],
  home: ['Home', '처음으로', 'ホーム'],
  retry: ['Try again', '다시 시도', 'もう一度'],
  loading: ['Loading…', '불러오는 중…', '読み込み中…'],
  failed: ['That did not work', '문제가 생겼습니다', 'うまくいきませんでした'],
  name: ['Name', '이름', '名前'],
  less: ['Less: {0}', '줄이기: {0}', '減らす: {0}'],
  more: ['More: {0}', '늘리기: {0}', '増やす: {0}'],
  link: ['Link', '링크', 'リンク'],
  copy: ['Copy link', '링크 복사', 'リンクをコピー'],
  copied: ['Link copied', '링크를 복사했습니다', 'リンクをコピーしました'],
  copyByHand: [
    'The link is selected: copy it now.',
    '링크를 선택했습니다. 직접 복사하세요.',
    'リンクを選択しました。コピーしてください。',
  ],
  share: ['Share', '공유', '共有'],
  openTable: ['Open a table', '테이블 열기', 'テーブルを開く'],
  serverPassword: ['Server password', '서버 비밀번호', 'サーバーのパスワード'],
  serverPasswordHint: [
    'Ask whoever runs this server. Those you invite do not need it.',
    '서버 운영자에게 물어보세요. 초대받은 사람에게는 필요 없습니다.',
    'サーバーの管理者に聞いてください。招待された人には不要です。',
  ],
} as const satisfies Record<string, Phrase>;
