import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'lakes.card': ['{kind} {id}', '{kind} {id}'],
  'lakes.kind.start': ['Start', 'Simula'],
  'lakes.kind.farm': ['Farm', 'Sakahan'],
  'lakes.kind.town': ['Town', 'Bayan'],
  'lakes.kind.overflow': ['Overflow', 'Imburnal'],
  'lakes.kind.river': ['River', 'Ilog'],
  'lakes.kind.lake': ['Lake', 'Lawa'],
  'lakes.kind.goal': ['Swimming lake', 'Lawang languyan'],
  'lakes.ready.easy': ['Long Brook', 'Mahabang Sapa'],
  'lakes.ready.standard': ['Three Lakes', 'Tatlong Lawa'],
  'lakes.ready.hard': ['Crowded Valley', 'Masikip na Lambak'],
  'lakes.fault.start-count': ['A catchment needs exactly one Start. This one has {count}.', 'Kailangan ng eksaktong isang Simula. Ang bilang dito ay {count}.'],
  'lakes.fault.goal-count': [
    'A catchment needs exactly one swimming lake. This one has {count}.',
    'Kailangan ng eksaktong isang lawang languyan. Ang bilang dito ay {count}.',
  ],
  'lakes.fault.goal-drains': [
    'All water ends at the swimming lake, so it drains nowhere.',
    'Sa lawang languyan nagtatapos ang lahat ng tubig, kaya wala itong dinadaluyan.',
  ],
  'lakes.fault.no-outlet': ['{card} drains nowhere. Join it to the card below it.', 'Walang dinadaluyan ang {card}. Idugtong ito sa kasunod na kard.'],
  'lakes.fault.unknown-outlet': ['{card} drains into card {to}, which is not in the catchment.', 'Dumadaloy ang {card} sa kard {to}, na wala sa lunas-ilog.'],
  'lakes.fault.loop': [
    'Water from {card} would come back to it. Rivers cannot run in a loop.',
    'Babalik sa {card} ang tubig nito. Hindi maaaring paikot ang ilog.',
  ],
  'lakes.fault.short-deck': [
    'There are fewer event cards ({deck}) than years ({years}).',
    'Mas kaunti ang kard ng pangyayari ({deck}) kaysa sa mga taon ({years}).',
  ],
  'lakes.fault.thresholds': [
    'A lake’s number for turning clear cannot be above its number for turning turbid.',
    'Hindi maaaring mas mataas ang bilang para luminaw ang lawa kaysa sa bilang para lumabo ito.',
  ],
  'lakes.code.malformed': [
    'A Flipping Lakes code has 8 characters, and starts with F0, F1, F2 or F3.',
    'May 8 karakter ang kodigo ng Flipping Lakes, at nagsisimula sa F0, F1, F2 o F3.',
  ],
  'lakes.code.mistyped': ['That code has a slip in it. Check each character.', 'May mali sa kodigong iyan. Suriin ang bawat karakter.'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
