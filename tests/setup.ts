import '../src/all-words.ts';
import { FRONTS } from '../src/games/index.ts';
import { openShell } from '../src/shell/fronts.ts';

openShell({ fronts: FRONTS, loadAllWords: async () => {} });
