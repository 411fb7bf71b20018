import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'learn.chapters': ['Chapter', 'Kabanata'],
  'learn.chapter.play': ['How to play', 'Paano maglaro'],
  'learn.chapter.roles': ['Roles', 'Mga papel'],
  'learn.chapter.cards': ['Cards', 'Mga baraha'],
  'learn.chapter.strategies': ['Strategies', 'Mga estratehiya'],
  'learn.chapter.places': ['Places', 'Mga lugar'],
  'learn.chapter.words': ['Words', 'Mga salita'],
  'learn.chapter.sources': ['Printed or ours?', 'Orihinal o amin?'],
  'learn.goal': ['Save your town together', 'Sama-samang iligtas ang bayan'],
  'learn.goal.text': [
    'Floods are coming, and nobody knows when. You are one team. Each of you gets three turns to make the town’s places strong enough.',
    'May darating na mga baha, at walang nakakaalam kung kailan. Iisang koponan kayo. May tigtatlong tira kayo para patibayin ang mga lugar sa bayan.',
  ],
  'learn.condition.open': [
    '1 to 7 tokens. You can add more, and a flood can take them away.',
    '1 hanggang 7 token. Puwede itong dagdagan, at puwede ring bawasan ng baha.',
  ],
  'learn.condition.resilient': [
    '8 tokens. No flood can hurt it again. Development goes up by 1.',
    '8 token. Hindi na ito mapipinsala ng baha. Tataas nang 1 ang kaunlaran.',
  ],
  'learn.condition.destroyed': [
    '0 tokens. It is gone for good, and nobody can walk through it. Development goes down by 2.',
    '0 token. Hindi na ito maibabalik, at hindi na madadaanan. Bababa nang 2 ang kaunlaran.',
  ],
  'learn.turn': ['Your turn has six steps', 'Anim na hakbang ang iyong tira'],
  'learn.step.draw': ['Turn over the top card and do what it says. It might be a flood!', 'Bunutin ang baraha sa ibabaw at sundin ito. Baka baha na iyan!'],
  'learn.step.climate': [
    'The climate token takes one step by itself. At a fork it follows the card’s arrow. On warmer paths, floods roll two dice.',
    'Kusang hahakbang nang isa ang token ng klima. Sa sangandaan, susundin nito ang palaso ng baraha. Sa mas maiinit na daan, dalawang dais ang ihahagis kapag bumaha.',
  ],
  'learn.step.move': ['Walk up to 4 roads, or stay where you are.', 'Lumakad nang hanggang 4 na kalsada, o manatili sa puwesto.'],
  'learn.step.adapt': [
    'If you like, spend Pesos and Power on one strategy from your own list. Its tokens go on the place where you stand.',
    'Kung gusto mo, gumastos ng Piso at Impluwensiya sa isang estratehiya sa sarili mong listahan. Mapupunta ang mga token nito sa kinaroroonan mo.',
  ],
  'learn.step.give': [
    'If you like, give Pesos or Power to anyone, however far away they are.',
    'Kung gusto mo, magbigay ng Piso o Impluwensiya kahit kanino, gaano man siya kalayo.',
  ],
  'learn.step.collect': ['Take 2 currency cards. Now the next player goes.', 'Kumuha ng 2 baraha ng yaman. Ang susunod na manlalaro naman.'],
  'learn.turn.tip': [
    'You can give only on your own turn. So look at what your friends will need, and give it to them before their turn comes.',
    'Sa sarili mong tira ka lang makakapagbigay. Kaya tingnan kung ano ang kakailanganin ng mga kasama mo, at ibigay ito bago ang tira nila.',
  ],
  'learn.flood': ['When a flood comes', 'Kapag bumaha'],
  'learn.flood.text': [
    'The card shows which zones go under water. Roll one die or two, as the climate tracker says, and add up the damage. Every open place in those zones loses that many tokens.',
    'Nasa baraha kung aling mga sona ang lulubog. Maghagis ng isa o dalawang dais, ayon sa klima, at pagsamahin ang pinsala. Ganoon karaming token ang mawawala sa bawat lugar na nanganganib sa mga sonang iyon.',
  ],
  'learn.ending': ['How it ends', 'Paano ito matatapos'],
  'learn.ending.text': [
    'After three rounds, the development tracker tells which of five stories is yours.',
    'Pagkatapos ng tatlong ikot, sasabihin ng kaunlaran kung alin sa limang kuwento ang sa inyo.',
  ],
  'learn.range': ['{from} to {to}', '{from} hanggang {to}'],
  'learn.roles.text': [
    'Every game needs a Mayor, who plays first. Each role has its own strategies and one privilege. A once-a-game privilege is free: use it on your turn, after the climate step and before you collect.',
    'Dapat may Alkalde sa bawat laro, at siya ang unang titira. May sariling mga estratehiya at isang pribilehiyo ang bawat papel. Libre ang pribilehiyong isang beses lang magagamit: gamitin ito sa iyong tira, pagkatapos ng klima at bago kumuha ng yaman.',
  ],
  'learn.role.starts': ['Starts at: {place}, with {amount}.', 'Magsisimula sa: {place}, at may {amount}.'],
  'learn.cards.actions': ['Action cards', 'Mga baraha ng aksiyon'],
  'learn.cards.actions.text': [
    'You must do what the card says, as far as you can. If it cannot be done, nothing happens.',
    'Dapat sundin ang baraha hangga’t kaya. Kung hindi ito magagawa, walang mangyayari.',
  ],
  'learn.cards.floods': ['Flood cards', 'Mga baraha ng baha'],
  'learn.cards.floods.text': [
    'A standard game hides one flood in each round: one light, one moderate and one dark, in any order.',
    'Sa karaniwang laro, may isang bahang nakatago sa bawat ikot: isang mahina, isang katamtaman at isang malakas, sa kahit anong ayos.',
  ],
  'learn.strategies.text': [
    'A strategy puts tokens on the open place where you stand. Pay its exact cost: Pesos cannot stand in for Power. You may buy the same one again on a later turn.',
    'Naglalagay ng token ang estratehiya sa lugar na nanganganib na kinaroroonan mo. Bayaran ang eksaktong halaga: hindi pamalit ang Piso sa Impluwensiya. Puwede itong bilhin ulit sa ibang tira.',
  ],
  'learn.strategy.who': ['Who has it: {roles}.', 'Sino ang mayroon: {roles}.'],
  'learn.strategy.everyone': ['Every role has it.', 'Mayroon nito ang lahat ng papel.'],
  'learn.strategy.zones': ['Only in zone {zones}.', 'Sa sona {zones} lang.'],
  'learn.places.text': [
    'Every space lies in one of four zones. A space with nothing on it is undeveloped: you can walk over it, and floods do it no harm.',
    'Nasa isa sa apat na sona ang bawat puwesto. Bakante ang puwestong walang nakatayo: puwede itong daanan, at hindi ito napipinsala ng baha.',
  ],
  'learn.place.tokens': ['Usual starting tokens: {tokens}.', 'Karaniwang token sa simula: {tokens}.'],
  'learn.real': ['In a real town:', 'Sa totoong bayan:'],
  'learn.real.strategies': ['These strategies in a real town', 'Ang mga estratehiyang ito sa totoong bayan'],
  'learn.about-card': ['About this card', 'Tungkol sa barahang ito'],
  'learn.sources.text': [
    'This is an adaptation of a printed board game. Three kinds of thing go into it.',
    'Adaptasyon ito ng isang nakalimbag na board game. Tatlong uri ng bagay ang bumubuo rito.',
  ],
  'learn.printed': ['Printed rules', 'Mga nakalimbag na patakaran'],
  'learn.printed.text': ['These are in the authors’ rulebook.', 'Nasa aklat ng patakaran ng mga may-akda ang mga ito.'],
  'learn.printed.play': [
    'Setup, the three rounds, the six steps, flood damage, and how development rises and falls.',
    'Ang paghahanda, tatlong ikot, anim na hakbang, pinsala ng baha, at pagtaas at pagbaba ng kaunlaran.',
  ],
  'learn.printed.pieces': [
    'The kinds of place, what each action card does, and each role’s start, privilege, strategies and costs.',
    'Ang mga uri ng lugar, ang bisa ng bawat baraha ng aksiyon, at ang simula, pribilehiyo, mga estratehiya at halaga ng bawat papel.',
  ],
  'learn.printed.town': ['The five endings, and laying out your own town.', 'Ang limang wakas, at ang pagbuo ng sarili ninyong bayan.'],
  'learn.rulings': ['Our rulings', 'Aming mga pasya'],
  'learn.rulings.text': [
    'Where the rulebook is silent or disagrees with itself, we decided. These are the main ones.',
    'Kapag walang sinasabi o nagkakasalungat ang aklat, kami ang nagpasya. Ito ang mga pangunahin.',
  ],
  'learn.rulings.tokens': [
    'Tokens beyond 8 are lost, only open places take tokens, and development stops at each end of its tracker.',
    'Nawawala ang token na lampas sa 8, mga lugar na nanganganib lang ang nalalagyan, at humihinto ang kaunlaran sa magkabilang dulo.',
  ],
  'learn.rulings.giving': [
    'Everyone’s currency is in view. Only the player whose turn it is can give.',
    'Kita ang yaman ng lahat. Ang tumitira lang ang makakapagbigay.',
  ],
  'learn.rulings.moving': [
    'Nobody may enter a destroyed place. A move made by a card ignores roads, and you may still walk after it.',
    'Walang makakapasok sa lugar na nawasak. Hindi sumusunod sa kalsada ang paglipat dahil sa baraha, at puwede ka pa ring lumakad pagkatapos.',
  ],
  'learn.rulings.cards': [
    'Whoever draws a card makes its choices, except that the Mayor hands out an Election’s cards. Everyone sees a Weather Forecast.',
    'Ang bumunot ang pipili para sa baraha, maliban sa Halalan, kung saan ang Alkalde ang namimigay. Kita ng lahat ang Ulat-Panahon.',
  ],
  'learn.rulings.privilege': [
    'A once-a-game privilege is free and uses no step. Volunteering is free, but uses your Adapt step.',
    'Libre at walang ginagamit na hakbang ang pribilehiyong isang beses lang magagamit. Libre ang Bayanihan, pero ito na ang iyong pag-angkop sa tirang iyon.',
  ],
  'learn.rulings.difficulty': [
    'The Gentle, Hard and Extreme mixes of floods are ours. An extra flood takes an action card’s place.',
    'Amin ang halo ng mga baha sa Magaan, Mahirap at Matindi. Pumapalit sa isang baraha ng aksiyon ang dagdag na baha.',
  ],
  'learn.reconstructed': ['Reconstructed data', 'Datos na muling binuo'],
  'learn.reconstructed.text': [
    'We did not have the rulebook’s pictures, so we made these ourselves. They may differ from the printed game. They were balanced with computer players, and no people have playtested them.',
    'Wala kaming kopya ng mga larawan sa aklat, kaya kami ang gumawa ng mga ito. Maaaring iba ang mga ito sa nakalimbag na laro. Binalanse ang mga ito gamit ang mga manlalarong kompyuter, at hindi pa nasusubok ng mga tao.',
  ],
  'learn.reconstructed.tiles.resilience': ['Each place’s starting tokens.', 'Ang panimulang token ng bawat lugar.'],
  'learn.reconstructed.actionCards.arrow': ['The arrows on the action cards.', 'Ang mga palaso sa mga baraha ng aksiyon.'],
  'learn.reconstructed.floodCards': ['The flood cards’ names, zones and arrows.', 'Ang pangalan, mga sona at palaso ng mga baraha ng baha.'],
  'learn.reconstructed.climate': ['The climate tracker’s path and dice.', 'Ang daan at mga dais ng klima.'],
  'learn.reconstructed.development': ['The development tracker’s length and bands.', 'Ang haba at mga kulay ng sukatan ng kaunlaran.'],
  'learn.sources.ours': [
    'All the pictures and sentences here, including those about real towns, are this adaptation’s own.',
    'Sariling gawa ng adaptasyong ito ang lahat ng larawan at pangungusap dito, pati ang tungkol sa mga totoong bayan.',
  ],
  'word.adapt': ['Adapt', 'Pag-angkop'],
  'word.adapt.text': [
    'To change how we live and build, so that floods do less harm.',
    'Pagbabago sa pamumuhay at pagtatayo para mabawasan ang pinsala ng baha.',
  ],
  'word.barangay': ['Barangay', 'Barangay'],
  'word.barangay.text': [
    'A village or neighbourhood: the smallest unit of government in the Philippines.',
    'Isang nayon o pamayanan: ang pinakamaliit na yunit ng pamahalaan sa Pilipinas.',
  ],
  'word.climate': ['Climate change', 'Pagbabago ng klima'],
  'word.climate.text': [
    'The world is warming, mostly because people burn coal, oil and gas. Seas rise and rain gets heavier.',
    'Umiinit ang mundo, lalo na dahil sa pagsusunog ng karbon, langis at gas. Tumataas ang dagat at lumalakas ang ulan.',
  ],
  'word.drr': ['DRR', 'DRR'],
  'word.drr.text': [
    'Disaster risk reduction: the work done before a storm so that it does not become a disaster.',
    'Pagbabawas ng panganib sa sakuna: ang ginagawa bago ang bagyo para hindi ito maging sakuna.',
  ],
  'word.lgu': ['LGU', 'LGU'],
  'word.lgu.text': [
    'Local government unit: the people who run a town, city or province.',
    'Lokal na pamahalaan: ang mga namamahala sa bayan, lungsod o lalawigan.',
  ],
  'word.peso': ['Peso', 'Piso'],
  'word.peso.text': ['The money of the Philippines, and one of the game’s two currencies.', 'Ang pera ng Pilipinas, at isa sa dalawang yaman sa laro.'],
  'word.poblacion': ['Poblacion', 'Poblasyon'],
  'word.poblacion.text': ['The centre of a Philippine town.', 'Ang sentro ng isang bayan sa Pilipinas.'],
  'word.power': ['Power', 'Impluwensiya'],
  'word.power.text': [
    'The other currency: being able to get people to agree and to act.',
    'Ang isa pang yaman: ang kakayahang mapagkasundo at mapakilos ang mga tao.',
  ],
  'word.privilege': ['Privilege', 'Pribilehiyo'],
  'word.privilege.text': ['The special thing that your role can do.', 'Ang natatanging kayang gawin ng iyong papel.'],
  'word.resilience': ['Resilience', 'Katatagan'],
  'word.resilience.text': [
    'Being able to get through a flood and recover. A place’s tokens show how much it has.',
    'Kakayahang malampasan ang baha at makabangon. Makikita ito sa dami ng token ng isang lugar.',
  ],
  'word.development': ['Sustainable development', 'Likas-kayang kaunlaran'],
  'word.development.text': [
    'Making life better now without making it harder later. It is your team’s score.',
    'Pagpapabuti ng buhay ngayon nang hindi pinahihirapan ang hinaharap. Ito ang puntos ng inyong koponan.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
