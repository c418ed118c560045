import type { Phrase } from '../text.ts';

/** Why a command or a request can be refused, and what the player is told. */
export const REFUSALS = {
  malformed: ['That was not understood: {0}', '요청을 이해할 수 없습니다: {0}', 'リクエストを解釈できません: {0}'],
  'too-large': [
    'That is larger than the limit of {0} bytes.',
    '{0}바이트 제한을 넘었습니다.',
    '上限の{0}バイトを超えています。',
  ],
  rate: [
    'That was too fast. Wait a moment and try again.',
    '너무 빠릅니다. 잠시 후 다시 해 보세요.',
    '操作が速すぎます。少し待ってからやり直してください。',
  ],
  disconnected: [
    'The connection is lost. Try again when it is back.',
    '연결이 끊겼습니다. 다시 연결되면 시도하세요.',
    '接続が切れています。つながってからやり直してください。',
  ],
  unreachable: ['The server at {0} does not answer.', '{0} 서버가 응답하지 않습니다.', 'サーバー {0} が応答しません。'],
  unavailable: [
    'The server cannot do that just now. Try again shortly.',
    '지금은 서버가 처리할 수 없습니다. 곧 다시 해 보세요.',
    'サーバーが今は処理できません。少ししてからやり直してください。',
  ],
  'not-saved': [
    'The server could not save that, so it did not happen ({0}).',
    '서버가 저장하지 못해 취소되었습니다 ({0}).',
    'サーバーが保存できなかったため取り消されました ({0})。',
  ],
  'not-found': [
    'There is nothing at that address.',
    '해당 주소에는 아무것도 없습니다.',
    'そのアドレスには何もありません。',
  ],
  'wrong-origin': [
    'Requests from other sites are not accepted.',
    '다른 사이트에서 온 요청은 받지 않습니다.',
    '他のサイトからのリクエストは受け付けません。',
  ],
  'unknown-token': [
    'This server does not know that player. Connect without a token.',
    '서버가 모르는 플레이어입니다. 토큰 없이 접속하세요.',
    'このサーバーに登録のないプレイヤーです。トークンなしで接続してください。',
  ],
  password: [
    'Making a table here needs the server’s password.',
    '테이블을 만들려면 서버 비밀번호가 필요합니다.',
    'テーブルの作成にはサーバーのパスワードが必要です。',
  ],
  'seat-or-password': [
    'That needs the server’s password, or a seat at one of its tables.',
    '서버 비밀번호를 입력하거나 이 서버의 테이블에 앉아 있어야 합니다.',
    'サーバーのパスワードか、このサーバーのテーブルの席が必要です。',
  ],
  'wrong-server-password': [
    'That server password is wrong.',
    '서버 비밀번호가 틀렸습니다.',
    'サーバーのパスワードが違います。',
  ],
  'no-such-game': [
    'There is no game “{0}”. This server has: {1}.',
    '“{0}” 게임이 없습니다. 가능한 게임: {1}',
    '「{0}」というゲームはありません。遊べるゲーム: {1}',
  ],
  'no-such-table': [
    'No table has that code. Check the link.',
    '그 코드의 테이블이 없습니다. 링크를 확인하세요.',
    'そのコードのテーブルはありません。リンクを確認してください。',
  ],
  'bad-setup': ['That set-up is not possible: {0}', '그렇게 설정할 수 없습니다: {0}', 'その設定はできません: {0}'],
  'damaged-save': [
    'This table’s save is damaged ({0}). It is left as it is; ask the server’s owner to restore a backup.',
    '이 테이블의 저장 파일이 손상되었습니다 ({0}). 파일은 그대로 두었으니 서버 관리자에게 백업 복원을 요청하세요.',
    'このテーブルのセーブが壊れています ({0})。そのまま残してあるので、管理者にバックアップの復元を頼んでください。',
  ],
  'newer-save': [
    'This table was saved by a newer Baize (format {0}). Upgrade the server to open it.',
    '더 새로운 Baize(형식 {0})로 저장된 테이블입니다. 서버를 업그레이드하세요.',
    'より新しいBaize（形式{0}）で保存されたテーブルです。サーバーを更新してください。',
  ],
  full: [
    'Every seat is taken. You can watch instead.',
    '빈자리가 없습니다. 대신 관전할 수 있습니다.',
    '満席です。観戦はできます。',
  ],
  started: [
    'The game has begun. You can watch instead.',
    '게임이 이미 시작되었습니다. 대신 관전할 수 있습니다.',
    'ゲームはもう始まっています。観戦はできます。',
  ],
  'table-locked': [
    'The host has locked this table. Ask them to unlock it.',
    '방장이 테이블을 잠갔습니다. 잠금 해제를 요청하세요.',
    'ホストがテーブルをロックしています。解除を頼んでください。',
  ],
  removed: [
    'The host has removed you from this table.',
    '방장이 회원님을 내보냈습니다.',
    'ホストがあなたを退席させました。',
  ],
  replaced: [
    'This table is open in too many other tabs.',
    '이 테이블이 너무 많은 탭에서 열려 있습니다.',
    'このテーブルが他の多くのタブで開かれています。',
  ],
  'logged-out': ['You were logged out.', '로그아웃되었습니다.', 'ログアウトしました。'],
  'too-many-guesses': [
    'Too many wrong tries from your network. Wait ten seconds and try again.',
    '이 네트워크에서 틀린 시도가 너무 많습니다. 10초 뒤에 다시 해 보세요.',
    'このネットワークからの誤った入力が多すぎます。10秒待ってからやり直してください。',
  ],
  'too-many-connections': [
    'Your network has its limit of connections to this server. Close some tabs.',
    '이 네트워크의 접속 수가 한도에 이르렀습니다. 탭을 몇 개 닫으세요.',
    'このネットワークからの接続数が上限に達しました。タブをいくつか閉じてください。',
  ],
  deleted: ['The host has deleted this table.', '방장이 테이블을 삭제했습니다.', 'ホストがテーブルを削除しました。'],
  'no-spectators': [
    'The host does not allow spectators.',
    '방장이 관전을 허용하지 않습니다.',
    'ホストが観戦を許可していません。',
  ],
  'too-many-spectators': [
    'This table has its limit of {0} spectators.',
    '관전자는 {0}명까지입니다.',
    '観戦者は{0}人までです。',
  ],
  spectator: [
    'Spectators only watch. Take a seat to play.',
    '관전 중입니다. 플레이하려면 자리에 앉으세요.',
    '観戦中です。遊ぶには席についてください。',
  ],
  seated: ['That player already has a seat.', '이미 자리에 앉아 있습니다.', 'すでに席についています。'],
  'not-host': ['Only the host can do that.', '방장만 할 수 있습니다.', 'ホストだけができます。'],
  'host-away': [
    'The table’s own host has only just left. Wait two minutes.',
    '원래 방장이 방금 나갔습니다. 2분만 기다리세요.',
    '元のホストが離席したばかりです。2分お待ちください。',
  ],
  'no-such-seat': ['Nobody is in that seat.', '그 자리에는 아무도 없습니다.', 'その席には誰もいません。'],
  present: ['{0} is still here.', '{0} 님이 아직 접속 중입니다.', '{0}さんはまだ接続中です。'],
  'opponent-away': [
    '{0} is not at the table. Wait for them, or challenge them again in the lobby.',
    '{0} 님이 테이블에 없습니다. 기다리거나 로비에서 다시 도전하세요.',
    '{0}さんはテーブルにいません。戻るのを待つか、ロビーでもう一度挑戦してください。',
  ],
  'challenge-on': [
    '{0} is still playing this challenge. Finish the game first.',
    '{0} 님과의 대결이 아직 진행 중입니다. 먼저 게임을 끝내세요.',
    '{0}さんとの対戦がまだ続いています。先にゲームを終えてください。',
  ],
  paused: ['The table is paused.', '테이블이 일시 정지되었습니다.', 'テーブルは一時停止中です。'],
  'plugin-failed': [
    'The game’s rules failed, so the move was taken back and the table is paused.',
    '게임 규칙에 오류가 생겨 수를 되돌리고 테이블을 멈췄습니다.',
    'ルールでエラーが起きたため、手を戻してテーブルを一時停止しました。',
  ],
  'plugin-missing': [
    'The game “{0}” is not loaded on this server. The table is paused and its save is kept.',
    '이 서버에 “{0}” 게임이 없습니다. 테이블은 멈춘 채 그대로 보관됩니다.',
    'このサーバーに「{0}」がありません。テーブルは一時停止のまま保存されています。',
  ],
  'cannot-migrate': [
    'Version {1} of the game cannot open this save from version {0}. The table is paused and its save is kept.',
    '게임 버전 {1}에서 버전 {0}의 저장을 열 수 없습니다. 테이블은 멈춘 채 그대로 보관됩니다.',
    'バージョン{1}ではバージョン{0}のセーブを開けません。テーブルは一時停止のまま保存されています。',
  ],
  'not-now': ['That cannot be done at this point of the game.', '지금은 할 수 없습니다.', '今はできません。'],
  stale: ['That move is no longer on offer.', '더 이상 할 수 없는 수입니다.', 'その手はもう選べません。'],
  'not-offered': ['The rules do not allow that now.', '지금은 규칙상 할 수 없습니다.', '今はルール上できません。'],
  'not-your-turn': ['It is not your turn.', '내 차례가 아닙니다.', 'あなたの番ではありません。'],
  'bad-pick': [
    'Pick {0} of the marked cards.',
    '표시된 카드 중 {0}장을 고르세요.',
    '印のついたカードから{0}枚選んでください。',
  ],
  gone: ['That is no longer there.', '이미 그 자리에 없습니다.', 'もうそこにはありません。'],
  locked: ['{0} is holding that.', '{0} 님이 잡고 있습니다.', '{0}さんが持っています。'],
  'not-yours': ['That belongs to {0}.', '{0} 님의 것입니다.', 'それは{0}さんのものです。'],
  'not-a-pile': ['That only works on a pile.', '더미에만 할 수 있습니다.', '山札にだけできます。'],
  'not-a-card': ['That only works on cards.', '카드에만 할 수 있습니다.', 'カードにだけできます。'],
  'wrong-thing': ['That does not work on this piece.', '이 도구에는 할 수 없습니다.', 'この道具にはできません。'],
  'fixed-pile': ['That pile stays where it is.', '이 더미는 옮길 수 없습니다.', 'この山札は動かせません。'],
  'onto-itself': ['Nothing can be put on itself.', '자기 자신 위에 놓을 수 없습니다.', '自分自身の上には置けません。'],
  outside: ['That is off the table.', '테이블 밖입니다.', 'テーブルの外です。'],
  'wrong-area': ['That cannot go there.', '거기에는 놓을 수 없습니다.', 'そこには置けません。'],
  'too-few-cards': [
    'That needs {0} cards; this pile has {1}.',
    '{0}장이 필요한데 더미에는 {1}장뿐입니다.',
    '{0}枚必要ですが、山札には{1}枚しかありません。',
  ],
  'too-few-chips': [
    'That needs {0} chips; this stack has {1}.',
    '칩 {0}개가 필요한데 {1}개뿐입니다.',
    'チップが{0}枚必要ですが、{1}枚しかありません。',
  ],
  'too-many-cards': [
    'A table holds at most {0} cards.',
    '테이블에는 카드를 {0}장까지 놓을 수 있습니다.',
    'テーブルに置けるカードは{0}枚までです。',
  ],
  'too-many-areas': ['No more than {0} areas fit here.', '영역은 {0}개까지입니다.', 'エリアは{0}個までです。'],
  'too-many-things': [
    'A table holds at most {0} pieces.',
    '도구는 {0}개까지 놓을 수 있습니다.',
    '道具は{0}個までです。',
  ],
  'out-of-range': ['Numbers here stay within ±{0}.', '숫자는 ±{0} 이내여야 합니다.', '数値は±{0}までです。'],
  'fixed-area': ['That area is part of the game.', '게임에 속한 영역입니다.', 'そのエリアはゲームの一部です。'],
  'not-empty': ['Empty the area first.', '먼저 영역을 비우세요.', '先にエリアを空にしてください。'],
  'nothing-to-undo': ['You have no move to take back.', '되돌릴 수가 없습니다.', '取り消せる手がありません。'],
  'needs-consent': [
    'That would take back a look, a shuffle, a roll or someone else’s move. Ask the others first.',
    '카드 확인, 섞기, 주사위 또는 다른 사람의 수를 되돌리게 됩니다. 먼저 동의를 구하세요.',
    'カードの確認、シャッフル、ダイス、または他の人の手を取り消すことになります。先に同意を求めてください。',
  ],
  'no-hints': [
    'The host has not allowed hints.',
    '방장이 힌트를 허용하지 않았습니다.',
    'ホストがヒントを許可していません。',
  ],
} as const satisfies Record<string, Phrase>;

export type Reason = keyof typeof REFUSALS;
