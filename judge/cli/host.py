"""judge host"""

from pathlib import Path
from typing import Annotated

import typer

_NETWORK = "Other machines"


def command(
    assignment: Annotated[Path, typer.Argument(metavar="ASSIGNMENT", help="The assignment's YAML file.")],
    roster: Annotated[
        Path | None, typer.Option(metavar="CSV", help="Who takes part. You can add more on your page.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the state and the links.")] = Path(
        "exam"
    ),
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default the last one used, or any free one."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="How many to judge at once. By default, one a core."),
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Judge on this Dask scheduler's workers.")
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The assignment's title or id in a Canvas roster.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The roster's code page, if it is not Unicode.")
    ] = None,
    listen: Annotated[
        str, typer.Option(metavar="IP", help="The address to listen on.", rich_help_panel=_NETWORK)
    ] = "127.0.0.1",
    url: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="What links start with, such as your HTTPS proxy.",
            rich_help_panel=_NETWORK,
        ),
    ] = None,
    cert: Annotated[
        Path | None,
        typer.Option(metavar="PEM", help="Speak HTTPS with this certificate.", rich_help_panel=_NETWORK),
    ] = None,
    key: Annotated[
        Path | None, typer.Option(metavar="PEM", help="The certificate's key.", rich_help_panel=_NETWORK)
    ] = None,
    closed_network: Annotated[
        bool,
        typer.Option(
            "--closed-network", help="Allow plain HTTP, where nobody can listen in.", rich_help_panel=_NETWORK
        ),
    ] = False,
) -> None:
    """Host a timed test, an exam or a contest in the browser."""
    from judge.web.hosted.host import Hosting, host
    from judge.web.hosted.network import Network

    network = Network(listen, url, cert, key, closed_network)
    host(Hosting(assignment, out, roster, column, encoding, port, jobs, cluster), network)
