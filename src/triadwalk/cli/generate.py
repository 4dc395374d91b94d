"""`triadwalk generate eta|wandering|like`"""

import argparse
import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from triadwalk.cli.fit import add_linked_pair, add_model_arguments, described, model_options
from triadwalk.cli.options import add_reading_options, reading_options
from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.kernels.checks import whole_number
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import largest_component
from triadwalk.models.eta import eta_graph
from triadwalk.models.fitting import Target
from triadwalk.models.lookalike import copied_share
from triadwalk.models.registry import find_model, fit
from triadwalk.models.wandering.generator import STARTS, input_graph, wander
from triadwalk.models.wandering.walk_length import choose_walk_length
from triadwalk.readers.read import read_network
from triadwalk.support.json_data import print_json
from triadwalk.support.seeds import derive_seed
from triadwalk.writers.write import COMPRESSORS, check_target, write_graph

MOST_GRAPHS = 1_000_000


class Plan(NamedTuple):
    """`target` is the network that the graphs should be like, if there is one.

    `likeness` measures a graph for the user to hold against it.
    """

    generate: Callable[[int], Graph]
    parameters: dict[str, Any]
    target: Target | None = None
    likeness: Callable[[Graph], dict[str, float]] = lambda _graph: {}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    models = parser.add_subparsers(required=True, metavar="MODEL")

    eta = subcommand(models, "eta", plan_eta, "grow graphs by the η model")
    eta.add_argument("-n", type=int, required=True, help="vertices")
    eta.add_argument("-m", type=float, required=True, help="edges a new vertex brings, such as 2.5")
    eta.add_argument("--eta", type=float, required=True, metavar="X", help="closures tried a step")
    add_linked_pair(eta)

    wandering = subcommand(models, "wandering", plan_wandering, "make small worlds by wandering")
    add = wandering.add_argument
    add("-n", type=int, help="vertices of the input graph")
    add("--input-edges", type=int, metavar="A", help="undirected edges of the input graph")
    add("--start", default="uniform", help="the input: uniform (default), preferential, or a file")
    add("-t", type=int, help="walk length (default: one that gives a small world)")
    cut = wandering.add_mutually_exclusive_group(required=True).add_argument
    cut("--edges", type=int, metavar="B", help="link the B pairs of highest confluence")
    cut("--threshold", type=float, metavar="S", help="link all pairs of confluence above S")
    add_reading_options(wandering)

    like = subcommand(models, "like", plan_like, "fit a model to a network and make graphs like it")
    add_model_arguments(like)


def subcommand(models: Any, name: str, plan: Callable[..., Plan], summary: str) -> Any:
    parser = models.add_parser(name, help=summary, description=summary)
    parser.set_defaults(plan=plan, model=name)
    add = parser.add_argument
    add("-o", "--output", required=True, metavar="FILE", help="its suffix is its format")
    add("--count", type=int, default=1, metavar="K", help="write K numbered files")
    add("--seed", type=int, help="(default: a fresh one, which is printed)")
    add("--force", action="store_true", help="replace existing files")
    add("--json", action="store_true", help="print the parameters, seeds and sizes as JSON")
    return parser


def run(args: argparse.Namespace) -> int:
    if args.output.endswith("/"):  # Path would drop the slash, and write beside the folder.
        raise TriadwalkError(f"-o needs a file's name, such as {args.output}g.txt")
    paths = numbered(Path(args.output), whole_number("--count", args.count, 1, MOST_GRAPHS))
    for path in paths:
        check_target(path, args.force)
    seed = secrets.randbits(32) if args.seed is None else whole_number("--seed", args.seed)
    plan = args.plan(args, seed)
    if args.seed is None:
        say(f"Using --seed {seed}.")
    records = []
    for index, path in enumerate(paths):
        # The first graph is the one that the Python functions give for this seed.
        own_seed = derive_seed(seed, "generate", index) if index else seed
        graph = plan.generate(own_seed)
        write_graph(graph, path, args.force)
        record = {"file": str(path), "vertices": graph.n_vertices, "edges": graph.n_edges}
        records.append(record | plan.likeness(graph) | {"seed": own_seed})
        if not args.json:
            print(describe(records[-1]))
    if args.json:
        settings = {"model": args.model, "parameters": plan.parameters, "seed": seed}
        print_json(settings | {"target": plan.target, "graphs": records})
    return 0


def describe(record: dict[str, Any]) -> str:
    line = f"{record['file']}: {record['vertices']:,} vertices, {record['edges']:,} edges"
    if "mean_local_clustering" in record:
        line += f", clustering {record['mean_local_clustering']:.4f}"
    if "copied_share" in record:
        line += f", {record['copied_share']:.0%} of the network's edges copied"
    return line


def plan_eta(args: argparse.Namespace, seed: int) -> Plan:
    parameters = {"n": args.n, "m": args.m, "eta": args.eta, "linked_pair": args.linked_pair}
    return Plan(lambda own_seed: eta_graph(**parameters, seed=own_seed), parameters)


def plan_wandering(args: argparse.Namespace, seed: int) -> Plan:
    if args.start in STARTS and None in (args.n, args.input_edges):
        raise TriadwalkError(f"a {args.start} input needs both -n and --input-edges")
    if args.start not in STARTS and not Path(args.start).exists():
        raise TriadwalkError(f"--start must be {', '.join(STARTS)} or a file, not {args.start!r}")
    if args.t is None and args.edges is None:
        raise TriadwalkError("--threshold needs -t, because confluences shrink as t grows")
    start = args.start if args.start in STARTS else read(args.start, args)
    t = args.t
    if t is None:
        t = choose_walk_length(input_graph(args.n, args.input_edges, seed, start), args.edges, seed)
        say(f"Chose -t {t}, which gives this input a small world.")
    sizes = {"n": args.n, "input_edges": args.input_edges, "edges": args.edges, "t": t}

    def generate(own_seed: int) -> Graph:
        chosen = wander(args.n, args.input_edges, args.edges, t, own_seed, args.threshold, start)
        if chosen.zeros:
            say(f"-t {t} joins too few pairs, so {chosen.zeros:,} edges were drawn at random.")
        return largest_component(chosen.graph)

    return Plan(generate, sizes | {"threshold": args.threshold, "start": args.start})


def plan_like(args: argparse.Namespace, seed: int) -> Plan:
    model = find_model(args.model)
    options = model_options(model, args)
    graph = read(args.file, args)
    found = fit(graph, model, seed, **options)
    target = Target.of(graph)
    say(
        f"Target: {target.n:,} vertices, {target.edges:,} edges, clustering {target.clustering:.4f}"
    )
    say(described(found))

    def likeness(made: Graph) -> dict[str, float]:
        measures = {"mean_local_clustering": clustering(made).mean_local}
        if model.copies_degrees:
            measures["copied_share"] = copied_share(graph, made)
        return measures

    parameters = found.parameters | options | {"reached": found.reached}
    return Plan(found.sample, parameters, target, likeness)


def read(file: str, args: argparse.Namespace) -> Graph:
    reading = read_network(file, **reading_options(args))
    say(" ".join([f"{file}:", *reading.notes]))
    return reading.graph


def numbered(path: Path, count: int) -> list[Path]:
    """`g.txt.gz` becomes `g-01.txt.gz` to `g-12.txt.gz`."""
    if count == 1 or path.is_dir():
        return [path]
    suffix = "".join(path.suffixes[-2 if path.suffix.lower() in COMPRESSORS else -1 :])
    stem, width = path.name.removesuffix(suffix), len(str(count))
    return [path.with_name(f"{stem}-{i:0{width}}{suffix}") for i in range(1, count + 1)]


def say(text: str) -> None:
    print(text, file=sys.stderr)
