import type { Writable } from 'node:stream';

/** Each call writes whole lines, and resolves once they have left, so a slow pipe loses none. */
export interface Terminal {
  readonly print: (lines: string | readonly string[]) => Promise<void>;
  /** To standard error. */
  readonly warn: (lines: string | readonly string[]) => Promise<void>;
}

/** Control characters, line separators and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A name in a file must not steer the terminal. The escapes are JSON's, so a line of JSON keeps its meaning. */
function printable(line: string): string {
  return line.replace(UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function writerTo(stream: Writable): Terminal['print'] {
  // Each write reports its own failure. Without a listener the stream would throw it a second time.
  stream.on('error', () => {});
  return (lines) =>
    new Promise((resolve, reject) => {
      const text = [lines].flat().map((line) => `${printable(line)}\n`);
      stream.write(text.join(''), (error) => (error ? reject(error) : resolve()));
    });
}

export function createTerminal(output: Writable, errors: Writable): Terminal {
  return { print: writerTo(output), warn: writerTo(errors) };
}
