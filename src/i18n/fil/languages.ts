import type { languages as english } from '../en/languages.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const languages: TranslationOf<typeof english> = {
  'languages.title': 'Magdagdag o magwasto ng wika',
  'languages.added': 'Idinagdag sa device na ito',
  'languages.progress': '{count, number} sa {total, number} na teksto',
  'languages.damaged': 'Sirang wika',
  'languages.missing': 'Wala sa device na ito ang wikang iyon.',
  'languages.export-named': 'I-export ang {name}',
  'languages.remove-named': 'Alisin ang {name}',
  'languages.remove-help':
    'Mawawala sa device na ito ang mga teksto nito. I-export muna kung gusto mong magtabi ng kopya.',
  'languages.step-export': '1. Kunin ang spreadsheet',
  'languages.step-translate': '2. Punan ang hanay na Translation',
  'languages.step-translate-help':
    'Isalin o iwasto ang kahit ilang hilera, at iwang blangko ang iba. Huwag baguhin ang mga salitang nasa kulot na panaklong, gaya ng {simple}. Sa {plural}, “{one}” at “{other}” lang ang palitan.',
  'languages.step-import': '3. Ibalik ito, bilang CSV o xlsx',
  'languages.read': '{count, plural, one {# teksto} other {# na teksto}} ang handa nang gamitin.',
  'languages.faults':
    '{count, plural, one {# hilera} other {# na hilera}} ang may problema at hindi isasama. Puwede mong ayusin ang spreadsheet at ibalik ulit.',
  'languages.row': 'Hilera {row} ({key}): {fault}',
  'languages.fault.broken':
    'sira ang mga kulot na panaklong o ang mga salitang kumokontrol sa mga ito. Ihambing sa Ingles.',
  'languages.fault.missing': 'nawawala ang {placeholder}.',
  'languages.fault.unknown':
    'wala sa Ingles ang {placeholder}. Hindi dapat isalin ang salitang nasa kulot na panaklong.',
  'languages.fault.too-long': 'lampas sa {limit, number} na titik ang teksto.',
  'languages.fault.unknown-key': 'walang ganitong key sa bersiyong ito ng laro.',
  'languages.fault.repeated': 'iba na ang salin ng key na ito sa hilera {row}.',
  'languages.no-header':
    'Walang hilerang may pamagat na Key at Translation. Magsimula sa na-export na spreadsheet at panatilihin ang unang hilera nito.',
  'languages.nothing':
    'Walang laman ang hanay na Translation. Doon mag-type, o iwasto ang hanay na Filipino.',
  'languages.name': 'Pangalan ng wika, gaya ng Waray',
  'languages.no-name': 'Bigyan ng pangalan ang wika.',
  'languages.code': 'Kodigo para sa screen reader, gaya ng “war” sa Waray (opsiyonal)',
  'languages.bad-code':
    'Hindi kodigo ng wika ang {found}. Gumamit ng gaya ng “war” o “ceb”, o iwang blangko.',
  'languages.base': 'Wika ng mga blangkong hilera',
  'languages.base-help': 'Para iwasto ang Filipino, piliin ang Filipino.',
  'languages.use': 'Gamitin ang wikang ito',
  'languages.replace': 'Idagdag sa {name}',
  'languages.too-many-brackets': 'Mahigit {limit, number} na pares ng kulot na panaklong ang nasa mga salin.',
  'languages.fault.in-filipino':
    'binago ang Filipino, pero para sa ibang wika ang sheet na ito. Ilagay sa hiwalay na sheet ang mga pagwawasto sa Filipino.',
  'languages.fault.formula':
    'may error ng formula ang cell: {found}. I-type muli ang teksto, na nagsisimula sa kudlit.',
  'languages.fault.lost-signs':
    'ginawang “?” ng spreadsheet ang isang tanda o titik. I-type itong muli, at i-save bilang “CSV UTF-8” o xlsx.',
};
