import type { ReactNode } from 'react';
import styles from './code-figure.module.css';
import type { DrawnCode } from './draw-code';

/** Whole pixels keep every square the same size. */
const MODULE_PIXELS = 4;

interface CodeFigureProps {
  label: string;
  code: DrawnCode;
  /** The caption. */
  children: ReactNode;
}

export function CodeFigure({ label, code: { side, path }, children }: CodeFigureProps) {
  return (
    <figure className={styles.figure}>
      <svg
        role="img"
        width={side * MODULE_PIXELS}
        aria-label={label}
        viewBox={`0 0 ${side} ${side}`}
        shapeRendering="crispEdges"
      >
        <rect width={side} height={side} fill="#fff" />
        <path d={path} fill="#000" />
      </svg>
      <figcaption>{children}</figcaption>
    </figure>
  );
}
