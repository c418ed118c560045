import { Marked, type Token, type Tokens } from 'marked';
import cjkFriendly from 'marked-cjk-friendly';
import { type ComponentChild, h, type JSX } from 'preact';

// Marked only splits the text into tokens. The elements are made here, so no text is ever parsed as HTML.

const ignored = (): undefined => undefined;

/** HTML, indented lines and tildes stay text. Korean and Japanese write ranges with tildes, as in `2~4`. */
const marked = new Marked(cjkFriendly(), { tokenizer: { html: ignored, tag: ignored, code: ignored, del: ignored } });

const LIST_ITEM = /^(?:[-*+]|\d+[.)])\s/;
const WEB_ADDRESS = /^https?:\/\//i;

/** Removes a template literal's indentation. Its first line has none, and counts only if it could start a nested list. */
function dedent(text: string): string {
  const [first = '', ...rest] = text.split(/\r?\n/);
  if (LIST_ITEM.test(first)) return text;
  const margin = Math.min(...rest.map((line) => line.search(/\S/)).filter((indent) => indent >= 0));
  return [first.trimStart(), ...rest.map((line) => line.slice(margin))].join('\n');
}

function renderAll(tokens: Token[] = []): ComponentChild[] {
  return tokens.map(render);
}

function renderList(items: Tokens.ListItem[], start: number | null): JSX.Element {
  const children = items.map((item, index) => <li key={index}>{renderAll(item.tokens)}</li>);
  return start === null ? <ul>{children}</ul> : <ol start={start}>{children}</ol>;
}

function renderRow(cells: Tokens.TableCell[], key?: number): JSX.Element {
  return (
    <tr key={key}>
      {cells.map(({ header, text, tokens }, column) => {
        const Cell = header && text ? 'th' : 'td';
        return <Cell key={column}>{renderAll(tokens)}</Cell>;
      })}
    </tr>
  );
}

function render(token: Token): ComponentChild {
  switch (token.type) {
    case 'heading':
      return <h3>{renderAll(token.tokens)}</h3>;
    case 'paragraph':
      return <p>{renderAll(token.tokens)}</p>;
    case 'blockquote':
    case 'strong':
    case 'em':
      return h(token.type, null, renderAll(token.tokens));
    case 'br':
    case 'hr':
      return h(token.type, null);
    case 'list':
      return renderList(token.items, token.ordered ? token.start : null);
    case 'table':
      return (
        <table>
          <thead>{renderRow(token.header)}</thead>
          <tbody>{token.rows.map(renderRow)}</tbody>
        </table>
      );
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link':
      if (!WEB_ADDRESS.test(token.href)) return renderAll(token.tokens);
      return (
        <a href={token.href} target="_blank" rel="noopener noreferrer">
          {renderAll(token.tokens)}
        </a>
      );
    case 'text':
      return token.tokens ? renderAll(token.tokens) : token.text;
    // An image shows only its description, since fetching it would tell its host who reads the rules.
    case 'image':
    case 'escape':
      return token.text;
    case 'space':
    case 'def':
      return null;
    default:
      return token.raw;
  }
}

/** The elements of a rules page. A `#` title at its start is left out, since the dialog has its own. */
export function renderMarkdown(text: string): ComponentChild[] {
  const tokens = marked.lexer(dedent(text).trim());
  const [first] = tokens;
  return renderAll(first?.type === 'heading' && first.depth === 1 ? tokens.slice(1) : tokens);
}
