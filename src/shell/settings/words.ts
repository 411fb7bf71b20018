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
  'settings.full-screen': ['Full screen', 'Buong screen'],
});

declare module '../../kit/words/registry.ts' {
  interface Topics {
    'shell/settings': typeof words;
  }
}
