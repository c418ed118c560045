import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** These replace a module, a method or the clock, so each needs a process of its own. */
const PATCHING = [
  'tests/unit/{sqlite,surface}.test.ts',
  'tests/room/{accounts,backups,devices,lobby,long-replay,pruning,push,secrecy-bytes}.test.ts',
];

export default defineConfig({
  resolve: {
    alias: {
      'baize/client': source('client/net/index.ts'),
      'baize/rules': source('server/rules/index.ts'),
      'baize/testing': source('server/testing/index.ts'),
    },
  },
  test: {
    // These only end a test that hangs. No test depends on how long anything takes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Tests spend a good part of their time waiting, so there are more workers than a small machine has cores.
    maxWorkers: 3,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/{unit,rules,room}/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...PATCHING],
          // Loading and compiling the server again for each file would take a quarter of the time.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: PATCHING } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: ['tests/support/browser-setup.ts'],
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: { name: 'package', include: ['tests/package/**/*.test.ts'], sequence: { groupOrder: 2 } },
      },
      {
        extends: true,
        test: {
          name: 'tour',
          include: ['tests/tour/**/*.test.ts'],
          sequence: { groupOrder: 4 },
        },
      },
      {
        extends: true,
        test: { name: 'cluster', include: ['tests/cluster/**/*.test.ts'], maxWorkers: 1, sequence: { groupOrder: 3 } },
      },
    ],
  },
});
