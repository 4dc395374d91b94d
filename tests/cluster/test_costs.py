from types import SimpleNamespace

import pytest

from triadwalk.pipeline.config import complete
from triadwalk.pipeline.costs import MOST_THREADS, Cost
from triadwalk.pipeline.datasets import OWN, Dataset
from triadwalk.pipeline.job_costs import Needs


def needs(size, tmp_path):
    """The default run, with every graph and file `size` times as large."""
    network = tmp_path / "network.txt"
    with network.open("wb") as file:
        file.truncate(500_000 * size)
    wandering = {"vertices": 1000 * size, "input_edges": 4000 * size, "edges": 10_000 * size}
    config = complete({"eta": {"scaling": {"vertices": [10**6 * size]}}, "wandering": wandering})
    rows = [{"vertices": 10_000 * size, "m": 2, "eta": 1}]
    return Needs(config, {"a": Dataset("a", "A", OWN, str(network))}, lambda table: rows), [network]


@pytest.mark.parametrize(
    "rule",
    [
        *("tables", "measure", "fit", "twins", "comparison", "eta_batch", "scaling"),
        *("power_laws", "published_fits", "sweep", "random_graphs", "study", "walk_lengths"),
    ],
)
def test_a_larger_input_asks_for_more(rule, tmp_path):
    def cost(size):
        sized, files = needs(size, tmp_path)
        job = SimpleNamespace(dataset="a", table="table2", batch="0-49", study="window")
        return getattr(sized, rule)(job, files)

    small, large = cost(1), cost(100)
    assert large.seconds > small.seconds > 0
    assert large.mem_mb(attempt=1) > small.mem_mb(attempt=1)
    assert small.mem_mb(attempt=1) < 1500


def test_only_long_parallel_work_gets_more_threads():
    assert Cost(seconds=5, parallel=True).threads == Cost(seconds=1e6).threads == 1
    assert Cost(seconds=1e6, parallel=True).threads == MOST_THREADS


def test_each_attempt_doubles_the_request():
    cost = Cost(seconds=200, megabytes=500)
    assert [cost.mem_mb(attempt) for attempt in (1, 2, 3)] == [1500, 3000, 6000]
    assert [cost.minutes(attempt) for attempt in (1, 2, 3)] == [20, 40, 80]
