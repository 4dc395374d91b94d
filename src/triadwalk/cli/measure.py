"""`triadwalk measure FILE...`"""

import argparse
from dataclasses import replace

from triadwalk.cli.options import add_reading_options, reading_options
from triadwalk.measures.summary import measure
from triadwalk.readers.read import read_network
from triadwalk.support.json_data import json_ready, print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE")
    add("--json", action="store_true", help="print an object, or a list of them for several files")
    add("--sources", type=int, metavar="K", help="sample the distances from K vertices")
    add("--seed", type=int, default=0, help="for sampled distances (default 0)")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    records = []
    for index, file in enumerate(args.files):
        reading = read_network(file, **reading_options(args))
        found = measure(reading.graph, args.sources, args.seed)
        found = replace(found, notes=tuple(dict.fromkeys(reading.notes + found.notes)))
        account = {
            key: getattr(reading, key) for key in ("format", "records", "loops", "duplicates")
        }
        records.append({"file": file} | account | json_ready(found))
        if not args.json:
            print(*[""] * (index > 0), file, found, sep="\n")
    if args.json:
        print_json(records if len(records) > 1 else records[0])
    return 0
