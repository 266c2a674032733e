"""`argraft eval miner`."""

from pathlib import Path

import click

from argraft_cli import flags, output

_CORPUS_OF_TASK = {"claims": "iam", "evidence": "iam", "cepe": "iam", "cmv": "cmv", "argq": "argq"}


@click.command("miner")
@flags.corpora_option("iam/, and perhaps cmv/ and argq/")
@click.option("--profile", type=flags.PROFILE, help="Default: fast on a CPU.")
@click.option(
    "--weights",
    type=flags.FOLDER,
    help="A folder from `argraft train miner`, instead of the shipped weights.",
)
@click.option("--split", type=click.Choice(["test", "dev"]), default="test", show_default=True)
@click.option(
    "--task",
    "tasks",
    multiple=True,
    type=click.Choice(list(_CORPUS_OF_TASK)),
    help="May repeat. `claims` gives stance and CESC too. Default: every task whose corpus is there.",
)
@click.option(
    "--all-methods", is_flag=True, help="Add the slow ones: evidence by pairs alone, and traversal."
)
@output.json_option
def command(
    data: Path,
    profile: str | None,
    weights: Path | None,
    split: str,
    tasks: tuple[str, ...],
    all_methods: bool,
    as_json: bool,
) -> None:
    """Measure the miner on IAM's five tasks beside the paper, and on forum prose, with 95% intervals.

    The first run takes minutes. The model's scores are cached, so later runs are quick.

    \b
    Example:
      argraft eval miner --data corpora --profile fast --json
    """
    tasks = tasks or tuple(task for task, corpus in _CORPUS_OF_TASK.items() if (data / corpus).is_dir())
    if not tasks:
        raise click.UsageError(f"{data} holds none of iam/, cmv/ and argq/: docs/corpora.md gives the layout")

    from argraft_miner.extraction import Extractor
    from argraft_models.pairs import weights_folder
    from argraft_models.settings import ModelSettings
    from argraft_trainer.miner.evaluation import evaluate
    from argraft_trainer.miner.remembering import RememberingModel
    from argraft_trainer.miner.report import HEADERS

    settings = ModelSettings(profile=profile, miner_weights=weights)
    extractor = Extractor(RememberingModel(weights_folder(settings), settings))
    rows = list(evaluate(extractor, data, split, tasks, all_methods))
    if output.wants_json(as_json):
        about = {"model": extractor.version, "runtime": extractor.model.runtime, "split": split}
        output.print_json({**about, "rows": [row.as_json() for row in rows]})
    else:
        title = f"{extractor.version} on {split}, as {extractor.model.runtime}"
        output.print_table(HEADERS, [cells for row in rows for cells in row.cells()], title)
