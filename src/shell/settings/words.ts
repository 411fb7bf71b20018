import { defineWords } from '../../kit/words/registry.ts';

const words = defineWords({
  'settings.text-size': ['Text size', 'Laki ng teksto'],
  'settings.text-size.normal': ['Normal', 'Karaniwan'],
  'settings.text-size.large': ['Large', 'Malaki'],
  'settings.text-size.largest': ['Largest', 'Pinakamalaki'],
  'settings.projectorTheme': ['High contrast, for a projector', 'Matingkad na kulay, para sa projector'],
  'settings.animation': ['Animation', 'Animasyon'],
  'settings.sound': ['Sound', 'Tunog'],
  'settings.shortcuts': ['Keyboard shortcuts', 'Mga shortcut sa keyboard'],
  'settings.readAloud': ['Read aloud', 'Basahin nang malakas'],
  'settings.voice-help': [
    'A voice on this device reads cards, strategies, floods and endings.',
    'Boses sa device na ito ang babasa ng mga baraha, estratehiya, baha at wakas.',
  ],
  'settings.no-voice': [
    'This device has no offline voice for this language, so nothing will be read. You can add one in the device’s speech settings.',
    'Walang offline na boses ang device na ito para sa wikang ito, kaya walang babasahin. Puwedeng magdagdag sa speech settings ng device.',
  ],
});

declare module '../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
