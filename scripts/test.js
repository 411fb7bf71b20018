import { installMissing } from './dependencies.js';
import { getBrowser } from './get-browser.js';
import { npm } from './run.js';

installMissing();
for (const check of ['lint', 'format:check', 'typecheck', 'test:unit', 'build', 'check:browsers'])
  npm('run', check);
await getBrowser();
npm('run', 'test:e2e');
