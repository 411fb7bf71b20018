export const sheets = {
  'sheet.foreign': 'This is not a spreadsheet. Use a CSV, TSV or xlsx file, or paste the cells.',
  'sheet.other-kind': 'A {kind} file cannot be read. Save it as xlsx or CSV, or paste the cells.',
  'sheet.old-or-locked':
    'This is an old Office file (.xls) or one with a password. Save it as xlsx or CSV with no password, or paste the cells.',
  'sheet.damaged': 'The workbook is damaged or cut off. Save it again, or paste the cells.',
  'sheet.open-quote': 'Row {row} has a quotation mark (") that is out of place or never closed.',
  'sheet.too-many-rows': 'The sheet is longer than the limit of {limit, number} rows.',
  'sheet.too-many-columns': 'The sheet is wider than the limit of {limit} columns.',
  'sheet.too-many-sheets': 'The workbook has more than {limit} sheets.',
  'sheet.too-many-parts': 'The file holds more than {limit, number} parts.',
  'sheet.unpacks-too-large': 'Unpacked, the workbook is larger than the limit of {limit} MB.',
  'sheet.cell-too-long': 'Row {row} has a cell of more than {limit, number} characters.',
  'sheet.hidden-rows':
    '{count, plural, one {Row {rows} is hidden in the workbook, and was} other {Rows {rows} are hidden in the workbook, and were}} read with the rest.',
  'sheet.passed-over': 'The tab {name} is too large to read, and was passed over.',
};
