import { type Card, type HudItem, type Seat, type Table, type Text, text } from 'baize/rules';
import { botWith } from './bots.ts';
import { type SameNumber, type Step, sameNumber } from './definition.ts';
import { resultOf, SUMS } from './sums.ts';

type Attempt = Extract<Step, { is: 'attempt' }>;
type Look = Extract<Step, { is: 'look' }>;

const LABELS = 'ABCDEFGHIJKLMNOP';
const SECOND = 1000;
const LOOK = 2 * SECOND;
const AWAY_LIMIT = 120 * SECOND;

function newRound(t: Table<SameNumber>): void {
  const { state } = t;
  t.grid.close();
  state.round += 1;
  state.target = t.random.pick(SUMS.filter(({ result }) => result !== state.target)).result;
  state.step = { is: 'buzzing', only: null };
  t.log`Round ${state.round}: make ${state.target}`;
}

function buzz(t: Table<SameNumber>, seat: Seat<SameNumber>): void {
  t.log`${seat} buzzed`;
  t.state.step = { is: 'attempt', seat: seat.index, picks: [], isLast: false };
}

function passBuzzer(t: Table<SameNumber>, from: number): void {
  t.state.step = { is: 'buzzing', only: t.seat(from + 1).index };
}

function askToPass(t: Table<SameNumber>, seat: Seat<SameNumber>): void {
  t.log`${seat} asked to pass`;
  t.state.step = { is: 'asking', seat: seat.index };
}

function acceptPass(t: Table<SameNumber>): void {
  t.log`The round was passed`;
  newRound(t);
}

function refusePass(t: Table<SameNumber>, seat: Seat<SameNumber>): void {
  t.log`${seat} refused to pass`;
  t.state.step = { is: 'attempt', seat: seat.index, picks: [], isLast: true };
}

function facesOf({ grid }: Table<SameNumber>, picks: readonly string[]): string[] {
  return picks.flatMap((pick) => grid.cards.find(({ label }) => label === pick)?.kind.name ?? []);
}

function turnOver(t: Table<SameNumber>, attempt: Attempt, card: Card): void {
  card.open();
  attempt.picks.push(card.label ?? '');
  if (attempt.picks.length === 3) judge(t, attempt);
}

/** The log names no face and no letter, or scrolling back would do the remembering. */
function judge(t: Table<SameNumber>, attempt: Attempt): void {
  const { state } = t;
  const seat = t.seat(attempt.seat);
  const isRight = resultOf(facesOf(t, attempt.picks)) === state.target;
  if (isRight) t.log`${seat} made ${state.target}`;
  else t.log`${seat} missed`;
  state.scores = state.scores.map((score, index) => (isRight && index === seat.index ? score + 1 : score));
  state.step = { ...attempt, is: 'look', isRight };
}

function closeAgain(t: Table<SameNumber>, { seat, isRight, isLast }: Look): void {
  t.grid.close();
  if (isDecided(t)) finish(t, t.seat(seat));
  else if (isRight || isLast) newRound(t);
  else passBuzzer(t, seat);
}

function isDecided({ state, options }: Table<SameNumber>): boolean {
  return state.scores.includes(options.points);
}

function forfeit(t: Table<SameNumber>, seat: Seat<SameNumber>, why: 'resigned' | 'away'): void {
  const reason = why === 'resigned' ? text`${seat} resigned` : text`${seat} was away for two minutes`;
  if (why === 'resigned') t.log`${seat} resigned`;
  else t.log`${seat} was away for two minutes`;
  finish(t, t.next(seat), reason);
}

function finish(t: Table<SameNumber>, winner: Seat<SameNumber>, headline?: Text): void {
  t.grid.close();
  t.state.step = { is: 'over' };
  t.end(winner, { scores: t.state.scores, headline });
}

function isLive(step: Step, seat: Seat<SameNumber>): boolean {
  return step.is === 'buzzing' && (step.only ?? seat.index) === seat.index;
}

function bannerOf(t: Table<SameNumber>): Text {
  const { step, round } = t.state;
  if (step.is === 'showing') return 'Memorise the cards';
  if (step.is === 'asking') return text`${t.seat(step.seat)} asks to pass`;
  if (step.is === 'attempt') return text`${t.seat(step.seat)} is answering`;
  if (step.is === 'look') return step.isRight ? 'Right!' : 'Miss';
  if (step.is === 'over') return 'Game over';
  if (step.only !== null) return text`Only ${t.seat(step.only)} may buzz`;
  return round === 1 ? 'Game start' : text`Round ${round}`;
}

/** The target, and before it the sum as far as it has been picked. */
function sumOf(t: Table<SameNumber>): HudItem<SameNumber> {
  const { step, target } = t.state;
  if (!('picks' in step)) return { label: 'Target', value: target, style: 'big' };
  const [first = '?', operator = '?', second = '?'] = facesOf(t, step.picks);
  const sign = step.is === 'look' && !step.isRight ? '≠' : '=';
  return { label: 'Target', value: `${first} ${operator} ${second} ${sign} ${target}`, style: 'big' };
}

export default sameNumber.rules({
  setup(t) {
    for (const [place, card] of t.grid.cards.entries()) card.label = LABELS.charAt(place);
    t.grid.open();
    return { step: { is: 'showing' }, round: 0, target: 0, scores: [0, 0] };
  },

  turn(t) {
    const { step } = t.state;
    if (step.is === 'buzzing') return step.only === null ? null : t.seat(step.only);
    if (step.is === 'asking') return t.seat(step.seat + 1);
    return step.is === 'attempt' ? t.seat(step.seat) : null;
  },

  *offers(t) {
    const { step } = t.state;
    if (isDecided(t)) return;
    for (const seat of t.seats) {
      if (isLive(step, seat)) yield seat.press('Buzz', () => buzz(t, seat), 'buzzer');
      if (step.is === 'buzzing') yield seat.press('Pass', () => askToPass(t, seat));
      if (step.is === 'asking' && step.seat !== seat.index) {
        yield seat.press('Accept', () => acceptPass(t), 'primary');
        yield seat.press('Refuse', () => refusePass(t, seat));
      }
      if (step.is === 'attempt' && step.seat === seat.index) {
        for (const card of t.grid.cards) {
          if (!card.isOpened) yield seat.tap(card, text`Turn ${card.label ?? ''}`, () => turnOver(t, step, card));
        }
      }
      yield seat.press('Resign', () => forfeit(t, seat, 'resigned'), 'quiet');
    }
  },

  *timers(t) {
    const { step } = t.state;
    const { showingSeconds, attemptSeconds, waitSeconds } = t.options;
    if (step.is === 'showing') yield t.timer('show', showingSeconds * SECOND, () => newRound(t), { label: 'Memorise' });
    if (step.is === 'attempt')
      yield t.timer('attempt', attemptSeconds * SECOND, () => judge(t, step), {
        label: 'Pick three cards',
        seat: t.seat(step.seat),
      });
    if (step.is === 'look') yield t.timer('look', LOOK, () => closeAgain(t, step));
    if (step.is === 'asking')
      yield t.timer('ask', waitSeconds * SECOND, () => acceptPass(t), { label: 'Pass?', seat: t.seat(step.seat + 1) });
    if (step.is === 'buzzing' && step.only !== null) {
      const { only } = step;
      yield t.timer('buzz', waitSeconds * SECOND, () => passBuzzer(t, only), { label: 'Buzz', seat: t.seat(only) });
    }
    for (const seat of t.seats) {
      if (!seat.isAway || isDecided(t)) continue;
      yield t.timer(`away ${seat.index}`, AWAY_LIMIT, () => forfeit(t, seat, 'away'), { label: 'Away', seat });
    }
  },

  *hud(t) {
    const { step, scores } = t.state;
    yield { label: bannerOf(t), style: step.is !== 'look' ? 'banner' : step.isRight ? 'good' : 'bad' };
    if (step.is === 'attempt') yield { only: t.seat(step.seat), label: 'Your answer', style: 'banner' };
    if (step.is !== 'showing' && step.is !== 'over') yield sumOf(t);
    for (const seat of t.seats) {
      yield { seat, label: 'Score', value: scores[seat.index] ?? 0, style: 'big' };
      if (!isLive(step, seat) && step.is !== 'over') yield { only: seat, label: 'Buzz', style: 'buzzer' };
    }
  },

  bots: {
    normal: botWith({ recall: 0.65, slips: 0.1, thinking: 5 * SECOND }),
    easy: botWith({ recall: 0.45, slips: 0.3, thinking: 9 * SECOND }),
    hard: botWith({ recall: 1, slips: 0, thinking: 4 * SECOND }),
  },
});
