import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import MailComposer from 'nodemailer/lib/mail-composer';
import type Mail from 'nodemailer/lib/mailer';
import { readJson, writeJson } from '../data-folder/durable-file';

export interface SentMail {
  kind: 'mail';
  /** Whom it was delivered to, whatever its headers say. */
  recipients: string[];
  /** The MIME message, in base64. */
  raw: string;
}

export interface Push {
  kind: 'push';
  topic: string;
  title?: string;
  message?: string;
  priority?: number;
  tags?: string[];
  click?: string;
}

export type Entry<T = SentMail | Push> = T & { id: string; sentAt: string };

export const compose = (mail: Mail.Options): Promise<Buffer> =>
  new MailComposer(mail).compile().build();

/** Everything that would have left the machine: mails and push notifications. */
export class Mailbox {
  private count: number;

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    this.count = parseInt(this.files().at(-1) ?? '0', 10);
  }

  add(content: SentMail | Push, id: string = randomUUID()): string {
    this.count += 1;
    const file = path.join(this.folder, `${String(this.count).padStart(9, '0')}.json`);
    writeJson(file, { ...content, id, sentAt: new Date().toISOString() });
    return id;
  }

  /** Oldest first. */
  entries(): Entry[] {
    return this.files().flatMap((file) => readJson<Entry>(path.join(this.folder, file)) ?? []);
  }

  clear(): void {
    for (const file of this.files()) rmSync(path.join(this.folder, file));
  }

  private files(): string[] {
    return readdirSync(this.folder)
      .filter((file) => file.endsWith('.json'))
      .sort();
  }
}
