import type { JSX } from 'preact';
import type { LogView } from '../../../schema/view.ts';
import { enlarge, Face } from '../actions/faces.tsx';
import { Button } from '../kit/button.tsx';
import { withSuits } from '../kit/suits.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import './shown-cards.css';

/** What a player or the game has shown to this viewer, the latest first. It is part of the bar, so the table makes room for it. */
export function ShownCards({ model, lines }: ModelProps & { lines: LogView[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="shown-cards panel" aria-label={say('table.shown')}>
      <Button look="quiet" icon="close" label={say('table.dismiss')} onClick={() => model.dismissShown()} />
      <ul>
        {lines.toReversed().map(({ id, message, cards }) => (
          <li key={id}>
            <p>{withSuits(message)}</p>
            <div>
              {cards.map(
                (kind, at) =>
                  kind !== null && (
                    <button key={at} type="button" onClick={() => void enlarge(model, kind)}>
                      <Face model={model} kind={kind} pixels={160} />
                    </button>
                  ),
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
