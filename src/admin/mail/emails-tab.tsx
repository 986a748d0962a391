import { SquarePen } from 'lucide-react';
import { useState } from 'react';
import { DIRECTION_LABELS } from '#domain/contacts/contact-values';
import { useMailList } from '#api/mail/mail-list';
import {
  Button,
  DataTable,
  FilterSelect,
  Loading,
  optionsOf,
  QueryFrame,
  Row,
  SearchBox,
  useAddressChoice,
  useAddressParam,
  useAddressSearch,
  useSession,
} from '#kit';
import { MAIL_COLUMNS } from './mail-columns';
import { MailDialog } from './mail-dialog';
import { MoreButton } from './more-button';
import { SendMailDialog } from './send-mail-dialog';

const DIRECTIONS = optionsOf({ ALL: 'Alle E-Mails', ...DIRECTION_LABELS });

export function EmailsTab() {
  const { isAdmin } = useSession();
  const { search, box } = useAddressSearch();
  const [direction, setDirection] = useAddressChoice('direction', DIRECTIONS);
  const [writing, setWriting] = useState(false);
  const mails = useMailList({ search, direction });
  // In the address, so that a notification can link to a mail that has no contact.
  const [[openId], open] = useAddressParam('mail');

  return (
    <>
      <Row>
        <SearchBox
          label="E-Mails durchsuchen"
          placeholder="Absender, Betreff oder Inhalt"
          {...box}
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
            onRowClick={({ id }) => open([id])}
            pageSize={Infinity}
          />
        )}
      </QueryFrame>
      <MoreButton pages={mails} />
      {openId && <MailDialog id={openId} onClose={() => open([])} />}
      {writing && <SendMailDialog onClose={() => setWriting(false)} />}
    </>
  );
}
