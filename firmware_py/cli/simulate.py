"""`starboard simulate`."""

from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from firmware_py.cli import options as shared
from firmware_py.cli.asking import clear_to_write
from firmware_py.files import write_file
from firmware_py.script.json_lines import print_json
from firmware_py.seeds import seed_or_fresh
from firmware_py.store.packs import pack_text
from firmware_py.terminal.charts import print_bars
from firmware_py.workbench import pool
from firmware_py.workbench.findings import Findings, bin_label, event_kinds, length_bins
from firmware_py.workbench.report import report
from rules_core.catalog import find_game
from rules_core.engine import Kind, Level, Refusal, agree
from rules_core.simulation import Experiment, Policy

_FILE = click.Path(dir_okay=False, path_type=Path)
_UNFINISHED_PRINTED = 10


@click.command("simulate", short_help="Have bots play many games, and count.")
@click.argument("game_id", metavar="GAME")
@click.option("--games", type=click.IntRange(1, 10**9), default=1000, help="By default 1,000.")
@shared.players_option
@click.option(
    "--policy",
    type=click.Choice(Policy, case_sensitive=False),
    default="bot",
    help="bot (the default), random, or duel: one bot against random players, seats in turn.",
)
@shared.bots_option
@shared.preset_option
@shared.table_options
@shared.pack_option
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes. By default, one a core.")
@shared.seed_option
@click.option("--max-steps", type=click.IntRange(1), default=50_000, help="Give a game up here.")
@click.option("--report", "report_path", type=_FILE, metavar="FILE.html", help="Draw charts.")
@click.option(
    "--compare-option",
    "other_options",
    multiple=True,
    metavar="KEY=VALUE",
    callback=shared.key_values,
    help="Run the same seeds again with this option, and show both.",
)
@click.option("--compare-pack", "other_pack", type=_FILE, help="The same, with this pack.")
@shared.json_flag
@shared.remember_state_dir
def command(
    game_id: str,
    games: int,
    players: int | None,
    policy: Policy,
    levels: dict[int, Level],
    preset: str | None,
    options: dict[str, str],
    pack: Path | None,
    jobs: int | None,
    seed: int | None,
    max_steps: int,
    report_path: Path | None,
    other_options: dict[str, str],
    other_pack: Path | None,
    as_json: bool,
) -> None:
    """Play GAME many times in referee mode. The same seed gives the same counts for any --jobs.

    \b
    Example:
      starboard simulate blast-off --players 4 --compare-option moon-hop=on --report moon.html
    """
    game, seed = find_game(game_id), seed_or_fresh(seed)
    if game.kind is Kind.TOOL:
        raise Refusal("no-bot", f"{game.title} is a tool, not a game: there is nothing to simulate")
    seats = range(len(agree(game, seed=seed, players=players).names))

    def design(options: dict[str, str], pack: Path | None) -> tuple[str, Experiment]:
        text = pack_text(pack, game)
        settings = agree(
            game,
            seed=seed,
            players=players,
            bots=seats,
            options=options,
            pack=text,
            preset=preset,
            levels=levels,
        )
        changes = (f"{key}={value}" for key, value in options.items())
        label = ", ".join([pack.name if pack else "House pack", *filter(None, [preset]), *changes])
        return label, Experiment(settings, policy, max_steps)

    designs = [design(options, pack)]
    if other_options or other_pack:
        designs.append(design(options | other_options, other_pack or pack))
    if report_path and not report_path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {report_path.parent}", param_hint="--report")
    if report_path:
        clear_to_write(report_path)
    compared = _run(designs, games, jobs or pool.usable_cores())
    if report_path:
        write_file(report_path, report(f"{game.title}: simulated games", compared).encode())
    if as_json:
        second = {"compared": compared[1].as_json()} if compared[1:] else {}
        print_json(compared[0].as_json() | second)
    else:
        for findings in compared:
            _print(findings)


def _run(designs: list[tuple[str, Experiment]], games: int, jobs: int) -> list[Findings]:
    console = Console(stderr=True)
    console.quiet = not console.is_terminal
    with Progress(console=console, transient=True) as progress:
        bar = progress.add_task("Playing", total=games * len(designs))
        return [
            Findings(
                label,
                experiment,
                *pool.run(experiment, games, jobs, lambda done: progress.advance(bar, done)),
            )
            for label, experiment in designs
        ]


def _print(findings: Findings) -> None:
    tally, bins = findings.tally, length_bins([findings])
    click.secho(f"{findings.label}, seed {findings.experiment.settings.seed}", bold=True)
    click.echo(
        f"{tally.finished:,} of {tally.games:,} games finished in {findings.seconds:.1f} s\n"
    )
    print_bars([(w.label, w.share, w.interval) for w in findings.wins], "Wins, with 95% intervals")
    by_place = [(w.label, w.share, w.interval) for w in findings.wins_by_turn_order]
    print_bars(by_place, "\nWins by place in the first round")
    shares = zip(map(bin_label, bins), findings.length_shares(bins), strict=True)
    title = f"\nChoices in a game: median {findings.lengths['median']}"
    print_bars([(label, share, "") for label, share in shares], title)
    click.echo("\nEvents, the mean in a game")
    for kind in event_kinds([findings]):
        click.echo(f"{findings.events_a_game(kind):10.2f}  {kind}")
    for game in tally.unfinished[:_UNFINISHED_PRINTED]:
        click.echo(f"Unfinished, --games 1 --seed {game.seed}: {game.reason}")
    click.echo()
