import Papa from 'papaparse';
import { Problem } from '../problem.ts';
import { addRow, type Row, type SheetLimits } from './sheet.ts';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 20_000;
/** Excel's own way to name the separator. It shows no row for this line. */
const SEPARATOR_LINE = /^"?sep=([^\w\n"])"?[,;\t]*\n/i;

/** People type spaces around a quoted cell, and cells that only begin with a quotation: `"Old" Market`. */
function withStrictQuotes(text: string, separator: string): string {
  const mark = `\\u{${separator.charCodeAt(0).toString(16)}}`;
  const quotedCell = ` *("[^"]*(?:""[^"]*){0,2000}") *`;
  const openingQuotation = `("[^"\\n${mark}]+"[^"\\n${mark}]+)`;
  const cell = new RegExp(`(^|${mark})(?:${quotedCell}|${openingQuotation})(?=${mark}|$)`, 'gmu');
  return text.replace(
    cell,
    (_whole, before: string, quoted?: string, opening = '') =>
      before + (quoted ?? `"${opening.replaceAll('"', '""')}"`),
  );
}

/** Papa judges by the first ten lines, so it is shown the middle of the table, clear of titles and signatures. */
function separatorOf(text: string): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, 'x')
    .split('\n')
    .filter((line) => SEPARATORS.some((separator) => line.includes(separator)));
  const sample = lines.slice(Math.max(0, (lines.length >> 1) - 5)).join('\n');
  return Papa.parse(sample, { delimitersToGuess: SEPARATORS, preview: 1 }).meta.delimiter;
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
  const delimiter = declared?.[1] ?? separatorOf(body);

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
