import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { SettingDefinition } from '#domain/settings/setting-definition';
import { useSetting, type VersionedSetting } from '#api/settings/setting';
import { alerts } from '#ui/alerts';
import { Form } from './form';
import { Muted } from './layout';
import { Panel } from './page';
import { QueryFrame } from './query-frame';
import { useSettingForm } from './use-setting-form';

export const SAVE_FAILED = 'Fehler beim Speichern der Konfiguration';
export const LOAD_FAILED = 'Fehler beim Laden der Einstellung';

interface SettingFormProps<T extends object> {
  setting: SettingDefinition<T>;
  title: string;
  intro?: ReactNode;
  /** The stored value as the fields show it. The setting's schema must read that back. */
  show?: (value: T) => FieldValues;
  /** Further buttons beside "Speichern". */
  actions?: ReactNode;
  /** Leaving saves the setting instead of asking. */
  savesItself?: boolean;
  /** The kit's fields, named after the setting's own. */
  children: ReactNode;
}

function LoadedForm<T extends object>(
  props: SettingFormProps<T> & { stored: VersionedSetting<T> },
) {
  const { form, submit } = useSettingForm(props.setting, props.stored, props.show);
  async function save(value: T) {
    await submit(value);
    alerts.success(`${props.title}: gespeichert`);
  }
  return (
    <Form
      form={form}
      onSubmit={save}
      errorPrefix={SAVE_FAILED}
      actions={props.actions}
      savesItself={props.savesItself}
    >
      {props.children}
    </Form>
  );
}

/** A panel that loads, checks and saves one setting. */
export function SettingForm<T extends object>(props: SettingFormProps<T>) {
  const query = useSetting(props.setting);
  return (
    <Panel title={props.title}>
      {props.intro && <Muted>{props.intro}</Muted>}
      <QueryFrame query={query} errorPrefix={LOAD_FAILED}>
        {(stored) => <LoadedForm {...props} stored={stored} />}
      </QueryFrame>
    </Panel>
  );
}
