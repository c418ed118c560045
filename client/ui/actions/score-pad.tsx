import type { JSX } from 'preact';
import { LIMITS } from '../../../schema/limits.ts';
import { Button } from '../kit/button.tsx';
import { guardComposition } from '../kit/field.tsx';
import { type ScorePad, totalsOf } from '../model/describe.ts';
import { say } from '../session/say.ts';

/** The pad as a grid, always with one empty round at the end to write in. */
export function ScorePadFields({ pad, onChange }: { pad: ScorePad; onChange: (pad: ScorePad) => void }): JSX.Element {
  const { columns } = pad;
  const rounds = [...pad.rounds, []].slice(0, LIMITS.scoreRounds);
  const write = (row: number, column: number, score: number | null): void => {
    const written = rounds.with(
      row,
      columns.map((_, each) => (each === column ? score : (rounds[row]?.[each] ?? null))),
    );
    const length = written.findLastIndex((round) => round.some((cell) => cell !== null)) + 1;
    onChange({ ...pad, rounds: written.slice(0, length) });
  };
  return (
    <>
      <div class="score-pad">
        <table>
          <thead>
            <tr>
              <th>
                <span class="unseen">{say('action.round')}</span>
              </th>
              {columns.map((name, column) => (
                <td key={column}>
                  <input
                    type="text"
                    dir="auto"
                    aria-label={say('action.column', column + 1)}
                    maxLength={LIMITS.nameLength}
                    value={name}
                    onInput={(event) => onChange({ ...pad, columns: columns.with(column, event.currentTarget.value) })}
                    onKeyDown={guardComposition}
                  />
                </td>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round, row) => (
              <tr key={row}>
                <th scope="row">{row + 1}</th>
                {columns.map((name, column) => (
                  <td key={column}>
                    <input
                      type="number"
                      aria-label={say('action.cell', name, row + 1)}
                      min={-LIMITS.amount}
                      max={LIMITS.amount}
                      // The input is uncontrolled, or a minus sign would be erased before its digits were typed.
                      defaultValue={round[column] ?? ''}
                      onInput={({ currentTarget: { value } }) =>
                        write(row, column, value === '' ? null : Number(value))
                      }
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{say('action.total')}</th>
              {totalsOf(pad).map((total, column) => (
                <td key={column}>{total}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {columns.length < LIMITS.seats && (
        <Button icon="add" onClick={() => onChange({ ...pad, columns: [...columns, ''] })}>
          {say('action.addColumn')}
        </Button>
      )}
    </>
  );
}
