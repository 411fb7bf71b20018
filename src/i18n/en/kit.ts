export const kit = {
  'kit.printer-help':
    'Print in landscape, on one side, at actual size. To make a PDF, choose Save as PDF as the printer.',
  'kit.paper': 'Paper',
  'kit.paper.a4': 'A4',
  'kit.paper.letter': 'Letter',
  'kit.sheets': '{count, plural, one {# sheet} other {# sheets}}',
  'kit.colour': 'Pictures in colour',
  'kit.choose-parts': 'Print only some parts',
  'kit.contents': 'In this kit',
  'kit.codes': 'Game code {code} · Check code {check}',
  'kit.page': '{number} of {count}',
  'kit.part.setup': 'Setting up',
  'kit.part.turn': 'On your turn',
  'kit.part.board': 'Board',
  'kit.part.tiles': 'Tiles',
  'kit.part.cards': 'Action and flood cards',
  'kit.part.currency': 'Currency cards',
  'kit.part.pieces': 'Pawns and tokens',
  'kit.part.roles': 'Role menus',
  'kit.part.trackers': 'Trackers',
  'kit.part.secrets': 'For the facilitator only',
  'kit.aim': 'Everyone plays as one team. Make the town’s places resilient before the floods destroy them.',
  'kit.cutting':
    'Cut the tiles, cards, currency, pawns, tokens and menus along their grey lines. If cards show through, glue them to card or keep the deck in an envelope. Two dice help, and beans or coins make good tokens.',
  'kit.deck': 'Building the deck',
  'kit.deck.of-shade': '{count} {shade}',
  'kit.deck.pick':
    'Without looking, pick the floods ({floods}) and {actions} action cards. Put the rest away unseen.',
  'kit.deck.piles':
    'Shuffle the floods and deal them into three piles: {floods}, in that order. Add action cards until each pile has {roles} cards.',
  'kit.deck.stack':
    'Shuffle each pile by itself. Stack them face down, the first on top: {turns} cards, one for each turn.',
  'kit.deck.same':
    'To meet the same floods as every table with this code, have the facilitator stack the deck from the last page instead.',
  'kit.setup.tiles':
    'Lay each tile on its space with its starting tokens, as listed here and as its black dots show. Keep the spares beside the board.',
  'kit.setup.roles':
    'Choose {roles} roles. One must be the Mayor, who plays first; the rest follow in seating order. With fewer people, some play two.',
  'kit.setup.currency':
    'Give each role its menu and starting currency, face up, and place its pawn. Shuffle the other currency cards into one face-down pile.',
  'kit.setup.trackers': 'Put a marker on the start of each tracker.',
  'kit.setup.deck': 'Build the deck as page 1 says.',
  'kit.role-start': 'Starts on {place} with {amount}.',
  'kit.any-space': 'any space',
  'kit.on-spaces': 'space {spaces}',
  'kit.spaces': 'Spaces',
  'kit.starting-tokens': 'Starting tokens',
  'kit.spare': 'spare',
  'kit.strategy': 'Strategy',
  'kit.tokens': 'Tokens',
  'kit.only-zones': '(zone {zones} only)',
  'kit.start': 'Start',
  'kit.range': '{from} to {to}',
  'kit.step.draw': 'Turn over the top card and do what it says, as far as you can.',
  'kit.step.climate':
    'Move the climate marker one position. When it leaves a fork, it follows the card’s arrow.',
  'kit.step.move': 'Walk up to 4 roads, or stay. You cannot enter or cross a destroyed location.',
  'kit.step.adapt':
    'You may buy one strategy from your menu for the open location where you stand. Discard its cost and add its tokens.',
  'kit.step.give': 'You may give any of your currency to anyone, however far away.',
  'kit.step.collect': 'Take 2 currency cards. When the pile is empty, shuffle the discards into a new one.',
  'kit.topic.floods': 'Floods',
  'kit.rule.floods':
    'Roll the dice that the climate position shows, before the marker moves. Each die does 0 damage on 1 or 2, 1 on 3 or 4, and 2 on 5 or 6. Every open location in the card’s zones loses that many tokens in all.',
  'kit.topic.tokens': 'Tokens',
  'kit.rule.tokens':
    'A location with 1 to 7 is open. At 8 it is resilient and safe for good: development rises by 1. At 0 it is destroyed for good: turn its tile over, and development falls by 2. Only open locations take tokens.',
  'kit.topic.privileges': 'Privileges',
  'kit.rule.privileges':
    'A once-a-game privilege is free. Use it on your own turn, after step 2 and before step 6, and tick its box.',
  'kit.topic.cards': 'Cards',
  'kit.rule.cards':
    'A move made by a card needs no roads, and you still get step 3. Whoever has no Peso pays no Tax. A new tile enters with its starting tokens.',
  'kit.topic.end': 'The end',
  'kit.rule.end':
    'After the turn that draws the last card, read the ending of the band where the development marker stands.',
  'kit.climate-help':
    'The marker moves one position to the right every turn, and stays at the end. From a fork it goes up on an up arrow and down on a down arrow. A flood rolls 1 die on a round position and 2 dice on a square one.',
  'kit.development-help':
    'Start at {start}. Move up 1 when a location becomes resilient and down 2 when one is destroyed. The marker stops at either end, and play goes on.',
  'kit.pieces-help':
    'Fold each pawn on its dotted line to stand it up. The thermometer and the seedling mark the trackers, and the shields are resilience tokens. With no dice, draw one of the six faces from a cup, and put it back each time.',
  'kit.assemble':
    'Row {row} of 3, {side, select, left {left} other {right}}. Cut along any dashed edge, lay it over the sheet above or to the left so that the round marks meet, and tape it.',
  'kit.secrets.help':
    'Keep this page from the players. Stack the deck in this order, card 1 on top, matching each card’s arrow. When a flood comes, read out its dice instead of rolling. A flood of one die uses the first.',
  'kit.secrets.round': 'Round {round}',
  'kit.secrets.limits':
    'A Weather Forecast can change when a flood comes and how many dice it rolls. The currency is shuffled by hand, so it will differ from the app’s.',
  'kit.title': 'Print kit',
  'kit.intro': 'The whole game on paper, to cut out and play with no power.',
};
