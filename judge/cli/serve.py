"""judge serve"""

from typing import Annotated

import typer

from judge.cli.options import NoSandbox


def command(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1.", show_default="any free one")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    no_sandbox: NoSandbox = False,
) -> None:
    """Practise in the browser, on this machine alone."""
    from judge.web.server import serve

    serve(port, open_browser=browser, sandboxed=not no_sandbox)
