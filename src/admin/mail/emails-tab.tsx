import { SquarePen } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DIRECTION_LABELS } from '#domain/contacts/contact-values';
import { useMailList, type MailQuery } from '#api/mail/mail-list';
import {
  Button,
  DataTable,
  FilterSelect,
  Loading,
  optionsOf,
  QueryFrame,
  Row,
  SearchBox,
  useSession,
} from '#kit';
import { MAIL_COLUMNS } from './mail-columns';
import { MailDialog } from './mail-dialog';
import { MoreButton } from './more-button';
import { SendMailDialog } from './send-mail-dialog';

const DIRECTIONS = optionsOf({ ALL: 'Alle E-Mails', ...DIRECTION_LABELS });
const TYPING_PAUSE_MS = 350;

/** The server searches, so it is asked only once typing pauses. */
function useAfterPause(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}

export function EmailsTab() {
  const { isAdmin } = useSession();
  const [params, setParams] = useSearchParams();
  const [typed, setTyped] = useState('');
  const [direction, setDirection] = useState<MailQuery['direction']>('ALL');
  const [writing, setWriting] = useState(false);
  const mails = useMailList({ search: useAfterPause(typed.trim()), direction });
  const openId = params.get('mail');

  // In the address, so that a notification can link to a mail that has no contact.
  const open = (id?: string) =>
    setParams(
      { tab: 'emails', ...(id && { mail: id }) },
      { replace: true, preventScrollReset: true },
    );

  return (
    <>
      <Row>
        <SearchBox
          label="E-Mails durchsuchen"
          placeholder="Absender, Betreff oder Inhalt"
          value={typed}
          onChange={setTyped}
        />
        <FilterSelect
          name="direction"
          label="Richtung"
          options={DIRECTIONS}
          value={direction}
          onChange={setDirection}
        />
        {isAdmin && (
          <Button variant="primary" icon={SquarePen} onClick={() => setWriting(true)}>
            Neue E-Mail
          </Button>
        )}
      </Row>
      {mails.isPlaceholderData && <Loading>Suche läuft...</Loading>}
      <QueryFrame
        query={mails}
        loading="Lade E-Mails..."
        errorPrefix="Fehler beim Laden der E-Mails"
        empty="Keine E-Mails gefunden."
      >
        {(rows) => (
          <DataTable
            label="E-Mails"
            columns={MAIL_COLUMNS}
            rows={rows}
            rowKey={({ id }) => id}
            onRowClick={({ id }) => open(id)}
            pageSize={Infinity}
          />
        )}
      </QueryFrame>
      <MoreButton pages={mails} />
      {openId && <MailDialog id={openId} onClose={() => open()} />}
      {writing && <SendMailDialog onClose={() => setWriting(false)} />}
    </>
  );
}
