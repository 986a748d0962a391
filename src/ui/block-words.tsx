import { readRows } from '#domain/blocks/rows';
import { readInline } from '#domain/texts/typed/inline';
import { Fact, FactList } from './fact-list';
import { renderInline, RichText } from './rich-text';

const marked = (typed = '') => renderInline(readInline(typed));

/** A block's filled text, alike on the site and in the hosts' preview. */
export function BlockWords({ text, hasRows }: { text: string; hasRows?: boolean }) {
  if (!text) return null;
  if (!hasRows) return <RichText markdown={text} />;
  return (
    <FactList>
      {readRows(text).map(({ name, note, value }, index) => (
        <Fact key={index} name={marked(name)} note={note}>
          {marked(value)}
        </Fact>
      ))}
    </FactList>
  );
}
