import { expect, test } from 'vitest';
import { apply } from '../../../../../../src/games/uncertain-waters/rules/engine/apply.ts';
import { classRecord } from '../../../../../../src/games/uncertain-waters/teaching/classwork/model/class-record.ts';
import { decisionIn } from '../../../../../../src/games/uncertain-waters/rules/narration/decision.ts';
import {
  exitTicket,
  exitTicketPaper,
} from '../../../../../../src/games/uncertain-waters/teaching/classwork/model/exit-ticket.ts';
import { findingsOf } from '../../../../../../src/games/uncertain-waters/debrief/model/findings.ts';
import { gameForSharing } from '../../../../../../src/games/uncertain-waters/workshop/model/private-words.ts';
import { inEnglish } from '../../../../../../src/kit/words/translator.ts';
import { newGame, randomGame } from '../../../../../support/games.ts';
import { stateOf } from '../../../../../../src/games/uncertain-waters/rules/record/game.ts';
import { toResultDocument } from '../../../../../../src/games/uncertain-waters/workshop/model/result-file.ts';
import { whyNot } from '../../../../../../src/games/uncertain-waters/rules/engine/legality.ts';

const games = ['A', 'B', 'C'].map((last) => randomGame({ seed: `K7Q2${last}` }));

test('every option that a team can vote for is legal, and voting alone reaches the ending', () => {
  let state = stateOf(newGame({ roles: 7 }));
  const leaves = ({ options }) => options.flatMap((option) => (option.next ? leaves(option.next) : [option]));
  for (let votes = 0; state.phase !== 'over'; votes++) {
    const options = leaves(decisionIn(state, { options: {} }));
    expect(options.filter(({ moves }) => whyNot(state, moves[0]))).toEqual([]);
    state = apply(state, options[(votes * 7) % options.length].moves[0]).state;
  }
});

test('an exit ticket is the same each time, and each question has its right answer in the key', () => {
  for (const game of games) {
    const ticket = exitTicket(game, inEnglish);
    expect(ticket).toEqual(exitTicket(game, inEnglish));
    const key = exitTicketPaper(game, inEnglish).sections[1].blocks[0].items;
    for (const [at, { options }] of ticket.entries())
      expect(key[at]).toContain(options.find(({ right }) => right).label);
    expect(ticket.find(({ topic }) => topic === 'saved').options.find(({ right }) => right).label).toBe(
      String(findingsOf(game).saved.standing.length),
    );
  }
});

test('what a class typed and answered stays out of a result', () => {
  const game = {
    ...games[0],
    classwork: { name: 'Sampaguita', answers: [{ topic: 'self', text: 'Pack a bag' }] },
  };
  expect(JSON.stringify(classRecord(game, [], () => '', inEnglish))).toMatch(/Sampaguita.*Pack a bag/);
  expect(JSON.stringify(toResultDocument({ game: gameForSharing(game) }))).not.toMatch(
    /Sampaguita|Pack a bag/,
  );
});
