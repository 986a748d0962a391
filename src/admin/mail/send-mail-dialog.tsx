import { useEffect, useEffectEvent, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useMatch } from 'react-router-dom';
import { outgoingMailSchema, replySubject } from '#domain/mail/outgoing-mail';
import { placeholdersIn } from '#domain/mail/placeholders';
import type { Contact } from '#api/contacts/contact';
import type { Mail } from '#api/mail/mail';
import { NotSent, useSendEmail } from '#api/mail/send';
import {
  Dialog,
  FormDialog,
  Notice,
  TextAreaField,
  TextField,
  useRequestId,
  useZodForm,
} from '#kit';
import { AttachmentField } from './attachment-field';
import { TemplateButtons } from './template-buttons';

const TITLE = 'E-Mail senden';
const SENT_FROM_CONTACT = { text: 'E-Mail wurde erfolgreich versendet!', closeAfterMs: 3000 };
const SENT_FROM_LIST = { text: 'E-Mail erfolgreich gesendet!', closeAfterMs: 2000 };

const schema = outgoingMailSchema.superRefine((mail, context) => {
  for (const name of ['subject', 'message'] as const) {
    const open = placeholdersIn(mail[name]).map((placeholder) => `{{${placeholder}}}`);
    const message = `Bitte ersetzen Sie noch: ${open.join(', ')}`;
    if (open.length > 0) context.addIssue({ code: 'custom', path: [name], message });
  }
});

function SentDialog({ onClose }: { onClose: () => void }) {
  const { text, closeAfterMs } = useMatch('/admin/contacts/:id')
    ? SENT_FROM_CONTACT
    : SENT_FROM_LIST;
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = setTimeout(() => close(), closeAfterMs);
    return () => clearTimeout(timer);
  }, [closeAfterMs]);
  return (
    <Dialog title={TITLE} size="small" onClose={onClose}>
      <Notice tone="success">{text}</Notice>
    </Dialog>
  );
}

interface SendMailDialogProps {
  contact?: Contact;
  replyTo?: Mail;
  onClose: () => void;
}

export function SendMailDialog({ contact, replyTo, onClose }: SendMailDialogProps) {
  const send = useSendEmail();
  const requestId = useRequestId();
  const [files, setFiles] = useState<readonly File[]>([]);
  const form = useZodForm(schema, {
    to: contact?.email ?? replyTo?.emailReplyTo ?? '',
    subject: replyTo ? replySubject(replyTo.subject) : '',
    message: '',
  });

  // What the outbox holds is not lost by closing the dialog.
  const [subject, message] = useWatch({ control: form.control, name: ['subject', 'message'] });
  const isRecorded =
    send.error instanceof NotSent &&
    send.variables?.subject === subject.trim() &&
    send.variables.message === message.trim();

  if (send.isSuccess) return <SentDialog onClose={onClose} />;
  return (
    <FormDialog
      title={TITLE}
      size="large"
      form={form}
      unsaved={files.length > 0}
      unguarded={isRecorded}
      onClose={onClose}
      submitLabel="Senden"
      pendingLabel="Wird gesendet..."
      errorPrefix="Fehler beim E-Mail-Versand"
      invalidMessage="Bitte füllen Sie alle erforderlichen Felder aus."
      onSubmit={async (mail) => {
        await send.mutateAsync({
          ...mail,
          files,
          requestId,
          contactId: contact?.id,
          replyToId: replyTo?.id,
        });
        return false;
      }}
    >
      <TextField name="to" type="email" label="An" required />
      <TemplateButtons contact={contact} replyTo={replyTo} />
      <TextField name="subject" label="Betreff" required />
      <TextAreaField name="message" label="Nachricht" rows={12} required />
      <AttachmentField files={files} onChange={setFiles} />
    </FormDialog>
  );
}
