import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'adviser.allow': ['Offer an adviser', 'Mag-alok ng tagapayo'],
  'adviser.allow-help': [
    'Players can ask for a few options and their trade-offs.',
    'Makakahingi ang mga manlalaro ng ilang opsiyon at ng kapalit ng bawat isa.',
  ],
  'adviser.thinking': ['The adviser is thinking…', 'Nag-iisip ang tagapayo…'],
  'adviser.not-now': [
    'There is nothing to choose yet. Ask again once the card is drawn and any dice are rolled.',
    'Wala pang pagpipilian. Magtanong ulit kapag nabunot na ang baraha at naihagis na ang dais.',
  ],
  'adviser.intro': [
    '{count, plural, =1 {The adviser sees one sensible thing for {who} to do.} other {Here is what {who} could do. Talk it over: the choice is yours.}}',
    '{count, plural, =1 {Isa lang ang nakikita ng tagapayo na mainam gawin ng {who}.} other {Ito ang maaaring gawin ng {who}. Pag-usapan ninyo: kayo ang magpapasya.}}',
  ],
  'adviser.option': ['Option {number}', 'Opsiyon {number}'],
  'adviser.most-resilient': ['Most places resilient', 'Pinakamaraming tatatag'],
  'adviser.fewest-lost': ['Fewest places lost', 'Pinakakaunting mawawasak'],
  'adviser.cheapest': ['Uses least currency', 'Pinakamatipid sa yaman'],
  'adviser.cost': ['Uses {spends} and leaves {keeps}.', 'Gagamitin: {spends}. Matitira: {keeps}.'],
  'adviser.gives': ['Gives away {spends} and keeps {keeps}.', 'Ibibigay: {spends}. Matitira: {keeps}.'],
  'adviser.no-cost': ['Uses no currency.', 'Walang gagamiting yaman.'],
  'adviser.exposed': [
    'Still most at risk: {place}. Without help, the chance of losing it before the game ends is {chance}.',
    'Pinakananganganib pa rin: {place}. Kung hindi tutulungan, {chance} na mawasak ito bago matapos ang laro.',
  ],
  'adviser.outlook': [
    'Likely ending: {resilient, number, ::.0} resilient, {destroyed, number, ::.0} destroyed.',
    'Malamang na wakas: {resilient, number, ::.0} matatag, {destroyed, number, ::.0} nawasak.',
  ],
  'adviser.show': ['Show me', 'Ipakita'],
  'adviser.method': [
    'The adviser cannot see the deck. It plays each option on in {futures} imagined games, with everyone playing well and sharing, and gives the averages. Small differences may be luck.',
    'Hindi nakikita ng tagapayo ang mga baraha. Sinusubukan nito ang bawat opsiyon sa {futures} kunwaring laro kung saan mahusay at nagbibigayan ang lahat, at kinukuha ang karaniwang resulta. Maaaring suwerte lang ang maliliit na pagkakaiba.',
  ],
  'adviser.privilege': ['Uses up the once-a-game privilege.', 'Mauubos ang pribilehiyong minsan lang magagamit.'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
