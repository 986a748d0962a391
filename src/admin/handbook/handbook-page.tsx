import { useEffect, useRef } from 'react';
import { Link, Navigate, useNavigate, useParams } from 'react-router-dom';
import { LinkButton, Page, Panel } from '#kit';
import { chapterNamed } from './chapters';
import styles from './handbook-page.module.css';

const CONTENTS = '/admin/handbuch';

function ChapterText({ html }: { html: string }) {
  const text = useRef<HTMLDivElement>(null);
  const navigate = useNavigate();

  // A plain link would load the whole back office anew.
  useEffect(() => {
    function follow(event: MouseEvent) {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      if (link?.origin !== location.origin || event.ctrlKey || event.metaKey || event.shiftKey)
        return;
      event.preventDefault();
      void navigate(link.pathname + link.search + link.hash);
    }
    const element = text.current;
    element?.addEventListener('click', follow);
    return () => element?.removeEventListener('click', follow);
  }, [navigate]);

  // After a fresh load the app looked for the heading before this page had arrived.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);

  return <div ref={text} className={styles.text} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function HandbookPage() {
  const { name } = useParams();
  const chapter = chapterNamed(name);
  if (!chapter) return <Navigate to={CONTENTS} replace />;

  return (
    <div className={styles.column}>
      <Page
        title={chapter.title}
        breadcrumb={name ? [{ label: 'Handbuch', to: CONTENTS }] : undefined}
      >
        {name && (
          <nav aria-label="In diesem Kapitel" className={styles.tasks}>
            {chapter.tasks.map(({ id, title }) => (
              <Link key={id} to={{ hash: id }}>
                {title}
              </Link>
            ))}
          </nav>
        )}
        <Panel>
          <ChapterText html={chapter.html} />
        </Panel>
        {name && <LinkButton to={CONTENTS}>Alle Kapitel</LinkButton>}
      </Page>
    </div>
  );
}
