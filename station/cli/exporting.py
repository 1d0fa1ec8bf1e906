"""`export` and `certificate`: stored tests on their way out."""

from pathlib import Path
from typing import Annotated

import typer

from station.cli import searching
from station.cli.desk import records
from station.cli.options import AsJson, PageLanguage, into
from station.cli.output import print_json, tell


def export(
    out: Annotated[Path, typer.Argument(help="A .csv, .xlsx or .json file; or a folder.")],
    format: Annotated[
        str | None,
        typer.Option(help="lvm, tdms, wav or csv: write recordings and a manifest to the folder."),
    ] = None,
    serial: searching.Serial = None,
    lot: searching.Lot = None,
    recipe: searching.MotorType = None,
    since: searching.Since = None,
    until: searching.Until = None,
    verdict: searching.OnlyVerdict = None,
    fault: searching.Fault = None,
    held: searching.Held = False,
    as_json: AsJson = False,
) -> None:
    """Write stored tests as a table or as recordings."""
    from station.quality.recordings import export_recordings
    from station.quality.tables import export_table

    if format is None and not out.suffix:
        raise typer.BadParameter(
            "end the file in .csv, .xlsx or .json, or give --format for a folder"
        )
    search = searching.search_for(serial, lot, recipe, since, until, verdict, fault, held)
    with records() as database:
        if format is None:
            count, left_out = export_table(database, search, out), 0
        else:
            done = export_recordings(database, search, out, format)
            count, left_out, out = done.recordings, done.left_out, done.manifest
    if as_json:
        print_json({"file": str(out), "tests": count, "left_out": left_out})
    tell(f"Wrote {count} tests to {out}.")
    if left_out:
        tell(f"Left out {left_out}: cut short, or with no waveform.")


def certificate(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The HTML page to write.")],
    serial: Annotated[str | None, typer.Option(help="The motor; or give --lot.")] = None,
    lot: Annotated[str | None, typer.Option(help="The lot, with all its motors.")] = None,
    language: PageLanguage = "en",
) -> None:
    """Write a printable certificate for a motor or a lot."""
    from station.quality.certificate import certificate_for

    if out.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("end the file in .html; a browser prints it to PDF")
    search = searching.search_for(serial, lot)
    source = searching.own_source()
    with records() as database:
        page = certificate_for(database, search.serial, search.lot, source, into(language))
    page.write(out)
    tell(f"Wrote {out}: an HTML page, to print from a browser.")
