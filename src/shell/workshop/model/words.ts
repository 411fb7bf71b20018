import { defineWords } from '../../../kit/words/registry.ts';

const words = defineWords({
  'report.no-attendance': ['Attendance was not recorded.', 'Hindi naitala ang mga dumalo.'],
  'report.everyone': ['Everyone', 'Lahat'],
  'report.asked': ['Asked', 'Kailan tinanong'],
  'report.sample': ['Sample size', 'Bilang ng sumagot'],
  'report.not-asked': ['No hands were counted (n = 0).', 'Walang nabilang na kamay (n = 0).'],
  'report.questions-help': [
    'Answers were counted by a show of hands, so people could see each other’s. Those who answered before and after may not be the same people.',
    'Binilang ang mga sagot sa taas ng kamay, kaya kita ng bawat isa ang sagot ng iba. Maaaring hindi pareho ang mga sumagot bago at pagkatapos.',
  ],
  'report.no-actions': ['No actions were planned.', 'Walang naiplanong hakbang.'],
  'workshop.question.1': [
    'Do you know which places in our community are most at risk from floods?',
    'Alam ba ninyo kung aling mga lugar sa ating komunidad ang pinakananganganib sa baha?',
  ],
  'workshop.question.2': [
    'Can you name something that we could do before the next flood?',
    'May masasabi ba kayong maaari nating gawin bago ang susunod na baha?',
  ],
  'workshop.question.3': [
    'Do you feel that you have a say in how our community prepares?',
    'Pakiramdam ba ninyo ay may boses kayo sa paghahanda ng ating komunidad?',
  ],
  'workshop.question.4': [
    'Do you know whom to ask for help to protect a place?',
    'Alam ba ninyo kung kanino hihingi ng tulong para maprotektahan ang isang lugar?',
  ],
  'workshop.question.5': [
    'Do you expect climate change to make floods here worse?',
    'Inaasahan ba ninyong palalalain ng pagbabago ng klima ang mga baha rito?',
  ],
  'workshop.age': ['Age', 'Edad'],
  'workshop.total': ['Total', 'Lahat'],
  'workshop.sex.female': ['Female', 'Babae'],
  'workshop.sex.male': ['Male', 'Lalaki'],
  'workshop.sex.other': ['Other or not stated', 'Iba o hindi sinabi'],
  'workshop.group.under-18': ['Under 18', 'Wala pang 18'],
  'workshop.group.18-30': ['18 to 30', '18 hanggang 30'],
  'workshop.group.31-59': ['31 to 59', '31 hanggang 59'],
  'workshop.group.60-plus': ['60 and over', '60 pataas'],
  'workshop.group.disability': ['Of these, with a disability', 'Sa mga ito, may kapansanan'],
  'workshop.overcounted': [
    'More people are counted with a disability than in the age bands above them.',
    'Mas marami ang nabilang na may kapansanan kaysa sa nasa mga edad sa itaas.',
  ],
  'workshop.too-many-hands': ['That is more hands than the attendance of {count, number}.', 'Mas marami ang kamay kaysa sa {count, number} na dumalo.'],
  'workshop.before': ['Before', 'Bago'],
  'workshop.after': ['After', 'Pagkatapos'],
  'workshop.answer.yes': ['Yes', 'Oo'],
  'workshop.answer.no': ['No', 'Hindi'],
  'workshop.answer.unsure': ['Not sure', 'Hindi tiyak'],
  'workshop.plan.action': ['Action', 'Hakbang'],
  'workshop.plan.place': ['Place', 'Lugar'],
  'workshop.plan.owner': ['Owner', 'Mananagot'],
  'workshop.plan.date': ['Date', 'Petsa'],
  'workshop.plan.funding': ['Funding', 'Pondo'],
  'workshop.plan.pillar': ['Area', 'Larangan'],
  'workshop.pillar.prevention': ['Prevention and mitigation', 'Pag-iwas at pagpapagaan'],
  'workshop.pillar.preparedness': ['Preparedness', 'Paghahanda'],
  'workshop.pillar.response': ['Response', 'Pagtugon'],
  'workshop.pillar.recovery': ['Recovery', 'Pagbangon'],
  'workshop.question-number': ['Question {number}', 'Tanong {number}'],
});

declare module '../../../kit/words/registry.ts' {
  interface Topics {
    'shell/workshop/model': typeof words;
  }
}
