import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderMarkdown } from '../../client/ui/game/markdown.tsx';

/** Elements as `tag(children)`, and a link as `a:address(children)`. */
function outline(node): string {
  if (Array.isArray(node)) return node.map(outline).join('');
  if (!node?.type) return node ?? '';
  return `${node.type}${node.props.href ? `:${node.props.href}` : ''}(${outline(node.props.children)})`;
}

function elementsOf(node) {
  if (Array.isArray(node)) return node.flatMap(elementsOf);
  return node?.type ? [node, ...elementsOf(node.props.children)] : [];
}

test('a rules page may be indented, as in a template literal, and have Windows line ends', () => {
  const page = `# Title
    ## Play
    Match the suit.

    - A 2 attacks.
      - It adds up.
    - A J skips.

    1. Deal.

    | Card | Effect |
    |:--|--|
    | A | +3 |`;
  expect(outline(renderMarkdown(page.replaceAll('\n', '\r\n')))).toBe(
    'h3(Play)p(Match the suit.)ul(li(A 2 attacks.ul(li(It adds up.)))li(A J skips.))ol(li(Deal.))' +
      'table(thead(tr(th(Card)th(Effect)))tbody(tr(td(A)td(+3))))',
  );
});

test.each([
  ['**Call** *it* `now`', 'p(strong(Call) em(it) code(now))'],
  ['- Deal\n  - seven each', 'ul(li(Dealul(li(seven each))))'],
  ['Play:\n- a 2\n- an A', 'p(Play:)ul(li(a 2)li(an A))'],
  ['[More](https://example.com/?a=1&b=2)', 'p(a:https://example.com/?a=1&b=2(More))'],
  ['**원카드!**를 누릅니다', 'p(strong(원카드!)를 누릅니다)'],
  ['次に**「パス」**を押す', 'p(次にstrong(「パス」)を押す)'],
  ['[Win](javascript:alert(1)) [here](/api/account) [too](//example.com)', 'p(Win here too)'],
  ['![A fan of cards](https://example.com/fan.png)', 'p(A fan of cards)'],
  ['<div>\n**Bold**</div>', 'p(<div>\nstrong(Bold)</div>)'],
])('%j is shown as %j', (text, shown) => {
  expect(outline(renderMarkdown(text))).toBe(shown);
});

test.each(['2 * 3 * 4', '2~4명이 5~7장씩', '<img src=x onerror=alert(1)>', `"A" & <b>'K'</b> > Q`])(
  '%j stays text',
  (text) => {
    expect(outline(renderMarkdown(text))).toBe(`p(${text})`);
  },
);

test('no text makes an element that loads or runs anything, or a link that is not to the web', () => {
  const addresses = ['https://example.com', 'javascript:alert(1)', 'data:text/html,a', 'a@example.com', '/api'];
  const links = addresses.flatMap((to) => [to, `[a](${to})`, `![a](${to})`, `<${to}>`, `\n\n[a]: ${to}\n`]);
  const marks = ['<script>', '<img src=x>', '[a]', '**', '`', '```', '\n', '\n\n', ' ', '- ', '> ', '# ', '|', '\\'];
  const tags = 'a blockquote br code em h3 hr li ol p pre strong table tbody td th thead tr ul'.split(' ');
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...links, ...marks) }), (text) => {
      for (const { type, props } of elementsOf(renderMarkdown(text))) {
        expect(tags).toContain(type);
        expect(props).not.toHaveProperty('dangerouslySetInnerHTML');
        if (type === 'a') expect(props.href).toMatch(/^https?:\/\//);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
