import type { JSX } from 'preact';
import { READY_TABLES, type ReadyTable } from '../../../schema/ready-tables.ts';
import { startFrom } from '../decks/templates.tsx';
import { Cover } from '../game/cover.tsx';
import { Button } from '../kit/button.tsx';
import { say } from '../session/say.ts';

const COVERS: Record<ReadyTable, string[]> = {
  poker: ['AS', 'AH'],
  rummy: ['7H', '8H', '9H'],
  blackjack: ['JS', 'AD'],
  tricks: ['10C', 'QS', 'KD'],
  'two-packs': ['KC', 'KC', 'joker-color'],
  bare: [],
};

/** The templates that come with the server, each one press from a table. */
export function ReadyTables(): JSX.Element {
  return (
    <section class="stack">
      <h2>{say('home.readyTables')}</h2>
      <ul class="ready-tables">
        {READY_TABLES.map((id) => (
          <li key={id}>
            <Button onClick={() => startFrom({ id })}>
              <div class="ready-art felt">
                <Cover game={{ cover: COVERS[id].map((kind) => ({ id: kind, name: kind })) }} pixels={100} />
              </div>
              <strong>{say(`ready.${id}`)}</strong> <small>{say(`ready.${id}-has`)}</small>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
