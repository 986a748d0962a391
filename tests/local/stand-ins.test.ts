import { request } from 'node:http';
import { Readable } from 'node:stream';
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { GetObjectCommand, PutObjectCommand, S3 } from '@aws-sdk/client-s3';
import { SESv2 } from '@aws-sdk/client-sesv2';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { describe, expect, test } from 'vitest';
import { credentialsOf } from '../../local/aws/credentials';
import { readAccess } from '../../local/data-folder/data-folder';
import { useBackend } from '../support/backend';

const backend = await useBackend({ standardData: false });
const { origin } = backend;
const asFunction = (name) => ({
  ...backend.aws,
  credentials: credentialsOf(name, readAccess(backend.dataFolder).secret),
  maxAttempts: 1,
});

describe('the port', () => {
  const statusWith = (headers) =>
    new Promise((resolve) =>
      request(`${origin}/_mail/messages`, { headers }, (answer) =>
        resolve(answer.resume().statusCode),
      ).end(),
    );

  test('answers only to its own host name and origin', async () => {
    expect(await statusWith({ origin })).toBe(200);
    expect(await statusWith({ host: 'rebound.example.org' })).toBe(403);
    expect(await statusWith({ origin: 'https://example.org' })).toBe(403);
  });

  test('answers a malformed request with 400', async () => {
    expect((await fetch(`${origin}/_ntfy`, { method: 'POST', body: '{' })).status).toBe(400);
    expect((await fetch(`${origin}/_files/public/%E0`)).status).toBe(400);
    expect((await backend.visitor.attempt('{ unclosed')).status).toBe(400);
  });

  test('keeps tables and test controls from callers without the secret', async () => {
    const stranger = new DynamoDB({
      ...backend.aws,
      credentials: credentialsOf('_operator', 'another secret'),
    });
    await expect(stranger.listTables({})).rejects.toMatchObject({ name: 'SignatureDoesNotMatch' });
    expect((await fetch(`${origin}/_aws`, { method: 'POST' })).status).toBe(403);
    expect((await fetch(`${origin}/_control/now`, { method: 'POST', body: 'null' })).status).toBe(
      403,
    );
  });
});

describe("a function's policy", () => {
  const occupancy = { TableName: backend.table('Occupancy').name };
  const Key = { id: { S: 'none' } };

  test('lets it do what it was granted and no more', async () => {
    const tables = new DynamoDB(asFunction('availability'));
    const denied = { name: 'AccessDeniedException' };
    await expect(tables.getItem({ ...occupancy, Key })).resolves.not.toHaveProperty('Item');
    await expect(
      tables.transactWriteItems({ TransactItems: [{ Delete: { ...occupancy, Key } }] }),
    ).rejects.toMatchObject(denied);
    await expect(tables.scan({ TableName: backend.table('Payment').name })).rejects.toMatchObject(
      denied,
    );
  });

  test('also binds the addresses that it signs', async () => {
    const address = await getSignedUrl(
      new S3(asFunction('availability')),
      new GetObjectCommand({ Bucket: backend.bucket().name, Key: 'protected/a' }),
    );
    expect((await fetch(address)).status).toBe(403);
  });

  test('does not keep a test from making exactly the planned calls fail', async () => {
    await backend.fail({ service: 'dynamodb', target: 'Occupancy', after: 1, times: 1 });
    const outcomes = [];
    for (let call = 0; call < 3; call += 1) {
      outcomes.push(
        await new DynamoDB(asFunction('availability')).getItem({ ...occupancy, Key }).then(
          () => 'answered',
          ({ name }) => name,
        ),
      );
    }
    expect(outcomes).toEqual(['answered', 'ServiceUnavailable', 'answered']);
  });
});

describe('S3', () => {
  const s3 = new S3({ ...backend.aws, requestChecksumCalculation: 'WHEN_REQUIRED' });
  const files = backend.bucket();
  const Bucket = files.name;

  test('takes a presigned upload only with the signed type and size, and only in time', async () => {
    const command = new PutObjectCommand({
      Bucket,
      Key: 'temp/Grüße & mehr.txt',
      ContentType: 'text/plain',
      ContentLength: 4,
    });
    const address = await getSignedUrl(s3, command, {
      expiresIn: 600,
      signableHeaders: new Set(['content-type']),
    });
    const upload = async (body, type) =>
      (await fetch(address, { method: 'PUT', body, headers: { 'content-type': type } })).status;

    expect([
      await upload('Moin!', 'text/plain'),
      await upload('Moin', 'text/html'),
      await upload('Moin', 'text/plain'),
    ]).toEqual([403, 403, 200]);
    expect(await files.keys('temp/')).toEqual(['temp/Grüße & mehr.txt']);
    await backend.advanceClock({ minutes: 11 });
    expect(await upload('Moin', 'text/plain')).toBe(403);
    await backend.setClock(new Date());
  });

  test('copies, pages, reads ranges and deletes many', async () => {
    await new S3(backend.aws).putObject({
      Bucket,
      Key: 'many/a<',
      Body: Readable.from([Buffer.from('Deich')]),
      ContentLength: 5,
    });
    await s3.copyObject({ Bucket, Key: 'many/b', CopySource: encodeURI(`${Bucket}/many/a<`) });
    const first = await s3.listObjectsV2({ Bucket, Prefix: 'many/', MaxKeys: 1 });
    const second = await s3.listObjectsV2({
      Bucket,
      Prefix: 'many/',
      ContinuationToken: first.NextContinuationToken,
    });
    expect([first, second].map(({ Contents }) => Contents.map(({ Key }) => Key))).toEqual([
      ['many/a<'],
      ['many/b'],
    ]);
    expect(
      await (
        await s3.getObject({ Bucket, Key: 'many/b', Range: 'bytes=1-2' })
      ).Body.transformToString(),
    ).toBe('ei');

    await s3.deleteObjects({
      Bucket,
      Delete: { Objects: [{ Key: 'many/a<' }, { Key: 'many/b' }] },
    });
    await expect(files.get('many/a<')).rejects.toMatchObject({ name: 'NoSuchKey' });
  });

  test('is open through CloudFront for public/ alone, also after a restart', async () => {
    await files.put('public/Düne 1.txt', 'open', 'text/plain');
    await files.put('protected/admin/note.txt', 'closed');
    await backend.restart();
    expect(await (await fetch(`${origin}/_files/public/Düne 1.txt`)).text()).toBe('open');
    expect((await fetch(`${origin}/_files/protected/admin/note.txt`)).status).toBe(403);
    expect((await fetch(`${origin}/_files/public/..%2Fprotected/admin/note.txt`)).status).toBe(403);
  });
});

test('SES delivers raw mail to the mailbox, under a Message-ID of its own', async () => {
  const raw =
    'From: koje@example.org\r\nTo: gast@example.org\r\nMessage-ID: <mine@example.org>\r\nIn-Reply-To: <earlier@example.org>\r\n\r\nMoin';
  const { MessageId } = await new SESv2(backend.aws).sendEmail({
    Content: { Raw: { Data: Buffer.from(raw) } },
  });
  expect(await backend.mails()).toMatchObject([
    {
      recipients: ['gast@example.org'],
      messageId: `<${MessageId}@eu-west-1.amazonses.com>`,
      inReplyTo: '<earlier@example.org>',
      text: 'Moin',
    },
  ]);
});
