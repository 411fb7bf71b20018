#!/usr/bin/env node
import { run } from './run.ts';
import { createTerminal } from './terminal.ts';

// No top-level await: the commands that load on demand share code with this module, and would wait for it.
void run(process.argv.slice(2), createTerminal(process.stdout, process.stderr)).then((status) => {
  process.exitCode = status;
});
