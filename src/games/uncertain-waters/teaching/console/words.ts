import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'lesson.finish': ['Likely to finish at about {time}.', 'Malamang matapos nang bandang {time}.'],
  'lesson.over-time': [
    'That is {count, plural, one {# minute} other {# minutes}} over.',
    'Lampas iyon nang {count, plural, one {# minuto} other {# na minuto}}.',
  ],
  'lesson.round-finish': ['This round should end at about {time}.', 'Matatapos ang ikot na ito nang bandang {time}.'],
  'lesson.end': ['End after this round', 'Tapusin pagkaraan ng ikot na ito'],
  'lesson.end-help': [
    'Everyone finishes round {round}, and then the ending is shown. The game is marked as ended early.',
    'Tatapusin ng lahat ang ikot {round}, saka ipapakita ang wakas. Mamarkahan ang laro na maagang tinapos.',
  ],
  'lesson.ends-early': ['This game ends early, after round {round}.', 'Maagang matatapos ang larong ito, pagkaraan ng ikot {round}.'],
  'console.part.notes': ['Notes', 'Mga tala'],
  'console.part.deck': ['Deck', 'Baraha'],
  'console.ask': ['Ask the room', 'Itanong sa lahat'],
  'console.note': ['Your note', 'Ang iyong tala'],
  'console.note-number': ['Note {number}', 'Tala {number}'],
  'console.note-delete-help': [
    'It goes from every copy of the game on this device. Files already sent keep it.',
    'Mabubura ito sa bawat kopya ng laro sa device na ito. Mananatili ito sa mga file na naipadala na.',
  ],
  'console.note-turn': ['Turn', 'Tira'],
  'console.pin': ['Pin the note', 'Ikabit ang tala'],
  'console.note-help': [
    'Notes stay off the projector window. They go into the debrief and the saved game. A result or report has one only if you tick it.',
    'Hindi lumalabas ang mga tala sa window ng projector. Kasama ang mga ito sa pagninilay at sa naka-save na laro. Mapupunta lang sa resulta o ulat ang tsinekan mo.',
  ],
  'console.notes-pinned': ['Show {count, plural, one {# note} other {# notes}}', 'Ipakita ang {count, plural, one {# tala} other {# na tala}}'],
  'override.what': ['What to change', 'Ano ang babaguhin'],
  'override.tokens': ['Tokens', 'Mga token'],
  'override.currency': ['Currency', 'Yaman'],
  'override.pawn': ['A pawn’s place', 'Puwesto ng piyesa'],
  'override.rewind': ['Go back in the game', 'Bumalik sa laro'],
  'override.who': ['Player', 'Manlalaro'],
  'override.place': ['Place', 'Lugar'],
  'override.pile': [
    'Currency comes from the pile and goes back to it. The pile holds {count}.',
    'Sa tumpok galing at bumabalik ang yaman. May {count} sa tumpok.',
  ],
  'override.set-tokens': ['Change the tokens', 'Baguhin ang mga token'],
  'override.set-currency': ['Change the currency', 'Baguhin ang yaman'],
  'override.place-pawn': ['Move the pawn', 'Ilipat ang piyesa'],
  'override.will-log': ['The log will say: {lines}', 'Ito ang maitatala: {lines}'],
  'override.help': [
    'Every override is logged, and shown in the debrief and in reports.',
    'Itinatala ang bawat pagbabago, at ipinapakita sa pagninilay at sa mga ulat.',
  ],
  'rewind.to': ['Go back to', 'Bumalik sa'],
  'rewind.draw': ['Before the draw of turn {turn}: {who}', 'Bago bumunot sa tira {turn}: {who}'],
  'rewind.roll': ['Before the roll of turn {turn}: {who}', 'Bago ihagis ang dais sa tira {turn}: {who}'],
  'rewind.end-turn': ['Before the end of turn {turn}: {who}', 'Bago matapos ang tira {turn}: {who}'],
  'rewind.override': ['Before an override in turn {turn}: {who}', 'Bago ang isang pagbabago sa tira {turn}: {who}'],
  'rewind.nothing': ['Nothing has been played yet.', 'Wala pang naititira.'],
  'rewind.do': ['Rewind', 'Ibalik'],
  'rewind.help': [
    'Everything played since then is taken back. Nothing is shuffled, so the same cards and the game’s same dice will come again.',
    'Babawiin ang lahat ng itinira mula noon. Walang babalasahin, kaya lalabas muli ang parehong mga baraha at dais ng laro.',
  ],
  'rewind.cancels-end': [
    'This also takes back “End after this round”. Choose it again when you are ready.',
    'Babawiin din nito ang maagang pagtatapos. Piliin itong muli kapag handa na kayo.',
  ],
  'deck.warning': [
    'The deck is secret. If the projector mirrors this screen, the whole room will see it. It hides again when you leave this part or close the console.',
    'Lihim ang mga baraha. Kung kinokopya ng projector ang screen na ito, makikita ito ng lahat. Matatago itong muli pag-alis mo sa bahaging ito o pagsara ng console.',
  ],
  'deck.show': ['Show the deck', 'Ipakita ang mga baraha'],
  'deck.hide': ['Hide the deck', 'Itago ang mga baraha'],
  'deck.order': ['Cards to come', 'Mga barahang parating'],
  'deck.card': ['Turn {turn}: {card}', 'Tira {turn}: {card}'],
  'deck.earlier': ['One turn earlier: {card}, turn {turn}', 'Paagahin nang isang tira: {card}, tira {turn}'],
  'deck.next': ['Draw next: {card}, turn {turn}', 'Isunod na bunutin: {card}, tira {turn}'],
  'deck.reorder': ['Use this order', 'Gamitin ang ayos na ito'],
  'deck.add-title': ['Add a flood', 'Magdagdag ng baha'],
  'deck.unused': ['Unused flood', 'Bahang hindi ginamit'],
  'deck.replacing': ['In place of', 'Kapalit ng'],
  'deck.add': ['Put the flood in', 'Ilagay ang baha'],
  'deck.cannot-add': [
    'This needs an unused flood and an action card that is still to be drawn.',
    'Kailangan nito ng bahang hindi ginamit at ng barahang aksiyon na hindi pa nabubunot.',
  ],
  'teaching.early-typhoon': ['An early typhoon', 'Maagang bagyo'],
  'teaching.early-typhoon.brief': [
    'This deck is scripted. Read out: “A typhoon is close. There is time for one turn before it reaches zones 2, 3 and 4.”',
    'Nakasulat na ang mga barahang ito. Basahin: “Malapit na ang bagyo. Isang tira na lang bago ito umabot sa sona 2, 3 at 4.”',
  ],
  'teaching.early-typhoon.ask': [
    'Ask afterwards: who chose which place to leave, and what should have been done years before?',
    'Itanong pagkatapos: sino ang pumili kung aling lugar ang iiwan, at ano ang dapat nagawa ilang taon bago nito?',
  ],
  'teaching.slow-warming': ['A slow warming', 'Unti-unting pag-init'],
  'teaching.slow-warming.brief': [
    'This deck is scripted. Read out: “The weather has been kind for years. Keep an eye on the climate tracker.”',
    'Nakasulat na ang mga barahang ito. Basahin: “Ilang taon nang maayos ang panahon. Bantayan ang takbo ng klima.”',
  ],
  'teaching.slow-warming.ask': [
    'Ask afterwards: when did you notice the change, and when did you act on it?',
    'Itanong pagkatapos: kailan ninyo napansin ang pagbabago, at kailan kayo kumilos?',
  ],
  'teaching.save-the-school': ['Only giving saves the school', 'Pagbibigay lang ang sasagip sa paaralan'],
  'teaching.save-the-school.brief': [
    'This deck is scripted. Read out: “A tax is due on turn 2. On turn 3 a high tide will take 2 tokens from the school on space 2. Can you save it?”',
    'Nakasulat na ang mga barahang ito. Basahin: “May buwis sa tira 2. Sa tira 3, kukuha ng 2 token ang taib sa paaralan sa puwesto 2. Maililigtas ba ninyo ito?”',
  ],
  'teaching.save-the-school.ask': [
    'Ask afterwards: who in our community is ready to act, but lacks the means?',
    'Itanong pagkatapos: sino sa ating pamayanan ang handang kumilos pero kulang sa yaman?',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
