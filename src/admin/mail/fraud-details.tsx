import { formatInstant } from '#domain/days/format-day';
import { INDICATOR_NAMES, REVIEW_FROM, type Indicator } from '#domain/fraud/assessment';
import { VERDICT_NAMES } from '#domain/mail/incoming-mail';
import { jsonList } from '#domain/json-list';
import { Badge, Muted, Row } from '#kit';
import type { AnyMail } from './any-mail';
import styles from './fraud-details.module.css';
import { ACTION_NAMES, LABEL_NAMES, TIMELINE_LEVELS, VERDICTS, type Levels } from './fraud-labels';

const CHECKS = { spam: 'Spam', virus: 'Viren', spf: 'SPF', dkim: 'DKIM', dmarc: 'DMARC' };

export function RiskBadge({ mail, levels }: { mail: AnyMail; levels: Levels }) {
  const score = mail.fraudScore ?? 0;
  const level = levels.find(({ from }) => score >= from);
  return (
    <Badge tone={level?.tone}>
      {LABEL_NAMES[mail.fraudLabel ?? 'CLEAR']} · Risiko {level?.name} ({score} %)
    </Badge>
  );
}

export function FraudReasons({ mail }: { mail: AnyMail }) {
  const reasons = jsonList<string>(mail.fraudReasons);
  if (reasons.length === 0) return null;
  return (
    <ul aria-label="Gründe" className={styles.reasons}>
      {reasons.map((reason, index) => (
        <li key={index}>{reason}</li>
      ))}
    </ul>
  );
}

/** The verdicts and the score: one line, unfolded from the start where the mail is suspect. */
export function FraudDetails({
  mail,
  levels = TIMELINE_LEVELS,
}: {
  mail: AnyMail;
  levels?: Levels;
}) {
  if (mail.fraudScore == null) return null;
  const indicators = jsonList<Indicator>(mail.fraudIndicators);
  return (
    <details className={styles.details} open={mail.fraudScore >= REVIEW_FROM}>
      <summary>
        Sicherheitsprüfung <RiskBadge mail={mail} levels={levels} />
      </summary>
      <div className={styles.content}>
        <FraudReasons mail={mail} />
        {indicators.length > 0 && (
          <Row>
            {indicators.map((indicator) => (
              <Badge key={indicator} tone="warning">
                {INDICATOR_NAMES[indicator]}
              </Badge>
            ))}
          </Row>
        )}
        <Row>
          {VERDICT_NAMES.map((check) => {
            const verdict = VERDICTS[mail[`${check}Verdict`] ?? ''];
            return (
              <Badge key={check} tone={verdict?.tone}>
                {CHECKS[check]}: {verdict?.name ?? 'unbekannt'}
              </Badge>
            );
          })}
        </Row>
        {mail.spfVerdict === 'FAIL' && (
          <Muted>
            Bei weitergeleiteten E-Mails schlägt SPF oft fehl, ohne dass etwas faul ist.
          </Muted>
        )}
        <Muted>
          Empfehlung: {ACTION_NAMES[mail.recommendedAction ?? 'MANUAL_REVIEW']} · Sicherheit der
          Einschätzung: {Math.round((mail.fraudConfidence ?? 0) * 100)} %
          {mail.fraudAnalyzedAt && ` · geprüft am ${formatInstant(mail.fraudAnalyzedAt)}`}
        </Muted>
      </div>
    </details>
  );
}
