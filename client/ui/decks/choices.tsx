import type { JSX } from 'preact';
import type { Phrase } from '../../../locales/catalogue.ts';
import type { DeckChoices } from '../../../schema/deck-choices.ts';
import { DECK_LIMITS, ENCODINGS, type Findings, LIST_ENDS, type ListEnd, ROLES } from '../../../schema/decks.ts';
import { Select, Stepper, Switch } from '../kit/field.tsx';
import { say } from '../session/say.ts';

interface ChoicesProps {
  findings: Findings;
  choices: DeckChoices;
  onChange: (changes: DeckChoices) => void;
}

const SEPARATORS: [string | null, Phrase][] = [
  [null, 'import.asList'],
  [',', 'import.comma'],
  [';', 'import.semicolon'],
  ['\t', 'import.tab'],
  ['|', 'import.bar'],
  [' ', 'import.space'],
];

/** Other rows have other columns, so these are guessed again. */
const AFRESH = { columns: undefined, headerLine: undefined, lines: undefined };

function Columns({ findings, choices, onChange }: ChoicesProps): JSX.Element | null {
  const { columns, headerLine } = findings;
  if (!columns) return null;
  const labels = columns.labels.map((label, at) => ({
    value: at + 1,
    label: columns.labels.indexOf(label) < at ? `${label} (${at + 1})` : label,
  }));
  return (
    <>
      {ROLES.map((role) => (
        <Select<number | null>
          key={role}
          label={say(`import.${role}`)}
          choices={[{ value: null, label: say('import.none') }, ...labels]}
          value={columns.roles[role]}
          onChange={(column) => onChange({ columns: { ...choices.columns, [role]: column } })}
        />
      ))}
      {headerLine !== undefined && (
        <Stepper
          label={say('import.headerLine')}
          hint={say('import.headerHint')}
          min={0}
          max={DECK_LIMITS.lines}
          value={choices.headerLine ?? headerLine}
          onChange={(line) => onChange({ ...AFRESH, headerLine: line })}
        />
      )}
    </>
  );
}

function ListCount({ findings: { listCount }, onChange }: ChoicesProps): JSX.Element | null {
  if (listCount === undefined) return null;
  return (
    <Select<ListEnd | null>
      label={say('import.count')}
      choices={[...LIST_ENDS, null].map((value) => ({ value, label: say(`import.${value ?? 'inName'}`) }))}
      value={listCount}
      onChange={(count) => onChange({ columns: { count } })}
    />
  );
}

function Separator({ findings: { separator }, onChange }: ChoicesProps): JSX.Element | null {
  if (separator === undefined) return null;
  const choices = SEPARATORS.map(([value, phrase]) => ({ value, label: say(phrase) }));
  if (separator !== null && !choices.some(({ value }) => value === separator))
    choices.push({ value: separator, label: separator });
  return (
    <Select
      label={say('import.separator')}
      choices={choices}
      value={separator}
      onChange={(value) => onChange({ ...AFRESH, separator: value })}
    />
  );
}

function Grid({ choices: { grid }, onChange }: ChoicesProps): JSX.Element {
  const side = { min: 1, max: DECK_LIMITS.gridSide };
  return (
    <>
      <Switch
        label={say('import.cut')}
        value={grid !== undefined}
        onChange={(isOn) => onChange({ grid: isOn ? { columns: 3, rows: 3 } : undefined })}
      />
      {grid && (
        <>
          <Stepper
            label={say('import.columns')}
            {...side}
            value={grid.columns}
            onChange={(columns) => onChange({ grid: { columns, rows: grid.rows } })}
          />
          <Stepper
            label={say('import.rows')}
            {...side}
            value={grid.rows}
            onChange={(rows) => onChange({ grid: { columns: grid.columns, rows } })}
          />
          <Stepper
            label={say('import.cells')}
            min={1}
            max={grid.columns * grid.rows}
            value={grid.cards ?? grid.columns * grid.rows}
            onChange={(cards) => onChange({ grid: { ...grid, cards } })}
          />
        </>
      )}
    </>
  );
}

/** A control for each guess that applies to these files. */
export function Choices(props: ChoicesProps): JSX.Element {
  const { findings, onChange } = props;
  const { format, encoding, sheets, pictures, back = null } = findings;
  const named = <Value extends string>(values: readonly Value[]): { value: Value; label: string }[] =>
    values.map((value) => ({ value, label: value }));
  return (
    <>
      {sheets && sheets.names.length > 1 && (
        <Select
          label={say('import.sheet')}
          choices={named(sheets.names)}
          value={sheets.chosen}
          onChange={(sheet) => onChange({ ...AFRESH, sheet })}
        />
      )}
      <Columns {...props} />
      <ListCount {...props} />
      <Separator {...props} />
      {encoding && (
        <Select
          label={say('import.encoding')}
          choices={named(ENCODINGS)}
          value={encoding}
          onChange={(value) => onChange({ encoding: value })}
        />
      )}
      {pictures.length > 0 && (
        <Select<string | null>
          label={say('import.back')}
          choices={[{ value: null, label: say('import.usualBack') }, ...named(pictures)]}
          value={back ?? props.choices.back ?? null}
          onChange={(value) => onChange({ back: value })}
        />
      )}
      {pictures.length > 0 && format !== 'tts' && format !== 'room' && <Grid {...props} />}
    </>
  );
}
