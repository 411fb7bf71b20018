import './room.css';
import { Smartphone, UserX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { Disclosure, Switch } from '../../kit/controls/fields.tsx';
import { Note } from '../../kit/controls/Note.tsx';
import { Select } from '../../kit/controls/Select.tsx';
import { useNow } from '../../kit/controls/useNow.ts';
import { useT } from '../../kit/controls/useT.ts';
import { Lines } from '../../kit/controls/Lines.tsx';
import { changeGuest, changeRoster, closeRoom, openRoom, useHosting, useInvitation } from './host.ts';
import { JoinCard } from './JoinCard.tsx';
import { withGuest, type Guest, type Roster } from './model/roster.ts';
import './words.ts';

/** How long an empty room waits before it says what to try. */
const PATIENCE_MS = 30_000;
const THINGS_TO_TRY = ['firewall', 'mobile-data', 'guest-network', 'hotspot'] as const;

interface RoomPanelProps {
  /** The id of the game or workshop. */
  readonly subject: string;
  /** What a phone is doing, and whatever the host can do about it. */
  readonly about: (id: string, guest: Guest) => ReactNode;
  readonly children?: ReactNode;
}

function Guests({ roster, about }: { roster: Roster } & Pick<RoomPanelProps, 'about'>): ReactElement {
  const t = useT();
  const ids = useHosting((hosting) => hosting.present);
  const guests = Object.entries(roster.guests).filter(([, { removed }]) => !removed);
  const waitingFirst = guests.sort(
    ([, a], [, b]) => Number(b.asked !== undefined) - Number(a.asked !== undefined),
  );
  return (
    <>
      <output>
        <strong>{t('room.phones', { count: guests.filter(([id]) => ids.includes(id)).length })}</strong>
      </output>
      <ul className="plain-list room-guests">
        {waitingFirst.map(([id, guest]) => (
          <li key={id}>
            <div className="row">
              <strong>{guest.name}</strong>
              {!ids.includes(id) && <span className="tag">{t('room.away')}</span>}
              {about(id, guest)}
            </div>
            <Button
              look="quiet"
              icon={UserX}
              iconOnly
              once
              onClick={() => changeGuest(id, { removed: true, seat: undefined, table: undefined })}
            >
              {t('room.remove', { name: guest.name })}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function WhatToTry({ roster }: { roster: Roster }): ReactElement {
  const t = useT();
  const nobodyCame = useNow(5000) - roster.openedAt > PATIENCE_MS && Object.keys(roster.guests).length === 0;
  return (
    <Disclosure summary={t('room.nobody')} open={nobodyCame}>
      <Lines lines={THINGS_TO_TRY.map((thing) => t(`room.try.${thing}`))} />
    </Disclosure>
  );
}

export function RoomPanel({ subject, about, children }: RoomPanelProps): ReactElement {
  const t = useT();
  const { roster, link, addresses } = useHosting();
  const invitation = useInvitation(true);
  const set = (change: Partial<Roster>): void => changeRoster((now) => ({ ...now, ...change }));

  if (!roster) {
    return (
      <>
        <Button look="primary" icon={Smartphone} once onClick={() => void openRoom(subject)}>
          {t('room.open')}
        </Button>
        {link === 'no-relay' ? (
          <Note tone="warning">{t('room.no-relay')}</Note>
        ) : (
          <p className="hint">{t('room.open-help')}</p>
        )}
      </>
    );
  }
  return (
    <>
      {link === 'connecting' && <Note tone="warning">{t('room.connecting')}</Note>}
      {link === 'open' && !invitation && <Note tone="warning">{t('room.no-network')}</Note>}
      {children}
      {invitation && roster.inviting && <JoinCard invitation={invitation} />}
      {invitation && addresses.length > 1 && (
        <Select
          label={t('room.address')}
          value={invitation.address}
          options={addresses.map((value) => ({ value, label: value }))}
          onChange={(address) => set({ address })}
        />
      )}
      <div>
        <Switch
          label={t('room.inviting')}
          value={roster.inviting}
          onChange={(inviting) => set({ inviting })}
        />
        <Switch
          label={t('room.lock')}
          value={roster.locked}
          onChange={(locked) =>
            changeRoster((now) => useHosting.getState().present.reduce(withGuest, { ...now, locked }))
          }
        />
      </div>
      <Guests roster={roster} about={about} />
      <WhatToTry roster={roster} />
      <Button look="danger" once onClick={closeRoom}>
        {t('room.close', { code: roster.code })}
      </Button>
    </>
  );
}
