import type { Finding, MailEvidence } from './assessment';

/** Apple Mail sends the text that follows a picture as a page of its own. */
const MAIL_PART = /^(?:att\d+|anhang-\d+|mail-anhang|untitled attachment ?\d*)\.html?$/i;

/** The worst first. Offices do send macros, pages and archives, so those only warn. */
const KINDS = [
  {
    name: /\.(?:exe|scr|pif|com|bat|cmd|vb[se]?|jse?|wsf|hta|lnk|msi|jar|ps1|cpl|reg|apk|iso|img|vhdx?|xll|chm)[. ]*$/i,
    says: 'ist ein Programm',
    malware: true,
  },
  {
    name: /\.(?:pdf|docx?|xlsx?|jpe?g|png)[ _]*\.(?:s?html?|svg)$/i,
    says: 'täuscht einen anderen Dateityp vor',
    malware: true,
  },
  { name: /\.(?:docm|dotm|xlsm|xlam|xlsb|pptm|one)$/i, says: 'kann Makros ausführen' },
  { name: /\.(?:[sx]?html?|svg|url)$/i, says: 'ist eine Webseite, die Daten abfragen kann' },
  { name: /\.(?:zip|rar|7z|ace|cab|gz)$/i, says: 'ist ein Archiv mit unbekanntem Inhalt' },
];

export function riskiestFile(mail: MailEvidence): (Finding & { malware?: boolean }) | undefined {
  const indicator = 'suspicious_attachments';
  if (mail.verdicts.virus === 'FAIL') {
    return { reason: 'Die Virenprüfung hat Schadsoftware gefunden.', indicator, malware: true };
  }
  const names = mail.attachments
    .map(({ filename }) => filename)
    .filter((name) => !MAIL_PART.test(name));
  return KINDS.flatMap(({ name, says, malware }): Finding[] =>
    names
      .filter((filename) => name.test(filename))
      .map((filename) => ({ reason: `Der Anhang „${filename}“ ${says}.`, indicator, malware })),
  )[0];
}
