"""Edit a copy of the product, and see what reruns and what the check says."""

import os
import shutil

import pytest
from running import TINY, TRIADWALK, configure, reproduce, rewritten, run, stamps

from triadwalk.shipped import SHIPPED

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("edits")]
# As few graphs as under --quick, at settings that have references.
CONFIG = {
    "replicates": 8,
    "eta": TINY["eta"] | {"vertices": 10_000, "table2": {"eta": [2]}, "table3": {"m": [3]}},
    "wandering": {"walk": {"steps": 5}},
}
BREAKAGES = {
    "η scaled by 1.02": ("models/eta.py", "stream), eta, tries", "stream), 1.02 * eta, tries"),
    "neighbours drawn with replacement": (
        "models/growth/grow.py",
        "        if not linked(",
        "        if random_below(state.stream, d) > 0 and not linked(",
    ),
    # Numbered from the lowest degree up, a column holds the smaller of the two probabilities.
    "min for max": (
        "models/wandering/powers.py",
        "    return Walk(adjacency, vertices,",
        "    vertices = vertices[::-1].copy()\n"
        "    edges = vertices.argsort()[graph.edges]\n"
        "    adjacency = Graph.from_edges(len(numbers), edges).adjacency\n"
        "    return Walk(adjacency, vertices,",
    ),
}


class Copy:
    def __init__(self, top):
        self.product, self.folder = top / "product", top / "run"
        self.options = {"env": os.environ | {"PYTHONPATH": str(self.product / "src")}}

    def edit(self, module, old, new):
        path = self.product / "src" / "triadwalk" / module
        source = path.read_text(encoding="utf-8")
        assert old in source
        path.write_text(source.replace(old, new, 1), encoding="utf-8")

    def reproduce(self):
        before = stamps(self.folder)
        reproduce(self.folder, **self.options)
        return rewritten(self.folder, before)

    def check(self, *arguments, succeeds):
        return run([*TRIADWALK, "check", self.folder, *arguments], succeeds, **self.options)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("finished"))
    for part in (
        "src",
        "workflow",
        "config",
        "profiles",
        "envs",
        "data/bundled",
        "data/published",
        "data/reference",
    ):
        shutil.copytree(SHIPPED / part, copy.product / part)
    shutil.copy(SHIPPED / "Snakefile", copy.product)
    configure(copy.folder, **CONFIG)
    copy.reproduce()
    copy.check("--update", succeeds=True)
    return copy.product.parent


@pytest.fixture
def copy(finished, tmp_path):
    return Copy(shutil.copytree(finished, tmp_path / "copy"))


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_broken_model_fails_the_check_even_after_update(copy, breakage):
    copy.edit(*BREAKAGES[breakage])
    redone = copy.reproduce()
    assert {"wandering/sweep.csv", "eta/ensembles.csv"} <= redone
    assert "FAILED   baseline" in copy.check(succeeds=False)
    printed = copy.check("--update", succeeds=False)
    assert "FAILED   reference" in printed
    assert "FAILED   baseline" not in printed


def test_a_new_master_seed_passes_after_update(copy):
    configure(copy.folder, **CONFIG, seed=2)
    copy.reproduce()
    assert "no baseline" in copy.check(succeeds=False)
    copy.check("--update", succeeds=True)


def test_one_edge_dropped_from_a_dataset_fails_the_check(copy):
    network = copy.folder / "teams.csv"
    lines = (SHIPPED / "examples" / "teams.csv").read_text(encoding="utf-8").splitlines(True)
    network.write_text("".join(lines), encoding="utf-8")
    configure(copy.folder, **CONFIG, datasets=[{"name": "teams", "path": "teams.csv"}])
    copy.reproduce()
    copy.check("--update", succeeds=True)
    network.write_text("".join(lines[:-1]), encoding="utf-8")
    copy.reproduce()
    assert "view whole: arcs" in copy.check(succeeds=False)
