import './debrief.css';
import { Maximize, Undo2 } from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { findingsOf } from './model/findings.ts';
import { canGoFullScreen, keepScreenAwake, toggleFullScreen } from '../../../kit/browser/screen.ts';
import type { Game } from '../rules/record/game.ts';
import { Button, LinkButton } from '../../../kit/controls/Button.tsx';
import { Page } from '../../../kit/controls/Page.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import { agendaOf, placeInAgenda, VERSIONS } from './agenda.ts';
import { SlideBar } from './SlideBar.tsx';
import { SLIDE_VIEWS } from './slides/slide-views.ts';
import { useBookmark } from './useBookmark.ts';
import { useComparisons } from './useComparisons.ts';
import { usePaging } from './usePaging.ts';
import '../../../shell/settings/words.ts';
import '../table/ending/words.ts';

export function Debrief({ game }: { game: Game }): ReactElement {
  const t = useT();
  const findings = useMemo(() => findingsOf(game), [game]);
  const comparisons = useComparisons(findings.deal);
  const [{ version, slide }, move] = useBookmark(game.id);
  const agenda = agendaOf(version, findings);
  const position = placeInAgenda(agenda, slide);
  const { id = 'feel', part = 'feel', minutes = 0 } = agenda[position] ?? {};
  const Slide = SLIDE_VIEWS[id];
  const question = t(`slide.${id}`);

  function turn(steps: number): void {
    const next = agenda[Math.min(Math.max(0, position + steps), agenda.length - 1)];
    if (next) move({ slide: next.id });
    window.scrollTo(0, 0);
  }
  const swipe = usePaging(turn);
  useEffect(() => keepScreenAwake(), []);

  const actions = (
    <>
      {game.options.whatIf && (
        <LinkButton to={`/debrief/${game.options.whatIf.of}`} look="night" icon={Undo2}>
          {t('what-if.original')}
        </LinkButton>
      )}
      {VERSIONS.map((length) => (
        <Button
          key={length}
          look="night"
          className="debrief-version"
          aria-pressed={length === version}
          onClick={() => move({ version: length })}
        >
          {t('debrief.minutes', { minutes: length })}
        </Button>
      ))}
      {canGoFullScreen() && (
        <Button look="night" icon={Maximize} iconOnly onClick={toggleFullScreen}>
          {t('settings.full-screen')}
        </Button>
      )}
    </>
  );

  return (
    <Page
      title={t(game.options.whatIf ? 'what-if.debrief' : 'debrief.title')}
      back={`/game/${game.id}`}
      width="full"
      actions={actions}
    >
      <div className="debrief" data-slide={id} {...swipe}>
        <section key={id} className="slide" aria-label={question}>
          <header>
            <h2>{question}</h2>
            <p>
              {id !== part && <strong>{t(`slide.${part}`)} </strong>}
              {minutes > 0 && t('debrief.minutes', { minutes })}
            </p>
          </header>
          <Slide game={game} findings={findings} comparisons={comparisons} />
        </section>
        <SlideBar agenda={agenda} position={position} onTurn={turn} />
      </div>
    </Page>
  );
}
