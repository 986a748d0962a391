import { fold } from '../mail/plain-text';
import type { Finding, MailEvidence } from './assessment';

const PROGRAM =
  /\.(?:exe|scr|pif|com|bat|cmd|vb[se]?|jse?|wsf|hta|lnk|msi|jar|ps1|cpl|reg|apk|iso|img|vhdx?|one|xll|chm)$/;
const MACROS = /\.(?:docm|dotm|xlsm|xlam|xlsb|pptm)$/;
const WEB_PAGE = /\.(?:s?html?|xhtml|svg)$/;
const ARCHIVE = /\.(?:zip|rar|7z|ace|cab|gz)$/;
const DISGUISED = /\.(?:pdf|docx?|xlsx?|jpe?g|png|txt)[ _]*\.[a-z0-9]{2,4}$/;
/** Apple Mail sends the text that follows a picture as a page of its own. */
const MAIL_PART = /^(?:att\d+|anhang-\d+|mail-anhang|untitled attachment ?\d*)\.html?$/;

function rate(name: string, text: string): Pick<Finding, 'points' | 'reason'> | undefined {
  if (PROGRAM.test(name)) return { points: 80, reason: 'ist ein Programm' };
  if (MACROS.test(name)) return { points: 50, reason: 'kann Makros ausführen' };
  if (
    /\.(?:docx?|xlsx?)$/.test(name) &&
    /(?:makros?|inhalte?|bearbeitung) (?:zu )?aktivier|aktivieren sie [^.]{0,20}(?:makros|inhalt|bearbeitung)|enable (?:macros|content|editing)/.test(
      text,
    )
  ) {
    return { points: 50, reason: 'soll mit eingeschalteten Makros geöffnet werden' };
  }
  const packed = ARCHIVE.test(name);
  const page = WEB_PAGE.test(name) && !MAIL_PART.test(name);
  if ((packed || page) && DISGUISED.test(name)) {
    return { points: 50, reason: 'täuscht einen anderen Dateityp vor' };
  }
  if (packed && /passwort|kennwort|password/.test(text)) {
    return { points: 50, reason: 'ist mit einem Passwort vor der Virenprüfung verborgen' };
  }
  if (page) return { points: 30, reason: 'ist eine Webseite, die Daten abfragen kann' };
  const bait = /rechnung|mahnung|invoice|zahlung|payment|beschwerde|complaint/.test(name);
  return packed
    ? { points: bait ? 30 : 10, reason: 'ist ein Archiv mit unbekanntem Inhalt' }
    : undefined;
}

/** Only the worst attachment counts. */
export function* attachmentFindings(mail: MailEvidence): Generator<Finding> {
  const text = fold(mail.text);
  const [worst] = mail.attachments
    .flatMap(({ filename }) => {
      const rating = rate(filename.toLowerCase().replace(/[. ]+$/, ''), text);
      return rating ? [{ ...rating, filename }] : [];
    })
    .sort((a, b) => b.points - a.points);
  if (!worst) return;
  yield {
    points: worst.points,
    reason: `Der Anhang „${worst.filename}“ ${worst.reason}.`,
    indicator: 'suspicious_attachments',
    suggests: worst.points >= 50 ? 'MALWARE' : undefined,
    supporting: worst.points < 30,
  };
}
