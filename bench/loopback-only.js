/** Preloaded into the command, it hides this computer's real networks. */

import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';

os.networkInterfaces = () => ({ bench: [{ address: '127.0.0.1', family: 'IPv4', internal: false }] });
syncBuiltinESMExports();
