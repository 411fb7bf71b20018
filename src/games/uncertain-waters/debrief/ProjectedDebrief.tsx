import { type ReactElement, useCallback, useEffect, useState } from 'react';
import type { AgendaItem } from './agenda.ts';
import type { Game } from '../rules/record/game.ts';
import { ProblemNote } from '../../../kit/controls/Note.tsx';
import { Slide } from './Slide.tsx';
import { findingsOf } from './model/findings.ts';
import { gameShelf, loadGame } from '../../../shell/saves/shelf.ts';
import { scrubTo } from './useScrubbed.ts';
import { useComparisons } from './useComparisons.ts';
import { useLoaded } from '../../../kit/controls/useLoaded.ts';
import { useT } from '../../../kit/controls/useT.ts';
import { ScreenTitle } from '../../../kit/controls/ScreenTitle.tsx';
import './words.ts';
import './debrief.css';

/** The projector reads the game from storage itself, so that no frame carries its deck. */
export interface DebriefShown {
  /** The game's id. */
  readonly debrief: string;
  readonly item: AgendaItem;
  readonly scrubbed: number | null;
}

function Steered({ game, item }: { game: Game; item: AgendaItem }): ReactElement {
  // Typed answers change the game, and none of its findings.
  const [findings] = useState(() => findingsOf(game));
  const comparisons = useComparisons(findings.deal);
  return (
    <div className="debrief" data-slide={item.id} inert>
      <Slide key={item.id} {...{ item, game, findings, comparisons }} />
    </div>
  );
}

export function ProjectedDebrief({
  shown: { debrief: id, item, scrubbed },
}: {
  shown: DebriefShown;
}): ReactElement {
  const t = useT();
  const { value: opened, problem } = useLoaded(
    useCallback(() => loadGame(id), [id]),
    gameShelf.subscribe,
  );
  useEffect(() => scrubTo(scrubbed), [scrubbed]);
  return (
    <main className="page-body page-full stack projected-debrief">
      <div className="visually-hidden">
        <ScreenTitle title={t('debrief.title')} />
      </div>
      <ProblemNote problem={problem} />
      {opened && <Steered key={id} game={opened.game as Game} item={item} />}
    </main>
  );
}
