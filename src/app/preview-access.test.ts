import { expect, test, vi } from 'vitest';
import { checkPreviewAccess, isPreview } from './preview-access';

test.each([
  ['dev.example.org', '', true],
  ['preview-7.example.org', '', true],
  ['127.0.0.1', '3000', true],
  ['192.168.1.5', '5174', true],
  ['www.example.org', '', false],
])('whether %s:%s is a preview is %s', (hostname, port, expected) => {
  expect(isPreview({ hostname, port })).toBe(expected);
});

test('a failed check hands over to the next, and start-up goes on when all have failed', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const [second, third] = [vi.fn(), vi.fn()];
  const denied = async () => ({ default: () => Promise.reject(new Error('denied')) });

  await checkPreviewAccess([
    denied,
    async () => ({ default: second }),
    async () => ({ default: third }),
  ]);
  expect([second.mock.calls.length, third.mock.calls.length]).toEqual([1, 0]);
  await expect(checkPreviewAccess([denied, denied])).resolves.toBeUndefined();
});
