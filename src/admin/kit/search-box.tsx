import { Input } from '@aws-amplify/ui-react';
import { Search } from 'lucide-react';
import { useEffect, useRef } from 'react';
import styles from './search-box.module.css';

interface SearchBoxProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
  /** For a page that is nothing but its search. */
  takesFocus?: boolean;
}

export function SearchBox(props: SearchBoxProps) {
  const { label, placeholder = label, value, onChange, takesFocus } = props;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    // After the shell, which gives the focus to each new page.
    queueMicrotask(() => input.current?.focus());
  }, [takesFocus]);
  return (
    <div className={styles.box}>
      <Search size={18} aria-hidden />
      <Input
        ref={input}
        type="search"
        name="search"
        autoComplete="off"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
