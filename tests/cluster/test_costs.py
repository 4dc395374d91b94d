import pytest

from triadwalk.pipeline import costs, paper_jobs
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.costs import MOST_THREADS, Cost
from triadwalk.pipeline.plan import Plan

NETWORK, TABLE, BATCH = {"dataset": "a"}, {"table": "table2"}, {"batch": "0-49"}
JOBS = {
    "measure_dataset": NETWORK,
    "fit_dataset": NETWORK,
    "verbs": NETWORK,
    "eta_batch": TABLE | BATCH,
    "eta_scaling": {},
    "eta_power_laws": TABLE,
    "sweep_batch": BATCH,
    "random_graphs": {},
    "study_batch": {"study": "window"} | BATCH,
    "study_of_dataset": {"study": "shorter_walks"} | NETWORK,
}


def cost_of(job, size, tmp_path):
    """In the default run, with every graph and file `size` times as large."""
    network = tmp_path / "network.txt"
    with network.open("wb") as file:
        file.truncate(100_000 * size)
    config = {
        "datasets": [{"name": "a", "path": str(network)}],
        "eta": {"vertices": 10_000 * size, "scaling": {"vertices": [10**6 * size]}},
        "wandering": {"vertices": 1000 * size, "input_edges": 4000 * size, "edges": 10_000 * size},
        "studies": {"window": {"vertices": [1000 * size]}},
    }
    plan = Plan(complete(config), list)
    if job == "tables":
        return costs.tables([network])
    if job == "comparisons":
        return costs.comparisons([str(network)], plan.config["compare"])
    return getattr(paper_jobs, job)(plan, **JOBS[job]).cost


@pytest.mark.parametrize("job", [*JOBS, "tables", "comparisons"])
def test_a_larger_input_asks_for_more(job, tmp_path):
    small, large = cost_of(job, 1, tmp_path), cost_of(job, 100, tmp_path)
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
