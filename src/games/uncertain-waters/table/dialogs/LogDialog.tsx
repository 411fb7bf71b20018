import './dialogs.css';
import { useState, type ReactElement } from 'react';
import { fullStory } from '../../rules/narration/full-story.ts';
import type { TurnStory } from '../../rules/narration/story.ts';
import type { Game } from '../../rules/record/game.ts';
import { Pawn } from '../art/Pawn.tsx';
import { Dialog } from '../../../../kit/controls/Dialog.tsx';
import { Switch } from '../../../../kit/controls/fields.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { Lines } from '../../../../kit/controls/Lines.tsx';
import '../words.ts';
import '../../../../shell/table/words.ts';

export function LoggedTurn({ story }: { story: TurnStory }): ReactElement {
  const t = useT();
  return (
    <section className="logged-turn">
      <h3>
        <Pawn role={story.role} /> {t.say(story.heading)}
      </h3>
      <Lines lines={story.lines} />
    </section>
  );
}

export function LogDialog({ game, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const t = useT();
  const [notesShown, setNotesShown] = useState(false);
  const newestFirst = fullStory(game, notesShown ? 'shown' : 'hidden').reverse();
  return (
    <Dialog title={t('table.log')} onClose={onClose}>
      <p className="hint">{t(newestFirst.length > 0 ? 'table.log-order' : 'table.log-empty')}</p>
      {game.history.entries.some((entry) => entry.kind === 'note' && entry.text !== '') && (
        <Switch label={t('console.show-notes')} value={notesShown} onChange={setNotesShown} />
      )}
      {newestFirst.map((story) => (
        <LoggedTurn key={story.turn} story={story} />
      ))}
    </Dialog>
  );
}
