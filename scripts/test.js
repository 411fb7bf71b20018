import { installMissing } from './dependencies.js';
import { getBrowser } from './get-browser.js';
import { npm, runSideBySide } from './run.js';

installMissing();
await runSideBySide(['lint', 'format:check', 'typecheck', 'build']);
npm('run', 'check:browsers');
npm('run', 'test:unit');
await getBrowser();
npm('run', 'test:e2e');
