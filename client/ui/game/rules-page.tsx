import type { ComponentChildren, JSX } from 'preact';
import type { GameInfo } from '../../../schema/api.ts';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { language } from '../session/preferences.ts';
import { say, sayOf } from '../session/say.ts';
import './game.css';
import { type Block, parseBlocks, parseSpans } from './markdown.ts';
import { GAME } from './words.ts';

function inline(text: string): ComponentChildren {
  return parseSpans(text).map(({ style: Tag, text }, index) =>
    Tag === 'plain' ? text : <Tag key={index}>{text}</Tag>,
  );
}

function RulesBlock({ block }: { block: Block }): JSX.Element {
  if (block.type === 'heading') return <h3>{inline(block.text)}</h3>;
  if (block.type === 'paragraph') return <p>{inline(block.text)}</p>;
  if (block.type === 'list') {
    const items = block.items.map((item, index) => <li key={index}>{inline(item)}</li>);
    return block.isNumbered ? <ol>{items}</ol> : <ul>{items}</ul>;
  }
  const rows = block.rows.map((cells, row) => (
    <tr key={row}>
      {cells.map((cell, column) => {
        const Cell = row === 0 && cell ? 'th' : 'td';
        return <Cell key={column}>{inline(cell)}</Cell>;
      })}
    </tr>
  ));
  return (
    <table>
      <thead>{rows[0]}</thead>
      <tbody>{rows.slice(1)}</tbody>
    </table>
  );
}

function RulesDialog({ game, onClose }: { game: GameInfo; onClose: () => void }): JSX.Element {
  const written = game.rulesPage[language.value] === undefined ? 'en' : language.value;
  const blocks = parseBlocks(game.rulesPage[written] ?? sayOf(game, game.summary));
  // The dialog's own title stands for the page's.
  const body = blocks.filter((block, index) => index > 0 || block.type !== 'heading' || block.level > 1);
  return (
    <Dialog title={say(GAME.rulesOf, sayOf(game, game.name))} isWide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus */}
      <article class="rules" lang={written} tabIndex={0} autofocus>
        {body.map((block, index) => (
          <RulesBlock key={index} block={block} />
        ))}
      </article>
    </Dialog>
  );
}

export function openRules(game: GameInfo): Promise<void> {
  return openDialog((close) => <RulesDialog game={game} onClose={close} />);
}
