import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { OfferView } from '../../../schema/view.ts';
import { isSet, pickedFor } from '../../input/sets.ts';
import { amountOf, amountsIn, askOffer, chooseCommand, labelFor } from '../actions/offers.ts';
import { Button } from '../kit/button.tsx';
import { confirmFirst } from '../kit/dialog.tsx';
import { groupsOf } from '../kit/groups.ts';
import { withSuits } from '../kit/suits.tsx';
import { pointOf } from '../model/places.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { AmountSlider } from './amount.tsx';
import { cellOf, keepPlaces, MOST_PLACED, type Places } from './button-places.ts';
import { Steady } from './steady.tsx';

/** An amount with no more values than this is a strip of buttons, and any other a slider. */
const LONGEST_STRIP = 16;

/** An offer such as resigning, which is kept apart from the other buttons so that it is not tapped by mistake. */
export function isAside(offer: OfferView): boolean {
  return offer.style === 'quiet';
}

export function OfferButton({ model, offer }: ModelProps & { offer: OfferView }): JSX.Element {
  const { pick } = offer;
  const cards = pickedFor(offer, model.picked.value);
  const isReady = pick !== undefined && isSet(offer, cards);
  const look = isAside(offer) || (pick && !isReady) ? 'glass' : isReady || offer.style === 'primary' ? 'gold' : 'paper';
  const askFirst = (): void =>
    void confirmFirst(offer.label, say('table.areYouSure'), () => model.submit(chooseCommand(model, offer)));
  // A set that is wrong can be sent, since the refusal says why.
  const isUnfinished = pick && (offer.sets ? cards.length === 0 && !isReady : !isReady);
  const tally =
    pick && pick.max > 1
      ? pick.min === pick.max
        ? `${cards.length}/${pick.max}`
        : cards.length || undefined
      : undefined;
  const number = tally ?? amountOf(model, offer);
  return (
    <Button
      class={`${look} offer ${model.hinted.value?.offer === offer.id ? 'hinted' : ''}`}
      disabled={isUnfinished}
      onClick={isAside(offer) ? askFirst : () => model.send(chooseCommand(model, offer))}
    >
      <span>{withSuits(offer.label)}</span>
      {number !== undefined && <span class={pick ? 'tally' : 'sum'}>{number}</span>}
    </Button>
  );
}

function PromptButton({ model, offers }: ModelProps & { offers: OfferView[] }): JSX.Element {
  const ask = async ({ currentTarget }: { currentTarget: Element }): Promise<void> => {
    const offer = await askOffer(offers, pointOf(currentTarget));
    if (offer) await model.send(chooseCommand(model, offer));
  };
  const isHinted = offers.some(({ id }) => id === model.hinted.value?.offer);
  return <Button class={`paper offer ${isHinted ? 'hinted' : ''}`} onClick={ask}>{`${offers[0]?.prompt}…`}</Button>;
}

/** One button of a strip: an offer, or one value of an amount. */
interface Choice {
  offer: OfferView;
  amount?: number;
}

function Strip({ model, choices }: ModelProps & { choices: Choice[] }): JSX.Element {
  const hint = model.hinted.value;
  const title = choices[0]?.offer.prompt ?? (choices[0]?.amount === undefined ? undefined : choices[0].offer.label);
  const labels = choices.map(({ offer, amount }) =>
    amount === undefined ? offer.label : (offer.stops?.find(({ value }) => value === amount)?.label ?? String(amount)),
  );
  const perLine = Math.ceil(choices.length / Math.ceil(choices.length / 7));
  const isShort = labels.filter((label) => [...label].length > 4).length < 2;
  return (
    <Steady meaning={labels.join()} class={`choices ${isShort ? 'short' : ''}`} style={{ '--per-line': perLine }}>
      <fieldset aria-label={title}>
        {choices.map(({ offer, amount }, index) => (
          <Button
            key={`${offer.id} ${amount}`}
            class={`paper offer ${hint?.offer === offer.id && hint.amount === amount ? 'hinted' : ''}`}
            label={amount === undefined ? undefined : labelFor(offer, amount)}
            onClick={() => model.send({ type: 'choose', offer: offer.id, amount })}
          >
            {withSuits(labels[index] ?? '')}
          </Button>
        ))}
      </fieldset>
    </Steady>
  );
}

/** What the dock makes of the game's buttons. */
export interface Controls {
  strip: Choice[];
  /** Each is one button: an offer, or a prompt that is opened. */
  buttons: OfferView[][];
  /** What the buttons answer, where they do not say so themselves. */
  title: string | undefined;
}

export function controlsOf(offers: readonly OfferView[]): Controls {
  const numbered = offers.find(({ amount }) => amount && (amount.max - amount.min) / amount.step < LONGEST_STRIP);
  // An amount among other moves, such as a raise, keeps one look however its range shrinks.
  const isBid = numbered?.amount && offers.length <= 2 && offers.every((each) => each === numbered || !each.amount);
  if (numbered?.amount && isBid && numbered.amount.step === 1 && numbered.amount.min < numbered.amount.max) {
    const strip = amountsIn(numbered.amount).map((amount) => ({ offer: numbered, amount }));
    return { strip, buttons: offers.flatMap((each) => (each === numbered ? [] : [[each]])), title: numbered.label };
  }
  const groups = groupsOf(offers, (offer) => offer.prompt ?? offer);
  const prompts = groups.filter(([first]) => first?.prompt !== undefined);
  // The only prompt is laid open. Several are a button each.
  const [open = []] = prompts.length === 1 ? prompts : [];
  const title = open[0]?.prompt;
  const buttons = groups.flatMap((group) => (group === open ? open.map((offer) => [offer]) : [group]));
  const isNumbers = open.length > 1 && open.every(({ label }) => /^\d+$/.test(label));
  if (buttons.length <= MOST_PLACED && !isNumbers) return { strip: [], buttons, title };
  const isListed = (offer: OfferView): boolean =>
    !offer.pick && !offer.amount && (open.length > 0 ? open.includes(offer) : offer.prompt === undefined);
  // Offers come in the order in which they were first made, which is not always that of their numbers.
  const listed = offers.filter(isListed).sort((a, b) => (isNumbers ? Number(a.label) - Number(b.label) : 0));
  return {
    strip: listed.map((offer) => ({ offer })),
    buttons: buttons.filter((group) => !group.every(isListed)),
    title,
  };
}

/** Two buttons with one label are told apart by their order. */
function keysOf(buttons: readonly OfferView[][]): string[] {
  const names = buttons.map(([first, second]) => (second ? first?.prompt : (first?.key ?? first?.label)));
  return names.map((name, index) => `${name} ${names.slice(0, index).filter((other) => other === name).length}`);
}

function buttonOf(model: TableModel, offers: OfferView[]): JSX.Element | undefined {
  const [offer, second] = offers;
  return second ? <PromptButton model={model} offers={offers} /> : offer && <OfferButton model={model} offer={offer} />;
}

/** The game's controls: its amounts, and under them its buttons, each of which keeps its place. */
export function OfferControls({ model, controls }: ModelProps & { controls: Controls }): JSX.Element {
  const { strip, buttons } = controls;
  const keys = keysOf(buttons);
  const kept = useRef<Places>(new Map());
  const places = keepPlaces(kept.current, keys);
  kept.current = places;
  const placed = buttons
    .map((offers, index) => ({ offers, key: keys[index], ...(places.get(keys[index] ?? '') ?? { row: 0, column: 0 }) }))
    .sort((a, b) => b.row - a.row || a.column - b.column);
  return (
    <>
      {strip.length > 0 && <Strip model={model} choices={strip} />}
      {buttons.flat().map((offer) => {
        const range = offer.amount;
        return range && range.min < range.max && <AmountSlider key={offer.id} {...{ model, offer, range }} />;
      })}
      <div class="dock-buttons">
        {placed.map(({ offers, key, ...place }) => (
          <Steady key={key} meaning={offers[0]?.label ?? ''} style={cellOf(place, places)}>
            {buttonOf(model, offers)}
          </Steady>
        ))}
      </div>
    </>
  );
}
