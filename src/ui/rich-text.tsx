import { createElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Inline } from '#domain/texts/typed/inline';
import { readPassages, type Passage } from '#domain/texts/typed/passages';
import styles from './rich-text.module.css';

export function renderInline(parts: Inline[]): ReactNode {
  return parts.map((part, key) => {
    if (typeof part === 'string') return part;
    const children = renderInline(part.children);
    if (part.kind !== 'link') return createElement(part.kind, { key }, children);
    const outside = /^http/i.test(part.address) && { target: '_blank', rel: 'noopener noreferrer' };
    return part.address.startsWith('/') ? (
      <Link key={key} to={part.address}>
        {children}
      </Link>
    ) : (
      <a key={key} href={part.address} {...outside}>
        {children}
      </a>
    );
  });
}

function renderPassage(passage: Passage, key: number): ReactNode {
  switch (passage.kind) {
    case 'paragraph':
      return <p key={key}>{renderInline(passage.text)}</p>;
    case 'quote':
      return <blockquote key={key}>{renderInline(passage.text)}</blockquote>;
    case 'heading':
      // The page has its own main heading.
      return createElement(`h${Math.max(2, passage.level)}`, { key }, renderInline(passage.text));
    case 'list':
      return createElement(
        passage.isNumbered ? 'ol' : 'ul',
        { key },
        passage.items.map(({ text, below }, item) => (
          <li key={item}>
            {renderInline(text)}
            {below.map(renderPassage)}
          </li>
        )),
      );
    case 'table':
      return (
        <table key={key}>
          <tbody>
            {passage.rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) =>
                  createElement(row === 0 ? 'th' : 'td', { key: column }, renderInline(cell)),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      );
    case 'rule':
      return <hr key={key} />;
  }
}

/** The hosts' text as they typed it. HTML stays text, and only web, mail and phone links are links. */
export function RichText({ markdown, className = '' }: { markdown: string; className?: string }) {
  return (
    <div className={`${styles.text} ${className}`}>{readPassages(markdown).map(renderPassage)}</div>
  );
}
