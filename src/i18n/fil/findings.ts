import type { findings as english } from '../en/findings.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const findings: TranslationOf<typeof english> = {
  'finding.town': 'Sa huli, {resilient} ang matatag, {open} ang nanganganib at {destroyed} ang nawasak.',
  'finding.development': 'Umabot ang kaunlaran mula {low} hanggang {high}, at nagtapos sa {end} ({band}).',
  'finding.no-floods': 'Walang bahang dumating sa mga tirang ito.',
  'finding.climate':
    '{heavy, plural, =0 {Walang bahang gumamit ng dalawang dais: dumating ang lahat habang banayad ang klima.} other {Dahil sa mas mainit na klima, # sa {floods, plural, one {# baha} other {# na baha}} ang gumamit ng dalawang dais.}}',
  'finding.nothing-to-save': 'Walang mawawasak sa mga bahang ito, kahit walang kumilos.',
  'finding.saved':
    'Kung walang kumilos, {lost, plural, one {# lugar} other {# na lugar}} ang mawawasak sa mga bahang ito. {saved, plural, =0 {Nawala rin {lost, plural, =1 {ito} other {ang mga ito}} sa laro ninyo.} other {# sa mga ito ang nakatayo pa dahil sa inyo.}}',
  'finding.luck':
    '{verdict} Sa {deals, number} ibang balasa, {harsher, number} ang mas malupit, {same, number} ang kapareho at {gentler, number} ang mas banayad.',
  'luck.lucky': 'Mas banayad kaysa karaniwan ang mga baha ninyo.',
  'luck.ordinary': 'Karaniwan lang ang mga baha ninyo.',
  'luck.unlucky': 'Mas malupit kaysa karaniwan ang mga baha ninyo.',
  'left-out.other-rules':
    'May bahagi ng larong ito na nilaro sa lumang bersiyon ng mga tuntunin, kaya hindi na mababalikan ang mga baha nito.',
  'left-out.scripted':
    'Inayos na ang mga baraha bago ang laro at hindi binalasa, kaya walang suwerteng masusukat.',
  'left-out.overridden':
    'May binago ang tagapagpadaloy na labas sa mga tuntunin, kaya hindi patas na ihambing ang larong ito sa ibang balasa o sa kompyuter.',
  'left-out.rewound':
    'Ibinalik ang larong ito sa naunang tira, kaya alam na ng grupo ang ilang darating. Hindi patas na ihambing ito sa ibang balasa o sa kompyuter.',
  'left-out.unfinished': 'Hindi pa tapos ang larong ito.',
  'finding.group-lost':
    '{lost, plural, =0 {Walang nawalang lugar} one {# lugar ang nawala} other {# na lugar ang nawala}} sa grupo ninyo.',
  'finding.same-deal': '{group} Sa parehong balasa, {least} hanggang {most} ang nawala sa kompyuter.',
  'finding.same-deal-alike':
    '{group} Sa parehong balasa, {least, plural, =0 {walang nawala sa alinmang} other {# ang nawala sa bawat}} manlalarong kompyuter.',
  'turning.lost-by-one': 'Isang token na lang at nakaligtas sana ang {place} sa {flood}.',
  'turning.in-time': 'Napatibay ang {place} bago mismo dumating ang {flood}.',
  'turning.shielded': 'Dahil sa bantay ng DRR, hindi nawasak ng {flood} ang {place}.',
  'turning.held-on': 'Nalampasan ng {place} ang {flood} nang may isang token na lang.',
  'turning.worst-flood':
    'Sabay-sabay na winasak ng {flood} ang {lost, plural, one {# lugar} other {# na lugar}}.',
  'turning.one-short': 'Isang token na lang at matatag na sana ang {place}.',
  'turning.unspent': 'May hawak pang {amount} ang grupo nang maubos ang pagkakataong gumastos.',
  'finding.gifts':
    '{cards, plural, =0 {Walang yamang naipasa.} one {# baraha ng yaman ang naipasa.} other {# na baraha ng yaman ang naipasa.}}',
  'finding.gifts-and-election':
    '{cards, plural, one {# baraha} other {# na baraha}} ng yaman ang naipasa, at {byElection} rito ay sa Halalan ng Alkalde.',
  'finding.no-strategies': 'Walang estratehiyang ginamit ang grupo.',
  'finding.spending':
    'Gumamit ang grupo ng {purchases, plural, one {# estratehiya} other {# na estratehiya}}. Ang nagastos: {amount}.',
  'finding.zone-spending': 'Pinakamalaki ang ginastos sa {zones}.',
  'finding.nothing-spent': 'Walang ginastos.',
  'finding.zone-loss': 'Pinakamaraming nawalang lugar sa {zones}.',
  'finding.nothing-lost': 'Walang nawalang lugar.',
  'finding.mix': 'Pinakamadalas gamitin ang {kinds}: {tied, plural, =1 {} other {tig-}}{count} sa {total}.',
  'finding.favourite':
    'Ginamit ng grupo ang {strategy} nang {count, plural, one {# beses} other {# na beses}}.',
  'kind.built': 'Impraestruktura',
  'kind.nature': 'Likas',
  'kind.social': 'Panlipunan',
  'kind.other': 'Walang uri',
  'intervention.note': 'Tala: {text}',
  'intervention.rewind': 'Ibinalik ng tagapagpadaloy ang laro sa tira {turn}.',
  'intervention.no-change': 'May ginawa ang tagapagpadaloy na walang binago.',
  'intervention.undone': '{what} (Binawi rin.)',
  'intervention.rewound': '{what} (Nabawi nang ibalik ang laro.)',
  'method.development':
    'Tumataas nang 1 ang kaunlaran kapag tumatag ang isang lugar habang naglalaro, at bumababa nang 2 kapag may nawasak.',
  'method.climate':
    'Ang mga palaso sa baraha ang nagtatakda ng klima, at ang klima ang nagtatakda kung ilang dais ang gamit ng baha. Abo ang mga landas na hindi tinahak.',
  'method.saved':
    'Paraan: pinatama ang mga baha ninyo, sa parehong sona at pinsala, sa panimulang bayan nang walang estratehiya, ayuda, paglilipat o bantay.',
  'method.built':
    'Hindi kasama ang {count, plural, one {# lugar} other {# na lugar}} na itinayo habang naglalaro.',
  'method.lost-only-in-play':
    '{count, plural, one {# nawalang lugar} other {# na nawalang lugar}} ang nakatayo pa sana.',
  'method.tokens-set': 'Kasama sa bayan ninyo ang mga token na binago ng tagapagpadaloy.',
  'method.luck':
    'Paraan: pinatama sa panimulang bayan, nang walang kumikilos, ang mga baha ninyo at ng {deals, number} ibang balasang kasinghirap. Baha lang ang sinusukat, hindi ang suwerte sa yaman o ibang baraha.',
  'method.same-deal':
    'Paraan: parehong bayan, papel, baraha at dais, at nakatago ang mga baraha. Minsan lang naglaro ang Estratehista; ang iba ay gitnang laro sa {games}. Kulang ang isang balasa para masabi kung sino ang mas mahusay.',
  'method.forecast':
    'Maaaring baguhin ng Ulat-Panahon kung kailan darating ang baha at ilang dais ang gamit nito.',
  'method.ended-early': 'Hanggang tira {turns} lang ang lahat, gaya ng laro ninyo.',
  'method.gifts': 'Mas malapad ang laso, mas maraming baraha. Kasama ang ipinamigay ng Alkalde sa Halalan.',
  'method.role-spending':
    'Magkakaiba ang panimulang yaman ng mga papel, at mas kaunti ang gastos ng namimigay. Hindi ito iskor.',
  'method.zone-spending':
    'Ibinibilang ang estratehiya sa sonang pinaggamitan nito. Walang bayad ang Bayanihan.',
  'method.mix':
    'Sarili naming pag-uuri ang tatlong uri (inuri ng isang modelo), at wala ito sa nakalimbag na laro. Halo-halo ang maraming tunay na estratehiya.',
  'chart.turn': 'Tira',
  'chart.flood': 'Baha',
  'chart.flood-cell': '{flood}, pinsala {damage}',
  'chart.development': 'Kaunlaran',
  'chart.development-by-turn': 'Kaunlaran sa bawat tira',
  'chart.climate-by-turn': 'Klima sa bawat tira',
  'chart.warmth': 'Init',
  'chart.next-dice': 'Dais ng baha',
  'chart.saved': 'Ang bayan, kung may kumilos at kung wala',
  'chart.town': 'Bayan',
  'chart.with-choices': 'Sa mga pasya ninyo',
  'chart.without-choices': 'Kung walang kumilos',
  'chart.luck': 'Ang mga baha ninyo at ang {deals, number} ibang balasa',
  'chart.lost-untended': 'Mga lugar na mawawala kung walang kikilos',
  'chart.your-floods': 'Mga baha ninyo',
  'chart.deals': 'Mga balasa',
  'chart.same-deal': 'Ang grupo ninyo at ang kompyuter sa parehong balasa',
  'chart.player': 'Manlalaro',
  'chart.your-group': 'Grupo ninyo',
  'chart.gifts': 'Yamang ipinasa ng mga papel',
  'chart.gave': 'Nagbigay',
  'chart.received': 'Tumanggap',
  'chart.role': 'Papel',
  'chart.role-spending': 'Gastos ng bawat papel',
  'chart.zone': 'Sona',
  'chart.zone-spending': 'Gastos sa bawat sona',
  'chart.places-lost': 'Nawalang lugar',
  'chart.lost-of': '{lost} sa {places}',
  'chart.mix': 'Mga estratehiya ayon sa uri',
  'chart.kind': 'Uri',
  'chart.times-used': 'Ilang beses ginamit',
  'intervention.rewound-note': '{text} (Binalikan at inulit ang bahaging ito.)',
};
