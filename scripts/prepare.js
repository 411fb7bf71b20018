import { existsSync } from 'node:fs';
import { isBuildFresh } from './freshness.js';

// This runs inside `npm install`, so it must never install: that would loop.
if (existsSync('node_modules/vite')) {
  if (!isBuildFresh()) await import('./build.js');
} else {
  console.error(
    'Not built: the build tools are not installed. `npm start` or `npm ci --include=dev` gets them.',
  );
  if (['pack', 'publish'].includes(process.env.npm_command)) process.exit(1);
}
