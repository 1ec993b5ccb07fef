import { ArrowDownIcon } from '@sanity/icons/ArrowDown';
import { ArrowLeftIcon } from '@sanity/icons/ArrowLeft';
import { ArrowRightIcon } from '@sanity/icons/ArrowRight';
import { ArrowUpIcon } from '@sanity/icons/ArrowUp';
import { Badge, Box, Button, Card, Flex } from '@sanity/ui';
import type { ReactNode } from 'react';
import { Preview, type SchemaType } from 'sanity';
import { usePaneRouter } from 'sanity/structure';
import type { Item } from './use-collection.ts';

interface Props {
  item: Item;
  type: SchemaType;
  isGrid: boolean;
  onMove(by: number): void;
}

export function ItemCard({ item, type, isGrid, onMove }: Props): ReactNode {
  const { ChildLink, routerPanesState, groupIndex } = usePaneRouter();
  const isOpen = routerPanesState[groupIndex + 1]?.[0]?.id === item.id;
  const [earlier, later] = isGrid ? [ArrowLeftIcon, ArrowRightIcon] : [ArrowUpIcon, ArrowDownIcon];

  return (
    <Card border radius={2} padding={1} tone={isOpen ? 'primary' : 'default'}>
      <Flex direction={isGrid ? 'column' : 'row'} gap={1}>
        <Box flex={isGrid ? 'none' : 1}>
          <Card
            as={ChildLink}
            childId={item.id}
            data-as="a"
            radius={2}
            tone="inherit"
            __unstable_focusRing
          >
            {/* Presses fall through to the link, so that a drag takes the card and not its picture. */}
            <div style={{ pointerEvents: 'none' }}>
              <Preview
                schemaType={type}
                value={{ _id: item.id, _type: type.name }}
                layout={isGrid ? 'media' : 'default'}
              />
            </div>
          </Card>
        </Box>
        <Flex align="center" justify="center" flex="none">
          {item.hasDraft && <Badge tone="caution">Draft</Badge>}
          <Button
            aria-label="Move earlier"
            icon={earlier}
            mode="bleed"
            onClick={() => onMove(-1)}
          />
          <Button aria-label="Move later" icon={later} mode="bleed" onClick={() => onMove(1)} />
        </Flex>
      </Flex>
    </Card>
  );
}
