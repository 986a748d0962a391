import { useMemo, useState } from 'react';
import { Muted, Notice, TabView, TypedText } from '#kit';
import styles from './mail-body.module.css';
import type { AnyMail } from './any-mail';
import { safeHtml } from './safe-html';

function HtmlFrame({ html, links }: { html: string; links: boolean }) {
  const { page, blockedImages } = useMemo(() => safeHtml(html, { links }), [html, links]);
  return (
    <>
      {blockedImages > 0 && (
        <Muted>Bilder aus dem Internet werden zu Ihrem Schutz nicht geladen.</Muted>
      )}
      {!links && <Muted>Die Links dieser E-Mail sind abgeschaltet.</Muted>}
      <iframe
        title="Inhalt der E-Mail"
        className={styles.frame}
        sandbox={links ? 'allow-popups allow-popups-to-escape-sandbox' : ''}
        referrerPolicy="no-referrer"
        srcDoc={page}
      />
    </>
  );
}

export function MailBody({ mail }: { mail: AnyMail }) {
  const [tab, setTab] = useState('text');
  const text = (
    <TypedText>{mail.emailBodyText || mail.content || '(Kein Inhalt verfügbar)'}</TypedText>
  );
  const html = mail.emailBodyHtml;
  const links = (mail.recommendedAction ?? 'DELIVER') === 'DELIVER';
  return (
    <>
      {mail.bodyTruncated && (
        <Notice>Diese E-Mail ist sehr lang und hier gekürzt. Das Original ist vollständig.</Notice>
      )}
      {html ? (
        <TabView
          label="Darstellung"
          value={tab}
          onChange={setTab}
          tabs={[
            { id: 'text', label: 'Text', content: text },
            { id: 'html', label: 'HTML', content: <HtmlFrame html={html} links={links} /> },
          ]}
        />
      ) : (
        text
      )}
    </>
  );
}
