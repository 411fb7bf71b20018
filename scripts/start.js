import { pathToFileURL } from 'node:url';
import { installMissing } from './dependencies.js';
import { isBuildFresh } from './freshness.js';
import { npm } from './run.js';

installMissing();
if (!isBuildFresh()) npm('run', 'build');

// The command runs in this process, so it reads the same flags and Ctrl+C stops it.
await import(pathToFileURL('dist/node/cli.js').href);
