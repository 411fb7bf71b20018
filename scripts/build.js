import { build } from 'vite';
import { hashSources, recordBuild } from './freshness.js';
import { npm } from './run.js';

// Any other inherited value would ship React's development build.
process.env.NODE_ENV = 'production';

const sourcesHash = hashSources();

// The site comes first, as it empties dist.
await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', mode: 'single-file' });
await build({ logLevel: 'warn', configFile: 'vite.node.config.ts' });
npm('run', '--silent', 'build:types');

recordBuild(sourcesHash);
console.error(
  'Built the site (dist), the single file (dist/uncertain-waters.html) and the command (dist/node).',
);
