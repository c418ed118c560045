import { expect, test } from 'vitest';
import { facesOf, sizeOf } from '../../server/decks/deck.ts';
import { read } from '../support/deck-files.ts';

test.each([
  ['a.json', '[{"name":"Imp","count":4},{"name":"Rope & Hook","count":2}]'],
  ['a.json', '{"name":"Rush","tags":["red"],"cards":[{"title":"Imp","qty":4},{"title":"Rope & Hook","qty":2}]}'],
  ['a.json', '{"data":{"cards":[{"quantity":4,"card":{"name":"Imp"}},{"quantity":2,"card":{"name":"Rope & Hook"}}]}}'],
  ['a.json', '{"Imp":4,"Rope & Hook":2}'],
  ['a.json', '{"Imp":{"copies":4},"Rope & Hook":{"copies":2}}'],
  ['a.json', '["4x Imp","2x Rope & Hook"]'],
  ['a.json', '[["name","count"],["Imp",4],["Rope & Hook",2]]'],
  ['a.yml', 'cards:\n  - name: Imp\n    count: 4\n  - name: Rope & Hook\n    count: 2'],
  [
    'a.xml',
    '<cards><card qty="4"><name id="a">Imp</name></card><card qty="2"><name>Rope &amp; Hook</name></card></cards>',
  ],
  ['a.yaml', 'deck:\n  - Imp: 4\n  - Rope & Hook: 2'],
  ['a.yaml', '- Imp:\n    rarity: Common\n    count: 4\n- Rope & Hook:\n    rarity: Common\n    count: 2'],
  ['a.yaml', 'town:\n- spells:\n- crew:\n  - Imp: { count: 4 }\n- gear:\n  - Rope & Hook: { count: 2 }'],
  ['a.yaml', 'deck:\n  name: Rush\n  creatures: [Imp: 4]\n  lands: [Rope & Hook: 2]'],
  ['a.json', '{"metadata":{"name":"Rush"},"base":{"id":"Imp","count":4},"deck":[{"id":"Rope & Hook","count":2}]}'],
  ['a.json', '["Imp","Imp","Imp","Imp","Rope & Hook","Rope & Hook"]'],
  ['a.yaml', '# Rush\nImp: 4\nRope & Hook: 2'],
  ['pasted.txt', '- name: Imp\n  count: 4\n- name: Rope & Hook\n  count: 2'],
  [
    'a.o8d',
    '<deck><section name="Main"><card qty="4" id="a">Imp</card><card qty="2" id="b">Rope &#38; Hook</card></section><section name="Spare"/></deck>',
  ],
])('%s lists cards as %s', async (name, text) => {
  expect((await read({ [name]: text })).cards).toEqual(['4 Imp', '2 Rope & Hook']);
});

test.each([
  [
    'a.cod',
    '<?xml version="1.0"?><cockatrice_deck><zone name="main"><card number="24" name="Imp"/></zone><zone name="side"><card number="3" name="Elf"/></zone></cockatrice_deck>',
  ],
  [
    'a.dek',
    '<Deck><NetDeckID>0</NetDeckID><Cards Quantity="24" Sideboard="false" Name="Imp"/><Cards Quantity="3" Sideboard="true" Name="Elf"/></Deck>',
  ],
  ['a.json', '{"mainboard":{"Imp":24},"sideboard":{"Elf":3}}'],
])('the sideboard of %s is a pile outside the total', async (name, text) => {
  const { cards, piles } = await read({ [name]: text });
  expect([cards, piles.filter((pile) => pile.isAside).map(sizeOf)]).toEqual([['24 Imp'], [3]]);
});

test('each list is a pile, and a card keeps its other values as they were written', async () => {
  const { piles } = await read({ 'a.yml': 'day:\n- {name: 007, text: Spy., tags: [a, b]}\nnight:\n- name: Moon' });
  expect(piles.map(({ name }) => name)).toEqual(['day', 'night']);
  expect(facesOf(piles)[0]).toEqual({ name: '007', text: 'Spy.', fields: { tags: 'a, b' } });
});

test.each([
  ['a.yml', 'cards: &all\n  - *all', 'nested deeper than the limit of 100'],
  ['a.yml', 'cards: [Imp', 'a.yml is damaged'],
  ['a.cod', `<deck>${'<a>'.repeat(200)}${'</a>'.repeat(200)}</deck>`, /nested/i],
  ['a.cod', '<deck><card name="Imp"></deck>', 'a.cod is damaged'],
  ['a.json', '[{"name":"Imp","count":"lots"}]', /^“lots” in the column “count”/],
  ['a.json', JSON.stringify(Array.from({ length: 201 }, (_, at) => ({ name: 'Imp', [`k${at}`]: 1 }))), 'more columns'],
])('a bad %s is refused with its cause (%#)', async (name, text, message) => {
  await expect(read({ [name]: text })).rejects.toThrow(message);
});

test('a deck’s tags are no pile', async () => {
  const { cards, warnings } = await read({ 'a.yml': 'tags: [party]\nblack: [Why?]\nwhite: [Cats]' });
  expect(cards).toEqual(['1 Why?', '1 Cats']);
  expect(warnings).toContain('were not read: “tags”');
});

test('an amount is the count only by a guess, unless every card has one', async () => {
  const sparse = await read({ 'a.json': '[{"name":"Heal","amount":5},{"name":"Imp"}]' });
  expect(sparse.warnings).toContain('Counts were taken from the column “amount”');
  const full = await read({ 'a.json': '[{"name":"Heal","amount":5},{"name":"Imp","amount":2}]' });
  expect([full.cards, full.warnings]).toEqual([['5 Heal', '2 Imp'], '']);
});
