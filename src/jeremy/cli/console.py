"""The log and the download bars, on standard error."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.logging import RichHandler
from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TextColumn

from jeremy.core.status import Report, Status

_console = Console(stderr=True, markup=False, highlight=False)


def start_logging(level: str) -> None:
    """Only Jeremy's own loggers go below warnings, since libraries log tokens and transcripts."""
    if _console.is_terminal:
        handler = RichHandler(console=_console, show_path=False, log_time_format="%X")
        logging.basicConfig(handlers=[handler], format="%(message)s")
    else:
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    for package in ("jeremy", "jeremy_voice", "jeremy_sensors"):
        logging.getLogger(package).setLevel(level.upper())


@contextmanager
def download_bars(status: Status) -> Iterator[None]:
    """A bar for each download in a terminal, and a line for each tenth elsewhere."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    progress = Progress(*columns, console=_console, transient=True, redirect_stdout=False)
    bars: dict[str, TaskID] = {}
    tenths: dict[str, int] = {}

    def draw(report: Report) -> None:
        if report.progress is not None:
            if report.part not in bars:
                bars[report.part] = progress.add_task(report.part, total=1)
                progress.start()
            progress.update(bars[report.part], completed=report.progress)
        elif report.part in bars:
            progress.remove_task(bars.pop(report.part))
            if not bars:
                progress.stop()

    def tell(report: Report) -> None:
        if report.progress is not None and tenths.get(report.part) != int(report.progress * 10):
            tenths[report.part] = int(report.progress * 10)
            _console.print(f"{report.part}: {report.progress:.0%}")

    stop = status.changed.listen(draw if _console.is_terminal else tell)
    try:
        yield
    finally:
        stop()
        if bars:
            progress.stop()
