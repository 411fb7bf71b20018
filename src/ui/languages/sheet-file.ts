import type { LanguagePack } from '../../files/language/pack.ts';
import { writeLanguageSheet } from '../../files/language/sheet.ts';
import { CSV_TYPE } from '../../files/sheets/write-csv.ts';
import { fileName, type OutgoingFile } from '../../platform/files.ts';

export function sheetFile(pack?: LanguagePack): OutgoingFile {
  return {
    name: fileName(`uncertain-waters ${pack?.name ?? 'texts'}`, 'csv'),
    type: CSV_TYPE,
    content: writeLanguageSheet(pack),
  };
}
