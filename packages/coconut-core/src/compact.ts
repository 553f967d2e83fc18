const isEmpty = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);

/** Leaves out the fields that have nothing to say: those that are undefined or an empty list. */
export function compact<Fields extends object>(fields: Fields): Fields {
  const kept = {} as Fields;
  for (const name in fields) if (!isEmpty(fields[name])) kept[name] = fields[name];
  return kept;
}
