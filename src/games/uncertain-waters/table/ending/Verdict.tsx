import { Flag, History, ShieldCheck } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { eventsOf, type Game, stateOf } from '../../rules/record/game.ts';
import { type Message, message } from '../../../../kit/words/message.ts';
import type { PublicView } from '../../rules/engine/state.ts';
import { begunUnderOtherRules } from '../../../../shell/saves/model/played.ts';
import { earlierTry } from './same-floods.ts';
import { savedByChoices } from '../../debrief/model/saved.ts';
import { signed } from '../../../../kit/numbers/numbers.ts';
import { useLoaded } from '../../../../kit/controls/useLoaded.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import './words.ts';

function bandFact({ edition, development }: PublicView): Message {
  const next = edition.development.bands.find(({ from }) => from > development);
  if (!next) return message('verdict.best-band');
  return message('verdict.next-band', {
    count: next.from - development,
    ending: message(`ending.${next.id}`),
  });
}

/** What the group's choices were worth, and what is left to beat. */
export function Verdict({ game }: { game: Game }): ReactElement {
  const t = useT();
  const view = stateOf(game);
  const { value: earlier } = useLoaded(useCallback(() => earlierTry(game), [game]));
  const floods = eventsOf(game).filter((event) => event.type === 'flood-struck');
  const saved = savedByChoices(game.opening.locations, view, floods).standing.length;
  const before = earlier && stateOf(earlier).development;
  return (
    <ul className="plain-list verdict">
      {!begunUnderOtherRules(game) && (
        <li>
          <ShieldCheck aria-hidden /> {t('verdict.saved', { count: saved })}
        </li>
      )}
      <li>
        <Flag aria-hidden /> {t.say(bandFact(view))}
      </li>
      {typeof before === 'number' && (
        <li>
          <History aria-hidden />{' '}
          {t(
            `verdict.${view.development === before ? 'same' : view.development > before ? 'better' : 'worse'}`,
            { count: Math.abs(view.development - before), before: signed(before) },
          )}
        </li>
      )}
    </ul>
  );
}
