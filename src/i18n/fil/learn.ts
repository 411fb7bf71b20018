import type { learn as english } from '../en/learn.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const learn: TranslationOf<typeof english> = {
  'learn.title': 'Patakaran',
  'learn.chapters': 'Kabanata',
  'learn.chapter.play': 'Paano maglaro',
  'learn.chapter.roles': 'Mga papel',
  'learn.chapter.cards': 'Mga baraha',
  'learn.chapter.strategies': 'Mga estratehiya',
  'learn.chapter.places': 'Mga lugar',
  'learn.chapter.words': 'Mga salita',
  'learn.chapter.sources': 'Orihinal o amin?',
  'learn.goal': 'Sama-samang iligtas ang bayan',
  'learn.goal.text':
    'May darating na mga baha, at walang nakakaalam kung kailan. Iisang koponan kayo. May tigtatlong tira kayo para patibayin ang mga lugar sa bayan.',
  'learn.condition.open': '1 hanggang 7 token. Puwede itong dagdagan, at puwede ring bawasan ng baha.',
  'learn.condition.resilient': '8 token. Hindi na ito mapipinsala ng baha. Tataas nang 1 ang kaunlaran.',
  'learn.condition.destroyed':
    '0 token. Hindi na ito maibabalik, at hindi na madadaanan. Bababa nang 2 ang kaunlaran.',
  'learn.turn': 'Anim na hakbang ang iyong tira',
  'learn.step.draw': 'Bunutin ang baraha sa ibabaw at sundin ito. Baka baha na iyan!',
  'learn.step.climate':
    'Kusang hahakbang nang isa ang token ng klima. Sa sangandaan, susundin nito ang palaso ng baraha. Sa mas maiinit na daan, dalawang dais ang ihahagis kapag bumaha.',
  'learn.step.move': 'Lumakad nang hanggang 4 na kalsada, o manatili sa puwesto.',
  'learn.step.adapt':
    'Kung gusto mo, gumastos ng Piso at Impluwensiya sa isang estratehiya sa sarili mong listahan. Mapupunta ang mga token nito sa kinaroroonan mo.',
  'learn.step.give': 'Kung gusto mo, magbigay ng Piso o Impluwensiya kahit kanino, gaano man siya kalayo.',
  'learn.step.collect': 'Kumuha ng 2 baraha ng yaman. Ang susunod na manlalaro naman.',
  'learn.turn.tip':
    'Sa sarili mong tira ka lang makakapagbigay. Kaya tingnan kung ano ang kakailanganin ng mga kasama mo, at ibigay ito bago ang tira nila.',
  'learn.flood': 'Kapag bumaha',
  'learn.flood.text':
    'Nasa baraha kung aling mga sona ang lulubog. Maghagis ng isa o dalawang dais, ayon sa klima, at pagsamahin ang pinsala. Ganoon karaming token ang mawawala sa bawat lugar na nanganganib sa mga sonang iyon.',
  'learn.ending': 'Paano ito matatapos',
  'learn.ending.text':
    'Pagkatapos ng tatlong ikot, sasabihin ng kaunlaran kung alin sa limang kuwento ang sa inyo.',
  'learn.range': '{from} hanggang {to}',
  'learn.roles.text':
    'Dapat may Alkalde sa bawat laro, at siya ang unang titira. May sariling mga estratehiya at isang pribilehiyo ang bawat papel. Libre ang pribilehiyong isang beses lang magagamit: gamitin ito sa iyong tira, pagkatapos ng klima at bago kumuha ng yaman.',
  'learn.role.starts': 'Magsisimula sa: {place}, at may {amount}.',
  'learn.cards.actions': 'Mga baraha ng aksiyon',
  'learn.cards.actions.text':
    'Dapat sundin ang baraha hangga’t kaya. Kung hindi ito magagawa, walang mangyayari.',
  'learn.cards.floods': 'Mga baraha ng baha',
  'learn.cards.floods.text':
    'Sa karaniwang laro, may isang bahang nakatago sa bawat ikot: isang mahina, isang katamtaman at isang malakas, sa kahit anong ayos.',
  'learn.strategies.text':
    'Naglalagay ng token ang estratehiya sa lugar na nanganganib na kinaroroonan mo. Bayaran ang eksaktong halaga: hindi pamalit ang Piso sa Impluwensiya. Puwede itong bilhin ulit sa ibang tira.',
  'learn.strategy.who': 'Sino ang mayroon: {roles}.',
  'learn.strategy.everyone': 'Mayroon nito ang lahat ng papel.',
  'learn.strategy.zones': 'Sa sona {zones} lang.',
  'learn.places.text':
    'Nasa isa sa apat na sona ang bawat puwesto. Bakante ang puwestong walang nakatayo: puwede itong daanan, at hindi ito napipinsala ng baha.',
  'learn.place.tokens': 'Karaniwang token sa simula: {tokens}.',
  'learn.real': 'Sa totoong bayan:',
  'learn.real.strategies': 'Ang mga estratehiyang ito sa totoong bayan',
  'learn.about-card': 'Tungkol sa barahang ito',
  'real.role.mayor': 'Ang halal na pinuno ng bayan, na nagpapasya kung paano gagastusin ang pera nito.',
  'real.role.planning-officer': 'Inaalam niya kung saan ligtas magtayo ng bahay, kalsada at paaralan.',
  'real.role.drr-officer':
    'Ang DRR ay pagbabawas ng panganib sa sakuna. Inihahanda niya ang bayan bago ang bagyo at pinangungunahan ang pagsagip.',
  'real.role.barangay-captain':
    'Ang barangay ay isang nayon o pamayanan. Alam ng halal nitong kapitan kung sino ang unang dapat tulungan.',
  'real.role.farmer': 'Nagtatanim ng pagkain ng bayan, at puwedeng mawalan ng buong ani sa isang gabi.',
  'real.role.teacher':
    'Tinuturuan niya ang mga bata na maging ligtas, at itinuturo naman nila ito sa pamilya.',
  'real.role.young-person':
    'Kaunti ang pera, maraming lakas, at siya ang pinakamatagal pang maninirahan sa bayan.',
  'real.location.lgu-office': 'Ang opisina ng LGU o lokal na pamahalaan. Dito nagtatrabaho ang alkalde.',
  'real.location.planning-office': 'Narito ang mga mapa at plano kung ano ang puwedeng itayo at saan.',
  'real.location.drr-office':
    'Ang DRR ay pagbabawas ng panganib sa sakuna. Dito galing ang babala at mga bangkang pansagip.',
  'real.location.evacuation-centre':
    'Matibay na gusaling tinutuluyan ng mga pamilya hanggang ligtas nang umuwi.',
  'real.location.medical-centre': 'Ginagamot dito ang sugatan at maysakit, lalo na pagkatapos ng baha.',
  'real.location.poblacion': 'Ang poblasyon ang sentro ng bayan, kung nasaan ang plasa at mga tindahan.',
  'real.location.place-of-worship':
    'Simbahan o moske, kung saan nagdarasal at madalas sumisilong ang mga tao.',
  'real.location.market':
    'Dito nagtitinda ang magsasaka at mangingisda. Kapag sarado, kapos ang pagkain at kita.',
  'real.location.basketball-court': 'Dito naglalaro, nagpupulong, nagbibilad ng palay at namimigay ng ayuda.',
  'real.location.school': 'Tigil ang klase kapag binaha ito, at kapag ginawa itong likasan.',
  'real.location.barangay-hall':
    'Ang barangay ay isang nayon o pamayanan. Ang bulwagan nito ang unang hinihingan ng tulong.',
  'real.location.farm': 'Nabubulok ang palay at gulay kapag ilang araw na lubog sa tubig.',
  'real.location.residential':
    'Mga tahanan. Madalas nakatira ang pinakamahihirap kung saan pinakamalala ang baha.',
  'real.card.new-development':
    'Lumalaki ang bayan. Nakasalalay sa pagtatayuan ngayon kung sino ang babahain bukas.',
  'real.card.tax': 'Buwis ang tumutustos sa kalsada at klinika, pero bawas ito sa panggastos ng pamilya.',
  'real.card.government-grant':
    'Minsan, sinasagot ng pambansang pamahalaan ang proyektong hindi kaya ng bayan.',
  'real.card.karaoke-night':
    'Ang magkakapitbahay na sama-samang nagsasaya ay nagtutulungan din kapag may bagyo.',
  'real.card.pay-day':
    'Kapag may regular na sahod, nakakaipon ang pamilya para sa pagkukumpuni at kagipitan.',
  'real.card.mayors-election':
    'May dalang pangako at pera ang halalan, at ang nanalo ang pumipili ng tutulungan.',
  'real.card.fiesta': 'Tinitipon ng taunang pista ang lahat, at pinasisigla nito ang negosyo.',
  'real.card.double-impact': 'Mas malaki ang nagagawa ng proyekto kapag kasali ang buong pamayanan.',
  'real.card.weather-forecast': 'Hindi mapipigil ang bagyo, pero nakapaghahanda kapag may maagang babala.',
  'real.card.road-flooded':
    'Kahit mababaw na baha ay nakakahadlang sa pagpunta sa trabaho, paaralan at saklolo.',
  'real.flood.high-tide': 'Habang tumataas ang dagat, inaabot ng taib ang mga kalyeng dating tuyo.',
  'real.flood.swollen-river': 'Ang ulan sa bundok ay puwedeng magpaapaw ng ilog makalipas ang ilang oras.',
  'real.flood.heavy-rain': 'Mas mabilis ang ulan kaysa sa paghupa, kaya naiipon ang tubig sa patag.',
  'real.flood.monsoon': 'Pana-panahong hangin na nagdadala ng ilang araw na tuloy-tuloy na ulan.',
  'real.flood.storm-surge': 'Itinutulak ng hangin ng bagyo ang dagat papunta sa lupa.',
  'real.flood.tropical-storm':
    'Mas mahina ang hangin nito kaysa sa malakas na bagyo, pero puwedeng kasindami ang ulan.',
  'real.flood.flash-flood': 'Rumaragasa ang tubig mula sa bundok, at ilang minuto lang ang babala.',
  'real.flood.typhoon': 'Napakalaking umiikot na unos na sabay-sabay ang dalang hangin, ulan at alon.',
  'real.flood.super-typhoon':
    'Ang pinakamalakas na uri ng bagyo. Lalong lumalakas ang bagyo sa mas mainit na dagat.',
  'real.strategy.volunteering': 'Kusang naglilinis ng kanal ang magkakapitbahay.',
  'real.strategy.insurance': 'Maghulog taon-taon para may pampagawa kapag nasalanta.',
  'real.strategy.green-corridor-priorities': 'Sinasalo ng mga parke at hardin ang tubig-baha.',
  'real.strategy.mosquito-management': 'Itapon ang naipong tubig para iwas-dengue.',
  'real.strategy.drainage': 'Inaalis ng kanal at tubo ang tubig-ulan sa kalye.',
  'real.strategy.diversify-crops': 'Kapag sari-sari ang tanim, may matitira sa baha.',
  'real.strategy.school-adaptation-plan': 'Plano para ligtas ang bata at tuloy ang klase.',
  'real.strategy.water-safety-education': 'Nakapagliligtas ng buhay ang paglangoy kapag bumaha.',
  'real.strategy.drinking-water-protection': 'Hindi napapasok ng baha ang balong itinaas at tinakpan.',
  'real.strategy.structural-strengthening': 'Laban sa bagyo ang mataas na sahig at matibay na pader.',
  'real.strategy.evacuation-training': 'Pagsasanay kung kailan lilikas at saan pupunta.',
  'real.strategy.plant-hybrid-rice': 'May palay na nabubuhay kahit ilang araw na lubog.',
  'real.strategy.living-shoreline': 'Pinahihina ng bakawan ang alon sa pampang.',
  'real.strategy.permeable-pavement': 'Tumatagos sa lupa ang ulan sa sementong may butas.',
  'real.strategy.floating-agriculture': 'Nasa balsa ang tanim, kaya umaangat kasabay ng tubig.',
  'real.strategy.community-climate-training': 'Inaaral ng pamayanan kung paano maghanda sa klima.',
  'real.strategy.local-disaster-policy': 'Batas na naglalaan ng pondo at tauhan para sa sakuna.',
  'real.strategy.land-use-plan': 'Inilalayo ang mga bagong bahay sa lupang binabaha.',
  'real.strategy.early-warning-system': 'Nagbababala ang sirena at text para makalikas agad.',
  'real.strategy.local-climate-adaptation-plan': 'Nagkakasundo ang pamayanan kung ano ang uunahin.',
  'real.strategy.bioswales': 'Sinisipsip at sinasala ng mga halaman ang tubig-ulan.',
  'real.strategy.flood-hazard-mapping': 'Iminamapa ang binabaha at ang mga ligtas na daan.',
  'real.strategy.seawall': 'Humaharang sa alon, pero magastos alagaan.',
  'real.strategy.dam': 'Iniipon ang tubig-ilog at unti-unting pinakakawalan.',
  'real.strategy.school-climate-curriculum': 'Natututo sa klase ang bawat bata tungkol sa klima.',
  'real.strategy.youth-climate-association': 'Nagsasama-sama ang kabataan para kumilos at marinig.',
  'word.adapt': 'Pag-angkop',
  'word.adapt.text': 'Pagbabago sa pamumuhay at pagtatayo para mabawasan ang pinsala ng baha.',
  'word.barangay': 'Barangay',
  'word.barangay.text': 'Isang nayon o pamayanan: ang pinakamaliit na yunit ng pamahalaan sa Pilipinas.',
  'word.climate': 'Pagbabago ng klima',
  'word.climate.text':
    'Umiinit ang mundo, lalo na dahil sa pagsusunog ng karbon, langis at gas. Tumataas ang dagat at lumalakas ang ulan.',
  'word.drr': 'DRR',
  'word.drr.text':
    'Pagbabawas ng panganib sa sakuna: ang ginagawa bago ang bagyo para hindi ito maging sakuna.',
  'word.lgu': 'LGU',
  'word.lgu.text': 'Lokal na pamahalaan: ang mga namamahala sa bayan, lungsod o lalawigan.',
  'word.peso': 'Piso',
  'word.peso.text': 'Ang pera ng Pilipinas, at isa sa dalawang yaman sa laro.',
  'word.poblacion': 'Poblasyon',
  'word.poblacion.text': 'Ang sentro ng isang bayan sa Pilipinas.',
  'word.power': 'Impluwensiya',
  'word.power.text': 'Ang isa pang yaman: ang kakayahang mapagkasundo at mapakilos ang mga tao.',
  'word.privilege': 'Pribilehiyo',
  'word.privilege.text': 'Ang natatanging kayang gawin ng iyong papel.',
  'word.resilience': 'Katatagan',
  'word.resilience.text':
    'Kakayahang malampasan ang baha at makabangon. Makikita ito sa dami ng token ng isang lugar.',
  'word.development': 'Likas-kayang kaunlaran',
  'word.development.text':
    'Pagpapabuti ng buhay ngayon nang hindi pinahihirapan ang hinaharap. Ito ang puntos ng inyong koponan.',
  'learn.sources.text':
    'Adaptasyon ito ng isang nakalimbag na board game. Tatlong uri ng bagay ang bumubuo rito.',
  'learn.printed': 'Mga nakalimbag na patakaran',
  'learn.printed.text': 'Nasa aklat ng patakaran ng mga may-akda ang mga ito.',
  'learn.printed.play':
    'Ang paghahanda, tatlong ikot, anim na hakbang, pinsala ng baha, at pagtaas at pagbaba ng kaunlaran.',
  'learn.printed.pieces':
    'Ang mga uri ng lugar, ang bisa ng bawat baraha ng aksiyon, at ang simula, pribilehiyo, mga estratehiya at halaga ng bawat papel.',
  'learn.printed.town': 'Ang limang wakas, at ang pagbuo ng sarili ninyong bayan.',
  'learn.rulings': 'Aming mga pasya',
  'learn.rulings.text':
    'Kapag walang sinasabi o nagkakasalungat ang aklat, kami ang nagpasya. Ito ang mga pangunahin.',
  'learn.rulings.tokens':
    'Nawawala ang token na lampas sa 8, mga lugar na nanganganib lang ang nalalagyan, at humihinto ang kaunlaran sa magkabilang dulo.',
  'learn.rulings.giving': 'Kita ang yaman ng lahat. Ang tumitira lang ang makakapagbigay.',
  'learn.rulings.moving':
    'Walang makakapasok sa lugar na nawasak. Hindi sumusunod sa kalsada ang paglipat dahil sa baraha, at puwede ka pa ring lumakad pagkatapos.',
  'learn.rulings.cards':
    'Ang bumunot ang pipili para sa baraha, maliban sa Halalan, kung saan ang Alkalde ang namimigay. Kita ng lahat ang Ulat-Panahon.',
  'learn.rulings.privilege':
    'Libre at walang ginagamit na hakbang ang pribilehiyong isang beses lang magagamit. Libre ang Bayanihan, pero ito na ang iyong pag-angkop sa tirang iyon.',
  'learn.rulings.difficulty':
    'Amin ang halo ng mga baha sa Magaan, Mahirap at Matindi. Pumapalit sa isang baraha ng aksiyon ang dagdag na baha.',
  'learn.reconstructed': 'Datos na muling binuo',
  'learn.reconstructed.text':
    'Wala kaming kopya ng mga larawan sa aklat, kaya kami ang gumawa ng mga ito. Maaaring iba ang mga ito sa nakalimbag na laro. Binalanse ang mga ito gamit ang mga manlalarong kompyuter, at hindi pa nasusubok ng mga tao.',
  'learn.reconstructed.board': 'Ang mapa, pati ang mga kalsada at sona.',
  'learn.reconstructed.tiles.resilience': 'Ang panimulang token ng bawat lugar.',
  'learn.reconstructed.actionCards.arrow': 'Ang mga palaso sa mga baraha ng aksiyon.',
  'learn.reconstructed.floodCards': 'Ang pangalan, mga sona at palaso ng mga baraha ng baha.',
  'learn.reconstructed.climate': 'Ang daan at mga dais ng klima.',
  'learn.reconstructed.development': 'Ang haba at mga kulay ng sukatan ng kaunlaran.',
  'learn.sources.ours':
    'Sariling gawa ng adaptasyong ito ang lahat ng larawan at pangungusap dito, pati ang tungkol sa mga totoong bayan.',
};
