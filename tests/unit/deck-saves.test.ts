import { describe, expect, test } from 'vitest';
import { standardDeck } from '../../schema/kinds.ts';
import { facesOf, sizeOf } from '../../server/decks/deck.ts';
import { pcioRoom, picture, read, ttsDeck, zip } from '../support/deck-files.ts';

describe('a Tabletop Simulator save', () => {
  const save = (...ObjectStates: object[]): Record<string, string> => ({
    'save.json': JSON.stringify({ ObjectStates }),
  });

  test('has a pile for each deck, also inside bags, each with its own sheets and back', async () => {
    const { piles, cards } = await read(
      save(
        ttsDeck('day', [
          [100, 'Sun'],
          [100, 'Sun'],
          [203, '[b]Rain[/b]'],
        ]),
        { Name: 'Die_6' },
        { Name: 'Bag', ContainedObjects: [ttsDeck('night', [[100, 'Moon']])] },
      ),
    );
    expect(cards).toEqual(['2 Sun', '1 Rain', '1 Moon']);
    expect(piles.map((pile) => [pile.name, sizeOf(pile), pile.back?.url])).toEqual([
      ['day', 3, 'https://pictures.test/day-back.png'],
      ['night', 1, 'https://pictures.test/night-back.png'],
    ]);
    expect(facesOf(piles)[1]?.picture).toEqual({
      url: 'https://pictures.test/day-2.png',
      cell: { columns: 2, rows: 2, index: 3 },
    });
  });

  test('may have loose cards, cards with no name, and only the ids of a deck', async () => {
    const loose = {
      Name: 'CardCustom',
      Nickname: 'Star',
      CardID: 700,
      CustomDeck: { 7: { FaceURL: 'file:///C:/star.png' } },
    };
    const { cards, warnings } = await read(
      save(
        {
          ...ttsDeck('day', [
            [100, ''],
            [101, ''],
          ]),
          ContainedObjects: null,
        },
        loose,
      ),
    );
    expect(cards).toEqual(['1 day 100', '1 day 101', '1 Star']);
    expect(warnings).toMatch(/no name[\s\S]*did not come along.*star\.png/);
  });

  test('keeps a card’s second state as its other face, and says which have more', async () => {
    const state = (Nickname: string): object => ({ Name: 'Card', Nickname, CardID: 101 });
    const { piles, warnings } = await read(
      save(
        { ...state('Man'), States: { 2: state('Wolf') } },
        { ...state('Egg'), States: { 2: state('Grub'), 3: state('Moth') } },
      ),
    );
    expect(facesOf(piles).map(({ otherFace }) => otherFace?.name)).toEqual(['Wolf', 'Grub']);
    expect(warnings).toMatch(/states.*: “Egg”\.$/);
  });

  test('keeps unique backs, and finds Steam’s pictures at their present host', async () => {
    const old = 'http://cloud-3.steamusercontent.com/ugc/1/';
    const CustomDeck = { 1: { FaceURL: `${old}A/`, BackURL: `${old}B/`, NumWidth: 2, NumHeight: 2, UniqueBack: true } };
    const { piles } = await read(save({ Name: 'Deck', DeckIDs: [100, 103], CustomDeck }));
    expect(facesOf(piles)[1].back).toEqual({
      url: 'https://steamusercontent-a.akamaihd.net/ugc/1/B/',
      cell: { columns: 2, rows: 2, index: 3 },
    });
  });

  test('has the standard deck for the game’s own pack, if all of it is there', async () => {
    const pack = async (length: number) =>
      facesOf((await read(save({ Name: 'Deck', DeckIDs: Array.from({ length }, (_, id) => id) }))).piles);
    expect((await pack(52)).map(({ standard }) => standard).sort()).toEqual(
      standardDeck()
        .map(({ id }) => id)
        .sort(),
    );
    expect((await pack(3)).map(({ standard }) => standard)).toEqual([undefined, undefined, undefined]);
  });

  test('that is cut short, endless or something else is refused', async () => {
    await expect(read({ 'a.json': '{\n"ObjectStates": [\n{"Name" 1}' })).rejects.toThrow('Line 3: a.json is damaged');
    await expect(read({ 'a.json': `${'{"ContainedObjects":['.repeat(500)}${']}'.repeat(500)}` })).rejects.toThrow(
      'nested',
    );
    await expect(read({ 'a.json': '{"hello": 1}' })).rejects.toThrow('not a deck file (JSON)');
  });
});

test('a PlayingCards.io room has the cards that are in it, with their pictures', async () => {
  const widgets = pcioRoom([
    [{ label: 'Wolf', image: 'package://userassets/1.png' }, 2],
    [{ label: 'Unused' }, 0],
    [{ label: 'Ten', image: '/img/cards-french/hearts-10.svg' }, 1],
  ]);
  const { cards, piles, warnings } = await read({
    'room.pcio': zip({ 'widgets.json': widgets, 'userassets/1.png': await picture('red') }),
  });
  expect(cards).toEqual(['2 Wolf', '1 Ten']);
  expect(facesOf(piles)).toMatchObject([{ picture: { url: 'userassets/1.png' } }, { standard: '10H' }]);
  expect(warnings).toBe('Card types with no card on the table were left out: “Unused”.');
});

test('a room’s Spanish and German cards are not taken for standard ones', async () => {
  const widgets = pcioRoom([
    [{ label: 'Dos de bastos', image: '/img/cards-spanish/clubs-2.svg' }, 1],
    [{ label: 'Herz Sieben', image: '/img/cards-german/hearts-7.svg' }, 1],
  ]);
  const { piles } = await read({ 'widgets.json': widgets });
  expect(facesOf(piles).map(({ standard }) => standard)).toEqual([undefined, undefined]);
});

test('a room’s cards of a type that it does not define are named', async () => {
  const widgets = [...JSON.parse(pcioRoom([[{ label: 'Wolf' }, 1]])), { type: 'card', deck: 'd', cardType: 'lost' }];
  expect((await read({ 'widgets.json': JSON.stringify(widgets) })).warnings).toMatch(/no deck.*“lost”/);
});

test('a VirtualTabletop game has the cards that are in it, with their faces and back', async () => {
  const image = (layer: object): object => ({ objects: [{ type: 'image', ...layer }] });
  const state = {
    d: {
      id: 'd',
      type: 'deck',
      cardTypes: { Wolf: { art: '/assets/1_2' }, Ten: { art: '/i/cards-default/TH.svg' } },
      faceTemplates: [image({ value: '/assets/3_4' }), image({ dynamicProperties: { value: 'art' } })],
    },
    ...['Wolf', 'Wolf', 'Ten'].map((cardType) => ({ type: 'card', deck: 'd', cardType })),
  };
  const red = await picture('red', 5, 7);
  const { cards, piles } = await read({
    'game.vtt': zip({ '0.json': JSON.stringify(state), 'assets/1_2': red, 'assets/3_4': red }),
  });
  expect([cards, piles[0].back]).toEqual([['2 Wolf', '1 Ten'], { url: 'assets/3_4' }]);
  expect(facesOf(piles)).toMatchObject([{ picture: { url: 'assets/1_2' } }, { standard: '10H' }]);
});

test.each([
  ['version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12', '(Git LFS)'],
  ['%PDF-1.7', '(PDF)'],
  ['<?xml version="1.0"?><deck/>', '(XML)'],
  ['<!DOCTYPE html><p>Imp', '(HTML)'],
  [Uint8Array.from({ length: 500 }, (_, at) => (at * 7) % 256), '(binary)'],
  [zip({ 'a.csv': 'Imp' }).slice(0, 60), 'is damaged'],
])('a file of another sort is refused by name (%#)', async (content, message) => {
  await expect(read({ deck: content })).rejects.toThrow(message);
});
