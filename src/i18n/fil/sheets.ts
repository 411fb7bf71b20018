import type { sheets as english } from '../en/sheets.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const sheets: TranslationOf<typeof english> = {
  'sheet.foreign': 'Hindi ito spreadsheet. Gumamit ng CSV, TSV o xlsx na file, o i-paste ang mga cell.',
  'sheet.other-kind':
    'Hindi nababasa ang {kind} na file. I-save ito bilang xlsx o CSV, o i-paste ang mga cell.',
  'sheet.old-or-locked':
    'Lumang Office file ito (.xls) o may password. I-save ito bilang xlsx o CSV nang walang password, o i-paste ang mga cell.',
  'sheet.damaged': 'Sira o putol ang workbook. I-save itong muli, o i-paste ang mga cell.',
  'sheet.open-quote': 'May panipi (") sa hanay {row} na wala sa lugar o hindi naisara.',
  'sheet.too-many-rows': 'Lampas ang sheet sa hangganang {limit, number} hanay.',
  'sheet.too-many-columns': 'Lampas ang sheet sa hangganang {limit} kolum.',
  'sheet.too-many-sheets': 'Higit sa {limit} ang mga sheet ng workbook.',
  'sheet.too-many-parts': 'Higit sa {limit, number} ang mga bahagi ng file.',
  'sheet.unpacks-too-large': 'Kapag binuksan, lampas ang workbook sa hangganang {limit} MB.',
  'sheet.cell-too-long': 'May cell sa hanay {row} na higit sa {limit, number} titik.',
  'sheet.hidden-rows': 'Nakatago sa workbook ang hilera {rows}, pero binasa rin kasama ng iba.',
  'sheet.passed-over': 'Masyadong malaki ang tab na {name}, kaya nilaktawan ito.',
};
