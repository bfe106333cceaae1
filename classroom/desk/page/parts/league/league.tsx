// A league: rounds of evenly matched pairs, and a table of games won.

import { change, undoable } from "../../keeping/changing.ts";
import { choose } from "../../keeping/choices.ts";
import type { Kept } from "../../keeping/database.ts";
import { Button } from "../../kit/button.tsx";
import { Icon } from "../../kit/icon.tsx";
import { complain } from "../../kit/notices.ts";
import { Card, Note, nameOf, Part, present, Who } from "../../kit/pieces.tsx";
import type { GameView } from "../../python/views.ts";
import { say } from "../../words.ts";
import { project, Table } from "./table.tsx";

function Round({ kept, round, games }: { kept: Kept; round: number; games: GameView[] }) {
  const playing = games.flat().map(({ pupil }) => pupil);
  const resting = present(kept.view).filter(({ pupil }) => !playing.includes(pupil));
  const latest = round + 1 === kept.view.league?.rounds.length;
  const setWinner = (game: number, pupil: number) =>
    change(kept, "league.set_winner", { round, game, pupil }).catch(complain);
  return (
    <details open={latest}>
      <summary>
        {say(
          "round",
          round + 1,
          games.filter((game) => game.some(({ won }) => won)).length,
          games.length,
        )}
      </summary>
      <ul class="games">
        {games.map((sides, game) => (
          <li key={sides[0].pupil}>
            {sides.map((side) => (
              <button
                type="button"
                key={side.pupil}
                aria-pressed={side.won}
                onClick={() => setWinner(game, side.won ? 0 : side.pupil)}
              >
                <Who pupil={side} />
                {side.won && <Icon name="league" />}
              </button>
            ))}
          </li>
        ))}
      </ul>
      {latest && resting.length > 0 && (
        <p class="soft">{say("resting", resting.map(nameOf).join(", "))}</p>
      )}
    </details>
  );
}

export function League({ kept }: { kept: Kept }) {
  const { league, lesson } = kept.view;
  const draw = () => change(kept, "league.draw", {});
  const drop = () => undoable(kept, "league.drop_round", {}, say("round_deleted"));
  const end = () => undoable(kept, "league.end", {}, say("league_deleted"));
  const tools = league && (
    <Button look="main" icon="add" act={draw}>
      {say("next_round")}
    </Button>
  );
  const show = (what: "table" | "fixtures") => (
    <Button icon="lesson" act={() => project(what, kept)}>
      {say("projector")}
    </Button>
  );
  return (
    <Part title={say("part_league")} about={say("league_about")} tools={tools}>
      {league && lesson.mode !== "race" && (
        <div class="row">
          <Note>{say("not_a_race")}</Note>
          <Button act={() => choose(kept, { mode: "race" })}>{say("make_race")}</Button>
        </div>
      )}
      {league ? (
        <div class="columns">
          <Card title={say("fixtures")} tools={show("fixtures")}>
            <p class="soft">{say("fixtures_about")}</p>
            {league.rounds
              .map((games, round) => (
                <Round key={say("round", round)} kept={kept} round={round} games={games} />
              ))
              .toReversed()}
            <div class="row">
              <Button look="quiet" icon="bin" act={drop}>
                {say("delete_round")}
              </Button>
              <Button look="quiet" icon="bin" act={end}>
                {say("delete_league")}
              </Button>
            </div>
          </Card>
          <Card title={say("table")} tools={show("table")}>
            <Table rows={league.table} />
          </Card>
        </div>
      ) : (
        <Card title={say("no_league")} about={say("no_league_about")}>
          <div class="row">
            <Button look="main" icon="league" disabled={present(kept.view).length < 2} act={draw}>
              {say("first_round")}
            </Button>
          </div>
        </Card>
      )}
    </Part>
  );
}
