import { AddIcon } from '@sanity/icons/Add';
import { Box, Button, Card, Spinner, Stack, Text } from '@sanity/ui';
import { useState, type ReactNode } from 'react';
import { useSchema, type SchemaType } from 'sanity';
import { usePaneRouter } from 'sanity/structure';
import { AddPictures } from '../pictures/add-pictures.tsx';
import { ItemCard } from './item-card.tsx';
import { useCollection } from './use-collection.ts';

/** Every document of one type, in the order that the site shows, to open, add to and rearrange. */
export function CollectionPane({ options }: { options?: Record<string, unknown> }): ReactNode {
  const type = useSchema().get(String(options?.type)) as SchemaType;
  return (
    <Box padding={3}>
      {type.name === 'portfolioPicture' ? (
        <AddPictures>
          <Items type={type} isGrid />
        </AddPictures>
      ) : (
        <Stack gap={4}>
          <AddButton type={type} />
          <Items key={type.name} type={type} />
        </Stack>
      )}
    </Box>
  );
}

function AddButton({ type }: { type: SchemaType }): ReactNode {
  const { navigateIntent } = usePaneRouter();
  return (
    <Button
      icon={AddIcon}
      mode="ghost"
      text={`Add a ${type.title?.toLowerCase()}`}
      onClick={() => navigateIntent('create', { type: type.name })}
    />
  );
}

function Items({ type, isGrid = false }: { type: SchemaType; isGrid?: boolean }): ReactNode {
  const { items, error, move } = useCollection(type.name);
  const [dragged, setDragged] = useState<number>();
  const gridTemplateColumns = isGrid ? 'repeat(auto-fill, minmax(140px, 1fr))' : 'minmax(0, 1fr)';

  return (
    <Stack gap={3}>
      {error && (
        <Card role="alert" tone="critical" padding={3} radius={2}>
          <Text size={1}>{error.message}</Text>
        </Card>
      )}
      {!items && !error && <Spinner muted />}
      {items && (
        <Text size={1} muted>
          {items.length === 0
            ? 'Nothing here yet, so the site leaves this section out.'
            : 'Drag, or use the arrows, to change the order on your site.'}
        </Text>
      )}
      <div style={{ display: 'grid', gap: 8, gridTemplateColumns }}>
        {items?.map((item, index) => (
          <div
            key={item.id}
            draggable
            style={{ opacity: dragged === index ? 0.4 : 1 }}
            onDragStart={() => setDragged(index)}
            onDragEnd={() => setDragged(undefined)}
            onDragOver={(event) => event.preventDefault()}
            onDrop={() => dragged !== undefined && move(dragged, index)}
          >
            <ItemCard
              item={item}
              type={type}
              isGrid={isGrid}
              onMove={(by) => move(index, index + by)}
            />
          </div>
        ))}
      </div>
    </Stack>
  );
}
