import type { JSX } from 'preact';
import { STANDARD_KINDS } from '../../../schema/kinds.ts';
import type { ScoreLine, ScoreSheet } from '../../../schema/notices.ts';
import { seatColor } from '../../table/art/palette.ts';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { withSuits } from '../kit/suits.tsx';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { Face } from './faces.tsx';
import './score-sheet.css';

/** More sides than this leave no room for their names over columns. */
const ROOMY_SIDES = 4;
const MOST_COLUMNS = 5;

export function shown(value: string | number | null): string {
  return String(value ?? '').replace(/^-(?=\d)/, '−');
}

function Side({ model, seats, scope }: ModelProps & { seats: string[]; scope: 'col' | 'row' }): JSX.Element {
  const members = model.view.seats.filter(({ id }) => seats.includes(id));
  return (
    <th scope={scope} class="side" style={{ '--colour': members[0] && seatColor(members[0]) }}>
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
          <span class={`sheet-cards ${cards.every((kind) => STANDARD_KINDS.has(kind)) ? 'indexes' : ''}`}>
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
function SheetTable({ model, sheet, lines, hasTotals = true }: SheetProps): JSX.Element {
  const sides = sheet.sides.length;
  const figures = [...sheet.totals, ...lines.flatMap(({ values }) => values)].filter(
    (value) => typeof value === 'number',
  );
  const digits = Math.max(...figures.map((figure) => shown(figure).length));
  const look = sides > ROOMY_SIDES ? 'sheet crowded' : 'sheet';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus
    <div class={look} tabIndex={0} style={{ '--sides': sides, '--digits': digits }}>
      <table>
        <thead>
          <tr>
            <td />
            {sheet.sides.map((seats) => (
              <Side key={seats.join()} model={model} seats={seats} scope="col" />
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

/** How a deal was scored. With many sides the table is turned, so that each has a row with room for words. */
export function SummaryTable({ model, sheet, lines, hasTotals = true }: SheetProps): JSX.Element {
  const sides = sheet.sides.length;
  const totals = hasTotals ? [{ label: say('play.total'), values: sheet.totals }] : [];
  const columns = [...lines.filter(({ values, cards }) => values.length === sides && !cards), ...totals];
  const hasWords = columns.some(({ values }) => values.some((value) => typeof value === 'string'));
  if (sides <= (hasWords ? 2 : ROOMY_SIDES) || columns.length > MOST_COLUMNS)
    return <SheetTable {...{ model, sheet, lines, hasTotals }} />;
  const notes = lines.filter((line) => !columns.includes(line));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus
    <div class="sheet turned" tabIndex={0}>
      {notes.length > 0 && (
        <table>
          <tbody>
            {notes.map((line, index) => (
              <Line key={index} {...{ model, line, sides }} />
            ))}
          </tbody>
        </table>
      )}
      {columns.length > 0 && (
        <table class={hasTotals ? 'with-totals' : ''}>
          <thead>
            <tr>
              <td />
              {columns.map(({ label }, index) => (
                <th key={index} scope="col">
                  {withSuits(label)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.sides.map((seats, side) => (
              <tr key={seats.join()}>
                <Side model={model} seats={seats} scope="row" />
                {columns.map(({ values }, index) => (
                  <td key={index}>{shown(values[side] ?? null)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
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
          <SummaryTable model={model} sheet={sheet} lines={sheet.summary} hasTotals={false} />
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
