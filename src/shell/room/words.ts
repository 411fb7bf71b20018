import { defineWords } from '../../kit/words/registry.ts';

const words = defineWords({
  'room.part': ['Phones', 'Telepono'],
  'room.open': ['Let phones join', 'Pasalihin ang mga telepono'],
  'room.open-help': [
    'Phones on the same Wi-Fi or hotspot scan a code and are in. No internet, app or account is needed.',
    'I-scan lang ng mga teleponong nasa iisang Wi-Fi o hotspot ang kodigo. Hindi kailangan ng internet, app o account.',
  ],
  'room.no-relay': [
    'A room needs the portable version of the game, running on this computer. Download its zip, open it and double-click Start. A backup carries your games there.',
    'Kailangan ng silid ang portable na bersiyon ng laro, na tumatakbo sa kompyuter na ito. I-download ang zip nito, buksan, at i-double-click ang Start. Madadala roon ng backup ang inyong mga laro.',
  ],
  'room.connecting': [
    'Looking for the server. If its window was closed, start it again: nothing is lost.',
    'Hinahanap ang server. Kung naisara ang window nito, buksan itong muli: walang mawawala.',
  ],
  'room.no-network': [
    'This computer is on no network. Join a Wi-Fi or a hotspot, and the code to scan will appear.',
    'Walang network ang kompyuter na ito. Kumonekta sa Wi-Fi o hotspot, at lalabas ang kodigong ii-scan.',
  ],
  'room.address': ['Address to join', 'Address na sasalihan'],
  'room.inviting': ['Show how to join', 'Ipakita kung paano sumali'],
  'room.lock': ['Lock the room', 'Ikandado ang silid'],
  'room.close': ['Close room {code}', 'Isara ang silid {code}'],
  'room.phones': [
    '{count, plural, =0 {No phone has joined yet} one {# phone is here} other {# phones are here}}',
    '{count, plural, =0 {Wala pang sumasali} one {# telepono ang narito} other {# na telepono ang narito}}',
  ],
  'room.away': ['Away', 'Wala'],
  'room.remove': ['Remove {name}', 'Alisin si {name}'],
  'room.approve': ['Allow: {seat}', 'Payagan: {seat}'],
  'room.decline': ['Not now', 'Huwag muna'],
  'room.nobody': ['If nobody arrives', 'Kung walang makasali'],
  'room.try.firewall': [
    'If this computer’s firewall asks about Node, allow it, on public networks too.',
    'Kung magtanong ang firewall ng kompyuter tungkol sa Node, payagan ito, pati sa mga public network.',
  ],
  'room.try.mobile-data': [
    'Turn off mobile data on the phones. With it on, Android passes over a Wi-Fi that has no internet.',
    'Patayin ang mobile data ng mga telepono. Kapag bukas ito, nilalaktawan ng Android ang Wi-Fi na walang internet.',
  ],
  'room.try.guest-network': [
    'A guest or school network may keep devices apart. Use a hotspot or your own router.',
    'Maaaring pinaghihiwalay ng guest network o ng network ng paaralan ang mga device. Gumamit ng hotspot o sariling router.',
  ],
  'room.try.hotspot': [
    'A hotspot takes only 5 to 10 devices. For a class, use one phone a team, or a cheap router.',
    '5 hanggang 10 device lang ang kaya ng hotspot. Sa klase, isang telepono bawat pangkat, o gumamit ng murang router.',
  ],
  'room.team-voting': ['A team is voting', 'Bumoboto ang isang pangkat'],
  'room.team-tied': ['The team’s vote is tied', 'Tabla ang boto ng pangkat'],
  'room.someone-asks': [
    'A phone asks for a seat. Answer it in the console, under Phones.',
    'May teleponong humihingi ng upuan. Sagutin ito sa console, sa Telepono.',
  ],
  'room.someone-tied': [
    'The team’s vote is tied. Play the move here, or settle it in the console, under Phones.',
    'Tabla ang boto ng pangkat. Itira ito rito, o pagpasyahan sa console, sa Telepono.',
  ],
  'room.scan': ['QR code to join the room', 'QR code para makasali sa silid'],
  'room.scan-or-type': ['Scan, or type the address and code', 'I-scan, o i-type ang address at kodigo'],
  'room.code': ['Room code', 'Kodigo ng silid'],
  'room.join': ['Join the room', 'Sumali sa silid'],
  'room.joining': ['Joining…', 'Sumasali…'],
  'room.reconnecting': ['Reconnecting…', 'Kumokonekta muli…'],
  'room.closed': ['The room is closed. Thank you for playing.', 'Sarado na ang silid. Salamat sa paglalaro.'],
  'room.locked': ['The room is locked. Ask whoever runs it to let you in.', 'Nakakandado ang silid. Magpapapasok sa namamahala nito.'],
  'room.removed': ['This phone was removed from the room.', 'Inalis sa silid ang teleponong ito.'],
  'room.take-seat': ['Take a role', 'Pumili ng papel'],
  'room.watch': ['No role: only predict and answer', 'Walang papel: huhula at sasagot lang'],
  'room.change-seat': ['You are: {seat}. Change', 'Kayo ang: {seat}. Palitan'],
  'room.asked': [
    'You have asked to be: {seat}. Waiting for a yes from the laptop.',
    'Hiniling ninyong maging: {seat}. Hinihintay ang pagpayag mula sa laptop.',
  ],
  'room.look-up': ['Look at the big screen. Your next question will come here.', 'Tumingin sa malaking screen. Dito lalabas ang susunod ninyong tanong.'],
  'room.sending': ['Sending…', 'Ipinapadala…'],
  'room.counted': ['Your vote is counted.', 'Nabilang na ang boto ninyo.'],
  'room.said': ['{text}', '{text}'],
  'room.moved-on': ['The game has moved on since you chose that.', 'Umusad na ang laro mula nang piliin ninyo iyon.'],
  'room.not-taken': ['The laptop did not take that.', 'Hindi iyon tinanggap ng laptop.'],
  'room.refused.no-room': ['No room has that code. Check it on the big screen.', 'Walang silid na may ganyang kodigo. Tingnan ito sa malaking screen.'],
  'room.refused.too-many-guesses': [
    'Too many wrong codes. Wait a minute, then try again.',
    'Masyadong maraming maling kodigo. Maghintay ng isang minuto, at subukan muli.',
  ],
  'room.refused.full': ['The room is full.', 'Puno na ang silid.'],
  'room.refused.not-this-computer': [
    'Only the computer that runs the server can host a room.',
    'Ang kompyuter lang na nagpapatakbo ng server ang puwedeng mag-host.',
  ],
  'room.refused.too-large': ['That is too large to send.', 'Masyadong malaki iyon para ipadala.'],
  'room.refused.too-fast': ['Too many taps at once. Wait a moment.', 'Masyadong sunod-sunod ang pindot. Maghintay sandali.'],
});

declare module '../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
