"""script/train --data DIR [--only PART]"""

import argparse
from pathlib import Path

import joblib

from jeremy.language.phrasebook import LANGUAGES
from training import answers, graph, requests

PARTS = ("requests", "graph", "answers")


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/train", description="Make the weights again.")
    parser.add_argument("--data", type=Path, help="holds the *-train.jsonl files")
    parser.add_argument("--only", choices=(*PARTS, "judge"), help="train just this part")
    parser.add_argument("--cache", type=Path, help="a folder for work that a later run can reuse")
    parser.add_argument("--draft", action="store_true", help="skip calibration, to try examples")
    options = parser.parse_args()
    parts = [options.only] if options.only else PARTS
    if "requests" in parts and not options.data:
        parser.error("training the requests needs --data")
    try:
        if "requests" in parts:
            train = joblib.delayed(requests.train)
            joblib.Parallel(len(LANGUAGES))(
                train(each, options.data, options.cache, draft=options.draft) for each in LANGUAGES
            )
        if "graph" in parts:
            graph.train()
        if "judge" in parts:
            from training import judge  # It alone needs torch.

            judge.train()
        if "answers" in parts:
            answers.train()
    except ValueError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
