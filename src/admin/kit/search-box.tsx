import { Input } from '@aws-amplify/ui-react';
import { Search } from 'lucide-react';
import styles from './search-box.module.css';

interface SearchBoxProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, placeholder = label, value, onChange }: SearchBoxProps) {
  return (
    <div className={styles.box}>
      <Search size={18} aria-hidden />
      <Input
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
