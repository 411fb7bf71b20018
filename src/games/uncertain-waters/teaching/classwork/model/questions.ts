import type { Poll, Question } from '../../../../../shell/lesson/model/poll.ts';
import { ANSWERS } from '../../../../../shell/workshop/model/questions.ts';
import type { FloodEvent } from '../../../rules/engine/events.ts';
import type { PublicView } from '../../../rules/engine/state.ts';
import type { Translator } from '../../../../../kit/words/translator.ts';
import { chanceText } from '../../../players/odds/wording.ts';
import { conditionOf, sitesOf } from '../../../rules/engine/locations.ts';
import { floodOdds } from '../../../players/odds/location-odds.ts';
import { floodsLeft } from '../../../rules/engine/queries.ts';
import { locationName } from '../../../rules/narration/names.ts';
import '../../../../../shell/workshop/model/words.ts';
import './words.ts';
import '../../../rules/narration/words.ts';

const OPINIONS = [1, 2, 3] as const;

/** The same three as a workshop asks. */
export function opinionQuestions(kind: 'before' | 'after', t: Translator): Question[] {
  return OPINIONS.map((id) => ({
    kind,
    topic: String(id),
    question: t(`workshop.question.${id}`),
    options: ANSWERS.map((answer) => ({ id: answer, label: t(`workshop.answer.${answer}`) })),
  }));
}

/** Null once no flood can come, or no place can be harmed. Its options are the open places, by their ids. */
export function predictionIn(view: PublicView, t: Translator): Question | null {
  const open = sitesOf(view.locations).filter(({ location }) => conditionOf(location) === 'open');
  const floodCanCome = view.choice === 'roll' || (view.phase !== 'over' && floodsLeft(view) > 0);
  if (!floodCanCome || open.length < 2) return null;
  const options = open.map(({ space, location }) => ({
    id: location.id,
    label: t('vote.place', { space, name: locationName(location), tokens: location.tokens }),
  }));
  return { kind: 'prediction', question: t('class.predict'), options };
}

/** Sets each guess beside the odds as the dice were picked up, and beside what the flood then did. */
export function withOutcome(poll: Poll, beforeRoll: PublicView, { hits }: FloodEvent, t: Translator): Poll {
  // The card is known by now, so the odds do not rest on how the deck was made.
  const odds = floodOdds({ ...beforeRoll, deckOrigin: 'shuffled' });
  const options = poll.options.map((option) => {
    const hit = hits.find(({ location }) => location.id === option.id);
    const chance = odds.off
      ? 0
      : (odds.locations.find(({ location }) => location.id === option.id)?.destroyed ?? 0);
    const fate =
      hit?.after === 0
        ? t('class.fate.lost')
        : t('class.fate.stood', { count: hit ? hit.location.tokens - hit.after : 0 });
    return {
      ...option,
      right: hit?.after === 0,
      remark: t('class.odds-and-fate', { chance: chanceText(chance), fate }),
    };
  });
  return { ...poll, turn: beforeRoll.turnsPlayed + 1, options };
}
