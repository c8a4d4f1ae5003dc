"""Runs an experiment on every core, stores each game, and prints who won.

Its arguments are Hydra's overrides, KEY=VALUE:

  experiment=NAME     a file in experiments/ or conf/experiment/, or a bundled one
  GROUP=OPTION        your file conf/GROUP/OPTION.yaml
  game=NAME           a bundled game, or a game's Python file
  game.RULE=VALUE     one of its rules; `boardsim list games` shows them
  players=[a,b]       bundled names, files, names in the library, or `all`
  library=FILE        a file of many strategies
  params.NAME=VALUE   a strategy's parameter; params.PLAYER.NAME for one player
  schedule=NAME       match (the default), round_robin or gauntlet
  seats=N             the size of a table
  games=N             games at each table (default: 10000)
  precision=0.005     play until each score is known this closely, or to `games`
  margin=0.01         play until each pair is better, worse, or equal within this
  error_rate=0.05     the greatest chance that such a verdict is wrong
  seed=N              fixes every record (default: 0)
  details=true        also stores each game's kingdom, gains and turns
  name=NAME           the run's name
  tags.NAME=TEXT      a label, which SQL can filter by
  results=DIR         where it is stored, or s3://BUCKET/PREFIX (default: results)
  workers=N           tasks at once (default: one a CPU); 0 plays in this process
  cluster=HOST:PORT   plays on a Ray cluster; `existing` finds this machine's
  timeout=SECONDS     how long one game of your own Python may take (default: 30)

With -m, KEY=a,b,c or "KEY=range(1,10)" sweeps that key. A whole sweep is one
run, and each swept key is a column in `boardsim sql`. A value may refer to
another, as in 'game.ravens=${game.fruit}'. `--info groups` lists the groups.
"""

from argparse import ArgumentParser, Namespace

from boardsim.cli import hydra_flags

EXAMPLES = """
  boardsim run experiment=dominion_tournament
  boardsim run -m game=orchard game.ravens=5,7,9 players=most,fewest
  boardsim run library=bots.xml players=all schedule=round_robin games=200
  boardsim run experiment=dominion_tournament --cfg job
"""


def configure(parser: ArgumentParser) -> None:
    hydra_flags.add(parser)
    parser.add_argument("--results", metavar="DIR", help="the same as results=DIR")


def execute(arguments: Namespace) -> None:
    if hydra_flags.print_if_asked(arguments):
        return
    from boardsim.cli.monitor import launch_and_show
    from boardsim.config.loading import load_experiment

    files = hydra_flags.config_files(arguments)
    launch_and_show(
        load_experiment(hydra_flags.overrides(arguments), arguments.multirun, files), arguments.command_line
    )
