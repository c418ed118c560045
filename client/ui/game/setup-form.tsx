import type { ComponentChildren, JSX } from 'preact';
import type { GameInfo, OptionSchema } from '../../../schema/api.ts';
import type { Setup } from '../../../schema/commands.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { type Choice, Segments, Select, Stepper, Switch, TextField } from '../kit/field.tsx';
import { Icon } from '../kit/icon.tsx';
import { say, sayId, sayOf } from '../session/say.ts';
import './game.css';

function choicesOf<T extends string | number>(game: GameInfo, values: readonly T[]): Choice<T>[] {
  return values.map((value) => ({
    value,
    label: sayId(game, String(value)),
  }));
}

interface OptionProps {
  game: GameInfo;
  name: string;
  schema: OptionSchema;
  value: unknown;
  onChange: (value: unknown) => void;
  disabled: boolean;
}

function Option({ game, name, schema, value, ...rest }: OptionProps): JSX.Element | null {
  const hint = schema.description && sayOf(game, schema.description);
  const control = { ...rest, label: sayOf(game, schema.title ?? name), hint };
  if (schema.enum) return <Select<unknown> {...control} value={value} choices={choicesOf(game, schema.enum)} />;
  if (typeof value === 'boolean') return <Switch {...control} value={value} />;
  if (typeof value === 'string') return <TextField {...control} value={value} />;
  if (typeof value !== 'number') return null;
  const { minimum = -LIMITS.amount, maximum = LIMITS.amount } = schema;
  const allowsFractions = schema.type !== 'integer';
  return <Stepper {...control} value={value} min={minimum} max={maximum} allowsFractions={allowsFractions} />;
}

interface SetupFormProps {
  game: GameInfo;
  /** What is left out shows as the game's default. */
  value: Setup;
  onChange: (setup: Setup) => void;
  /** Leaves out the seats and the bots, for a game whose players are already known. */
  isRulesOnly?: boolean;
  disabled?: boolean;
  /** More controls, after those of the bots. */
  children?: ComponentChildren;
}

/** The host's choices before a game, made from the game's own schema. */
export function SetupForm({
  game,
  value,
  onChange,
  isRulesOnly,
  disabled = false,
  children,
}: SetupFormProps): JSX.Element {
  const presets = Object.keys(game.presets);
  const { preset = presets[0], seats = game.seats.usual, bots = 0, bot = game.bots[0] } = value;
  const usual = (name: string): unknown => game.presets[preset ?? '']?.[name] ?? game.options[name]?.default;
  const chosen = (name: string): unknown => value.options?.[name] ?? usual(name);
  const names = Object.keys(game.options);
  const changed = names.filter((name) => JSON.stringify(chosen(name)) !== JSON.stringify(usual(name))).length;
  const change = (part: Setup): void => onChange({ ...value, ...part });
  return (
    <div class="stack">
      {preset !== undefined && presets.length > 1 && (
        <Segments
          label={say('game.preset')}
          choices={choicesOf(game, presets)}
          value={preset}
          onChange={(next) => change({ preset: next, options: game.presets[next] })}
          disabled={disabled}
        />
      )}
      {!isRulesOnly && game.seats.min < game.seats.max && (
        <Stepper
          label={say('game.seats')}
          {...{ min: game.seats.min, max: game.seats.max, disabled }}
          value={seats}
          onChange={(next) => change({ seats: next, bots: Math.min(bots, next - 1) })}
        />
      )}
      {!isRulesOnly && (
        <Stepper
          label={say('game.bots')}
          {...{ min: 0, max: seats - 1, disabled }}
          value={bots}
          onChange={(next) => change({ bots: next })}
        />
      )}
      {!isRulesOnly && bot !== undefined && game.bots.length > 1 && (
        <Select
          label={say('game.bot')}
          choices={choicesOf(game, game.bots)}
          value={bot}
          onChange={(next) => change({ bot: next })}
          disabled={disabled}
        />
      )}
      {children}
      {names.length > 0 && (
        <details class="house-rules">
          <summary>
            {say('game.options')}
            {changed > 0 && <span class="tag">{say('game.changed', changed)}</span>}
            <Icon name="forward" />
          </summary>
          {Object.entries(game.options).map(([name, schema]) => (
            <Option
              key={name}
              {...{ game, name, schema, disabled }}
              value={chosen(name)}
              onChange={(next) => change({ options: { ...value.options, [name]: next } })}
            />
          ))}
        </details>
      )}
    </div>
  );
}
