import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

// An inherited `production` would give the tests a React that cannot be tested.
process.env.NODE_ENV = 'test';

export default defineConfig({
  plugins: [react()],
  test: {
    setupFiles: ['tests/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['tests/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['tests/setup-components.ts'],
        },
      },
    ],
  },
});
