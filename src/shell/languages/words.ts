import { defineWords } from '../../kit/words/registry.ts';

const words = defineWords({
  'languages.title': ['Add or correct a language', 'Magdagdag o magwasto ng wika'],
  'languages.progress': ['{count, number} of {total, number} texts', '{count, number} sa {total, number} na teksto'],
  'languages.damaged': ['Damaged language', 'Sirang wika'],
  'languages.missing': ['That language is not on this device.', 'Wala sa device na ito ang wikang iyon.'],
  'languages.export-named': ['Export {name}', 'I-export ang {name}'],
  'languages.remove-named': ['Remove {name}', 'Alisin ang {name}'],
  'languages.remove-help': [
    'Its texts will be gone from this device. Export it first to keep a copy.',
    'Mawawala sa device na ito ang mga teksto nito. I-export muna kung gusto mong magtabi ng kopya.',
  ],
  'languages.step-export': ['1. Get the spreadsheet', '1. Kunin ang spreadsheet'],
  'languages.step-translate': ['2. Fill in the Translation column', '2. Punan ang hanay na Translation'],
  'languages.step-translate-help': [
    'Translate or correct as many rows as you like, and leave the rest empty. Keep the words in curly brackets, such as {simple}, as they are. In {plural}, change only “{one}” and “{other}”.',
    'Isalin o iwasto ang kahit ilang hilera, at iwang blangko ang iba. Huwag baguhin ang mga salitang nasa kulot na panaklong, gaya ng {simple}. Sa {plural}, “{one}” at “{other}” lang ang palitan.',
  ],
  'languages.step-import': ['3. Bring it back, as CSV or xlsx', '3. Ibalik ito, bilang CSV o xlsx'],
  'languages.read': [
    '{count, plural, one {# text is} other {# texts are}} ready to use.',
    '{count, plural, one {# teksto} other {# na teksto}} ang handa nang gamitin.',
  ],
  'languages.faults': [
    '{count, plural, one {# row has a problem and} other {# rows have problems and}} will be left out. You can mend the sheet and bring it back again.',
    '{count, plural, one {# hilera} other {# na hilera}} ang may problema at hindi isasama. Puwede mong ayusin ang spreadsheet at ibalik ulit.',
  ],
  'languages.row': ['Row {row} ({key}): {fault}', 'Hilera {row} ({key}): {fault}'],
  'languages.name': ['Name of the language, such as Waray', 'Pangalan ng wika, gaya ng Waray'],
  'languages.code': ['Code for screen readers, such as “war” for Waray (optional)', 'Kodigo para sa screen reader, gaya ng “war” sa Waray (opsiyonal)'],
  'languages.base': ['Empty rows show in', 'Wika ng mga blangkong hilera'],
  'languages.base-help': ['To correct the Filipino, choose Filipino.', 'Para iwasto ang Filipino, piliin ang Filipino.'],
  'languages.use': ['Use this language', 'Gamitin ang wikang ito'],
  'languages.replace': ['Add to {name}', 'Idagdag sa {name}'],
});

declare module '../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
