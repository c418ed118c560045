import type { JSX } from 'preact';
import type { OfferView } from '../../../schema/view.ts';
import { type Amount, amountOf, nearestAmount } from '../actions/offers.ts';
import { Button } from '../kit/button.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';

/** Sets the number of an offer, which its button then plays. */
export function AmountSlider({ model, offer, range }: ModelProps & { offer: OfferView; range: Amount }): JSX.Element {
  const { min, max, step } = range;
  const amount = amountOf(model, offer) ?? min;
  const set = (wanted: number): void => {
    model.amounts.value = { ...model.amounts.peek(), [offer.id]: nearestAmount(range, wanted) };
  };
  // The greatest amount need not be on a step, so the slider runs to the step after it.
  const end = min + Math.ceil((max - min) / step) * step;
  const onSlider = amount === max ? end : amount;
  const stop = offer.stops?.find(({ value }) => value === amount);
  return (
    <fieldset class="amount" aria-label={offer.label}>
      <div class="amount-stops">
        {offer.stops?.map(({ label, value }) => (
          <Button key={label} class="glass" isPressed={value === amount} onClick={() => set(value)}>
            {label}
          </Button>
        ))}
        <input
          type="number"
          inputMode="numeric"
          aria-label={say('play.exactly', offer.label)}
          {...{ min, max, step }}
          value={amount}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onChange={({ currentTarget }) => {
            set(currentTarget.valueAsNumber || min);
            currentTarget.valueAsNumber = amountOf(model, offer) ?? min;
          }}
        />
      </div>
      <div class="amount-slider">
        <Button look="quiet" icon="minus" label={say('play.less')} onClick={() => set(onSlider - step)} />
        <input
          type="range"
          aria-label={offer.label}
          aria-valuetext={stop ? `${amount}, ${stop.label}` : String(amount)}
          {...{ min, step }}
          max={end}
          value={onSlider}
          onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        />
        <Button look="quiet" icon="add" label={say('play.more')} onClick={() => set(onSlider + step)} />
      </div>
    </fieldset>
  );
}
