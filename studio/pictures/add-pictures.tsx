import { UploadIcon } from '@sanity/icons/Upload';
import { Button, Card, Flex, Stack, Text, TextInput } from '@sanity/ui';
import { useId, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { CategoryList } from './category-input.tsx';
import { PICTURE_TYPES } from './clean-copy.ts';
import { isFinished, useAddPictures, type Tally } from './use-add-pictures.ts';

/** Takes pictures from its button, or dropped anywhere on it and its children. */
export function AddPictures({ children }: { children: ReactNode }): ReactNode {
  const { tally, add } = useAddPictures();
  const [category, setCategory] = useState('');
  const [isOver, setIsOver] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const list = useId();

  function handleDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') add([...event.dataTransfer.files], category);
  }

  return (
    <Stack gap={4} onDragOver={handleDrag} onDragLeave={handleDrag} onDrop={handleDrag}>
      <Card border padding={4} radius={3} tone={isOver ? 'primary' : 'transparent'}>
        <Stack gap={4}>
          <Text size={1}>
            Drop pictures here, as many as you like. They are published straight away, without their
            location.
          </Text>
          <Flex gap={2} wrap="wrap">
            <Button
              icon={UploadIcon}
              text="Choose pictures"
              onClick={() => picker.current?.click()}
            />
            <TextInput
              aria-label="Category for new pictures"
              placeholder="Category (optional)"
              list={list}
              maxLength={60}
              fontSize={1}
              value={category}
              onChange={(event) => setCategory(event.currentTarget.value)}
            />
          </Flex>
          {tally.total > 0 && <Progress tally={tally} />}
        </Stack>
        <CategoryList id={list} />
        <input
          ref={picker}
          type="file"
          accept={PICTURE_TYPES}
          multiple
          hidden
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])], category);
            currentTarget.value = '';
          }}
        />
      </Card>
      {children}
    </Stack>
  );
}

function Progress({ tally }: { tally: Tally }): ReactNode {
  const { total, added, failures } = tally;
  return (
    <Stack gap={3} role="status">
      <Text size={1} weight="medium">
        {added} of {total} added{isFinished(tally) ? '.' : '. Keep this tab open…'}
      </Text>
      {!isFinished(tally) && (
        <progress value={added + failures.length} max={total} style={{ width: '100%' }} />
      )}
      {failures.map((failure) => (
        <Card key={failure} tone="critical" padding={3} radius={2}>
          <Text size={1}>{failure}</Text>
        </Card>
      ))}
    </Stack>
  );
}
