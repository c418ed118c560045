import type { Amount, Offer } from '../rules/offers.ts';

type Range = NonNullable<Offer['amount']>;

/** A range with no more values than this has each of them tried. */
const SHORT_RANGE = 21;

/** An author's range, checked, with those of its stops that lie in it. */
export function rangeOf({ min, max, step = 1, stops = {} }: Amount): Pick<Offer, 'amount' | 'stops'> {
  if (![min, max, step].every(Number.isSafeInteger) || min > max || step < 1)
    throw new RangeError(`An amount runs in whole numbers, and cannot go from ${min} to ${max} in steps of ${step}.`);
  const labels = new Map<number, string>();
  for (const [label, value] of Object.entries(stops)) {
    const rounded = value === max ? max : Math.min(min + Math.round((value - min) / step) * step, max);
    if (value >= min && value <= max) labels.set(rounded, label);
  }
  const named = Array.from(labels, ([value, label]) => ({ label, value })).sort((a, b) => a.value - b.value);
  return { amount: { min, max, step }, stops: named.length > 0 ? named : undefined };
}

export function isInRange({ min, max, step }: Range, amount: number): boolean {
  return amount === max || (amount >= min && amount < max && (amount - min) % step === 0);
}

/** The amounts worth trying, from the least: all of a short range, or else its ends and its stops. */
export function amountsOf({ min, max, step }: Range, stops: Offer['stops'] = []): number[] {
  const steps = Math.ceil((max - min) / step);
  const below =
    steps < SHORT_RANGE
      ? Array.from({ length: steps }, (_, taken) => min + taken * step)
      : [min, ...stops.map(({ value }) => value)];
  return [...new Set([...below, max])];
}
