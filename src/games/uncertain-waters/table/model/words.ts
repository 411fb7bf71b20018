import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'flood.lost': ['The flood took {places}.', 'Winasak ng baha ang {places}.'],
  'flood.other-places': ['{count} other places', '{count} pang lugar'],
  'flood.saved-by.strategy': ['{place} stands because {who} chose {strategy}.', 'Nakatayo pa ang {place} dahil pinili ni {who} ang {strategy}.'],
  'flood.saved-by.grant': ['{place} stands because {who} gave it the grant.', 'Nakatayo pa ang {place} dahil dito ibinigay ni {who} ang pondo.'],
  'flood.saved-by.privilege': ['{place} stands because {who} gave it free tokens.', 'Nakatayo pa ang {place} dahil sa mga libreng token ni {who}.'],
  'flood.saved-by.swap': ['{place} stands because {who} moved it out of the way.', 'Nakatayo pa ang {place} dahil inilipat ito ni {who}.'],
  'flood.saved-by.shield': ['{place} stands because {who} was there.', 'Nakatayo pa ang {place} dahil naroon si {who}.'],
  'flood.saved-more': ['{credit} Your choices saved {count} more.', '{credit} May {count} pang nailigtas ang mga pasya ninyo.'],
  'table.flood-harmless': ['The water passed and did no harm.', 'Humupa ang tubig nang walang pinsala.'],
  'table.flood-losses': [
    '{count, plural, =0 {Every place is still standing} one {# place was destroyed} other {# places were destroyed}}.',
    '{count, plural, =0 {Nakatayo pa ang lahat ng lugar} one {# lugar ang nawasak} other {# na lugar ang nawasak}}.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
