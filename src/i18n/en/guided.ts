export const guided = {
  'guided.title': 'Learn to play',
  'guided.intro': 'A flood is on its way to a small town by the sea.',
  'guided.intro-help':
    'Play one turn as each of four roles, with a coach beside you. It takes about five minutes, and you can leave at any time.',
  'guided.start': 'Start',
  'guided.coach': 'Coach',
  'guided.show': 'Show me',
  'guided.leave': 'Leave the lesson',
  'guided.leave-help':
    'You can finish this game by yourself, or come back to the lesson from Continue on the home screen.',
  'guided.play-alone': 'Play on without the coach',
  'guided.mayor.draw':
    'You are the Mayor. Every turn has the six steps shown at the top. Step 1 is to draw a card. A pink ring marks what to press.',
  'guided.mayor.move':
    'Pay Day gave you a Peso. In step 2 the climate moved by itself. Step 3 is to move: tap the {place}, right by the sea.',
  'guided.mayor.adapt':
    'Step 4 is to adapt: spend Pesos and Power on tokens. The School has 4, and at 8 no flood can harm it. Pick {strategy}.',
  'guided.mayor.end':
    'The Young Person is ready now. Step 6 is to collect 2 currency cards, which ends your turn.',
  'guided.farmer.draw':
    'Now you are the Farmer. Your Farm by the river has only 2 tokens, and at 0 it is lost for good. Draw a card.',
  'guided.farmer.move':
    'The Farm is stronger, and that used none of your steps. The road is still flooded, so stay here.',
  'guided.farmer.adapt': 'Short of money? {strategy} is always free, and every token counts. Pick it.',
  'guided.farmer.end': 'Giving is up to you, and nobody needs more just now. Collect and end your turn.',
  'guided.drr-officer.draw':
    'Now you are the DRR Officer, who gets the town ready for disasters. The sky is turning dark. Draw a card.',
  'guided.drr-officer.move':
    'Your privilege is always on: floods spare the place where you stand. Your turn goes on after a flood. Stay here.',
  'guided.drr-officer.adapt': 'Your office has 5 tokens. Pick {strategy} to bring it to 8.',
  'guided.drr-officer.end':
    'Each resilient place adds 1 to development, your team’s score. A destroyed one takes away 2. End your turn.',
  'guided.young-person.draw':
    'Last, you are the Young Person. A full game has three rounds, but this lesson stops after one. Draw a card.',
  'guided.young-person.move':
    'Your strategy counts double this turn! You can walk 6 roads, so help the weakest homes: tap {place}.',
  'guided.young-person.adapt': 'Now the gift pays off: alone, you could not afford {strategy}. Pick it.',
  'guided.young-person.end': 'Well done! End the last turn to see how your town’s story ends.',
  'guided.gift':
    'Step 5 is to give. You can give only on your own turn, so think ahead: the Young Person will soon need more. Give them {amount}.',
  'guided.privilege':
    'You cannot walk, but every role has a privilege. Yours puts 2 free tokens on a Farm, once a game. Press “{button}”.',
  'guided.tap': 'Tap the {place} on the map.',
  'guided.confirm':
    'The map shows what will happen. Confirm it with the yellow button. If you change your mind, there is Undo.',
  'guided.roll':
    'A flood! It hits every open place on the coast and by the river. The climate says how many dice to roll. Roll now.',
  'guided.flood-survived':
    'A roll of 3 or 4 washes away 1 token, and a 5 or 6 washes away 2. Every place still stands, because you prepared. Continue.',
  'guided.flood-lost':
    'A place ran out of tokens and is destroyed. Next time, help the weakest places before the water comes. Continue.',
  'guided.back-to-move':
    'A skipped step stays open until you do a later one. Tap step 3 at the top, then walk to {place}.',
  'guided.own.move':
    'You have found your own way, and that is fine. Walk to any glowing space, or stay here.',
  'guided.own.adapt': 'A strategy adds tokens where you stand. {strategy} is the best buy here. Pick it.',
  'guided.own.closed':
    'Only a place with 1 to 7 tokens can take more. Continue, or use Undo to go somewhere else.',
  'guided.own.end': 'Give anything you like, then collect 2 currency cards to end your turn.',
  'guided.own.other':
    'Trying things out is a good way to learn. Answer the question in the panel, and I will carry on from there.',
  'guided.done': 'You know how to play!',
  'guided.done-help':
    'A full game has three rounds and three floods, and nobody knows when they will come. Talk, plan and share.',
  'guided.full-game': 'Play a full game',
  'guided.buy': '{meaning} Press “{button}” to do that here.',
};
