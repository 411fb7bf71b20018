import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'basin.improvise.set-solar-price': ['Change the price of solar', 'Baguhin ang presyo ng solar'],
  'basin.improvise.set-income': ['Change a county’s income', 'Baguhin ang kita ng isang county'],
  'basin.improvise.set-supply': ['Make a resource scarcer', 'Gawing mas kakaunti ang isang yaman'],
  'basin.improvise.adjust': ['Correct a figure', 'Iwasto ang isang bilang'],
  'basin.improvise.adjust-land': ['Correct a parcel', 'Iwasto ang isang lote'],
  'basin.improvise-help': [
    'Counties have no undo, so correct their mistakes here. All of it goes on the record, and the game then exports as a save only.',
    'Walang bawian ang mga county, kaya dito iwasto ang mali nila. Naitatala ang lahat, at bilang save na lang mai-e-export ang laro.',
  ],
  'basin.supply': ['Share of later harvests', 'Bahagi ng mga susunod na ani'],
  'basin.what': ['Figure', 'Bilang'],
  'basin.change': ['Add, or − to take away', 'Idagdag, o − para ibawas'],
  'basin.name-last': ['Make this the last round', 'Gawin itong huling round'],
  'basin.name-last-help': [
    'Everyone is told. No land is converted in the last round, and debts cost faces when it closes.',
    'Sasabihan ang lahat. Walang pinapalitang lupa sa huling round, at may bawas na ngiti ang utang pagsara nito.',
  ],
  'basin.private': ['Private', 'Pribado'],
  'basin.private-help': [
    'For the gamemaster alone. Check that this screen is not mirrored.',
    'Para sa gamemaster lamang. Tiyaking hindi naka-project ang screen na ito.',
  ],
  'basin.spoiler': ['Spoiler: what the players are not told', 'Spoiler: ang hindi sinasabi sa mga manlalaro'],
  'basin.whole-record': ['The whole record, with prices', 'Ang buong tala, kasama ang mga presyo'],
  'basin.drought-when': [
    'Drought strikes in rounds {rounds}. Do not warn anyone, and play at least 5 rounds so that they live with what follows.',
    'Tatama ang tagtuyot sa mga round {rounds}. Huwag magbabala, at maglaro ng kahit 5 round para maranasan nila ang kasunod.',
  ],
  'basin.will-record': ['Once you confirm, the record will read: “{line}”', 'Kapag kinumpirma, ito ang maitatala: “{line}”'],
  'basin.teams': ['Teams', 'Koponan'],
});

declare module '../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
