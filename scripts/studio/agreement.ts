import { parse, typeEvaluate, type SchemaType, type TypeNode } from 'groq-js';

/** Each path to a plain value, such as "homeBase.zip" or "steps[].title", with the value's kind. */
type Leaves = [path: string, kind: string][];

/** The document type behind each part of the query's answer. */
const SECTIONS: Record<string, string> = {
  site: 'siteDetails',
  home: 'homePage',
  about: 'aboutPage',
  policies: 'policies',
  'services[]': 'service',
  'portfolio[]': 'portfolioPicture',
  'faq[]': 'faq',
  'testimonials[]': 'testimonial',
};

/** Sanity's own fields, and `order`, which the query sorts by. */
const NEED_NOT_BE_READ = /(^|\.)(_\w+|asset|media)(\.|$)|\.(order|slug\.source)$/;

/** Where the Studio's schema, the site's query and the sample documents differ about a field. */
export function disagreements(
  schema: SchemaType,
  query: string,
  samples: { _type: string }[],
): string[] {
  const declared = schema.flatMap((type) =>
    type.type === 'document' && !type.name.startsWith('sanity.')
      ? typeLeaves(schema, { type: 'object', attributes: type.attributes }, type.name)
      : [],
  );
  const read = typeLeaves(schema, typeEvaluate(parse(query), schema), '').map(
    ([path, kind]): Leaves[number] => [
      path.replace(/^\.([^.]+)/, (_all, name) => SECTIONS[name] ?? name),
      kind,
    ],
  );
  const given = samples
    .filter(({ _type }) => !_type.startsWith('sanity.'))
    .flatMap((sample) => valueLeaves(sample, sample._type));

  const kinds = new Map(declared);
  const readPaths = new Set(read.map(([path]) => path));
  const faults = [
    ...read
      .filter(([, kind]) => kind === 'null')
      .map(([path]) => `The query reads ${path}, which the schema does not have.`),
    ...declared
      .filter(([path]) => !readPaths.has(path) && !NEED_NOT_BE_READ.test(path))
      .map(([path]) => `The schema has ${path}, which the query does not read.`),
    ...given
      .filter(([path, kind]) => kinds.get(path) !== kind && !path.endsWith('._key'))
      .map(([path, kind]) => `A sample has the ${kind} ${path}, which the schema does not have.`),
  ];
  return [...new Set(faults)];
}

function typeLeaves(schema: SchemaType, node: TypeNode, path: string): Leaves {
  switch (node.type) {
    case 'object':
      return Object.entries(node.attributes).flatMap(([name, { value }]) =>
        typeLeaves(schema, value, `${path}.${name}`),
      );
    case 'array':
      return typeLeaves(schema, node.of, `${path}[]`);
    case 'union': {
      // Any field may be empty. One that can be nothing else does not exist.
      const present = node.of.filter(({ type }) => type !== 'null');
      return present.length > 0
        ? present.flatMap((one) => typeLeaves(schema, one, path))
        : [[path, 'null']];
    }
    case 'inline': {
      const named = schema.find(({ name }) => name === node.name);
      return named?.type === 'type' ? typeLeaves(schema, named.value, path) : [];
    }
    default:
      return [[path, node.type]];
  }
}

function valueLeaves(value: unknown, path: string): Leaves {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((row) => valueLeaves(row, `${path}[]`));
  if (typeof value !== 'object') return [[path, typeof value]];
  return Object.entries(value).flatMap(([name, field]) => valueLeaves(field, `${path}.${name}`));
}
