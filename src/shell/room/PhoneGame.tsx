import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { Note } from '../../kit/controls/Note.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { frontOf } from '../fronts.ts';
import { BallotView } from './BallotView.tsx';
import { say } from './guest.ts';
import type { Ballot, GameView } from './model/protocol.ts';
import './words.ts';

function SeatChoice({
  game: { seats, seat, asked },
  onDone,
}: {
  game: GameView;
  onDone: () => void;
}): ReactElement {
  const t = useT();
  function take(id: string | null): void {
    void say({ kind: 'seat', seat: id });
    onDone();
  }
  return (
    <section className="ballot stack">
      <h2>{t('room.take-seat')}</h2>
      <div className="ballot-options">
        {seats.map(({ id, label }) => (
          <Button key={id} once aria-pressed={id === (asked ?? seat)} onClick={() => take(id)}>
            {label}
          </Button>
        ))}
        <Button look="quiet" once onClick={() => take(null)}>
          {t('room.watch')}
        </Button>
      </div>
    </section>
  );
}

/** The room's question comes first, then the seat's own move, then whatever there is to read. */
export function PhoneGame({ game, poll }: { game: GameView; poll?: Ballot }): ReactElement {
  const t = useT();
  const { seat, asked, ballot, hand, lines } = game;
  const [choosing, setChoosing] = useState(seat === null && asked === undefined);
  const labelOf = (id: string | null | undefined): string | undefined =>
    game.seats.find((known) => known.id === id)?.label;
  const { Hand } = frontOf(game.id);
  const asking = poll && (
    <BallotView
      key={poll.id}
      ballot={poll}
      onChoose={(option) => say({ kind: 'answer', poll: poll.id, option })}
    />
  );

  function question(): ReactNode {
    if (poll && !poll.done) return asking;
    if (choosing) return <SeatChoice game={game} onDone={() => setChoosing(false)} />;
    if (Hand && hand && seat !== null)
      return (
        <Hand
          seat={seat}
          view={hand.view}
          play={(move) => say({ kind: 'move', position: hand.position, move })}
        />
      );
    if (ballot)
      return (
        <BallotView
          key={ballot.id}
          ballot={ballot}
          onChoose={(option) => say({ kind: 'vote', ballot: ballot.id, option })}
        />
      );
    return asking ?? <p className="phone-waiting">{t('room.look-up')}</p>;
  }

  return (
    <>
      {!choosing && !hand && (
        <div className="phone-glance">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
      {asked !== undefined && <Note>{t('room.asked', { seat: labelOf(asked) ?? '' })}</Note>}
      {question()}
      {!choosing && (
        <Button look="quiet" className="phone-seat" onClick={() => setChoosing(true)}>
          {seat === null ? t('room.take-seat') : t('room.change-seat', { seat: labelOf(seat) ?? '' })}
        </Button>
      )}
    </>
  );
}
