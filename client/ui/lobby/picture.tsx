import type { JSX } from 'preact';
import { type BuiltInPicture, PICTURES } from '../../../schema/lobby.ts';
import { Icon } from '../kit/icon.tsx';
import { urlOf } from '../session/address.ts';
import './lobby.css';

const INK = '#2b2321';
const CREAM = '#fff7e8';

function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** A background, and the left half of a face on a 64-unit square, which is mirrored. A `line` is stroked. */
const FACES: Record<BuiltInPicture, [string, [colour: string, path: string, line?: true][]]> = {
  fox: [
    '#bfe3dc',
    [
      ['#c9561c', 'M32.3 44H22q-7 8-8 20h18.3z'],
      ['#e8742c', 'M32.3 20H27L13 9q-3 11 1 20l-6 8q10 14 24.3 17z'],
      ['#5a2c1a', 'M16 15q-1 6 1.5 11l6-4.5z'],
      [CREAM, 'M8 37q15-4 22 11l2.3 1v5Q18 51 8 37'],
      [INK, `${disc(23.5, 34.5, 2.3)}M32.3 47H28.5q0 4 3.8 5z`],
    ],
  ],
  owl: [
    '#38467c',
    [
      ['#a8754a', 'M32.3 16Q24 16 20 18L11 12q0 8 3 12-7 16-1 40h19.3z'],
      ['#e3c395', 'M32.3 46Q20 47 19 64h13.3z'],
      [CREAM, disc(22.8, 32, 9.5)],
      ['#f3b93e', `${disc(23.3, 32, 5.6)}M32.3 36 28.5 39l3.8 8z`],
      [INK, disc(23.6, 32, 3.4)],
      ['#a8754a', 'M25 55q2 3 4 0', true],
    ],
  ],
  cat: [
    '#f6d479',
    [
      ['#434a58', 'M32.3 46H21q-5 7-6 18h17.3z'],
      ['#566072', 'M32.3 19H26L14 10q-3 9-1 17-6 24 19.3 25z'],
      ['#f2a9ad', 'M16.5 16q-1 4 0 8l5-3.5z'],
      ['#c6ee9a', 'M18 33q5-6 10 1-6 5-10-1'],
      [INK, 'M23.3 30q2.6 3.2 0 6.4-2.6-3.2 0-6.4'],
      ['#f2a9ad', 'M32.3 39H29l3.3 3.6z'],
      [CREAM, 'M32 43q-2 4-5.5 2M20 41 7 39M20 44 8 47', true],
    ],
  ],
  frog: [
    '#f7c6c0',
    [
      ['#3f8f4b', 'M32.3 46H19q-5 8-5 18h18.3z'],
      ['#dff0b8', 'M32.3 50Q22 52 22 64h10.3z'],
      ['#5cb360', 'M32.3 23Q8 23 8 39q0 14 24.3 14z'],
      ['#5cb360', disc(20, 23, 9)],
      [CREAM, disc(20, 22.5, 5.8)],
      [INK, `${disc(21, 23, 3)}${disc(29.5, 34, 0.9)}`],
      ['#f09a90', disc(14.5, 41, 3)],
      [INK, 'M19 39q4 6 13 6', true],
    ],
  ],
};

function Face({ name }: { name: BuiltInPicture }): JSX.Element {
  const [ground, parts] = FACES[name];
  return (
    <svg class="picture" viewBox="0 0 64 64" aria-hidden="true" style={{ background: ground }}>
      {parts.flatMap(([colour, d, isLine]) =>
        [undefined, 'matrix(-1 0 0 1 64 0)'].map((transform) => (
          <path key={d + transform} {...{ d, transform }} fill={isLine ? 'none' : colour} stroke={isLine && colour} />
        )),
      )}
    </svg>
  );
}

/** A player's picture. It always stands beside their name, so it is not read out. */
export function Picture({ picture, isBot }: { picture: string | null; isBot?: boolean }): JSX.Element {
  const builtIn = PICTURES.find((each) => each === picture);
  if (builtIn) return <Face name={builtIn} />;
  if (picture !== null) return <img class="picture" src={urlOf(`api/portraits/${picture}`)} alt="" />;
  return (
    <span class="picture blank">
      <Icon name={isBot ? 'bot' : 'person'} />
    </span>
  );
}
