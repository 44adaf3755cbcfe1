/**
 * Plays a whole campaign between two computer players, with no Discord and no store. `parts` are the modules of
 * src/campaigns and their helpers, so that the benchmark can pass the built ones.
 */
export function playCampaign(parts, file, seed: number, players) {
  const { CampaignEdit, proposed, begin, scenarioAt, enterResult, refereeFor, selfPlay, makeRandom } = parts;
  const terms = {
    server: "1",
    id: "c",
    channel: "2",
    file,
    pace: "daily",
    nonce: "3",
    size: 1,
    tables: null,
    level: null,
  };
  const host = { id: "4", name: "Host" };
  const empty = { ...proposed({ ...terms, host, asMaster: true, side: 0, opponent: undefined }, 0), master: null };
  const edit = new CampaignEdit(empty, 0, makeRandom(seed));
  const { campaign } = edit;
  begin(edit);
  while (!campaign.ending) {
    const stage = campaign.stages.at(-1);
    const [table] = stage.tables;
    const scenario = scenarioAt(campaign, stage, table);
    const referee = refereeFor(scenario);
    const turns = [...selfPlay(referee, players, `${seed} ${table.game}`)];
    const { state } = turns.at(-1);
    const { outcome, score } = referee.status(referee.view(state, "public"));
    const events = turns.flatMap((turn) => referee.witness(turn.events, "public").events);
    enterResult(edit, { id: table.game, scenario, state, events, result: { ...outcome, score }, players: [[], []] });
  }
  return campaign;
}
