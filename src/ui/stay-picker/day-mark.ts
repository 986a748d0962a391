/** Sets a day apart. The legend and a screen reader give its label. */
export interface DayMark {
  look: 'framed' | 'dashed' | 'dotted' | 'topped';
  label: string;
}
