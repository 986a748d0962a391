import { Pencil, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Block } from '#domain/blocks/block';
import { editsSetting, type BlockFields } from '#domain/site-content/block-settings';
import type { BlockPage } from '#domain/site-content/registry';
import { useSaveSetting, useSetting } from '#api/settings/setting';
import { alerts } from '#ui/alerts';
import { Badge, Button, Panel, QueryFrame, Row, useAction } from '#kit';
import { BlockDialog, nameOf, SAVE_FAILED } from './block-dialog';
import { BlockPreview } from './block-preview';

interface LastChange {
  block: Block;
  earlier: BlockFields;
  version: number;
}

/** A page's blocks from top to bottom, as guests see them. */
export function BlockList({ page }: { page: BlockPage }) {
  const [setting] = useState(() => editsSetting(page));
  const write = useSaveSetting(setting);
  const { run, pending } = useAction();
  const [opened, setOpened] = useState<Block>();
  const [last, setLast] = useState<LastChange>();

  async function undo({ block, earlier, version }: LastChange) {
    await write.mutateAsync({ value: { [block.name]: earlier }, version });
    setLast(undefined);
  }
  const undone = { errorPrefix: SAVE_FAILED, success: 'Die Änderung ist zurückgenommen.' };

  return (
    <QueryFrame query={useSetting(setting)} errorPrefix="Fehler beim Laden der Abschnitte">
      {(stored) => (
        <>
          {page.blocks.map((block) => {
            const edit = stored.value[block.name];
            return (
              <Panel key={block.name} title={block.label}>
                <BlockPreview {...{ block, edit }} />
                <Row>
                  <Button
                    small
                    icon={Pencil}
                    aria-label={`Ändern: ${nameOf(block)}`}
                    onClick={() => setOpened(block)}
                  >
                    Ändern
                  </Button>
                  {last?.block === block && (
                    <Button
                      small
                      icon={Undo2}
                      pending={pending}
                      onClick={() => run(() => undo(last), undone)}
                    >
                      Rückgängig
                    </Button>
                  )}
                  {edit && <Badge>Eigene Fassung</Badge>}
                </Row>
              </Panel>
            );
          })}
          {opened && (
            <BlockDialog
              block={opened}
              {...{ setting, stored }}
              onSaved={(earlier, version) => {
                setLast({ block: opened, earlier, version });
                alerts.success('Der Abschnitt ist gespeichert.');
              }}
              onClose={() => setOpened(undefined)}
            />
          )}
        </>
      )}
    </QueryFrame>
  );
}
