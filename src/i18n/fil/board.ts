import type { board as english } from '../en/board.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const board: TranslationOf<typeof english> = {
  'board.map': 'Mapa ng bayan',
  'board.summary': 'Mapa ng bayan. Matatag: {resilient}. Nanganganib: {open}. Nawasak: {destroyed}.',
  'board.places': 'Mga lugar at kalsada',
  'board.here': 'Narito: {people}',
  'board.roads': '{count, plural, =1 {Kalsada} other {Mga kalsada}} papunta sa {places}.',
  'board.no-roads': 'Walang kalsadang umaabot dito.',
  'board.target': 'puwedeng piliin',
  'board.selected': 'napili',
  'board.preview': 'magiging {count, plural, one {# token} other {# na token}}',
  'board.threatened': 'daraanan ng baha',
  'board.hit': 'mula {before}, naging {after} dahil sa baha',
  'board.spared': 'Ligtas',
  'board.zoom-in': 'Palakihin',
  'board.zoom-out': 'Paliitin',
  'board.climate': 'Klima',
  'board.floods-roll': 'kada baha:',
  'board.climate-path': 'Nasa hakbang {step} ng landas nito ang token ng klima.',
  'board.climate-fork':
    'Nasa sangandaan sa hakbang {step} ang token ng klima: ang palaso ng baraha ang magtuturo kung iinit o lalamig.',
  'board.development': 'Likas-kayang kaunlaran',
  'board.development-value': '{value}, {band}: {ending}',
};
