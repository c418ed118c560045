import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeckChoices } from '../../../schema/deck-choices.ts';
import type { Findings } from '../../../schema/decks.ts';
import { Button } from '../kit/button.tsx';
import { say } from '../session/say.ts';

const AT_A_TIME = 200;

interface PreviewLinesProps {
  lines: NonNullable<Findings['lines']>;
  chosen: DeckChoices['lines'];
  onChange: (changes: DeckChoices) => void;
}

/** The file's lines. A tap makes a card a heading, and a heading a card. */
export function PreviewLines({ lines, chosen, onChange }: PreviewLinesProps): JSX.Element {
  const [shown, setShown] = useState(AT_A_TIME);
  const [isUnfolded, setUnfolded] = useState(lines.some(({ kind }) => kind === 'heading'));
  return (
    <details class="deck-lines" open={isUnfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
      <summary>{say('import.lines')}</summary>
      <small>{say('import.linesHint')}</small>
      <div>
        {lines.slice(0, shown).map(({ number, text, kind: guess }, at) => {
          const kind = chosen?.[number] ?? guess;
          const other = kind === 'card' ? 'heading' : 'card';
          return (
            <button
              key={at}
              type="button"
              data-kind={kind}
              onClick={() => onChange({ lines: { ...chosen, [number]: other } })}
            >
              <bdi class="clip grow">{text}</bdi>
              <small>{say(`import.${kind}`)}</small>
            </button>
          );
        })}
      </div>
      {shown < lines.length && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>{say('import.showMore', lines.length - shown)}</Button>
      )}
    </details>
  );
}
