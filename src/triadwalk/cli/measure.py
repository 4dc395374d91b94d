"""`triadwalk measure FILE...`"""

import argparse

from triadwalk.cli.options import add_reading_options, reading_options
from triadwalk.measures.summary import measure
from triadwalk.readers.read import read_network
from triadwalk.support.json_data import print_json

HOW_IT_WAS_READ = ("format", "records", "loops", "duplicates")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE")
    add("--json", action="store_true", help="print an object, or a list of them for several files")
    add("--sources", type=int, metavar="K", help="sample the distances from K vertices")
    add("--seed", type=int, default=0, help="for sampled distances (default 0)")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    records: list[dict[str, object]] = []
    for file in args.files:
        network = read_network(file, **reading_options(args))
        measures = measure(network.graph, args.sources, args.seed)
        measures.notes = tuple(dict.fromkeys(network.notes + measures.notes))
        if not args.json:
            if records:
                print()
            print(file, measures, sep="\n")
        account = {key: getattr(network, key) for key in HOW_IT_WAS_READ}
        records.append({"file": file} | account | vars(measures))
    if args.json:
        print_json(records if len(records) > 1 else records[0])
    return 0
