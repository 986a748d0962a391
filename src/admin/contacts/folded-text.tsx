import { useLayoutEffect, useRef, useState } from 'react';
import { Button } from '#kit';
import styles from './folded-text.module.css';

/** The first lines of a typed text, so that what follows it stays in sight. */
export function FoldedText({ lines, children }: { lines: number; children: string }) {
  const text = useRef<HTMLParagraphElement>(null);
  const [isCut, setCut] = useState(false);
  const [isWhole, setWhole] = useState(false);

  useLayoutEffect(() => {
    const element = text.current;
    if (!element) return;
    const measure = () => setCut(element.scrollHeight > element.clientHeight + 1);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [children]);

  return (
    <div>
      <p ref={text} className={styles.text} style={{ WebkitLineClamp: isWhole ? 'unset' : lines }}>
        {children}
      </p>
      {(isCut || isWhole) && (
        <Button small variant="quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Weniger anzeigen' : 'Ganzen Text anzeigen'}
        </Button>
      )}
    </div>
  );
}
