import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'about.what': [
    'Uncertain Waters is a cooperative board game for 4 to 7 roles, ages 10 and up. Everyone wins or loses together.',
    'Ang Uncertain Waters ay larong pagtutulungan para sa 4 hanggang 7 papel, edad 10 pataas. Sabay-sabay na nananalo o natatalo ang lahat.',
  ],
  'about.adaptation': ['This adaptation', 'Ang halaw na ito'],
  'about.art': [
    'The illustrations are this project’s own. Small icons are from Lucide (ISC licence). The typeface is Atkinson Hyperlegible Next, by the Braille Institute (SIL Open Font Licence).',
    'Sariling gawa ng proyektong ito ang mga guhit. Mula sa Lucide ang maliliit na icon (lisensiyang ISC). Ang titik ay Atkinson Hyperlegible Next ng Braille Institute (SIL Open Font Licence).',
  ],
  'about.privacy': [
    'Games are stored on this device only. Nothing is sent anywhere.',
    'Sa device na ito lang nakatago ang mga laro. Walang ipinapadala kahit saan.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
