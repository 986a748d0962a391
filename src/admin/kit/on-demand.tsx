import { useQuery } from '@tanstack/react-query';
import { createElement, type ComponentType } from 'react';
import { toApiError } from '#api/api-error';
import { QueryFrame } from './query-frame';

let made = 0;

/**
 * A component whose script is fetched when it is first shown. Unlike `lazy`, a failure stays in its
 * place, so that the page around it keeps what was typed.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const queryKey = ['script', made++];
  const queryFn = () => load().catch((error: unknown) => Promise.reject(toApiError(error)));
  return function OnDemand(props: Props) {
    const query = useQuery({ queryKey, queryFn, staleTime: 'static' });
    return (
      <QueryFrame query={query} errorPrefix="Fehler beim Laden">
        {(component) => createElement(component, props)}
      </QueryFrame>
    );
  };
}
