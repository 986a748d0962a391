/** As hosts would who want only their own. */
export async function deleteAllTips({ admin }) {
  for (const { id } of await admin.list('listActivitySections'))
    await admin.call('deleteContent', { input: { model: 'ActivitySection', id } });
}
