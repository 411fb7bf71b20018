import { defineWords } from '../../../../../kit/words/registry.ts';

const words = defineWords({
  'guide.minutes': ['Minutes', 'Minuto'],
  'guide.what': ['What to do', 'Ang gagawin'],
  'class.predict': ['Which place is most at risk in the next flood?', 'Aling lugar ang pinakananganganib sa susunod na baha?'],
  'class.fate.lost': ['It was destroyed.', 'Nawasak ito.'],
  'class.fate.stood': [
    '{count, plural, =0 {That flood did not harm it.} one {It lost # token, and stands.} other {It lost # tokens, and stands.}}',
    '{count, plural, =0 {Hindi ito napinsala ng bahang iyon.} other {Nabawasan ng # token, pero nakatayo pa.}}',
  ],
  'class.odds-and-fate': ['Odds of being destroyed: {chance}. {fate}', 'Tsansang mawasak: {chance}. {fate}'],
  'class.share': ['{part} of {whole}', '{part} sa {whole}'],
  'class.record': ['Class record', 'Talaan ng klase'],
  'class.name': ['Class', 'Klase'],
  'class.result': ['The town at the end', 'Ang bayan sa wakas'],
  'class.predictions': ['Predictions against outcomes', 'Mga hula at ang nangyari'],
  'class.most-picked': ['Most picked', 'Pinakamaraming pumili'],
  'class.what-happened': ['The odds, and what that flood did', 'Ang tsansa, at ang ginawa ng bahang iyon'],
  'class.said-yes': ['Said yes', 'Sumagot ng oo'],
  'class.right': ['Right', 'Tama'],
  'class.said': ['Answers and pledges', 'Mga sagot at pangako'],
  'class.answers': ['The class said', 'Sabi ng klase'],
  'class.same-floods': ['Classes on the same floods', 'Mga klaseng pareho ang baha'],
  'ticket.title': ['Exit ticket', 'Pagsusulit bago umuwi'],
  'ticket.your-name': ['Name:', 'Pangalan:'],
  'ticket.key': ['Answer key, for the teacher', 'Susi ng sagot, para sa guro'],
  'ticket.zone': ['In our game, which zone lost the most tokens to floods?', 'Sa laro natin, aling sona ang pinakamaraming token na nawala sa baha?'],
  'ticket.damage': [
    'Our worst flood did {damage} damage. What is the fewest tokens that a place in its path needed, to still stand?',
    '{damage} ang pinsala ng pinakamalakas nating baha. Ilang token ang pinakakaunting kailangan ng lugar na tinamaan para manatiling nakatayo?',
  ],
  'ticket.strategy': ['We chose {strategy}. What is that in real life?', 'Pinili natin ang {strategy}. Ano ito sa totoong buhay?'],
  'ticket.saved': [
    'If nobody had acted, our floods would have destroyed {without, plural, one {# place} other {# places}}. Of those, we lost {lost}. How many did our choices save?',
    'Kung walang kumilos, {without} lugar ang wawasakin ng mga baha natin. Sa mga iyon, {lost} ang nawala sa atin. Ilan ang nailigtas ng mga pasya natin?',
  ],
  'ticket.climate': ['In the game, what changes when the climate gets warmer?', 'Sa laro, ano ang nagbabago kapag umiinit ang klima?'],
  'ticket.climate.right': ['Floods can do more damage.', 'Puwedeng lumaki ang pinsala ng baha.'],
  'ticket.climate.wrong-1': ['Floods stop coming.', 'Tumitigil ang mga baha.'],
  'ticket.climate.wrong-2': ['Strategies cost less.', 'Nagmumura ang mga estratehiya.'],
  'ticket.climate.wrong-3': ['We know when each flood will come.', 'Nalalaman natin kung kailan darating ang bawat baha.'],
  'ticket.own-words': [
    'Name one place near you that floods, and one thing that would protect it. Why that one?',
    'Magbigay ng isang lugar malapit sa inyo na binabaha, at isang bagay na poprotekta rito. Bakit iyon?',
  ],
  'ticket.own-words-key': [
    'Any real place, a measure that suits it, and a reason. Mark it with the last row of the lesson plan’s rubric.',
    'Alinmang totoong lugar, hakbang na bagay rito, at dahilan. Markahan gamit ang huling hanay ng rubrik sa banghay-aralin.',
  ],
  'plan.title': ['Lesson plan', 'Banghay-aralin'],
  'plan.subtitle': [
    'Floods, a changing climate and deciding together. 50 minutes, five teams, ages 10 and up.',
    'Baha, nagbabagong klima at sama-samang pagpapasya. 50 minuto, limang pangkat, edad 10 pataas.',
  ],
  'plan.aims': ['By the end, pupils can', 'Sa dulo, kaya ng mga mag-aaral na'],
  'plan.aim.risk': [
    'Say why a place is at risk, from where it stands and how strong it is.',
    'Sabihin kung bakit nanganganib ang isang lugar, batay sa kinaroroonan at tibay nito.',
  ],
  'plan.aim.choices': ['Compare ways to protect a place by what they cost and what they do.', 'Ihambing ang mga paraan ng pagprotekta ayon sa halaga at bisa.'],
  'plan.aim.climate': [
    'Explain why a town must act before it knows when a flood will come, or how hard.',
    'Ipaliwanag kung bakit dapat kumilos ang bayan bago pa malaman kung kailan at gaano kalakas ang baha.',
  ],
  'plan.aim.action': [
    'Propose one step for their own home, school or barangay.',
    'Magmungkahi ng isang hakbang para sa sariling tahanan, paaralan o barangay.',
  ],
  'plan.no-curriculum': [
    'These objectives cite no curriculum, and no class has tried the timings. Add your own competencies in Word.',
    'Walang binabanggit na kurikulum ang mga layuning ito, at hindi pa nasusubok sa klase ang mga oras. Idagdag sa Word ang sarili ninyong mga kasanayan.',
  ],
  'plan.needs': ['What you need', 'Mga kailangan'],
  'plan.needs-text': [
    'A laptop and a projector. For each team, a team sheet from the print kit, and either one phone or A to D cards. In each team, give out the jobs on the sheet.',
    'Laptop at projector. Para sa bawat pangkat, isang papel ng pangkat mula sa print kit, at isang telepono o mga kard na A hanggang D. Ipamahagi sa bawat pangkat ang mga tungkulin sa papel.',
  ],
  'plan.words': ['Vocabulary', 'Talasalitaan'],
  'plan.term.hazard': ['Hazard: something that can do harm, such as a flood.', 'Panganib: bagay na puwedeng makapinsala, gaya ng baha.'],
  'plan.term.risk': ['Risk: how likely the harm is, and how bad it would be.', 'Peligro: gaano kalamang ang pinsala, at gaano ito kalala.'],
  'plan.term.resilience': ['Resilience: being able to take a blow and carry on.', 'Katatagan: kakayahang tamaan at magpatuloy pa rin.'],
  'plan.term.adaptation': [
    'Adaptation: changing how we build and live to suit a changing climate.',
    'Pag-angkop: pagbabago ng ating pagtatayo at pamumuhay ayon sa nagbabagong klima.',
  ],
  'plan.term.drr': [
    'Disaster risk reduction (DRR): acting before a disaster, so that it does less harm.',
    'Pagbabawas ng peligro sa sakuna (DRR): pagkilos bago ang sakuna para lumiit ang pinsala.',
  ],
  'plan.steps': ['The lesson', 'Ang aralin'],
  'plan.care': [
    'Some pupils may have lost a home or a person to a flood. Tell the class beforehand, ask nobody for their own story, and let anyone step out.',
    'Maaaring may mag-aaral na nawalan ng bahay o mahal sa buhay dahil sa baha. Sabihan muna ang klase, huwag hingin ang sariling kuwento ninuman, at hayaang lumabas ang sinumang nais.',
  ],
  'plan.say': ['What to say', 'Sasabihin'],
  'plan.do.open': [
    'Choose “Run a lesson”. In the console, let phones join, and ask the three questions for before the game.',
    'Piliin ang pagpapatakbo ng aralin. Sa console, pasalihin ang mga telepono, at itanong ang tatlong tanong bago ang laro.',
  ],
  'plan.say.open': [
    '“Today we run a town. Floods are coming, and we do not know when. We all win or lose together.”',
    '“Ngayon, tayo ang magpapatakbo ng isang bayan. May darating na mga baha, at hindi natin alam kung kailan. Sabay-sabay tayong mananalo o matatalo.”',
  ],
  'plan.do.teach': [
    'Point to a place’s tokens and its zone. Play the first turn aloud.',
    'Ituro ang mga token at sona ng isang lugar. Laruin nang malakas ang unang tira.',
  ],
  'plan.say.teach': [
    '“At 8 tokens a place is safe. At 0 it is lost. Draw, walk, protect, and give what others need.”',
    '“Ligtas ang lugar kapag 8 ang token. Wala na ito kapag 0. Bumunot, lumakad, magprotekta, at ibigay ang kailangan ng iba.”',
  ],
  'plan.do.play': [
    'Each team decides its own turn. Put hard choices to the whole class. At each flood, everyone predicts before the roll.',
    'Bawat pangkat ang magpapasya sa sariling tira. Ipaboto sa buong klase ang mahihirap na pasya. Sa bawat baha, huhula ang lahat bago maghagis.',
  ],
  'plan.say.play': [
    '“Why that place? Who could help you afford it? Which place is most at risk now, and how do you know?”',
    '“Bakit ang lugar na iyon? Sino ang makatutulong para mabili ninyo ito? Aling lugar ang pinakananganganib ngayon, at paano ninyo nalaman?”',
  ],
  'plan.do.debrief': [
    'Choose “Talk it over”. Type the class’s answers and pledges on the slides.',
    'Buksan ang talakayan. I-type sa mga slide ang mga sagot at pangako ng klase.',
  ],
  'plan.say.debrief': [
    '“What did our choices save? Were we lucky? Where is our own town like this one?”',
    '“Ano ang nailigtas ng mga pasya natin? Sinuwerte ba tayo? Saan kahawig nito ang sarili nating bayan?”',
  ],
  'plan.do.close': [
    'Ask the three questions again, then the exit ticket. Print the class record afterwards.',
    'Itanong muli ang tatlong tanong, saka ang pagsusulit. I-print pagkatapos ang talaan ng klase.',
  ],
  'plan.say.close': [
    '“The odds in the game were made up. The places near us are real. What will you do this week?”',
    '“Gawa-gawa ang mga tsansa sa laro. Totoo ang mga lugar sa paligid natin. Ano ang gagawin mo ngayong linggo?”',
  ],
  'plan.rubric': ['Rubric', 'Rubrik'],
  'plan.criterion': ['Looking for', 'Tinitingnan'],
  'plan.points': ['{count, plural, one {# point} other {# points}}', '{count} puntos'],
  'plan.rubric.reasons': ['Reasoning about risk', 'Pangangatwiran sa peligro'],
  'plan.rubric.reasons.3': ['Uses both a place’s zone and its strength.', 'Ginagamit ang sona at ang tibay ng lugar.'],
  'plan.rubric.reasons.2': ['Uses one of the two.', 'Isa lang sa dalawa ang ginagamit.'],
  'plan.rubric.reasons.1': ['Chooses with no reason.', 'Pumipili nang walang dahilan.'],
  'plan.rubric.teamwork': ['Deciding together', 'Sama-samang pagpapasya'],
  'plan.rubric.teamwork.3': ['Does their job, listens, and plans with other teams.', 'Ginagawa ang tungkulin, nakikinig, at nakikipagplano sa ibang pangkat.'],
  'plan.rubric.teamwork.2': ['Does their job, and votes.', 'Ginagawa ang tungkulin, at bumoboto.'],
  'plan.rubric.teamwork.1': ['Takes part when asked.', 'Sumasali kapag tinawag.'],
  'plan.rubric.town': ['Our own town', 'Sariling bayan'],
  'plan.rubric.town.3': ['Names a real place, a fitting measure and a reason.', 'May totoong lugar, angkop na hakbang at dahilan.'],
  'plan.rubric.town.2': ['Names a place and a measure.', 'May lugar at hakbang.'],
  'plan.rubric.town.1': ['Names only one of them.', 'Isa lang ang nabanggit.'],
  'class.picked': ['{place}, picked by {share}', '{place}, pinili ng {share}'],
});

declare module '../../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
