import { Option } from "../shared/commands.ts";
import { isSelect, Part, preselected } from "../shared/components.ts";
import { describeUpload, LARGEST_FILE } from "./attachments.ts";
import type { CommandOption } from "./command-schema.ts";
import { type Input, isUnique } from "./component-schema.ts";
import { impossible } from "./errors.ts";
import type { Channel, Upload } from "./model.ts";
import { canSee, guildPermissions, permissionsIn } from "./permissions.ts";
import { channelType, wireAttachment, wireChannel, wireMember, wireRole, wireUser } from "./wire.ts";
import type { World } from "./world.ts";

/** What a user enters. A user, role or channel is given as itself or as its id. */
export type Value = string | number | boolean | { id: string } | Upload;

const idOf = (value: Value) => (typeof value === "object" && "id" in value ? value.id : String(value));

function within(name: string, size: number, min: number, max: number, unit = ""): void {
  if (size < min) impossible(`${name} needs at least ${min}${unit}.`);
  if (size > max) impossible(`${name} takes at most ${max}${unit}.`);
}

/** Checks what one user enters for one interaction as Discord's app would, and gathers its `resolved` data. */
export class Values {
  readonly resolved: Record<string, Record<string, unknown>> = {};
  readonly #world: World;
  readonly #channel: Channel;
  readonly #userId: string;

  constructor(world: World, channel: Channel, userId: string) {
    this.#world = world;
    this.#channel = channel;
    this.#userId = userId;
  }

  option(option: CommandOption, value: Value): string | number | boolean {
    const { name, type, choices } = option;
    if (choices?.length && !choices.some((choice) => choice.value === value)) {
      impossible(`${name} must be one of: ${choices.map((choice) => choice.value).join(", ")}.`);
    }
    switch (type) {
      case Option.string:
        if (typeof value !== "string") impossible(`${name} must be text.`);
        within(name, value.trim().length, option.min_length || 1, option.max_length ?? 6000, " characters");
        return value.trim();
      case Option.integer:
      case Option.number:
        if (typeof value !== "number" || !Number.isFinite(value)) impossible(`${name} must be a number.`);
        if (type === Option.integer && !Number.isSafeInteger(value)) impossible(`${name} must be a whole number.`);
        within(name, value, option.min_value ?? -Infinity, option.max_value ?? Infinity);
        return value;
      case Option.boolean:
        return typeof value === "boolean" ? value : impossible(`${name} must be true or false.`);
      case Option.attachment:
        return this.#upload(name, value);
      default:
        return this.#entity(name, idOf(value), option.channel_types, {
          user: type === Option.user || type === Option.mentionable,
          role: type === Option.role || type === Option.mentionable,
          channel: type === Option.channel,
        });
    }
  }

  /** What a select, or any of a modal's inputs, sends. One left untouched sends what it showed. */
  input(name: string, input: Input, given: Value | Value[] | undefined) {
    if (input.type === Part.checkbox) return { value: given === undefined ? (input.default ?? false) : given === true };
    const optional = input.required === false;
    if (input.type === Part.textInput) {
      const value = given ?? input.value ?? "";
      if (typeof value !== "string") impossible(`${name} must be text.`);
      if (value || !optional)
        within(name, value.length, input.min_length || 1, input.max_length ?? 4000, " characters");
      return { value };
    }
    const values = [given ?? preselected(input)].flat().map((value) => this.#pick(name, input, value));
    if (!isUnique(values)) impossible(`${name} has the same choice twice.`);
    const { min_values = 1, max_values = input.type === Part.checkboxGroup ? input.options.length : 1 } =
      input.type === Part.radioGroup ? {} : input;
    if (values.length > 0 || !optional) within(name, values.length, min_values, max_values, " chosen");
    return input.type === Part.radioGroup ? { value: values[0] ?? null } : { values };
  }

  #pick(name: string, input: Input, value: Value): string {
    if ("options" in input) {
      const { options } = input;
      const option = options.find((it) => it.value === value) ?? options.find(({ label }) => label === value);
      return (
        option?.value ?? impossible(`${name} offers no "${value}", only: ${options.map((it) => it.label).join(" | ")}`)
      );
    }
    if (!isSelect(input)) return this.#upload(name, value);
    return this.#entity(name, idOf(value), input.channel_types, {
      user: input.type === Part.userSelect || input.type === Part.mentionableSelect,
      role: input.type === Part.roleSelect || input.type === Part.mentionableSelect,
      channel: input.type === Part.channelSelect,
    });
  }

  #upload(name: string, value: Value): string {
    if (typeof value !== "object" || !("data" in value)) impossible(`${name} must be a file.`);
    if (value.data.length > LARGEST_FILE) impossible(`${value.name} is over 10 MiB.`);
    const attachment = describeUpload(this.#world, this.#channel.id, value);
    this.#world.files.set(attachment.id, value.data);
    return this.#resolve("attachments", attachment.id, { ...wireAttachment(attachment), ephemeral: true });
  }

  #entity(name: string, id: string, types: number[] | undefined, kinds: Record<string, boolean>): string {
    const world = this.#world;
    const guild = world.guilds.get(this.#channel.guildId ?? "");
    const user = kinds.user && world.users.get(id);
    if (user) {
      const { user: _, ...member } = (guild && wireMember(world, guild, id)) ?? {};
      if (guild?.members[id])
        this.#resolve("members", id, { ...member, permissions: String(guildPermissions(guild, id)) });
      return this.#resolve("users", id, wireUser(user));
    }
    const role = kinds.role && guild?.roles.find((it) => it.id === id);
    if (role) return this.#resolve("roles", id, wireRole(role));
    const channel = kinds.channel && world.channels.get(id);
    if (channel && channel.guildId === guild?.id && canSee(world, channel, this.#userId)) {
      if (types?.length && !types.includes(channelType(channel))) impossible(`${name} cannot be that kind of channel.`);
      const permissions = String(permissionsIn(world, channel, this.#userId));
      return this.#resolve("channels", id, { ...wireChannel(world, channel), permissions });
    }
    const wanted = Object.keys(kinds).filter((kind) => kinds[kind]);
    return impossible(`${name} must be a ${wanted.join(" or ")}, and "${id}" is not one here.`);
  }

  #resolve(kind: string, id: string, data: unknown): string {
    this.resolved[kind] = { ...this.resolved[kind], [id]: data };
    return id;
  }
}
