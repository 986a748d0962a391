import { fillText } from '#domain/texts/fill-text';
import type { TextPage } from '#domain/texts/text-pages';
import { config } from '#amplify/config';
import { useEditedText } from '#api/texts/edited-text';
import { Notice } from '#ui/notice';
import { RichText } from '#ui/rich-text';
import { useFacts } from '../live/use-facts';
import styles from './editable-text.module.css';

interface EditableTextProps {
  page: TextPage;
  defaultText: string;
  layout?: 'column' | 'directory';
}

/** The hosts' own text, else the default. Until both text and figures are known, figures read "…". */
export function EditableText({ page, defaultText, layout = 'column' }: EditableTextProps) {
  const edited = useEditedText(page);
  const { facts, error: factsError, retry } = useFacts();
  const error = edited.error ?? factsError;
  const known = facts && edited.isSuccess ? { ...facts, deployment: config } : undefined;
  return (
    <div className={styles.frame} aria-busy={!known && !error}>
      {error && (
        <Notice tone="danger" onRetry={() => Promise.all([edited.refetch(), retry()])}>
          Die aktuelle Fassung konnte nicht geladen werden; der folgende Text ist unvollständig und
          kann von ihr abweichen. {error.message}
        </Notice>
      )}
      <RichText
        key={known ? 'known' : 'provisional'}
        className={styles[layout]}
        markdown={fillText(edited.data ?? defaultText, known)}
      />
    </div>
  );
}
