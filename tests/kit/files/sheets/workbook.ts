import { strFromU8, strToU8, zipSync } from 'fflate';

type Cell = string | number;

function cellXml(value: Cell, address: string) {
  if (value === '') return `<c r="${address}" s="0"/>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;')}</t></is></c>`;
}

function rowXml(cells: Cell[], index: number) {
  const inner = cells.map((value, column) =>
    cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`),
  );
  return `<row r="${index + 1}">${inner.join('')}</row>`;
}

/** A small xlsx file. A sheet is its rows, or the XML inside its `sheetData`. `edit` can change any part. */
export function workbook(sheets: Record<string, Cell[][] | string>, edit = (_path, xml) => xml) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const tabs = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="rId${n}"/>`);
  const links = names.map(
    (_, n) => `<Relationship Id="rId${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
  );
  const files: Record<string, Uint8Array> = {
    'xl/workbook.xml': strToU8(`<workbook xmlns:r="${type}"><sheets>${tabs.join('')}</sheets></workbook>`),
    'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${links.join('')}</Relationships>`),
  };
  Object.values(sheets).forEach((rows, n) => {
    const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    files[`xl/worksheets/sheet${n}.xml`] = strToU8(`<worksheet><sheetData>${data}</sheetData></worksheet>`);
  });
  for (const [path, part] of Object.entries(files)) files[path] = strToU8(edit(path, strFromU8(part)));
  return zipSync(files, { mtime: '2025-01-01' });
}
