import type { Attachment } from "discord.js";
import { type Authored, checkFile } from "../../campaigns/authored-file.ts";
import { canonical } from "../../matches/ruling.ts";
import { FaultyFile } from "../../matches/yaml/faults.ts";
import { requireSize, textOfFile } from "../../matches/yaml/syntax.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped, counted } from "../../tabletop/words.ts";
import type { Call, CommandCall, Reply } from "../call.ts";
import { fitted, lengthOf } from "../fitting.ts";
import { type Message, text } from "../message.ts";
import { plain, small } from "../text.ts";
import { entriesOf, fileOf, requireOrganiser } from "./entries.ts";
import { entryCard } from "./showing.ts";
import { afterChecking } from "./waiting.ts";

const FETCH_MILLISECONDS = 15_000;
const FAULTS_ROOM = 1800;

/** Only from the address that Discord gave, and never past the limit, whatever size was claimed. */
async function fetchText({ url, size }: Attachment): Promise<string> {
  requireSize(size);
  const chunks: Uint8Array[] = [];
  let received = 0;
  try {
    const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(FETCH_MILLISECONDS) });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    await response.body.pipeTo(
      new WritableStream({
        write(chunk) {
          received += chunk.length;
          requireSize(received);
          chunks.push(chunk);
        },
      }),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("Discord did not hand over that file. Upload it again.");
  }
  return textOfFile(Buffer.concat(chunks));
}

/** Key names keep their code marks. What does not fit the message comes as a file. */
function faultsMessage(name: string, { message }: FaultyFile): Message {
  const faults = message.split("\n");
  const lines = faults.map((fault) =>
    plain(fault)
      .replace(/\\`([\w :-]+)\\`/g, "`$1`")
      .replace(/^Line \d+:/, "**$&**"),
  );
  const heading = `⚠️ ${plain(clipped(name, 60))} has ${counted(faults.length, "fault")}, so nothing was saved.`;
  const files = lengthOf(lines) > FAULTS_ROOM ? [{ name: "faults.txt", data: Buffer.from(message) }] : [];
  return { content: `${heading}\n${fitted(lines, FAULTS_ROOM - 100)}`, files };
}

/** A shipped id, or one that the other kind of file has, is never taken over. */
async function shelve(
  call: Call,
  { kind, value }: Authored,
): Promise<{ saved: Authored; before: Authored | undefined }> {
  const { skald, server } = call;
  const entries = await entriesOf(call);
  const isTaken = (id: string) => entries.some((each) => each.id === id && !(each.own && each.kind === kind));
  let { id } = value;
  for (let count = 1; isTaken(id); count++) id = `${value.id.slice(0, 30)}-custom${count > 1 ? count : ""}`;
  if (kind === "scenario") {
    const saved = { ...value, id };
    const before = await skald.scenarios.save(server, saved);
    return { saved: { kind, value: saved }, before: before && { kind, value: before } };
  }
  const saved = { ...value, id };
  const before = await skald.campaignFiles.save(server, saved);
  return { saved: { kind, value: saved }, before: before && { kind, value: before } };
}

async function take(call: Call, attachment: Attachment): Promise<Message> {
  const checked = await checkFile(await fetchText(attachment));
  const { saved, before } = await shelve(call, checked);
  const replaced = before && canonical(before) !== canonical(saved) ? before : undefined;
  const news = [
    `✅ Saved for this server as \`${saved.value.id}\`. ${saved.kind === "scenario" ? "/game new" : "/campaign new"} now offers it.`,
    ...(saved.value.id === checked.value.id ? [] : [small(`The id \`${checked.value.id}\` is already taken.`)]),
    ...(replaced ? [small("It replaces the version below. Games under way keep their own copy.")] : []),
  ];
  return entryCard(saved, text(news.join("\n")), replaced && fileOf(replaced));
}

export async function upload(call: CommandCall): Promise<Reply> {
  await requireOrganiser(call, "upload scenarios");
  const attachment = call.interaction.options.getAttachment("file", true);
  return afterChecking(call, async () => {
    try {
      return { private: await take(call, attachment) };
    } catch (error) {
      if (error instanceof FaultyFile) return { private: faultsMessage(attachment.name, error) };
      throw error;
    }
  });
}
