/** Plain text is a loopback address, so that a field that is fetched can name no other machine. */
const TEXTS = ['http://127.0.0.1:1/', 'ada@example.com', 'example.com', 'Studio', 'abcdefgh'];
const FIGURES = ['2027-11-20', '24:00', '10:00', '25', '27601', 1, 30, true, {}];

/** A value that a Zod schema takes, with no more in it than it needs. */
function example(schema) {
  const { shape, element, in: first, entries = {} } = schema.def;
  if (shape) {
    const needed = Object.entries(shape).filter(([, field]) => !field.safeParse(undefined).success);
    return Object.fromEntries(needed.map(([name, field]) => [name, example(field)]));
  }
  if (element) return Array(boundOf(schema, 'length_equals') ?? 1).fill(example(element));
  const fitting = [...Object.values(entries), ...TEXTS, ...FIGURES].find(
    (value) => schema.safeParse(value).success,
  );
  return fitting ?? (first && example(first));
}

function boundOf(schema, kind) {
  const found = schema.def.checks?.map(({ _zod }) => _zod.def).find(({ check }) => check === kind);
  return found?.maximum ?? found?.length ?? found?.value;
}

/** For each upper bound in a schema, an input that is one past it, and the field that holds it. */
export function* pastEachEdge(schema, path = []) {
  const { type, shape, element, innerType, options, in: first, out } = schema.def;
  const [field, length] = [path.join('.'), boundOf(schema, 'max_length')];
  const most = boundOf(schema, 'less_than');

  if (most !== undefined) yield { field, input: most + 1 };
  if (length && element) yield { field, input: Array(length + 1).fill(example(element)) };
  if (length && type === 'string') {
    yield { field, input: example(schema).padEnd(length + 1, 'a') };
  }

  for (const inner of [innerType, first, ...(options ?? [])].filter(Boolean)) {
    yield* pastEachEdge(inner, path);
  }
  // What comes out of a pipe went in as typed text.
  for (const edge of out ? pastEachEdge(out, path) : []) {
    yield { ...edge, input: String(edge.input) };
  }
  for (const edge of element ? pastEachEdge(element, [...path, 0]) : []) {
    yield { ...edge, input: example(schema).with(0, edge.input) };
  }
  for (const [name, inner] of Object.entries(shape ?? {})) {
    for (const edge of pastEachEdge(inner, [...path, name])) {
      yield { ...edge, input: { ...example(schema), [name]: edge.input } };
    }
  }
}
