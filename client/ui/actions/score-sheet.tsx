import type { JSX } from 'preact';
import type { ScoreLine, ScoreSheet } from '../../../schema/notices.ts';
import { seatColor } from '../../table/art/palette.ts';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { withSuits } from '../kit/suits.tsx';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { Face } from './faces.tsx';
import './score-sheet.css';

function shown(value: string | number | null): string {
  return String(value ?? '').replace(/^-(?=\d)/, '−');
}

function Side({ model, seats }: ModelProps & { seats: string[] }): JSX.Element {
  const members = model.view.seats.filter(({ id }) => seats.includes(id));
  return (
    <th scope="col" style={{ '--colour': members[0] && seatColor(members[0]) }}>
      {members.map(({ id, name }) => (
        <bdi key={id} class="clip">{`${name} `}</bdi>
      ))}
    </th>
  );
}

function Line({ model, line, sides }: ModelProps & { line: ScoreLine; sides: number }): JSX.Element {
  const { label, values, cards = [] } = line;
  const isBySide = values.length === sides;
  return (
    <tr>
      <th scope="row" colSpan={isBySide ? 1 : sides + 1 - values.length}>
        <span>{withSuits(label)}</span>{' '}
        {cards.length > 0 && (
          <span class="sheet-cards">
            {cards.map((kind, index) => (
              <Face key={index} model={model} kind={kind} pixels={90} />
            ))}
          </span>
        )}
      </th>
      {values.map((value, side) => (
        <td key={side}>{shown(value)}</td>
      ))}
    </tr>
  );
}

interface SheetProps extends ModelProps {
  sheet: ScoreSheet;
  lines: ScoreLine[];
  hasTotals?: boolean;
}

/** Lines under a column for each side, and the totals. */
export function SheetTable({ model, sheet, lines, hasTotals = true }: SheetProps): JSX.Element {
  const sides = sheet.sides.length;
  const figures = [...sheet.totals, ...lines.flatMap(({ values }) => values)].filter(
    (value) => typeof value === 'number',
  );
  const digits = Math.max(...figures.map((figure) => shown(figure).length));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus
    <div class={`sheet ${sides > 4 ? 'crowded' : ''}`} tabIndex={0} style={{ '--sides': sides, '--digits': digits }}>
      <table>
        <thead>
          <tr>
            <td />
            {sheet.sides.map((seats) => (
              <Side key={seats.join()} model={model} seats={seats} />
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <Line key={index} {...{ model, line, sides }} />
          ))}
        </tbody>
        {hasTotals && (
          <tfoot>
            <Line model={model} sides={sides} line={{ label: say('play.total'), values: sheet.totals }} />
          </tfoot>
        )}
      </table>
    </div>
  );
}

function SheetDialog({ model, onClose }: ModelProps & { onClose: () => void }): JSX.Element {
  const { sheet } = model.view;
  const deals = sheet?.deals.map(({ label, points }) => ({ label, values: points })) ?? [];
  return (
    <Dialog title={say('play.sheet')} onClose={onClose}>
      {sheet && <SheetTable model={model} sheet={sheet} lines={deals} />}
      {sheet && sheet.summary.length > 0 && (
        <>
          <h3 class="sheet-heading">{deals.at(-1)?.label}</h3>
          <SheetTable model={model} sheet={sheet} lines={sheet.summary} hasTotals={false} />
        </>
      )}
    </Dialog>
  );
}

export function openSheet(model: TableModel): Promise<void> {
  return openDialog((close) => <SheetDialog model={model} onClose={close} />);
}

export async function openLastTrick(model: TableModel): Promise<void> {
  const { lastTrick } = model.view;
  if (!lastTrick) return;
  await openDialog((close) => (
    <Dialog title={say('play.lastTrick')} onClose={close}>
      <p>{say('play.took', model.nameOf(lastTrick.winner))}</p>
      <ol class="last-trick">
        {lastTrick.cards.map(({ kind, seat }, index) => (
          <li key={index} class={seat === lastTrick.winner ? 'winner' : ''}>
            <Face model={model} kind={kind} pixels={160} />
            <span class="clip">{model.nameOf(seat)}</span>
          </li>
        ))}
      </ol>
    </Dialog>
  ));
}
