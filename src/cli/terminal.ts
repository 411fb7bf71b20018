import type { Writable } from 'node:stream';

/** Each call writes whole lines, and resolves once they have left, so a slow pipe loses none. */
export interface Terminal {
  readonly print: (lines: string | readonly string[]) => Promise<void>;
  /** To standard error. */
  readonly warn: (lines: string | readonly string[]) => Promise<void>;
  /** Replaces the line of progress on standard error; '' clears it. Shows nothing in a pipe or a file. */
  readonly showProgress: (line: string) => void;
}

const CLEAR_REST_OF_LINE = '\u001B[K';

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

export function createTerminal(output: Writable, errors: Writable & { isTTY?: boolean }): Terminal {
  function showProgress(line: string): void {
    if (errors.isTTY) errors.write(`\r${printable(line)}${CLEAR_REST_OF_LINE}`);
  }
  return { print: writerTo(output), warn: writerTo(errors), showProgress };
}
