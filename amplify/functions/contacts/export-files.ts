import { idFrom } from '../../shared/ids';
import { PREFIXES } from '../../storage/prefixes';

export const EXPORT_FILES = `${PREFIXES.uploads}contact-exports/`;

export const exportFolderOf = (contactId: string): string => `${EXPORT_FILES}${contactId}/`;

/** For what is kept without a contact. An address must not stand in a key. */
export const keptExportFolderOf = (owner: string): string => exportFolderOf(idFrom(owner));
