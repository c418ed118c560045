// The search's thread in an unbuilt checkout: a thread does not inherit whatever compiles TypeScript for its parent.
import { fileURLToPath } from 'node:url';
import { register } from 'tsx/esm/api';

register({ tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)) });
await import('./worker.ts');
