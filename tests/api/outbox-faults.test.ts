import { describe, expect, test, vi } from 'vitest';
import { useBackend } from '../support/backend';
import { mailCauses, NOW } from '../support/mail-causes';
import { composeMail } from '../support/mime';

const withTimeOut = (ms) => useBackend({ now: NOW, environment: { SERVICE_TIMEOUT_MS: `${ms}` } });
// A hang must end soon, but what is to be killed must still be hanging by then.
const [impatient, patient] = [await withTimeOut(1200), await withTimeOut(60_000)];
const causesOf = new Map([
  [impatient, await mailCauses(impatient)],
  [patient, await mailCauses(patient)],
]);

const WRITE = { service: 'dynamodb', operation: 'TransactWriteItems', target: 'OutboxEntry' };
const READ = { service: 'dynamodb', operation: 'GetItem', target: 'OutboxLetter' };

/** The calls that make up each step, for a cause with `count` messages. */
const STEPS = {
  'storing the cause': () => ({ ...WRITE, after: 0 }),
  'reading the letter': (count) => ({ ...READ, after: count }),
  'claiming it': () => ({ ...WRITE, after: 1 }),
  'handing it over': () => ({ service: 'ses', after: 0 }),
  'recording the outcome': (count) => ({ ...WRITE, after: 1 + count }),
};

const FAULTS = {
  refused: { status: 400, code: 'Refused' },
  hanging: { kind: 'hang', times: 1 },
  'reply lost': { kind: 'lost-reply' },
  'kill -9': { kind: 'hang' },
};

/** Only where a claim may have been stored can a mail be left for the hosts to decide on. */
const mayNeedHosts = (step, fault) =>
  step === 'recording the outcome' ||
  (step === 'handing it over' && fault !== 'refused') ||
  (step === 'claiming it' && fault === 'reply lost');

const matches = (call, { service, operation = call.operation, target = '', caller }) =>
  [call.service, call.operation, call.caller].join() === [service, operation, caller].join() &&
  call.resources.join().includes(target);

/** Makes a wave's requests, and proves that each has run into its fault. */
async function runInto(backend, wave, step, fault) {
  const faults = wave.map(({ caller, subjects }) => ({
    caller,
    ...STEPS[step](subjects.length),
    ...FAULTS[fault],
  }));
  await Promise.all(faults.map(backend.fail));
  await backend.control('takeCalls');
  const answers = Promise.allSettled(wave.map(({ request }) => request()));
  const calls = [];
  await vi.waitFor(
    async () => {
      calls.push(...(await backend.control('takeCalls')));
      const isHit = (planned) =>
        calls.filter((call) => matches(call, planned)).length > planned.after;
      expect(faults.filter((planned) => !isHit(planned))).toEqual([]);
    },
    { timeout: 20_000, interval: 100 },
  );
  if (fault !== 'kill -9') await answers;
  await backend.clearFaults();
}

let rounds = 0;

describe.each(Object.keys(FAULTS))('with the fault "%s"', (fault) => {
  test.each(Object.keys(STEPS))(
    'while %s, each kind of mail is delivered exactly once or stands in "Heute"',
    async (step) => {
      const backend = fault === 'hanging' ? impatient : patient;
      const round = ++rounds;
      const prepare = async (cause) => ({ ...cause, request: await cause.prepare(round) });
      const waves = await Promise.all(
        causesOf.get(backend).map((wave) => Promise.all(wave.map(prepare))),
      );
      const standing = () => backend.admin.list('openOutboxEntries', { listKey: 'ALL' });
      await backend.clearMailbox();

      for (const wave of waves) await runInto(backend, wave, step, fault);
      if (fault === 'kill -9') await backend.restart();
      await backend.advanceClock({ minutes: 5 });
      // Whoever got an error tries again, and so do the schedules.
      for (const { request } of waves.flat()) await request().catch(() => undefined);
      await Promise.all([backend.runSchedule('outbox'), backend.runSchedule('outbox')]);

      const subjects = waves.flat().flatMap((cause) => cause.subjects);
      const withSubject = (rows, start) => rows.filter(({ subject }) => subject.startsWith(start));
      const [mails, open] = await Promise.all([backend.mails(), standing()]);
      for (const subject of subjects) {
        const [row] = withSubject(open, subject);
        if (withSubject(mails, subject).length > 0) continue;
        expect(mayNeedHosts(step, fault) && row?.state, subject).toBe('UNKNOWN');
        await backend.admin.call('resendMail', { id: row.id });
      }
      const delivered = await backend.mails();
      expect(subjects.map((subject) => [subject, withSubject(delivered, subject).length])).toEqual(
        subjects.map((subject) => [subject, 1]),
      );
      await Promise.all(
        (await standing()).map(({ id }) => backend.admin.call('dismissMailProblem', { id })),
      );
    },
    90_000,
  );
});

test('a bucket that hangs once does not hold up an incoming mail', async () => {
  await impatient.fail({ service: 's3', operation: 'PutObject', kind: 'hang', times: 1 });
  await impatient.receiveMail(await composeMail({ subject: 'Trotzdem da' }));
  const subjects = (await impatient.table('ContactCommunication').all()).map((row) => row.subject);
  expect(subjects).toContain('Trotzdem da');
});
