import { PREFIXES } from '../../storage/prefixes';

/** The bucket removes what is left here after a day. */
export const ATTACHMENT_UPLOADS = `${PREFIXES.uploads}attachments/`;
