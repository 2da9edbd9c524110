"""`jeremy panel`."""

import click

from jeremy.app.instance import running_url
from jeremy.cli.options import with_settings
from jeremy.core.errors import UnavailableError
from jeremy.doors.http.access import Access, load_token
from jeremy.settings import Settings


@click.command()
@with_settings("token")
def command(settings: Settings) -> None:
    """Print a link that signs in to the running Jeremy's panel."""
    url = running_url(settings.data)
    if url is None:
        raise UnavailableError(f"Jeremy isn't running with {settings.data}. Start: jeremy serve")
    click.echo(Access(load_token(settings)).link(url))
