import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'lakes.coach.welcome': [
    'You manage this valley’s water for 5 years. No pollution may reach the swimming lake. Press the ringed button to begin.',
    'Kayo ang mamamahala sa tubig ng lambak na ito sa loob ng 5 taon. Walang polusyong dapat umabot sa lawang languyan. Pindutin ang may bilog para magsimula.',
  ],
  'lakes.coach.arrows': [
    'The Start, the farm and the town add chips of pollution. “0→2” means none now, and 2 at the year’s end. End the year and watch.',
    'Nagdaragdag ng chip ng polusyon ang Simula, sakahan at bayan. Ang “0→2” ay wala ngayon, at 2 sa dulo ng taon. Tapusin ang taon at manood.',
  ],
  'lakes.coach.flowed': [
    'Every chip moved one card downstream. A clear lake removes 1 chip a year by itself.',
    'Bumaba ng isang kard ang bawat chip. Kusang nag-aalis ng 1 chip bawat taon ang malinaw na lawa.',
  ],
  'lakes.coach.save': [
    'You gain 3 Aquabucks a year, and keep what you do not spend. Save them for now.',
    'May 3 Aquabuck kayo bawat taon, at naiipon ang hindi nagagastos. Mag-ipon muna.',
  ],
  'lakes.coach.brink': [
    'The lake holds 4 chips and still looks fine. Its gauge says that it tips at 5.',
    'May 4 na chip ang lawa at mukhang maayos pa. Ayon sa sukatan nito, lalabo ito sa 5.',
  ],
  'lakes.coach.guard': [
    'Chips are nearing the swimming lake. Pick Bank filtration, tap River 6, and buy it.',
    'Papalapit na ang mga chip sa lawang languyan. Piliin ang Pagsala sa pampang, pindutin ang Ilog 6, at bilhin.',
  ],
  'lakes.coach.watch': [
    'That guards the end of the river, but does nothing for the lake. End the year.',
    'Nababantayan niyan ang dulo ng ilog, pero walang tulong sa lawa. Tapusin ang taon.',
  ],
  'lakes.coach.tipped': [
    'One chip too many, and the lake tipped. Now it removes nothing, and adds 2 chips of its own.',
    'Sumobra lang ng isang chip at lumabo ang lawa. Wala na itong inaalis, at nagdaragdag pa ng 2 chip.',
  ],
  'lakes.coach.way-back': [
    'It was clear with 4. Try going back to 4: buy Public awareness for Town 3.',
    'Malinaw ito noong 4 ang chip. Subukang ibalik sa 4: bumili ng Kamalayan ng publiko para sa Bayan 3.',
  ],
  'lakes.coach.not-enough': [
    'The lake will be back at 4. End the year, and see whether it clears.',
    'Babalik sa 4 ang lawa. Tapusin ang taon, at tingnan kung lilinaw.',
  ],
  'lakes.coach.still-turbid': [
    'Back at 4, and still green! It clears only at 1 or fewer. The way back is not the way in.',
    'Balik sa 4, pero berde pa rin! Lilinaw lang ito sa 1 pababa. Hindi pareho ang daan pabalik.',
  ],
  'lakes.coach.spill': [
    'The red line warns that chips will reach the swimming lake. Put a Dam on River 6.',
    'Babala ng pulang linya na may chip na aabot sa lawang languyan. Maglagay ng Dam sa Ilog 6.',
  ],
  'lakes.coach.upstream': [
    'A lake is cured upstream. Put a Dam on Town 3, and read what it changes before you buy.',
    'Sa itaas ng ilog ginagamot ang lawa. Maglagay ng Dam sa Bayan 3, at basahin ang mababago bago bumili.',
  ],
  'lakes.coach.finish': ['Nothing will flow into the lake now. End the last year.', 'Wala nang dadaloy sa lawa. Tapusin ang huling taon.'],
  'lakes.coach.done': [
    'You won, and the lake is clear. Dams only hold chips back, and a storm lets them pass: in a full game, remove them too.',
    'Panalo kayo, at malinaw ang lawa. Pinipigil lang ng dam ang mga chip, at lumalampas ang mga ito kapag bumagyo: sa buong laro, alisin din ang mga ito.',
  ],
  'lakes.coach.astray': [
    'That is not the lesson’s move. Undo to follow it again, or play on in your own way.',
    'Hindi iyan ang galaw sa aralin. Bawiin para makasunod ulit, o ituloy sa sarili ninyong paraan.',
  ],
  'lakes.coach.alone': [
    'You are playing in your own way. Before you end a year, check that the swimming lake stays clean.',
    'Sarili ninyong paraan na ito. Bago tapusin ang taon, tiyaking mananatiling malinis ang lawang languyan.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
