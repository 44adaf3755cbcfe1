import { cloneDeep, isEqual, isPlainObject } from "es-toolkit";
import { Document, isCollection, isScalar, visit } from "yaml";
import { z } from "zod";

const WIDTH = 116;

/** Leaves out each key that the schema would fill in with the same value. */
function trim(schema: z.core.$ZodType, value: unknown): void {
  if (schema instanceof z.ZodPipe) trim(schema.in, value);
  else if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional) {
    trim(schema.unwrap(), value);
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      const inner =
        schema instanceof z.ZodArray ? schema.element : schema instanceof z.ZodTuple && schema.def.items[index];
      if (inner) trim(inner, item);
    }
  } else if (isPlainObject(value) && schema instanceof z.ZodRecord) {
    for (const item of Object.values(value)) trim(schema.valueType, item);
  } else if (isPlainObject(value) && schema instanceof z.ZodObject) {
    for (const [key, inner] of Object.entries<z.core.$ZodType>(schema.shape)) {
      const { data: usual } = z.safeParse(inner, undefined);
      const own = value[key];
      if (isEqual(own, usual)) delete value[key];
      else if (isPlainObject(own) && isPlainObject(usual) && inner instanceof z.ZodPipe) {
        // The file adds to a table that the schema supplies.
        for (const name of Object.keys(own)) if (isEqual(own[name], usual[name])) delete own[name];
      }
      trim(inner, value[key]);
    }
  }
}

/** A file as a person would write it, which reads back as the same value. */
export function tidyYaml<T>(schema: z.ZodType<T>, value: T, comment: string): string {
  const data = cloneDeep(value);
  trim(schema, data);
  const document = new Document(data, { aliasDuplicateObjects: false });
  const options = { lineWidth: WIDTH + 4, flowCollectionPadding: false };
  visit(document, (_, node, above) => {
    if (isScalar(node) && above.length === 3 && typeof node.value === "string" && node.value.length > 100) {
      node.type = "BLOCK_FOLDED";
    }
    // Left bare, the reader would take curly quotation marks for a phone's straight ones.
    if (isScalar(node) && /^[“„‘]/.test(String(node.value))) node.type = "QUOTE_DOUBLE";
    if (!isCollection(node) || above.length === 1) return undefined;
    const plain = node.toJSON();
    const rows = Array.isArray(plain) && plain.some(isPlainObject) && (plain.length > 1 || above.length === 3);
    const length = JSON.stringify(plain).replaceAll('"', "").replace(/[:,]/g, "  ").length + above.length + 12;
    node.flow = !rows && (length < WIDTH || (Array.isArray(plain) && plain.flat().every(Number.isFinite)));
    return node.flow ? visit.SKIP : undefined;
  });
  document.commentBefore = comment.replace(/^/gm, " ");
  return document.toString(options).replace(/^(\w+:\n {2})/gm, "\n$1");
}
