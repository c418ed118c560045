/** Folds what does not matter in a header: case, width, accents, spaces and punctuation. */
export function fold(text: string): string {
  return text
    .slice(0, 80)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

/** A header, folded, and without the `#` that makes its line a comment to some programs. */
export function foldHeader(text: string): string {
  return fold(text).replace(/^#(?=\p{L})/u, '');
}

/** The word that a header turns on: `effect` in `Card Effect`, and `count` in `cardCount::INTERNAL`. */
export function headerWord(header: string): string {
  return fold(header.split('::', 1)[0] ?? '').replace(/^(?:card|karten|카드|カードの?|卡[牌片])(?=\p{L})/u, '');
}

/** How sure a header is to be one of `headers`: the lower, the surer. A remark in brackets is no part of it. */
export function placeOf(header: string, headers: ReadonlyMap<string, number>): number {
  const [bare = ''] = header.split(/[([（]/, 1);
  return (
    headers.get(foldHeader(header)) ?? headers.get(fold(bare)) ?? (headers.get(headerWord(bare)) ?? Infinity) + 0.5
  );
}

/** Folded words, each with its place in the list: the earlier, the surer. */
function words(list: string): ReadonlyMap<string, number> {
  return new Map(
    list
      .trim()
      .split(/\s+/)
      .map((word, place): [string, number] => [fold(word), place])
      .reverse(),
  );
}

/** The usual headers of each sort of column. */
export const HEADERS = {
  name: words(`cardname name cardtitle title label nickname names
    카드이름 카드명 이름 명칭 제목 カード名 名前 名称 なまえ タイトル 卡名 卡牌名称 卡牌名 名稱 牌名 名字 标题 標題
    nomdelacarte nom titre intitulé kartenname titel bezeichnung nombredelacarta nombre título nomedacarta nome titolo
    naam namn navn nimi nazwa název név isim название имя назва наименование ชื่อ tên nama
    card cards 카드 カード 卡牌 carte karte carta kaart karta карта cardtext role 역할 役職 item word 단어 単語 question prompt front`),
  count:
    words(`count cardcount itemcount quantity qty copies numberofcopies duplication duplicates cardq qnt qtd quant cnt
    매수 장수 수량 개수 갯수 카드수 枚数 数量 個数 投入枚数 张数 張數 數量
    quantité qté exemplaires anzahl menge stück stückzahl cantidad copias cant quantidade qtde quantità copie
    aantal antal antall määrä ilość liczba počet darab adet количество колво кількість จำนวน sốlượng jumlah
    amount howmany frequency freq multiplicity repeat repeats repetition repetitions occurrences`),
  /** These may head a count, a serial number or a rank. */
  number: words('number num # no n nb nbr nr nombre número x copy total 수 数 枚 число'),
  text: words(`text cardtext rulestext oracletext description desc effect effects rules rule ability abilities body
    설명 효과 내용 능력 텍스트 本文 説明 効果 テキスト 内容 能力 描述 效果 说明 texte effet beschreibung effekt texto
    descripción efecto descrição efeito testo descrizione effetto tekst beschrijving opis описание текст эффект
    efekt answer features details content`),
  /** The text only where no column has the card's rules. */
  flavour: words('flavor flavour flavortext flavourtext lore quote 플레이버 フレーバー フレーバーテキスト'),
  picture: words(`image imageurl imagelink imagefile imagepath picture img art artwork face faceurl frontimage front
    photo pic illustration 이미지 그림 사진 앞면 画像 イラスト 絵 表面 图片 圖片 bild imagen imagem immagine afbeelding
    obraz изображение картинка file filename url 파일 파일명 ファイル ファイル名`),
  back: words('back backimage backurl cardback imageback 뒷면 裏面 背面 dos verso rückseite reverso dorso рубашка'),
  backName: words('backname backtitle nameback 뒷면이름 裏面名'),
  backText: words('backtext backeffect textback 뒷면설명 뒷면효과 裏面テキスト 裏面効果'),
  suit: words('suit 무늬 スート 花色 enseigne palo naipe seme масть'),
  rank: words('rank 끗 ランク 点数 rang rango face value number'),
  id: words('id cardid key itemkey code 번호 番号 编号'),
  /** These stand for the suit where nothing names the card. */
  colour: words('color colour 색 색깔 색상 色 颜色 couleur farbe colore cor kleur цвет'),
  /** Each value is a pile. */
  pile: words('deck deckname pile 덱 デッキ 山札 牌堆 paquet stapel mazo mazzo baralho колода'),
  other: words(`type category cost value set rarity power attack points notes section board
    hp health atk def defense defence damage dmg strength toughness speed level lvl tier mana cmc price vp score
    종류 타입 분류 비용 점수 코스트 공격력 방어력 체력 레벨 등급 種類 タイプ コスト 攻撃力 防御力 体力 レベル パワー
    类型 费用 攻击力 生命值 catégorie coût attaque typ kosten angriff tipo coste ataque тип`),
};

/** Words that may stand beside a word for a count and leave it a count of cards, as in `Initial quantity`. */
export const COUNT_COMPANIONS = words(`card cards deck in of the per total initial starting start print to main item
  number num no # de cartes cartas karten im en w talii kart dans le du paquet el del mazo nel mazzo baralho
  в колоде карт each set box game needed 카드 덱 초기 총 カード デッキ 初期`);

export const TOTALS = words(`total totals totalcards cardstotal grandtotal subtotal sum
  합계 총계 총합 계 合計 計 总计 合计 summe gesamt totale totaal итого всего`);

export const FRONTS = words('front face 앞면 表 表面 おもて 正面 recto vorderseite anverso fronte');

export const BACKS = words(
  'back cardback backs backside 뒷면 裏 裏面 うら 背面 dos verso rückseite reverso dorso рубашка',
);

/** Words that may stand beside a word for the back in a picture's name, and leave it the deck's back. */
export const BACK_COMPANIONS = words(`card cards deck default common shared image picture art side of the final
  red blue green black white 카드 덱 カード`);

/** Headings that start the deck itself. */
export const MAIN_HEADINGS = words(`deck main maindeck mainboard decklist
  덱 메인 메인덱 デッキ メイン メインデッキ 套牌 mazo mazzo baralho колода`);

/** Headings that start a pile outside the total. */
export const ASIDE_HEADINGS = words(`sideboard side sidedeck sb maybeboard considering
  사이드 사이드보드 사이드덱 サイド サイドボード サイドデッキ 备牌 réserve banquillo`);

/** The same, but only among counted lines: among bare names they could be cards. */
export const WEAK_ASIDE_HEADINGS = words('companion tokens maybe reserva 相棒');

/** Headings that start a pile of their own, inside the total. */
export const PILE_HEADINGS = words(
  'commander commanders leader extra extradeck 統率者 커맨더 엑스트라덱 エクストラデッキ',
);

/** Headings that only sort a list. */
export const GROUP_HEADINGS = words(`creature creatures land lands spell spells otherspells instant instants sorcery
  sorceries instantsandsorc artifact artifacts enchantment enchantments planeswalker planeswalkers battles other
  pokémon trainer trainers trainercards energy monster monsters monstercards spellcards trap traps trapcards
  events assets skills characters locations effects interrupts weapons allies attachments items actions units
  クリーチャー 呪文 土地`);

export function isHeadingWord(word: string): boolean {
  return [MAIN_HEADINGS, ASIDE_HEADINGS, WEAK_ASIDE_HEADINGS, PILE_HEADINGS, GROUP_HEADINGS, TOTALS].some((headings) =>
    headings.has(word),
  );
}
