import { Button as BaseButton } from '@aws-amplify/ui-react';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, MouseEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';

interface Look {
  variant?: 'primary' | 'secondary' | 'danger' | 'quiet';
  small?: boolean;
  icon?: LucideIcon;
}

export interface ButtonProps extends Look, Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'color'> {
  /** Ignores clicks but, unlike a disabled button, keeps the keyboard focus. */
  pending?: boolean;
}

const VARIATION = {
  primary: 'primary',
  secondary: undefined,
  danger: 'primary',
  quiet: 'link',
} as const;

function baseProps({ variant = 'secondary', small }: Look) {
  return {
    className: styles.button,
    variation: VARIATION[variant],
    colorTheme: variant === 'danger' ? ('error' as const) : undefined,
    size: small ? ('small' as const) : undefined,
  };
}

const ignoreClick = (event: MouseEvent) => event.preventDefault();

export function Button(props: ButtonProps) {
  const { variant, small, icon, pending, disabled, onClick, children, ...rest } = props;
  const Icon = pending ? LoaderCircle : icon;
  return (
    <BaseButton
      {...baseProps({ variant, small })}
      {...rest}
      isDisabled={disabled}
      aria-disabled={pending || undefined}
      onClick={pending ? ignoreClick : onClick}
    >
      {Icon && <Icon size={18} aria-hidden className={pending ? styles.spinner : undefined} />}
      {children}
    </BaseButton>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button variant="quiet" aria-label={label} title={label} data-icon-only {...rest} />;
}

interface LinkButtonProps extends Look {
  to: string;
  target?: '_blank';
  onClick?: () => void;
  children: ReactNode;
}

export function LinkButton({
  to,
  icon: Icon,
  target,
  onClick,
  children,
  ...look
}: LinkButtonProps) {
  return (
    <BaseButton as={Link} to={to} target={target} onClick={onClick} {...baseProps(look)}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </BaseButton>
  );
}
