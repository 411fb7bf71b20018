import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'balance.ask': ['How hard is this?', 'Gaano ito kahirap?'],
  'balance.running': ['The computer is playing trial games…', 'Naglalaro ng mga pagsubok ang kompyuter…'],
  'balance.easy': ['Easy: a group that works together should nearly always do well.', 'Madali: halos laging magtatagumpay ang grupong nagtutulungan.'],
  'balance.fair': ['Fair: a group that works together should usually do well.', 'Katamtaman: kadalasang magtatagumpay ang grupong nagtutulungan.'],
  'balance.hard': ['Tough: even a group that works together will often fall short.', 'Mabigat: madalas kapusin kahit ang grupong nagtutulungan.'],
  'balance.very-hard': ['Very tough: expect losses, however well the group plays.', 'Napakabigat: asahang may mawawala, gaano man kahusay ang grupo.'],
  'balance.result': [
    'Green or dark green in {share, number, percent} of games. On average {resilient, number, ::.0} places end resilient and {destroyed, number, ::.0} destroyed.',
    'Berde o matingkad na berde sa {share, number, percent} ng mga laro. Karaniwang {resilient, number, ::.0} lugar ang matatag at {destroyed, number, ::.0} ang nawasak.',
  ],
  'balance.method': [
    'Each computer player played {games} different deals, with {roles} roles picked at random. People may do better or worse.',
    'Naglaro ang bawat kompyuter ng {games} magkakaibang balasa, na may {roles} papel na pinili nang sapalaran. Maaaring mas mahusay o mas mahina ang mga tao.',
  ],
  'balance.make-fair': ['Make it a fair game', 'Gawing patas ang laro'],
  'balance.fair-name': ['Fair numbers {town}', 'Patas na bilang {town}'],
  'balance.fair-use': ['Use this house rule', 'Gamitin ang sariling tuntuning ito'],
  'balance.fair-used': ['Play and Share now use these numbers.', 'Ito na ang mga bilang na gagamitin sa paglalaro at pagbabahagi.'],
  'balance.fair-found': [
    'House rule: floods “{floods}”, and a green ending from {green}. In 200 simulated games each, a good team got there {team} of the time, and doing nothing {idle}. Your places and their tokens stay as they are.',
    'Sariling tuntunin: mga bahang “{floods}”, at berdeng wakas mula {green}. Sa tig-200 sinubok na laro, naabot ito ng mahusay na pangkat nang {team}, at ng walang ginawa nang {idle}. Hindi magbabago ang inyong mga lugar at token.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
