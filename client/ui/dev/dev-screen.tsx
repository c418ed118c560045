import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Setup } from '../../../schema/commands.ts';
import type { DevAction } from '../../../schema/dev.ts';
import { render } from '../../../schema/text.ts';
import type { OfferView, TableView } from '../../../schema/view.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { Segments, Select, Stepper, Switch } from '../kit/field.tsx';
import { Loading, Notice } from '../kit/notice.tsx';
import { toast } from '../kit/toast.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { Steps } from '../replay/steps.tsx';
import { language } from '../session/preferences.ts';
import { say } from '../session/say.ts';
import { JoinedTable } from '../table/joined-table.tsx';
import { DevClient } from './dev-client.ts';
import './dev.css';

async function perform(dev: DevClient, action: DevAction): Promise<void> {
  const outcome = await dev.act(action);
  // A fault of the rules is already on the page.
  if (!outcome.ok && !dev.latest.peek().fault) toast(render(outcome.text, { language: language.peek() }), 'error');
}

/** Plain HTTP has no clipboard, so there the test is shown to be copied by hand. */
async function copyTest(test: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(test);
    toast(say('dev.copied'));
  } catch {
    void openDialog((close) => (
      <Dialog title={say('dev.copy')} onClose={close} isWide>
        <pre class="source">{test}</pre>
      </Dialog>
    ));
  }
}

function describe(
  { gesture, card, cards: run = [], target, pick, sets, amount }: OfferView,
  { cards, piles }: TableView,
): string {
  const kind = cards.find(({ id }) => id === card)?.kind ?? piles.find(({ id }) => id === card)?.top?.kind;
  const count = pick && `${[...new Set([pick.min, pick.max])].join('–')}/${pick.cards.length}`;
  const onto = cards.find(({ id }) => id === target)?.kind ?? target;
  const what = [card && (kind ?? '?'), run.length > 1 && `+${run.length - 1}`, card && target && '→', onto];
  const values = [count, sets && `×${sets.length}`, amount && `${amount.min}…${amount.max}`];
  return [gesture, ...what, ...values].filter(Boolean).join(' ');
}

function stateText(state: string): string {
  const value: unknown = JSON.parse(state);
  if (typeof value !== 'object' || value === null) return state;
  return Object.entries(value)
    .map(([key, field]) => `${key}: ${JSON.stringify(field)}`)
    .join('\n');
}

function Offers({ dev }: { dev: DevClient }): JSX.Element {
  if (dev.views.value.every(({ offers }) => offers.length === 0)) return <p class="muted">{say('dev.none')}</p>;
  return (
    <ul class="dev-offers">
      {dev.views.value.flatMap((view, index) =>
        view.offers.map((offer) => {
          const seat = view.me ?? '';
          const choose = (): unknown =>
            offer.pick || offer.amount
              ? dev.sit(seat)
              : perform(dev, { type: 'send', seat, command: { type: 'choose', offer: offer.id } });
          return (
            <li key={`${seat} ${offer.id}`}>
              <button type="button" onClick={choose}>
                <span class="tag">{index}</span> {offer.label} <code class="muted">{describe(offer, view)}</code>
              </button>
            </li>
          );
        }),
      )}
    </ul>
  );
}

function Controls({ dev, view }: { dev: DevClient; view: TableView }): JSX.Element {
  const { game, step, steps, state, beyondState, test } = dev.latest.value;
  const { preset, seats } = view.setup;
  const seat = view.me ?? '';
  const restart = (changes: Setup): Promise<void> =>
    perform(dev, { type: 'restart', setup: { preset, seats, ...changes } });
  const presets = Object.keys(game?.presets ?? {}).map((name) => ({ value: name, label: name }));
  const seatChoices = view.seats.map(({ id }, index) => ({ value: id, label: String(index) }));
  const follow = (follows: boolean): void => {
    dev.follows.value = follows;
  };
  return (
    <>
      <Segments label={say('dev.seat')} value={seat} choices={seatChoices} onChange={(id) => dev.sit(id)} />
      <Switch label={say('dev.follow')} value={dev.follows.value} onChange={follow} />
      <Steps step={step} last={steps - 1} onGo={(to) => perform(dev, { type: 'go', step: to })} />
      <div class="row">
        <Button
          icon="bot"
          class="grow"
          disabled={view.offers.length === 0}
          onClick={() => perform(dev, { type: 'bot', seat })}
        >
          {say('dev.bot')}
        </Button>
        <Button icon="shuffle" class="grow" onClick={() => restart({})}>
          {say('dev.restart')}
        </Button>
      </div>
      <Button icon="copy" disabled={test === null} onClick={() => test && copyTest(test)}>
        {say('dev.copy')}
      </Button>
      {game && game.seats.min < game.seats.max && (
        <Stepper
          label={say('dev.seats')}
          value={seats}
          min={game.seats.min}
          max={game.seats.max}
          onChange={(count) => restart({ seats: count })}
        />
      )}
      {preset !== undefined && (
        <Select
          label={say('dev.preset')}
          value={preset}
          choices={presets}
          onChange={(name) => restart({ preset: name })}
        />
      )}
      <h2>{say('dev.state')}</h2>
      <pre class="source">{[stateText(state), ...beyondState].join('\n')}</pre>
      <h2>{say('dev.offers')}</h2>
      <Offers dev={dev} />
    </>
  );
}

function DevPage({ dev }: { dev: DevClient }): JSX.Element {
  const { fault, lost } = dev.latest.value;
  const model = dev.model.value;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => () => dev.close(), [dev]);
  useEffect(() => void ((fault ?? lost) && panel.current?.scrollTo({ top: 0 })), [fault, lost]);
  return (
    <div class="dev-page">
      <div class="framed-table felt">{model && <JoinedTable model={model} />}</div>
      <aside ref={panel} aria-label={say('dev.panel')}>
        {fault && (
          <pre class="source wrong" role="alert">
            {fault}
          </pre>
        )}
        {lost && <p role="status">{say('dev.lost', lost)}</p>}
        {model && <Controls dev={dev} view={model.view} />}
      </aside>
    </div>
  );
}

/** The page of `baize dev`. Under `baize serve` there is nothing for it to talk to. */
export function DevScreen(): JSX.Element {
  const [dev] = useAnswer(() => DevClient.open(), []);
  if (dev.state === 'waiting') return <Loading />;
  return dev.state === 'ready' ? <DevPage dev={dev.value} /> : <Notice icon="search" title={say('dev.absent')} />;
}
