import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'languages.fault.broken': [
    'the curly brackets, or the words that control them, are broken. Compare them with the English.',
    'sira ang mga kulot na panaklong o ang mga salitang kumokontrol sa mga ito. Ihambing sa Ingles.',
  ],
  'languages.fault.missing': ['{placeholder} is missing.', 'nawawala ang {placeholder}.'],
  'languages.fault.unknown': [
    '{placeholder} is not in the English. A word in curly brackets must stay untranslated.',
    'wala sa Ingles ang {placeholder}. Hindi dapat isalin ang salitang nasa kulot na panaklong.',
  ],
  'languages.fault.too-long': ['the text is longer than {limit, number} characters.', 'lampas sa {limit, number} na titik ang teksto.'],
  'languages.fault.unknown-key': ['this version of the game has no such key.', 'walang ganitong key sa bersiyong ito ng laro.'],
  'languages.fault.repeated': ['row {row} already translates this key differently.', 'iba na ang salin ng key na ito sa hilera {row}.'],
  'languages.no-header': [
    'No row has the headings Key and Translation. Start from the exported spreadsheet and keep its first row.',
    'Walang hilerang may pamagat na Key at Translation. Magsimula sa na-export na spreadsheet at panatilihin ang unang hilera nito.',
  ],
  'languages.nothing': [
    'The Translation column is empty. Type there, or correct the Filipino column.',
    'Walang laman ang hanay na Translation. Doon mag-type, o iwasto ang hanay na Filipino.',
  ],
  'languages.no-name': ['Give the language a name.', 'Bigyan ng pangalan ang wika.'],
  'languages.bad-code': [
    '{found} is not a language code. Use one such as “war” or “ceb”, or leave it empty.',
    'Hindi kodigo ng wika ang {found}. Gumamit ng gaya ng “war” o “ceb”, o iwang blangko.',
  ],
  'languages.too-many-brackets': [
    'The translations have more than {limit, number} pairs of curly brackets in all.',
    'Mahigit {limit, number} na pares ng kulot na panaklong ang nasa mga salin.',
  ],
  'languages.fault.in-filipino': [
    'the Filipino was changed, but this sheet is for another language. Send corrections to the Filipino in a sheet of their own.',
    'binago ang Filipino, pero para sa ibang wika ang sheet na ito. Ilagay sa hiwalay na sheet ang mga pagwawasto sa Filipino.',
  ],
  'languages.fault.formula': [
    'the cell holds the formula error {found}. Type the text again, starting with an apostrophe.',
    'may error ng formula ang cell: {found}. I-type muli ang teksto, na nagsisimula sa kudlit.',
  ],
  'languages.fault.lost-signs': [
    'the spreadsheet has turned a sign or letter into “?”. Type it again, and save as “CSV UTF-8” or xlsx.',
    'ginawang “?” ng spreadsheet ang isang tanda o titik. I-type itong muli, at i-save bilang “CSV UTF-8” o xlsx.',
  ],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
