import Markdown, { type MarkdownToJSX } from 'markdown-to-jsx/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './rich-text.module.css';

function TextLink({ href = '', children }: { href?: string; children?: ReactNode }) {
  if (/^\/(?![/\\])/.test(href)) return <Link to={href}>{children}</Link>;
  if (/^(mailto|tel):/i.test(href)) return <a href={href}>{children}</a>;
  const address = /^www\./i.test(href) ? `https://${href}` : href;
  if (!/^https?:\/\//i.test(address)) return children;
  return (
    <a href={address} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

const OPTIONS: MarkdownToJSX.Options = {
  disableParsingRawHTML: true,
  disableFrontmatter: true,
  enforceAtxHeadings: false,
  forceBlock: true,
  wrapper: null,
  overrides: {
    a: TextLink,
    // The page has its own main heading.
    h1: 'h2',
    // A picture from another site would tell that site about every visitor.
    img: ({ alt }: { alt?: string }) => alt,
  },
};

/** The hosts' Markdown. HTML in it stays text, and only web, mail and phone links are links. */
export function RichText({ markdown, className = '' }: { markdown: string; className?: string }) {
  return (
    <div className={`${styles.text} ${className}`}>
      <Markdown options={OPTIONS}>{markdown}</Markdown>
    </div>
  );
}
