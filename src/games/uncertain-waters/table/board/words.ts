import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'board.summary': [
    'Map of the town. Resilient: {resilient}. Open: {open}. Destroyed: {destroyed}.',
    'Mapa ng bayan. Matatag: {resilient}. Nanganganib: {open}. Nawasak: {destroyed}.',
  ],
  'board.places': ['Places and roads', 'Mga lugar at kalsada'],
  'board.here': ['Here: {people}', 'Narito: {people}'],
  'board.roads': ['{count, plural, one {Road} other {Roads}} to {places}.', '{count, plural, =1 {Kalsada} other {Mga kalsada}} papunta sa {places}.'],
  'board.no-roads': ['No road comes here.', 'Walang kalsadang umaabot dito.'],
  'board.target': ['can be chosen', 'puwedeng piliin'],
  'board.selected': ['chosen', 'napili'],
  'board.preview': ['would have {count, plural, one {# token} other {# tokens}}', 'magiging {count, plural, one {# token} other {# na token}}'],
  'board.threatened': ['in the flood’s path', 'daraanan ng baha'],
  'board.hit': ['the flood took it from {before} to {after}', 'mula {before}, naging {after} dahil sa baha'],
  'board.spared': ['Spared', 'Ligtas'],
  'board.zoom-in': ['Zoom in', 'Palakihin'],
  'board.zoom-out': ['Zoom out', 'Paliitin'],
  'board.works': ['protected by {strategies}', 'protektado ng {strategies}'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
