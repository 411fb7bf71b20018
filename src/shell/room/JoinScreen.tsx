import { useEffect, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Awaited } from '../../kit/controls/on-demand.tsx';
import { goTo } from '../../kit/browser/address.ts';
import { readPreference } from '../../kit/browser/preferences.ts';
import { keepScreenAwake } from '../../kit/browser/screen.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ProblemNote } from '../../kit/controls/Note.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { TextField } from '../../kit/controls/TextField.tsx';
import { ScreenTitle } from '../../kit/controls/ScreenTitle.tsx';
import { bareCode } from '../../kit/numbers/codes.ts';
import { message, type Message } from '../../kit/words/message.ts';
import { frontOf } from '../fronts.ts';
import { useSettings } from '../settings/settings.ts';
import { say, useVisit, visit } from './guest.ts';
import { ROOM_CODE_LENGTH } from './model/protocol.ts';
import { PhoneGame } from './PhoneGame.tsx';
import { BallotView } from './BallotView.tsx';
import './words.ts';
import '../../kit/controls/words.ts';
import './room.css';

function CodeForm({ problem }: { problem?: Message }): ReactElement {
  const t = useT();
  const [typed, setTyped] = useState('');
  function submit(event: FormEvent): void {
    event.preventDefault();
    goTo(`/join/${bareCode(typed)}`);
  }
  return (
    <form className="stack" onSubmit={submit}>
      <ProblemNote problem={problem} />
      <TextField
        label={t('room.code')}
        className="join-code"
        autoCapitalize="characters"
        spellCheck={false}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" look="primary" disabled={bareCode(typed).length !== ROOM_CODE_LENGTH}>
        {t('room.join')}
      </Button>
    </form>
  );
}

/** The laptop words the game, so a phone whose owner has chosen no language takes the laptop's. */
function useHostsLanguage(language: string | undefined): void {
  useEffect(() => {
    if ((language === 'en' || language === 'fil') && readPreference('settings') === null)
      useSettings.setState({ language });
  }, [language]);
}

function Visiting(): ReactNode {
  const t = useT();
  const { link, view } = useVisit();
  if (link === 'closed') return <p className="phone-waiting">{t('room.closed')}</p>;
  if (link !== 'open' && link !== 'connecting') return <CodeForm problem={message(`room.refused.${link}`)} />;
  if (!view) return <output className="phone-waiting">{t('room.joining')}</output>;
  if (view.shut) return <p className="phone-waiting">{t(`room.${view.shut}`)}</p>;
  if (view.game) return <PhoneGame game={view.game} poll={view.poll} />;
  const { poll } = view;
  if (poll && !poll.done)
    return (
      <BallotView
        key={poll.id}
        ballot={poll}
        onChoose={(option) => say({ kind: 'answer', poll: poll.id, option })}
      />
    );
  const Errand = view.errand && frontOf(view.errand.game).Errand;
  return Errand ? <Errand /> : <p className="phone-waiting">{t('room.look-up')}</p>;
}

export function JoinScreen({ id }: { id: string }): ReactElement {
  const t = useT();
  const code = bareCode(id);
  const { link, view } = useVisit();
  useHostsLanguage(view?.language);
  useEffect(() => {
    if (code) visit(code);
    return keepScreenAwake();
  }, [code]);

  return (
    <div className="phone" data-link={link}>
      <header>
        <ScreenTitle title={t('room.join')}>{(code && view?.name) || t('room.join')}</ScreenTitle>
        <output>{code && view && link === 'connecting' && t('room.reconnecting')}</output>
      </header>
      <main className="stack">
        <Awaited fallback={<output>{t('common.loading')}</output>}>
          {code ? <Visiting /> : <CodeForm />}
        </Awaited>
      </main>
    </div>
  );
}
