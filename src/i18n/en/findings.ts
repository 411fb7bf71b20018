export const findings = {
  'finding.town':
    'The town ended with {resilient, plural, one {# place} other {# places}} resilient, {open} open and {destroyed} destroyed.',
  'finding.development': 'Development ranged from {low} to {high}, and ended at {end} ({band}).',
  'finding.no-floods': 'No flood struck in these turns.',
  'finding.climate':
    '{heavy, plural, =0 {No flood rolled two dice: each came while the climate was mild.} other {A warmer climate made # of {floods, plural, one {# flood} other {# floods}} roll two dice.}}',
  'finding.nothing-to-save': 'These floods would have destroyed nothing, even if nobody had acted.',
  'finding.saved':
    'If nobody had acted, these floods would have destroyed {lost, plural, one {# place} other {# places}}. {saved, plural, =0 {{lost, plural, one {It was} other {They were}} lost in your game too.} one {{lost, plural, one {It} other {One of them}} stands because of you.} other {# of them stand because of you.}}',
  'finding.luck':
    '{verdict} Of {deals, number} other deals, {harsher, number} were harsher, {same, number} the same and {gentler, number} gentler.',
  'luck.lucky': 'Your floods were gentler than most.',
  'luck.ordinary': 'Your floods were about average.',
  'luck.unlucky': 'Your floods were harsher than most.',
  'left-out.other-rules':
    'Part of this game was played under an earlier version of the rules, so its floods cannot be gone over again.',
  'left-out.scripted':
    'This game’s cards were set out beforehand, not shuffled, so there is no luck of the deal to measure.',
  'left-out.overridden':
    'The facilitator changed this game outside the rules, so it cannot fairly be compared with other deals or with the computer players.',
  'left-out.rewound':
    'This game was rewound, so the group knew some of what was coming. It cannot fairly be compared with other deals or with the computer players.',
  'left-out.unfinished': 'This game is not over yet.',
  'finding.group-lost': 'Your group lost {lost, plural, =0 {no places} one {# place} other {# places}}.',
  'finding.same-deal': '{group} On the same deal, the computer players lost from {least} to {most}.',
  'finding.same-deal-alike':
    '{group} On the same deal, {least, plural, =0 {no computer player lost any} other {each computer player lost #}}.',
  'turning.lost-by-one': 'With one more token, {place} would have outlasted the {flood}.',
  'turning.in-time': '{place} was strengthened just in time for the {flood}.',
  'turning.shielded': 'The DRR shield kept the {flood} from destroying {place}.',
  'turning.held-on': '{place} came through the {flood} with one token left.',
  'turning.worst-flood': 'The {flood} destroyed {lost} places at once.',
  'turning.one-short': '{place} ended one token short of resilient.',
  'turning.unspent': 'The group still held {amount} when its chances to spend ran out.',
  'finding.gifts':
    '{cards, plural, =0 {No currency changed hands.} one {# currency card changed hands.} other {# currency cards changed hands.}}',
  'finding.gifts-and-election':
    '{cards, plural, one {# currency card} other {# currency cards}} changed hands, {byElection} of them in a Mayor’s Election.',
  'finding.no-strategies': 'The group used no strategies.',
  'finding.spending':
    'The group used {purchases, plural, one {# strategy} other {# strategies}} and spent {amount}.',
  'finding.zone-spending': 'The most was spent in {zones}.',
  'finding.nothing-spent': 'Nothing was spent.',
  'finding.zone-loss': 'The most places were lost in {zones}.',
  'finding.nothing-lost': 'No place was lost.',
  'finding.mix': '{kinds} strategies were used most: {count}{tied, plural, =1 {} other { each}} of {total}.',
  'finding.favourite': 'The group used {strategy} {count, plural, one {once} other {# times}}.',
  'kind.built': 'Built',
  'kind.nature': 'Nature-based',
  'kind.social': 'Social',
  'kind.other': 'Unclassified',
  'intervention.note': 'Note: {text}',
  'intervention.rewind': 'The facilitator rewound the game to turn {turn}.',
  'intervention.no-change': 'The facilitator made an override that changed nothing.',
  'intervention.undone': '{what} (Later undone.)',
  'intervention.rewound': '{what} (Later taken back by a rewind.)',
  'method.development':
    'Development rises by 1 when a place becomes resilient during play, and falls by 2 when one is destroyed.',
  'method.climate':
    'The cards’ arrows steer the climate, which sets how many dice a flood rolls. Grey lines are the paths not taken.',
  'method.saved':
    'Method: your floods, with the same zones and damage, strike the opening town with no strategies, grants, swaps or shield.',
  'method.built':
    '{count, plural, one {# place built during the game is} other {# places built during the game are}} left out.',
  'method.lost-only-in-play':
    '{count, plural, one {# place that was lost} other {# places that were lost}} would have stood.',
  'method.tokens-set': 'Your town includes the facilitator’s changes to tokens.',
  'method.luck':
    'Method: your floods, and those of {deals, number} other deals of the same difficulty, strike the opening town while nobody acts. This measures the floods only, not luck with currency or action cards.',
  'method.same-deal':
    'Method: the same town, roles, cards and dice, with the deck hidden. The Planner plays once; each other bar is the middle game of {games}. One deal is too little to rank players.',
  'method.forecast': 'A Weather Forecast can change when a flood comes and how many dice it rolls.',
  'method.ended-early': 'All stop after {turns} turns, as your game did.',
  'method.gifts': 'A wider ribbon is more cards. Cards that the Mayor handed out in an Election count too.',
  'method.role-spending':
    'Roles start with different means, and a role that gives its cards away spends less. This is not a score.',
  'method.zone-spending': 'A strategy counts in the zone where it was used. Volunteering costs nothing.',
  'method.mix':
    'The three kinds are our own classification (model-labelled), not part of the printed game. Many real strategies are a mix.',
  'chart.turn': 'Turn',
  'chart.flood': 'Flood',
  'chart.flood-cell': '{flood}, damage {damage}',
  'chart.development': 'Development',
  'chart.development-by-turn': 'Development, turn by turn',
  'chart.climate-by-turn': 'The climate, turn by turn',
  'chart.warmth': 'Warmth',
  'chart.next-dice': 'Dice for a flood',
  'chart.saved': 'The town with and without your choices',
  'chart.town': 'Town',
  'chart.with-choices': 'With your choices',
  'chart.without-choices': 'If nobody had acted',
  'chart.luck': 'Your floods among {deals, number} other deals',
  'chart.lost-untended': 'Places lost if nobody acts',
  'chart.your-floods': 'Your floods',
  'chart.deals': 'Deals',
  'chart.same-deal': 'Your group and the computer players on the same deal',
  'chart.player': 'Player',
  'chart.your-group': 'Your group',
  'chart.gifts': 'Currency given between roles',
  'chart.gave': 'Gave',
  'chart.received': 'Received',
  'chart.role': 'Role',
  'chart.role-spending': 'Spending by role',
  'chart.zone': 'Zone',
  'chart.zone-spending': 'Spending by zone',
  'chart.places-lost': 'Places lost',
  'chart.lost-of': '{lost} of {places}',
  'chart.mix': 'Strategies by kind',
  'chart.kind': 'Kind',
  'chart.times-used': 'Times used',
  'intervention.rewound-note': '{text} (This turn was later rewound.)',
};
