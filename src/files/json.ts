import { Problem } from './problem.ts';
import { checkSize, decodeText } from './text.ts';

/** A file's bytes, or text that was pasted. */
export type Source = Uint8Array | string;

const MAX_DEPTH = 32;
/** Real files hold one value in about 12 bytes; a denser one costs far more memory than its size. */
const BYTES_PER_VALUE = 8;

/** Measures nesting and count before parsing builds anything. Returns whether every bracket closed. */
function survey(text: string, maxValues: number): boolean {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[' || character === ',') {
      if (character !== ',' && ++depth > MAX_DEPTH) throw new Problem('file.too-deep', { limit: MAX_DEPTH });
      if (++values > maxValues) throw new Problem('file.too-many-values', { limit: maxValues });
    }
  }
  return depth <= 0 && !inString;
}

function lineOfFault(text: string, error: unknown): number | null {
  const position = /position (\d+)/.exec(String(error))?.[1];
  if (position) return text.slice(0, Number(position)).split('\n').length;
  const line = /line (\d+)/.exec(String(error))?.[1];
  return line ? Number(line) : null;
}

export function parseJson(source: Source, maxBytes: number, maxValues = maxBytes / BYTES_PER_VALUE): unknown {
  checkSize(source.length, maxBytes);
  const text = (typeof source === 'string' ? source : decodeText(source)).replace(/^\uFEFF/, '');
  if (text.trim() === '') throw new Problem('file.empty');
  if (!/^\s*[{[]/.test(text)) throw new Problem('file.not-json');
  if (!survey(text, maxValues)) throw new Problem('file.cut-off');
  try {
    return JSON.parse(text);
  } catch (error) {
    const line = lineOfFault(text, error);
    throw line ? new Problem('file.broken-at-line', { line }) : new Problem('file.broken');
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON with its keys sorted, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || canonicalJson(a) === canonicalJson(b);
}
