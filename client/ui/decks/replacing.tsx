import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Switch } from '../kit/field.tsx';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';

interface Replacing {
  /** The switch, where it applies. */
  control: JSX.Element | null;
  /** Adds a deck by `add`, and then puts the old pile away if the switch is on. */
  around(add: () => Promise<unknown>): Promise<void>;
}

/** A group that brings its own deck seldom wants the one that the table came with. */
export function useReplacing(model: TableModel, isOwnDeck: boolean): Replacing {
  const { piles, cards, kinds } = model.view;
  const only = piles.length === 1 && cards.length === 0 ? piles[0] : undefined;
  const [isOn, setOn] = useState(isOwnDeck && only?.shuffles === 0 && Object.keys(kinds).length === 0);
  return {
    control: only ? <Switch label={say('import.replace')} value={isOn} onChange={setOn} /> : null,
    async around(add) {
      await add();
      // Its reply also follows the patch with the new deck, which an import's own answer may outrun.
      if (!only || !isOn || !(await model.send({ type: 'remove', id: only.id }))) return;
      const [added] = model.table.view.piles;
      if (added) await model.send({ type: 'drop', id: added.id, onto: only.area, position: only.position });
    },
  };
}
