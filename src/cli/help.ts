import { SHARED_OPTIONS } from './arguments.ts';
import { PROGRAM, type Command } from './command.ts';
import { COMMANDS, DEFAULT_COMMAND } from './commands.ts';

function optionLines(options: Command['options']): string[] {
  const rows = Object.entries(options).map(([name, { value = '', help }]) => ({
    usage: `--${name} ${value}`.trimEnd(),
    help,
  }));
  const width = Math.max(...rows.map(({ usage }) => usage.length));
  return rows.map(({ usage, help }) => `    ${usage.padEnd(width)}  ${help}`);
}

function commandLines(name: string, { summary, operands, options }: Command): string[] {
  const usage = [PROGRAM, name === DEFAULT_COMMAND ? `[${name}]` : name, operands?.usage, '[options]'];
  return [usage.filter(Boolean).join(' '), `  ${summary}`, ...optionLines(options), ''];
}

/** The help for one command, or for all of them. */
export async function helpLines(only?: string): Promise<string[]> {
  const lines = only
    ? []
    : ['Uncertain Waters, a cooperative board game about floods and climate change.', ''];
  for (const [name, load] of Object.entries(COMMANDS)) {
    if (!only || name === only) lines.push(...commandLines(name, (await load()).command));
  }
  return [...lines, 'Options of every command', ...optionLines(SHARED_OPTIONS)];
}
