import { strFromU8, unzipSync } from 'fflate';
import { writeOds } from 'hucre';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { facesOf, sizeOf } from '../../server/decks/deck.ts';
import { read, workbook, zip } from '../support/deck-files.ts';

const SAMPLES = {
  'Windows-1252': ['Nom', 'Quantité', 'Œuf d’été', 'Crème brûlée'],
  CP949: ['이름', '매수', '늑대인간', '똠방각하'],
  Shift_JIS: ['カード名', '枚数', '人狼', '占い師'],
  'Windows-1251': ['Название', 'Количество', 'Мирный житель', 'Шериф'],
  GBK: ['名称', '数量', '狼人', '预言家'],
};

describe.each(Object.entries(SAMPLES))('a sheet in %s', (legacy, [name = '', count = '', first, second]) => {
  test('reads the same in any encoding, separator, letter case and line end', async () => {
    for (const [encoding, addBOM] of [
      [legacy, false],
      ['utf8', false],
      ['utf8', true],
      ['utf16le', true],
      ['utf16be', true],
    ] as const) {
      for (const separator of [',', ';', '\t', '|']) {
        for (const [end, header] of [
          ['\n', [count, name]],
          ['\r\n', [count.toUpperCase(), name.toUpperCase()]],
          ['\r', [count.toLowerCase(), name.toLowerCase()]],
        ] as const) {
          const text = [header, [2, first], [], [11, second]].map((row) => row.join(separator)).join(end);
          const { cards, warnings } = await read({ 'cards.csv': iconv.encode(text, encoding, { addBOM }) });
          expect(cards, `${encoding} ${JSON.stringify(text)}`).toEqual([`2 ${first}`, `11 ${second}`]);
          expect(warnings).toMatch(encoding === legacy ? `guessed to be ${legacy}` : /^$/);
        }
      }
    }
  });
});

test.each([
  ['a title above the header', 'My deck,,\nDraft 3\n\nCost,Card name,Qty\n1,Imp,2\n5,Ogre,3', /title.*My deck/],
  ['no header', 'beast,Imp,2\nbeast,Ogre,3', /No header/],
  ['no header, and serial numbers first', '1,Imp,2\n2,Ogre,3\n3,Elf,0', /Counts were taken from the column “3/],
  ['headers that are not known', 'Thingy,Lots\nImp,2\nOgre,3', /Line 1 was taken as the header/],
  ['Excel’s hint', 'sep=^\nname^count\nImp^2\nOgre^3', /^$/],
  ['spaces around quoted cells', 'name, text, count\nImp, "Small, red", 2\nOgre, "Big" , 3', /^$/],
  ['a stray quote inside a cell', 'name,text,count\nImp,2" tall,2\nOgre,"Ugh" he says,3', /^$/],
  ['a total', 'name,count\nImp,2\nOgre,3\nTotal,5', /Skipped.*Total 5/],
  ['a total after its count', 'count,name,text\n2,Imp,a\n3,Ogre,b\n5,Total,cards', /Skipped/],
  ['a line under the header', '| Name | Count |\n|---|---:|\n| Imp | 2 |\n| Ogre | 3 |', /^$/],
  ['spaces between its columns', 'Name   Count\nImp    2\nOgre   3', /taken as the header/],
  ['serial numbers beside a doubtful header', 'No,カード名,枚\n1,Imp,2\n2,Ogre,3', /“枚”/],
  ['a repeated header', 'name,count\nImp,2\nname,count\nOgre,3', /^$/],
  ['counts with units', 'name,count\nImp,２枚\nOgre,x3', /^$/],
  [
    'a count of something else beside the count',
    'name,Use count,Starting quantity\nImp,9,2\nOgre,9,3',
    /Starting quantity/,
  ],
  ['French, where “nombre” is a number', 'Nombre;Nom\n2;Imp\n3;Ogre', /Nombre/],
  ['Spanish, where “nombre” is a name', 'Nombre;Cantidad\nImp;2\nOgre;3', /^$/],
  ['a sideboard column', 'name,count,board\nImp,2,main\nElf,1,sideboard\nOgre,3,main', /outside the total/],
  ['a maybeboard', 'Board,Qty,Name\nmain,2,Imp\nmaybe,1,Elf\nmain,3,Ogre', /“maybe” is a pile/],
  ['a sideboard among categories', 'Count,Name,Categories\n2,Imp,Ramp\n1,Elf,Sideboard\n3,Ogre,', /outside the total/],
  ['a sideboard by yes and no', 'Name,Qty,Sideboarded\nImp,2,No\nElf,1,Yes\nOgre,3,No', /outside the total/],
  ['a row commented out', 'name,qty\nImp,2\n//Elf,9\nOgre,3', /Skipped.*Elf/],
  ['a header written as a comment', '#count,name\n2,Imp\n3,Ogre', /^$/],
  ['a row of types', 'id,name,count\nint,string,int\n1,Imp,2\n2,Ogre,3', /Skipped.*int string/],
  ['a card in each column', 'Name,Imp,Ogre\nCount,2,3\nText,Small,Big', /down the first column/],
  ['a code block around it', '```csv\nname,count\nImp,2\nOgre,3\n```', /^$/],
  [
    'a heading in a column that was filled down',
    'name,text,count,done\nNight,,,yes\nImp,a,2,yes\nOgre,b,3,yes',
    /headings.*Night/,
  ],
  ['a list that is called a CSV', '2 Imp\n3 Ogre', /^$/],
])('a sheet with %s', async (_, text, warning) => {
  const { cards, warnings } = await read({ 'cards.csv': text });
  expect(cards).toEqual(['2 Imp', '3 Ogre']);
  expect(warnings).toMatch(warning);
});

test.each([
  ['a statistic', 'name,Spell_Use_Count\nImp,2\nOgre,3\nElf,2', 'Spell_Use_Count'],
  ['collectors’ numbers', 'name,Card Number\nImp,12\nOgre,45\nElf,7', 'Card Number'],
  ['hit points', 'Beast,HP\nImp,2\nOgre,5\nElf,2', 'no count column'],
  ['several numbers with no header', 'Imp,2,1,4\nOgre,5,3,3\nElf,2,1,1', 'not taken as the number'],
  ['serial numbers', 'No.,name\n1,Imp\n2,Ogre\n3,Elf', 'No.'],
  ['numbers with no header beside known ones', 'name,cost,\nImp,1,2\nOgre,1,3\nElf,1,2', 'no count column'],
])('%s are not taken for counts', async (_, text, warning) => {
  const { cards, warnings } = await read({ 'cards.csv': text });
  expect(cards).toEqual(['1 Imp', '1 Ogre', '1 Elf']);
  expect(warnings).toContain(warning);
});

test('a card keeps its text over several lines, and its other columns as fields', async () => {
  const { piles } = await read({ 'a.csv': 'id,name,cost,code,text\r\nimp,Imp,2,007,"Say ""hi"",\r\nthen go"' });
  expect(facesOf(piles)).toEqual([
    { id: 'imp', name: 'Imp', text: 'Say "hi",\nthen go', fields: { cost: 2, code: '007' } },
  ]);
});

test('one column may have a header, and suit and rank make a name', async () => {
  expect((await read({ 'a.csv': 'Name\n"Ann, the Bold"\n7 Seas' })).cards).toEqual(['1 Ann, the Bold', '1 7 Seas']);
  expect((await read({ 'a.csv': 'suit,value\ncups,2\ncups,2\ncoins,3' })).cards).toEqual([
    '1 2 cups',
    '1 2 cups',
    '1 3 coins',
  ]);
});

test('a name alone on its row starts a pile where all cards give counts, and is a card elsewhere', async () => {
  const { piles } = await read({
    'a.csv': 'name,text,count\nDay,,\nSun,Hot,2\nRain,Wet,1\nFog,Grey,1\n,,\nNight,,\nMoon,Cold,3',
  });
  expect(piles.map((pile) => [pile.name, sizeOf(pile)])).toEqual([
    ['Day', 4],
    ['Night', 3],
  ]);
  const { cards, warnings } = await read({ 'a.csv': 'name,count\nSun,\nMoon,3' });
  expect(cards).toEqual(['1 Sun', '3 Moon']);
  expect(warnings).toBe('A blank count was read as 1: “Sun” (line 2).');
});

test('a colour and a number name a card that has no name', async () => {
  expect((await read({ 'a.csv': 'colour,value,count\nred,1,2\nred,2,3' })).cards).toEqual(['2 1 red', '3 2 red']);
});

test('a column of decks sorts the cards into piles', async () => {
  const { piles } = await read({ 'a.csv': 'Deck,Name,Count\nItems,Sword,2\nEvents,Storm,4\nitems,Shield,1' });
  expect(piles.map((pile) => `${pile.name} ${sizeOf(pile)}`)).toEqual(['Items 3', 'Events 4']);
});

test('choices take the place of guesses, and of their warnings', async () => {
  const bytes = iconv.encode('name,alias,count,spare\nImp,Łoś,2,7', 'Windows-1250');
  const { cards, warnings } = await read(
    { 'a.csv': bytes },
    { encoding: 'Windows-1250', columns: { name: 'ALIAS', count: 4 } },
  );
  expect([cards, warnings]).toEqual([['7 Łoś'], '']);
  expect(
    (await read({ 'a.csv': 'name,count\nImp,2' }, { headerLine: 0, columns: { name: 1, count: null } })).cards,
  ).toEqual(['1 name', '1 Imp']);
  await expect(read({ 'a.csv': bytes }, { columns: { name: 'title' } })).rejects.toThrow(
    'no column “title”. The columns are: name, alias',
  );
});

test.each([
  ['name,text,count\nImp,"a\nb",2\nOgre,c,lots', 'Line 4: “lots” in the column “count”'],
  ['name,count\n\n\nImp,1\n\n"Ogre,1', 'Line 6: A quotation mark'],
  ['name,count\n\n\nImp,1\n\n"Og\nre",x\n\n', 'Line 6: “x”'],
  ['imp,Ann,lots\nimp,Bo,2\nimp,Cy,1\nimp,Di,2\nelf,Ed,4\nelf,Flo,1', 'Line 1: “lots”'],
  ['name,count\nImp,-1', 'Line 2: “-1”'],
  ['name,count\nImp,1.5', 'Line 2: “1.5”'],
  ['name;count\nImp;1.000', 'Line 2: “1.000”'],
  ['name,count\nImp,2\n"Ogre,3\nElf,1', 'Line 3: A quotation mark'],
  ['name,count\n"Imp,2\nOgre,3\n"Elf",1', 'Line 2: A quotation mark'],
  ['name,count\nImp,99999999999', 'Line 2: That makes more cards than the limit of 10000'],
  ['Name,Copies in deck\nImp,4\nOx,TBD\nBat,3', 'Line 3: “TBD”'],
  ['name,count\n', 'no cards'],
])('%j is refused with its cause and line', async (content, message) => {
  await expect(read({ 'a.csv': content })).rejects.toThrow(message);
});

test('UTF-16 with no byte-order mark is a guess, and so is a file whose first accent comes late', async () => {
  const bare = await read({ 'a.csv': iconv.encode('name,count\nImp,2', 'utf16le') });
  expect([bare.cards, bare.warnings]).toEqual([['2 Imp'], expect.stringContaining('guessed to be UTF-16LE')]);
  const late = `name,text\n${`Imp,${'very '.repeat(300)}small\n`.repeat(150)}Crème brûlée,très sucrée`;
  expect((await read({ 'a.csv': iconv.encode(late, 'Windows-1252') })).cards.at(-1)).toBe('1 Crème brûlée');
});

test.each(['cardq', 'cardCount::INTERNAL', 'Ilość w talii', 'Quantité dans le paquet', 'Card Qty'])(
  '“%s” heads the counts',
  async (header) => {
    expect((await read({ 'a.csv': `name,${header}\nImp,2\nOgre,3` })).cards).toEqual(['2 Imp', '3 Ogre']);
  },
);

test.each(['Ability Text', 'Card Effect', '카드 설명', 'カード効果', 'Effect 1'])(
  '“%s” is the text, and not the flavour beside it',
  async (header) => {
    const { piles } = await read({ 'a.csv': `Name,Flavor,${header}\nImp,It was born in a chimney fire.,Draw two.` });
    expect(facesOf(piles)[0].text).toBe('Draw two.');
  },
);

test('a row with a count and no name starts no pile', async () => {
  const { piles, warnings } = await read({ 'a.csv': 'Imp,AB,,2\nElf,AB,,1\n,,,2\nOrc,CD,,4' });
  expect([piles.map(sizeOf), warnings]).toEqual([[7], expect.stringMatching(/Skipped.*line 3/)]);
});

test('a row can be chosen to be a card or a heading', async () => {
  const text = 'name,text,count\nDay,,\nSun,Hot,2\nRain,Wet,1\nFog,Grey,1';
  expect((await read({ 'a.csv': text }, { lines: { 2: 'card', 4: 'heading' } })).cards).toEqual([
    '1 Day',
    '2 Sun',
    '1 Fog',
  ]);
});

test('an ods file is a workbook, even with columns coloured to its last row', async () => {
  const rows = [
    ['Qty', 'Name'],
    [2, '늑대'],
    [3, 'Rope & Hook'],
  ];
  const file = await writeOds({ sheets: [{ name: 'Cards', rows }] });
  const parts = unzipSync(file);
  const coloured =
    '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:style-name="c" table:number-columns-repeated="1024"/></table:table-row>';
  const content = strFromU8(parts['content.xml']).replace('</table:table>', `${coloured}$&`);
  expect((await read({ 'a.ods': zip({ ...parts, 'content.xml': content }) })).cards).toEqual([
    '2 늑대',
    '3 Rope & Hook',
  ]);
});

test.each(['header-rows', 'row-group', 'rows'])('the rows in an ods file’s table-%s are read', async (group) => {
  const rows = [
    ['Name', 'Cost', 'Qty'],
    ['Imp', 1, 2],
  ];
  const parts = unzipSync(await writeOds({ sheets: [{ name: 'Cards', rows }] }));
  const content = strFromU8(parts['content.xml']).replace(
    /<table:table-row\b.*?<\/table:table-row>/gs,
    `<table:table-${group}>$&</table:table-${group}>`,
  );
  expect(content).toContain(`table-${group}>`);
  expect((await read({ 'a.ods': zip({ ...parts, 'content.xml': content }) })).cards).toEqual(['2 Imp']);
});

test('a byte that the chosen encoding lacks is refused with its line', async () => {
  const bytes = Buffer.concat([Buffer.from('이름,매수\n늑대인간,2\n'), Buffer.from([0xff]), Buffer.from('예언자,1')]);
  await expect(read({ 'a.csv': bytes }, { encoding: 'UTF-8' })).rejects.toThrow('Line 3: This is not valid UTF-8');
});

test('messages come in the reader’s language', async () => {
  await expect(read({ 'a.csv': 'name,count\nImp,?' }, { language: 'ko' })).rejects.toThrow('2번째 줄');
});

describe('a workbook', () => {
  const file = {
    'a.xlsx': workbook({ Notes: [['Print on Friday']], Cards: [['덱'], [], ['수량', '이름'], [2, '늑대']] }),
  };

  test('is read from the sheet that has cards, or from the one chosen', async () => {
    const { cards, warnings } = await read(file);
    expect(cards).toEqual(['2 늑대']);
    expect(warnings).toContain('The sheet “Cards” was read, and not: Notes.');
    expect((await read(file, { sheet: 'Notes' })).cards).toEqual(['1 Print on Friday']);
  });

  test('with a failed formula for a count is refused', async () => {
    const text = (at: string, value: string): string => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    const rows = `<row r="1">${text('A1', 'name')}${text('B1', 'count')}</row><row r="2">${text('A2', 'Imp')}<c r="B2" t="e"><v>#REF!</v></c></row>`;
    await expect(read({ 'a.xlsx': workbook({ Cards: rows }) })).rejects.toThrow('Line 2: “#REF!”');
  });

  test('is not filled out to a far cell, and is refused if it is too wide', async () => {
    const far = '<row r="1048576"><c r="A1048576"><v>7</v></c><c r="XFD1048576" s="0"/></row>';
    const file = workbook({ Cards: `<row r="1"><c r="A1" t="str"><v>Imp</v></c></row>${far}` });
    const { cards, warnings } = await read({ 'a.xlsx': file });
    expect([cards, warnings]).toEqual([['1 Imp'], expect.stringContaining('were not read: “A1048576”.')]);
    const wide = workbook({ Cards: '<row r="1"><c r="GS1"><v>1</v></c></row>' });
    await expect(read({ 'a.xlsx': wide })).rejects.toThrow('more columns than the limit');
  });
});

/** A workbook of one card, from the XML of its name's and its count's cells. */
function oneCard(name: string, count: string, formats: string[] = []): Uint8Array {
  const header = '<c r="A1" t="str"><v>Name</v></c><c r="B1" t="str"><v>Count</v></c>';
  return workbook({ Cards: `<row r="1">${header}</row><row r="2">${name}${count}</row>` }, { formats });
}

test.each([
  ['0%', 0.07, '7%'],
  ['0.0%', 0.125, '12.5%'],
  ['"$"#,##0', 1500, '$1,500'],
  ['#,##0.00\\ [$€-407]', 2.5, '2,50 €'],
  ['+0;[Red]\\-0;0', 2, '+2'],
  ['+0;[Red]\\-0;0', -2, '-2'],
  ['+0;[Red]\\-0;0', 0, '0'],
  ['General"점"', 3, '3점'],
  ['000', 7, '007'],
  ['_-* #,##0_-;\\-* #,##0_-;_-* "-"_-;_-@_-', 1500, '1500'],
  ['yyyy-mm-dd', 43831, '2020-01-01'],
])('a workbook’s format %s shows %d as %s', async (format, value, shown) => {
  const file = oneCard(`<c r="A2" s="1"><v>${value}</v></c>`, '<c r="B2"><v>2</v></c>', [format]);
  expect((await read({ 'a.xlsx': file })).cards).toEqual([`2 ${shown}`]);
});

test('a count that is no number is quoted', async () => {
  const file = oneCard('<c r="A2" t="str"><v>Imp</v></c>', '<c r="B2"><f>2*2</f><v /></c>');
  await expect(read({ 'a.xlsx': file })).rejects.toThrow('Line 2: “=2*2” in the column “Count”');
  expect((await read({ 'a.csv': 'name,count\nImp,n/a\nElf,2' })).warnings).toContain('“Imp: n/a” (line 2)');
});

test('a hidden sheet is read only by choice', async () => {
  const sheet = (name: string) => [
    ['Name', 'Count'],
    [name, 2],
  ];
  const files = { 'a.xlsx': workbook({ Draft: sheet('Orc'), Final: sheet('Imp') }, { hidden: ['Draft'] }) };
  expect(await read(files)).toMatchObject({ cards: ['2 Imp'], warnings: '' });
  expect((await read(files, { sheet: 'Draft' })).cards).toEqual(['2 Orc']);
});

test('tables side by side are read in turn if their headers agree, and else the choice is named', async () => {
  const alike = await read({ 'a.csv': 'Name,Qty,,name,qty\nImp,4,,Bow,2\n,,,Axe,3' });
  expect([alike.cards, alike.warnings]).toEqual([['4 Imp', '2 Bow', '3 Axe'], expect.stringContaining('side by side')]);
  const unlike = await read({ 'a.csv': 'Name,Qty,,Name,Cost\nImp,4,,Bow,2' });
  expect([unlike.cards, unlike.warnings]).toEqual([['4 Imp'], expect.stringContaining('names in column 1')]);
});

test('rules of one word come before a long flavour', async () => {
  const { piles } = await read({ 'a.csv': 'Name,Flavor,Ability Text\nImp,It is only a small devil.,Flying' });
  expect([...piles[0].counts.keys()][0].text).toBe('Flying');
});
