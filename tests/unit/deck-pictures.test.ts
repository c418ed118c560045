import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';
import iconv from 'iconv-lite';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { facesOf } from '../../server/decks/deck.ts';
import { loadDeck } from '../../server/decks/load-deck.ts';
import { redrawAll, STORED_SIDES } from '../../server/decks/pictures.ts';
import { PLUGIN_PICTURES } from '../../server/decks/plugin-pictures.ts';
import { type Files, picture, read, zip } from '../support/deck-files.ts';

const red = await picture('red');

async function stored(files: Files): Promise<Uint8Array[]> {
  const deck = await read(files);
  return [...(await redrawAll(deck, STORED_SIDES, deck.context)).values()];
}

test('pictures alone are cards in the order of their names, with a back', async () => {
  const files = { '10 Ogre.png': red, '2 Fire_Imp x3.png': red, 'Back.png': red };
  for (const given of [files, { 'deck.zip': zip({ ...files, '__MACOSX/._Back.png': 'x', '.DS_Store': 'x' }) }]) {
    const { cards, piles, warnings } = await read(given);
    expect([cards, piles[0]?.back]).toEqual([['3 2 Fire Imp', '1 10 Ogre'], { url: 'Back.png' }]);
    expect(warnings).toContain('Back.png was taken as the back');
  }
  expect((await read(files, { back: null })).cards).toHaveLength(3);
  expect((await read(files, { back: '10 Ogre.png' })).cards).toEqual(['3 2 Fire Imp', '1 Back']);
});

test('a sheet names its pictures by any path and letter case, or by the cards’ names', async () => {
  const csv =
    'name,image\nImp,art\\IMP.PNG\nOgre,\nElf,elf.png\nWisp,https://pictures.test/w.png\nBat,javascript:alert(1)//.png';
  const { piles, warnings } = await read({
    'a.zip': zip({ 'g/cards.csv': csv, 'g/art/imp.png': red, 'g/ogre.jpg': red, 'g/spare.png': red }),
  });
  expect(facesOf(piles).map((face) => face.picture?.url)).toEqual([
    'g/art/imp.png',
    'g/ogre.jpg',
    undefined,
    'https://pictures.test/w.png',
    undefined,
  ]);
  expect(warnings).toMatch(/did not come along.*elf\.png[\s\S]*not used: “g\/spare\.png”/);
});

test('a zip from Korean Windows keeps its names', async () => {
  const name = iconv.encode('늑대인간', 'CP949');
  const bytes = Buffer.from(zip({ '12345678.png': red }))
    .toString('latin1')
    .replaceAll('12345678', name.toString('latin1'));
  expect((await read({ 'a.zip': Buffer.from(bytes, 'latin1') })).cards).toEqual(['1 늑대인간']);
});

test('one picture is cut into a grid, alone or for the cards of a list', async () => {
  const grid = { columns: 3, rows: 2, cards: 5 };
  expect((await read({ 'sheet.png': red })).warnings).toContain('If it is a sheet');
  expect((await read({ 'sheet.png': red }, { grid })).cards).toEqual([1, 2, 3, 4, 5].map((n) => `1 sheet ${n}`));
  const { piles } = await read({ 'sheet.png': red, 'list.txt': '2 Imp\n1 Ogre' }, { grid });
  expect(facesOf(piles)[1]).toEqual({
    name: 'Ogre',
    picture: { url: 'sheet.png', cell: { columns: 3, rows: 2, index: 1 } },
  });
});

test('a stored picture is upright, resized, and has nothing else of its file', async () => {
  const photo = await sharp(await picture('blue', 2800, 2000))
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const [bytes] = await stored({ 'photo.jpg': photo });
  const { format, width, height, exif } = await sharp(bytes).metadata();
  expect({ format, width, height, exif }).toEqual({ format: 'webp', width: 514, height: 720, exif: undefined });
});

test('a false picture, and one with too many pixels, are refused by name', async () => {
  await expect(stored({ 'a.png': '<script>' })).rejects.toThrow('a.png cannot be read as a picture');
  const vast = Buffer.from(red);
  vast.writeUInt32BE(30_000, 16);
  vast.writeUInt32BE(30_000, 20);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  await expect(stored({ 'b.png': vast })).rejects.toThrow('b.png has more than the limit of 100 million pixels');
});

test('a picture that cannot be read is left out by name, and its card stays', async () => {
  const deck = await read({ 'Imp.png': red, 'Ogre.heic': 'ftypheic' });
  expect([...(await redrawAll(deck, STORED_SIDES, deck.context)).keys()]).toEqual(['Imp.png']);
  expect(facesOf(deck.piles)).toEqual([{ name: 'Imp', picture: { url: 'Imp.png' } }, { name: 'Ogre' }]);
  expect([deck.piles[0].name, deck.context.warnings]).toEqual(['Cards', [expect.stringContaining('Ogre.heic')]]);
});

test('a card keeps a back that is not its pile’s, and a back with words is a second face', async () => {
  const csv = 'name,back,back name\nImp,a.png,\nElf,b.png,\nOrc,b.png,\nMan,wolf.png,Wolf';
  const { piles } = await read({ 'a.csv': csv, 'a.png': red, 'b.png': red, 'wolf.png': red });
  expect(piles[0].back).toEqual({ url: 'b.png' });
  expect(facesOf(piles)).toEqual([
    { name: 'Imp', back: { url: 'a.png' } },
    { name: 'Elf' },
    { name: 'Orc' },
    { name: 'Man', otherFace: { name: 'Wolf', picture: { url: 'wolf.png' } } },
  ]);
});

test('a zip is refused by the size and the number of its files before any is unzipped', async () => {
  const bomb = Buffer.from(zip({ 'a.csv': randomBytes(200_000) }));
  bomb.writeUInt32LE(2e8, bomb.lastIndexOf('PK\x01\x02') + 24);
  await expect(read({ 'a.zip': bomb })).rejects.toThrow('unzips to more than the limit of 128 MB');
  const many = zip(Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`${at}.png`, ''])));
  await expect(read({ 'a.zip': many })).rejects.toThrow('more files than the limit of 2000');
});

test('a plugin loads a deck with the pictures in its folder, and no others', async () => {
  const root = mkdtempSync(join(tmpdir(), 'baize-deck-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'game'));
  writeFileSync(join(root, 'game/imp.png'), red);
  writeFileSync(join(root, 'private.png'), red);
  writeFileSync(join(root, 'game/cards.csv'), 'name,count,power,image\nImp,2,1,imp.png\nImp,1,5,../private.png');
  const file = pathToFileURL(join(root, 'game/cards.csv'));
  const kinds = await loadDeck(file);
  const id = kinds[0].picture.url.replace('api/pictures/', '');
  expect(PLUGIN_PICTURES.has(id)).toBe(true);
  const imp = { id: 'Imp', name: 'Imp', fields: { power: 1 }, picture: { url: `api/pictures/${id}` } };
  expect(kinds).toEqual([imp, imp, { id: 'Imp#2', name: 'Imp', fields: { power: 5 } }]);
  await expect(loadDeck(file, { columns: { count: 'image' } })).rejects.toThrow(/cards\.csv: Line 2: “imp\.png”/);
});

test.each([
  [['Imp[face,4]', 'Imp[back]', 'Orc[face]'], ['4 Imp', '1 Orc'], 'Imp[back]', /backs of the cards/],
  [['imp_front', 'imp_back', 'orc-front', 'orc-back'], ['1 imp', '1 orc'], 'imp_back', /backs of the cards.*orc-back/],
  [['imp', 'imp_back', 'back', 'orc'], ['1 imp', '1 orc'], 'back', /imp_back/],
  [['imp_front', 'orc_front', 'deck[back]'], ['1 imp', '1 orc'], 'deck[back]', /taken as the back/],
  [['Back Stab', 'Fall Back', 'back'], ['1 Back Stab', '1 Fall Back'], 'back', /not as the back.*Stab/],
  [['Back Stab', 'Fall', 'Fall Back'], ['1 Back Stab', '1 Fall Back', '1 Fall'], undefined, /not as the back/],
  [['Imp', 'Card Back 2'], ['1 Imp'], 'Card Back 2', /taken as the back/],
  [['Imp', 'mygame_back'], ['1 Imp'], 'mygame_back', /taken as the back/],
  [['Cold Front', 'Rain', 'back'], ['1 Cold Front', '1 Rain'], 'back', /taken as the back/],
])('pictures named %j are told apart as fronts and backs', async (names, expected, back, warning) => {
  const bytes = await picture('red', 5, 7);
  const { cards, piles, warnings } = await read(Object.fromEntries(names.map((name) => [`${name}.png`, bytes])));
  expect([cards, piles[0].back?.url]).toEqual([expected, back && `${back}.png`]);
  expect(warnings).toMatch(warning);
});

test('each folder of pictures keeps its own back', async () => {
  const names = ['Events/Rain.png', 'Events/back.png', 'Items/Axe.png', 'Items/back.png'];
  const { cards, piles, warnings } = await read(Object.fromEntries(names.map((name) => [name, red])));
  expect(cards).toEqual(['1 Rain', '1 Axe']);
  expect(piles.map(({ back }) => back?.url)).toEqual(['Events/back.png', 'Items/back.png']);
  expect(warnings).toContain('Items/back.png was taken as the back');
});
