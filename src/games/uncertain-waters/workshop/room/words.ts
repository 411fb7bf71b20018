import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'errand.room': ['Tables and phones', 'Mga mesa at telepono'],
  'errand.admit': ['Admit as {table}', 'Papasukin bilang {table}'],
  'errand.progress': ['{turnsPlayed} of {turnCount} turns', '{turnsPlayed} sa {turnCount} tira'],
  'errand.wait': [
    'You are in. Questions will show here. To play as a table, tell the facilitator this name: {name}.',
    'Nakapasok ka na. Dito lalabas ang mga tanong. Para maglaro bilang mesa, sabihin sa tagapagpadaloy ang pangalang ito: {name}.',
  ],
  'errand.ready': [
    'This device now has all that it needs. If the Wi-Fi drops, play on, and do not close the page.',
    'Nasa device na ito ang lahat ng kailangan. Kung mawala ang Wi-Fi, ituloy ang laro, at huwag isara ang pahina.',
  ],
  'errand.play': ['Choose roles and play', 'Pumili ng papel at maglaro'],
  'errand.send': ['Send to the facilitator', 'Ipadala sa tagapagpadaloy'],
  'errand.unsent': ['It sends the moves, and none of your names or notes.', 'Ang mga galaw ang ipapadala, at hindi ang inyong mga pangalan o tala.'],
  'errand.waiting': ['It will go as soon as the facilitator’s laptop is in reach.', 'Maipapadala ito kapag abot na ang laptop ng tagapagpadaloy.'],
  'errand.sent': ['The facilitator has your result.', 'Natanggap na ng tagapagpadaloy ang resulta ninyo.'],
  'errand.back': ['Back to the room', 'Bumalik sa silid'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
