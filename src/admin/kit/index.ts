import './theme.css';

export { Badge } from './badge';
export { Button, IconButton, LinkButton } from './button';
export {
  CheckboxField,
  FilterSelect,
  optionsOf,
  RadioField,
  SelectField,
  type Option,
} from './choice-fields';
export { ConfirmProvider } from './confirm';
export { currentDay, useCurrentDay } from './current-day';
export { DataTable, type Column } from './data-table';
export { describeError } from './describe-error';
export { Dialog } from './dialog';
export { downloadFile, downloadUrl } from './download';
export { Fact, Facts } from './facts';
export { useFieldWording } from './field-wording';
export { FileInput } from './file-input';
export { Form, FormDialog } from './form';
export { joinQueries } from './join-queries';
export { Columns, Muted, Row, Stack, TypedText } from './layout';
export { LeaveGuard } from './leave-guard';
export { ListCount } from './list-count';
export { MoreRows } from './more-rows';
export { Notice } from './notice';
export { onDemand } from './on-demand';
export { Page, Panel } from './page';
export { AmountField, DayField, NumberField } from './parsed-fields';
export { Empty, LoadFailure, Loading, QueryFrame } from './query-frame';
export { ActiveBadge, RecordActions } from './record-actions';
export { SearchBox } from './search-box';
export { SessionContext, useSession, type Session } from './session';
export { LOAD_FAILED, SAVE_FAILED, SettingForm } from './setting-form';
export { SharedLink } from './shared-link';
export { StatCard, StatGrid } from './stat-card';
export { Tabs, TabView, type Tab } from './tabs';
export { TextAreaField, TextField, TimeField } from './text-fields';
export { TodayContext, useTodayPart } from './today-part';
export { FailureRow, RowList, TodayRow, TodayRows } from './today-row';
export type { Tone } from './tone';
export { useAction } from './use-action';
export { useAddressChoice, useAddressParam } from './use-address-param';
export { useAddressSearch } from './use-address-search';
export { useAfterPause } from './use-after-pause';
export { useConfirm } from './use-confirm';
export { useEditForm } from './use-edit-form';
export { useField, type FieldProps } from './use-field';
export { useLeave } from './use-leave';
export { usePageForm } from './use-page-form';
export { useRequestId } from './use-request-id';
export { useRowLimit } from './use-row-limit';
export { useSettingForm } from './use-setting-form';
export { useZodForm, type ZodForm } from './use-zod-form';
export { WeekdaysField } from './weekdays-field';
