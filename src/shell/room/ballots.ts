import type { Ballot, Saying } from './model/protocol.ts';
import { message, type Message } from '../../kit/words/message.ts';
import { countOf, type Poll, withAnswer } from '../lesson/model/poll.ts';
import { changeRoom, roomOf } from '../lesson/room.ts';
import './words.ts';

export function ballotFor(poll: Poll, id: string, showsCount: boolean): Ballot {
  const options = countOf(poll).options.map(({ label, count, remark, right }) => ({
    label,
    ...(showsCount && count > 0 && { count }),
    ...(poll.closed && { remark, right }),
  }));
  return { id: poll.id, question: poll.question, options, done: poll.closed || poll.voters.includes(id) };
}

/** Counts a phone's answer to the question that is before the whole room. */
export function takeAnswer(
  subject: { readonly id: string },
  phone: string,
  saying: Saying & { kind: 'answer' },
): Message | null {
  const { poll } = roomOf(subject);
  if (poll?.id !== saying.poll || poll.closed) return message('room.moved-on');
  changeRoom(subject, { poll: withAnswer(poll, phone, saying.option) });
  return null;
}
