import {
  addressesIn,
  isNoReplyAddress,
  isOfficeAddress,
  isProgramAddress,
  usableAddress,
} from '../mail/addresses';
import type { Mailbox, Message } from '../mail/incoming-mail';
import { splitQuoted } from '../mail/own-words';
import { fold } from '../mail/plain-text';
import { isAnswerSubject } from '../mail/subject';
import { readForm, type FormFields } from './form-fields';

/** The address is empty where the writer cannot be answered by mail. */
export interface Writer extends Mailbox {
  phone?: string;
  /** Someone else's address sent the mail: a portal's, a form's or the hosts'. */
  relayed: boolean;
}

export type IsOwn = (address: string) => boolean;

const domainOf = (address: string) => address.toLowerCase().split('@')[1];
const nameParts = (text: string) => fold(text.slice(0, 300)).match(/\p{L}{3,}/gu) ?? [];

function isNamed({ name, address }: Mailbox, formName: string): boolean {
  const sender = nameParts(`${name} ${address.split('@')[0]}`).join(' ');
  return nameParts(formName).some((part) => sender.includes(part));
}

/** A signature and an address for the invoice have such lines too, and must not displace the sender. */
function isFormOfAnother({ from, subject, text }: Message, form: FormFields): boolean {
  if (isAnswerSubject(subject) || !form.address) return false;
  const isShared = isOfficeAddress(from.address);
  if (form.name && !isShared && isNamed(from, form.name)) return false;
  const saysForm = /formular|contact form/i.test(`${from.name} ${subject} ${text.slice(0, 300)}`);
  return form.name ? form.hasRequest || saysForm : form.hasRequest && saysForm;
}

/** The person whose words these are. A portal or a form sends for many, so it is the last resort. */
export function findWriter(message: Message, isOwn: IsOwn): Writer {
  const { from, replyTo } = message;
  const answerable = (address: string | undefined) =>
    address && usableAddress(address) && !isOwn(address) && !isNoReplyAddress(address)
      ? address
      : undefined;
  const isPersonal = (address: string) => !isProgramAddress(address) && !isOfficeAddress(address);
  const isForeign = (address: string) => domainOf(address) !== domainOf(from.address);

  const words = splitQuoted(message.text).own;
  const form = readForm(words);
  const byProgram = !answerable(from.address) || isProgramAddress(from.address);
  const isForm = byProgram || isFormOfAnother(message, form);
  const { name, phone } = isForm ? form : { name: undefined, phone: undefined };

  const asked = answerable(replyTo?.address);
  const namesOther = asked && asked.toLowerCase() !== from.address.toLowerCase();
  // A portal's footer gives its own address, under the same label.
  const filledIn = [isForm && answerable(form.address)].find(
    (address) => address && (isForeign(address) || (name && isPersonal(address))),
  );
  if (namesOther && (isPersonal(asked) || (!filledIn && (isForeign(asked) || !name)))) {
    const sameName = !byProgram && !isForm ? from.name : '';
    return { address: asked, name: replyTo?.name || name || sameName, phone, relayed: true };
  }
  if (filledIn) return { address: filledIn, name: name ?? '', phone, relayed: true };
  if (!byProgram) return { ...from, relayed: false };

  const mentioned = new Set(
    addressesIn(words).filter(answerable).filter(isForeign).filter(isPersonal),
  );
  const [address = ''] = mentioned.size === 1 ? mentioned : [];
  // Half an address in Reply-To still comes with the guest's name.
  const known = name ?? (replyTo && !usableAddress(replyTo.address) ? replyTo.name : '');
  if (address || known) return { address, name: known, phone, relayed: true };
  return { name: from.name, address: answerable(from.address) ?? '', relayed: false };
}
