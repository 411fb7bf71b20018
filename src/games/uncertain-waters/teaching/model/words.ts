import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'moment.start': [
    'Which place could this town least do without? Would everyone who lives there agree?',
    'Aling lugar ang pinakamahirap mawala sa bayang ito? Sasang-ayon kaya ang lahat ng nakatira roon?',
  ],
  'moment.flood': [
    '{card} is coming. Before the roll: which places are in its path, and which can take it?',
    'Parating ang {card}. Bago ihagis ang dais: aling mga lugar ang daraanan nito, at alin ang makakakaya?',
  ],
  'moment.lost': [
    'The town lost {places}. Take a moment. Who relied on what was lost, and what would they need now?',
    'Nawala sa bayan ang {places}. Huminto sandali. Sino ang umaasa sa nawala, at ano ang kailangan nila ngayon?',
  ],
  'moment.spared': ['Nothing was lost in this flood. Was that preparation or luck?', 'Walang nawala sa bahang ito. Dahil ba sa paghahanda o sa suwerte?'],
  'moment.forecast': [
    'A warning helps only if someone acts on it. Who can act before these cards come?',
    'Nakatutulong lang ang babala kung may kikilos. Sino ang makakakilos bago dumating ang mga barahang ito?',
  ],
  'moment.choice': ['{who} decides this for everyone. Who else should have a say?', '{who} ang magpapasya nito para sa lahat. Sino pa ang dapat pakinggan?'],
  'moment.resilient': [
    'A place has just become resilient. Who gains from that, and who is still waiting?',
    'May lugar na naging matatag. Sino ang nakinabang, at sino ang naghihintay pa?',
  ],
  'moment.short': [
    '{who} cannot pay for any strategy yet. Could {giver} spare something this turn?',
    '{who}: wala pang kayang bayarang estratehiya. {giver}: may maibibigay ba sa tirang ito?',
  ],
  'moment.weakest': [
    '{place} has only {count, plural, one {# token} other {# tokens}}. Is it better to help the weakest place, or to finish a strong one?',
    '{count, plural, one {# token} other {# na token}} na lang ang nasa {place}. Alin ang mas mabuti: tulungan ang pinakamahina, o tapusin ang malakas na?',
  ],
  'moment.warmer': [
    'Floods now roll two dice. What was safe enough before, and is not any more?',
    'Dalawang dais na ang bawat baha. Ano ang dating ligtas na hindi na ngayon?',
  ],
  'moment.last-round': [
    'This is the last round. What can still be finished, and what has to wait?',
    'Huling ikot na ito. Ano ang matatapos pa, at ano ang kailangang maghintay?',
  ],
  'moment.turn': ['What can {who} do that nobody else can?', '{who}: ano ang kaya ninyong gawin na hindi kaya ng iba?'],
  'moment.over': [
    'Before anyone explains the result, ask how it felt. Then open the debrief.',
    'Bago ipaliwanag ang resulta, itanong muna kung ano ang naramdaman nila. Saka buksan ang pagninilay.',
  ],
  'real.role.mayor': [
    'The elected head of the town, who decides how its money is spent.',
    'Ang halal na pinuno ng bayan, na nagpapasya kung paano gagastusin ang pera nito.',
  ],
  'real.role.planning-officer': [
    'Works out where it is safe to build homes, roads and schools.',
    'Inaalam niya kung saan ligtas magtayo ng bahay, kalsada at paaralan.',
  ],
  'real.role.drr-officer': [
    'DRR is disaster risk reduction. This officer gets the town ready before a storm and leads the rescue.',
    'Ang DRR ay pagbabawas ng panganib sa sakuna. Inihahanda niya ang bayan bago ang bagyo at pinangungunahan ang pagsagip.',
  ],
  'real.role.barangay-captain': [
    'A barangay is a village or neighbourhood. Its elected captain knows who needs help first.',
    'Ang barangay ay isang nayon o pamayanan. Alam ng halal nitong kapitan kung sino ang unang dapat tulungan.',
  ],
  'real.role.farmer': [
    'Grows the town’s food, and can lose a season’s work in one night.',
    'Nagtatanim ng pagkain ng bayan, at puwedeng mawalan ng buong ani sa isang gabi.',
  ],
  'real.role.teacher': [
    'Shows children how to stay safe, and they teach their families.',
    'Tinuturuan niya ang mga bata na maging ligtas, at itinuturo naman nila ito sa pamilya.',
  ],
  'real.role.young-person': [
    'Has little money, lots of energy, and the longest future in the town.',
    'Kaunti ang pera, maraming lakas, at siya ang pinakamatagal pang maninirahan sa bayan.',
  ],
  'real.location.lgu-office': [
    'LGU means local government unit. This is the town hall, where the mayor works.',
    'Ang opisina ng LGU o lokal na pamahalaan. Dito nagtatrabaho ang alkalde.',
  ],
  'real.location.planning-office': [
    'It keeps the maps and plans that say what may be built where.',
    'Narito ang mga mapa at plano kung ano ang puwedeng itayo at saan.',
  ],
  'real.location.drr-office': [
    'DRR means disaster risk reduction. Warnings and rescue boats go out from here.',
    'Ang DRR ay pagbabawas ng panganib sa sakuna. Dito galing ang babala at mga bangkang pansagip.',
  ],
  'real.location.evacuation-centre': [
    'A strong building where families shelter until it is safe to go home.',
    'Matibay na gusaling tinutuluyan ng mga pamilya hanggang ligtas nang umuwi.',
  ],
  'real.location.medical-centre': [
    'It treats the hurt and the sick, and is needed most just after a flood.',
    'Ginagamot dito ang sugatan at maysakit, lalo na pagkatapos ng baha.',
  ],
  'real.location.poblacion': [
    'The poblacion is the town centre, with its plaza and shops.',
    'Ang poblasyon ang sentro ng bayan, kung nasaan ang plasa at mga tindahan.',
  ],
  'real.location.place-of-worship': [
    'A church or mosque, where people pray and often take shelter.',
    'Simbahan o moske, kung saan nagdarasal at madalas sumisilong ang mga tao.',
  ],
  'real.location.market': [
    'Farmers and fishers sell here. If it closes, food and wages run short.',
    'Dito nagtitinda ang magsasaka at mangingisda. Kapag sarado, kapos ang pagkain at kita.',
  ],
  'real.location.basketball-court': [
    'It is used for games, meetings, drying rice and handing out relief goods.',
    'Dito naglalaro, nagpupulong, nagbibilad ng palay at namimigay ng ayuda.',
  ],
  'real.location.school': [
    'Classes stop when it floods, and also when families must shelter in it.',
    'Tigil ang klase kapag binaha ito, at kapag ginawa itong likasan.',
  ],
  'real.location.barangay-hall': [
    'A barangay is a village or neighbourhood. Its hall is the first place to ask for help.',
    'Ang barangay ay isang nayon o pamayanan. Ang bulwagan nito ang unang hinihingan ng tulong.',
  ],
  'real.location.farm': ['Rice and vegetables rot if they stay under water for days.', 'Nabubulok ang palay at gulay kapag ilang araw na lubog sa tubig.'],
  'real.location.residential': [
    'People’s homes. The poorest families often live where floods are worst.',
    'Mga tahanan. Madalas nakatira ang pinakamahihirap kung saan pinakamalala ang baha.',
  ],
  'real.card.new-development': [
    'Towns grow. Where they build today decides who gets flooded tomorrow.',
    'Lumalaki ang bayan. Nakasalalay sa pagtatayuan ngayon kung sino ang babahain bukas.',
  ],
  'real.card.tax': [
    'Taxes pay for roads and clinics, but leave families less to spend.',
    'Buwis ang tumutustos sa kalsada at klinika, pero bawas ito sa panggastos ng pamilya.',
  ],
  'real.card.government-grant': [
    'The national government sometimes pays for a project that a town cannot afford.',
    'Minsan, sinasagot ng pambansang pamahalaan ang proyektong hindi kaya ng bayan.',
  ],
  'real.card.karaoke-night': [
    'Neighbours who have fun together also look out for each other in a storm.',
    'Ang magkakapitbahay na sama-samang nagsasaya ay nagtutulungan din kapag may bagyo.',
  ],
  'real.card.pay-day': [
    'A steady wage lets a family save for repairs and hard times.',
    'Kapag may regular na sahod, nakakaipon ang pamilya para sa pagkukumpuni at kagipitan.',
  ],
  'real.card.mayors-election': [
    'Elections bring promises and money, and the winner chooses who gets help.',
    'May dalang pangako at pera ang halalan, at ang nanalo ang pumipili ng tutulungan.',
  ],
  'real.card.fiesta': [
    'A town’s yearly festival brings everyone together, and is good for trade.',
    'Tinitipon ng taunang pista ang lahat, at pinasisigla nito ang negosyo.',
  ],
  'real.card.double-impact': [
    'A project does far more good when the whole community joins in.',
    'Mas malaki ang nagagawa ng proyekto kapag kasali ang buong pamayanan.',
  ],
  'real.card.weather-forecast': [
    'Nobody can stop a storm, but a few days’ warning gives time to get ready.',
    'Hindi mapipigil ang bagyo, pero nakapaghahanda kapag may maagang babala.',
  ],
  'real.card.road-flooded': [
    'Even a small flood can cut people off from work, school and help.',
    'Kahit mababaw na baha ay nakakahadlang sa pagpunta sa trabaho, paaralan at saklolo.',
  ],
  'real.flood.high-tide': [
    'As the sea rises, the highest tides reach streets that used to stay dry.',
    'Habang tumataas ang dagat, inaabot ng taib ang mga kalyeng dating tuyo.',
  ],
  'real.flood.swollen-river': [
    'Rain in the hills can make a river spill over hours later.',
    'Ang ulan sa bundok ay puwedeng magpaapaw ng ilog makalipas ang ilang oras.',
  ],
  'real.flood.heavy-rain': [
    'Rain falls faster than it can drain away, and pools on flat land.',
    'Mas mabilis ang ulan kaysa sa paghupa, kaya naiipon ang tubig sa patag.',
  ],
  'real.flood.monsoon': ['A seasonal wind that can bring rain for days on end.', 'Pana-panahong hangin na nagdadala ng ilang araw na tuloy-tuloy na ulan.'],
  'real.flood.storm-surge': ['A storm’s wind pushes the sea onto the land.', 'Itinutulak ng hangin ng bagyo ang dagat papunta sa lupa.'],
  'real.flood.tropical-storm': [
    'Its wind is weaker than a typhoon’s, but it can carry as much rain.',
    'Mas mahina ang hangin nito kaysa sa malakas na bagyo, pero puwedeng kasindami ang ulan.',
  ],
  'real.flood.flash-flood': [
    'Water rushes down from the hills with only minutes of warning.',
    'Rumaragasa ang tubig mula sa bundok, at ilang minuto lang ang babala.',
  ],
  'real.flood.typhoon': [
    'A huge spinning storm that brings wind, rain and waves all at once.',
    'Napakalaking umiikot na unos na sabay-sabay ang dalang hangin, ulan at alon.',
  ],
  'real.flood.super-typhoon': [
    'The strongest kind of typhoon. Warmer seas give storms more power.',
    'Ang pinakamalakas na uri ng bagyo. Lalong lumalakas ang bagyo sa mas mainit na dagat.',
  ],
  'real.strategy.volunteering': ['Neighbours clear drains and fill sandbags, unpaid.', 'Kusang naglilinis ng kanal ang magkakapitbahay.'],
  'real.strategy.insurance': ['Pay a little each year, and get money to rebuild.', 'Maghulog taon-taon para may pampagawa kapag nasalanta.'],
  'real.strategy.green-corridor-priorities': ['Parks and gardens give floodwater somewhere to go.', 'Sinasalo ng mga parke at hardin ang tubig-baha.'],
  'real.strategy.mosquito-management': ['Emptying still water stops mosquitoes that spread dengue.', 'Itapon ang naipong tubig para iwas-dengue.'],
  'real.strategy.drainage': ['Ditches and pipes carry rain away from the streets.', 'Inaalis ng kanal at tubo ang tubig-ulan sa kalye.'],
  'real.strategy.diversify-crops': ['With many kinds of crop, one flood cannot ruin them all.', 'Kapag sari-sari ang tanim, may matitira sa baha.'],
  'real.strategy.school-adaptation-plan': ['A plan keeps pupils safe and lessons going in a flood.', 'Plano para ligtas ang bata at tuloy ang klase.'],
  'real.strategy.water-safety-education': ['Swimming lessons save lives when the water rises.', 'Nakapagliligtas ng buhay ang paglangoy kapag bumaha.'],
  'real.strategy.drinking-water-protection': ['Raised wells and sealed tanks keep dirty water out.', 'Hindi napapasok ng baha ang balong itinaas at tinakpan.'],
  'real.strategy.structural-strengthening': ['Higher floors and stronger walls stand up to storms.', 'Laban sa bagyo ang mataas na sahig at matibay na pader.'],
  'real.strategy.evacuation-training': ['People practise when to leave and where to go.', 'Pagsasanay kung kailan lilikas at saan pupunta.'],
  'real.strategy.plant-hybrid-rice': ['Some rice is bred to survive days under water.', 'May palay na nabubuhay kahit ilang araw na lubog.'],
  'real.strategy.living-shoreline': ['Mangrove trees slow the waves and hold the shore.', 'Pinahihina ng bakawan ang alon sa pampang.'],
  'real.strategy.permeable-pavement': ['Paving with tiny holes lets rain soak into the ground.', 'Tumatagos sa lupa ang ulan sa sementong may butas.'],
  'real.strategy.floating-agriculture': ['Crops grow on rafts that rise with the water.', 'Nasa balsa ang tanim, kaya umaangat kasabay ng tubig.'],
  'real.strategy.community-climate-training': ['Neighbours learn what is changing and how to prepare.', 'Inaaral ng pamayanan kung paano maghanda sa klima.'],
  'real.strategy.local-disaster-policy': ['Town laws set aside money and jobs for emergencies.', 'Batas na naglalaan ng pondo at tauhan para sa sakuna.'],
  'real.strategy.land-use-plan': ['Rules keep new homes away from land that floods.', 'Inilalayo ang mga bagong bahay sa lupang binabaha.'],
  'real.strategy.early-warning-system': ['Gauges, sirens and texts give people time to get out.', 'Nagbababala ang sirena at text para makalikas agad.'],
  'real.strategy.local-climate-adaptation-plan': [
    'The community agrees what to protect first, for years ahead.',
    'Nagkakasundo ang pamayanan kung ano ang uunahin.',
  ],
  'real.strategy.bioswales': ['Shallow ditches full of plants slow and clean rainwater.', 'Sinisipsip at sinasala ng mga halaman ang tubig-ulan.'],
  'real.strategy.flood-hazard-mapping': ['People map where water goes, and the safe ways out.', 'Iminamapa ang binabaha at ang mga ligtas na daan.'],
  'real.strategy.seawall': ['A wall holds back the waves, but needs costly upkeep.', 'Humaharang sa alon, pero magastos alagaan.'],
  'real.strategy.dam': ['It stores river water and lets it out slowly.', 'Iniipon ang tubig-ilog at unti-unting pinakakawalan.'],
  'real.strategy.school-climate-curriculum': ['Every child learns about the climate in class.', 'Natututo sa klase ang bawat bata tungkol sa klima.'],
  'real.strategy.youth-climate-association': ['Young people team up to act and to be heard.', 'Nagsasama-sama ang kabataan para kumilos at marinig.'],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
