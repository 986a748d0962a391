import { PREFIXES } from '../../storage/prefixes';

export const EXPORT_FILES = `${PREFIXES.uploads}contact-exports/`;

export const exportFolderOf = (contactId: string): string => `${EXPORT_FILES}${contactId}/`;
