import type { Strategy } from '../../../edition/edition.ts';
import { message, type Message } from '../../../i18n/message.ts';

export function purchaseLabel({ peso, power }: Strategy): Message {
  return message(peso + power > 0 ? 'do.buy' : 'do.for-free');
}
