/** Importing this installs the peers, if they are missing. */

import { existsSync } from 'node:fs';
import { npm } from '../../scripts/run.js';

if (
  !['boardgame.io', '@lichess-org/chessground'].every((name) => existsSync(`bench/peer/node_modules/${name}`))
) {
  npm(
    'install',
    '--prefix',
    'bench/peer',
    '--ignore-scripts',
    '--no-package-lock',
    '--no-audit',
    '--no-fund',
  );
}
