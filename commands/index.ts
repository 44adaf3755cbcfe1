import type { Command } from "../src/discord/call.ts";
import { admin } from "./admin.ts";
import { board } from "./board.ts";
import { campaign } from "./campaign.ts";
import { game } from "./game.ts";
import { hand } from "./hand.ts";
import { help } from "./help.ts";
import { league } from "./league.ts";
import { measure } from "./measure.ts";
import { odds } from "./odds.ts";
import { order } from "./order.ts";
import { replay } from "./replay.ts";
import { rules } from "./rules.ts";
import { scenario } from "./scenario.ts";
import { settings } from "./settings.ts";
import { stats } from "./stats.ts";

export const COMMANDS: readonly Command[] = [
  game,
  hand,
  order,
  board,
  measure,
  odds,
  rules,
  help,
  replay,
  stats,
  settings,
  admin,
  league,
  scenario,
  campaign,
];
