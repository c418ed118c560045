declare module 'colyseus/build/index.mjs' {
  export * from '@colyseus/core';
}
