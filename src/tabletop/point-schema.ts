import { z } from "zod";

/** Apart from `geometry.ts`, so that the painter's process need not load zod. */
export const pointSchema = z.object({ x: z.int(), y: z.int() });
