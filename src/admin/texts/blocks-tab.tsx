import { DRAWINGS } from '#domain/site-content/block-settings';
import { BLOCK_PAGES } from '#domain/site-content/registry';
import { CheckboxField, FilterSelect, Row, SettingForm, useAddressParam } from '#kit';
import { BlockList } from './block-list';

const OPTIONS = BLOCK_PAGES.map(({ key, label }) => ({ value: key, label }));

export function BlocksTab() {
  const [[chosen], choose] = useAddressParam('page');
  const page = BLOCK_PAGES.find(({ key }) => key === chosen) ?? BLOCK_PAGES[0];
  if (!page) return null;
  return (
    <>
      <Row>
        <FilterSelect
          name="page"
          label="Seite"
          options={OPTIONS}
          value={page.key}
          onChange={(key) => choose([key])}
        />
        <a href={page.path} target="_blank" rel="noreferrer">
          Seite ansehen
        </a>
      </Row>
      <BlockList key={page.key} page={page} />
      <SettingForm
        setting={DRAWINGS}
        title="Illustrationen"
        intro="Sobald Sie ein eigenes Foto zeigen, verschwinden die Illustrationen von allen Seiten. Wo kein Foto passt, steht dann nur der Text."
      >
        <CheckboxField name="besidePhotos" label="Illustrationen auch neben Fotos zeigen" />
      </SettingForm>
    </>
  );
}
