import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({
  'guide.intro': [
    'You need not be an expert on floods. Play the guided first game once yourself, keep the time, and let the group do the talking.',
    'Hindi mo kailangang maging eksperto sa baha. Laruin muna nang minsan ang unang larong may gabay, bantayan ang oras, at hayaang ang grupo ang mag-usap.',
  ],
  'guide.care': ['Opening with people who have lived through floods', 'Pagbubukas kasama ang mga nakaranas ng baha'],
  'guide.care.say': [
    '“This game is about floods, and places in it can be destroyed. Some of us have lived through that. You may pause, just watch, or step out at any time, without giving a reason, and you are welcome back. Nobody has to tell their own story.”',
    '“Tungkol sa baha ang larong ito, at may mga lugar dito na maaaring masira. Naranasan na iyan ng ilan sa atin. Puwede kayong huminto muna, manood lang, o lumabas anumang oras nang hindi nagpapaliwanag, at malaya kayong bumalik. Walang kailangang magkuwento ng sariling karanasan.”',
  ],
  'guide.care.before': [
    'Assume that someone in the room has lost a home or a person. Say what the game is about when you invite people, and never ask who has been affected. Soon after a disaster, ask local leaders whether to wait.',
    'Ipagpalagay na may nawalan ng bahay o mahal sa buhay. Sabihin sa paanyaya kung tungkol saan ang laro, at huwag itanong kung sino ang nasalanta. Kung katatapos lang ng sakuna, itanong sa mga lider kung dapat munang maghintay.',
  ],
  'guide.care.place': [
    'Have a quiet place to go, and a second adult who can keep someone company. Offer other ways to take part, such as keeping time. The game saves itself, so a pause loses nothing.',
    'Maghanda ng tahimik na lugar, at ng isa pang nakatatanda na puwedeng sumama. Mag-alok ng ibang paraan ng pagsali, gaya ng pagbabantay ng oras. Kusang nase-save ang laro, kaya walang nawawala sa paghinto.',
  ],
  'guide.care.names': [
    'Ask before using the names of real places. A made-up town teaches the same things.',
    'Magpaalam bago gamitin ang pangalan ng mga totoong lugar. Pareho ang naituturo ng kathang bayan.',
  ],
  'guide.care.loss': [
    'When a place is destroyed, slow down. Do not joke or blame, and never suggest that people who were flooded failed to prepare. They know things that the game does not.',
    'Kapag may nasirang lugar, magdahan-dahan. Huwag magbiro o manisi, at huwag ipahiwatig na nagkulang sa paghahanda ang mga binaha. May alam sila na hindi alam ng laro.',
  ],
  'guide.care.upset': [
    'If someone is upset, pause, listen, and let them choose what happens next. This is not counselling: know beforehand whom to call, such as the guidance counsellor or a health worker, and check on the person afterwards.',
    'Kung may nabagabag, huminto, makinig, at hayaang siya ang pumili ng susunod. Hindi ito pagpapayo: alamin na kung sino ang tatawagan, gaya ng guidance counselor o health worker, at kumustahin siya pagkatapos.',
  ],
  'guide.care.close': [
    'Close with what people already do well, and one thing that they can do together.',
    'Magtapos sa mga nagagawa na nila nang mahusay, at sa isang bagay na magagawa nila nang sama-sama.',
  ],
  'guide.lesson': ['A 50-minute lesson', 'Araling 50 minuto'],
  'guide.lesson.intro': [
    'For about 40 pupils in five teams, with one laptop and a projector. Beforehand, choose “Teach or facilitate”, then “Run a lesson”, and start the game: its time counts from the first draw. These timings are a starting point, and have not been tried with a class.',
    'Para sa mga 40 mag-aaral sa limang pangkat, may isang laptop at projector. Bago ang klase, piliin ang “Magturo o magpadaloy”, saka “Magpatakbo ng aralin”, at simulan ang laro: sa unang bunot nagsisimula ang oras. Panimulang mungkahi ang mga oras na ito at hindi pa nasusubukan sa klase.',
  ],
  'guide.lesson.open': [
    'Open with the words above. Each team takes a role and picks a speaker.',
    'Magbukas gamit ang mga salita sa itaas. Kukuha ng papel ang bawat pangkat at pipili ng tagapagsalita.',
  ],
  'guide.lesson.teach': [
    'Give the goal: a place is safe at 8 tokens and lost at 0, and everyone wins or loses together. Teach the rest during the first turn.',
    'Sabihin ang layunin: ligtas ang lugar sa 8 token at wala na sa 0, at sama-samang mananalo o matatalo ang lahat. Ituro ang iba sa unang tira.',
  ],
  'guide.lesson.play': [
    'Play 15 turns of about two minutes. Start the timer while a team talks, and count hands when the class disagrees. If the console says in round 2 that you will run over, choose “End after this round”.',
    'Maglaro ng 15 tira na tigdadalawang minuto. Paandarin ang orasan habang nag-uusap ang pangkat, at magbilang ng kamay kapag hindi nagkakasundo. Kung sa ikot 2 ay sabihin ng console na lalampas kayo, piliin ang “Tapusin pagkaraan ng ikot na ito”.',
  ],
  'guide.lesson.debrief': [
    'Choose “Talk it over”. Ask how it felt before asking what happened. Cut the game short rather than this.',
    'Piliin ang “Pag-usapan ang laro”. Itanong muna ang naramdaman bago ang nangyari. Mas mabuting paikliin ang laro kaysa ito.',
  ],
  'guide.lesson.close': [
    'Each team names one thing to do at home or at school. Then, at the ending, choose “Next class, same floods”.',
    'Magsasabi ang bawat pangkat ng isang gagawin sa bahay o paaralan. Pagkatapos, sa wakas ng laro, piliin ang “Susunod na klase, parehong mga baha”.',
  ],
  'guide.screens': ['The console and the projector', 'Ang console at ang projector'],
  'guide.screens.console': [
    'The console is in every game’s menu. It has questions for the moment, the time, a show of hands, notes and overrides. You can go on playing while it is open.',
    'Nasa menu ng bawat laro ang console. Naroon ang mga tanong para sa sandali, ang oras, taasan ng kamay, mga tala at pagbabago. Tuloy ang laro kahit bukas ito.',
  ],
  'guide.screens.two': [
    'With an extended display, choose “Open the projector window” in the console and drag it across. It never shows the deck or your notes, and either window can be reloaded. For the debrief, move the laptop’s window to the projector.',
    'Kung hiwalay ang dalawang screen, piliin sa console ang “Buksan ang window ng projector” at hilahin ito roon. Hindi nito ipinapakita ang mga baraha o ang iyong mga tala, at puwedeng i-reload ang alinmang window. Para sa pagninilay, ilipat sa projector ang window ng laptop.',
  ],
  'guide.screens.one': [
    'With a mirrored display, just play. The deck and pinned notes stay hidden until you ask, though the room sees what you type, and notes appear in the debrief.',
    'Kung kinokopya ang screen, maglaro lang. Nakatago ang mga baraha at nakakabit na tala hanggang hilingin mo, pero kita ng lahat ang tina-type mo, at lalabas ang mga tala sa pagninilay.',
  ],
  'guide.screens.same': [
    '“Same floods” means the same town, cards and dice. A Weather Forecast can change when a flood comes and how many dice it rolls. Real dice, switched on in the menu, give each class its own luck.',
    'Ang “parehong mga baha” ay parehong bayan, baraha at dais. Mababago ng Ulat-Panahon kung kailan darating ang baha at ilang dais ang ihahagis. Sa totoong dais, na mabubuksan sa menu, may sariling suwerte ang bawat klase.',
  ],
  'guide.day': ['A half-day workshop', 'Workshop na kalahating araw'],
  'guide.day.intro': [
    'For four tables with a tablet each. Beforehand, choose “Teach or facilitate”, “Workshops” and “New workshop”. Charge everything, try the connection in the room, and print a paper game in case the power fails.',
    'Para sa apat na mesang may tig-isang tablet. Bago ang araw, piliin ang “Magturo o magpadaloy”, “Mga workshop” at “Bagong workshop”. I-charge ang lahat, subukan ang koneksiyon sa lugar, at mag-print ng larong papel sakaling mawalan ng kuryente.',
  ],
  'guide.day.open': [
    'Open with the words above. Under “People and questions”, count attendance and the hands for each question. No names are needed.',
    'Magbukas gamit ang mga salita sa itaas. Sa “Mga tao at tanong”, bilangin ang dumalo at ang mga kamay sa bawat tanong. Hindi kailangan ng pangalan.',
  ],
  'guide.day.town': [
    'Lay out the community together in “Your own town”. Choose it as the workshop’s scenario, and share that with the tables.',
    'Sama-samang ilatag ang pamayanan sa “Sariling bayan”. Piliin ito bilang senaryo ng workshop, at ibahagi sa mga mesa.',
  ],
  'guide.day.first': ['First game. Ask officials to play a role that is not their own.', 'Unang laro. Ipalaro sa mga opisyal ang papel na hindi kanila.'],
  'guide.day.rest': ['Break. Gather the results.', 'Pahinga. Tipunin ang mga resulta.'],
  'guide.day.compare': [
    'Compare the tables under “Results”: the same floods, different choices. Do not rank them.',
    'Paghambingin ang mga mesa sa “Mga resulta”: parehong baha, magkakaibang pasya. Huwag silang iranggo.',
  ],
  'guide.day.second': [
    'Second game, with what was learned. On the same floods people know what is coming, so expect better results.',
    'Ikalawang laro, gamit ang natutuhan. Sa parehong mga baha, alam na nila ang darating, kaya asahang gaganda ang resulta.',
  ],
  'guide.day.plan': [
    'Write the action plan: what, where, who, by when, and with what money.',
    'Isulat ang plano ng pagkilos: ano, saan, sino, hanggang kailan, at saan kukunin ang pondo.',
  ],
  'guide.day.close': [
    'Ask the questions again, thank everyone, and make the report. A score is no risk assessment, and a same-day change of answers proves no impact.',
    'Itanong muli ang mga tanong, pasalamatan ang lahat, at gawin ang ulat. Hindi pagtatasa ng panganib ang iskor, at hindi patunay ng epekto ang pagbabago ng sagot sa loob ng isang araw.',
  ],
  'guide.hotspot': ['No internet: a hotspot and a laptop', 'Walang internet: hotspot at laptop'],
  'guide.hotspot.install': [
    'While you still have internet, get the portable zip for your laptop, and unpack it to any folder or USB stick. It needs no installing.',
    'Habang may internet pa, kunin ang portable zip para sa laptop mo, at i-unzip ito sa alinmang folder o USB stick. Hindi ito kailangang i-install.',
  ],
  'guide.hotspot.join': [
    'On the day, join the laptop and the phones to one Wi-Fi: a hotspot takes 5 to 10 devices, and a cheap router a whole class. It needs no internet. Double-click Start, and the game opens in the browser.',
    'Sa araw mismo, ikonekta sa iisang Wi-Fi ang laptop at mga telepono: 5 hanggang 10 device ang kaya ng hotspot, at buong klase ang kaya ng murang router. Hindi kailangan ng internet. I-double-click ang Start, at bubukas ang laro sa browser.',
  ],
  'guide.hotspot.open': [
    'In a game’s console, or on a workshop’s Set up tab, choose “Let phones join”. Each phone scans the code. If the firewall asks, allow it.',
    'Sa console ng laro, o sa paghahanda ng workshop, pasalihin ang mga telepono. I-scan ng bawat telepono ang code. Kung magtanong ang firewall, payagan ito.',
  ],
  'guide.hotspot.keep': [
    'Keep the laptop awake and the Start window open. Games and workshops stay in the laptop’s browser, whatever the Wi-Fi.',
    'Panatilihing gising ang laptop at bukas ang window ng Start. Nananatili sa browser ng laptop ang mga laro at workshop, anuman ang Wi-Fi.',
  ],
  'guide.file': ['No internet: the single file', 'Walang internet: ang iisang file'],
  'guide.file.get': [
    'On the home screen, choose “Download the game as one file”. Copy uncertain-waters.html to each device by cable, memory card or Bluetooth, and open it in a browser.',
    'Sa unang screen, piliin ang “I-download ang laro bilang isang file”. Kopyahin ang uncertain-waters.html sa bawat device gamit ang kable, memory card o Bluetooth, at buksan sa browser.',
  ],
  'guide.file.try': [
    'Try every tablet beforehand: play a turn, close the browser and open the file again. Some, iPads above all, will not run a file or keep its games. Use the hotspot for those.',
    'Subukan muna ang bawat tablet: tumira nang isa, isara ang browser at buksan muli ang file. May ilan, lalo na ang iPad, na hindi nagpapatakbo ng file o nagtatago ng mga laro nito. Hotspot ang gamitin sa mga iyon.',
  ],
  'guide.results': ['The scenario out, and the results back', 'Pagpapadala ng senaryo at pagkuha ng mga resulta'],
  'guide.results.out': [
    'Tables that join the room get the scenario once you admit them. With the single file, copy the scenario’s file to each device, and open it from “Your own town”.',
    'Makukuha ng mga mesang sumali sa silid ang senaryo kapag pinapasok mo sila. Sa iisang file, kopyahin sa bawat device ang file ng senaryo, at buksan ito mula sa pahina ng sariling bayan.',
  ],
  'guide.results.back': [
    'In a room, a table sends its result with one tap. Otherwise it chooses “Send the result”, and you bring the file to the laptop by Bluetooth, cable or memory card.',
    'Sa silid, isang pindot lang ang pagpapadala ng resulta. Kung wala, piliin ang “Ipadala ang resulta”, at dalhin ang file sa laptop gamit ang Bluetooth, kable o memory card.',
  ],
  'guide.results.counts': [
    'For a table that played on paper, copy its record sheet in with “Enter a paper table”.',
    'Para sa mesang naglaro sa papel, kopyahin ang talaan nito gamit ang “Ipasok ang mesang papel”.',
  ],
  'guide.results.erase': [
    'Before you return a borrowed device, open its saved games, then “Backup and storage”, and choose “Erase everything stored”.',
    'Bago isauli ang hiniram na device, buksan ang mga naka-save na laro, saka ang “Backup at storage”, at piliin ang “Burahin ang lahat ng nakatago”.',
  ],
  'guide.title': ['Facilitator’s guide', 'Gabay ng tagapagpadaloy'],
  'facilitate.lesson': [
    'One game for a whole class, in teams, with a timer and a projector window.',
    'Isang laro para sa buong klase, nang pangkatan, may orasan at window para sa projector.',
  ],
  'facilitate.guide': [
    'Plans for 50 minutes and half a day, working with no internet, and how to open with care.',
    'Mga plano para sa 50 minuto at kalahating araw, paglalaro nang walang internet, at maingat na pagbubukas.',
  ],
  'lesson.setup-help': [
    'Each team plays one role. The timer and the console are at the top of the table.',
    'Isang papel ang hawak ng bawat pangkat. Nasa itaas ng mesa ang orasan at ang console.',
  ],
  'lesson.team': ['Team {number}', 'Pangkat {number}'],
  'teaching.title': ['Teaching scenarios', 'Mga senaryo sa pagtuturo'],
  'teaching.help': [
    'For five teams. The cards and dice are written down in advance to make one point, so tell the class that they are.',
    'Para sa limang pangkat. Nakasulat na ang mga baraha at dais para sa isang aral, kaya sabihin ito sa klase.',
  ],
  'teaching.what-happens': ['What happens (spoilers)', 'Ang mangyayari (mabubunyag ang takbo)'],
  'teaching.start': ['Start this scenario', 'Simulan ang senaryong ito'],
  'teaching.early-typhoon.teaches': [
    'A flood does not wait until a town is ready. When not every place can be saved, someone has to choose.',
    'Hindi hinihintay ng baha na maging handa ang bayan. Kapag hindi lahat maililigtas, may kailangang pumili.',
  ],
  'teaching.early-typhoon.plot': [
    'A typhoon on turn 2 takes 2 tokens, and three places in its path have only 2. The Mayor can save two at most: one with a strategy, and one by sending the DRR Officer.',
    'Sa tira 2, kukuha ng 2 token ang bagyo, at tatlong lugar sa daraanan nito ang may 2 lang. Hanggang dalawa ang maililigtas ng Alkalde: isa sa estratehiya, at isa sa pagpapadala ng Opisyal ng DRR.',
  ],
  'teaching.slow-warming.teaches': [
    'A mild flood today says little about the floods to come. The quiet years are the time to prepare.',
    'Hindi sukatan ng mga darating na baha ang mahinang baha ngayon. Ang tahimik na mga taon ang panahon ng paghahanda.',
  ],
  'teaching.slow-warming.plot': [
    'The climate takes the warmer path at every junction. Floods come on turns 4, 10 and 15, and take 1, 2 and then 4 tokens. Play all three rounds.',
    'Sa mas mainit na landas dumaraan ang klima sa bawat sangandaan. May baha sa tira 4, 10 at 15, na kukuha ng 1, 2 at 4 na token. Laruin ang tatlong ikot.',
  ],
  'teaching.save-the-school.teaches': [
    'Those who have the means are not always those who can act. Help has to arrive before it is needed.',
    'Hindi laging ang may yaman ang nakakakilos. Kailangang dumating ang tulong bago pa ito kailanganin.',
  ],
  'teaching.save-the-school.plot': [
    'The school has 1 token, and a high tide on turn 3 takes 2. The Mayor is cut off. The Young Person can get there but, after a tax, needs 2 Peso from the Mayor on turn 1.',
    'May 1 token ang paaralan, at kukuha ng 2 ang taib sa tira 3. Hindi makaalis ang Alkalde. Makakarating ang Kabataan, pero dahil sa buwis, kailangan niya ng 2 Piso mula sa Alkalde sa tira 1.',
  ],
  'facilitate.plan': [
    'Objectives, timings, what to say and a rubric, to print or to edit in Word.',
    'Mga layunin, oras, sasabihin at rubrik, para i-print o i-edit sa Word.',
  ],
});

declare module '../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
