import type { guided as english } from '../en/guided.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const guided: TranslationOf<typeof english> = {
  'guided.title': 'Matutong maglaro',
  'guided.intro': 'May paparating na baha sa isang munting bayan sa tabing-dagat.',
  'guided.intro-help':
    'Apat na papel ang gagampanan mo, tig-isang tira, kasama ang isang gabay. Mga limang minuto lang ito, at puwede kang umalis anumang oras.',
  'guided.start': 'Simulan',
  'guided.coach': 'Gabay',
  'guided.show': 'Ituro mo',
  'guided.leave': 'Umalis sa aralin',
  'guided.leave-help':
    'Puwede mong tapusin ang larong ito nang mag-isa, o balikan ang aralin mula sa unang pahina.',
  'guided.play-alone': 'Ituloy nang walang gabay',
  'guided.mayor.draw':
    'Ikaw ang Alkalde. Nasa itaas ang anim na hakbang ng bawat tira. Hakbang 1: bumunot ng baraha. Pindutin ang napapalibutan ng kulay-rosas.',
  'guided.mayor.move':
    'May Piso ka mula sa sahod. Sa hakbang 2, kusang umusad ang klima. Hakbang 3: lumakad. Pindutin ang {place} sa tabing-dagat.',
  'guided.mayor.adapt':
    'Hakbang 4: umangkop. Ibili ng token ang yaman mo: Piso at Impluwensiya. May 4 ang Paaralan; ligtas ito kapag 8. Piliin ang {strategy}.',
  'guided.mayor.end':
    'Handa na ang Kabataan. Hakbang 6: kumuha ng 2 baraha ng yaman. Dito matatapos ang iyong tira.',
  'guided.farmer.draw':
    'Ikaw naman ang Magsasaka. 2 token lang ang Sakahan mo sa tabing-ilog, at mawawala ito kapag 0 na. Bumunot ng baraha.',
  'guided.farmer.move':
    'Mas matibay na ang Sakahan, at wala kang nagamit na hakbang. Baha pa rin ang kalsada, kaya manatili rito.',
  'guided.farmer.adapt':
    'Kapos sa pera? Laging libre ang {strategy}, at mahalaga ang bawat token. Piliin ito.',
  'guided.farmer.end':
    'Nasa iyo kung magbibigay ka, at wala pang nangangailangan ngayon. Kumuha ng yaman at tapusin ang tira.',
  'guided.drr-officer.draw':
    'Ikaw naman ang Opisyal ng DRR, na naghahanda sa bayan para sa sakuna. Dumidilim ang langit. Bumunot ng baraha.',
  'guided.drr-officer.move':
    'Laging gumagana ang pribilehiyo mo: ligtas sa baha ang kinaroroonan mo. Tuloy ang tira pagkatapos ng baha. Manatili rito.',
  'guided.drr-officer.adapt': 'May 5 token ang opisina mo. Piliin ang {strategy} para umabot ito sa 8.',
  'guided.drr-officer.end':
    'Kaunlaran ang puntos ninyo: dagdag 1 sa bawat matatag na lugar, bawas 2 sa bawat nawasak. Tapusin ang tira.',
  'guided.young-person.draw':
    'Panghuli, ikaw ang Kabataan. Tatlong ikot ang buong laro, pero isang ikot lang ang araling ito. Bumunot ng baraha.',
  'guided.young-person.move':
    'Doble ang bisa ng estratehiya mo ngayon! Kaya mong lumakad nang 6 na kalsada. Tulungan ang pinakamahihinang bahay: pindutin ang {place}.',
  'guided.young-person.adapt':
    'Dahil sa ibinigay ng Alkalde, kaya mo nang bilhin ang {strategy}. Piliin ito.',
  'guided.young-person.end': 'Magaling! Tapusin ang huling tira para makita ang wakas ng kuwento ng bayan.',
  'guided.gift':
    'Hakbang 5: magbigay. Sa sarili mong tira lang ito puwede, kaya maghanda na: kakapusin mamaya ang Kabataan. Bigyan siya ng {amount}.',
  'guided.privilege':
    'Hindi ka makakalakad, pero may pribilehiyo ang bawat papel. Isang beses sa laro, may 2 libreng token ka para sa Sakahan. Pindutin ang “{button}”.',
  'guided.tap': 'Pindutin sa mapa ang {place}.',
  'guided.confirm':
    'Makikita sa mapa ang mangyayari. Ituloy ito gamit ang dilaw na pindutan. Puwede mo itong bawiin kung magbago ang isip mo.',
  'guided.roll':
    'Baha! Tatamaan ang bawat lugar na nanganganib sa baybayin at tabing-ilog. Klima ang nagsasabi kung ilang dais. Maghagis na.',
  'guided.flood-survived':
    'Bawas 1 token kapag 3 o 4 ang dais, at bawas 2 kapag 5 o 6. Nakatayo pa ang lahat dahil naghanda ka. Magpatuloy.',
  'guided.flood-lost':
    'May lugar na naubusan ng token at nawasak. Sa susunod, unahin ang pinakamahihina bago dumating ang tubig. Magpatuloy.',
  'guided.back-to-move':
    'Bukas pa ang nilaktawang hakbang hangga’t wala kang ginagawang kasunod. Pindutin ang hakbang 3 sa itaas, saka pumunta sa {place}.',
  'guided.own.move':
    'May sarili kang diskarte, at ayos lang iyon. Lumakad sa alinmang umiilaw na puwesto, o manatili rito.',
  'guided.own.adapt':
    'Nagdaragdag ng token ang estratehiya sa kinaroroonan mo. Ang {strategy} ang pinakasulit dito. Piliin ito.',
  'guided.own.closed':
    'Lugar lang na may 1 hanggang 7 token ang madaragdagan. Magpatuloy, o bawiin ang lakad para pumunta sa iba.',
  'guided.own.end': 'Magbigay kung gusto mo, saka kumuha ng 2 baraha ng yaman para tapusin ang tira.',
  'guided.own.other':
    'Magandang paraan ng pagkatuto ang pagsubok. Sagutin ang tanong, at itutuloy ko ang aralin mula roon.',
  'guided.done': 'Marunong ka na!',
  'guided.done-help':
    'May tatlong ikot at tatlong baha ang buong laro, at walang nakakaalam kung kailan darating ang mga ito. Mag-usap, magplano at magbigayan.',
  'guided.full-game': 'Maglaro ng buong laro',
  'guided.buy': '{meaning} Pindutin ang “{button}” para gawin ito rito.',
};
