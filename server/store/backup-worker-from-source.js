// A thread does not inherit whatever compiles TypeScript for its parent, so an unbuilt checkout starts it here.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./backup-worker.ts');
