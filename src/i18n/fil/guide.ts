import type { guide as english } from '../en/guide.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const guide: TranslationOf<typeof english> = {
  'guide.intro':
    'Hindi mo kailangang maging eksperto sa baha. Laruin muna nang minsan ang unang larong may gabay, bantayan ang oras, at hayaang ang grupo ang mag-usap.',
  'guide.care': 'Pagbubukas kasama ang mga nakaranas ng baha',
  'guide.care.say':
    '“Tungkol sa baha ang larong ito, at may mga lugar dito na maaaring masira. Naranasan na iyan ng ilan sa atin. Puwede kayong huminto muna, manood lang, o lumabas anumang oras nang hindi nagpapaliwanag, at malaya kayong bumalik. Walang kailangang magkuwento ng sariling karanasan.”',
  'guide.care.before':
    'Ipagpalagay na may nawalan ng bahay o mahal sa buhay. Sabihin sa paanyaya kung tungkol saan ang laro, at huwag itanong kung sino ang nasalanta. Kung katatapos lang ng sakuna, itanong sa mga lider kung dapat munang maghintay.',
  'guide.care.place':
    'Maghanda ng tahimik na lugar, at ng isa pang nakatatanda na puwedeng sumama. Mag-alok ng ibang paraan ng pagsali, gaya ng pagbabantay ng oras. Kusang nase-save ang laro, kaya walang nawawala sa paghinto.',
  'guide.care.names':
    'Magpaalam bago gamitin ang pangalan ng mga totoong lugar. Pareho ang naituturo ng kathang bayan.',
  'guide.care.loss':
    'Kapag may nasirang lugar, magdahan-dahan. Huwag magbiro o manisi, at huwag ipahiwatig na nagkulang sa paghahanda ang mga binaha. May alam sila na hindi alam ng laro.',
  'guide.care.upset':
    'Kung may nabagabag, huminto, makinig, at hayaang siya ang pumili ng susunod. Hindi ito pagpapayo: alamin na kung sino ang tatawagan, gaya ng guidance counselor o health worker, at kumustahin siya pagkatapos.',
  'guide.care.close':
    'Magtapos sa mga nagagawa na nila nang mahusay, at sa isang bagay na magagawa nila nang sama-sama.',
  'guide.minutes': 'Minuto',
  'guide.what': 'Ang gagawin',
  'guide.lesson': 'Araling 50 minuto',
  'guide.lesson.intro':
    'Para sa mga 40 mag-aaral sa limang pangkat, may isang laptop at projector. Bago ang klase, piliin ang “Magturo o magpadaloy”, saka “Magpatakbo ng aralin”, at simulan ang laro: sa unang bunot nagsisimula ang oras. Panimulang mungkahi ang mga oras na ito at hindi pa nasusubukan sa klase.',
  'guide.lesson.open':
    'Magbukas gamit ang mga salita sa itaas. Kukuha ng papel ang bawat pangkat at pipili ng tagapagsalita.',
  'guide.lesson.teach':
    'Sabihin ang layunin: ligtas ang lugar sa 8 token at wala na sa 0, at sama-samang mananalo o matatalo ang lahat. Ituro ang iba sa unang tira.',
  'guide.lesson.play':
    'Maglaro ng 15 tira na tigdadalawang minuto. Paandarin ang orasan habang nag-uusap ang pangkat, at magbilang ng kamay kapag hindi nagkakasundo. Kung sa ikot 2 ay sabihin ng console na lalampas kayo, piliin ang “Tapusin pagkaraan ng ikot na ito”.',
  'guide.lesson.debrief':
    'Piliin ang “Pag-usapan ang laro”. Itanong muna ang naramdaman bago ang nangyari. Mas mabuting paikliin ang laro kaysa ito.',
  'guide.lesson.close':
    'Magsasabi ang bawat pangkat ng isang gagawin sa bahay o paaralan. Pagkatapos, sa wakas ng laro, piliin ang “Susunod na klase, parehong mga baha”.',
  'guide.screens': 'Ang console at ang projector',
  'guide.screens.console':
    'Nasa menu ng bawat laro ang console. Naroon ang mga tanong para sa sandali, ang oras, taasan ng kamay, mga tala at pagbabago. Tuloy ang laro kahit bukas ito.',
  'guide.screens.two':
    'Kung hiwalay ang dalawang screen, piliin sa console ang “Buksan ang window ng projector” at hilahin ito roon. Hindi nito ipinapakita ang mga baraha o ang iyong mga tala, at puwedeng i-reload ang alinmang window. Para sa pagninilay, ilipat sa projector ang window ng laptop.',
  'guide.screens.one':
    'Kung kinokopya ang screen, maglaro lang. Nakatago ang mga baraha at nakakabit na tala hanggang hilingin mo, pero kita ng lahat ang tina-type mo, at lalabas ang mga tala sa pagninilay.',
  'guide.screens.same':
    'Ang “parehong mga baha” ay parehong bayan, baraha at dais. Mababago ng Ulat-Panahon kung kailan darating ang baha at ilang dais ang ihahagis. Sa totoong dais, na mabubuksan sa menu, may sariling suwerte ang bawat klase.',
  'guide.day': 'Workshop na kalahating araw',
  'guide.day.intro':
    'Para sa apat na mesang may tig-isang tablet. Bago ang araw, piliin ang “Magturo o magpadaloy”, “Mga workshop” at “Bagong workshop”. I-charge ang lahat, subukan ang koneksiyon sa lugar, at mag-print ng larong papel sakaling mawalan ng kuryente.',
  'guide.day.open':
    'Magbukas gamit ang mga salita sa itaas. Sa “Mga tao at tanong”, bilangin ang dumalo at ang mga kamay sa bawat tanong. Hindi kailangan ng pangalan.',
  'guide.day.town':
    'Sama-samang ilatag ang pamayanan sa “Sariling bayan”. Piliin ito bilang senaryo ng workshop, at ibahagi sa mga mesa.',
  'guide.day.first': 'Unang laro. Ipalaro sa mga opisyal ang papel na hindi kanila.',
  'guide.day.rest': 'Pahinga. Tipunin ang mga resulta.',
  'guide.day.compare':
    'Paghambingin ang mga mesa sa “Mga resulta”: parehong baha, magkakaibang pasya. Huwag silang iranggo.',
  'guide.day.second':
    'Ikalawang laro, gamit ang natutuhan. Sa parehong mga baha, alam na nila ang darating, kaya asahang gaganda ang resulta.',
  'guide.day.plan':
    'Isulat ang plano ng pagkilos: ano, saan, sino, hanggang kailan, at saan kukunin ang pondo.',
  'guide.day.close':
    'Itanong muli ang mga tanong, pasalamatan ang lahat, at gawin ang ulat. Hindi pagtatasa ng panganib ang iskor, at hindi patunay ng epekto ang pagbabago ng sagot sa loob ng isang araw.',
  'guide.hotspot': 'Walang internet: hotspot at laptop',
  'guide.hotspot.install':
    'Habang may internet pa, i-install sa laptop ang Node.js 20.19 o mas bago, kunin ang folder ng laro, at patakbuhin doon nang minsan ang “npm start”.',
  'guide.hotspot.join':
    'Sa araw mismo, buksan ang hotspot ng telepono; hindi kailangan ng mobile data. Ikonekta rito ang laptop at bawat tablet. Saka patakbuhin sa folder ng laro ang unang linya sa ibaba, o ang ikalawa kung naka-install ang command.',
  'guide.hotspot.open':
    'Magpapakita ito ng address para sa mga tablet. Buksan din sa laptop ang address na iyon, para doon tumuro ang ibabahagi mong mga link at QR code. Kung hindi makakonekta ang tablet, payagan ang Node.js sa firewall ng laptop.',
  'guide.hotspot.keep':
    'Panatilihing gising ang laptop at bukas ang hotspot. Ayon sa address itinatago ng browser ang mga laro at workshop, kaya dalhin bilang file ang ginawa mo sa ibang address, at i-export itong muli bago umalis.',
  'guide.file': 'Walang internet: ang iisang file',
  'guide.file.get':
    'Sa unang screen, piliin ang “I-download ang laro bilang isang file”. Kopyahin ang uncertain-waters.html sa bawat device gamit ang kable, memory card o Bluetooth, at buksan sa browser.',
  'guide.file.try':
    'Subukan muna ang bawat tablet: tumira nang isa, isara ang browser at buksan muli ang file. May ilan, lalo na ang iPad, na hindi nagpapatakbo ng file o nagtatago ng mga laro nito. Hotspot ang gamitin sa mga iyon.',
  'guide.results': 'Pagpapadala ng senaryo at pagkuha ng mga resulta',
  'guide.results.out':
    'Sa workshop, may link, file at teksto sa “Ibahagi sa mga mesa”. Sa hotspot, bubuksan ng mga mesa ang link o i-scan ang QR code nito. Sa iisang file, kopyahin ang file ng senaryo, at piliin ang “Buksan ang ibinahaging laro” sa “Iba pang pagpipilian” ng bagong laro. Dapat pareho ang kodigong panuri ng bawat mesa.',
  'guide.results.back':
    'Hindi kusang naipapadala ang mga resulta, kahit sa hotspot. Sa wakas ng laro, pipiliin ng bawat mesa ang “Ipadala ang resulta” at magda-download ng file. Dalhin ito sa laptop gamit ang Bluetooth, kable o memory card, saka gamitin ang “Pumili ng mga file” sa “Mga resulta”. Isang beses lang bibilangin ang larong dalawang beses dumating.',
  'guide.results.counts':
    'Kung walang mailipat, o sa papel naglaro ang mesa, gamitin ang “I-type ang mga bilang”.',
  'guide.results.erase':
    'Bago isauli ang hiniram na device, buksan ang mga naka-save na laro, saka ang “Backup at storage”, at piliin ang “Burahin ang lahat ng nakatago”.',
};
