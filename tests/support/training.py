"""A made-up IAM, and a way to run a training command on it."""

from click.testing import CliRunner

THINGS = [
    "cars",
    "zoos",
    "exams",
    "guns",
    "taxes",
    "phones",
    "dams",
    "drones",
    "pets",
    "mines",
    "ads",
    "bets",
]


def write_iam(folder, copies=3):
    """The authors' full layout. Each article has a claim, and its evidence next to it."""
    for name in ("claims", "CEPE"):
        (folder / name).mkdir(parents=True)
    for split in ("train", "dev", "test"):
        claims, passages = [], []
        for number, thing in enumerate(THINGS * copies):
            topic, stance = f"Should we keep {thing}", 1 if number % 2 else -1
            texts = [f"See page {place} {split} {number}" for place in range(5)]
            claim = number % 4
            texts[claim] = f"{thing} are {'wonderful' if stance > 0 else 'terrible'} {split} {number}"
            texts[claim + 1] = f"A study of {thing} found so {split} {number}"
            for place, text in enumerate(texts):
                label, evidence = "C" if place == claim else "O", "E" if place == claim + 1 else "O"
                claims.append(f"{label}\t{topic}\t{text}\t{number}\t{stance if place == claim else 0}\n")
                full = {claim: "C-0", claim + 1: "E-B-0"}.get(place, "O")
                passages.append(f"{label}\t{topic}\t{evidence}\t{texts[claim]}\t{text}\t{number}\t{full}\n")
            passages.append("\n")
        (folder / "claims" / f"{split}.txt").write_text("".join(claims))
        (folder / "CEPE" / f"{split}.txt").write_text("".join(passages))


def run(command, *arguments):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout
