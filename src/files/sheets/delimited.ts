import Papa from 'papaparse';
import { Problem } from '../problem.ts';
import { decodeText } from '../text.ts';
import { addRow, type Row, type SheetLimits } from './sheet.ts';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 20_000;
/** Excel's own way to name the separator. It shows no row for this line. */
const SEPARATOR_LINE = /^"?sep=([^\w\n"])"?[,;\t]*\n/i;
const QUOTED_TEXT = /(?<=^|[\t;,|]) *(?:"[^"]*")+/gm;
/** Mac Roman's ñ and Ñ, as Windows-1252 shows them. A real dash seldom stands between small vowels. */
const MAC_ENYE = /[aeiou]–[aeiou]|[AEIOU]„[AEIOU]/;
/** UTF-8's byte-order mark, accented letters, punctuation and ₱, as Windows-1252 shows them. */
const MISREAD_UTF8 = /^ï»¿|Ã[^\0-\x7f]|â[€‚][^\0-\x7f]/g;

/** Rows that one program added to another's file leave both encodings in it. */
function withUtf8Mended(text: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  const mended = new Map<string, string>();
  return text.replace(MISREAD_UTF8, (misread, at: number) => {
    const meant = mended.get(misread) ?? decoder.decode(bytes.subarray(at, at + misread.length));
    mended.set(misread, meant);
    return meant.includes('\uFFFD') ? misread : meant;
  });
}

/** Adds Excel's "CSV (Macintosh)" and the ñ of its "CSV (MS-DOS)" to the usual encodings. */
export function decodeDelimited(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const oneByteEach = text.length === bytes.length;
  // Plain ASCII has no ñ to mend, and the search for one is slow in a large file.
  if (!oneByteEach || !/[^\0-\x7f]/.test(text)) return text;
  if (MAC_ENYE.test(text) && !/ñ/i.test(text)) return new TextDecoder('macintosh').decode(bytes);
  return withUtf8Mended(text, bytes).replace(/(?<=\p{L})[¤¥](?=\p{L})/gu, (sign) =>
    sign === '¤' ? 'ñ' : 'Ñ',
  );
}

/** People type spaces around a quoted cell, and cells that only begin with a quotation: `"Old" Market`. */
function withStrictQuotes(text: string, separator: string): string {
  const mark = `\\u{${separator.charCodeAt(0).toString(16)}}`;
  const quotedCell = ` *("[^"]*(?:""[^"]*){0,2000}") *`;
  const openingQuotation = `("[^"\\n${mark}]+"[^"\\n${mark}]+)`;
  const cell = new RegExp(`(?<=^|${mark})(?:${quotedCell}|${openingQuotation})(?=${mark}|$)`, 'gmu');
  return text.replace(cell, (whole, quoted?: string) => quoted ?? `"${whole.replaceAll('"', '""')}"`);
}

/** The one that splits the most rows, then the most cells. A title or a comma in a note cannot outvote it. */
function guessSeparator(text: string): string {
  const lines = text.slice(0, SAMPLE_LENGTH).replace(QUOTED_TEXT, '').split('\n');
  const scores = SEPARATORS.map((separator) => {
    const split = lines.map((line) => line.split(separator)).filter((cells) => cells.length > 1);
    return split.length * SAMPLE_LENGTH + split.flat().length;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Excel can save a million rows of nothing but separators. */
function withoutBlankEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && `${separator} \n`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function readDelimited(source: string, limits: SheetLimits): Row[] {
  const text = source.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  const declared = SEPARATOR_LINE.exec(text);
  const body = text.slice(declared?.[0].length);
  const delimiter = declared?.[1] ?? guessSeparator(body);

  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(withStrictQuotes(withoutBlankEnd(body, delimiter), delimiter), {
    delimiter,
    newline: '\n',
    step: ({ data: cells, errors }) => {
      number++;
      if (errors.length > 0) throw new Problem('sheet.open-quote', { row: number });
      addRow(rows, { number, cells }, limits);
    },
  });
  return rows;
}
