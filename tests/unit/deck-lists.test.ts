import { expect, test } from 'vitest';
import { sizeOf } from '../../server/decks/deck.ts';
import { read } from '../support/deck-files.ts';

test.each([
  '4 Fire Imp',
  '4x Fire Imp',
  '4X Fire Imp',
  '4 x Fire Imp',
  '4× Fire Imp',
  'x4 Fire Imp',
  '4\tFire Imp',
  '４　Fire Imp',
  'Fire Imp x4',
  'Fire Imp X 4',
  'Fire Imp×4',
  'Fire Imp (x4)',
  'Fire Imp 4장',
  'Fire Imp ４枚',
  'Fire Imp: 4',
  'Fire Imp 4',
  '- 4 Fire Imp',
  '1. Fire Imp x4',
  '4 Fire Imp # the best',
  '4 Fire Imp (AB1)',
  '4 Fire Imp (ab1) 12p *F* #!Fast #Red',
  '4x Fire Imp (ab1) 12 [Ramp] ^Have^',
  '4 [AB1:12] Fire Imp',
  '4 Fire Imp [AB1]',
  '4 Fire Imp|AB1',
  '4 Fire Imp|AB1|[12]',
  '4 Fire Imp+|AB1|1',
  '4x \t Fire Imp \t\t(First Tide 18)',
  '4\t\tFire Imp',
  '4 Fire Imp (Set1 #12)',
  '* 4 Fire Imp ABC 97 PH',
  '# 4x (2) Fire Imp',
  'Fire Imp 4명',
  'Fire Imp ４人',
  'Fire Imp (4장)',
  'Fire Imp (4x)',
  '[4] Fire Imp',
  '(4) Fire Imp',
  '4 | Fire Imp',
  '4 [AB1#12] Fire Imp',
  '4 Fire Imp BT5-001',
  '4 Fire Imp ABEnergy 8',
  '4x Fire Imp ••',
  '```text\n4 Fire Imp\n```',
  '# 4x (2) Fire Imp\n#\nAAEBAa0GBKIJ1hGoqwKFuAIN0wrXCvIMtxehrALRwQLlzALmzAK0zgLj6Qk=',
  '*** My list ***\n4 Fire Imp\n*** Made by a program ***',
  '[metadata]\nName=Rush\n[general]\nConstructed\n[main]\n4 Fire Imp',
  '4x Fire Imp\n\n15 influence spent (max 15)\n4 cards (min 45)\nDeck built on https://decks.test.',
  '4 Fire Imp\n4 cards',
])('“%s” is four Fire Imps', async (line) => {
  expect((await read({ 'list.txt': line })).cards).toEqual(['4 Fire Imp']);
});

test.each([
  'Ann, Queen of Cups',
  'Potion (Red)',
  'Fire // Ice',
  '10 of Clubs',
  'Box 4',
  'Agent #7',
  'Energy',
  '늑대인간',
  '"Quoted" Name',
  '🐺',
])('“%s” is a name', async (name) => {
  expect((await read({ 'list.txt': `Imp\n${name}\nOgre` })).cards).toEqual(['1 Imp', `1 ${name}`, '1 Ogre']);
});

test('the forms can be mixed, and a line with no count is one card', async () => {
  const { cards, warnings } = await read({ 'list.txt': 'Elf\n2 Imp\n3x Ogre\nTroll x4\nWisp' });
  expect(cards).toEqual(['1 Elf', '2 Imp', '3 Ogre', '4 Troll', '1 Wisp']);
  expect(warnings).toContain('“Elf” (line 1), “Wisp” (line 5)');
});

test('names with commas are not columns, and numbered names are not counts', async () => {
  expect((await read({ 'a.txt': '1 Ann, the Bold\n2 Bo, the Shy' })).cards).toEqual([
    '1 Ann, the Bold',
    '2 Bo, the Shy',
  ]);
  expect((await read({ 'a.txt': 'Room 1\nRoom 2' })).cards).toEqual(['1 Room 1', '1 Room 2']);
});

test.each([
  'Deck\n40 Imp\n20 Ogre\n\nSideboard\n3 Imp',
  'About\nName Rush\n\nDECK\n40 Imp\n20 Ogre\nSIDEBOARD:\n3 Imp',
  '// Rush\n// Creatures\n40 Imp\n20 Ogre\n// Sideboard (3)\n3 Imp',
  '40 Imp\nSB: 3 Imp\n20 Ogre',
  '40 Imp\n20 Ogre\n\n3 Imp',
  '3 Imp\n\n40 Imp\n20 Ogre',
  'Rush\n\nCreatures (40)\n40 Imp\n\nGiants: 20\n20 Ogre\n\nTotal Cards: 60\n\nSideboard\nCreatures (3)\n3 Imp',
  '60 Creatures\n40 Imp\n20 Ogre\n\n3 Sideboard\n3 Imp',
  '[metadata]\nName=Rush\n[Sideboard]\n3 Imp\n[Main]\n40 Imp\n20 Ogre',
  '40x Imp (ab1) 1 [Ramp]\n3x Imp (ab1) 1 [Sideboard]\n20x Ogre (ab1) 2 [Big,Slow]',
  '40x Imp\n3x Imp [Ideas{noDeck}{noPrice},Ramp]\n20x Ogre [Commander{top}]',
  '40 CREATURES\n40 Imp\n20 OTHER SPELLS\n20 Ogre\nSIDEBOARD\n3 Imp',
  '40\tImp\n20\tOgre\nSideboard:\n3\tImp',
  '메인 덱\nImp 40장\nOgre 20장\n\n사이드보드\nImp 3장',
])('the sideboard of %j is a pile outside the total', async (text) => {
  const { cards, piles, warnings } = await read({ 'list.txt': text });
  expect(cards).toEqual(['40 Imp', '20 Ogre']);
  expect(piles.filter((pile) => pile.isAside).map(sizeOf)).toEqual([3]);
  expect(warnings).toContain('outside the total');
});

test.each([
  ['a count in brackets among others', '2x Wolf\nSeer (1)\nElf (4)', ['2 Wolf', '1 Seer', '4 Elf'], /as a count/],
  ['a subtotal of a few lines', 'Night (3)\n2 Wolf\n1 Seer', ['2 Wolf', '1 Seer'], /headings.*Night/],
  ['a last card named like a heading', '4 Sword\n2 Shield\nTrap', ['4 Sword', '2 Shield', '1 Trap'], /Trap/],
  ['a heading that could be a card', '4 Sword\nMonster\n2 Imp', ['4 Sword', '2 Imp'], /headings.*Monster/],
  ['a year', 'Dune\n2001 Nights\nEmma', ['1 Dune', '1 2001 Nights', '1 Emma'], /part of the name/],
  [
    'phrases that begin with numbers',
    'Bees.\n99 red balloons.\n50,000 volts.\nRain.\nSoup.',
    ['1 Bees.', '1 99 red balloons.', '1 50,000 volts.', '1 Rain.', '1 Soup.'],
    /part of the name/,
  ],
  ['ranks', '2 Cups\n3 Cups\n4 Cups\n5 Cups', ['1 2 Cups', '1 3 Cups', '1 4 Cups', '1 5 Cups'], /part of the name/],
  ['numbering', '1 Ant\n2 Bee\n3 Cat\n4 Dog', ['1 1 Ant', '1 2 Bee', '1 3 Cat', '1 4 Dog'], /part of the name/],
  ['numbering from 0', '0 Ant\n1 Bee\n2 Cat\n3 Dog', ['1 0 Ant', '1 1 Bee', '1 2 Cat', '1 3 Dog'], /part of the name/],
  ['numbering at the end', 'Ant 1\nBee 2\nCat 3\nDog 4', ['1 Ant 1', '1 Bee 2', '1 Cat 3', '1 Dog 4'], /part of the/],
  ['too short a run for numbering', '1 Seer\n2 Wolf\n3 Elf', ['1 Seer', '2 Wolf', '3 Elf'], /as a count/],
  ['two numbers, among counts before', '3 Bonus x2\n4 Gem', ['3 Bonus x2', '4 Gem'], /before the name.*Bonus/],
  ['two numbers, among counts after', '3 Gems x2\nElf x4', ['2 3 Gems', '4 Elf'], /after the name.*Gems/],
  ['two numbers on every line', '1 Spy x5\n8 Queen x1', ['5 1 Spy', '1 8 Queen'], /after the name/],
  ['two plain numbers', 'Spy 5\n7 Seas 3\nElf 2', ['5 Spy', '3 7 Seas', '2 Elf'], /as a count/],
  ['a bare name among counts after', 'Wolf 2\nSeer\nElf 5', ['2 Wolf', '1 Seer', '5 Elf'], /as a count/],
  ['one number among bare names', 'Wolf 2\nSeer\nElf', ['1 Wolf 2', '1 Seer', '1 Elf'], /part of the name.*Wolf 2/],
  ['a lone mark in brackets', '4 Imp\n2 Imp (EX)\n1 Elf', ['4 Imp', '2 Imp (EX)', '1 Elf'], /^$/],
  ['a lone set code', '4 Orc\n2 Imp (RED)\n1 Elf', ['4 Orc', '2 Imp', '1 Elf'], /card’s set.*RED/],
  ['names that begin with #', '#1 Fan\n#tag\nImp', ['1 #1 Fan', '1 Imp'], /comments.*#tag/],
  ['a card commented out', '4 Imp\n#2 Orc\n1 Elf', ['4 Imp', '1 Elf'], /comments.*#2 Orc/],
  ['a card named Deck', 'Mast\nDeck\nSail', ['1 Mast', '1 Deck', '1 Sail'], /^$/],
  ['Deck above bare names', 'Deck\nMast\nSail', ['1 Mast', '1 Sail'], /headings.*Deck/],
  ['Deck amid counted lines', '2 Mast\nDeck\n3 Sail', ['2 Mast', '3 Sail'], /headings.*Deck/],
  ['Deck above counted lines', 'Deck\n2 Mast\n3 Sail', ['2 Mast', '3 Sail'], /^$/],
  ['a count after a heading’s word', '3 Bow\nLand (2)\n1 Axe', ['3 Bow', '2 Land', '1 Axe'], /as a count.*Land/],
  ['a heading that does not add up', '3 Bow\n\nLand (2)\n1 Axe', ['3 Bow', '1 Axe'], /headings.*Land/],
  ['commas in counted names', '1 Ann, the Bold\n2 Bo, the Shy', ['1 Ann, the Bold', '2 Bo, the Shy'], /^$/],
])('a list with %s', async (_, text, expected, warning) => {
  const { cards, warnings } = await read({ 'list.txt': text });
  expect(cards).toEqual(expected);
  expect(warnings).toMatch(warning);
});

test.each([
  ['before', '1 Ant\n2 Bee\n3 Cat\n4 Dog', ['1 Ant', '2 Bee', '3 Cat', '4 Dog']],
  ['before', '3 Gems x2\nElf x4', ['3 Gems x2', '4 Elf']],
  ['after', 'Room 1\nRoom 2\n3 Gems 4', ['3 Room', '4 3 Gems']],
  [null, 'Apollo 13\nArea 51', ['1 Apollo 13', '1 Area 51']],
  [null, '5 Gold\n10 Gold', ['1 5 Gold', '1 10 Gold']],
])('the counts are chosen to be %s in %j', async (count, text, expected) => {
  const { cards, warnings, context } = await read({ 'list.txt': text }, { columns: { count } });
  expect([cards, context.findings.listCount]).toEqual([expected, count]);
  expect(warnings).not.toContain('number');
});

test.each([
  'Spring Open 2019\n\nSTARTING\nQuay\n\nCREW\n3x Hand\nPilot\n\nGEAR\nHook\n2x Rope',
  'Ann - Day 1\nSTARTING\nQuay\n\nCREW\n3x Hand\nPilot\n\nGEAR\nHook\n2x Rope',
  'STARTING\nQuay\nCREW\n3x Hand\nPilot\nGEAR\nHook\n2x Rope',
  'My deck\n\nWater / Stone\n\nHome\n¯¯¯¯\nQuay\n\nCrew\n────\n3x Hand\nPilot\nHook\n2x Rope',
  'Start\nQuay\n\nCrew\n3x Hand\nPilot\n\nGear\nHook\n2x Rope',
  'Crew (5)\nQuay\n3x Hand\nPilot\n\nGear (3)\nHook\n2x Rope',
])('where single cards give no count, the headings of %j are still no cards', async (text) => {
  const { cards, warnings } = await read({ 'list.txt': text });
  expect(cards).toEqual(['1 Quay', '3 Hand', '1 Pilot', '1 Hook', '2 Rope']);
  expect(warnings).toMatch(/headings.*Crew/i);
});

test('capitals make no heading of a lone name, or in a list that is all in capitals', async () => {
  expect((await read({ 'a.txt': 'NASA\n2x Moon\nMars' })).cards).toHaveLength(3);
  expect((await read({ 'a.txt': 'SEER\n2x WOLF\n\nWITCH\nHUNTER' })).cards).toHaveLength(4);
});

test('tabs that only line columns up make no columns', async () => {
  expect((await read({ 'a.txt': 'Name\t\tCount\nImp\t\t\t2\nOgre Chief\t3' })).cards).toEqual([
    '2 Imp',
    '3 Ogre Chief',
  ]);
});

test('any line can be chosen to be a card or a heading', async () => {
  const { cards, context } = await read(
    { 'a.txt': 'Night:\n2 Wolf\n\nDay\n3 Elf' },
    { lines: { 1: 'card', 2: 'heading', 4: 'heading' } },
  );
  expect(cards).toEqual(['1 Night:', '3 Elf']);
  expect(context.findings.lines?.map(({ number, kind }) => `${number} ${kind}`)).toEqual([
    '1 card',
    '2 heading',
    '4 heading',
    '5 card',
  ]);
});

test('a list has no other count column to choose', async () => {
  await expect(read({ 'list.txt': '2 Imp' }, { columns: { count: 'qty' } })).rejects.toThrow('are: before, after');
});

test('a commander is a pile of its own, inside the total', async () => {
  const { piles, cards } = await read({ 'list.txt': 'Commander\n1 Ann\n\n99 Imp' });
  expect([piles.map(sizeOf), cards]).toEqual([
    [1, 99],
    ['1 Ann', '99 Imp'],
  ]);
});

test('repeats are added together, but two printings stay distinct', async () => {
  const { cards, warnings } = await read({ 'list.txt': '1 Imp (AB) 1\n2 Imp (AB) 1\n4 Imp (CD) 7' });
  expect(cards).toEqual(['3 Imp', '4 Imp']);
  expect(warnings).toMatch(/added together: “Imp” \(line 2\)[\s\S]*kept as distinct/);
});

test.each([
  ['2 Imp\n-1 Ogre', 'Line 2: “-1” is not a whole number'],
  ['2 Imp\n1,000 Ogre\n1 Elf', 'Line 2: “1,000” is not a whole number'],
  ['2 Imp\n\n1000000000 Ogre', 'Line 3: That makes more cards'],
  [`Imp\n${'word '.repeat(300)}`, 'Line 2: This line is longer'],
  ['Imp\n'.repeat(30_001), 'more lines than the limit of 30000'],
  ['# nothing\n', 'no cards'],
])('a bad list is refused (%#)', async (text, message) => {
  await expect(read({ 'list.txt': text })).rejects.toThrow(message);
});

test('a tournament’s report above a list that marks even its single cards is a title', async () => {
  const report = 'Harbour Cup\nOld Quay\nMay 8th\n10 players\n\nCrew (3 cards)\n-----\n2x Imp\n1x Elf';
  const { cards, warnings } = await read({ 'a.txt': report });
  expect(cards).toEqual(['2 Imp', '1 Elf']);
  expect(warnings).toContain('Taken as a title');
});

test.each([
  ['4 Imp -- too strong?\nOgre x3 -- the boss', ['4 Imp', '3 Ogre'], /as comments.*“-- too strong\?” \(line 1\)/],
  ['Wait -- what?\nOgre', ['1 Wait -- what?', '1 Ogre'], /kept in the name: “Wait -- what\?” \(line 1\)\.$/],
  ['4 Imp    2  1\n2 Ogre   5  3', ['4 Imp 2 1', '2 Ogre 5 3'], /kept in the name: “Imp 2 1”/],
  ['4    Fire Imp\n12   Ogre     # the boss', ['4 Fire Imp', '12 Ogre'], /^$/],
])('what follows a name in %j is never guessed at in silence', async (text, expected, warning) => {
  const { cards, warnings } = await read({ 'a.txt': text });
  expect([cards, warnings]).toEqual([expected, expect.stringMatching(warning)]);
});
