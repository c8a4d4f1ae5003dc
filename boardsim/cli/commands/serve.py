"""Serves a web page on this machine: edit a strategy, play it, and see the graphs.

All that it plays is an ordinary stored run. It listens on loopback only, and
runs no Python strategy and no game of your own. Ctrl-C stops it.
"""

from argparse import ArgumentParser, Namespace

from boardsim.cli import options

DEFAULT_PORT = 8642

EXAMPLES = """
  boardsim serve --open
  boardsim serve --library bots.xml --port 9000
  boardsim serve --game orchard --results orchard_results
"""


def configure(parser: ArgumentParser) -> None:
    about = f"default: {DEFAULT_PORT}; 0 takes any free port"
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help=about)
    parser.add_argument("--open", action="store_true", help="open the page in your browser")
    about = f"the bundled game on which the page opens, and that of the library (default: {options.DEFAULT_GAME})"
    parser.add_argument("--game", default=options.DEFAULT_GAME, help=about)
    options.add_library(parser)
    about = "where the page saves strategies (default: strategies)"
    parser.add_argument("--strategies", default="strategies", metavar="DIR", help=about)
    options.add_results(parser)
    about = "tasks at once, for each run; 0 plays in one process (default: as for `match`)"
    parser.add_argument("--workers", type=int, metavar="N", help=about)


def execute(arguments: Namespace) -> None:
    import signal
    import threading
    import webbrowser

    from boardsim.cli.display.text import note
    from boardsim.web.server import listen, make_server, open_site

    with (
        listen(arguments.port) as listener,
        open_site(
            arguments.game, arguments.results, arguments.strategies, arguments.library, arguments.workers
        ) as site,
    ):
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, signal.default_int_handler)
        server = make_server(site, listener)
        address = "http://{}:{}/".format(*listener.getsockname())
        print(address, flush=True)
        note("open that address in a browser; Ctrl-C stops the server")
        if arguments.open:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run()
