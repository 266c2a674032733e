"""The check on a flag that is a share."""

import click


def check_share(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    # A range alone would let "nan" pass.
    if value is not None and not 0 < value < 1:
        raise click.BadParameter("must be between 0 and 1, such as 0.8")
    return value
