import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PileView } from '../../../schema/view.ts';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { Segments, Stepper, Switch } from '../kit/field.tsx';
import { hasMats } from '../model/places.ts';
import { type ModelProps, type TableModel, toggled } from '../model/table-model.ts';
import { say } from '../session/say.ts';

/** The last deal's count is the default for the next. */
let usualCount = 5;

function DealDialog({ model, pile, onClose }: ModelProps & { pile: PileView; onClose: () => void }): JSX.Element {
  const { seats } = model.view;
  const [count, setCount] = useState(Math.max(1, Math.min(usualCount, Math.floor(pile.count / seats.length))));
  const [isWhole, setWhole] = useState(false);
  const [left, setLeft] = useState<string[]>([]);
  const [into, setInto] = useState<'hand' | 'mat' | 'table'>('hand');
  const [isOpened, setOpened] = useState(false);
  const to = seats.map(({ id }) => id).filter((id) => !left.includes(id));
  const facing = into === 'hand' ? {} : { isOpened };
  const deal = async (): Promise<void> => {
    if (to.length === 0) throw new Error(say('action.nobody'));
    const give = async (each: number, among: string[]): Promise<unknown> =>
      each > 0 &&
      among.length > 0 &&
      model.submit({ type: 'deal', id: pile.id, count: each, to: among, into, ...facing });
    const [each, odd] = isWhole ? [Math.floor(pile.count / to.length), pile.count % to.length] : [count, 0];
    // The larger shares go last, since a last single card would no longer be a pile.
    await give(each, to.slice(odd));
    await give(each + 1, to.slice(0, odd));
    usualCount = count;
  };
  return (
    <FormDialog title={say('action.deal')} action={say('action.deal')} onSubmit={deal} onClose={onClose}>
      <Stepper
        label={say('action.each')}
        hint={say('action.dealNeeds', isWhole ? pile.count : count * to.length, pile.count)}
        disabled={isWhole}
        {...{ value: count, onChange: setCount, min: 1, max: pile.count }}
      />
      <Switch label={say('action.wholePile')} value={isWhole} onChange={setWhole} />
      <fieldset class="field">
        <legend class="field-label">{say('action.dealTo')}</legend>
        <div class="row">
          {seats.map(({ id, name }) => (
            <label key={id} class="check">
              <input type="checkbox" checked={to.includes(id)} onChange={() => setLeft(toggled(left, id))} />
              <bdi class="clip">{name}</bdi>
            </label>
          ))}
        </div>
      </fieldset>
      <Segments<typeof into>
        label={say('action.dealInto')}
        choices={[
          { value: 'hand', label: say('action.intoHands') },
          hasMats(model.view)
            ? { value: 'mat', label: say('action.ontoMats') }
            : { value: 'table', label: say('describe.table') },
        ]}
        value={into}
        onChange={setInto}
      />
      {into !== 'hand' && <Switch label={say('action.faceUp')} value={isOpened} onChange={setOpened} />}
    </FormDialog>
  );
}

export function openDeal(model: TableModel, pile: PileView): Promise<void> {
  return openDialog((close) => <DealDialog model={model} pile={pile} onClose={close} />);
}

interface CountProps {
  verb: string;
  usual: number;
  max: number;
  act: (count: number) => unknown;
  onClose: () => void;
}

function CountDialog({ verb, usual, max, act, onClose }: CountProps): JSX.Element {
  const [count, setCount] = useState(Math.min(usual, max));
  return (
    <FormDialog title={verb} action={verb} onSubmit={() => act(count)} onClose={onClose}>
      <Stepper label={say('action.cards')} value={count} onChange={setCount} min={1} max={max} />
    </FormDialog>
  );
}

export function askCount(
  verb: string,
  range: Pick<CountProps, 'usual' | 'max'>,
  act: CountProps['act'],
): Promise<void> {
  return openDialog((close) => <CountDialog verb={verb} {...range} act={act} onClose={close} />);
}
