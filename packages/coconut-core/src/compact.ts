type MayBeEmpty<Fields> = {
  [Name in keyof Fields]-?: Extract<Fields[Name], unknown[] | undefined> extends never ? never : Name;
}[keyof Fields];

export type Compact<Fields> = Omit<Fields, MayBeEmpty<Fields>> & Partial<Fields>;

const isEmpty = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);

/** Leaves out the fields that have nothing to say: those that are undefined or an empty list. */
export function compact<Fields extends object>(fields: Fields): Compact<Fields> {
  const kept = {} as Fields;
  for (const name in fields) if (!isEmpty(fields[name])) kept[name] = fields[name];
  return kept;
}
