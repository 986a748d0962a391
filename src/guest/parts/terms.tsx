import { RichText } from '#ui/rich-text';
import { Disclosure } from './disclosure';
import styles from './terms.module.css';

export function Terms({ markdown }: { markdown: string }) {
  return (
    <Disclosure label="Allgemeine Geschäftsbedingungen">
      <RichText markdown={markdown} className={styles.terms} />
    </Disclosure>
  );
}
