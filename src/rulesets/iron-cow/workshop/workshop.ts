import type { Workshop } from "../../../tabletop/workshop.ts";
import type { CowScenario } from "../scenario.ts";
import { faults } from "./faults.ts";
import { forms } from "./forms.ts";
import { generate } from "./generate.ts";
import { outline } from "./outline.ts";

export const workshop: Workshop<CowScenario> = { faults, generate, outline, forms };
